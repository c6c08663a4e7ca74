// What a class does most, in Firefox and in WebKit, which is the engine of every browser on an iPad.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, before, describe, test } from "node:test";
import { Key } from "selenium-webdriver";
import { ENGINES, Tab } from "../support/engines.mjs";
import { fileUrl, pagesIn } from "../support/site-pages.mjs";
import { buildSite, serve, site } from "../support/support.mjs";
import { inspect } from "../support/wall.mjs";
import { CARD_LESSON, directive } from "../support/widgets.mjs";

const scratch = buildSite({
  "content/trick.md": `# Trick\n\n${directive("{trick}", ":data: 3x3", ":mode: detective")}`,
  "content/python.md": `# Python\n\n${directive("{python}", ":editable:", ":input: 1", 'print(6 * int(input("Number? ")))')}`,
  "content/blocks.md": `# Blocks\n\n${directive("{blocks}", ":input: 1", 'print(6 * int(input("Number? ")))')}`,
  "content/accents.md": "# Accents\n\n$$\\hat x$$\n\n$$\\vec v$$\n\n$$\\dot a$$\n",
  "content/sums.md": `# Sums\n\n::::{question}\n:practice:\n:answer: 6 * 7\n\nWhat is six sevens?\n::::\n`,
});
const withMaths = pagesIn(site).filter((name) => name.startsWith("teacher/") && !name.includes(".es.")
  && fs.readFileSync(path.join(site, name), "utf8").includes('class="formula"'));

/** Runs in the page: the displayed formulae whose ink is outside their box, or well off its centre. */
function strayFormulae() {
  return [...document.querySelectorAll(".formula")].filter((formula) => formula.checkVisibility()).filter((formula) => {
    const inks = [...formula.querySelectorAll("mi, mn, mo, mtext")].map((token) => token.getBoundingClientRect());
    const box = formula.getBoundingClientRect();
    const margins = [Math.min(...inks.map((ink) => ink.left)) - box.left, box.right - Math.max(...inks.map((ink) => ink.right))];
    return Math.min(...margins) < -1 || Math.abs(margins[0] - margins[1]) > 40;
  }).map((formula) => formula.textContent);
}

/** Runs in the page: how far above its letter an accent's ink is, and how far to one side, in the letter's heights. */
async function accentOffsets(png) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
  pen.drawImage(image, 0, 0);
  const inks = Array.from({ length: image.height }, (_, y) => {
    const { data } = pen.getImageData(0, y, image.width, 1);
    return [...Array(image.width).keys()].filter((x) => data[4 * x] < 128);
  });
  const top = inks.findIndex((ink) => ink.length);
  const gap = inks.findIndex((ink, y) => y > top && !ink.length);
  const letter = inks.findIndex((ink, y) => y > gap && ink.length);
  const height = inks.findLastIndex((ink) => ink.length) - letter;
  const middle = (rows) => (Math.min(...rows.flat()) + Math.max(...rows.flat())) / 2;
  return [(letter - gap) / height, Math.abs(middle(inks.slice(top, gap)) - middle(inks.slice(letter))) / height];
}

for (const [engine, start] of Object.entries(ENGINES)) {
  describe(engine, () => {
    let browser, server, tab;
    before(async () => {
      [browser, server] = [await start(), await serve(scratch)];
      tab = new Tab(browser.driver);
      await tab.resize(1280, 720);
    });
    after(() => Promise.all([browser.stop(), server.close()]));

    test("every formula is whole and centred, and no page scrolls sideways", async () => {
      assert.ok(withMaths.length > 0);
      for (const name of withMaths) {
        await tab.open(fileUrl(site, name));
        await tab.waitUntil(() => document.fonts.status === "loaded");
        assert.deepEqual(await tab.run(strayFormulae), [], name);
        assert.ok(await tab.run(() => document.documentElement.scrollWidth <= innerWidth), name);
      }
    });

    test("an accent sits just over its letter", async () => {
      await tab.open(fileUrl(scratch, "accents.html"));
      await tab.waitUntil(() => document.fonts.status === "loaded");
      await tab.run(() => (document.querySelector(".prose").style.fontSize = "48px"));
      for (const formula of await tab.run(() => [...document.querySelectorAll(".formula")])) {
        await tab.run((node) => node.scrollIntoView({ block: "center" }), formula);
        const [above, aside] = await tab.run(accentOffsets, await formula.takeScreenshot());
        assert.ok(above > 0 && above < 0.5 && aside < 0.4, `${above} above, ${aside} aside`);
      }
    });

    test("dark mode, and the way back from it, follow links between pages on a disk", async () => {
      const theme = () => tab.run(() => getComputedStyle(document.documentElement).colorScheme);
      const follow = async (link, name) => {
        await tab.click(link);
        await tab.waitUntil((url) => location.href === url && document.readyState === "complete", fileUrl(scratch, name));
      };
      await tab.open(fileUrl(scratch, "trick.html"));
      await tab.click('[data-action="theme"]');
      await follow(".brand", "index.html");
      assert.equal(await theme(), "dark");
      await tab.click('[data-action="theme"]');
      await follow('main a[href="trick.html"]', "trick.html");
      assert.equal(await theme(), "light");
    });

    test("search finds a lesson and opens it", async () => {
      await tab.open(fileUrl(scratch, "index.html"));
      await tab.click('[data-action="search"]');
      await (await tab.find("dialog[open] input")).sendKeys("sevens.");
      await tab.click(".search-results a", "Sums");
      await tab.sees("h1", "Sums");
    });

    test("the page finds a turned card", async () => {
      await tab.open(fileUrl(scratch, "trick.html"));
      await tab.reach(".widget");
      await tab.click('[aria-label^="Row 1, column 2"]');
      await tab.click("button", "Find my card");
      await tab.sees(".widget-status", "Odd lines: row 1, column 2. Your card is where they cross");
    });

    test("a question is marked", async () => {
      await tab.open(fileUrl(scratch, "sums.html"));
      await tab.click(".practice-start button");
      await (await tab.find(".widget-live input")).sendKeys("42", Key.ENTER);
      await tab.find('.widget-status[data-tone="good"]');
    });

    for (const [name, protocol] of [["blocks", "file"], ["python", "file"], ["python", "http"]]) {
      test(`a program in ${name} asks and answers (${protocol})`, async () => {
        await tab.open(protocol === "file" ? fileUrl(scratch, `${name}.html`) : `${server.url}${name}.html`);
        await tab.reach(".widget");
        await tab.click(".bench-toolbar button", "Run");
        await (await tab.find(".bench-ask input")).sendKeys("7", Key.ENTER);
        await tab.sees(".bench-output", "42");
      });
    }

    test("the card lesson's steps fit the wall", async () => {
      await tab.open(`${fileUrl(site, CARD_LESSON)}?present`);
      await tab.find(".projector-bar");
      await tab.waitUntil(() => !document.querySelector('.prose > .widget:not(.is-live, [data-widget="practice"])'));
      await browser.driver.sleep(1000);
      for (let step = 0, steps = 1; step < steps; await tab.type(Key.PAGE_DOWN)) {
        [step, steps] = await tab.run(() => document.querySelector(".projector-position").textContent.match(/\d+/g).map(Number));
        assert.deepEqual(await tab.run(inspect, 20), [], `step ${step}`);
      }
    });
  });
}
