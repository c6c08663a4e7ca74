// Type the number of a real product's barcode, and see it checked.

import { createStatus, element } from "../common/dom.js";
import { loadAssets } from "../common/load.js";
import { say } from "../common/words.js";
import { mountEach, showLive } from "../widgets/mount.js";

mountEach("barcode", [], async (root, /** @type {{number: string}} */ config) => {
  await loadAssets("scanning.css");
  const LENGTHS = [8, 12, 13];
  const status = createStatus();
  const field = element("input", { type: "text", inputmode: "numeric", autocomplete: "off", dir: "ltr", maxlength: 30, value: config.number });
  const working = element("div", { class: "barcode-working", dir: "ltr", "aria-hidden": "true" });

  /** @param {number[]} digits @returns {number[]} every barcode's weights end 1, 3, 1, 3, 1 */
  const weightsOf = (digits) => digits.map((_, place) => ((digits.length - place) % 2 ? 1 : 3));

  function update() {
    const typed = field.value.normalize("NFKC").replace(/[\s\p{Pd}.]/gu, "");
    working.replaceChildren();
    if (/\D/.test(typed)) return status.tell(say("barcode-not-digits"), "bad");
    if (!LENGTHS.includes(typed.length)) return status.tell(say("barcode-length", { count: typed.length }));

    const digits = [...typed].map(Number);
    const weights = weightsOf(digits);
    const products = digits.map((digit, place) => digit * weights[place]);
    const total = products.reduce((sum, product) => sum + product);
    working.append(...digits.map((digit, place) =>
      element("span", {}, element("b", {}, String(digit)), element("small", {}, `×${weights[place]}`), String(products[place]))));
    const sum = `${products.join(" + ")} = ${total}`;
    if (total % 10 === 0) return status.tell(say("barcode-accepted", { sum }), "good");
    const digit = (10 - ((total - digits[digits.length - 1]) % 10)) % 10;
    // A small American barcode has eight digits too, but is checked as the twelve that it stands for.
    const aside = /^[01]\d{7}$/.test(typed) ? ` ${say("barcode-short")}` : "";
    return status.tell(say("barcode-refused", { sum, digit }) + aside, "bad");
  }

  field.oninput = update;
  update();
  showLive(root, element("div", { class: "widget-panel barcode-game" },
    element("label", {}, element("span", { class: "widget-title" }, say("barcode-label")), field), working, status.node));
});
