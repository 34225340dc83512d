// What gets round the browsers' own bugs. Each goes when its bug does.

/** Safari's Back swipe begins within this many points of a side, unless its touch is cancelled. */
const EDGE = 20;

/**
 * Safari zooms, and shows its magnifier, whatever the style sheet says.
 * https://github.com/cherniavskii/Leaflet.DoubleTapDragZoom/issues/15
 * @param {HTMLElement} canvas
 */
export function stopSafariGestures(canvas) {
  for (const type of ["touchend", "gesturestart"]) {
    canvas.addEventListener(type, (event) => event.preventDefault(), { passive: false });
  }
  const cancelUnlessAtEdge = (/** @type {TouchEvent} */ event) => {
    const x = event.changedTouches[0].clientX;
    if (x > EDGE && x < innerWidth - EDGE) event.preventDefault();
  };
  canvas.addEventListener("touchstart", cancelUnlessAtEdge, { passive: false });
}

/**
 * Where Chromium emulates a phone, it reports the size in the real screen's pixels but the ratio
 * of the phone's. The engine would draw small and miss every touch.
 * https://github.com/microsoft/playwright/issues/18591
 */
export function correctEmulatedPixels() {
  const [prototype, name] = [ResizeObserverEntry.prototype, "devicePixelContentBoxSize"];
  const reported = Object.getOwnPropertyDescriptor(prototype, name)?.get;
  if (!reported) return;
  Object.defineProperty(prototype, name, {
    /** @this {ResizeObserverEntry} */
    get() {
      const sizes = /** @type {ResizeObserverSize[]} */ (reported.call(this));
      const inlineSize = Math.round(this.contentRect.width * devicePixelRatio);
      const blockSize = Math.round(this.contentRect.height * devicePixelRatio);
      return Math.abs(sizes[0].inlineSize - inlineSize) <= 1 ? sizes : [{ inlineSize, blockSize }];
    },
  });
}

/**
 * Safari 15 to 16.3 compiles reference types, and then traps in play. It is known by its lack of
 * lookbehind, which came in 16.4, and which other browsers had before they had reference types.
 * https://github.com/ruffle-rs/ruffle/issues/18386
 * https://github.com/loro-dev/loro/pull/946
 */
export function mishandlesReferenceTypes() {
  try {
    RegExp("(?<=a)");
    return false;
  } catch {
    return true;
  }
}

/**
 * On iOS a context that was interrupted may never resume, or may say that it runs and stay silent.
 * Only a new one is sure to sound.
 * https://github.com/WebAudio/web-audio-api/issues/2585
 * https://github.com/cwilso/metronome/issues/25
 * @param {AudioContext} context
 */
export function mayNeverResume(context) {
  return /** @type {string} */ (context.state) === "interrupted";
}

/**
 * Android's web views refuse `navigator.clipboard`, and still obey the old command.
 * https://github.com/lgarron/clipboard-polyfill/issues/167
 */
export function copySelection() {
  try {
    return document.execCommand("copy");
  } catch {
    return false;
  }
}

/**
 * On iOS an app on the home screen gets none of the browser's storage. It does get the page's
 * address, as long as no manifest names another. A chat app's web view, which has no `Safari/` in
 * its name, cannot add one at all.
 * https://github.com/louislam/uptime-kuma/issues/1573
 */
export function homeScreenStartsEmpty() {
  const isAppleTab = "standalone" in navigator && navigator.standalone === false;
  return isAppleTab && navigator.maxTouchPoints > 0 && navigator.userAgent.includes("Safari/");
}

/**
 * A chat app's web view drops a download that the page has made, and does not say so. Android's
 * has `wv` in its name, and an iPhone's has no `Safari/`.
 */
export function ignoresDownloads() {
  const name = navigator.userAgent;
  return /; wv\)|MicroMessenger/.test(name) || (/iPhone|iPad/.test(name) && !name.includes("Safari/"));
}

/**
 * WeChat follows no link to another app's scheme, and does not say so.
 * https://github.com/10miaomiao/bilimiao2/issues/271
 */
export function blocksAppLinks() {
  return navigator.userAgent.includes("MicroMessenger");
}
