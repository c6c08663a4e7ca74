// What a question is worth, and the place for a pupil's score.

#import "style.typ": *

/// The room that marks take beside a question or a task.
#let marks-width = 23mm

/// Brackets set marks apart from the numbers of a question.
#let marks-note(marks) = text(size: 0.8em, weight: "regular", fill: muted, typed("[" + marks + "]"))

/// An empty box for the score, over what the whole sheet is worth.
#let score-box(total) = block(stroke: 0.8pt, radius: 1.5mm, breakable: false, grid(
  align: center,
  stroke: (_, y) => if y == 1 { (top: hairline) },
  box(width: 30mm, height: 11mm),
  pad(x: 2.5mm, y: 1.8mm, text(size: 10pt, weight: "bold", typed(total))),
))
