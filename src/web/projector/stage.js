// Shows some of a lesson's blocks, and lays them out for the screen: one under another, or with a picture
// beside the words. Type keeps its size; only drawings and tables are scaled.
// Blocks are hidden where they stand, never copied or moved, so widgets stay live and keep their state.

import { LEFT_OUT, piecesOf } from "./pieces.js";
/** @import { Step } from "./steps.js" */

/** @typedef {{aside: HTMLElement | null, share: number}} Arrangement `share` is the part of the width set aside */

const PICTURES = '.drawings, .table-scroll, pre, .bench-editor, .widget:not([data-widget="practice"], :has(.bench))';
const UNWRAPPED = ".table-scroll, .formula, .board-frame, .bench-editor, .bench-toolbar";
const SHARES = [0.4, 0.5, 0.6, 0.7];
/** At a scale of 1, a drawing's 16 px lettering is as large as the smallest type. */
const SMALLEST_DRAWING = 0.6;
const LARGEST_DRAWING = 2.4;

/** The scale below which a drawing's lettering is too small. @param {SVGSVGElement} svg */
function leastScale(svg) {
  const width = Number(svg.getAttribute("width"));
  const texts = [...svg.querySelectorAll("text")].filter((text) => getComputedStyle(text).visibility !== "collapse");
  const sizes = texts.map((text) => {
    const own = text.getScreenCTM();
    const whole = svg.getScreenCTM();
    const zoom = own && whole?.a ? Math.hypot(own.a, own.b) / whole.a : 1;
    return (parseFloat(getComputedStyle(text).fontSize) * zoom * width) / (svg.viewBox.baseVal?.width || width);
  });
  return 16.05 / sizes.reduce((a, b) => Math.min(a, b), Infinity);
}

/** @param {HTMLElement} svg */
function isLegible(svg) {
  const least = parseFloat(getComputedStyle(document.body).fontSize);
  const [width, scale] = ["--drawn-width", "--least-scale"].map((name) => Number(svg.style.getPropertyValue(name)));
  return svg.getBoundingClientRect().width + 0.5 >= (width * scale * least) / 16;
}

export class ProjectorStage {
  /** @param {HTMLElement} node the page's `main` @param {HTMLElement[]} blocks */
  constructor(node, blocks) {
    this.node = node;
    this.blocks = blocks;
    this.prose = /** @type {HTMLElement} */ (node.querySelector(".prose"));
  }

  /** Tells the style sheet each drawing's width and least scale. One that would outgrow the screen goes `sparse`.
   * @param {Element} [within] */
  measureDrawings(within = this.node) {
    const unit = parseFloat(getComputedStyle(document.body).fontSize) / 16;
    for (const svg of within.querySelectorAll(".drawing > svg")) {
      if (!(svg instanceof SVGSVGElement)) continue;
      const [width, height] = ["width", "height"].map((side) => Number(svg.getAttribute(side)));
      svg.classList.remove("sparse");
      const least = leastScale(svg) * unit;
      svg.classList.toggle("sparse", width * least > innerWidth * 0.9 || height * least > innerHeight * 0.68);
      svg.style.setProperty("--drawn-width", String(width));
      svg.style.setProperty("--least-scale", String(leastScale(svg)));
    }
  }

  /** @param {Step} step */
  show({ parts, repeated, deferred = [] }) {
    const shown = [...repeated, ...parts];
    const hideOthers = (/** @type {HTMLElement[]} */ pieces) => {
      for (const piece of pieces.filter((piece) => !shown.includes(piece))) {
        if (shown.some((part) => piece.contains(part))) hideOthers(piecesOf(piece));
        else piece.classList.add("off-stage");
      }
    };
    for (const hidden of this.node.querySelectorAll(".off-stage")) hidden.classList.remove("off-stage");
    hideOthers(this.blocks);
    for (const panel of deferred) hideOthers(piecesOf(panel));
  }

  clear() {
    this.show({ parts: this.blocks, repeated: [] });
    this.apply({ aside: null, share: 0 }, 1);
    for (const editor of this.node.querySelectorAll(".CodeMirror")) editor.removeAttribute("data-width");
  }

  /** @param {string} selector @returns {HTMLElement[]} what matches and is on this step, even in a folded panel */
  find(selector) {
    const blocks = this.blocks.filter((block) => !block.matches(".off-stage"));
    const all = blocks.flatMap((block) => [block, .../** @type {NodeListOf<HTMLElement>} */ (block.querySelectorAll(selector))]);
    const hidden = `.off-stage, .is-live > .widget-static, ${LEFT_OUT}`;
    return all.filter((node) => node.matches(selector) && !node.closest(hidden));
  }

  /** @param {string} selector */
  visible(selector) {
    return this.find(selector).filter((node) => !node.parentElement?.closest("details:not([open])"));
  }

