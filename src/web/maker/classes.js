// The teacher's classes. Every change goes through `edit`, so that it can be undone, is stored if the class is
// remembered, and never overwrites what another tab has stored.

import { changed, index } from "./page.js";
import * as Storage from "./storage.js";

/**
 * The sheet that was made for a pupil. `name` is as it was printed, and `same` says that it was a common version.
 * @typedef {{id: string, name: string, same: boolean}} PrintedSheet
 */
/**
 * @typedef {object} Pupil
 * @property {string} key stays with the pupil when the list changes
 * @property {string} name
 * @property {string} level the name of their usual level, or "" for each worksheet's first
 * @property {Record<string, string>} levels exceptions to it, by worksheet id
 * @property {Record<string, PrintedSheet>} printed by worksheet id
 */
/**
 * @typedef {object} SchoolClass
 * @property {Pupil[]} pupils
 * @property {number} count how many sheets it needs, if it has no names
 * @property {boolean} same whether it gets one common version
 * @property {Record<string, string>} commonLevels "Level for everyone", by worksheet id
 */
/**
 * A class as this tab has it.
 * @typedef {object} Slot
 * @property {number} number from 1
 * @property {SchoolClass} current
 * @property {{before: SchoolClass, field?: string}[]} history what Undo goes back to, the latest last
 * @property {string | null} stored the JSON that this tab last saw in storage, or null if the class is not remembered
 * @property {boolean} isEdited whether this tab has changed it
 * @property {boolean} isUnsaved whether the browser refused to store it
 */

/** Each class has this many copies of the pool to itself. Printed sheets depend on it. */
export const BLOCK = 40;
export const LARGEST = 500;
const CLASS_COUNT = Math.ceil(Math.max(1, ...index.worksheets.map(({ copies }) => copies)) / BLOCK);

/** @type {Slot[]} */
const slots = Array.from({ length: CLASS_COUNT }, (_, at) => {
  return { number: at + 1, current: Storage.emptyClass(), history: [], stored: null, isEdited: false, isUnsaved: false };
});
let chosen = slots[0];

/** From class 1. */
export const all = () => slots.map(({ current }) => current);
export const current = () => chosen.current;
export const chosenNumber = () => chosen.number;
export const hasNames = () => chosen.current.pupils.length > 0;
export const isRemembered = () => chosen.stored !== null;
export const isUnsaved = () => chosen.isUnsaved;
export const canUndo = () => chosen.history.length > 0;

/** @param {number} number */
export function choose(number) {
  chosen = slots[number - 1];
  changed();
}

/** Takes in what another tab has stored or forgotten. @param {Slot} slot */
function sync(slot) {
  // A list that was made here, and is not remembered, exists nowhere else.
  if (slot.stored === null && slot.isEdited) return;
  const found = Storage.readClass(slot.number);
  const json = found && JSON.stringify(found);
  if (json === slot.stored) return;
  slot.stored = json;
  if (!found) return;
  slot.current = found;
  slot.history = [];
}

function syncAll() {
  slots.forEach(sync);
  changed();
}

/** @param {Slot} slot */
function store(slot) {
  slot.isUnsaved = !Storage.writeClass(slot.number, slot.current);
  if (!slot.isUnsaved) slot.stored = JSON.stringify(Storage.readClass(slot.number));
}

/** @param {Slot} slot @param {SchoolClass} wanted */
function replace(slot, wanted) {
  slot.current = wanted;
  slot.isEdited = true;
  if (slot.stored !== null) store(slot);
}

/** @param {Slot} slot @param {(schoolClass: SchoolClass) => void} change @returns {SchoolClass | null} the class as it was, if it changed */
function apply(slot, change) {
  sync(slot);
  const before = slot.current;
  const after = structuredClone(before);
  change(after);
  if (JSON.stringify(after) === JSON.stringify(before)) return null;
  replace(slot, after);
  return before;
}

