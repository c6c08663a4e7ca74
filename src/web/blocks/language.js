// The blocks themselves, and the way from a program to blocks and back. A block's type is its
// statement's or expression's `op`, and its inputs and fields are named after that node's keys.

import { say } from "../common/words.js";
/** @import { Expression, Statement } from "./interpreter.js" */

/** @typedef {typeof import("blockly/core")} BlocklyLibrary */
/** @typedef {import("blockly/core").Block} Block */
/** @typedef {import("blockly/core").serialization.blocks.State} BlockState */

// Each is dark enough for white text.
export const COLOURS = { start: "#625b50", talk: "#69409b", variables: "#a83a0b", loops: "#1d6b3c", choices: "#1d5f8a", maths: "#9c2f6d" };
/** The block that holds each operator, and the sign that its menu shows. @type {Record<string, [string, string]>} */
const OPERATORS = {
  "+": ["sum", "+"], "-": ["sum", "−"], "*": ["sum", "×"], "//": ["quotient", ""], "%": ["remainder", ""],
  "==": ["compare", "="], "!=": ["compare", "≠"], "<": ["compare", "<"], "<=": ["compare", "≤"], ">": ["compare", ">"], ">=": ["compare", "≥"],
  and: ["logic", say("block-and")], or: ["logic", say("block-or")],
};

/** @param {BlocklyLibrary} Blockly */
export function define(Blockly) {
  const slot = { type: "input_value" };
  const variable = { type: "field_variable", variable: say("block-new-name") };
  const menu = (/** @type {string} */ type) => ({
    type: "field_dropdown",
    options: Object.entries(OPERATORS).filter(([, [block]]) => block === type).map(([operator, [, sign]]) => [sign, operator]),
  });
  const statement = { previousStatement: null, nextStatement: null };
  const value = { output: null };
  const test = { output: null, outputShape: 1 };

  /** Lines of a block: words with {name} for each of `parts`, which a language may reorder.
   * @param {string} type @param {keyof COLOURS} colour @param {object} shape
   * @param {string[]} lines @param {Record<string, object>} [parts] */
  function block(type, colour, shape, lines, parts = {}) {
    /** @type {Record<string, object>} */
    const all = { ...parts, body: { type: "input_statement" }, otherwise: { type: "input_statement" } };
    const rows = lines.flatMap((line, row) => {
      /** @type {object[]} */
      const args = [];
      const message = line.replaceAll("%", "%%").replace(/\{(\w+)\}/g, (_, name) => `%${args.push({ ...all[name], name })}`);
      return [[`message${row}`, message], [`args${row}`, args]];
    });
    return { type, style: colour, inputsInline: true, ...shape, ...Object.fromEntries(rows) };
  }

  const operands = { left: slot, right: slot };
  const prompt = { prompt: { type: "field_input" } };
  const truth = { type: "field_dropdown", options: [[say("block-true"), "true"], [say("block-false"), "false"]] };
  Blockly.common.defineBlocksWithJsonArray([
    block("start", "start", { nextStatement: null }, [say("block-start")]),
    block("set", "variables", statement, [say("block-set")], { name: variable, value: slot }),
    block("change", "variables", statement, [say("block-change")], { name: variable, value: slot }),
    block("variable", "variables", value, ["{name}"], { name: variable }),
    block("repeat", "loops", statement, [say("block-repeat"), "{body}"], { times: slot }),
    block("count", "loops", statement, [say("block-count"), "{body}"], { name: variable, from: slot, to: slot }),
    block("while", "loops", statement, [say("block-while"), "{body}"], { test: slot }),
    block("if", "choices", statement, [say("block-if"), "{body}"], { test: slot }),
    block("if-else", "choices", statement, [say("block-if"), "{body}", say("block-else"), "{otherwise}"], { test: slot }),
    block("compare", "choices", test, ["{left} {operator} {right}"], { ...operands, operator: menu("compare") }),
    block("logic", "choices", test, ["{left} {operator} {right}"], { ...operands, operator: menu("logic") }),
    block("not", "choices", test, [say("block-not")], { value: slot }),
    block("boolean", "choices", test, ["{value}"], { value: truth }),
    block("ask", "talk", value, [say("block-ask")], prompt),
    block("ask-number", "talk", value, [say("block-ask-number")], prompt),
    block("text", "talk", value, ["“ {value} ”"], { value: { type: "field_input" } }),
    block("sum", "maths", value, ["{left} {operator} {right}"], { ...operands, operator: menu("sum") }),
    block("quotient", "maths", value, [say("block-quotient")], operands),
    block("remainder", "maths", value, [say("block-remainder")], operands),
    // Text, as Blockly's number field would round past 2^53.
    block("number", "maths", { ...value, extensions: ["whole-number"] }, ["{value}"], { value: { type: "field_input", text: "0" } }),
  ]);
  Blockly.Extensions.register("whole-number", /** @this {Block} */ function () {
    this.getField("value")?.setValidator((text) => (/^-?\d+$/.test(text.trim()) ? text.trim() : null));
  });
  // "say" has as many slots as its state asks for.
  Blockly.Blocks.say = {
    /** @this {Block} */
    init() {
      this.jsonInit(block("say", "talk", statement, [say("block-say")]));
    },
    /** @this {Block} */
    saveExtraState() {
      return { slots: this.inputList.length - 1 };
    },
    /** @this {Block} @param {{slots: number}} state */
    loadExtraState({ slots }) {
      for (let index = this.inputList.length - 1; index < slots; index++) this.appendValueInput(`value${index}`);
    },
  };
}

