// Finds the parts of index.html.

/**
 * @template {HTMLElement} T
 * @param {string} selector
 * @param {new () => T} kind
 */
export function element(selector, kind) {
  const found = document.querySelector(selector);
  if (found instanceof kind) return found;
  throw new Error(`the page has no ${selector}`);
}

export function canvas() {
  return element("canvas", HTMLCanvasElement);
}
