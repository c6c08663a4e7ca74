// Type the number of a real product's barcode, and see it checked.

import { createStatus, element, onSubmit } from "../common/dom.js";
import { loadAssets } from "../common/load.js";
import { say } from "../common/words.js";
import { mountEach, showLive } from "../widgets/mount.js";

const LENGTHS = [8, 12, 13];
/** These digits may be a UPC-E or an EAN-8. Only the look of the barcode tells which. */
const MAY_BE_UPC_E = /^[01]\d{7}$/;

/** A UPC-E is a UPC-A with zeros left out. Its seventh digit says where they go.
 * @param {string} short eight digits @returns {string} twelve */
function expandUpcE(short) {
  const [system, a, b, c, d, e, rule, check] = short;
  if (rule <= "2") return `${system}${a}${b}${rule}0000${c}${d}${e}${check}`;
  if (rule === "3") return `${system}${a}${b}${c}00000${d}${e}${check}`;
  if (rule === "4") return `${system}${a}${b}${c}${d}00000${e}${check}`;
  return `${system}${a}${b}${c}${d}${e}0000${rule}${check}`;
}

/** @param {string} number @returns {{columns: HTMLElement[], verdict: string, isAccepted: boolean}} */
function checkNumber(number) {
  const digits = [...number].map(Number);
  // Every barcode's weights end 1, 3, 1, 3, 1.
  const weights = digits.map((_, place) => ((digits.length - place) % 2 ? 1 : 3));
  const products = digits.map((digit, place) => digit * weights[place]);
  const total = products.reduce((sum, product) => sum + product);
  const columns = digits.map((digit, place) =>
    element("span", {}, element("b", {}, String(digit)), element("small", {}, `×${weights[place]}`), String(products[place])));
  const sum = `${products.join(" + ")} = ${total}`;
  const digit = (10 - ((total - digits[digits.length - 1]) % 10)) % 10;
  const isAccepted = total % 10 === 0;
  return { columns, verdict: say(isAccepted ? "barcode-accepted" : "barcode-refused", { sum, digit }), isAccepted };
}

mountEach("barcode", [], async (root, /** @type {{number: string}} */ config) => {
  await loadAssets("scanning.css");
  const status = createStatus();
  const field = element("input", { type: "text", inputmode: "numeric", autocomplete: "off", dir: "ltr", maxlength: 30, value: config.number });
  const working = element("div", { class: "barcode-working", dir: "ltr", "aria-hidden": "true" });
  const upcE = element("input", { type: "radio", name: "kind" });
  const ean8 = element("input", { type: "radio", name: "kind" });
  const kinds = element("fieldset", {}, element("legend", {}, say("barcode-kind")),
    element("label", {}, upcE, say("barcode-upc-e")), element("label", {}, ean8, say("barcode-ean-8")));
  // A lesson's own barcode is never a UPC-E.
  (MAY_BE_UPC_E.test(config.number) ? ean8 : upcE).checked = true;

  /** @param {boolean} isFinished whether the pupil has said that the number is whole */
  function update(isFinished) {
    const typed = field.value.normalize("NFKC").replace(/[\s\p{Pd}.]/gu, "");
    working.replaceChildren();
    kinds.hidden = !isFinished || !MAY_BE_UPC_E.test(typed);
    if (/\D/.test(typed)) return status.tell(say("barcode-not-digits"));
    // Eight or twelve digits may be the start of thirteen.
    if (!isFinished && typed.length < 13) return status.tell(say("barcode-unfinished", { count: typed.length }));
    if (!LENGTHS.includes(typed.length)) return status.tell(say("barcode-length", { count: typed.length }));

    const number = !kinds.hidden && upcE.checked ? expandUpcE(typed) : typed;
    const { columns, verdict, isAccepted } = checkNumber(number);
    working.append(...columns);
    const expansion = number === typed ? "" : `${say("barcode-expanded", { number })} `;
    return status.tell(expansion + verdict, isAccepted ? "good" : "bad");
  }

  const form = element("form", { class: "widget-panel barcode-game" },
    element("div", { class: "widget-buttons" },
      element("label", {}, element("span", { class: "widget-title" }, say("barcode-label")), field),
      element("button", { class: "button primary" }, say("practice-check"))),
    kinds, working, status.node);
  form.oninput = ({ target }) => update(target !== field);
  onSubmit(form, () => update(true));
  update(true);
  showLive(root, form);
});
