// The GL context. The pictures are kept only on the GPU, and all else is saved, so when it is lost
// the page loads again.

import { fail } from "./cover.js";
import { suspend } from "./frames.js";
import { reload, wasReloaded } from "./history.js";
import { canvas } from "./page.js";

/** A context that is lost again before it has served this many milliseconds of play will not last. */
const TRIAL = 20_000;

/** @type {WebGL2RenderingContext | null} */
let context = null;
let isOnTrial = wasReloaded;

/** Says whether the browser gave one. */
export function openContext() {
  canvas().addEventListener("webglcontextlost", startOver);
  addEventListener("uncovered", () => setTimeout(() => (isOnTrial = false), TRIAL));
  // The engine gets this same context, so these are its options.
  context = canvas().getContext("webgl2", { antialias: false });
  return context !== null;
}

/** It is known here before its event comes. */
export function isContextLost() {
  return context?.isContextLost() ?? false;
}

async function startOver() {
  // The frame saves before it draws, and drawing may panic now.
  await suspend().catch(() => {});
  // A phone takes it from any tab in the background, so that says nothing of the next one.
  if (document.hidden) document.addEventListener("visibilitychange", reload, { capture: true });
  else if (isOnTrial) fail("lost-webgl", "");
  else reload();
}
