// The browser's history has an entry for each Back that the game can take. They are added on the
// way in, because browsers skip an entry that a page adds in answer to Back.

import { tell } from "./news.js";

/** How many entries lie between the current one and the one that the player came in on. */
let depth = 0;
let wanted = 0;
/** Whether the next change of entry is the game's own doing. */
let travelling = false;
let held = false;
/** Safari also skips an entry that was added before the player had touched the page. */
let touched = false;

export function followHistory() {
  for (const type of ["pointerup", "keydown"]) addEventListener(type, noteTouch, true);
  depth = wanted = history.state?.depth ?? 0;
  takeLink();
  addEventListener("popstate", () => {
    const before = depth;
    // An entry with no state is new: an address that the player entered.
    depth = history.state?.depth ?? before + 1;
    takeLink();
    if (travelling) {
      travelling = false;
    } else if (depth < before) {
      wanted = depth;
      for (let step = depth; step < before; step++) tell("Back");
    }
    catchUp();
  });
}

/** @param {number} steps How many times Back can be pressed before it leaves. */
export function setBackSteps(steps) {
  wanted = steps;
  catchUp();
}

/** For a page that is about to reload: a step through the history could cancel that. */
export function holdHistory() {
  held = true;
}

function noteTouch() {
  touched = true;
  catchUp();
}

/** Drops the link from the address, or a reload would follow it again. */
function takeLink() {
  if (location.hash) tell({ Link: location.hash.slice(1) });
  history.replaceState({ ...history.state, depth }, "", location.pathname + location.search);
}

function catchUp() {
  if (travelling || held) return;
  if (depth > wanted) {
    travelling = true;
    history.go(wanted - depth);
  }
  try {
    for (; touched && depth < wanted; depth++) history.pushState({ depth: depth + 1 }, "");
  } catch {
    // Safari limits how fast entries come. A later frame tries again.
  }
}
