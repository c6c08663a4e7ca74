// Runs a block program with Python's meaning: exact integers, floored division, text that is not a
// number. A run is a generator, so whoever drives it can pause, ask and stop.

/**
 * @typedef {{op: "number", value: number | string} | {op: "text", value: string}
 *   | {op: "boolean", value: boolean} | {op: "variable", name: string}
 *   | {op: "ask", prompt: string, number: boolean} | {op: "not", value: Expression}
 *   | {op: "binary", operator: string, left: Expression, right: Expression} | {op: "empty"}} Expression
 * @typedef {{block?: string} & ({op: "set" | "change", name: string, value: Expression}
 *   | {op: "say", values: Expression[]} | {op: "repeat", times: Expression, body: Statement[]}
 *   | {op: "count", name: string, from: Expression, to: Expression, body: Statement[]}
 *   | {op: "while", test: Expression, body: Statement[]}
 *   | {op: "if", test: Expression, body: Statement[], otherwise: Statement[]})} Statement
 * @typedef {bigint | string | boolean} BlocksValue
 * @typedef {{kind: "step"} | {kind: "say" | "ask", text: string}} BlocksEvent
 */
/** @template T @typedef {Generator<BlocksEvent, T, string | undefined>} Running an "ask" is sent its answer */

// Past these, a single step could freeze the page before Stop is heard.
const LARGEST_NUMBER = 10n ** 4300n;
const LONGEST_TEXT = 1 << 20;

/** The pupil's mistake. Its message is the key of a word, which `values` fill in. */
export class Mistake extends Error {
  /** @param {string} key @param {Record<string, string>} [values] */
  constructor(key, values = {}) {
    super(key);
    this.values = values;
    /** The block that was running. @type {string | undefined} */
    this.block = undefined;
  }
}

/** @param {BlocksValue} value */
const text = (value) => (typeof value === "boolean" ? (value ? "True" : "False") : String(value));

/** @param {BlocksValue} value */
function integer(value) {
  if (typeof value === "string") throw new Mistake("blocks-not-number", { text: value.slice(0, 40) });
  return BigInt(value);
}

/** Python's int(): any script's digits, single underscores, and space around. @param {string} typed */
function parseInteger(typed) {
  const match = /^([+-]?)(\p{Nd}+(?:_\p{Nd}+)*)$/u.exec(typed.trim());
  if (!match) throw new Mistake("blocks-not-whole", { text: typed.slice(0, 40) });
  const digits = [...match[2].replaceAll("_", "")].map((digit) => {
    // Unicode keeps each script's digits together, from zero upwards.
    const code = digit.codePointAt(0) ?? 0;
    let zero = code;
    while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
    return (code - zero) % 10;
  });
  return BigInt(match[1] + digits.join(""));
}

/** Negative, zero or positive; texts compare by code point. @param {BlocksValue} left @param {BlocksValue} right */
function order(left, right) {
  if (typeof left !== "string" || typeof right !== "string") return Number(integer(left) - integer(right));
  let at = 0;
  while (at < left.length && left[at] === right[at]) at++;
  return (left.codePointAt(at) ?? -1) - (right.codePointAt(at) ?? -1);
}

/** @param {BlocksValue} left @param {BlocksValue} right */
const equal = (left, right) => (typeof left === "string") === (typeof right === "string") && order(left, right) === 0;

/** @param {string} piece @param {bigint} times */
function repeat(piece, times) {
  if (BigInt(piece.length) * times > LONGEST_TEXT) throw new Mistake("blocks-too-big");
  return piece && times > 0n ? piece.repeat(Number(times)) : "";
}

/** @param {bigint} left @param {bigint} right */
function remainder(left, right) {
  if (right === 0n) throw new Mistake("blocks-zero");
  return ((left % right) + right) % right;
}

