// Gives text to the player's other apps, and takes it from them. A web view may have no share sheet
// and no clipboard, so the last resort is a dialog in which the player does it by hand.

import { closeDialog, showDialog } from "./dialog.js";
import { tell } from "./news.js";
import { element } from "./page.js";
import { copySelection } from "./workarounds.js";

/**
 * @param {string} text
 * @param {string} [url]
 */
export async function share(text, url) {
  try {
    return await navigator.share({ text, url });
  } catch (error) {
    if (isSheetDone(error)) return;
  }
  const whole = url ? `${text}\n${url}` : text;
  try {
    await navigator.clipboard.writeText(whole);
    tell({ Copied: true });
  } catch {
    showToCopy(whole);
  }
}

/**
 * Whether the player closed the share sheet, or it is still open. Any other error means that none came.
 * @param {unknown} error
 */
export function isSheetDone(error) {
  return error instanceof DOMException && ["AbortError", "InvalidStateError"].includes(error.name);
}

/** @param {string} words What to ask, where the browser will not let a page read the clipboard. */
export async function paste(words) {
  try {
    tell({ Pasted: await navigator.clipboard.readText() });
  } catch {
    element("#paste-here", HTMLElement).textContent = words;
    askToPaste();
  }
}

/** @param {string} text */
export function showToCopy(text) {
  const [field, advice] = [element("#copy textarea", HTMLTextAreaElement), element("#copy-by-hand", HTMLElement)];
  const select = () => {
    field.focus();
    field.setSelectionRange(0, text.length);
  };
  field.value = text;
  field.oncopy = () => tell({ Copied: true });
  advice.hidden = true;
  showDialog("copy", () => {
    select();
    if (copySelection()) closeDialog();
    else advice.hidden = false;
  });
  select();
  field.scrollTop = 0;
}

/** It also has a button for a file. */
export function askToPaste() {
  const field = element("#paste textarea", HTMLTextAreaElement);
  field.value = "";
  showDialog("paste", () => tell({ Pasted: field.value }));
}
