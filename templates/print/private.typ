// The mark on every page that must not reach a pupil.

#import "style.typ": say

/// A page's header. White on black is seen in a pile of paper, and survives a photocopier.
#let answers-mark = align(end, box(
  fill: black, radius: 1mm, inset: (x: 2.5mm, y: 1.5mm),
  text(size: 9pt, weight: "bold", fill: white, say("has-answers")),
))
