// Shows one sheet's answers at a time, found by its id or by what was printed for a pupil. It needs the pool, and no compiler.

import { button, element } from "../common/dom.js";
import * as Classes from "./classes.js";
import { idOf, parseId } from "./ids.js";
import { findById, findByNumber } from "./lookup.js";
import { renderNodes } from "./nodes.js";
import { explain, input, offer, part, say, select, tell } from "./page.js";
import * as Seating from "./seating.js";
import * as SheetForm from "./sheet-form.js";
import * as Sheets from "./sheets.js";
/** @import { Pupil } from "./classes.js" */
/** @import { Match } from "./lookup.js" */
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pool, PoolAnswer } from "../types.js" */

/** A place in a pile of papers: a pupil, a sheet, or a pupil with their sheet.
 * @typedef {{pupil?: Pupil, seat?: Seat}} Paper */

const typedId = input("sheet-id");
const whose = select("whose");
const working = input("working");
const problem = part("mark-problem");
const notes = part("mark-notes");
const actions = part("mark-actions");

/** @type {WorksheetEntry} */
let worksheet;
/** @type {Pool} */
let pool;
/** @type {Paper} */
let current = {};
/** The pupil whose sheet is not known, and whose id the page has asked for. @type {Pupil | undefined} */
let asked;
/** Makes another worksheet the page's. @type {(entry: WorksheetEntry) => Promise<void>} */
let switchTo;

/** @param {Omit<PoolAnswer, "repeats">} answer */
function cardOf({ number, part: letter, follows, marks, text, c, working: solution }) {
  // Keeps "column 3" on one line.
  const bound = text.replace(/(\p{L}) (?=\d)/gu, "$1\u00a0");
  const head = element("div", { class: "maker-answer-head" },
    element("span", { class: "question-number" }, `${number}${letter ?? ""}`),
    element("p", { class: text.length > 40 ? "maker-answer-text is-long" : "maker-answer-text", dir: "auto" }, bound),
    marks ? element("span", { class: "question-marks" }, marks) : "");
  // An open question's solution is its only answer.
  const isOpen = text === "" && c.length === 0;
  const shown = working.checked || isOpen ? solution : [];
  const figures = renderNodes(c, pool.images);
  const allowance = follows ? element("p", {}, say("follows", { part: follows })) : "";
  return element("li", { class: "prose" }, head, allowance, ...figures, element("div", { class: "maker-working" }, ...renderNodes(shown, pool.images)));
}

/** @param {Pupil} pupil @returns {Paper} */
const paperOf = (pupil) => ({ pupil, seat: Seating.printedSeat(worksheet, pool, pupil) });

/** The index of a pupil's class, or -1. @param {Pupil | undefined} pupil */
const classOf = (pupil) => Classes.all().findIndex(({ pupils }) => pupils.some(({ key }) => key === pupil?.key));

/** The pupil for whom a sheet was printed. A common version is nobody's in particular. @param {Seat} seat */
function ownerOf(seat) {
  const id = idOf(pool, seat);
  const owners = Classes.all().flatMap(({ pupils }) => pupils).filter(({ printed }) => printed[worksheet.id]?.id === id);
  return owners.length === 1 ? owners[0] : undefined;
}

/** The next pupil of the class, or with no pupil, the next copy. @param {1 | -1} by @returns {Paper | undefined} */
function neighbour(by) {
  const { pupil, seat } = current;
  if (pupil) {
    const pupils = Classes.all()[classOf(pupil)]?.pupils ?? [];
    const next = pupils[pupils.findIndex(({ key }) => key === pupil.key) + by];
    return next && paperOf(next);
  }
  if (!seat || seat.copy + by < 1 || seat.copy + by > worksheet.copies) return undefined;
  return { seat: { ...seat, copy: seat.copy + by } };
}

/** @param {Seat} seat @param {Pupil} [pupil] */
function showAnswers(seat, pupil) {
  const sheet = Sheets.deal(pool, seat);
  const id = element("span", { class: "maker-marked-id" }, say("sheet", { id: sheet.id }));
  part("marked-title").replaceChildren(pupil?.name ? element("bdi", {}, pupil.name) : "", " ", id);
  const number = classOf(pupil) + 1;
  const otherClass = number > 0 && number !== Classes.chosenNumber() && say("class-number", { number });
  const facts = [otherClass, pool.title, sheet.level, pool.totals[sheet.total], sheet.answers.length === 0 && say("no-answers")];
  part("marked-facts").textContent = facts.filter(Boolean).join(" · ");
  part("answers").replaceChildren(...sheet.answers.map(cardOf));
  part("working-field").hidden = sheet.answers.every((answer) => answer.working.length === 0);
  part("marked").hidden = false;
}

function showControls() {
  const { pupils } = Classes.current();
  const choices = pupils.map(({ key, name }, at) => ({ value: key, label: name || say("pupil-name", { number: at + 1 }) }));
  const isListed = pupils.some(({ key }) => key === current.pupil?.key);
  offer(whose, isListed ? choices : [{ value: "", label: "—" }, ...choices], current.pupil?.key ?? "");
  part("whose-field").hidden = pupils.length === 0;
  part("previous").setAttribute("aria-disabled", String(!neighbour(-1)));
  part("next").setAttribute("aria-disabled", String(!neighbour(1)));
}

/** Takes the answers away, since another sheet's must not stay on show under a new id or name. */
function clear(message = "") {
  part("marked").hidden = true;
  actions.replaceChildren();
  tell(notes);
  tell(problem, message);
}

