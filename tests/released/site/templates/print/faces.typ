// The faces of a deck's cards. Patterns are plain strokes, which every printer draws alike.

/// How far a face's art stays inside the cut, and how far a bleeding back runs past it.
#let safety = 4mm
#let bleed = 3.5mm

#let lightness(colour) = oklab(colour).components().first()

/// A face's colour, darkened if it would be faint as a pattern or in greyscale.
#let ink(face) = {
  let colour = rgb(face.fill)
  let (light, a, b, ..) = oklab(colour).components()
  if light < 35% { black } else if light > 62% { rgb(oklab(62%, a, b)) } else { colour }
}

#let strokes(lines, stroke) = place(top + left, curve(
  stroke: stroke,
  ..lines.map(points => (curve.move(points.first()), ..points.slice(1).map(curve.line))).flatten(),
))

/// A pattern over `width` by `height`. Each value differs in shape and in darkness, so that faces
/// can be told apart without colour, both close up and across a room.
#let pattern(face, width, height, pitch) = {
  let paint = ink(face)
  let steps(length, step) = range(calc.ceil(length / step) + 1).map(index => index * step)
  let rows = steps(height, pitch)
  if face.value == 1 {
    // The dark face: a lattice that covers under half of the card.
    let starts = steps(width + height, pitch)
    strokes(
      starts.map(x => ((x + pitch, -pitch), (x - height - pitch, height + pitch)))
        + starts.map(x => ((width - x - pitch, -pitch), (width - x + height + pitch, height + pitch))),
      0.18 * pitch + paint,
    )
  } else if face.value == 2 {
    let dots = (paint: paint, thickness: 0.62 * pitch, cap: "round", dash: (0.001pt, 1.4 * pitch))
    strokes(steps(height, 1.2 * pitch).enumerate().map(((index, y)) => ((calc.rem(index, 2) * 0.7 * pitch, y), (width + pitch, y))), dots)
  } else if face.value == 3 {
    strokes(rows.map(y => ((0mm, y), (width, y))), 0.32 * pitch + paint)
  } else if face.value == 4 {
    let zigzag(y) = steps(width, pitch).enumerate().map(((index, x)) => (x, y - calc.rem(index, 2) * pitch))
    strokes(steps(height + pitch, 1.5 * pitch).map(zigzag), 0.12 * pitch + paint)
  } else {
    let squares = (paint: paint, thickness: pitch, dash: (pitch, pitch))
    strokes(rows.enumerate().map(((index, y)) => ((calc.rem(index, 2) * pitch, y), (width + pitch, y))), squares)
  }
}

/// The spacing of a pattern's lines on cards of this width.
#let pitch-for(card-width) = calc.min(calc.max(card-width / 9, 2mm), 5mm)

#let numeral(face, size) = place(center + horizon, box(
  width: size, height: size, radius: 50%, fill: white, stroke: 0.04 * size + ink(face),
  align(center + horizon, text(size: 0.68 * size, weight: "bold", str(face.value))),
))

#let plain-face(face, width, height, solid, pitch) = {
  let side = calc.min(width, height)
  let frame = (width: width, height: height, radius: 0.08 * side)
  if face.value > 0 {
    if solid { box(..frame, fill: rgb(face.fill)) }
    else { box(..frame, clip: true, stroke: 0.3mm + ink(face), pattern(face, width, height, pitch)) }
  } else if lightness(rgb(face.fill)) < 92% {
    // The light face stays light; a frame says which colour it stands for.
    let band = 0.06 * side
    pad(band / 2, box(..frame, width: width - band, height: height - band, stroke: band + rgb(face.fill), fill: if solid { rgb(face.fill).lighten(65%) }))
  }
}

/// Dots in blocks of four, so that each card looks like two of the one before.
#let dots-face(count, width, height) = {
  let label = 0.17 * height
  let across = calc.pow(2, calc.floor(calc.log(calc.max(count, 1), base: 2) / 2 + 0.001))
  let down = calc.ceil(count / across)
  let offset(index) = index + 0.22 * calc.quo(index, 2) + 0.3 * calc.quo(index, 4)
  let (wide, tall) = (offset(across - 1) + 1, offset(calc.max(down, 1) - 1) + 1)
  let area = height - 1.3 * label
  let pitch = calc.min(width / wide, area / tall, 0.36 * width)
  for index in range(count) {
    place(
      top + left,
      dx: (width - wide * pitch) / 2 + (offset(calc.rem(index, across)) + 0.11) * pitch,
      dy: (area - tall * pitch) / 2 + (offset(calc.quo(index, across)) + 0.11) * pitch,
      circle(radius: 0.39 * pitch, fill: black),
    )
  }
  place(bottom + center, text(size: label, weight: "bold", str(count)))
}

/// One card's face, `width` by `height`, with its art clear of the cut.
/// A bleeding back is painted a page at a time by the deck, so it has only its numeral here.
#let card-face(face, width, height, solid, bleeding) = {
  let edge = calc.min(safety, calc.min(width, height) / 3)
  let (inner-width, inner-height) = (width - 2 * edge, height - 2 * edge)
  block(width: width, height: height, inset: edge, if face.kind == "plain" {
    if not bleeding { place(top + left, plain-face(face, inner-width, inner-height, solid, pitch-for(width))) }
    if face.numeral { numeral(face, 0.5 * calc.min(inner-width, inner-height)) }
  } else if face.kind == "dots" {
    dots-face(face.dots, inner-width, inner-height)
  } else if face.kind == "drawing" {
    image(bytes(face.svg), format: "svg", alt: face.alt, width: inner-width, height: inner-height, fit: "contain")
  } else { panic("a deck has no face of kind `" + face.kind + "`") })
}
