// A whole lesson on paper.

#import "style.typ": *
#import "figures.typ": pixel
#import "nodes.typ": flow
#import "private.typ": answers-mark

#show: styled.with(title: data.title, size: 10.5pt)
#set par(spacing: 1.3em)
#set page(footer: numbered-footer(dotted(data.title, data.site)))
#set page(header: answers-mark, header-ascent: 4mm) if data.has_answers

#masthead(data.title, above: if data.site != data.title { data.site })
#if data.summary != none { par(text(size: 1.15em, fill: muted, typed(data.summary))) }

// Nobody writes on these drawings, so they can be smaller than a worksheet's.
#flow(data.c, unit: 0.8 * pixel)

#if data.credits.len() > 0 {
  heading(level: 2, say("credits"))
  set text(size: 0.88em)
  for credit in data.credits { flow(credit) }
}
