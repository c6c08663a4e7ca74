// The pupil's edits, kept in the browser. Each remembers the code that it was made from, so that
// an edit of last term's lesson does not hide this term's. A version that is replaced by anything
// but the pupil's own typing is put aside, never dropped.

import { singleton } from "../common/singleton.js";
import { localKeys, readJson, writeJson } from "../common/storage.js";

/** @typedef {{id: string, code: string}} Editable a program, as the lesson has it */

/** @typedef {{original: string, edited: string, aside?: string[]}} Stored */
/** @typedef {{text: string, aside: string[], stale: boolean}} Versions `aside` has the newest first */

const MOST_ASIDE = 10;
const PREFIX = `oddrow:edit:${location.pathname.replace(/\/$/, "/index.html")}#`;
/** What storage would not take, being full or forbidden. @type {Map<string, Stored>} */
const unsaved = singleton("unsaved-edits", () => new Map());

/** @param {string} id @param {string} original @returns {Versions} */
export function read(id, original) {
  /** @type {Stored | null} */
  const edit = unsaved.get(id) ?? readJson("localStorage", PREFIX + id);
  if (typeof edit?.edited !== "string") return { text: original, aside: [], stale: false };
  const aside = Array.isArray(edit.aside) ? edit.aside : [];
  if (edit.edited === edit.original) return { text: original, aside, stale: false };
  if (edit.original === original) return { text: edit.edited, aside, stale: false };
  return { text: original, aside: [edit.edited, ...aside], stale: true };
}

/** @param {string} id @param {string} original @param {string} edited @param {string[]} replaced */
export function write(id, original, edited, replaced) {
  const aside = [...new Set(replaced)].filter((text) => text !== original && text !== edited).slice(0, MOST_ASIDE);
  const edit = { original, edited, aside };
  const isEmpty = edited === original && !aside.length;
  if (writeJson("localStorage", PREFIX + id, isEmpty ? null : edit)) unsaved.delete(id);
  else unsaved.set(id, edit);
  announce(id);
}

/** @returns {Editable[]} each program of this page that has a stored edit, as it was when the edit was made */
export function storedPrograms() {
  const ids = localKeys().filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return ids.map((id) => ({ id, code: readJson("localStorage", PREFIX + id)?.original })).filter(({ code }) => typeof code === "string");
}

/** Hands a stored edit to another program. If that has an edit of its own, this one is put aside there.
 * @param {string} from @param {Editable} to */
export function move(from, { id, code }) {
  /** @type {Stored} */
  const edit = readJson("localStorage", PREFIX + from);
  const own = read(id, code);
  if (own.text === code && own.aside.length === 0) {
    if (!writeJson("localStorage", PREFIX + id, edit)) return;
    announce(id);
  } else {
    const moved = read(from, edit.original);
    write(id, code, own.text, [moved.text, ...moved.aside, ...own.aside].filter((text) => text !== edit.original));
  }
  if (!unsaved.has(id)) writeJson("localStorage", PREFIX + from, null);
}

/** The browser's own `storage` event goes only to the other tabs. @param {string} id */
const announce = (id) => dispatchEvent(new Event(`oddrow:edit:${id}`));

/** Calls back when one of these programs may have changed, in this tab or another.
 * @param {string[]} ids @param {() => void} changed */
export function watch(ids, changed) {
  for (const id of ids) addEventListener(`oddrow:edit:${id}`, changed);
  addEventListener("storage", ({ key }) => ids.some((id) => key === PREFIX + id) && changed());
  // A page that Back returns to has slept through the other tabs' changes.
  addEventListener("pageshow", ({ persisted }) => persisted && changed());
}

/** @template {Editable} T @param {T[]} cells @returns {T[]} the cells as the pupil has them now */
export const apply = (cells) => cells.map((cell) => ({ ...cell, code: read(cell.id, cell.code).text }));
