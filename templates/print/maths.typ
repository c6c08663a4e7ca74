// MathML, as math-core writes it, to Typst maths. Nothing is evaluated: elements become elements.

#import "style.typ": fonts, mono

#let align-point = $&$.body
#let invisible = ("\u{2061}", "\u{2062}", "\u{2063}", "\u{2064}")
#let fences = "()[]{}|‖⟨⟩⌊⌋⌈⌉⟦⟧⟮⟯⌜⌝⌞⌟⎰⎱↑↓↕⇑⇓⇕/\\∣∥\u{2063}".clusters()
#let big-operators = "∑∏∐⋀⋁⋂⋃⨀⨁⨂⨃⨄⨅⨆⨉∫∬∭⨌∮∯∰".clusters()
#let over-marks = ("\u{332}": math.overline, "‾": math.overline, "⏞": math.overbrace, "⎴": math.overbracket, "⏜": math.overparen)
#let under-marks = ("\u{332}": math.underline, "_": math.underline, "⏟": math.underbrace, "⎵": math.underbracket, "⏝": math.underparen)
#let units = (rem: 1em, em: 1em, ex: 0.45em, ch: 0.5em, px: 0.75pt, pt: 1pt, mm: 1mm, cm: 1cm, "in": 1in)

#let elements(node) = node.children.filter(child => type(child) == dictionary)
#let attribute(node, name) = node.attrs.at(name, default: none)

#let letters(node) = {
  ""
  for child in node.children { if type(child) == str { child } else { letters(child) } }
}

/// One property of an element's `style` attribute, or none.
#let css(node, property) = {
  for declaration in node.attrs.at("style", default: "").split(";") {
    let (name, ..value) = declaration.split(":")
    if name.trim() == property { return value.first().trim() }
  }
}

#let to-length(value) = {
  if value in (none, "0") { return 0em }
  let unit = units.keys().find(unit => value.ends-with(unit))
  float(value.trim(unit, at: end)) * units.at(unit)
}

#let gap(width) = if width == 0em { [] } else { h(width) }
#let glyphs(string) = for letter in string.clusters() { [#symbol(letter)] }

#let identifier(node) = {
  let name = letters(node)
  let upright = name.clusters().len() > 1 or attribute(node, "mathvariant") == "normal"
  math.class("normal", if upright { math.upright(glyphs(name)) } else { glyphs(name) })
}

#let operator(node) = {
  let sign = letters(node)
  if sign in invisible or sign == "" { return [] }
  if lower(sign.first()) >= "a" and lower(sign.first()) <= "z" { return math.op(sign) }
  let body = glyphs(sign)
  let size = attribute(node, "minsize")
  if size != none { return math.stretch(body, size: to-length(size)) }
  if sign in big-operators { return body }
  let (before, after) = (attribute(node, "lspace"), attribute(node, "rspace"))
  // The second half of `:=`.
  if sign in ("=", "≡", "≈", "∼") and before == "0" and after == none { after = "0.2778em" }
  // Typst spaces operators as TeX does, except where the MathML says exactly what it wants.
  if (before != none and after != none) or (sign in (",", ".") and after == "0") {
    gap(to-length(before)) + math.class("normal", body) + gap(to-length(after))
  } else if sign in ("⊕", "⊖", "⊗", "⊙") { math.class("binary", body) } else { body }
}

#let prose(node) = {
  if type(node) == str { return text(node) }
  let body = [] + for child in node.children { prose(child) }
  if node.tag == "mtext" {
    let size = css(node, "font-size")
    let scale = if size == none { 1 } else { float(size.trim("%")) / 100 }
    // Words are set in the document's font, which is larger than the maths font at one size.
    text(font: fonts, weight: "regular", size: 0.9em * scale, body)
  } else if node.tag == "b" { text(weight: "bold", body) }
  else if node.tag in ("i", "em") { text(style: "italic", body) }
  else if node.tag == "code" { text(font: mono, body) }
  else if node.tag == "s" { strike(body) }
  else if node.tag == "u" { underline(body) }
  else if node.tag == "span" and css(node, "font-variant-caps") != none { smallcaps(body) }
  else if node.tag in ("span", "a") { body }
  else { panic("maths on paper cannot show <" + node.tag + "> inside text") }
}

