// The inner pages of the tin's leaflet, which is stapled and so has its pages in fours.

#import "look.typ": data
#import "rules.typ": chapter, credits, rules-title, score-sheet

// What each blemish costs a layout. A page that is half empty costs 1.
#let costs = (empty: 4, split-chapter: 0.12, score-sheet: 0.35, point-of-type: 0.15, overflow: 100)

// Each page sizes its own figures: their height as a share of the page's, whether wide ones
// stack, and the cost of that.
#let figure-settings = (
  (0.3, false, 0), (0.25, false, 0), (0.21, false, 0.01), (0.18, false, 0.03),
  (0.15, false, 0.1), (0.12, false, 0.3), (0.08, false, 1),
  (0.17, true, 0.05), (0.21, true, 0.05), (0.26, true, 0.08),
)

// The title, the chapters and the credits, as blocks between which a page may end.
#let units(width, height, size, (share, stacking, _)) = {
  let unit(body, opens) = (opens: opens, body: block(
    width: width, above: 0pt, below: 0pt, text(size: size, body),
  ))
  let chapters = data.chapters.map(it => chapter(it, height * share, stacking))
  chapters.first().first() = rules-title(width) + chapters.first().first()
  for blocks in (..chapters, (credits,)) {
    blocks.enumerate().map(((n, body)) => unit(body, n == 0))
  }
}

#let gap-above(unit, size) = size * if unit.opens { 1.7 } else { 0.95 }

// The cheapest page that starts at `start`, by the index of the unit after its last.
#let pages-from(start, versions, height, size) = {
  let best = (:)
  for (units, heights, cost) in versions {
    let used = -gap-above(units.at(start), size)
    for end in range(start + 1, units.len() + 1) {
      used += gap-above(units.at(end - 1), size) + heights.at(end - 1)
      if used > height and end > start + 1 { break }
      let total = cost + costs.empty * calc.pow(1 - used / height, 2)
      if used > height { total += costs.overflow }
      if not units.at(start).opens { total += costs.split-chapter }
      if str(end) not in best or total < best.at(str(end)).cost {
        best.insert(str(end), (cost: total, units: units.slice(start, end), spare: height - used))
      }
    }
  }
  best
}

// The cheapest layout in one size of type, for each count of pages.
#let layouts(width, height, size) = {
  let versions = figure-settings.map(setting => {
    let units = units(width, height, size, setting)
    (units: units, heights: units.map(it => measure(it.body).height), cost: setting.last())
  })
  let count = versions.first().units.len()
  let reaching = (("0": (cost: 0, pages: (), size: size)),) + ((:),) * count
  for start in range(count) {
    for (end, page) in pages-from(start, versions, height, size) {
      for before in reaching.at(start).values() {
        let after = (..before, cost: before.cost + page.cost, pages: (..before.pages, page))
        let rival = reaching.at(int(end)).at(str(after.pages.len()), default: none)
        if rival == none or after.cost < rival.cost {
          reaching.at(int(end)).insert(str(after.pages.len()), after)
        }
      }
    }
  }
  reaching.last().values()
}

// Two pages of the leaflet are its covers, and score sheets make up the four.
#let score-sheets(pages) = calc.rem-euclid(-(pages + 2), 4)

#let inner-pages(width, height) = {
  [#metadata(none)<rules-start>]
  context {
    let largest = calc.min(11pt, width / 29)
    let sizes = range(8).map(n => largest - n * 0.5pt)
    let sizes = sizes.filter(size => size >= calc.min(7.4pt, largest))
    let cost(it) = {
      let spare = score-sheets(it.pages.len())
      let paper = (it.pages.len() + spare) / 4
      let small-type = (largest - it.size).pt() * costs.point-of-type
      it.cost + paper + spare * spare * costs.score-sheet + small-type
    }
    let all = sizes.map(size => layouts(width, height, size)).join()
    let (pages, size) = all.sorted(key: cost).first()
    pages.map(((units, spare)) => {
      // Chapters move a little apart, to take up what the page has left over.
      let openings = units.slice(1).filter(it => it.opens).len()
      let extra = calc.min(calc.max(spare - 0.1mm, 0mm) / calc.max(openings, 1), 1.5 * size)
      for (n, unit) in units.enumerate() {
        if n > 0 { v(gap-above(unit, size) + if unit.opens { extra } else { 0mm }) }
        unit.body
      }
    }).join(pagebreak())
  }
  [#metadata(none)<rules-end>]
  context {
    let used = locate(<rules-end>).page() - locate(<rules-start>).page() + 1
    for _ in range(score-sheets(used)) { page(score-sheet) }
  }
}
