// Tells the player of a fault in the game.

import { isContextLost } from "./context.js";
import { fail } from "./cover.js";

/** @param {unknown} error */
export function fault(error) {
  // The engine panics on a lost context, which a reload mends.
  if (!isContextLost()) fail("fault", String(error));
}

/** @param {string} report */
export function reportPanic(report) {
  if (!isContextLost()) console.error(report);
  fault(report);
}
