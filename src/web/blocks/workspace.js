// Blockly, set up for the page: its language, local media, keyboard control and size.

import { element } from "../common/dom.js";
import { assetsUrl, loadAssets } from "../common/load.js";
import { say } from "../common/words.js";
import { runtimes } from "../widgets/mount.js";
import * as Language from "./language.js";
/** @import { BlocklyLibrary } from "./language.js" */

/** @type {BlocklyLibrary} */
const Blockly = Reflect.get(window, "Blockly");
/** @type {Promise<void> | undefined} */
let prepared;
/** The keyboard plugin, whose shortcuts are global: one serves every workspace. @type {any} */
let keyboard;

/** Blockly's own words, for its menus: the page's language if Blockly has it, over English. */
async function loadMessages() {
  const tag = document.documentElement.lang.toLowerCase();
  const chinese = /hant|tw|hk/.test(tag) ? "zh-hant" : "zh-hans";
  const name = tag.startsWith("zh") ? chinese : tag === "pt-br" ? tag : tag.split("-")[0];
  await loadAssets("runtime/blockly/msg/en.js");
  await loadAssets(`runtime/blockly/msg/${name}.js`).catch(() => {});
}

/** Pale edges and slots, so that a block shows on another of its colour, and on a dark page. */
function defineTheme() {
  const { blend } = Blockly.utils.colour;
  const blockStyles = Object.fromEntries(Object.entries(Language.COLOURS).map(([name, colour]) => [name, {
    colourPrimary: colour,
    colourSecondary: blend("#000", colour, 0.2) ?? colour,
    colourTertiary: blend("#fff", colour, 0.5) ?? colour,
  }]));
  const fontStyle = { family: getComputedStyle(document.body).fontFamily, weight: "600", size: 12 };
  Blockly.Theme.defineTheme("oddrow", { name: "oddrow", startHats: true, blockStyles, fontStyle });
}

async function prepare() {
  await loadMessages();
  Language.define(Blockly);
  defineTheme();
  Blockly.Names.equals = (a, b) => a === b; // as in Python, n and N are two variables
  if (!runtimes["blockly-keyboard"]) return;
  await loadAssets("runtime/blockly-keyboard/dist/index.js");
  const Plugin = Reflect.get(window, "KeyboardNavigation");
  Plugin.registerKeyboardNavigationStyles();
  Plugin.registerFlyoutCursor();
  // The plugin steers the toolbox, which must not also steer itself.
  Reflect.set(Blockly.Toolbox.prototype, "onKeyDown_", () => {});
}

/** @param {import("blockly/core").WorkspaceSvg} workspace */
function addKeyboard(workspace) {
  const Plugin = Reflect.get(window, "KeyboardNavigation");
  if (!Plugin) return;
  if (keyboard) {
    keyboard.navigationController.addWorkspace(workspace);
    keyboard.navigationController.enable(workspace);
  } else {
    keyboard = new Plugin(workspace);
    // Its list of shortcuts is in English only; the line under the workspace stands in for it.
    Blockly.ShortcutRegistry.registry.unregister("list_shortcuts");
  }
}

/** @param {HTMLElement} host */
export function createWorkspace(host) {
  const stage = element("div", { class: "blocks-stage" });
  host.append(stage);
  if (runtimes["blockly-keyboard"]) host.append(element("p", { class: "bench-keys" }, say("blocks-keys")));
  const workspace = Blockly.inject(stage, {
    toolbox: Language.toolbox(),
    horizontalLayout: true, // leaves a phone's whole width to the program
    renderer: "zelos",
    theme: "oddrow",
    media: `${assetsUrl}runtime/blockly/media/`,
    rtl: document.dir === "rtl",
    sounds: false,
    comments: false,
    collapse: false,
    trashcan: true,
    maxTrashcanContents: 0,
    move: { scrollbars: true, drag: true, wheel: false },
    zoom: { controls: true, wheel: false, pinch: true, startScale: 0.8, minScale: 0.4, maxScale: 1.6 },
  });
  const names = () => workspace.getVariableMap().getAllVariables().map((variable) => variable.getName());
  workspace.registerToolboxCategoryCallback("variables", () => Language.variableDrawer(names()));
  workspace.registerButtonCallback("make-variable", () => Blockly.Variables.createVariableButtonHandler(workspace));
  workspace.addChangeListener(Blockly.Events.disableOrphans);
  addKeyboard(workspace);
  let fittedWidth = 0;
  new ResizeObserver(() => (host.clientWidth === fittedWidth ? Blockly.svgResize(workspace) : fit())).observe(host);
  document.addEventListener("oddrow:measure", fit);

  /** Makes the stage tall enough for the program, and shows it from its top. */
  function fit() {
    fittedWidth = host.clientWidth;
    if (!fittedWidth) return; // hidden, on another slide or in a folded panel
    Blockly.svgResize(workspace);
    const { left, top, width, height } = workspace.getMetricsManager().getContentMetrics(true);
    // On a wall the lettering, which is 16 px at a scale of 1, matches the text round it, and room is short.
    const onWall = Boolean(stage.closest(".projecting"));
    const natural = parseFloat(getComputedStyle(stage).fontSize) / (onWall ? 16 : 22);
    const room = onWall ? innerWidth * 0.9 : host.clientWidth;
    workspace.setScale(Math.max(0.55, Math.min(natural, (room - 40) / width)));
    stage.style.minInlineSize = onWall ? `${Math.min(room, width * workspace.scale + 40)}px` : "";
    const drawers = workspace.getToolbox()?.getHeight() ?? 0;
    // Room to add blocks, and for the zoom buttons and the bin when they cannot stand beside it.
    const below = width * workspace.scale > stage.clientWidth - 110 ? 230 : 110;
    const needed = drawers + height * workspace.scale + (onWall ? 30 : below);
    stage.style.blockSize = `${Math.min(onWall ? innerHeight * 0.72 : 720, Math.max(320, needed))}px`;
    Blockly.svgResize(workspace);
    if (workspace.RTL) workspace.scrollCenter();
    else workspace.scroll(16 - left * workspace.scale, 16 - top * workspace.scale);
  }

  /** Replaces every block, without telling the listeners. @param {object} state */
  function load(state) {
    Blockly.Events.disable();
    try {
      Blockly.serialization.workspaces.load(state, workspace);
    } finally {
      Blockly.Events.enable();
    }
    workspace.clearUndo();
    Blockly.renderManagement.triggerQueuedRenders();
    fit();
  }

  return { workspace, load, save: () => Blockly.serialization.workspaces.save(workspace) };
}

export const prepareBlockly = () => (prepared ??= prepare());