/** @param {Expression} node @returns {BlockState} */
function expressionState(node) {
  switch (node.op) {
    case "variable":
      return { type: node.op, fields: { name: { name: node.name } } };
    case "ask":
      return { type: node.number ? "ask-number" : "ask", fields: { prompt: node.prompt } };
    case "not":
      return { type: node.op, inputs: { value: slotState(node.value) } };
    case "binary": {
      const [type, sign] = OPERATORS[node.operator];
      return { type, fields: sign ? { operator: node.operator } : {}, inputs: { left: slotState(node.left), right: slotState(node.right) } };
    }
    default:
      return { type: node.op, fields: { value: "value" in node ? String(node.value) : "" } };
  }
}

/** A typed value is a shadow, which another block can be dropped on. @param {Expression} node */
function slotState(node) {
  if (node.op === "empty") return {};
  return node.op === "number" || node.op === "text" ? { shadow: expressionState(node) } : { block: expressionState(node) };
}

/** @param {Statement} node @returns {BlockState} */
function statementState(node) {
  if (node.op === "say") {
    const inputs = Object.fromEntries(node.values.map((value, index) => [`value${index}`, slotState(value)]));
    return { type: "say", extraState: { slots: node.values.length }, inputs };
  }
  /** @type {NonNullable<BlockState["inputs"]>} */
  const inputs = {};
  for (const [key, part] of Object.entries(node)) {
    if (!part || typeof part !== "object") continue;
    if (!Array.isArray(part)) inputs[key] = slotState(part);
    else if (part.length) inputs[key] = stackState(part);
  }
  return { type: inputs.otherwise ? "if-else" : node.op, fields: "name" in node ? { name: { name: node.name } } : {}, inputs };
}

/** @param {Statement[]} program @returns {{block?: BlockState}} */
const stackState = (program) => program.reduceRight((next, node) => ({ block: { ...statementState(node), next } }), {});

/** A workspace's saved state. @param {Statement[]} program */
export function toState(program) {
  return { blocks: { languageVersion: 0, blocks: [{ type: "start", x: 20, y: 20, deletable: false, next: stackState(program) }] } };
}

/** @param {Block | null} block @returns {Expression} */
function readExpression(block) {
  if (!block?.isEnabled()) return { op: "empty" };
  const input = (/** @type {string} */ name) => readExpression(block.getInputTargetBlock(name));
  const value = block.getFieldValue("value");
  switch (block.type) {
    case "number":
    case "text":
      return { op: block.type, value };
    case "boolean":
      return { op: "boolean", value: value === "true" };
    case "variable":
      return { op: "variable", name: variableName(block) };
    case "ask":
    case "ask-number":
      return { op: "ask", prompt: block.getFieldValue("prompt"), number: block.type === "ask-number" };
    case "not":
      return { op: "not", value: input("value") };
    default: {
      const operator = block.getFieldValue("operator") ?? (block.type === "quotient" ? "//" : "%");
      return { op: "binary", operator, left: input("left"), right: input("right") };
    }
  }
}

