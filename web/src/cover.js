// What covers the game while it loads, or once it cannot go on. index.html has its words in
// every language.

/** @typedef {"no-download" | "no-webgl" | "too-old" | "lost-webgl" | "fault"} Failure */

let failed = false;

/** @param {number} bytes How many more have come. */
export function showProgress(bytes) {
  const bar = document.querySelector("progress");
  if (bar) bar.value += bytes;
}

export function uncover() {
  if (!failed) document.body.dataset.state = "playing";
  dispatchEvent(new Event("uncovered"));
}

/**
 * Only the first failure is shown: later ones follow from it.
 * @param {Failure} failure
 * @param {string} details
 */
export function fail(failure, details) {
  if (failed) return;
  failed = true;
  document.body.dataset.state = failure;
  document.querySelector("pre")?.append(details);
}

export function hasFailed() {
  return failed;
}

/** @param {string} report */
export function reportPanic(report) {
  console.error(report);
  // In a worker there is no page. This ends the job, and the page hears of it.
  if (!globalThis.document) throw new Error(report);
  fail("fault", report);
}
