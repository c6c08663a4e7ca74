// Web Storage, which a browser may block or find full. Even reading `window.localStorage` can throw.

/** @typedef {"localStorage" | "sessionStorage"} StorageArea */

/** @param {StorageArea} area @param {string} key @returns {any} null if it is absent, damaged or blocked */
export function readJson(area, key) {
  try {
    return JSON.parse(window[area].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/** Stores a value, or removes it if it is null.
 * @param {StorageArea} area @param {string} key @param {unknown} value @returns {boolean} whether the browser allowed it */
export function writeJson(area, key, value) {
  try {
    if (value === null) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** The keys in `localStorage`, or none if it is blocked. */
export function localKeys() {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}
