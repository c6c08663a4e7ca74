// `oddrow serve` as an author meets it: save, and look at the browser.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import readline from "node:readline";
import { test } from "node:test";
import { launch, oddrowCommand, repository, scratchFolder } from "../support/support.mjs";

test("a save reloads the page where it was, and an error covers it until it is mended", async (t) => {
  const folder = scratchFolder();
  const lesson = path.join(folder, "content", "a.md");
  const save = (ending) => fs.writeFileSync(lesson, `${"A paragraph.\n\n".repeat(200)}${ending}\n`);
  fs.mkdirSync(path.dirname(lesson));
  save("First");

  const [program, ...before] = oddrowCommand;
  const server = spawn(program, [...before, "serve", folder, "--port", "0"], { cwd: repository, stdio: ["ignore", "pipe", "ignore"] });
  t.after(() => server.kill());
  let url;
  for await (const line of readline.createInterface(server.stdout)) {
    url = line.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0];
    if (url) break;
  }
  const browser = await launch();
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(`${url}a.html`);
  await page.evaluate(() => scrollTo({ top: 1500, behavior: "instant" }));

  save("Second");
  await page.getByText("Second").waitFor();
  await page.waitForFunction(() => scrollY === 1500);

  save("<b>{eval}`oops`");
  assert.match(await page.getByRole("alert").innerText(), /a\.md:401:11[^]*<b>\{eval\}`oops`/);

  save("Third");
  await page.getByText("Third").waitFor();
  assert.equal(await page.getByRole("alert").count(), 0);
});
