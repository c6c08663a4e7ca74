// The worksheet maker: chooses a worksheet or a deck, loads its pool, and shows the parts of the page that suit it.

import { element, idIn } from "../common/dom.js";
import * as Assets from "./assets.js";
import * as ClassForm from "./class-form.js";
import * as DeckForm from "./deck-form.js";
import * as Marking from "./marking.js";
import * as Downloads from "./output.js";
import { explain, index, input, part, say, select, tell } from "./page.js";
import * as SheetForm from "./sheet-form.js";
import * as SheetOrder from "./sheet-order.js";
/** @import { DeckEntry, WorksheetEntry } from "./page.js" */
/** @import { DeckPool, Pool } from "../types.js" */

/** The choice of cards that are no lesson's. */
const ANY_CARDS = "cards";
const form = part("form");
const choice = select("choice");

/** The worksheet that is open, once its pool has loaded. @type {{entry: WorksheetEntry, pool: Pool} | null} */
let opened = null;
let isMarking = false;

function listChoices() {
  /** @type {Map<string, HTMLOptGroupElement>} */
  const lessons = new Map();
  for (const { id, lesson, title } of [...index.worksheets, ...index.decks]) {
    const group = lessons.get(lesson) ?? element("optgroup", { label: lesson });
    group.append(new Option(title, id));
    lessons.set(lesson, group);
  }
  choice.append(...lessons.values(), new Option(say("any-cards"), ANY_CARDS));
}

function showView() {
  const marked = isMarking ? opened : null;
  part("view-make").setAttribute("aria-pressed", String(!isMarking));
  part("view-mark").setAttribute("aria-pressed", String(isMarking));
  part("make").hidden = Boolean(marked);
  part("mark").hidden = !marked;
  if (marked) Marking.open(marked.entry, marked.pool);
}

/** @param {WorksheetEntry} entry @param {Pool} pool */
function openWorksheet(entry, pool) {
  opened = { entry, pool };
  ClassForm.open(entry);
  SheetForm.open(entry, pool);
  SheetOrder.open(entry, pool);
  Downloads.open(SheetOrder.order, entry.ready);
}

/** @param {DeckEntry | undefined} entry @param {DeckPool} pool */
function openDeck(entry, pool) {
  isMarking = false;
  DeckForm.open(pool, entry);
  Downloads.open(DeckForm.order, entry?.ready ?? index.decks.flatMap(({ ready }) => ready));
}

/** @param {string} id */
async function open(id) {
  const worksheet = index.worksheets.find((entry) => entry.id === id);
  const deck = index.decks.find((entry) => entry.id === id);
  choice.value = id;
  opened = null;
  Downloads.close();
  tell(part("problem"));
  part("retry-line").hidden = part("fallback").hidden = true;
  form.setAttribute("aria-busy", "true");
  try {
    const pool = await Assets.json((worksheet ?? deck)?.pool ?? index.deckPool);
    if (choice.value !== id) return;
    if (worksheet) openWorksheet(worksheet, pool);
    else openDeck(deck, pool);
    form.dataset.kind = worksheet ? "worksheet" : "deck";
    showView();
  } catch (error) {
    if (choice.value !== id) return;
    tell(part("problem"), explain(error));
    part("make").hidden = part("mark").hidden = true;
    part("retry-line").hidden = part("fallback").hidden = false;
  }
  form.setAttribute("aria-busy", "false");
}

/** Keeps the address in step, so that it can be bookmarked. @param {string} id */
function choose(id) {
  history.replaceState(null, "", `#${encodeURIComponent(id)}`);
  return open(id);
}

/** The choice that the address names, if any. */
const linkedChoice = () => [...choice.options].find(({ value }) => value === idIn(location.hash))?.value;

// An id that was typed must not stand above another sheet's answers.
const clearId = () => (input("sheet-id").value = "");

choice.onchange = () => {
  clearId();
  choose(choice.value);
};
part("retry").onclick = () => open(choice.value);
for (const view of ["make", "mark"]) {
  part(`view-${view}`).onclick = () => {
    if (!opened) return;
    isMarking = view === "mark";
    clearId();
    showView();
    // The answers need the whole screen.
    if (isMarking) form.scrollIntoView();
  };
}
select("class").addEventListener("input", () => {
  clearId();
  if (opened) showView();
});
addEventListener("hashchange", () => {
  const id = linkedChoice();
  if (!id || id === choice.value) return;
  clearId();
  open(id);
});
form.addEventListener("submit", (event) => event.preventDefault());
part("make").addEventListener("input", Downloads.update);
document.addEventListener("maker:change", Downloads.update);

Marking.start((entry) => choose(entry.id));
listChoices();
form.hidden = false;
open(linkedChoice() ?? choice.value);
