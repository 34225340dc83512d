// Fetches the files that lie beside the scripts. A hotel's login page can come in place of any of
// them, so each is checked against what the build wrote.

import { element } from "./page.js";

/** Milliseconds with no byte, after which a download that nothing waits for is begun again. */
const PATIENCE = 20_000;
/** Milliseconds between tries. They double from one to the other. */
const [FIRST_PAUSE, LONGEST_PAUSE] = [1000, 30_000];

/** @type {Record<string, {size: number, sha256: string}>} */
const FILES = JSON.parse(element("#files", HTMLScriptElement).text);
const FOLDER = new URL(".", import.meta.url).pathname.split("/").at(-2);

/**
 * @param {string} name
 * @param {(share: number) => void} onProgress Hears how much has come, from 0 to 1.
 * @param {AbortSignal} [signal]
 */
export async function download(name, onProgress = () => {}, signal) {
  const { size, sha256 } = FILES[`${FOLDER}/${name}`];
  // The browser's own cache may be what holds a bad copy.
  for (const cache of /** @type {const} */ (["default", "reload"])) {
    const response = await fetch(new URL(name, import.meta.url), { cache, signal });
    if (!response.ok || !response.body) throw new Error(`${name}: HTTP ${response.status}`);
    const bytes = await read(response.body, size, onProgress);
    if (bytes && (await hasHash(bytes, sha256))) return bytes;
  }
  throw new Error(`${name}: the network sent something else`);
}

/**
 * For what the game can play without. It resolves once a try succeeds.
 * @param {string} name
 */
export async function downloadPatiently(name) {
  for (let pause = FIRST_PAUSE; ; pause = Math.min(2 * pause, LONGEST_PAUSE)) {
    try {
      return await downloadUnlessStalled(name);
    } catch {
      await sleepOrReconnect(pause);
    }
  }
}

/** @param {string} name */
async function downloadUnlessStalled(name) {
  const stall = new AbortController();
  let timer = 0;
  const expectMore = () => {
    clearTimeout(timer);
    timer = window.setTimeout(() => stall.abort(), PATIENCE);
  };
  expectMore();
  return download(name, expectMore, stall.signal).finally(() => clearTimeout(timer));
}

/** @param {number} milliseconds */
function sleepOrReconnect(milliseconds) {
  return new Promise((resolve) => {
    const end = () => resolve(removeEventListener("online", end));
    addEventListener("online", end);
    setTimeout(end, milliseconds);
  });
}

/**
 * Gives nothing if the body has another size.
 * @param {ReadableStream<Uint8Array>} body
 * @param {number} size
 * @param {(share: number) => void} onProgress
 */
async function read(body, size, onProgress) {
  const [reader, bytes] = [body.getReader(), new Uint8Array(size)];
  for (let length = 0; ; ) {
    const { done, value } = await reader.read();
    if (done) return length === size ? bytes : undefined;
    if (length + value.length > size) return void reader.cancel().catch(() => {});
    bytes.set(value, length);
    length += value.length;
    onProgress(length / size);
    dispatchEvent(new Event("downloading"));
  }
}

/**
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {string} sha256
 */
async function hasHash(bytes, sha256) {
  // Plain HTTP has no hashing, so there the size must do.
  if (!crypto.subtle) return true;
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  return btoa(String.fromCharCode(...digest)) === sha256;
}
