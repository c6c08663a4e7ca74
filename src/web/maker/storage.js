// What the maker keeps in the browser: the classes that a teacher asks it to remember, and each tab's choices for a worksheet.

import { localKeys, readJson, writeJson } from "../common/storage.js";
import * as Assets from "./assets.js";
/** @import { SchoolClass } from "./classes.js" */

/** Sites on one host share its storage, so every key names the site. */
const SITE = `oddrow:maker:${new URL(Assets.folder, location.href).pathname}#`;
const CLASS = `${SITE}class-`;
/** The first release's keys name no site. Such a class is read by every site until it has stored its own. */
const RELEASED_CLASS = "oddrow-maker-class-";

/** @returns {SchoolClass} */
export const emptyClass = () => ({ pupils: [], count: 30, same: false, commonLevels: {} });

/** @param {number} number @returns {SchoolClass | null} null if it was never stored, or is damaged */
export function readClass(number) {
  const stored = readJson("localStorage", CLASS + number) ?? readJson("localStorage", RELEASED_CLASS + number);
  if (!Array.isArray(stored?.pupils)) return null;
  /** @type {any[]} */
  const pupils = stored.pupils;
  if (!pupils.every((pupil) => typeof pupil?.name === "string" && typeof pupil.level === "string")) return null;
  // The first release stored only `same`, and each pupil's name and level.
  return { ...emptyClass(), ...stored, pupils: pupils.map((pupil, at) => ({ key: `${number}.${at}`, levels: {}, printed: {}, ...pupil })) };
}

/** @param {number} number @param {SchoolClass} schoolClass @returns {boolean} whether the browser allowed it */
export const writeClass = (number, schoolClass) => writeJson("localStorage", CLASS + number, schoolClass);

/** @param {number} number */
export function forgetClass(number) {
  for (const prefix of [CLASS, RELEASED_CLASS]) writeJson("localStorage", prefix + number, null);
}

/** @param {string | null} key null stands for every key, as in a `storage` event */
export const mayHoldClass = (key) => key === null || key.startsWith(CLASS) || key.startsWith(RELEASED_CLASS);

const classKeys = () => localKeys().filter(mayHoldClass);
export const hasClasses = () => classKeys().length > 0;

export function forgetEveryClass() {
  for (const key of classKeys()) localStorage.removeItem(key);
}

/** The state of a worksheet's controls, and the state in which they started.
 * @typedef {{original: string, edited: (string | boolean)[]}} Draft */

/** For a browser that blocks storage. @type {Map<string, Draft>} */
const drafts = new Map();

/** @param {string} worksheet its id @returns {Draft | null} */
export const readDraft = (worksheet) => drafts.get(worksheet) ?? readJson("sessionStorage", SITE + worksheet);

/** @param {string} worksheet its id @param {Draft} draft */
export function writeDraft(worksheet, draft) {
  drafts.set(worksheet, draft);
  writeJson("sessionStorage", SITE + worksheet, draft);
}
