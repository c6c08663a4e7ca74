// The classes that a teacher has asked this browser to remember. Nothing else of the maker's is stored.
/* exported MakerStorage */
"use strict";

/** `level` is a level's name, so that it holds for any worksheet; "" is the first.
 * @typedef {{name: string, level: string}} Pupil */
/** @typedef {{pupils: Pupil[], same: boolean}} SchoolClass */

const MakerStorage = (() => {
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
  function read(number) {
    try {
      const { pupils, same } = JSON.parse(localStorage.getItem(PREFIX + number) ?? "");
      return { pupils: pupils.map((/** @type {Pupil} */ { name, level }) => ({ name: String(name), level: String(level) })), same: same === true };
    } catch {
      return null; // it was never stored, or is damaged
    }
  }

  /** @param {number} number @param {SchoolClass} schoolClass @returns {boolean} whether the browser allowed it */
  function write(number, schoolClass) {
    try {
      localStorage.setItem(PREFIX + number, JSON.stringify(schoolClass));
      return true;
    } catch {
      return false;
    }
  }

  const has = (/** @type {number} */ number) => keys().includes(PREFIX + number);
  const isEmpty = () => keys().length === 0;

  /** @param {number} number */
  function forget(number) {
    if (has(number)) localStorage.removeItem(PREFIX + number);
  }

  function forgetAll() {
    for (const key of keys()) localStorage.removeItem(key);
  }

  return { read, write, has, isEmpty, forget, forgetAll };
})();
