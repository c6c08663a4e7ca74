// The preview and the downloads, with their progress and what went wrong.

import { element } from "../common/dom.js";
import * as Assets from "./assets.js";
import { explain, find, index, part, say, tell } from "./page.js";
import { typeset } from "./typesetter.js";
/** @import { PrintJob } from "./typesetter.js" */
/** @import { ReadyMade } from "../types.js" */

/**
 * What a form asks for, as it stands.
 * @typedef {object} Order
 * @property {string} plan a line that sums it up
 * @property {string[]} warnings
 * @property {(layout: PrintJob["layout"]) => PrintJob} job
 * @property {() => PrintJob} preview the first sheet alone
 * @property {(layout: PrintJob["layout"]) => string[]} fileName its parts
 * @property {(layout: PrintJob["layout"]) => string} [made] is told of a download, and gives any caution about it
 */

const LAYOUTS = /** @type {const} */ (["worksheet", "key", "slips", "deck"]);
const TYPING_PAUSE_MS = 400;
const status = part("status");
const problem = part("output-problem");
const preview = part("preview");
const previewLink = find("preview-link", HTMLAnchorElement);

/** Reads the form, or throws what is wrong with it. It is null while nothing is open. @type {(() => Order) | null} */
let readOrder = null;
/** Stops the job whose progress is shown. @type {AbortController | null} */
let running = null;
/** Stops the preview that is being brought up to date. @type {AbortController | null} */
let refreshing = null;
/** Whether the compiler has run. Until the teacher asks for something, it is not even loaded. */
let isWarm = false;
let isPreviewOutOfDate = false;
let previewTimer = 0;
let savedUrl = "";

/** @param {unknown} error */
function showFailure(error) {
  tell(problem, ...explain(error).split("\n"));
}

/** @param {boolean} isBusy */
function showBusy(isBusy) {
  part("progress").hidden = !isBusy;
  part("progress-note").textContent = "";
  for (const id of [...LAYOUTS.map((layout) => `get-${layout}`), "show-preview"]) part(id).setAttribute("aria-disabled", String(isBusy));
}

/** Typst does not say how far it has got, so progress is what has arrived, and then the time taken.
 * @param {PrintJob} job @param {AbortSignal} signal */
async function typesetWithProgress(job, signal) {
  const received = Assets.bytesReceived;
  let started = 0;
  const ticker = setInterval(() => {
    const megabytes = Math.floor((Assets.bytesReceived - received) / 1e6);
    const loaded = megabytes > 0 ? say("megabytes", { count: megabytes }) : "";
    part("progress-note").textContent = started ? say("seconds", { count: Math.floor((Date.now() - started) / 1000) }) : loaded;
  }, 250);
  tell(status, isWarm ? "" : say("loading"));
  try {
    return await typeset(job, signal, () => {
      started = Date.now();
      tell(status, say("making", { title: job.data.title }));
    });
  } finally {
    clearInterval(ticker);
  }
}

/**
 * Does what a button asks, one thing at a time.
 * @param {HTMLElement} button @param {(order: Order, signal: AbortSignal) => Promise<void>} work
 */
async function run(button, work) {
  if (running || !readOrder) return;
  const { signal } = (running = new AbortController());
  tell(problem);
  showBusy(true);
  try {
    await work(readOrder(), signal);
    isWarm = true;
  } catch (error) {
    tell(status, signal.aborted ? say("cancelled") : "");
    if (!signal.aborted) showFailure(error);
  }
  if (document.activeElement === part("cancel")) button.focus();
  running = null;
  showBusy(false);
}

/** A name that any file system takes. @param {string[]} parts */
function fileNameOf(parts) {
  const words = parts.flatMap((text) => [...text].slice(0, 40).join("").toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? []);
  return `${words.join("-")}.pdf`;
}

/** Typst leaves the list of pages uncompressed. @param {Blob} pdf @returns {Promise<string | undefined>} */
const pageCount = async (pdf) => (await pdf.text()).match(/\/Type\s*\/Pages\s*\/Count (\d+)/)?.[1];

