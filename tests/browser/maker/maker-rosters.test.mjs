// The maker reads class lists as `oddrow print` does: both are tested on the cases in tests/rosters/.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { alerts, browseMaker, buildMakerSite, button, choose, list, names, reload, scratchFile, tick, typeNames } from "../support/maker.mjs";
import { repository } from "../support/support.mjs";

const open = browseMaker();
const site = buildMakerSite();
const CASES = path.join(repository, "tests", "rosters");

async function openMaker(t, options = {}) {
  const { page } = await open(t, site, options);
  await choose(page, "Week 3 quiz");
  return page;
}

async function chooseFile(page, file) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, "Open a class list…").click()]);
  await chooser.setFiles(path.resolve(CASES, file));
}

/** Opens a class list, in place of any other, and waits for the page's verdict. */
async function openList(page, file) {
  await page.locator("#maker-clear").dispatchEvent("click");
  await chooseFile(page, file);
  await page.locator("#maker-reading p, #maker-reading-problem p").filter({ hasNotText: "Reading the file" }).first().waitFor();
}

/** Does with the picker what `--name-columns` does. It gives false if a heading is not there to be picked. */
async function pickColumns(page, wanted) {
  await page.locator("#maker-picker").evaluate((picker) => (picker.open = true));
  const rows = await page.locator("#maker-sample tbody tr").evaluateAll((all) => all.map((row) => [...row.cells].map((cell) => cell.textContent.toLowerCase())));
  let columns = wanted.map(Number);
  if (columns.some(Number.isNaN)) {
    const header = rows.find((row) => wanted.every((heading) => row.includes(heading.toLowerCase())));
    if (!header) return false;
    await list(page, "The headings are in").selectOption(header[0]);
    columns = wanted.map((heading) => header.indexOf(heading.toLowerCase()));
  }
  const ticks = await page.locator("#maker-sample").getByRole("checkbox").all();
  for (const box of ticks) await box.uncheck();
  for (const column of columns) await ticks[column - 1].check();
  return true;
}

/** As a `.expected` file says it. Levels are read as they are remembered, since the list shows only a worksheet's own. */
async function outcome(page) {
  const [problem] = await page.locator("#maker-reading-problem p").allTextContents();
  if (problem) {
    const [, row = 1, message] = problem.match(/^(?:Row (\d+), “.*”: )?(.*)\.$/);
    return `error ${row} ${message[0].toLowerCase()}${message.slice(1)}\n`;
  }
  const { pupils } = await page.evaluate(() => JSON.parse(Object.values(localStorage)[0]));
  assert.deepEqual(await names(page), pupils.map(({ name }) => name));
  return pupils.map(({ name, level }) => (level ? `${name}\t${level}\n` : `${name}\n`)).join("");
}

test("each shared case gives what is expected beside it", async (t) => {
  const page = await openMaker(t);
  await openList(page, "lines/plain.txt");
  await tick(page, "Remember this class").check();
  const files = fs.readdirSync(CASES, { recursive: true }).filter((name) => !["", ".expected"].includes(path.extname(name)));
  assert.ok(files.length > 40);
  for (const file of files) {
    await t.test(file, async (each) => {
      const written = fs.readFileSync(path.join(CASES, file.replace(/\w+$/, "expected")), "utf8");
      const [, columns, expected] = written.match(/^(?:columns (.*?)\n)?(.*)$/s);
      // A pupil of the last list would bring their level to this one.
      await page.locator("#maker-clear").dispatchEvent("click");
      await reload(page);
      await openList(page, file);
      if (columns && !(await pickColumns(page, columns.split(",")))) {
        assert.match(expected, /no column has the heading/);
        return each.skip("a column that is ticked cannot be misspelt");
      }
      return assert.equal(await outcome(page), expected);
    });
  }
});

test("a file that is not Unicode is said to be, and the names follow the code page", async (t) => {
  const page = await openMaker(t);
  await openList(page, "encodings/windows-1250.csv");
  await page.getByRole("status").filter({ hasText: "does not say which alphabet" }).waitFor();
  await list(page, "The file’s alphabet").selectOption("windows-1252");
  assert.equal((await names(page))[0], "Bo¿ena Wójcik");
  await list(page, "The file’s alphabet").selectOption("windows-1250");
  assert.equal((await names(page))[0], "Bożena Wójcik");
});

