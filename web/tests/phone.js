// A phone in Chromium, played by touch from the play trace.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { countTiles, firstPair } from "./board.js";
import { Trace, isFault } from "./trace.js";

/** Only so that a failure ends. */
export const PATIENCE = 40_000;
/** Taking the first pair each time loses it. */
const PUZZLE = 61;

export const OPTIONS = { executablePath: process.env.CHROMIUM, args: ["--enable-unsafe-swiftshader", "--disable-quic"] };

export function launch() {
  return chromium.launch(OPTIONS);
}

export async function newPhone(browser, options) {
  const viewport = { width: 360, height: 640 };
  const phone = await browser.newContext({ viewport, isMobile: true, hasTouch: true, locale: "en-GB", colorScheme: "dark", ...options });
  phone.setDefaultTimeout(PATIENCE);
  await phone.addInitScript(instrument);
  return phone;
}

/** Runs in the page, and notes what the game asks of the device. */
function instrument() {
  const seen = (globalThis.seen = { draws: 0, buzzes: 0 });
  const { drawArrays } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.drawArrays = function (...values) {
    seen.draws++;
    drawArrays.apply(this, values);
  };
  navigator.vibrate = () => ++seen.buzzes;
  const nextFrame = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) => {
    const run = (time) => (seen.isTapping || seen.holdsFrames ? nextFrame(run) : callback(time));
    return nextFrame(run);
  };
  addEventListener("pointerup", () => (seen.isTapping = false), true);
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (output) {
    seen.audio = this.context;
    // An echo that never fades, so that no sound from now on is missed however late the test asks.
    seen.listen = () => {
      const [echo, ear] = [new DelayNode(this.context, { delayTime: 0.1 }), new AnalyserNode(this.context, { fftSize: 32768 })];
      for (const [from, to] of [[this, echo], [echo, echo], [echo, ear]]) connect.call(from, to);
      seen.hasSounded = () => {
        const samples = new Float32Array(ear.fftSize);
        ear.getFloatTimeDomainData(samples);
        return samples.some((sample) => Math.abs(sample) > 0.01);
      };
    };
    seen.listen();
    return connect.call(this, output);
  };
}

export class Tab extends Trace {
  faults = [];
  warnings = [];

  static async open(phone, url, waitUntil = "load") {
    const tab = new Tab(await phone.newPage(), new URL(url).origin);
    await tab.page.goto(url, { waitUntil });
    return tab;
  }

  constructor(page, origin) {
    super();
    this.page = page;
    page.on("pageerror", (error) => this.faults.push(String(error)));
    page.on("request", (request) => new URL(request.url()).origin === origin || this.faults.push(request.url()));
    // Or a tap could open the picker before a test's wait for it has begun.
    page.on("filechooser", () => {});
    page.on("domcontentloaded", () => this.restart());
    page.on("console", (message) => {
      const text = message.text();
      if (isFault(text)) this.faults.push(text);
      if (text.includes("%cWARN")) this.warnings.push(text);
      this.read(text);
    });
  }

  async until(what, holds) {
    for (const end = Date.now() + PATIENCE; !(await holds()); await sleep(30)) {
      assert.deepEqual(this.faults, []);
      assert(Date.now() < end, `gave up waiting for ${what} after:\n${this.lines.slice(-12).join("\n")}`);
    }
  }

  /** Waits for the game to be uncovered, with this screen ready for taps. */
  async shows(screen) {
    await this.until(screen, async () => {
      const state = await this.page.evaluate(() => document.body?.dataset.state).catch(() => {});
      return state === "playing" && this.isReady(screen);
    });
    this.ratio = await this.page.evaluate(() => devicePixelRatio);
  }

  tap([x, y]) {
    return this.page.touchscreen.tap(x / this.ratio, y / this.ratio);
  }

  async press(name, screen) {
    await this.until(name, () => this.buttons[name]);
    await this.tap(this.buttons[name]);
    if (screen) await this.shows(screen);
  }

