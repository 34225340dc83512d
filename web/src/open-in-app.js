// On a phone, offers a link to the installed game, where the player's progress is. The offer is a
// bar above the game, which lays itself out below.

import { element } from "./page.js";
import { blocksAppLinks } from "./workarounds.js";

/** `APP_ADDRESS` in src/platform/share.rs is the same. */
const APP_ADDRESS = "lianliankan://open";

/** @param {string} link The address from its `#` on. The app reads it as the site does. */
export function offerApp(link) {
  // An iPad calls itself a Mac.
  const mayHaveApp = /Android|iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  element("#open-in-app a", HTMLAnchorElement).href = APP_ADDRESS + link;
  element("#open-in-app button", HTMLButtonElement).onclick = withdrawApp;
  showBar(mayHaveApp && !blocksAppLinks() && /(board|daily|puzzle|race|position)(=|%3d)/i.test(link));
}

export function withdrawApp() {
  showBar(false);
}

/** @param {boolean} shown */
function showBar(shown) {
  element("#open-in-app", HTMLElement).hidden = !shown;
  document.documentElement.classList.toggle("has-bar", shown);
}
