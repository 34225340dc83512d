// What covers the game while it loads, or once it cannot go on. index.html has its words in
// every language.

import { closeDialog } from "./dialog.js";
import { element } from "./page.js";

/** @typedef {"no-download" | "no-webgl" | "too-old" | "lost-webgl" | "fault"} Failure */

let failed = false;

/** @param {number} share How much has come, from 0 to 1. */
export function showProgress(share) {
  element("progress", HTMLProgressElement).value = share;
}

export function uncover() {
  if (failed) return;
  document.body.dataset.state = "playing";
  dispatchEvent(new Event("uncovered"));
}

export function isUncovered() {
  return document.body.dataset.state === "playing";
}

/**
 * Only the first failure is shown: later ones follow from it.
 * @param {Failure} failure
 * @param {string} details
 */
export function fail(failure, details) {
  if (failed) return;
  failed = true;
  closeDialog();
  document.body.dataset.state = failure;
  element("pre", HTMLElement).append(details);
}

export function hasFailed() {
  return failed;
}
