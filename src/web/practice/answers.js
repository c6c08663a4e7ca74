// Reads an answer as a pupil types it, and marks it exactly. It knows nothing of the page.

/** @import { PracticeSettings, TypedPart } from "../types.js" */

/** @typedef {Pick<PracticeSettings, "group" | "decimal">} NumberMarks how the lesson's language writes numbers */
/** @typedef {"right" | "wrong" | "empty" | "unreadable"} Verdict */

/** @typedef {{top: bigint, bottom: bigint}} Fraction */

/** How the build writes numbers, in every language. */
const PLAIN = { group: "", decimal: "." };
/** A comma or a space may also stand inside a value, so each way to divide a list is tried. */
const SEPARATORS = [";", ", ", " ", ",", /[;, ]+/];

/** Evens out what differs between keyboards. Not NFKC throughout, which would turn 2³ into 23.
 * @param {string} text */
function tidy(text) {
  return text
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/[\u2044\u2215]/g, "/")
    .replace(/[‘’]/g, "'")
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Going through upper case makes ß meet SS. @param {string} text */
const fold = (text) => tidy(text).normalize("NFKD").toUpperCase().replaceAll(" ", "");

/** @param {string} text */
const withoutBrackets = (text) => text.replace(/^[([{] ?(.*?) ?[)\]}]$/, "$1");

/** @param {string} text @param {string} group @returns {string | null} its digits, if any grouping is in threes */
function ungroup(text, group) {
  if (/^\d*$/.test(text)) return text;
  const spaced = group ? text.replaceAll(group, " ") : text;
  return /^[1-9]\d{0,2}( \d{3})+$/.test(spaced) ? spaced.replaceAll(" ", "") : null;
}

/** @param {string} text @param {NumberMarks} marks @returns {Fraction | null} */
function readWithMarks(text, { group, decimal }) {
  const [before, places = "", ...extra] = text.split(decimal);
  const whole = ungroup(before, tidy(group));
  if (whole === null || extra.length > 0 || !/^\d*$/.test(places) || whole + places === "") return null;
  return { top: BigInt(whole + places), bottom: 10n ** BigInt(places.length) };
}

/** The language's own reading comes first: in English 7,140 is whole, while 7,14 can only be a decimal.
 * @param {string} text @param {NumberMarks} marks */
function readDecimal(text, marks) {
  return readWithMarks(text, marks) ?? readWithMarks(text, { group: "", decimal: marks.decimal === "." ? "," : "." });
}

/** @param {string} text a decimal, or one over another @param {NumberMarks} marks @returns {Fraction | null} */
function readQuotient(text, marks) {
  const [above, below = { top: 1n, bottom: 1n }, ...extra] = text.split(/ ?\/ ?/).map((side) => readDecimal(side, marks));
  if (!above || !below || below.top === 0n || extra.length > 0) return null;
  return { top: above.top * below.bottom, bottom: above.bottom * below.top };
}

/** @param {string} text such as 1 3/4 @returns {Fraction | null} */
function readMixed(text) {
  const [whole, top, bottom] = text.match(/^(\d+) (\d+)\/(\d+)$/)?.slice(1).map(BigInt) ?? [];
  return bottom && top < bottom ? { top: whole * bottom + top, bottom } : null;
}

/** @param {string} text @param {NumberMarks} marks @returns {Fraction | null} */
function readNumber(text, marks) {
  const unsigned = text.replace(/^[-+] ?/, "");
  const size = readQuotient(unsigned, marks) ?? readMixed(unsigned);
  return size && text.startsWith("-") ? { top: -size.top, bottom: size.bottom } : size;
}

/** @param {string} text @param {TypedPart} part @param {NumberMarks} marks @returns {Verdict} */
function markPart(text, part, marks) {
  if ("text" in part) {
    // A string of digits may be typed as a list of them.
    const bare = /^\d+$/.test(part.text) ? withoutBrackets(text).replace(/[,;]/g, "") : text;
    return fold(bare) === fold(part.text) ? "right" : "wrong";
  }
  const typed = readNumber(withoutBrackets(text), marks);
  if (!typed) return "unreadable";
  const accepted = [part.number, part.shown].map((form) => readNumber(tidy(form), PLAIN));
  return accepted.some((value) => value && value.top * typed.bottom === typed.top * value.bottom) ? "right" : "wrong";
}

/** @param {string} text @param {TypedPart[]} parts @returns {string[][]} each way to cut it into that many pieces */
function divisions(text, parts) {
  const ways = SEPARATORS.map((separator) => text.split(separator).map((piece) => piece.trim()).filter(Boolean));
  const areDigits = parts.every((part) => /^\d$/.test("text" in part ? part.text : part.number));
  if (areDigits && /^[\d ]+$/.test(text)) ways.push([...text.replaceAll(" ", "")]);
  return ways.filter((pieces) => pieces.length === parts.length);
}

/** @param {string} text @param {TypedPart[]} parts @param {NumberMarks} marks @returns {Verdict} */
function markList(text, parts, marks) {
  const readings = divisions(withoutBrackets(text), parts)
    .map((pieces) => pieces.map((piece, index) => markPart(piece, parts[index], marks)))
    .filter((verdicts) => !verdicts.includes("unreadable"));
  if (readings.length === 0) return "unreadable";
  return readings.some((verdicts) => !verdicts.includes("wrong")) ? "right" : "wrong";
}

/** @param {string} typed @param {TypedPart[]} parts one value, or a list's in order
 * @param {NumberMarks} marks @returns {Verdict} */
export function markTyped(typed, parts, marks) {
  const text = tidy(typed);
  if (text === "") return "empty";
  return parts.length === 1 ? markPart(text, parts[0], marks) : markList(text, parts, marks);
}
