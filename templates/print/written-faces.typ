// The faces that an author writes. All the fronts are enlarged alike, as far as the fullest allows, and so are the backs.

#import "faces.typ": safety
#import "inline.typ": inline
#import "nodes.typ": flow

#let size = 11pt

/// The last makes type of 8 pt.
#let scales = (8, 6.5, 5, 4, 3.3, 2.7, 2.2, 1.8, 1.5, 1.25, 1.1, 1, 0.9, 0.8, 0.73)

/// A card is narrower than a list expects, but its items need their marks.
#let with-marks(nodes) = nodes.map(node => {
  if type(node) == dictionary and node.t == "list" { node + (narrowest: 0mm, items: node.items.map(with-marks)) } else { node }
})

#let body(face, width) = block(width: width, {
  set text(size: size)
  set par(leading: 0.55em, spacing: 0.8em)
  show list: set align(start)
  show enum: set align(start)
  align(center, flow(with-marks(face.c), room: width))
})

/// What can neither wrap nor shrink: each word, and each formula or piece of code in a line.
#let pieces(nodes) = () + for node in nodes {
  if type(node) == str { node.split(" ").map(strong) }
  else if node.t == "code" or node.t == "math" and not node.block { (inline((node,), flow),) }
  else if node.t == "list" { pieces(node.items.join(default: ())).map(piece => h(7mm) + piece) }
  else { pieces(node.at("c", default: ())) }
}

/// It needs a context.
#let fits(face, width, height) = (
  measure(body(face, width)).height <= height and pieces(face.c).all(piece => measure(text(size: size, piece)).width <= width)
)

/// For the fronts and for the backs. `faces` has each front before its back. It needs a context.
#let scales-of(faces, width, height, has-backs) = if faces.first().kind == "written" {
  let (width, height) = (width - 2 * safety, height - 2 * safety)
  for side in if has-backs { (0, 1) } else { (0,) } {
    let left = scales.filter(scale => scale <= 1 or scale * size <= 0.4 * calc.min(width, height))
    for (card, pair) in faces.chunks(2).enumerate(start: 1) {
      while not fits(pair.at(side), width / left.first(), height / left.first()) {
        // oddrow reports these words at the deck's line.
        assert(left.len() > 1, message: "too large a face: the " + ("front", "back").at(side) + " of card " + str(card))
        left = left.slice(1)
      }
    }
    (left.first(),)
  }
}

#let written-face(face, width, height, factor) = block(width: width, height: height, place(
  center + horizon, scale(factor * 100%, reflow: true, body(face, (width - 2 * safety) / factor)),
))
