// The offline copy, and the files that come after the first board.

import assert from "node:assert/strict";
import { TALL, play } from "../fixtures.js";
import { BUILT, LOGIN_PAGE } from "../host.js";

const [MODULE, FONT] = [`${BUILT}/game_bg.wasm`, `${BUILT}/latin.ttf`];

function isKept(tab) {
  return tab.page.evaluate("!!navigator.serviceWorker.controller");
}

/** The start of the offline copy of a file, if there is one. */
function kept(tab, path) {
  return tab.page.evaluate(async (it) => (await (await caches.match(it))?.text())?.slice(0, 100), path);
}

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
  await tab.until("the service worker", () => isKept(tab));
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
  await comesBack(() => tab.loseContext());
  assert.match(await tab.page.locator("script").last().getAttribute("src"), /^second\//);
  await tab.until("the old version to go", async () => `${await versions()}` === "second");
  await tab.hint();
});

play("the offline copy opens on a host that redirects its folder", {}, async ({ host, open }) => {
  host.redirects = (url) => url.endsWith("/");
  const tab = await open();
  await tab.shows("play");
  await tab.until("the service worker", () => isKept(tab));
  host.refuses = () => true;
  await Promise.all([tab.page.waitForEvent("domcontentloaded"), tab.page.reload()]);
  await tab.shows("play");
  await tab.hint();
});

play("a login page never enters the offline copy, and one that is there is dropped", {}, async ({ host, open }) => {
  // The page gets the module, and the service worker does not.
  const asked = () => host.asked.filter((url) => url.endsWith(MODULE)).length;
  host.hijacks = (url) => url.endsWith(MODULE) && asked() > 1;
  const tab = await open();
  await tab.shows("play");
  const isInstalling = () => tab.page.evaluate(async () => !!(await navigator.serviceWorker.getRegistration())?.installing);
  await tab.until("the copy to fail", async () => asked() > 1 && !(await isInstalling()));
  assert.deepEqual([await kept(tab, MODULE), await isKept(tab)], [undefined, false]);
  host.hijacks = () => false;
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.until("the copy", () => isKept(tab));

  const paths = [MODULE, FONT, `${BUILT}/main.js`, "./"];
  const copies = () => Promise.all(paths.map((path) => kept(tab, path)));
  const good = await copies();
  await tab.page.evaluate(async ([all, page]) => {
    const cache = await caches.open((await caches.keys())[0]);
    for (const path of all) await cache.put(path, new Response(page, { headers: { "Content-Type": "text/html" } }));
  }, [paths, LOGIN_PAGE]);
  await tab.reload("play");
  await tab.until("the copy to be mended", async () => `${await copies()}` === `${good}`);
  host.refuses = () => true;
  await tab.reload("play");
  await tab.hint();
});

play("other languages' fonts come after the first board, however the host fails at first", { ...TALL, serviceWorkers: "block" }, async ({ host, open }) => {
  host.refuses = (url) => url.endsWith("chinese.otf");
  host.hijacks = (url) => url.endsWith("japanese.otf");
  host.stalls = (url) => url.endsWith("korean.otf");
  const tab = await open();
  await tab.shows("play");
  await tab.hint();
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");
  await tab.press("languages", "languages");
  for (const fault of ["refuses", "hijacks", "stalls"]) {
    await tab.rest();
    const without = await tab.page.screenshot();
    host[fault] = () => false;
    await tab.until(`the name whose font the host ${fault}`, async () => !without.equals(await tab.page.screenshot()));
  }
});
