// The buttons along the foot of the wall.
/* exported createProjectorBar */
"use strict";

/**
 * @typedef {object} BarState
 * @property {number} step counting from 1 @property {number} steps
 * @property {"none" | "hidden" | "shown"} answers
 * @property {boolean} holding
 * @property {boolean} keysTaken whether a widget has the arrow keys
 * @property {boolean} resumed whether this is where an earlier showing was left
 */

/**
 * @param {PageTools} tools
 * @param {Record<"leave" | "restart" | "hold" | "reveal" | "back" | "next", () => void>} actions
 */
function createProjectorBar({ make, word }, actions) {
  /** @param {string} key @param {() => void} action */
  const button = (key, action) => Object.assign(make("button", "button", word(`js-projector-${key}`)), { onclick: action });
  const position = make("span", "projector-position");
  const cue = make("span", "projector-cue");
  const [restart, hold, answer] = [button("restart", actions.restart), button("hold", actions.hold), button("reveal", actions.reveal)];
  const [back, next] = [button("previous", actions.back), button("next", actions.next)];
  const following = document.querySelector('[data-action="projector"]')?.getAttribute("data-next")
    ?? document.querySelector('.neighbours [rel="next"]')?.getAttribute("href") ?? "";
  const onwards = Object.assign(make("a", "button", word("js-projector-next-lesson")), { href: following });
  const node = make("nav", "projector-bar", button("exit", actions.leave), restart, cue, hold, answer, back, position, next, onwards);
  answer.classList.add("primary");
  for (const status of [position, cue]) status.setAttribute("role", "status");
  node.setAttribute("aria-label", word("js-projector-controls"));

  /** @param {BarState} state */
  function show({ step, steps, answers, holding, keysTaken, resumed }) {
    answer.hidden = answers === "none";
    answer.textContent = word(answers === "shown" ? "js-projector-conceal" : "js-projector-reveal");
    hold.setAttribute("aria-pressed", String(holding));
    restart.hidden = !resumed;
    const keys = `${word("js-projector-keys")} ${word("js-projector-keys-hold")}`;
    cue.textContent = keysTaken ? word("js-projector-keys-taken") : step === 1 ? keys : "";
    cue.classList.toggle("urgent", keysTaken);
    back.setAttribute("aria-disabled", String(step === 1));
    next.setAttribute("aria-disabled", String(step === steps));
    onwards.hidden = !following || step < steps;
    next.hidden = !onwards.hidden;
    position.textContent = word("js-projector-step", { step, steps });
    node.style.setProperty("--progress", `${(100 * step) / steps}%`);
  }

  return { node, show };
}