#let is-arrow(sign) = ("←" <= sign and sign <= "⇿") or ("⟵" <= sign and sign <= "⟿")
#let is-fence(node) = node.tag == "mo" and letters(node) in fences and attribute(node, "stretchy") != "false" and attribute(node, "minsize") == none
#let is-stack(node) = node.tag == "mfrac" and attribute(node, "linethickness") != none and to-length(attribute(node, "linethickness")) in (0em, 0pt)

/// `\left … \right`: the brackets, and any `\middle`, grow with what they hold.
#let fenced(children, parts) = {
  let bracket(node, class) = if letters(node) in invisible { math.class("normal", []) } else { math.class(class, glyphs(letters(node))) }
  let inside = for (child, part) in children.zip(parts).slice(1, -1) {
    if child.tag == "mo" and attribute(child, "stretchy") == "true" { math.mid(glyphs(letters(child))) } else { part }
  }
  math.lr(bracket(children.first(), "opening") + inside + bracket(children.last(), "closing"))
}

/// An accent, a brace or limits, over or under `base`.
#let stacked(node, children, parts) = {
  let (base, mark) = (parts.first(), letters(children.at(1)))
  if attribute(node, "accent") == "true" {
    return if mark in over-marks { over-marks.at(mark)(base) } else { math.accent(base, mark) }
  }
  if attribute(node, "accentunder") == "true" {
    if mark in under-marks { return under-marks.at(mark)(base) }
    let combining = ("←": "\u{20ee}", "→": "\u{20ef}", "↔": "\u{34d}", "˜": "\u{330}", "~": "\u{330}", "\u{303}": "\u{330}")
    return math.accent(base, combining.at(mark, default: mark))
  }
  let first = children.first()
  let movable = attribute(first, "movablelimits")
  let beside-when-inline = movable == "true" or (movable == none and first.tag == "mo" and letters(first) in big-operators)
  if first.tag == "mo" and is-arrow(letters(first)) { base = math.stretch(base) }
  base = math.limits(base, inline: not beside-when-inline)
  if node.tag == "mover" { math.attach(base, t: parts.at(1)) }
  else { math.attach(base, b: parts.at(1), t: parts.at(2, default: none)) }
}

#let multiscripts(children, parts) = {
  let split = children.position(child => child.tag == "mprescripts")
  let (after, before) = if split == none { (parts.slice(1), ()) } else { (parts.slice(1, split), parts.slice(split + 1)) }
  let side(scripts, index) = scripts.chunks(2).map(pair => pair.at(index)).join()
  math.attach(math.scripts(parts.first()), br: side(after, 0), tr: side(after, 1), bl: side(before, 0), tl: side(before, 1))
}

/// Lines that meet at their `&`s, each with its number if it has one. `rows` holds (node, content) pairs.
#let aligned-lines(rows, numbered) = {
  let widest = calc.max(..rows.map(row => row.len()))
  let lines = for row in rows {
    let cells = row.map(cell => cell.at(1))
    if numbered {
      let number = cells.pop()
      cells = cells.slice(1) + ([],) * (widest - row.len())
      // Lines with no `&` are centred, which an alignment point would undo.
      if widest == 3 { cells = (cells.first() + if number != [] { h(2em) + number },) } else { cells.push(h(2em) + number) }
    }
    let spaced = cells.enumerate().map(((index, cell)) => if index > 0 and calc.even(index) { h(1.5em) + cell } else { cell })
    (spaced.join(align-point),)
  }
  lines.join(linebreak())
}

