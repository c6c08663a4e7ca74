// Picks sheets, keys and slips from a worksheet's pool. The build has dealt and numbered each whole sheet, and decided what
// its key holds, so all that is left here is to close the gaps where items are left out.

import { fill } from "../common/words.js";
import { idOf, omittedSuffix } from "./ids.js";
import { Problem, say } from "./page.js";
/** @import { Inline, KeyData, PaperNode, Pool, PoolLevel } from "../types.js" */
/** @import { PrintJob } from "./typesetter.js" */

/** @typedef {Inline[]} Flow */
/** @typedef {Extract<PaperNode, {t: "question" | "puzzles"}>} ItemNode */
/** Who gets which sheet. `level` is an index, `copy` counts from 1, and `omitted` has the positions of the items that are
 * left out, ascending.
 * @typedef {{name: string | null, level: number, copy: number, omitted: number[]}} Seat */
/**
 * @typedef {object} SheetSettings
 * @property {(flow: Flow) => Flow} reword
 * @property {string} title
 * @property {string | null} header
 * @property {string} paper
 * @property {boolean} duplex
 * @property {boolean} large
 */

/** @param {PaperNode} node @returns {node is ItemNode} */
const isItem = (node) => node.t === "question" || node.t === "puzzles";
const isPageBreak = (/** @type {Flow[number] | undefined} */ node) => typeof node === "object" && node.t === "pagebreak";

/**
 * Copies a flow, putting what `change` returns in place of each node, at any depth and in reading order.
 * @param {Flow} flow @param {(node: PaperNode) => Flow} change @returns {Flow}
 */
export function mapNodes(flow, change) {
  /** @param {any} value @returns {any} */
  function copy(value) {
    if (Array.isArray(value)) return value.flatMap((part) => (part?.t ? change(part) : [part])).map(copy);
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, field]) => [key, copy(field)]));
  }
  return copy(flow);
}

/** The questions and sets of puzzles in a flow. @param {Flow} flow */
export function itemsIn(flow) {
  /** @type {ItemNode[]} */
  const items = [];
  mapNodes(flow, (node) => {
    if (isItem(node)) items.push(node);
    return [node];
  });
  return items;
}

/** The numbers that are printed beside an item. @param {ItemNode} item */
export const numbersOf = (item) => (item.t === "question" ? [item] : item.items).map(({ number }) => number);

/** Drops page breaks at either end, or two together, so that no page is blank. @param {Flow} flow */
function withoutBlankPages(flow) {
  const kept = flow.filter((node, at) => !isPageBreak(node) || (at > 0 && !isPageBreak(flow[at - 1])));
  return isPageBreak(kept.at(-1)) ? kept.slice(0, -1) : kept;
}

/**
 * Writes out what depends on the questions that are left in: each reference to one, and the total of their marks.
 * @param {Flow} flow @param {number} total @param {(item: number) => number | string} numberOf
 */
function complete(flow, total, numberOf) {
  return mapNodes(flow, (node) => {
    if (node.t === "total") return [String(total)];
    return [node.t === "mention" ? fill(node.text, { number: numberOf(node.item) }) : node];
  });
}

/** How many of a level's copies differ from each other. @param {PoolLevel} level */
export const distinctCopies = ({ copies }) => new Set(copies.map(({ c }) => JSON.stringify(c))).size;

/** One pupil's sheet and its answers. @param {Pool} pool @param {Seat} seat */
export function deal(pool, seat) {
  const { omitted } = seat;
  const level = pool.levels[seat.level];
  const copy = level.copies[seat.copy - 1];
  const leftOut = copy.answers.filter(({ item }) => omitted.includes(item));
  /** @template {{number: number}} T @param {T} numbered @returns {T} */
  function closeGaps(numbered) {
    // A question's parts share its number.
    const gaps = new Set(leftOut.map(({ number }) => number).filter((number) => number < numbered.number));
    return { ...numbered, number: numbered.number - gaps.size };
  }
  const flow = withoutBlankPages(mapNodes(copy.c, (node) => {
    if (!isItem(node)) return [node];
    if (omitted.includes(node.item)) return [];
    return [node.t === "question" ? closeGaps(node) : { ...node, items: node.items.map(closeGaps) }];
  }));
  const kept = copy.answers.filter((answer) => !leftOut.includes(answer)).map(closeGaps);
  const firstNumber = (/** @type {number} */ item) => kept.find((answer) => answer.item === item)?.number;
  const total = kept.reduce((sum, answer) => sum + answer.points, 0);
  const resolve = (/** @type {Flow} */ forTeachers) => complete(forTeachers, total, (item) => firstNumber(item) ?? "?");
  const answers = kept.map((answer) => ({ ...answer, working: resolve(answer.working), on_slip: resolve(answer.on_slip ?? answer.working) }));
  const missing = omitted.filter((position) => leftOut.some(({ item }) => item === position));
  return { id: idOf(pool, seat), name: seat.name, level: level.name, missing, total, answers, flow, firstNumber, notes: resolve(level.notes) };
}

/** @typedef {ReturnType<typeof deal>} Sheet */

