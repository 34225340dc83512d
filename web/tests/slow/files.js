// Each way in which a file leaves the page, or comes to it.

import assert from "node:assert/strict";
import { EXPORT, TALL, fixture, message, play } from "../fixtures.js";
import { results, watchWorkers } from "../workers.js";

const WEB_VIEW = "Mozilla/5.0 (Linux; Android 14; wv) AppleWebKit/537.36 Chrome/130.0 Mobile Safari/537.36";
/** The veteran plays in Korean. */
const [SHARE, CLOSE, OPEN] = ["share", "spoken-close", "from-file"].map((id) => message("ko", id));

async function openAsVeteran({ phone, open }) {
  await phone.addInitScript((save) => (localStorage["lianliankan/save.llk"] ??= save), fixture("saves/format-3-every-mode.llk"));
  const tab = await open();
  await tab.goHome();
  return tab;
}

async function openPostcard(tab) {
  await tab.press("map", "map");
  await tab.press("album", "album");
  await tab.press("postcard-1", "postcard");
}

play("a postcard is painted offline, and goes to the share sheet, after a second tap if need be, or else downloads", {}, async (test) => {
  await test.phone.addInitScript(watchWorkers);
  const tab = await openAsVeteran(test);
  test.host.refuses = () => true;
  await openPostcard(tab);
  assert.deepEqual(await results(tab, "postcard"), []);
  const [download] = await Promise.all([tab.page.waitForEvent("download"), tab.press("share")]);
  assert.deepEqual([download.suggestedFilename(), await results(tab, "postcard")], ["lianliankan-postcard.png", [1]]);

  await tab.page.evaluate(() => {
    const { seen } = globalThis;
    Object.assign(seen, { shared: [], refusals: [] });
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => {
      if (seen.refusals.length > 0) throw new DOMException("", seen.refusals.shift());
      seen.shared.push(`${file.type} ${(await createImageBitmap(file)).width > 0}`);
    };
  });
  const hasShared = (count) => tab.until("the sheet", async () => (await tab.page.evaluate("seen.shared.length")) === count);
  await tab.press("share");
  await hasShared(1);

  // The painting has outlasted the tap.
  await tab.page.evaluate("seen.refusals.push('NotAllowedError')");
  await tab.press("share");
  await tab.page.getByRole("dialog").getByRole("button", { name: SHARE }).tap();
  await hasShared(2);
  assert.deepEqual(await tab.page.evaluate("seen.shared"), ["image/png true", "image/png true"]);

  // A sheet that the player closes is left at that.
  await tab.page.evaluate("seen.refusals.push('AbortError')");
  await tab.press("share");
  await tab.until("the refusal", () => tab.page.evaluate("seen.refusals.length === 0"));
  await tab.rest();
  assert(!(await tab.page.getByRole("dialog").isVisible()));
});

play("a web view shows a file to be copied by hand, and a late picker gets a button", { ...TALL, userAgent: WEB_VIEW }, async (test) => {
  const tab = await openAsVeteran(test);
  const dialog = tab.page.getByRole("dialog");
  const button = (name) => dialog.getByRole("button", { name });
  await tab.press("settings", "settings");
  await tab.press("export", "export");
  await tab.press("file");
  assert.match(await dialog.getByRole("textbox").inputValue(), /\nLLKXSTART\w+LLKXEND\n$/);
  await button(CLOSE).tap();
  await tab.press("close", "settings");

  await tab.page.evaluate(() => {
    navigator.clipboard.readText = async () => "";
    HTMLInputElement.prototype.showPicker = () => {
      throw new DOMException("", "NotAllowedError");
    };
  });
  await tab.press("import", "not-imported");
  await tab.press("file");
  const [picker] = await Promise.all([tab.page.waitForEvent("filechooser"), button(OPEN).tap()]);
  await picker.setFiles({ name: "progress.txt", mimeType: "text/plain", buffer: Buffer.from(`\ufeff${EXPORT}`) });
  await tab.shows("import");
  assert(!(await dialog.isVisible()));
  await tab.back("settings");
  await tab.back("home");

  await openPostcard(tab);
  await tab.press("share");
  const picture = dialog.getByRole("img");
  assert.match(await picture.getAttribute("src"), /^data:image\/png;/);
  assert(await picture.evaluate((it) => it.decode().then(() => it.naturalWidth > 0)));
  assert(!(await button(SHARE).isVisible()));
});
