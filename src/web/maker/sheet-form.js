// The choices for a worksheet: its questions, its wording and its paper.

import { element } from "../common/dom.js";
import * as Classes from "./class.js";
import { isWaiting } from "./import.js";
import { renderNodes } from "./nodes.js";
import { changed, input, offer, part, Problem, say, select, textarea } from "./page.js";
import * as Sheets from "./sheets.js";
import * as Wording from "./wording.js";
/** @import { Order } from "./output.js" */
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Flow, ItemNode, Seat, SheetSettings } from "./sheets.js" */
/** @import { PaperNode, Pool } from "../types.js" */

const title = input("title");
const header = input("header");
const instructions = textarea("instructions");
const paper = select("paper");
const duplex = input("duplex");
const large = input("large");
const only = select("only");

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
let openId = "";
/** How each worksheet's controls were left, by its id. @type {Map<string, {values: string[], ticked: boolean[]}>} */
const edits = new Map();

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
  return pool.items.flatMap(({ position, summary }) => {
    const own = byLevel.map((nodes) => nodes.filter((node) => node.item === position));
    const [first] = own.flat();
    if (!first) return [];
    const numbers = own.map((nodes) => nodes.flatMap(Sheets.numbersOf)).map((all) => (all.length > 1 ? `${all[0]}–${all.at(-1)}` : all.join("")));
    const slots = { label: element("b"), note: element("small"), taskLabel: element("span") };
    return [{ position, words: paragraphWithFormulae(first) ?? [summary], numbers, ...slots }];
  });
}

/** @param {typeof items[number]} item */
function tickFor({ position, words, label, note }) {
  const tick = element("input", { type: "checkbox", checked: "" });
  ticks.set(position, tick);
  const summary = element("span", { class: "maker-item-words" }, ...renderNodes(words, pool.images));
  return element("label", { class: "maker-tick" }, tick, label, " ", element("span", { dir: "auto" }, summary, " ", note));
}

/** @param {typeof items[number]} item @param {string} task */
function fieldFor({ position, taskLabel }, task) {
  const field = element("textarea", { rows: 2, dir: "auto", spellcheck: "true" }, task);
  taskFields.set(position, field);
  return element("label", { class: "maker-field" }, taskLabel, field);
}

/** The items that someone in the class has. */
function itemsInUse() {
  const levels = [...Classes.levelsInUse()];
  return items.filter(({ numbers }) => levels.some((level) => numbers[level]));
}

/** Shows the items of the class's levels, with a number for each level where they differ. */
function showItems() {
  if (!openId) return;
  const levels = [...Classes.levelsInUse()].sort((a, b) => a - b);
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

const wordingFields = () => [title, header, instructions, ...taskFields.values()];

function restoreWording() {
  for (const field of wordingFields()) field.value = field.defaultValue;
}

const keptFields = () => [...wordingFields(), paper];
const keptTicks = () => [...ticks.values(), duplex];

function keepEdits() {
  edits.set(openId, { values: keptFields().map(({ value }) => value), ticked: keptTicks().map(({ checked }) => checked) });
}

function resumeEdits() {
  const kept = edits.get(openId);
  if (!kept) return;
  for (const [at, field] of keptFields().entries()) field.value = kept.values[at];
  for (const [at, tick] of keptTicks().entries()) tick.checked = kept.ticked[at];
}

/** @param {WorksheetEntry} entry @param {Pool} loaded */
export function open(entry, loaded) {
  if (openId) keepEdits();
  openId = entry.id;
  pool = loaded;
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
  only.replaceChildren();
  resumeEdits();
  showItems();
}

/** An item that is hidden adds nothing to an id. */
export const omitted = () => itemsInUse().map(({ position }) => position).filter((position) => !ticks.get(position)?.checked);

/** @returns {SheetSettings} */
function settings() {
  const tasks = new Map([...taskFields].map(([item, field]) => [item, field.value.replaceAll("\n", " ")]));
  const typed = { instructions: instructions.value, tasks };
  return {
    omitted: omitted(),
    reword: (flow) => Wording.reword(flow, opening, typed),
    title: title.value.trim() || pool.title,
    header: header.value.trim() || null,
    paper: paper.value,
    duplex: duplex.checked,
    large: large.checked,
  };
}

/** @param {Seat} seat */
export const idOf = (seat, leftOut = omitted()) => Sheets.sheetId(pool.levels[seat.level].series, seat.copy, leftOut);

/** Offers each pupil's sheet alone. @param {Seat[]} all @returns {Seat | undefined} the one that is chosen */
function chooseOne(all) {
  // When the list grows or shrinks, a place in it may be someone else's.
  const wanted = only.length === all.length + 1 ? only.value : "";
  const leftOut = omitted();
  const each = all.map((seat, at) => ({ value: at, label: seat.name ?? idOf(seat, leftOut) }));
  offer(only, [{ value: "", label: say("whole-class") }, ...each], wanted);
  return all[only.selectedIndex - 1];
}

/** @returns {Order} */
export function order() {
  const count = itemsInUse().length;
  if (count > 0 && omitted().length === count) throw new Problem(say("no-questions"));
  const all = Classes.seats();
  const one = chooseOne(all);
  const seats = one ? [one] : all;
  const chosen = settings();
  const first = idOf(seats[0]);
  const last = idOf(seats[seats.length - 1]);
  const whose = one ? (one.name ?? first) : say("class-number", { number: Classes.chosenNumber() });
  const print = chosen.large ? say("large") : "";
  const warnings = isWaiting() ? [say("names-waiting")] : Classes.warnings(all);
  return {
    plan: say(first === last ? "plan-one-version" : "plan-sheets", { count: seats.length, first, last }),
    warnings: chosen.large ? [...warnings, say("large-on")] : warnings,
    job(layout) {
      if (isWaiting()) throw new Problem(say("names-not-used"));
      return Sheets.job(layout === "deck" ? "worksheet" : layout, pool, seats, chosen);
    },
    preview: () => Sheets.job("worksheet", pool, seats.slice(0, 1), chosen),
    fileName: (layout) => [chosen.title, whose, layout === "key" ? "" : print, say(`get-${layout}`)],
  };
}

part("restore").onclick = () => {
  restoreWording();
  changed();
};
document.addEventListener("maker:change", showItems);
