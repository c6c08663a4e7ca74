// The theme: weight, privacy, reading without scripts, colour modes, languages and paper.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { FIRST_LESSON, fileUrl, pagesIn, useBrowser } from "../support/site-pages.mjs";
import { buildSite, repository, serve, site } from "../support/support.mjs";

const newPage = useBrowser();
const GRID = "```{grid}\n1 1 0\n1 0 0\n```\n";

const style = (page, selector, property) =>
  page.locator(selector).first().evaluate((element, name) => getComputedStyle(element)[name], property);

async function served(t, folder) {
  const server = await serve(folder);
  t.after(server.close);
  return server.url;
}

test("no page asks for anything outside the site, or missing from it", async (t) => {
  const url = await served(t, site);
  const page = await newPage(t);
  const faults = [];
  await page.route((address) => !address.href.startsWith(url), (route) => {
    faults.push(route.request().url());
    return route.abort();
  });
  page.on("response", (response) => response.ok() || faults.push(response.url()));
  for (const name of pagesIn(site)) await page.goto(url + name);
  assert.deepEqual(faults, []);
});

test("the first lesson weighs under 150 KB, uncompressed, pictures and all", async (t) => {
  const url = await served(t, site);
  const page = await newPage(t);
  const files = new Set();
  page.on("request", (request) => request.url().startsWith(url) && files.add(decodeURI(request.url().slice(url.length))));
  await page.goto(url + FIRST_LESSON);
  await page.$$eval("img", (images) => Promise.all(images.map((image) => Object.assign(image, { loading: "eager" }).decode())));
  await page.waitForLoadState("networkidle");
  const bytes = [...files].reduce((sum, name) => sum + fs.statSync(path.join(site, name)).size, 0);
  t.diagnostic(`${bytes} bytes in ${files.size} files`);
  assert.ok(files.has("assets/site.css"));
  assert.ok(bytes < 150_000, `${bytes} bytes: ${[...files]}`);
});

test("without JavaScript every page reads and shows no button", async (t) => {
  const page = await newPage(t, { javaScriptEnabled: false });
  for (const name of pagesIn(site)) {
    await page.goto(fileUrl(site, name));
    assert.ok(await page.locator("h1").isVisible(), name);
    assert.equal(await page.locator("button:visible").count(), 0, name);
  }
});

test("dark mode follows the system, then the reader's choice, and never recolours a card", async (t) => {
  const url = await served(t, site);
  const page = await newPage(t, { colorScheme: "dark" });
  const toggle = page.getByRole("button", { name: "Dark mode" });
  const fills = () => page.$$eval(".drawing svg :is(rect, use, path)", (shapes) => shapes.map((shape) => getComputedStyle(shape).fill));
  const count = (list, colour) => list.filter((fill) => fill === colour).length;
  await page.goto(url + FIRST_LESSON);
  const dark = await style(page, "body", "backgroundColor");
  const darkFills = await fills();
  assert.equal(await toggle.getAttribute("aria-pressed"), "true");

  await toggle.click();
  const light = await style(page, "body", "backgroundColor");
  assert.notEqual(light, dark);
  const cream = "rgb(247, 239, 220)";
  assert.ok(count(darkFills, cream) > 0);
  assert.equal(count(await fills(), cream), count(darkFills, cream));

  await page.goto(`${url}index.html`);
  assert.equal(await style(page, "body", "backgroundColor"), light);
  assert.equal(await toggle.getAttribute("aria-pressed"), "false");
});

test("a lesson printed from dark mode is black on white, with its fills and no navigation", async (t) => {
  const page = await newPage(t, { colorScheme: "dark" });
  await page.goto(fileUrl(site, FIRST_LESSON));
  await page.emulateMedia({ media: "print" });
  assert.equal(await style(page, "body", "color"), "rgb(0, 0, 0)");
  assert.equal(await style(page, ".drawing svg", "printColorAdjust"), "exact");
  assert.equal(await page.locator("nav:visible, .button:visible").count(), 0);
});

