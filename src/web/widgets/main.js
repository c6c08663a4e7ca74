// Runs once on a page that has widgets. Each kind of widget has a bundle of its own.

/** A press often puts another button in its own place, which the second half of a double click would hit. */
function ignoreSecondClicks() {
  /** @type {{button: Element | null, label: string | null | undefined}} */
  let first = { button: null, label: null };
  const buttonOf = (/** @type {Event} */ { target }) => (target instanceof Element ? target.closest(".widget .button") : null);
  document.addEventListener("click", (event) => {
    const button = buttonOf(event);
    if (event.detail <= 1) first = { button, label: button?.textContent };
    else if (button && (button !== first.button || button.textContent !== first.label)) {
      event.stopPropagation();
      event.preventDefault();
    }
  }, { capture: true });
  // So would a held key.
  document.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && buttonOf(event) && event.preventDefault());
}

ignoreSecondClicks();
