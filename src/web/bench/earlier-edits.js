// Points from a cell to the earlier ones that it continues and that the pupil has changed, since a fault may lie there.

import { button, element } from "../common/dom.js";
import { showInPage } from "../common/show.js";
import { say } from "../common/words.js";
import * as Edits from "./edits.js";
/** @import { Editable } from "./edits.js" */

/** @param {HTMLElement} root */
function goTo(root) {
  root.tabIndex = -1;
  root.focus({ preventScroll: true });
  showInPage(root);
}

/** @param {(Editable & {root: HTMLElement})[]} earlier @returns {HTMLElement} a notice that keeps itself up to date */
export function earlierEditsNotice(earlier) {
  const notice = element("div", { class: "bench-notices" });

  function update() {
    const changed = earlier.filter(({ id, code }) => Edits.read(id, code).text !== code);
    notice.hidden = changed.length === 0;
    notice.replaceChildren(...changed.map(({ root }) =>
      element("div", { class: "widget-buttons" }, element("p", {}, say("edit-earlier")), button(say("edit-earlier-show"), () => goTo(root)))));
  }

  Edits.watch(earlier.map(({ id }) => id), update);
  update();
  return notice;
}
