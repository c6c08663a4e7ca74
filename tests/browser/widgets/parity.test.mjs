// The page has its own few lines of parity logic. They must agree with the core's.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import * as Parity from "../../../src/web/trick/parity.js";
import { buildSite } from "../support/support.mjs";
import { directive } from "../support/widgets.mjs";

const cases = [];
for (const colours of [2, 3, 4, 5, 6]) {
  for (const size of ["2x2", "2x4", "5x3"]) {
    for (let count = 1; count <= 6; count++) cases.push({ colours, size, flip: [`:count: ${count}`, `:seed: ${cases.length}`] });
  }
}
cases.push({ colours: 2, size: "3x3", flip: [":at: [[0, 1], [0, 3], [2, 1], [2, 3]]"] });

const lesson = cases.map(({ colours, size, flip }, n) => [
  directive(`{grid} g${n}`, ":hidden:", `:data: ${size}`, `:colours: ${colours}`, `:seed: ${n}`),
  directive(`{flip} f${n}`, ":hidden:", `:of: g${n}`, ...flip),
  [`g${n}.data`, `g${n}.bits`, `f${n}.bits`, `f${n}.odd_rows`, `f${n}.odd_columns`, `f${n}.outcome`].map((value) => `{eval}\`${value}\``).join(" "),
  "",
].join("\n"));

test("encoding, odd lines and outcomes agree with the core", () => {
  const site = buildSite({
    "content/a.md": `# Cases\n\n${lesson.join("\n")}\n${directive("{trick}")}`,
  });
  const values = [...fs.readFileSync(path.join(site, "a.html"), "utf8").matchAll(/<span class="value"[^>]*>(.*?)<\/span>/g)].map((match) => match[1]);
  assert.equal(values.length, 6 * cases.length);

  const outcomes = new Set();
  for (const { colours } of cases) {
    const [data, sent, arrived, rows, columns] = values.splice(0, 5).map((value) => JSON.parse(value));
    const outcome = values.shift();
    const odd = Parity.diagnose(arrived, colours);
    assert.deepEqual(Parity.encode(data, colours), sent);
    assert.deepEqual([odd.rows, odd.columns, Parity.outcome(sent, arrived, colours)], [rows, columns, outcome]);
    outcomes.add(outcome);
  }
  assert.deepEqual([...outcomes].sort(), ["misled", "missed", "noticed", "repaired"]);
});
