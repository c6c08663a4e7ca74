// The ways to give an answer in practice: typing, choosing, and pressing cards.

import { element, setHtml } from "../common/dom.js";
import { say } from "../common/words.js";
import { Board } from "../widgets/board.js";
import { kindOf, markTyped, withoutUnit } from "./answers.js";
/** @import { AnswerInput, ChoiceOption } from "../types.js" */
/** @import { Place } from "../widgets/board.js" */
/** @import { Language, Verdict } from "./answers.js" */

/**
 * An entry in the page. Its node sends an `input` event whenever the answer changes.
 * @typedef {object} PracticeField
 * @property {HTMLElement} node
 * @property {HTMLElement} [control] the part of it that can stand in a gap
 * @property {string | null} label
 * @property {() => Verdict} mark
 * @property {(verdict: Verdict) => string} advise what to do about an empty or unreadable answer
 * @property {() => string | null | undefined} [why] the mistake behind a wrong answer, if its author has named it
 * @property {() => void} focus
 */

let choiceGroups = 0;

/** @param {AnswerInput & {kind: "typed"}} entry @param {Language} language @returns {PracticeField} */
function typed({ label, parts, unit, form }, language) {
  const name = label || say("answer");
  // No numeric keypad: on many phones it has no minus, slash or space.
  const input = element("input", {
    type: "text", dir: "auto", autocomplete: "off", autocapitalize: "off", autocorrect: "off", spellcheck: "false",
  });

  /** @param {Verdict} verdict */
  function advise(verdict) {
    if (verdict === "empty") return label ? say("practice-empty-part", { label }) : say("practice-empty");
    const kind = parts.length === 1 ? kindOf(parts[0]) : "list";
    return say(`practice-not-${kind}`, { label: name, decimal: `0${language.decimal}5`, count: parts.length });
  }

  /** @param {Language["form"]} asked */
  function markAs(asked) {
    if (!unit) return markTyped(input.value, parts, { ...language, form: asked });
    // The question's other words may be other units.
    const vocabulary = language.vocabulary.limitedTo(unit.join(" "));
    return markTyped(withoutUnit(input.value, unit.join("")), parts, { ...language, vocabulary, form: asked });
  }

  const [before, after] = (unit ?? ["", ""]).map((affix) => affix && element("span", {}, affix));
  const box = element("span", { class: "practice-box" }, before, input, after);
  return {
    node: element("label", { class: "practice-typed" }, element("span", { class: "practice-label" }, name), box),
    control: input,
    label,
    mark: () => markAs(form),
    advise,
    why: () => (form && markAs(null) === "right" ? say(`practice-not-${form}`) : null),
    focus: () => input.focus(),
  };
}

/** @param {AnswerInput & {kind: "menu"}} entry @returns {PracticeField} */
function menu({ label, options, right }) {
  const list = element("select", {}, new Option(say("practice-menu"), ""), ...options.map((text, at) => new Option(text, String(at))));

  function mark() {
    if (list.value === "") return "empty";
    return options[Number(list.value)] === options[right] ? "right" : "wrong";
  }

  return {
    node: element("label", { class: "practice-menu" }, element("span", { dir: "auto" }, label), list),
    control: list,
    label,
    mark,
    advise: () => say("practice-unchosen-part", { label }),
    focus: () => list.focus(),
  };
}

/** @param {ChoiceOption} option @param {HTMLInputElement} input @param {string | null} letter */
function optionLabel({ text, svg, html }, input, letter) {
  const node = element("label", { class: svg ? "practice-option practice-card" : "practice-option" }, input);
  if (letter) node.append(element("b", {}, letter), " ");
  node.append(element("bdi", svg ? { class: "visually-hidden" } : {}, text));
  if (html) node.append(setHtml(element("div", { class: "practice-written" }), html));
  if (svg) node.append(setHtml(element("span", { "aria-hidden": "true" }), svg));
  return node;
}

/** @param {AnswerInput & {kind: "choice"}} entry @returns {PracticeField} */
function choice({ label, options, right, is_lettered: isLettered, is_multiple: isMultiple }) {
  const isSingle = !isMultiple;
  const name = `practice-choice-${choiceGroups++}`;
  const inputs = options.map(() => element("input", { type: isSingle ? "radio" : "checkbox", name }));
  const labels = options.map((option, index) =>
    optionLabel(option, inputs[index], isLettered ? String.fromCharCode("A".charCodeAt(0) + index) : null));

  function mark() {
    if (inputs.every((input, index) => input.checked === right.includes(index))) return "right";
    return inputs.some((input) => input.checked) ? "wrong" : "empty";
  }

  return {
    node: element("fieldset", {},
      element("legend", { class: "practice-label" }, label || say(isSingle ? "practice-choose-one" : "practice-choose-all")),
      element("div", { class: "practice-options" }, ...labels)),
    label,
    mark,
    advise: () => (label ? say("practice-empty-part", { label }) : say("practice-unchosen")),
    why: () => options.find((_, index) => inputs[index].checked && !right.includes(index))?.why,
    focus: () => (inputs.find((input) => input.checked) ?? inputs[0]).focus(),
  };
}

/** @param {AnswerInput & {kind: "cards"}} entry @returns {PracticeField} */
function cards(entry) {
  const { rows, given, colours } = entry;
  const layout = given.map((row) => row.map((face) => face ?? 0));
  const board = new Board(entry, press, entry.has_parity);
  const node = element("fieldset", {}, element("legend", { class: "practice-label" }, say("practice-cards")), board.node);
  let isTouched = false;

  /** @param {Place} place @param {number} [face] a typed digit */
  function press([r, c], face = (layout[r][c] + 1) % colours) {
    if (given[r][c] !== null || face >= colours) return false;
    layout[r][c] = face;
    isTouched = true;
    board.show({ layout });
    board.spin([r, c]);
    node.dispatchEvent(new Event("input", { bubbles: true }));
    return true;
  }

  function mark() {
    if (String(layout) === String(rows)) return "right";
    return isTouched ? "wrong" : "empty";
  }

  board.show({ layout });
  board.cards.forEach((row, r) => row.forEach((card, c) => card.setAttribute("aria-disabled", String(given[r][c] !== null))));
  const firstOpenRow = given.findIndex((row) => row.includes(null));
  if (firstOpenRow >= 0) board.rest([firstOpenRow, given[firstOpenRow].indexOf(null)]);
  return { node, label: null, mark, advise: () => say("practice-untouched"), focus: () => board.focus() };
}

/** @param {AnswerInput} entry @param {Language} language @returns {PracticeField} */
export function createField(entry, language) {
  switch (entry.kind) {
    case "typed": return typed(entry, language);
    case "menu": return menu(entry);
    case "choice": return choice(entry);
    case "cards": return cards(entry);
  }
}
