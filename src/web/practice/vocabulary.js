// The words that a pupil may type with a number: "eight", "minus 3", "217 bits", "remainder 1".

/** @typedef {"numbers" | "minus" | "and" | "percent" | "not-units"} WordList */

/** A word, a unit such as cm², or a sign such as £. */
const WORD = /\p{L}[\p{L}\p{M}'²³]*|[\p{Sc}°]/gu;
/** A word, and any number just before it. */
const MEASURE = new RegExp(`(?:(\\d(?:[\\d.,]*\\d)?)\\s*)?(${WORD.source})`, "gu");

/** Ignores capitals and accents. @param {string} word */
const plain = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** Lets "1 bit" answer a question about bits. @param {string} word */
const singular = (word) => plain(word).replace(/(?<=..)s$/, "");

/** @param {string | undefined} number @param {string} word */
const measure = (number, word) => `${number?.replace(/\D/g, "") ?? ""} ${singular(word)}`;

export class Vocabulary {
  /** @param {string} question all that is said in the question, its boxes' labels and its solution
   * @param {(list: WordList) => string} lookUp gives a list of the language's words, with spaces between them */
  constructor(question, lookUp) {
    const list = (/** @type {WordList} */ name) => lookUp(name).split(/\s+/).map(plain);
    this.question = question;
    this.lookUp = lookUp;
    this.numbers = list("numbers");
    this.minus = list("minus");
    this.and = list("and");
    // An unknown word may change a number's value, so only the question's own words are passed over.
    const barred = list("not-units").map(singular);
    const said = [...this.toDigits(question).matchAll(MEASURE)].filter(([, , word]) => !barred.includes(singular(word)));
    /** A word that follows a number is that number's unit, and may not be the answer's: "Write 200 cm in metres." */
    this.measures = new Set(said.map(([, number, word]) => measure(number, word)));
    const isSaid = (/** @type {string} */ own) => said.some(([, , word]) => singular(word) === singular(own));
    this.saysPercent = list("percent").some(isSaid) || /(?<!\d\s*)%/.test(question);
  }

  /** One that knows no words of the question but these. @param {string} words */
  limitedTo(words) {
    return new Vocabulary(words, this.lookUp);
  }

  /** Turns "minus three" into "- 3". @param {string} text */
  toDigits(text) {
    return text.replace(WORD, (word) => {
      if (this.minus.includes(plain(word))) return "-";
      const number = this.numbers.indexOf(plain(word));
      return number < 0 ? word : String(number);
    });
  }

  /** Turns "8 and 9" into "8 ; 9". @param {string} text */
  separateAtAnd(text) {
    return text.replace(WORD, (word) => (this.and.includes(plain(word)) ? ";" : word));
  }

  /** Takes the question's own words, and punctuation, from round a number. Any other word stays, and is unreadable.
   * @param {string} text */
  bareNumber(text) {
    // A word leaves a colon, so that "7 by 140" does not close up into one number.
    const unworded = this.toDigits(text).replace(MEASURE, (whole, number, word) => {
      const isKnown = this.measures.has(measure(undefined, word)) || this.measures.has(measure(number, word));
      return isKnown ? `${number ?? ""}:` : whole;
    });
    return unworded.replace(/^[([{"':= ]+|[)\]}"':.,? ]+$/g, "");
  }

  /** Whether "12%" is the answer 12, as to "What percentage?", and not only the number 0.12. @param {string} digits */
  countsInPercent(digits) {
    return this.saysPercent || this.question.replace(/\s/g, "").includes(`${digits}%`);
  }
}
