// WCAG 2.2 AA, on every page of the curriculum.
import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_LESSON, fileUrl, pagesIn, useBrowser } from "../support/site-pages.mjs";
import { site } from "../support/support.mjs";

const newPage = useBrowser();
const PHONE = { width: 360, height: 740 };

async function openWithAxe(page, name) {
  await page.goto(fileUrl(site, name));
  await page.addScriptTag({ url: import.meta.resolve("axe-core/axe.min.js") });
}

/** Runs axe's default rules and WCAG 2.2's target size, or only the rules named. */
async function violations(page, only) {
  const options = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
  const found = await page.evaluate(
    async (chosen) => (await window.axe.run({ ...chosen, preload: false, resultTypes: ["violations"] })).violations,
    options,
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

const openPanels = (page) => page.$$eval("details", (panels) => panels.forEach((panel) => (panel.open = true)));

const measured = new Set();

/**
 * Contrast is most of axe's work, and a lesson's editions and languages share most of their blocks. So a block that
 * was measured on another page of its lesson is spared that one rule. Widgets never are, since they change as they start.
 */
async function spareMeasuredBlocks(page, name) {
  const lesson = name.replace(/^teacher\/|\..*/g, "");
  const blocks = ".prose > :not(.widget, :has(.widget))";
  const markup = await page.$$eval(blocks, (all) => all.map((block) => block.outerHTML));
  const keys = markup.map((html) => lesson + html.replace(/ (href|src)="[^"]*"/g, " $1"));
  const repeats = keys.map((key) => measured.has(key));
  for (const key of keys) measured.add(key);
  await page.$$eval(blocks, (all, spared) => all.forEach((block, at) => block.toggleAttribute("data-measured", spared[at])), repeats);
  await page.evaluate(() => window.axe.configure({ rules: [{ id: "color-contrast", selector: "*:not([data-measured], [data-measured] *)" }] }));
}

for (const name of pagesIn(site)) {
  test(`${name} passes axe in both modes and fits a phone`, async (t) => {
    const page = await newPage(t, { colorScheme: "light", reducedMotion: "reduce" });
    await openWithAxe(page, name);
    await openPanels(page);
    await spareMeasuredBlocks(page, name);
    assert.deepEqual(await violations(page), []);

    // The modes differ in colour alone, and the widths in layout alone.
    await page.emulateMedia({ colorScheme: "dark" });
    await page.setViewportSize(PHONE);
    const rules = ["color-contrast", "link-in-text-block", "target-size", "scrollable-region-focusable", "link-name", "button-name"];
    assert.deepEqual(await violations(page, rules), []);
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.width);
  });
}

for (const colorScheme of ["light", "dark"]) {
  test(`search and the projector pass axe in ${colorScheme} mode`, async (t) => {
    const page = await newPage(t, { colorScheme });
    await openWithAxe(page, FIRST_LESSON);
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByRole("searchbox").fill("card");
    await page.locator("dialog mark").first().waitFor();
    assert.deepEqual(await violations(page), []);

    await page.keyboard.press("Escape");
    await page.getByRole("button", { name: "Present" }).click();
    await page.locator(".projector-bar").waitFor();
    assert.deepEqual(await violations(page), []);
    await page.keyboard.press("ArrowRight");
    assert.deepEqual(await violations(page), []);
  });
}

test("the first Tab shows a link that skips the masthead", async (t) => {
  const page = await newPage(t);
  await page.goto(fileUrl(site, FIRST_LESSON));
  await page.keyboard.press("Tab");
  const focused = page.locator(":focus");
  assert.ok((await focused.boundingBox()).width > 50);
  assert.notEqual(await focused.evaluate((link) => getComputedStyle(link).outlineStyle), "none");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Tab");
  assert.equal(await page.locator("main :focus").count(), 1);
});
