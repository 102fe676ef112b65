"""Pictures of a series of games, from the first side's points in each."""

from collections.abc import Sequence

from candlebre.ai import balance
from candlebre.draw.markup import Child, Markup, tag
from candlebre.wording import balance as words


def results(points: Sequence[float], names: Sequence[str]) -> Markup:
    """A bar that is shared out among the first side's wins, the draws and the other's wins."""
    first, second = (words.WINS.format(side=name) for name in names)
    bars, key, start = [], [], 0.0
    for cls, label, worth in (
        ("first", first, 1),
        ("drawn", words.DRAWS, 0.5),
        ("second", second, 0),
    ):
        count = points.count(worth)
        width = 100 * count / len(points)
        bars.append(tag("rect", cls=cls, x=start, width=width, height=10))
        key.append(tag("span", label, " ", tag("b", str(count)), cls=cls))
        start += width
    return tag("div", _picture(bars), tag("p", key), cls="results")


def scale(points: Sequence[float], names: Sequence[str]) -> Markup:
    """Where the true balance probably lies, with the first side's advantage on the left."""
    low, high = balance.interval(points)
    picture = _picture(
        tag("path", cls="beam", d="M0 5H100"),
        tag("rect", cls="likely", x=100 * (1 - high), y=2, width=100 * (high - low), height=6),
        tag("path", cls="middle", d="M50 0V10"),
        tag("path", cls="found", d=f"M{100 * (1 - balance.mean(points)):.1f} 5h0"),
    )
    first, second = (words.AHEAD.format(side=name) for name in names)
    key = [tag("span", label) for label in (first, words.EVEN, second)]
    return tag("div", picture, tag("p", key), cls="scale", aria_hidden="true")


def _picture(*content: Child) -> Markup:
    return tag("svg", content, viewBox="0 0 100 10", preserveAspectRatio="none", aria_hidden="true")
