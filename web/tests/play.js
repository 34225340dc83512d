// The site in dist/web, played in Chromium as a phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { crc32 } from "node:zlib";
import { BUILT, startHost } from "./host.js";
import { Tab, launch, newPhone } from "./phone.js";

/** Two 4x6 boards. */
const [BOARD, OTHER_BOARD] = [114040014, 114040023];

const browser = await launch();
after(() => browser.close());

/** Each play has a phone and a host of its own. */
function play(name, options, steps) {
  test(name, async () => {
    const [host, phone] = [await startHost(), await newPhone(browser, options)];
    try {
      await steps({ host, phone, open: (link = "") => Tab.open(phone, host.url + link) });
    } finally {
      await phone.close();
      host.close();
    }
  });
}

/** A headless browser hides no tab, so this does to the page what hiding does. */
function setHidden(tab, hidden) {
  return tab.page.evaluate((value) => {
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

function loseContext(tab) {
  return tab.page.locator("canvas").evaluate((it) => it.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
}

async function says(tab, words) {
  await tab.page.getByText(words).waitFor();
  assert(await tab.page.getByRole("button").isVisible());
}

play("a first launch is won by touch and by the hint icon", { deviceScaleFactor: 1.5 }, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  assert.deepEqual(await tab.page.locator("canvas").evaluate((it) => [it.width, it.height]), [540, 960]);
  await tab.join();
  // A busy machine may drop this pair's own sound as too late.
  await tab.until("the synthesiser", () => tab.page.evaluate("!!seen.sound"));
  while (tab.tiles > 8) await tab.join();
  while (tab.tiles > 0) await tab.hint();
  await tab.shows("result");
  assert(tab.lines.includes("won"));
  assert(await tab.page.evaluate("seen.heard && seen.buzzes > 0 && visualViewport.scale === 1 && scrollY === 0"));
  await tab.rest();
  const draws = await tab.page.evaluate("seen.draws");
  await sleep(2000);
  assert(draws > 0);
  assert.equal(await tab.page.evaluate("seen.draws"), draws);
});

play("a move outlasts a reload, the network, a new version and a lost context", {}, async ({ host, open }) => {
  const tab = await open();
  const comesBack = async (leave) => {
    await tab.hint();
    const rows = tab.rows;
    await Promise.all([tab.page.waitForEvent("domcontentloaded"), leave()]);
    await tab.shows("play");
    assert.equal(tab.rows, rows);
  };
  const versions = () => tab.page.evaluate(async () => (await caches.keys()).map((name) => name.split(" ").pop()));
  await tab.shows("play");
  await tab.until("the service worker", () => tab.page.evaluate("!!navigator.serviceWorker.controller"));
  host.refuses = () => true;
  await comesBack(() => tab.page.reload());

  // A version that arrives in part is not used, and one that arrives whole waits for a launch.
  host.version = "second";
  host.refuses = (url) => url.endsWith("sound.wasm");
  const update = () =>
    tab.page.evaluate(async () => {
      const { installing } = await (await navigator.serviceWorker.ready).update();
      while (installing && !["activated", "redundant"].includes(installing.state)) {
        await new Promise((changed) => (installing.onstatechange = changed));
      }
      return (await fetch("./")).text();
    });
  assert.match(await update(), new RegExp(`${BUILT}/main.js`));
  host.refuses = () => false;
  await tab.until("the new version", async () => (await update()).includes("second/main.js"));
  assert(await tab.page.evaluate(async (old) => (await fetch(`${old}/worker.js`)).ok, BUILT));

  host.refuses = () => true;
  await comesBack(() => loseContext(tab));
  assert.match(await tab.page.locator("script").last().getAttribute("src"), /^second\//);
  await tab.until("the old version to go", async () => `${await versions()}` === "second");
  await tab.hint();
});

play("links open boards, and Back steps home and then leaves", {}, async ({ host, phone, open }) => {
  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(`#board=${BOARD}`);
  const follow = async (link, screen) => {
    await tab.page.evaluate((hash) => (location.hash = hash), link);
    await tab.shows(screen);
  };
  await tab.shows("play");
  assert.deepEqual([tab.tiles, tab.page.url()], [24, host.url]);
  await tab.hint();
  await tab.back("pause");
  await tab.press("share");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.until("the link", async () => (await copied()).endsWith(`\n${host.url}#board=${BOARD}`));

  await follow(`board=${OTHER_BOARD}`, "confirm");
  await tab.press("confirm", "play");
  assert.equal(tab.tiles, 24);
  await follow("board=<b>1</b>", "bad-link");
  await follow(`daily=${await tab.page.evaluate(() => new Date().toLocaleDateString("sv"))}`, "play");
  assert("day" in (await tab.saved()).rounds.at(-1).origin);

  // The time until the tab is hidden is saved at once, and none is added while it is.
  const played = (text) => {
    const { secs, nanos } = JSON.parse(text.slice(text.indexOf("\n"))).rounds.at(-1).clock.played;
    return secs + nanos / 1e9;
  };
  await tab.rest();
  const hidden = played(await setHidden(tab, true));
  await sleep(1000);
  await setHidden(tab, false);
  await tab.shows("pause");
  assert(hidden > 0);
  assert.equal(played(await tab.page.evaluate(() => localStorage["lianliankan/save.llk"])), hidden);

  await tab.back("home");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

play("a board that can set a record keeps its time through a reload and a lost context", {}, async ({ open }) => {
  const tab = await open(`#board=${BOARD}`);
  const seconds = async () => (await tab.saved()).rounds.at(-1).clock.played.secs;
  await tab.shows("play");
  await tab.join();
  const before = await seconds();
  await sleep(2000);
  await tab.reload("play");
  assert((await seconds()) >= before + 2);

  await tab.join();
  const rows = tab.rows;
  await Promise.all([tab.page.waitForEvent("domcontentloaded"), loseContext(tab)]);
  await tab.shows("play");
  assert.equal(tab.rows, rows);
  // However slow that reload was.
  await tab.page.evaluate(() => history.replaceState({ ...history.state, lostAt: Date.now() }, ""));
  await loseContext(tab);
  await says(tab, "keeps taking the game’s graphics away");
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
  await tab.until("tomorrow's board", async () => "day" in (await tab.saved()).rounds.at(-1).origin);
});

const TALL = { viewport: { width: 360, height: 1000 } };

play("progress is exported, and imported from the clipboard or a prompt", TALL, async ({ phone, open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");

  const message = readFileSync(new URL("../../crates/career/tests/exports/format-1.txt", import.meta.url), "utf8");
  // With this list granted, Chromium refuses to read the clipboard.
  await phone.grantPermissions([]);
  tab.page.once("dialog", (prompt) => prompt.accept(message));
  await tab.press("import", "import");
  await tab.press("confirm", "home");
  await tab.until("the save", async () => (await tab.saved()).progress.stars.length === 2);

  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  await tab.press("settings", "settings");
  await tab.press("export");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.until("the code", async () => /\nLLKXSTART\w+LLKXEND$/.test(await copied()));
  await tab.press("import", "import");
  assert.deepEqual(Object.keys(tab.buttons), ["close"]);
});

play("other languages' fonts come after the first board, even if the network fails at first", TALL, async ({ host, open }) => {
  host.refuses = (url) => url.endsWith(".otf");
  const tab = await open();
  await tab.shows("play");
  await tab.hint();
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");
  await tab.press("languages", "languages");
  await tab.rest();
  const without = await tab.page.screenshot();
  host.refuses = () => false;
  await tab.until("the languages' names", async () => !without.equals(await tab.page.screenshot()));
});

play("a race opens from its link, on a phone on its side", { viewport: { width: 640, height: 360 } }, async ({ open }) => {
  const links = readFileSync(new URL("../../crates/career/tests/races/format-1.txt", import.meta.url), "utf8");
  const { hash } = new URL(links.trim().split("\n").at(-1));
  const tab = await open(hash.slice(0, -9));
  await tab.shows("bad-link");
  await tab.page.evaluate((whole) => (location.hash = whole), hash);
  await tab.shows("invitation");
  await tab.press("start", "play");
  assert(tab.lines.includes("turned on"));
  await tab.hint();
  assert.notEqual((await tab.saved()).rounds.at(-1).ghost, undefined);
});

play("a worker makes an endless level, the same as on any other system", {}, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  await tab.hint();
  const save = await tab.saved();
  const json = JSON.stringify({ ...save, rounds: [], progress: { ...save.progress, stars: Array(144).fill(3) } });
  const text = `lianliankan-save 3 ${crc32(json).toString(16).padStart(8, "0")}\n${json}`;
  await tab.page.addInitScript((saved) => localStorage.setItem("lianliankan/save.llk", saved), text);
  await tab.reload("home");
  await tab.rest();
  await tab.press("continue", "play");
  assert.match(tab.rows, /^IY\.{4}Gl\/NGR\.\.ZcK\/.*\/VU\.{4}On$/);
  const names = await Promise.all(tab.page.workers().map((worker) => worker.evaluate("name")));
  assert(names.includes("level"));
  await tab.hint();
});

play("two tabs lose no progress, and play on when storage is full", {}, async ({ open }) => {
  const first = await open();
  await first.shows("play");
  const second = await open(`#board=${BOARD}`);
  await second.shows("play");
  const moves = async (tab) =>
    (await tab.saved()).rounds.map(({ origin, game }) => `${Object.keys(origin)} ${game.made}`).sort().join();
  for (const [tab, expected] of [[first, "level 1"], [second, "free 1,level 1"], [first, "free 1,level 2"]]) {
    await tab.hint();
    // A tab that took in the other's move saves again a frame later, and there are no locks.
    await tab.rest();
    for (const reader of [first, second]) await reader.until(expected, async () => (await moves(reader)).includes(expected));
  }
  await first.page.close();

  await second.page.evaluate(() => {
    for (let size = 1 << 23, key = 0; size >= 1; ) {
      try {
        localStorage.setItem(key++, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  await second.hint();
  await second.hint();
  await second.rest();
  assert.equal(second.warnings.filter((warning) => warning.includes("cannot save")).length, 1);
  await second.page.evaluate(() => Object.keys(localStorage).filter((key) => key >= 0).forEach((key) => delete localStorage[key]));
  await second.hint();
  assert.equal(await moves(second), "free 4,level 2");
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
  await says(tab, "the game hit a fault");
  await says(tab, /panicked at .*no worker runs a job called mischief/s);
});

play("the page says what stopped it from starting", { locale: "zh-CN" }, async ({ host, phone, open }) => {
  for (const file of [".wasm", "chinese.otf"]) {
    host.refuses = (url) => url.endsWith(file);
    await says(await open(), "游戏下载失败");
  }
  await phone.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await says(await open(), "游戏需要 WebGL 2");
  await phone.route("**/jobs.js", (route) => route.fulfill({ contentType: "text/javascript", body: "a later syntax" }));
  await says(await open(), "此浏览器无法运行游戏");
});
