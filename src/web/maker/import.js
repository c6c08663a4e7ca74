// Takes names from the box or from a file into the class, says how they were read, and lets the teacher put that right.

import { element } from "../common/dom.js";
import * as Classes from "./classes.js";
import { explain, find, input, offer, part, Problem, say, select, tell, textarea } from "./page.js";
import { guessCodePage, readWorkbook, unicode } from "./roster/files.js";
import { findClassTab, findPupils } from "./roster/pupils.js";
import { Fault, rowsOfText } from "./roster/rows.js";
/** @import { Tab } from "./roster/files.js" */
/** @import { RosterReading } from "./roster/pupils.js" */
/** @import { RosterRow } from "./roster/rows.js" */

const LARGEST_FILE = 10e6;
const SAMPLE_ROWS = 8;
const SAMPLE_COLUMNS = 26;
const MOST_REMARKS = 5;
/** What the teacher may choose in place of the guess. */
const CODE_PAGES = [
  "windows-1252", "windows-1250", "windows-1251", "windows-1253", "windows-1254", "windows-1257", "windows-1255",
  "windows-1256", "windows-1258", "macintosh", "gbk", "big5", "shift_jis", "euc-kr",
];
const box = textarea("paste");
const file = input("file");
const encoding = select("encoding");
const tab = select("tab");
const headerRow = select("header-row");
const status = part("reading");
const problem = part("reading-problem");
const picker = find("picker", HTMLDetailsElement);

/** Gives the rows of what was last pasted or opened, with the code page or tab now chosen. @type {() => RosterRow[]} */
let source = () => [];
/** The columns that are ticked, in order. @type {number[]} */
let ticked = [];
/** Whether the teacher chose those, and not the rules. */
let isPicked = false;
/** The file whose names are still wanted, while its library loads. @type {File | undefined} */
let awaited;

/** Puts away all that was said of the last list. */
function reset() {
  tell(status);
  tell(problem);
  for (const id of ["anyway-line", "encoding-field", "tab-field", "picker"]) part(id).hidden = true;
  ticked = [];
  isPicked = false;
  picker.open = false;
  awaited = undefined;
}

/** @param {number} column */
function tickFor(column) {
  const letter = String.fromCharCode(65 + column);
  const tick = element("input", { type: "checkbox", "aria-label": say("column", { letter }) });
  tick.checked = ticked.includes(column);
  tick.oninput = () => {
    ticked = tick.checked ? [...ticked, column] : ticked.filter((other) => other !== column);
    isPicked = true;
    read();
  };
  return element("th", { scope: "col" }, element("label", { class: "maker-tick" }, tick, letter));
}

/** @param {RosterRow[]} rows @param {number} header the number of its row, or 0 */
function showPicker(rows, header) {
  const sample = rows.slice(0, SAMPLE_ROWS);
  const columns = [...Array(Math.min(SAMPLE_COLUMNS, Math.max(0, ...sample.map(({ cells }) => cells.length)))).keys()];
  const body = sample.map(({ number, cells }) => {
    return element("tr", {}, element("th", { scope: "row" }, String(number)), ...columns.map((at) => element("td", { dir: "auto" }, cells[at] ?? "")));
  });
  const head = element("thead", {}, element("tr", {}, element("td"), ...columns.map(tickFor)));
  part("sample").replaceChildren(element("table", {}, head, element("tbody", {}, ...body)));
  const numbers = new Set([0, ...sample.map(({ number }) => number), header]);
  offer(headerRow, [...numbers].map((row) => ({ value: row, label: row ? say("row", { row }) : say("no-header-row") })), header);
  picker.hidden = columns.length < 2;
}

/** @param {RosterReading} reading */
function accept({ pupils, notes, doubts }) {
  tell(problem);
  tell(status, say("names-read", { count: pupils.length }), part("encoding-field").hidden ? "" : say("not-unicode"), ...[...doubts, ...notes].slice(0, MOST_REMARKS));
  part("anyway-line").hidden = true;
  box.value = "";
  Classes.setPupils(pupils);
}

/** @param {string[]} lines */
function refuse(...lines) {
  tell(status);
  tell(problem, ...lines);
  Classes.setPupils([]);
}

