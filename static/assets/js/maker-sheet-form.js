// The choices for a worksheet: its questions, its wording and its paper.
/* exported MakerSheetForm */
"use strict";

const MakerSheetForm = (() => {
  const { element } = Widgets;
  const { part, input, select, textarea, say, offer, Problem } = MakerPage;
  const [title, header, instructions] = [input("title"), input("header"), textarea("instructions")];
  const [paper, duplex, large, only] = [select("paper"), input("duplex"), input("large"), select("only")];

  /** @type {Pool} */
  let pool;
  /** @type {PaperNode[]} */
  let opening = [];
  /** By item. @type {Map<number, HTMLInputElement>} */
  const ticks = new Map();
  /** By item. @type {Map<number, HTMLTextAreaElement>} */
  const taskFields = new Map();

  /** A question's first paragraph, if it has formulae, which the summary gives only as LaTeX.
   * @param {PaperNode} item @returns {Flow | undefined} */
  function paragraphWithFormulae(item) {
    /** @type {PaperNode[] | undefined} */
    const parts = item.c?.find((/** @type {PaperNode} */ node) => node.t === "p")?.c;
    if (!parts?.some(({ t }) => t === "math")) return undefined;
    return parts.map((node) => (node.t === "math" ? { ...node, block: false } : node));
  }

  /** The items that are on some sheet, each with its numbers at the first level that has it. */
  function describeItems() {
    const byLevel = pool.levels.map((level) => ({ name: level.name, nodes: MakerSheets.itemsIn(level.copies[0].c) }));
    return pool.items.flatMap(({ position, summary }) => {
      const levels = byLevel.filter(({ nodes }) => nodes.some((node) => node.item === position));
      if (levels.length === 0) return [];
      const nodes = levels[0].nodes.filter((node) => node.item === position);
      const numbers = nodes.flatMap(MakerSheets.numbersOf);
      const label = numbers.length > 1 ? `${numbers[0]}–${numbers.at(-1)}` : String(numbers[0]);
      const note = levels.length < byLevel.length ? say("only-at", { levels: levels.map(({ name }) => name).join(", ") }) : "";
      return [{ position, words: paragraphWithFormulae(nodes[0]) ?? [summary], label, note }];
    });
  }

  /** @param {ReturnType<typeof describeItems>[number]} item */
  function tickFor({ position, words, label, note }) {
    const tick = element("input", { type: "checkbox", checked: "" });
    ticks.set(position, tick);
    const summary = element("span", { class: "maker-item-words" }, ...MakerNodes.render(words, pool.images));
    const described = element("span", { dir: "auto" }, summary, " ", note && element("small", {}, note));
    return element("label", { class: "maker-tick" }, tick, element("b", {}, label), " ", described);
  }

  /** @param {ReturnType<typeof describeItems>[number]} item @param {string} task */
  function fieldFor({ position, label, note }, task) {
    const field = element("textarea", { rows: 2, dir: "auto", spellcheck: "true" }, task);
    taskFields.set(position, field);
    return element("label", { class: "maker-field" }, [say("task", { numbers: label }), note].filter(Boolean).join(" · "), field);
  }

  function restoreWording() {
    for (const field of [title, header, instructions, ...taskFields.values()]) field.value = field.defaultValue;
  }

  /** @param {Pool} loaded */
  function open(loaded) {
    pool = loaded;
    opening = MakerWording.openingOf(pool);
    const [items, tasks] = [describeItems(), MakerWording.tasksOf(pool)];
    ticks.clear();
    taskFields.clear();
    part("questions").hidden = items.length === 0;
    part("items").replaceChildren(...items.map(tickFor));
    part("tasks").replaceChildren(...items.filter(({ position }) => tasks.has(position)).map((item) => fieldFor(item, tasks.get(item.position) ?? "")));
    title.defaultValue = pool.title;
    header.defaultValue = pool.header ?? "";
    instructions.defaultValue = MakerWording.instructionsOf(opening);
    restoreWording();
    offer(paper, pool.papers.map((name) => ({ value: name, label: say(`paper-${name}`) })), pool.papers[0]);
    duplex.checked = pool.duplex;
    only.replaceChildren();
  }

  const omitted = () => [...ticks].filter(([, tick]) => !tick.checked).map(([position]) => position);

  /** @returns {SheetSettings} */
  function settings() {
    const tasks = new Map([...taskFields].map(([item, field]) => [item, field.value.replaceAll("\n", " ")]));
    const typed = { instructions: instructions.value, tasks };
    return {
      omitted: omitted(),
      reword: (flow) => MakerWording.reword(flow, opening, typed),
      title: title.value.trim() || pool.title,
      header: header.value.trim() || null,
      paper: paper.value,
      duplex: duplex.checked,
      large: large.checked,
    };
  }

  /** @param {Seat} seat */
  const idOf = (seat) => MakerSheets.sheetId(pool.levels[seat.level].series, seat.copy, omitted());

  /** Offers each pupil's sheet alone. @param {Seat[]} all @returns {Seat | undefined} the one that is chosen */
  function chooseOne(all) {
    // When the list grows or shrinks, a place in it may be someone else's.
    const wanted = only.length === all.length + 1 ? only.value : "";
    const each = all.map((seat, at) => ({ value: at, label: seat.name ?? idOf(seat) }));
    offer(only, [{ value: "", label: say("whole-class") }, ...each], wanted);
    return all[only.selectedIndex - 1];
  }

  /** @returns {Order} */
  function order() {
    if (ticks.size > 0 && omitted().length === ticks.size) throw new Problem(say("no-questions"));
    const all = MakerClass.seats();
    const one = chooseOne(all);
    const seats = one ? [one] : all;
    const chosen = settings();
    const [first, last] = [idOf(seats[0]), idOf(seats[seats.length - 1])];
    const whose = one ? (one.name ?? first) : say("class-number", { number: MakerClass.number() });
    const print = chosen.large ? say("large") : "";
    return {
      plan: say(first === last ? "plan-one-version" : "plan-sheets", { count: seats.length, first, last }),
      warnings: MakerImport.isWaiting() ? [say("names-waiting")] : MakerClass.warnings(all),
      job(layout) {
        if (MakerImport.isWaiting()) throw new Problem(say("names-not-used"));
        return MakerSheets.job(layout === "deck" ? "worksheet" : layout, pool, seats, chosen);
      },
      preview: () => MakerSheets.job("worksheet", pool, seats.slice(0, 1), chosen),
      fileName: (layout) => [chosen.title, whose, layout === "key" ? "" : print, say(`get-${layout}`)],
    };
  }

  part("restore").onclick = () => {
    restoreWording();
    MakerPage.changed();
  };

  return { open, order, omitted };
})();
