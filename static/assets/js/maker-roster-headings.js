// What the headings of a class list mean. It mirrors src/print/roster/headings.rs, and has the same words.
/* exported RosterHeadings */
"use strict";

/** Each word as `fold` leaves it.
 * @typedef {Record<"first" | "last" | "whole" | "people" | "preferred" | "legal" | "alsoNames" | "level" | "summary" | "title", string[]>} RosterWords */

const RosterHeadings = (() => {
  const words = MakerPage.index.headings;
  /** The best comes first. */
  const RANK = { preferred: 0, plain: 1, legal: 2 };

  /** The letters and digits, in lower case and without accents. @param {string} text */
  const fold = (text) => text.normalize("NFD").replace(/\p{M}|[^\p{Alphabetic}\p{N}]/gu, "").toLowerCase();

  /** What a heading says that its column holds. Any word that is not known, as in "Parent name", rules it out.
   * @param {string} heading */
  function classify(heading) {
    let rest = fold(heading);
    /** @param {string[]} known */
    function take(known) {
      const found = known.find((word) => rest.includes(word));
      if (found) rest = rest.replace(found, "");
      return Boolean(found);
    }
    const [isPerson, isPreferred, isLegal] = [take(words.people), take(words.preferred), take(words.legal)];
    const rank = isPreferred ? RANK.preferred : isLegal ? RANK.legal : RANK.plain;
    if (words.first.includes(rest)) return { rank, part: "first" };
    if (words.last.includes(rest)) return { rank, part: "last" };
    if (words.whole.includes(rest) || (rest === "" && (isPerson || isPreferred))) return { rank, part: "whole" };
    return null;
  }

  return { words, RANK, fold, classify };
})();