/** Reads the source afresh, which undoes any correction to the list. */
function read() {
  part("anyway-line").hidden = true;
  /** @type {RosterRow[]} */
  let rows = [];
  try {
    rows = source();
    if (isPicked && ticked.length === 0) throw new Problem(say("picker-hint"));
    const reading = findPupils(rows, isPicked ? { columns: ticked, headerRow: Number(headerRow.value) } : undefined);
    if (!isPicked) {
      ticked = reading.columns;
      showPicker(rows, reading.headerRow);
    }
    if (reading.pupils.length > Classes.LARGEST) throw new Problem(say("bad-count"));
    if (reading.doubts.length === 0 && reading.pupils.length === 0) throw new Problem(say("no-names"));
    if (reading.doubts.length === 0) return accept(reading);
    part("anyway-line").hidden = reading.pupils.length === 0;
    part("anyway").onclick = () => {
      accept(reading);
      status.focus();
    };
    return refuse(...reading.doubts.slice(0, MOST_REMARKS));
  } catch (error) {
    if (!(error instanceof Fault)) return refuse(explain(error));
    ticked = [];
    showPicker(rows, error.headerRow);
    picker.open = true;
    return refuse(error.message, picker.hidden ? "" : say("pick-columns"));
  }
}

/** @param {typeof source} rows */
function readNew(rows) {
  source = rows;
  read();
  // The controls that had the focus are gone once there is a list.
  if (Classes.hasNames()) status.focus();
}

function readBox() {
  const text = box.value;
  reset();
  readNew(() => rowsOfText(text));
}

/** @param {Tab[]} tabs */
function readTabs(tabs) {
  offer(tab, tabs.map(({ name }, at) => ({ value: at, label: name })), 0);
  part("tab-field").hidden = tabs.length < 2;
  tab.selectedIndex = -1;
  readNew(() => {
    if (tab.selectedIndex < 0) tab.selectedIndex = findClassTab(tabs);
    return tabs[tab.selectedIndex]?.rows ?? [];
  });
}

/** @param {Uint8Array} bytes @param {string} guess */
function readInCodePage(bytes, guess) {
  const choices = CODE_PAGES.map((name) => ({ value: name, label: `${say(`encoding-${name}`)} (${name})` }));
  if (!CODE_PAGES.includes(guess)) choices.push({ value: guess, label: guess });
  offer(encoding, choices, guess);
  part("encoding-field").hidden = false;
  readNew(() => rowsOfText(new TextDecoder(encoding.value).decode(bytes)));
}

/** Reads a file, and gives a function that shows its names. It throws if the file is no class list. @param {File} opened */
async function prepare(opened) {
  if (opened.size > LARGEST_FILE || /\.(pdf|rtf)$/i.test(opened.name)) throw new Error("not a list");
  const bytes = new Uint8Array(await opened.arrayBuffer());
  if (/\.(xlsx|xlsm|ods)$/i.test(opened.name)) {
    const tabs = await readWorkbook(bytes);
    return () => readTabs(tabs);
  }
  const text = unicode(bytes);
  if (text === null ? bytes.includes(0) : text.includes("\0")) throw new Error("not text");
  if (text !== null) return () => readNew(() => rowsOfText(text));
  const guess = await guessCodePage(bytes);
  return () => readInCodePage(bytes, guess);
}

async function readFile() {
  const opened = file.files?.[0];
  if (!opened) return;
  file.value = ""; // so that the same file can be opened again, once mended
  reset();
  awaited = opened;
  tell(status, say("reading-file"));
  try {
    const show = await prepare(opened);
    if (awaited === opened) show();
  } catch (error) {
    if (awaited === opened) refuse(error instanceof Problem ? error.message : say("unreadable-file"));
  }
}

box.addEventListener("input", (event) => {
  // One name that is pasted is more likely the start of a list than the whole of it.
  if (event instanceof InputEvent && event.inputType === "insertFromPaste" && box.value.trim().includes("\n")) readBox();
});
part("use-names").onclick = readBox;
part("open").onclick = () => file.click();
file.onchange = readFile;
encoding.oninput = read;
tab.oninput = () => {
  isPicked = false;
  read();
};
headerRow.oninput = () => {
  isPicked = true;
  read();
};
for (const id of ["clear", "undo"]) part(id).addEventListener("click", reset);
select("class").addEventListener("input", reset);

/** Whether names were typed, and have not been taken into the list. */
export const isWaiting = () => !Classes.hasNames() && box.value.trim() !== "";
