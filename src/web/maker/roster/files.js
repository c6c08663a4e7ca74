// Reads a class list's file, as src/print/roster/file.rs does. Each library is a pinned runtime, loaded on first use.

import { loadUrl } from "../../common/load.js";
import * as Assets from "../assets.js";
import { Problem, say } from "../page.js";
import { rowsOf } from "./rows.js";
/** @import { RosterRow } from "./rows.js" */

/** One sheet of a workbook.
 * @typedef {{name: string, rows: RosterRow[]}} Tab */
/** A sheet, row or cell, as officeParser gives it.
 * @typedef {{type: string, text: string, rawContent?: string, children?: OfficeNode[], metadata: Record<string, any>}} OfficeNode */

/** An .ods cell with no value. officeParser gives it the words of any text box that lies over it. */
const EMPTY_CELL = /^<table:(?![^>]*office:value-type)/;

/** @returns {never} */
function notLoaded() {
  throw new Problem(say("reader-not-loaded"));
}

/** officeParser leaves Excel's escapes, such as `_x000D_`, as they are. @param {string} text */
const unescaped = (text) => text.replace(/_x([0-9A-Fa-f]{4})_/g, (_, code) => String.fromCharCode(parseInt(code, 16)));

/** The cells that are shown. @param {OfficeNode} sheet @returns {Tab} */
function tabOf(sheet) {
  /** @type {string[][]} */
  const rows = [];
  const nodes = sheet.children?.flatMap((row) => row.children ?? []) ?? [];
  for (const { type, text, rawContent = "", metadata } of nodes) {
    if (type !== "cell" || text === "" || EMPTY_CELL.test(rawContent)) continue;
    rows[metadata.row] ??= [];
    if (!metadata.hidden) rows[metadata.row][metadata.col] = unescaped(metadata.value || text);
  }
  const records = Array.from(rows, (row = [""], at) => ({ cells: Array.from(row, (cell = "") => cell), number: at + 1 }));
  // A hidden row has no cells, and unlike a blank one it leaves no gap.
  return { name: sheet.metadata.sheetName, rows: rowsOf(records.filter(({ cells }) => cells.length > 0)) };
}

/** The tabs that are shown and not empty. It throws if the file is damaged. @param {Uint8Array} bytes */
export async function readWorkbook(bytes) {
  await loadUrl(`${Assets.folder}officeparser/dist/officeparser.browser.slim.iife.js`).catch(notLoaded);
  /** @type {{content: OfficeNode[]}} */
  const { content } = await Reflect.get(window, "officeParser").parseOffice(bytes, { includeRawContent: true });
  const shown = content.filter(({ type, metadata }) => type === "sheet" && !metadata.hidden);
  return shown.map(tabOf).filter(({ rows }) => rows.length > 0);
}

/** @param {Uint8Array} bytes @returns {string | null} null if they are not Unicode */
export function unicode(bytes) {
  const mark = bytes[0] * 256 + bytes[1];
  const encoding = mark === 0xfffe ? "utf-16le" : mark === 0xfeff ? "utf-16be" : "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return null;
  }
}

/** Its script imports its WebAssembly, which only a bundler allows, so that first line is replaced. */
async function loadChardetng() {
  const [script, wasm] = await Promise.all(["chardetng_wasm_bg.js", "chardetng_wasm_bg.wasm"].map(Assets.load));
  const source = (await script.text()).replace(/^import .*/, "let wasm; export const link = (exports) => (wasm = exports);");
  const chardetng = await import(`data:text/javascript,${encodeURIComponent(source)}`);
  const { instance } = await WebAssembly.instantiate(await wasm.arrayBuffer(), { "./chardetng_wasm_bg.js": chardetng });
  chardetng.link(instance.exports);
  return chardetng;
}

/** Only a first guess, which the teacher is asked to check. @param {Uint8Array} bytes @returns {Promise<string>} */
export async function guessCodePage(bytes) {
  const { EncodingDetector } = await loadChardetng().catch(notLoaded);
  const detector = EncodingDetector.new();
  detector.feed(bytes, true);
  return detector.guess().toLowerCase();
}
