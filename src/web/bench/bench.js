// What Python cells and block programs share: Run, Test, Stop and Reset round an editor.

import { button, createStatus, element } from "../common/dom.js";
import { say } from "../common/words.js";
import { showLive } from "../widgets/mount.js";
import * as Edits from "./edits.js";
import { Output } from "./output.js";
import { testReport } from "./test-report.js";
/** @import { Tell } from "../common/dom.js" */
/** @import { CardStyle } from "../widgets/board.js" */
/** @import { Editable } from "./edits.js" */
/** @import { TestResult } from "./test-report.js" */
/** @import { Tests } from "../types.js" */

/**
 * @typedef {object} Engine
 * @property {(signal: AbortSignal) => Promise<string | null>} run gives the error that ended the program
 * @property {(tests: Tests, signal: AbortSignal) => Promise<TestResult[]>} test
 * @property {(error: unknown, tell: Tell) => void} explainFailure says why either rejected
 */

export class Bench {
  /** @param {HTMLElement} root @param {CardStyle & {tests: Tests | null}} config @param {Engine} engine */
  constructor(root, config, engine) {
    const { tests } = config;
    this.config = config;
    this.engine = engine;
    /** @type {AbortController | null} */
    this.running = null;
    /** Where the editor goes. */
    this.host = element("div", { class: "bench-editor" });
    this.status = createStatus();
    this.progress = element("progress", { hidden: "", "aria-label": say("python-loading") });
    this.output = new Output(config);
    this.runButton = button(say("run"), () => this.start((signal) => this.run(signal)), !tests);
    this.starters = [this.runButton];
    if (tests) this.starters.unshift(button(say("test"), () => this.start((signal) => this.test(tests, signal)), true));
    this.stopButton = button(say("stop"), () => this.running?.abort());
    this.resetButton = button(say("reset"), () => {});
    this.bringBackButton = button(say("reset-undo"), () => {});
    /** Whether the program has changed since the last run began. */
    this.changed = false;
    /** Whether it, and those that it continues, are the lesson's own. */
    this.unedited = true;
    /** What the build printed: everything in the static form after the program. */
    this.builtOutput = [...root.children[0].children].slice(1).filter((node) => !node.matches(".listing"));
    this.restoreOutput();
    this.setBusy(false);
    const toolbar = element("div", { class: "widget-buttons bench-toolbar" },
      ...this.starters, this.stopButton, this.resetButton, this.bringBackButton, this.status.node, this.progress);
    showLive(root, element("div", { class: "bench" }, this.host, toolbar, this.output.node));
  }

  restoreOutput() {
    this.output.clear(...this.builtOutput.map((node) => node.cloneNode(true)));
  }

  /** Buttons are not `disabled`, which would throw the keyboard's focus away. @param {boolean} busy */
  setBusy(busy) {
    for (const starter of this.starters) starter.setAttribute("aria-disabled", String(busy));
    this.stopButton.setAttribute("aria-disabled", String(!busy));
  }

  /** @param {(signal: AbortSignal) => Promise<void>} task */
  async start(task) {
    if (this.running) return;
    const running = (this.running = new AbortController());
    this.changed = false;
    this.setBusy(true);
    this.output.clear();
    this.output.node.dispatchEvent(new Event("oddrow:run", { bubbles: true }));
    this.status.tell(say("running"));
    try {
      await task(running.signal);
    } catch (error) {
      if (running.signal.reason !== "reset") this.engine.explainFailure(error, this.status.tell);
    }
    this.output.flush();
    this.running = null;
    this.setBusy(false);
    if (running.signal.reason === "reset") this.clearResults();
    else if (this.changed) this.labelResults();
  }

  clearResults() {
    if (this.unedited) this.restoreOutput();
    else this.output.clear();
  }

  /** Withdraws the verdict, and says that what is left on show came from other code. */
  labelResults() {
    const { node } = this.output;
    this.status.tell(say("edit-changed"));
    if (!node.hasChildNodes() || node.querySelector(".bench-earlier")) return;
    node.prepend(element("p", { class: "bench-earlier" }, say("output-earlier")));
  }

  /** A failure stays, since the pupil reads it while mending the program. Anything else goes. */
  outdate() {
    this.changed = true;
    if (this.running) return;
    if (this.output.node.querySelector(".error, .test-failure") && !this.unedited) return this.labelResults();
    this.clearResults();
    if (this.status.node.textContent) this.status.tell(say("edit-changed"));
  }

  /** @param {AbortSignal} signal */
  async run(signal) {
    const error = await this.engine.run(signal);
    this.output.flush();
    if (error) this.output.fail(error);
    const key = error ? "run-failed" : this.output.node.hasChildNodes() ? "run-done" : "run-silent";
    this.status.tell(say(key), error ? "bad" : "");
  }

  /** @param {Tests} tests @param {AbortSignal} signal */
  async test(tests, signal) {
    const results = await this.engine.test(tests, signal);
    const counts = { passed: results.filter((result) => result.passed).length, count: results.length };
    const all = counts.passed === counts.count;
    this.output.clear(testReport(tests, results, this.config));
    this.status.tell(say(all ? "tests-passed" : "tests-failed", counts), all ? "good" : "bad");
  }

  /** @param {AbortSignal} signal @param {boolean} endable */
  async ask(signal, endable) {
    this.status.tell(say("waiting"));
    const answer = await this.output.ask(signal, endable);
    this.runButton.focus({ preventScroll: true });
    return answer;
  }

  /**
   * Keeps the editor and the saved edit in step, and wires up Reset and its undoing.
   * @param {Editable[]} cells those that this one continues, and then this one
   * @param {(text: string) => void} load puts a program in the editor
   * @returns {(text: string) => void} to be called with the program after each change
   */
  keep(cells, load) {
    const { id, code: original } = cells[cells.length - 1];
    const read = () => Edits.read(id, original);
    const programs = () => JSON.stringify(Edits.apply(cells));
    let inEditor = original;
    /** The last version that this tab saved or opened with. Any other is another tab's work. */
    let own = read().text;
    let known = JSON.stringify(cells);

    const follow = () => {
      const { text, aside } = read();
      if (text !== inEditor) load((inEditor = text));
      this.bringBackButton.hidden = !aside.length;
      if (programs() === known) return;
      known = programs();
      this.unedited = known === JSON.stringify(cells);
      this.outdate();
    };
    /** @param {string} text @param {string[]} aside */
    const replace = (text, aside) => {
      this.running?.abort("reset");
      Edits.write(id, original, (own = text), aside);
      this.clearResults();
      this.status.tell(say(text === original ? "reset-done" : "edit-restored"));
    };

    follow();
    this.clearResults();
    const opening = read().stale ? "edit-stale" : inEditor !== original && "edit-restored";
    this.status.tell(opening ? say(opening) : "");
    Edits.watch(cells.map((cell) => cell.id), follow);
    this.resetButton.onclick = () => replace(original, [read().text, ...read().aside]);
    this.bringBackButton.onclick = () => {
      // The version on show goes to the back, so that further presses go through them all.
      const { text, aside: [newest, ...older] } = read();
      replace(newest ?? text, [...older, text]);
      if (this.bringBackButton.hidden) this.resetButton.focus();
    };
    return (typed) => {
      if (typed === inEditor) return;
      const { text, aside } = read();
      const replaced = text === own ? aside : [text, ...aside];
      inEditor = own = typed;
      Edits.write(id, original, typed, replaced);
    };
  }
}
