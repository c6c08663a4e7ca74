// The choices for a worksheet: its questions, its wording and its paper.

import { element } from "../common/dom.js";
import { levelsInUse } from "./levels.js";
import { renderNodes } from "./nodes.js";
import { changed, input, offer, part, say, select, textarea } from "./page.js";
import * as Sheets from "./sheets.js";
import { readDraft, writeDraft } from "./storage.js";
import * as Wording from "./wording.js";
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Flow, ItemNode, SheetSettings } from "./sheets.js" */
/** @import { PaperNode, Pool } from "../types.js" */

const title = input("title");
const header = input("header");
const instructions = textarea("instructions");
const paper = select("paper");
const duplex = input("duplex");
const large = input("large");

/** @type {WorksheetEntry} */
let worksheet;
/** @type {Pool} */
let pool;
/** @type {PaperNode[]} */
let opening = [];
/** @type {ReturnType<typeof describeItems>} */
let items = [];
/** By item. @type {Map<number, HTMLInputElement>} */
const ticks = new Map();
/** By item. @type {Map<number, HTMLTextAreaElement>} */
const taskFields = new Map();
/** The worksheet's items and controls before any edit, as JSON. A draft holds only while these are unchanged. */
let original = "";
/** By level. @type {number[]} */
let distinctCopies = [];

/** A question's first paragraph, if it has formulae, which the summary gives only as LaTeX.
 * @param {ItemNode} item @returns {Flow | undefined} */
function paragraphWithFormulae(item) {
  const paragraph = item.t === "question" ? item.c.find((node) => typeof node === "object" && node.t === "p") : undefined;
  if (!paragraph?.c.some((node) => typeof node === "object" && node.t === "math")) return undefined;
  return Sheets.mapNodes(paragraph.c, (node) => [node.t === "math" ? { ...node, block: false } : node]);
}

/** The items that are on some sheet, each with its numbers at every level, or "" at one that lacks it. */
function describeItems() {
  const byLevel = pool.levels.map((level) => Sheets.itemsIn(level.copies[0].c));
  return pool.items.flatMap(({ position, summary, is_fixed: isFixed }) => {
    const own = byLevel.map((nodes) => nodes.filter((node) => node.item === position));
    const [first] = own.flat();
    if (!first) return [];
    const numbers = own.map((nodes) => nodes.flatMap(Sheets.numbersOf)).map((all) => (all.length > 1 ? `${all[0]}–${all.at(-1)}` : all.join("")));
    const slots = { label: element("b"), note: element("small"), taskLabel: element("span") };
    return [{ position, isFixed, words: paragraphWithFormulae(first) ?? [summary], numbers, ...slots }];
  });
}

/** @param {typeof items[number]} item */
function tickFor({ position, isFixed, words, label, note }) {
  const tick = element("input", { type: "checkbox", checked: "" });
  tick.disabled = isFixed;
  ticks.set(position, tick);
  const summary = element("span", { class: "maker-item-words" }, ...renderNodes(words, pool.images));
  const reason = isFixed ? element("small", {}, say("marks-needed")) : "";
  return element("label", { class: "maker-tick" }, tick, label, " ", element("span", { dir: "auto" }, summary, " ", note, " ", reason));
}

/** @param {typeof items[number]} item @param {string} task */
function fieldFor({ position, taskLabel }, task) {
  const field = element("textarea", { rows: 2, dir: "auto", spellcheck: "true" }, task);
  taskFields.set(position, field);
  return element("label", { class: "maker-field" }, taskLabel, field);
}

/** The items that someone in the class has. */
function itemsInUse() {
  const levels = levelsInUse(worksheet);
  return items.filter(({ numbers }) => levels.some((level) => numbers[level]));
}

