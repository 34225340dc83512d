// What the game's play trace says is on screen.

import { countTiles } from "./board.js";

export class Trace {
  lines = [];
  buttons = {};
  /** Each has its `rows` and `layout`. Only a duel has the second. */
  sides = [{}, {}];

  /** A new page begins at home, and does not say so. */
  restart() {
    Object.assign(this, { screen: "home", sides: [{}, {}], buttons: {} });
  }

  /** Takes any line of the console. */
  read(text) {
    const line = text.match(/%c play (.*?)(?: color: |$)/)?.[1];
    if (!line) return;
    this.lines.push(line);
    const [kind, ...words] = line.split(" ");
    const places = Object.fromEntries(words.map((word) => word.split("=")).map(([name, at]) => [name, at?.split(",").map(Number)]));
    if (kind === "screen") Object.assign(this, { screen: words[0], buttons: {} });
    const side = this.sides[(places.side?.[0] ?? 1) - 1];
    if (kind === "board") side.rows = words[1];
    if (kind === "layout") side.layout = places;
    if (kind === "button") Object.assign(this.buttons, places);
  }

  get rows() {
    return this.sides[0].rows;
  }

  get layout() {
    return this.sides[0].layout;
  }

  /** Where a cell is, on a board that is not turned. */
  centre(cell, side = 0) {
    const { origin, pitch } = this.sides[side].layout;
    return cell.map((index, axis) => origin[axis] + index * pitch[axis]);
  }

  get tiles() {
    return countTiles(this.rows);
  }

  /** Whether this screen is up, and takes taps. */
  isReady(screen) {
    return this.screen === screen && Object.keys(this.buttons).length > 0;
  }
}

export function isFault(text) {
  return /%cERROR|panicked|cannot read the page's event/.test(text);
}
