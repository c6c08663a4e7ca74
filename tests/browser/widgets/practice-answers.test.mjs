// Answers are read as pupils type them. The reader needs no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { markTyped as mark, withoutUnit } from "../../../src/web/practice/answers.js";
import { Vocabulary } from "../../../src/web/practice/vocabulary.js";

const ENGLISH = { group: ",", decimal: "." };
const SPANISH = { group: ".", decimal: "," };
const FRENCH = { group: "\u202f", decimal: "," };
const UNGROUPED = { group: "", decimal: "." };

const number = (exact, shown = exact) => ({ number: exact, shown });
const numbers = (...values) => values.map((value) => number(String(value)));

const WORDS = { numbers: "zero one two three four five six seven eight nine", minus: "minus", and: "and", percent: "percentage", "not-units": "not thousand" };

/** Checks that each text gets the verdict that it is listed under. */
function assertMarks(parts, { question = "", ...marks }, textsByVerdict) {
  const language = { ...marks, vocabulary: new Vocabulary(question, (list) => WORDS[list]) };
  for (const [verdict, texts] of Object.entries(textsByVerdict)) {
    for (const text of texts) assert.equal(mark(text, parts, language), verdict, JSON.stringify(text));
  }
}

test("a whole number may be grouped, in threes or as in India", () => {
  assertMarks(numbers(7140), ENGLISH, {
    right: ["7140", " 7,140 ", "7 140", "7\u00a0140", "+7140", "7140.0", "7,140.00", "7140.", "07140", "７，１４０", "14280/2", "\u200e7140"],
    wrong: ["714", "-7140", "7.140", "71,40"],
    unreadable: ["71 40", "7,1,40", "7,,140", "7140 cards", "0x1be4", "7.14e3", "7000+140", "-", ".", "1/0", "1/2/3", "7140/", "--7140"],
    empty: ["", " \u00a0"],
  });
  assertMarks(numbers(7140), SPANISH, { right: ["7.140", "7 140", "7140,0", "7.140,0"], wrong: ["7,140"] });
  assertMarks(numbers(7140), FRENCH, { right: ["7\u202f140", "7 140"], wrong: ["7,140"] });
  assertMarks(numbers(7140), UNGROUPED, { right: ["7140", "7 140"] });
  for (const value of [123456, 1234567, 123456789]) {
    assertMarks(numbers(value), ENGLISH, { right: [value.toLocaleString("en-IN")], unreadable: ["1,234,56,789", "123,45,678"] });
  }
  assertMarks(numbers(0), ENGLISH, { right: ["0", "-0", "0/5"], unreadable: ["0/0", "()"] });
});

test("numbers of any size are exact", () => {
  assertMarks(numbers(2n ** 64n), ENGLISH, { right: ["18,446,744,073,709,551,616"], wrong: ["18446744073709551617"] });
});

test("fractions and decimals are equal by value", () => {
  const right = ["-3/4", "\u22123/4", "- 3 / 4", "-6/8", "-0.75", "-.750", "-0,75", "-0,750", "-¾", "(-0.75)", "3/-4", "-75%", "-0.75."];
  for (const marks of [ENGLISH, SPANISH]) assertMarks([number("-3/4", "-0.75")], marks, { right, wrong: ["3/4", "-3/-4", "-0.7"] });
  assertMarks([number("3/2", "1.5")], ENGLISH, { right: ["1 1/2", "1½", "1,5"], wrong: ["11/2", "1,500"] });
  assertMarks([number("1/3", "0.333")], SPANISH, { right: ["1/3", "0,333", "0.333"], wrong: ["0,33"] });
  assertMarks(numbers(23), ENGLISH, { unreadable: ["2³"] });
});

test("a number may be a word, or stand among the question's own words", () => {
  const asked = { ...ENGLISH, question: "A thousand bits are sent, not 3 cards. What is the remainder, r? It costs £2 a cm²." };
  assertMarks(numbers(8), asked, {
    right: ["eight", "Eight.", "8 bits", "8bits", "eight bit", "remainder 8", "The remainder is 8.", "r = 8", "£8", "8 cm²"],
    wrong: ["nine", "9 bits", "minus eight", "remainder -8"],
    unreadable: ["not 8", "8 thousand", "8 quarters", "8 or 9", "8 bits 000", "twenty-eight", "eight eight", "bits", "8!"],
  });
});

test("per cent is a hundredth, unless the question counts in it", () => {
  const asking = (question) => ({ ...ENGLISH, question });
  assertMarks([number("3/25", "0.12")], asking("10% are lost. What is the chance?"), { right: ["12%", "12 %"], wrong: ["0.12%", "12"] });
  for (const question of ["What percentage?", "Lost (%)", "So 12 % are lost."]) {
    assertMarks(numbers(12), asking(question), { right: ["12%", "12"], wrong: ["13%"] });
  }
  assertMarks(numbers(12), asking("How many cards?"), { wrong: ["12%"] });
});

