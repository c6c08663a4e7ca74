// Answers are read as pupils type them. The reader needs no page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { markTyped as mark } from "../../../src/web/practice/answers.js";

const ENGLISH = { group: ",", decimal: "." };
const SPANISH = { group: ".", decimal: "," };
const FRENCH = { group: "\u202f", decimal: "," };
const UNGROUPED = { group: "", decimal: "." };

const number = (exact, shown = exact) => ({ number: exact, shown });
const numbers = (...values) => values.map((value) => number(String(value)));

/** Checks that each text gets the verdict that it is listed under. */
function assertMarks(parts, marks, textsByVerdict) {
  for (const [verdict, texts] of Object.entries(textsByVerdict)) {
    for (const text of texts) assert.equal(mark(text, parts, marks), verdict, JSON.stringify(text));
  }
}

test("a whole number may be grouped, but only in threes", () => {
  assertMarks(numbers(7140), ENGLISH, {
    right: ["7140", " 7,140 ", "7 140", "7\u00a0140", "+7140", "7140.0", "7,140.00", "7140.", "07140", "７，１４０", "14280/2", "\u200e7140"],
    wrong: ["714", "-7140", "7.140", "71,40"],
    unreadable: ["71 40", "7,1,40", "7,,140", "7140 cards", "0x1be4", "7.14e3", "7000+140", "-", ".", "1/0", "1/2/3", "7140/", "--7140"],
    empty: ["", " \u00a0"],
  });
  assertMarks(numbers(7140), SPANISH, { right: ["7.140", "7 140", "7140,0", "7.140,0"], wrong: ["7,140"] });
  assertMarks(numbers(7140), FRENCH, { right: ["7\u202f140", "7 140"], wrong: ["7,140"] });
  assertMarks(numbers(7140), UNGROUPED, { right: ["7140", "7 140"] });
  assertMarks(numbers(0), ENGLISH, { right: ["0", "-0", "0/5"], unreadable: ["0/0", "()"] });
});

test("numbers of any size are exact", () => {
  assertMarks(numbers(2n ** 64n), ENGLISH, { right: ["18,446,744,073,709,551,616"], wrong: ["18446744073709551617"] });
});

test("fractions and decimals are equal by value", () => {
  const right = ["-3/4", "\u22123/4", "- 3 / 4", "-6/8", "-0.75", "-.750", "-0,75", "-0,750", "-¾", "(-0.75)"];
  for (const marks of [ENGLISH, SPANISH]) assertMarks([number("-3/4", "-0.75")], marks, { right, wrong: ["3/4", "-0.7"] });
  assertMarks([number("3/2", "1.5")], ENGLISH, { right: ["1 1/2", "1½", "1,5"], wrong: ["11/2", "1,500"] });
  assertMarks([number("1/3", "0.333")], SPANISH, { right: ["1/3", "0,333", "0.333"], wrong: ["0,33"] });
  assertMarks(numbers(23), ENGLISH, { unreadable: ["2³"] });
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
  assertMarks([{ text: "New York" }, number("2")], ENGLISH, { right: ["new york, 2"], wrong: ["york, 2"] });
});
