// Projector mode: the lesson as full-screen steps.
// Blocks are hidden where they stand, never copied or moved, so widgets stay live and keep their state.

(() => {
  "use strict";

  /** @typedef {{blocks: HTMLElement[], heading?: HTMLElement}} Step `heading` is its section's, shown again above it. */

  /** What the class should not see, or cannot use, on a wall. */
  const LEFT_OUT = ".panel-teacher, .printables, .panel-worksheet, .footnotes, .target, script, style";
  const ANSWERS = "details.panel:not(.panel-worksheet)";
  const ENDS_STEP = `.figure, .exercise, ${ANSWERS}`;
  /** Type shrinks this far to fit a tall step; past that, the step scrolls. */
  const SCALES = [1, 0.92, 0.84, 0.76, 0.68, 0.6];
  const FIGURE_SCALE = 0.68;
  const UPRIGHT_WIDTH = 360;

  const html = document.documentElement;
  const stage = /** @type {HTMLElement} */ (document.querySelector("main"));
  const title = /** @type {HTMLElement} */ (stage.querySelector(".opening"));
  const blocks = /** @type {HTMLElement[]} */ ([...stage.querySelectorAll(".prose > *")])
    .filter((block) => !block.matches(LEFT_OUT))
    .filter((block, index, kept) => !headsNothing(block, kept[index + 1]));

  /** @type {Step[]} */
  let steps = [];
  let current = 0;
  /** @type {{bar: HTMLElement, refresh: () => void, listening: AbortController} | undefined} */
  let session;

  /** @param {HTMLElement | undefined} block */
  function isHeading(block) {
    return Boolean(block?.matches("h2, h3, h4, h5, h6"));
  }

  /**
   * Whether this is the heading of a section with nothing to project, such as one of printables.
   * @param {HTMLElement} block
   * @param {HTMLElement | undefined} next
   */
  function headsNothing(block, next) {
    return isHeading(block) && (!next || (isHeading(next) && next.tagName <= block.tagName));
  }

  /**
   * Whether a figure is narrow enough to stand beside its words on a wide screen.
   * @param {HTMLElement} block
   */
  function isUpright(block) {
    if (block.matches(".figure-python")) return true;
    if (!block.matches(".figure") || block.querySelector("table, pre, .widget")) return false;
    const drawings = block.querySelectorAll(".drawing > svg");
    return drawings.length === 1 && Number(drawings[0].getAttribute("width")) <= UPRIGHT_WIDTH;
  }

  /** @param {HTMLElement[]} shown */
  function showOnly(shown) {
    for (const block of [title, ...blocks]) block.classList.toggle("on-stage", shown.includes(block));
    const headings = shown.filter(isHeading);
    const words = shown.filter((block) => block.matches("p, ul, ol, blockquote, .panel"));
    const beside = words.length > 0 && headings.length + words.length === shown.length - 1 && shown.some(isUpright);
    stage.classList.toggle("beside", beside);
    stage.style.setProperty("--rows", `${"auto ".repeat(headings.length)} 1fr ${"auto ".repeat(words.length)} 1.3fr`);
  }

  /** @param {number} scale */
  const setScale = (scale) => html.style.setProperty("--projector-scale", String(scale));

  const overflows = () => stage.scrollHeight > stage.clientHeight + 1;

  /** @param {Step} step */
  const contents = (step) => (step.heading ? [step.heading, ...step.blocks] : step.blocks);

  /**
   * Whether a block has to begin a new step. An answer always stays with its question.
   * @param {Step} step
   * @param {HTMLElement} block
   */
  function startsStep(step, block) {
    const last = step.blocks.at(-1);
    if (isHeading(last) || block.matches(ANSWERS)) return false;
    if (!last || isHeading(block) || last.matches(ENDS_STEP)) return true;
    // A figure is worth some shrinking to stay with the words that introduce it.
    setScale(block.matches(".figure") ? FIGURE_SCALE : 1);
    showOnly([...contents(step), block]);
    return overflows();
  }

  /** Divides the lesson into steps that fit this screen. */
  function divide() {
    steps = [{ blocks: [title] }];
    /** @type {HTMLElement | undefined} */
    let heading;
    let ruled = true;
    for (const block of blocks) {
      if (block.matches("hr")) {
        ruled = true;
        continue;
      }
      const step = steps[steps.length - 1];
      if (ruled || startsStep(step, block)) steps.push({ blocks: [block], heading: isHeading(block) ? undefined : heading });
      else step.blocks.push(block);
      if (isHeading(block)) heading = block;
      ruled = false;
    }
  }

  function fit() {
    for (const scale of SCALES) {
      setScale(scale);
      if (!overflows()) return;
    }
  }

  /** @param {number} index */
  function go(index) {
    current = Math.max(0, Math.min(steps.length - 1, index));
    showOnly(contents(steps[current]));
    fit();
    stage.scrollTop = 0;
    session?.refresh();
    const focused = document.activeElement;
    if (focused === document.body || !focused?.getClientRects().length) stage.focus();
  }

  /** @param {Element | undefined} element */
  const stepOf = (element) => steps.findIndex((step) => step.blocks.some((block) => element && block.contains(element)));

  /**
   * Scrolls through a tall step before leaving it, since a clicker has no wheel.
   * @param {1 | -1} direction
   */
  function move(direction) {
    const left = direction > 0 ? stage.scrollHeight - stage.clientHeight - stage.scrollTop : stage.scrollTop;
    if (left > stage.clientHeight / 16) stage.scrollBy(0, direction * stage.clientHeight * 0.8);
    else if (steps[current + direction]) go(current + direction);
  }

  /** @param {HTMLElement[]} within */
  function answersIn(within) {
    const found = within.flatMap((block) => [block, ...block.querySelectorAll(ANSWERS)]);
    return /** @type {HTMLDetailsElement[]} */ (found.filter((element) => element.matches(ANSWERS) && !element.closest(LEFT_OUT)));
  }

  /** Opens this step's next hint, or else its next answer; when all are open, closes them. */
  function reveal() {
    const answers = answersIn(steps[current].blocks);
    const closed = answers.filter((answer) => !answer.open);
    const next = closed.find((answer) => answer.matches(".panel-hint")) ?? closed[0];
    if (next) next.open = true;
    else for (const answer of answers) answer.open = false;
    fit();
    session?.refresh();
    next?.scrollIntoView({ block: "nearest" });
  }

  function fillScreen() {
    // A browser may refuse, and a phone may not know how; the steps then fill the window.
    html.requestFullscreen?.().catch(() => {});
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || target.closest("dialog")) return;
    const inWidget = target.closest(".widget, .blocklyWidgetDiv, .blocklyDropDownDiv");
    if (inWidget && event.key === "Escape") return stage.focus();
    // A widget keeps its keys, but a clicker still turns the page.
    const typing = target.closest("input, textarea, select, [contenteditable]");
    if ((inWidget || typing) && !event.key.startsWith("Page")) return;
    if (event.key === " " && target.closest("button, summary")) return;

    const onwards = html.dir === "rtl" ? -1 : 1;
    switch (event.key.toLowerCase()) {
      case "arrowright": move(onwards); break;
      case "arrowleft": move(onwards > 0 ? -1 : 1); break;
      case "arrowdown": case "pagedown": move(1); break;
      case "arrowup": case "pageup": move(-1); break;
      case " ": move(event.shiftKey ? -1 : 1); break;
      case "home": go(0); break;
      case "end": go(steps.length - 1); break;
      // A clicker's third button sends B or a full stop.
      case "a": case "b": case ".": reveal(); break;
      case "f": fillScreen(); break;
      case "escape": leave(); break;
      default: return;
    }
    event.preventDefault();
  }

  /** @param {PageTools} tools */
  function createBar({ make, word }) {
    /**
     * @param {string} key
     * @param {() => void} action
     */
    const button = (key, action) => Object.assign(make("button", "button", word(key)), { onclick: action });
    const position = make("span", "projector-position");
    const keys = make("span", "projector-keys", word("js-projector-keys"));
    const answer = button("js-projector-reveal", reveal);
    const back = button("js-projector-previous", () => move(-1));
    const next = button("js-projector-next", () => move(1));
    const bar = make("nav", "projector-bar", button("js-projector-exit", leave), keys, answer, back, position, next);
    answer.classList.add("primary");
    position.setAttribute("role", "status");
    bar.setAttribute("aria-label", word("js-projector-controls"));

    const refresh = () => {
      const answers = answersIn(steps[current].blocks);
      answer.hidden = !answers.length;
      answer.textContent = word(answers.every(({ open }) => open) ? "js-projector-conceal" : "js-projector-reveal");
      keys.hidden = current > 0;
      back.setAttribute("aria-disabled", String(current === 0));
      next.setAttribute("aria-disabled", String(current === steps.length - 1));
      position.textContent = word("js-projector-step", { step: current + 1, steps: steps.length });
      bar.style.setProperty("--progress", `${(100 * (current + 1)) / steps.length}%`);
    };
    return { bar, refresh };
  }

  /** @param {PageTools} tools */
  function enter(tools) {
    if (session) return;
    session = { ...createBar(tools), listening: new AbortController() };
    const { signal } = session.listening;
    for (const answer of answersIn(blocks)) answer.open = false;
    for (const drawing of stage.querySelectorAll(".drawing > svg")) {
      /** @type {SVGElement} */ (drawing).style.setProperty("--drawn-width", drawing.getAttribute("width"));
    }
    html.classList.add("projecting");
    document.body.append(session.bar);
    stage.tabIndex = 0;
    stage.focus();
    divide();
    go(0);
    fillScreen();

    document.addEventListener("keydown", onKey, { signal });
    stage.addEventListener("toggle", session.refresh, { signal, capture: true });
    // A step grows when an answer opens, an editor loads or a program prints.
    const growth = new ResizeObserver(() => requestAnimationFrame(() => session && fit()));
    for (const block of blocks) growth.observe(block);
    signal.addEventListener("abort", () => growth.disconnect());
    stage.addEventListener("click", ({ target }) => {
      const link = target instanceof Element ? target.closest('a[href^="#"]') : null;
      const step = stepOf(document.getElementById(decodeURIComponent(link?.getAttribute("href")?.slice(1) ?? "")) ?? undefined);
      if (step >= 0) go(step);
    }, { signal });
    addEventListener("resize", () => {
      // Dividing hides every block in turn, which would take the focus from a widget in use.
      if (document.activeElement?.closest(".widget")) return fit();
      const place = steps[current].blocks[0];
      divide();
      go(stepOf(place));
    }, { signal });
    document.addEventListener("fullscreenchange", () => {
      // In full screen the browser keeps Escape to itself. Pressed in an editor, it was not meant for us.
      if (!document.fullscreenElement && !document.activeElement?.closest(".widget, dialog")) leave();
    }, { signal });
  }

  function leave() {
    if (!session) return;
    session.listening.abort();
    session.bar.remove();
    session = undefined;
    showOnly([]);
    html.classList.remove("projecting");
    stage.removeAttribute("tabindex");
    if (document.fullscreenElement) document.exitFullscreen();
    /** @type {HTMLElement | null} */ (title.querySelector('[data-action="projector"]'))?.focus({ preventScroll: true });
    steps[current].blocks[0].scrollIntoView();
  }

  document.addEventListener("oddrow:projector", (event) => enter(/** @type {CustomEvent<PageTools>} */ (event).detail));
})();
