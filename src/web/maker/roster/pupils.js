// Finds the pupils in a class list's rows. It mirrors src/print/roster/mod.rs, and both are tested on tests/rosters/.

import { say } from "../page.js";
import { exactly, guess, guessLevel, isComplete, nameIn, under } from "./columns.js";
import { fold, hasLabel, isLabelled, words } from "./headings.js";
import { about, ERROR_VALUE, Fault, filled, looksLikeTitle } from "./rows.js";
/** @import { NameColumns } from "./columns.js" */
/** @import { Tab } from "./files.js" */
/** @import { RosterRow } from "./rows.js" */

/** The teacher's own choice: the name's columns from 0, and the number of the header's row, or 0.
 * @typedef {{columns: number[], headerRow: number}} PickedColumns */
/** The rows under one header, or a whole list that has none.
 * @typedef {{header: RosterRow | null, columns: NameColumns, rows: RosterRow[]}} RosterTable */
/**
 * @typedef {object} RosterReading
 * @property {{name: string, level: string}[]} pupils
 * @property {string[]} notes on rows that were left out
 * @property {string[]} doubts errors to `oddrow print`; here the teacher may look at the names and correct them
 */

/** @param {RosterRow[]} rows */
const hasHeader = (rows) => rows.slice(0, -1).some((_, at) => under(rows, at));
/** It has no header, and at least half of its rows are titles or remarks. @param {RosterRow[]} rows */
const isCover = (rows) => !hasHeader(rows) && rows.filter((row) => looksLikeTitle(row) || filled(row)[0].includes(":")).length * 2 >= rows.length;

/** The index of the first tab that is no cover. It throws a `Fault` if that one may be a cover too. @param {Tab[]} tabs */
export function findClassTab(tabs) {
  const at = tabs.findIndex(({ rows }) => !isCover(rows));
  if (at < 0) return 0;
  if (!hasHeader(tabs[at].rows) && tabs.some(({ rows }) => hasHeader(rows))) throw new Fault(tabs[at].rows[0], say("cover-or-class"));
  return at;
}

/** How many rows stand above the first pupil of a list with no header. @param {RosterRow[]} rows */
function countTitles(rows) {
  const firstItem = rows.findIndex((row) => row.isItem);
  if (firstItem >= 0 && rows.slice(0, firstItem).every((row) => filled(row).length === 1)) return firstItem;
  // In a list of "Pupil 1", "Pupil 2", ... the first row is like the rest.
  const isSeries = [...rows.slice(3), ...rows.slice(-1)].some((row) => looksLikeTitle(row) && !isLabelled(filled(row)[0]));
  return isSeries ? 0 : Math.max(0, rows.findIndex((row) => !looksLikeTitle(row)));
}

/** For each row, the columns of the name if it is a header. @param {RosterRow[]} rows @param {PickedColumns} [picked] */
function headersIn(rows, picked) {
  const chosen = rows.find(({ number }) => number === picked?.headerRow);
  return rows.map((row, at) => {
    if (!picked) return under(rows, at);
    const isHeader = chosen ? row.cells.join("\t") === chosen.cells.join("\t") : under(rows, at);
    return isHeader ? exactly(picked.columns) : null;
  });
}

/** There is at least one table. @param {RosterRow[]} rows @param {PickedColumns} [picked] */
function tablesIn(rows, picked) {
  /** @type {RosterTable[]} */
  const tables = [];
  let end = rows.length;
  for (const [at, columns] of [...headersIn(rows, picked).entries()].reverse()) {
    if (!columns) continue;
    const body = rows.slice(at + 1, end);
    // What stands just above the next header is its title.
    while (tables.length > 0 && body.length > 0 && looksLikeTitle(body[body.length - 1])) body.pop();
    tables.unshift({ header: rows[at], columns, rows: body });
    end = at;
  }
  // A header with nothing under it is a title, such as "Pupils".
  while (tables.length > 1 && tables[0].rows.length === 0) tables.shift();
  if (tables.length === 0) {
    end = countTitles(rows);
    tables.push({ header: null, columns: picked ? exactly(picked.columns) : guess(rows.slice(end)), rows: rows.slice(end) });
  }
  return { tables, titles: rows.slice(0, end) };
}

