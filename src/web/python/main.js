// Makes editable cells live as they come into view. Python itself waits for the first Run.

import { importBundle } from "../common/load.js";
import { mountEach } from "../widgets/mount.js";

mountEach("python", ["pyodide", "codemirror"], async (root, config) => {
  const editor = ["lib/codemirror.css", "lib/codemirror.js", "mode/python/python.js", "addon/edit/matchbrackets.js"];
  /** @type {typeof import("./cell.js")} */
  const { startPythonCell } = await importBundle("python-cell", ...editor.map((file) => `runtime/codemirror/${file}`), "bench.css");
  await startPythonCell(root, config);
});
