// Loads the maker's data files. Each is a script that holds gzipped base64, since a page on file:// cannot fetch.

import { loadEmbedded } from "../common/embedded.js";
import { Problem, say } from "./page.js";

export const folder = `${document.documentElement.dataset.editionRoot ?? ""}maker/`;
/** @type {Map<string, Promise<Blob>>} */
const files = new Map();
/** @type {Map<string, any>} */
const parsed = new Map();
export let bytesReceived = 0;

/** @param {string} base64 */
function decode(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

/** @param {string} path */
async function download(path) {
  const url = `${folder}${path.split("/").map(encodeURIComponent).join("/")}.js`;
  const base64 = await loadEmbedded(url, path, (length) => (bytesReceived += length));
  return new Response(new Blob([decode(base64)]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/** A file is loaded once, but one that failed is tried again. @param {string} path */
export function load(path) {
  const loading = files.get(path) ?? download(path).catch(() => {
    files.delete(path);
    throw new Problem(say("not-loaded"));
  });
  files.set(path, loading);
  return loading;
}

/** Every caller gets the same value, so none may change it. @param {string} path */
export async function json(path) {
  if (!parsed.has(path)) parsed.set(path, JSON.parse(await (await load(path)).text()));
  return parsed.get(path);
}
