// Divides a lesson into steps that fit the screen, splitting what is too tall for one.

import { visiblePanels } from "./answers.js";
import { asks, HEADINGS } from "./blocks.js";
import { piecesOf } from "./pieces.js";
/** @import { ProjectorStage } from "./stage.js" */

/**
 * @typedef {object} Step
 * @property {HTMLElement[]} parts what is new on it
 * @property {HTMLElement[]} repeated its section's heading, and the picture that it talks about
 * @property {HTMLDetailsElement[]} [panels] its hints and answers
 * @property {HTMLElement[]} [deferred] those too long to open here, which have the next steps to themselves
 * @property {boolean} [opensWorking] the step before posed its figure as a problem
 * @property {HTMLDetailsElement} [within] the panel that it belongs to, and is passed over while that is folded
 */

const INTRODUCED = ".figure, .widget, .drawings, .drawing, .table-scroll, pre, ul, ol, .bench-editor, details";

/** Every panel must be folded.
 * @param {ProjectorStage} stage its first block is the title @param {boolean} areSlides @returns {Step[]} */
export function divideIntoSteps(stage, areSlides) {
  const [title, ...blocks] = stage.blocks;
  const lesson = new ProjectorSteps(stage);
  for (const [index, block] of blocks.entries()) {
    if (areSlides) lesson.addToSlide(block, blocks[index + 1]);
    else lesson.add(block, blocks[index - 1], blocks[index + 1]);
  }
  const steps = lesson.finish();
  for (const worked of blocks.filter((block) => block.matches(".worked"))) {
    const first = steps.find(({ parts }) => parts.some((part) => worked.contains(part)));
    if (first) first.opensWorking = true;
  }
  return [{ parts: [title], repeated: [] }, ...steps];
}

class ProjectorSteps {
  /** @param {ProjectorStage} stage @param {HTMLElement[]} [heading] */
  constructor(stage, heading = []) {
    this.stage = stage;
    this.heading = heading;
    /** @type {Step[]} */
    this.steps = [{ parts: [], repeated: heading }];
    /** What the words being placed are about: the whole picture, and then a part that may stand for it.
     * @type {HTMLElement[]} */
    this.pictures = [];
  }

  get current() {
    return this.steps[this.steps.length - 1];
  }

  /** @param {HTMLElement[]} parts @param {HTMLElement[]} about @returns {Step} */
  fresh(parts, ...about) {
    return { parts, repeated: [...this.heading, ...about] };
  }

  /** Takes its parts from the step before, if they were there. @param {Step} step */
  begin(step) {
    this.current.parts = this.current.parts.filter((part) => !step.parts.includes(part));
    if (!this.current.parts.length) this.steps.pop();
    this.steps.push(step);
  }

  /** A slide is one step, if the screen can hold it. @param {HTMLElement} block @param {HTMLElement | undefined} after */
  addToSlide(block, after) {
    if (block.matches("h2")) {
      this.heading = [block];
      this.pictures = [];
      this.begin(after && !after.matches("h2") ? this.fresh([]) : { parts: [block], repeated: [] });
      return;
    }
    this.place(block);
    this.lookAtFigure(block);
  }

  /** @param {HTMLElement} block @param {HTMLElement | undefined} before @param {HTMLElement | undefined} after */
  add(block, before, after) {
    const isFigure = (/** @type {Element | undefined} */ node) => Boolean(node?.matches(".figure, .widget, .exercise, .question"));
    if (block.matches(`hr, ${HEADINGS}`)) {
      // A heading that has only another under it is shown once, above that.
      const above = before && before === this.heading[0] ? this.current.repeated : [];
      if (!block.matches("hr")) this.heading = [block];
      this.pictures = [];
      return this.begin({ parts: [], repeated: [...above, ...this.heading] });
    }
    const ended = isFigure(before) || before?.matches("details");
    if (isFigure(block) || (isFigure(after) && !after?.matches(".worked") && block.matches("p"))) this.pictures = [];
    if (block.matches('.question, [data-widget="practice"], .worked')) {
      this.begin(this.fresh([]));
      this.place(block);
    } else if (block.matches("details") || (isFigure(before) && asks(block) && this.pictures.length)) {
      this.place(block);
    } else if (ended) {
      // The words after a figure may give away what it asks, so they wait a step, with the figure beside them.
      const about = this.pictures.map((picture) => this.fresh([block], picture)).find((step) => this.stage.fits(step));
      this.pictures = [];
      this.begin(about ?? this.fresh([]));
      if (!about) this.place(block);
    } else {
      if (isFigure(block) && this.current.repeated.some((part) => part.closest(".figure"))) this.begin(this.fresh(this.leadOf(block)));
      this.place(block);
    }
    this.lookAtFigure(block);
  }

