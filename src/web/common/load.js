// Loads scripts and style sheets on demand. It uses elements, since a page on file:// can neither fetch nor import.

import { element } from "./dom.js";
import { singleton } from "./singleton.js";

export const assetsUrl = `${document.documentElement.dataset.root ?? ""}assets/`;
/** @type {Map<string, Promise<void>>} */
const loads = singleton("loads", () => new Map());

/** Loads a script or style sheet once. One that failed is tried again at the next call. @param {string} url */
export function loadUrl(url) {
  const loading = loads.get(url) ?? new Promise((resolve, reject) => {
    const node = url.endsWith(".css")
      ? element("link", { rel: "stylesheet", href: url })
      : Object.assign(element("script", { src: url }), { async: false });
    node.onload = () => resolve();
    node.onerror = () => {
      loads.delete(url);
      node.remove();
      reject(new Error(`could not load ${url}`));
    };
    document.head.append(node);
  });
  loads.set(url, loading);
  return loading;
}

/** Fetches files under assets/ together, and runs them in order. @param {string[]} paths */
export const loadAssets = (...paths) => Promise.all(paths.map((path) => loadUrl(assetsUrl + path)));

/** Stands in for `import()`: gives the exports of one of the lazy bundles that bundle.mjs lists.
 * @param {string} name @param {string[]} needs assets to load ahead of it */
export async function importBundle(name, ...needs) {
  await loadAssets(...needs, `js/${name}.js`);
  return Reflect.get(window, "oddrowBundles")[name];
}
