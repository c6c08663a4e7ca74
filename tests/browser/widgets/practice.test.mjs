// Practice from real lessons. Each test solves the question that it is shown, without the build's answer.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, practiceWidget, questionText, solution, startPractice } from "../support/practice.mjs";
import { buildSite } from "../support/support.mjs";
import { PROTOCOLS, browse, card, directive, hears, press } from "../support/widgets.mjs";

const open = browse();
const ROUNDS = 4;

const question = (options, draws, ...body) =>
  ["::::{question}", ":practice:", ...options, "", directive("{let}", ...draws), ...body, "::::", ""].join("\n");
const puzzle = (kind, ...options) => directive("{puzzle}", `:kind: ${kind}`, ":practice:", ...options);

const SIDES = ["rows = randint(101, 199)", "columns = randint(101, 199)"];
const ASK_SIDES = "{eval}`rows` × {eval}`columns`";
const PRODUCT = question([":answer: rows * columns"], SIDES, ASK_SIDES, "", ":::{solution}", "Multiplying gives {eval}`answer`.", ":::");
const LESSONS = {
  "product.md": PRODUCT,
  "product.es.md": PRODUCT,
  "choice.md": question([":answer: rows + columns + 1", ":wrong: [rows + columns, rows * columns]"], SIDES, ASK_SIDES),
  "map.md": question([':answer: {"sum": rows + columns, "sides": [rows, columns]}'], SIDES, ASK_SIDES),
  "worksheet.md": `:::::{worksheet} sheet\n${PRODUCT}\n${puzzle("find-flip", ":data: 3x3")}:::::\n`,
  "add-parity.md": puzzle("add-parity", ":data: 3x4"),
  "find-quad.md": puzzle("find-quad"),
};
const scratch = buildSite(Object.fromEntries(Object.entries(LESSONS).map(([name, text]) => [`content/${name}`, `# Practice\n\n${text}`])));

const numbersIn = async (widget) => (await questionText(widget)).match(/\d+/g).map(Number);
const sum = (values) => values.reduce((total, value) => total + value, 0);
const transpose = (rows) => rows[0].map((_, column) => rows.map((row) => row[column]));

/** Answers several questions in turn; each must then be marked right. */
async function solveRounds(widget, solve) {
  for (let round = 0; round < ROUNDS; round++) {
    await solve();
    await check(widget, "That’s right!");
    await press(widget, "Another question");
  }
}

for (const protocol of PROTOCOLS) {
  test(`a question is marked, worked and followed by another, with no runtime (${protocol})`, async (t) => {
    const { page, requests } = await open(t, scratch, "product.html", { protocol });
    assert.ok(await page.locator(".question").isVisible());
    const widget = await startPractice(page);
    assert.ok(await page.locator(".widget-static .question").isHidden());
    const seen = new Set();
    await solveRounds(widget, async () => {
      const [rows, columns] = await numbersIn(widget);
      const product = (rows * columns).toLocaleString("en");
      seen.add(`${rows} ${columns}`);
      await widget.getByRole("textbox").fill(String(rows + columns));
      await check(widget, "Not quite");
      await press(widget, "Show the solution");
      await solution(widget).getByText(`Multiplying gives ${product}.`).waitFor();
      await widget.getByRole("textbox").fill(product);
    });
    assert.equal(seen.size, ROUNDS);
    assert.deepEqual(requests.filter((url) => url.includes("runtime/")), []);
  });
}

test("a Spanish lesson speaks Spanish and reads Spanish numbers", async (t) => {
  const { page } = await open(t, scratch, "product.es.html");
  const widget = await startPractice(page);
  const [rows, columns] = await numbersIn(widget);
  await widget.getByRole("textbox", { name: "Tu respuesta" }).fill((rows * columns).toLocaleString("es"));
  await press(widget, "Comprobar");
  await hears(widget, "¡Correcto!");
});

test("wrong answers make a lettered choice", async (t) => {
  const widget = await startPractice((await open(t, scratch, "choice.html")).page);
  await solveRounds(widget, async () => {
    const total = sum(await numbersIn(widget));
    await widget.getByRole("radio", { name: new RegExp(`^[ABC] ${total}$`) }).check();
    await check(widget, "Not quite");
    await widget.getByRole("radio", { name: new RegExp(`^[ABC] ${total + 1}$`) }).check();
  });
});

test("a map has a box for each entry", async (t) => {
  const widget = await startPractice((await open(t, scratch, "map.html")).page);
  await solveRounds(widget, async () => {
    const sides = await numbersIn(widget);
    await widget.getByRole("textbox", { name: "sum" }).fill(String(sum(sides)));
    await widget.getByRole("textbox", { name: "sides" }).fill(`(${sides})`);
  });
});

test("a worksheet's questions are offered by number, and its changed card can be found", async (t) => {
  const { page } = await open(t, scratch, "worksheet.html");
  assert.equal((await practiceWidget(page, 0).innerText()).trim(), "Practise question 1");
  assert.equal((await practiceWidget(page, 1).innerText()).trim(), "Practise question 2");
  const widget = await startPractice(page, 1);
  await solveRounds(widget, async () => {
    const description = await widget.locator(".practice-question").getByRole("img").getAttribute("aria-label");
    const rows = description.split("Rows:")[1].replaceAll(" ", "").match(/[01]{4}/g).map((row) => [...row].map(Number));
    const oddLine = (lines) => String(lines.findIndex((line) => sum(line) % 2));
    await widget.getByRole("textbox", { name: "Row" }).fill(oddLine(rows));
    await widget.getByRole("textbox", { name: "Column" }).fill(oddLine(transpose(rows)));
  });
});

test("parity is added by pressing cards", async (t) => {
  const widget = await startPractice((await open(t, scratch, "add-parity.html")).page);
  await solveRounds(widget, async () => {
    const shown = await widget.getByRole("row").evaluateAll((rows) =>
      rows.map((row) => [...row.querySelectorAll("button")].map(({ ariaLabel }) => Number(ariaLabel.endsWith("dark")))));
    const withParity = (lines) => lines.map((line) => [...line.slice(0, -1), sum(line.slice(0, -1)) % 2]);
    const wanted = transpose(withParity(transpose(withParity(shown))));
    for (const [r, row] of wanted.entries()) {
      for (const [c, face] of row.entries()) if (face !== shown[r][c]) await card(widget, r, c).click();
    }
  });
});

test("a quad is found by choosing cards", async (t) => {
  const widget = await startPractice((await open(t, scratch, "find-quad.html")).page);
  await solveRounds(widget, async () => {
    const options = widget.locator(".practice-card");
    const hand = (await options.locator("svg").allTextContents()).map((text) => Number(text.match(/(\d+)$/)[1]));
    const subsets = Array.from({ length: 2 ** hand.length }, (_, bits) => hand.filter((_, index) => (bits >> index) & 1));
    const quad = subsets.find((cards) => cards.length === 4 && cards.reduce((a, b) => a ^ b) === 0);
    for (const number of quad) await options.nth(hand.indexOf(number)).click();
  });
});
