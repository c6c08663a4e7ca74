// A lesson printed from the browser, and its pictures in dark mode.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after, test } from "node:test";
import { fileUrl } from "../support/site-pages.mjs";
import { buildSite, launch } from "../support/support.mjs";

const numbers = (count) => Array.from({ length: count }, (_, at) => String(at + 10));
const row = (cells) => `| ${cells.join(" | ")} |\n`;
const table = (head, rows) => row(head) + row(head.map(() => "---")) + rows.map(row).join("");
const columns = numbers(16);

const site = buildSite({
  "content/dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><circle r="9"/></svg>',
  "content/wide.md": [
    table(columns.map((n) => `Column${n}`), [columns.map((n) => `value${n}`)]),
    `$$${numbers(60).join(" + ")} + 98765$$`,
    "![A dot](dot.svg)",
    ":::{hint}\nA nudge.\n:::",
    ":::{dropdown}\nAn aside.\n:::",
    ":::{solution}\nThe answer.\n:::",
    "<details><summary>More</summary>Folded by hand.</details>",
    "A {term}`bit`.\n\n```{glossary}\nbit\n: A zero or a one.\n```",
  ].join("\n\n"),
  "content/short.md": numbers(12).map((n) => table([`Head${n}`], numbers(6).map(() => [`cell${n}`]))).join("\nWords.\n\n"),
});
// The headless shell leaves a pointer resting on the page, which would take a focused term's meaning away.
const browser = await launch({ whole: true });
after(() => browser.close());

async function open(t, path, options = {}) {
  const page = await browser.newPage(options);
  t.after(() => page.close());
  await page.goto(fileUrl(site, path));
  return page;
}

async function printed(page) {
  return execFileSync("pdftotext", ["-raw", "-", "-"], { input: await page.pdf({ format: "A4" }), encoding: "utf8" });
}

test("a wide table and a long formula lose nothing", async (t) => {
  const text = await printed(await open(t, "wide.html"));
  for (const number of columns) assert.match(text, new RegExp(`value${number}`));
  assert.match(text, /98765/);
});

test("a short table stays on one page", async (t) => {
  const pages = (await printed(await open(t, "short.html"))).split("\f");
  assert.ok(pages.length > 3);
  for (const number of numbers(12)) assert.equal(pages.filter((page) => page.includes(`cell${number}`)).length, 1);
});

test("teachers get their solutions, and pupils nothing that they have not opened", async (t) => {
  const page = await open(t, "teacher/wide.html");
  assert.match(await printed(page), /A nudge[^]*An aside[^]*The answer/);
  assert.equal(await page.locator("details[open]").count(), 0);
  const pupils = await open(t, "wide.html");
  assert.match(await printed(pupils), /A bit ?\(A zero or a one\.\)/);
  assert.doesNotMatch(await printed(pupils), /A nudge|An aside|Folded by hand/);
  await pupils.locator(".panel-dropdown summary").click();
  assert.match(await printed(pupils), /An aside/);
});

test("a transparent picture keeps a light ground in dark mode", async (t) => {
  const page = await open(t, "wide.html", { colorScheme: "dark" });
  const ground = await page.getByAltText("A dot").evaluate((image) => getComputedStyle(image).backgroundColor);
  assert.equal(ground, "rgb(255, 255, 255)");
});

test("a term's meaning shows on focus and on hover, inside a phone's screen, and Escape hides it", async (t) => {
  const page = await open(t, "wide.html", { viewport: { width: 360, height: 640 } });
  const [term, meaning] = [page.locator(".term > a"), page.locator(".term-meaning")];
  for (const reach of [() => term.focus(), () => term.hover()]) {
    await reach();
    await meaning.waitFor();
    const { x, y, width, height } = await meaning.boundingBox();
    assert.ok(x >= 0 && x + width <= 360 && y >= 0 && y + height <= 640);
    await page.keyboard.press("Escape");
    assert.ok(await meaning.isHidden());
  }
});
