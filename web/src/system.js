// What the game asks of the device. It plays on where the browser lacks or refuses any of it.

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

export function address() {
  return new URL(".", location.href).href;
}

export function device() {
  return navigator.userAgent;
}

/** Desktop browsers have the call, and nothing to shake. */
export function canVibrate() {
  return "vibrate" in navigator && navigator.maxTouchPoints > 0;
}

/** @param {number} milliseconds */
export function vibrate(milliseconds) {
  // Chromium logs an error for a call before the first touch has ended.
  if (canVibrate() && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate(milliseconds);
}

/** @param {boolean} on */
export function keepAwake(on) {
  wakeLock?.then((lock) => lock?.release()).catch(() => {});
  wakeLock = on ? navigator.wakeLock?.request("screen").catch(askAgainOnTouch) : undefined;
}

/** Safari refuses the lock until the player has touched the page. */
function askAgainOnTouch() {
  addEventListener("pointerup", askAgain, { capture: true, once: true });
  return undefined;
}

function askAgain() {
  if (wakeLock) keepAwake(true);
}

/** @param {boolean} dark */
export function setDarkBars(dark) {
  const colour = dark ? "#1c4046" : "#cfe3da";
  document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  document.documentElement.style.background = colour;
}
