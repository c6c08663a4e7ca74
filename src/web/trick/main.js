// Makes the card trick live as it comes into view.

import { importBundle } from "../common/load.js";
import { mountEach, showLive } from "../widgets/mount.js";
/** @import { TrickSettings } from "../types.js" */

mountEach("trick", [], async (root, /** @type {TrickSettings} */ config) => {
  /** @type {typeof import("./modes.js")} */
  const { startTrick } = await importBundle("trick-game");
  const table = startTrick(config);
  if (config.solver && table.hasSolver) {
    /** @type {typeof import("./solver.js")} */
    const { addSolver } = await importBundle("trick-solver");
    addSolver(table, config.solver);
  }
  showLive(root, table.node);
});
