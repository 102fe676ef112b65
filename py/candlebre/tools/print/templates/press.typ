// The manufacturer's file: a specification, then each piece of artwork and its die.

#import "look.typ": *
#import "leaflet.typ": inner-pages
#import "rules.typ": contents-page
#import "tin.typ": base, side-lettering

#show: house-style.with(words.document)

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

#let (board, tin, leaflet) = (data.board, data.tin, data.leaflet)

#page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 14mm, context {
  set text(size: 10pt)
  let page-of(title) = query(<plate>).find(it => it.value == title).location().page()
  let (first, last) = (page-of(words.leaflet), counter(page).final().first())
  let at(title) = pages(page-of(title), page-of(title))
  grid(
    columns: (1fr, auto), column-gutter: 8mm,
    {
      text(size: 10pt, banner(data.title, words.specification))
      par[#data.credit #if data.licence == "" { words.no_licence } else { data.licence }]
      par(say(words.tin, size: tin.size, radius: tin.corner))
    },
    box(radius: 2mm, clip: true, scale(
      calc.min(64 / data.lid.width, 44 / data.lid.height) * 100%, reflow: true, cover(data.lid),
    )),
  )
  show heading.where(level: 2): set block(above: 1.4em)
  heading(level: 2, outlined: false, words.parts)
  let (lid, band) = (by(data.lid.width, data.lid.height), by(data.band.width, data.band.height))
  listing(
    (auto, 1fr, auto, auto, auto), words.part_columns,
    ..data.parts.map(part => (
      strong(part.label), part.piece, [#part.thickness mm],
      pages(page-of(part.front_title), page-of(part.die_title) - 1), at(part.die_title),
    )).flatten(),
    strong(words.one_board),
    say(board.piece, size: by(board.width, board.height), folded: by(..board.panel)),
    [#board.thickness mm], at(words.board), at(words.board_die),
    strong(words.one_lid), lid, words.tin_stock, at(words.lid), at(words.lid_die),
    strong(words.one_band), say(words.band_size, size: band), words.tin_stock,
    at(words.sides), at(words.sides_die),
    strong(words.one_base), lid, words.tin_stock, at(words.base), at(words.lid_die),
    strong(words.one_leaflet),
    say(words.leaflet_size, size: by(leaflet.width, leaflet.height), count: last - first + 1),
    words.paper, pages(first, last), words.trim_box,
  )
  heading(level: 2, outlined: false, words.fit)
  grid(
    columns: (1fr, 1fr), column-gutter: 8mm,
    listing(
      (1fr, auto), (words.floor_up, "mm"), align: (left, right),
      ..tin.layers.pairs().map(((name, height)) => (name, tenths(height))).flatten(),
      strong(say(words.needed, depth: tin.depth)), strong(tenths(tin.layers.values().sum())),
    ),
    data.packing.map(par).join(),
  )
  heading(level: 2, outlined: false, words.notes)
  let sample(stroke) = box(line(length: 6mm, stroke: stroke), baseline: -0.3em)
  list(marker: peak(), spacing: 0.8em, tight: false, ..data.notes.map(note => say(
    note, bleed: data.bleed, barcode: by(..data.barcode),
    cut: sample(1pt + cut-ink), crease: sample((paint: crease-ink, dash: "dashed")),
  )))
})

#for part in data.parts {
  let sheet(title, svg, extra) = plate(part, title, trimmed: false, artwork(part, svg, title) + extra)
  sheet(part.front_title, part.front, none)
  if part.back != none { sheet(part.back_title, part.back, none) }
  sheet(part.die_title, part.crosses, die(part.die))
}

#plate(board, words.board, artwork(board, board.svg, words.board_picture, over: bleed))
#plate(board, words.board_die, die(board.die))
#plate(data.lid, words.lid, cover(data.lid))
#plate(data.lid, words.lid_die, die(data.lid_die))

#plate(data.band, words.sides, {
  artwork(data.band, data.band.svg, words.band_picture, over: bleed)
  side-lettering(data.band)
})
#plate(data.band, words.sides_die, die(data.band.die))
#plate(data.base, words.base, {
  artwork(data.base, data.base.svg, words.band_picture, over: bleed)
  base(data.base)
})

#plate(leaflet, words.leaflet, cover(leaflet))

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

#inner-pages(width - 2 * side, height - side - foot)
#page(footer: none, { banner(words.in_tin, brand); contents-page })
