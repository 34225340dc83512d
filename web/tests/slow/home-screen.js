// Keeping the progress where a browser may erase it.

import assert from "node:assert/strict";
import { ANDROID, BOARD, browser, play } from "../fixtures.js";
import { Tab, newPhone } from "../phone.js";

const IPHONE = { userAgent: "Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 Version/17.5 Mobile/15E148 Safari/604.1" };

/** Runs in the page. `persist` answers as `sessionStorage.promise` says. */
function imitate({ standalone }) {
  if (standalone !== undefined) navigator.standalone = standalone;
  globalThis.asked = 0;
  navigator.storage.persist = async () => ++globalThis.asked && "promise" in sessionStorage;
}

const offer = (tab) => tab.page.getByRole("dialog", { name: "Keep your progress" });

/** Wins the board that is up, or else a small one. */
async function win(tab) {
  if (tab.screen !== "play") await tab.follow(`board=${BOARD}`, "play");
  while (tab.tiles > 0) await tab.hint();
  await tab.shows("result");
}

/** Home is never seen. */
async function winThrice(tab) {
  await tab.shows("play");
  await win(tab);
  await win(tab);
  await tab.rest();
  assert.deepEqual([await tab.page.evaluate("asked"), await offer(tab).isVisible()], [0, false]);
  await win(tab);
}

play("an iPhone is offered the home screen once, and the app there starts with the save", IPHONE, async ({ host, phone, open }) => {
  await phone.addInitScript(imitate, { standalone: false });
  const tab = await open();
  await winThrice(tab);
  await offer(tab).getByText("tap your browser’s Share").waitFor();
  await tab.until("the save in the address", () => tab.page.url().includes("#"));
  const [address, { progress }] = [tab.page.url(), await tab.saved()];
  // A manifest's address would be used in place of the page's.
  assert.equal(await tab.page.locator("link[rel=manifest]").count(), 0);
  await offer(tab).getByRole("button", { name: "Close" }).tap();
  await tab.until("a clean address", () => tab.page.url() === host.url);
  await tab.reload("home");
  await tab.rest();
  assert.deepEqual([await tab.page.evaluate("asked"), await offer(tab).isVisible()], [1, false]);
  await tab.page.close();

  const [app, stranger] = [await newPhone(browser, IPHONE), await newPhone(browser, IPHONE)];
  await app.addInitScript(imitate, { standalone: true });
  const first = await Tab.open(app, address);
  await first.shows("home");
  assert.deepEqual((await first.saved()).progress, progress);
  await win(first);
  const later = (await first.saved()).progress;
  assert.notDeepEqual(later, progress);
  await first.page.close();
  const second = await Tab.open(app, address);
  await second.shows("home");
  assert.deepEqual((await second.saved()).progress, later);
  await app.close();

  // In a friend's browser the address opens a game of their own.
  await stranger.addInitScript(imitate, { standalone: false });
  await (await Tab.open(stranger, address)).shows("play");
  await stranger.close();
});

play("Chrome's own offer is held back, and made only where storage is not promised", ANDROID, async ({ host, phone, open }) => {
  await phone.addInitScript(imitate, {});
  const tab = await open();
  const isHeldBack = () =>
    tab.page.evaluate(() => {
      const prompt = async () => void (globalThis.prompted = true);
      return !dispatchEvent(Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt }));
    });
  await tab.shows("play");
  await tab.page.evaluate("sessionStorage.promise = ''");
  assert(await isHeldBack());
  await winThrice(tab);
  await tab.rest();
  assert.deepEqual([await tab.page.evaluate("asked"), await offer(tab).isVisible()], [1, false]);
  assert.equal(await tab.page.locator("link[rel=manifest]").count(), 1);

  await tab.page.evaluate("sessionStorage.clear()");
  await tab.reload("home");
  await isHeldBack();
  await offer(tab).getByRole("button", { name: "Add" }).tap();
  assert.deepEqual([await tab.page.evaluate("prompted"), tab.page.url()], [true, host.url]);
});
