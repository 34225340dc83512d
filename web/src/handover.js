// Carries the save into an app on the home screen that has storage of its own. It travels after the
// `#` of the app's address, which no host is sent. Its files are not read, only copied.

import { setFragment } from "./history.js";

const MARK = "#save=";
/** `FOLDER` in src/platform/web/storage.rs. */
const FOLDER = "lianliankan/";

/** The save, as a fragment for the address. */
export async function packSave() {
  const files = saveKeys().map((key) => [key, localStorage.getItem(key)]);
  const packed = new Blob([JSON.stringify(files)]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return MARK + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The app opens at that address every time, and takes the save only while it has none. */
export async function receiveSave() {
  const { hash } = location;
  if (!hash.startsWith(MARK)) return;
  try {
    // In a tab it is only an address that was passed on.
    const isApp = "standalone" in navigator && navigator.standalone;
    if (isApp && saveKeys().length === 0) store(await unpack(hash.slice(MARK.length)));
  } catch (error) {
    console.warn(`the save was not carried over: ${error}`);
  }
  setFragment("");
}

function saveKeys() {
  return Object.keys(localStorage).filter((key) => key.startsWith(FOLDER));
}

/**
 * @param {string} text
 * @returns {Promise<[string, string][]>}
 */
function unpack(text) {
  const bytes = Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"))).json();
}

/** @param {[string, string][]} files */
function store(files) {
  for (const [key, text] of files) if (key.startsWith(FOLDER)) localStorage.setItem(key, text);
}
