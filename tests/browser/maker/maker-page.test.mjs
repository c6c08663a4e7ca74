// The worksheet maker as a page: the class list, marking, what it loads and keeps, and what it says when it cannot print.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import axe from "axe-core";
import { buildSync } from "esbuild";
import { MAKER, alerts, browseMaker, buildMakerSite, button, choose, download, field, list, names } from "../support/maker.mjs";
import { reload, says, textOf, tick, typeNames } from "../support/maker.mjs";
import { repository, scratchFolder } from "../support/support.mjs";

const open = browseMaker();
// Only the whole browser shows a PDF in the preview.
const openWithViewer = browseMaker({ whole: true });
// This layout for slips fails, or takes hours, when the title asks it to.
const SLIPS = `#let title = json("/data.json").title
#if "Broken" in title { panic("no such layout") }
#if "Endless" in title { for a in range(100000) { for b in range(100000) { } } }
#set document(title: title)
#title
`;
const site = buildMakerSite({ "templates/print/slips.typ": SLIPS });
const CLASS = "Ada Lovelace\nOmar Haddad\nMei Chen";
const indexIn = (html) => JSON.parse(html.match(/id="maker-index">(.*?)<\/script>/s)[1]);
const index = indexIn(fs.readFileSync(path.join(site, MAKER), "utf8"));
const quiz = index.worksheets.find(({ title }) => title === "Week 3 quiz");
const [core, stretch] = quiz.levels.map(({ series }) => series);

const openQuiz = (t, options = {}, folder = site) => open(t, folder, { id: quiz.id, ...options });

function copyOfSite() {
  const folder = scratchFolder();
  fs.cpSync(site, folder, { recursive: true });
  return folder;
}

test("a link chooses the worksheet, and the compiler waits until it is wanted", async (t) => {
  const { page, requests } = await openWithViewer(t, site, { id: quiz.id });
  assert.equal(await field(page, "Title").inputValue(), "Week 3 quiz");
  await typeNames(page, CLASS);
  await button(page, "Mark").click();
  await button(page, "Make").click();
  assert.deepEqual(requests.filter((url) => url.startsWith("teacher/maker/")), [`teacher/maker/${quiz.pool}.js`]);

  await button(page, "Show a preview").click();
  await page.getByRole("link", { name: "Open the preview as a PDF" }).waitFor();
  assert.equal(await page.locator("#maker-preview iframe").count(), 1);
  assert.ok(requests.some((url) => url.includes(".wasm")));
});

test("the preview follows the form, and is a link where the browser shows no PDFs", async (t) => {
  const { page } = await openQuiz(t);
  await page.evaluate(() => Object.defineProperty(navigator, "pdfViewerEnabled", { value: false }));
  await typeNames(page, CLASS);
  await button(page, "Show a preview").click();
  await page.getByRole("link", { name: "Open the preview as a PDF" }).waitFor();
  await field(page, "Title").fill("Monday");
  await page.locator("#maker-preview:not(.is-stale)").waitFor({ state: "attached" });
  assert.equal(await page.locator("iframe").count(), 0);
  const bytes = await page.locator("#maker-preview-link").evaluate(async ({ href }) => [...new Uint8Array(await (await fetch(href)).arrayBuffer())]);
  const file = path.join(scratchFolder(), "preview.pdf");
  fs.writeFileSync(file, Buffer.from(bytes));
  assert.match(textOf(file), /Ada Lovelace.*Monday/s);
  assert.doesNotMatch(textOf(file), /Omar/);
});

test("the list can be corrected", async (t) => {
  const { page } = await openQuiz(t);
  await page.getByRole("textbox", { name: "Paste or type the names" }).fill(CLASS);
  await button(page, "Sheets").click();
  await alerts(page, "The sheets would have no names");
  await button(page, "Use these names").click();
  await field(page, "Name 1").fill("Ada King");
  await button(page, "Remove pupil 2").click();
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Tom Bell");
  await list(page, "Level of pupil 3").selectOption("stretch");
  await button(page, "Start a new list").click();
  await button(page, "Undo").click();
  assert.deepEqual(await names(page), ["Ada King", "Mei Chen", "Tom Bell"]);
  await says(page, new RegExp(`Sheets: 3, from ${core}-1-... to ${stretch}-3-`));
});

test("a level that the worksheet lacks is said", async (t) => {
  const { page } = await openQuiz(t);
  await typeNames(page, "Name,Level\nAda Lovelace,gold\nMei Chen,stretch");
  await says(page, "levels that this worksheet does not: gold");
});

