// The QR code that a pupil scratches, and the barcode that a pupil types.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import path from "node:path";
import { test } from "node:test";
import { buildSite, scratchFolder } from "../support/support.mjs";
import { browse, directive, find, hears, press, reach } from "../support/widgets.mjs";

const open = browse();
const LONG_TEXT = "A longer message, in a code of several blocks.";
const scratch = buildSite({
  "content/large.md": `# QR\n\n${directive("{qr}", `:text: ${LONG_TEXT}`, ":level: H", ":play:")}`,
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

async function repeatKeys(page, times, ...keys) {
  for (const key of Array(times).fill(keys).flat()) await page.keyboard.press(key);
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

for (const [name, text] of [["qr", "HELLO WORLD"], ["large", LONG_TEXT]]) {
  test(`a code scans whenever the page says so, with its bytes or the cursor on show (${name})`, async (t) => {
    const { page } = await open(t, scratch, `${name}.html`);
    const game = await reach(find(page, "qr"));
    const canvas = game.locator("canvas");
    for (const state of ["bytes shown", "bytes hidden"]) {
      await press(game, "Clean it");
      await press(game, "Show the bytes");
      assert.equal(await scan(canvas), text, `${state}, clean`);

      // The cursor turns modules up the last column, and then rests in the middle of a corner pattern.
      await canvas.focus();
      await repeatKeys(page, 40, "ArrowRight", "ArrowDown");
      await repeatKeys(page, 12, "Space", "ArrowUp");
      await hears(game, "sure to scan");
      assert.equal(await scan(canvas), text, `${state}, scratched`);
      await repeatKeys(page, 40, "ArrowUp");
      await repeatKeys(page, 3, "ArrowDown", "ArrowLeft");
      assert.equal(await scan(canvas), text, `${state}, with the cursor on a corner pattern`);
    }
  });
}

test("the keyboard turns one module at a time", async (t) => {
  const { page } = await open(t, scratch, "qr.html");
  const game = await reach(find(page, "qr"));
  await game.locator("canvas").focus();
  for (const key of [...Array(12).fill("ArrowDown"), ...Array(12).fill("ArrowRight"), "Space"]) await page.keyboard.press(key);
  await hears(game, "Row 20, column 20: dark. Byte 0. Spoilt bytes: 1.");
});

/** Types a number, and presses Enter. */
async function enter(game, number) {
  await game.getByRole("textbox").fill(number);
  await game.getByRole("textbox").press("Enter");
}

const tone = (game) => game.getByRole("status").getAttribute("data-tone");

test("real barcodes of each length pass, and mistyped ones do not", async (t) => {
  const { page } = await open(t, scratch, "barcode.html");
  const game = await reach(find(page, "barcode"));
  await hears(game, "= 90. That is a multiple of 10");
  const typed = {
    "0 36000 29145 2": "accepted",
    "978-0-306-40615-7": "accepted",
    96385074: "accepted",
    4006381333913: "the last digit would have to be 7",
    400638: "has 8, 12 or 13 digits. So far: 6",
    "4OO6381333931": "Type only the digits",
  };
  for (const [number, verdict] of Object.entries(typed)) {
    await enter(game, number);
    await hears(game, verdict);
  }
});

test("a UPC-E is checked as the number that it is short for, unless it is said to be an EAN-8", async (t) => {
  const { page } = await open(t, scratch, "barcode.html");
  const game = await reach(find(page, "barcode"));
  // As zxing-cpp writes and reads them: each way to leave out zeros, and both number systems.
  const expansions = [
    ["04963406", "049000006346"], ["04252614", "042100005264"], ["01234523", "012200003453"], ["01234531", "012300000451"],
    ["01234747", "012340000077"], ["01234572", "012345000072"], ["11234562", "112345000062"],
  ];
  for (const [short, long] of expansions) {
    await enter(game, short);
    await hears(game, `short for ${long}`);
    assert.equal(await tone(game), "good", short);
  }
  await enter(game, "04963400");
  await hears(game, "the last digit would have to be 6");
  await game.getByRole("radio", { name: "EAN-8" }).check();
  await hears(game, "accepted");
});

test("a number gets no verdict while it is being typed", async (t) => {
  const { page } = await open(t, scratch, "barcode.html");
  const game = await reach(find(page, "barcode"));
  await game.getByRole("textbox").clear();
  const tones = [];
  for (const digit of "9780306406157") {
    await page.keyboard.press(digit);
    tones.push(await tone(game));
  }
  assert.deepEqual(tones, [...Array(12).fill(""), "good"]);
});
