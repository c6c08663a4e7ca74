// The classes that a teacher has asked this browser to remember. Nothing else of the maker's is stored.

import { readJson, writeJson } from "../common/storage.js";

/** `level` is a level's name, so that it holds for any worksheet; "" is the first.
 * @typedef {{name: string, level: string}} Pupil */
/** @typedef {{pupils: Pupil[], same: boolean}} SchoolClass */

const PREFIX = "oddrow-maker-class-";

/** @returns {string[]} */
function keys() {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    return []; // storage is blocked
  }
}

/** @param {number} number @returns {SchoolClass | null} */
export function read(number) {
  try {
    const { pupils, same } = readJson("localStorage", PREFIX + number);
    return { pupils: pupils.map((/** @type {Pupil} */ { name, level }) => ({ name: String(name), level: String(level) })), same: same === true };
  } catch {
    return null; // it was never stored, or is damaged
  }
}

/** @param {number} number @param {SchoolClass} schoolClass @returns {boolean} whether the browser allowed it */
export const write = (number, schoolClass) => writeJson("localStorage", PREFIX + number, schoolClass);

export const has = (/** @type {number} */ number) => keys().includes(PREFIX + number);
export const isEmpty = () => keys().length === 0;

/** @param {number} number */
export const forget = (number) => writeJson("localStorage", PREFIX + number, null);

export function forgetAll() {
  for (const key of keys()) localStorage.removeItem(key);
}
