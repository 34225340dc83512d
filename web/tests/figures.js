// Measures the release build against its targets. docs/dev/web.md has the method.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { startHost } from "./host.js";
import { Tab, launch, newPhone } from "./phone.js";

/** 8x12, sliding down. */
const BOARD = 395200010;
/** The same size, with all the ice, gates and stones that Free play has. */
const ICY_BOARD = 102775671747;
/** One game's longest task may be the machine's doing, so the middle one of these counts. */
const GAMES = 3;
const LARGEST_FONT = "chinese-traditional.otf";

function report(name, value, target) {
  console.log(`${name}: ${value} (at most ${target})`);
  if (!(value <= target)) process.exitCode = 1;
}

function megabytesSent() {
  return Math.ceil([...host.sent.values()].reduce((sum, file) => sum + gzipSync(file).length, 0) / 1e4) / 100;
}

async function openBoard(options) {
  const tab = await Tab.open(await newPhone(browser, options), `${host.url}#board=${BOARD}`);
  await tab.shows("play");
  await tab.rest();
  return tab;
}

/** Each begins on the first board. A tap takes the tile that is drawn under it, so each slide is waited out. */
const SCENES = {
  async "a game with hints"(tab) {
    // A pair taken without thought leaves the known line, so the hint after it needs a search.
    while (tab.tiles > 0) {
      await tab.join();
      await tab.hint();
      await tab.rest();
    }
    await tab.shows("result");
  },
  async "a deal and shuffles with much ice"(tab) {
    await tab.follow(`board=${ICY_BOARD}`);
    await tab.until("the ice", () => tab.rows.includes("ice:"));
    for (let count = 1; count <= 3; count++) {
      await tab.press("pause", "pause");
      await tab.press("shuffle", "play");
      await tab.until("the shuffle", () => tab.lines.filter((line) => line === "shuffle").length === count);
      await tab.hint();
    }
  },
  async "a puzzle and the coach"(tab) {
    await tab.losePuzzle();
    await tab.press("why", "coach");
    await tab.press("why");
    await tab.until("the dead end", () => tab.buttons.search);
  },
  async "a duel"(tab) {
    await tab.startDuel();
    while (!tab.lines.includes("won")) {
      await tab.join(1);
      await tab.rest();
      if (!tab.lines.includes("won")) await tab.join(0);
    }
    await tab.shows("result");
  },
};

/** The CPU time of the page's longest call of a script, in ms. */
async function longestTask(tab, scene) {
  await browser.startTracing(tab.page, { categories: ["devtools.timeline"] });
  await scene(tab);
  await tab.rest();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const threads = traceEvents.filter(({ args }) => args?.name === "CrRendererMain");
  const tasks = traceEvents
    .filter(({ name, pid, tid }) => name === "FunctionCall" && threads.some((it) => it.pid === pid && it.tid === tid))
    .map(({ tdur = 0 }) => Math.ceil(tdur / 1000))
    .sort((a, b) => b - a);
  console.log(`The longest of ${tasks.length} tasks: ${tasks.slice(0, 5).join(", ")}`);
  return tasks[0];
}

/** Milliseconds until a first visit has painted the rule in the player's language. */
async function timeToRule() {
  const phone = await newPhone(browser, { locale: "zh-TW" });
  const page = await phone.newPage();
  const line = { offline: false, latency: 150, downloadThroughput: 1.6e6 / 8, uploadThroughput: 0.75e6 / 8 };
  await (await phone.newCDPSession(page)).send("Network.emulateNetworkConditions", line);
  await page.addInitScript(() => {
    const look = () => {
      const isShown = document.querySelector("#rule > :lang(zh-Hant)")?.checkVisibility();
      // The frame is painted before the timer runs.
      if (isShown) setTimeout(() => (globalThis.shownAt = performance.now()));
      else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
  });
  await page.goto(host.url, { waitUntil: "commit" });
  const painted = "globalThis.shownAt && Math.max(shownAt, performance.getEntriesByName('first-contentful-paint')[0]?.startTime)";
  const time = await (await page.waitForFunction(painted)).jsonValue();
  await phone.close();
  return Math.ceil(time);
}

const [browser, host] = [await launch(), await startHost()];
report("The rule on a 1.6 Mbit/s line, in ms", await timeToRule(), 2000);
host.sent.clear();

// What the board opens without is no part of the wait for it.
host.refuses = (url) => url.endsWith(".otf") && !url.endsWith(LARGEST_FONT);
let tab = await openBoard({ locale: "zh-TW" });
report("Downloaded before the first board, in MB with gzip", megabytesSent(), 4);
host.refuses = () => false;
await tab.page.close();
tab = await openBoard();
console.log(`Downloaded in all: ${megabytesSent()}`);

for (const [name, scene] of Object.entries(SCENES)) {
  const longest = [];
  while (longest.length < GAMES) {
    await tab.page.context().close();
    tab = await openBoard();
    longest.push(await longestTask(tab, scene));
  }
  report(`Longest task in ${name}, in ms of CPU time`, longest.sort((a, b) => a - b)[GAMES >> 1], 50);
}

const draws = await tab.page.evaluate("seen.draws");
await sleep(10_000);
report("Draw calls in ten still seconds", (await tab.page.evaluate("seen.draws")) - draws, 0);

await browser.close();
host.close();