test("unknown headings give no names until the teacher picks the columns", async (t) => {
  const page = await openMaker(t);
  await openList(page, scratchFile("class.csv", "Nr,Vezetéknév,Keresztnév\n1,Kiss,Anna\n2,Nagy,Bence\n"));
  await alerts(page, "Choose the columns of the names below");
  assert.deepEqual(await names(page), []);
  await tick(page, "Column C").check();
  await tick(page, "Column B").check();
  assert.deepEqual(await names(page), ["Anna Kiss", "Bence Nagy"]);
});

test("a tab that may be a cover gives no names until the teacher chooses it", async (t) => {
  const page = await openMaker(t);
  await openList(page, "spreadsheets/excel-cover-or-class.xlsx");
  assert.deepEqual(await names(page), []);
  await list(page, "Tab of the spreadsheet").selectOption({ label: "One" });
  assert.deepEqual(await names(page), ["Mei Chen", "Ada King"]);
});

test("a doubtful row is pointed at, and the teacher may go on", async (t) => {
  const page = await openMaker(t);
  await openList(page, scratchFile("class.csv", "Name,Mark\nAda Lovelace,3\n,4\nMei Chen,5\n"));
  await alerts(page, "Row 3, “4”: this row has no name.");
  await button(page, "List the names anyway, for me to correct").click();
  assert.deepEqual(await names(page), ["Ada Lovelace", "Mei Chen"]);
});

test("columns pasted from a spreadsheet become the list at once", async (t) => {
  const page = await openMaker(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await page.getByRole("textbox", { name: "Paste or type the names" }).click();
  await page.evaluate(() => navigator.clipboard.writeText("Surname\tFirst name\r\nLovelace\tAda\r\nChen\tMei\r\n"));
  await page.keyboard.press("Control+v");
  assert.deepEqual(await names(page), ["Ada Lovelace", "Mei Chen"]);
});

test("a file that is no class list is refused", async (t) => {
  const page = await openMaker(t);
  const cutShort = fs.readFileSync(path.join(CASES, "spreadsheets/excel.xlsx")).subarray(0, 900);
  for (const file of [scratchFile("cut.xlsx", cutShort), scratchFile("old.xls", Buffer.from([0xd0, 0xcf, 0x11, 0xe0, 0, 0]))]) {
    await openList(page, file);
    await alerts(page, "cannot be read as a class list");
  }
});

test("a code page that is not in the list is offered when it is the guess", async (t) => {
  const page = await openMaker(t);
  await openList(page, scratchFile("thai.txt", Buffer.from("cac1aad2c220e3a8b4d50ac1d2c5d520c3d1a1e4b7c20a", "hex")));
  assert.equal(await list(page, "The file’s alphabet").inputValue(), "windows-874");
  assert.deepEqual(await names(page), ["สมชาย ใจดี", "มาลี รักไทย"]);
});

for (const protocol of ["file", "http"]) {
  test(`each library is loaded only when a file needs it (${protocol})`, async (t) => {
    const { page, requests } = await open(t, site, { protocol });
    const libraries = () => [...new Set(requests.flatMap((url) => url.match(/officeparser|chardetng/) ?? []))];
    await choose(page, "Week 3 quiz");
    await openList(page, "encodings/utf-16.txt");
    assert.deepEqual(libraries(), []);
    await openList(page, "spreadsheets/excel.xlsx");
    assert.deepEqual(libraries(), ["officeparser"]);
    await openList(page, "encodings/windows-1251.csv");
    assert.deepEqual(libraries(), ["officeparser", "chardetng"]);
    assert.deepEqual(await names(page), ["Мария Соколова", "Пётр Лебедев"]);
  });
}

test("a library that fails to load is said, and is tried again", async (t) => {
  const page = await openMaker(t, { protocol: "http" });
  for (const [library, file] of [[/officeparser/, "spreadsheets/excel.xlsx"], [/chardetng/, "encodings/windows-1252.csv"]]) {
    await page.route(library, (route) => route.abort(), { times: 1 });
    await openList(page, file);
    await alerts(page, "reads such files could not be loaded");
    await openList(page, file);
    assert.equal((await names(page))[0], "Zoë Núñez");
  }
});

test("a file that is slow to open does not replace names given since", async (t) => {
  const page = await openMaker(t, { protocol: "http" });
  const held = new Promise((resolve) => page.route(/officeparser/, resolve));
  await chooseFile(page, "spreadsheets/excel.xlsx");
  await page.getByRole("status").filter({ hasText: "Reading the file" }).waitFor();
  await typeNames(page, "Ada Lovelace\nMei Chen");
  await (await held).continue();
  await page.waitForFunction(() => "officeParser" in globalThis);
  await page.waitForTimeout(1000);
  assert.deepEqual(await names(page), ["Ada Lovelace", "Mei Chen"]);
});
