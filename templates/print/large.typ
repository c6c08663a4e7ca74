// Large print, in which no text is under 18 pt and the places to write grow to match.

#let large-size = 18pt

/// The printed size of a drawing's pixel, at which its usual labels of 12 pixels are large print.
#let large-pixel = large-size / 12

/// What a large running head takes from the height of a page's text.
#let headroom = 5mm

/// Boxes and lines follow the type that they stand in, so a key stays ordinary whatever its sheets are.
/// These need a context.
#let is-large() = text.size >= large-size
#let zoom() = if is-large() { 1.5 } else { 1 }

/// LaTeX that sets part of a formula smaller than the rest.
#let shrinking = ("^", "_", "frac", "binom", "sqrt[")

/// Keeps all that follows from being set small: `#show: large-print`.
#let large-print(body) = {
  show text: it => context {
    // A formula scales as a whole.
    if text.size >= large-size or "math" in lower(repr(text.font)) { it } else { text(size: large-size, it) }
  }
  set super(typographic: false, size: 1em, baseline: -0.3em)
  show footnote.entry: set text(size: large-size)
  // An index is seven tenths of its formula's size.
  show math.equation: it => if it.alt != none and shrinking.any(mark => mark in it.alt) { text(size: 1.3em, it) } else { it }
  body
}
