// Gives a file to the player's other apps, and takes one from them. A browser allows either only
// just after a tap. If that is too long ago, a dialog asks for another.

import { closeDialog, showDialog } from "./dialog.js";
import { tell } from "./news.js";
import { element } from "./page.js";
import { askToPaste, isSheetDone, showToCopy } from "./sharing.js";
import { ignoresDownloads } from "./workarounds.js";

/** Milliseconds for which a download can be read. Safari first asks the player. */
const DOWNLOAD_LIFE = 300_000;

/**
 * @param {string} name
 * @param {string} type
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function shareFile(name, type, bytes) {
  const file = new File([bytes], name, { type });
  const showShareButton = () => showFile(file, () => openSheet(file, () => keep(file)).catch(reportFailure));
  openSheet(file, showShareButton).catch(reportFailure);
}

function reportFailure() {
  tell({ Copied: false });
}

/**
 * @param {File} file
 * @param {() => Promise<void>} ifRefused
 */
async function openSheet(file, ifRefused) {
  if (!navigator.canShare?.({ files: [file] })) return keep(file);
  try {
    await navigator.share({ files: [file] });
  } catch (error) {
    if (!isSheetDone(error)) await ifRefused();
  }
}

/**
 * Downloads it, or else shows it to be copied by hand.
 * @param {File} file
 */
async function keep(file) {
  if (ignoresDownloads()) return isPicture(file) ? showFile(file) : showToCopy(await file.text());
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_LIFE);
}

/**
 * @param {File} file
 * @param {() => void} [share] What the Share button does, if there is one.
 */
async function showFile(file, share) {
  const picture = element("#file img", HTMLImageElement);
  picture.hidden = !isPicture(file);
  // A chat app saves a picture that is pressed and held, but cannot read a `blob:` address.
  if (isPicture(file)) picture.src = await asDataAddress(file);
  element("#file-name", HTMLElement).textContent = file.name;
  element("#file .main", HTMLElement).hidden = !share;
  showDialog("file", () => {
    closeDialog();
    share?.();
  });
}

/** @param {File} file */
function isPicture(file) {
  return file.type.startsWith("image/");
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function asDataAddress(file) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onload: () => resolve(String(reader.result)), onerror: reject });
    reader.readAsDataURL(file);
  });
}

/** @param {number} most How many bytes of a file are read. */
export function prepareFiles(most) {
  const input = picker();
  element("#from-file", HTMLElement).onclick = () => input.click();
  input.onchange = async () => {
    const file = input.files?.[0];
    if (!file) return;
    closeDialog();
    tell({ Pasted: await file.slice(0, most).arrayBuffer().then(decode, () => null) });
    // Or the same file could not be chosen twice.
    input.value = "";
  };
}

export function pickFile() {
  try {
    // Unlike a click, this says when it is refused.
    picker().showPicker();
  } catch {
    askToPaste();
  }
}

function picker() {
  return element("input[type=file]", HTMLInputElement);
}

/**
 * An editor may have saved it as UTF-16.
 * @param {ArrayBuffer} bytes
 */
function decode(bytes) {
  const mark = new Uint8Array(bytes).subarray(0, 2).join();
  return new TextDecoder({ "255,254": "utf-16le", "254,255": "utf-16be" }[mark]).decode(bytes);
}
