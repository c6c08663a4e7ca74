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

const settle = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 300)));

const position = async (page) => (await page.locator(".projector-position").innerText()).match(/\d+/g).map(Number);

/** Starts this step's practice, and goes through each of its parts and their solutions. */
async function practise(page, look) {
  const start = page.locator(".practice-start button:visible");
  if (!(await start.count())) return;
  await start.first().click();
  const form = page.locator(".practice:visible");
  await form.waitFor();
  const press = async (name) => {
    const button = form.getByRole("button", { name, disabled: false });
    if (!(await button.count())) return false;
    await button.click();
    await look(name);
    return true;
  };
  await settle(page);
  await look("Practise");
  do await press("Show the solution");
  while (await press("Next part"));
  await page.locator("main").focus();
}

/** Runs this step's program as far as its first prompt or its end. @returns {Promise<string[]>} what is out of sight */
export async function faultsOfRun(page) {
  const bench = page.locator(".bench:visible:has(.bench-editor:not(.off-stage))").first();
  const run = bench.getByRole("button", { name: "Run", exact: true });
  if (!(await run.count())) return [];
  await run.click();
  const stop = bench.getByRole("button", { name: "Stop", exact: true });
  await bench.locator(".bench-ask").or(stop.and(page.locator('[aria-disabled="true"]'))).waitFor({ timeout: 120_000 });
  await settle(page);
  const faults = await bench.locator(".bench-output").evaluate((output) => {
    const last = (output.querySelector(".bench-ask") ?? output).getBoundingClientRect();
    const isBelow = last.height > 0 && last.bottom > document.querySelector(".projector-bar").getBoundingClientRect().top + 1;
    return [isBelow && "the output ends behind the bar", output.matches(".held") && "the output is held back"].filter(Boolean);
  });
  faults.push(...(await faultsOnWall(page)).filter((fault) => fault.includes("px type")));
  await bench.getByRole("button", { name: "Reset", exact: true }).click();
  await page.locator("main").focus();
  return faults;
}

/** Goes through every step with every answer revealed and its practice done, and calls `look` with each state's name.
 * `leave` is called at the end of each step. */
export async function walk(page, look, leave = () => {}) {
  const reveal = page.locator(".projector-bar .primary");
  for (;;) {
    await look((await position(page))[0]);
    while ((await reveal.isVisible()) && /Reveal|Mostrar/.test(await reveal.innerText())) {
      await page.keyboard.press("a");
      await look((await position(page))[0]);
    }
    await practise(page, async (state) => look(`${(await position(page))[0]}, after ${state}`));
    await leave((await position(page))[0]);
    const [step, steps] = await position(page);
    if (step === steps) return;
    while ((await position(page))[0] === step) await page.keyboard.press("PageDown");
  }
}
