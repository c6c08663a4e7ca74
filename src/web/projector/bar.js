// The buttons along the foot of the wall.

import { button, element } from "../common/dom.js";
import { say } from "../common/words.js";

/**
 * @typedef {object} BarState
 * @property {number} step counting from 1 @property {number} steps
 * @property {"none" | "hidden" | "shown"} answers
 * @property {boolean} holding
 * @property {boolean} keysTaken whether a widget has the arrow keys
 * @property {boolean} resumed whether this is where an earlier showing was left
 */

/** @param {string} key @param {() => void} action */
const barButton = (key, action) => button(say(`projector-${key}`), action);

/** @param {Record<"leave" | "restart" | "hold" | "reveal" | "back" | "next", () => void>} actions */
export function createProjectorBar(actions) {
  const position = element("span", { class: "projector-position", role: "status" });
  const cue = element("span", { class: "projector-cue", role: "status" });
  const restart = barButton("restart", actions.restart);
  const hold = barButton("hold", actions.hold);
  const answer = barButton("reveal", actions.reveal);
  const back = barButton("previous", actions.back);
  const next = barButton("next", actions.next);
  const following = document.querySelector('[data-action="projector"]')?.getAttribute("data-next")
    ?? document.querySelector('.neighbours [rel="next"]')?.getAttribute("href") ?? "";
  const onwards = element("a", { class: "button", href: following }, say("projector-next-lesson"));
  const node = element("nav", { class: "projector-bar", "aria-label": say("projector-controls") },
    barButton("exit", actions.leave), restart, cue, hold, answer, back, position, next, onwards);
  answer.classList.add("primary");

  /** @param {BarState} state */
  function show({ step, steps, answers, holding, keysTaken, resumed }) {
    answer.hidden = answers === "none";
    answer.textContent = say(answers === "shown" ? "projector-conceal" : "projector-reveal");
    hold.setAttribute("aria-pressed", String(holding));
    restart.hidden = !resumed;
    const keys = `${say("projector-keys")} ${say("projector-keys-hold")}`;
    cue.textContent = keysTaken ? say("projector-keys-taken") : step === 1 ? keys : "";
    cue.classList.toggle("urgent", keysTaken);
    back.setAttribute("aria-disabled", String(step === 1));
    next.setAttribute("aria-disabled", String(step === steps));
    onwards.hidden = !following || step < steps;
    next.hidden = !onwards.hidden;
    position.textContent = say("projector-step", { step, steps });
    node.style.setProperty("--progress", `${(100 * step) / steps}%`);
  }

  return { node, show };
}
