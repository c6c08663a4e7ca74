// `npm test [-- WORD...]`: builds the curriculum, then runs the browser tests whose paths
// hold one of the words, or all of them. With ODDROW_SITE set, that built site is tested instead.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { oddrow, repository, scratchFolder } from "./support/support.mjs";

const words = process.argv.slice(2);
const folder = path.join(repository, "tests", "browser");
const files = fs
  .readdirSync(folder, { recursive: true })
  .filter((name) => name.endsWith(".test.mjs"))
  .filter((name) => words.length === 0 || words.some((word) => name.includes(word)))
  .map((name) => path.join(folder, name));
if (files.length === 0) {
  console.error(`No test file's path holds ${words.join(" or ")}`);
  process.exit(2);
}

if (!process.env.ODDROW_SITE) {
  process.env.ODDROW_SITE = path.join(scratchFolder(), "public");
  oddrow(["build", repository, "--edition", "both", "--out", process.env.ODDROW_SITE], { stdio: "inherit" });
}

// A file for each core, and one more to use the time that the others spend waiting.
const options = ["--test", `--test-concurrency=${os.availableParallelism() + 1}`, "--test-reporter=spec"];
const { status } = spawnSync(process.execPath, [...options, ...files], { stdio: "inherit" });
process.exit(status ?? 1);
