// Lets the pupil's own Python function play the magician, and keeps its score.

import * as Edits from "../bench/edits.js";
import { button, createStatus, element } from "../common/dom.js";
import { say } from "../common/words.js";
import { describeError, pythonRunner } from "../python/runner.js";
import * as Parity from "./parity.js";
/** @import { CaseResult } from "../python/runner.js" */
/** @import { Layout, Place } from "../widgets/board.js" */
/** @import { TrickTable } from "./table.js" */
/** @import { SolverSettings } from "../types.js" */

/** @param {TrickTable} table @param {SolverSettings} solver */
export function addSolver(table, solver) {
  const ROUNDS = 20;
  const name = `${solver.function}()`;
  const status = createStatus();
  const score = element("p", { class: "widget-score" });
  const progress = element("progress", { hidden: "", "aria-label": say("python-loading") });
  const starters = [button(say("solver-ask", { name }), () => play(onTable), true), button(say("solver-rounds", { count: ROUNDS }), () => play(many))];
  const stop = button(say("stop"), () => running?.abort());
  /** @type {AbortController | null} */
  let running = null;
  const code = () => JSON.stringify(Edits.apply(solver.cells));
  let found = 0;
  let tried = 0;
  let scoredCode = code();
  /** Whether the page, not the pupil, turned the card on show. Asking again then starts a new round. */
  let pageTurned = false;
  /** Whether the code or the cards have changed since the last run began. */
  let outdated = false;

  /** @typedef {{sent: Layout, layout: Layout, truth: Place | null}} Round `truth` is none unless one card was turned */

  /** The cards as they lie; if the pupil has turned none, the page turns one. @returns {Round[]} */
  function onTable() {
    table.mode.settle();
    const free = table.config.mode === "sandbox";
    const unchanged = () => (free ? table.diagnose().fine : Parity.changes(table.sent, table.layout).length === 0);
    if (pageTurned) table.lay(table.sent);
    if (unchanged()) {
      table.lay(table.layout);
      table.turnAtRandom();
      pageTurned = true;
    }
    table.show();
    const single = free || Parity.changes(table.sent, table.layout).length === 1;
    return [{ sent: table.sent, layout: structuredClone(table.layout), truth: single ? table.diagnose().found : null }];
  }

  /** @returns {Round[]} */
  function many() {
    return Array.from({ length: ROUNDS }, () => {
      const sent = table.randomLayout(table.layout.length, table.layout[0].length);
      const layout = structuredClone(sent);
      return { sent, layout, truth: table.turnAtRandom(layout) };
    });
  }

  /** @param {() => Round[]} makeRounds */
  async function play(makeRounds) {
    const rounds = makeRounds();
    outdated = false;
    const cells = Edits.apply(solver.cells);
    const cases = rounds.map(({ layout, truth }) => ({ args: [layout], expect: truth, cards: null }));
    const pressed = document.activeElement;
    running = new AbortController();
    setBusy(true);
    if (starters.some((starter) => starter === pressed)) stop.focus();
    try {
      const job = { cells, tests: { function: solver.function, cases } };
      const report = await pythonRunner.run(job, { signal: running.signal, progress, tell: status.tell });
      if (outdated) status.tell(say("solver-outdated", { name }));
      else judge(rounds, report.cases, cells.length - 1);
    } catch (error) {
      pythonRunner.explainFailure(error, status.tell);
    }
    running = null;
    const refocus = document.activeElement === stop;
    setBusy(false);
    if (refocus && pressed instanceof HTMLElement) pressed.focus();
  }

  /** @param {boolean} busy */
  function setBusy(busy) {
    for (const starter of starters) starter.disabled = busy;
    stop.hidden = !busy;
  }

  /** Scores every round, and shows the first one lost, or else the last.
   * @param {Round[]} rounds @param {CaseResult[]} results @param {number} cell */
  function judge(rounds, results, cell) {
    const won = rounds.map(({ truth }, index) => Boolean(truth) && results[index].passed);
    found += won.filter(Boolean).length;
    tried += rounds.filter(({ truth }) => truth).length;
    score.textContent = say("solver-score", { name, found, tried });

    const shown = won.includes(false) ? won.indexOf(false) : won.length - 1;
    const { sent, layout, truth } = rounds[shown];
    const { got, error } = results[shown];
    const byPage = pageTurned || rounds.length > 1;
    table.mode.settle();
    table.lay(sent);
    table.layout = layout;
    pageTurned = byPage;
    const place = /^[[(](\d+), (\d+)[\])]$/.exec(got);
    const turned = truth ? [truth] : table.config.mode === "sandbox" ? [] : Parity.changes(sent, layout);
    table.explain({ pointed: place && [Number(place[1]), Number(place[2])], turned });
    table.status.tell(byPage ? `${say("solver-page-turned")} ${table.lines()}` : table.lines());

    if (error) return status.tell(describeError(error, cell), "bad");
    if (!truth) return status.tell(say("solver-many", { name, got }));
    const values = { name, got, expected: `[${truth.join(", ")}]` };
    if (!won[shown]) return status.tell(say("solver-wrong", values), "bad");
    return status.tell(say(rounds.length > 1 ? "solver-all" : "solver-right", values), "good");
  }

  function withdrawVerdict() {
    outdated = true;
    if (!running) status.tell(say("solver", { name }));
  }

  table.onChange = () => {
    pageTurned = false;
    withdrawVerdict();
  };
  Edits.watch(solver.cells.map((cell) => cell.id), () => {
    if (code() === scoredCode) return;
    // The score, and the card pointed at, belong to one version of the function.
    if (score.textContent) table.show();
    found = 0;
    tried = 0;
    scoredCode = code();
    score.textContent = "";
    withdrawVerdict();
  });
  setBusy(false);
  withdrawVerdict();
  table.buttons[0].classList.remove("primary");
  table.controls.append(element("div", { class: "trick-solver" },
    status.node, progress, element("div", { class: "widget-buttons" }, ...starters, stop), score));
}
