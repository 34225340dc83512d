// A Web Worker for each kind of job. Each runs the game's own module, with a memory of its own, and
// starts when it is first needed.

import { download } from "./download.js";
import { fault } from "./fault.js";
import { wake } from "./news.js";

/** Jobs that a worker holds at once, so that it need not wait out a frame between two. */
const AHEAD = 8;
/** Milliseconds in which a cancelled job may still end. After that a new worker is quicker. */
const GRACE = 50;

/** @type {WebAssembly.Module} */
let module;
/** The address of the workers' script, which is in memory. */
let script = "";
/** @type {Map<string, Queue>} */
const queues = new Map();

/** Joins the bindings and worker.js into one script with no imports, so that no worker needs the network. */
export async function downloadWorker() {
  const files = await Promise.all([download("game.js"), download("worker.js")]);
  const texts = files.map((bytes) => withoutImports(new TextDecoder().decode(bytes)));
  script = URL.createObjectURL(new Blob(texts, { type: "text/javascript" }));
}

/**
 * The bindings give some scripts to the module whole. It checks that their functions are there, and
 * no job calls them.
 * @param {string} text
 */
function withoutImports(text) {
  const standIn = "const $1 = new Proxy({}, { get: () => () => {} });";
  return text.replace(/^import \* as (\w+) .*$/gm, standIn).replace(/^import .*$/gm, "");
}

/** @param {WebAssembly.Module} compiled */
export function setModule(compiled) {
  module = compiled;
}

/** @param {string} name */
export function queue(name) {
  const found = queues.get(name) ?? new Queue(name);
  queues.set(name, found);
  return found;
}

class Queue {
  /** @type {unknown[]} */
  #waiting = [];
  /** @type {unknown[]} */
  #finished = [];
  /** The jobs that the worker holds, and how many of those are cancelled. */
  #held = 0;
  #cancelled = 0;
  /** @type {Worker | undefined} */
  #worker;
  #name;
  #timer = 0;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {unknown} job */
  send(job) {
    this.#waiting.push(job);
    this.#feed();
  }

  withdraw() {
    return this.#waiting.splice(0);
  }

  results() {
    return this.#finished.splice(0);
  }

  /** With no shared memory a busy worker hears nothing, and can only be ended. */
  cancel() {
    this.#waiting = [];
    this.#finished = [];
    if (this.#held === 0 || this.#cancelled > 0) return;
    this.#cancelled = this.#held;
    this.#timer = window.setTimeout(() => {
      if (this.#worker) this.#worker.onmessage = null;
      this.#worker?.terminate();
      this.#worker = undefined;
      this.#held = this.#cancelled = 0;
      this.#feed();
    }, GRACE);
  }

  #hire() {
    const worker = new Worker(script, { type: "module", name: this.#name });
    worker.onmessage = ({ data }) => this.#receive(data);
    worker.onerror = ({ message }) => fault(message ?? `the ${this.#name} worker did not start`);
    worker.postMessage(module);
    return worker;
  }

  /** @param {unknown} result */
  #receive(result) {
    this.#held--;
    if (this.#cancelled === 0) {
      this.#finished.push(result);
      wake();
    } else if (--this.#cancelled === 0) {
      clearTimeout(this.#timer);
    }
    this.#feed();
  }

  #feed() {
    while (this.#cancelled === 0 && this.#held < AHEAD && this.#waiting.length > 0) {
      this.#held++;
      (this.#worker ??= this.#hire()).postMessage(this.#waiting.shift());
    }
  }
}
