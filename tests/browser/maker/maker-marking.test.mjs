// The answers that the maker gives belong to the paper in hand, whether it is found by its id or by its pupil.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { test } from "node:test";
import { alerts, assertSamePdf, browseMaker, buildMakerSite, button, choose, download, field, idsIn, list } from "../support/maker.mjs";
import { print, reload, says, scratchFile, textOf, tick, typeNames, worksheetIn } from "../support/maker.mjs";
import { scratchFolder } from "../support/support.mjs";

/** A series comes from the seed and the first answers run together, so 1 and 23 give the same one as 12 and 3. */
const twin = (title, ...answers) => `# ${title}

:::::{worksheet} sheet
:title: ${title}
:seed: 7

${answers.map((answer, at) => `::::{question} q${at}\n:answer: ${answer}\n\nWhat is ${answer + 1} less one?\n::::\n`).join("\n")}
:::::
`;
const drawn = (title, options) => `::::{worksheet} ${title}\n:title: ${title}\n\n\`\`\`{puzzle}\n${options}\n\`\`\`\n::::\n`;
const DRAWN = { flip: ":kind: find-flip", parity: ":kind: add-parity", hamming: ":kind: hamming" };

const scored = (title, opening) => twin(title, 4, 2, 7).replace("\n::::{question}", `\n${opening}\n\n::::{question}`);

const open = browseMaker();
const site = buildMakerSite({
  "content/castor.md": twin("Castor", 1, 23),
  "content/pollux.md": twin("Pollux", 12, 3),
  "content/total.md": scored("Total", "Out of {eval}`sheet.marks`.").replaceAll(":answer:", ":marks: 2\n:answer:"),
  "content/half.md": scored("Half", "Pass with {eval}`sheet.marks / 2`.").replaceAll(":answer:", ":marks: 2\n:answer:"),
  "content/drawn.md": `# Drawn\n\n${Object.entries(DRAWN).map((entry) => drawn(...entry)).join("\n")}`,
});
const quiz = worksheetIn(site, "Week 3 quiz");
const [core, stretch] = quiz.levels.map(({ series }) => series);
const ROSTER = "Name,Level\nOmar Haddad,core\nAda Lovelace,core\nMei Chen,stretch\n";

const openQuiz = async (t) => (await open(t, site, { id: quiz.id })).page;
const answers = (page) => page.locator(".maker-answer-text").allTextContents();
const showsNoAnswers = async (page) => assert.ok(await page.locator("#maker-answers").isHidden());

/** Gives the id that was printed for each name. */
async function printClass(page, roster = ROSTER) {
  await typeNames(page, roster);
  return idsIn(await download(page, "Sheets"));
}

async function assertMarksByName(page, ids) {
  await button(page, "Mark").click();
  for (const [name, id] of Object.entries(ids)) {
    await list(page, "Or pupil").selectOption(name);
    assert.equal(await page.locator("#maker-marked-title").textContent(), `${name} Sheet ${id}`);
  }
  await button(page, "Make").click();
}

async function lookUp(page, typed) {
  await field(page, "Sheet id").fill(typed);
  await field(page, "Sheet id").press("Enter");
}

test("pupils keep their sheets when others leave, join or are sorted, whatever the form says", async (t) => {
  const page = await openQuiz(t);
  await tick(page, "How many chairs").uncheck();
  const { "Omar Haddad": leaver, ...ids } = await printClass(page);
  assert.deepEqual([leaver, ...Object.values(ids)].map((id) => id.slice(0, -4)), [`${core}-1x1`, `${core}-2x1`, `${stretch}-3x1`]);
  await tick(page, "Remember this class").check();
  await reload(page);
  await button(page, "Remove pupil 1").click();
  await tick(page, "How many chairs").check();
  await list(page, "Level for everyone").selectOption("core");
  await assertMarksByName(page, ids);

  await button(page, "Start a new list").click();
  const again = await printClass(page, "Mei Chen\nTom Bell\nUna Marsh\nAda Lovelace");
  const { "Tom Bell": tom, "Una Marsh": una, ...kept } = again;
  assert.deepEqual(kept, ids);
  assert.deepEqual([tom.slice(0, -4), una.slice(0, -4)], [`${core}-1`, `${core}-4`]);
  await assertMarksByName(page, again);
});

