// One tab writes the save at a time.

import assert from "node:assert/strict";
import { BOARD, play } from "../fixtures.js";

/** The moves that the save has of each game under way. */
async function moves(tab) {
  return (await tab.saved()).rounds.map(({ source, game }) => `${Object.keys(source)} ${game.made}`).sort().join();
}

play("a second tab offers Play here, a link takes over unasked, and no move is lost either way", {}, async ({ open }) => {
  const first = await open();
  await first.shows("play");
  await first.hint();
  const second = await open();
  await second.shows("elsewhere");
  assert.deepEqual(Object.keys(second.buttons), ["play-here"]);
  // Until then the first plays on.
  await first.hint();

  for (const [from, to, made] of [[first, second, 3], [second, first, 4]]) {
    const { rows } = from;
    await from.setHidden(true);
    await to.setHidden(false);
    await to.press("play-here", "play");
    assert.equal(to.rows, rows);
    await to.hint();
    assert.equal(await moves(to), `level ${made}`);
    await from.setHidden(false);
    await from.shows("elsewhere");
  }
  await second.page.close();

  await first.setHidden(true);
  const third = await open(`#board=${BOARD}`);
  await third.shows("play");
  assert.equal(third.tiles, 24);
  await third.hint();
  assert.equal(await moves(third), "free 1,level 4");
  // It made way while it was hidden, and did not have to be pushed.
  assert.equal(first.screen, "elsewhere");
  assert.deepEqual([first, second, third].flatMap((tab) => tab.warnings), []);
});

play("a frozen tab blocks no other, and writes nothing when it thaws", {}, async ({ phone, open }) => {
  const first = await open();
  await first.shows("play");
  await first.hint();
  await first.page.evaluate(() => {
    for (const name of ["setItem", "removeItem"]) {
      const change = Storage.prototype[name];
      Storage.prototype[name] = function (...values) {
        globalThis.changes?.push(values[0]);
        change.apply(this, values);
      };
    }
  });
  // Its clock is running, so it has something new to save.
  const inspector = await phone.newCDPSession(first.page);
  await inspector.send("Debugger.enable");
  const paused = new Promise((resolve) => inspector.once("Debugger.paused", resolve));
  const thawed = first.page.evaluate("globalThis.changes = []; debugger");
  await paused;

  const second = await open();
  await second.shows("elsewhere");
  await second.press("play-here", "play");
  assert.equal(second.rows, first.rows);
  await second.hint();
  await inspector.send("Debugger.disable");
  await thawed;
  await first.shows("elsewhere");
  await first.rest();
  assert.deepEqual(await first.page.evaluate("changes"), []);
  assert.equal(await moves(first), "level 2");
});
