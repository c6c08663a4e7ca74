// Shows an exercise's first failing test: what went in, what was expected and what came back.

import { element } from "../common/dom.js";
import { say } from "../common/words.js";
import { drawCards } from "./pictures.js";
/** @import { CardStyle } from "../widgets/board.js" */
/** @import { Tests } from "../types.js" */

/** @typedef {{passed: boolean, got: string, error: string | null, printed?: string}} TestResult */

/** @param {Tests} tests @param {TestResult[]} results @param {CardStyle} style @returns {HTMLElement} */
export function testReport(tests, results, style) {
  /** A JSON value as Python's repr writes it. @param {unknown} value @returns {string} */
  function repr(value) {
    if (value === null) return "None";
    if (typeof value === "boolean") return value ? "True" : "False";
    if (Array.isArray(value)) return `[${value.map(repr).join(", ")}]`;
    if (typeof value === "object") return `{${Object.entries(value).map(([key, item]) => `${repr(key)}: ${repr(item)}`).join(", ")}}`;
    const text = JSON.stringify(value);
    return typeof value === "string" && !/['"]/.test(value) ? `'${text.slice(1, -1)}'` : text;
  }

  const marks = results.map(({ passed }) => element("span", { class: passed ? "good" : "bad" }, passed ? "✓" : "✗"));
  const report = element("div", { class: "test-report" }, element("div", { class: "test-marks", "aria-hidden": "true" }, ...marks));
  const index = results.findIndex((result) => !result.passed);
  if (index < 0) return report;

  const failed = tests.cases[index];
  const { expect, cards } = failed;
  const isCall = "args" in failed;
  const { got, error, printed } = results[index];
  const facts = element("dl");
  /** @param {string} key @param {string} text */
  const fact = (key, text) => facts.append(element("dt", {}, say(key)), element("dd", { class: key }, text || say("test-nothing")));
  if (isCall) {
    // A grid is written a row a line, to be read beside its picture.
    const written = failed.args.map((value) => (cards ? repr(value).replaceAll("], [", "],\n  [") : repr(value)));
    fact("test-call", `${tests.function}(${cards ? "\n " : ""}${written.join(", ")})`);
  } else {
    fact("test-typed", failed.input.join(", "));
  }
  fact("test-expected", isCall ? repr(expect) : String(expect));
  if (error) fact("test-error", error);
  else fact(isCall ? "test-returned" : "test-said", got);
  if (printed) fact("test-printed", printed.trimEnd());

  report.append(
    element("p", { class: "widget-title" }, say("test-failure", { number: index + 1 })),
    element("div", { class: "test-failure" }, cards ? drawCards(cards, style, isCall ? 0 : style.first) : "", facts));
  return report;
}
