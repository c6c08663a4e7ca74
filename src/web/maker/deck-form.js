// The choices for a deck of cards.

import { element } from "../common/dom.js";
import * as Decks from "./decks.js";
import { index, input, offer, part, Problem, say, select } from "./page.js";
/** @import { DeckOrder } from "./decks.js" */
/** @import { Order } from "./output.js" */
/** @import { DeckEntry } from "./page.js" */
/** @import { Colour, DeckPool, DeckPreset } from "../types.js" */

const kind = select("kind");
const cards = select("cards");
const size = select("size");
const sets = select("sets");
const sides = select("sides");
const paper = select("deck-paper");
const solid = input("solid");
const demonstration = input("demonstration");

/** @type {DeckPool} */
let pool;
/** The lesson's own deck, if one was chosen. @type {DeckEntry | undefined} */
let preset;
/** By value. A value that is on no face has no list. @type {{list: HTMLSelectElement | null, choices: Colour[]}[]} */
let colours = [];

const numbers = (/** @type {number[]} */ values) => values.map((value) => ({ value, label: String(value) }));
const millimetres = (/** @type {number} */ length) => ({ size: length.toLocaleString(index.language) });

/** @param {HTMLSelectElement} list @param {Colour[]} choices @param {string} label */
function colourField(list, choices, label) {
  const swatch = element("span", { class: "maker-swatch" });
  const paint = () => swatch.style.setProperty("background", choices[list.selectedIndex].fill);
  offer(list, choices.map(({ name }, at) => ({ value: at, label: name })));
  list.oninput = paint;
  paint();
  return element("label", { class: "maker-field" }, label, element("span", { class: "maker-colour" }, swatch, list));
}

/** @param {DeckPreset} deck */
function showColours(deck) {
  const faces = Decks.kindOf(pool, deck.kind).faces[deck.cards];
  const used = faces.filter((face) => face.kind === "plain").map((face) => face.value);
  colours = deck.colours.map((own, value) => ({
    list: used.includes(value) ? element("select") : null,
    choices: [own, ...pool.colours.filter(({ name }) => name !== own.name)],
  }));
  part("colours").replaceChildren(...colours.map(({ list, choices }, value) => {
    return list ? colourField(list, choices, used.length === 1 ? say("colour-of-backs") : say("colour", { number: value + 1 })) : "";
  }));
}

/** @param {DeckPreset} deck */
function show(deck) {
  const offered = Decks.kindOf(pool, deck.kind);
  kind.value = deck.kind;
  offer(cards, numbers(offered.cards), deck.cards);
  offer(size, offered.sizes.map((value) => ({ value, label: say("millimetres", millimetres(value)) })), deck.size);
  offer(sets, numbers(Object.keys(Object.values(pool.runs)[0] ?? {}).map(Number)), deck.sets);
  demonstration.checked = deck.demonstration;
  showColours(deck);
  const isCustom = deck.kind === "custom";
  for (const unused of [demonstration.closest("label"), solid.closest("section")]) unused?.toggleAttribute("hidden", isCustom);
}

/** @param {DeckPool} loaded @param {DeckEntry} [entry] */
export function open(loaded, entry) {
  pool = loaded;
  preset = entry;
  const deck = entry ?? pool.kinds[0].defaults;
  offer(kind, pool.kinds.map((offered) => ({ value: offered.kind, label: offered.title })));
  offer(paper, Object.keys(pool.papers).map((name) => ({ value: name, label: say(`paper-${name}`) })), pool.defaultPaper);
  part("demonstration-hint").textContent = say("demonstration-hint", millimetres(pool.demonstrationSize));
  sides.value = deck.sides;
  solid.checked = deck.solid;
  show(deck);
}

/** @returns {DeckOrder} */
function chosenDeck() {
  return {
    title: preset?.kind === kind.value ? preset.title : Decks.kindOf(pool, kind.value).title,
    kind: Decks.kindOf(pool, kind.value).kind,
    cards: Number(cards.value),
    size: Number(size.value),
    sets: Number(sets.value),
    sides: /** @type {DeckOrder["sides"]} */ (sides.value),
    paper: paper.value,
    solid: solid.checked,
    demonstration: demonstration.checked,
    pool: null,
    colours: colours.map(({ list, choices }) => choices[list?.selectedIndex ?? 0]),
  };
}

/** @returns {Order} */
export function order() {
  const deck = chosenDeck();
  const fills = deck.colours.filter((_, value) => colours[value].list).map(({ fill }) => fill);
  if (new Set(fills).size < fills.length) throw new Problem(say("same-colours"));
  const job = Decks.job(pool, deck);
  const pages = job.data.pages.filter(({ sheet }) => sheet === 1);
  return {
    plan: say("plan-deck", { cards: job.data.cards, sheets: job.data.sheets }),
    warnings: [],
    job: () => job,
    preview: () => ({ ...job, data: { ...job.data, pages } }),
    fileName: () => [deck.title, say("millimetres", millimetres(deck.size))],
  };
}

kind.oninput = () => show(preset?.kind === kind.value ? preset : Decks.kindOf(pool, kind.value).defaults);
