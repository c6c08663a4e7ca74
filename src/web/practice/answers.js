// Marks an answer as a pupil types it. What cannot be read is never called wrong. It knows nothing of the page.

import { areEqual, isAtMost, isInLowestTerms, readNumber } from "./numbers.js";
/** @import { AnswerForm, TypedPart } from "../types.js" */
/** @import { Fraction, NumberMarks } from "./numbers.js" */
/** @import { Vocabulary } from "./vocabulary.js" */

/** @typedef {NumberMarks & {vocabulary: Vocabulary, form?: AnswerForm | null}} Language how an answer to one question may be written */
/** @typedef {"right" | "wrong" | "empty" | "unreadable"} Verdict */

/** How the build writes numbers, in every language. */
const PLAIN = { group: "", decimal: "." };
/** A comma or a space may also stand inside a value, so each way to divide a list is tried. */
const SEPARATORS = [";", /;|, /, " ", /[;,]/, /[;, ]+/];

/** Evens out what differs between keyboards. Not NFKC throughout, which would turn 2³ into 23.
 * @param {string} text */
function tidy(text) {
  return text
    .replace(/[\uff01-\uff5e]/g, (fullWidth) => fullWidth.normalize("NFKC"))
    .replace(/[¼-¾⅐-⅞]/g, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[\u2010-\u2014\u2212]/g, "-")
    .replace(/[\u2044\u2215]/g, "/")
    .replace(/[‘’]/g, "'")
    .replace(/[“”«»]/g, '"')
    .replace(/\p{Cf}/gu, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Takes out what does not change a text's meaning. So H₂O is H2O and forty-two is forty two, but 2³ is not 23,
 * and 1 1/2 is not 11/2.
 * @param {string} text @param {boolean} keepsCase */
function fold(text, keepsCase) {
  const marked = text
    .replace(/(?<=\d)[⁰¹²³⁴-⁹⁻]+/g, "^$&")
    .replace(/(?<=\d)[₀-₉]+/g, "_$&")
    .replace(/(?<=\p{L})\^(?=\d)/gu, "")
    .replace(/(?<=\p{L}{3})-(?=\p{L}{3})/gu, "")
    .replace(/(?<=\d) (?=\d+\/)/g, "&");
  const bare = marked.normalize("NFKD").replaceAll(" ", "");
  // Going through upper case makes ß meet SS.
  return keepsCase ? bare : bare.toUpperCase();
}

/** A text of digits, such as a codeword or a check digit, keeps its leading zeros. @param {TypedPart} part */
export function kindOf(part) {
  if ("number" in part) return "number";
  return /^\d+$/.test(part.text) ? "digits" : "text";
}

/** @param {string} text @param {Extract<TypedPart, {number: string}>} part @param {Language} language @returns {Verdict} */
function markNumber(text, part, { group, decimal, vocabulary, form }) {
  const [, digits, percent] = /^(.*?)( ?%)?$/.exec(vocabulary.bareNumber(text)) ?? [];
  const typed = readNumber(digits, { group: tidy(group), decimal });
  if (!typed) return "unreadable";
  /** @type {Fraction[]} */
  const readings = [];
  if (percent) readings.push({ top: typed.top, bottom: 100n * typed.bottom });
  if (!percent || vocabulary.countsInPercent(digits)) readings.push(typed);
  if (form === "lowest-terms" && (percent || !isInLowestTerms(digits, typed))) return "wrong";
  const read = (/** @type {string[]} */ numbers) => numbers.flatMap((number) => readNumber(tidy(number), PLAIN) ?? []);
  const [least, most] = read(part.range ?? []);
  const isInRange = least && readings.some((reading) => isAtMost(least, reading) && isAtMost(reading, most));
  const isEqual = read([part.number, part.shown]).some((value) => readings.some((reading) => areEqual(reading, value)));
  return isInRange || isEqual ? "right" : "wrong";
}

/** @param {string} text @param {string} expected @param {Language} language @returns {Verdict} */
function markDigits(text, expected, { vocabulary }) {
  const digits = vocabulary.bareNumber(vocabulary.separateAtAnd(text)).replace(/[,; ]/g, "");
  // An ISBN's check digit may be X.
  if (!/^\d+$|^\d*x$/i.test(digits)) return "unreadable";
  return digits === expected ? "right" : "wrong";
}

/** @param {string} text @param {string} expected @param {Language} language @returns {Verdict} */
function markText(text, expected, { vocabulary, form }) {
  const unquoted = text.replace(/^["']?¡?|[.!]?["']?[.!]?$/g, "");
  const keepsCase = form === "exact-case";
  const accepted = [expected, expected.replace(/\.$/, "")].map((own) => fold(own, keepsCase));
  if ([text, unquoted].some((typed) => accepted.includes(fold(typed, keepsCase)))) return "right";
  if (vocabulary.toDigits(expected) === unquoted) return "right";
  // A sentence may hold the right answer, or deny it.
  return text.split(" ").length > expected.split(" ").length ? "unreadable" : "wrong";
}

/** @param {string} text @param {TypedPart} part @param {Language} language @returns {Verdict} */
function markPart(text, part, language) {
  if ("number" in part) return markNumber(text, part, language);
  return kindOf(part) === "digits" ? markDigits(text, part.text, language) : markText(text, tidy(part.text), language);
}

/** @param {string} text @param {TypedPart[]} parts @param {Language} language
 * @returns {string[][]} each way to cut it into that many pieces */
function divisions(text, parts, { vocabulary }) {
  const inside = text.replace(/^[([{] ?(.*?) ?[)\]}]\.?$/, "$1");
  const ways = [inside, vocabulary.separateAtAnd(inside)].flatMap((list) =>
    SEPARATORS.map((separator) => list.split(separator).map((piece) => piece.trim()).filter(Boolean)));
  const areDigits = parts.every((part) => /^\d$/.test("text" in part ? part.text : part.number));
  if (areDigits && /^[\d ]+\.?$/.test(inside)) ways.push(inside.match(/\d/g) ?? []);
  return ways.filter((pieces) => pieces.length === parts.length);
}

/** Each piece takes a part that it is right for, if one is left.
 * @param {string[]} pieces @param {TypedPart[]} parts @param {Language} language @returns {Verdict[]} */
function markInAnyOrder(pieces, parts, language) {
  const left = [...parts];
  return pieces.map((piece) => {
    const at = left.findIndex((part) => markPart(piece, part, language) === "right");
    if (at < 0) return parts.every((part) => markPart(piece, part, language) === "unreadable") ? "unreadable" : "wrong";
    left.splice(at, 1);
    return "right";
  });
}

/** @param {string} text @param {TypedPart[]} parts @param {Language} language @returns {Verdict} */
function markList(text, parts, language) {
  const readings = divisions(text, parts, language)
    .map((pieces) => {
      if (language.form === "any-order") return markInAnyOrder(pieces, parts, language);
      return pieces.map((piece, index) => markPart(piece, parts[index], language));
    })
    .filter((verdicts) => !verdicts.includes("unreadable"));
  if (readings.length === 0) return "unreadable";
  return readings.some((verdicts) => !verdicts.includes("wrong")) ? "right" : "wrong";
}

/** @param {string} typed @param {TypedPart[]} parts one value, or a list's in order
 * @param {Language} language @returns {Verdict} */
export function markTyped(typed, parts, language) {
  const text = tidy(typed);
  if (text === "") return "empty";
  return parts.length === 1 ? markPart(text, parts[0], language) : markList(text, parts, language);
}

/** Takes a unit from either end of an answer. @param {string} typed @param {string} unit */
export function withoutUnit(typed, unit) {
  const text = tidy(typed);
  // A phone has no easy way to type the ² of cm².
  const spellings = [unit, unit.normalize("NFKC"), unit.replace(/[²³]/g, "^$&").normalize("NFKC")].map(tidy);
  const [, sign, size] = /^(-?)(.*)$/.exec(text) ?? [];
  const own = spellings.find((spelling) => size.endsWith(spelling) || size.startsWith(spelling)) ?? "";
  const rest = sign + (size.endsWith(own) ? size.slice(0, size.length - own.length) : size.slice(own.length));
  return rest.trim() || text;
}
