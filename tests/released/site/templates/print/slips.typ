#import "nodes.typ": flow

#let data = json("/data.json")
#set document(title: "Slips for " + data.copies.first().id)
#set page(paper: data.paper)
#set text(font: data.fonts, lang: data.language)

#for copy in data.copies {
  heading(copy.id)
  for answer in copy.answers [
    #answer.number. #answer.text
    #flow(answer.c)
  ]
}
