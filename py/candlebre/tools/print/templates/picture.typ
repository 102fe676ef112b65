// One SVG with a point for each pixel, and any heading over it.

#let (svg, size, heading) = json(bytes(sys.inputs.data))

#set page(width: size.first() * 1pt, height: size.last() * 1pt, margin: 0pt, fill: none)
#place(image(bytes(svg), format: "svg", width: 100%, height: 100%))

// Text in an SVG would lose letters wherever it needs more than one font.
#if heading != none {
  let line(size) = text(
    font: "Alegreya SC", weight: 700, number-type: "lining", size: size,
    fill: rgb(heading.colour), heading.text,
  )
  context {
    let share = calc.min(1, heading.room * 1pt / measure(line(heading.size * 1pt)).width)
    let band = (width: 100%, height: heading.middle * 2pt)
    block(..band, align(center + horizon, line(heading.size * share * 1pt)))
  }
}