/**
 * Changes the chosen class.
 * @param {(schoolClass: SchoolClass) => void} change
 * @param {string} [field] names what is being typed in, so that a run of keystrokes is undone as one
 */
export function edit(change, field) {
  const before = apply(chosen, change);
  const isStillTyping = field !== undefined && field === chosen.history.at(-1)?.field;
  if (before && !isStillTyping) chosen.history.push({ before, field });
  changed();
}

/** @param {string} key @param {(pupil: Pupil) => void} change @param {string} [field] */
export function editPupil(key, change, field) {
  edit(({ pupils }) => pupils.filter((pupil) => pupil.key === key).forEach(change), field);
}

export function undo() {
  sync(chosen);
  const last = chosen.history.pop();
  if (last) replace(chosen, last.before);
  changed();
}

/** Notes which sheets pupils have. Paper cannot be called back, so Undo stops here.
 * @param {string} worksheet its id @param {Map<string, PrintedSheet>} sheets by the pupil's key */
export function recordSheets(worksheet, sheets) {
  for (const slot of slots) {
    const before = apply(slot, ({ pupils }) => {
      for (const pupil of pupils) {
        const sheet = sheets.get(pupil.key);
        if (sheet) pupil.printed[worksheet] = sheet;
      }
    });
    if (before) slot.history = [];
  }
  changed();
}

/** @returns {Pupil} */
export function newPupil(name = "", level = "") {
  return { key: crypto.getRandomValues(new Uint32Array(2)).join("-"), name, level, levels: {}, printed: {} };
}

/** @template {{name: string}} T @param {T[]} list @param {string} name */
const named = (list, name) => list.filter((pupil) => pupil.name.trim() === name);

/** Replaces the list. A pupil who was on an earlier one keeps their sheets and levels. Those who share a name are
 * paired in order, if there are as many as before.
 * @param {{name: string, level: string}[]} listed */
export function setPupils(listed) {
  edit((schoolClass) => {
    const earlier = [...chosen.history.map(({ before }) => before.pupils), schoolClass.pupils];
    /** @type {Pupil[]} */
    const pupils = [];
    for (const { name, level } of listed) {
      const matches = earlier.map((list) => named(list, name)).findLast(({ length }) => length > 0) ?? [];
      const match = matches[named(pupils, name).length];
      // A pupil who was renamed can be found under both names.
      const isKnown = match && matches.length === named(listed, name).length && !pupils.some(({ key }) => key === match.key);
      pupils.push(isKnown ? { ...match, name, level: level || match.level } : newPupil(name, level));
    }
    schoolClass.pupils = pupils;
  });
}

/** @returns {boolean} false if another tab has stored its own class under this number */
export function remember() {
  const isFree = Storage.readClass(chosen.number) === null;
  if (isFree) store(chosen);
  changed();
  return isFree;
}

export function forget() {
  Storage.forgetClass(chosen.number);
  chosen.isUnsaved = false;
  syncAll();
}

export function forgetAll() {
  Storage.forgetEveryClass();
  for (const slot of slots) slot.isUnsaved = false;
  syncAll();
}

/** Gives another class's list the chosen class's number, which has no names. @param {number} number */
export function moveFrom(number) {
  const source = slots[number - 1];
  slots.forEach(sync);
  if (hasNames()) return changed();
  replace(chosen, source.current);
  chosen.history = [];
  if (source.stored !== null) {
    remember();
    // The only stored copy stays until there is another.
    if (isRemembered() && !isUnsaved()) Storage.forgetClass(number);
  }
  Object.assign(source, { current: Storage.emptyClass(), history: [], stored: null, isEdited: false });
  return changed();
}

slots.forEach(sync);
addEventListener("storage", ({ key }) => Storage.mayHoldClass(key) && syncAll());
// A page that Back returns to has missed the other tabs' changes.
addEventListener("pageshow", ({ persisted }) => persisted && syncAll());
