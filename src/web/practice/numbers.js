// Reads a number that is written in digits, as an exact fraction.

/** @import { PracticeSettings } from "../types.js" */

/** @typedef {Pick<PracticeSettings, "group" | "decimal">} NumberMarks how the lesson's language writes numbers */
/** @typedef {{top: bigint, bottom: bigint}} Fraction */

/** In threes, or as in India: 1 234 567 or 12 34 567. */
const GROUPED = /^[1-9](\d{0,2}( \d{3})*|\d?( \d{2})+) \d{3}$/;

/** @param {string} text @param {string} group @returns {string | null} its digits, unless they are wrongly grouped */
function ungroup(text, group) {
  if (/^\d*$/.test(text)) return text;
  const spaced = group ? text.replaceAll(group, " ") : text;
  return GROUPED.test(spaced) ? spaced.replaceAll(" ", "") : null;
}

/** @param {string} text @param {NumberMarks} marks @returns {Fraction | null} */
function readWithMarks(text, { group, decimal }) {
  const [before, places = "", ...extra] = text.split(decimal);
  const whole = ungroup(before, group);
  if (whole === null || extra.length > 0 || !/^\d*$/.test(places) || whole + places === "") return null;
  return { top: BigInt(whole + places), bottom: 10n ** BigInt(places.length) };
}

/** The language's own reading comes first: in English 7,140 is whole, while 7,14 can only be a decimal.
 * @param {string} text @param {NumberMarks} marks */
function readDecimal(text, marks) {
  return readWithMarks(text, marks) ?? readWithMarks(text, { group: "", decimal: marks.decimal === "." ? "," : "." });
}

/** @param {string} text such as 1 3/4 @returns {Fraction | null} */
function readMixed(text) {
  const [whole, top, bottom] = text.match(/^(\d+) (\d+)\/(\d+)$/)?.slice(1).map(BigInt) ?? [];
  return bottom && top < bottom ? { top: whole * bottom + top, bottom } : null;
}

/** @param {string} text @param {(unsigned: string) => Fraction | null} read @returns {Fraction | null} */
function readSigned(text, read) {
  const size = read(text.replace(/^[-+] ?/, ""));
  return size && text.startsWith("-") ? { top: -size.top, bottom: size.bottom } : size;
}

/** @param {string} text a decimal, or one over another @param {NumberMarks} marks @returns {Fraction | null} */
function readQuotient(text, marks) {
  const sides = text.split(/ ?\/ ?/).map((side) => readSigned(side, (unsigned) => readDecimal(unsigned, marks)));
  const [above, below = { top: 1n, bottom: 1n }, ...extra] = sides;
  if (!above || !below || below.top === 0n || extra.length > 0) return null;
  return { top: above.top * below.bottom, bottom: above.bottom * below.top };
}

/** @param {string} text @param {NumberMarks} marks @returns {Fraction | null} */
export const readNumber = (text, marks) => readQuotient(text, marks) ?? readSigned(text, readMixed);

/** @param {Fraction} a @param {Fraction} b */
export const areEqual = (a, b) => a.top * b.bottom === b.top * a.bottom;

/** @param {Fraction} a @param {Fraction} b */
export const isAtMost = (a, b) => (a.top * b.bottom - b.top * a.bottom) * a.bottom * b.bottom <= 0n;

/** @param {bigint} a @param {bigint} b @returns {bigint} */
const gcd = (a, b) => (b === 0n ? a : gcd(b, a % b));

/** Whether it is a whole number, or ends in a fraction that will not cancel. @param {string} text @param {Fraction} value */
export function isInLowestTerms(text, { top, bottom }) {
  if (top < 0n && bottom < 0n) return false;
  return bottom === 1n ? !text.includes("/") : text.includes("/") && gcd(top, bottom) ** 2n === 1n;
}
