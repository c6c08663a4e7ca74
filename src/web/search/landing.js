// Takes the reader from a search result to its words, which may be far down their section or in a folded panel.

import { element, idIn } from "../common/dom.js";
import { showInPage } from "../common/show.js";
import { bestPassage } from "./text.js";

/** Where the index starts a new section. */
const SECTION_START = ":is(h2, h3, h4, h5, h6)[id], .glossary > [id]";
/** What the index leaves out, or a reader cannot see. */
const NOT_SEARCHED = "nav, button, svg, math, script, style, [hidden], .visually-hidden, .widget-live";

/** @param {HTMLElement} main @param {HTMLElement} start @returns {Text[]} from there to the next section */
function textNodesFrom(main, start) {
  const walker = document.createTreeWalker(main, NodeFilter.SHOW_ELEMENT | NodeFilter.SHOW_TEXT, (node) => {
    // The lists in a lesson's overview are sections of their own, which come before its opening.
    const isSkipped = node instanceof Element && node.matches(`${NOT_SEARCHED}, .overview`);
    return isSkipped ? NodeFilter.FILTER_REJECT : NodeFilter.FILTER_ACCEPT;
  });
  walker.currentNode = start;
  const nodes = [];
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    if (node instanceof Text) nodes.push(node);
    else if (node instanceof Element && node.matches(SECTION_START)) break;
  }
  return nodes;
}

/** Marks some of the text that these nodes hold between them. It works backwards, so that offsets stay true.
 * @param {Text[]} nodes @param {{start: number, end: number}[]} spans in order */
function markSpans(nodes, spans) {
  let offset = 0;
  for (const node of nodes) {
    const { length } = node;
    for (const { start, end } of [...spans].reverse()) {
      const from = Math.max(start - offset, 0);
      const to = Math.min(end - offset, node.length);
      if (from >= to) continue;
      const range = new Range();
      range.setStart(node, from);
      range.setEnd(node, to);
      range.surroundContents(element("mark", { class: "found", tabindex: -1 }));
    }
    offset += length;
  }
}

/** Marks and shows the terms, in the section that the address names. @param {string[]} terms */
export function land(terms) {
  const main = document.querySelector("main");
  if (!main) return;
  for (const old of main.querySelectorAll("mark.found")) old.replaceWith(...old.childNodes);
  const start = document.getElementById(idIn(location.hash)) ?? main;
  const nodes = textNodesFrom(main, start);
  markSpans(nodes, bestPassage(nodes.map((node) => node.data).join("").replace(/\s/g, " "), terms));
  /** @type {HTMLElement | null} */
  const found = main.querySelector("mark.found");
  if (!found) return;
  showInPage(found);
  // Tab, and a screen reader, go on from the words.
  found.focus({ preventScroll: true });
}
