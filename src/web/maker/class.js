// The class: which one it is, its list of pupils, and so who gets which copy of a worksheet.

import { element } from "../common/dom.js";
import { changed, index, input, offer, part, Problem, say, select, tell } from "./page.js";
import * as SavedClasses from "./storage.js";
import { missingLetters } from "./typesetter.js";
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pupil, SchoolClass } from "./storage.js" */

/** Each class has this many copies of the pool to itself. Printed sheets depend on it. */
const BLOCK = 40;
export const LARGEST = 500;
const CLASS_COUNT = Math.ceil(Math.max(1, ...index.worksheets.map(({ copies }) => copies)) / BLOCK);
const chooser = select("class");
const commonLevel = select("level");
const count = input("count");
const same = input("same");
const remember = input("remember");
const list = part("pupils");

/** @type {SchoolClass[]} */
const classes = Array.from({ length: CLASS_COUNT }, (_, at) => SavedClasses.read(at + 1) ?? { pupils: [], same: false });
/** The chosen class, and the one before it, from 1. */
let number = 1;
let previous = 1;
/** @type {WorksheetEntry} */
let worksheet = index.worksheets[0];
/** The list that was last cleared, in case that was a slip. @type {Pupil[]} */
let cleared = [];

const pupils = () => classes[number - 1].pupils;
export const chosenNumber = () => number;
export const hasNames = () => pupils().length > 0;
const firstCopy = (classNumber = number) => (classNumber - 1) * BLOCK + 1;
const hasLevels = () => worksheet.levels.length > 1;
const levelChoices = () => worksheet.levels.map(({ name }, at) => ({ value: at, label: name ?? "" }));

/** @param {Pupil} pupil @returns {number} -1 if the worksheet has no such level */
function findLevel({ level }) {
  if (level === "" || !hasLevels()) return 0;
  return worksheet.levels.findIndex(({ name }) => name?.toLowerCase() === level.toLowerCase());
}

/** @param {number} at a place in the list @returns {Seat} */
function seatAt(at, classNumber = number) {
  const schoolClass = classes[classNumber - 1];
  const pupil = schoolClass.pupils[at];
  const level = pupil ? findLevel(pupil) : commonLevel.selectedIndex;
  return { name: pupil?.name.trim() || null, level: Math.max(level, 0), copy: firstCopy(classNumber) + (schoolClass.same ? 0 : at) };
}

/** A seat for each sheet. It throws if the pool has too few copies. */
export function seats() {
  const size = pupils().length || count.valueAsNumber;
  if (!Number.isInteger(size) || size < 1 || size > LARGEST) throw new Problem(say("bad-count"));
  const last = seatAt(size - 1).copy;
  if (last > worksheet.copies) throw new Problem(say("too-few-copies", { copies: worksheet.copies, first: firstCopy(), last }));
  return Array.from({ length: size }, (_, at) => seatAt(at));
}

/** Each class's list as seats, as far as the pool goes. */
export function seatsByClass() {
  return classes.map((schoolClass, before) => schoolClass.pupils.map((_, at) => seatAt(at, before + 1)).filter(({ copy }) => copy <= worksheet.copies));
}

/** The levels that someone in this class has, as indices. */
export const levelsInUse = () => new Set([seatAt(0), ...pupils().map((_, at) => seatAt(at))].map(({ level }) => level));

/** What the teacher should know, but which need not stop the printing. @param {Seat[]} all */
export function warnings(all) {
  const lines = [];
  const lastClass = Math.ceil(all[all.length - 1].copy / BLOCK);
  if (lastClass > number) lines.push(say("large-class", { block: BLOCK, class: lastClass }));
  const unknown = new Set(pupils().filter((pupil) => findLevel(pupil) < 0).map(({ level }) => level));
  if (unknown.size > 0) lines.push(say("unknown-levels", { levels: [...unknown].join(", "), first: worksheet.levels[0].name ?? "" }));
  return lines;
}

