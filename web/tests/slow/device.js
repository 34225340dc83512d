// What a phone's browser gives, refuses and takes away.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { BOARD, RACE, TALL, fixture, play } from "../fixtures.js";
import { BUILT } from "../host.js";
import { results, watchWorkers } from "../workers.js";

play("a board that can set a record keeps its time through a reload and a lost context", {}, async ({ open }) => {
  const tab = await open(`#board=${BOARD}`);
  const played = async () => (await tab.saved()).rounds.at(-1).played;
  await tab.shows("play");
  await tab.join();
  const before = await played();
  await sleep(2000);
  await tab.reload("play");
  assert((await played()) >= before + 2000);

  await tab.join();
  const rows = tab.rows;
  // The new context stays on trial, however slow the test is.
  await tab.page.addInitScript(() => {
    const later = setTimeout;
    globalThis.setTimeout = (act, wait, ...rest) => (wait === 20_000 ? 0 : later(act, wait, ...rest));
  });
  await Promise.all([tab.page.waitForEvent("domcontentloaded"), tab.loseContext()]);
  await tab.shows("play");
  assert.equal(tab.rows, rows);
  await tab.hint();
  await tab.loseContext();
  await tab.says("keeps taking the game’s graphics away");
  // Back has no screens to step through now.
  await tab.page.evaluate(() => history.back());
  await tab.page.waitForURL("about:blank");
});

play("a context that is lost as the game starts brings a reload, which follows the link", {}, async ({ phone, open }) => {
  await phone.addInitScript(() => {
    if (sessionStorage.lost) return;
    const { createProgram } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.createProgram = function () {
      sessionStorage.lost = "yes";
      this.getExtension("WEBGL_lose_context")?.loseContext();
      return createProgram.call(this);
    };
    new MutationObserver(() => (sessionStorage.states += ` ${document.body.dataset.state}`)).observe(document, {
      subtree: true,
      attributeFilter: ["data-state"],
    });
  });
  const tab = await open(`#board=${BOARD}`);
  await tab.page.waitForEvent("domcontentloaded");
  // What the engine said of the context that it lost.
  tab.faults = [];
  await tab.shows("play");
  assert.equal(tab.tiles, 24);
  assert.doesNotMatch(await tab.page.evaluate("`${sessionStorage.states}`"), /fault/);
});

play("what Safari refuses before a touch waits for one, and a link goes by today's date", {}, async ({ phone, open }) => {
  await phone.addInitScript(() => {
    const granted = (globalThis.granted = []);
    let touched = false;
    addEventListener("pointerdown", () => (touched = true), true);
    navigator.wakeLock.request = async (type) => (touched ? { release() {}, at: granted.push(type) } : Promise.reject());
  });
  const tab = await open();
  await tab.shows("play");
  assert.deepEqual(await tab.page.evaluate("[history.state.depth, granted]"), [0, []]);
  await tab.hint();
  assert.deepEqual(await tab.page.evaluate("[history.state.depth, granted]"), [2, ["screen"]]);

  await tab.page.evaluate(() => {
    globalThis.Date = class extends Date {
      constructor(time = Date.now() + 24 * 3600_000) {
        super(time);
      }
    };
    location.hash = `daily=${new Date().toLocaleDateString("sv")}`;
  });
  await tab.until("tomorrow's board", async () => "day" in (await tab.saved()).rounds.at(-1).source);
});

play("each pair sounds, and none does with the effects off", TALL, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.join();
  await tab.hears();
  for (const isOn of [false, true]) {
    await tab.press("pause", "pause");
    await tab.press("settings", "settings");
    await tab.press("effects");
    await tab.press("back", "pause");
    await tab.press("continue", "play");
    await tab.until("silence", async () => {
      await tab.page.evaluate("seen.listen()");
      await sleep(500);
      return !(await tab.page.evaluate("seen.hasSounded()"));
    });
    await tab.join();
    await (isOn ? tab.hears() : tab.rest());
    assert.equal(await tab.page.evaluate("seen.hasSounded()"), isOn);
  }
});

play("sound comes back at the next touch after iOS has interrupted it", {}, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.hint();
  await tab.hears();
  await tab.page.evaluate(() => {
    const { audio } = globalThis.seen;
    globalThis.seen.hasSounded = undefined;
    Object.defineProperties(audio, { state: { value: "interrupted" }, resume: { value: () => new Promise(() => {}) } });
    audio.dispatchEvent(new Event("statechange"));
  });
  await tab.join();
  await tab.hears();
});