test("a reprint, its key and its slips are of the printed sheet, until the teacher replaces it", async (t) => {
  const page = await openQuiz(t);
  await tick(page, "How many chairs").uncheck();
  await printClass(page);
  await button(page, "Remove pupil 1").click();
  await tick(page, "How many chairs").check();
  await list(page, "Level for everyone").selectOption("core");
  await list(page, "For").selectOption("Mei Chen");
  await says(page, "Pupils keep the sheets that were made for them");
  const { out, key, slips } = print(site, "review.md", "quiz", ["--roster", scratchFile("class.csv", ROSTER), "--only", "3", "--omit", "seats"]);
  assertSamePdf(await download(page, "Sheets"), out);
  assertSamePdf(await download(page, "Answer key"), key);
  assertSamePdf(await download(page, "Answer slips"), slips);

  await button(page, "Replace them with new sheets").click();
  const ids = idsIn(await download(page, "Sheets"));
  assert.equal(ids["Mei Chen"].slice(0, -4), `${core}-1`);
  await assertMarksByName(page, ids);
});

test("a sheet's total follows the questions left in, and none can go if more is worked out from it", async (t) => {
  const page = await openQuiz(t);
  await choose(page, "Total");
  await tick(page, "What is 3 less one").uncheck();
  await typeNames(page, "Ada Lovelace");
  const made = await download(page, "Sheets");
  assert.match(textOf(made), /Out of 4\./);
  assertSamePdf(made, print(site, "total.md", "sheet", ["--omit", "q1", "--roster", scratchFile("a.txt", "Ada Lovelace")], []).out);
  await choose(page, "Half");
  assert.ok(await tick(page, "What is 3 less one").isDisabled());
});

test("a late pupil gets the common version, and a key has a table for each set of questions", async (t) => {
  const page = await openQuiz(t);
  await tick(page, "One common version").check();
  await printClass(page, "Omar Haddad\nAda Lovelace");
  await button(page, "Add a pupil").click();
  await page.keyboard.type("Tom Bell");
  await tick(page, "How many chairs").uncheck();
  const key = textOf(await download(page, "Answer key"));
  assert.match(key, new RegExp(`Level: core\\n.*${core}-1-.*Level: core x1\\n.*Tom Bell +${core}-1x1-`, "s"));
  await says(page, "Pupils with no sheet recorded: 1");
});

test("sheets that no longer match a key that came first say so", async (t) => {
  const page = await openQuiz(t);
  const caution = page.getByText("are for other sheets");
  await typeNames(page, "Omar Haddad\nAda Lovelace");
  await download(page, "Answer key");
  await tick(page, "How many chairs").uncheck();
  await download(page, "Sheets");
  assert.equal(await caution.count(), 1);
  await download(page, "Answer key");
  await download(page, "Sheets");
  assert.equal(await caution.count(), 0);
});

test("where a pupil's sheet is not known the page asks for its id, and can then reprint it", async (t) => {
  const page = await openQuiz(t);
  const [id] = Object.values(idsIn(print(site, "review.md", "quiz", ["--roster", scratchFile("one.txt", "Ada Lovelace"), "--from", "9", "--omit", "half"], []).out));
  await typeNames(page, ROSTER);
  await list(page, "For").selectOption("Ada Lovelace");
  await says(page, "No sheet is recorded for Ada Lovelace");
  await button(page, "Mark").click();
  await button(page, "Next").click();
  await says(page, "does not know which sheet Ada Lovelace has");
  await showsNoAnswers(page);
  await lookUp(page, "2");
  await alerts(page, "Type the whole id");
  await lookUp(page, id);
  await button(page, "Record this sheet for Ada Lovelace").click();
  await says(page, `Ada Lovelace Sheet ${id}`);
  await button(page, "Make").click();
  assert.deepEqual(idsIn(await download(page, "Sheets")), { "Ada Lovelace": id });
});

test("a pupil whose sheet is not known is not offered another pupil's", async (t) => {
  const page = await openQuiz(t);
  const ids = await printClass(page);
  await button(page, "Start a new list").click();
  await typeNames(page, "Tom Bell\nMei Chen");
  await button(page, "Mark").click();
  await says(page, "does not know which sheet Tom Bell has");
  await lookUp(page, ids["Mei Chen"]);
  await says(page, `Mei Chen Sheet ${ids["Mei Chen"]}`);
  assert.equal(await button(page, "Record this sheet for Tom Bell").count(), 0);
});

