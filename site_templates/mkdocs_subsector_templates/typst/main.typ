// Every handout. Its words come as data, a tree of nodes in job.json, and never as source.

#import "theme.typ": *
#import "book.typ"
#import "pieces.typ"
#import "poster.typ"
#import "prose.typ"
#import "worlds.typ"

#let parts = book.parts + pieces.parts + poster.parts + prose.parts + worlds.parts

// A word too long for a column is given places to break.
#let endless = regex("\S{34,}")
#let in-pieces(word) = word.text.clusters().chunks(12).map(array.join).join(sym.zws)

#let put(node) = if type(node) == str {
  if node == "" { none } else if node.len() < 34 [#node] else [#node.replace(endless, in-pieces)]
} else if type(node) == array {
  for each in node { put(each) }
} else {
  parts.at(node.kind)(node, put)
}

#set document(title: job.title, date: none)
#set page(
  ..paper,
  margin: margin,
  foreground: place(bottom + center, dy: -4.5mm, stamp),
)
#set text(font: serif, size: 10pt, fill: ink, lang: "en", hyphenate: false)
#set par(leading: 0.55em, spacing: 0.9em)
#set list(indent: 0.3em, marker: (text(fill: rust, "•"), text(fill: rust, "–")))
#set enum(indent: 0.3em)
#show heading: set text(font: sans, fill: navy, size: 15pt)
#show heading: set par(leading: 0.4em)
#show heading.where(level: 1): set text(size: 21pt)
#set heading(bookmarked: true)

#put(job.body)
