// The QR code that a pupil scratches, and the barcode that a pupil types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { buildSite, scratchFolder } from "../support/support.mjs";
import { browse, directive, find, hears, press, reach } from "../support/widgets.mjs";

const open = browse();
const scratch = buildSite({
  "content/qr.md": `# QR\n\n${directive("{qr}", ":text: HELLO WORLD", ":mask: 2", ":play:")}${directive("{qr}", ":text: STILL", ":count: 3")}`,
  "content/barcode.md": `# Barcode\n\n${directive("{check-digit}", ":scheme: ean13", ":digits: 400638133393", ":play:")}`,
});

async function scan(picture) {
  const file = path.join(scratchFolder(), "code.png");
  await picture.screenshot({ path: file });
  return spawnSync("zbarimg", ["--quiet", "--nodbus", "--raw", file], { encoding: "utf8" }).stdout.trim();
}

/** Draws between the middles of two modules of a code of version 1, which has a margin of four. */
async function draw(canvas, from, to) {
  const box = await canvas.boundingBox();
  const point = ([row, column]) => [box.x + ((column + 4.5) * box.width) / 29, box.y + ((row + 4.5) * box.height) / 29];
  const { mouse } = canvas.page();
  await mouse.move(...point(from));
  await mouse.down();
  await mouse.move(...point(to));
  await mouse.up();
}

test("a scratched code scans for as long as the page says so, in dark mode too", async (t) => {
  const { page } = await open(t, scratch, "qr.html", { colorScheme: "dark", protocol: "file" });
  const game = await reach(find(page, "qr"));
  const canvas = game.locator("canvas");
  assert.equal(await scan(canvas), "HELLO WORLD");

  // The first three bytes fill the last two columns from row 9 down.
  await draw(canvas, [9, 20], [20, 20]);
  await game.getByText("Spoilt bytes: 3. It can repair 4.").waitFor();
  await hears(game, "sure to scan");
  assert.equal(await scan(canvas), "HELLO WORLD");

  await press(game, "White pen");
  for (const column of [18, 16, 14]) await draw(canvas, [9, column], [20, column]);
  await hears(game, "Too many bytes");
  assert.equal(await scan(canvas), "");

  await press(game, "Clean it");
  await draw(canvas, [3, 3], [3, 3]);
  await hears(game, "fixed pattern");
  assert.equal(await scan(page.locator(".figure-qr").last().locator("svg").first()), "STILL");
});

test("the keyboard turns one module at a time", async (t) => {
  const { page } = await open(t, scratch, "qr.html");
  const game = await reach(find(page, "qr"));
  await game.locator("canvas").focus();
  for (const key of [...Array(12).fill("ArrowDown"), ...Array(12).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  await hears(game, "Row 20, column 20: dark. Byte 0. Spoilt bytes: 1.");
});

test("real barcodes of each length pass, and mistyped ones do not", async (t) => {
  const { page } = await open(t, scratch, "barcode.html");
  const game = await reach(find(page, "barcode"));
  await hears(game, "= 90. That is a multiple of 10");
  const typed = {
    "0 36000 29145 2": "accepted",
    "978-0-306-40615-7": "accepted",
    96385074: "accepted",
    4006381333913: "the last digit would have to be 7",
    "04252614": "UPC-E",
    400638: "So far: 6",
    "4OO6381333931": "Type only the digits",
  };
  for (const [number, verdict] of Object.entries(typed)) {
    await game.getByRole("textbox").fill(number);
    await hears(game, verdict);
  }
});
