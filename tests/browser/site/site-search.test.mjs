// Search, from file://.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileUrl, useBrowser } from "../support/site-pages.mjs";
import { buildSite } from "../support/support.mjs";

const newPage = useBrowser();
const folder = buildSite({
  "content/unit/cards.md": `# Cards

Shuffle first. Type \`<img src=x>\` anywhere.

## Finding it

${"Some words to pass over. ".repeat(20)}The Detección of a flip needs a Straße and a zebra.

:::{teacher}
Whisper the word marmalade.
:::
`,
  "content/shop.md": `---
standards: [NCTM Number and Operations]
materials: [A tin of beans]
---
# Shop

A barcode ends in a check digit, and costs 3.5 pence.

\`\`\`{glossary}
parity
: Being odd or even.
\`\`\`

::::{worksheet} sums
:title: Till roll

\`\`\`{puzzle}
:kind: find-flip
\`\`\`
::::
`,
  "content/long.md": `# Long

## Walking

A heron stands here.

${"Some words to pass over.\n\n".repeat(80)}\`\`\`{trick}
\`\`\`

One more heron.

:::{hint}
The heron has *met* an otter.
:::

${"More words to pass over.\n\n".repeat(40)}`,
  "content/animals.md": "# Zebra\n\nStripes.\n",
  "content/plan.md": "---\naudience: teacher\n---\n# Plan\n\nBring marmalade.\n",
});

async function search(page, query) {
  if (!(await page.locator("dialog[open]").count())) await page.keyboard.press("Control+k");
  await page.getByRole("searchbox").fill(query);
  await page.locator(".search-status", { hasText: /Results|Nothing found/ }).waitFor();
  return page.locator(".search-results strong").allTextContents();
}

async function open(t, name) {
  const page = await newPage(t);
  await page.goto(fileUrl(folder, name));
  return page;
}

test("search loads on first use, ignores case and accents, and marks the words as written", async (t) => {
  const page = await open(t, "unit/cards.html");
  assert.equal(await page.locator('script[src*="search"]').count(), 0);
  for (const query of ["DETECCION strasse", "de\u0301teccio\u0301n STRASSE"]) {
    assert.deepEqual(await search(page, query), ["Finding it"]);
    assert.deepEqual(await page.locator("dialog mark").allTextContents(), ["Detección", "Straße"]);
  }
  assert.deepEqual(await search(page, "deteccion stripes"), []);
});

test("a title outranks a mention, and the keyboard reaches the section", async (t) => {
  const page = await open(t, "index.html");
  assert.deepEqual(await search(page, "zebra"), ["Zebra", "Finding it"]);
  for (const key of ["ArrowDown", "ArrowDown", "Enter"]) await page.keyboard.press(key);
  await page.waitForURL(`${fileUrl(folder, "unit/cards.html")}#finding-it`);
});

/** Waits until the marked words are in the window, and gives them. */
async function landedOn(page) {
  await page.waitForFunction(() => {
    const mark = document.querySelector("main mark");
    const box = mark?.getBoundingClientRect();
    return box && document.elementFromPoint(box.x + 2, box.y + 2) === mark;
  });
  return (await page.locator("main mark").allTextContents()).join("|");
}

test("a result lands on its words, and opens their panel", async (t) => {
  const page = await open(t, "index.html");
  await search(page, "otter heron");
  await page.keyboard.press("Enter");
  await page.locator(".widget-live").waitFor();
  assert.equal(await landedOn(page), "heron|otter");
  assert.equal(page.url(), `${fileUrl(folder, "long.html")}#walking`);

  await page.evaluate(() => (window.isSamePage = true));
  for (const [query, marked] of [["heron stands", "heron stands"], ["has met an", "has |met| an"]]) {
    await search(page, query);
    await page.keyboard.press("Enter");
    assert.equal(await landedOn(page), marked);
  }
  assert.ok(await page.evaluate(() => window.isSamePage));
});

