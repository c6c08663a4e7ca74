// Shows one sheet's answers at a time, found by its id or by its pupil. It needs the pool, and no compiler.

import { element } from "../common/dom.js";
import * as Classes from "./class.js";
import { renderNodes } from "./nodes.js";
import { index, input, offer, part, say, select, tell } from "./page.js";
import * as SheetForm from "./sheet-form.js";
import * as Sheets from "./sheets.js";
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pool, PoolAnswer } from "../types.js" */

const typedId = input("sheet-id");
const whose = select("whose");
const working = input("working");
const problem = part("mark-problem");

/** @type {WorksheetEntry} */
let worksheet;
/** @type {Pool} */
let pool;
/** @type {Seat[]} */
let classSeats = [];
/** The pupils of every class, from class 1. @type {Seat[][]} */
let lists = [];
/** The sheet on show. It is one of `classSeats` if it is a pupil's of this class. @type {Seat} */
let seat;
/** A typed id sets these, and they then hold for the rest of the pile. @type {number[]} */
let omitted = [];
/** Makes another worksheet the page's. @type {(entry: WorksheetEntry) => Promise<void>} */
let switchTo;

/** Reads `CPT-12x2`, however it is spaced or cased. A bare number has no series. @param {string} typed */
function parseId(typed) {
  const compact = typed.normalize("NFKC").toUpperCase().replaceAll("×", "X").replace(/[^\p{L}\p{N}]/gu, "");
  const [, series = "", copy, suffix] = compact.match(/^([A-Z]{3})?(\d+)((?:X\d+)*)$/) ?? [];
  if (!copy) return null;
  return { series, copy: Number(copy), omitted: [...new Set(suffix.split("X").slice(1).map(Number))].sort((a, b) => a - b) };
}

/** The seat of the one pupil who passes a test, in this class or else in another. A common version is nobody's in particular.
 * @param {(seat: Seat) => boolean} test */
function findSeat(test) {
  const matches = [classSeats, ...lists].map((seats) => seats.filter(test)).find(({ length }) => length > 0);
  return matches?.length === 1 ? matches[0] : undefined;
}

/** Fills in what an id with no letters leaves unsaid: its pupil's level, and the questions that are unticked.
 * Failing those, it is like the sheet on show. @param {NonNullable<ReturnType<typeof parseId>>} id */
function completed(id) {
  if (id.series) return id;
  const { level } = findSeat(({ name, copy }) => name !== null && copy === id.copy) ?? seat;
  const leftOut = [id.omitted, SheetForm.omitted()].find(({ length }) => length > 0) ?? omitted;
  return { series: pool.levels[level].series, copy: id.copy, omitted: leftOut };
}

/** @param {Omit<PoolAnswer, "repeats">} answer */
function cardOf({ number, marks, text, c, working: solution }) {
  // Keeps "column 3" on one line.
  const bound = text.replace(/(\p{L}) (?=\d)/gu, "$1\u00a0");
  const head = element("div", { class: "maker-answer-head" },
    element("span", { class: "question-number" }, String(number)),
    element("p", { class: text.length > 40 ? "maker-answer-text is-long" : "maker-answer-text", dir: "auto" }, bound),
    marks ? element("span", { class: "question-marks" }, marks) : "");
  // An open question's solution is its only answer.
  const isOpen = text === "" && c.length === 0;
  const shown = working.checked || isOpen ? solution : [];
  const figures = renderNodes(c, pool.images);
  return element("li", { class: "prose" }, head, ...figures, element("div", { class: "maker-working" }, ...renderNodes(shown, pool.images)));
}

/** The sheets to step through: the pupil's class's, or else every copy at this level. */
function pile() {
  const own = [classSeats, ...lists].find((seats) => seats.includes(seat));
  if (own) return own;
  return pool.levels[seat.level].copies.map((_, at) => (at + 1 === seat.copy ? seat : { name: null, level: seat.level, copy: at + 1 }));
}

