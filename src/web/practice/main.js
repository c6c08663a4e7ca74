// Offers practice on a question. Everything else waits for the first press.

import { button, createStatus, element } from "../common/dom.js";
import { importBundle } from "../common/load.js";
import { say } from "../common/words.js";
import { loadConfig, rootsOf, showLive } from "../widgets/mount.js";
/** @import { PracticeSettings } from "../types.js" */

/** @param {HTMLElement} root */
function offer(root) {
  const { number } = root.dataset;
  const status = createStatus();
  const label = number ? say("practice-start", { number }) : say("practice-start-unnumbered");
  const invitation = element("div", { class: "widget-buttons practice-start" }, button(label, () => start(0)), status.node);
  let isLoading = false;

  /** @param {number} shown which of the printed questions to start with */
  async function start(shown) {
    if (isLoading) return;
    isLoading = true;
    status.tell(say("practice-loading"));
    try {
      /** @type {[PracticeSettings, typeof import("./panel.js")]} */
      const [config, { PracticePanel }] = await Promise.all([loadConfig(root), importBundle("practice-panel", "practice.css")]);
      const panel = new PracticePanel(config, shown, number);
      // After a slow load, the pupil may be busy elsewhere.
      const isWaiting = root.contains(document.activeElement) || document.activeElement?.contains(root);
      invitation.remove();
      showLive(root, panel.node);
      panel.announce();
      if (isWaiting) panel.focus();
    } catch (error) {
      console.warn(error);
      status.tell(say("practice-failed"), "bad");
      isLoading = false;
    }
  }

  // The printed question's blanks and choices look as if they could be used, so they start the practice too.
  root.querySelectorAll(".question").forEach((question, index) => {
    for (const place of question.querySelectorAll(".question-blanks, .question-choices, .question-gap")) place.addEventListener("click", () => start(index));
  });
  root.append(invitation);
}

rootsOf("practice").forEach(offer);
