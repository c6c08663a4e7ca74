// CodeMirror, set up for Python and for keyboards.

import { element } from "../common/dom.js";
import { say } from "../common/words.js";

let editorCount = 0;

/** In the margin of a line, Backspace takes back a whole level. @param {CodeMirror.Editor} editor */
function backspace(editor) {
  const { line, ch } = editor.getCursor();
  if (editor.somethingSelected() || !/^ +$/.test(editor.getLine(line).slice(0, ch))) return CodeMirror.Pass;
  return editor.replaceRange("", { line, ch: ch - (ch % 4 || 4) }, { line, ch });
}

/** @param {HTMLElement} host @param {string} code @param {() => void} run */
export function createEditor(host, code, run) {
  // Tab indents only once the pupil is at work here, so tabbing through a page never gets stuck.
  let editing = false;
  /** @type {CodeMirror.LineHandle | null} */
  let marked = null;
  /** @type {CodeMirror.Editor} */
  const editor = CodeMirror(host, {
    value: code,
    mode: "python",
    theme: "oddrow",
    indentUnit: 4,
    lineNumbers: true,
    lineWrapping: true,
    viewportMargin: Infinity,
    inputStyle: "contenteditable", // the form that screen readers can read
    screenReaderLabel: say("editor"),
    ...{ matchBrackets: true },
    extraKeys: {
      Tab: () => editor.execCommand(editor.somethingSelected() ? "indentMore" : "insertSoftTab"),
      "Shift-Tab": "indentLess",
      Esc: () => void (editing = false),
      Backspace: backspace,
      "Ctrl-Enter": run,
      "Cmd-Enter": run,
    },
  });
  document.addEventListener("oddrow:measure", () => editor.refresh());
  const field = editor.getInputField();
  const help = element("p", { class: "bench-keys", id: `editor-keys-${editorCount++}` }, say("editor-keys"));
  host.append(help);
  field.setAttribute("role", "textbox");
  field.setAttribute("aria-multiline", "true");
  field.setAttribute("aria-describedby", help.id);
  // CodeMirror notices text that no key typed (dictation, a character picker) late, and may lose it.
  field.addEventListener("beforeinput", (event) => {
    if (event.inputType !== "insertText" || event.isComposing || !event.cancelable || !event.data) return;
    event.preventDefault();
    Reflect.get(editor, "display").input.pollSelection();
    editor.replaceSelection(event.data);
  });
  // A wrapped line hangs under its own start, or it would seem to leave its block.
  editor.on("renderLine", (_, line, node) => {
    const hang = CodeMirror.countColumn(line.text, null, 4) + 2;
    node.style.cssText = `text-indent:-${hang}ch;padding-left:calc(${hang}ch + .5em)`;
  });
  editor.refresh();
  editor.on("mousedown", () => (editing = true));
  editor.on("keydown", (_, event) => {
    if (event.key === "Tab") Object.assign(event, { codemirrorIgnore: !editing });
    else if (event.key !== "Shift" && event.key !== "Escape") editing = true;
  });
  editor.on("blur", () => (editing = false));
  editor.on("change", () => markLine(null));
  // Projector mode and folded panels change the size of the type and of the box.
  let width = 0;
  new ResizeObserver(([{ contentRect }]) => {
    if (contentRect.width !== width) editor.refresh();
    width = contentRect.width;
  }).observe(host);

  /** @param {number | null} line from 1 */
  function markLine(line) {
    if (marked) editor.removeLineClass(marked, "wrap", "failed-line");
    marked = line ? editor.addLineClass(line - 1, "wrap", "failed-line") : null;
  }

  return { editor, markLine };
}