test("a name that is typed over, or that two pupils have, is not quietly given a sheet", async (t) => {
  const page = await openQuiz(t);
  await printClass(page, "Omar Haddad\nSam Lee\nSam Lee");
  await field(page, "Name 1").fill("Tom Bell");
  await button(page, "Start a new list").click();
  await typeNames(page, "Tom Bell\nSam Lee");
  await button(page, "Mark").click();
  await says(page, "printed with the name “Omar Haddad”");
  await button(page, "Next").click();
  await says(page, "does not know which sheet Sam Lee has");
});

test("two pupils of one name keep their sheets when the list is read again", async (t) => {
  const page = await openQuiz(t);
  const copiesOfSams = async (roster) => {
    await typeNames(page, roster);
    return [...textOf(await download(page, "Sheets")).matchAll(/Name:?\s+Sam Lee\s+[A-Z]{3}-(\d+)/g)].map(([, copy]) => copy);
  };
  assert.deepEqual(await copiesOfSams("Ada Lovelace\nSam Lee\nSam Lee"), ["2", "3"]);
  await button(page, "Start a new list").click();
  assert.deepEqual(await copiesOfSams("Abe Cole\nAda Lovelace\nSam Lee\nSam Lee"), ["2", "3"]);
});

test("marking goes through the class by name, number, button and arrow key", async (t) => {
  const page = await openQuiz(t);
  const ids = await printClass(page);
  const shows = (name) => says(page, `${name} Sheet ${ids[name]}`);
  await button(page, "Mark").click();
  await shows("Omar Haddad");
  await page.keyboard.press("ArrowRight");
  await shows("Ada Lovelace");
  await lookUp(page, "3");
  await shows("Mei Chen");
  assert.ok(await button(page, "Next").isDisabled());
  await page.keyboard.press("ArrowLeft");
  await shows("Ada Lovelace");
  await button(page, "Previous").click();
  await shows("Omar Haddad");
});

test("marking names a pupil of another class, and goes on through that class", async (t) => {
  const page = await openQuiz(t);
  await list(page, "Class").selectOption("2");
  const ids = await printClass(page);
  await list(page, "Class").selectOption("1");
  await button(page, "Mark").click();
  await lookUp(page, ids["Ada Lovelace"]);
  await says(page, `Ada Lovelace Sheet ${core}-42`);
  await says(page, "Class 2 · Week 3 quiz");
  await button(page, "Next").click();
  await says(page, `Mei Chen Sheet ${stretch}-43`);
});

test("marking finds a sheet by its footer or a sloppy id, with the key's answers", async (t) => {
  const page = await openQuiz(t);
  const { out, key } = print(site, "review.md", "quiz", ["--level", "stretch", "--from", "47", "--copies", "1", "--omit", "flips"], ["key"]);
  const [footer, letters] = textOf(out).match(new RegExp(`Sheet ${stretch}-47x2-([A-Z]{3})`));
  await choose(page, "Six puzzles");
  await button(page, "Mark").click();
  for (const typed of [footer, ` ${stretch} 47 X 2${letters}`.toLowerCase()]) {
    await lookUp(page, "hello");
    await lookUp(page, typed);
    await says(page, footer);
  }
  await says(page, "Week 3 quiz · stretch · Total: 5 marks");
  assert.deepEqual(await page.locator("#maker-answers .question-number").allTextContents(), ["1", "2", "3"]);
  const inKey = textOf(key).replace(/\s+/g, " ");
  for (const text of await answers(page)) assert.ok(inKey.includes(text.replace(/\s/g, " ")), text);
  assert.ok(await page.locator("#maker-answers img").first().evaluate((image) => image.decode().then(() => image.alt)));
  await tick(page, "Show worked solutions").check();
  await page.locator("#maker-answers math").waitFor();
  await button(page, "Next").click();
  await says(page, `Sheet ${stretch}-48x2`);
});

test("check letters tell two worksheets of one series apart, and an id without them offers both", async (t) => {
  const page = await openQuiz(t);
  const [castor, pollux] = ["castor.md", "pollux.md"].map((lesson) => textOf(print(site, lesson, "sheet", [], []).out).match(/[A-Z]{3}-1-[A-Z]{3}/)[0]);
  assert.equal(castor.slice(0, 3), pollux.slice(0, 3));
  await button(page, "Mark").click();
  await lookUp(page, castor);
  await says(page, `Sheet ${castor}`);
  assert.deepEqual(await answers(page), ["1", "23"]);
  await lookUp(page, pollux);
  await says(page, `Sheet ${pollux}`);
  assert.deepEqual(await answers(page), ["12", "3"]);

  await lookUp(page, `Sheet ${castor.slice(0, 5)}`);
  await says(page, "More than one sheet has this id");
  await showsNoAnswers(page);
  assert.equal(await page.locator("#maker-mark-actions button").count(), 2);
  await page.getByRole("button", { name: "Castor" }).click();
  await says(page, "cannot tell whether the lesson has changed");
  assert.deepEqual(await answers(page), ["1", "23"]);
});