/** @param {Paper} paper @param {string} [caution] */
function show(paper, caution = "") {
  current = paper;
  const { pupil, seat } = paper;
  const printed = pupil?.printed[worksheet.id];
  clear(printed && !seat ? say("sheet-outdated", { id: printed.id }) : "");
  showControls();
  if (seat) {
    showAnswers(seat, pupil);
    const isRenamed = printed?.name && printed.name !== pupil?.name.trim();
    tell(notes, caution, isRenamed ? say("printed-as", { name: printed.name }) : "");
  } else if (!printed) {
    tell(notes, pupil?.name ? say("sheet-not-known", { name: pupil.name }) : say("whole-id"));
  }
}

/** @param {Paper | undefined} paper */
function go(paper) {
  if (!paper) return;
  typedId.value = "";
  asked = paper.seat ? undefined : paper.pupil;
  show(paper);
}

/** @param {1 | -1} by */
const step = (by) => go(neighbour(by));

/** Records the sheet whose id was asked for. @param {Pupil} pupil @param {Seat} seat */
function assign({ key, name }, seat) {
  Seating.record(worksheet, pool, [{ key, seat: { ...seat, name: name.trim() }, same: Classes.current().same }]);
  goToPupil(key);
  part("next").focus();
}

/** @param {string} key */
function goToPupil(key) {
  const pupil = Classes.all().flatMap(({ pupils }) => pupils).find((own) => own.key === key);
  if (pupil) go(paperOf(pupil));
}

/** @param {Match} match @param {string} caution */
async function showMatch(match, caution) {
  const typed = typedId.value;
  if (match.worksheet !== worksheet) await switchTo(match.worksheet);
  // The worksheet may have failed to open, or the teacher may have typed on.
  if (match.worksheet !== worksheet || typedId.value !== typed) return;
  const { seat } = match;
  const owner = ownerOf(seat);
  show({ seat, pupil: owner }, caution);
  const pupil = asked;
  // Only a common version can be two pupils'.
  const isFree = !owner || owner.printed[worksheet.id].same;
  if (pupil?.name && isFree) actions.append(button(say("assign", { name: pupil.name }), () => assign(pupil, seat)));
}

/** @param {Match[]} matches @param {string} caution */
function offerMatches(matches, caution) {
  clear();
  tell(notes, say("which-sheet"));
  for (const match of matches) {
    const { lesson, title, levels } = match.worksheet;
    const label = [lesson, title, levels[match.seat.level].name, idOf(match.pool, match.seat)].filter(Boolean).join(" · ");
    actions.append(button(label, () => showMatch(match, caution).then(() => typedId.select())));
  }
}

/** @param {boolean} isFinished whether an id that is only begun is a mistake */
async function lookUp(isFinished) {
  const typed = typedId.value;
  if (typed.trim() === "") return show(asked ? paperOf(asked) : current);
  const id = parseId(typed);
  const isBareNumber = id?.series === "" && id.check === "" && id.omitted.length === 0;
  clear();
  if (!id || (id.series === "" && !isBareNumber)) return clear(isFinished ? say("bad-id", { example: typedId.placeholder }) : "");
  try {
    const matches = isBareNumber ? findByNumber(worksheet, pool, id.copy) : await findById(id);
    if (typedId.value !== typed) return undefined;
    const caution = isBareNumber || id.check ? "" : say("no-check-letters");
    return matches.length === 1 ? await showMatch(matches[0], caution) : offerMatches(matches, caution);
  } catch (error) {
    return typedId.value === typed ? clear(explain(error)) : undefined;
  }
}

/** With no names there is no record of what was printed, so marking starts at the sheet that Make would print first. */
function firstUnnamedSeat() {
  try {
    return Seating.places(worksheet, pool, SheetForm.omitted())[0].seat;
  } catch {
    return undefined; // the class cannot be printed, but ids can still be looked up
  }
}

/** Starts at the top of the class's pile. @param {WorksheetEntry} entry @param {Pool} loaded */
export function open(entry, loaded) {
  worksheet = entry;
  pool = loaded;
  typedId.placeholder = idOf(pool, { name: null, level: 0, copy: Math.min(12, entry.copies), omitted: [] });
  const first = Classes.current().pupils.at(0);
  const paper = first ? paperOf(first) : { seat: firstUnnamedSeat() };
  asked = paper.seat ? undefined : first;
  show(paper);
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const { target, key } = event;
  if (part("mark").hidden || event.altKey || event.ctrlKey || event.metaKey || event.shiftKey) return;
  if (key !== "ArrowLeft" && key !== "ArrowRight") return;
  // These have their own use for the arrows; an id that is selected whole is finished with.
  const isEditing = target === typedId && (typedId.selectionEnd ?? 0) - (typedId.selectionStart ?? 0) < typedId.value.length;
  if (isEditing || (target instanceof Element && target.matches("select:not(#maker-whose), .prose [tabindex]"))) return;
  event.preventDefault();
  step((key === "ArrowRight") === (document.dir !== "rtl") ? 1 : -1);
}

/** @param {typeof switchTo} chooseWorksheet */
export function start(chooseWorksheet) {
  switchTo = chooseWorksheet;
  typedId.oninput = () => lookUp(false);
  typedId.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    lookUp(true);
    typedId.select(); // the next id is typed over this one
  };
  whose.oninput = () => goToPupil(whose.value);
  working.oninput = () => current.seat && showAnswers(current.seat, current.pupil);
  part("previous").onclick = () => step(-1);
  part("next").onclick = () => step(1);
  document.addEventListener("keydown", onKey);
}
