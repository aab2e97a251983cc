// What a player does with the page, and sees on it. SHOTS=FOLDER keeps a picture of each kind of view.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

import axe from "axe-core";

import { Browser } from "./browser.js";
import { until } from "./processes.js";

export class Phone extends Browser {
  audited = new Set();

  static async new(test, options) {
    const phone = Object.assign(new Phone(test), { label: options.label });
    await phone.open(options);
    return phone;
  }

  view() {
    return this.evaluate(() => {
      const text = (selector) => document.querySelector(selector)?.textContent.replaceAll("\u00a0", " ");
      const report = (event) => (window.trouble = event.message ?? event.violatedDirective ?? String(event.reason));
      window.onerror = window.onunhandledrejection = document.onsecuritypolicyviolation = report;
      return {
        prompt: document.querySelector("main").dataset.prompt,
        moves: [...document.querySelectorAll(".mine #controls button[value]")].map((it) => it.value),
        name: text("#me h2"),
        purse: text("#me .amount"),
        spoken: text("#spoken"),
        focus: document.activeElement.id,
        isOffline: document.body.classList.contains("offline"),
        trouble: window.trouble,
      };
    });
  }

  has(selector) {
    return this.evaluate((it) => Boolean(document.querySelector(it)), selector);
  }

  waitsFor(selector) {
    return until(`${this.label} shows ${selector}`, () => this.has(selector));
  }

  /** Words that can be seen, so not those in a closed fold. */
  reads(words) {
    const text = () => this.evaluate(() => document.body.innerText.replace(/\s+/g, " "));
    return until(`${this.label} says ${words}`, async () => (await text()).includes(words));
  }

  /** Where it is, once it has settled. */
  finds(selector) {
    return until(`${this.label} can tap ${selector}`, () => this.evaluate(centreOf, selector));
  }

  async taps(...selectors) {
    for (const selector of selectors) await this.tapsOne(selector);
  }

  /** Like a person, it taps again if the page moved under its finger. */
  tapsOne(selector, isDouble = false) {
    return until(`${this.label} has tapped ${selector}`, async () => {
      const spot = await this.finds(selector);
      await this.evaluate(noteIfTaken, selector);
      if (isDouble) await this.evaluate(tapAgainSoon, ...spot);
      await this.touches(...spot);
      return this.evaluate(() => window.isTaken);
    });
  }

  /** At one agreed moment, so that none has seen what the others did. */
  static async tapTogether(phones, selector) {
    await Promise.all(phones.map((it) => it.finds(selector)));
    const [{ prompt }, time] = [await phones[0].view(), Date.now() + 200];
    await Promise.all(phones.map((it) => it.evaluate(clickAt, selector, time, prompt)));
  }

  /** Each kind of view once: axe finds nothing, and all is readable with the text at 200% too. */
  async audits(moment = "") {
    const parts = await this.evaluate(() => {
      const telling = ".mine, form, [open], #forfeit, #asked, #no, #keypad, #keypad .die, #oops, #away, #result";
      return [...new Set([...document.querySelectorAll(telling)].map((it) => it.id || it.classList[0]))];
    });
    const kind = [moment, ...parts].filter(Boolean).join("-") || "waiting";
    if (this.audited.has(kind)) return;
    this.audited.add(kind);
    if (process.env.SHOTS) await sleep(700);
    await this.evaluate(axe.source);
    const faults = await this.evaluate(async () => (await window.axe.run()).violations.map((it) => `${it.id}: ${it.nodes[0].html}`));
    for (const size of ["200%", "100%"]) {
      faults.push(...(await this.evaluate(crampedAt, size)));
      if (process.env.SHOTS) await this.screenshot(`${process.env.SHOTS}/${this.label}-${kind}-${parseInt(size)}.png`);
    }
    assert.deepEqual(faults, [], `${this.label}, ${kind}: ${faults}`);
  }

  async screenshot(file) {
    writeFileSync(file, await this.ask("screenshot"), "base64");
  }
}

function centreOf(selector) {
  const it = document.querySelector(selector);
  it.scrollIntoView({ block: it.closest(".question") ? "nearest" : "center" });
  const { x, y, width, height } = it.getBoundingClientRect();
  return !it.getAnimations().length && [x + width / 2, y + height / 2].map(Math.round);
}

function noteIfTaken(selector) {
  const isSettled = (it) => it?.getAnimations().every((animation) => animation.constructor !== Animation);
  const note = ({ type, target }) => (window.isTaken = (type !== "click" || window.isTaken) && isSettled(target.closest(selector)));
  for (const type of ["pointerdown", "click"]) addEventListener(type, note, { once: true, capture: true });
}

function crampedAt(size) {
  const root = document.documentElement;
  root.style.fontSize = size;
  const isCramped = (it) => it.offsetHeight > 3 * it.offsetWidth || it.scrollWidth > it.clientWidth + 1;
  const cramped = [...document.querySelectorAll("h2, button, #me > div, .lines li > :is(p, span)")].filter(isCramped);
  return [...cramped.map((it) => it.outerHTML), ...(root.scrollWidth > root.clientWidth ? [`too wide at ${size}`] : [])];
}

/** On a machine too busy to do it soon, it is left undone. */
function tapAgainSoon(x, y) {
  const again = (first) => Date.now() - first < 300 && document.elementFromPoint(x, y).closest("button")?.click();
  addEventListener("click", () => window.isTaken && setTimeout(again, 120, Date.now()), { once: true });
}

function clickAt(selector, time, prompt) {
  const click = () => document.querySelector("main").dataset.prompt === prompt && document.querySelector(selector).click();
  setTimeout(click, time - Date.now());
}