/** @type {Record<string, (left: BlocksValue, right: BlocksValue) => BlocksValue>} */
const OPERATORS = {
  "+": (a, b) => (typeof a === "string" && typeof b === "string" ? a + b : integer(a) + integer(b)),
  "-": (a, b) => integer(a) - integer(b),
  "*": (a, b) => (typeof a === "string" ? repeat(a, integer(b)) : typeof b === "string" ? repeat(b, integer(a)) : integer(a) * integer(b)),
  "//": (a, b) => (integer(a) - remainder(integer(a), integer(b))) / integer(b),
  "%": (a, b) => remainder(integer(a), integer(b)),
  "==": equal,
  "!=": (a, b) => !equal(a, b),
  "<": (a, b) => order(a, b) < 0,
  "<=": (a, b) => order(a, b) <= 0,
  ">": (a, b) => order(a, b) > 0,
  ">=": (a, b) => order(a, b) >= 0,
};

/** @param {string} operator @param {BlocksValue} left @param {BlocksValue} right */
function operate(operator, left, right) {
  const value = OPERATORS[operator](left, right);
  const big = typeof value === "bigint" ? value >= LARGEST_NUMBER || -value >= LARGEST_NUMBER : text(value).length > LONGEST_TEXT;
  if (big) throw new Mistake("blocks-too-big");
  return value;
}

/** @param {Expression} node @param {Map<string, BlocksValue>} variables @returns {Running<BlocksValue>} */
function* evaluate(node, variables) {
  switch (node.op) {
    case "number":
      return BigInt(node.value);
    case "text":
    case "boolean":
      return node.value;
    case "variable": {
      const value = variables.get(node.name);
      if (value === undefined) throw new Mistake("blocks-unset", { name: node.name });
      return value;
    }
    case "ask": {
      const answer = yield { kind: "ask", text: node.prompt };
      if (answer === undefined) throw new Mistake("blocks-no-answer");
      return node.number ? parseInteger(answer) : answer;
    }
    case "not":
      return !(yield* evaluate(node.value, variables));
    case "binary": {
      const left = yield* evaluate(node.left, variables);
      if (node.operator === "and") return left && (yield* evaluate(node.right, variables));
      if (node.operator === "or") return left || (yield* evaluate(node.right, variables));
      return operate(node.operator, left, yield* evaluate(node.right, variables));
    }
    case "empty":
      throw new Mistake("blocks-empty");
  }
}

/** @param {Statement} node @param {Map<string, BlocksValue>} variables @returns {Running<void>} */
function* execute(node, variables) {
  const value = (/** @type {Expression} */ expression) => evaluate(expression, variables);
  switch (node.op) {
    case "set":
      variables.set(node.name, yield* value(node.value));
      break;
    case "change":
      variables.set(node.name, operate("+", yield* value({ op: "variable", name: node.name }), yield* value(node.value)));
      break;
    case "say": {
      const parts = [];
      for (const part of node.values) parts.push(text(yield* value(part)));
      yield { kind: "say", text: `${parts.join(" ")}\n` };
      break;
    }
    case "repeat":
      for (let left = integer(yield* value(node.times)); left > 0n; left--) yield* runProgram(node.body, variables);
      break;
    case "count": {
      const [from, to] = [yield* value(node.from), yield* value(node.to)].map(integer);
      for (let number = from; number < to; number++) yield* runProgram(node.body, variables.set(node.name, number));
      break;
    }
    case "while":
      while (yield* value(node.test)) yield* runProgram(node.body, variables);
      break;
    case "if":
      yield* runProgram((yield* value(node.test)) ? node.body : node.otherwise ?? [], variables);
  }
}

/** @param {Statement[]} program @param {Map<string, BlocksValue>} [variables] @returns {Running<void>} */
export function* runProgram(program, variables = new Map()) {
  yield { kind: "step" };
  for (const statement of program) {
    try {
      yield* execute(statement, variables);
    } catch (error) {
      if (error instanceof Mistake) error.block ??= statement.block;
      throw error;
    }
  }
}
