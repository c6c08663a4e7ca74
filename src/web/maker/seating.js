// Who gets which sheet. A pupil keeps the sheet that was printed for them, and the others are dealt the copies that are free.

import * as Classes from "./classes.js";
import { idOf, parseId, seatsWithId } from "./ids.js";
import { levelOf } from "./levels.js";
import { Problem, say } from "./page.js";
/** @import { Pupil, SchoolClass } from "./classes.js" */
/** @import { WorksheetEntry } from "./page.js" */
/** @import { Seat } from "./sheets.js" */
/** @import { Pool } from "../types.js" */

/**
 * A pupil's sheet, or one of a class with no names.
 * @typedef {object} Place
 * @property {string} key the pupil's
 * @property {Seat} seat
 * @property {boolean} same whether it is a common version
 * @property {"new" | "printed" | "differs" | "outdated"} state a printed sheet "differs" if the form now asks for
 *   another, and is "outdated" if the lesson no longer has it
 */

/** @param {WorksheetEntry} worksheet @param {Pupil} pupil */
const printedId = (worksheet, pupil) => parseId(pupil.printed[worksheet.id]?.id ?? "");

/** The sheet that a pupil has on paper, if that is known and the lesson still has it.
 * @param {WorksheetEntry} worksheet @param {Pool} pool @param {Pupil} pupil @returns {Seat | undefined} */
export function printedSeat(worksheet, pool, pupil) {
  const id = printedId(worksheet, pupil);
  return id ? seatsWithId(pool, id)[0] : undefined;
}

/** How many sheets a class needs, or 0 if its number is not one. @param {SchoolClass} schoolClass */
function sizeOf({ pupils, count }) {
  const size = pupils.length || count;
  return Number.isInteger(size) && size > 0 && size <= Classes.LARGEST ? size : 0;
}

/** Every class's copies, in the order of its list. No class is dealt a copy that another has.
 * @param {WorksheetEntry} worksheet */
function copiesByClass(worksheet) {
  const printed = Classes.all().map(({ pupils }) => pupils.map((pupil) => printedId(worksheet, pupil)?.copy));
  const taken = new Set(printed.flat());
  return Classes.all().map((schoolClass, classIndex) => {
    let next = classIndex * Classes.BLOCK + 1;
    function takeFree() {
      while (taken.has(next)) next++;
      taken.add(next);
      return next;
    }
    const own = printed[classIndex];
    const withCommonVersion = schoolClass.pupils.findIndex((pupil) => pupil.printed[worksheet.id]?.same);
    const common = schoolClass.same ? (own[withCommonVersion] ?? takeFree()) : undefined;
    return Array.from({ length: sizeOf(schoolClass) }, (_, at) => own[at] ?? common ?? takeFree());
  });
}

/** A line for each class whose copies run into the chosen one's, or the other way round. @param {WorksheetEntry} worksheet */
export function overlaps(worksheet) {
  const number = Classes.chosenNumber();
  return copiesByClass(worksheet).flatMap((copies, classIndex) => {
    const blocks = copies.map((copy) => Math.ceil(copy / Classes.BLOCK));
    if (classIndex + 1 !== number) return blocks.includes(number) ? [say("sheets-taken", { class: classIndex + 1 })] : [];
    const last = Math.max(...blocks);
    return last > number && last <= Classes.all().length ? [say("large-class", { block: Classes.BLOCK, class: last })] : [];
  });
}

/** Whether two sheets are at one level, with the same items. @param {Pool} pool @param {Seat} one @param {Seat} other */
function isAlike(pool, one, other) {
  const { answers } = pool.levels[one.level].copies[0];
  return one.level === other.level && answers.every(({ item }) => one.omitted.includes(item) === other.omitted.includes(item));
}

/**
 * The chosen class's sheets. It throws if the pool has too few.
 * @param {WorksheetEntry} worksheet @param {Pool} pool @param {number[]} omitted what new sheets leave out
 * @returns {Place[]}
 */
export function places(worksheet, pool, omitted) {
  const { pupils, same } = Classes.current();
  const number = Classes.chosenNumber();
  const copies = copiesByClass(worksheet)[number - 1];
  if (copies.length === 0) throw new Problem(say("bad-count"));
  return copies.map((copy, at) => {
    const pupil = pupils.at(at);
    const name = pupil?.name.trim() || null;
    const asked = { name, level: levelOf(worksheet, pupil), copy, omitted };
    const record = pupil?.printed[worksheet.id];
    if (!record) {
      if (copy <= worksheet.copies) return { key: pupil?.key ?? `${number}/${at}`, seat: asked, same, state: "new" };
      const tooFew = say("too-few-copies", { copies: worksheet.copies, last: Math.max(...copies) });
      throw new Problem([tooFew, ...overlaps(worksheet)].join("\n"));
    }
    const printed = printedSeat(worksheet, pool, pupil);
    if (!printed) return { key: pupil.key, seat: asked, same, state: "outdated" };
    const isAsAsked = record.same === same && isAlike(pool, printed, asked);
    return { key: pupil.key, seat: { ...printed, name }, same: record.same, state: isAsAsked ? "printed" : "differs" };
  });
}

/** Notes that pupils have these sheets. @param {WorksheetEntry} worksheet @param {Pool} pool @param {Omit<Place, "state">[]} printed */
export function record(worksheet, pool, printed) {
  const sheets = new Map(printed.map(({ key, seat, same }) => [key, { id: idOf(pool, seat), name: seat.name ?? "", same }]));
  Classes.recordSheets(worksheet.id, sheets);
}

/** Lets pupils be dealt new sheets. @param {WorksheetEntry} worksheet @param {Place[]} released */
export function release(worksheet, released) {
  Classes.edit(({ pupils }) => {
    for (const pupil of pupils) {
      if (released.some(({ key }) => key === pupil.key)) delete pupil.printed[worksheet.id];
    }
  });
}