function show() {
  const sheet = Sheets.deal(pool, seat, omitted);
  const id = element("span", { class: "maker-marked-id" }, say("sheet", { id: sheet.id }));
  part("marked-title").replaceChildren(sheet.name ? element("bdi", {}, sheet.name) : "", " ", id);
  const otherClass = lists.findIndex((seats) => seats.includes(seat)) + 1;
  const whichClass = otherClass > 0 && say("class-number", { number: otherClass });
  const facts = [whichClass, pool.title, sheet.level, pool.totals[sheet.total], sheet.answers.length === 0 && say("no-answers")];
  part("marked-facts").textContent = facts.filter(Boolean).join(" · ");
  part("answers").replaceChildren(...sheet.answers.map(cardOf));
  part("working-field").hidden = sheet.answers.every((answer) => answer.working.length === 0);
  part("marked").hidden = false;
  const expected = SheetForm.idOf(seat);
  tell(problem, sheet.id === expected ? "" : say("other-questions", { id: sheet.id, expected }));

  const choices = classSeats.map(({ name, level, copy }, at) => ({ value: at, label: name ?? Sheets.sheetId(pool.levels[level].series, copy, omitted) }));
  offer(whose, classSeats.includes(seat) ? choices : [{ value: -1, label: "—" }, ...choices], classSeats.indexOf(seat));
  const seats = pile();
  part("previous").setAttribute("aria-disabled", String(seat === seats[0]));
  part("next").setAttribute("aria-disabled", String(seat === seats.at(-1)));
}

/** @param {Seat | undefined} wanted */
function go(wanted) {
  if (!wanted) return;
  seat = wanted;
  typedId.value = "";
  show();
}

/** @param {1 | -1} by */
function step(by) {
  const seats = pile();
  go(seats[seats.indexOf(seat) + by]);
}

/** Another sheet's answers must not stay on show under a wrong id. @param {string} message */
function refuse(message) {
  part("marked").hidden = true;
  tell(problem, message);
}

/** @param {boolean} isFinished whether an id that is only begun is a mistake */
async function lookUp(isFinished) {
  const typed = typedId.value;
  if (typed.trim() === "") return show();
  const parsed = parseId(typed);
  if (!parsed) return refuse(isFinished ? say("bad-id", { example: typedId.placeholder }) : "");
  const id = completed(parsed);
  const owner = [worksheet, ...index.worksheets].find(({ levels }) => levels.some(({ series }) => series === id.series));
  if (!owner) return refuse(say("unknown-series", { series: id.series }));
  if (id.copy < 1 || id.copy > owner.copies) return refuse(say("unknown-copy", { copy: id.copy, copies: owner.copies }));
  if (owner !== worksheet) await switchTo(owner);
  // The pool may have failed to load, or the teacher may have typed on.
  if (owner !== worksheet || typedId.value !== typed) return;
  const stray = id.omitted.find((item) => !pool.items.some(({ position }) => position === item));
  if (stray !== undefined) return refuse(say("unknown-item", { item: stray }));

  const level = owner.levels.findIndex(({ series }) => series === id.series);
  seat = findSeat((other) => other.level === level && other.copy === id.copy) ?? { name: null, level, copy: id.copy };
  omitted = id.omitted;
  return show();
}

/** Starts at the top of the class's pile. @param {WorksheetEntry} entry @param {Pool} loaded */
export function open(entry, loaded) {
  worksheet = entry;
  pool = loaded;
  omitted = SheetForm.omitted();
  try {
    classSeats = Classes.seats();
  } catch {
    classSeats = []; // a class that cannot be printed has no sheets, but ids can still be looked up
  }
  lists = Classes.seatsByClass();
  seat = classSeats[0] ?? { name: null, level: 0, copy: 1 };
  typedId.placeholder = Sheets.sheetId(entry.levels[0].series, Math.min(12, entry.copies), omitted);
  show();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (part("mark").hidden || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return;
  // These have their own use for the arrows; an id that is selected whole is finished with.
  const isEditing = target === typedId && (typedId.selectionEnd ?? 0) - (typedId.selectionStart ?? 0) < typedId.value.length;
  if (isEditing || (target instanceof Element && target.matches("select:not(#maker-whose), .prose [tabindex]"))) return;
  event.preventDefault();
  step((key === "ArrowRight") === (document.dir !== "rtl") ? 1 : -1);
}

/** @param {typeof switchTo} chooseWorksheet */
export function start(chooseWorksheet) {
  switchTo = chooseWorksheet;
  typedId.oninput = () => lookUp(false);
  typedId.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    lookUp(true);
    typedId.select(); // the next id is typed over this one
  };
  whose.oninput = () => go(classSeats[Number(whose.value)]);
  working.oninput = show;
  part("previous").onclick = () => step(-1);
  part("next").onclick = () => step(1);
  document.addEventListener("keydown", onKey);
}
