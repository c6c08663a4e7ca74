// Projector mode: the lesson as full-screen steps. This file moves among them.

import { idIn } from "../common/dom.js";
import { isHidden, PANELS, ProjectorAnswers } from "./answers.js";
import { createProjectorBar } from "./bar.js";
import { findBlocks } from "./blocks.js";
import { bookmark, setBookmark } from "./bookmark.js";
import { ProjectorStage } from "./stage.js";
import { divideIntoSteps } from "./steps.js";
/** @import { Step } from "./steps.js" */

const TAKES_ARROWS = "input, textarea, select, [contenteditable], .board, .qr-code, .bench-editor, .blocklyWidgetDiv, .blocklyDropDownDiv";

const html = document.documentElement;
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
const title = /** @type {HTMLElement} */ (main.querySelector(".opening"));

/** @type {ProjectorStage} */
let stage;
/** @type {ProjectorAnswers} */
let answers;
/** @type {ReturnType<typeof createProjectorBar>} */
let bar;
/** @type {Step[]} */
let steps = [];
let current = 0;
let resumed = false;
let areSlides = false;
/** The output of the program that was last run on this step. @type {Element | undefined} */
let running;
/** Set while presenting. @type {AbortController | undefined} */
let session;

const isOpen = (/** @type {Step} */ { within }) => !within || !within.closest("details:not([open])");

/** @param {HTMLElement} block */
function stepsOf(block) {
  return steps.filter((step) => isOpen(step) && step.parts.some((part) => block.contains(part)));
}

function remember() {
  const block = stage.blocks.findIndex((block) => block.contains(steps[current].parts[0]));
  // There is none when a run has replaced the output that the step began with.
  if (block < 0) return;
  setBookmark({ block, offset: Math.max(0, stepsOf(stage.blocks[block]).indexOf(steps[current])) });
}

/** Divides the lesson for this screen, and returns to the place. */
function divide() {
  answers.holdNew();
  steps = answers.whileFolded(() => {
    stage.clear();
    document.dispatchEvent(new Event("oddrow:measure"));
    stage.measureDrawings();
    return divideIntoSteps(stage, areSlides);
  });
  const { block, offset } = bookmark;
  const on = stepsOf(stage.blocks[block] ?? title);
  go(on.length ? steps.indexOf(on[Math.min(offset, on.length - 1)]) : 0);
}

/** Whether the next step has the working of this one's figure. */
const leadsToWorking = () => steps.slice(current + 1).find(isOpen)?.opensWorking ?? false;

function showBar() {
  const open = steps.filter(isOpen);
  const waiting = answers.onStage(askedHere());
  bar.show({
    step: steps.slice(0, current + 1).filter(isOpen).length,
    steps: open.length,
    answers: waiting.some(isHidden) || leadsToWorking() ? "hidden" : waiting.length ? "shown" : "none",
    holding: answers.holding,
    keysTaken: main.contains(document.activeElement) && Boolean(document.activeElement?.closest(TAKES_ARROWS)),
    resumed,
  });
}

/** @param {number} index */
function go(index) {
  current = index;
  remember();
  if (!steps[current].parts.every((part) => part.isConnected)) return divide();
  stage.show(steps[current]);
  showBar();
  stage.arrange();
  main.scrollTop = 0;
  const focused = document.activeElement;
  if (focused === document.body || focused?.closest(".off-stage, [hidden]")) main.focus();
}

/** @param {number} index */
function turnTo(index) {
  resumed = false;
  running = undefined;
  go(index);
}

/** Turns to the first step that shows some of this, if there is one. @param {EventTarget | null} node */
function turnToNode(node) {
  if (!(node instanceof Node)) return;
  const overlaps = (/** @type {Node} */ part) => part.contains(node) || node.contains(part);
  const index = steps.findIndex(({ parts, repeated }) => parts.some(overlaps) || repeated.some(overlaps));
  if (index >= 0) turnTo(index);
}

/** Scrolls through what could not be split before leaving it, since a clicker has no wheel.
 * @param {1 | -1} direction */
