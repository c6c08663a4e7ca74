// Covers a page that is reached from the projector but is not for the wall, such as a test with its notes.

import { button, element } from "../common/dom.js";
import { say } from "../common/words.js";

document.addEventListener("oddrow:cover", () => {
  const back = button(say("projector-previous"), () => history.back(), true);
  const show = button(say("cover-show"), () => {
    cover.remove();
    document.documentElement.classList.remove("arriving");
    history.replaceState(null, "", location.pathname + location.hash);
  });
  const cover = element("section", { class: "cover" }, element("h1", {}, say("cover-title")), element("p", { class: "facts" }, back, show));
  back.hidden = history.length < 2;
  document.body.append(cover);
  back.focus();
});
