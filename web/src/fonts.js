// Downloads the game's fonts. Those that the player's language does not need come after the first
// board.

import { download, downloadPatiently } from "./download.js";
import { wake } from "./news.js";

/** `Typeface` in src/platform/typeface.rs has the same order. */
const FILES = [
  { name: "latin.ttf" },
  { name: "chinese.otf", language: "zh-Hans" },
  { name: "chinese-traditional.otf", language: "zh-Hant" },
  { name: "japanese.otf", language: "ja" },
  { name: "korean.otf", language: "ko" },
];

/** @type {Map<number, Uint8Array>} */
const arrived = new Map();

/** Resolves once the game has what it needs to start. */
export async function downloadFonts() {
  const downloads = FILES.map(async ({ name, language }, index) => {
    if (!language || language === document.documentElement.lang) return arrived.set(index, await download(name));
    addEventListener("uncovered", async () => {
      arrived.set(index, await downloadPatiently(name));
      wake();
    });
  });
  await Promise.all(downloads);
}

/** @param {number} index */
export function takeFont(index) {
  const bytes = arrived.get(index);
  arrived.delete(index);
  return bytes;
}
