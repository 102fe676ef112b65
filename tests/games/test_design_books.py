"""A design's board, rules page and kit say what its rules say."""

import re
from random import Random

import pytest

from candlebre import catalog
from candlebre.core.errors import SetupError
from candlebre.core.match import Match
from candlebre.core.setup import coordinates, grid_cells
from candlebre.draw.art import BOARD
from candlebre.ui.widgets.rulebook import Figures, in_force
from tests.support.device import Device

BOX = catalog.find("kill-the-king")
RUNNING = {"Size": "7", "KingMoves": "1 1", "HouseRules": "escape"}
MOVES = {
    "killer": ("KillerMoves", "1 1"),
    "guard": ("GuardMoves", "2 2"),
    "king": ("KingMoves", "0 0"),
}


def designs(count):
    rng = Random(36)
    while count:
        size = rng.choice((5, 5, 7, 9, 11))
        tags = {"Size": str(size), "Corners": rng.choice(("yes", "no"))}
        tags["HouseRules"] = " ".join(rng.sample(("leap", "escape"), rng.randrange(3)))
        for tag, _ in MOVES.values():
            tags[tag] = " ".join(rng.choices(("0", "0", "1", "2", "3", "10"), k=2))
        if rng.random() < 0.6:
            pieces = ["king", *["killer"] * rng.randint(1, 12), *["guard"] * rng.randint(1, 12)]
            cells = rng.sample(grid_cells(size, size), len(pieces))
            tags["Start"] = " ".join(map(":".join, zip(cells, pieces, strict=True)))
        try:
            game = BOX.rules(tags)
        except SetupError:
            continue
        count -= 1
        yield game


def reach_of(game, piece):
    return tuple(map(int, game.tags.get(*MOVES[piece]).split()))


def within_reach(game, cell, piece):
    """The cells that a piece reaches on an empty board."""
    (x, y), (straight, diagonal) = coordinates(cell), reach_of(game, piece)
    gaps = {c: (abs(coordinates(c)[0] - x), abs(coordinates(c)[1] - y)) for c in game.cells}
    return {
        other
        for other, (dx, dy) in gaps.items()
        if (0 < dx == dy <= diagonal) or (dx * dy == 0 and 0 < dx + dy <= straight)
    }


def is_shown(figure, cell):
    (left, bottom), (right, top) = map(coordinates, figure.crop.split())
    x, y = coordinates(cell)
    return left <= x <= right and bottom <= y <= top


def test_every_figure_of_a_design_is_legal_and_shows_what_its_caption_says():
    endings = {
        "One killer gets through": ("killer", "king-killed"),
        "takes the last killer": ("guard", "annihilation"),
        "reaches the green edge": ("king", "escape"),
        "leaps over the king": ("guard", "annihilation"),
    }
    for game in designs(150):
        start, *figures = (f for chapter in BOX.rulebook(game).chapters for f in chapter.figures)
        assert Match(BOX.rules(start.tags)).board() == Match(game).board()
        seen = []
        for figure in figures:
            match = Match(BOX.rules(figure.tags))
            board = match.board()
            assert (match.game.rules_in_force, match.result) == (game.rules_in_force, None)
            if figure.reach:
                seen.append(piece := board[figure.reach])
                moves = (move.split("-") for move in match.legal_moves())
                dots = {to for source, to in moves if source == figure.reach}
                assert f" {piece} can go" in figure.caption
                assert dots == within_reach(game, figure.reach, piece), game.tags
                assert all(is_shown(figure, cell) for cell in (figure.reach, *dots))
                continue
            (words,) = (words for words in endings if words in figure.caption)
            seen.append(words)
            source, to = figure.move.split("-")
            match.play(figure.move)
            assert (board[source], match.result.reason) == endings[words], game.tags
            assert is_shown(figure, source)
            assert is_shown(figure, to)
            if "leaps" in words:
                between = (game.cells.index(source) + game.cells.index(to)) // 2
                assert board[game.cells[between]] == "king"
        wanted = {"killer", "guard", "One killer gets through", "takes the last killer"}
        wanted |= {"king"} if any(reach_of(game, "king")) else set()
        wanted |= {"reaches the green edge"} if game.escape else set()
        wanted |= (
            {"leaps over the king"} if game.leap and max(reach_of(game, "guard")) > 1 else set()
        )
        assert sorted(seen) == sorted(wanted)


