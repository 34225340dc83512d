// Downloads the game's fonts. Those that the player's language does not need come after the first
// board.

import { wake } from "./news.js";

/** `Typeface` in src/platform/typeface.rs has the same order. */
const FILES = [
  { name: "latin.ttf" },
  { name: "chinese.otf", language: "zh-Hans" },
  { name: "chinese-traditional.otf", language: "zh-Hant" },
  { name: "japanese.otf", language: "ja" },
  { name: "korean.otf", language: "ko" },
];

/** @type {Map<string, Uint8Array>} */
const arrived = new Map();

/** Resolves once the game has what it needs to start. */
export async function downloadFonts() {
  // A player who has been here before may have chosen another language, and has them all at hand.
  const isKept = Boolean(navigator.serviceWorker?.controller);
  const downloads = FILES.map(({ name, language }) =>
    isKept || !language || language === document.documentElement.lang
      ? download(name)
      : addEventListener("uncovered", () => keepTrying(name, 1000), { once: true }),
  );
  await Promise.all(downloads);
}

/** @param {number} index */
export function takeFont(index) {
  const bytes = arrived.get(FILES[index].name);
  arrived.delete(FILES[index].name);
  return bytes;
}

/** @param {string} name */
async function download(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`HTTP ${response.status}`);
  arrived.set(name, new Uint8Array(await response.arrayBuffer()));
}

/**
 * @param {string} name
 * @param {number} pause In ms, after a failure.
 */
function keepTrying(name, pause) {
  download(name).then(wake, () => setTimeout(keepTrying, pause, name, Math.min(2 * pause, 30_000)));
}
