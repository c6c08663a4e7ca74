// Covers a page that is reached from the projector but is not for the wall, such as a test with its notes.
"use strict";

document.addEventListener("oddrow:cover", (event) => {
  const { make, word } = /** @type {CustomEvent<PageTools>} */ (event).detail;
  const back = make("button", "button primary", word("js-projector-previous"));
  const show = make("button", "button", word("js-cover-show"));
  const cover = make("section", "cover", make("h1", "", word("js-cover-title")), make("p", "facts", back, show));
  back.hidden = history.length < 2;
  back.addEventListener("click", () => history.back());
  show.addEventListener("click", () => {
    cover.remove();
    document.documentElement.classList.remove("arriving");
    history.replaceState(null, "", location.pathname + location.hash);
  });
  document.body.append(cover);
  back.focus();
});
