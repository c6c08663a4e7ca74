// Projector mode, by keyboard and clicker.
import assert from "node:assert/strict";
import { test } from "node:test";
import { fileUrl, useBrowser } from "../support/site-pages.mjs";
import { buildSite } from "../support/support.mjs";
import { faultsOnWall, present as presentIn, walk } from "../support/wall.mjs";
import { directive } from "../support/widgets.mjs";

const newPage = useBrowser();
const items = Array.from({ length: 60 }, (_, index) => `1. Item ${index + 1}`).join("\n");
const rows = Array.from({ length: 40 }, (_, index) => `| Row ${index + 1} |`).join("\n");
const folder = buildSite({
  "content/talk.md": `# A talk

## Question

What is left?

:::{solution}
Eleven remain.
:::

:::{hint}
Count them.
:::

:::{teacher}
Wait for hands.
:::

## Game

\`\`\`{trick}
:mode: sandbox
\`\`\`

## Ending

Goodbye.
`,
  "content/long.md": `# Long\n\n${items}\n\n| Head |\n|---|\n${rows}\n\n${directive("{python}", "for n in range(50): print('Line', n + 1)", "print(*range(100))")}`,
  "content/wordy.md": `# Wordy\n\n${"Many words. ".repeat(200)}*Last*\n\n## Ending\n\nGoodbye.\n`,
  "content/sums.md": `# Sums

## Figure

${directive("{grid} cards", ":data: 5x5")}
Which row has most dark cards?

## Numbers

There are {eval}\`6 * 7\` of them.

${directive("{python}", "print('seven' + 'teen')")}
[On to the talk](talk.md)
`,
  "content/worked.md": `# Worked

## Mistake

${directive("{hamming} hit", ":bits: 1011", ":at: 6")}
Which bit is wrong?

Of {eval}\`hit.length\` bits, it is number {eval}\`hit.syndrome\`.
`,
  "content/slides.md": `# Slides

Only prose.

${directive("{hamming} hit", ":bits: 1011", ":at: 6")}
:::{slide} Part one
:::

::::{slide} Which bit?
${directive("{show} hit", ":reveal: false")}
Look closely.

:::{solution}
The sixth.
:::

:::{teacher}
Wait for hands.
:::
::::
`,
  "content/asking.md": `# Asking\n\n${directive("{blocks}", ":input: 1", ..."abcdefghi".split("").map((name) => `${name} = 1`), "print(a)", "print(b)", 'print(input("Card? "))')}`,
});

async function present(t, name) {
  const page = await newPage(t);
  await presentIn(page, folder, name);
  return page;
}

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  return (await page.locator("main").innerText()).split(/\n+/).filter(Boolean);
}

test("keys move a step at a time, and Escape returns to the page", async (t) => {
  const page = await present(t, "talk.html");
  assert.deepEqual(await press(page, "ArrowLeft"), ["A talk"]);
  assert.deepEqual(await press(page, "ArrowRight"), ["Question", "What is left?", "Hint"]);
  assert.deepEqual(await press(page, "PageDown", "Space", "ArrowRight"), ["Ending", "Goodbye."]);
  assert.equal(await page.locator(".projector-position").innerText(), "4 of 4");
  assert.deepEqual(await press(page, "Home"), ["A talk"]);

  const whole = await press(page, "Escape");
  assert.ok(whole.includes("What is left?") && whole.includes("Goodbye."));
  assert.equal(await page.locator(":focus").innerText(), "Present");
  assert.equal(await page.locator(".projector-bar").count(), 0);
});

test("answers wait for their key, hints first, and teachers' notes never reach the wall", async (t) => {
  const page = await present(t, "teacher/talk.html");
  const question = ["Question", "What is left?", "Solution"];
  assert.deepEqual(await press(page, "ArrowRight"), [...question, "Hint"]);
  assert.deepEqual(await press(page, "a"), [...question, "Hint", "Count them."]);
  assert.deepEqual(await press(page, "."), [...question, "Eleven remain.", "Hint", "Count them."]);
  assert.deepEqual(await press(page, "a"), [...question, "Hint"]);
  assert.equal((await press(page, "ArrowRight"))[0], "Game");
});

test("a widget stays live, keeps its arrow keys and remembers its state", async (t) => {
  const page = await present(t, "talk.html");
  await press(page, "ArrowRight", "ArrowRight");
  const widget = page.locator(".widget");
  const untouched = await widget.ariaSnapshot();
  await widget.getByRole("button", { name: /row/i }).first().click();
  const played = await widget.ariaSnapshot();
  assert.notEqual(played, untouched);
  assert.equal((await press(page, "ArrowRight"))[0], "Game");
  assert.match(await page.locator(".projector-cue").innerText(), /arrow keys are in use/);
  assert.equal((await press(page, "PageDown"))[0], "Ending");
  assert.equal(await page.locator(".projector-cue").innerText(), "");
  await press(page, "ArrowLeft");
  assert.equal(await widget.ariaSnapshot(), played);
});

test("the arrow keys still turn the page after a click on a widget's button", async (t) => {
  const page = await present(t, "talk.html");
  await press(page, "ArrowRight", "ArrowRight");
  await page.getByRole("button", { name: "New cards" }).click();
  assert.equal((await press(page, "ArrowRight"))[0], "Ending");
});

