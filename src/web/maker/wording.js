// Finds the words of a worksheet that a teacher may change, and puts the teacher's in their place.

import { itemsIn, mapNodes } from "./sheets.js";
/** @import { PaperNode, Pool } from "../types.js" */
/** @import { Flow } from "./sheets.js" */

/** What can be shown in a box of plain text. Anything else, such as a picture, ends the instructions. */
const TYPEABLE = ["p", "em", "strong", "del", "code", "link", "br", "math"];

/** A formula is shown as it is typed in a lesson. @param {Flow} flow @returns {string} */
function plain(flow) {
  const parts = flow.map((node) => {
    if (typeof node === "string") return node;
    if (node.t === "math") return `$${node.alt}$`;
    if ("c" in node) return plain(node.c);
    return "text" in node ? node.text : " ";
  });
  return parts.join("");
}

const oneLine = (/** @type {string} */ text) => text.replace(/[ \t\n]+/g, " ").trim();

/** @param {Flow[number]} node @returns {boolean} */
function isTypeable(node) {
  return typeof node === "string" || (TYPEABLE.includes(node.t) && (!("c" in node) || node.c.every(isTypeable)));
}

/** @param {Pool} pool @returns {Flow[]} */
const everyCopy = (pool) => pool.levels.flatMap((level) => level.copies.map((copy) => copy.c));

/** The paragraphs that every sheet opens with. One that differs between sheets is part of the puzzle.
 * @param {Pool} pool */
export function openingOf(pool) {
  const flows = everyCopy(pool);
  /** @type {PaperNode[]} */
  const opening = [];
  for (const [at, node] of flows[0].entries()) {
    if (typeof node === "string" || node.t !== "p" || !isTypeable(node)) break;
    const json = JSON.stringify(node);
    if (flows.some((flow) => JSON.stringify(flow[at]) !== json)) break;
    opening.push(node);
  }
  return opening;
}

/** The tasks of the puzzles, by item, but for any that differs between sheets. @param {Pool} pool */
export function tasksOf(pool) {
  /** @type {Map<number, string>} */
  const tasks = new Map();
  const puzzles = everyCopy(pool).flatMap(itemsIn).filter((node) => node.t === "puzzles");
  for (const { item, task } of puzzles) tasks.set(item, task);
  for (const { item, task } of puzzles) if (tasks.get(item) !== task) tasks.delete(item);
  return tasks;
}

/** @param {PaperNode[]} opening */
export const instructionsOf = (opening) => opening.map((paragraph) => oneLine(plain([paragraph]))).join("\n\n");

/**
 * A paragraph for each line. One that is unchanged keeps its bold and italics, and any keeps its formulae.
 * @param {string} instructions @param {PaperNode[]} opening @returns {Flow}
 */
function paragraphsOf(instructions, opening) {
  const formulae = new Map();
  mapNodes(opening, (node) => {
    if (node.t === "math") formulae.set(oneLine(plain([node])), node);
    return [node];
  });
  return instructions.split("\n").map(oneLine).filter(Boolean).map((line) => {
    const unchanged = opening.find((paragraph) => oneLine(plain([paragraph])) === line);
    return unchanged ?? { t: "p", c: line.split(/(\$[^$]+\$)/).filter(Boolean).map((piece) => formulae.get(piece) ?? piece) };
  });
}

/**
 * @param {Flow} flow a sheet @param {PaperNode[]} opening
 * @param {{instructions: string, tasks: Map<number, string>}} typed
 */
export function reword(flow, opening, { instructions, tasks }) {
  const rest = mapNodes(flow.slice(opening.length), (node) => {
    return [node.t === "puzzles" ? { ...node, task: tasks.get(node.item) ?? node.task } : node];
  });
  return [...paragraphsOf(instructions, opening), ...rest];
}
