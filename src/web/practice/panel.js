// Practice on one question: shows a variant, marks it, gives its solution, and goes on to the next.

import { button, createStatus, element } from "../common/dom.js";
import { random } from "../common/random.js";
import { say } from "../common/words.js";
import { createField } from "./entries.js";
import { Vocabulary } from "./vocabulary.js";
/** @import { PracticeField } from "./entries.js" */
/** @import { PracticeSettings, VariantSettings } from "../types.js" */

/** @param {HTMLElement} node @param {string} html */
function setHtml(node, html) {
  node.innerHTML = html;
  // The projector scales drawings by this, and has measured only those that it found in the page.
  for (const drawing of node.querySelectorAll("svg")) drawing.style.setProperty("--drawn-width", drawing.getAttribute("width"));
  return node;
}

/** @param {VariantSettings} variant */
function vocabularyOf({ question, working, entries }) {
  const labels = entries.map((entry) => ("label" in entry ? entry.label : ""));
  const text = [question, working, ...labels, say("practice-answer")].join(" ").replace(/<[^>]*>/g, " ");
  return new Vocabulary(text, (list) => say(`practice-words-${list}`));
}

/** The variant on show comes first. The rest start at a random one, so that neighbours get different questions.
 * @param {VariantSettings[]} variants @param {number} shown */
function inPlayingOrder(variants, shown) {
  const rest = variants.filter((_, index) => index !== shown);
  const start = random(rest.length);
  return [variants[shown], ...rest.slice(start), ...rest.slice(0, start)];
}

export class PracticePanel {
  /** @param {PracticeSettings} config whose variants begin with those that the page prints
   * @param {number} shown which of those the pupil has chosen @param {string} [number] the question's, on paper */
  constructor(config, shown, number) {
    this.config = config;
    this.variants = inPlayingOrder(config.variants, shown % config.variants.length);
    this.current = 0;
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
    return this.variants[this.current];
  }

  showVariant() {
    const { question, entries, working, answer } = this.variant;
    setHtml(this.question, question);
    const language = { group: this.config.group, decimal: this.config.decimal, vocabulary: vocabularyOf(this.variant) };
    this.fields = entries.map((entry) => createField(entry, language));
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
    this.current = (this.current + 1) % this.variants.length;
    this.showVariant();
    if (this.current === 0) this.status.tell(say("practice-used-up"));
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
      this.status.tell(`${say("practice-wrong")} ${this.fields[0].why?.() ?? ""}`.trim(), "bad");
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
