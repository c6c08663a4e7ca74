// Practice on one question: shows a variant, marks it, gives its solution, and goes on to the next.

import { button, createStatus, element } from "../common/dom.js";
import { random } from "../common/random.js";
import { say } from "../common/words.js";
import { createField } from "./entries.js";
/** @import { PracticeField } from "./entries.js" */
/** @import { PracticeSettings } from "../types.js" */

/** @param {HTMLElement} node @param {string} html */
function setHtml(node, html) {
  node.innerHTML = html;
  // The projector scales drawings by this, and has measured only those that it found in the page.
  for (const drawing of node.querySelectorAll("svg")) drawing.style.setProperty("--drawn-width", drawing.getAttribute("width"));
  return node;
}

export class PracticePanel {
  /** @param {PracticeSettings} config @param {string} [number] the question's, on paper */
  constructor(config, number) {
    this.config = config;
    // Neighbours start at different variants, then go round the whole pool in order.
    this.first = random(config.variants.length);
    this.current = this.first;
    /** @type {PracticeField[]} */
    this.fields = [];

    this.question = element("div", { class: "practice-question", tabindex: -1 });
    this.entries = element("div", { class: "practice-entries" });
    this.checkButton = element("button", { class: "button" }, say("practice-check"));
    this.solutionButton = button(say("practice-solution"), () => {
      this.showSolution();
      this.solution.focus();
    });
    this.anotherButton = button(say("practice-another"), () => this.another());
    this.anotherButton.hidden = config.variants.length < 2;
    this.status = createStatus();
    this.solution = element("div", { class: "panel panel-solution", role: "group", "aria-label": say("practice-working"), tabindex: -1 });

    const title = number ? say("practice-title", { number }) : say("practice-title-unnumbered");
    this.node = element("form", { class: "widget-panel practice" },
      element("p", { class: "widget-title" }, title), this.question, this.entries,
      element("div", { class: "widget-buttons" }, this.checkButton, this.solutionButton, this.anotherButton),
      this.status.node, this.solution);
    this.node.oninput = () => this.clearVerdict();
    this.node.onsubmit = (event) => {
      event.preventDefault();
      this.check();
    };
    this.showVariant();
  }

  get variant() {
    return this.config.variants[this.current];
  }

  showVariant() {
    const { question, entries, working, answer } = this.variant;
    setHtml(this.question, question);
    this.fields = entries.map((entry) => createField(entry, this.config));
    this.entries.replaceChildren(...this.fields.map((field) => field.node));
    this.checkButton.hidden = entries.length === 0;
    this.solutionButton.hidden = !working && !answer;
    this.solutionButton.removeAttribute("aria-disabled");
    this.solution.hidden = true;
    this.solution.replaceChildren();
    this.clearVerdict();
  }

  /** The question, not its box: a screen reader reads it first, and a phone's keyboard does not cover it. */
  focus() {
    this.question.focus();
  }

  another() {
    this.current = (this.current + 1) % this.config.variants.length;
    this.showVariant();
    if (this.current === this.first) this.status.tell(say("practice-used-up"));
    this.focus();
  }

  /** Makes one button stand out as the next step. @param {HTMLButtonElement} next */
  suggest(next) {
    for (const button of [this.checkButton, this.solutionButton, this.anotherButton]) button.classList.toggle("primary", button === next);
  }

  clearVerdict() {
    this.status.tell("");
    this.suggest(this.fields.length > 0 ? this.checkButton : this.solutionButton);
  }

  check() {
    const marked = this.fields.map((field) => ({ field, verdict: field.mark() }));
    const unfinished = marked.find(({ verdict }) => verdict === "empty" || verdict === "unreadable");
    if (unfinished) {
      this.status.tell(unfinished.field.advise(unfinished.verdict));
      unfinished.field.focus();
      return;
    }
    const wrongLabels = marked.filter(({ verdict }) => verdict === "wrong").map(({ field }) => field.label);
    if (wrongLabels.length === 0) {
      this.status.tell(say("practice-right"), "good");
      // With no working, the solution would only repeat what the pupil has just said.
      if (this.variant.working) this.showSolution();
      this.suggest(this.anotherButton);
    } else if (this.fields.length > 1 && wrongLabels.every(Boolean)) {
      this.status.tell(say("practice-wrong-part", { labels: wrongLabels.join(", ") }), "bad");
    } else {
      this.status.tell(say("practice-wrong"), "bad");
    }
    this.status.node.scrollIntoView({ block: "nearest" });
  }

  showSolution() {
    const { working, answer } = this.variant;
    this.solution.replaceChildren(element("p", { class: "panel-title" }, say("practice-working")));
    if (working) this.solution.append(setHtml(element("div", { class: "practice-working" }), working));
    if (answer) this.solution.append(element("p", {}, `${say("practice-answer")} `, element("strong", { class: "value" }, answer)));
    this.solution.hidden = false;
    // Dimmed, not removed: the next button must not slide under a second click.
    this.solutionButton.setAttribute("aria-disabled", "true");
    this.suggest(this.anotherButton);
  }
}