/// A matrix, an array with its rules, or cases. `rows` holds (node, content) pairs.
#let matrix(node, rows) = {
  let ruled(cell, side) = css(cell, "border-" + side) != none
  let vline = rows.first().enumerate().filter(((_, cell)) => ruled(cell.first(), "right")).map(((index, _)) => index + 1)
  let hline = rows.enumerate().filter(((_, row)) => ruled(row.first().first(), "top")).map(((index, _)) => index)
  if ruled(node, "left") { vline.push(0) }
  if ruled(node, "top") { hline.push(0) }
  // A closing `\hline` leaves an empty row behind it.
  if rows.len() > 1 and rows.last().all(((cell, _)) => cell.children.len() == 0) { rows = rows.slice(0, -1) }
  let cells = rows.map(row => row.map(((cell, body)) => {
    let side = css(cell, "text-align")
    if css(cell, "padding-left") == "1em" { body = h(0.4em) + body }
    if attribute(node, "displaystyle") == "true" { body = math.display(body) }
    if side == "left" { align-point + body } else if side == "right" { body + align-point } else { body }
  }))
  math.mat(delim: none, column-gap: 0.7em, row-gap: 0.25em, augment: (vline: vline, hline: hline, stroke: 0.5pt), ..cells)
}

/// `\boxed`. The formula around it has the description.
#let framed(body) = math.class("normal", h(0.3em) + box(stroke: 0.5pt, outset: (x: 0.25em, y: 0.2em), pdf.artifact({
  set text(size: 1em / 1.1, top-edge: "bounds", bottom-edge: "bounds")
  math.equation(body)
})) + h(0.3em))

#let restyled(node, body) = {
  let (level, display) = (attribute(node, "scriptlevel"), attribute(node, "displaystyle"))
  if level == "1" { body = math.script(body) }
  else if level == "2" { body = math.sscript(body) }
  else if display == "true" { body = math.display(body) }
  else if display == "false" { body = math.inline(body) }
  if css(node, "border") != none { body = framed(body) }
  let colour = css(node, "color")
  if colour == none { body } else { text(fill: rgb(colour), body) }
}

#let convert(node) = {
  let tag = node.tag
  if tag == "mi" { return identifier(node) }
  if tag == "mn" { return text(letters(node)) }
  if tag == "mo" { return operator(node) }
  if tag == "mtext" { return prose(node) }
  if tag == "mspace" { return gap(to-length(attribute(node, "width")) + to-length(css(node, "margin-left"))) }
  if tag in ("mprescripts", "none", "annotation") { return [] }
  let children = elements(node)
  if tag == "mtable" {
    let rows = ()
    for row in children {
      let cells = ()
      for cell in elements(row) { cells.push((cell, convert(cell))) }
      rows.push(cells)
    }
    let numbered = css(node, "width") == "100%"
    let first = rows.first().first().first()
    let aligned = numbered or (css(first, "text-align") == "right" and css(first, "padding-right") == "0")
    return if aligned { math.display(aligned-lines(rows, numbered)) } else { matrix(node, rows) }
  }
  if tag == "mrow" and children.len() == 3 and is-stack(children.at(1)) and letters(children.first()) + letters(children.last()) == "()" {
    let (upper, lower) = elements(children.at(1))
    return restyled(node, restyled(children.at(1), math.binom(convert(upper), convert(lower))))
  }

  let parts = ()
  for child in children { parts.push(convert(child)) }
  let row = parts.join(default: [])
  if tag in ("math", "semantics", "mtd") { row }
  else if tag in ("mrow", "mstyle") {
    let is-fenced = children.len() >= 2 and is-fence(children.first()) and is-fence(children.last())
    restyled(node, if is-fenced { fenced(children, parts) } else { row })
  }
  else if tag == "msub" { math.attach(math.scripts(parts.at(0)), br: parts.at(1)) }
  else if tag == "msup" { math.attach(math.scripts(parts.at(0)), tr: parts.at(1)) }
  else if tag == "msubsup" { math.attach(math.scripts(parts.at(0)), br: parts.at(1), tr: parts.at(2)) }
  else if tag in ("mover", "munder", "munderover") { stacked(node, children, parts) }
  else if tag == "mmultiscripts" { multiscripts(children, parts) }
  else if is-stack(node) { restyled(node, math.mat(delim: none, ..parts.map(part => (part,)))) }
  else if tag == "mfrac" { restyled(node, math.frac(..parts)) }
  else if tag == "msqrt" { math.sqrt(row) }
  else if tag == "mroot" { math.root(parts.at(1), parts.at(0)) }
  else if tag == "mphantom" { hide(row) }
  else if tag == "mpadded" {
    if attribute(node, "width") == "0" { row = box(width: 0pt, pdf.artifact(math.equation(row))) }
    gap(to-length(css(node, "padding-left"))) + row + gap(to-length(css(node, "padding-right")))
  }
  else if tag == "menclose" {
    let (up, down) = ("updiagonal", "downdiagonal").map(way => way in attribute(node, "notation"))
    if up or down { math.cancel(row, cross: up and down, inverted: down and not up) } else { math.cancel(row, angle: 90deg) }
  }
  else { panic("maths on paper cannot show the MathML element <" + tag + ">") }
}

