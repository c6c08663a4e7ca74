// What the download buttons make of a worksheet: whose sheets, and what the teacher should know before printing them.

import * as Classes from "./classes.js";
import { idOf } from "./ids.js";
import { isWaiting } from "./import.js";
import { unknownLevels } from "./levels.js";
import { offer, part, Problem, say, select, tell } from "./page.js";
import * as Seating from "./seating.js";
import * as SheetForm from "./sheet-form.js";
import * as Sheets from "./sheets.js";
/** @import { Order } from "./output.js" */
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Place } from "./seating.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pool } from "../types.js" */

const only = select("only");

/** @type {WorksheetEntry} */
let worksheet;
/** @type {Pool} */
let pool;
/** By worksheet and pupil, the id of the sheet that their last key or slip was for. @type {Map<string, string>} */
const answeredIds = new Map();

/** @param {WorksheetEntry} entry @param {Pool} loaded */
export function open(entry, loaded) {
  worksheet = entry;
  pool = loaded;
  only.replaceChildren();
}

/** Offers each pupil's sheet alone. @param {Place[]} all @returns {Place | undefined} the one that is chosen */
function chooseOne(all) {
  const each = all.map(({ key, seat, state }) => {
    return { value: key, label: seat.name ?? (state === "outdated" ? "—" : idOf(pool, seat)) };
  });
  offer(only, [{ value: "", label: say("whole-class") }, ...each]);
  return all.find(({ key }) => key === only.value);
}

/** Offers new sheets where the printed ones are not what the form asks for. @param {Place[]} places */
function offerNewSheets(places) {
  const replaceable = places.filter(({ state }) => state === "differs" || state === "outdated");
  const isOutdated = places.some(({ state }) => state === "outdated");
  tell(part("kept"), replaceable.length > 0 && !isOutdated ? say("sheets-kept", { count: replaceable.length }) : "");
  part("renew-line").hidden = replaceable.length === 0;
  part("renew").onclick = () => {
    Seating.release(worksheet, replaceable);
    part("get-worksheet").focus();
  };
  if (isOutdated) throw new Problem(say("sheets-outdated"));
}

/** @param {Seat[]} seats */
function refuseEmptySheets(seats) {
  for (const { level, omitted } of seats) {
    const { name, copies: [{ answers }] } = pool.levels[level];
    if (answers.length === 0 || answers.some(({ item }) => !omitted.includes(item))) continue;
    throw new Problem(name === null ? say("no-questions") : say("no-questions-at", { level: name }));
  }
}

/** @param {Seat[]} seats */
function planOf(seats) {
  const ids = [...new Set(seats.map((seat) => idOf(pool, seat)))];
  return say(ids.length === 1 ? "plan-one-version" : "plan-sheets", { count: seats.length, first: ids[0], last: ids[ids.length - 1] });
}

/** What need not stop the printing. @param {Place | undefined} one @param {boolean} isLarge */
function warningsFor(one, isLarge) {
  const lines = isWaiting() ? [say("names-waiting")] : Seating.overlaps(worksheet);
  const unknown = unknownLevels(worksheet);
  if (unknown.length > 0) lines.push(say("unknown-levels", { levels: unknown.join(", "), first: worksheet.levels[0].name ?? "" }));
  if (one?.state === "new" && one.seat.name) lines.push(say("not-a-reprint", { name: one.seat.name }));
  if (isLarge) lines.push(say("large-on"));
  return lines;
}

/** @param {Place} place */
const whoseSheet = ({ key }) => `${worksheet.id} ${key}`;

/** Whether a key or a slip that was downloaded before this sheet is for another. @param {Place} place */
function hasOtherAnswers(place) {
  const answered = answeredIds.get(whoseSheet(place));
  return answered !== undefined && answered !== idOf(pool, place.seat);
}

/** @returns {Order} */
export function order() {
  offerNewSheets([]);
  const all = Seating.places(worksheet, pool, SheetForm.omitted());
  const one = chooseOne(all);
  const places = one ? [one] : all;
  offerNewSheets(places);
  const seats = places.map(({ seat }) => seat);
  refuseEmptySheets(seats);
  const settings = SheetForm.settings();
  const whose = one ? (one.seat.name ?? idOf(pool, one.seat)) : say("class-number", { number: Classes.chosenNumber() });
  const print = settings.large ? say("large") : "";
  const unprinted = places.filter(({ state, seat }) => state === "new" && seat.name).length;
  return {
    plan: planOf(seats),
    warnings: warningsFor(one, settings.large),
    job(layout) {
      if (isWaiting()) throw new Problem(say("names-not-used"));
      return Sheets.job(layout === "deck" ? "worksheet" : layout, pool, seats, settings);
    },
    preview: () => Sheets.job("worksheet", pool, seats.slice(0, 1), settings),
    fileName: (layout) => [settings.title, whose, layout === "key" ? "" : print, say(`get-${layout}`)],
    // Choosing another worksheet stops a download, so these are still the worksheet and pool of the order.
    made(layout) {
      if (layout === "worksheet") {
        Seating.record(worksheet, pool, places);
        return places.some(hasOtherAnswers) ? say("answers-outdated") : "";
      }
      for (const place of places) answeredIds.set(whoseSheet(place), idOf(pool, place.seat));
      return unprinted > 0 ? say("answers-unprinted", { count: unprinted }) : "";
    },
  };
}
