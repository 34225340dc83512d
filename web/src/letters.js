// A nickname may have any letters, so it is typed into a field and painted in the browser's fonts.

import { showDialog } from "./dialog.js";
import { tell } from "./news.js";
import { element } from "./page.js";

const LINE_HEIGHT = 1.3;

/**
 * Web views may ignore `prompt`, so the dialog is the page's own.
 * @param {string} title
 * @param {string} answer
 */
export function ask(title, answer) {
  const field = element("#ask input", HTMLInputElement);
  element("#question", HTMLElement).textContent = title;
  field.value = answer;
  showDialog("ask", () => tell({ Answered: field.value }));
  field.select();
}

/**
 * How much of each pixel the letters cover.
 * @param {string} text
 * @param {number} em In pixels.
 */
export function paintLine(text, em) {
  const pen = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!pen) return undefined;
  const font = (pen.font = `bold ${em}px system-ui, sans-serif`);
  const [width, height] = [Math.ceil(pen.measureText(text).width), Math.ceil(em * LINE_HEIGHT)];
  if (width === 0 || height === 0) return undefined;
  // A new size resets the pen.
  Object.assign(pen.canvas, { width, height });
  pen.font = font;
  pen.fillText(text, 0, em);
  return { width, height, alphas: pen.getImageData(0, 0, width, height).data.filter((_, index) => index % 4 === 3) };
}