test("long lists, tables and output are split, with nothing lost, cut off or renumbered", async (t) => {
  const page = await present(t, "long.html");
  const seen = [];
  await press(page, "h");
  await walk(page, async () => {
    const lines = await press(page);
    assert.deepEqual(await faultsOnWall(page), []);
    assert.equal(lines.includes("Head"), lines.some((line) => line.startsWith("Row")));
    seen.push(...lines.filter((line) => /^(Item|Row|Line) \d|^0 1 2/.test(line)));
  });
  const run = (word, length) => Array.from({ length }, (_, index) => `${word} ${index + 1}`);
  assert.deepEqual(seen, [...run("Item", 60), ...run("Row", 40), ...run("Line", 50), [...Array(100).keys()].join(" ")]);
  assert.equal(await page.getByText("Item 60").getAttribute("value"), "60");
});

test("a clicker scrolls through what cannot be split before it moves on", async (t) => {
  const page = await present(t, "wordy.html");
  await press(page, "PageDown");
  assert.match((await faultsOnWall(page)).join(), /scrolls.*clipped/);
  let endSeen = false;
  for (let presses = 0; presses < 20 && (await press(page, "PageDown"))[0] !== "Ending"; presses++) {
    const box = await page.getByText("Last").boundingBox();
    endSeen ||= box.y + box.height <= (await page.locator(".projector-bar").boundingBox()).y;
  }
  assert.ok(endSeen);
});

test("a question stands beside its figure, and a program's output is held back, but no given", async (t) => {
  const page = await present(t, "sums.html");
  await press(page, "ArrowRight");
  const [words, figure] = [await page.getByText("Which row").boundingBox(), await page.locator(".drawings").boundingBox()];
  assert.ok(words.x + words.width <= figure.x && figure.height > 500);

  const shown = async (key) => (await press(page, key)).join(" ").match(/42|seventeen/g);
  assert.deepEqual(await shown("ArrowRight"), ["42"]);
  assert.deepEqual(await shown("a"), ["42", "seventeen"]);
  assert.deepEqual(await shown("a"), ["42"]);
  assert.deepEqual(await shown("h"), ["42", "seventeen"]);
});

const ringsOnShow = (page) => page.locator("main .d-ring:visible").count();

test("a worked figure is posed before it is solved, and its results wait", async (t) => {
  const page = await present(t, "worked.html");
  assert.match((await press(page, "ArrowRight")).join(), /Which bit is wrong/);
  assert.equal(await ringsOnShow(page), 0);
  await press(page, "a");
  assert.ok((await ringsOnShow(page)) > 0);
  assert.match((await press(page, "End")).join(), /Of 7 bits, it is number\W*$/);
  assert.match((await press(page, "a")).join(), /Of 7 bits, it is number 6/);
  await press(page, "Escape");
  assert.equal(await page.locator(".prose > .figure:visible").count(), 1);
});

test("a lesson with slides shows only those, and its page has none", async (t) => {
  const page = await present(t, "teacher/slides.html");
  assert.deepEqual(await press(page, "ArrowRight"), ["Part one"]);
  const asked = (await press(page, "ArrowRight")).join(" ");
  assert.match(asked, /^Which bit\?.*Look closely/);
  assert.doesNotMatch(asked, /sixth/);
  assert.equal(await ringsOnShow(page), 0);
  let seen = "";
  await walk(page, async () => {
    seen += await press(page);
    assert.deepEqual(await faultsOnWall(page), []);
  });
  assert.match(seen, /Turn bit 6.*The sixth/);
  assert.doesNotMatch(seen, /Only prose|Wait for hands/);
  const text = (await press(page, "Escape")).join(" ");
  assert.match(text, /Only prose/);
  assert.doesNotMatch(text, /Part one|Look closely/);
});

test("a running program's prompt stays above the bar", async (t) => {
  const page = await newPage(t, { viewport: { width: 1024, height: 768 } });
  await presentIn(page, folder, "asking.html");
  await press(page, "ArrowRight");
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.waitForFunction(() => {
    const prompt = document.querySelector(".bench-ask")?.getBoundingClientRect();
    return prompt?.height > 0 && prompt.bottom <= document.querySelector(".projector-bar").getBoundingClientRect().top;
  });
});

test("Space goes on after a click on Back", async (t) => {
  const page = await present(t, "talk.html");
  await press(page, "ArrowRight", "ArrowRight");
  await page.getByRole("button", { name: "Back", exact: true }).click();
  assert.equal((await press(page, " "))[0], "Game");
});

test("Reload and Back come to the same step", async (t) => {
  const page = await present(t, "sums.html");
  await press(page, "End");
  await page.reload();
  await page.locator(".projector-position", { hasText: /(\d+) of \1/ }).waitFor();
  await page.getByRole("link", { name: "On to the talk" }).click();
  await page.locator(".projector-position", { hasText: "1 of 4" }).waitFor();
  await page.goBack();
  await page.getByRole("link", { name: "On to the talk" }).waitFor();
  assert.match(await page.locator(".projector-position").innerText(), /(\d+) of \1/);
});

test("presenting resumes where it was left, and stays on across a link", async (t) => {
  const page = await present(t, "sums.html");
  await press(page, "End", "Escape");
  await presentIn(page, folder, "sums.html");
  await page.getByRole("button", { name: "Start again" }).waitFor();
  await page.getByRole("link", { name: "On to the talk" }).click();
  await page.locator(".projector-position", { hasText: "1 of 4" }).waitFor();
  assert.deepEqual(await press(page), ["A talk"]);
  await press(page, "Escape");
  assert.equal(page.url(), fileUrl(folder, "talk.html"));
});

test("the keys work after arriving by an address with a broken percent sign", async (t) => {
  const page = await newPage(t);
  await page.goto(`${fileUrl(folder, "talk.html")}?present#100%`);
  await page.locator(".projector-position", { hasText: "1 of 4" }).waitFor();
  assert.deepEqual(await press(page, "ArrowRight"), ["Question", "What is left?", "Hint"]);
});
