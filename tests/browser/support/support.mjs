// What every browser test needs: a built site, a server for it, and Chromium.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const repository = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder that holds the built curriculum; `npm test` fills it. */
export const site = path.resolve(repository, process.env.ODDROW_SITE ?? "public");

const MEDIA_TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".pdf": "application/pdf",
  ".png": "image/png",
  ".svg": "image/svg+xml",
};

/** The program ODDROW_BIN, or else the working copy through cargo. */
export const oddrowCommand = process.env.ODDROW_BIN ? [process.env.ODDROW_BIN] : ["cargo", "run", "--quiet", "--"];

/**
 * Runs oddrow to its end.
 * @param {string[]} args
 * @param {import("node:child_process").ExecFileSyncOptions} [options]
 */
export function oddrow(args, options = {}) {
  const [program, ...before] = oddrowCommand;
  execFileSync(program, [...before, ...args], { cwd: repository, stdio: "pipe", ...options });
}

const scratchFolders = [];
process.on("exit", () => {
  for (const folder of scratchFolders) fs.rmSync(folder, { recursive: true, force: true });
});

/** @returns {string} a new folder that is removed when the process ends */
export function scratchFolder() {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "oddrow-test-"));
  scratchFolders.push(folder);
  return folder;
}

/**
 * Builds a small site with the working copy's theme.
 * @param {Record<string, string | Buffer>} files by path, such as "content/a.md"
 * @param {string[]} flags by default both editions go into one folder, with the teachers' under teacher/
 * @returns {string} the pupils' folder
 */
export function buildSite(files, flags = ["--edition", "both"]) {
  const folder = scratchFolder();
  for (const theme of ["static", "templates"]) {
    fs.cpSync(path.join(repository, theme), path.join(folder, theme), { recursive: true });
  }
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
  }
  const output = path.join(folder, "public");
  oddrow(["build", folder, "--out", output, ...flags]);
  return output;
}

/**
 * Serves a folder on loopback, with no special headers, as a plain static host would.
 * @param {string} folder
 * @returns {Promise<{url: string, close: () => Promise<void>}>} `url` ends with a slash
 */
export async function serve(folder) {
  const server = http.createServer(async (request, response) => {
    try {
      const name = decodeURIComponent(new URL(request.url, "http://localhost").pathname);
      const file = path.join(folder, path.posix.normalize(name).replace(/\/$/, "/index.html"));
      const body = await fs.promises.readFile(file);
      const type = MEDIA_TYPES[path.extname(file)] ?? "application/octet-stream";
      response.writeHead(200, { "content-type": type }).end(body);
    } catch {
      response.writeHead(404).end();
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    url: `http://127.0.0.1:${server.address().port}/`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(() => resolve()));
    },
  };
}

/** The path of the first of these programs that is installed. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? "").split(path.delimiter);
  const found = names.flatMap((name) => folders.map((folder) => path.join(folder, name))).find((file) => fs.existsSync(file));
  if (!found) throw new Error(`${names[0]} is not on PATH: .ci/run shows how to install it`);
  return found;
}

/**
 * Starts Chromium, in a light form unless `whole` is set. That is its headless shell, where it is installed: the same
 * engine with no window to build round each tab, and no PDF viewer. And it leaves WebAssembly unoptimised, since
 * optimising Typst takes longer than a test's few pages do.
 * @returns {Promise<import("playwright-core").Browser>}
 */
export function launch({ whole = false } = {}) {
  const programs = ["chromium", "chromium-browser", "google-chrome"];
  const args = ["--disable-gpu", "--disable-quic", "--disable-background-networking"];
  if (!whole) {
    programs.unshift("chromium-headless-shell");
    args.push("--js-flags=--liftoff-only");
  }
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? findProgram(...programs), args });
}