// math-core spells `\ldots` as three full stops.
#let with-ellipses(mathml) = if ">.</mo>" in mathml { mathml.replace(regex("(<mo[ -=?-~]*>\.</mo>){3}"), "<mo>…</mo>") } else { mathml }
#let parsed(node) = convert(xml(bytes(with-ellipses(node.mathml))).first())

/// A formula's outermost elements, with a text cut after each of its commas.
#let outermost(node) = {
  if node.tag == "math" or node.tag == "mrow" and node.attrs == (:) { elements(node).map(outermost).flatten() }
  else if node.tag == "mtext" and node.attrs == (:) and elements(node) == () {
    letters(node).matches(regex("[^,]*,\\s?|[^,]+")).map(piece => node + (children: (piece.text,)))
  }
  else { (node,) }
}

/// Typst never breaks a line at a comma in a formula, so a long list is set as a formula for each entry.
#let entry-by-entry(node) = {
  let entries = ((),)
  for part in outermost(xml(bytes(with-ellipses(node.mathml))).first()) {
    entries.last().push(part)
    // A comma between the digits of one number has no space after it.
    if part.tag == "mo" and letters(part) == "," and "rspace" not in part.attrs or part.tag == "mtext" and letters(part).trim().ends-with(",") and letters(part) != letters(part).trim() { entries.push(()) }
  }
  entries.filter(parts => parts != ()).map(parts => {
    let said = parts.map(letters).join()
    math.equation(alt: if said.trim() == "" { node.alt } else { said }, parts.map(convert).join())
  }).join(h(0.2em, weak: true))
}

/// A formula within a line of text.
#let inline-maths(node) = if node.alt.trim() != "" {
  let is-long-list = node.alt.len() > 24 and node.alt.matches(", ").len() > 4 and "<mtable" not in node.mathml
  if is-long-list { text(dir: ltr, entry-by-entry(node)) } else { math.equation(alt: node.alt, parsed(node)) }
}

/// A formula on its own line. One wider than `room` wraps at its operators or, if it cannot, shrinks.
#let block-maths(node, room) = {
  if node.alt.trim() == "" { return }
  let body = parsed(node)
  let formula = math.equation(block: true, alt: node.alt, body)
  // Measuring takes time, and so few characters always fit.
  let tree = xml(bytes(node.mathml)).first()
  if letters(tree).clusters().len() * 14pt < room / 2 { return formula }
  context {
    let width = measure(formula).width
    if width <= room { formula }
    else if "<mtable" in node.mathml or elements(tree).len() < 5 {
      text(size: 0.98em * (room / width), formula)
    } else {
      align(center, par(leading: 1em, math.equation(alt: node.alt, math.display(body))))
    }
  }
}
