// The Python harness as the build uses it. python.test.mjs has its other half, in the page.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { test } from "node:test";
import { buildSite } from "../support/support.mjs";
import { directive } from "../support/widgets.mjs";

/** What a built page shows under a cell. */
function shown(...lines) {
  const site = buildSite({ "content/a.md": directive("{python}", ...lines) });
  const outputs = fs.readFileSync(path.join(site, "a.html"), "utf8").match(/<pre class="output[^]*?<\/pre>/g);
  return outputs.map((html) => html.replace(/<[^>]*>/g, "").trim()).join("\n");
}

test("output written past print, and by children, is kept in order", () => {
  const output = shown("import os, subprocess, sys", 'print("a")', 'os.write(1, b"b\\n")', 'print("c")',
    'subprocess.run([sys.executable, "-c", "print(4)"], stdout=sys.stdout)', 'sys.stdout.buffer.write(b"e")');
  assert.equal(output, "a\nb\nc\n4\ne");
});

test("exit(0) is a normal end, and any other status is an error", () => {
  assert.equal(shown("print(1)", "exit(0)", "print(2)"), "1");
  assert.match(shown(":raises: SystemExit", "exit(3)"), /SystemExit: 3/);
});

test("input() past the given lines says so", () => {
  assert.match(shown(":input: 5", ":raises: EOFError", "input()", "input()"), /asked for line 2, but was given only 1/);
});

test("an error's message holds no path", () => {
  assert.doesNotMatch(shown(":raises: ImportError", "from pixels import nothing"), /pixels\.py/);
});

test("a bare except cannot swallow the output limit", () => {
  const flood = ["while True:", "    try:", '        print("x" * 999)', "    except:", "        pass"];
  assert.throws(() => shown(...flood), /1 MB/);
});

test("show_grid refuses what it cannot draw", () => {
  const refusals = {
    "[[0, 1], [1]]": /row 1 has length 1, but row 0 has length 2/,
    "[[0] * 130]": /at most 129 by 129/,
    "[0, 1]": /needs a list of rows/,
    "[[]]": /the grid is empty/,
    "[[0.5]]": /not a whole number/,
    "[[-1]]": /colours go from 0 to 5/,
    '[[0]], ["white", "blak"]': /blak.* is not a colour/,
    '[[0]], ["red", "RED"]': /all different/,
  };
  for (const [args, message] of Object.entries(refusals)) {
    assert.match(shown(":raises:", "from pixels import show_grid", `show_grid(${args})`), message);
  }
});
