// The right to write the save, which one tab has at a time. It is a Web Lock, so a crash frees it.
// Where there are none, as on plain HTTP, the tab that opened the save last has the right.

import { closeDialog } from "./dialog.js";
import { runFrame, suspend } from "./frames.js";
import { reload } from "./history.js";
import { tell } from "./news.js";

const LOCK = "lianliankan/save.lock";
/** `OWNER` in crates/save/src/folder/mod.rs. */
const OWNER = "lianliankan/save.owner";
/** Milliseconds that a launch waits, since the page before a reload may not have let go yet. */
const AT_LAUNCH = 500;
/** A tab that has not let go after this many is frozen, as a phone soon makes any in the background. */
const PATIENCE = 1000;
/** The most that one tab's write takes to reach another. */
const DELAY = 300;

/** Each message is the time at which its sender will stop waiting. */
const claims = globalThis.BroadcastChannel && new BroadcastChannel(LOCK);
/** @type {(() => void) | undefined} Lets go of the lock, while this tab has it. */
let release;

/** Resolves once this tab has the lock, or knows that another does. */
export async function prepareLock() {
  // After that time the lock has been taken, and the browser is about to say so.
  claims?.addEventListener("message", ({ data: deadline }) => release && Date.now() < deadline && stepAside());
  window.addEventListener("storage", ({ key, newValue }) => key === OWNER && newValue && lose());
  // A page in the back-forward cache must block no tab, and what it knows of the save goes stale.
  // This must come before the engine's own listener, which stops it.
  addEventListener("pagehide", () => suspend().finally(releaseLock));
  window.addEventListener("pageshow", ({ persisted }) => persisted && reload());
  await request({ signal: timeout(AT_LAUNCH) });
}

export function holdsLock() {
  return release !== undefined;
}

export async function takeLock() {
  claims?.postMessage(Date.now() + PATIENCE);
  if (!(await request({ signal: timeout(PATIENCE) }))) await request({ steal: true });
  await seeLastSave(navigator.locks ? DELAY : PATIENCE);
  tell("LockTaken");
  // A third tab has been quicker.
  if (!release) stepAside();
}

export function releaseLock() {
  release?.();
  release = undefined;
}

/**
 * Says whether this tab has the lock now.
 * @param {LockOptions} options
 * @returns {Promise<boolean>}
 */
function request(options) {
  return new Promise((answer) => {
    let isGranted = false;
    const hold = () =>
      new Promise((letGo) => {
        release = () => letGo(undefined);
        answer((isGranted = true));
      });
    if (!navigator.locks) return void hold();
    navigator.locks.request(LOCK, options, hold).catch(() => {
      if (isGranted) lose();
      else if (options.signal?.aborted) answer(false);
      // The browser allows this page no locks.
      else hold();
    });
  });
}

/** @param {number} milliseconds */
function timeout(milliseconds) {
  const timer = new AbortController();
  setTimeout(() => timer.abort(), milliseconds);
  return timer.signal;
}

/**
 * Tabs hear of each other's writes late, but in order, and the owner's name goes last.
 * @param {number} patience In milliseconds, for an owner that is frozen or gone.
 */
async function seeLastSave(patience) {
  for (const end = performance.now() + patience; localStorage.getItem(OWNER) && performance.now() < end; ) {
    await new Promise((later) => setTimeout(later, 10));
  }
}

/** Another tab has the save already, so this one may write no more. */
function lose() {
  if (!release) return;
  releaseLock();
  stepAside();
}

/** The game saves if it still may, and then lets go. This tab is usually hidden by now. */
function stepAside() {
  closeDialog();
  tell("LockWanted");
  runFrame();
}
