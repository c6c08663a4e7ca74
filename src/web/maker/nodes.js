// Shows a layout's nodes in the page, so that marking needs no compiler. Their words stay text.

import { element } from "../common/dom.js";
import { loadAssets } from "../common/load.js";
/** @import { Flow, PaperNode } from "./sheets.js" */

/** Nodes that only wrap their children. @type {Record<string, keyof HTMLElementTagNameMap | undefined>} */
const WRAPPERS = { p: "p", em: "em", strong: "strong", del: "del", quote: "blockquote", link: "span", footnote: "small", question: "div" };
/** @type {Record<string, keyof HTMLElementTagNameMap | undefined>} */
const EMPHASES = { raised: "sup", lowered: "sub", underlined: "u", marked: "mark" };

/** A drawing is made for paper, and as an image it keeps its styles to itself. @param {PaperNode} drawing */
function drawingOf({ svg, alt, title, width, height }) {
  const image = element("img", { src: `data:image/svg+xml,${encodeURIComponent(svg)}`, alt, width, height });
  image.style.setProperty("--width", width);
  return element("div", { class: "maker-drawing" }, title ? element("p", { class: "drawing-title" }, title) : "", image);
}

/** @param {string} base64 @param {string} alt */
function imageOf(base64, alt) {
  // Browsers tell the other formats apart by their bytes.
  const type = /^(\xef\xbb\xbf)?\s*</.test(atob(base64.slice(0, 64))) ? "svg+xml" : "png";
  return element("img", { class: "maker-image", src: `data:image/${type};base64,${base64}`, alt });
}

/** @param {PaperNode} formula whose MathML the build wrote */
function formulaOf({ mathml, alt, block }) {
  loadAssets("maths.css").catch(() => {}); // the browser's own font will do
  const math = new DOMParser().parseFromString(mathml, "text/html").querySelector("math") ?? alt;
  return block ? element("span", { class: "formula", tabindex: 0 }, math) : math;
}

/** @param {PaperNode} table @param {(flow: Flow) => (Node | string)[]} inner */
function tableOf({ head, rows, align, ltr }, inner) {
  /** @param {"th" | "td"} tag @param {Flow[]} cells */
  function rowOf(tag, cells) {
    return element("tr", {}, ...cells.map((cell, at) => element(tag, { class: align[at] === "center" ? "centre" : align[at] }, ...inner(cell))));
  }
  const body = element("tbody", {}, ...rows.map((/** @type {Flow[]} */ row) => rowOf("td", row)));
  const table = element("table", ltr ? { dir: "ltr" } : {}, head.length > 0 ? element("thead", {}, rowOf("th", head)) : "", body);
  return element("div", { class: "table-scroll", tabindex: 0 }, table);
}

/** @param {PaperNode} node @param {Record<string, string>} images @returns {Node | string} */
function nodeOf(node, images) {
  const inner = (/** @type {Flow} */ flow) => renderNodes(flow, images);
  const wrapper = EMPHASES[node.style] ?? WRAPPERS[node.t];
  if (wrapper) return element(wrapper, {}, ...inner(node.c));
  switch (node.t) {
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
      const items = node.items.map((/** @type {Flow} */ item) => element("li", {}, ...inner(item)));
      return node.start === null ? element("ul", {}, ...items) : element("ol", { start: node.start }, ...items);
    }
    case "steps":
      return element("ol", {}, ...node.items.map((/** @type {string} */ step) => element("li", {}, step)));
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
    default: // room to write in, and page breaks
      return "";
  }
}

/** @param {Flow} flow @param {Record<string, string>} images base64, by path */
export function renderNodes(flow, images) {
  return flow.map((node) => (typeof node === "string" ? node : nodeOf(node, images)));
}