/** Such as "Points possible" or "Teacher: Ms Shah". @param {NameColumns} columns @param {RosterRow} row */
function isNoPupil(columns, row) {
  const name = nameIn(columns, row);
  const label = /\p{Alphabetic}/u.test(name) ? name : filled(row)[0];
  return isLabelled(label) || words.summary.includes(fold(label.split(":")[0]).replace(/\p{N}+$/u, ""));
}

/** The columns, besides the name's, that are filled in every row that has a whole name and follows no gap.
 * @param {NameColumns} columns @param {RosterRow[]} rows */
function usualColumns(columns, rows) {
  const ordinary = rows.filter((row) => isComplete(columns, row) && !row.followsBlank);
  return [...(ordinary[0]?.cells.keys() ?? [])].filter((at) => !columns.parts.flat().includes(at) && ordinary.every((row) => row.cells[at]));
}

/** @param {RosterRow} header @param {NameColumns} columns */
function checkHeader(header, { parts }) {
  if (header.cells.length > 1 && parts[0].length === 0) throw new Fault(header, say("no-first-name"), true);
  const headings = parts.flat().map((column) => fold(header.cells[column]));
  if (new Set(headings).size < headings.length) throw new Fault(header, say("same-heading"), true);
}

/** @param {RosterTable} table @param {boolean} isWary whether a row that is unlike the rest is a doubt */
function readTable({ header, columns, rows }, isWary) {
  if (header && isWary) checkHeader(header, columns);
  const levelColumn = header ? header.cells.findIndex((cell) => words.level.includes(fold(cell))) : guessLevel(rows);
  const usual = usualColumns(columns, rows.filter((row) => !isNoPupil(columns, row)));
  const isList = !header && rows.some((row) => row.isItem);
  const startsApart = !header && !isList && rows.length > 2 && rows[1].followsBlank && !rows[2].followsBlank;
  const found = [];
  const notes = [];
  const doubts = [];
  for (const row of rows) {
    const name = nameIn(columns, row);
    const lacksUsual = usual.some((column) => !row.cells[column]);
    // A gradebook's header may go on for more rows.
    const continuesHeader = header && name === "" && found.length === 0 && lacksUsual;
    if (continuesHeader || isNoPupil(columns, row)) {
      notes.push(about(row, say("left-out")));
      continue;
    }
    const isOdd = lacksUsual || (isList && !row.isItem) || (startsApart && row === rows[0]) || name.includes(":") || hasLabel(name);
    if (header && row.cells.length > header.cells.length) doubts.push(about(row, say("too-many-cells")));
    else if (name === "") doubts.push(about(row, say("no-name")));
    else if (ERROR_VALUE.test(name)) doubts.push(about(row, say("error-value")));
    else if (isWary && isOdd) doubts.push(about(row, say("odd-row")));
    if (name !== "") found.push({ name, level: row.cells[levelColumn] ?? "", row });
  }
  return { found, notes, doubts };
}

/**
 * It throws a `Fault` if there is no telling which columns hold the names.
 * @param {RosterRow[]} rows @param {PickedColumns} [picked] @returns {RosterReading & PickedColumns}
 */
export function findPupils(rows, picked) {
  const { tables: [first, ...later], titles } = tablesIn(rows, picked);
  const { found, notes, doubts } = readTable(first, !picked);
  // A later table may list the class again, but another class must not be dropped or mixed in.
  for (const table of later) {
    const others = readTable(table, false);
    const stranger = others.found.find((other) => found.every(({ name }) => name !== other.name));
    doubts.push(...others.doubts);
    if (stranger) doubts.push(about(stranger.row, say("later-table")));
    else if (table.header) notes.push(about(table.header, say("repeated-table")));
  }
  return {
    pupils: found.map(({ name, level }) => ({ name, level })),
    notes: [...titles.map((row) => about(row, say("left-out"))), ...notes],
    doubts,
    columns: first.columns.parts.flatMap((candidates) => candidates.slice(0, 1)),
    headerRow: first.header?.number ?? 0,
  };
}
