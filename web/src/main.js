// Loads the game and starts it.

import { followAppearance } from "./appearance.js";
import { prepareCanvas } from "./canvas.js";
import { isContextLost, openContext } from "./context.js";
import { fail, showProgress } from "./cover.js";
import { download } from "./download.js";
import { fault } from "./fault.js";
import { downloadFonts } from "./fonts.js";
import { controlFrames } from "./frames.js";
import init, { start } from "./game.js";
import { receiveSave } from "./handover.js";
import { followHistory } from "./history.js";
import { prepareHomeScreen } from "./home-screen.js";
import { downloadWorker, setModule } from "./jobs.js";
import { prepareLock } from "./lock.js";
import { keepOfflineCopy } from "./offline-copy.js";
import { offerApp } from "./open-in-app.js";
import { followReader } from "./reader.js";
import { prepareSound } from "./sound.js";
import { mishandlesReferenceTypes } from "./workarounds.js";

/** `(module (table 0 externref))`: reference types, the latest feature that the game's module uses. */
const REFERENCE_TYPES = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 4, 4, 1, 111, 0, 0);

launch().catch(fault);

async function launch() {
  offerApp(location.hash);
  if (!globalThis.WebAssembly?.validate(REFERENCE_TYPES) || mishandlesReferenceTypes()) return fail("too-old", "");
  if (!openContext()) return fail("no-webgl", "");
  prepareHomeScreen();
  await receiveSave();
  const module = await load();
  if (!module) return;
  // Some hosts send every file again for this, which must not hold up the first board.
  addEventListener("uncovered", keepOfflineCopy);
  // A link opened in the background must not start the clock.
  if (document.hidden) {
    await new Promise((shown) => document.addEventListener("visibilitychange", shown, { once: true }));
  }
  addEventListener("error", ({ error }) => {
    // Such as running out of memory, which is no panic.
    if (error instanceof WebAssembly.RuntimeError) fault(error);
  });
  await Promise.all([init({ module_or_path: module }), prepareLock()]);
  setModule(module);
  controlFrames();
  prepareCanvas();
  followAppearance();
  followHistory();
  followReader();
  start();
}

/** Downloads all that play needs, so that no later gap in the network can stop it. */
async function load() {
  try {
    const [code] = await Promise.all([download("game_bg.wasm", showProgress), downloadFonts(), downloadWorker()]);
    dispatchEvent(new Event("downloaded"));
    prepareSound();
    return await WebAssembly.compile(code);
  } catch (error) {
    // The reload for a lost context cuts the downloads short.
    if (!isContextLost()) fail(error instanceof WebAssembly.CompileError ? "too-old" : "no-download", String(error));
    return undefined;
  }
}