  /** @param {HTMLElement} block */
  lookAtFigure(block) {
    if (block.matches(".figure")) this.lookAt([...block.querySelectorAll(":scope > :is(.drawings, .table-scroll)")].at(-1));
  }

  /** @param {Element | undefined} picture */
  lookAt(picture) {
    if (!(picture instanceof HTMLElement)) return;
    const part = picture.querySelector(":scope > .drawing + .drawing:last-child");
    this.pictures = part instanceof HTMLElement ? [picture, part] : [picture];
  }

  /** The paragraph that introduces a part, and should not be left behind by it. @param {HTMLElement} part */
  leadOf(part) {
    const last = this.current.parts.at(-1);
    return part.matches(INTRODUCED) && last?.matches("p:not(.figure-note)") ? [last] : [];
  }

  /** Puts a part on this step, or whole on a new one, or else piece by piece. @param {HTMLElement} part */
  place(part) {
    const { current, stage } = this;
    if (stage.fits({ ...current, parts: [...current.parts, part] })) return void current.parts.push(part);
    const lead = this.leadOf(part);
    const pieces = part.matches("details") ? [] : piecesOf(part);
    const withLead = lead.length ? [[...lead, part], [part]] : [[part]];
    const choices = this.pictures.flatMap((picture) => withLead.map((parts) => this.fresh(parts, picture)));
    if (lead.length) choices.push(this.fresh([...lead, part]));
    // Better split than parted from the words that lead to it, or from the picture that it is about.
    const staysNear = lead.length ? part.matches(".figure:has(> .drawings)") : this.pictures.length && part.matches(".steps");
    if (!staysNear) choices.push(this.fresh([part]));
    const step = choices.find((choice) => stage.fits(choice));
    if (step || !pieces.length) this.begin(step ?? this.fresh([part]));
    else this.split(part, pieces);
  }

  /** @param {HTMLElement} whole @param {HTMLElement[]} pieces */
  split(whole, pieces) {
    if (whole.matches(".drawings")) this.pictures = [];
    for (const piece of pieces) {
      if (piece.matches(".drawings")) this.pictures = [];
      this.place(piece);
      if (piece.matches(".drawings, .bench-editor")) this.lookAt(piece);
    }
    if (whole.matches("pre, .table-scroll, ul, ol, .drawings")) this.balance(pieces);
  }

  /** Evens out the last two steps of a run, so that no row or line is left on its own. @param {HTMLElement[]} pieces */
  balance(pieces) {
    const [before, last] = this.steps.slice(-2);
    const count = (/** @type {Step} */ step) => step.parts.filter((part) => pieces.includes(part)).length;
    while (last && count(last) === last.parts.length && count(before) > count(last) + 1) {
      if (!this.stage.fits({ ...last, parts: [...before.parts.slice(-1), ...last.parts] })) return;
      last.parts.unshift(...before.parts.splice(-1));
    }
  }

  /** @returns {Step[]} the steps, each followed by those of its long panels */
  finish() {
    return this.steps.filter((step) => step.parts.length).flatMap((step) => [step, ...this.openPanels(step)]);
  }

  /** Tries a step's panels in the order of revealing. @param {Step} step @returns {Step[]} */
  openPanels(step) {
    const { stage } = this;
    stage.show(step);
    const panels = visiblePanels(stage).filter((panel) => !panel.open);
    step.panels = panels;
    const shown = stage.visible(".drawings, .table-scroll").at(-1);
    const heading = step.repeated.filter((part) => !part.closest(".figure, .widget")).slice(-1);
    const later = panels.flatMap((panel) => {
      panel.open = true;
      if (stage.fits(step)) return [];
      step.deferred = [...(step.deferred ?? []), panel];
      const own = new ProjectorSteps(stage, heading);
      if (!panel.querySelector(".drawings, pre, table")) own.lookAt(shown);
      const about = own.pictures.map((picture) => own.fresh([panel], picture)).find((whole) => stage.fits(whole));
      if (about) own.begin(about);
      else own.split(panel, piecesOf(panel));
      return own.finish().map((inner) => ({ within: panel, ...inner }));
    });
    for (const panel of panels) panel.open = false;
    return later;
  }
}
