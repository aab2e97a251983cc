// The real program, in a window on a display of its own or served without one.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const program = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/deruijter");

/** Waits until `look` gives something, and gives that. To throw counts as not yet. */
export async function until(what, look) {
  let trouble;
  for (const deadline = Date.now() + 90_000; Date.now() < deadline; await sleep(25)) {
    const found = await (async () => look())().catch((error) => void (trouble = error));
    if (found) return found;
  }
  throw new Error(`waited in vain until ${what}`, { cause: trouble });
}

const firstLine = async (child) => (await once(createInterface(child.stdout), "line"))[0];

export class Laptop {
  /** Everything is ended and removed when `test` is over. */
  constructor(test, match) {
    this.folder = fs.mkdtempSync(join(tmpdir(), "deruijter-"));
    this.file = join(this.folder, "given.json");
    this.env = { PATH: process.env.PATH, HOME: this.folder, DBUS_SESSION_BUS_ADDRESS: "disabled:" };
    this.children = [];
    fs.writeFileSync(this.file, JSON.stringify({ format: 1, ...match }));
    const settings = { format: 1, speed: "none", muted: true, introduced: true, language: "nl" };
    fs.writeFileSync(join(this.folder, "settings.json"), JSON.stringify(settings));
    test.after(async () => {
      for (const child of this.children.reverse()) await this.kill(child);
      fs.rmSync(this.folder, { recursive: true });
    });
  }

  start(command, ...args) {
    this.children.push(spawn(command, args, { env: this.env, stdio: ["ignore", "pipe", "ignore"] }));
    return this.children.at(-1);
  }

  run(command, ...args) {
    return execFileSync(command, args, { env: this.env, encoding: "utf8", stdio: "pipe" }).trim();
  }

  async kill(child = this.app) {
    if (child.kill("SIGKILL")) await once(child, "exit");
  }

  /** Gives the link to join. */
  serve() {
    this.app = this.start(program, "serve", this.file, "--data-dir", this.folder);
    return firstLine(this.app);
  }

  async openWindow(...args) {
    if (!this.env.DISPLAY) {
      const quiet = ["-nolisten", "tcp", "-nolisten", "unix", "-noreset"];
      const display = this.start("Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24", ...quiet);
      this.env.DISPLAY = `:${await firstLine(display)}`;
      this.start("openbox", "--sm-disable", "--startup", `touch ${this.folder}/managed`);
      await until("openbox runs", () => fs.existsSync(join(this.folder, "managed")));
    }
    await until("no window is left", () => this.run("wmctrl", "-l") === "");
    this.app = this.start(program, "--data-dir", this.folder, ...args);
    await until("it has the keyboard", () => this.run("xdotool", "getactivewindow", "getwindowname") === "De Ruijter");
    // A key that is down just when the focus comes counts as a held one.
    await until("it is painted", () => this.run("import", "-silent", "-window", "root", "-format", "%k", "info:") > 5000);
  }

  does(script) {
    this.run("xdotool", ...script.split(" "));
  }

  screenshot(file) {
    this.run("import", "-silent", "-window", "root", file);
    return file;
  }

  /** Reads the QR code off the screen. */
  scan() {
    const picture = join(this.folder, "screen.png");
    return until("there is a QR code", () => this.run("zbarimg", "-q", "--raw", "--nodbus", this.screenshot(picture)));
  }

  /** The paths of the files in one of the data folder's own. */
  files(folder, ending) {
    const names = fs.readdirSync(join(this.folder, folder)).filter((it) => it.endsWith(ending));
    return names.map((it) => join(this.folder, folder, it));
  }

  actions() {
    return JSON.parse(fs.readFileSync(this.files("matches", ".json")[0], "utf8")).actions;
  }

  books() {
    return JSON.parse(this.run(program, "replay", "--json", this.files("matches", ".json")[0]));
  }
}
