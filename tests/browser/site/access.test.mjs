// WCAG 2.2 AA, on every page of the curriculum.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { FIRST_LESSON, fileUrl, pagesIn, useBrowser } from "../support/site-pages.mjs";
import { site } from "../support/support.mjs";

const newPage = useBrowser();
const PHONE = { width: 360, height: 740 };

/** Runs axe's default rules and WCAG 2.2's target size, or only the rules named. */
async function violations(page, only) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = only ? { runOnly: only } : { rules: { "target-size": { enabled: true } } };
  const found = await page.evaluate(
    async (chosen) => (await window.axe.run({ ...chosen, preload: false, resultTypes: ["violations"] })).violations,
    options,
  );
  return found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`));
}

const openPanels = (page) => page.$$eval("details", (panels) => panels.forEach((panel) => (panel.open = true)));

for (const name of pagesIn(site)) {
  test(`${name} passes axe in both modes and fits a phone`, async (t) => {
    const page = await newPage(t, { colorScheme: "light", reducedMotion: "reduce" });
    await page.goto(fileUrl(site, name));
    await openPanels(page);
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
    await page.goto(fileUrl(site, FIRST_LESSON));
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
