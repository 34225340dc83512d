// The theme, the text size and the motion that the player has asked of the browser or the system.

import { tell } from "./news.js";
import { element } from "./page.js";

export function followAppearance() {
  followMedia("(prefers-color-scheme: dark)", (on) => tell({ Dark: on }));
  followMedia("(prefers-reduced-motion: reduce)", (on) => tell({ ReducedMotion: on }));

  // Only iOS has the call-out, and there the system's body text is usually 17 pixels high.
  const usual = CSS.supports("-webkit-touch-callout", "none") ? 17 : 16;
  const probe = element("#text-size", HTMLElement);
  const tellSize = () => tell({ TextScale: parseFloat(getComputedStyle(probe).fontSize) / usual });
  tellSize();
  new ResizeObserver(tellSize).observe(probe);
}

/**
 * @param {string} query
 * @param {(matches: boolean) => void} listener
 */
function followMedia(query, listener) {
  const media = matchMedia(query);
  listener(media.matches);
  media.addEventListener("change", ({ matches }) => listener(matches));
}
