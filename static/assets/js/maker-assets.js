// Loads the maker's data files. Each is a script that holds gzipped base64, since a page on file:// cannot fetch.
/* exported MakerAssets */
"use strict";

const MakerAssets = (() => {
  const folder = `${document.documentElement.dataset.editionRoot ?? ""}maker/`;
  /** What the scripts have handed over and nobody has yet collected. @type {Map<string, string>} */
  const delivered = new Map();
  /** @type {Map<string, Promise<Blob>>} */
  const files = new Map();
  let bytesReceived = 0;

  Reflect.set(window, "oddrowAsset", (/** @type {string} */ _, /** @type {string} */ path, /** @type {string} */ data) => {
    delivered.set(path, data);
  });

  /** @param {string} base64 */
  function decode(base64) {
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
    return bytes;
  }

  /** @param {string} url @param {string} path @returns {Promise<string>} base64 */
  async function runScript(url, path) {
    const script = Widgets.element("script", { src: url });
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

  /** A script element would do, but says nothing of how far it has got.
   * @param {string} url @returns {Promise<string>} base64 */
  async function fetchScript(url) {
    const response = await fetch(url);
    if (!response.ok || !response.body) throw new Error(`could not load ${url}`);
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let text = "";
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      text += piece.value;
      bytesReceived += piece.value.length;
    }
    return text.split('"').at(-2) ?? "";
  }

  /** @param {string} path */
  async function download(path) {
    const url = `${folder}${path.split("/").map(encodeURIComponent).join("/")}.js`;
    const base64 = location.protocol === "file:" ? await runScript(url, path) : await fetchScript(url);
    return new Response(new Blob([decode(base64)]).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
  }

  /** A file is loaded once, but one that failed is tried again. @param {string} path */
  function load(path) {
    const loading = files.get(path) ?? download(path).catch(() => {
      files.delete(path);
      throw new MakerPage.Problem(MakerPage.say("not-loaded"));
    });
    files.set(path, loading);
    return loading;
  }

  /** @param {string} path */
  const json = async (path) => JSON.parse(await (await load(path)).text());

  return { load, json, decode, bytesReceived: () => bytesReceived };
})();
