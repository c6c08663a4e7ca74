// Where presenting was left in this tab. It names a block, since the steps' numbers change with the screen.

import { readJson, writeJson } from "../common/storage.js";

/** @typedef {{block: number, offset: number}} Bookmark a block, and which of the steps that it is on */

const KEY = `oddrow:present:${location.pathname}`;
/** With storage blocked, this lasts as long as the page. @type {Bookmark} */
export let bookmark = readJson("sessionStorage", KEY) ?? { block: 0, offset: 0 };

/** @param {Bookmark} place */
export function setBookmark(place) {
  bookmark = place;
  writeJson("sessionStorage", KEY, place);
}