test("digits are read as a number is, and a sentence is not marked as a text", () => {
  const asked = { ...ENGLISH, question: "What is the check digit?" };
  assertMarks([{ text: "8" }], asked, { right: ["8.", "eight", "check digit 8"], wrong: ["7.", "seven", "X"], unreadable: ["ate", "8/1"] });
  assertMarks([{ text: "odd" }], asked, { right: ["Odd.", "“odd”"], wrong: ["even"], unreadable: ["it is odd", "not odd"] });
  assertMarks([{ text: "three" }], asked, { right: ["3"], wrong: ["4"] });
});

test("text ignores case, spaces and normal form, but keeps accents and zeros", () => {
  assertMarks([{ text: "CAT" }], ENGLISH, { right: ["cat", " C a T ", "ｃａｔ"], wrong: ["cot", "12"] });
  assertMarks([{ text: "AÑO" }], SPANISH, { right: ["año", "an\u0303o"], wrong: ["ano"] });
  assertMarks([{ text: "0110" }], ENGLISH, { right: ["0110", "01 10", "0, 1, 1, 0"], wrong: ["110"] });
  assertMarks([{ text: "it's" }], ENGLISH, { right: ["It’s"] });
});

test("a list is read in order, however it is divided", () => {
  for (const marks of [ENGLISH, SPANISH]) {
    assertMarks(numbers(2, 3), marks, {
      right: ["2, 3", "(2,3)", "[2 3]", "2;3", "( 2 , 3 )", "2 ,3", "23", "（２，３）"],
      wrong: ["3, 2", "32"],
      unreadable: ["2", "2, 3, 4", "2, x", "()"],
    });
  }
  assertMarks(numbers(1, 0, 1, 1), ENGLISH, { right: ["1011", "10 11", "1,0, 1 1"], wrong: ["1010"], unreadable: ["101"] });
  assertMarks(numbers(12, 3), ENGLISH, { right: ["12,3"], unreadable: ["123"] });
  assertMarks(numbers(7, 140), ENGLISH, { right: ["7,140", "7 140"] });
  assertMarks(numbers(1000, -2500), ENGLISH, { right: ["1,000, -2,500", "1 000; -2 500", "1000,-2500"] });
  assertMarks([number("3/2", "1.5"), number("2")], SPANISH, { right: ["1,5; 2", "1,5 2", "1,5, 2"] });
  assertMarks([number("7/2", "3.5"), number("3")], SPANISH, { right: ["[3,5; 3]", "3,5;3"], wrong: ["[3; 5,3]"] });
  assertMarks(numbers(7, 8, 9), ENGLISH, { right: ["7, 8 and 9", "7, 8, and 9.", "seven eight nine"], wrong: ["7, 9 and 8"], unreadable: ["7 and 8"] });
  assertMarks(numbers(1000, 2000, 3), ENGLISH, { right: ["1,000, 2,000 and 3"] });
  assertMarks(numbers(1, 2, 3, 4), ENGLISH, { right: ["[[1, 2], [3, 4]]"] });
  assertMarks([{ text: "red" }, { text: "blue" }], ENGLISH, { right: ["red and blue"], wrong: ["blue and red"] });
  assertMarks([{ text: "New York" }, number("2")], ENGLISH, { right: ["new york, 2"], wrong: ["york, 2"] });
});

test("a text keeps its powers and its mixed numbers, and loses its quotes and its stop", () => {
  const text = (own) => [{ text: own }];
  assertMarks(text("2³"), ENGLISH, { right: ["2³", "2^3"], wrong: ["23"] });
  assertMarks(text("101₂"), ENGLISH, { right: ["101_2"], wrong: ["1012"] });
  assertMarks(text("x²"), ENGLISH, { right: ["x^2"] });
  assertMarks(text("H₂O"), ENGLISH, { right: ["h2o"] });
  assertMarks(text("1 1/2"), ENGLISH, { right: ["1  1/2"], wrong: ["11/2"] });
  assertMarks(text("It is even."), ENGLISH, { right: ["it is even", '"It is even."'] });
  assertMarks(text("sí"), SPANISH, { right: ["¡Sí!"] });
  assertMarks(numbers("3/4"), { ...ENGLISH, form: "lowest-terms" }, { right: ["3/4"], wrong: ["-3/-4"] });
});

test("the unit of a number that is given is not taken for the answer's", () => {
  const question = "A rope is 200 cm long. How many metres is that?";
  assertMarks(numbers(2), { ...ENGLISH, question }, { right: ["2", "2 metres"], unreadable: ["2 cm"] });
  const solved = "Two metres is ... It is 200 cm.";
  assertMarks(numbers(200), { ...ENGLISH, question: solved }, { right: ["200 cm"], unreadable: ["200 metres"] });
});

test("a unit may follow a minus sign, and have its power typed plainly", () => {
  assert.deepEqual(["-£5", "£-5", "-5£", "-5"].map((typed) => withoutUnit(typed, "£")), ["-5", "-5", "-5", "-5"]);
  assert.deepEqual(["56 cm²", "56cm2", "56 cm^2", "56 cm"].map((typed) => withoutUnit(typed, "cm²")), ["56", "56", "56", "56 cm"]);
});

test("a hyphen between words may be a space, but a minus sign may not", () => {
  assertMarks([{ text: "forty-two" }], ENGLISH, { right: ["forty two", "Forty-Two"], wrong: ["forty"] });
  assertMarks([{ text: "ab-cd" }], ENGLISH, { wrong: ["abcd"] });
});
