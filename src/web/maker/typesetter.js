// Turns a layout's data into a PDF, with Typst in a worker. Only ending the worker can stop Typst.

import { request, spawnWorker, unlessAborted } from "../common/workers.js";
import * as Assets from "./assets.js";
import { index, Problem, say } from "./page.js";
import { makerWorker } from "./worker.js";
/** @import { TypesetterFiles, TypstDiagnostic } from "./worker.js" */

/**
 * @typedef {object} PrintJob
 * @property {"worksheet" | "key" | "slips" | "deck"} layout
 * @property {{title: string} & Record<string, unknown>} data all that the layout reads, but the fonts
 * @property {Record<string, string>} images base64, by path
 */

const MOST_ERRORS = 5;
const INVISIBLE = /[\p{Cc}\p{Default_Ignorable_Code_Point}]/u;
/** Workers that have finished a job. The preview and a download may each need one. @type {Worker[]} */
const idle = [];

/** @param {string} letter */
function isPrintable(letter) {
  const code = letter.codePointAt(0) ?? 0;
  return INVISIBLE.test(letter) || index.fonts.coverage.some(([first, last]) => first <= code && code <= last);
}

/** @param {string} text @returns {string} a sentence on the letters that no font has, or "" */
export function missingLetters(text) {
  const missing = [...new Set(text.match(/\P{ASCII}/gu))].filter((letter) => !isPrintable(letter));
  if (missing.length === 0) return "";
  const from = text.length > 80 ? Math.max(0, text.indexOf(missing[0]) - 30) : 0;
  return say("missing-letters", { letters: missing.slice(0, 10).join(" "), text: text.slice(from, from + 80) });
}

/** The JSON of a job's data. It is refused if Typst would print a box in place of a letter. @param {PrintJob} job */
function checkedJson(job) {
  const complaints = new Set();
  const json = JSON.stringify({ ...job.data, fonts: index.fonts.families }, (key, value) => {
    if (typeof value === "string" && key !== "alt") complaints.add(missingLetters(value));
    return value;
  });
  complaints.delete("");
  if (complaints.size > 0) throw new Problem([...complaints].slice(0, MOST_ERRORS).join("\n"));
  return json;
}

/** @returns {Promise<TypesetterFiles>} */
async function loadFiles() {
  if (!index.compiler) throw new Problem(say("no-compiler"));
  const paths = [...index.compiler, index.layouts, ...index.fonts.files];
  try {
    const [script, wasm, layouts, ...fonts] = await Promise.all(paths.map(Assets.load));
    return { script, wasm, layouts, fonts };
  } catch {
    throw new Problem(say("compiler-not-loaded"));
  }
}

/**
 * Sends a message and waits for the reply. A worker that fails or is cancelled is ended.
 * @param {Worker} worker @param {object} message @param {AbortSignal} signal
 * @returns {Promise<{pdf?: Uint8Array<ArrayBuffer>, diagnostics?: TypstDiagnostic[]}>}
 */
async function ask(worker, message, signal) {
  try {
    return await unlessAborted(request(worker, message), signal);
  } catch (error) {
    worker.terminate();
    throw error;
  }
}

/** @param {AbortSignal} signal */
async function startWorker(signal) {
  const files = await unlessAborted(loadFiles(), signal);
  try {
    const worker = spawnWorker(makerWorker);
    await ask(worker, { files }, signal);
    return worker;
  } catch (error) {
    signal.throwIfAborted();
    throw new Problem(say("compiler-not-started", { error: String(error) }));
  }
}

/** @param {TypstDiagnostic[]} diagnostics */
function layoutProblem(diagnostics) {
  const errors = diagnostics.filter(({ severity }) => severity === "error").slice(0, MOST_ERRORS);
  // Typst counts lines from 0.
  const lines = errors.map(({ path, range, message }) => (range ? `templates${path}:${parseInt(range) + 1}: ${message}` : message));
  return new Problem([say("layout-error"), ...lines].join("\n"));
}

/**
 * @param {PrintJob} job @param {AbortSignal} signal
 * @param {() => void} [onStart] called when the compiler is loaded, and starts on the job
 * @returns {Promise<Blob>}
 */
export async function typeset(job, signal, onStart) {
  const json = checkedJson(job);
  const worker = idle.pop() ?? (await startWorker(signal));
  onStart?.();
  const { pdf, diagnostics = [] } = await ask(worker, { job: { layout: job.layout, json, images: job.images } }, signal);
  idle.push(worker);
  if (!pdf) throw layoutProblem(diagnostics);
  return new Blob([pdf], { type: "application/pdf" });
}
