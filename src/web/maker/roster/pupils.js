// Finds the pupils in a class list's rows. It mirrors src/print/roster/mod.rs, and both are tested on tests/rosters/.

import { say } from "../page.js";
import { exactly, guess, isComplete, nameIn, under } from "./columns.js";
import { fold, words } from "./headings.js";
import { about, Fault, filled, looksLikeTitle } from "./rows.js";
/** @import { NameColumns } from "./columns.js" */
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
    // In a list of "Pupil 1", "Pupil 2", ... the first row is like the rest.
    const hasTitles = rows.length > 0 && ![...rows.slice(3), ...rows.slice(-1)].some(looksLikeTitle);
    end = hasTitles ? rows.findIndex((row) => !looksLikeTitle(row)) : 0;
    tables.push({ header: null, columns: picked ? exactly(picked.columns) : guess(rows.slice(end)), rows: rows.slice(end) });
  }
  return { tables, titles: rows.slice(0, end) };
}

/** It has half a name or stands apart, and also lacks something that every ordinary row has.
 * @param {RosterTable} table @param {RosterRow} row */
function isUnlikeTheRest({ columns, rows }, row) {
  const isOrdinary = (/** @type {RosterRow} */ other) => isComplete(columns, other) && !other.followsBlank;
  if (isOrdinary(row)) return false;
  const ordinary = rows.filter(isOrdinary);
  const lacking = [...(ordinary[0]?.cells.keys() ?? [])].filter((at) => !columns.parts.flat().includes(at) && !row.cells[at]);
  return lacking.some((column) => ordinary.every((other) => other.cells[column]));
}

/** @param {RosterTable} table @param {boolean} isWary */
function readTable(table, isWary) {
  const { header, columns, rows } = table;
  if (header && header.cells.length > 1 && columns.parts[0].length === 0) throw new Fault(header, say("no-first-name"), true);
  const levelColumn = header?.cells.findIndex((cell) => words.level.includes(fold(cell))) ?? -1;
  const found = [];
  const notes = [];
  const doubts = [];
  for (const row of rows) {
    const name = nameIn(columns, row);
    const label = /\p{Alphabetic}/u.test(name) ? name : filled(row)[0];
    if (words.summary.includes(fold(label).replace(/\p{N}+$/u, ""))) {
      notes.push(about(row, say("summary-row")));
      continue;
    }
    if (header && row.cells.length > header.cells.length) doubts.push(about(row, say("too-many-cells")));
    else if (name === "") doubts.push(about(row, say("no-name")));
    else if (isWary && isUnlikeTheRest(table, row)) doubts.push(about(row, say("odd-row")));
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
    notes: [...titles.map((row) => about(row, say("title-row"))), ...notes],
    doubts,
    columns: first.columns.parts.flatMap((candidates) => candidates.slice(0, 1)),
    headerRow: first.header?.number ?? 0,
  };
}
