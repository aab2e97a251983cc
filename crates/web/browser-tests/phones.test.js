import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, it } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { Laptop, until } from "./laptop.js";
import { HOST, Phone } from "./phone.js";
import { wifi } from "./wifi.js";

const players = ["Zoë", "<b>Bram</b>", "Wilhelmina van Oranje-N."].map((name) => ({ name }));
/** Longer than the page ignores a button that has only just appeared. */
const SETTLED = 380;
/** Of the banner that asks about a phone's call, in a maximised window of 1366x768. */
const AGREE = "mousemove 437 42 click 1";

/** One scans, one types the code on bad wifi, and one uses the keyboard as a screen reader does. */
async function sitDown(test, link, label) {
  const phones = await Promise.all([
    Phone.new(test, { label: `${label}-small`, lang: "nl", size: [320, 568] }),
    Phone.new(test, { label: `${label}-dark`, lang: "en-GB", size: [390, 844], isDark: true }),
    Phone.new(test, { label: `${label}-landscape`, lang: "nl-BE", size: [667, 375] }),
  ]);
  const [scanner, typist, reader] = phones;
  const air = await wifi(test, link);
  await Promise.all([scanner, reader].map((phone) => phone.page.goto(link)));
  await typist.page.goto(`http://${HOST}:${air.port}/`);
  for (const code of ["BBBBBBBB", new URL(link).searchParams.get("code").toLowerCase()]) {
    await typist.audits(`door-${code.length}`);
    await typist.page.type("#code", code);
    await Promise.all([typist.page.waitForNavigation(), typist.page.keyboard.press("Enter")]);
  }
  for (const [seat, phone] of phones.entries()) {
    assert.equal(await phone.page.evaluate(() => isSecureContext), false);
    await phone.audits();
    await phone.taps(`#sit-${seat}`);
    await until("it has its seat", async () => (await phone.view()).name === players[seat].name);
  }
  assert.deepEqual(await Promise.all(phones.map((it) => it.page.$eval("html", (root) => root.lang))), ["nl", "en", "nl"]);
  return { phones, air };
}

/** Waits until all show the same moment, which is not the one `before`, and one that lasts. */
function inStep(phones, before, isOver) {
  return until("all phones have the next moment", async () => {
    const views = await Promise.all(phones.map((it) => it.view()));
    const agree = views.every((it) => it.prompt === views[0].prompt && it.prompt !== before && !it.isOffline);
    assert.ok(agree && (views.some((it) => it.moves.length) || isOver()), JSON.stringify(views));
    return views;
  });
}

/** What the match file must hold for this button; null for the app's own dice. */
function actionsOf(deed, isThrowOwed) {
  const [word, ...numbers] = deed.split("-").map((it, nth) => (nth ? Number(it) : it));
  return {
    throw: [null],
    total: [{ total: numbers[0] }],
    dice: [{ throw: numbers }],
    yes: isThrowOwed ? [{ answer: true }, null] : [{ answer: true }],
    no: [{ answer: false }],
    continue: [],
  }[word];
}

