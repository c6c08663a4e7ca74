// Finds the sheets that a typed id can mean, among all the site's worksheets.

import * as Assets from "./assets.js";
import * as Classes from "./classes.js";
import { idOf, seatsWithId } from "./ids.js";
import { index, Problem, say } from "./page.js";
import { printedSeat } from "./seating.js";
/** @import { SheetId } from "./ids.js" */
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pool } from "../types.js" */

/** @typedef {{worksheet: WorksheetEntry, pool: Pool, seat: Seat}} Match */

/** Two worksheets can have the same series, so each that has it is searched. It throws if there is no such sheet.
 * @param {SheetId} id @returns {Promise<Match[]>} */
export async function findById(id) {
  const inSeries = index.worksheets.filter(({ levels }) => levels.some(({ series }) => series === id.series));
  if (inSeries.length === 0) throw new Problem(say("unknown-series", { series: id.series }));
  const copies = Math.max(...inSeries.map((worksheet) => worksheet.copies));
  if (id.copy < 1 || id.copy > copies) throw new Problem(say("unknown-copy", { copy: id.copy, copies }));
  const matches = [];
  for (const worksheet of inSeries) {
    /** @type {Pool} */
    const pool = await Assets.json(worksheet.pool);
    matches.push(...seatsWithId(pool, id).map((seat) => ({ worksheet, pool, seat })));
  }
  if (matches.length === 0) throw new Problem(say("unknown-sheet"));
  return matches;
}

/** A copy's number says nothing of its level or questions, so it finds only sheets that were printed for pupils.
 * @param {WorksheetEntry} worksheet @param {Pool} pool @param {number} copy @returns {Match[]} */
export function findByNumber(worksheet, pool, copy) {
  /** @type {Map<string, Match>} */
  const matches = new Map();
  for (const pupil of Classes.all().flatMap(({ pupils }) => pupils)) {
    const seat = printedSeat(worksheet, pool, pupil);
    if (seat?.copy === copy) matches.set(idOf(pool, seat), { worksheet, pool, seat });
  }
  if (matches.size === 0) throw new Problem(say("whole-id"));
  return [...matches.values()];
}
