// Watches the page's workers.

/** Runs in the page. A worker whose name is in `stuck` never ends a job. */
export function watchWorkers() {
  const [workers, stuck] = [(globalThis.workers = []), (globalThis.stuck = [])];
  globalThis.Worker = class extends Worker {
    constructor(script, options) {
      super(script, options);
      const worker = { name: options.name, results: 0 };
      workers.push(worker);
      this.addEventListener("message", () => worker.results++);
      this.postMessage = (message) => stuck.includes(worker.name) || super.postMessage(message);
    }
  };
}

/** How many results each worker of this name has given, oldest first. */
export async function results(tab, name) {
  return (await tab.page.evaluate("workers")).filter((it) => it.name === name).map((it) => it.results);
}
