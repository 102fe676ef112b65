// The kit for a home printer: cover, instructions, rules, sheets to cut, and the board.

#import "look.typ": *
#import "rules.typ": contents, rules, score-sheet

#show: house-style.with(data.title + ": print and play")

#let margin = data.margin * 1mm
#let paper = data.paper

#let ruler = box(width: 50mm, height: 2.6mm, {
  for n in range(0, 5, step: 2) { place(dx: n * 10mm, rect(width: 10mm, height: 1.3mm, fill: ink)) }
  place(rect(width: 50mm, height: 1.3mm, stroke: 0.15mm + ink))
  for n in range(6) { place(dx: n * 10mm, line(angle: 90deg, length: 2.6mm, stroke: 0.15mm + ink)) }
})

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
  foreground: foot[#ruler #h(0.4em) 50 mm],
  {
    place(drawing(shown.svg, width: shown.width * 1mm, height: shown.height * 1mm, alt: title))
    place(dx: margin, dy: 13mm, block(width: 100% - 2 * margin, grid(
      columns: (1fr, auto), column-gutter: 4mm,
      {
        show heading: it => block(below: 2.4mm, text(size: 14pt, it.body))
        heading(title)
        text(size: 8.5pt, fill: muted, advice)
        [#metadata(none)#mark]
      },
      aside,
    )))
  },
)

#let page-of(mark, which) = query(mark).at(which).location().page()
#let pages(first, last) = if first == last [page #first] else [pages #first–#last]

#cover(data.cover)
#v(1fr)
#align(center, display(size: 17pt, fill: wine)[In this print-and-play kit])
#v(3mm)
#contents(34mm)
#v(1fr)

#pagebreak()
#banner("Making the game", [
  You need a printer, scissors, a glue stick, and #paper.name card of 200 gsm or more.
])
#context {
  let doubled = data.sheets.any(it => it.back != none)
  let folded = data.sheets.any(it => it.folded)
  let (first-sheet, first-tile) = (page-of(<sheet>, 0), page-of(<tile>, 0))
  let last-doubled = if doubled { page-of(<back>, -1) } else { first-sheet - 1 }
  let runs = (
    (pages(1, first-sheet - 1), [Guide and rules], [Paper], [One side or both]),
    ..if doubled {(
      (
        pages(first-sheet, last-doubled), data.sheets.last().title, [Card],
        strong[Both sides, turned on the long edge],
      ),
    )},
    ..if last-doubled + 1 < first-tile {(
      (pages(last-doubled + 1, first-tile - 1), data.sheets.last().title, [Card], strong[One side]),
    )},
    (pages(first-tile, page-of(<tile>, -1)), [The board], [Card or paper], strong[One side]),
  )
  let steps = (
    ("Print at true size", none, [
      Choose *Actual size* or *100%*, never “Fit to page”.
      #block(above: 1em, below: 1em, table(
        columns: (auto, 1fr, auto, auto), inset: (x: 0.7em, y: 0.6em),
        stroke: (x, y) => (bottom: 0.4pt + brass), fill: (x, y) => if y == 0 { wash },
        table.header(..("Print", "What", "On", "Sides").map(it => display(fill: wine, it))),
        ..runs.flatten(),
      ))
    ]),
    ("Check the scale", none, [
      This bar is on every sheet to be cut, and must measure 50 mm: #h(0.6em) #ruler
    ]),
    ..if doubled {(
      ("Check the backs", data.sketches.backs, [
        Hold a sheet up to the light. The two crosses at its foot should meet those on the other
        side; the backs allow for 1.5 mm of drift. If your printer does one side only, print the
        front and feed the sheet in again, or glue two sheets back to back with their crosses
        together. Thin paper lets the numbers show through.
      ]),
    )},
    ..if folded {(
      ("Score the folds", data.sketches.fold, [
        Before you cut, run a blunt point along each dashed line, against a ruler. Each piece then
        folds there, pictures outward, and stands like a tent.
      ]),
    )},
    ("Cut", data.sketches.cut, [
      Cut from the front, along the fine grey lines. Neighbours share their edges, so cut long
      strips first and then snip each strip apart. With a knife and a steel rule, line up on the
      marks outside the picture, and stop short of the edge of the sheet so that they stay.
    ]),
    if data.tiles.len() == 1 {
      ("Trim the board", none, [The board is on one sheet. Trim round it, or leave it as it is.])
    } else { ("Join the board", data.sketches.join, [
      The board comes on #data.tiles.len() sheets; a small plan on each shows where it goes. Cut
      along every dashed line, through the round targets. Working back from the last sheet, glue
      each cut edge onto its neighbour’s grey tab, so that the targets are whole again. Then trim round the
      board. To make it fold, glue it to two pieces of stiff card with a hinge of tape behind.
    ]) },
  )
  set text(size: 11pt)
  v(3mm)
  grid(
    columns: (auto, 1fr, auto), column-gutter: 4mm, row-gutter: 9mm,
    ..steps.enumerate(start: 1).map(((n, (title, sketch, words))) => (
      box(width: 10mm, height: 9mm, {
        place(peak(size: 10mm, fill: if data.low_ink { parchment } else { wine }))
        place(center, dy: 4.1mm, display(size: 13pt, fill: if data.low_ink { wine } else { parchment })[#n])
      }),
      grid.cell(colspan: if sketch == none { 2 } else { 1 }, {
        block(below: 0.7em, inset: (top: 3mm), display(size: 14pt, fill: wine, title))
        words
      }),
      ..if sketch != none { (align(horizon, drawing(sketch, width: 52mm, alt: title)),) },
    )).flatten(),
  )
}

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
  let advice = if it.folded [Score the dashed lines, then cut] else [Cut]
  let sides = if it.back == none [Print on one side.] else [The next page goes on the back.]
  sheet(it.front, it.title, [#sides #advice along the grey lines.], <sheet>)
  if it.back != none {
    sheet(it.back, it.title + ": backs", [Print behind the page before. Cut from the front.], <back>)
  }
}

#for (n, it) in data.tiles.enumerate(start: 1) {
  let advice = if it.cut [Cut along each dashed line, through its targets.] else [Keep the tab.]
  if data.tiles.len() == 1 { sheet(it.page, "Board", [Print on one side.], <tile>) } else {
    sheet(
      it.page, "Board, sheet " + str(n) + " of " + str(data.tiles.len()),
      [Print on one side. #advice Join the sheets before you trim the rim.], <tile>,
      aside: drawing(it.plan, height: 9mm, alt: "Where this sheet goes"),
    )
  }
}
