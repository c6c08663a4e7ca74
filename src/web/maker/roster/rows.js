// A class list as rows of cells. It mirrors src/print/roster/rows.rs.

import { Problem, say } from "../page.js";
import { areLevels, classify, fold, isLabelled, words } from "./headings.js";

/**
 * @typedef {object} RosterRow one that is not blank
 * @property {string[]} cells the last is filled
 * @property {number} number its line, from 1
 * @property {boolean} [followsBlank]
 * @property {boolean} [isItem] it is in a numbered or bulleted list
 */

/** A list's number or bullet, and the rest of the cell. */
const LIST_ITEM = /^(?:([0-9]{1,3})(?:[.)]| -| )|[•◦▪●·\uF0B7]|[*–-](?: |$)) ?([^0-9 ].*)?$/;
/** What a formula that failed leaves in a cell, such as #N/A or #¡REF!. */
export const ERROR_VALUE = /(?:^| )(?:#[¡¿]?\p{Lu}[^\p{Ll} ]*|Err:[0-9]+)(?: |$)/u;

export const filled = (/** @type {RosterRow} */ row) => row.cells.filter(Boolean);

/** A remark on a row, with enough of it to be recognised. @param {RosterRow} row @param {string} message */
export const about = (row, message) => say("about-row", { row: row.number, text: filled(row).join(", ").slice(0, 60), message });

/** A row that stops the list from being read. */
export class Fault extends Problem {
  /** @param {RosterRow} row @param {string} message @param {boolean} [isHeader] whether the row seems to be one */
  constructor(row, message, isHeader = false) {
    super(about(row, message));
    this.headerRow = isHeader ? row.number : 0;
  }
}

/** Such as "Year 4", "Class list" or "Teacher: Ms Shah", but not "Emma List". @param {RosterRow} row */
export function looksLikeTitle(row) {
  const [text, more] = filled(row);
  if (isLabelled(text)) return true;
  if (more || ERROR_VALUE.test(text)) return false;
  return /:$|\d/.test(text) || text.split(" ").map(fold).every((word) => word === "" || words.title.includes(word));
}

/** Spaces of every kind become one plain space. @param {string} cell */
const tidy = (cell) => cell.replace(/\s+/g, " ").trim().normalize("NFC");

/** Takes off the bullets, or the rising numbers, of neighbouring rows. A lone "2. Pupils" is a title. @param {RosterRow[]} rows */
function stripListMarkers(rows) {
  const items = rows.map(({ cells }) => cells[0].match(LIST_ITEM));
  for (let at = 1; at < rows.length; at++) {
    const above = items[at - 1];
    const below = items[at];
    if (!above || !below) continue;
    const areBullets = !above[1] && !below[1];
    if (areBullets || Number(above[1] ?? 0) < Number(below[1] ?? 0)) rows[at - 1].isItem = rows[at].isItem = true;
  }
  for (const [at, row] of rows.entries()) {
    if (row.isItem) row.cells[0] = items[at]?.[2] ?? row.cells[0];
  }
}

/** @param {{cells: string[], number: number}[]} records blank ones too @returns {RosterRow[]} */
export function rowsOf(records) {
  const rows = [];
  let followsBlank = false;
  for (const { cells: untidy, number } of records) {
    const cells = untidy.map(tidy);
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > 0) rows.push({ cells, number, followsBlank });
    followsBlank = cells.length === 0;
  }
  stripListMarkers(rows);
  return rows;
}

/** The one that most lines have. @param {string} text */
function likeliestSeparator(text) {
  const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
  const holding = (/** @type {string} */ mark) => lines.filter((line) => line.includes(mark)).length;
  // With no header, "Lovelace, Ada" is one name, typed that way round.
  const commasPartCells = lines.slice(0, 10).some((line) => line.includes(",") && line.split(",").some(classify))
    || areLevels(lines.map((line) => line.slice(line.lastIndexOf(",") + 1).trim()))
    || text.includes('"')
    || lines.some((line) => /,(?! )|,.*,/.test(line));
  const candidates = commasPartCells ? ["\t", ";", ","] : ["\t", ";"];
  return candidates.reduce((best, mark) => (holding(mark) > holding(best) ? mark : best));
}

/** CSV, in which a quote is special only if it opens a cell. @param {string} text @param {string} separator */
function parseCsv(text, separator) {
  const records = [];
  let cells = /** @type {string[]} */ ([]);
  let cell = "";
  let line = 1;
  let number = 1;
  let isQuoted = false;
  let previous = "\n";
  for (const letter of `${text}\n`) {
    if (letter === "\n") line++;
    if (isQuoted) {
      if (letter === '"') isQuoted = false;
      else cell += letter;
      previous = "closed";
      continue;
    }
    if (letter === '"' && ["\n", separator, "closed"].includes(previous)) {
      // Straight after a closing quote, it is the second of a pair that stands for one.
      if (previous === "closed") cell += letter;
      isQuoted = true;
    } else if (letter === separator) {
      cells.push(cell);
      cell = "";
    } else if (letter === "\n") {
      records.push({ cells: [...cells, cell], number });
      cells = [];
      cell = "";
      number = line;
    } else {
      cell += letter;
    }
    previous = letter;
  }
  if (isQuoted) throw new Fault({ cells: [text.split("\n")[number - 1]], number }, say("open-quote"));
  return records;
}

/** @param {string} typed */
export function rowsOfText(typed) {
  const text = typed.replace(/\r\n?/g, "\n");
  // Excel may state the separator in a first line of its own.
  const stated = text.match(/^sep=(.)/)?.[1];
  return rowsOf(stated ? parseCsv(text, stated).slice(1) : parseCsv(text, likeliestSeparator(text)));
}
