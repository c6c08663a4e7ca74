// A worksheet: one copy, or a class set with a copy for each pupil.

#import "style.typ": *
#import "nodes.typ": flow
#import "figures.typ": pixel
#import "marks.typ": score-box, sheet-id
#import "large.typ": headroom, large-pixel, large-print, large-size

#let (title, header, duplex) = (data.title, data.header, data.duplex)
#let large = data.large

// In large print the margins have room only for what tells one page from another.
#let source = if not large { shortened(dotted(data.lesson, data.site), 64) }
#let running-title = if large { shortened(title, 24) } else { shortened(dotted(header, title), 56) }

/// A label and a line after it, which holds `filled`.
#let field(label, filled) = (label, grid.cell(stroke: (bottom: writing-line), filled))
#let fields = grid.with(align: bottom, inset: (bottom: 1.5mm, top: 1mm))

/// The id stands by the name, where a teacher looks to find the sheet's line in the key.
#let name-and-date(name, id) = {
  let name = field(say("name"), if name != none { text(weight: "bold", typed(name)) })
  let date = field(say("date"), [])
  let tag = box(stroke: 0.8pt, radius: 1mm, inset: (x: 0.4em), outset: (y: 0.35em), text(weight: "bold", sheet-id(id)))
  let tag-width = if id.len() > 20 { 50mm } else { auto }
  block(below: if large { 10mm } else { 6mm }, if large {
    fields(columns: (auto, 1fr, tag-width), column-gutter: 3mm, ..name, tag)
    fields(columns: (auto, 70mm), column-gutter: 3mm, ..date)
  } else {
    fields(columns: (auto, 1fr, tag-width, auto, 32mm), column-gutter: (2mm, 3mm, 5mm, 2mm), ..name, tag, ..date)
  })
}

/// Whose copy this page is in, which of its pages it is, and of how many. A copy is found by its two labels,
/// which takes the same time however many copies there are.
#let place-in-copy(first, last) = {
  let (start, end) = (query(first), query(last))
  if start == () { return (id: "", name: none, page: 1, pages: 1) }
  let before = start.first().location().page() - 1
  start.first().value + (page: here().page() - before, pages: end.first().location().page() - before)
}

#let sheet(index, id, name, nodes, marks: none) = {
  let (first, last) = (label("first-" + str(index)), label("last-" + str(index)))
  // These look up the id and the name. If they held them, each copy would be in a style of its own, and Typst could
  // reuse nothing of another.
  set page(
    header: context {
      let (page, name, ..) = place-in-copy(first, last)
      if page == 1 { return }
      let line = margin-line(running-title, if name != none { shortened(name, if large { 22 } else { 36 }) })
      // Large print needs a rule to set it apart from the page's own words.
      if large { block(stroke: (bottom: hairline), outset: (bottom: 2.2mm), line) } else { line }
    },
    footer: context {
      let (id, page, pages, ..) = place-in-copy(first, last)
      if page > pages {
        place(center, dy: -text-height / 2, text(size: 10pt, fill: muted, say("blank")))
      }
      margin-line(source, {
        text(fill: black, weight: "bold", say("sheet", id: id))
        if page <= pages { " · " + say("page", page: page, pages: pages) }
      })
    },
  )
  [#metadata((id: id, name: name))#first]
  counter(footnote).update(0)
  name-and-date(name, id)
  if marks == none { masthead(title, above: header) } else {
    block(below: 5mm, grid(columns: (1fr, auto), column-gutter: 6mm, align: bottom, masthead(title, above: header), score-box(marks)))
  }
  flow(nodes, unit: if large { large-pixel } else { pixel })
  [#metadata(none)#last]
  pagebreak(weak: true, to: if duplex { "odd" })
}

#show: styled.with(title: title, size: if large { large-size } else { 12pt })
#show: if large { large-print } else { body => body }
#set page(margin: margin + (top: margin.top + headroom), header-ascent: 4mm + headroom) if large
#show heading.where(level: 1): set text(size: 26pt) if large

#for (index, copy) in data.copies.enumerate() {
  sheet(index, copy.id, copy.name, copy.c, marks: copy.marks)
}
