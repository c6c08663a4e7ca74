// The size of an author's picture.

/// The width that a browser gives it in a column `room` wide. It needs a context.
#let asked-width(node, room) = {
  let natural = measure(image(node.src))
  if node.share != none { room * node.share / 100 }
  else if node.width != none { node.width * 0.75pt }
  else if node.height != none { node.height * 0.75pt * (natural.width / natural.height) }
  else { natural.width * 0.75 }
}
