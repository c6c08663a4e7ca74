// A grid of cards for mouse, touch and keyboard. It knows no rules.

import { element } from "../common/dom.js";
import { say } from "../common/words.js";

/** @typedef {number[][]} Layout */
/** @typedef {[number, number]} Place */
/** @typedef {Pick<import("../types.js").TrickSettings, "faces" | "pip" | "first">} CardStyle */

/**
 * @typedef {object} BoardView
 * @property {Layout} layout a card not yet laid is -1
 * @property {boolean} [covered] hides every face
 * @property {{rows: number[], columns: number[]}} [sums] shown beside the lines
 * @property {{rows: number[], columns: number[]}} [odd] the lines to mark
 * @property {Place | null} [pointed] @property {Place[]} [turned]
 */

export class Board {
  /**
   * @param {CardStyle} style
   * @param {(place: Place, face?: number) => boolean | void} press also gets a typed digit,
   *   and returns true if it took it
   * @param {boolean} [hasParity] whether the last row and column stand apart
   */
  constructor(style, press, hasParity = true) {
    this.style = style;
    this.press = press;
    this.hasParity = hasParity;
    this.grid = element("div", { class: "board", role: "grid", "aria-label": say("board") });
    this.grid.classList.toggle("plain", !hasParity);
    this.node = element("div", { class: "board-frame" }, this.grid);
    /** @type {HTMLButtonElement[][]} */
    this.cards = [];
    /** @type {Place} */
    this.cursor = [0, 0];
    this.notes = element("div", { class: "board-part", "aria-hidden": "true" });
    this.grid.addEventListener("keydown", (event) => this.key(event));
  }

  /** The grid track of a line: the numbers come first, and a gap before the parity line.
   * @param {number} line @param {number} count */
  track(line, count) {
    return line + (this.hasParity && line === count - 1 ? 3 : 2);
  }

  /** @param {number} rows @param {number} columns */
  build(rows, columns) {
    this.grid.style.cssText = `--rows:${rows};--columns:${columns};--data-rows:${rows - 1};--data-columns:${columns - 1}`;
    this.cards = Array.from({ length: rows }, (_, r) => Array.from({ length: columns }, (_, c) => {
      const card = element("button", { type: "button", class: "board-card", tabindex: r + c ? -1 : 0 });
      card.onfocus = () => this.rest([r, c]);
      card.onclick = () => this.press([r, c]);
      return card;
    }));
    this.cursor = [0, 0];
    this.grid.replaceChildren(this.notes, ...this.cards.map((row, r) =>
      element("div", { class: "board-part", role: "row" }, ...row.map((card, c) =>
        element("div", { role: "gridcell", style: `grid-area:${this.track(r, rows)}/${this.track(c, columns)}` }, card)))));
  }

  /** @param {BoardView} view */
  show(view) {
    const { faces, pip, first } = this.style;
    const rows = view.layout.length;
    const columns = view.layout[0].length;
    if (rows !== this.cards.length || columns !== this.cards[0].length) this.build(rows, columns);
    const turned = new Set(view.turned?.map(String));
    this.cards.forEach((row, r) => row.forEach((card, c) => {
      const value = view.covered ? -1 : view.layout[r][c];
      const face = faces[value];
      const marks = [String(view.pointed) === `${r},${c}` && "pointed", turned.has(`${r},${c}`) && "turned"].filter(Boolean);
      const label = [say("card", { row: r + first, column: c + first, face: face?.name ?? say(view.covered ? "card-covered" : "card-empty") })];
      if (face && faces.length > 2) label.push(String(value));
      label.push(...marks.map((mark) => say(`card-${mark}`)));
      if (view.sums) label.push(say("card-sums", { row: view.sums.rows[r], column: view.sums.columns[c] }));
      // The label says all that is drawn, so a big board redraws only what has changed.
      if (card.getAttribute("aria-label") === label.join(", ")) return;
      card.setAttribute("aria-label", label.join(", "));
      card.className = ["board-card", ...marks].join(" ");
      card.dataset.face = view.covered ? "covered" : face ? String(value) : "empty";
      card.dataset.sign = !face ? (view.covered ? "" : "?") : faces.length > 2 ? String(value) : pip && value ? "●" : "";
      card.style.cssText = face ? `background:${face.fill};color:${face.ink}` : "";
    }));
    this.annotate(view, rows, columns);
  }

  /** Line numbers, the band behind the parity cards, sums and marks.
   * @param {BoardView} view @param {number} rows @param {number} columns */
  annotate(view, rows, columns) {
    /** @param {string} kind @param {string} area @param {string | number} [text] */
    const note = (kind, area, text = "") => element("div", { class: kind, style: `grid-area:${area}` }, String(text));
    const notes = this.hasParity ? [note("board-band", "2/-3/-2"), note("board-band board-foot", "-3/2/auto/-3")] : [];
    for (const [lines, count] of /** @type {const} */ ([["rows", rows], ["columns", columns]])) {
      for (let line = 0; line < count; line++) {
        const track = this.track(line, count);
        const [start, along, end] = lines === "rows"
          ? [`${track}/1`, `${track}/2/auto/-2`, `${track}/-2`]
          : [`1/${track}`, `2/${track}/-2`, `-2/${track}`];
        const odd = view.odd?.[lines].includes(line);
        notes.push(note("board-number", start, line + this.style.first));
        if (odd) notes.push(note("board-odd", along));
        if (view.sums) notes.push(note(odd ? "board-sum odd" : "board-sum", end, view.sums[lines][line]));
      }
    }
    this.notes.replaceChildren(...notes);
  }

  /** Makes one card the grid's only tab stop. @param {Place} place */
  rest([r, c]) {
    this.cards[this.cursor[0]][this.cursor[1]].tabIndex = -1;
    this.cards[r][c].tabIndex = 0;
    this.cursor = [r, c];
  }

  /** @param {Place} place */
  focus([r, c] = this.cursor) {
    this.cards[r]?.[c]?.focus();
  }

  /** @param {Place} place */
  spin([r, c]) {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.cards[r][c].animate({ transform: ["scaleX(.1)", "none"] }, { duration: 160, easing: "ease-out" });
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    if (event.altKey || event.metaKey) return;
    const [r, c] = this.cursor;
    const bottom = this.cards.length - 1;
    const right = this.cards[0].length - 1;
    /** @type {Record<string, Place | undefined>} */
    const moves = {
      ArrowUp: [r - 1, c], ArrowDown: [r + 1, c], ArrowLeft: [r, c - 1], ArrowRight: [r, c + 1],
      Home: [event.ctrlKey ? 0 : r, 0], End: [event.ctrlKey ? bottom : r, right],
    };
    const move = moves[event.key];
    if (move) this.focus(move);
    else if (event.key === " " || event.key === "Enter") this.press([r, c]);
    else if (event.ctrlKey || !/^\d$/.test(event.key) || !this.press([r, c], Number(event.key))) return;
    else this.focus(c < right ? [r, c + 1] : [r + 1, 0]);
    event.preventDefault();
  }
}
