// The maker's classes: no list or level is lost, and names are kept only where the teacher asks.
import assert from "node:assert/strict";
import fs from "node:fs";
import { test } from "node:test";
import { MAKER, alerts, browseMaker, buildMakerSite, button, choose, download, field, list, loaded, names } from "../support/maker.mjs";
import { reload, says, tick, typeNames, worksheetIn } from "../support/maker.mjs";
import { scratchFolder } from "../support/support.mjs";

/** A worksheet of one question, which has this many forms. */
const lesson = (title, forms) => `# ${title}

:::::{worksheet} sheet
:title: ${title}
:levels: [core, stretch]

::::{question} double
:answer: 2 * n

\`\`\`{let}
n = ${forms > 1 ? `randint(1, ${forms})` : "1"}
\`\`\`

Double {eval}\`n\`.
::::
:::::
`;

const open = browseMaker();
const site = buildMakerSite({ "content/few.md": lesson("Few forms", 5), "content/one.md": lesson("One form", 1) });
const quiz = worksheetIn(site, "Week 3 quiz");
const [core, stretch] = quiz.levels.map(({ series }) => series);
const CLASS = ["Ada Lovelace", "Omar Haddad", "Mei Chen"];

const openQuiz = async (t, options = {}) => (await open(t, site, { id: quiz.id, ...options })).page;
const levels = (page) => page.locator("#maker-pupils select").evaluateAll((lists) => lists.map(({ value }) => value));
const stored = (page) => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }, document.cookie]));
const NOTHING = '[{},{},""]';

async function rememberClass(page, pupils = CLASS) {
  await typeNames(page, pupils.join("\n"));
  await tick(page, "Remember this class").check();
}

async function openSecondTab(page) {
  const [tab] = await Promise.all([page.context().waitForEvent("page"), page.evaluate(() => void window.open(location.href, "", "noopener"))]);
  await loaded(tab);
  return tab;
}

/** Keeps a tab from hearing of the other tabs' changes, as when the browser has put it to sleep. */
async function deafen(page) {
  await page.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  await reload(page);
}

test("a double click removes one pupil, and Undo goes back a change at a time", async (t) => {
  const page = await openQuiz(t);
  await typeNames(page, CLASS.join("\n"));
  await list(page, "Level of pupil 1").selectOption("stretch");
  await button(page, "Remove pupil 1").dblclick({ delay: 50 });
  assert.deepEqual(await names(page), ["Omar Haddad", "Mei Chen"]);
  await field(page, "Name 2").press("End");
  await page.keyboard.type("-Li");
  await button(page, "Undo").click();
  assert.deepEqual(await names(page), ["Omar Haddad", "Mei Chen"]);
  await button(page, "Undo").click();
  assert.deepEqual(await names(page), CLASS);
  assert.deepEqual(await levels(page), ["stretch", "core", "core"]);
});

test("the level for everyone holds for names pasted later, and for its own worksheet alone", async (t) => {
  const page = await openQuiz(t);
  await list(page, "Level for everyone").selectOption("stretch");
  await typeNames(page, "Name,Level\nAda Lovelace,core\nOmar Haddad,stretch\nMei Chen,");
  assert.deepEqual(await levels(page), ["stretch", "stretch", "stretch"]);
  await list(page, "Level of pupil 2").selectOption("core");
  await choose(page, "Few forms");
  assert.deepEqual(await levels(page), ["core", "stretch", "core"]);
  await list(page, "Level for everyone").selectOption("core");
  await choose(page, "Week 3 quiz");
  assert.deepEqual(await levels(page), ["stretch", "core", "stretch"]);
  await list(page, "Level for everyone").selectOption("Each pupil’s own");
  assert.deepEqual(await levels(page), ["core", "stretch", "core"]);
});

test("a pupil's own level holds for other worksheets, and when the list is pasted again", async (t) => {
  const page = await openQuiz(t);
  await typeNames(page, CLASS.join("\n"));
  await list(page, "Level of pupil 1").selectOption("stretch");
  await choose(page, "Few forms");
  await button(page, "Start a new list").click();
  await typeNames(page, CLASS.toReversed().join("\n"));
  assert.deepEqual(await levels(page), ["core", "core", "stretch"]);
});

test("the pupil under For is not carried over to another class, or to another pupil", async (t) => {
  const page = await openQuiz(t);
  const chosen = () => list(page, "For").locator("option:checked").textContent();
  await list(page, "Class").selectOption("2");
  await typeNames(page, "Tom Bell\nUna Marsh\nVal Reed");
  await list(page, "For").selectOption("Una Marsh");
  await list(page, "Class").selectOption("1");
  await typeNames(page, CLASS.join("\n"));
  await list(page, "For").selectOption("Mei Chen");
  await list(page, "Class").selectOption("2");
  assert.equal(await chosen(), "The whole class");
  await list(page, "For").selectOption("Una Marsh");
  await button(page, "Remove pupil 1").click();
  assert.equal(await chosen(), "Una Marsh");
});

test("a class of 42 and the next class are both told, and get different sheets", async (t) => {
  const page = await openQuiz(t);
  await typeNames(page, Array.from({ length: 42 }, (_, at) => `Pupil ${at + 1}`).join("\n"));
  await says(page, "runs on into those of class 2");
  await list(page, "Class").selectOption("2");
  await says(page, "Class 1 has some of this class’s sheet numbers");
  await says(page, `Sheets: 30, from ${core}-43-`);
});

test("a class that outgrows the pool is refused", async (t) => {
  const page = await openQuiz(t);
  await list(page, "Class").selectOption("3");
  await field(page, "Or just a number of sheets").fill("45");
  await alerts(page, "go up to number 120, and this class would need them up to 125");
  await tick(page, "One common version").check();
  await says(page, `Sheets: 45, with the id ${core}-81`);
});

