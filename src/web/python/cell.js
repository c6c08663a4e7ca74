// An editable Python cell, or an exercise's starter.

import { Bench } from "../bench/bench.js";
import * as Edits from "../bench/edits.js";
import { random } from "../common/random.js";
import { PythonEditor } from "./editor.js";
import { describeError, pythonRunner } from "./runner.js";
/** @import { TestResult } from "../bench/test-report.js" */
/** @import { CardStyle } from "../widgets/board.js" */
/** @import { CellError, Job } from "./runner.js" */
/** @import { CellSettings, Tests } from "../types.js" */

/** @param {HTMLElement} root @param {CardStyle & {cells: CellSettings[], tests: Tests | null}} config */
export function startPythonCell(root, config) {
  const last = config.cells.length - 1;
  const { code } = config.cells[last];
  /** @type {Bench} */
  const bench = new Bench(root, config, { run, test, explainFailure: pythonRunner.explainFailure });
  const editor = new PythonEditor(bench.host, code, () => bench.runButton.click());
  const edited = bench.keep(config.cells, (text) => editor.editor.setValue(text));
  editor.editor.on("change", () => edited(editor.editor.getValue()));

  /** @param {Omit<Job, "cells">} job @param {CellSettings[]} cells @param {AbortSignal} signal */
  function send(job, cells, signal) {
    const { progress, status, output } = bench;
    editor.markLine(null);
    return pythonRunner.run({ cells, ...job }, { signal, progress, tell: status.tell, show: (chunk) => output.show(chunk) });
  }

  /** @param {CellError} error */
  function explain(error) {
    if (error.cell === last) editor.markLine(error.line);
    return describeError(error, last);
  }

  /** Each input() ends the run; it is replayed, from the same seed, with one more answer.
   * @param {AbortSignal} signal */
  async function run(signal) {
    const cells = Edits.apply(config.cells);
    const job = { tests: null, answers: /** @type {string[]} */ ([]), ended: false, seed: random(2 ** 32) };
    for (;;) {
      const { error } = await send(job, cells, signal);
      if (error?.kind !== "AwaitingInput") return error && explain(error);
      const answer = await bench.ask(signal, true);
      if (answer === null) job.ended = true;
      else job.answers.push(answer);
    }
  }

  /** @param {Tests} tests @param {AbortSignal} signal @returns {Promise<TestResult[]>} */
  async function test(tests, signal) {
    const { cases } = await send({ tests }, Edits.apply(config.cells), signal);
    const shown = cases.find((result) => !result.passed);
    return cases.map((result) => ({ ...result, error: result === shown && result.error ? explain(result.error) : null }));
  }
}
