// The browser's history has an entry for each Back that the game can take. They are added on the
// way in, because browsers skip an entry that a page adds in answer to Back.

import { hasFailed } from "./cover.js";
import { closeDialog } from "./dialog.js";
import { tell } from "./news.js";
import { offerApp, withdrawApp } from "./open-in-app.js";

/** Whether `reload` brought this page. */
export const wasReloaded = Boolean(history.state?.reloading);

/** How many entries lie between the current one and the one that the player came in on. */
let depth = history.state?.depth ?? 0;
let wanted = depth;
/** What the address has from its `#` on. */
let fragment = location.hash;
/** Whether the next change of entry is the game's own doing. */
let travelling = false;
let reloading = false;
/** Safari also skips an entry that was added before the player had touched the page. */
let touched = false;

export function followHistory() {
  depth = wanted = history.state?.depth ?? 0;
  fragment = location.hash;
  if (fragment) tell({ Link: fragment.slice(1) });
  addEventListener("uncovered", () => {
    // Until now a reload had to follow the link again. From now on it must not.
    setFragment("");
    for (const type of ["pointerup", "keydown"]) addEventListener(type, noteTouch, true);
  });
  addEventListener("popstate", arrive);
}

/** @param {number} steps How many times Back can be pressed before it leaves. */
export function setBackSteps(steps) {
  // Back at home, the link's board is behind the player.
  if (steps === 0 && touched) withdrawApp();
  wanted = steps;
  catchUp();
}

/** @param {string} text For the address, from its `#` on. The game does not take it for a link. */
export function setFragment(text) {
  fragment = text;
  record();
}

export function reload() {
  reloading = true;
  record();
  location.reload();
}

function arrive() {
  const before = depth;
  // An entry with no state is new: an address that the player entered.
  depth = history.state?.depth ?? before + 1;
  // A step that was under way has cancelled the reload.
  if (reloading) return reload();
  const wentBack = !travelling && depth < before;
  travelling = false;
  if (location.hash && location.hash !== fragment) followLink(location.hash);
  record();
  // A game that has stopped has no screens to go back through.
  if (hasFailed()) return wentBack && history.go(-depth - 1);
  if (wentBack) {
    closeDialog();
    wanted = depth;
    for (let step = depth; step < before; step++) tell("Back");
  }
  catchUp();
}

/** @param {string} link */
function followLink(link) {
  closeDialog();
  offerApp(link);
  tell({ Link: link.slice(1) });
}

function noteTouch() {
  touched = true;
  catchUp();
}

function record() {
  // The entry that is being left keeps a clean address.
  const address = location.pathname + location.search + (travelling ? "" : fragment);
  try {
    history.replaceState({ depth, reloading }, "", address);
  } catch {
    // Safari limits how fast entries change, and some web views allow no change.
  }
}

function catchUp() {
  if (travelling || reloading) return;
  try {
    if (depth > wanted) {
      history.go(wanted - depth);
      travelling = true;
    }
    for (; touched && depth < wanted; depth++) history.pushState({ depth: depth + 1 }, "");
  } catch {
    // The same limit. A later frame tries again.
  }
}
