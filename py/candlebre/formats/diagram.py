"""A match as plain text, for a terminal. It shows no more than an onlooker sees."""

from candlebre.core.errors import printable
from candlebre.core.match import Match


def write(match: Match) -> str:
    view, count = match.view(None), len(match.moves)
    moves = "1 move" if count == 1 else f"{count} moves"
    lines = [f"{match.game.title}, after {moves}"]
    lines += [
        printable(f"{name}: {' '.join(value.split())}") for name, value in match.notes.items()
    ]
    lines += ["", *_table(match.game.cells, view.board), ""]
    lines += [f"Hand of {side}: {' '.join(cards)}" for side, cards in view.hands.items() if cards]
    if view.pool:
        lines.append(f"To pick from: {' '.join(view.pool)}")
    if view.score:
        lines.append("Score: " + ", ".join(f"{side} {n}" for side, n in view.score.items()))
    if result := match.result:
        verdict = f"win for {result.winner}" if result.winner else "draw"
        lines.append(f"Result: {verdict} ({result.reason})")
    else:
        lines.append(f"Result: not finished, {match.turn} to move")
    return "\n".join(lines)


def _table(cells: tuple[str, ...], board: dict[str, str]) -> list[str]:
    """The cells as a table of letters by numbers, whatever the shape of the real board."""
    letters = sorted({cell[0] for cell in cells})
    numbers = sorted({int(cell[1:]) for cell in cells}, reverse=True)
    shown = dict.fromkeys(cells, ".") | board
    width = max(map(len, shown.values()))
    rows = [(str(n), [shown.get(f"{letter}{n}", "") for letter in letters]) for n in numbers]
    return [
        f"{label:>2}  {' '.join(entry.center(width) for entry in row)}".rstrip()
        for label, row in [*rows, ("", letters)]
    ]