async function playWholeMatch(test, mode) {
  const laptop = new Laptop(test, { players, mode, seed: 1907 });
  await laptop.openWindow("open", laptop.file);
  laptop.does("key F3");
  const link = await laptop.scan();
  assert.match(link, /^http:\/\/192\.168\.77\.20:19\d\d\/\?code=[A-Z-]{9}$/);
  const { phones, air } = await sitDown(test, link, mode);
  if (process.env.SHOTS) laptop.screenshot(`${process.env.SHOTS}/${mode}-laptop.png`);
  laptop.does("key Escape");
  const [scanner, typist, reader] = phones;
  const secondTab = await scanner.anotherTab();
  const tabs = [...phones, secondTab];

  const expected = [];
  const isOnDisk = () => until("the moves are on disk", () => laptop.actions().length >= expected.length);
  const isOver = () => laptop.books().waiting_for === null;
  const mishaps = {
    8: () => air.drop(),
    14: () => typist.page.reload(),
    21: () => air.goDeaf(),
    28: () => laptop.does("key b"),
    34: () => laptop.does("key Escape"),
    42: async (prompt) => {
      await laptop.kill();
      await until("the phone says so", async () => (await scanner.view()).note.includes("Geen verbinding"));
      await scanner.audits("offline");
      await laptop.openWindow();
      laptop.does("key space");
      await inStep(tabs, prompt, isOver);
    },
    49: () => scanner.page.reload(),
  };
  let [prompt, spoken, random, step, together, hasFined] = [undefined, undefined, 1, 0, 0, false];
  for (; ; step++) {
    assert.ok(step < 1000, "the match does not end");
    let views = await inStep(tabs, prompt, isOver);
    if (!views.some((it) => it.moves.length)) break;
    assert.notEqual(views[2].spoken, spoken, "the live region tells each step");
    assert.doesNotMatch(views[2].spoken, /ƒ/);
    if (mishaps[step]) {
      await isOnDisk();
      await mishaps[step](views[0].prompt);
    }
    if (!hasFined && (await scanner.has(".small"))) {
      const fine = await scanner.page.$eval(".small", (it) => it.value);
      await scanner.taps(`#${fine}`);
      await typist.waitsFor(`#${fine}[aria-disabled]`);
      await sleep(500);
      if (process.env.SHOTS) laptop.screenshot(`${process.env.SHOTS}/${mode}-fine.png`);
      laptop.does(AGREE);
      expected.push({ fine: Number(fine.split("-")[1]) });
      await inStep(tabs, views[0].prompt, isOver);
      hasFined = true;
    }
    views = await inStep(tabs, undefined, isOver);
    await Promise.all(phones.map((it) => it.audits()));
    await sleep(SETTLED);

    const able = tabs.filter((_, nth) => views[nth].moves.length);
    const { moves } = views[tabs.indexOf(able[0])];
    random = (random * 48271) % 2147483647;
    const deed = moves[random % moves.length];
    const button = `#controls [value="${deed}"]`;
    const offersThrow = deed === "yes" && views[2].spoken.endsWith("nog een keer gooien?");
    expected.push(...actionsOf(deed, offersThrow && mode === "on_screen"));
    if (able.length > 1 && (able.length > 2 || step % 2)) {
      await Phone.tapTogether(able, button);
      together++;
    } else if (able[0] === reader) {
      await reader.page.focus(button);
      const { focus } = await reader.view();
      await reader.page.keyboard.press("Enter");
      await inStep(tabs, views[0].prompt, isOver);
      const stays = (await reader.has(`#${focus}`)) ? [focus] : ["main", "call"];
      assert.ok(stays.includes((await reader.view()).focus), `the focus has left ${focus}`);
    } else {
      await able[0].taps(button, step % 3 ? 1 : 2);
    }
    [prompt, spoken] = [views[0].prompt, views[2].spoken];
  }

  await isOnDisk();
  const actions = laptop.actions().map((it, nth) => (expected[nth] === null && it.throw ? null : it));
  assert.deepEqual(actions, expected);
  assert.ok(step > 50 && together > 5 && hasFined, `${step} steps, ${together} together`);
  const books = laptop.books();
  for (const [seat, phone] of phones.entries()) {
    const { purse } = books.players[seat];
    assert.equal((await phone.view()).purse, `${purse < 0 ? "−" : ""}ƒ ${Math.abs(purse)}`);
    await phone.taps("#board summary");
    await until("the board is there", () => phone.page.$eval(".board img", (it) => it.naturalWidth));
    await phone.audits("end");
    assert.deepEqual(phone.errors, []);
  }
  test.diagnostic(`${mode}: ${actions.length} actions in ${step} taps`);
}

describe("three phones in a real browser", { concurrency: 2 }, () => {
  it("play a whole match on screen", (test) => playWholeMatch(test, "on_screen"));

  it("keep a whole match beside the board", (test) => playWholeMatch(test, "beside_the_board"));

  it("watch, send a photo and start a rematch where there is no window", async (test) => {
    const laptop = new Laptop(test, { players, order: [0, 1, 2], actions: [{ stop: {} }] });
    const { phones } = await sitDown(test, await laptop.serve(), "served");
    const [commodore, , other] = phones;
    const loaded = await other.page.evaluate(async () => {
      await document.fonts.ready;
      return performance.getEntries().filter((it) => it.transferSize).map((it) => [it.name, it.transferSize]);
    });
    assert.ok(loaded.some(([name]) => name.endsWith(".ttf")) && !loaded.some(([name]) => name.includes("board")));
    assert.ok(loaded.reduce((sum, [, bytes]) => sum + bytes, 0) < 300_000);

    await other.taps("#leaving summary");
    await other.taps("#stand");
    await other.taps("#watch");
    await other.waitsFor("#seats:not([open])");
    const picture = join(laptop.folder, "board.webp");
    laptop.run("convert", "-size", "4000x3000", "gradient:", picture);
    await other.taps("footer summary");
    await (await other.page.$("#photo")).uploadFile(picture);
    await commodore.waitsFor("#asked");
    await Promise.all([commodore.audits(), other.audits("photo")]);
    await sleep(SETTLED);
    await commodore.taps("[id^=confirm-]");
    const kept = await until("the photo is kept", () => laptop.files("exports", ".jpg")[0]);
    assert.equal(laptop.run("identify", "-format", "%wx%h", kept), "3000x2250");

    await sleep(SETTLED);
    await commodore.taps('[value="rematch"]');
    await commodore.waitsFor('[value="throw"]');
    await until("the rematch is on disk", () => laptop.files("matches", ".json").length === 2);
    const { prompt } = await commodore.view();
    await laptop.kill();
    await laptop.serve();
    const views = await inStep(phones, prompt, () => false);
    assert.deepEqual(views.map((it) => [it.name, it.moves]), [["Zoë", ["throw"]], ["<b>Bram</b>", []], [undefined, []]]);

    await laptop.kill();
    rmSync(join(laptop.folder, "served"), { recursive: true });
    await laptop.serve();
    await commodore.waitsFor("#code");
  });
});
