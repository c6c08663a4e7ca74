// Starts widgets, and shows them in place of their static form.

import { element } from "../common/dom.js";
import { loadUrl } from "../common/load.js";

/** The runtimes that the build could fetch, each with the files that it embeds in scripts.
 * @type {Record<string, {path: string, bytes: number}[] | undefined>} */
export const runtimes = JSON.parse(document.documentElement.dataset.runtimes || "{}");

/** Small settings are in the page; bulky ones, such as programs, are in a script beside it.
 * @param {HTMLElement} root */
export async function loadConfig({ dataset: { config, configSrc = "", configIndex = "" } }) {
  if (config) return JSON.parse(config);
  await loadUrl(configSrc);
  return Reflect.get(window, "oddrowConfigs")[configIndex];
}

/** @param {string} kind */
export const rootsOf = (kind) => /** @type {HTMLElement[]} */ ([...document.querySelectorAll(`[data-widget="${kind}"]`)]);

/** Every widget of a kind, started or not. @param {string} kind @returns {Promise<{root: HTMLElement, config: any}[]>} */
export function allWidgets(kind) {
  return Promise.all(rootsOf(kind).map(async (root) => ({ root, config: await loadConfig(root) })));
}

/** Waits until a widget is about to be seen. @param {HTMLElement} root */
function waitUntilNear(root) {
  // Tab must be able to bring it into view.
  if (!root.querySelector("[tabindex]")) root.firstElementChild?.setAttribute("tabindex", "0");
  return new Promise((resolve) => {
    const observer = new IntersectionObserver((entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      observer.disconnect();
      resolve(undefined);
    }, { rootMargin: "500px" });
    observer.observe(root);
  });
}

/** Shows the working widget in place of its static form, which stays for printing.
 * @param {HTMLElement} root @param {Node[]} parts */
export function showLive(root, ...parts) {
  const focused = root.contains(document.activeElement);
  const live = element("div", { class: "widget-live", tabindex: -1 }, ...parts);
  root.append(live);
  root.classList.add("is-live");
  if (focused) live.focus({ preventScroll: true });
  root.dispatchEvent(new Event("oddrow:live", { bubbles: true }));
}

/** Starts each widget of a kind as it comes into view. One that cannot start keeps its static form.
 * @param {string} kind @param {string[]} needs runtimes
 * @param {(root: HTMLElement, config: any) => unknown} start */
export function mountEach(kind, needs, start) {
  if (!needs.every((name) => runtimes[name])) return;
  rootsOf(kind).forEach(async (root) => {
    try {
      await waitUntilNear(root);
      await start(root, await loadConfig(root));
    } catch (error) {
      console.error(error);
    }
  });
}