function move(direction) {
  const left = direction > 0 ? main.scrollHeight - main.clientHeight - main.scrollTop : main.scrollTop;
  if (left > 2) return main.scrollBy(0, direction * main.clientHeight * 0.8);
  let index = current + direction;
  while (steps[index] && !isOpen(steps[index])) index += direction;
  if (steps[index]) turnTo(index);
}

/** Goes to a long panel's own steps when it opens, and back from them when it folds.
 * @param {HTMLElement | undefined} answer */
function follow(answer) {
  const own = steps.findIndex((step) => answer && step.within === answer && isOpen(step));
  const asked = steps.findIndex(({ panels }) => panels?.some((panel) => panel === answer));
  let index = [own, asked, current].find((step) => step >= 0) ?? current;
  while (!isOpen(steps[index])) index--;
  go(index);
}

/** On a long panel's own steps, the other panels of its question are still to be revealed. */
function askedHere() {
  const { within } = steps[current];
  return steps.find(({ deferred }) => within && deferred?.includes(within))?.panels ?? [];
}

function reveal() {
  if (leadsToWorking() && !answers.onStage(askedHere()).some(isHidden)) move(1);
  else follow(answers.reveal(askedHere()));
}

function toggleHolding() {
  answers.hold(!answers.holding);
  showBar();
}

function fillScreen() {
  // A browser may refuse, and a phone may not know how; the steps then fill the window.
  html.requestFullscreen?.().catch(() => {});
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
  if (event.key === "Escape" && target.closest(`.widget, ${TAKES_ARROWS}`)) return main.focus();
  // A board or an editor keeps its keys, but a clicker still turns the page.
  if (target.closest(TAKES_ARROWS) && !event.key.startsWith("Page")) return;
  if (event.key === " " && target.closest("button, summary")) return;

  const onwards = html.dir === "rtl" ? -1 : 1;
  switch (event.key.toLowerCase()) {
    case "arrowright": move(onwards); break;
    case "arrowleft": move(onwards > 0 ? -1 : 1); break;
    case "arrowdown": case "pagedown": move(1); break;
    case "arrowup": case "pageup": move(-1); break;
    case " ": move(event.shiftKey ? -1 : 1); break;
    case "home": turnTo(0); break;
    case "end": turnTo(steps.map(isOpen).lastIndexOf(true)); break;
    // A clicker's third button sends B or a full stop.
    case "a": case "b": case ".": reveal(); break;
    case "h": toggleHolding(); break;
    case "f": fillScreen(); break;
    case "escape": leave(); break;
    default: return;
  }
  event.preventDefault();
}

/** Follows a link within the lesson, or a panel that is opened by hand. @param {MouseEvent} event */
function onClick({ target }) {
  const pressed = target instanceof Element ? target.closest("a[href], summary") : null;
  if (pressed instanceof HTMLAnchorElement) {
    if (pressed.pathname === location.pathname) turnToAnchor(pressed.hash);
  } else if (pressed?.parentElement?.matches(PANELS)) {
    const panel = pressed.parentElement;
    setTimeout(() => follow(panel));
  }
}

/** @param {string} hash */
function turnToAnchor(hash) {
  turnToNode(document.getElementById(idIn(hash)));
}

/** Turns to what a script has asked to show, in place of scrolling to it. @param {Event} event */
function onShow(event) {
  event.preventDefault();
  turnToNode(event.target);
}

/** Practice has put up a question or a solution, which may need other steps. @param {Event} event */
function onRedrawn({ target }) {
  divide();
  turnToNode(target);
}

/** What a teacher runs is not held back. @param {Event} event */
function onRun({ target }) {
  running = /** @type {Element} */ (target);
  running.classList.remove("held");
  showBar();
}

/** Scrolls to the end of a run's output, where its prompt is. */
function keepRunInSight() {
  if (running) running.scrollIntoView({ block: running.clientHeight > main.clientHeight ? "end" : "nearest" });
}

