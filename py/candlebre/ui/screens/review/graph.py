"""The graph of who stood better."""

from collections.abc import Mapping, Sequence

from candlebre.draw.geometry import path
from candlebre.draw.markup import Markup, tag
from candlebre.ui.actions import Action
from candlebre.wording import review as words

WIDTH, HEIGHT = 400, 100


def graph(
    chances: Mapping[int, float],
    length: int,
    at: int,
    points: Mapping[int, str],
    names: Sequence[str],
    seek: Action,
) -> Markup:
    """`chances` are the first side's, by the moves made. A tap on the graph goes to that move."""
    step = WIDTH / max(length, 1)
    places = {n: (n * step, 4 + (HEIGHT - 8) * (1 - chances[n])) for n in sorted(chances)}
    line = list(places.values())
    lead = path([(line[0][0] if line else WIDTH, HEIGHT / 2), *line, (WIDTH, HEIGHT / 2)])
    first, _ = names
    picture = tag(
        "svg",
        _half(lead, "first", 0),
        _half(lead, "second", HEIGHT / 2),
        tag("path", cls="level", d=f"M0 {HEIGHT / 2}H{WIDTH}"),
        tag("path", cls="line", d=path(line, closed=False)) if line else None,
        tag("path", cls="here", d=path([(at * step, 0), (at * step, HEIGHT)], closed=False)),
        [
            tag("path", cls=f"point {kind}", d=path([places[n]] * 2, closed=False))
            for n, kind in points.items()
        ],
        viewBox=f"0 0 {WIDTH} {HEIGHT}",
        preserveAspectRatio="none",
        role="img",
        aria_label=words.GRAPH.format(side=first),
        data_scrub=str(seek),
        data_steps=length,
    )
    key = [tag("span", words.AHEAD.format(side=name)) for name in names]
    return tag("div", picture, tag("div", key, aria_hidden="true"), cls="graph")


def _half(lead: str, cls: str, top: float) -> Markup:
    """An inner svg clips the area to one side of the middle."""
    frame = f"0 {top} {WIDTH} {HEIGHT / 2}"
    return tag("svg", tag("path", cls=cls, d=lead), y=top, height=HEIGHT / 2, viewBox=frame)
