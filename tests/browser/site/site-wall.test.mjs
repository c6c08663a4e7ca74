// Every step of every shipped lesson, with its answers revealed and its practice done, on the two commonest projectors.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { pagesIn, useBrowser } from "../support/site-pages.mjs";
import { site } from "../support/support.mjs";
import { faultsOfRun, faultsOnWall, present, walk } from "../support/wall.mjs";

const newPage = useBrowser();
const lessons = pagesIn(site).filter((name) => {
  const html = fs.readFileSync(path.join(site, name), "utf8");
  return name.startsWith("teacher/") && html.includes('data-action="projector"') && !html.includes('class="untranslated"');
});
assert.ok(lessons.length > 0);

for (const [width, height] of [[1280, 720], [1024, 768]]) {
  for (const name of lessons) {
    test(`${name} has nothing clipped and no small type at ${width}x${height}`, async (t) => {
      const page = await newPage(t, { viewport: { width, height } });
      await present(page, site, name);
      const faults = [];
      const note = (find) => async (step) => faults.push(...(await find(page)).map((fault) => `step ${step}: ${fault}`));
      // Programs are run only on the narrower screen, since each page must load Python.
      await walk(page, note(faultsOnWall), width === 1024 ? note(faultsOfRun) : undefined);
      assert.deepEqual(faults, []);
    });
  }
}
