// Makes a deck's pages from the runs that the build worked out. No geometry is decided here.

import { index, Problem, say } from "./page.js";
/** @import { CardBlock, DeckPool, DeckPreset } from "../types.js" */

/** @typedef {DeckPreset & {title: string, paper: string}} DeckOrder */

/** @param {DeckPool} pool @param {string} name */
export const kindOf = (pool, name) => pool.kinds.find(({ kind }) => kind === name) ?? pool.kinds[0];

/** The runs for each number of sets, unless such cards do not fit. @param {DeckPool} pool @param {DeckOrder} deck */
const runsOf = (pool, { kind, cards, size, paper, sides }) => pool.runs[[kind, cards, size, paper, sides].join("/")];

/** @param {DeckPool} pool @param {DeckOrder} deck @returns {CardBlock[]} */
function blocksOf(pool, deck) {
  const run = runsOf(pool, deck)?.[deck.sets];
  if (!run) throw new Problem(say("cards-do-not-fit", { size: deck.size.toLocaleString(index.language) }));
  return run.flatMap(([block, times]) => Array(times).fill(pool.blocks[block]));
}

/** @param {CardBlock} block @param {[number, number][]} faces of the block's cards @param {boolean} back */
function sideOf(block, faces, back) {
  const { x, y, dx, dy } = back ? block.back : block.front;
  return faces.map((pair, at) => ({
    x: x + (at % block.columns) * dx,
    y: y + Math.floor(at / block.columns) * dy,
    face: pair[back || block.swapped ? 1 : 0],
    back,
    turned: back && block.turned,
  }));
}

/** @param {CardBlock[]} blocks @param {[number, number][]} set each card's faces @param {DeckOrder["sides"]} sides */
function pagesOf(blocks, set, sides) {
  const pages = [];
  let dealt = 0;
  for (const [at, block] of blocks.entries()) {
    const faces = Array.from({ length: block.count }, (_, card) => set[(dealt + card) % set.length]);
    dealt += block.count;
    const fronts = sideOf(block, faces, false);
    const backs = sideOf(block, faces, true);
    const page = { sheet: at + 1, card_width: block.card_width, card_height: block.card_height };
    if (sides === "single") pages.push({ ...page, side: "single", cards: fronts });
    else if (sides === "fold") pages.push({ ...page, side: "fold", cards: [...fronts, ...backs] });
    else pages.push({ ...page, side: "front", cards: fronts }, { ...page, side: "back", cards: backs });
  }
  return pages;
}

/** @param {DeckPool} pool @param {DeckOrder} deck */
export function job(pool, deck) {
  const kind = kindOf(pool, deck.kind);
  const blocks = blocksOf(pool, deck);
  if (deck.demonstration) blocks.push(...blocksOf(pool, { ...deck, sets: 1, size: pool.demonstrationSize }));
  const [width, height] = pool.papers[deck.paper];
  const data = {
    ...pool.shared,
    title: deck.title,
    paper: deck.paper,
    sides: deck.sides,
    solid: deck.solid,
    sheets: blocks.length,
    cards: blocks.reduce((sum, block) => sum + block.count, 0),
    width,
    height,
    side_margin: pool.sideMargin,
    faces: kind.faces[deck.cards].map((face) => (face.kind === "plain" ? { ...face, ...deck.colours[face.value] } : face)),
    pages: pagesOf(blocks, kind.facesOf[deck.cards], deck.sides),
  };
  return { layout: /** @type {const} */ ("deck"), images: pool.images, data };
}