/** @param {PrintJob["layout"]} layout @param {Order} order @param {AbortSignal} signal */
async function download(layout, order, signal) {
  const pdf = await typesetWithProgress(order.job(layout), signal);
  const count = await pageCount(pdf);
  signal.throwIfAborted();
  URL.revokeObjectURL(savedUrl);
  savedUrl = URL.createObjectURL(pdf);
  const name = fileNameOf(order.fileName(layout));
  // The link stays, for a browser that blocks a download which comes long after the click.
  const link = element("a", { href: savedUrl, download: name }, name);
  status.replaceChildren(element("p", {}, say("made"), " ", link), count ? element("p", {}, say("pages", { count })) : "");
  const caution = order.made?.(layout);
  if (caution) status.append(element("p", { class: "maker-warning" }, caution));
  link.click();
}

/** @param {Blob} pdf */
function showPreview(pdf) {
  URL.revokeObjectURL(previewLink.href);
  previewLink.href = URL.createObjectURL(pdf);
  part("preview-line").hidden = false;
  part("preview-start").hidden = true;
  preview.classList.remove("is-stale");
  preview.hidden = !navigator.pdfViewerEnabled;
  // A new frame, since changing one's address would add to the browser's history.
  preview.querySelector("iframe")?.remove();
  const src = `${previewLink.href}#toolbar=0&navpanes=0&view=FitH`;
  if (!preview.hidden) preview.append(element("iframe", { src, title: say("preview") }));
}

/** @param {Order} order @param {AbortSignal} signal */
async function firstPreview(order, signal) {
  isPreviewOutOfDate = false;
  const pdf = await typesetWithProgress(order.preview(), signal);
  const hadFocus = document.activeElement === part("show-preview");
  showPreview(pdf);
  tell(status);
  if (hadFocus) previewLink.focus({ preventScroll: true });
  if (isPreviewOutOfDate) refreshPreview();
}

/** One sheet is quick, so a preview that is under way is let finish, and then made again. */
async function refreshPreview() {
  if (refreshing || !readOrder) return;
  const { signal } = (refreshing = new AbortController());
  isPreviewOutOfDate = false;
  try {
    const pdf = await typeset(readOrder().preview(), signal);
    if (!isPreviewOutOfDate) showPreview(pdf);
  } catch (error) {
    if (!signal.aborted && !isPreviewOutOfDate) showFailure(error);
  }
  refreshing = null;
  if (isPreviewOutOfDate) refreshPreview();
}

/** Follows a change in the form. */
export function update() {
  if (!readOrder) return;
  isPreviewOutOfDate = true;
  preview.classList.add("is-stale");
  if (!running) tell(status);
  try {
    const { plan, warnings } = readOrder();
    tell(part("plan"), plan);
    tell(part("warnings"), ...warnings);
    tell(problem);
    clearTimeout(previewTimer);
    if (part("preview-start").hidden) previewTimer = setTimeout(refreshPreview, TYPING_PAUSE_MS);
  } catch (error) {
    tell(part("plan"));
    tell(part("warnings"));
    showFailure(error);
  }
}

/** @param {() => Order} read @param {ReadyMade[]} ready */
export function open(read, ready) {
  const rows = [...new Set(ready.map(({ title }) => title))].map((title) => {
    const links = ready.filter((file) => file.title === title).map(({ url, paper, format }) => {
      const name = paper ? `${format} ${say(paper === "A4" ? "paper-a4" : "paper-us-letter")}` : format;
      return element("a", { href: url, "aria-label": `${name}: ${title}` }, name);
    });
    return element("li", {}, element("span", { class: "download-name" }, title), element("span", { class: "download-formats" }, ...links));
  });
  part("ready-list").replaceChildren(...rows);
  if (!index.compiler) {
    tell(part("warnings"), say("no-compiler"));
    return;
  }
  readOrder = read;
  update();
}

/** Stops all work on what was open. */
export function close() {
  readOrder = null;
  running?.abort();
  refreshing?.abort();
}

for (const layout of LAYOUTS) {
  const button = part(`get-${layout}`);
  button.onclick = () => run(button, (order, signal) => download(layout, order, signal));
}
part("show-preview").onclick = () => run(part("show-preview"), firstPreview);
part("cancel").onclick = () => running?.abort();
part("downloads").hidden = preview.hidden = !index.compiler;
