// A block program in the page: running it, asking, stopping and testing.

import { Bench } from "../bench/bench.js";
import { adoptOrphans } from "../bench/orphans.js";
import { say } from "../common/words.js";
import { allWidgets } from "../widgets/mount.js";
import { Mistake, runProgram } from "./interpreter.js";
import * as Language from "./language.js";
import { createWorkspace, prepareBlockly } from "./workspace.js";
/** @import { TestResult } from "../bench/test-report.js" */
/** @import { Tell } from "../common/dom.js" */
/** @import { CardStyle } from "../widgets/board.js" */
/** @import { Statement } from "./interpreter.js" */
/** @import { Tests } from "../types.js" */

/** @param {{id: string, program: Statement[]}} config */
const asEditable = ({ id, program }) => ({ id, code: JSON.stringify(Language.toState(program)) });

/** @param {HTMLElement} root @param {CardStyle & {id: string, program: Statement[], tests: Tests | null}} config */
export async function startBlocksProgram(root, config) {
  const OUTPUT_LIMIT = 1 << 20;
  const TEST_STEPS = 200_000;
  const SLICE_MS = 12;

  await prepareBlockly();
  adoptOrphans((await allWidgets("blocks")).map((widget) => asEditable(widget.config)));
  /** @type {Bench} */
  const bench = new Bench(root, config, { run, test, explainFailure });
  const { workspace, load, save } = createWorkspace(bench.host);
  const original = asEditable(config);
  load(JSON.parse(original.code));
  const edited = bench.keep([original], (text) => {
    try {
      load(JSON.parse(text));
    } catch {
      load(JSON.parse(original.code)); // saved by a version with other blocks
    }
  });
  workspace.addChangeListener((event) => {
    if (event.isUiEvent) return;
    workspace.highlightBlock(null);
    edited(JSON.stringify(save()));
  });

  /**
   * Runs the program in slices, between which the page can draw and hear Stop.
   * @param {AbortSignal} signal @param {number} steps the most that it may take
   * @param {(text: string) => void} print
   * @param {(prompt: string) => Promise<string | undefined> | string | undefined} ask
   * @returns {Promise<Mistake | null>}
   */
  async function drive(signal, steps, print, ask) {
    const running = runProgram(Language.fromWorkspace(workspace));
    let printed = 0;
    let sliceEnd = performance.now() + SLICE_MS;
    try {
      for (let next = running.next(); !next.done;) {
        const event = next.value;
        if (performance.now() > sliceEnd) {
          await new Promise((resolve) => setTimeout(resolve));
          sliceEnd = performance.now() + SLICE_MS;
        }
        signal.throwIfAborted();
        if (event.kind === "say") printed += event.text.length;
        if (printed > OUTPUT_LIMIT) throw new Mistake("output-limit");
        if (steps-- <= 0) throw new Mistake("blocks-too-long");
        if (event.kind === "say") print(event.text);
        next = running.next(event.kind === "ask" ? await ask(event.text) : undefined);
      }
      return null;
    } catch (error) {
      if (error instanceof Mistake) return error;
      throw error;
    }
  }

  /** @param {Mistake | null | undefined} mistake */
  function explain(mistake) {
    workspace.highlightBlock(mistake?.block ?? null);
    return mistake ? say(mistake.message, mistake.values) : null;
  }

  /** @param {AbortSignal} signal */
  async function run(signal) {
    const { output } = bench;
    return explain(await drive(signal, Infinity, (text) => output.show({ kind: "text", text }), async (prompt) => {
      output.show({ kind: "prompt", text: /\S$/.test(prompt) ? `${prompt} ` : prompt });
      const answer = await bench.ask(signal, false);
      bench.status.tell(say("running"));
      return answer ?? undefined;
    }));
  }

  /** @param {Tests} tests @param {AbortSignal} signal @returns {Promise<TestResult[]>} */
  async function test(tests, signal) {
    const runs = [];
    for (const { expect, ...given } of tests.cases) {
      const lines = "input" in given ? [...given.input] : [];
      let printed = "";
      const mistake = await drive(signal, TEST_STEPS, (text) => (printed += text), () => lines.shift());
      runs.push({ passed: !mistake && printed.trim() === String(expect).trim(), got: printed.trim().slice(0, 2000), mistake });
    }
    const shown = runs.find(({ passed }) => !passed);
    const error = explain(shown?.mistake);
    return runs.map((result) => ({ ...result, error: result === shown ? error : null }));
  }

  /** @param {unknown} error @param {Tell} tell */
  function explainFailure(error, tell) {
    if (!(error instanceof DOMException)) console.error(error);
    tell(say("stopped"));
  }
}
