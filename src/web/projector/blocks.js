// What goes on the wall: the author's slides, or else the lesson itself, with each worked figure posed as a problem first.

import { element, setHtml } from "../common/dom.js";
import { LEFT_OUT } from "./pieces.js";

export const HEADINGS = "h2, h3, h4, h5, h6";

/** Whether it is words that ask something. @param {Element} block */
export const asks = (block) => block.matches("p, ul, ol, blockquote") && /[?？؟]/.test(block.textContent ?? "");

/** @param {Element} prose @returns {{blocks: HTMLElement[], areSlides: boolean}} */
export function findBlocks(prose) {
  const slides = [...prose.querySelectorAll(":scope > .slide")];
  const chosen = slides.length ? slides.flatMap(unwrap) : lessonBlocks(prose);
  const blocks = /** @type {HTMLElement[]} */ (chosen.filter((block) => !block.matches(LEFT_OUT)));
  for (const block of prose.children) block.classList.toggle("left-out", !blocks.some((kept) => kept === block));
  return { blocks, areSlides: slides.length > 0 };
}

/** Puts a slide's blocks where it stood. @param {Element} slide */
function unwrap(slide) {
  const blocks = [...slide.children];
  for (const block of blocks) block.classList.add("wall-only");
  slide.replaceWith(...blocks);
  return blocks;
}

/** Less the heading of any section with nothing to project, such as one of printables. @param {Element} prose */
function lessonBlocks(prose) {
  const posed = [...prose.querySelectorAll(":scope > .figure + template.unworked")].map(pose);
  const kept = [...prose.children].filter((block) => !block.matches(LEFT_OUT) && !posed.includes(block));
  const headsNothing = (/** @type {Element} */ block, /** @type {Element | undefined} */ next) =>
    block.matches(HEADINGS) && (!next || (next.matches(HEADINGS) && next.tagName <= block.tagName));
  return kept.filter((block, index) => !headsNothing(block, kept[index + 1]));
}

/** Puts a figure's problem in its place, and a copy of it after what is asked about it.
 * @param {Element} template @returns {Element} the page's own figure */
function pose(template) {
  const figure = /** @type {Element} */ (template.previousElementSibling);
  const problem = element("figure", { class: `${figure.className} wall-only` });
  setHtml(problem, Reflect.get(window, "oddrowConfigs")[template.getAttribute("data-config-index") ?? ""]);
  template.replaceWith(problem);
  /** @type {Element} */
  let last = problem;
  while (last.nextElementSibling && (asks(last.nextElementSibling) || last.nextElementSibling.matches(".panel-hint"))) {
    last = last.nextElementSibling;
  }
  const worked = /** @type {Element} */ (figure.cloneNode(true));
  worked.classList.add("wall-only", "worked");
  last.after(worked);
  return figure;
}
