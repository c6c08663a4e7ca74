// What a running program shows: text, pictures, and a box to type an answer in.

import { element, onSubmit } from "../common/dom.js";
import { say } from "../common/words.js";
import { drawCards, drawPixels, drawSvg, faceOf } from "./pictures.js";
/** @import { Chunk, GridChunk, SvgChunk } from "../python/runner.js" */
/** @import { CardStyle } from "../widgets/board.js" */

/** A flood of text keeps only its end, and of pictures only the latest. */
const MOST_CHARACTERS = 20_000;
const MOST_PARTS = 60;

/** @param {Chunk} chunk @returns {chunk is GridChunk | SvgChunk} */
function isPicture(chunk) {
  return chunk.kind === "grid" || chunk.kind === "svg";
}

export class Output {
  /** @param {CardStyle} style */
  constructor(style) {
    this.style = style;
    this.node = element("div", { class: "bench-output", role: "log", "aria-label": say("output") });
    /** @type {Chunk[]} */
    this.waiting = [];
    /** The unfinished last line, which is the question when a program asks for input. */
    this.question = "";
  }

  /** @param {Node[]} nodes */
  clear(...nodes) {
    this.waiting = [];
    this.question = "";
    this.node.replaceChildren(...nodes);
  }

  /** Queues a chunk for the next frame. @param {Chunk} chunk */
  show(chunk) {
    const last = this.waiting.at(-1);
    if (!last) requestAnimationFrame(() => this.flush());
    if (last && !isPicture(last) && chunk.kind === last.kind) last.text += chunk.text;
    else this.waiting.push({ ...chunk });
    if (!isPicture(chunk)) this.question = (this.question + chunk.text).slice(-200).split("\n").pop() ?? "";
  }

  flush() {
    const chunks = this.waiting.splice(0);
    const pictures = chunks.filter(isPicture);
    const start = pictures.length > MOST_PARTS ? chunks.indexOf(pictures[pictures.length - MOST_PARTS]) : 0;
    for (const chunk of chunks.slice(start)) {
      if (isPicture(chunk)) this.draw(chunk);
      else this.write(chunk.kind, chunk.text);
    }
    while (this.node.children.length > MOST_PARTS) this.node.children[0].remove();
    const screen = this.node.lastElementChild;
    if (!chunks.length || !(screen instanceof HTMLPreElement)) return;
    this.shorten(screen);
    screen.scrollTop = screen.scrollHeight;
  }

  /** @param {HTMLElement} screen */
  shorten(screen) {
    const text = screen.textContent ?? "";
    if (text.length > MOST_CHARACTERS) screen.textContent = `…${text.slice(-MOST_CHARACTERS)}`;
  }

  /** The last part if it is of this kind, or else a new one.
   * @param {"pre" | "div"} tag @param {Record<string, string | number>} attributes */
  part(tag, attributes) {
    const last = this.node.lastElementChild;
    return last && last.className === attributes.class ? last : this.node.appendChild(element(tag, attributes));
  }

  screen() {
    return this.part("pre", { class: "output", tabindex: 0 });
  }

  /** @param {string} kind @param {string} text */
  write(kind, text) {
    this.screen().append(kind === "typed" ? element("kbd", {}, text) : kind === "stderr" ? element("span", { class: "stderr" }, text) : text);
  }

  /** @param {GridChunk | SvgChunk} chunk */
  draw(chunk) {
    const drawings = this.part("div", { class: "drawings" });
    drawings.append(chunk.kind === "svg" ? drawSvg(chunk) : this.grid(chunk));
    if (drawings.children.length > MOST_PARTS) drawings.children[0].remove();
  }

  /** @param {GridChunk} chunk */
  grid({ rows, colours, style }) {
    const cards = colours ? { faces: colours.map(faceOf), pip: true, first: 0 } : this.style;
    return style === "pixels" ? drawPixels(rows, cards.faces) : drawCards(rows, cards, 0);
  }

  /** @param {string} text */
  fail(text) {
    this.flush();
    this.node.append(element("pre", { class: "output error", tabindex: 0 }, text));
  }

  /**
   * Waits for a typed line.
   * @param {AbortSignal} signal @param {boolean} endable whether Ctrl+D may end the input, giving null
   * @returns {Promise<string | null>}
   */
  ask(signal, endable) {
    this.flush();
    const label = this.question.trim() || say("answer");
    const field = element("input", { "aria-label": label, autocomplete: "off", autocapitalize: "off", spellcheck: "false" });
    const form = element("form", { class: "bench-ask" }, field, element("button", { class: "button primary" }, say("answer-send")));
    const screen = this.screen();
    screen.append(form);
    field.focus();
    screen.scrollTop = screen.scrollHeight;
    return new Promise((resolve, reject) => {
      const finish = (/** @type {string | null} */ answer) => {
        if (answer !== null) this.show({ kind: "typed", text: `${answer}\n` });
        form.remove();
        this.flush();
        resolve(answer);
      };
      onSubmit(form, () => finish(field.value));
      field.onkeydown = (event) => {
        if (!endable || !event.ctrlKey || event.key !== "d") return;
        event.preventDefault();
        finish(null);
      };
      signal.addEventListener("abort", () => {
        form.remove();
        reject(signal.reason);
      });
    });
  }
}
