// Ways into the practice widget.
import { hears, press } from "./widgets.mjs";

export const practiceWidget = (page, index = 0) => page.locator('[data-widget="practice"]').nth(index);

/** Presses a widget's start button and waits for its first question. */
export async function startPractice(page, index = 0) {
  const widget = practiceWidget(page, index);
  await widget.locator(".practice-start button").click();
  await widget.locator(".widget-live").waitFor();
  return widget;
}

export const questionText = (widget) => widget.locator(".practice-question").innerText();

export const solution = (widget) => widget.getByRole("group", { name: "Solution" });

/** Presses Check and waits to be told this. */
export async function check(widget, verdict) {
  await press(widget, "Check");
  await hears(widget, verdict);
}