  /** @returns {Arrangement[]} the plainest first */
  arrangements() {
    const stacked = { aside: null, share: 0 };
    if (innerWidth < innerHeight * 1.25) return [stacked];
    const pictures = this.visible(PICTURES).filter((picture) => !picture.parentElement?.closest(PICTURES));
    const others = this.visible("p, li, pre, tr, summary, figcaption, .drawing, .bench-toolbar");
    const withWords = pictures.filter((picture) => others.some((other) => !picture.contains(other) && !other.contains(picture)));
    const asides = [...withWords.slice(0, 2), ...this.visible(".drawing:not(.off-stage) ~ .drawing:last-child").slice(-1)];
    return [stacked, ...asides.flatMap((aside) => SHARES.map((share) => ({ aside, share })))];
  }

  /** @param {Arrangement} arrangement @param {number} scale */
  apply({ aside, share }, scale) {
    this.node.querySelector(".aside")?.classList.remove("aside");
    aside?.classList.add("aside");
    this.node.classList.remove("squeezed");
    this.node.style.setProperty("--share", String(share));
    this.node.style.setProperty("--figure-scale", String(scale));
  }

  /** @param {Arrangement} arrangement @param {number} scale */
  fitsAs(arrangement, scale = SMALLEST_DRAWING) {
    this.apply(arrangement, scale);
    for (const editor of this.visible(".CodeMirror")) {
      // Its lines wrap, and it notices no change of width but the window's.
      if (editor.dataset.width !== String(editor.clientWidth)) Reflect.get(editor, "CodeMirror").refresh();
      editor.dataset.width = String(editor.clientWidth);
    }
    const { node, prose } = this;
    if (node.scrollHeight > node.clientHeight + 1) return false;
    // What is too wide for the whole screen would be no narrower on a step of its own.
    if (!arrangement.aside && scale === SMALLEST_DRAWING) return true;
    const cramped = this.visible(UNWRAPPED).some((box) => box.scrollWidth > box.clientWidth + 1);
    return !cramped && (arrangement.aside?.offsetHeight ?? 0) <= prose.clientHeight && this.visible(".drawing > svg").every(isLegible);
  }

  /** Shows a step, and says whether there is a way to lay it out. @param {Step} step */
  fits(step) {
    this.show(step);
    return this.arrangements().some((arrangement) => this.fitsAs(arrangement));
  }

  /** @param {Arrangement} arrangement one that fits @returns {{scale: number, area: number}} */
  largestDrawings(arrangement) {
    let scale = SMALLEST_DRAWING;
    let tooLarge = LARGEST_DRAWING;
    while (tooLarge - scale > 0.03) {
      const middle = (scale + tooLarge) / 2;
      if (this.fitsAs(arrangement, middle)) scale = middle;
      else tooLarge = middle;
    }
    this.apply(arrangement, scale);
    const boxes = this.visible(".drawing > :is(svg, img)").map((drawing) => drawing.getBoundingClientRect());
    return { scale, area: boxes.reduce((sum, box) => sum + box.width * box.height, 0) };
  }

  /** Lays the step out again if it has outgrown the screen, and otherwise leaves it still. */
  keepFitting() {
    const aside = /** @type {HTMLElement | null} */ (this.node.querySelector(".aside"));
    const outgrown = this.node.scrollHeight > this.node.clientHeight + 1 || (aside?.offsetHeight ?? 0) > this.prose.clientHeight;
    if (outgrown || this.node.matches(".squeezed")) this.arrange();
  }

  /** Lays out what is on show. If nothing fits, drawings shrink to the screen and the rest scrolls. */
  arrange() {
    // An editor may have measured itself while it was hidden.
    for (const editor of this.visible(".CodeMirror")) delete editor.dataset.width;
    const all = this.arrangements();
    const fitting = all.filter((arrangement) => this.fitsAs(arrangement));
    if (!fitting.length) {
      this.apply(all[0], SMALLEST_DRAWING);
      this.node.classList.add("squeezed");
    } else if (!this.visible(".drawing, .table-scroll").length) {
      // Code reads best at full width, or failing that as wide as it can be.
      this.fitsAs(fitting[0].aside ? fitting.filter(({ aside }) => aside === fitting[0].aside).at(-1) ?? fitting[0] : fitting[0]);
    } else {
      const roomy = fitting.filter(({ share }) => share <= 0.6);
      const sized = (roomy.length ? roomy : fitting).map((arrangement) => ({ arrangement, ...this.largestDrawings(arrangement) }));
      // Narrower words must buy a plainly larger drawing.
      const best = sized.reduce((best, other) => (other.area > best.area * 1.2 ? other : best));
      this.fitsAs(best.arrangement, best.scale);
    }
  }
}
