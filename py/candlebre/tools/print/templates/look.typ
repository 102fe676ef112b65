// Type, colours and the cover, for every document. `data` comes from Python; lengths in it are mm.

#let data = json(bytes(sys.inputs.data))

#let ink = rgb("#2a1a0e")
#let muted = rgb("#65553f")
#let wine = rgb(data.colours.wine)
#let brass = rgb(data.colours.brass)
#let gold = rgb(data.colours.gold)
#let night = rgb(data.colours.night)
#let parchment = rgb("#fbf1d9")
#let wash = if data.low_ink { none } else { rgb("#fbf4e2") }
#let brand = data.brand
#let words = data.words
// Gaps between letters would break a script that joins them, such as Arabic or Devanagari.
#let spaced-out = if regex("[\\u0590-\\u1dff]") in brand { 0em } else { 0.16em }

// One of our sentences, with its {gaps} filled, and what is *between stars* in bold.
#let say(sentence, ..gaps) = for (n, run) in sentence.split("*").enumerate() {
  let pieces = run.split(regex("[{}]")).enumerate().filter(((m, piece)) => piece != "")
  let filled = pieces.map(((m, piece)) => if calc.even(m) [#piece] else {
    // A translation may ask for a gap's case, which is lost on the way here.
    [#gaps.at(piece.split(":").first())]
  }).join()
  if calc.odd(n) { strong(filled) } else { filled }
}
#let pages(first, last) = say(
  if first == last { words.page } else { words.pages }, first: first, last: last,
)

#let display = text.with(font: "Alegreya SC", weight: 700, number-type: "lining")
#let drawing(svg, ..options) = image(bytes(svg), format: "svg", ..options)
#let peak(size: 0.62em, fill: brass) = box(polygon(
  fill: fill, (0pt, size * 0.87), (size / 2, 0pt), (size, size * 0.87),
))

#let house-style(title, body) = {
  set document(title: title, author: brand, description: data.credit, date: none)
  let (lang, region, ..) = (..data.language.split("-"), none)
  set text(font: "Atkinson Hyperlegible", size: 10pt, fill: ink, lang: lang, region: region)
  set par(leading: 0.58em, spacing: 0.85em)
  show heading: set text(font: "Alegreya SC", weight: 700, fill: wine, number-type: "lining")
  show heading.where(level: 1): set text(size: 1.75em)
  show heading.where(level: 2): it => block(
    above: 1.25em, below: 0.6em, sticky: true, width: 100%,
    stroke: (bottom: 0.5pt + brass), inset: (bottom: 0.28em),
    text(size: 1.08em, it.body),
  )
  body
}

#let listing(columns, heads, inset: (x: 0.6em, y: 0.5em), ..cells) = table(
  columns: columns, inset: inset,
  stroke: (x, y) => (bottom: 0.4pt + brass), fill: (x, y) => if y == 0 { wash },
  table.header(..heads.map(it => display(fill: wine, it))), ..cells,
)

// A page's title, with the crest and a line beneath.
#let banner(title, line) = block(below: 1.4em, grid(
  columns: (auto, 1fr), column-gutter: 1.1em, align: horizon,
  drawing(data.crest, height: 4.2em),
  { show heading: set block(below: 0.45em); heading(title); text(size: 1.15em, line) },
))

// Boxes let a long address break anywhere.
#let spelled(site) = link(site.text, strong(site.text.clusters().map(box).join()))

// A shadow is many faint plates of growing size, which makes its edge soft.
#let shadow(width, height, corner, drop) = for step in range(8) {
  let spread = step * drop / 4
  place(top + left, dx: drop / 2 - spread, dy: drop - spread, rect(
    width: width + 2 * spread, height: height + 2 * spread,
    radius: corner + spread, fill: black.transparentize(90%),
  ))
}

#let shrunk-to(width, body) = context {
  let share = calc.min(1, width / measure(body).width)
  scale(share * 100%, reflow: true, box(width: measure(body).width + 1pt, body))
}

// Sets `body` in the largest type, up to `largest`, with which it fits its room and `tallest`.
#let fitted(largest, body, tallest: 1000mm) = layout(room => {
  let set-in(size) = block(width: room.width, text(size: size, body))
  let sizes = range(20).map(step => largest * calc.pow(0.94, step))
  let size = sizes.find(size => measure(set-in(size)).height <= calc.min(room.height, tallest))
  set-in(if size == none { sizes.last() } else { size })
})

// The cover picture with its lettering. Any bleed hangs outside the block.
#let cover(art) = block(width: art.width * 1mm, height: art.height * 1mm, {
  let unit = art.unit * 1mm
  let (strong, soft) = if data.low_ink { (wine, ink) } else { (gold, parchment) }
  let band((top, bottom), body) = place(dy: top * 1mm, block(
    width: 100%, height: (bottom - top) * 1mm, align(center + horizon, body),
  ))
  let room = 236 * unit
  place(dx: -art.bleed * 1mm, dy: -art.bleed * 1mm, drawing(
    art.svg, width: (art.width + 2 * art.bleed) * 1mm, height: (art.height + 2 * art.bleed) * 1mm,
    alt: words.cover,
  ))
  band(art.sky, stack(
    spacing: 7.5 * unit,
    shrunk-to(room, display(
      size: 7.5 * unit, fill: if data.low_ink { muted } else { gold }, tracking: spaced-out,
      { peak(size: 0.5em); h(0.9em); brand; h(0.75em); peak(size: 0.5em) },
    )),
    shrunk-to(room, display(size: 36 * unit, fill: strong, data.title)),
    shrunk-to(room, text(size: 7.2 * unit, fill: soft, data.blurb)),
  ))
  band(art.table, shrunk-to(room, text(size: 5.4 * unit, fill: soft)[
    #words.for_two #h(0.5em) #peak(size: 0.5em) #h(0.5em) #data.credit.trim(".", at: end)
  ]))
})
