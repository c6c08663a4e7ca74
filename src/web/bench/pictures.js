// Draws the pictures that a program shows: grids of cards or pixels, and SVG.

import { element } from "../common/dom.js";
import { say } from "../common/words.js";
/** @import { SvgChunk } from "../python/runner.js" */
/** @import { CardStyle, Layout } from "../widgets/board.js" */
/** @import { Swatch } from "../types.js" */

const OUTLINE = "#8a8275";

/** As an image, an SVG runs no script and fetches nothing. @param {SvgChunk} chunk */
export function drawSvg({ text, alt, width, height }) {
  const src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(text)}`;
  return element("div", { class: "drawing" }, element("img", { src, alt, width, height }));
}

/** A face in a CSS colour, with an ink that shows on it. @param {string} fill @returns {Swatch} */
export function faceOf(fill) {
  const pen = Object.assign(document.createElement("canvas").getContext("2d") ?? {}, { fillStyle: fill });
  const [red, green, blue] = [1, 3, 5].map((at) => parseInt(pen.fillStyle.slice(at, at + 2), 16));
  return { name: fill, fill, ink: 3 * red + 6 * green + blue > 1300 ? "#2b2926" : "#fff" };
}

/** An SVG element. @param {string} tag @param {Record<string, string | number>} attributes */
function svgElement(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.textContent = text;
  return node;
}

/** Whether a grid's cards are few enough to label and to read aloud. @param {Layout} rows */
function isSmall(rows) {
  return rows.length * rows[0].length <= 400;
}

/** What a screen reader says for a grid. @param {Layout} rows @param {Swatch[]} faces */
function describe(rows, faces) {
  const size = say("picture", { rows: rows.length, columns: rows[0].length });
  if (!isSmall(rows)) return size;
  return `${size} ${rows.map((row) => row.map((value) => faces[value]?.name ?? value).join(" ")).join("; ")}`;
}

/** Touching squares, each a whole number of CSS pixels wide so that all are alike.
 * @param {Layout} rows @param {Swatch[]} faces */
export function drawPixels(rows, faces) {
  const LARGEST_SQUARE = 16;
  const LONGEST_SIDE = 400;
  const side = Math.min(LARGEST_SQUARE, Math.floor(LONGEST_SIDE / Math.max(rows.length, rows[0].length)));
  const width = rows[0].length * side;
  const height = rows.length * side;
  const svg = svgElement("svg", {
    role: "img", "aria-label": describe(rows, faces), viewBox: `0 0 ${width} ${height}`, width, height,
  });
  /** @type {Map<number, string>} */
  const paths = new Map();
  rows.forEach((row, r) => row.forEach((value, c) => {
    paths.set(value, `${paths.get(value) ?? ""}M${c * side} ${r * side}h${side}v${side}h${-side}z`);
  }));
  for (const [value, d] of paths) svg.append(svgElement("path", { d, fill: faces[value]?.fill ?? "none", "shape-rendering": "crispEdges" }));
  svg.append(svgElement("rect", { x: 0.5, y: 0.5, width: width - 1, height: height - 1, fill: "none", stroke: OUTLINE }));
  return element("div", { class: "drawing" }, svg);
}

/** Cards as a picture, one path for each face.
 * @param {Layout} rows @param {CardStyle} style @param {number} first the first line's number */
export function drawCards(rows, { faces, pip }, first) {
  const STEP = 36;
  const MARGIN = 22;
  const width = MARGIN + rows[0].length * STEP;
  const height = MARGIN + rows.length * STEP;
  const small = isSmall(rows);
  const scale = Math.min(32 / STEP, 480 / Math.max(width, height));
  const svg = svgElement("svg", {
    role: "img", "aria-label": describe(rows, faces), "text-anchor": "middle",
    viewBox: `0 0 ${width} ${height}`, width: width * scale, height: height * scale,
  });
  /** @type {Map<number, string>} */
  const paths = new Map();
  /** @type {Element[]} */
  const labels = [];
  /** @param {number} x @param {number} y @param {string | number} text @param {string} fill @param {number} size */
  const label = (x, y, text, fill, size) => labels.push(svgElement("text", { x, y, dy: ".35em", fill, "font-size": size }, String(text)));
  const numerals = rows.some((row) => row.some((value) => value > 1));
  rows.forEach((row, r) => row.forEach((value, c) => {
    const x = MARGIN + c * STEP + 2;
    const y = MARGIN + r * STEP + 2;
    paths.set(value, `${paths.get(value) ?? ""}M${x + 5} ${y}h22q5 0 5 5v22q0 5-5 5h-22q-5 0-5-5v-22q0-5 5-5z`);
    const ink = faces[value]?.ink ?? "currentColor";
    if (small && (numerals || (pip && value))) label(x + 16, y + 16, numerals ? value : "●", ink, 15);
    if (small && r === 0) label(x + 16, 10, c + first, "currentColor", 13);
    if (small && c === 0) label(10, y + 16, r + first, "currentColor", 13);
  }));
  for (const [value, d] of paths) svg.append(svgElement("path", { d, fill: faces[value]?.fill ?? "none", stroke: OUTLINE }));
  svg.append(...labels);
  return element("div", { class: "drawing" }, svg);
}
