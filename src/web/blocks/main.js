// Makes block programs live as they come into view.

import { importBundle } from "../common/load.js";
import { mountEach } from "../widgets/mount.js";

mountEach("blocks", ["blockly"], async (root, config) => {
  /** @type {typeof import("./program.js")} */
  const { startBlocksProgram } = await importBundle("blocks-program", "runtime/blockly/blockly_compressed.js", "bench.css");
  await startBlocksProgram(root, config);
});
