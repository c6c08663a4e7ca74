// Which columns of a class list hold the name. It mirrors src/print/roster/columns.rs.

import { say } from "../page.js";
import { areLevels, classify, fold, RANK, words } from "./headings.js";
import { Fault } from "./rows.js";
/** @import { RosterRow } from "./rows.js" */

/**
 * @typedef {object} NameColumns
 * @property {number[][]} parts for each part of a name, in the order to print them: the columns that may hold it, best first
 * @property {boolean} [endsWithWhole] the second part may be the whole name, as under "Name" beside "First name"
 */

/** @param {number[]} columns @returns {NameColumns} */
export const exactly = (columns) => ({ parts: columns.map((column) => [column]) });

/** Null if this row is no header. A heading is never repeated in the next row or the last, as a role may be.
 * @param {RosterRow[]} rows @param {number} at @returns {NameColumns | null} */
export function under(rows, at) {
  const found = rows[at].cells.flatMap((cell, column) => {
    const isRepeated = [rows[at - 1], rows[at + 1]].some((other) => other?.cells[column] === cell);
    const meaning = isRepeated ? null : classify(cell);
    return meaning ? [{ ...meaning, column, word: fold(cell) }] : [];
  });
  if (found.length === 0) return null;
  if (found.length === 1 && found[0].column > 0 && words.alsoNames.includes(found[0].word)) return null;
  // "Student" alone may head a number, if a fuller heading stands beside it.
  found.sort((a, b) => a.rank - b.rank || Number(b.word.includes("name")) - Number(a.word.includes("name")));
  const holding = (/** @type {(heading: typeof found[number]) => boolean} */ wanted) => found.filter(wanted).map(({ column }) => column);
  // "Preferred name" is what a pupil is called, and so takes the place of the first name.
  const first = holding(({ rank, part }) => part === "first" || (part === "whole" && rank === RANK.preferred));
  const whole = holding(({ rank, part }) => part === "whole" && rank !== RANK.preferred);
  const last = holding(({ part }) => part === "last");
  const hasFirst = found.some(({ part }) => part === "first");
  // "Name" beside "Surname" is a first name; beside "Vorname" it is a last one.
  if (last.length > 0) return { parts: [hasFirst ? first : [...first, ...whole], last, holding(({ part }) => part === "secondLast")] };
  if (hasFirst && whole.length > 0) return { parts: [first, whole], endsWithWhole: true };
  return { parts: [[...first, ...whole]] };
}

/** A second column of groups or levels has few different entries, or stands beside whole names.
 * @param {string[]} firsts @param {string[]} lasts @param {number} rowCount */
function areTwoParts(firsts, lasts, rowCount) {
  const isRepetitive = lasts.length >= 4 && new Set(lasts).size * 2 <= rowCount;
  const followsWhole = firsts.every((cell) => cell.includes(" ")) && !lasts.some((cell) => cell.includes(" "));
  return !isRepetitive && !followsWhole;
}

/** Columns past this are not searched. */
const MOST_COLUMNS = 100;

/** @param {RosterRow[]} rows */
const widthOf = (rows) => rows.reduce((widest, row) => Math.max(widest, row.cells.length), 0);
/** @param {RosterRow[]} rows */
const columnsOf = (rows) => [...Array(Math.min(widthOf(rows), MOST_COLUMNS)).keys()];
/** @param {RosterRow[]} rows @param {number} column */
const cellsIn = (rows, column) => rows.map((row) => row.cells[column]).filter(Boolean);
const isNameLike = (cell = "") => /\p{Alphabetic}/u.test(cell) && !/[\d@]/.test(cell);

/** With no header: the column of levels, or -1. The first may number the rows, so it is never that one. @param {RosterRow[]} rows */
export const guessLevel = (rows) => columnsOf(rows).findIndex((column) => column > 0 && areLevels(cellsIn(rows, column)));

/** With no header: the one or two columns that can only be names. @param {RosterRow[]} rows */
export function guess(rows) {
  const width = widthOf(rows);
  if (width <= 1) return exactly([0]);
  const top = rows[0];
  const later = rows.length > 1 ? rows.slice(1) : rows;
  const level = guessLevel(rows);
  const columns = columnsOf(rows);
  const names = columns.filter((column) => column !== level && cellsIn(later, column).some(isNameLike));
  if (top.cells.length === 1 && later.every((row) => row.cells.length > 1)) throw new Fault(top, say("title-or-pupil"), true);
  if (columns.some((column) => !names.includes(column) && isNameLike(top.cells[column]) && !areLevels([top.cells[column]]))) throw new Fault(top, say("unknown-header"), true);
  if (names.length === 1 || (names.length === 2 && areTwoParts(cellsIn(later, names[0]), cellsIn(later, names[1]), later.length))) return exactly(names);
  throw new Fault(rows.find((row) => row.cells.length === width) ?? top, say("no-header", { count: width }));
}

/** The parts of a name that a row has. @param {number[][]} parts @param {RosterRow} row */
function partsIn(parts, row) {
  return parts.flatMap((candidates) => candidates.map((column) => row.cells[column]).find(Boolean) ?? []);
}

/** @param {string} whole @param {string} part */
const holds = (whole, part) => whole !== part && ` ${whole.replaceAll(",", "")} `.includes(` ${part} `);

/** @param {NameColumns} columns @param {RosterRow} row */
export function nameIn(columns, row) {
  const [first = "", ...surnames] = partsIn(columns.parts, row);
  const last = surnames.join(" ");
  const inWhole = columns.endsWithWhole && columns.parts[0].map((column) => row.cells[column]).find((name) => name && holds(last, name));
  if (inWhole) return last.replace(inWhole, () => first);
  return holds(first, last) ? first : `${first} ${last}`.trim();
}

/** A second surname is optional. @param {NameColumns} columns @param {RosterRow} row */
export const isComplete = ({ parts }, row) => parts.slice(0, 2).every((candidates) => candidates.some((column) => row.cells[column]));
