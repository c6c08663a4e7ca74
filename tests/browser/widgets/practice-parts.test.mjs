// Practice on parts, and on each kind of answer that has a rule of its own.
import assert from "node:assert/strict";
import { test } from "node:test";
import { check, questionText, startPractice } from "../support/practice.mjs";
import { buildSite } from "../support/support.mjs";
import { browse, press } from "../support/widgets.mjs";

const open = browse();
const RIGHT = "That’s right!";
const question = (options, body) => `:::{question}\n:practice: shared\n${options.join("\n")}\n${body}\n:::\n`;
const LESSONS = {
  parts: question([], `\`\`\`{let}\nn = randint(11, 99)\n\`\`\`\n\nThere are {eval}\`n\` boxes of 16 bits.\n
:::{part} bits\n:answer: 16 * n\nHow many bits?\n:::\n
:::{part}\n:answer: bits.answer / 8\n:unit: bytes\n:follow: bits\nHow large?\n:::`),
  range: question([":answer: 12.5", ":tolerance: 2%", ":unit: km/h"], "How fast?"),
  fraction: question([":answer: 6 / 8", ":form: lowest-terms"], "Six eighths?"),
  capitals: question([':answer: "Co"', ":form: exact-case"], "Cobalt?"),
  unordered: question([":answer: [2, 2, 3]", ":form: any-order"], "The prime factors of 12?"),
  pairs: question([':match: [["bit", 1], ["nibble", 4], ["byte", 8]]'], "How many bits?"),
  order: question([':sequence: ["bit", "nibble", "byte"]'], "Smallest first."),
  gaps: question([':bank: ["odd", "even", "prime"]'], 'Nine is {gap}`"odd"` and four is {gap}`"even"`.'),
  typed: question([], "| n | square |\n|---|---|\n| 3 | {gap}`9` |"),
  ticks: question([":multiple:", ":answer: [2]", ":wrong: [4, 6]"], "Which are prime?"),
};
const site = buildSite(Object.fromEntries(Object.entries(LESSONS).map(([name, text]) => [`content/${name}.md`, `# Practice\n\n${text}`])));
const start = async (t, name) => startPractice((await open(t, site, `${name}.html`)).page);

async function assertMarks(widget, verdicts) {
  for (const [typed, verdict] of Object.entries(verdicts)) {
    await widget.getByRole("textbox").fill(typed);
    await check(widget, verdict);
  }
}

test("parts are asked in turn, each after the right answer to the last", async (t) => {
  const widget = await start(t, "parts");
  const boxes = Number((await questionText(widget)).match(/\d+/)[0]);
  assert.doesNotMatch(await questionText(widget), /How large/);
  await assertMarks(widget, { 1: "Not quite" });
  await press(widget, "Next part");
  assert.match(await questionText(widget), new RegExp(`Answer: ${(16 * boxes).toLocaleString("en")}\\s+\\(b\\)\\s+How large`));
  await assertMarks(widget, { [`${2 * boxes} bits`]: "can’t read", [`${2 * boxes} bytes`]: RIGHT, [2 * boxes + 1]: "Not quite" });
  await press(widget, "Another question");
  assert.doesNotMatch(await questionText(widget), /How large/);
});

test("a typed answer is marked by its question's rule", async (t) => {
  await assertMarks(await start(t, "range"), { "12.25": RIGHT, "12.24": "Not quite", "12.75 km/h": RIGHT, "12.76": "Not quite" });
  await assertMarks(await start(t, "fraction"), { "6/8": "lowest terms", "3/4": RIGHT, "0.75": "lowest terms" });
  await assertMarks(await start(t, "capitals"), { CO: "capital letters", Co: RIGHT });
  await assertMarks(await start(t, "unordered"), { "3, 2, 2": RIGHT, "3, 3, 2": "Not quite" });
  await assertMarks(await start(t, "typed"), { 8: "Not quite", 9: RIGHT });
});

for (const [name, right] of Object.entries({
  pairs: { bit: "1", nibble: "4", byte: "8" },
  order: { 1: "bit", 2: "nibble", 3: "byte" },
  gaps: { "Gap 1": "odd", "Gap 2": "even" },
})) {
  test(`${name}: each is chosen from a menu`, async (t) => {
    const widget = await start(t, name);
    const choose = (menu, label) => widget.getByRole("combobox", { name: menu, exact: true }).selectOption({ label });
    await check(widget, "Choose one for");
    for (const [menu, label] of Object.entries(right)) await choose(menu, label);
    await check(widget, RIGHT);
    const [first] = Object.keys(right);
    await choose(first, Object.values(right)[1]);
    await check(widget, `Look again at: ${first}.`);
  });
}

test("tick all that apply gives no hint that only one does", async (t) => {
  const widget = await start(t, "ticks");
  await widget.getByRole("checkbox", { name: "2" }).check();
  await check(widget, RIGHT);
  await widget.getByRole("checkbox", { name: "4" }).check();
  await check(widget, "Not quite");
});
