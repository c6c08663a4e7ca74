// `node tests/browser/maker/maker-benchmark.mjs`: times 34 named copies of six puzzles, with their key, in the maker
// and with `oddrow print`. Set ODDROW_BIN to a release build. The maker's target is 10 s, once loaded.
import { MAKER, buildMakerSite, button, choose, download, loaded, print, scratchFile, typeNames } from "../support/maker.mjs";
import { fileUrl } from "../support/site-pages.mjs";
import { launch } from "../support/support.mjs";

const FIRST_NAMES = ["Ada", "Omar", "Zoë", "Mei", "José", "Priya"];
const LAST_NAMES = ["Lovelace", "Haddad", "Ångström", "Chen", "Núñez", "Patel"];
const roster = LAST_NAMES.flatMap((last) => FIRST_NAMES.map((first) => `${first} ${last}`)).slice(0, 34).join("\n");

async function time(label, work) {
  const start = performance.now();
  await work();
  console.log(`${((performance.now() - start) / 1000).toFixed(1).padStart(6)} s  ${label}`);
}

const site = buildMakerSite();
const browser = await launch({ whole: true });
try {
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(fileUrl(site, MAKER));
  await loaded(page);
  await choose(page, "Six puzzles");
  await typeNames(page, roster);
  await time("the maker: loading the compiler, and a preview", async () => {
    await button(page, "Show a preview").click();
    await page.getByRole("link", { name: "Open the preview as a PDF" }).waitFor();
  });
  await time("the maker: sheets and key", async () => {
    await download(page, "Sheets");
    await download(page, "Answer key");
  });
} finally {
  await browser.close();
}
await time("oddrow print: sheets and key", () => print(site, "odd-rows.md", "puzzles", ["--roster", scratchFile("class.txt", roster)], ["key"]));
