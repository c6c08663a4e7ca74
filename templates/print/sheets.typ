// A key's copies sorted out, so that nothing is printed twice.

/// The sheets that differ, by level, as (level, sheets). Each sheet has the `names` of all who were given it.
#let by-level(copies) = {
  let levels = (:)
  for copy in copies {
    let level = repr(copy.level)
    if level not in levels { levels.insert(level, (:)) }
    if copy.id not in levels.at(level) {
      levels.at(level).insert(copy.id, (id: copy.id, level: copy.level, total: copy.total, answers: copy.answers, names: ()))
    }
    if copy.name != none { levels.at(level).at(copy.id).names.push(copy.name) }
  }
  levels.values().map(sheets => (level: sheets.values().first().level, sheets: sheets.values()))
}

/// A name for each answer that is the same on every sheet, though its number may differ from level to level.
#let questions-of(sheet) = {
  let seen = (:)
  for answer in sheet.answers {
    let item = str(answer.item)
    seen.insert(item, seen.at(item, default: 0) + 1)
    (item + "." + str(seen.at(item)),)
  }
}

/// What every one of a question's answers has: its drawings, and its working or else the panels in that.
#let common-to(answers) = {
  let (first, ..others) = answers
  if others == () { return (c: (), working: ()) }
  let working = first.working
  if others.any(other => other.working != working) {
    working = working.filter(node => type(node) == dictionary and node.t == "panel")
    for other in others { working = working.filter(node => node in other.working) }
  }
  (c: if others.all(other => other.c == first.c) { first.c } else { () }, working: working)
}

/// Takes out of the sheets what all that have a question share. Gives the `levels` that are left, in which
/// each answer says whether it `has-common`, and `common`: for each such question its `nodes`, and its `numbers` by level.
#let without-common(levels) = {
  let questions = (:)
  for (level, sheets) in levels {
    for sheet in sheets {
      for (question, answer) in questions-of(sheet).zip(sheet.answers) {
        if question not in questions { questions.insert(question, (answers: (), numbers: ())) }
        questions.at(question).answers.push(answer)
        questions.at(question).numbers.push((level: level, number: answer.number))
      }
    }
  }
  let common = (:)
  for (question, (answers, numbers)) in questions {
    let found = common-to(answers)
    if found.c + found.working != () { common.insert(question, found + (numbers: numbers.dedup())) }
  }
  let own-answers(sheet) = for (question, answer) in questions-of(sheet).zip(sheet.answers) {
    if question in common {
      let (c, working, ..) = common.at(question)
      if c != () { answer.c = () }
      answer.working = answer.working.filter(node => node not in working)
    }
    (answer + (has-common: question in common),)
  }
  (
    levels: levels.map(((level, sheets)) => (level: level, sheets: sheets.map(sheet => sheet + (answers: own-answers(sheet))))),
    common: common.values().map(found => (numbers: found.numbers, nodes: found.c + found.working)),
  )
}
