// Keeps search results in the reader's language. A page of the language "es" is at NAME.es.html.

/** @import { SearchEntry as Page } from "../types.js" */

/** @param {string} tag such as pt-BR */
const primary = (tag) => tag.split(/[-_]/)[0].toLowerCase();

/** @param {string} path @param {string} language the page's @returns {string} such as ".es", or else empty */
function suffixOf(path, language) {
  const tag = /\.([\w-]+)\.html$/.exec(path)?.[1] ?? "";
  return primary(tag) === primary(language) ? `.${tag}` : "";
}

/** One version of each lesson, as the menus choose it: the translation, or else the original.
 * An original gets the address of the page that shows it among the reader's menus.
 * @param {Page[]} pages @returns {Page[]} */
export function inReadersLanguage(pages) {
  const readers = suffixOf(location.pathname, document.documentElement.lang);
  /** @type {Map<string, Page>} */
  const chosen = new Map();
  const rank = (/** @type {Page} */ page) => ["", readers].lastIndexOf(suffixOf(page.url, page.language));
  for (const page of pages) {
    const name = page.url.slice(0, -`${suffixOf(page.url, page.language)}.html`.length);
    const rival = chosen.get(name);
    if (!rival || rank(page) > rank(rival)) chosen.set(name, page);
  }
  return [...chosen].map(([name, page]) => ({ ...page, url: `${name}${readers}.html` }));
}
