// Reads a file that the build has embedded in a script, as `oddrowAsset(owner, path, base64)`.

import { element } from "./dom.js";
import { singleton } from "./singleton.js";

/** What scripts have handed over and nobody has yet collected, by path. @type {Map<string, string>} */
const delivered = singleton("embedded", () => new Map());

Reflect.set(window, "oddrowAsset", (/** @type {string} */ _, /** @type {string} */ path, /** @type {string} */ data) => {
  delivered.set(path, data);
});

/** @param {string} url @param {string} path @returns {Promise<string>} base64 */
async function runScript(url, path) {
  const script = element("script", { src: url });
  await new Promise((resolve) => {
    script.onload = script.onerror = resolve;
    document.head.append(script);
  });
  script.remove();
  const data = delivered.get(path);
  if (data === undefined) throw new Error(`could not load ${url}`);
  delivered.delete(path);
  return data;
}

/** Over HTTP the script is fetched and not run, since a script element reports no progress.
 * @param {string} url @param {string} path @param {(length: number) => void} onData told of each piece that arrives
 * @returns {Promise<string>} base64 */
export async function loadEmbedded(url, path, onData) {
  if (location.protocol === "file:") return runScript(url, path);
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`could not load ${url}`);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let text = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    text += piece.value;
    onData(piece.value.length);
  }
  return text.split('"').at(-2) ?? "";
}