test("the questions are those of the class's levels, with each level's numbers", async (t) => {
  const { page } = await openQuiz(t);
  const numbers = () => page.locator("#maker-items b:visible").allTextContents();
  assert.deepEqual(await numbers(), ["1", "2–3", "4"]);
  assert.equal(await page.getByRole("textbox", { name: "Task for" }).count(), 1);
  await list(page, "Level for everyone").selectOption("stretch");
  assert.deepEqual(await numbers(), ["1", "2–3", "4", "5"]);
  await typeNames(page, "Name,Level\nAda Lovelace,stretch\nMei Chen,core");
  await list(page, "Level for everyone").selectOption("Each pupil’s own");
  assert.deepEqual(await numbers(), ["1", "2–3", "– / 4", "4 / 5"]);
  assert.ok(await page.getByText("in this order: core / stretch").isVisible());
  await tick(page, "Only at level: stretch").uncheck();
  await says(page, `to ${core}-2x3`);
  await list(page, "Level for everyone").selectOption("core");
  await says(page, `to ${core}-2-`);
});

test("each worksheet keeps its edits, through a reload too", async (t) => {
  const { page } = await openQuiz(t);
  const task = page.getByRole("textbox", { name: "Task for" });
  await tick(page, "How many chairs").uncheck();
  await field(page, "Title").fill("Monday");
  await task.fill("Ring it.");
  await choose(page, "Six puzzles");
  assert.equal(await field(page, "Title").inputValue(), "Six puzzles");
  await choose(page, "Bright cards");
  await reload(page);
  await choose(page, "Week 3 quiz");
  assert.deepEqual([await field(page, "Title").inputValue(), await task.inputValue()], ["Monday", "Ring it."]);
  await says(page, `from ${core}-1x1`);
  await button(page, "Put back the original wording").click();
  await reload(page);
  assert.equal(await field(page, "Title").inputValue(), "Week 3 quiz");
});

test("a question may not be left out if a pupil would then have none", async (t) => {
  const { page } = await openQuiz(t);
  await typeNames(page, "Name,Level\nAda Lovelace,stretch\nMei Chen,core");
  for (const box of await page.locator("#maker-items label").filter({ hasNotText: "Only at level" }).all()) await box.uncheck();
  await alerts(page, "Every question at the level “core” is left out");
  await list(page, "Level of pupil 2").selectOption("stretch");
  await says(page, `to ${stretch}-2x1x2x4-`);
});

test("the downloads say that large print is on, and how many pages a PDF has", async (t) => {
  const { page } = await openQuiz(t);
  await typeNames(page, CLASS);
  await tick(page, "Large print").check();
  await says(page, "Large print is on");
  const pages = textOf(await download(page, "Sheets")).split("\f").length - 1;
  await says(page, new RegExp(`Pages: ${pages}$`));
});

test("a letter that no font has is said, with its name, and stops the PDF", async (t) => {
  const { page } = await openQuiz(t);
  await typeNames(page, "Ada Lovelace\n李 Ming");
  assert.equal(await field(page, "Name 2").getAttribute("aria-invalid"), "true");
  await button(page, "Sheets").click();
  await alerts(page, "No font here can print 李 in “李 Ming”");
  // An invisible tag has no glyph, and needs none.
  await field(page, "Name 2").fill("Li Ming\u{e0001}");
  assert.match(textOf(await download(page, "Sheets")), /Li Ming/);
});

test("Cancel ends the worker, and the maker still works", async (t) => {
  const { page } = await openQuiz(t);
  await typeNames(page, CLASS);
  await field(page, "Title").fill("Endless");
  await button(page, "Answer slips").click();
  await says(page, "Making");
  const [worker] = page.workers();
  await Promise.all([worker.waitForEvent("close"), button(page, "Cancel").click()]);
  await says(page, "Cancelled.");
  assert.equal(await page.locator(":focus").textContent(), "Answer slips");
  assert.match(textOf(await download(page, "Sheets")), /Mei Chen/);
});

test("an error in a layout is shown, with its place", async (t) => {
  const { page } = await openQuiz(t);
  await field(page, "Title").fill("Broken");
  await button(page, "Answer slips").click();
  await alerts(page, /templates\/print\/slips\.typ:2: .*no such layout/);
  await field(page, "Title").fill("Mended");
  assert.match(textOf(await download(page, "Answer slips")), /Mended/);
});

async function assertOffersReadyMade(page) {
  const link = page.locator("#maker-ready").getByRole("link", { name: "PDF A4: Week 3 quiz", exact: true });
  await link.waitFor();
  assert.ok(fs.existsSync(new URL(await link.evaluate(({ href }) => href))));
}

