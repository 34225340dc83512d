// What the page has to tell the game, which reads it at the start of its next frame.

/**
 * `PageEvent` in src/platform/web/events.rs is the same.
 * @typedef {"Hidden" | "Shown" | "Back" | {Link: string} | {Copied: boolean} | {Insets: number[]}
 *   | {Dark: boolean} | {TextScale: number} | {ReducedMotion: boolean} | {Pasted: string | null}
 *   | {Answered: string} | "LockWanted" | "LockTaken" | {Click: string} | {Visit: string}} PageEvent
 */

/** @type {PageEvent[]} */
const events = [];
let waker = () => {};

/** @param {() => void} wakeGame */
export function setWaker(wakeGame) {
  waker = wakeGame;
}

/** Asks for a frame. */
export function wake() {
  waker();
}

/** @param {PageEvent} event */
export function tell(event) {
  events.push(event);
  wake();
}

export function takeEvents() {
  return events.splice(0);
}