test("the page says how far each worksheet's sheets differ", async (t) => {
  const page = await openQuiz(t);
  const hints = { "Week 3 quiz": /^All 120 sheets/, "Few forms": /^Only 5 of/, "One form": /has one version/ };
  for (const [title, hint] of Object.entries(hints)) {
    await choose(page, title);
    assert.match(await page.locator("#maker-class-hint").textContent(), hint);
  }
});

test("names are stored only when the teacher asks, by class, and can be forgotten", async (t) => {
  const page = await openQuiz(t);
  await typeNames(page, CLASS.join("\n"));
  await download(page, "Sheets");
  assert.equal(await stored(page), NOTHING);
  await reload(page);
  assert.deepEqual(await names(page), []);

  await rememberClass(page);
  await field(page, "Name 1").fill("Ada King");
  await list(page, "Class").selectOption("Class 2");
  await typeNames(page, "Tom Bell\nUna Marsh");
  assert.doesNotMatch(await stored(page), /Tom Bell/);
  await reload(page);
  assert.deepEqual(await names(page), ["Ada King", "Omar Haddad", "Mei Chen"]);

  await button(page, "Forget every class").click();
  await says(page, "still in any tab that shows them");
  await field(page, "Name 1").fill("Ada Byron");
  assert.equal(await stored(page), NOTHING);
});

test("a remembered class that is moved is remembered under its new number alone", async (t) => {
  const page = await openQuiz(t);
  await rememberClass(page);
  await list(page, "Class").selectOption("2");
  await button(page, "Move the names of class 1 here").click();
  await reload(page);
  assert.deepEqual(await list(page, "Class").locator("option").allTextContents(), ["Class 1", "Class 2 (3)", "Class 3"]);
});

test("a browser that refuses to store a class says so, and the list stays", async (t) => {
  const page = await openQuiz(t);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await typeNames(page, CLASS.join("\n"));
  await tick(page, "Remember this class").click();
  await says(page, "did not let the page remember");
  assert.equal(await tick(page, "Remember this class").isChecked(), false);
  assert.deepEqual(await names(page), CLASS);
});

test("a tab shows another's changes", async (t) => {
  const page = await openQuiz(t, { protocol: "http" });
  await rememberClass(page);
  const tab = await openSecondTab(page);
  await button(tab, "Remove pupil 1").click();
  await field(page, "Name 3").waitFor({ state: "detached" });
  assert.deepEqual(await names(page), ["Omar Haddad", "Mei Chen"]);
});

test("a tab that missed another's changes neither overwrites them nor stores forgotten names", async (t) => {
  const page = await openQuiz(t, { protocol: "http" });
  await rememberClass(page);
  await deafen(page);
  const tab = await openSecondTab(page);
  await button(tab, "Remove pupil 1").click();
  await page.waitForFunction(() => !Object.values(localStorage).join().includes("Ada"));
  await field(page, "Name 3").fill("Mei Li");
  await reload(page);
  assert.deepEqual(await names(page), ["Omar Haddad", "Mei Li"]);

  await button(tab, "Forget every class").click();
  await page.waitForFunction(() => localStorage.length === 0);
  await field(page, "Name 1").fill("Omar Khan");
  assert.equal(await stored(page), NOTHING);
});

test("two tabs with their own lists for one class both keep them", async (t) => {
  const page = await openQuiz(t, { protocol: "http" });
  const tab = await openSecondTab(page);
  await typeNames(tab, "Tom Bell\nUna Marsh");
  await rememberClass(page);
  await button(tab, "Forget every class").waitFor();
  await tick(tab, "Remember this class").click();
  await says(tab, "Another tab has remembered its own class 1");
  assert.deepEqual(await names(tab), ["Tom Bell", "Una Marsh"]);
  await reload(page);
  assert.deepEqual(await names(page), CLASS);
});

test("two sites on one host have their own classes", async (t) => {
  const host = scratchFolder();
  for (const folder of [host, `${host}/other`]) fs.cpSync(site, folder, { recursive: true });
  const { page } = await open(t, host, { protocol: "http" });
  const first = page.url();
  await rememberClass(page);
  await page.goto(new URL(`/other/${MAKER}`, first).href);
  await loaded(page);
  assert.deepEqual(await names(page), []);
  await rememberClass(page, ["Tom Bell", "Una Marsh"]);
  await button(page, "Forget every class").click();
  await page.goto(first);
  await loaded(page);
  assert.deepEqual(await names(page), CLASS);
});

test("a class that the first release stored opens, takes changes, and can be forgotten", async (t) => {
  const page = await openQuiz(t);
  await page.evaluate(() => {
    localStorage.setItem("oddrow-maker-class-1", '{"pupils":[null]}');
    localStorage.setItem("oddrow-maker-class-2", '{"pupils":[{"name":"Tom Bell","level":""},{"name":"Una Marsh","level":"stretch"}],"same":true}');
  });
  await reload(page);
  assert.deepEqual(await names(page), []);
  await list(page, "Class").selectOption("Class 2 (2)");
  assert.ok(await tick(page, "Remember this class").isChecked());
  await says(page, new RegExp(`from ${core}-41-... to ${stretch}-41-`));
  await button(page, "Mark").click();
  await says(page, "does not know which sheet Tom Bell has");
  await button(page, "Make").click();

  await field(page, "Name 1").fill("Tom Ball");
  await reload(page);
  await list(page, "Class").selectOption("2");
  assert.deepEqual(await names(page), ["Tom Ball", "Una Marsh"]);
  await button(page, "Forget every class").click();
  assert.equal(await stored(page), NOTHING);
});