/** What a sheet prints. It may not send a pupil to a question that is not there. @param {Pool} pool @param {Sheet} sheet */
function contentOf(pool, sheet) {
  return complete(sheet.flow, sheet.total, (item) => {
    const number = sheet.firstNumber(item);
    if (number !== undefined) return number;
    throw new Problem(say("mentioned", { item: pool.items.find(({ position }) => position === item)?.summary ?? item }));
  });
}

/** A line for each item that has too few forms to go round. @param {Sheet[]} sheets @returns {Flow} */
function notesOnRepeats(sheets) {
  const notes = new Map();
  for (const sheet of sheets) {
    for (const { item, repeats } of sheet.answers) {
      if (repeats && !notes.has(item)) notes.set(item, fill(repeats, { number: sheet.firstNumber(item) ?? "?" }));
    }
  }
  return [...notes.values()].map((note) => ({ t: "p", c: [note] }));
}

/** @param {Pool} pool @param {Sheet[]} sheets @param {SheetSettings} settings */
function worksheetData(pool, sheets, { title, header, duplex, large, reword }) {
  const copies = sheets.map((sheet) => {
    const { id, name, level, total } = sheet;
    return { id, name, level, marks: pool.totals[total], c: reword(contentOf(pool, sheet)) };
  });
  return { title, header, duplex, large, copies };
}

/** @param {Sheet[]} sheets @param {"working" | "on_slip"} working which of an answer's to print */
function answersOf(sheets, working) {
  return sheets.filter((sheet) => sheet.answers.length > 0).map(({ id, name, level, total, answers }) => ({
    id,
    name,
    level,
    total,
    answers: answers.map((answer) => {
      const { item, number, part, follows, marks, points, text, c, illustrated, common } = answer;
      return { item, number, part, follows, marks, points, text, c, illustrated, working: answer[working], common };
    }),
  }));
}

/** A key has a table for each level, whose sheets must have the same questions. So where they do not, each set of
 * questions is named as a level of its own, such as "core x2". @param {Sheet[]} sheets @returns {Sheet[]} */
function splitLevels(sheets) {
  return sheets.map((sheet) => {
    const suffix = omittedSuffix(sheet.missing);
    const isMixed = sheets.some((other) => other.level === sheet.level && omittedSuffix(other.missing) !== suffix);
    return isMixed && suffix ? { ...sheet, level: `${sheet.level ?? ""} ${suffix}`.trim() } : sheet;
  });
}

/** What all levels are told, and then under each level's name what only it is.
 * @param {Pool} pool @param {Sheet[]} sheets @returns {Flow} */
function keyNotes(pool, sheets) {
  const byLevel = [...new Map(sheets.map(({ level, notes }) => [level, notes]))];
  const spelt = byLevel.map(([, notes]) => notes.map((block) => JSON.stringify(block)));
  const isCommon = (/** @type {Flow[number]} */ block) => spelt.every((blocks) => blocks.includes(JSON.stringify(block)));
  const flow = sheets[0].notes.filter(isCommon);
  for (const [level, notes] of byLevel.filter(([, own]) => !own.every(isCommon))) {
    const title = fill(pool.shared.words["paper-key-level"] ?? "", { level: level ?? "" });
    flow.push({ t: "p", c: [{ t: "strong", c: [title] }] }, ...notes.filter((block) => !isCommon(block)));
  }
  return flow;
}

/** @param {Pool} pool @param {Sheet[]} sheets @param {SheetSettings} settings @returns {KeyData & {title: string}} */
function keyData(pool, sheets, settings) {
  const [{ level }] = sheets;
  const isOneLevel = level !== null && sheets.every((sheet) => sheet.level === level);
  const title = fill(isOneLevel ? pool.titles.keyAtLevel : pool.titles.key, { title: settings.title, level: level ?? "" });
  const split = splitLevels(sheets);
  return { title, large: false, notes: [...keyNotes(pool, split), ...notesOnRepeats(sheets)], copies: answersOf(split, "working") };
}

/** @param {Pool} pool @param {Sheet[]} sheets @param {SheetSettings} settings @returns {KeyData & {title: string}} */
function slipsData(pool, sheets, { title, large }) {
  return { title: fill(pool.titles.slips, { title }), large, notes: [], copies: answersOf(sheets, "on_slip") };
}

/**
 * @param {"worksheet" | "key" | "slips"} layout
 * @param {Pool} pool @param {Seat[]} seats @param {SheetSettings} settings @returns {PrintJob}
 */
export function job(layout, pool, seats, settings) {
  const sheets = seats.map((seat) => deal(pool, seat));
  const hasAnswers = sheets.some((sheet) => sheet.answers.length > 0);
  const hasKey = hasAnswers || sheets.some(({ notes }) => notes.length > 0);
  if ((layout === "key" && !hasKey) || (layout === "slips" && !hasAnswers)) throw new Problem(say("no-answers"));
  const own = { worksheet: worksheetData, key: keyData, slips: slipsData }[layout](pool, sheets, settings);
  return { layout, images: pool.images, data: { ...pool.shared, paper: settings.paper, ...own } };
}