/** @param {Block} block */
const variableName = (block) => block.getVarModels()[0].getName();

/** @param {Block} block @returns {Statement} */
function readStatement(block) {
  const input = (/** @type {string} */ name) => readExpression(block.getInputTargetBlock(name));
  const stack = (/** @type {string} */ name) => readStack(block.getInputTargetBlock(name));
  switch (block.type) {
    case "set":
    case "change":
      return { op: block.type, name: variableName(block), value: input("value") };
    case "say":
      return { op: "say", values: block.inputList.slice(1).map(({ name }) => input(name)) };
    case "repeat":
      return { op: "repeat", times: input("times"), body: stack("body") };
    case "count":
      return { op: "count", name: variableName(block), from: input("from"), to: input("to"), body: stack("body") };
    case "while":
      return { op: "while", test: input("test"), body: stack("body") };
    default:
      return { op: "if", test: input("test"), body: stack("body"), otherwise: stack("otherwise") };
  }
}

/** @param {Block | null} first @returns {Statement[]} */
function readStack(first) {
  const program = [];
  for (let block = first; block; block = block.getNextBlock()) {
    if (block.isEnabled()) program.push({ ...readStatement(block), block: block.id });
  }
  return program;
}

/** The program is what hangs from the start block. @param {import("blockly/core").Workspace} workspace */
export const fromWorkspace = (workspace) => readStack(workspace.getBlocksByType("start")[0]?.getNextBlock() ?? null);

/** @type {(value: number) => Expression} */
const number = (value) => ({ op: "number", value });
/** @type {(value: string) => Expression} */
const text = (value) => ({ op: "text", value });
/** @type {(operator: string, left: Expression, right: Expression) => BlockState} */
const binary = (operator, left, right) => expressionState({ op: "binary", operator, left, right });
const offered = (/** @type {BlockState[]} */ states) => states.map((state) => ({ kind: "block", ...state }));

/** The blocks of each drawer but that of the variables. */
function fixedDrawers() {
  /** @type {Expression} */
  const empty = { op: "empty" };
  const hello = text(say("block-hello"));
  const question = { prompt: say("block-question") };
  return {
    talk: offered([
      ...[[hello], [hello, number(1)], [hello, number(1), text("!")]].map((values) => statementState({ op: "say", values })),
      { type: "ask-number", fields: question }, { type: "ask", fields: question }, expressionState(hello),
    ]),
    loops: offered([
      statementState({ op: "repeat", times: number(5), body: [] }),
      statementState({ op: "count", name: "i", from: number(0), to: number(5), body: [] }),
      { type: "while" },
    ]),
    choices: offered([
      { type: "if" }, { type: "if-else" }, binary("==", number(0), number(0)), binary("and", empty, empty),
      { type: "not" }, { type: "boolean" },
    ]),
    maths: offered([
      expressionState(number(0)), binary("+", number(1), number(1)), binary("%", number(7), number(2)), binary("//", number(7), number(2)),
    ]),
  };
}

/** @param {string[]} names the workspace's variables */
export function variableDrawer(names) {
  const setters = names.slice(-1).flatMap((name) => [
    statementState({ op: "set", name, value: number(0) }), statementState({ op: "change", name, value: number(1) })]);
  const getters = names.map((name) => expressionState({ op: "variable", name }));
  return [{ kind: "button", text: say("block-make-variable"), callbackkey: "make-variable" }, ...offered([...setters, ...getters])];
}

export function toolbox() {
  const drawers = fixedDrawers();
  const kinds = /** @type {const} */ (["talk", "variables", "loops", "choices", "maths"]);
  return {
    kind: "categoryToolbox",
    contents: kinds.map((kind) => ({
      kind: "category", name: say(`blocks-${kind}`), colour: COLOURS[kind],
      ...(kind === "variables" ? { custom: "variables" } : { contents: drawers[kind] }),
    })),
  };
}
