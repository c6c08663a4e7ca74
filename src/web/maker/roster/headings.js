// What the headings of a class list mean. It mirrors src/print/roster/headings.rs, and has the same words.

import { index } from "../page.js";

/** Each word is as `fold` leaves it. */
export const words = index.headings;
/** The best comes first. */
export const RANK = { preferred: 0, plain: 1, legal: 2 };

/** The letters and digits, in lower case and without accents. @param {string} text */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}|[^\p{Alphabetic}\p{N}]/gu, "").toLowerCase();

/** Whether a word such as "Teacher" or "Class" is in it. @param {string} text */
export const hasLabel = (text) => text.split(" ").some((word) => words.labels.includes(fold(word)));

/** Such as "Teacher: Ms Shah". @param {string} text */
export const isLabelled = (text) => text.includes(":") && hasLabel(text.split(":")[0]);

/** A class is kept for every worksheet, so the levels of them all count. */
const LEVELS = new Set(index.worksheets.flatMap(({ levels }) => levels.flatMap(({ name }) => name?.toLowerCase() ?? [])));

/** Whether at least half are levels, so that a misspelt one is reported as such. @param {string[]} cells */
export const areLevels = (cells) => cells.length > 0 && cells.filter((cell) => LEVELS.has(cell.toLowerCase())).length * 2 >= cells.length;

/** What a heading says that its column holds. Any word that is not known, as in "Parent name", rules it out.
 * @param {string} heading */
export function classify(heading) {
  let rest = fold(heading);
  /** @param {string[]} known */
  function take(known) {
    const found = known.find((word) => rest.includes(word));
    if (found) rest = rest.replace(found, "");
    return Boolean(found);
  }
  const isPerson = take(words.people);
  const isPreferred = take(words.preferred);
  const isLegal = take(words.legal);
  const rank = isPreferred ? RANK.preferred : isLegal ? RANK.legal : RANK.plain;
  if (words.first.includes(rest)) return { rank, part: "first" };
  if (words.last.includes(rest)) return { rank, part: "last" };
  if (words.secondLast.includes(rest)) return { rank, part: "secondLast" };
  if (words.whole.includes(rest) || (rest === "" && (isPerson || isPreferred))) return { rank, part: "whole" };
  return null;
}
