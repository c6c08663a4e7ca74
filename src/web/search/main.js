// The search dialog. Its index comes as scripts, because a page opened from file:// cannot fetch.

import { button, element } from "../common/dom.js";
import { loadUrl } from "../common/load.js";
import { say } from "../common/words.js";
import { land } from "./landing.js";
import { inReadersLanguage } from "./languages.js";
import { bestPassage, fold, locate, termsOf } from "./text.js";
/** @import { SearchEntry as Page, Section } from "../types.js" */

/**
 * @typedef {{page: Page, title: string, sections: {section: Section, title: string, text: string}[]}} FoldedPage
 * @typedef {{page: Page, section: Section, score: number}} Match
 */

const MOST_RESULTS = 30;
const SECTIONS_A_PAGE = 3;
const SNIPPET_LEAD = 50;
const SNIPPET_LENGTH = 180;

const html = document.documentElement;
/** @type {FoldedPage[]} */
let pages = [];

/** @param {Page} page @returns {FoldedPage} */
function foldPage(page) {
  const sections = page.sections.map((section) => ({ section, title: fold(section.title), text: fold(section.text) }));
  return { page, title: fold(page.title), sections };
}

/** Every page of the index so far. A second try loads only the files that failed. @type {Page[]} */
const indexed = [];

async function loadIndex() {
  Reflect.set(window, "oddrowSearchAdd", (/** @type {Page[]} */ added) => indexed.push(...added));
  const loadOwn = (/** @type {string} */ path) => loadUrl(html.dataset.editionRoot + path);
  await loadOwn("assets/search/index.js");
  await Promise.all(Reflect.get(window, "oddrowSearchFiles").map(loadOwn));
  pages = inReadersLanguage(indexed).map(foldPage);
}

/**
 * 0 when absent, 1 inside a word, 2 at the start of one.
 * @param {string} text
 * @param {string} term
 */
function strength(text, term) {
  if (!text.includes(term)) return 0;
  return text.startsWith(term) || text.includes(` ${term}`) ? 2 : 1;
}

/**
 * The sections that hold every term, counting their page's title; those in the reader's language first.
 * @param {string[]} terms
 * @returns {Match[]}
 */
function find(terms) {
  const phrase = terms.join(" ");
  const matches = pages.flatMap(({ page, title, sections }) => {
    const inTitle = terms.map((term) => strength(title, term));
    const found = sections.flatMap((folded, place) => {
      const own = terms.map((term) => 4 * strength(folded.title, term) + strength(folded.text, term));
      if (terms.some((_, index) => !own[index] && !inTitle[index])) return [];
      if (place > 0 && !own.some(Boolean)) return [];
      const titleWeight = place === 0 ? 10 : 1;
      const score = own.reduce((sum, points, index) => sum + points + titleWeight * inTitle[index], 0);
      const together = terms.length > 1 && folded.text.includes(phrase);
      return [{ page, section: folded.section, score: score + (together ? 4 : 0) }];
    });
    return found.sort((a, b) => b.score - a.score).slice(0, SECTIONS_A_PAGE);
  });
  const foreign = (/** @type {Match} */ match) => Number(match.page.language !== html.lang);
  return matches.sort((a, b) => foreign(a) - foreign(b) || b.score - a.score);
}

/**
 * The stretch of text round the terms, cut between words where there are any.
 * @param {string} text
 * @param {string[]} terms
 */
function snippet(text, terms) {
  const first = bestPassage(text, terms)[0]?.start ?? 0;
  const start = Math.max(0, first - SNIPPET_LEAD);
  let excerpt = text.slice(start, start + SNIPPET_LENGTH);
  if (start > 0) excerpt = `…${excerpt.replace(/^\S{0,20}\s/, "")}`;
  if (start + SNIPPET_LENGTH < text.length) excerpt = `${excerpt.replace(/\s\S{0,20}$/, "")}…`;
  return excerpt;
}

/**
 * @param {Match} match
 * @param {string[]} terms
 */
function drawResult({ page, section }, terms) {
  /** @param {string} text */
  const marked = (text) => {
    const parts = [];
    let done = 0;
    for (const { start, end } of locate(text, terms)) {
      if (start < done) continue;
      parts.push(text.slice(done, start), element("mark", {}, text.slice(start, end)));
      done = end;
    }
    return [...parts, text.slice(done)];
  };
  const anchor = section.id ? `#${encodeURIComponent(section.id)}` : "";
  const query = new URLSearchParams({ find: terms.join(" ") });
  const href = html.dataset.editionRoot + (section.file ?? `${page.url}?${query}${anchor}`);
  const link = element("a", { href, lang: page.language, dir: "auto" }, element("strong", {}, ...marked(section.title || page.title)));
  if (section.title) link.append(" ", element("small", {}, ...marked(page.title)));
  link.append(" ", element("span", {}, ...marked(snippet(section.text, terms))));
  return element("li", {}, link);
}

/** @returns {() => Promise<void>} opens the dialog */
function createDialog() {
  const label = say("search-label");
  const input = element("input", { type: "search", placeholder: label, "aria-label": label, spellcheck: "false" });
  const close = button(say("search-close"), () => dialog.close());
  const status = element("p", { class: "search-status", role: "status" });
  const list = element("ol", { class: "search-results" });
  const dialog = element("dialog", { class: "search", "aria-label": label }, element("div", { class: "search-bar" }, input, close), status, list);
  document.body.append(dialog);
  let ready = false;

  function update() {
    if (!ready) return;
    const terms = termsOf(input.value);
    const matches = terms.length ? find(terms) : [];
    const shown = matches.slice(0, MOST_RESULTS);
    list.replaceChildren(...shown.map((match) => drawResult(match, terms)));
    list.scrollTop = 0;
    if (!terms.length) status.textContent = say("search-hint");
    else if (!matches.length) status.textContent = say("search-none", { query: input.value.trim() });
    else if (shown.length === matches.length) status.textContent = say("search-count", { count: matches.length });
    else status.textContent = say("search-best", { shown: shown.length, count: matches.length });
  }

  input.addEventListener("input", update);
  dialog.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    // A click on the backdrop has the dialog as its target.
    if (link || event.target === dialog) dialog.close();
    if (link?.pathname !== location.pathname || event.ctrlKey || event.metaKey || event.shiftKey) return;
    // Loading this page again would end its games and programs.
    event.preventDefault();
    location.hash = link.hash;
    land(termsOf(input.value));
  });
  dialog.addEventListener("keydown", (event) => {
    if (event.isComposing) return;
    const stops = [input, ...list.querySelectorAll("a")];
    const here = stops.findIndex((stop) => stop === event.target);
    if (event.key === "ArrowDown") stops[(here + 1) % stops.length].focus();
    else if (event.key === "ArrowUp") stops.at(here - 1)?.focus();
    else if (event.key === "Enter" && here === 0) stops[1]?.click();
    else if (event.key === "Escape") dialog.close();
    else return;
    event.preventDefault();
  });

  return async () => {
    if (!dialog.open) dialog.showModal();
    input.focus();
    input.select();
    if (ready) return;
    status.textContent = say("search-loading");
    try {
      await loadIndex();
    } catch {
      status.textContent = say("search-failed");
      return;
    }
    ready = true;
    update();
  };
}

/** @type {(() => Promise<void>) | undefined} */
let open;
document.addEventListener("oddrow:search", () => {
  open ??= createDialog();
  open();
});