test("a site with no compiler says so, offers the ready-made PDFs, and still marks", async (t) => {
  const folder = copyOfSite();
  const html = fs.readFileSync(path.join(folder, MAKER), "utf8");
  fs.writeFileSync(path.join(folder, MAKER), html.replace(/"compiler":\[.*?\]/, '"compiler":null'));
  const { page } = await openQuiz(t, {}, folder);
  await says(page, "built without the typesetter");
  await assertOffersReadyMade(page);
  assert.equal(await button(page, "Sheets").count(), 0);
  await button(page, "Mark").click();
  await says(page, `Sheet ${core}-1`);
});

test("a compiler that fails to load is said, and is tried again", async (t) => {
  const folder = copyOfSite();
  const file = path.join(folder, "teacher/maker", `${index.compiler[1]}.js`);
  fs.renameSync(file, `${file}.away`);
  const { page } = await openQuiz(t, {}, folder);
  await typeNames(page, CLASS);
  await button(page, "Sheets").click();
  await alerts(page, "The typesetter could not be loaded");
  await assertOffersReadyMade(page);
  fs.renameSync(`${file}.away`, file);
  assert.match(textOf(await download(page, "Sheets")), /Mei Chen/);
});

test("with no JavaScript the page says so, and lists the ready-made PDFs", async (t) => {
  const { page } = await open(t, site, { javaScriptEnabled: false });
  assert.ok(await page.getByText("The maker needs JavaScript").isVisible());
  assert.ok(await page.getByRole("link", { name: "Week 3 quiz" }).first().isVisible());
  assert.equal(await page.getByRole("combobox").count(), 0);
});

test("cards that do not fit, or cannot be told apart, are refused", async (t) => {
  const { page } = await openQuiz(t);
  await choose(page, "Bright cards");
  await list(page, "Colour 1").selectOption("blue");
  await alerts(page, "Two of the colours are the same");
  await list(page, "Kind").selectOption("binary");
  await list(page, "Width of a card").selectOption("160");
  await list(page, "Sides").selectOption("fold");
  await alerts(page, "Cards 160 mm wide do not fit");
});

test("a reference follows its question's number, and a sheet may not refer to one that is left out", async (t) => {
  const { page } = await openQuiz(t);
  // These modules read the page, so they are imported there.
  const stdin = { contents: 'export { json } from "./assets.js"; export { job } from "./sheets.js";', resolveDir: path.join(repository, "src/web/maker") };
  const { outputFiles } = buildSync({ stdin, bundle: true, globalName: "makerModules", write: false });
  await page.addScriptTag({ content: outputFiles[0].text });
  const results = await page.evaluate(async (path) => {
    const { json, job } = window.makerModules;
    const pool = await json(path);
    const mention = { t: "mention", item: 4, text: "Question {number}" };
    pool.levels[0].copies[0].c.unshift({ t: "p", c: [mention] });
    pool.levels[0].notes = [mention];
    return [["worksheet", [1]], ["key", [4]], ["worksheet", [4]]].map(([layout, omitted]) => {
      try {
        const { data } = job(layout, pool, [{ name: null, level: 0, copy: 1, omitted }], { reword: (flow) => flow });
        return data.notes?.[0] ?? data.copies[0].c[0].c[0];
      } catch (error) {
        return error.message.split(":")[0];
      }
    });
  }, quiz.pool);
  assert.deepEqual(results, ["Question 3", "Question ?", "The sheet refers to a question that is left out"]);
});

async function assertAccessible(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const options = { rules: { "target-size": { enabled: true } }, preload: false, iframes: false, resultTypes: ["violations"] };
  const found = await page.evaluate(async (chosen) => (await window.axe.run(chosen)).violations, options);
  assert.deepEqual(found.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.target} ${node.failureSummary}`)), []);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`every view passes axe in ${colorScheme} mode, ${width} pixels wide`, async (t) => {
    const { page } = await openWithViewer(t, site, { id: quiz.id, colorScheme, viewport: { width, height: 720 } });
    await assertAccessible(page);
    await typeNames(page, "Name,Level,Mark\nAda Lovelace,gold,7\n李 Ming,stretch,8");
    await page.getByText("Choose the columns").click();
    await button(page, "Sheets").click();
    await alerts(page, "No font");
    await assertAccessible(page);
    await button(page, "Remove pupil 2").click();
    await assertAccessible(page);
    await button(page, "Mark").click();
    await field(page, "Sheet id").fill(`${stretch}-2`);
    await tick(page, "Show worked solutions").check();
    await assertAccessible(page);
    await choose(page, "Bright cards");
    await button(page, "Show a preview").click();
    await page.getByRole("link", { name: "Open the preview as a PDF" }).waitFor();
    await assertAccessible(page);
  });
}