/** Follows a step that grows, as when a widget starts or a program prints. @param {AbortSignal} signal */
function followChanges(signal) {
  let timer = 0;
  const soon = (/** @type {() => void} */ action) => {
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || action(), 250);
  };
  // Dividing hides every block in turn, which would disturb a widget in use.
  const redivide = () => soon(() => (document.activeElement?.closest(".widget") ? stage.arrange() : divide()));
  addEventListener("resize", redivide, { signal });
  main.addEventListener("oddrow:live", redivide, { signal });
  main.addEventListener("oddrow:live", () => answers.holdNew(), { signal });
  main.addEventListener("load", redivide, { signal, capture: true });
  document.fonts.addEventListener("loadingdone", redivide, { signal });
  main.addEventListener("oddrow:redrawn", onRedrawn, { signal });
  main.addEventListener("oddrow:run", onRun, { signal });
  const growth = new ResizeObserver(() => requestAnimationFrame(() => {
    if (signal.aborted) return;
    if (running?.querySelector(".drawing > svg:not([style*='--least-scale'])")) {
      stage.measureDrawings(running);
      stage.arrange();
    }
    stage.keepFitting();
    keepRunInSight();
  }));
  for (const block of stage.prose.querySelectorAll(".widget")) growth.observe(block);
  signal.addEventListener("abort", () => growth.disconnect());
}

/** Reload and Back then come to the wall again, and not to a page with the teacher's notes. @param {boolean} isPresenting */
function markAddress(isPresenting) {
  history.replaceState(null, "", location.pathname + (isPresenting ? `?present${location.hash}` : ""));
}

function prepare() {
  const found = findBlocks(/** @type {Element} */ (main.querySelector(".prose")));
  areSlides = found.areSlides;
  stage = new ProjectorStage(main, [title, ...found.blocks]);
  answers = new ProjectorAnswers(stage);
  // On a slide, its author has said what waits.
  answers.hold(!areSlides);
  bar = createProjectorBar({
    leave, reveal, restart: () => turnTo(0), hold: toggleHolding, back: () => move(-1), next: () => move(1),
  });
  // After a click, Space must go on, and not press that button again.
  bar.node.addEventListener("click", ({ detail }) => detail > 0 && session && main.focus());
}

function enter() {
  if (session) return;
  session = new AbortController();
  const { signal } = session;
  fillScreen();
  if (!stage) prepare();
  for (const panel of answers.all) panel.open = false;
  html.classList.add("projecting");
  html.classList.remove("arriving");
  document.body.append(bar.node);
  main.tabIndex = 0;
  main.focus();
  resumed = bookmark.block > 0;
  divide();
  // After Reload or Back, the bookmark is newer than the address.
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  if (arrival?.type === "navigate" && new URLSearchParams(location.search).has("present")) turnToAnchor(location.hash);
  markAddress(true);

  document.addEventListener("keydown", onKey, { signal });
  main.addEventListener("click", onClick, { signal });
  main.addEventListener("oddrow:show", onShow, { signal });
  for (const name of ["focusin", "focusout", "toggle"]) main.addEventListener(name, showBar, { signal, capture: true });
  followChanges(signal);
  document.addEventListener("fullscreenchange", () => {
    if (document.fullscreenElement || document.querySelector("dialog[open]")) return;
    // In full screen the browser keeps Escape to itself. Pressed in a widget, it only takes the keys back.
    if (document.activeElement?.closest(".widget")) main.focus();
    else leave();
  }, { signal });
}

function leave() {
  if (!session) return;
  session.abort();
  session = undefined;
  bar.node.remove();
  stage.clear();
  html.classList.remove("projecting");
  document.dispatchEvent(new Event("oddrow:measure"));
  main.removeAttribute("tabindex");
  if (document.fullscreenElement) document.exitFullscreen();
  markAddress(false);
  /** @type {HTMLElement | null} */ (title.querySelector('[data-action="projector"]'))?.focus({ preventScroll: true });
  /** @type {Element | null} */
  let place = steps[current].parts[0].closest(".wall-only") ?? steps[current].parts[0];
  while (place?.matches(".wall-only")) place = place.previousElementSibling;
  place?.scrollIntoView();
}

document.addEventListener("oddrow:projector", enter);
