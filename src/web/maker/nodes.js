// Shows a layout's nodes in the page, so that marking needs no compiler. Their words stay text.

import { element } from "../common/dom.js";
import { loadAssets } from "../common/load.js";
/** @import { Emphasis, PaperDrawing, PaperNode, PaperTable } from "../types.js" */
/** @import { Flow } from "./sheets.js" */

/** Nodes that only wrap their children. */
const WRAPPERS = /** @type {const} */ ({ p: "p", strong: "strong", del: "del", quote: "blockquote", link: "span", footnote: "small", question: "div", part: "div" });
/** @type {Record<Emphasis, keyof HTMLElementTagNameMap>} */
const EMPHASES = { italic: "em", raised: "sup", lowered: "sub", underlined: "u", marked: "mark" };

/** Turns a list of steps, such as "10 32 32", into positions: "10 42 74". @param {string} steps */
function positionsOf(steps) {
  let position = 0;
  return steps.split(" ").map((step) => (position += Number(step))).join(" ");
}

/** For paper, each of a drawing's digits is a step from the last (`open_digits` in `figure/canvas.rs`). That needs Typst's
 * font and its way of centring text, so for a browser each digit gets a position of its own. @param {string} svg */
function withPlacedDigits(svg) {
  const stepped = /<text dx="([-\d ]+)" dy="([-\d ]+)" letter-spacing="-[\d.]+em"/g;
  return svg.replace(stepped, (_, dx, dy) => `<text x="${positionsOf(dx)}" y="${positionsOf(dy)}"`);
}

/** A drawing is made for paper, and as an image it keeps its styles to itself. @param {PaperDrawing} drawing */
function drawingOf({ svg, alt, title, width, height }) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(withPlacedDigits(svg))}`, alt, width, height });
  image.style.setProperty("--width", String(width));
  return element("div", { class: "maker-drawing" }, title ? element("p", { class: "drawing-title" }, title) : "", image);
}

/** @param {string} base64 @param {string} alt */
function imageOf(base64, alt) {
  // Browsers tell the other formats apart by their bytes.
  const type = /^(\xef\xbb\xbf)?\s*</.test(atob(base64.slice(0, 64))) ? "svg+xml" : "png";
  return element("img", { class: "maker-image", src: `data:image/${type};base64,${base64}`, alt });
}

/** @param {{mathml: string, alt: string, block: boolean}} formula whose MathML the build wrote */
function formulaOf({ mathml, alt, block }) {
  loadAssets("maths.css").catch(() => {}); // the browser's own font will do
  const math = new DOMParser().parseFromString(mathml, "text/html").querySelector("math") ?? alt;
  return block ? element("span", { class: "formula", tabindex: 0 }, math) : math;
}

/** @param {PaperTable} table @param {(flow: Flow) => (Node | string)[]} inner */
function tableOf({ head, rows, align, ltr }, inner) {
  /** @param {"th" | "td"} tag @param {Flow[]} cells */
  function rowOf(tag, cells) {
    return element("tr", {}, ...cells.map((cell, at) => element(tag, { class: align[at] === "center" ? "centre" : align[at] }, ...inner(cell))));
  }
  const body = element("tbody", {}, ...rows.map((row) => rowOf("td", row)));
  const table = element("table", ltr ? { dir: "ltr" } : {}, head.length > 0 ? element("thead", {}, rowOf("th", head)) : "", body);
  return element("div", { class: "table-scroll", tabindex: 0 }, table);
}

/** @param {PaperNode} node @param {Record<string, string>} images @returns {Node | string} */
function nodeOf(node, images) {
  const inner = (/** @type {Flow} */ flow) => renderNodes(flow, images);
  // There is no default, so the type checker asks for each new kind of node.
  switch (node.t) {
    case "p": case "strong": case "del": case "quote": case "link": case "footnote": case "question": case "part":
      return element(WRAPPERS[node.t], {}, ...inner(node.c));
    case "em":
      return element(EMPHASES[node.style], {}, ...inner(node.c));
    case "h":
      return element("p", {}, element("strong", {}, ...inner(node.c)));
    case "br":
      return element("br");
    case "rule":
      return element("hr");
    case "code":
      return element("code", {}, node.text);
    case "note":
      return element("p", { class: "figure-note" }, node.text);
    case "task":
      return node.done ? "☑ " : "☐ ";
    case "listing":
    case "output":
      return element("pre", { class: node.t, tabindex: 0 }, node.text);
    case "list": {
      const items = node.items.map((item) => element("li", {}, ...inner(item)));
      return node.start === null ? element("ul", {}, ...items) : element("ol", { start: node.start }, ...items);
    }
    case "steps":
      return element("ol", {}, ...node.items.map((step) => element("li", {}, step)));
    case "table":
      return tableOf(node, inner);
    case "panel":
      return element("div", { class: `panel panel-${node.kind}` }, element("p", { class: "panel-title" }, node.title), ...inner(node.c));
    case "figure":
      return element("div", {}, ...inner(node.c), element("p", { class: "figure-note" }, ...inner(node.caption)));
    case "drawings":
      return element("div", { class: "maker-drawings" }, ...node.items.map(drawingOf));
    case "image":
      return imageOf(images[node.src] ?? "", node.alt);
    case "math":
      return formulaOf(node);
    case "puzzles":
      return element("div", {}, element("p", {}, node.task), ...node.items.flatMap((puzzle) => inner(puzzle.c)));
    case "choices":
      return element("ol", { type: "A" }, ...node.items.map((item) => element("li", {}, ...inner(item))));
    case "gap":
      return "_____";
    case "total":
      return "…";
    case "mention":
      return node.text.replace("{number}", "…");
    case "space": case "pagebreak":
      return "";
  }
}

/** @param {Flow} flow @param {Record<string, string>} images base64, by path */
export function renderNodes(flow, images) {
  return flow.map((node) => (typeof node === "string" ? node : nodeOf(node, images)));
}
