// A worksheet: one copy, or a class set with a copy for each pupil.

#import "style.typ": *
#import "nodes.typ": flow
#import "puzzles.typ": writing-line
#import "marks.typ": score-box

#let (title, header, duplex) = (data.title, data.header, data.duplex)
#let source = shortened(dotted(data.lesson, data.site), 64)

#show: styled.with(title: title, size: 12pt)

#let name-and-date(name) = block(below: 6mm, grid(
  columns: (auto, 1fr, auto, 38mm),
  column-gutter: (2mm, 6mm, 2mm),
  align: bottom,
  inset: (bottom: 1.5mm, top: 1mm),
  stroke: (x, _) => if calc.odd(x) { (bottom: writing-line) },
  say("name"), if name != none { text(weight: "bold", typed(name)) }, say("date"), [],
))

/// Which page of its copy this is, and of how many. A copy is found by its two labels,
/// which takes the same time however many copies there are.
#let place-in-copy(first, last) = {
  let page-of(mark) = query(mark).map(found => found.location().page()).at(0, default: 1)
  let before = page-of(first) - 1
  (page: here().page() - before, pages: page-of(last) - before)
}

#let sheet(index, id, name, nodes, marks: none) = {
  let (first, last) = (label("first-" + str(index)), label("last-" + str(index)))
  set page(
    header: context if place-in-copy(first, last).page > 1 {
      margin-line(shortened(dotted(header, title), 56), if name != none { shortened(name, 36) })
    },
    footer: context {
      let at = place-in-copy(first, last)
      if at.page > at.pages {
        place(center, dy: -text-height / 2, text(size: 10pt, fill: muted, say("blank")))
      }
      margin-line(source, {
        text(fill: black, weight: "bold", say("sheet", id: id))
        if at.page <= at.pages [ · #say("page", ..at)]
      })
    },
  )
  [#metadata(none)#first]
  counter(footnote).update(0)
  name-and-date(name)
  if marks == none { masthead(title, above: header) } else {
    block(below: 5mm, grid(columns: (1fr, auto), column-gutter: 6mm, align: bottom, masthead(title, above: header), score-box(marks)))
  }
  flow(nodes)
  [#metadata(none)#last]
  pagebreak(weak: true, to: if duplex { "odd" })
}

#for (index, copy) in data.copies.enumerate() {
  sheet(index, copy.id, copy.name, copy.c, marks: copy.at("marks", default: none))
}