def test_the_words_and_the_kit_of_a_design_have_its_counts_and_its_rules():
    for game in designs(40):
        pieces = list(Match(game).board().values())
        text = " ".join(p for chapter in in_force(BOX, game).chapters for p in chapter.at_a_table)
        assert f"has {game.size}×{game.size} squares" in text
        assert "not the original designer’s" in text
        assert ("never moves" in text) == (reach_of(game, "king") == (0, 0))
        assert ("edge square" in text) == game.escape
        assert ("may jump over any" in text) == (game.leap and max(reach_of(game, "guard")) > 1)
        kit = BOX.kit(game)
        assert kit.board.size == (26 * game.size + 22,) * 2
        printed = [re.search(r">(\w+)</text>", c.front.picture)[1] for c in kit.parts[0].cutouts]
        assert sorted(printed) == sorted(map(str.upper, pieces))
        for piece in ("killer", "guard"):
            count = pieces.count(piece)
            for words in (text, kit.parts[0].note):
                assert re.search(rf"\b{count} {piece}{'s' * (count > 1)}\b", words)


@pytest.mark.parametrize("prize", [None, *(p.style for p in BOX.prizes if p.kind == BOARD)])
def test_a_board_is_carved_where_the_pieces_start(prize):
    carvings = {"M-5-5L5 5": "killer", "M0-6a6": "guard", 'fill="url(#brass)"': "king"}
    for game in designs(8):
        art = BOX.art(game, look={BOARD: prize} if prize else {})
        squares = re.findall(r'<g transform="translate\((\S+) (\S+)\)">(.*?)</g>', art.surface())
        drawn = {(float(x), float(y)): inside for x, y, inside in squares if "square" in inside}
        drawn = {cell: drawn[spot[:2]] for cell, spot in art.spots.items()}
        carved = {c: carvings[mark] for c in drawn for mark in carvings if mark in drawn[c]}
        assert carved == Match(game).board()
        goal = {cell for cell in drawn if 'class="goal"' in drawn[cell]}
        assert goal == {game.cells[cell] for cell in game.edge if game.escape}


def test_figures_share_a_board_only_if_it_is_the_same():
    figures = Figures("ground")
    for tags in ({}, RUNNING, {"Size": "7"}, {"Size": "7", "GuardMoves": "1 1"}):
        figures.draw(BOX, BOX.rulebook(BOX.rules(tags)).chapters[0].figures[0])
    assert re.findall(r'id="ground-(\d)"', figures.grounds()) == ["0", "1", "2"]


def test_the_page_and_the_button_give_the_same_rules():
    device = Device("rules=kill-the-king&Size=7&KingMoves=1 1&HouseRules=escape")
    page = device.text()
    device.visit("new=kill-the-king&Size=7&KingMoves=1 1&HouseRules=escape")
    device.press("Rules")
    dialog = device.text("dialog-body")
    assert dialog in page
    assert "12 killers" in dialog
    assert [word for word in ("9×9", "Sixteen", "never moves", "ruling") if word in dialog] == []


def test_a_handicap_and_the_other_corners_are_in_the_picture_of_the_start():
    game = BOX.rules({"Corners": "no", "Without": "b1"})
    (start,) = BOX.rulebook(game).chapters[0].figures
    assert Match(BOX.rules(start.tags)).board() == Match(game).board()
    assert "leave b1 empty" in BOX.kit(game).at_the_table.paragraphs[-1]
