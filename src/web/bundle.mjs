// `npm run bundle`: bundles the modules here into the scripts in static/assets/js. With `-- --check`, it only compares.
// The bundles are classic scripts so that pages work from file://, and are committed so that `cargo install` needs no Node.
import fs from "node:fs";
import path from "node:path";
import { buildSync } from "esbuild";

/** Bundles that act when they are loaded. Templates and the manual name them. */
const ENTRY_POINTS = {
  barcode: "games/barcode.js",
  blocks: "blocks/main.js",
  cover: "projector/cover.js",
  "find-quad": "games/find-quad.js",
  maker: "maker/main.js",
  practice: "practice/main.js",
  projector: "projector/main.js",
  "pupils-view": "site/pupils-view.js",
  python: "python/main.js",
  qr: "games/qr.js",
  search: "search/main.js",
  site: "site/main.js",
  terms: "site/terms.js",
  trick: "trick/main.js",
  widgets: "widgets/main.js",
};
/** Bundles whose exports `importBundle` loads on first use. */
const LAZY = {
  "blocks-program": "blocks/program.js",
  "practice-panel": "practice/panel.js",
  "python-cell": "python/cell.js",
  "python-worker": "python/worker.js",
  "search-landing": "search/landing.js",
  "trick-game": "trick/modes.js",
  "trick-solver": "trick/solver.js",
};
const OUTPUT = path.join(import.meta.dirname, "../../static/assets/js");

function bundle(name, entry) {
  const { outputFiles } = buildSync({
    entryPoints: [path.join(import.meta.dirname, entry)],
    bundle: true,
    format: "iife",
    globalName: name in LAZY ? `oddrowBundles["${name}"]` : undefined,
    target: "es2022",
    minify: true,
    banner: { js: `// Generated from oddrow's src/web/${entry} by \`npm run bundle\`.` },
    write: false,
  });
  return outputFiles[0].text;
}

const entries = Object.entries({ ...ENTRY_POINTS, ...LAZY });
const bundles = new Map(entries.map(([name, entry]) => [`${name}.js`, bundle(name, entry)]));
const isCheck = process.argv.includes("--check");

for (const name of new Set([...bundles.keys(), ...fs.readdirSync(OUTPUT)])) {
  const file = path.join(OUTPUT, name);
  const text = bundles.get(name);
  if (text && fs.existsSync(file) && fs.readFileSync(file, "utf8") === text) continue;
  if (isCheck) {
    console.error(`static/assets/js/${name} is ${text ? "out of date" : "not a bundle"}: run \`npm run bundle\``);
    process.exitCode = 1;
  } else if (text) {
    fs.writeFileSync(file, text);
  } else {
    fs.rmSync(file, { recursive: true });
  }
}
