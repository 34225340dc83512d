// What the modes need of a browser: many fingers, workers and a clock.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { firstPair, without } from "../board.js";
import { BOARD, play } from "../fixtures.js";
import { results, watchWorkers } from "../workers.js";

play("two players' six taps in one frame all count, with a palm resting", {}, async ({ phone, open }) => {
  const tab = await open();
  await tab.startDuel();
  const [one, two] = tab.sides;
  const [first, across] = [firstPair(one.rows), firstPair(two.rows)];
  const second = firstPair(without(one.rows, first));
  const expected = [without(without(one.rows, first), second), without(two.rows, across)];
  const taps = [[0, first[0]], [1, across[0]], [0, first[1]], [0, second[0]], [1, across[1]], [0, second[1]]];
  const screen = await phone.newCDPSession(tab.page);
  const touch = (type, id, [x, y]) => screen.send("Input.dispatchTouchEvent", { type, touchPoints: [{ id, x, y }] });
  await touch("touchStart", 9, [3, 500]);
  await tab.page.evaluate(() => {
    const { seen } = globalThis;
    Object.assign(seen, { holdsFrames: true, most: 0 });
    addEventListener("touchstart", ({ touches }) => (seen.most = Math.max(seen.most, touches.length)), true);
  });
  // Each finger lifts only once the next is down.
  const fingers = taps.map(([side, cell], id) => [id, tab.centre(cell, side)]);
  for (const [index, finger] of fingers.entries()) {
    await touch("touchStart", ...finger);
    if (index > 0) await touch("touchEnd", ...fingers[index - 1]);
  }
  await touch("touchEnd", ...fingers.at(-1));
  assert.deepEqual([await tab.page.evaluate("seen.most"), one.rows], [3, two.rows]);
  await tab.page.evaluate("seen.holdsFrames = false");
  await tab.until("three pairs", () => `${[one.rows, two.rows]}` === `${expected}`);
});

play("a puzzle is dealt and the coach answers, each in its own worker, offline and beside a search that never ends", {}, async ({ host, phone, open }) => {
  await phone.addInitScript(watchWorkers);
  const tab = await open();
  await tab.shows("play");
  host.refuses = () => true;
  await tab.page.evaluate("stuck.push('search')");
  await tab.losePuzzle();
  assert((await results(tab, "deal"))[0] > 0);
  await tab.press("why", "coach");
  await tab.until("the losing pair", () => tab.buttons.why);
  assert.deepEqual(await results(tab, "review"), [1]);
  assert.deepEqual([...new Set(await results(tab, "search"))], [0]);
});

play("a link to a timed board waits for Start, and a reload gives no thinking time back", {}, async ({ open }) => {
  const tab = await open();
  await tab.goHome();
  await tab.press("free", "free");
  await tab.press("options", "options");
  await tab.press("timed");
  await tab.until("the choice", async () => JSON.stringify((await tab.saved()).choices).includes('"timed":true'));
  await tab.follow(`board=${BOARD}`, "invitation");
  await sleep(1000);
  assert.deepEqual((await tab.saved()).rounds.filter(({ source }) => source.free), []);
  await tab.press("start", "play");
  await tab.join();

  const round = async () => (await tab.saved()).rounds.at(-1);
  const { played, limit, grace } = await round();
  assert(limit > 0);
  // A killed tab has no last frame, so only what was noted meanwhile can count.
  await tab.page.evaluate("delete localStorage['lianliankan/save.clock']");
  await tab.until("two seconds' note", () => tab.page.evaluate("localStorage['lianliankan/save.clock']?.split(' ')[1] >= 2000"));
  await tab.page.evaluate("Storage.prototype.setItem = Storage.prototype.removeItem = () => {}");
  assert.equal((await round()).played, played);
  await tab.reload("pause");
  // The grace is what was left of the wait for the tiles to be dealt.
  assert((await round()).played >= played + 2000 - grace);
});
