// What a running program shows: text, pictures, and a box to type an answer in.
/* exported Output */
"use strict";

class Output {
  /** A flood of text keeps only its end, and of pictures only the latest. */
  static MOST_CHARACTERS = 20_000;
  static MOST_PARTS = 60;
  static OUTLINE = "#8a8275";

  /** @param {CardStyle} style */
  constructor(style) {
    this.style = style;
    this.node = Widgets.element("div", { class: "bench-output", role: "log", "aria-label": Widgets.say("output") });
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

  /** @param {Chunk} chunk @returns {chunk is GridChunk | SvgChunk} */
  static isPicture(chunk) {
    return chunk.kind === "grid" || chunk.kind === "svg";
  }

  /** Queues a chunk for the next frame. @param {Chunk} chunk */
  show(chunk) {
    const last = this.waiting.at(-1);
    if (!last) requestAnimationFrame(() => this.flush());
    if (last && !Output.isPicture(last) && chunk.kind === last.kind) last.text += chunk.text;
    else this.waiting.push({ ...chunk });
    if (!Output.isPicture(chunk)) this.question = (this.question + chunk.text).slice(-200).split("\n").pop() ?? "";
  }

  flush() {
    const chunks = this.waiting.splice(0);
    const pictures = chunks.filter(Output.isPicture);
    const start = pictures.length > Output.MOST_PARTS ? chunks.indexOf(pictures[pictures.length - Output.MOST_PARTS]) : 0;
    for (const chunk of chunks.slice(start)) {
      if (Output.isPicture(chunk)) this.draw(chunk);
      else this.write(chunk.kind, chunk.text);
    }
    while (this.node.children.length > Output.MOST_PARTS) this.node.children[0].remove();
    const screen = this.node.lastElementChild;
    if (!chunks.length || !(screen instanceof HTMLPreElement)) return;
    this.shorten(screen);
    screen.scrollTop = screen.scrollHeight;
  }

  /** @param {HTMLElement} screen */
  shorten(screen) {
    const text = screen.textContent ?? "";
    if (text.length > Output.MOST_CHARACTERS) screen.textContent = `…${text.slice(-Output.MOST_CHARACTERS)}`;
  }

  /** The last part if it is of this kind, or else a new one.
   * @param {"pre" | "div"} tag @param {Record<string, string | number>} attributes */
  part(tag, attributes) {
    const last = this.node.lastElementChild;
    return last && last.className === attributes.class ? last : this.node.appendChild(Widgets.element(tag, attributes));
  }

  screen() {
    return this.part("pre", { class: "output", tabindex: 0 });
  }

  /** @param {string} kind @param {string} text */
  write(kind, text) {
    const { element } = Widgets;
    this.screen().append(kind === "typed" ? element("kbd", {}, text) : kind === "stderr" ? element("span", { class: "stderr" }, text) : text);
  }

  /** @param {GridChunk | SvgChunk} chunk */
  draw(chunk) {
    const drawings = this.part("div", { class: "drawings" });
    drawings.append(chunk.kind === "svg" ? Output.image(chunk) : this.grid(chunk));
    if (drawings.children.length > Output.MOST_PARTS) drawings.children[0].remove();
  }

  /** @param {GridChunk} chunk */
  grid({ rows, colours, style }) {
    const cards = colours ? { faces: colours.map(Output.face), pip: true, first: 0 } : this.style;
    return style === "pixels" ? Output.pixels(rows, cards.faces) : Output.picture(rows, cards, 0);
  }

  /** As an image, an SVG runs no script and fetches nothing. @param {SvgChunk} chunk */
  static image({ text, alt, width, height }) {
    const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
    return Widgets.element("div", { class: "drawing" }, Widgets.element("img", { src, alt, width, height }));
  }

  /** A face in a CSS colour, with an ink that shows on it. @param {string} fill @returns {Face} */
  static face(fill) {
    const pen = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, { fillStyle: fill });
    const [red, green, blue] = [1, 3, 5].map((at) => parseInt(pen.fillStyle.slice(at, at + 2), 16));
    return { name: fill, fill, ink: 3 * red + 6 * green + blue > 1300 ? "#2b2926" : "#fff" };
  }

  /** @param {string} text */
  fail(text) {
    this.flush();
    this.node.append(Widgets.element("pre", { class: "output error", tabindex: 0 }, text));
  }

