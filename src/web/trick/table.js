// The table that the trick is played on: cards, a status line, buttons and a score.
// modes.js holds the rules of each mode.

import { button, createStatus, element, onSubmit } from "../common/dom.js";
import { random } from "../common/random.js";
import { say } from "../common/words.js";
import { Board } from "../widgets/board.js";
import { runtimes } from "../widgets/mount.js";
import * as Parity from "./parity.js";
/** @import { BoardView, Layout, Place } from "../widgets/board.js" */
/** @import { TrickSettings } from "../types.js" */

/**
 * @typedef {object} TrickMode
 * @property {() => void} start begins with the table's new cards
 * @property {(place: Place, face?: number) => boolean | void} press also gets a typed face, and returns true if it took it
 * @property {() => void} settle ends the round, as a solver is taking it over
 */

export class TrickTable {
  /** @param {TrickSettings} config @param {(table: TrickTable) => TrickMode} rules */
  constructor(config, rules) {
    this.config = config;
    this.colours = config.faces.length;
    /** The layout as it was laid, before anything was turned. */
    this.sent = Parity.encode(config.data, this.colours);
    this.layout = structuredClone(this.sent);
    /** Whether the pupil's own function looks for the card, in place of the page. */
    this.hasSolver = Boolean(config.solver && runtimes.pyodide);
    /** Called whenever the cards change. */
    this.onChange = () => {};
    this.status = createStatus();
    this.score = element("p", { class: "widget-score" });
    this.board = new Board(config, (place, face) => (face === undefined || face < this.colours) && this.mode.press(place, face));
    this.buttons = [button("", () => {}, true), button("", () => {})];
    this.faces = element("div", { class: "widget-buttons trick-faces", hidden: "" });
    this.sizes = [this.sent.length, this.sent[0].length].map((size) =>
      element("input", { type: "number", min: 2, max: Math.max(32, size), value: size, required: "" }));
    const resize = element("form", { class: "widget-buttons" },
      element("label", {}, say("rows"), this.sizes[0]),
      element("label", {}, say("columns"), this.sizes[1]),
      element("button", { class: "button" }, say("resize")));
    onSubmit(resize, () => this.deal(this.sizes[0].valueAsNumber, this.sizes[1].valueAsNumber));
    this.options = element("details", { class: "trick-options" }, element("summary", {}, say("size")), resize);
    this.controls = element("div", { class: "trick-controls" },
      element("p", { class: "widget-title" }, say(config.mode)),
      this.status.node,
      this.faces,
      element("div", { class: "widget-buttons" }, ...this.buttons, button(say("new-cards"), () => this.deal())),
      this.score);
    this.node = element("div", { class: "widget-panel trick" }, this.board.node, this.controls, this.options);
    this.mode = rules(this);
  }

  /** @param {number} rows @param {number} columns @returns {Layout} a whole layout of this size */
  randomLayout(rows, columns) {
    const row = () => Array.from({ length: columns - 1 }, () => random(this.colours));
    return Parity.encode(Array.from({ length: rows - 1 }, row), this.colours);
  }

  deal(rows = this.layout.length, columns = this.layout[0].length) {
    this.lay(this.randomLayout(rows, columns));
    this.mode.start();
  }

  /** @param {Layout} layout */
  lay(layout) {
    this.sent = structuredClone(layout);
    this.layout = structuredClone(layout);
    this.sizes[0].valueAsNumber = layout.length;
    this.sizes[1].valueAsNumber = layout[0].length;
    this.onChange();
  }

  /** Turns a card to its next face, or to the one given. @param {Place} place */
  turn([r, c], face = (this.layout[r][c] + 1) % this.colours) {
    this.layout[r][c] = face;
    this.board.spin([r, c]);
    this.onChange();
  }

  /** @param {Layout} layout @returns {Place} */
  turnAtRandom(layout = this.layout) {
    const r = random(layout.length);
    const c = random(layout[0].length);
    layout[r][c] = (layout[r][c] + 1 + random(this.colours - 1)) % this.colours;
    return [r, c];
  }

  diagnose() {
    return Parity.diagnose(this.layout, this.colours);
  }

  /** @param {Partial<BoardView>} [view] */
  show(view) {
    this.board.show({ layout: this.layout, ...view });
  }

  /** Shows the magician's working. @param {Partial<BoardView>} [view] */
  explain(view) {
    this.show({ sums: Parity.sums(this.layout), odd: this.diagnose(), ...view });
  }

  /** Offers a button for each face, until the next `offer`. @param {(face: number) => void} choose */
  askFace(choose) {
    const buttons = this.config.faces.map(({ name, fill, ink }, face) => {
      const node = button(`${name} (${face})`, () => choose(face));
      node.style.cssText = `background:${fill};color:${ink}`;
      return node;
    });
    this.offer();
    this.faces.replaceChildren(...buttons);
    this.faces.hidden = false;
    buttons[0].focus();
  }

  /** Relabels the buttons, which stay in place to keep the focus.
   * @param {[string, () => void][]} actions a word's key and what it does */
  offer(...actions) {
    const focused = [this.faces, ...this.buttons].find((control) => control.contains(document.activeElement));
    this.faces.hidden = true;
    this.buttons.forEach((button, index) => {
      const [key, action] = actions[index] ?? [];
      button.hidden = !key;
      button.textContent = key ? say(key) : "";
      button.onclick = () => action?.();
    });
    if (!focused?.hidden) return;
    if (actions.length) this.buttons[0].focus();
    else this.board.focus();
  }

  /** Words that depend on the rule: odd and even with two colours, sums with more.
   * @param {string} key @param {Record<string, string | number>} [values] */
  rule(key, values) {
    const { colours, config } = this;
    return say(colours > 2 ? `${key}-sum` : key, { colours, face: config.faces[1].name, ...values });
  }

  /** @param {Place} place */
  numbered([r, c]) {
    return { row: r + this.config.first, column: c + this.config.first };
  }

  /** The wrong lines, in words. */
  lines() {
    const { rows, columns, fine } = this.diagnose();
    const named = (/** @type {string} */ key, /** @type {number[]} */ lines) =>
      lines.map((line) => say(key, { number: line + this.config.first }));
    const lines = [...named("row", rows), ...named("column", columns)].join(", ");
    return this.rule(fine ? "lines-fine" : "lines-odd", { lines });
  }
}
