// Even parity in any number of colours: the little of the core that the trick needs in the page.

/** @import { Layout, Place } from "../widgets/board.js" */

/** @param {Layout} layout */
export function sums(layout) {
  const total = (/** @type {number[]} */ line) => line.reduce((sum, card) => sum + card, 0);
  return { rows: layout.map(total), columns: layout[0].map((_, c) => total(layout.map((row) => row[c]))) };
}

/** Adds the parity column and row. @param {Layout} data @param {number} colours @returns {Layout} */
export function encode(data, colours) {
  const shortfall = (/** @type {number} */ sum) => (colours - (sum % colours)) % colours;
  const rows = sums(data).rows.map((sum, r) => [...data[r], shortfall(sum)]);
  return [...rows, sums(rows).columns.map(shortfall)];
}

/** The wrong lines, and where they cross if there is one of each.
 * @param {Layout} layout @param {number} colours */
export function diagnose(layout, colours) {
  const wrong = (/** @type {number[]} */ lines) => lines.flatMap((sum, line) => (sum % colours ? [line] : []));
  const totals = sums(layout);
  const rows = wrong(totals.rows);
  const columns = wrong(totals.columns);
  /** @type {Place | null} */
  const found = rows.length === 1 && columns.length === 1 ? [rows[0], columns[0]] : null;
  return { rows, columns, found, fine: rows.length + columns.length === 0 };
}

/** @param {Layout} sent @param {Layout} layout @returns {Place[]} */
export function changes(sent, layout) {
  return layout.flatMap((row, r) =>
    row.flatMap((card, c) => (card === sent[r][c] ? [] : [/** @type {Place} */ ([r, c])])));
}

/** How a magician who sees only `layout` fares.
 * @param {Layout} sent @param {Layout} layout @param {number} colours */
export function outcome(sent, layout, colours) {
  const { found, fine } = diagnose(layout, colours);
  const changed = changes(sent, layout).length;
  if (fine) return changed ? "missed" : "intact";
  if (found) return changed === 1 ? "repaired" : "misled";
  return "noticed";
}
