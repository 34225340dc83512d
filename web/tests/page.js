// The page before the game starts. These tests withhold the module, so they are quick.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { BOARD, play } from "./fixtures.js";

const isModule = (url) => url.endsWith("game_bg.wasm");

play("the rule is shown with no file but the page, and is still under reduced motion", { locale: "zh-CN" }, async ({ host, open }) => {
  host.stalls = (url) => url !== new URL(host.url).pathname;
  const { page } = await open("", "commit");
  await page.getByText("把相同的牌连起来，连线最多拐两次弯。").waitFor();
  const moving = () => page.locator("#picture").evaluate((it) => it.getAnimations({ subtree: true }).length);
  assert((await moving()) > 0);
  await page.emulateMedia({ reducedMotion: "reduce" });
  assert.equal(await moving(), 0);
});

play("a stalled download says so and offers another try, until more comes", {}, async ({ host, phone, open }) => {
  await phone.clock.install();
  for (const file of ["jobs.js", "game_bg.wasm"]) {
    host.stalls = (url) => url.endsWith(file);
    const tab = await open("", "commit");
    const notice = tab.page.getByText("The download has stalled");
    await tab.page.getByText("Join equal tiles").waitFor();
    await tab.until("the message", () => phone.clock.fastForward(15_000).then(() => notice.isVisible()));
    await Promise.all([tab.page.waitForEvent("framenavigated"), tab.page.getByRole("button", { name: "Try again" }).tap()]);
    await tab.until("it again", () => phone.clock.fastForward(15_000).then(() => notice.isVisible()));
    host.stalls = () => false;
    host.resume();
    await notice.waitFor({ state: "hidden" });
    await tab.page.close();
  }
});

play("a login page or a changed byte is a failed download, and the next try is not misled", {}, async ({ host, phone, open }) => {
  // It goes no further than a whole download.
  await phone.addInitScript(() => void (WebAssembly.compile = () => new Promise(() => (globalThis.isDownloaded = true))));
  for (const [fault, file] of [["hijacks", "jobs.js"], ["hijacks", "game_bg.wasm"], ["hijacks", "latin.ttf"], ["garbles", "latin.ttf"]]) {
    host[fault] = (url) => url.endsWith(file);
    const tab = await open();
    await tab.says("could not be downloaded");
    host[fault] = () => false;
    await tab.page.getByRole("button", { name: "Try again" }).tap();
    await tab.page.waitForFunction("globalThis.isDownloaded");
    await tab.page.close();
  }
});

play("a context that is lost during the download brings one reload, and then a message", {}, async ({ host, open }) => {
  host.stalls = isModule;
  const tab = await open(`#board=${BOARD}`);
  const hasBegun = () => tab.page.waitForFunction("document.querySelector('progress').value > 0");
  await hasBegun();
  await Promise.all([tab.page.waitForEvent("domcontentloaded"), tab.loseContext()]);
  await hasBegun();
  assert.equal(tab.page.url(), `${host.url}#board=${BOARD}`);
  await tab.loseContext();
  await tab.says("keeps taking the game’s graphics away");
});

play("a browser that cannot run the module is told before it downloads it", {}, async ({ host, phone, open }) => {
  await phone.addInitScript(() => {
    if (location.search === "?no-reference-types") WebAssembly.validate = (bytes) => !bytes.includes(0x6f);
    if (location.search !== "?safari-16.3") return;
    const refuseLookbehind = (make, _, [source, flags]) => make(`${source}`.replace("(?<=", "(?"), flags);
    globalThis.RegExp = new Proxy(RegExp, { apply: refuseLookbehind });
  });
  for (const browser of ["?no-reference-types", "?safari-16.3"]) await (await open(browser)).says("cannot run the game’s WebAssembly");
  assert(!host.asked.some(isModule));
});

play("the app is offered only on a phone, outside WeChat, and for a link", { userAgent: "Linux" }, async ({ host, phone, open }) => {
  await phone.addInitScript(() => location.search && Object.defineProperty(navigator, "userAgent", { value: `iPhone ${location.search}` }));
  host.refuses = isModule;
  for (const [address, isOffered] of [["?phone#daily=2026-12-25", true], ["?phone#puzzle=61", true], ["?phone#position=A", true], ["?MicroMessenger#puzzle=61", false], ["?phone", false], ["?phone#top", false], [`#board=${BOARD}`, false]]) {
    const tab = await open(address);
    await tab.says("could not be downloaded");
    assert.equal(await tab.page.getByRole("link", { name: "Open in the app" }).isVisible(), isOffered, address);
  }
});

play("the page says what stopped it from starting", { locale: "zh-CN" }, async ({ host, phone, open }) => {
  for (const file of [".wasm", "chinese.otf"]) {
    host.refuses = (url) => url.endsWith(file);
    await (await open()).says("游戏下载失败");
  }
  await phone.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  await (await open()).says("游戏需要 WebGL 2");
  await phone.route("**/jobs.js", (route) => route.fulfill({ contentType: "text/javascript", body: "a later syntax" }));
  await (await open()).says("此浏览器无法运行游戏");
});

play("the page links to the privacy page, which has every language with no script", { javaScriptEnabled: false }, async ({ open }) => {
  const { page } = await open();
  await page.getByRole("link", { name: "Privacy" }).tap();
  await page.waitForURL("**/privacy.html");
  const folder = new URL("../../assets/text/", import.meta.url);
  const files = readdirSync(folder);
  assert.equal(await page.locator("section").count(), 12);
  for (const file of files) {
    const messages = [...readFileSync(new URL(file, folder), "utf8").matchAll(/^privacy.*? = (.*)$/gm)].map((it) => it[1]);
    const shown = await page.locator(`section[lang=${file.replace(".ftl", "")}] > :visible`).allTextContents();
    assert.deepEqual(shown, messages);
  }
});
