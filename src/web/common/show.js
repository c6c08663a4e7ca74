// Takes the reader to a place in the page.

const INTERACTIONS = ["wheel", "touchstart", "pointerdown", "keydown"];

/** Opens the panels round an element, and scrolls to it. The projector turns to its step. @param {Element} target */
export function showInPage(target) {
  for (let panel = target.closest("details"); panel; panel = panel.parentElement?.closest("details") ?? null) panel.open = true;
  const isLeftToUs = target.dispatchEvent(new Event("oddrow:show", { bubbles: true, cancelable: true }));
  if (!isLeftToUs) return;

  function scroll() {
    // A widget that has started hides its static form.
    const seen = target.closest(".widget.is-live") ?? target;
    seen.scrollIntoView({ block: seen.clientHeight > innerHeight ? "start" : "center", behavior: "instant" });
  }

  // Widgets start as they come near, and move what is below them. The place is held until the reader takes over.
  const growth = new ResizeObserver(scroll);
  growth.observe(document.body);
  for (const name of INTERACTIONS) addEventListener(name, () => growth.disconnect(), { once: true, capture: true, passive: true });
  scroll();
}
