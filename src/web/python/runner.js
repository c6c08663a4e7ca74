// Runs jobs in Pyodide, in one worker that all of a page's cells share. Stop ends the worker.

import { loadEmbedded } from "../common/embedded.js";
import { assetsUrl, importBundle } from "../common/load.js";
import { random } from "../common/random.js";
import { singleton } from "../common/singleton.js";
import { say } from "../common/words.js";
import { request, spawnWorker, unlessAborted } from "../common/workers.js";
import { runtimes } from "../widgets/mount.js";
/** @import { Tell } from "../common/dom.js" */
/** @import { Layout } from "../widgets/board.js" */
/** @import { CellSettings, Tests } from "../types.js" */

// The harness's job and report.
/** @typedef {{cells: CellSettings[], tests: Tests | null, answers?: string[], ended?: boolean, seed?: number}} Job */
/** @typedef {{kind: "grid", rows: Layout, colours: string[] | null, style?: "pixels"}} GridChunk */
/** @typedef {{kind: "svg", text: string, alt: string, width: number, height: number}} SvgChunk */
/** @typedef {{kind: "text" | "stderr" | "prompt" | "typed", text: string} | GridChunk | SvgChunk} Chunk */
/** @typedef {{kind: string, message: string, cell: number, line: number | null}} CellError */
/** @typedef {{passed: boolean, got: string, error: CellError | null, printed?: string}} CaseResult */
/** @typedef {{error: CellError | null, cases: CaseResult[]}} CellReport */

const files = runtimes.pyodide ?? [];
/** The runtime's files in base64, kept so that a new worker needs no download.
 * @type {Record<string, string>} */
const assets = {};
/** @type {Record<string, number>} */
const received = {};
/** @type {Promise<Worker> | null} */
let starting = null;
let ready = false;
/** Stops the job that has the worker, or is waiting for it. @type {AbortController | null} */
let current = null;
let showProgress = () => {};

class Failure extends Error {
  /** @param {"offline" | "unsupported" | "failed"} kind @param {string} detail */
  constructor(kind, detail) {
    super(detail);
    this.kind = kind;
  }
}

/** @param {{path: string, bytes: number}} file */
async function download({ path, bytes }) {
  if (path in assets) return;
  let length = 0;
  assets[path] = await loadEmbedded(`${assetsUrl}runtime/pyodide/${path}.js`, path, (more) => {
    length += more;
    received[path] = Math.min(bytes, length * 0.75); // base64 has four letters for three bytes
    showProgress();
  });
  received[path] = bytes;
  showProgress();
}

/** @returns {Promise<Worker>} */
async function startWorker() {
  if (!self.WebAssembly) throw new Failure("unsupported", "no WebAssembly");
  /** @type {Promise<typeof import("./worker.js")>} */
  const program = importBundle("python-worker");
  const [{ pythonWorker }] = await Promise.all([program, ...files.map(download)]).catch((error) => {
    throw new Failure("offline", String(error));
  });
  const worker = spawnWorker(pythonWorker);
  await request(worker, { assets }).catch(({ message }) => {
    worker.terminate();
    // Every file has arrived, so a browser that cannot read one lacks something that Pyodide uses.
    throw new Failure(/CompileError|LinkError|SyntaxError|ReferenceError|TypeError/.test(message) ? "unsupported" : "failed", message);
  });
  ready = true;
  return worker;
}

function getWorker() {
  starting ??= startWorker().catch((error) => {
    starting = null;
    throw error;
  });
  return starting;
}

/**
 * Runs a job, stopping any other. Rejects when it is stopped, or when Python fails.
 * @param {Job} job
 * @param {{signal: AbortSignal, progress: HTMLProgressElement, tell: Tell, show?: (chunk: Chunk) => void}} page
 * @returns {Promise<CellReport>}
 */
async function run(job, { signal, progress, tell, show }) {
  current?.abort();
  const mine = (current = new AbortController());
  signal.addEventListener("abort", () => mine.abort());

  if (!ready) {
    tell(say("python-loading"));
    progress.hidden = false;
    progress.max = files.reduce((sum, file) => sum + file.bytes, 0);
    showProgress = () => {
      progress.value = Object.values(received).reduce((sum, bytes) => sum + bytes, 0);
      if (progress.value >= progress.max) progress.removeAttribute("value");
    };
    showProgress();
  }
  const worker = await unlessAborted(getWorker(), mine.signal).finally(() => (progress.hidden = true));

  tell(say("running"));
  const json = JSON.stringify({ answers: [], ended: false, seed: random(2 ** 32), ...job });
  const reply = request(worker, { job: json }, (chunk) => show?.(JSON.parse(chunk)));
  const discard = () => {
    mine.signal.removeEventListener("abort", discard);
    worker.onmessage = null;
    worker.terminate();
    starting = null;
    ready = false;
    getWorker().catch(() => {}); // warms up while the pupil mends the program
  };
  mine.signal.addEventListener("abort", discard);
  try {
    const { report } = await unlessAborted(reply, mine.signal);
    return JSON.parse(report);
  } catch (error) {
    if (!mine.signal.aborted) discard();
    throw error;
  } finally {
    mine.signal.removeEventListener("abort", discard);
  }
}

/** @param {CellError} error @param {number} cell the index of the cell that the pupil is looking at */
export function describeError({ kind, message, line, cell: failed }, cell) {
  const text = kind === "OutputLimit" ? say("output-limit") : message ? `${kind}: ${message}` : kind;
  if (line === null) return text;
  return say(failed === cell ? "error-line" : "error-earlier", { line, error: text });
}

/** Says why `run` rejected. @param {unknown} error @param {Tell} tell */
function explainFailure(error, tell) {
  if (error instanceof DOMException && error.name === "AbortError") return tell(say("stopped"));
  console.error(error);
  return tell(say(`python-${error instanceof Failure ? error.kind : "failed"}`), "bad");
}

/** Cells and the trick's solver are in different bundles. Both use the copy that loaded first, and so its worker. */
export const pythonRunner = singleton("python", () => ({ run, explainFailure }));
