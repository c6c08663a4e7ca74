// The find-the-quad game: choose four cards whose numbers XOR to 0.

import { button, createStatus, element, setHtml } from "../common/dom.js";
import { random } from "../common/random.js";
import { say } from "../common/words.js";
import { mountEach, showLive } from "../widgets/mount.js";
/** @import { FindQuadSettings } from "../types.js" */

mountEach("find-quad", [], (root, /** @type {FindQuadSettings} */ config) => {
  const status = createStatus();
  const table = element("div", { class: "quad-hand", role: "group", "aria-label": say("quad-hand") });
  const score = element("p", { class: "widget-score" });
  const trophies = element("ol", { class: "quad-found", "aria-label": say("quad-found-list") });
  /** @type {number[]} */
  let hand = [];
  /** The quads not yet found, each in ascending order. @type {number[][]} */
  let hidden = [];
  /** @type {number[]} */
  let chosen = [];
  let total = 0;

  const ascending = (/** @type {number[]} */ cards) => [...cards].sort((a, b) => a - b);

  /** Any three cards have exactly one fourth. @param {number[]} cards */
  function quadsIn(cards) {
    const sorted = ascending(cards);
    const present = new Set(cards);
    return sorted.flatMap((a, i) => sorted.slice(i + 1).flatMap((b, j) =>
      sorted.slice(i + j + 2).map((c) => [a, b, c, a ^ b ^ c]).filter(([, , c, d]) => d > c && present.has(d))));
  }

  /** @param {number} card */
  const picture = (card) => setHtml(element("span", { "aria-hidden": "true" }), config.cards[card].svg);

  /** @param {number[]} cards */
  function start(cards) {
    hand = cards;
    hidden = quadsIn(cards);
    chosen = [];
    total = hidden.length;
    table.replaceChildren(...cards.map((card) => {
      const node = element("button", { type: "button", class: "quad-card", "aria-label": config.cards[card].name }, picture(card));
      node.onclick = () => choose(card);
      return node;
    }));
    trophies.replaceChildren();
    status.tell(say(total ? "quad-start" : "quad-none"));
    update();
  }

  /** As many cards again, with a quad planted among them. */
  function deal() {
    const deck = config.cards.map((_, card) => card);
    const take = (/** @type {number[]} */ cards, index = random(cards.length)) => cards.splice(index, 1)[0];
    const cards = [take(deck), take(deck), take(deck)];
    cards.push(take(deck, deck.indexOf(cards[0] ^ cards[1] ^ cards[2])));
    while (cards.length < config.hand.length) cards.push(take(deck));
    start([...cards].map(() => take(cards)));
  }

  function update() {
    hand.forEach((card, index) => table.children[index].setAttribute("aria-pressed", String(chosen.includes(card))));
    score.textContent = say("quad-score", { found: total - hidden.length, total });
    trophies.hidden = !trophies.hasChildNodes();
  }

  /** @param {number} card */
  function choose(card) {
    // After a wrong four, letting one go keeps the other three, and a fifth starts afresh.
    chosen = chosen.includes(card) ? chosen.filter((other) => other !== card) : [...(chosen.length < 4 ? chosen : []), card];
    if (chosen.length === 4) judge(ascending(chosen));
    else status.tell(say("quad-chosen", { count: chosen.length }));
    update();
  }

  /** @param {number[]} four */
  function judge(four) {
    const xor = four.reduce((sum, card) => sum ^ card);
    if (xor) return status.tell(whyNot(xor), "bad");
    chosen = [];
    const index = hidden.findIndex((quad) => String(quad) === String(four));
    if (index < 0) return status.tell(say("quad-again"));
    hidden.splice(index, 1);
    const label = four.map((card) => config.cards[card].name).join("; ");
    trophies.append(element("li", {}, element("span", { role: "img", "aria-label": label }, ...four.map(picture))));
    return status.tell(say(hidden.length ? "quad-right" : "quad-all", { count: hidden.length }), "good");
  }

  /** In the deck of 64, each pair of bits is an attribute. @param {number} xor */
  function whyNot(xor) {
    if (config.cards.length !== 64) return say("quad-wrong-xor", { xor });
    const attributes = ["quad-number", "quad-colour", "quad-shape"].filter((_, index) => (xor >> (4 - 2 * index)) & 3);
    return say("quad-wrong", { attributes: attributes.map((key) => say(key)).join(", ") });
  }

  /** Chooses one more card of a quad, up to three. */
  function hint() {
    if (!hidden.length) return status.tell(say(total ? "quad-all" : "quad-none"));
    const fitting = hidden.find((quad) => chosen.every((card) => quad.includes(card)));
    if (!fitting) chosen = [];
    const next = (fitting ?? hidden[0]).filter((card) => !chosen.includes(card))[0];
    if (chosen.length < 3) chosen.push(next);
    status.tell(say("quad-hinted", { cards: chosen.map((card) => config.cards[card].name).join("; ") }));
    return update();
  }

  start(config.hand);
  showLive(root, element("div", { class: "widget-panel quad-game" },
    table, status.node,
    element("div", { class: "widget-buttons" }, button(say("new-cards"), deal, true), button(say("quad-hint"), hint), score),
    trophies));
});