/** @param {Pupil} pupil @param {number} at */
function rowOf(pupil, at) {
  const place = { number: at + 1 };
  const note = element("p", { class: "maker-pupil-note", id: `maker-pupil-note-${at}` });
  const name = element("input", { type: "text", dir: "auto", "aria-label": say("pupil-name", place), "aria-describedby": note.id });
  function checkName() {
    note.textContent = missingLetters(pupil.name);
    name.setAttribute("aria-invalid", String(note.textContent !== ""));
  }
  name.value = pupil.name;
  checkName();
  name.oninput = () => {
    pupil.name = name.value;
    checkName();
    save();
  };

  const level = element("select", { "aria-label": say("pupil-level", place) });
  offer(level, levelChoices(), findLevel(pupil));
  level.oninput = () => {
    pupil.level = worksheet.levels[level.selectedIndex].name ?? "";
    save();
  };

  const remove = element("button", { type: "button", class: "maker-remove", "aria-label": say("pupil-remove", place) }, "×");
  remove.onclick = () => {
    setPupils(pupils().filter((other) => other !== pupil));
    tell(part("class-status"), say("pupil-removed", { name: pupil.name || at + 1 }));
    (list.children[Math.min(at, pupils().length - 1)]?.querySelector("button") ?? part("paste")).focus();
  };
  const copy = element("span", { class: "maker-pupil-number", "aria-hidden": "true" }, String(at + 1));
  return element("li", {}, copy, name, hasLevels() ? level : "", remove, note);
}

function showSummaries() {
  offer(chooser, classes.map((schoolClass, at) => ({
    value: at + 1,
    label: say(schoolClass.pupils.length > 0 ? "class-with-names" : "class-number", { number: at + 1, count: schoolClass.pupils.length }),
  })), number);
  // With a mixture of levels, the list for everyone has nothing chosen.
  const levels = new Set(pupils().map((pupil) => Math.max(findLevel(pupil), 0)));
  if (levels.size > 1) offer(commonLevel, [...levelChoices(), { value: "", label: say("levels-mixed") }], "");
  else offer(commonLevel, levelChoices(), [...levels][0]);
  remember.checked = SavedClasses.has(number);
  part("remember-field").hidden = pupils().length === 0 && !remember.checked;
  part("forget-line").hidden = SavedClasses.isEmpty();
}

function show() {
  part("names").hidden = !hasNames();
  part("no-names").hidden = part("count-field").hidden = hasNames();
  part("level-field").hidden = !hasLevels();
  part("undo").hidden = cleared.length === 0;
  part("move").hidden = classes[previous - 1].pupils.length === 0;
  part("move").textContent = say("move", { number: previous });
  list.classList.toggle("has-levels", hasLevels());
  list.replaceChildren(...pupils().map(rowOf));
  same.checked = classes[number - 1].same;
  showSummaries();
}

function save() {
  const isRefused = remember.checked && !SavedClasses.write(number, classes[number - 1]);
  tell(part("class-status"), isRefused ? say("storage-refused") : "");
  showSummaries();
  changed();
}

/** @param {Pupil[]} wanted */
export function setPupils(wanted) {
  classes[number - 1].pupils = wanted;
  save();
  show();
}

/** @param {WorksheetEntry} entry */
export function open(entry) {
  worksheet = entry;
  commonLevel.replaceChildren();
  show();
}

chooser.oninput = () => {
  previous = number;
  number = Number(chooser.value);
  cleared = [];
  tell(part("class-status"));
  show();
  changed();
};
commonLevel.oninput = () => {
  const level = worksheet.levels[commonLevel.selectedIndex];
  if (level) setPupils(pupils().map(({ name }) => ({ name, level: level.name ?? "" })));
};
same.oninput = () => {
  classes[number - 1].same = same.checked;
  save();
};
remember.oninput = () => {
  if (!remember.checked) SavedClasses.forget(number);
  save();
};
part("add").onclick = () => {
  setPupils([...pupils(), { name: "", level: "" }]);
  list.lastElementChild?.querySelector("input")?.focus();
};
part("clear").onclick = () => {
  cleared = pupils();
  setPupils([]);
  part("paste").focus();
};
part("undo").onclick = () => {
  setPupils(cleared.splice(0));
  list.querySelector("input")?.focus();
};
// For names that were pasted before the class was chosen.
part("move").onclick = () => {
  const moved = classes[previous - 1].pupils.splice(0);
  remember.checked ||= SavedClasses.has(previous);
  SavedClasses.forget(previous);
  setPupils(moved);
  list.querySelector("input")?.focus();
};
part("forget").onclick = () => {
  SavedClasses.forgetAll();
  showSummaries();
  tell(part("class-status"), say("forgotten"));
  remember.focus();
};
