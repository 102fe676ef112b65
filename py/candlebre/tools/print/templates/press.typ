// The manufacturer's file: a specification, then each piece of artwork and its die.

#import "look.typ": *
#import "rules.typ": contents-page, rules, score-sheet
#import "tin.typ": base, side-lettering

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
      par[#data.credit #if data.licence == "" { data.no_licence } else { data.licence }]
      par[For a tin of *#tin.size* inside, with corners of #tin.corner~mm radius or less.]
    },
    box(radius: 2mm, clip: true, scale(
      calc.min(64 / data.lid.width, 44 / data.lid.height) * 100%, reflow: true, cover(data.lid),
    )),
  )
  show heading.where(level: 2): set block(above: 1.4em)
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
    strong[1 band], [#by(data.band.width, data.band.height), round the sides], [Tin or label],
    [page #page-of("Sides")], [page #page-of("Sides: die")],
    strong[1 base], by(data.lid.width, data.lid.height), [Tin or label],
    [page #page-of("Base")], [page #page-of("Lid: die")],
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
    [Every page is at true size, with #data.bleed~mm of bleed. The board, the tin and the leaflet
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
    [The lid, the sides and the base are drawn at the tin’s inside size. On the base, the empty
      white panel is for a barcode, and the other has room for marks and warnings.],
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

#plate(data.band, "Sides", {
  artwork(data.band, data.band.svg, "Mountains at night", over: bleed)
  side-lettering(data.band)
})
#plate(data.band, "Sides: die", die(data.band.die))
#plate(data.lid, "Base", {
  let (width, height) = (data.lid.width * 1mm, data.lid.height * 1mm)
  place(dx: -bleed, dy: -bleed, rect(width: width + 2 * bleed, height: height + 2 * bleed, fill: night))
  base(width, height)
})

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

// A stapled leaflet has its pages in fours. Two are its covers, and score sheets fill in.
#metadata(none)<rules-start>
#rules(
  width - 2 * side, height - side - foot, 1,
  range(10).map(n => ((8, false), (5.5, false), (4.2, true), (3.2, true)).map(((parts, stack)) => (
    calc.min(7.6pt + n * 0.5pt, width / 26), height / parts, stack,
  ))).join(),
  budget: pages => pages + calc.rem-euclid(-(pages + 2), 4), flowing: true,
)
#metadata(none)<rules-end>

#context {
  let used = locate(<rules-end>).page() - locate(<rules-start>).page() + 1
  for _ in range(calc.rem-euclid(-(used + 2), 4)) { page(score-sheet) }
}
#page(footer: none, { banner("In the tin", brand); contents-page })
