// Opening built pages as a reader does: straight from the disk.
import fs from "node:fs";
import path from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";
import { launch } from "./support.mjs";

export const FIRST_LESSON = "parity/card-trick.html";

/** @returns {string[]} every page under the folder, in both editions */
export function pagesIn(folder) {
  const names = fs.readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".html"));
  if (!names.length) throw new Error(`no pages in ${folder}`);
  return names.map((name) => name.split(path.sep).join("/")).sort();
}

export const fileUrl = (folder, name) => pathToFileURL(path.join(folder, name)).href;

/**
 * Starts one browser for the calling test file.
 * @param {Parameters<typeof launch>[0]} [needs]
 * @returns a function that gives a test a fresh tab, and fails the test if a script in it throws
 */
export function useBrowser(needs) {
  let browser;
  before(async () => {
    browser = await launch(needs);
  });
  after(() => browser.close());

  return async (test, options = {}) => {
    const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, ...options });
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    test.after(async () => {
      await page.close();
      if (errors.length) throw errors[0];
    });
    return page;
  };
}
