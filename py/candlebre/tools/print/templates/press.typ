// The manufacturer's file: a specification, then each piece of artwork and its die.

#import "look.typ": *
#import "rules.typ": contents, picture, rules, score-sheet

#show: house-style.with(data.title + ": for manufacture")

#let bleed = data.bleed * 1mm
#let cut-ink = color.spot("CutContour", cmyk(0%, 100%, 0%, 0%)).tint(100%)
#let crease-ink = color.spot("Crease", cmyk(100%, 0%, 0%, 0%)).tint(100%)

#let strokes(lines, stroke) = for steps in lines {
  let (start, ..rest) = steps.map(step => step.map(point => point.map(n => n * 1mm)))
  place(curve(
    stroke: stroke, curve.move(..start),
    ..rest.map(step => if step.len() == 1 { curve.line(..step) } else { curve.cubic(..step) }),
  ))
}

#let die(lines) = {
  strokes(lines.cuts, 0.5pt + cut-ink)
  strokes(lines.creases, (paint: crease-ink, thickness: 0.5pt, dash: "dashed"))
}

// One page at true size. Its title is a bookmark, and is printed only where there is waste.
#let plate(size, title, body, trimmed: true) = page(
  width: size.width * 1mm, height: size.height * 1mm, margin: 0pt,
  bleed: if trimmed { bleed } else { 0pt },
  {
    { show heading: none; heading(title) }
    [#metadata(title)<plate>]
    body
    if not trimmed {
      place(top + center, dy: 5mm, text(size: 7pt, fill: muted)[#data.title. #title])
    }
  },
)

#let artwork(size, svg, alt, over: 0mm) = place(dx: -over, dy: -over, drawing(
  svg, width: size.width * 1mm + 2 * over, height: size.height * 1mm + 2 * over, alt: alt,
))

#let tenths(length) = str(calc.round(length, digits: 1))
#let by(width, height) = [#tenths(width) × #tenths(height)~mm]
#let listing(columns, heads, ..cells) = table(
  columns: columns, inset: (x: 0.6em, y: 0.5em),
  stroke: (x, y) => (bottom: 0.4pt + brass), fill: (x, y) => if y == 0 { wash },
  table.header(..heads.map(it => display(fill: wine, it))), ..cells,
)

#let (board, tin, leaflet) = (data.board, data.tin, data.leaflet)

