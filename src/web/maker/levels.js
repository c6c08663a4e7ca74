// Which of a worksheet's levels each pupil is at.

import * as Classes from "./classes.js";
/** @import { Pupil } from "./classes.js" */
/** @import { WorksheetEntry } from "./page.js" */

/** @param {WorksheetEntry} worksheet @param {string} name @returns {number} -1 if the worksheet has no such level */
function findLevel({ levels }, name) {
  if (name === "" || levels.length < 2) return 0;
  return levels.findIndex((level) => level.name?.toLowerCase() === name.toLowerCase());
}

/** The "Level for everyone", or "". @param {WorksheetEntry} worksheet */
export const commonLevel = (worksheet) => Classes.current().commonLevels[worksheet.id] ?? "";

/** @param {WorksheetEntry} worksheet @param {Pupil} [pupil] */
const levelName = (worksheet, pupil) => pupil?.levels[worksheet.id] || commonLevel(worksheet) || pupil?.level || "";

/** An index into the worksheet's levels. @param {WorksheetEntry} worksheet @param {Pupil} [pupil] none in a class with no names */
export const levelOf = (worksheet, pupil) => Math.max(0, findLevel(worksheet, levelName(worksheet, pupil)));

/** The levels that someone in the class has, ascending. @param {WorksheetEntry} worksheet */
export function levelsInUse(worksheet) {
  if (!Classes.hasNames()) return [levelOf(worksheet)];
  return [...new Set(Classes.current().pupils.map((pupil) => levelOf(worksheet, pupil)))].sort((a, b) => a - b);
}

/** The class's levels that the worksheet lacks. @param {WorksheetEntry} worksheet */
export function unknownLevels(worksheet) {
  const names = new Set(Classes.current().pupils.map((pupil) => levelName(worksheet, pupil)));
  return [...names].filter((name) => findLevel(worksheet, name) < 0);
}

/** Holds for this worksheet alone. @param {WorksheetEntry} worksheet @param {string} name "" gives each pupil their own */
export function setCommonLevel({ id }, name) {
  Classes.edit(({ pupils, commonLevels }) => {
    commonLevels[id] = name;
    for (const pupil of pupils) delete pupil.levels[id];
  });
}

/** Changes a pupil's usual level if this worksheet was using it, and otherwise makes an exception for this worksheet.
 * @param {WorksheetEntry} worksheet @param {string} key the pupil's @param {string} name */
export function setLevel(worksheet, key, name) {
  Classes.editPupil(key, (pupil) => {
    const isUsual = !commonLevel(worksheet) && !pupil.levels[worksheet.id] && findLevel(worksheet, pupil.level) >= 0;
    if (isUsual) pupil.level = name;
    else pupil.levels[worksheet.id] = name;
  });
}
