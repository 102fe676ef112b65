// The sides and the base of a tin.

#import "look.typ": *

#let facts = (
  words.players, data.facts.playing_time, ..if data.facts.age != "" { (data.facts.age,) },
)
#let barcode = (width: 38mm, height: 27mm) // An EAN-13 at its nominal size, with its quiet zones.

// Sets `body` in the largest type, up to `largest`, with which it fits its room.
#let fitted(largest, body) = layout(room => {
  let set-in(size) = block(width: room.width, text(size: size, body))
  let sizes = range(20).map(step => largest * calc.pow(0.94, step))
  let size = sizes.find(size => measure(set-in(size)).height <= room.height)
  set-in(if size == none { sizes.last() } else { size })
})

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

#let base(width, height) = {
  let edge = calc.min(9mm, height / 17)
  let gap = edge * 0.6
  let chips = facts.map(fact => box(
    inset: (x: 0.7em, y: 0.45em), radius: 1em, stroke: 0.4mm + brass, display(fill: gold, fact),
  ))
  let about = {
    set text(fill: parchment)
    set par(spacing: 0.8em)
    block(below: 0.9em, display(size: 2.1em, fill: gold, data.title))
    par(strong(data.blurb))
    par(data.aim)
    par(text(size: 0.85em, words.contents))
    par(leading: 0.4em, chips.join(" "))
  }
  let shown = layout(room => {
    let aspect = data.frontispiece.aspect
    align(center + horizon, box(radius: 2mm, clip: true, stroke: 0.5mm + brass, drawing(
      data.frontispiece.panels.first(), width: calc.min(room.width, room.height * aspect),
      alt: data.frontispiece.caption,
    )))
  })
  let small-print = {
    set par(leading: 0.45em, spacing: 0.6em)
    if data.facts.warnings != "" { par(strong(data.facts.warnings)) }
    par[#data.credit #data.licence]
  }
  let panel = block.with(width: 100%, height: 100%, radius: 1.5mm, fill: white)
  block(width: width, height: height, inset: edge, grid(
    rows: (1fr, barcode.height), row-gutter: gap,
    grid(
      columns: (2fr, 3fr), rows: 100%, column-gutter: edge, align: horizon,
      block(height: 100%, shown), block(height: 100%, fitted(height / 30, about)),
    ),
    grid(
      columns: (1fr, barcode.width), rows: 100%, column-gutter: gap,
      panel(inset: 2mm, fitted(9pt, small-print)), panel(),
    ),
  ))
}
