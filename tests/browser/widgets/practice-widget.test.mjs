// The practice widget's behaviour, on settings written by hand so that every answer is known.
import assert from "node:assert/strict";
import { test } from "node:test";
import axe from "axe-core";
import { check, practiceWidget, questionText, solution, startPractice } from "../support/practice.mjs";
import { buildSite } from "../support/support.mjs";
import { PROTOCOLS, browse, card, hears, press } from "../support/widgets.mjs";

const open = browse();

const typed = (label, value) => ({ kind: "typed", label, parts: [{ number: value, shown: value }] });
const choice = (options, right, lettered) => ({ kind: "choice", label: null, options, right, is_lettered: lettered, is_multiple: right.length > 1 });
const variant = (question, entries, rest = {}) => ({ question: `<p>${question}</p>`, working: "", answer: "", entries, ...rest });
const dot = (fill) => `<svg viewBox="0 0 6 8"><circle cx="3" cy="4" r="2" fill="${fill}"/></svg>`;
const CARDS = {
  kind: "cards",
  faces: [{ name: "light", fill: "#f7efdc", ink: "#000" }, { name: "dark", fill: "#2b2926", ink: "#fff" }],
  colours: 2, pip: false, first: 0,
};

const POOLS = {
  sum: [variant("What is 84 × 85?", [typed(null, "7140")], { working: "<p>84 × 85 = 6,720 + 420.</p>", answer: "7,140" })],
  place: [variant("Where is it?", [typed("Row", "2"), typed("Column", "3")], { answer: "row 2, column 3" })],
  lettered: [variant("Which is even?", [choice(["11", "12", "13"].map((text) => ({ text, svg: null })), [1], true)])],
  pictures: [variant("Which are warm?", [choice(["red", "blue", "orange"].map((text) => ({ text, svg: dot(text) })), [0, 2], false)])],
  parity: [variant("Add parity.", [{ ...CARDS, rows: [[1, 1], [1, 1]], given: [[1, null], [null, null]], has_parity: true }])],
  row: [variant("Show 5.", [{ ...CARDS, rows: [[1, 0, 1]], given: [[null, null, null]], has_parity: false }])],
  open: [1, 2, 3, 4, 5].map((n) => variant(`Explain ${n}.`, [], { working: `<p>Because of ${n}.</p>` })),
};
const names = Object.keys(POOLS);
const configs = Object.values(POOLS).map((variants) => ({ group: ",", decimal: ".", variants }));
const widgets = names.map((name, index) =>
  `<div class="widget" data-widget="practice" data-number="${index + 1}" data-config-src="pools.js" data-config-index="${index}">` +
  `<div class="widget-static">${index === 0 ? "<p>The printed question.</p>" : ""}</div></div>`);
const scratch = buildSite({
  "content/a.md": `# Practice\n\n${widgets.join("\n\n")}\n`,
  "static/pools.js": `window.oddrowConfigs = ${JSON.stringify(configs)};`,
  "templates/partials/head.html": `<link rel="stylesheet" href="assets/widgets.css">
    <script defer src="assets/js/widgets.js"></script><script defer src="assets/js/practice.js"></script>`,
});

async function start(t, name) {
  const { page } = await open(t, scratch, "a.html");
  return { page, widget: await startPractice(page, names.indexOf(name)) };
}

const hasFocus = (locator) => locator.evaluate((node) => node === document.activeElement);

for (const protocol of PROTOCOLS) {
  test(`it loads on first use and works by keyboard (${protocol})`, async (t) => {
    const { page, requests } = await open(t, scratch, "a.html", { protocol });
    const widget = practiceWidget(page);
    assert.deepEqual(requests.filter((url) => /practice|board|pools/.test(url)), ["assets/js/practice.js"]);
    await widget.getByRole("button", { name: "Practise question 1" }).press("Enter");
    await widget.locator(".practice-question:focus").waitFor();
    assert.ok(await widget.getByText("The printed question.").isHidden());
    await page.keyboard.press("Tab");
    await page.keyboard.type("7,140\n");
    await hears(widget, "That’s right!");
    assert.match(await solution(widget).innerText(), /6,720 \+ 420\.\s+Answer: 7,140/);

    await page.emulateMedia({ media: "print" });
    assert.equal((await page.locator(".prose").innerText()).trim(), "The printed question.");
  });
}

