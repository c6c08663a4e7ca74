// What waits for the reveal key: hints, solutions, and what a figure or a program has worked out.

/** @import { ProjectorStage } from "./stage.js" */

export const PANELS = "details.panel:not(.panel-worksheet)";
/** An output with no program above it is a given. */
const COMPUTED = "[data-result], :is(.listing, .drawings) ~ .output, .bench-output";

/** @param {ProjectorStage} stage @returns {HTMLDetailsElement[]} those on show, hints first */
export function visiblePanels(stage) {
  const panels = /** @type {HTMLDetailsElement[]} */ (stage.visible(PANELS));
  return panels.sort((a, b) => Number(b.matches(".panel-hint")) - Number(a.matches(".panel-hint")));
}

/** What a panel holds is hidden by the panel. @param {Element} node */
function canHold(node) {
  return !node.parentElement?.closest(`${COMPUTED}, ${PANELS}, h2, h3, h4, h5, h6`);
}

/** @param {HTMLElement} answer */
export function isHidden(answer) {
  return answer instanceof HTMLDetailsElement ? !answer.open : answer.classList.contains("held");
}

/** @param {HTMLElement} answer @param {boolean} hidden */
function setHidden(answer, hidden) {
  if (answer instanceof HTMLDetailsElement) answer.open = !hidden;
  else answer.classList.toggle("held", hidden);
}

export class ProjectorAnswers {
  /** @param {ProjectorStage} stage */
  constructor(stage) {
    this.stage = stage;
    this.all = /** @type {HTMLDetailsElement[]} */ ([...stage.prose.querySelectorAll(PANELS)]);
    this.holding = false;
    /** Those that have been held once. A widget that starts late brings more. @type {WeakSet<Element>} */
    this.known = new WeakSet();
  }

  /** Steps are measured from a known state. @template T @param {() => T} measure */
  whileFolded(measure) {
    const open = this.all.filter((panel) => panel.open);
    for (const panel of open) panel.open = false;
    const measured = measure();
    for (const panel of open) panel.open = true;
    return measured;
  }

  /** @param {boolean} holding */
  hold(holding) {
    this.holding = holding;
    this.known = new WeakSet();
    this.holdNew();
  }

  holdNew() {
    for (const node of this.stage.prose.querySelectorAll(COMPUTED)) {
      if (!this.known.has(node)) node.classList.toggle("held", this.holding && canHold(node));
      this.known.add(node);
    }
  }

  /** @param {HTMLElement[]} others panels that count as this step's, though they are not on show
   * @returns {HTMLElement[]} in the order in which they are revealed */
  onStage(others) {
    const panels = [...new Set([...visiblePanels(this.stage), ...others])];
    const computed = this.holding ? this.stage.find(COMPUTED) : [];
    const hints = panels.filter((panel) => panel.matches(".panel-hint"));
    const results = computed.filter((node) => node.hasChildNodes() && canHold(node));
    return [...hints, ...results, ...panels.filter((panel) => !hints.includes(panel))];
  }

  /** Reveals this step's next answer, and gives it; when none is left, hides them all again.
   * @param {HTMLElement[]} others as for `onStage` */
  reveal(others) {
    const answers = this.onStage(others);
    const next = answers.find(isHidden);
    // The values of one sentence come together.
    const line = next?.matches("[data-result]") && next.closest("p, li, tr");
    const revealed = answers.filter((answer) => answer === next || (line && line.contains(answer)));
    for (const answer of next ? revealed : answers) setHidden(answer, !next);
    return next;
  }
}
