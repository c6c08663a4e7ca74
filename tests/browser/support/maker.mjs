// A small site for the worksheet maker's tests, ways to work its page, and ways to read PDFs.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { fileUrl, useBrowser } from "./site-pages.mjs";
import { buildSite, oddrow, scratchFolder, serve } from "./support.mjs";

export const MAKER = "teacher/maker.html";

const QUIZ = `# Review

::::::{worksheet} quiz
:title: Week 3 quiz
:header: Hillside School
:levels: [core, stretch]
:copies: 2

Answer **every** question.

Remember that $2^3 = 8$.

::::{question} seats
:answer: rows * each
:marks: 2

\`\`\`{let}
rows = randint(4, 19)
each = randint(4, 19)
\`\`\`

How many chairs are in {eval}\`rows\` rows of {eval}\`each\`?

:::{solution}
$\\eval{rows} \\times \\eval{each} = \\eval{answer}$

:::{teacher}
Some will add instead.
:::
:::

:::{teacher}
Accept a drawing of the chairs.
:::
::::

\`\`\`{puzzle} flips
:kind: find-flip
:data: 3x3
:repeat: 2
:marks: 1
\`\`\`

\`\`\`{puzzle} code
:kind: hamming
:level: stretch
:marks: 3
\`\`\`

![A ring](ring.svg)

\`\`\`{pagebreak}
\`\`\`

::::{question} half
:answer: n

\`\`\`{let}
n = randint(1, 3)
\`\`\`

What is $\\frac{\\eval{2 * n}}{2}$?
::::

:::{teacher}
Allow ten minutes.
:::

:::{teacher}
It is out of {eval}\`quiz.marks\`.
:::
::::::
`;

const CARDS = `# Odd rows

::::{worksheet} puzzles
:title: Six puzzles

\`\`\`{puzzle}
:kind: find-flip
:repeat: 6
\`\`\`
::::

\`\`\`{deck} pack
\`\`\`

\`\`\`{deck} bright
:title: Bright cards
:cards: 25
:size: 30mm
:palette: [orange, blue]
:solid:
\`\`\`
`;

export const LESSONS = {
  "content/review.md": QUIZ,
  "content/odd-rows.md": CARDS,
  "content/ring.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="60" height="60"><circle cx="30" cy="30" r="25" fill="none" stroke="#000"/></svg>',
};

/** @returns {string} the built site's folder */
export const buildMakerSite = (files = {}) => buildSite({ ...LESSONS, ...files });

/**
 * Starts Chromium for a test file. Gives `open`, which visits the maker of a built site, and fails the test if
 * the page throws, or asks for anything from outside the site.
 * @param {Parameters<typeof useBrowser>[0]} [needs]
 */
export function browseMaker(needs) {
  const newPage = useBrowser(needs);
  return async function open(t, site, { id = "", protocol = "file", ...options } = {}) {
    const server = protocol === "http" ? await serve(site) : null;
    const base = server?.url ?? `${fileUrl(site, "")}/`;
    const page = await newPage(t, options);
    const [requests, outside] = [[], []];
    page.setDefaultTimeout(90_000);
    page.context().on("request", (request) => {
      const url = request.url();
      // Chromium's own PDF viewer loads its parts from chrome: and chrome-extension: addresses.
      if (url.startsWith(base)) requests.push(decodeURIComponent(url.slice(base.length)));
      else if (!/^(data|blob|chrome|chrome-extension):/.test(url)) outside.push(url);
    });
    t.after(async () => {
      await server?.close();
      assert.deepEqual(outside, []);
    });
    await page.goto(`${base}${MAKER}#${encodeURIComponent(id)}`);
    if (options.javaScriptEnabled !== false) await loaded(page);
    return { page, requests };
  };
}

export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true }).filter({ visible: true });
export const list = (page, name) => page.getByRole("combobox", { name, exact: true });
export const tick = (page, name) => page.getByRole("checkbox", { name });
export const alerts = (page, text) => page.getByRole("alert").filter({ hasText: text }).waitFor();
export const says = (page, text) => page.getByRole("status").filter({ hasText: text }).waitFor();
export const loaded = (page) => page.locator('#maker-form[aria-busy="false"]').waitFor();

export async function reload(page) {
  await page.reload();
  await loaded(page);
}

/** What a built site's maker says of the worksheet with this title. */
export function worksheetIn(site, wanted) {
  const html = fs.readFileSync(path.join(site, MAKER), "utf8");
  return JSON.parse(html.match(/id="maker-index">(.*?)<\/script>/s)[1]).worksheets.find(({ title }) => title === wanted);
}

/** Chooses a worksheet or deck by its title. */
export async function choose(page, label) {
  await list(page, "Worksheet or cards").selectOption({ label });
  await loaded(page);
}

export async function typeNames(page, text) {
  await page.getByRole("textbox", { name: "Paste or type the names" }).fill(text);
  await button(page, "Use these names").click();
}

export const names = (page) => page.locator("#maker-pupils input").evaluateAll((inputs) => inputs.map(({ value }) => value));

/** Presses a button, and gives the path of the file that it downloads, under the name that the page chose. */
export async function download(page, name) {
  const [arriving] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  const file = path.join(scratchFolder(), arriving.suggestedFilename());
  await arriving.saveAs(file);
  return file;
}

/** Runs `oddrow print` on a lesson of a built site, and gives the paths of its PDFs. */
export function print(site, lesson, worksheet, flags, wanted = ["key", "slips"]) {
  const folder = scratchFolder();
  const files = Object.fromEntries(["out", ...wanted].map((name) => [name, path.join(folder, `${name}.pdf`)]));
  const outputs = Object.entries(files).flatMap(([name, file]) => [`--${name}`, file]);
  oddrow(["print", path.join(site, "..", "content", lesson), worksheet, ...outputs, ...flags]);
  return files;
}

/** @returns {string} the path of a new file */
export function scratchFile(name, content) {
  const file = path.join(scratchFolder(), name);
  fs.writeFileSync(file, content);
  return file;
}

export const textOf = (pdf) => execFileSync("pdftotext", ["-layout", pdf, "-"], { encoding: "utf8" });

/** The id beside each name in a PDF of sheets, by name. */
export function idsIn(pdf) {
  const lines = textOf(pdf).matchAll(/Name:?\s+(\S.*?)\s{2,}.*?([A-Z]{3}-\d+(?:x\d+)*-[A-Z]{3})/g);
  return Object.fromEntries([...lines].map(([, name, id]) => [name, id]));
}

const pixelsOf = (pdf) => createHash("sha256").update(execFileSync("pdftoppm", ["-r", "50", pdf], { maxBuffer: 1e9 })).digest("hex");

export function assertSamePdf(made, expected) {
  assert.equal(textOf(made), textOf(expected));
  assert.equal(pixelsOf(made), pixelsOf(expected), `${path.basename(made)} has the right words, but looks different`);
}
