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
  "repeated.md": question([":answer: rows * columns", ":repeat: 2"], SIDES, ASK_SIDES),
  "worded.md": [
    question([":answer: n"], ["n = randint(101, 999)"], "How many bits are {eval}`n` bits?"),
    question([":answer: n * 1000"], ["n = randint(1001, 9999)"], "Write {eval}`n` thousand."),
    question([":answer: [n, n + 1, n + 2]"], ["n = randint(1, 900)"], "Count three from {eval}`n`."),
    question([":answer: n / 100"], ["n = randint(1, 900)"], "What is {eval}`n` hundredths?"),
    question([":answer: -n / 4"], ["n = randint(1, 900)"], "Divide {eval}`n` by minus four."),
    puzzle("check-digit", ":scheme: ean8"),
  ].join("\n"),
  "lista.es.md": question([":answer: [n + 0.5, 3]"], ["n = randint(1, 900)"], "Suma un medio a {eval}`n`, y escribe después un tres."),
  "add-parity.md": puzzle("add-parity", ":data: 3x4"),
  "find-quad.md": puzzle("find-quad"),
  "hamming.md": puzzle("hamming"),
  "colours.md": puzzle("find-flip", ":data: 3x3", ":colours: 3", ":palette: [white, blue, orange]"),
  "written.md": question([], ["n = randint(101, 999)"], "Double {eval}`n`.", "",
    ":::{choice}", ":right:", "$\\eval{2 * n}$", ":::", "", ":::{choice}", ":why: That halves it.", "$\\eval{n / 2}$", ":::"),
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

test("practice starts with the question whose blank is clicked", async (t) => {
  const { page } = await open(t, scratch, "repeated.html");
  const printed = page.locator(".question").last();
  const [rows, columns] = (await printed.innerText()).match(/\d{3}/g).map(Number);
  await printed.locator(".question-blank").click();
  const widget = practiceWidget(page);
  assert.deepEqual(await numbersIn(widget), [rows, columns]);
  await widget.getByRole("textbox").fill(String(rows * columns));
  await check(widget, "That’s right!");
});

test("practice on a worksheet starts with the question that its page shows", async (t) => {
  const { page } = await open(t, scratch, "worksheet.html");
  const printed = (await page.locator(".panel-worksheet .question").textContent()).match(/\d{3}/g).map(Number);
  assert.deepEqual(await numbersIn(await startPractice(page)), printed);
});

test("an answer is read as a pupil words it", async (t) => {
  const { page } = await open(t, scratch, "worded.html");
  const wordings = [
    (n) => `${n} bits`,
    (n) => (n * 1000).toLocaleString("en-IN"),
    (n) => `${n}, ${n + 1} and ${n + 2}`,
    (n) => `${n}%`,
    (n) => `${n}/-4`,
  ];
  for (const [index, word] of wordings.entries()) {
    const widget = await startPractice(page, index);
    const n = Number((await questionText(widget)).replace(/\D/g, ""));
    for (const [typed, verdict] of [[word(n + 1), "Not quite"], [word(n), "That’s right!"]]) {
      await widget.getByRole("textbox").fill(typed);
      await check(widget, verdict);
    }
  }

  const widget = await startPractice(page, wordings.length);
  const known = (await widget.locator(".practice-question svg text").allTextContents()).join("").match(/\d/g);
  const digit = (10 - (sum(known.map((digit, place) => digit * (place % 2 ? 1 : 3))) % 10)) % 10;
  for (const typed of [`${digit}.`, "zero one two three four five six seven eight nine".split(" ")[digit]]) {
    await widget.getByRole("textbox").fill(typed);
    await check(widget, "That’s right!");
  }
});

test("a Spanish list is read with semicolons, or in words", async (t) => {
  const widget = await startPractice((await open(t, scratch, "lista.es.html")).page);
  const [n] = await numbersIn(widget);
  for (const typed of [`[${n},5; 3]`, `${n},5 y tres`]) {
    await widget.getByRole("textbox").fill(typed);
    await press(widget, "Comprobar");
    await hears(widget, "¡Correcto!");
  }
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

test("a choice that holds maths stands in its button's label, and a wrong one says why", async (t) => {
  const { page } = await open(t, scratch, "written.html");
  const widget = await startPractice(page);
  const [n] = await numbersIn(widget);
  const option = (value) => widget.locator("label:has(math)").filter({ hasText: value.toLocaleString("en") });
  await option(n / 2).click();
  await check(widget, "That halves it.");
  await option(2 * n).click();
  await check(widget, "That’s right!");
});

test("a card's earlier colour is chosen by its name", async (t) => {
  const { page } = await open(t, scratch, "colours.html");
  const widget = await startPractice(page);
  assert.deepEqual(await widget.locator(".practice-option").allInnerTexts(), ["0 (white)", "1 (blue)", "2 (orange)"]);
});

for (const [lesson, step] of [["hamming", /Check 4 looks at 4, 5, 6 and 7, and sees/], ["find-quad", /Their colours (are all|make two pairs)/]]) {
  test(`the solution to a ${lesson} puzzle shows its working`, async (t) => {
    const { page } = await open(t, scratch, `${lesson}.html`);
    const widget = await startPractice(page);
    await press(widget, "Show the solution");
    assert.match(await solution(widget).innerText(), step);
  });
}
