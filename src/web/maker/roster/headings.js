// What the headings of a class list mean. It mirrors src/print/roster/headings.rs, and has the same words.

import { index } from "../page.js";

/** Each word as `fold` leaves it.
 * @typedef {Record<"first" | "last" | "whole" | "people" | "preferred" | "legal" | "alsoNames" | "level" | "summary" | "title", string[]>} RosterWords */

export const words = index.headings;
/** The best comes first. */
export const RANK = { preferred: 0, plain: 1, legal: 2 };

/** The letters and digits, in lower case and without accents. @param {string} text */
export const fold = (text) => text.normalize("NFD").replace(/\p{M}|[^\p{Alphabetic}\p{N}]/gu, "").toLowerCase();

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
  if (words.whole.includes(rest) || (rest === "" && (isPerson || isPreferred))) return { rank, part: "whole" };
  return null;
}