test("only a readable answer is marked, and editing takes the verdict away", async (t) => {
  const { widget } = await start(t, "sum");
  const box = widget.getByRole("textbox", { name: "Your answer" });
  await check(widget, "Type your answer first");
  assert.ok(await hasFocus(box));
  await box.fill("lots");
  await check(widget, "can’t read what is in “Your answer”. Type just a number");
  assert.equal(await widget.getByRole("status").getAttribute("data-tone"), "");
  await box.fill("714");
  await check(widget, "Not quite");
  assert.ok(await solution(widget).isHidden());
  await box.press("0");
  assert.equal(await widget.getByRole("status").textContent(), "");
  await press(widget, "Show the solution");
  assert.ok(await hasFocus(solution(widget)));
  assert.equal(await widget.getByRole("button", { name: "Another question" }).count(), 0, "a pool of one");
});

test("every box must be right, and the one at fault is named", async (t) => {
  const { widget } = await start(t, "place");
  await widget.getByLabel("Row").fill("3");
  await check(widget, "Fill in “Column” first");
  await widget.getByLabel("Column").fill("the last");
  await check(widget, "can’t read what is in “Column”");
  await widget.getByLabel("Column").fill("column three");
  await check(widget, "Look again at: Row.");
  await widget.getByLabel("Row").fill("2");
  await check(widget, "That’s right!");
});

test("one choice is made with radio buttons, and several must be exactly the right set", async (t) => {
  const { page, widget } = await start(t, "lettered");
  await check(widget, "Choose an answer first");
  await page.keyboard.press("Space");
  await check(widget, "Not quite");
  await widget.getByRole("radio", { name: "B 12" }).check();
  await check(widget, "That’s right!");

  const pictures = await startPractice(page, names.indexOf("pictures"));
  for (const [name, verdict] of [["red", "Not quite"], ["orange", "That’s right!"], ["blue", "Not quite"]]) {
    await pictures.getByRole("checkbox", { name, exact: true }).press("Space");
    await check(pictures, verdict);
  }
});

test("open cards change when pressed or typed, and fixed ones do not", async (t) => {
  const { page, widget } = await start(t, "parity");
  await check(widget, "Press the cards");
  assert.ok(await hasFocus(card(widget, 0, 1)));
  await page.keyboard.press("Space");
  await check(widget, "Not quite");
  await card(widget, 0, 0).press("Space");
  await card(widget, 1, 0).click();
  assert.equal(await widget.getByRole("status").textContent(), "");
  await card(widget, 1, 1).press("7");
  await card(widget, 1, 1).press("1");
  await check(widget, "That’s right!");

  const row = await startPractice(page, names.indexOf("row"));
  await card(row, 0, 0).pressSequentially("101");
  await check(row, "That’s right!");
  assert.equal(await row.locator(".board-band").count(), 0);
});

test("an open question gives its solution, and the pool is used up before it repeats", async (t) => {
  const { widget } = await start(t, "open");
  assert.equal(await widget.getByRole("button", { name: "Check" }).count(), 0);
  const seen = new Set();
  for (let turn = 0; turn < POOLS.open.length; turn++) {
    const [number] = (await questionText(widget)).match(/\d/);
    if (turn === 0) assert.equal(number, "1");
    seen.add(number);
    assert.ok(await solution(widget).isHidden());
    assert.equal(await widget.getByRole("status").textContent(), "");
    await press(widget, "Show the solution");
    await solution(widget).getByText(`Because of ${number}.`).waitFor();
    await press(widget, "Another question");
    assert.ok(await hasFocus(widget.locator(".practice-question")));
  }
  assert.equal(seen.size, POOLS.open.length);
  await hears(widget, "every version");
});

for (const file of ["pools.js", "practice-panel.js", "practice.css"]) {
  test(`when ${file} does not arrive it says so, and a second press tries again`, async (t) => {
    const { page, faults } = await open(t, scratch, "a.html");
    await page.route(`**/${file}`, (route) => route.abort(), { times: 1 });
    const widget = practiceWidget(page);
    await press(widget, "Practise question 1");
    await hears(widget, "could not be loaded");
    assert.ok(await widget.getByText("The printed question.").isVisible());
    await startPractice(page);
    await widget.getByRole("textbox").fill("7140");
    await check(widget, "That’s right!");
    assert.match(faults.splice(0).join("\n"), /^Failed to load resource.*$/);
  });
}

test("every kind of entry passes axe in both modes, and fits a phone", async (t) => {
  const { page } = await open(t, scratch, "a.html", { viewport: { width: 320, height: 640 } });
  for (const index of names.keys()) await startPractice(page, index);
  for (const [text, verdict] of [["7140", "That’s right!"], ["1", "Not quite"]]) {
    await practiceWidget(page).getByRole("textbox").fill(text);
    await check(practiceWidget(page), verdict);
  }
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate(() => window.axe.run(".widget", { rules: { "target-size": { enabled: true } } }));
    assert.deepEqual(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)), [], colorScheme);
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});
