// Writes and reads sheet ids, such as `CPT-12x2-RDW`: the series, the copy, the items left out, and the check letters.

import { say } from "./page.js";
/** @import { Seat } from "./sheets.js" */
/** @import { Pool } from "../types.js" */

/** A part that was not typed is "". Sheets from oddrow's first release have no check letters.
 * @typedef {{series: string, copy: number, omitted: number[], check: string}} SheetId */

/** The digits of the check letters, which are a number in base 16. `oddrow print` must give the same letters. */
const DIGITS = "CDFHJKLMNPRTVWXZ";

/** @param {Pool} pool @param {Seat} seat */
function checkLetters(pool, { level, copy, omitted }) {
  const kept = pool.levels[level].copies[copy - 1].answers.filter(({ item }) => !omitted.includes(item));
  const sum = kept.reduce((total, { check }) => total + check, 0);
  return [8, 4, 0].map((shift) => DIGITS[(sum >> shift) & 15]).join("");
}

/** @param {number[]} omitted */
export const omittedSuffix = (omitted) => omitted.map((position) => `x${position}`).join("");

/** @param {Pool} pool @param {Seat} seat */
export function idOf(pool, seat) {
  return `${pool.levels[seat.level].series}-${seat.copy}${omittedSuffix(seat.omitted)}-${checkLetters(pool, seat)}`;
}

/** Only the letters and digits, in capitals. @param {string} text */
const compact = (text) => text.normalize("NFKC").toUpperCase().replaceAll("×", "X").replace(/[^\p{L}\p{N}]/gu, "");

/** Reads an id however it is spaced or cased, with or without the word "Sheet". @param {string} typed @returns {SheetId | null} */
export function parseId(typed) {
  const bare = compact(typed).replace(compact(say("sheet", { id: "" })), "");
  const [, series = "", copy, suffix, check = ""] = bare.match(/^([A-Z]{3})?(\d+)((?:X\d+)*)([A-Z]{3})?$/) ?? [];
  if (!copy) return null;
  const omitted = [...new Set(suffix.split("X").slice(1).map(Number))].sort((a, b) => a - b);
  return { series, copy: Number(copy), omitted, check };
}

/** The sheets of a worksheet that have this id. There are none if the lesson has changed since it was printed.
 * @param {Pool} pool @param {SheetId} id @returns {Seat[]} */
export function seatsWithId(pool, { series, copy, omitted, check }) {
  if (!omitted.every((item) => pool.items.some(({ position }) => position === item))) return [];
  return pool.levels.flatMap((own, level) => {
    if (own.series !== series || !own.copies[copy - 1]) return [];
    const seat = { name: null, level, copy, omitted };
    return check === "" || check === checkLetters(pool, seat) ? [seat] : [];
  });
}
