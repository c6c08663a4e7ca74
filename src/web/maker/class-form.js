// The controls for a class: which one it is, its list of pupils, their levels, and whether it is remembered.

import { element } from "../common/dom.js";
import * as Classes from "./classes.js";
import { commonLevel, levelOf, setCommonLevel, setLevel } from "./levels.js";
import { index, input, offer, part, say, select, tell } from "./page.js";
import { hasClasses } from "./storage.js";
import { missingLetters } from "./typesetter.js";
/** @import { Pupil } from "./classes.js" */
/** @import { WorksheetEntry } from "./page.js" */

const chooser = select("class");
const forEveryone = select("level");
const count = input("count");
const same = input("same");
const remember = input("remember");
const list = part("pupils");
const listStatus = part("list-status");
const storageStatus = part("class-status");

/** @type {WorksheetEntry} */
let worksheet = index.worksheets[0];
/** The number of the class that was chosen before this one. */
let previous = 1;
/** @type {ReturnType<typeof createRow>[]} */
let rows = [];

const hasLevels = () => worksheet.levels.length > 1;
const levelChoices = () => worksheet.levels.map(({ name }) => ({ value: name ?? "", label: name ?? "" }));

/** @param {string} key the pupil's @param {number} at */
function removePupil(key, at) {
  const { name } = Classes.current().pupils[at];
  Classes.edit((schoolClass) => {
    schoolClass.pupils = schoolClass.pupils.filter((pupil) => pupil.key !== key);
  });
  tell(listStatus, say("pupil-removed", { name: name || at + 1 }));
  (list.children[Math.min(at, rows.length - 1)]?.querySelector("button") ?? part("paste")).focus();
}

/** @param {Pupil} pupil @param {number} at */
function createRow({ key }, at) {
  const place = { number: at + 1 };
  const note = element("p", { class: "maker-pupil-note", id: `maker-pupil-note-${at}` });
  const name = element("input", { type: "text", dir: "auto", "aria-label": say("pupil-name", place), "aria-describedby": note.id });
  name.oninput = () => Classes.editPupil(key, (pupil) => (pupil.name = name.value), key);

  const level = element("select", { "aria-label": say("pupil-level", place) });
  offer(level, levelChoices());
  level.oninput = () => setLevel(worksheet, key, level.value);

  const remove = element("button", { type: "button", class: "maker-remove", "aria-label": say("pupil-remove", place) }, "×");
  // The second click of a double click lands on the next pupil, who has moved up.
  remove.onclick = ({ detail }) => detail < 2 && removePupil(key, at);

  /** @param {Pupil} pupil */
  function update(pupil) {
    if (name.value !== pupil.name) name.value = pupil.name;
    note.textContent = missingLetters(pupil.name);
    name.setAttribute("aria-invalid", String(note.textContent !== ""));
    level.selectedIndex = levelOf(worksheet, pupil);
  }
  const number = element("span", { class: "maker-pupil-number", "aria-hidden": "true" }, String(at + 1));
  return { key, update, node: element("li", {}, number, name, hasLevels() ? level : "", remove, note) };
}

/** Rows are made again only when pupils come or go, so that the one being typed in keeps the focus. */
function showPupils() {
  const { pupils } = Classes.current();
  if (rows.length !== pupils.length || rows.some(({ key }, at) => key !== pupils[at].key)) {
    rows = pupils.map(createRow);
    list.replaceChildren(...rows.map(({ node }) => node));
  }
  for (const [at, row] of rows.entries()) row.update(pupils[at]);
  list.classList.toggle("has-levels", hasLevels());
  part("names").hidden = pupils.length === 0;
  part("no-names").hidden = part("count-field").hidden = pupils.length > 0;
  part("undo").hidden = !Classes.canUndo();
  part("move").hidden = Classes.all()[previous - 1].pupils.length === 0;
  part("move").textContent = say("move", { number: previous });
  tell(listStatus);
}

function showCommonLevel() {
  const choices = levelChoices();
  if (Classes.hasNames()) choices.unshift({ value: "", label: say("own-levels") });
  const common = commonLevel(worksheet);
  const isMixed = common !== "" && Classes.current().pupils.some((pupil) => levelOf(worksheet, pupil) !== levelOf(worksheet));
  offer(forEveryone, choices, common);
  if (isMixed) forEveryone.append(element("option", { selected: "", disabled: "" }, say("levels-mixed")));
  part("level-field").hidden = !hasLevels();
}

function show() {
  if (!worksheet) return; // the site has only decks
  const choices = Classes.all().map(({ pupils }, at) => {
    return { value: at + 1, label: say(pupils.length > 0 ? "class-with-names" : "class-number", { number: at + 1, count: pupils.length }) };
  });
  offer(chooser, choices, Classes.chosenNumber());
  showPupils();
  showCommonLevel();
  const schoolClass = Classes.current();
  // A box that holds no number counts as 0, and is left as it is being typed.
  if ((count.valueAsNumber || 0) !== schoolClass.count) count.valueAsNumber = schoolClass.count;
  same.checked = schoolClass.same;
  remember.checked = Classes.isRemembered();
  part("remember-field").hidden = !Classes.hasNames() && !remember.checked;
  part("forget-line").hidden = !hasClasses();
  tell(storageStatus, Classes.isUnsaved() ? say("storage-refused") : "");
}

/** @param {WorksheetEntry} entry */
export function open(entry) {
  worksheet = entry;
  rows = [];
  list.replaceChildren();
  show();
}

const focusList = () => (list.querySelector("input") ?? part("paste")).focus();

chooser.oninput = () => {
  previous = Classes.chosenNumber();
  Classes.choose(Number(chooser.value));
};
forEveryone.oninput = () => setCommonLevel(worksheet, forEveryone.value);
count.oninput = () => Classes.edit((schoolClass) => (schoolClass.count = count.valueAsNumber || 0), "count");
same.oninput = () => Classes.edit((schoolClass) => (schoolClass.same = same.checked));
remember.oninput = () => {
  if (!remember.checked) Classes.forget();
  else if (!Classes.remember()) tell(storageStatus, say("number-remembered", { number: Classes.chosenNumber() }));
};
part("add").onclick = () => {
  Classes.edit(({ pupils }) => pupils.push(Classes.newPupil()));
  list.lastElementChild?.querySelector("input")?.focus();
};
part("clear").onclick = () => {
  Classes.setPupils([]);
  focusList();
};
part("undo").onclick = () => {
  Classes.undo();
  tell(listStatus, say("undone"));
  if (!Classes.canUndo()) focusList();
};
// For names that were pasted before the class was chosen.
part("move").onclick = () => {
  Classes.moveFrom(previous);
  focusList();
};
part("forget").onclick = () => {
  Classes.forgetAll();
  tell(storageStatus, say("forgotten"));
  (Classes.hasNames() ? remember : part("paste")).focus();
};
document.addEventListener("maker:change", show);
