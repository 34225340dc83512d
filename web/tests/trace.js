// What the game's play trace says is on screen.

export class Trace {
  lines = [];
  buttons = {};

  /** A new page begins at home, and does not say so. */
  restart() {
    Object.assign(this, { screen: "home", rows: undefined, buttons: {} });
  }

  /** Takes any line of the console. */
  read(text) {
    const line = text.match(/%c play (.*?)(?: color: |$)/)?.[1];
    if (!line) return;
    this.lines.push(line);
    const [kind, ...words] = line.split(" ");
    const places = Object.fromEntries(words.map((word) => word.split("=")).map(([name, at]) => [name, at?.split(",").map(Number)]));
    if (kind === "screen") Object.assign(this, { screen: words[0], buttons: {} });
    if (kind === "board") this.rows = words[1];
    if (kind === "layout") this.layout = places;
    if (kind === "button") Object.assign(this.buttons, places);
  }

  get tiles() {
    return this.rows.replace(/[^A-Za-z0-9]/g, "").length;
  }

  /** Whether this screen is up, and takes taps. */
  isReady(screen) {
    return this.screen === screen && Object.keys(this.buttons).length > 0;
  }
}

export function isFault(text) {
  return /%cERROR|panicked|cannot read the page's event/.test(text);
}
