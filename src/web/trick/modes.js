// The playable card trick: the rules of its three modes.

import { element, onSubmit } from "../common/dom.js";
import { say } from "../common/words.js";
import * as Parity from "./parity.js";
import { TrickTable } from "./table.js";
/** @import { Layout, Place } from "../widgets/board.js" */
/** @import { TrickMode } from "./table.js" */
/** @import { TrickSettings } from "../types.js" */

const LOOK_AWAY_MS = 1100;

/** A layout without its parity row and column. @param {Layout} layout */
const dataCards = (layout) => layout.slice(0, -1).map((row) => row.slice(0, -1));

/** The pupil lays the parity cards, the page turns a card, and the pupil finds it.
 * @param {TrickTable} table @returns {TrickMode} */
function magician(table) {
  const { tell } = table.status;
  /** @type {"lay" | "away" | "find" | "name" | "done"} */
  let phase = "lay";
  let found = 0;
  let tried = 0;
  let guessed = false;
  let timer = 0;

  function start() {
    clearTimeout(timer);
    phase = "lay";
    table.layout.forEach((row) => row.fill(-1, -1));
    table.layout.at(-1)?.fill(-1);
    table.show();
    tell(table.rule("lay"));
    table.offer(["laid", check], ["lay-for-me", layForPupil]);
  }

  function layForPupil() {
    table.lay(Parity.encode(dataCards(table.layout), table.colours));
    table.explain();
    tell(table.lines(), "good");
  }

  function check() {
    const row = table.layout.findIndex((cards) => cards.includes(-1));
    if (row >= 0) {
      tell(say("lay-missing"), "bad");
      table.board.focus([row, table.layout[row].indexOf(-1)]);
    } else if (!table.diagnose().fine) {
      table.explain();
      tell(`${say("lay-wrong")} ${table.lines()}`, "bad");
    } else {
      table.lay(table.layout);
      lookAway();
    }
  }

  function lookAway() {
    phase = "away";
    table.lay(table.sent);
    table.show({ covered: true });
    tell(say("look-away"));
    table.board.focus();
    table.offer(["show-counts", hint]);
    timer = setTimeout(() => {
      phase = "find";
      guessed = false;
      table.turnAtRandom();
      table.show();
      tell(say("find"));
    }, LOOK_AWAY_MS);
  }

  function hint() {
    if (phase !== "find") return;
    table.explain();
    tell(table.lines());
  }

  function settle() {
    clearTimeout(timer);
    if (phase === "lay") layForPupil();
    phase = "done";
    table.offer(["again", lookAway]);
  }

  /** @param {Place} place */
  function guess(place) {
    const right = String(place) === String(table.diagnose().found);
    if (!guessed) {
      found += Number(right);
      tried++;
      guessed = true;
    }
    table.score.textContent = say("score", { found, tried });
    if (right && table.colours > 2) {
      phase = "name";
      table.explain({ pointed: place });
      tell(`${say("guess-right", table.numbered(place))} ${say("guess-face")}`, "good");
      table.askFace((face) => name(place, face));
    } else if (right) {
      settle();
      table.explain({ pointed: place });
      tell(say("guess-right", table.numbered(place)), "good");
    } else {
      const { rows, columns } = Parity.sums(table.layout);
      const sums = { across: rows[place[0]], down: columns[place[1]] };
      tell(table.rule("guess-wrong", { ...table.numbered(place), ...sums }), "bad");
    }
  }

  /** With three colours, finding the card is half of the repair. @param {Place} place @param {number} face */
  function name([r, c], face) {
    const sum = Parity.sums(table.layout).rows[r] - table.layout[r][c] + face;
    const values = { ...table.numbered([r, c]), sum, face: table.config.faces[face].name, colours: table.colours };
    if (face !== table.sent[r][c]) return tell(say("face-wrong", values), "bad");
    settle();
    tell(say("face-right", values), "good");
  }

  /** @param {Place} place @param {number} [face] */
  function press(place, face) {
    if (phase === "find" && face === undefined) return guess(place);
    if (phase !== "lay") return false;
    if (place[0] < table.layout.length - 1 && place[1] < table.layout[0].length - 1) {
      tell(say("lay-only-extra"));
      return false;
    }
    table.turn(place, face);
    table.show();
    tell(table.rule("lay"));
    return true;
  }

  return { start, settle, press };
}

