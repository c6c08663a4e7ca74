// A class list as rows of cells. It mirrors src/print/roster/rows.rs.

import { Problem, say } from "../page.js";
import { classify, fold, words } from "./headings.js";
/** @import { Tab } from "./files.js" */

/** One that is not blank. Its last cell is filled, and `number` is its line, from 1.
 * @typedef {{cells: string[], number: number, followsBlank: boolean}} RosterRow */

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

/** Such as "Year 4" or "Class list", but not "Emma List". @param {RosterRow} row */
export function looksLikeTitle(row) {
  const [text, more] = filled(row);
  return !more && (/:$|\d/.test(text) || text.split(" ").map(fold).every((word) => word === "" || words.title.includes(word)));
}

/** Spaces of every kind become one plain space. @param {string} cell */
const tidy = (cell) => cell.replace(/\s+/g, " ").trim().normalize("NFC");

/** @param {{cells: string[], number: number}[]} records blank ones too @returns {RosterRow[]} */
function rowsOf(records) {
  const rows = [];
  let followsBlank = false;
  for (const { cells: untidy, number } of records) {
    const cells = untidy.map(tidy);
    while (cells.at(-1) === "") cells.pop();
    if (cells.length > 0) rows.push({ cells, number, followsBlank });
    followsBlank = cells.length === 0;
  }
  return rows;
}

/** The one that most lines have. @param {string} text */
function likeliestSeparator(text) {
  const lines = text.split("\n").map((line) => line.trim()).filter(Boolean);
  const holding = (/** @type {string} */ mark) => lines.filter((line) => line.includes(mark)).length;
  // With no header, "Lovelace, Ada" is one name, typed that way round.
  const commasPartCells = lines.slice(0, 10).some((line) => line.includes(",") && line.split(",").some(classify))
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
  if (isQuoted) throw new Fault({ cells: [text.split("\n")[number - 1]], number, followsBlank: false }, say("open-quote"));
  return records;
}

/** @param {string} typed */
export function rowsOfText(typed) {
  const text = typed.replace(/\r\n?/g, "\n");
  // Excel may state the separator in a first line of its own.
  const stated = text.match(/^sep=(.)/)?.[1];
  return rowsOf(stated ? parseCsv(text, stated).slice(1) : parseCsv(text, likeliestSeparator(text)));
}

/** @param {Tab} tab */
export const rowsOfTab = (tab) => rowsOf(tab.rows.map((cells, at) => ({ cells, number: at + 1 })));
