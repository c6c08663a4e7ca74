// What the worksheet maker's modules share: the index of what can be made, its words, and the page's controls.

import { element } from "../common/dom.js";
import { fill } from "../common/words.js";
/** @import { MakerIndex } from "../types.js" */

/** @typedef {MakerIndex["worksheets"][number]} WorksheetEntry */
/** @typedef {MakerIndex["decks"][number]} DeckEntry */

/**
 * The page's element `#maker-ID`.
 * @template {HTMLElement} T @param {string} id @param {new () => T} type @returns {T}
 */
export function find(id, type) {
  const node = document.getElementById(`maker-${id}`);
  if (!(node instanceof type)) throw new Error(`the page has no ${type.name} #maker-${id}`);
  return node;
}

export const part = (/** @type {string} */ id) => find(id, HTMLElement);
export const input = (/** @type {string} */ id) => find(id, HTMLInputElement);
export const select = (/** @type {string} */ id) => find(id, HTMLSelectElement);
export const textarea = (/** @type {string} */ id) => find(id, HTMLTextAreaElement);

/** @type {MakerIndex} */
export const index = JSON.parse(part("index").textContent ?? "");

/** @param {string} key @param {Record<string, string | number>} [values] */
export const say = (key, values = {}) => fill(index.words[`maker-${key}`] ?? key, values);

/** Something that the teacher can put right. Its message is ready to show. */
export class Problem extends Error {}

/** @param {unknown} error */
export function explain(error) {
  if (error instanceof Problem) return error.message;
  console.error(error);
  return say("failed", { error: error instanceof Error ? error.message : String(error) });
}

/**
 * Fills a list of choices, and picks `wanted` if it is among them.
 * @param {HTMLSelectElement} list @param {{value: string | number, label: string}[]} choices
 * @param {string | number} [wanted]
 */
export function offer(list, choices, wanted = list.value) {
  list.replaceChildren(...choices.map(({ value, label }) => new Option(label, String(value))));
  list.value = String(wanted);
  if (list.selectedIndex < 0) list.selectedIndex = 0;
}

/**
 * Writes in a live region. Words that are already there are left, or they would be read out again.
 * @param {HTMLElement} region @param {string[]} lines
 */
export function tell(region, ...lines) {
  if (region.textContent === lines.join("")) return;
  region.replaceChildren(...lines.filter(Boolean).map((line) => element("p", {}, line)));
}

/** Says that what would be printed has changed. */
export const changed = () => document.dispatchEvent(new Event("maker:change"));
