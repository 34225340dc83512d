// The theme and the text size that the player has asked of the browser or the system.

import { tell } from "./news.js";

export function followAppearance() {
  const dark = matchMedia("(prefers-color-scheme: dark)");
  const tellTheme = () => tell({ Dark: dark.matches });
  tellTheme();
  dark.addEventListener("change", tellTheme);

  // Only iOS has the call-out, and there the system's body text is usually 17 pixels high.
  const usual = CSS.supports("-webkit-touch-callout", "none") ? 17 : 16;
  const probe = /** @type {HTMLElement} */ (document.querySelector("#text-size"));
  const tellSize = () => tell({ TextScale: parseFloat(getComputedStyle(probe).fontSize) / usual });
  tellSize();
  new ResizeObserver(tellSize).observe(probe);
}
