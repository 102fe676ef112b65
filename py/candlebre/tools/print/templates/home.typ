// The kit for a home printer: cover, instructions, rules, sheets to cut, and the board.

#import "look.typ": *
#import "rules.typ": contents, rules, score-sheet

#show: house-style.with(words.document)

#let margin = data.margin * 1mm
#let paper = data.paper

#let ruler = box(width: 50mm, height: 2.6mm, {
  for n in range(0, 5, step: 2) { place(dx: n * 10mm, rect(width: 10mm, height: 1.3mm, fill: ink)) }
  place(rect(width: 50mm, height: 1.3mm, stroke: 0.15mm + ink))
  for n in range(6) { place(dx: n * 10mm, line(angle: 90deg, length: 2.6mm, stroke: 0.15mm + ink)) }
})

#let page-of(mark, which) = query(mark).at(which).location().page()

#let foot(left) = place(bottom + start, dx: margin, dy: -14mm, context block(
  width: page.width - 2 * margin,
  text(size: 8pt, fill: muted)[#left #h(1fr) #data.title #h(0.6em) #strong[#here().page()]],
))

#set page(
  width: paper.width * 1mm, height: paper.height * 1mm,
  margin: (x: margin, top: margin, bottom: 22mm), foreground: foot(brand),
)

// A page whose picture is at true size.
#let sheet(shown, title, advice, mark, aside: none) = page(
  width: shown.width * 1mm, height: shown.height * 1mm, margin: 0pt,
  foreground: foot[
    #context say(words.ruler, page: page-of(<ruler>, 0)) \ #ruler #h(0.4em) #words.ruler_length
  ],
  {
    place(drawing(shown.svg, width: shown.width * 1mm, height: shown.height * 1mm, alt: title))
    place(dx: margin, dy: 13mm, block(width: 100% - 2 * margin, grid(
      columns: (1fr, auto), column-gutter: 4mm,
      {
        show heading: it => block(below: 2.4mm, text(size: 14pt, it.body))
        heading(title)
        layout(room => shrunk-to(room.width, text(size: 8.5pt, fill: muted, advice)))
        [#metadata(none)#mark]
      },
      aside,
    )))
  },
)

#cover(data.cover)
#block(height: 1fr, align(horizon, fitted(10pt, {
  align(center, display(size: 1.7em, fill: wine, words.in_kit))
  v(3mm)
  contents(9.6em)
})))

#pagebreak()
#banner(words.making, words.needs)
// The steps keep to one page in any language.
#context block(height: 1fr, fitted(11pt, {
  let (first-sheet, first-tile) = (page-of(<sheet>, 0), page-of(<tile>, 0))
  let last-doubled = if query(<back>) == () { first-sheet - 1 } else { page-of(<back>, -1) }
  let runs = (
    (1, first-sheet - 1, words.guide, words.paper, words.any_sides),
    (first-sheet, last-doubled, words.parts, words.card, strong(words.both_sides)),
    (last-doubled + 1, first-tile - 1, words.parts, words.card, strong(words.one_side)),
    (first-tile, page-of(<tile>, -1), words.board, words.card_or_paper, strong(words.one_side)),
  ).filter(((first, last, ..)) => first <= last)
  let print-runs = block(above: 1em, below: 1em, listing(
    (auto, auto, auto, 1fr), words.run_columns, inset: (x: 0.7em, y: 0.6em),
    ..runs.map(((first, last, ..rest)) => (pages(first, last), ..rest)).flatten(),
  ))
  v(3mm)
  grid(
    columns: (auto, 1fr, auto), column-gutter: 4mm, row-gutter: 2.2em,
    ..data.steps.enumerate(start: 1).map(((n, (title, sketch, advice))) => (
      box(width: 10mm, height: 9mm, {
        place(peak(size: 10mm, fill: if data.low_ink { parchment } else { wine }))
        place(center, dy: 4.1mm, display(size: 13pt, fill: if data.low_ink { wine } else { parchment })[#n])
      }),
      grid.cell(colspan: if sketch == none { 2 } else { 1 }, {
        block(below: 0.7em, inset: (top: 3mm), display(size: 1.27em, fill: wine, title))
        say(advice, table: print-runs, ruler: [#h(0.6em)#ruler<ruler>#parbreak()])
      }),
      ..if sketch != none { (align(horizon, drawing(sketch, width: 52mm, alt: title)),) },
    )).flatten(),
  )
}))

#pagebreak()
#rules(
  paper.width * 1mm - 2 * margin, paper.height * 1mm - margin - 22mm, 2,
  (
    ..range(6).map(n => (9.5pt + n * 0.4pt, 36mm + n * 2mm, false)),
    ..range(5).map(n => (9.5pt + n * 0.4pt, 38mm + n * 2mm, true)),
  ),
)
#metadata(none)<rules-end>

// Fronts must fall on odd pages to share a sheet with their backs.
#context if calc.odd(page-of(<rules-end>, 0)) { page(score-sheet) }

#for it in data.sheets {
  sheet(it.front, it.title, it.advice, <sheet>)
  if it.back != none { sheet(it.back, it.back_title, words.behind, <back>) }
}

#for it in data.tiles {
  let plan = if it.plan != none { drawing(it.plan, height: 9mm, alt: words.plan) }
  sheet(it.page, it.title, it.advice, <tile>, aside: plan)
}
