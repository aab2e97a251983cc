// The real program, in a window on a display of its own or served without one.

import fs from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";

import { Processes, until } from "./processes.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const program = resolve(root, process.env.CARGO_TARGET_DIR ?? "target", "debug/deruijter");

export class Laptop extends Processes {
  constructor(test, match, speed = "none") {
    super(test);
    this.folder = this.env.HOME;
    this.file = join(this.folder, "given.json");
    fs.writeFileSync(this.file, JSON.stringify({ format: 1, ...match }));
    const settings = { format: 1, speed, muted: true, introduced: true, language: "nl" };
    fs.writeFileSync(join(this.folder, "settings.json"), JSON.stringify(settings));
  }

  /** Gives the link to join. */
  serve() {
    this.app = this.start(program, "serve", this.file, "--data-dir", this.folder);
    return until("it listens", () => this.app.lines[0]);
  }

  async openWindow(...args) {
    if (!this.env.DISPLAY) {
      await this.startDisplay("1366x768");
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
