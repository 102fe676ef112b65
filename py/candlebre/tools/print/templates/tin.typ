// The sides and the base of a tin.

#import "look.typ": *

#let facts = (
  words.players, data.facts.playing_time, ..if data.facts.age != "" { (data.facts.age,) },
)

#let side-lettering(band) = {
  let depth = band.height * 1mm
  let labels = (
    display(size: calc.min(depth * 0.5, 14mm), fill: gold, data.title),
    display(size: calc.min(depth * 0.26, 6mm), fill: parchment, facts.join(" · ")),
  )
  grid(
    columns: band.lengths.map(length => length * 1mm), rows: depth * 0.86, align: center + horizon,
    ..band.lengths.enumerate().map(((n, length)) => shrunk-to(
      (length - 22) * 1mm, labels.at(calc.rem(n, 2)),
    )),
  )
}

// The words and pictures that lie over the base's scene.
#let base(scene) = {
  let (width, height, unit) = (scene.width * 1mm, scene.height * 1mm, scene.unit * 1mm)
  let (edge, gap) = (scene.inset * 1mm + 8 * unit, 4.5 * unit)
  let (site, barcode) = (data.address, data.barcode.map(side => side * 1mm))
  let title = align(center, stack(
    spacing: 5 * unit,
    shrunk-to(200 * unit, display(size: 21 * unit, fill: gold, data.title)),
    shrunk-to(200 * unit, text(size: 6.4 * unit, data.blurb)),
  ))
  let board = layout(room => {
    let (svg, width, height) = data.in_play
    let share = calc.min(room.width / width, room.height / height)
    let size = (width: width * share, height: height * share)
    box(..size, rotate(-2deg, {
      shadow(size.width, size.height, 6 * share, 1.2 * unit)
      drawing(svg, ..size, alt: words.in_play)
    }))
  })
  let pitch = {
    set par(leading: 0.45em)
    block(below: 0.9em, display(size: 1.15em, fill: gold, data.aim))
    list(
      marker: peak(), body-indent: 0.5em, spacing: 0.75em, tight: false,
      ..data.pitch.map(step => { show strong: set text(fill: gold); say(step) }),
    )
    block(above: 1em, facts.map(fact => box(
      inset: (x: 0.7em, y: 0.42em), radius: 1em, fill: gold, display(fill: night, fact),
    )).join(" "))
  }
  let contents = layout(room => {
    let items = (..data.contents, (label: words.rules))
    let tallest = calc.min(room.height - 8 * unit, 24 * unit)
    shrunk-to(room.width, grid(
      columns: items.len(), column-gutter: 7 * unit, row-gutter: 2.5 * unit, align: center + horizon,
      // A part's picture is a row of samples, which would outweigh the board at the same height.
      ..data.contents.map(it => drawing(
        it.svg, height: tallest * if "width" in it { 0.72 } else { 1 }, alt: it.label,
      )),
      scale(tallest / (data.leaflet.height * 1mm) * 100%, reflow: true, box(
        clip: true, cover(data.leaflet),
      )),
      ..items.map(it => display(size: calc.max(5 * unit, 7pt), fill: gold, it.label)),
    ))
  })
  let small-print = fitted(calc.max(3.7 * unit, 6pt), tallest: height / 4, {
    set par(leading: 0.4em, spacing: 0.5em)
    if data.facts.warnings != "" { par(strong(data.facts.warnings)) }
    par[#strong[#brand.] #data.credit #data.licence]
    if site != none { par[#words.online #box(spelled(site))] }
  })
  let corner = {
    if site != none {
      let width = calc.max(site.width * 1mm, 28 * unit)
      box(drawing(site.svg, width: width, alt: words.qr_code))
    }
    box(width: barcode.first(), height: barcode.last(), align(center + horizon, drawing(
      data.crest, height: barcode.last() * 0.85,
    )))
  }
  set text(fill: parchment)
  place(top + center, dy: edge, title)
  let ceiling = scene.horizon * 1mm - 15 * unit
  let aspect = data.in_play.width / data.in_play.height
  place(dx: edge, dy: ceiling, block(width: width - 2 * edge, height: height - ceiling - edge, grid(
    rows: (1fr, auto), row-gutter: gap,
    layout(room => grid(
      columns: (calc.min(room.width * 0.56, room.height * aspect), 1fr), rows: room.height,
      column-gutter: 2 * gap, align: horizon,
      board,
      pad(top: 23 * unit, block(height: 100%, fitted(6.6 * unit, pitch))),
    )),
    grid(
      columns: (1fr, auto), column-gutter: gap, align: bottom,
      stack(spacing: gap, block(height: 27 * unit, contents), small-print), corner,
    ),
  )))
}
