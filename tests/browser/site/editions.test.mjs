// The teachers' folder on its own, and what Present keeps off the wall.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { fileUrl, useBrowser } from "../support/site-pages.mjs";
import { buildSite, scratchFolder } from "../support/support.mjs";

const newPage = useBrowser();
const pupils = buildSite({
  "content/1.md": `# Cards

See [the script](3.md), where $x = 1$.

\`\`\`{python}
:editable:
print(6 * 7)
\`\`\`

::::{worksheet} sheet
\`\`\`{puzzle}
:kind: find-flip
\`\`\`
::::

:::{teacher}
Whisper it.
:::
`,
  "content/2.md": "---\naudience: teacher\n---\n# The test\n\nMark it kindly.",
  "content/3.md": "---\npresent: false\n---\n# The script\n\nFrown a little.",
  "content/4.md": "# Codes\n\nThe end.",
  "content/5.md": "---\naudience: teacher\n---\n# The last test",
}, []);
const teachers = path.join(pupils, "..", "teachers");
const stick = path.join(scratchFolder(), "stick");
fs.cpSync(teachers, stick, { recursive: true });

async function open(t, folder, name) {
  const page = await newPage(t);
  await page.goto(fileUrl(folder, name));
  return page;
}

test("the teachers' folder searches, runs Python and makes sheets with nothing beside it", async (t) => {
  const page = await newPage(t);
  const failed = [];
  page.on("requestfailed", (request) => request.url().startsWith("file:") && failed.push(request.url()));
  await page.goto(fileUrl(stick, "index.html"));
  await page.keyboard.press("Control+k");
  await page.locator("dialog input").fill("whisper");
  await page.locator("dialog a").first().click();
  await page.waitForURL(/1\.html/);
  await page.locator(".widget").scrollIntoViewIfNeeded();
  await page.locator(".CodeMirror").evaluate((editor) => editor.CodeMirror.setValue("print(6 * 9)"));
  await page.getByRole("button", { name: "Run", exact: true }).click();
  await page.locator(".bench-output").getByText("54").waitFor({ timeout: 120_000 });
  await page.locator(".edition-banner").getByRole("link", { name: "Worksheet maker" }).click();
  const [download] = await Promise.all([page.waitForEvent("download", { timeout: 120_000 }), page.locator("#maker-get-worksheet").click()]);
  assert.equal(fs.readFileSync(await download.path(), "latin1").slice(0, 5), "%PDF-");
  assert.deepEqual(failed, []);
});

test("its link to the pupils' view leads there, or says why it cannot", async (t) => {
  const beside = await open(t, teachers, "1.html");
  await beside.getByRole("link", { name: "See what pupils see" }).click();
  await beside.waitForURL(fileUrl(pupils, "1.html"));
  const alone = await open(t, stick, "1.html");
  await alone.getByRole("link", { name: "See what pupils see" }).click();
  await alone.getByRole("alert").getByText("not beside this folder").waitFor();
});

test("Next lesson passes over a test and a script", async (t) => {
  const page = await open(t, teachers, "1.html");
  await page.getByRole("button", { name: "Present" }).click();
  await page.locator(".projector-bar").waitFor();
  await page.keyboard.press("Control+k");
  await page.keyboard.press("End");
  await page.locator(".projector-bar").getByRole("link", { name: "Next lesson" }).click();
  await page.waitForURL(/4\.html\?present/);
  await page.locator(".projector-bar").waitFor();
  await page.keyboard.press("End");
  assert.ok(await page.locator(".projector-bar").getByText("Next lesson").isHidden());
});

test("a page that is not for the wall has no Present, and is covered when a link leads there from it", async (t) => {
  for (const [name, words] of [["2.html", "Mark it kindly."], ["3.html", "Frown a little."]]) {
    const page = await open(t, teachers, name);
    assert.equal(await page.getByRole("button", { name: "Present" }).count(), 0);
    await page.goto(`${page.url()}?present`);
    await page.getByRole("heading", { name: "not for the projector" }).waitFor();
    assert.ok(await page.getByText(words).isHidden());
    await page.getByRole("button", { name: "Show it anyway" }).click();
    assert.ok(await page.getByText(words).isVisible());
  }
});

test("a lesson's notes stay out of sight while the projector loads", async (t) => {
  const page = await newPage(t);
  await page.route("**/projector.js", () => {});
  await page.goto(`${fileUrl(teachers, "1.html")}?present`, { waitUntil: "domcontentloaded" });
  assert.equal(await page.getByText("Whisper it.").count(), 1);
  assert.ok(await page.getByText("Whisper it.").isHidden());
});
