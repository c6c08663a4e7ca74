// What a sheet is marked by: its id, what a question is worth, and the place for a pupil's score.

#import "style.typ": *
#import "large.typ": zoom

/// An id grows by `x2` for each question that is left out, and may break there.
#let sheet-id(id) = id.split("x").map(part => [#part]).join(h(0.001pt) + [x])

/// What an answer is listed under, as `3` or `3a`.
#let label-of(answer) = str(answer.number) + answer.part

/// The room that marks take beside a question or a task.
#let marks-width = 23mm

/// Brackets set marks apart from the numbers of a question.
#let marks-note(marks) = text(size: 0.8em, weight: "regular", fill: muted, typed("[" + marks + "]"))

/// An empty box for the score, over what the whole sheet is worth.
#let score-box(total) = context block(stroke: 0.8pt, radius: 1.5mm, breakable: false, grid(
  align: center,
  stroke: (_, y) => if y == 1 { (top: hairline) },
  box(width: 30mm * zoom(), height: 11mm * zoom()),
  pad(x: 2.5mm, y: 1.8mm, text(size: 10pt, weight: "bold", typed(total))),
))
