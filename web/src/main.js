// Loads the game and starts it.

import { followAppearance } from "./appearance.js";
import { canvas, prepareCanvas } from "./canvas.js";
import { fail, showProgress } from "./cover.js";
import { downloadFonts } from "./fonts.js";
import { controlFrames } from "./frames.js";
import init, { start } from "./game.js";
import { followHistory } from "./history.js";
import { setModule } from "./jobs.js";
import { followReader } from "./reader.js";
import { followTouches } from "./sound.js";

await launch();

async function launch() {
  // The engine gets this same context, so these are its options.
  if (!canvas().getContext("webgl2", { antialias: false })) return fail("no-webgl", "");
  if (!globalThis.WebAssembly?.compileStreaming) return fail("too-old", "");
  let module;
  try {
    [module] = await Promise.all([WebAssembly.compileStreaming(download()), downloadFonts()]);
  } catch (error) {
    return fail(error instanceof WebAssembly.CompileError ? "too-old" : "no-download", String(error));
  }
  // Some hosts send every file again for this, which must not hold up the first board.
  addEventListener("uncovered", keepForOffline);
  // A link opened in the background must not start the clock.
  if (document.hidden) {
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  }
  addEventListener("error", ({ error }) => {
    // Such as running out of memory, which is no panic.
    if (error instanceof WebAssembly.RuntimeError) fail("fault", String(error));
  });
  try {
    await init({ module_or_path: module });
    setModule(module);
    controlFrames();
    prepareCanvas();
    followAppearance();
    followHistory();
    followTouches();
    followReader();
    start();
  } catch (error) {
    fail("fault", String(error));
  }
}

/** The response is made anew, since not every host knows the type that compiling insists on. */
async function download() {
  const response = await fetch(new URL("game_bg.wasm", import.meta.url));
  if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
  const counter = new TransformStream({
    transform(/** @type {Uint8Array} */ chunk, output) {
      showProgress(chunk.length);
      output.enqueue(chunk);
    },
  });
  const headers = { "Content-Type": "application/wasm" };
  return new Response(response.body.pipeThrough(counter), { headers });
}

/** Without a service worker, as on plain HTTP, the game plays on but needs the network to load. */
async function keepForOffline() {
  const registration = await navigator.serviceWorker?.register("offline.js").catch(() => undefined);
  // An app on the home screen may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration?.update().catch(() => {});
  });
}
