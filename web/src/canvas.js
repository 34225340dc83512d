// The canvas: its touches, its size and its safe area.

import { tell } from "./news.js";
import { canvas, element } from "./page.js";
import { correctEmulatedPixels, stopSafariGestures } from "./workarounds.js";

export function prepareCanvas() {
  canvas().addEventListener("contextmenu", (event) => event.preventDefault());
  canvas().addEventListener("pointerdown", () => canvas().focus(), { capture: true });
  stopSafariGestures(canvas());
  correctEmulatedPixels();
  watchInsets();
}

/** Only a style sheet can read the safe area, so an unseen element has it as its padding. */
function watchInsets() {
  const probe = element("#insets", HTMLElement);
  const measure = () => {
    const { paddingLeft, paddingTop, paddingRight, paddingBottom } = getComputedStyle(probe);
    tell({ Insets: [paddingLeft, paddingTop, paddingRight, paddingBottom].map(parseFloat) });
  };
  measure();
  new ResizeObserver(measure).observe(probe);
  // Half a turn moves the notch and changes no size.
  screen.orientation?.addEventListener("change", measure);
}
