// A QR code to scratch, with a count of the bytes that are spoilt. It stays a real code, which a phone can scan.

import { button, createStatus, element } from "../common/dom.js";
import { loadAssets } from "../common/load.js";
import { say } from "../common/words.js";
import { mountEach, showLive } from "../widgets/mount.js";
/** @import { QrSettings } from "../types.js" */

/** Each kind of module's colours, light and dark. All are far from mid-grey, so that a scanner reads them as white and black. */
const TINTS = {
  plain: ["#fff", "#000"],
  message: ["#fff3b8", "#3d3000"],
  check: ["#c4e6ff", "#002a6b"],
  spoilt: ["#ffb8b0", "#940000"],
};
const OUTLINE = "#858585";

mountEach("qr", [], async (root, /** @type {QrSettings} */ config) => {
  await loadAssets("scanning.css");
  const QUIET = 4;
  const PIXELS = 16;
  const FIXED = -1;
  const size = config.clean.length;
  const side = size + 2 * QUIET;
  const read = (/** @type {string[]} */ rows) => rows.map((row) => [...row].map(Number));
  const clean = read(config.clean);
  let modules = read(config.shown);
  /** @type {[number, number]} */
  let cursor = [size >> 1, size >> 1];
  let ink = 1;
  let showsBytes = false;
  let usesKeys = false;

  const canvas = element("canvas", {
    width: side * PIXELS, height: side * PIXELS, class: "qr-code", tabindex: 0, role: "application", "aria-label": say("qr-code"),
  });
  const status = createStatus();
  const meter = element("p", { class: "widget-score" });
  const place = element("p", { class: "visually-hidden", role: "status" });
  const pens = [button(say("qr-ink"), () => choosePen(1)), button(say("qr-scratch"), () => choosePen(0))];
  const bytesButton = button(say("qr-bytes"), () => {
    showsBytes = !showsBytes;
    update();
  });

  /** @param {number} colour */
  function choosePen(colour) {
    ink = colour;
    update();
  }

  function assess() {
    const wrong = config.owners.flatMap((row, r) => row.filter((_, c) => modules[r][c] !== clean[r][c]));
    const bytes = new Set(wrong.filter((owner) => owner >= 0));
    const byBlock = config.correctable.map((_, block) => [...bytes].filter((byte) => config.blocks[byte] === block).length);
    return { isClean: !wrong.length, hitsFixed: wrong.includes(FIXED), bytes, worst: Math.max(...byBlock) };
  }

  /** @param {Set<number>} spoilt */
  function draw(spoilt) {
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    /** @param {string} colour @param {number} r @param {number} c */
    const fill = (colour, r, c, height = 1, width = 1) => {
      pen.fillStyle = colour;
      pen.fillRect((c + QUIET) * PIXELS, (r + QUIET) * PIXELS, width * PIXELS, height * PIXELS);
    };
    fill("#fff", -QUIET, -QUIET, side, side);
    config.owners.forEach((row, r) => row.forEach((owner, c) => {
      const bit = modules[r][c];
      if (!showsBytes || owner < 0) return fill(TINTS.plain[bit], r, c);
      const kind = owner < config.data_bytes ? "message" : "check";
      fill(TINTS[spoilt.has(owner) ? "spoilt" : kind][bit], r, c);
      if (config.owners[r - 1]?.[c] !== owner) fill(OUTLINE, r, c, 1 / 8, 1);
      if (row[c - 1] !== owner) fill(OUTLINE, r, c, 1, 1 / 8);
    }));
    if (!usesKeys) return;
    Object.assign(pen, { strokeStyle: "#d23c0c", lineWidth: 4 });
    pen.strokeRect((cursor[1] + QUIET) * PIXELS, (cursor[0] + QUIET) * PIXELS, PIXELS, PIXELS);
  }

  function update() {
    const { isClean, hitsFixed, bytes, worst } = assess();
    const most = config.correctable[0];
    draw(bytes);
    pens.forEach((pen, index) => pen.setAttribute("aria-pressed", String(ink === 1 - index)));
    bytesButton.setAttribute("aria-pressed", String(showsBytes));
    meter.textContent = say(config.correctable.length > 1 ? "qr-count-block" : "qr-count", { count: worst, most });
    const key = isClean ? "qr-clean" : hitsFixed ? "qr-fixed" : worst > most ? "qr-beyond" : "qr-safe";
    const verdict = say(key, { text: config.text });
    if (verdict !== status.node.textContent) status.tell(verdict, isClean ? "" : key === "qr-safe" ? "good" : "bad");
  }

  /** @param {PointerEvent} event @returns {[number, number]} in modules, which need not be whole */
  function pointAt({ clientX, clientY }) {
    const box = canvas.getBoundingClientRect();
    return [((clientY - box.top) / box.height) * side - QUIET, ((clientX - box.left) / box.width) * side - QUIET];
  }

  /** A quick stroke skips modules between its events. @param {[number, number]} from @param {[number, number]} to */
  function stroke(from, to) {
    const steps = Math.ceil(2 * Math.hypot(to[0] - from[0], to[1] - from[1]));
    for (let step = 0; step <= steps; step++) {
      const [r, c] = [0, 1].map((axis) => Math.floor(from[axis] + ((to[axis] - from[axis]) * step) / (steps || 1)));
      if (modules[r]?.[c] !== undefined) modules[r][c] = ink;
    }
    update();
  }

  canvas.onpointerdown = (down) => {
    if (down.button) return;
    let last = pointAt(down);
    usesKeys = false;
    canvas.setPointerCapture(down.pointerId);
    canvas.onpointermove = (move) => stroke(last, (last = pointAt(move)));
    stroke(last, last);
  };
  canvas.onlostpointercapture = () => (canvas.onpointermove = null);
  canvas.onkeydown = (event) => {
    /** @type {Record<string, [number, number] | undefined>} */
    const moves = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1], " ": [0, 0], Enter: [0, 0] };
    const move = moves[event.key];
    if (!move || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const [r, c] = [0, 1].map((axis) => Math.max(0, Math.min(size - 1, cursor[axis] + move[axis])));
    cursor = [r, c];
    usesKeys = true;
    if (!move[0] && !move[1]) modules[r][c] ^= 1;
    update();
    const owner = config.owners[r][c];
    const where = say(modules[r][c] ? "qr-dark" : "qr-light", { row: r + config.first, column: c + config.first });
    place.textContent = `${where} ${owner < 0 ? "" : say("qr-byte", { byte: owner })} ${meter.textContent}`;
  };
  canvas.onblur = () => {
    usesKeys = false;
    update();
  };

  const wipe = button(say("qr-wipe"), () => {
    modules = read(config.clean);
    update();
  });
  update();
  showLive(root, element("div", { class: "widget-panel trick" }, canvas, element("div", { class: "trick-controls" },
    element("p", { class: "widget-title" }, say("qr-title")), status.node, meter,
    element("div", { class: "widget-buttons" }, ...pens), element("div", { class: "widget-buttons" }, bytesButton, wipe), place)));
});
