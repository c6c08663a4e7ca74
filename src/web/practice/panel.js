// Practice on one question: shows a variant, marks it, gives its solution, and goes on to the next.

import { button, createStatus, element, onSubmit, setHtml } from "../common/dom.js";
import { random } from "../common/random.js";
import { say } from "../common/words.js";
import { createField } from "./entries.js";
import { Vocabulary } from "./vocabulary.js";
/** @import { PracticeField } from "./entries.js" */
/** @import { PracticeSettings, VariantSettings } from "../types.js" */

/** @param {VariantSettings} variant */
function vocabularyOf({ question, working, entries }) {
  const labels = entries.map((entry) => ("label" in entry ? entry.label : ""));
  const text = [question, working, ...labels, say("practice-answer")].join(" ").replace(/<[^>]*>/g, " ");
  return new Vocabulary(text, (list) => say(`practice-words-${list}`));
}

/** What is right for a part that is over, since the next may build on it. @param {VariantSettings} part */
function answerTo({ entries: [entry], answer, working }) {
  const right = entry?.kind === "choice" ? entry.right.map((at) => entry.options[at]) : [];
  const markup = right.map(({ html, svg }) => html ?? svg ?? "").join("") || (answer ? "" : working);
  const words = markup ? "" : element("strong", { class: "value" }, right.map(({ text }) => text).join(", ") || answer);
  if (!markup && !answer) return "";
  return element("div", { class: "practice-given" }, `${say("practice-answer")} `, words, setHtml(element("div"), markup));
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
    /** Which of the variant's parts is being asked. */
    this.step = 0;
    /** @type {PracticeField[]} */
    this.fields = [];

    this.question = element("div", { class: "practice-question", tabindex: -1 });
    this.entries = element("div", { class: "practice-entries" });
    this.checkButton = element("button", { class: "button" }, say("practice-check"));
    this.solutionButton = button(say("practice-solution"), () => {
      this.showSolution();
      this.solution.focus();
    });
    this.nextButton = button(say("practice-next-part"), () => this.nextPart());
    this.anotherButton = button(say("practice-another"), () => this.another());
    this.anotherButton.hidden = config.variants.length < 2;
    this.status = createStatus();
    this.solution = element("div", { class: "panel panel-solution", role: "group", "aria-label": say("practice-working"), tabindex: -1 });

    const title = number ? say("practice-title", { number }) : say("practice-title-unnumbered");
    this.node = element("form", { class: "widget-panel practice" },
      element("p", { class: "widget-title" }, title), this.question, this.entries,
      element("div", { class: "widget-buttons" }, this.checkButton, this.solutionButton, this.nextButton, this.anotherButton),
      this.status.node, this.solution);
    this.node.oninput = () => this.clearVerdict();
    onSubmit(this.node, () => this.check());
    this.showVariant();
  }

  /** A question with no parts is one itself. */
  get parts() {
    const first = this.variants[this.current];
    return [first, ...(first.later ?? [])];
  }

  get part() {
    return this.parts[this.step];
  }

  get onwardButton() {
    return this.nextButton.hidden ? this.anotherButton : this.nextButton;
  }

  /** Shows the parts so far, and the controls for the last of them. @returns {HTMLElement} that part */
  showVariant() {
    const { question, entries, working, answer } = this.part;
    const textOf = (/** @type {string} */ html) => setHtml(element("div", { class: "practice-text", tabindex: -1 }), html);
    const asked = textOf(question);
    const earlier = this.parts.slice(0, this.step);
    this.question.replaceChildren(...earlier.flatMap((part) => [textOf(part.question), answerTo(part)]), asked);
    const vocabulary = vocabularyOf({ ...this.part, question: [...earlier, this.part].map((part) => part.question).join(" ") });
    this.fields = entries.map((entry) => createField(entry, { group: this.config.group, decimal: this.config.decimal, vocabulary }));
    const gaps = asked.querySelectorAll(".question-gap");
    this.entries.replaceChildren(...this.fields.slice(gaps.length).map((field) => field.node));
    gaps.forEach((gap, at) => {
      const { control, node, label } = this.fields[at];
      control?.setAttribute("aria-label", label ?? "");
      gap.replaceWith(element("span", { class: "practice-gap" }, control ?? node));
    });
    this.nextButton.hidden = this.step + 1 === this.parts.length;
    this.checkButton.hidden = entries.length === 0;
    this.solutionButton.hidden = !working && !answer;
    this.solutionButton.removeAttribute("aria-disabled");
    this.solution.hidden = true;
    this.solution.replaceChildren();
    this.clearVerdict();
    this.announce(asked);
    return asked;
  }

  /** The projector then divides it into steps again, and turns to this. @param {Element} [part] */
  announce(part = this.question) {
    part.dispatchEvent(new Event("oddrow:redrawn", { bubbles: true }));
  }

  nextPart() {
    this.step++;
    this.showVariant().focus();
  }

  /** The question, not its box: a screen reader reads it first, and a phone's keyboard does not cover it. */
  focus() {
    this.question.focus();
  }

  another() {
    this.current = (this.current + 1) % this.variants.length;
    this.step = 0;
    this.showVariant();
    if (this.current === 0) this.status.tell(say("practice-used-up"));
    this.focus();
  }

  /** Makes one button stand out as the next step. @param {HTMLButtonElement} next */
  suggest(next) {
    for (const button of [this.checkButton, this.solutionButton, this.nextButton, this.anotherButton]) button.classList.toggle("primary", button === next);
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
      if (this.part.working) this.showSolution();
      this.suggest(this.onwardButton);
    } else if (this.fields.length > 1 && wrongLabels.every(Boolean)) {
      this.status.tell(say("practice-wrong-part", { labels: wrongLabels.join(", ") }), "bad");
    } else {
      this.status.tell(`${say("practice-wrong")} ${this.fields[0].why?.() ?? ""}`.trim(), "bad");
    }
    this.status.node.scrollIntoView({ block: "nearest" });
  }

  showSolution() {
    const { working, answer } = this.part;
    this.solution.replaceChildren(element("p", { class: "panel-title" }, say("practice-working")));
    if (working) this.solution.append(setHtml(element("div", { class: "practice-working" }), working));
    if (answer) this.solution.append(element("p", {}, `${say("practice-answer")} `, element("strong", { class: "value" }, answer)));
    this.solution.hidden = false;
    // Dimmed, not removed: the next button must not slide under a second click.
    this.solutionButton.setAttribute("aria-disabled", "true");
    this.suggest(this.onwardButton);
    this.announce(this.solution);
  }
}
