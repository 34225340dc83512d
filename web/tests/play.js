// The site in dist/web, played in Chromium as a phone.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { ANDROID, BOARD, EXPORT, OTHER_BOARD, RACE, TALL, play } from "./fixtures.js";
import { BUILT } from "./host.js";
import { results, watchWorkers } from "./workers.js";

play("a first launch is won by touch and by the hint icon", { deviceScaleFactor: 1.5 }, async ({ open }) => {
  const tab = await open();
  await tab.shows("play");
  assert.deepEqual(await tab.page.locator("canvas").evaluate((it) => [it.width, it.height]), [540, 960]);
  assert(!(await tab.page.evaluate("seen.hasSounded?.()")));
  await tab.join();
  await tab.hears();
  while (tab.tiles > 8) await tab.join();
  while (tab.tiles > 0) await tab.hint();
  await tab.shows("result");
  assert(tab.lines.includes("won"));
  assert(await tab.page.evaluate("seen.buzzes > 0 && visualViewport.scale === 1 && scrollY === 0"));
  await tab.rest();
  const draws = await tab.page.evaluate("seen.draws");
  await sleep(2000);
  assert(draws > 0);
  assert.equal(await tab.page.evaluate("seen.draws"), draws);
});

play("links open boards, and Back steps home and then leaves", {}, async ({ host, phone, open }) => {
  await phone.grantPermissions(["clipboard-read", "clipboard-write"]);
  const tab = await open(`#board=${BOARD}`);
  await tab.shows("play");
  assert.deepEqual([tab.tiles, tab.page.url()], [24, host.url]);
  await tab.hint();
  await tab.back("pause");
  await tab.press("share");
  const copied = () => tab.page.evaluate(() => navigator.clipboard.readText());
  await tab.until("the link", async () => (await copied()).endsWith(`\n${host.url}#board=${BOARD}`));

  await tab.follow(`board=${OTHER_BOARD}`, "confirm");
  await tab.press("confirm", "play");
  assert.equal(tab.tiles, 24);
  await tab.follow("board=<b>1</b>", "bad-link");
  await tab.follow(`daily=${await tab.page.evaluate(() => new Date().toLocaleDateString("sv"))}`, "play");
  assert("day" in (await tab.saved()).rounds.at(-1).source);

  // The time until the tab is hidden is saved at once, and none is added while it is.
  const played = (text) => JSON.parse(text.slice(text.indexOf("\n"))).rounds.at(-1).played;
  await tab.rest();
  const hidden = played(await tab.setHidden(true));
  await sleep(1000);
  const shown = Date.now();
  await tab.setHidden(false);
  await tab.rest();
  const since = played(await tab.setHidden(true)) - hidden;
  assert(hidden > 0 && since > 0 && since <= Date.now() - shown, `${hidden} ms, and then ${since}`);
  await tab.setHidden(false);

  await tab.back("pause");
  await tab.back("home");
  await tab.page.goBack();
  assert.equal(tab.page.url(), "about:blank");
});

play("a link opens whatever a chat app did to it, and is offered to the app", ANDROID, async ({ open }) => {
  const link = `#board=${BOARD}&shareTo=weixin`;
  const tab = await open(link);
  await tab.shows("play");
  assert.equal(tab.tiles, 24);
  const offer = tab.page.getByRole("link", { name: "Open in the app" });
  assert.equal(await offer.getAttribute("href"), `lianliankan://open${link}`);
  const bar = await tab.page.getByRole("navigation").boundingBox();
  const top = () => tab.page.locator("#tree > *").evaluateAll((all) => Math.min(...all.map((it) => it.offsetTop)));
  await tab.until("the game below the bar", async () => (await tab.page.locator("#tree > *").count()) > 24);
  assert((await top()) >= bar.y + bar.height);
  await tab.rest();
  const [x, y] = tab.layout.hint;
  const [[red, , blue]] = await tab.pixels(x - 20, y + 15, 1, 1);
  assert(red > 240 && blue < 120, "the foot of the hint icon is not its gold");
  await tab.page.getByRole("button", { name: "Close" }).tap();
  await tab.until("the game to take the bar's place", async () => (await top()) < bar.height);

  const [start, end] = [RACE.slice(0, 30), RACE.slice(30)];
  const broken = ["%0A", " ", "\u200b"].map((gap) => `race=${start}${gap}${end}`);
  for (const race of [`race%3D${RACE}`, `RACE=${RACE}`, `race=${RACE}&shareTo=weixin`, ...broken]) {
    await tab.follow("nothing", "bad-link");
    await tab.follow(race, "invitation");
  }
  assert(await offer.isVisible());
  await tab.follow(`BOARD%3D${`${BOARD}`.replace(/^.../, "$&%0A\u200b ")}?from=timeline`, "play");
  await tab.hint();
  await tab.press("pause", "pause");
  await tab.press("home", "home");
  await offer.waitFor({ state: "hidden" });
});

