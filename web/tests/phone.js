// A phone in Chromium, played by touch from the play trace.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";
import { Trace, isFault } from "./trace.js";

/** Only so that a failure ends. */
export const PATIENCE = 120_000;

export function launch() {
  const args = ["--enable-unsafe-swiftshader", "--disable-quic"];
  return chromium.launch({ executablePath: process.env.CHROMIUM, args });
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
    const run = (time) => (seen.isTapping ? nextFrame(run) : callback(time));
    return nextFrame(run);
  };
  addEventListener("pointerup", () => (seen.isTapping = false), true);
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (output) {
    // An echo that never fades, so that no sound is missed however late the test listens.
    const [echo, ear] = [new DelayNode(this.context, { delayTime: 0.1 }), new AnalyserNode(this.context, { fftSize: 32768 })];
    for (const [from, to] of [[this, echo], [echo, echo], [echo, ear]]) connect.call(from, to);
    seen.audio = this.context;
    seen.hasSounded = () => {
      const samples = new Float32Array(ear.fftSize);
      ear.getFloatTimeDomainData(samples);
      return samples.some((sample) => sample !== 0);
    };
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
  async join() {
    const [before, { origin, pitch }] = [this.tiles, this.layout];
    for (const [x, y] of firstPair(this.rows.split("/"))) {
      await this.tap([origin[0] + x * pitch[0], origin[1] + y * pitch[1]]);
    }
    await this.until("the pair", () => this.tiles === before - 2);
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
    await this.shows(screen);
  }

  /** Red, green and blue, as the whole screen is shown. */
  async colourAt(x, y) {
    const read = async ([png, left, top]) => {
      const bytes = Uint8Array.from(atob(png), (it) => it.charCodeAt(0));
      const pixel = new OffscreenCanvas(1, 1).getContext("2d");
      pixel.drawImage(await createImageBitmap(new Blob([bytes])), -left, -top);
      return [...pixel.getImageData(0, 0, 1, 1).data];
    };
    return this.page.evaluate(read, [(await this.page.screenshot()).toString("base64"), x, y]);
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

function firstPair(rows) {
  const at = ([x, y]) => rows[y]?.[x] ?? ".";
  const inReach = ([x, y]) => x >= -1 && y >= -1 && x <= rows[0].length && y <= rows.length;
  const cells = rows.flatMap((row, y) => [...row].map((_, x) => [x, y]));
  for (const start of cells.filter((cell) => /\w/.test(at(cell)))) {
    let corners = [start];
    for (let leg = 0; leg < 3; leg++) {
      const next = [];
      for (const [x, y] of corners) {
        for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
          let cell = [x + dx, y + dy];
          for (; inReach(cell) && at(cell) === "."; cell = [cell[0] + dx, cell[1] + dy]) next.push(cell);
          if (at(cell) === at(start) && `${cell}` !== `${start}`) return [start, cell];
        }
      }
      corners = next;
    }
  }
  assert.fail("the board is dead");
}
