// The page's own dialogs, for what the canvas cannot do. One is open at a time.

import { element } from "./page.js";

/**
 * Resolves once it has closed.
 * @param {string} id
 * @param {() => void} onMain What its main button does.
 */
export function showDialog(id, onMain) {
  closeDialog();
  const dialog = element(`#${id}`, HTMLDialogElement);
  element(`#${id} .main`, HTMLButtonElement).onclick = onMain;
  element(`#${id} .close`, HTMLButtonElement).onclick = closeDialog;
  dialog.showModal();
  return new Promise((closed) => (dialog.onclose = closed));
}

export function closeDialog() {
  for (const dialog of document.querySelectorAll("dialog")) if (dialog.open) dialog.close();
}
