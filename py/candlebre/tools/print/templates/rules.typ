// The rules, the contents and the credits, at any size of page.

#import "look.typ": *

#let picture(shown, tallest, stacking: false) = layout(room => {
  let count = shown.panels.len()
  let gap = 6mm
  let beside = calc.min((room.width - gap * (count - 1)) / count, tallest * shown.aspect)
  let beneath = calc.min(room.width, tallest * 0.85 * shown.aspect)
  let stacked = stacking and shown.aspect > 1.3 and beneath > beside
  let width = if stacked { beneath } else { beside }
  let panels = shown.panels.map(svg => box(
    radius: 1.2mm, clip: true, stroke: if data.low_ink { 0.3pt + brass },
    drawing(svg, width: width, alt: shown.caption),
  ))
  let then = box(inset: 1.5mm, rotate(if stacked { 180deg } else { 90deg }, peak(size: 3mm)))
  set align(center)
  block(breakable: false, width: 100%, {
    let columns = if stacked { 1 } else { 2 * count - 1 }
    grid(columns: columns, align: center + horizon, ..panels.intersperse(then))
    block(above: 0.6em, text(size: 0.86em, fill: muted, shown.caption))
  })
})

// A chapter in blocks. A figure shares a block with a paragraph, so no break can leave it alone.
#let chapter(it, tallest, stacking) = {
  let narrow = it.figures.all(shown => shown.panels.len() == 1 and shown.aspect < 1.3)
  let rows = if narrow and it.figures.len() > 1 {
    (grid(columns: (1fr, 1fr), gutter: 6mm, ..it.figures.map(shown => picture(shown, tallest))),)
  } else {
    it.figures.map(shown => picture(
      shown, tallest * if shown.whole { 2 } else { 1 }, stacking: stacking,
    ))
  }
  let blocks = it.paragraphs.map(par)
  blocks.first() = heading(level: 2, it.title) + blocks.first()
  for (n, row) in rows.enumerate() {
    blocks.at(calc.min(n, blocks.len() - 1)) += block(above: 1em, inset: (bottom: 0.4em), row)
  }
  blocks
}

#let rules-title(width) = block(width: width, {
  set text(size: calc.min(10pt, width / 46))
  banner(words.how_to_play, data.aim)
})

#let credits = block(
  breakable: false, width: 100%, inset: 0.9em, radius: 1.5mm, fill: wash, stroke: 0.5pt + brass,
  {
    set text(size: 0.86em)
    let site = data.address
    let small-print = {
      par[#strong(data.title) #linebreak() #data.credit #data.licence]
      if "rulings" in words { par(words.rulings) }
    }
    if site == none { small-print } else {
      grid(
        columns: (1fr, auto), column-gutter: 0.8em, align: horizon,
        small-print, drawing(site.svg, width: calc.max(24, site.width) * 1mm, alt: words.qr_code),
      )
      par[#words.online \ #spelled(site)]
    }
  },
)

// Blocks in order, in columns no taller than `limit`: lists of their indices.
// Each of the first `beneath` columns loses `title` from its top.
#let pack(heights, limit, gap, title, beneath) = {
  let (columns, used) = ((), limit)
  for (index, height) in heights.enumerate() {
    if used + gap + height > limit {
      used = if columns.len() < beneath { title } else { 0mm } - gap
      columns.push(())
    }
    columns.last().push(index)
    used += gap + height
  }
  columns
}

// The rules on as few pages as any setting allows, in the setting that fills them best.
// A setting is a size of type, a height for figures, and whether wide ones may stack.
#let rules(width, height, across, settings) = context {
  let (gutter, gap) = (8mm, 6mm)
  let column-width = (width - gutter * (across - 1)) / across
  let title = block(below: 0mm, inset: (bottom: gap), rules-title(width))
  let title-height = measure(title).height
  let packed(heights, limit) = pack(heights, limit, gap, title-height, across)
  let trial((size, tallest, stacking), whole) = {
    let chapters = data.chapters.map(it => chapter(it, tallest, stacking))
    let blocks = (..if whole { chapters.map(array.join) } else { chapters.flatten() }, credits)
    let blocks = blocks.map(it => block(width: column-width, text(size: size, it)))
    let heights = blocks.map(it => measure(it).height)
    let pages = calc.ceil(packed(heights, height).len() / across)
    (blocks: blocks, heights: heights, pages: pages)
  }
  let trials = settings.map(setting => trial(setting, true))
  // A chapter may be split only where all of it is still in sight, on a single page.
  if trials.first().pages == 1 {
    trials += settings.map(setting => trial(setting, false))
  }
  let fitting = trials.filter(it => calc.max(..it.heights) + title-height <= height)
  title
  if fitting == () {
    // A page is shorter than a chapter, so the text has to flow.
    columns(across, gutter: gutter, trials.first().blocks.join(v(gap, weak: true)))
  } else {
    let fewest = calc.min(..fitting.map(it => it.pages))
    let layouts = fitting.filter(it => it.pages == fewest).map(((blocks, heights, pages)) => {
      // Lower the columns for as long as everything fits, which evens them out.
      let limit = height
      while limit > calc.max(..heights) and packed(heights, limit - 2mm).len() <= pages * across {
        limit -= 2mm
      }
      let packing = packed(heights, limit)
      let lengths = packing.map(column => column.map(index => heights.at(index)).sum())
      let shortest = if packing.len() < pages * across { 0mm } else { calc.min(..lengths) }
      let merit = shortest + lengths.sum() / (pages * across)
      (blocks: blocks, packing: packing, merit: merit)
    })
    let (blocks, packing) = layouts.sorted(key: it => it.merit).last()
    packing.chunks(across).map(columns => block(above: 0mm, grid(
      columns: (1fr,) * across, column-gutter: gutter,
      ..columns.map(column => stack(spacing: gap, ..column.map(index => blocks.at(index)))),
    ))).join(pagebreak())
  }
}

#let contents(tallest) = grid(
  columns: (1fr,) * data.contents.len(), column-gutter: 6mm, row-gutter: 0.9em,
  align: center + top,
  ..data.contents.map(item => layout(room => {
    let width = calc.min(room.width, item.at("width", default: 999) * 1mm)
    block(height: tallest, align(horizon, drawing(
      item.svg, width: width, height: tallest, fit: "contain", alt: item.label,
    )))
  })),
  ..data.contents.map(item => {
    block(below: 0.55em, display(size: 1.3em, fill: wine, item.label))
    text(size: 0.92em, item.note)
  }),
)

// The contents, down a whole page.
#let contents-page = block(height: 1fr, grid(
  columns: (3fr, 2fr), rows: (1fr,) * data.contents.len(), gutter: 5mm, align: horizon,
  ..data.contents.map(item => (
    drawing(item.svg, width: 100%, height: 100%, fit: "contain", alt: item.label),
    { block(below: 0.55em, display(size: 1.6em, fill: wine, item.label)); item.note },
  )).flatten(),
))

// Fills a page that would otherwise be blank.
#let score-sheet = {
  banner(words.roll, words.change_sides)
  block(height: 1fr, layout(room => {
    let rows = calc.floor(room.height / 10mm)
    table(
      columns: (2fr, 3fr, 3fr, 3fr), rows: (room.height / rows - 0.01mm,) * rows, align: horizon,
      stroke: (x, y) => (bottom: 0.4pt + brass, left: if x > 0 { 0.4pt + brass }),
      fill: (x, y) => if y == 0 { wash },
      ..words.roll_columns.map(name => display(size: 1.1em, fill: wine, name)),
    )
  }))
}
