// A picture for a shop's page: the tin, the board and some pieces, on a table.

#import "look.typ": *

#show: house-style.with(data.title)
#set page(width: 2000pt, height: 1500pt, margin: 0pt)

#let (board, lid) = (data.board, data.lid)
#let tall = calc.max(
  board.height * 0.8 + lid.height + data.depth / 2 + 50,
  (calc.max(board.width + 70, lid.width + 3.6 * data.pieces.width + 70)) * 0.75,
) * 1mm
#let wide = tall / 0.75
#let corner = data.corner * 1mm

// A shadow is many faint plates of growing size, which makes its edge soft.
#let shadow(width, height, drop) = for spread in range(8) {
  place(dx: drop / 2 - spread * 0.6mm, dy: drop - spread * 0.6mm, rect(
    width: width + spread * 1.2mm, height: height + spread * 1.2mm,
    radius: corner + spread * 0.6mm, fill: black.transparentize(90%),
  ))
}

#let tin = box({
  let (width, height, wall) = (lid.width * 1mm, lid.height * 1mm, data.depth * 0.45mm)
  let metal = gradient.linear(brass.darken(50%), brass.lighten(45%), brass, brass.darken(55%))
  shadow(width, height + wall, 4mm)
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
  place(top + right, dx: -22mm, dy: 20mm, rotate(3deg, box({
    shadow(board.width * 1mm, board.height * 1mm, 1.5mm)
    box(radius: 7mm, clip: true, drawing(board.svg, width: board.width * 1mm))
  })))
  for (n, svg) in data.pieces.svgs.enumerate() {
    let width = data.pieces.width * 1mm
    place(
      bottom + right, dx: -24mm - n * width * 0.6, dy: -20mm - calc.rem(n, 2) * width * 0.55,
      rotate(18deg - n * 11deg, drawing(svg, width: width)),
    )
  }
  place(bottom + left, dx: 22mm, dy: -22mm - data.depth * 0.45mm, rotate(-4deg, tin))
})))
