// The interface's words, which the build writes to assets/words/LANGUAGE.js.

/** Replaces each `{name}` in a pattern. @param {string} pattern @param {Record<string, string | number>} values */
export function fill(pattern, values) {
  return pattern.replace(/\{(\w+)\}/g, (whole, name) => String(values[name] ?? whole));
}

/** The message `js-KEY`, in the page's language. @param {string} key @param {Record<string, string | number>} [values] */
export function say(key, values = {}) {
  return fill(Reflect.get(window, "oddrowWords")?.[`js-${key}`] ?? key, values);
}