test("after the lesson changes, an old sheet gets no new answers by id, by name or in a key", async (t) => {
  const folder = scratchFolder();
  fs.cpSync(site, folder, { recursive: true });
  const { page } = await open(t, folder, { id: worksheetIn(site, "Castor").id });
  const { "Omar Haddad": id } = await printClass(page);
  await tick(page, "Remember this class").check();
  await field(page, "Title").fill("Monday");
  fs.cpSync(buildMakerSite({ "content/castor.md": twin("Castor", 12, 3) }), folder, { recursive: true });
  assert.equal(worksheetIn(folder, "Castor").levels[0].series, id.slice(0, 3));
  await reload(page);
  assert.equal(await field(page, "Title").inputValue(), "Castor");
  await button(page, "Answer key").click();
  await alerts(page, "The lesson has changed since these pupils’ sheets were made");
  await button(page, "Mark").click();
  await alerts(page, `The lesson has changed since sheet ${id} was made`);
  await showsNoAnswers(page);
  await lookUp(page, id);
  await alerts(page, "the lesson has changed since it was printed");
  await showsNoAnswers(page);

  await button(page, "Make").click();
  await button(page, "Replace them with new sheets").click();
  await assertMarksByName(page, idsIn(await download(page, "Sheets")));
});

test("a wrong id shows nobody's answers", async (t) => {
  const page = await openQuiz(t);
  await button(page, "Mark").click();
  const mistakes = {
    hello: "A sheet id looks like",
    "AAA-1": "start with AAA",
    [`${core}-121`]: "no sheet 121",
    [`${core}-1x9`]: "No sheet here has this id",
    [`${core}-1-K`]: "A sheet id looks like",
    [`${core}-1-AAA`]: "No sheet here has this id",
  };
  for (const [typed, message] of Object.entries(mistakes)) {
    await lookUp(page, typed);
    await alerts(page, message);
    await showsNoAnswers(page);
  }
});

/** The centre of each lone digit in a drawing, as the browser sets it. */
function digitsOnScreen(image) {
  const holder = document.body.appendChild(document.createElement("div")).attachShadow({ mode: "open" });
  holder.innerHTML = decodeURIComponent(image.src.split(",")[1]);
  const texts = [...holder.querySelectorAll("text")].filter((text) => /^\d+$/.test(text.textContent));
  return texts.flatMap((text) => [...text.textContent].map((digit, at) => {
    const box = text.getExtentOfChar(at);
    const { x, y } = new DOMPoint(box.x + box.width / 2, box.y + box.height / 2).matrixTransform(text.getCTM());
    return { digit, x, y };
  }));
}

function digitsOnPaper(pdf) {
  const words = execFileSync("pdftotext", ["-bbox", pdf, "-"], { encoding: "utf8" }).matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(\d)</g);
  return [...words].map(([, left, top, right, bottom, digit]) => ({ digit, x: (+left + +right) / 2, y: (+top + +bottom) / 2 }));
}

/** Whether one shift and scale put every digit of the screen within 3 pixels of the same digit on paper. */
function isOnPaper(screen, paper) {
  const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
  const [first] = screen;
  const [farthest] = screen.toSorted((one, other) => distance(other, first) - distance(one, first));
  const printed = ({ digit }) => paper.filter((other) => other.digit === digit);
  return printed(first).some((origin) => printed(farthest).some((end) => {
    const scale = distance(origin, end) / distance(first, farthest);
    const moved = ({ x, y }) => ({ x: origin.x + (x - first.x) * scale, y: origin.y + (y - first.y) * scale });
    return screen.every((own) => printed(own).some((other) => distance(other, moved(own)) < 3 * scale));
  }));
}

for (const title of Object.keys(DRAWN)) {
  test(`a drawing's digits stand where the key has them: ${title}`, async (t) => {
    const { page } = await open(t, site, { id: worksheetIn(site, title).id });
    await button(page, "Mark").click();
    const screen = await page.locator(".maker-drawing img").first().evaluate(digitsOnScreen);
    assert.ok(screen.length >= 7);
    assert.ok(isOnPaper(screen, digitsOnPaper(print(site, "drawn.md", title, [], ["key"]).key)));
  });
}