/** The pupil turns any cards, and the page looks for them, knowing only what it sees.
 * @param {TrickTable} table @returns {TrickMode} */
function detective(table) {
  const { tell } = table.status;

  function start() {
    table.lay(table.sent);
    table.show();
    tell(say(table.hasSolver ? "turn-for-solver" : "turn-some"));
    offerSearch();
  }

  const offerSearch = () => (table.hasSolver ? table.offer() : table.offer(["find-mine", search]));

  function search() {
    const { found } = table.diagnose();
    const turned = Parity.changes(table.sent, table.layout);
    const outcome = Parity.outcome(table.sent, table.layout, table.colours);
    table.explain({ pointed: found, turned });
    const verdict = say(`outcome-${outcome}`, { count: turned.length });
    const said = [table.lines(), verdict];
    if (found && outcome === "repaired" && table.colours > 2) {
      const [r, c] = found;
      said.push(say("outcome-face", { face: table.config.faces[table.sent[r][c]].name }));
    }
    tell(said.join(" "), outcome === "repaired" || outcome === "intact" ? "good" : "");
    settle();
  }

  const settle = () => table.offer(["again", start]);

  /** @param {Place} place @param {number} [face] */
  function press(place, face) {
    table.turn(place, face);
    table.show();
    tell(say("turned-count", { count: Parity.changes(table.sent, table.layout).length }));
    offerSearch();
    return true;
  }

  return { start, settle, press };
}

/** Free play with live counts, on any layout, such as the one on the class's own table.
 * @param {TrickTable} table @returns {TrickMode} */
function sandbox(table) {
  function update() {
    const { found, fine } = table.diagnose();
    table.explain({ pointed: found });
    const verdict = say(found ? "sandbox-found" : fine ? "sandbox-fine" : "sandbox-many");
    table.status.tell(`${table.lines()} ${verdict}`);
  }

  /** @param {Layout} layout */
  function enter(layout) {
    table.lay(layout);
    update();
  }

  function start() {
    table.offer(
      ["mend", () => enter(Parity.encode(dataCards(table.layout), table.colours))],
      ["clear", () => enter(table.layout.map((row) => row.map(() => 0)))]);
    update();
  }

  function addLayoutForm() {
    const key = table.config.faces.map((face, value) => `${value}\u00a0=\u00a0${face.name}`).join(", ");
    const text = element("textarea", { rows: 6, dir: "ltr", spellcheck: "false", required: "" });
    const form = element("form", { class: "widget-buttons" },
      element("label", { class: "trick-typed" }, say("layout-label", { key }), text),
      element("button", { class: "button" }, say("layout-use")));
    text.oninput = () => text.setCustomValidity("");
    onSubmit(form, () => {
      const rows = text.value.split(/[\n/]/).map((line) => [...line.replace(/[\s,]/g, "")].map(Number)).filter((row) => row.length);
      const fits = (/** @type {unknown[]} */ side) => side.length >= 2 && side.length <= 129;
      const valid = (/** @type {number[]} */ row) => row.length === rows[0].length && row.every((card) => card < table.colours);
      if (fits(rows) && fits(rows[0]) && rows.every(valid)) return enter(rows);
      text.setCustomValidity(say("layout-bad", { last: table.colours - 1 }));
      text.reportValidity();
    });
    table.options.children[0].textContent = say("layout");
    table.options.append(form);
  }

  /** @param {Place} place @param {number} [face] */
  function press(place, face) {
    table.turn(place, face);
    update();
    return true;
  }

  addLayoutForm();
  return { start, settle() {}, press };
}

/** @param {TrickSettings} config */
export function startTrick(config) {
  const table = new TrickTable(config, { magician, detective, sandbox }[config.mode]);
  table.mode.start();
  return table;
}