test("right to left mirrors the page but not cards, code or maths", async (t) => {
  const body = `## One\n\n${GRID}\n## Two\n\n\`\`\`python\nx = 1\n\`\`\`\n\n$a - b$\n`;
  const folder = buildSite({
    "content/a.md": `# Cards\n\n${body}`,
    "content/a.ar.md": `# بطاقات\n\n${body}`,
    "templates/locales/ar.ftl": fs.readFileSync(path.join(repository, "templates/locales/en.ftl")),
  });
  const page = await newPage(t);
  const left = async (selector) => (await page.locator(selector).first().boundingBox()).x;
  const cards = () => page.locator(".drawing svg").evaluate((svg) =>
    [...svg.querySelectorAll("rect, use, text")].map((part) => Math.round(part.getBoundingClientRect().x - svg.getBoundingClientRect().x)));

  await page.goto(fileUrl(folder, "a.html"));
  const english = await cards();
  assert.ok(english.length > 0);
  assert.ok((await left(".contents")) > (await left(".prose")));

  await page.locator('.languages [hreflang="ar"]').click();
  await page.waitForURL(/a\.ar\.html$/);
  assert.ok((await left(".contents")) < (await left(".prose")));
  assert.deepEqual(await cards(), english);
  assert.equal(await style(page, "pre", "direction"), "ltr");
  assert.ok((await left("mi:text('a')")) < (await left("mi:text('b')")));
});

test("site.yaml sets the colours, the footer and the addresses in the head", async (t) => {
  const folder = buildSite({
    "content/site.yaml": [
      "title: Class <7>",
      "base_url: https://school.example/maths/",
      "theme:",
      "  footer: Room <b>12</b>",
      '  colours: {accent: "#005a9c", dark_background: "#001020"}',
    ].join("\n"),
    "content/a.md": "# Cards\n\nSee [this](a.md).\n",
    "content/a.es.md": "# Tarjetas\n",
  });
  const page = await newPage(t, { colorScheme: "light" });
  await page.goto(fileUrl(folder, "a.html"));
  assert.equal(await page.title(), "Cards · Class <7>");
  assert.match(await page.locator("footer").innerText(), /Room <b>12<\/b>/);
  assert.equal(await style(page, ".prose a", "color"), "rgb(0, 90, 156)");
  await page.emulateMedia({ colorScheme: "dark" });
  assert.equal(await style(page, "body", "backgroundColor"), "rgb(0, 16, 32)");
  assert.equal(await page.getAttribute("link[rel=canonical]", "href"), "https://school.example/maths/a.html");
  assert.equal(await page.getAttribute("link[hreflang=es]", "href"), "https://school.example/maths/a.es.html");
  assert.equal(await page.getAttribute('meta[property="og:title"]', "content"), "Cards");
  assert.equal(await page.locator("meta[name=robots], .edition-banner").count(), 0);
});

test("Previous and Next stand below a lesson that has no overview", async (t) => {
  const folder = buildSite({ "content/a.md": "# A\n\nWords.\n", "content/b.md": "# B\n\nWords.\n" });
  const page = await newPage(t);
  await page.goto(fileUrl(folder, "a.html"));
  const [prose, neighbours] = [await page.locator(".prose").boundingBox(), await page.locator(".neighbours").boundingBox()];
  assert.ok(neighbours.y >= prose.y + prose.height);
});

test("the 404 page finds its styles and its way home from any depth, with no base_url", async (t) => {
  const folder = buildSite({ "content/a.md": "# A\n" });
  const url = await served(t, path.dirname(folder));
  const page = await newPage(t);
  await page.route("**/gone.html", (route) => route.fulfill({ status: 404, path: path.join(folder, "404.html") }));
  await page.goto(`${url}public/unit/deeper/gone.html`);
  await page.locator("html.scripted").waitFor();
  assert.equal(await style(page, ".masthead", "backgroundColor"), "rgb(43, 41, 38)");
  await page.locator("main a.primary").click();
  await page.waitForURL(`${url}public/index.html`);
});

test("the teachers' edition says so, keeps search engines out and links to the pupils' page", async (t) => {
  const page = await newPage(t);
  await page.goto(fileUrl(site, `teacher/${FIRST_LESSON}`));
  assert.equal(await page.getAttribute("meta[name=robots]", "content"), "noindex");
  await page.getByRole("link", { name: "See what pupils see" }).click();
  await page.waitForURL(fileUrl(site, FIRST_LESSON));
});