/** Shows the items of the class's levels, with a number for each level where they differ. */
function showItems() {
  const levels = levelsInUse(worksheet);
  const shown = itemsInUse();
  const namesOf = (/** @type {number[]} */ some) => some.map((level) => pool.levels[level].name);
  let isMixed = false;
  for (const item of items) {
    const { numbers, label, note, taskLabel } = item;
    const having = levels.filter((level) => numbers[level]);
    const differs = levels.some((level) => numbers[level] !== numbers[levels[0]]);
    isMixed ||= differs;
    label.textContent = differs ? levels.map((level) => numbers[level] || "–").join(" / ") : numbers[levels[0]];
    note.textContent = having.length < levels.length ? say("only-at", { levels: namesOf(having).join(", ") }) : "";
    taskLabel.textContent = [say("task", { numbers: label.textContent }), note.textContent].filter(Boolean).join(" · ");
    for (const slot of [label, taskLabel]) slot.parentElement?.toggleAttribute("hidden", !shown.includes(item));
  }
  part("questions").hidden = shown.length === 0;
  part("numbering").hidden = !isMixed;
  part("numbering").textContent = say("numbering", { levels: namesOf(levels).join(" / ") });
}

/** Says how far this worksheet's sheets differ, at the class's least varied level. */
function showVariety() {
  const count = Math.min(...levelsInUse(worksheet).map((level) => distinctCopies[level]));
  let message = "some-differ";
  if (count === worksheet.copies) message = "all-differ";
  if (count === 1) message = "none-differ";
  part("class-hint").textContent = say(message, { count, copies: worksheet.copies });
}

function showForClass() {
  if (!worksheet) return;
  showItems();
  showVariety();
}

const wordingFields = () => [title, header, instructions, ...taskFields.values()];

function restoreWording() {
  for (const field of wordingFields()) field.value = field.defaultValue;
}

const draftFields = () => [...wordingFields(), paper];
const draftTicks = () => [...ticks.values(), duplex];
const controlStates = () => [...draftFields().map(({ value }) => value), ...draftTicks().map(({ checked }) => checked)];

const saveDraft = () => writeDraft(worksheet.id, { original, edited: controlStates() });

function resumeDraft() {
  original = JSON.stringify([pool.items, controlStates()]);
  const draft = readDraft(worksheet.id);
  if (draft?.original !== original) return;
  const states = [...draft.edited];
  for (const field of draftFields()) field.value = String(states.shift());
  for (const tick of draftTicks()) tick.checked = Boolean(states.shift());
}

/** @param {WorksheetEntry} entry @param {Pool} loaded */
export function open(entry, loaded) {
  worksheet = entry;
  pool = loaded;
  distinctCopies = pool.levels.map(Sheets.distinctCopies);
  opening = Wording.openingOf(pool);
  items = describeItems();
  const tasks = Wording.tasksOf(pool);
  ticks.clear();
  taskFields.clear();
  part("items").replaceChildren(...items.map(tickFor));
  part("tasks").replaceChildren(...items.filter(({ position }) => tasks.has(position)).map((item) => fieldFor(item, tasks.get(item.position) ?? "")));
  title.defaultValue = pool.title;
  header.defaultValue = pool.header ?? "";
  instructions.defaultValue = Wording.instructionsOf(opening);
  restoreWording();
  offer(paper, pool.papers.map((name) => ({ value: name, label: say(`paper-${name}`) })), pool.papers[0]);
  duplex.checked = pool.duplex;
  resumeDraft();
  showForClass();
}

/** An item that is hidden adds nothing to an id. */
export const omitted = () => itemsInUse().map(({ position }) => position).filter((position) => !ticks.get(position)?.checked);

/** @returns {SheetSettings} */
export function settings() {
  const tasks = new Map([...taskFields].map(([item, field]) => [item, field.value.replaceAll("\n", " ")]));
  const typed = { instructions: instructions.value, tasks };
  return {
    reword: (flow) => Wording.reword(flow, opening, typed),
    title: title.value.trim() || pool.title,
    header: header.value.trim() || null,
    paper: paper.value,
    duplex: duplex.checked,
    large: large.checked,
  };
}

part("restore").onclick = () => {
  restoreWording();
  saveDraft();
  changed();
};
part("sheet-choices").addEventListener("input", saveDraft);
document.addEventListener("maker:change", showForClass);