  /**
   * Waits for a typed line.
   * @param {AbortSignal} signal @param {boolean} endable whether Ctrl+D may end the input, giving null
   * @returns {Promise<string | null>}
   */
  ask(signal, endable) {
    const { element, say } = Widgets;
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
      form.onsubmit = (event) => {
        event.preventDefault();
        finish(field.value);
      };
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

  /** An SVG element. @param {string} tag @param {Record<string, string | number>} attributes */
  static shape(tag, attributes, text = "") {
    const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
    node.textContent = text;
    return node;
  }

  /** Whether a grid's cards are few enough to label and to read aloud. @param {Layout} rows */
  static isSmall(rows) {
    return rows.length * rows[0].length <= 400;
  }

  /** What a screen reader says for a grid. @param {Layout} rows @param {Face[]} faces */
  static describe(rows, faces) {
    const size = Widgets.say("picture", { rows: rows.length, columns: rows[0].length });
    if (!Output.isSmall(rows)) return size;
    return `${size} ${rows.map((row) => row.map((value) => faces[value]?.name ?? value).join(" ")).join("; ")}`;
  }

  /** Touching squares, each a whole number of CSS pixels wide so that all are alike.
   * @param {Layout} rows @param {Face[]} faces */
  static pixels(rows, faces) {
    const { shape } = Output;
    const [LARGEST_SQUARE, LONGEST_SIDE] = [16, 400];
    const side = Math.min(LARGEST_SQUARE, Math.floor(LONGEST_SIDE / Math.max(rows.length, rows[0].length)));
    const [width, height] = [rows[0].length * side, rows.length * side];
    const svg = shape("svg", {
      role: "img", "aria-label": Output.describe(rows, faces), viewBox: `0 0 ${width} ${height}`, width, height,
    });
    /** @type {Map<number, string>} */
    const paths = new Map();
    rows.forEach((row, r) => row.forEach((value, c) => {
      paths.set(value, `${paths.get(value) ?? ""}M${c * side} ${r * side}h${side}v${side}h${-side}z`);
    }));
    for (const [value, d] of paths) svg.append(shape("path", { d, fill: faces[value]?.fill ?? "none", "shape-rendering": "crispEdges" }));
    svg.append(shape("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, fill: "none", stroke: Output.OUTLINE }));
    return Widgets.element("div", { class: "drawing" }, svg);
  }

  /** Cards as a picture, one path for each face.
   * @param {Layout} rows @param {CardStyle} style @param {number} first the first line's number */
  static picture(rows, { faces, pip }, first) {
    const { shape } = Output;
    const [STEP, margin] = [36, 22];
    const [width, height] = [margin + rows[0].length * STEP, margin + rows.length * STEP];
    const small = Output.isSmall(rows);
    const scale = Math.min(32 / STEP, 480 / Math.max(width, height));
    const svg = shape("svg", {
      role: "img", "aria-label": Output.describe(rows, faces), "text-anchor": "middle",
      viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale,
    });
    /** @type {Map<number, string>} */
    const paths = new Map();
    /** @type {Element[]} */
    const labels = [];
    /** @param {number} x @param {number} y @param {string | number} text @param {string} fill @param {number} size */
    const label = (x, y, text, fill, size) => labels.push(shape("text", { x, y, dy: ".35em", fill, "font-size": size }, String(text)));
    const numerals = rows.some((row) => row.some((value) => value > 1));
    rows.forEach((row, r) => row.forEach((value, c) => {
      const [x, y] = [margin + c * STEP + 2, margin + r * STEP + 2];
      paths.set(value, `${paths.get(value) ?? ""}M${x + 5} ${y}h22q5 0 5 5v22q0 5-5 5h-22q-5 0-5-5v-22q0-5 5-5z`);
      const ink = faces[value]?.ink ?? "currentColor";
      if (small && (numerals || (pip && value))) label(x + 16, y + 16, numerals ? value : "●", ink, 15);
      if (small && r === 0) label(x + 16, 10, c + first, "currentColor", 13);
      if (small && c === 0) label(10, y + 16, r + first, "currentColor", 13);
    }));
    for (const [value, d] of paths) svg.append(shape("path", { d, fill: faces[value]?.fill ?? "none", stroke: Output.OUTLINE }));
    svg.append(...labels);
    return Widgets.element("div", { class: "drawing" }, svg);
  }
}
