// A player's progress: what an earlier release stored, their name, and files.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { FIXTURES, TALL, browser, fixture, play } from "../fixtures.js";
import { Tab, newPhone } from "../phone.js";

/** Runs in the page, and keeps the last line that was painted. */
function watchLetters() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
    fillText.call(this, text, ...place);
    globalThis.seen.painted = text;
  };
}

/** The stars of each level that has some, as a fixture's facts list them. */
function stars({ progress }) {
  return [...progress.levels].flatMap((mark, index) => (mark === "0" ? [] : [[index + 1, Number(mark) || 3]]));
}

play("what 0.1.0 stored opens whole, and goes to another phone as a file", TALL, async ({ host, phone, open }) => {
  // That release kept each file of its folder under this prefix.
  const names = readdirSync(new URL("saves/side-files", FIXTURES)).filter((name) => !name.endsWith(".lock"));
  const stored = names.map((name) => [`lianliankan/${name}`, fixture(`saves/side-files/${name}`)]);
  await phone.addInitScript((all) => localStorage.length || all.forEach((it) => localStorage.setItem(...it)), stored);
  const facts = JSON.parse(fixture("saves/side-files.json"));
  const tab = await open();
  await tab.goHome();
  const save = await tab.saved();
  assert.deepEqual(stars(save), facts.levels.map((level) => level.slice(0, 2)));
  assert.deepEqual(save.rounds.map((it) => it.points).sort(), facts.rounds.map((it) => it.score).sort());
  assert.deepEqual(tab.warnings, []);

  await tab.press("settings", "settings");
  await tab.press("export", "export");
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("file")]);
  assert.equal(download.suggestedFilename(), "lianliankan-progress.txt");
  const text = readFileSync(await download.path(), "utf8");
  await tab.page.close();

  const other = await newPhone(browser, { ...TALL, permissions: ["clipboard-read"] });
  const next = await Tab.open(other, host.url);
  await next.shows("play");
  await next.press("pause", "pause");
  await next.press("settings", "settings");
  await next.press("import", "not-imported");
  const choose = async (buffer) => {
    const [picker] = await Promise.all([next.page.waitForEvent("filechooser"), next.press("file")]);
    await picker.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer });
  };
  await choose(Buffer.alloc(5 << 20, "a"));
  await next.page.locator("#tree").getByText("over 1024 KB").waitFor();
  await next.rest();
  // As Notepad may save it.
  await choose(Buffer.from(`\ufeff${text}`, "utf16le"));
  await next.shows("import");
  await next.press("confirm", "home");
  const arrived = await next.saved();
  assert.deepEqual(stars(arrived), stars(save));
  for (const { game } of save.rounds) assert(arrived.rounds.some((it) => `${it.game.moves}` === `${game.moves}`));
  await other.close();
});

play("a Chinese nickname is typed with an input method, and painted in the browser's font", TALL, async ({ phone, open }) => {
  await phone.addInitScript(watchLetters);
  const tab = await open();
  await tab.shows("play");
  await tab.press("pause", "pause");
  await tab.press("settings", "settings");
  await tab.rest();
  const [, y] = tab.buttons.nickname;
  const goldPixels = async () => (await tab.pixels(200, y - 16, 140, 32)).filter(([red, , blue]) => red > 200 && blue < 130).length;
  assert.equal(await goldPixels(), 0);

  await tab.press("nickname");
  const field = tab.page.getByRole("textbox", { name: "Your name in race links" });
  await field.waitFor();
  const keyboard = await phone.newCDPSession(tab.page);
  await keyboard.send("Input.imeSetComposition", { text: "zhao xin miao", selectionStart: 13, selectionEnd: 13 });
  await keyboard.send("Input.insertText", { text: "赵鑫淼" });
  await tab.page.keyboard.press("Enter");
  await tab.until("the name", async () => (await tab.saved()).nickname === "赵鑫淼");
  await tab.rest();
  assert.deepEqual([await tab.page.evaluate("seen.painted"), tab.screen], ["赵鑫淼", "settings"]);
  assert((await goldPixels()) > 50);

  await tab.press("nickname");
  await field.waitFor();
  assert.equal(await field.inputValue(), "赵鑫淼");
  await field.fill("Ann");
  await tab.page.getByRole("dialog").getByRole("button", { name: "Cancel" }).tap();
  await tab.rest();
  assert.equal((await tab.saved()).nickname, "赵鑫淼");
});
