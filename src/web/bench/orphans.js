// Finds a home for a pupil's edit whose program has left the page.
// An unnamed program's id is a hash of its code, so it changes whenever the author edits that code.

import * as Edits from "./edits.js";
/** @import { Editable } from "./edits.js" */

/** Blocks are stored as Blockly's JSON. @param {string} code */
const isBlocks = (code) => code.startsWith('{"blocks":');

/** @param {string} code @returns {Set<string>} its words, and each pair of neighbouring words */
function features(code) {
  const words = code.match(/[\p{L}\p{N}_]+/gu) ?? [];
  return new Set([...words, ...words.slice(1).map((word, index) => `${words[index]} ${word}`)]);
}

/** The Jaccard index, from 0 to 1. @param {Set<string>} a @param {Set<string>} b */
function similarity(a, b) {
  const shared = [...a].filter((feature) => b.has(feature)).length;
  return shared / (a.size + b.size - shared || 1);
}

/** Moves each such edit to the program that is most like the one that it was made from.
 * @param {Editable[]} programs all of the page's editable programs of one kind, Python or blocks */
export function adoptOrphans(programs) {
  for (const { id, code } of Edits.storedPrograms()) {
    if (programs.some((program) => program.id === id) || isBlocks(code) !== isBlocks(programs[0].code)) continue;
    const old = features(code);
    const scores = programs.map((program) => similarity(old, features(program.code)));
    Edits.move(id, programs[scores.indexOf(Math.max(...scores))]);
  }
}
