// Runs jobs of the kind that it is named for. Its first message is the game's module.
// jobs.js puts it after the bindings, with the imports of both taken out.

import { initSync, work } from "./game.js";

// All that a job can call of the page's scripts, which is what a panic needs.
Object.assign(self, {
  device: () => navigator.userAgent,
  // This ends the job, and the page hears of it.
  reportPanic(/** @type {string} */ report) {
    throw new Error(report);
  },
});

onmessage = ({ data: module }) => {
  initSync({ module });
  onmessage = ({ data: job }) => {
    const result = work(self.name, job);
    // Pixels are handed over, not copied.
    const bytes = [result].flat().filter((part) => part instanceof Uint8Array);
    postMessage(result, { transfer: bytes.map((part) => part.buffer) });
  };
};