play("Share, Export and Import work in a web view, which has no share sheet and no clipboard", TALL, async ({ host, phone, open }) => {
  await phone.addInitScript(() => {
    navigator.clipboard.writeText = navigator.clipboard.readText = () => Promise.reject(new DOMException("", "NotAllowedError"));
    globalThis.prompt = () => null;
  });
  const tab = await open(`#board=${BOARD}`);
  const [field, button] = [tab.page.getByRole("textbox"), (name) => tab.page.getByRole("dialog").getByRole("button", { name })];
  const selected = () => field.evaluate((it) => it.value.slice(it.selectionStart, it.selectionEnd));
  await tab.shows("play");
  await tab.press("pause", "pause");
  await tab.press("share");
  const message = await selected();
  assert(message.endsWith(`\n${host.url}#board=${BOARD}`), message);
  await button("Copy").tap();
  await tab.page.locator("#tree").getByText("Copied").waitFor();

  // Where there is a sheet, the link goes apart from the text.
  await tab.page.evaluate(() => void (navigator.share = async (data) => void (globalThis.seen.shared = data)));
  await tab.press("share");
  await tab.until("the sheet", () => tab.page.evaluate("seen.shared"));
  assert.deepEqual(await tab.page.evaluate("seen.shared"), { text: message.split("\n")[0], url: `${host.url}#board=${BOARD}` });
  await tab.page.evaluate("delete navigator.share");

  await tab.press("settings", "settings");
  await tab.press("export");
  assert.match(await selected(), /\nLLKXSTART\w+LLKXEND$/);
  await tab.page.evaluate(() => void (document.execCommand = () => false));
  await button("Copy").tap();
  await tab.page.getByText("Press and hold the text").waitFor();
  await button("Close").tap();

  // The keys go to the field and not to the game, and they paste what Copy took.
  await tab.press("import");
  await field.press("ControlOrMeta+v");
  await field.press("Space");
  assert.equal(await field.inputValue(), `${message} `);
  await field.fill(EXPORT);
  await button("OK").tap();
  await tab.shows("import");
  await tab.press("confirm", "home");
  await tab.until("the save", async () => (await tab.saved()).progress.levels.length === 2);
});

play("once the game is downloaded it needs no network, even with no offline copy", { serviceWorkers: "block" }, async ({ host, phone, open }) => {
  await phone.addInitScript(watchWorkers);
  // The module is the last to arrive, and the network goes with it.
  host.stalls = (url) => url.endsWith("game_bg.wasm");
  const tab = await open();
  await tab.until("the downloads", () => ["game_bg.wasm", "latin.ttf", "worker.js"].every((it) => host.sent.has(`${BUILT}/${it}`)));
  await tab.until("both copies of the bindings", () => host.asked.filter((url) => url.endsWith("/game.js")).length === 2);
  host.refuses = () => true;
  host.resume();
  await tab.shows("play");
  await tab.hint();
  await tab.rest();

  // A job that never ends is cancelled, so its worker is replaced.
  await tab.page.evaluate(async (version) => {
    const painting = (await import(`./${version}/jobs.js`)).queue("paint");
    globalThis.stuck.push("paint");
    painting.send("for ever");
    globalThis.stuck.pop();
    painting.cancel();
  }, BUILT);
  await tab.press("pause", "pause");
  await tab.until("another painter's pictures", async () => (await results(tab, "paint"))[1] > 0);

  // The sound's files could not come at first.
  host.refuses = () => false;
  await tab.page.evaluate(() => dispatchEvent(new Event("online")));
  await tab.until("the synthesiser", () => ["sound.wasm", "worklet.js"].every((it) => host.sent.has(`${BUILT}/${it}`)));
  await tab.press("continue", "play");
  await tab.hint();
  await tab.hears();
});
