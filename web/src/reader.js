// The game as a screen reader meets it: an unseen element over each thing that the canvas shows.

import { hasFailed } from "./cover.js";
import { tell } from "./news.js";
import { canvas } from "./page.js";

/**
 * `Part` in src/platform/web/reader.rs is the same.
 * @typedef {{id: string, text: string, area: number[], focusable: boolean, stop: boolean,
 *   attributes: [string, string?][]}} Part
 */

/** The keys that the browser would otherwise scroll or move its own focus for. */
const STEERING = /^(Tab|Enter| |Arrow.*)$/;

/** @type {Map<string, HTMLElement>} */
let elements = new Map();
/** The game's focus. */
let focused = "";
/** Whether the game has a stop for Tab before its focus, and after it. */
let [hasEarlier, hasLater] = [false, false];
/** The game's first key only shows where its focus is, and a touch hides that again. */
let isFocusShown = false;

function layer() {
  return /** @type {HTMLElement} */ (document.querySelector("#tree"));
}

/** The engine listens only to the canvas, which no longer has the focus once an element does. */
export function followReader() {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) addEventListener(type, passKeyOn, true);
  addEventListener("pointerdown", () => (isFocusShown = false), true);
  for (const type of ["focus", "blur"]) addEventListener(type, passFocusOn, { capture: true });
  layer().addEventListener("click", ({ target }) => tell({ Click: idOf(target) }));
  layer().addEventListener("focusin", ({ target }) => idOf(target) === focused || tell({ Visit: idOf(target) }));
}

/** @param {EventTarget | null} target */
function idOf(target) {
  return (target instanceof HTMLElement && target.dataset.id) || "";
}

/** @param {KeyboardEvent} event */
function passKeyOn(event) {
  if (hasFailed()) return;
  // The page's own controls keep their keys. The game still hears Shift come up.
  const isPages = event.target instanceof Element && event.target.closest("dialog[open], nav") !== null;
  if (event.type === "keydown" && event.isTrusted) {
    if (isPages) return;
    if (event.key === "Tab" && isFocusShown && !(event.shiftKey ? hasEarlier : hasLater)) return leave(event);
    if (STEERING.test(event.key) && !(event.altKey || event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      isFocusShown = true;
    }
  }
  if (event.target === canvas()) return;
  const { key, code, location, repeat, shiftKey, altKey, ctrlKey, metaKey } = event;
  const copy = { key, code, location, repeat, shiftKey, altKey, ctrlKey, metaKey };
  canvas().dispatchEvent(new KeyboardEvent(event.type, copy));
}

/**
 * The game would go round to its other end. The browser takes the key instead, and goes on from there.
 * @param {KeyboardEvent} event
 */
function leave(event) {
  event.stopPropagation();
  elements.get(focused)?.focus({ preventScroll: true });
}

/**
 * The player has looked away only when the whole page loses the focus.
 * @param {Event} event
 */
function passFocusOn(event) {
  if (event.target === window) canvas().dispatchEvent(new FocusEvent(event.type));
  else if (event.target === canvas() && event.isTrusted) event.stopPropagation();
}

/**
 * @param {Part[]} parts
 * @param {string} focus
 * @param {string} language
 */
export function showTree(parts, focus, language) {
  const old = elements;
  elements = new Map(parts.map((part) => [part.id, describe(old.get(part.id), part)]));
  markEnds(parts, focus);
  const wanted = [...elements.values()];
  // An element that is moved loses the focus, so the others move round it.
  const anchor = wanted.findIndex((element) => element === document.activeElement);
  for (const [id, element] of old) if (!elements.has(id)) element.remove();
  for (let index = anchor - 1; index >= 0; index--) {
    if (wanted[index].nextSibling !== wanted[index + 1]) wanted[index + 1].before(wanted[index]);
  }
  for (let index = anchor + 1; index < wanted.length; index++) {
    const next = index > 0 ? wanted[index - 1].nextSibling : layer().firstChild;
    if (next !== wanted[index]) layer().insertBefore(wanted[index], next);
  }
  if (document.documentElement.lang !== language) document.documentElement.lang = language;
  if (focus !== focused) focusOn(focus);
}

/**
 * The browser's own Tab comes in at the game's first or last stop, and sees nothing between.
 * @param {Part[]} parts
 * @param {string} focus
 */
function markEnds(parts, focus) {
  const stops = parts.flatMap(({ stop }, index) => (stop ? [index] : []));
  const at = parts.findIndex(({ id }) => id === focus);
  [hasEarlier, hasLater] = [stops.some((index) => index < at), stops.some((index) => index > at)];
  parts.forEach(({ id, focusable }, index) => {
    const isEnd = index === stops[0] || index === stops.at(-1);
    setAttribute(elements.get(id), "tabindex", focusable ? (isEnd ? "0" : "-1") : undefined);
  });
  setAttribute(canvas(), "tabindex", "-1");
}

/** @param {string} id */
function focusOn(id) {
  focused = id;
  // A page in a frame must not take the focus from the one round it.
  if (document.hasFocus()) elements.get(id)?.focus({ preventScroll: true });
}

/**
 * @param {HTMLElement | undefined} known
 * @param {Part} part
 */
function describe(known, { id, text, area, attributes }) {
  const element = known ?? document.createElement("div");
  const [left, top, width, height] = area.map((length) => length / devicePixelRatio);
  const style = `left:${left}px;top:${top}px;width:${width}px;height:${height}px`;
  for (const [name, value] of [...attributes, ["data-id", id], ["style", style]]) setAttribute(element, name, value);
  if (element.textContent !== text) element.textContent = text;
  return element;
}

/**
 * Changes only what differs, since a reader says again whatever was touched.
 * @param {HTMLElement | undefined} element
 * @param {string} name
 * @param {string | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === undefined) element?.removeAttribute(name);
  else if (element?.getAttribute(name) !== value) element?.setAttribute(name, value);
}

/**
 * A new element each time, so that the same words are said again.
 * @param {string} words
 */
export function announce(words) {
  const line = Object.assign(document.createElement("div"), { textContent: words });
  document.querySelector("#said")?.replaceChildren(line);
}
