// One writer, where the browser gives less help.

import assert from "node:assert/strict";
import { chromium } from "playwright-core";
import { play } from "../fixtures.js";
import { OPTIONS, Tab, newPhone } from "../phone.js";

play("with no Web Locks the newest tab plays, and the owner's name stops the other's writes", {}, async ({ phone, open }) => {
  await phone.addInitScript(() => {
    delete Navigator.prototype.locks;
    addEventListener("storage", (event) => globalThis.isDeaf && event.stopImmediatePropagation());
  });
  const first = await open();
  await first.shows("play");
  await first.hint();
  const second = await open();
  await second.shows("play");
  await first.shows("elsewhere");
  assert.equal(second.rows, first.rows);
  await second.hint();
  await first.press("play-here", "play");
  await second.shows("elsewhere");
  assert.equal(first.rows, second.rows);
  await second.page.close();

  // Even a tab that hears nothing of the next one cannot write over it.
  await first.page.evaluate("isDeaf = true");
  const third = await open();
  await third.shows("play");
  await third.hint();
  await third.hint();
  await first.tap(first.layout.hint);
  await first.shows("elsewhere");
  assert.equal((await first.saved()).rounds.at(-1).game.made, 4);
});

play("a page in the back-forward cache blocks no tab, and comes back with that tab's moves", {}, async ({ host }) => {
  const browser = await chromium.launch({ ...OPTIONS, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  try {
    const phone = await newPhone(browser);
    await phone.addInitScript(() => addEventListener("pageshow", ({ persisted }) => persisted && (sessionStorage.wasCached = "yes")));
    const first = await Tab.open(phone, host.url);
    await first.shows("play");
    await first.hint();
    await first.rest();
    await first.page.goto(`${host.url}privacy.html`);

    const second = await Tab.open(phone, host.url);
    await second.shows("play");
    await second.hint();
    await second.page.close();
    await first.page.evaluate(() => history.back());
    await first.until("the other tab's move", () => first.rows === second.rows);
    await first.shows("play");
    assert.equal(await first.page.evaluate("sessionStorage.wasCached"), "yes");
    await first.hint();
    assert.equal((await first.saved()).rounds.at(-1).game.made, 3);
  } finally {
    await browser.close();
  }
});
