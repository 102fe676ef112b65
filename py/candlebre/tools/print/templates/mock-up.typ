// A picture for a shop's page: the tin, its leaflet, the board and some pieces, on a table.

#import "look.typ": *

#show: house-style.with(data.title)
#set page(width: 2000pt, height: 1500pt, margin: 0pt)

#let (board, lid, leaflet) = (data.board, data.lid, data.leaflet)
#let corner = data.corner * 1mm
#let margin = 18

// The tin lies below a wide board. Beside a square one, it leaves room for the leaflet.
#let is-wide = board.width > 1.5 * board.height
#let (across, down) = if is-wide {
  let down = board.height * 0.95 + lid.height + data.depth / 2
  (calc.max(board.width + 40, lid.width + 190), down)
} else {
  let down = board.height + 20 + 35 * data.spares.len()
  (board.width + lid.width + 10, calc.max(down, lid.height + leaflet.height * 0.8))
}
#let tall = calc.max(down + 2 * margin, (across + 2 * margin) * 0.75) * 1mm
#let wide = tall / 0.75
#let (x, y) = ((wide - across * 1mm) / 2, (tall - down * 1mm) / 2)

#let lying(item, corner, body) = box({
  shadow(item.width * 1mm, item.height * 1mm, corner, 1.5mm)
  align(left, box(radius: corner, clip: true, body))
})

#let tin = box({
  let (width, height, wall) = (lid.width * 1mm, lid.height * 1mm, data.depth * 0.45mm)
  let metal = gradient.linear(brass.darken(50%), brass.lighten(45%), brass, brass.darken(55%))
  shadow(width, height + wall, corner, 3mm)
  place(rect(width: width, height: height + wall, radius: corner, fill: metal))
  place(rect(width: width, height: height + wall - 1.2mm, radius: corner, fill: gradient.linear(
    night.darken(40%), night.lighten(22%), night, night.darken(50%),
  )))
  place(rect(width: width, height: height + wall * 0.35, radius: corner, fill: metal))
  box(radius: corner, clip: true, stroke: 0.8mm + brass, cover(lid))
  place(top, rect(width: width, height: height, radius: corner, fill: gradient.linear(
    white.transparentize(86%), white.transparentize(100%), white.transparentize(100%), angle: 35deg,
  )))
})

#place(drawing(data.table, width: 100%, height: 100%))
#place(rect(width: 100%, height: 100%, fill: gradient.radial(
  rgb("#ffcf6b30"), rgb("#00000000"), rgb("#00000080"), radius: 80%,
)))
#place(scale(1500pt / tall * 100%, origin: top + left, block(width: wide, height: tall, {
  if not is-wide {
    let shown = rotate(-7deg, lying(leaflet, 0.5mm, cover(leaflet)))
    place(dx: x + lid.width * 0.14mm, dy: y + 6mm, shown)
  }
  let played = rotate(3deg, lying(board, 6mm, drawing(board.svg, width: board.width * 1mm)))
  let spares = data.spares.map(((svgs, width)) => {
    let step = width * if width > 30 { 0.8mm } else { 1.3mm }
    box(width: (svgs.len() - 1) * step + width * 1mm, height: width * 1.3mm, {
      for (n, svg) in svgs.enumerate() {
        place(top + left, dx: n * step, dy: calc.rem(n, 2) * width * 0.3mm, rotate(
          n * 11deg - 16deg, drawing(svg, width: width * 1mm),
        ))
      }
    })
  })
  place(right, dx: -x, dy: y + 2mm, block(height: down * 1mm, {
    v(if is-wide { 0mm } else { 1fr })
    played
    v(1fr)
    pad(right: 14mm, stack(spacing: 5mm, ..spares))
    v(if spares == () { 0mm } else { 1fr })
  }))
  place(bottom + left, dx: x, dy: -y - data.depth * 0.45mm, rotate(-4deg, tin))
})))
