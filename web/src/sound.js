// Decides when the audio context runs. The synthesiser itself is in the worklet.

import { downloadPatiently } from "./download.js";
import { mayNeverResume } from "./workarounds.js";

/** Milliseconds that the context outlasts the last sound. */
const LINGER = 9000;
/** A browser allows sound only once a finger has lifted. The sound of its press waits this long. */
const PATIENCE = 700;

/** @typedef {{code: ArrayBuffer, script: string}} Files The synthesiser, and its worklet's address in memory. */
/** @typedef {{context: AudioContext, synthesiser?: MessagePort, isBroken?: boolean}} Output */

/** @type {Files | undefined} */
let files;
/** @type {Output | undefined} */
let output;
/** @type {{effect: number, asked: number}[]} */
let cues = [];
let [music, foreground, lingering, touched] = [false, true, false, false];
let timer = 0;

/** The game does not wait for this. */
export async function prepareSound() {
  // On plain HTTP the game is silent.
  if (!globalThis.AudioWorkletNode) return;
  for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, noteTouch, true);
  const [code, script] = await Promise.all([downloadPatiently("sound.wasm"), downloadPatiently("worklet.js")]);
  files = { code: code.buffer, script: URL.createObjectURL(new Blob([script], { type: "text/javascript" })) };
  tend();
}

/** @param {number} effect */
export function play(effect) {
  if (!foreground) return;
  cues.push({ effect, asked: performance.now() });
  warm();
}

export function warm() {
  lingering = true;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    lingering = false;
    cues = [];
    tend();
  }, LINGER);
  tend();
}

/** @param {boolean} on */
export function setMusic(on) {
  music = on;
  // It needs time to fade.
  warm();
}

/** @param {boolean} on */
export function setForeground(on) {
  foreground = on;
  tend();
}

/** A broken context is replaced now, since a new one can start only in a touch. */
function noteTouch() {
  dropLateCues();
  touched = true;
  if (output && (output.isBroken || mayNeverResume(output.context))) {
    output.context.close().catch(() => {});
    output = undefined;
  }
  tend();
}

/** Once sound is allowed, the latest ones wait for the device, however slow it is to start. */
function dropLateCues() {
  const now = touched && output ? (cues.at(-1)?.asked ?? 0) : performance.now();
  cues = cues.filter(({ asked }) => foreground && now - asked < PATIENCE);
}

function tend() {
  const wanted = foreground && (music || lingering);
  dropLateCues();
  if (wanted && files && !output) open(files);
  if (!output || output.isBroken) return;
  const { context, synthesiser } = output;
  if (wanted !== (context.state === "running")) {
    (wanted ? context.resume() : context.suspend()).catch(() => {});
  } else if (wanted) {
    synthesiser?.postMessage({ music, effects: cues.splice(0).map(({ effect }) => effect) });
  }
}

/** @param {Files} files */
function open(files) {
  try {
    /** @type {Output} */
    const opened = (output = { context: new AudioContext() });
    opened.context.onstatechange = () => {
      opened.isBroken ||= mayNeverResume(opened.context);
      tend();
    };
    addSynthesiser(opened, files).then(tend, () => (opened.isBroken = true));
  } catch {
    // There is no device. The next sound tries again.
  }
}

/**
 * @param {Output} output
 * @param {Files} files
 */
async function addSynthesiser(output, { code, script }) {
  await output.context.audioWorklet.addModule(script);
  const options = { numberOfInputs: 0, outputChannelCount: [2], processorOptions: { code } };
  const node = new AudioWorkletNode(output.context, "synthesiser", options);
  node.connect(output.context.destination);
  output.synthesiser = node.port;
}
