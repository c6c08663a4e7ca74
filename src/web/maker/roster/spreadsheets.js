// Reads the cells of an .xlsx or .ods file, each of which is XML in a zip.

/** One sheet of a workbook, with its empty rows too.
 * @typedef {{name: string, rows: string[][]}} Tab */

const END_OF_DIRECTORY = 0x06054b50;
const DEFLATED = 8;
/** A file may claim a million rows, nearly all of them empty. */
const MOST_ROWS = 5000;
const MOST_COLUMNS = 1000;
const MOST_BYTES = 50e6;

/** @param {Uint8Array} bytes */
export const isZip = (bytes) => [0x50, 0x4b, 3, 4].every((byte, at) => bytes[at] === byte);

/** A zip's files, by name, still packed. @param {Uint8Array<ArrayBuffer>} bytes */
function unzip(bytes) {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = bytes.length - 22;
  while (long(end) !== END_OF_DIRECTORY) end--;
  /** @type {Map<string, {method: number, packed: Blob}>} */
  const files = new Map();
  let entry = long(end + 16);
  for (let count = short(end + 10); count > 0; count--) {
    const name = new TextDecoder().decode(bytes.subarray(entry + 46, entry + 46 + short(entry + 28)));
    const header = long(entry + 42);
    const start = header + 30 + short(header + 26) + short(header + 28);
    files.set(name, { method: short(entry + 10), packed: new Blob([bytes.subarray(start, start + long(entry + 20))]) });
    entry += 46 + short(entry + 28) + short(entry + 30) + short(entry + 32);
  }
  return files;
}

/** @typedef {ReturnType<typeof unzip>} Zip */

/** @param {Zip} zip @param {string} name */
async function readXml(zip, name) {
  const file = zip.get(name);
  if (!file) throw new Error(`the spreadsheet has no ${name}`);
  const stream = file.method === DEFLATED ? file.packed.stream().pipeThrough(new DecompressionStream("deflate-raw")) : file.packed.stream();
  const reader = stream.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    if (text.length > MOST_BYTES) throw new Error(`${name} is too large`);
  }
  const xml = new DOMParser().parseFromString(text, "application/xml");
  if (xml.querySelector("parsererror")) throw new Error(`${name} is not XML`);
  return xml;
}

/** Programs differ in their prefixes, so names are matched without them.
 * @param {Document | Element} parent @param {string} name */
const all = (parent, name) => [...parent.getElementsByTagNameNS("*", name)];

/** @param {Element} node @param {string} name */
const attribute = (node, name) => [...node.attributes].find(({ localName }) => localName === name)?.value;

/** Leaves out the guide to pronunciation that Excel keeps beside Japanese. @param {Element} node */
function excelText(node) {
  return all(node, "t").filter((run) => run.parentElement?.localName !== "rPh").map((run) => run.textContent).join("");
}

/** @param {Element} row @param {string[]} strings */
function excelRow(row, strings) {
  /** @type {string[]} */
  const cells = [];
  for (const cell of all(row, "c")) {
    const letters = attribute(cell, "r")?.match(/^[A-Z]+/)?.[0];
    const column = letters ? [...letters].reduce((sum, letter) => sum * 26 + parseInt(letter, 36) - 9, 0) - 1 : cells.length;
    const value = all(cell, "v")[0]?.textContent ?? excelText(cell);
    if (value !== "" && column < MOST_COLUMNS) cells[column] = attribute(cell, "t") === "s" ? strings[Number(value)] : value;
  }
  return Array.from(cells, (cell) => cell ?? "");
}

/** @param {Document} xml @param {string[]} strings */
function excelRows(xml, strings) {
  /** @type {string[][]} */
  const rows = [];
  for (const row of all(xml, "row")) {
    const at = Number(attribute(row, "r") ?? rows.length + 1) - 1;
    if (at < MOST_ROWS) rows[at] = excelRow(row, strings);
  }
  return Array.from(rows, (row) => row ?? []);
}

/** @param {Zip} zip @returns {Promise<Tab[]>} */
async function readExcel(zip) {
  const sheets = all(await readXml(zip, "xl/workbook.xml"), "sheet").filter((node) => !/hidden/i.test(attribute(node, "state") ?? ""));
  const links = all(await readXml(zip, "xl/_rels/workbook.xml.rels"), "Relationship");
  const strings = zip.has("xl/sharedStrings.xml") ? all(await readXml(zip, "xl/sharedStrings.xml"), "si").map(excelText) : [];
  return Promise.all(sheets.map(async (sheet) => {
    const target = links.find((link) => attribute(link, "Id") === attribute(sheet, "id"))?.getAttribute("Target") ?? "";
    const xml = await readXml(zip, target.startsWith("/") ? target.slice(1) : `xl/${target}`);
    return { name: attribute(sheet, "name") ?? "", rows: excelRows(xml, strings) };
  }));
}

/** @param {Node} node @returns {string} */
function openDocumentText(node) {
  if (!(node instanceof Element)) return node.textContent ?? "";
  if (["s", "tab", "line-break"].includes(node.localName)) return " ";
  return [...node.childNodes].map(openDocumentText).join("");
}

/** @param {Element} row */
function openDocumentRow(row) {
  const cells = [];
  for (const cell of row.children) {
    // A comment on the cell has paragraphs too, but deeper.
    const text = [...cell.children].filter(({ localName }) => localName === "p").map(openDocumentText).join(" ");
    const times = Number(attribute(cell, "number-columns-repeated") ?? 1);
    cells.push(...Array(Math.min(times, MOST_COLUMNS - cells.length)).fill(text));
  }
  return cells.slice(0, cells.findLastIndex(Boolean) + 1);
}

/** @param {Element} table */
function openDocumentRows(table) {
  const rows = [];
  for (const row of all(table, "table-row")) {
    const times = Number(attribute(row, "number-rows-repeated") ?? 1);
    rows.push(...Array(Math.min(times, MOST_ROWS - rows.length)).fill(openDocumentRow(row)));
  }
  return rows;
}

/** @param {Zip} zip @returns {Promise<Tab[]>} */
async function readOpenDocument(zip) {
  const xml = await readXml(zip, "content.xml");
  const hiding = all(xml, "table-properties").filter((node) => attribute(node, "display") === "false");
  const hiddenStyles = hiding.map(({ parentElement: style }) => style && attribute(style, "name"));
  const tables = all(all(xml, "spreadsheet")[0], "table").filter((table) => !hiddenStyles.includes(attribute(table, "style-name")));
  return tables.map((table) => ({ name: attribute(table, "name") ?? "", rows: openDocumentRows(table) }));
}

/** The tabs that are shown and not empty. It throws if the file is damaged or of another kind.
 * @param {Uint8Array<ArrayBuffer>} bytes */
export async function read(bytes) {
  const zip = unzip(bytes);
  const tabs = await (zip.has("content.xml") ? readOpenDocument(zip) : readExcel(zip));
  return tabs.filter(({ rows }) => rows.some((row) => row.length > 0));
}