  async hint() {
    const before = this.tiles;
    // No frame runs until the finger lifts, or a busy machine could make a hold of the tap.
    await this.page.evaluate("seen.isTapping = true");
    await this.tap(this.layout.hint);
    await this.until("the hint", () => this.tiles === before - 2);
  }

  /** Clears the first pair that can be joined, which need not be a good one. */
  async join(side = 0) {
    const left = () => countTiles(this.sides[side].rows);
    const before = left();
    for (const cell of firstPair(this.sides[side].rows)) await this.tap(this.centre(cell, side));
    await this.until("the pair", () => left() === before - 2);
  }

  /** Follows a link to a puzzle, and plays it to a dead end. */
  async losePuzzle() {
    await this.follow(`puzzle=${PUZZLE}`);
    await this.page.getByRole("heading", { name: `Puzzle ${PUZZLE}` }).waitFor();
    while (!this.lines.includes("stuck")) {
      await this.rest();
      await this.join();
    }
    await this.shows("result");
  }

  /** For two players. */
  async startDuel() {
    await this.goHome();
    await this.press("versus", "versus");
    await this.press("two-players");
    await this.until("the handicap", () => this.buttons["help-1"]);
    await this.press("start", "play");
    await this.until("both boards", () => this.sides[1].rows);
    await this.rest();
  }

  /** From the screen that a launch opens on. */
  async goHome() {
    await this.until("the launch", () => this.isReady("play") || this.isReady("pause"));
    await this.shows(this.screen);
    if (this.screen === "play") await this.press("pause", "pause");
    await this.press("home", "home");
  }

  async back(screen) {
    await this.page.evaluate(() => history.back());
    await this.shows(screen);
  }

  async reload(screen) {
    await this.page.reload();
    await this.shows(screen);
  }

  /** Waits until a whole second has passed with nothing drawn. */
  async rest() {
    let last;
    await this.until("a still screen", async () => {
      const [before, now] = [last, await this.page.evaluate("seen.draws")];
      last = now;
      return before === now || sleep(1000, false);
    });
  }

  /** Waits for the latest audio context to have sounded. */
  hears() {
    return this.until("a sound", () => this.page.evaluate("seen.hasSounded?.()"));
  }

  /** Waits for the page to stop with these words, and a way to try again. */
  async says(words) {
    await this.page.getByText(words).waitFor();
    assert(await this.page.locator("#retry").isVisible());
  }

  /** Does to the page what following a link in the same tab does. */
  async follow(link, screen) {
    await this.page.evaluate((hash) => (location.hash = hash), link);
    if (screen) await this.shows(screen);
  }

  /** Red, green and blue of each pixel in an area, as the whole screen is shown. */
  async pixels(...area) {
    const read = async ([png, left, top, width, height]) => {
      const bytes = Uint8Array.from(atob(png), (it) => it.charCodeAt(0));
      const part = new OffscreenCanvas(width, height).getContext("2d");
      part.drawImage(await createImageBitmap(new Blob([bytes])), -left, -top);
      const { data } = part.getImageData(0, 0, width, height);
      return Array.from({ length: width * height }, (_, index) => [...data.subarray(4 * index, 4 * index + 3)]);
    };
    return this.page.evaluate(read, [(await this.page.screenshot()).toString("base64"), ...area]);
  }

  /** A headless browser hides no tab, so this does to the page what hiding does. It gives the save of that moment. */
  setHidden(hidden) {
    return this.page.evaluate((value) => {
      globalThis.seen.holdsFrames = value;
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
      // Only microtasks run before this, so no animation frame can have saved it.
      return new Promise((done) => {
        let turns = 20;
        const turn = () => (turns-- ? queueMicrotask(turn) : done(localStorage["lianliankan/save.llk"]));
        turn();
      });
    }, hidden);
  }

  loseContext() {
    return this.page.locator("canvas").evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
  }

  async saved() {
    const text = await this.page.evaluate(() => localStorage.getItem("lianliankan/save.llk"));
    assert.match(text, /^lianliankan-save \d+ [0-9a-f]{8}\n/);
    return JSON.parse(text.slice(text.indexOf("\n")));
  }
}
