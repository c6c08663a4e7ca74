// Builds elements.

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag @param {Record<string, string | number>} [attributes]
 * @param {(Node | string)[]} children
 */
export function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  node.append(...children);
  return node;
}

/** Fills an element with markup that the build wrote. Never give it what a user has typed.
 * @param {HTMLElement} node @param {string} html */
export function setHtml(node, html) {
  node.innerHTML = html;
  return node;
}

/** @param {string} label @param {() => void} action */
export function button(label, action, primary = false) {
  const node = element("button", { type: "button", class: primary ? "button primary" : "button" }, label);
  node.onclick = () => action();
  return node;
}

/** Answers a form in the page, in place of sending it. @param {HTMLFormElement} form @param {() => void} action */
export function onSubmit(form, action) {
  form.onsubmit = (event) => {
    event.preventDefault();
    action();
  };
}

/** The id in the `#` part of an address. It is empty if that has a broken percent sign. @param {string} hash */
export function idIn(hash) {
  try {
    return decodeURIComponent(hash.slice(1));
  } catch {
    return "";
  }
}

/** A line that screen readers announce. */
export function createStatus() {
  const node = element("p", { class: "widget-status", role: "status" });
  /** @param {string} text @param {"" | "good" | "bad"} [tone] */
  const tell = (text, tone = "") => {
    node.dataset.tone = tone;
    node.textContent = text;
  };
  return { node, tell };
}

/** @typedef {ReturnType<typeof createStatus>["tell"]} Tell */