play("the page follows the game's language, and the game hears of reduced motion", TALL, async ({ host, open }) => {
  const tab = await open();
  const spoken = () => tab.page.evaluate("`${document.documentElement.lang} ${document.title}`");
  await tab.shows("play");
  assert.equal(await spoken(), "en Lianliankan");
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");
  await tab.press("languages", "languages");
  await tab.press("language-ja");
  await tab.until("Japanese", async () => (await spoken()) === "ja 四川省");

  // Any event that the game cannot read is a fault, so it has read the one of the launch.
  await tab.page.evaluate(async (version) => {
    const { setWaker, takeEvents } = await import(`./${version}/news.js`);
    globalThis.told = [];
    setWaker(() => globalThis.told.push(...takeEvents()));
  }, BUILT);
  await tab.page.emulateMedia({ reducedMotion: "reduce" });
  await tab.until("the news", () => tab.page.evaluate("told.some((event) => event.ReducedMotion)"));

  host.stalls = (url) => url.endsWith("game_bg.wasm");
  await tab.page.reload();
  assert.equal(await spoken(), "ja 四川省");
});

play("a history that refuses every change does not stop play", {}, async ({ phone, open }) => {
  await phone.addInitScript(() => {
    history.replaceState = history.pushState = () => {
      throw new DOMException("too many", "SecurityError");
    };
  });
  const tab = await open(`#board=${BOARD}`);
  await tab.shows("play");
  await tab.hint();
});

play("progress is exported to the clipboard, and imported from it", TALL, async ({ phone, open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");

  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.press("export");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.until("the code", async () => /\nLLKXSTART\w+LLKXEND$/.test(await copied()));
  await tab.press("import", "import");
  assert.deepEqual(Object.keys(tab.buttons), ["close"]);
});

play("a race opens from its link, on a phone on its side", { viewport: { width: 640, height: 360 } }, async ({ open }) => {
  const tab = await open(`#race=${RACE.slice(0, -9)}`);
  await tab.shows("bad-link");
  await tab.follow(`race=${RACE}`, "invitation");
  await tab.press("start", "play");
  assert(tab.lines.includes("turned on"));
  await tab.hint();
  assert.notEqual((await tab.saved()).rounds.at(-1).ghost, null);
});

play("a worker makes an endless level, the same as on any other system", {}, async ({ phone, open }) => {
  const old = JSON.parse(fixture("saves/format-3.llk").split("\n")[1]);
  const json = JSON.stringify({ ...old, rounds: [], progress: { stars: Array(144).fill(3) } });
  const text = `lianliankan-save 3 ${crc32(json).toString(16).padStart(8, "0")}\n${json}`;
  await phone.addInitScript((saved) => localStorage.setItem("lianliankan/save.llk", saved), text);
  await phone.addInitScript(watchWorkers);
  const tab = await open();
  await tab.shows("home");
  await tab.rest();
  await tab.press("continue", "play");
  assert.match(tab.rows, /^IY\.{4}Gl\/NGR\.\.ZcK\/.*\/VU\.{4}On$/);
  assert.deepEqual(await results(tab, "deal"), [1]);
  await tab.hint();
});

play("it plays on when storage is full, with a sign for as long as that lasts", {}, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const sign = tab.page.locator("#tree").getByText("Progress cannot be saved");
  await tab.hint();
  await tab.hint();
  await tab.press("pause", "pause");
  await sign.waitFor();
  assert.equal(tab.warnings.filter((warning) => warning.includes("cannot save")).length, 1);
  await tab.page.evaluate(() => Object.keys(localStorage).filter((key) => key >= 0).forEach((key) => delete localStorage[key]));
  await tab.press("continue", "play");
  await tab.hint();
  await tab.press("pause", "pause");
  await sign.waitFor({ state: "detached" });
  assert.equal((await tab.saved()).rounds.at(-1).game.made, 3);
});

play("with storage blocked it plays on, and after a panic the page says so", {}, async ({ phone, open }) => {
  await phone.addInitScript(() => {
    Object.defineProperty(globalThis, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  });
  const tab = await open();
  await tab.shows("play");
  await tab.hint();
  await tab.page.evaluate(async (version) => {
    const { work } = await import(`./${version}/game.js`);
    setTimeout(() => work("mischief"));
  }, BUILT);
  await tab.says("the game hit a fault");
  await tab.says(/panicked at .*no worker runs a job called mischief/s);
});
