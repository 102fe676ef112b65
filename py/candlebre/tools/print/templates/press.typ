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
#let plate(size, part, title, body, trimmed: true) = page(
  width: size.width * 1mm, height: size.height * 1mm, margin: 0pt,
  bleed: if trimmed { bleed } else { 0pt },
  {
    { show heading: none; heading(title) }
    [#metadata(part)<plate>]
    body
    if not trimmed {
      place(top + center, dy: 5mm, text(size: 7pt, fill: muted)[#data.title. #title])
    }
  },
)

#let artwork(size, svg, alt, over: 0mm) = place(dx: -over, dy: -over, drawing(
  svg, width: size.width * 1mm + 2 * over, height: size.height * 1mm + 2 * over, alt: alt,
))

#let die-plate(size, part, name, body, ..options) = plate(
  size, part + "-die", say(words.die, name: name), body, ..options,
)

#let (board, leaflet) = (data.board, data.leaflet)

#page(width: data.paper.width * 1mm, height: data.paper.height * 1mm, margin: 14mm, context fitted(10pt, {
  let pages-of(part) = query(<plate>).filter(it => it.value == part).map(it => it.location().page())
  grid(
    columns: (1fr, auto), column-gutter: 8mm,
    {
      banner(data.title, words.specification)
      par[#data.credit #if data.licence == "" { words.no_licence } else { data.licence }]
      par(say(words.tin))
    },
    box(radius: 2mm, clip: true, scale(
      calc.min(64 / data.lid.width, 44 / data.lid.height) * 100%, reflow: true, cover(data.lid),
    )),
  )
  show heading.where(level: 2): set block(above: 1.4em)
  heading(level: 2, outlined: false, words.parts)
  listing(
    (auto, 1fr, auto, auto, auto), words.part_columns,
    ..data.parts_list.pairs().map(((part, (label, size, stock))) => {
      let (first, ..) = pages-of(part)
      let last = if part == "leaflet" { counter(page).final().first() } else { pages-of(part).last() }
      // The lid's die cuts the base too.
      let dies = pages-of(if part == "base" { "lid" } else { part } + "-die")
      (
        strong(label), say(size, count: last - first + 1), stock, pages(first, last),
        if dies == () { words.trim_box } else { pages(dies.first(), dies.last()) },
      )
    }).flatten(),
  )
  heading(level: 2, outlined: false, words.fit)
  grid(
    columns: (1fr, 1fr), column-gutter: 8mm,
    listing(
      (1fr, auto), data.layers.first(), align: (left, right),
      ..data.layers.slice(1, -1).flatten(), ..data.layers.last().map(strong),
    ),
    data.packing.map(par).join(),
  )
  heading(level: 2, outlined: false, words.notes)
  let sample(stroke) = box(line(length: 6mm, stroke: stroke), baseline: -0.3em)
  list(marker: peak(), spacing: 0.8em, tight: false, ..data.notes.map(note => say(
    note, cut: sample(1pt + cut-ink), crease: sample((paint: crease-ink, dash: "dashed")),
  )))
}))

#for part in data.parts {
  let shown(svg) = artwork(part, svg, part.title)
  for (title, svg) in ((words.fronts, part.front), (words.backs, part.back)) {
    if svg != none { plate(part, part.name, say(title, name: part.title), shown(svg), trimmed: false) }
  }
  die-plate(part, part.name, part.title, shown(part.crosses) + die(part.die), trimmed: false)
}

#plate(board, "board", words.board, artwork(board, board.svg, words.board_picture, over: bleed))
#die-plate(board, "board", words.board, die(board.die))
#plate(data.lid, "lid", words.lid, cover(data.lid))
#die-plate(data.lid, "lid", words.lid, die(data.lid_die))

#plate(data.band, "sides", words.sides, {
  artwork(data.band, data.band.svg, words.band_picture, over: bleed)
  side-lettering(data.band)
})
#die-plate(data.band, "sides", words.sides, die(data.band.die))
#plate(data.base, "base", words.base, {
  artwork(data.base, data.base.svg, words.band_picture, over: bleed)
  base(data.base)
})

#plate(leaflet, "leaflet", words.leaflet, cover(leaflet))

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