test("in projector mode a result turns to the step that has its words", async (t) => {
  const page = await open(t, "shop.html");
  await page.getByRole("button", { name: "Present" }).click();
  await page.locator(".projecting main").waitFor();
  for (const query of ["otter", "heron stands"]) {
    await search(page, query);
    await page.keyboard.press("Enter");
    assert.equal(await landedOn(page), query);
    assert.equal(await page.locator(".projecting").count(), 1);
  }
});

test("results keep the reader's language", async (t) => {
  const bilingual = buildSite({
    "content/both.md": "# Both\n\nHamming wrote.\n",
    "content/both.es.md": "# Ambas\n\nHamming escribió.\n",
    "content/v1.2.md": "# English only\n\nHamming counted.\n",
    "content/sola.es.md": "# Solo español\n\nHamming contó.\n",
  });
  const page = await newPage(t);
  const lessons = { "index.html": ["en", "Both", "English only", "Solo español"], "v1.2.es.html": ["es", "Ambas", "Solo español", "English only"] };
  for (const [start, [language, ...titles]] of Object.entries(lessons)) {
    await page.goto(fileUrl(bilingual, start));
    await page.keyboard.press("Control+k");
    await page.getByRole("searchbox").fill("hamming");
    await page.locator(".search-results a").first().waitFor();
    assert.deepEqual(await page.locator(".search-results strong").allTextContents(), titles);
    for (const address of await page.locator(".search-results a").evaluateAll((links) => links.map((link) => link.href))) {
      await page.goto(address);
      assert.equal(await page.locator("html").getAttribute("lang"), language);
      assert.equal(await landedOn(page), "Hamming");
    }
  }
});

test("only teachers find teachers' text, and each page once", async (t) => {
  assert.deepEqual(await search(await open(t, "unit/cards.html"), "marmalade"), []);

  const page = await open(t, "teacher/unit/cards.html");
  assert.deepEqual((await search(page, "marmalade")).sort(), ["Finding it", "Plan"]);
  assert.deepEqual(await search(page, "zebra"), ["Zebra", "Finding it"]);
  await page.keyboard.press("Enter");
  await page.waitForURL(fileUrl(folder, "teacher/animals.html"));
});

test("punctuation makes no difference, unless it is part of a number", async (t) => {
  const page = await open(t, "index.html");
  for (const query of ["barcode", "barcode.", "(barcode),", "check-digit", "“check digit”?", "3.5"]) {
    assert.deepEqual(await search(page, query), ["Shop"], query);
  }
  assert.deepEqual(await search(page, "5.3"), []);
});

test("front matter, terms and printables are found, and keys only by teachers", async (t) => {
  const page = await open(t, "index.html");
  assert.equal((await search(page, "NCTM")).length, 1);
  assert.equal((await search(page, "beans")).length, 1);
  assert.ok((await search(page, "parity")).includes("parity"));
  assert.deepEqual(await search(page, "answer key"), []);
  assert.deepEqual(await search(page, "worksheet"), ["Till roll"]);
  assert.ok(fs.existsSync(new URL(await page.locator(".search-results a").evaluate((link) => link.href))));

  const teachers = await open(t, "teacher/index.html");
  assert.equal((await search(teachers, "answer key")).length, 1);
  assert.match(await teachers.locator(".search-results a").evaluate((link) => link.href), /teacher\/.*key.*\.pdf$/);
});

test("markup in a lesson or a query stays text", async (t) => {
  const page = await open(t, "index.html");
  assert.deepEqual(await search(page, "<img"), ["Cards"]);
  assert.match(await page.locator(".search-results").innerText(), /<img src=x>/);
  assert.equal(await page.locator("dialog img").count(), 0);
});

test("a missing index is reported, Escape gives the focus back, and the next try works", async (t) => {
  const index = path.join(folder, "assets/search/index.js");
  const page = await open(t, "index.html");
  fs.renameSync(index, `${index}.away`);
  try {
    await page.getByRole("button", { name: "Search" }).click();
    await page.getByText("could not be loaded").waitFor();
  } finally {
    fs.renameSync(`${index}.away`, index);
  }
  await page.keyboard.press("Escape");
  assert.equal(await page.locator(":focus").innerText(), "Search");
  assert.deepEqual(await search(page, "stripes"), ["Zebra"]);
});
