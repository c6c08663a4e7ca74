import assert from "node:assert/strict";
import { test } from "node:test";
import { buildSite } from "../support/support.mjs";
import { PROTOCOLS, browse, config, directive, find, hears, press, reach } from "../support/widgets.mjs";

const open = browse();
// The hand's quads are 0 1 2 3, 0 1 20 21 and 2 3 20 21.
const scratch = buildSite({
  "content/a.md": `# Quads\n\n${directive("{quads} hand", ":cards: [0, 1, 2, 3, 20, 21, 40]", ":play:")}\n{eval}\`hand.count\`\n`,
});

async function start(t, protocol) {
  const { page } = await open(t, scratch, "a.html", { protocol });
  const game = await reach(find(page, "find-quad"));
  const names = (await config(game)).cards.map((card) => card.name);
  const choose = async (...cards) => {
    for (const card of cards) await game.getByRole("button", { name: names[card], exact: true }).press("Space");
  };
  const numbers = async (state) => {
    const labels = await game.getByRole("group").getByRole("button", state).evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    return labels.map((label) => names.indexOf(label));
  };
  return { page, game, choose, numbers };
}

for (const protocol of PROTOCOLS) {
  test(`every quad that the core counts is found, once (${protocol})`, async (t) => {
    const { page, game, choose } = await start(t, protocol);
    await game.getByText(`0 of ${await page.locator(".value").textContent()}`).waitFor();
    await choose(0, 1, 2, 20);
    await hears(game, "Look at: number, colour, shape.");
    await choose(20, 3);
    await hears(game, "A quad! Still to find: 2.");
    await choose(3, 2, 1, 0);
    await hears(game, "found it already");
    await choose(0, 1, 3, 20, 20, 21);
    await hears(game, "Not a quad");
    await choose(20, 21, 0, 1, 2, 3, 20, 21);
    await hears(game, "every quad in this hand");
    assert.equal(await game.getByRole("listitem").count(), 3);
  });
}

test("new cards always hold a quad, and three hints lead to it", async (t) => {
  const { game, choose, numbers } = await start(t, "http");
  for (let deal = 0; deal < 8; deal++) {
    await press(game, "New cards");
    assert.equal(new Set(await numbers()).size, 7);
    for (let hint = 0; hint < 3; hint++) await press(game, "Hint");
    await choose((await numbers({ pressed: true })).reduce((a, b) => a ^ b));
    await game.getByText("Quads found: 1 of").waitFor();
  }
});
