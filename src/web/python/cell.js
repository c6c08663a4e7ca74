// An editable Python cell, or an exercise's starter.

import { Bench } from "../bench/bench.js";
import { earlierEditsNotice } from "../bench/earlier-edits.js";
import * as Edits from "../bench/edits.js";
import { adoptOrphans } from "../bench/orphans.js";
import { random } from "../common/random.js";
import { allWidgets } from "../widgets/mount.js";
import { createEditor } from "./editor.js";
import { describeError, pythonRunner } from "./runner.js";
/** @import { TestResult } from "../bench/test-report.js" */
/** @import { CardStyle } from "../widgets/board.js" */
/** @import { CaseResult, CellError, Job } from "./runner.js" */
/** @import { CellSettings, Tests } from "../types.js" */

/** @param {CaseResult[]} cases */
const countPassed = (cases) => cases.filter((result) => result.passed).length;

/** @param {HTMLElement} root @param {CardStyle & {cells: CellSettings[], tests: Tests | null}} config */
export async function startPythonCell(root, config) {
  const editable = (await allWidgets("python")).map((widget) => ({ ...widget.config.cells.at(-1), root: widget.root }));
  adoptOrphans(editable);
  const last = config.cells.length - 1;
  const { code } = config.cells[last];
  const earlier = config.cells.slice(0, last);
  /** @type {Bench} */
  const bench = new Bench(root, config, { run, test, explainFailure: pythonRunner.explainFailure });
  const { editor, markLine } = createEditor(bench.host, code, () => bench.runButton.click());
  const edited = bench.keep(config.cells, (text) => editor.setValue(text));
  editor.on("change", () => edited(editor.getValue()));
  bench.output.node.before(earlierEditsNotice(editable.filter(({ id }) => earlier.some((cell) => cell.id === id))));

  /** @param {Omit<Job, "cells">} job @param {CellSettings[]} cells @param {AbortSignal} signal */
  function send(job, cells, signal) {
    const { progress, status, output } = bench;
    markLine(null);
    return pythonRunner.run({ cells, ...job }, { signal, progress, tell: status.tell, show: (chunk) => output.show(chunk) });
  }

  /** @param {CellError} error */
  function explain(error) {
    if (error.cell === last) markLine(error.line);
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
    const cells = Edits.apply(config.cells);
    let { cases } = await send({ tests }, cells, signal);
    // A right answer must not fail because the pupil has experimented with an earlier cell.
    if (countPassed(cases) < cases.length && earlier.some((cell, index) => cell.code !== cells[index].code)) {
      const retried = await send({ tests }, [...earlier, cells[last]], signal);
      if (countPassed(retried.cases) > countPassed(cases)) cases = retried.cases;
    }
    const shown = cases.find((result) => !result.passed);
    return cases.map((result) => ({ ...result, error: result === shown && result.error ? explain(result.error) : null }));
  }
}
