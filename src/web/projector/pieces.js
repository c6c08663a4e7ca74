// Where a block may be split between steps. What is not one of its pieces, such as a table's head or a
// panel's title, is shown again with each of them.

/** What the class should not see, or cannot use, on a wall. */
export const LEFT_OUT = ".panel-teacher, .printables, .panel-worksheet, .footnotes, .target, script, style, template";
const TITLES = "summary, .panel-title, .exercise-title, .question-head";
const LIVE_PIECES = ".bench-editor, .bench-output > *, .practice > :is(.practice-question, .practice-entries, .panel:not([hidden]))";
const HOLDERS = "ul, li, dl, blockquote, .figure, .drawings, .panel, .exercise, .question, .practice-question, .practice-text, .practice-working";
/** Nobody presses Next through more than this, and trying each would be slow. */
const MOST_PIECES = 400;

/** @param {Element} parent @param {string} selector */
const select = (parent, selector) => /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);

/** Puts each line in an element of its own, with its highlighting. @param {HTMLElement} pre */
function lines(pre) {
  const holder = pre.querySelector("code") ?? pre;
  if (holder.firstElementChild?.matches(".line")) return select(holder, ".line");
  const count = holder.textContent?.split("\n").length ?? 0;
  if (count > MOST_PIECES || pre.querySelector("form")) return [];
  const made = Array.from({ length: count }, () => Object.assign(document.createElement("span"), { className: "line" }));
  const walker = document.createTreeWalker(holder, NodeFilter.SHOW_TEXT);
  let line = 0;
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    for (const part of text.textContent?.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      /** @type {Node} */
      let node = new Text(part);
      for (let parent = text.parentNode; parent && parent !== holder; parent = parent.parentNode) {
        const wrapper = parent.cloneNode();
        wrapper.appendChild(node);
        node = wrapper;
      }
      made[line].append(node);
      if (part.endsWith("\n")) line++;
    }
  }
  holder.replaceChildren(...made.filter((span) => span.hasChildNodes()));
  return select(holder, ".line");
}

/** A hidden item is not counted, so each keeps its number by saying it. @param {HTMLOListElement} list */
function items(list) {
  const all = select(list, ":scope > li");
  if (!list.reversed && !list.querySelector(":scope > [value]")) {
    all.forEach((item, index) => item.setAttribute("value", String(list.start + index)));
  }
  return all;
}

/** @param {HTMLElement} block */
function inside(block) {
  if (block.matches("pre")) return lines(block);
  if (block instanceof HTMLOListElement) return items(block);
  if (block.matches(".table-scroll, table")) return select(block, "tbody > tr");
  if (block.matches(".widget.is-live")) return select(block, LIVE_PIECES);
  if (block.matches(".widget")) return select(block, ".widget-static > *");
  const hasOwnText = [...block.childNodes].some((node) => node instanceof Text && node.data.trim());
  if (hasOwnText || !block.matches(HOLDERS)) return [];
  return select(block, `:scope > :not(${TITLES}, ${LEFT_OUT})`);
}

/** @param {HTMLElement} block @returns {HTMLElement[]} none if it cannot be split */
export function piecesOf(block) {
  const pieces = inside(block);
  return pieces.length > MOST_PIECES ? [] : pieces;
}
