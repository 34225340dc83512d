// The engine runs only in animation frames, and a hidden tab gets none. This runs one by hand, in
// which it stops the clock and saves, or makes way for another tab.

import { hasFailed } from "./cover.js";
import { tell } from "./news.js";

/** @type {Map<number, FrameRequestCallback>} */
const requested = new Map();

export function controlFrames() {
  const [request, cancel] = [requestAnimationFrame, cancelAnimationFrame];
  window.requestAnimationFrame = (callback) => {
    const id = request((time) => run(id, time));
    requested.set(id, callback);
    return id;
  };
  window.cancelAnimationFrame = (id) => {
    requested.delete(id);
    cancel(id);
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? suspend() : tell("Shown")));
}

export function suspend() {
  tell("Hidden");
  return runFrame();
}

/** Has the game act now on what it has just been told. */
export async function runFrame() {
  // The engine hears of it in a microtask, and asks for a frame.
  await Promise.resolve();
  for (const id of [...requested.keys()]) run(id, performance.now());
}

/**
 * @param {number} id
 * @param {number} time
 */
function run(id, time) {
  const callback = requested.get(id);
  requested.delete(id);
  if (!hasFailed()) callback?.(time);
}