#page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 14mm, context {
  set text(size: 10pt)
  let page-of(title) = query(<plate>).find(it => it.value == title).location().page()
  let (first, last) = (page-of("Leaflet"), counter(page).final().first())
  let panels = board.panels.product()
  let slit = calc.min(..board.panels) > 1
  grid(
    columns: (1fr, auto), column-gutter: 8mm,
    {
      text(size: 10pt, banner(data.title, [Specification for manufacture]))
      par[#data.credit No licence for the design is known, so selling a printed set needs the
        designers’ agreement.]
      par[For a tin of *#tin.size* inside, with corners of #tin.corner~mm radius or less.]
    },
    box(radius: 2mm, clip: true, scale(
      calc.min(64 / data.lid.width, 44 / data.lid.height) * 100%, reflow: true, cover(data.lid),
    )),
  )
  show heading.where(level: 2): set block(above: 2em)
  heading(level: 2, outlined: false)[Parts]
  listing(
    (auto, 1fr, auto, auto, auto), ("Part", "Finished size", "Stock", "Artwork", "Die"),
    ..data.parts.map(part => (
      strong(part.label), part.piece, [#part.thickness mm],
      if part.back == none [page #page-of(part.name + ": fronts")] else [
        pages #page-of(part.name + ": fronts")–#page-of(part.name + ": backs")
      ],
      [page #page-of(part.name + ": die")],
    )).flatten(),
    strong[1 board],
    [#by(board.width, board.height)#if panels > 1 [, folding to #by(..board.panel)]],
    [#board.thickness mm], [page #page-of("Board")], [page #page-of("Board: die")],
    strong[1 lid], by(data.lid.width, data.lid.height), [Tin or label],
    [page #page-of("Lid")], [page #page-of("Lid: die")],
    strong[1 leaflet], [#by(leaflet.width, leaflet.height), #(last - first + 1) pages, stapled],
    [Paper], [pages #first–#last], [Trim box],
  )
  heading(level: 2, outlined: false)[Fit in the tin]
  grid(
    columns: (1fr, 1fr), column-gutter: 8mm,
    listing(
      (1fr, auto), ("From the floor up", "mm"), align: (left, right),
      ..tin.layers.pairs().map(((name, height)) => (name, tenths(height))).flatten(),
      strong[Needed, of #tin.depth], strong(tenths(tin.layers.values().sum())),
    ),
    [
      The board lies in #panels #if panels == 1 [panel] else [panels], at least #tin.clearance~mm
      from every wall. The leaflet goes on it, and then, side by side:
      #data.parts.map(part => [
        the #lower(part.name) in #part.piles #if part.piles == 1 [pile] else [piles]]).join[ and].

      The check uses the stock named above. Thicker stock, or a tray, needs a deeper tin.
    ],
  )
  heading(level: 2, outlined: false)[Notes for the printer]
  list(
    marker: peak(), spacing: 0.8em, tight: false,
    [Every page is at true size, with #data.bleed~mm of bleed. The board, the lid and the leaflet
      have trim boxes. On a sheet of parts, each piece has its own bleed.],
    [A die has a page to itself, the same size as its artwork, and is seen from the front.
      #box(line(length: 6mm, stroke: 1pt + cut-ink), baseline: -0.3em) is cut (spot colour
      CutContour) and #box(line(length: 6mm, stroke: (paint: crease-ink, dash: "dashed")),
      baseline: -0.3em) is creased (spot colour Crease). Neither is printed.],
    ..if data.parts.any(part => part.back != none) {(
      [A sheet of backs is laid out to be turned from left to right. Its four crosses meet those of
        the front and of the die. Use opaque stock.],
    )},
    ..if panels > 1 {(
      [The board folds like a concertina#if slit [, after the slit along its middle is cut]. It
        is cut flush; a wrapped edge needs a wider bleed.],
    )},
    [The lid is drawn at the tin’s inside size. There is no artwork for the rim or the sides.],
    [The leaflet is in single pages, in reading order.],
    [Artwork is vector, in sRGB, with embedded fonts. Convert it to your press’s profile.],
  )
})

#for part in data.parts {
  let sheet(side, svg, extra) = plate(part, part.name + ": " + side, trimmed: false, {
    artwork(part, svg, part.name + ": " + side)
    extra
  })
  sheet("fronts", part.front, none)
  if part.back != none { sheet("backs", part.back, none) }
  sheet("die", part.crosses, die(part.die))
}

#plate(board, "Board", artwork(board, board.svg, "The board", over: bleed))
#plate(board, "Board: die", die(board.die))
#plate(data.lid, "Lid", cover(data.lid))
#plate(data.lid, "Lid: die", die(data.lid_die))

#plate(leaflet, "Leaflet", cover(leaflet))

#let (width, height) = (leaflet.width * 1mm, leaflet.height * 1mm)
#let (side, foot) = (calc.min(10mm, width / 13), 13mm)
#set page(
  width: width, height: height, bleed: bleed, margin: (rest: side, bottom: foot),
  fill: rgb("#fffaee"),
  footer: context align(center, text(size: 7.5pt, fill: muted)[
    #(here().page() - query(<plate>).last().location().page() + 1)
  ]),
)
#set text(size: calc.min(9pt, width / 34))

// A stapled leaflet has its pages in fours. Two are its covers; a picture and score sheets fill in.
#let spare-pages() = {
  let used = locate(<rules-end>).page() - locate(<rules-start>).page() + 1
  calc.rem-euclid(-(used + 2), 4)
}
#context if spare-pages() > 1 {
  page(align(center + horizon, {
    picture(data.frontispiece, height / 2)
    block(above: 2.4em, width: 80%, display(size: 1.6em, fill: wine, data.blurb))
  }))
}
#metadata(none)<rules-start>
#rules(
  width - 2 * side, height - side - foot, 1,
  range(14).map(n => (
    calc.min(8pt + n * 0.2pt, width / 28), calc.min(24mm + n * 1.5mm, height / 4), calc.odd(n),
  )),
  budget: pages => pages + calc.rem-euclid(-(pages + 2), 4),
)
#metadata(none)<rules-end>

#context for _ in range(spare-pages() - int(spare-pages() > 1)) { page(score-sheet) }
#page(footer: none, align(center + horizon, {
  drawing(data.crest, height: calc.min(22mm, height / 7))
  block(above: 1.2em, below: 2em, display(size: 1.8em, fill: wine)[In the tin])
  contents(calc.min(26mm, height / 5))
  block(above: 3em, display(size: 1.2em, fill: muted, tracking: 0.1em, brand))
}))
