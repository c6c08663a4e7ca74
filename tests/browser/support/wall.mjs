// Presenting a page, and finding what a class could not read on a step.
import { fileUrl } from "./site-pages.mjs";

/** Starts presenting, and waits until every widget that starts by itself has started. */
export async function present(page, folder, name) {
  await page.goto(fileUrl(folder, name));
  await page.locator('[data-action="projector"]').press("Enter");
  await page.locator(".projector-bar").waitFor();
  await page.waitForFunction(() => !document.querySelector('.prose > :not(.left-out) .widget:not(.is-live, [data-widget="practice"], details *), .prose > .widget:not(.is-live, [data-widget="practice"])'));
  await page.evaluate(() => document.fonts.ready);
  // The steps are divided again once the page has settled. The page's own clock keeps the two in order on a busy machine.
  await page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 400)));
}

/** Runs in the page. Indices and powers are left out of the smallest size: they are small by design. */
export function inspect(least) {
  const faults = new Set();
  const main = document.querySelector("main");
  const screen = main.getBoundingClientRect();
  if (main.scrollHeight > main.clientHeight + 1) faults.add(`scrolls by ${main.scrollHeight - main.clientHeight} px`);
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = walker.nextNode(); text; text = walker.nextNode()) {
    const holder = text.parentElement;
    const unseen = !holder.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!text.data.trim() || unseen || holder.closest(".visually-hidden, .skip-link, annotation, .CodeMirror-measure, #blocklyAriaAnnounce")) continue;
    const range = new Range();
    range.selectNodeContents(text);
    const box = (holder instanceof SVGElement ? holder : range).getBoundingClientRect();
    if (!box.width) continue;
    const matrix = holder.getScreenCTM?.();
    const size = parseFloat(getComputedStyle(holder).fontSize) * (matrix ? Math.hypot(matrix.a, matrix.b) : 1);
    const isScript = Number(getComputedStyle(holder).mathDepth) > 0;
    const kind = holder.closest("[class]").getAttribute("class");
    if (size < least - 0.05 && !isScript) faults.add(`${size.toFixed(1)} px type in ${kind}`);
    const frames = [main.contains(holder) ? screen : document.body.getBoundingClientRect()];
    for (let parent = holder; parent !== main && parent !== document.body; parent = parent.parentElement) {
      if (getComputedStyle(parent).overflowX !== "visible") frames.push(parent.getBoundingClientRect());
    }
    // A line's box is taller than its letters.
    const slack = box.height / 3;
    if (frames.some((frame) => box.left < frame.left - 2 || box.right > frame.right + 2 || box.top < frame.top - slack || box.bottom > frame.bottom + slack)) {
      faults.add(`clipped text in ${kind}`);
    }
  }
  for (const drawing of main.querySelectorAll(".drawing > *")) {
    const box = drawing.getBoundingClientRect();
    const outside = box.top < screen.top || box.bottom > screen.bottom || box.left < screen.left || box.right > screen.right;
    if (outside && drawing.checkVisibility({ visibilityProperty: true })) faults.add("a clipped drawing");
  }
  return [...faults];
}

export const faultsOnWall = (page) => page.evaluate(inspect, 20);

/** Goes through every step with every answer revealed, and calls `look` with each one's number. */
export async function walk(page, look) {
  const reveal = page.locator(".projector-bar .primary");
  const position = async () => (await page.locator(".projector-position").innerText()).match(/\d+/g).map(Number);
  for (;;) {
    await look((await position())[0]);
    while ((await reveal.isVisible()) && /Reveal|Mostrar/.test(await reveal.innerText())) {
      await page.keyboard.press("a");
      await look((await position())[0]);
    }
    const [step, steps] = await position();
    if (step === steps) return;
    while ((await position())[0] === step) await page.keyboard.press("PageDown");
  }
}
