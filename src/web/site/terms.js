// Shows a glossary term's meaning while the pointer or the focus is on it.

/** Pixels kept free at the sides of the window. */
const MARGIN = 8;

/** @type {{link: HTMLElement, meaning: HTMLElement} | undefined} */
let shown;

/** The meaning is fixed to the window, since a table that scrolls would clip it. */
function place() {
  if (!shown) return;
  const { link, meaning } = shown;
  const word = link.getBoundingClientRect();
  const box = meaning.getBoundingClientRect();
  const fitsBelow = word.bottom + box.height <= innerHeight || word.top < box.height;
  const furthest = document.documentElement.clientWidth - box.width - MARGIN;
  meaning.style.left = `${Math.max(MARGIN, Math.min(word.left, furthest))}px`;
  meaning.style.top = `${fitsBelow ? word.bottom : word.top - box.height}px`;
}

function hide() {
  if (shown) shown.meaning.hidden = true;
  shown = undefined;
}

/** @param {Event} event */
function follow({ target }) {
  const term = target instanceof Element ? target.closest(".term") : null;
  const [link, meaning] = term?.children ?? [];
  if (link === shown?.link) return;
  // Moving the focus may scroll the page under a pointer that is at rest.
  if (!term && shown?.link === document.activeElement) return;
  hide();
  if (!(link instanceof HTMLElement && meaning instanceof HTMLElement)) return;
  shown = { link, meaning };
  meaning.hidden = false;
  place();
}

document.addEventListener("pointerover", follow);
document.addEventListener("focusin", follow);
document.addEventListener("focusout", hide);
addEventListener("scroll", place, { capture: true, passive: true });
// First in line, so that this Escape does not also end projector mode.
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !shown?.link.offsetParent) return;
  event.stopPropagation();
  hide();
}, { capture: true });
