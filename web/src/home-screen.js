// A browser may erase a site's data, as Safari does after seven days with no visit. The page asks it
// not to. If it will not promise, the player is offered the home screen, once.

import { isUncovered } from "./cover.js";
import { showDialog } from "./dialog.js";
import { packSave } from "./handover.js";
import { setFragment } from "./history.js";
import { element } from "./page.js";
import { homeScreenStartsEmpty } from "./workarounds.js";

const OFFERED = "lianliankan-page/home-screen-offered";

/** @type {(() => Promise<unknown>) | undefined} Shows the browser's own question, where it has one. */
let install;
/** @type {Promise<boolean> | undefined} */
let persisted;
let isGoodMoment = false;

export function prepareHomeScreen() {
  if (!homeScreenStartsEmpty()) {
    document.head.append(Object.assign(document.createElement("link"), { rel: "manifest", href: "manifest.json" }));
  }
  addEventListener("beforeinstallprompt", (event) => {
    // Or the browser makes its own offer, over the board.
    event.preventDefault();
    install = () => /** @type {Event & {prompt(): Promise<unknown>}} */ (event).prompt();
    protect();
  });
  addEventListener("uncovered", protect);
}

/** @param {boolean} now Whether there is progress worth keeping, and no board in play. */
export function protectProgress(now) {
  if (now === isGoodMoment) return;
  isGoodMoment = now;
  protect();
}

async function protect() {
  if (!isGoodMoment || !isUncovered()) return;
  try {
    // Firefox asks the player, so this too waits for a good moment.
    persisted ??= navigator.storage?.persist?.().catch(() => false);
    if (!(await persisted) && !localStorage.getItem(OFFERED)) await offer();
  } catch (error) {
    console.warn(`the home screen was not offered: ${error}`);
  }
}

async function offer() {
  const fragment = homeScreenStartsEmpty() ? await packSave() : "";
  // The player may have gone on while the browser answered.
  if (!(fragment || install) || !isGoodMoment || localStorage.getItem(OFFERED)) return;
  localStorage.setItem(OFFERED, "yes");
  element("#keep-how", HTMLElement).hidden = !fragment;
  element("#home-screen .main", HTMLElement).hidden = Boolean(fragment);
  setFragment(fragment);
  await showDialog("home-screen", () => install?.().catch(() => {}));
  setFragment("");
}
