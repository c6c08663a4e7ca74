// Finds a query's words in a text, whatever their capitals, accents and punctuation.

/** @typedef {{start: number, end: number, term: string}} Span */

/** How many characters apart words can be, and still be seen together. */
const NEAR = 130;
/**
 * Letters that Unicode does not take apart into a plain letter and a mark.
 * @type {Record<string, string>}
 */
const PLAIN = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };

/**
 * Drops capitals, accents and punctuation. Stops, commas and apostrophes leave no gap, so that 1,000 is 1000.
 * @param {string} text
 */
export function fold(text) {
  const letters = text.normalize("NFKD").toLowerCase().replace(/[ßæœøłđıς]/g, (letter) => PLAIN[letter]);
  return letters.replace(/[\p{Mn}.,'’]/gu, "").replace(/\p{P}/gu, " ");
}

/** @param {string} query */
export const termsOf = (query) => fold(query.replace(/[.,](?!\d)/g, " ")).split(/\s+/).filter(Boolean);

/**
 * Where the terms stand in the text as written: folding changes lengths, so each letter keeps its origin.
 * @param {string} text
 * @param {string[]} terms
 * @returns {Span[]} in order
 */
export function locate(text, terms) {
  let folded = "";
  /** @type {{start: number, end: number}[]} */
  const origins = [];
  let offset = 0;
  for (const letter of text) {
    folded += fold(letter);
    while (origins.length < folded.length) origins.push({ start: offset, end: offset + letter.length });
    // An accent that was typed apart belongs to its letter.
    if (origins.length && /\p{Mn}/u.test(letter)) origins[origins.length - 1].end = offset + letter.length;
    offset += letter.length;
  }
  /** @type {Span[]} */
  const spans = [];
  for (const term of terms) {
    for (let at = folded.indexOf(term); at >= 0; at = folded.indexOf(term, at + term.length)) {
      spans.push({ start: origins[at].start, end: origins[at + term.length - 1].end, term });
    }
  }
  return spans.sort((a, b) => a.start - b.start || b.end - a.end);
}

/**
 * From one span, the next of each other term that is near.
 * @param {Span[]} spans
 * @param {number} index
 */
function passageFrom(spans, index) {
  const near = spans.slice(index, index + NEAR).filter(({ start }) => start < spans[index].start + NEAR);
  return near.filter((span) => span === near.find(({ term }) => term === span.term));
}

/** @param {Span[]} passage */
const extent = (passage) => passage[passage.length - 1].start - passage[0].start;

/**
 * The first place that has the terms as a phrase, or else the one that has the most of them, closest together.
 * @param {string} text
 * @param {string[]} terms
 * @returns {Span[]} the terms there, in order; none if the text has none
 */
export function bestPassage(text, terms) {
  const [phrase] = locate(text, [terms.join(" ")]);
  if (phrase) return [phrase];
  const spans = locate(text, terms);
  const passages = spans.map((_, index) => passageFrom(spans, index));
  return passages.sort((a, b) => b.length - a.length || extent(a) - extent(b))[0] ?? [];
}
