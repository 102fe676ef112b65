"""The rules of Kill The King!, for players: the designer's, and those of any other design."""

from collections.abc import Iterator

from candlebre.core.figure import Figure
from candlebre.core.reach import Reach
from candlebre.core.setup import write_pieces
from candlebre.core.teaching import Chapter, HouseRule, Rulebook, Ruling
from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING, PIECES, SIDE_OF, KillTheKing
from candlebre.i18n import _, ngettext, pgettext

_BEHIND_THE_KING = {"Board": "e5:king d5:guard f5:killer i9:killer", "Turn": "guards"}
_LEAP = HouseRule(
    "leap",
    _("A guard's move of two squares may pass over any piece, even the king."),
    Figure(_("The king is in the guard's way."), _BEHIND_THE_KING, crop="c4 g6", reach="d5"),
    Figure(
        _("The guard leaps over the king, and takes the killer."),
        _BEHIND_THE_KING | {"HouseRules": "leap"},
        move="d5-f5",
        crop="c4 g6",
    ),
)
_BY_THE_EDGE = {"Board": "b3:king c4:guard d3:killer", "Turn": "guards", "KingMoves": "1 1"}
_ESCAPE = HouseRule(
    "escape",
    _("The guards also win if the king moves onto an edge square."),
    Figure(
        _("The king reaches the edge, and play goes on."), _BY_THE_EDGE, move="b3-a3", crop="a2 e4"
    ),
    Figure(
        _("The king reaches the green edge, and the guards win."),
        _BY_THE_EDGE | {"HouseRules": "escape"},
        move="b3-a3",
        crop="a2 e4",
    ),
)

_AIM = _("Killers: reach the king. Guards: remove every killer.")
_TAKING = _("Move onto an enemy, and it leaves the board.")
_WINS = _("The killers win by moving onto the king."), _("The guards win by removing every killer.")
_DRAWS = _(
    "The game is drawn when the same position comes up for the third time, or after 100 moves in "
    "a row, counting both sides’, in which nothing is taken."
)
_GETS_THROUGH = _("One killer gets through, and that is enough.")
_EVENING_UP = Chapter(
    _("Evening things up"),
    (
        _(
            "In a rematch the winner may start with one piece fewer, and anyone may give up more. "
            "Each side keeps at least one piece, and the king always stays."
        ),
    ),
)

_RULEBOOK = Rulebook(
    house_rules=(_LEAP, _ESCAPE),
    aim=_AIM,
    cover=Figure(
        _("Killers close in on the king and his guards."),
        {
            "Board": "e5:king d5:guard f4:guard f6:guard e6:guard c4:killer c6:killer g5:killer "
            "h6:killer b5:killer d3:killer"
        },
        crop="c4 g6",
    ),
    chapters=(
        Chapter(
            pgettext("chapter", "Setting up"),
            (
                _(
                    "The king stands in the middle of a 9×9 board, and never moves. His eight "
                    "guards stand in a ring round him. Sixteen killers stand on every other "
                    "square round the edge."
                ),
            ),
            (
                Ruling(
                    _(
                        "The killers' squares include the corners. You may use the other 16 "
                        "instead."
                    ),
                    _("Both ways fit the designer’s description, so either can be chosen."),
                    "Corners",
                ),
            ),
            (Figure(_("The start of a game."), {}),),
        ),
        Chapter(
            pgettext("chapter", "Moving"),
            (
                _(
                    "The killers go first. On your turn, move one piece. A killer steps one "
                    "square in any direction. A guard goes one or two squares in one straight or "
                    "diagonal line."
                ),
                _TAKING,
            ),
            (
                Ruling(
                    _("A guard jumps over nothing."),
                    _("The designer gives a guard two squares, and does not speak of jumping."),
                    "leap",
                ),
                Ruling(
                    _("A guard cannot enter the king’s square."),
                    _("The king never moves, so his square is never free."),
                ),
                Ruling(
                    _("When no guard is left, the killers move again and again."),
                    _("The killers win only by reaching the king, so the game goes on."),
                ),
            ),
            (
                Figure(
                    _("A killer steps one square."),
                    {"Board": "e5:king c3:killer i9:guard"},
                    crop="a1 e5",
                    reach="c3",
                ),
                Figure(
                    _("A guard goes up to two, and can take this killer."),
                    {"Board": "e5:king c3:guard a3:killer", "Turn": "guards"},
                    crop="a1 e5",
                    reach="c3",
                ),
            ),
        ),
        Chapter(
            pgettext("chapter", "Winning"),
            (" ".join(_WINS),),
            (
                Ruling(
                    _DRAWS,
                    _("A game has to end, even when neither side will attack."),
                ),
            ),
            (
                Figure(
                    _GETS_THROUGH,
                    {"Board": "e5:king d4:killer f6:guard f5:guard"},
                    move="d4-e5",
                    crop="c4 g6",
                ),
            ),
        ),
        _EVENING_UP,
    ),
)


def make_rulebook(game: KillTheKing) -> Rulebook:
    if game.is_designed:
        return _designed(game)
    setting_up, *others = _RULEBOOK.chapters
    rulings = () if "Corners" in game.tags else setting_up.rulings
    setting_up = setting_up._replace(rulings=rulings, figures=(_start(game),))
    return _RULEBOOK._replace(chapters=(setting_up, *others))


def _start(game: KillTheKing) -> Figure:
    if game.handicap_tag in game.tags:
        return Figure(_("The start, without the pieces that are given up."), game.rules_in_force)
    return Figure(_("The start of a game."), game.rules_in_force)


def _designed(game: KillTheKing) -> Rulebook:
    """A design has no rulings, and its chapters state its house rules."""
    aim = _("Killers: catch the king. Guards: bring him to the edge, or remove every killer.")
    return Rulebook(
        aim=aim if game.escape else _AIM,
        cover=_start(game),
        chapters=(
            _setting_up(game),
            Chapter(pgettext("chapter", "Taking turns"), tuple(_turns(game))),
            *(_moving(game, piece) for piece in (KILLER, GUARD, KING)),
            _winning(game),
            Chapter(_("A draw"), (_DRAWS, _("It is also drawn if neither side can move."))),
            _EVENING_UP,
        ),
    )


def _setting_up(game: KillTheKing) -> Chapter:
    killers, guards = game.start.cells.count(KILLER), game.start.cells.count(GUARD)
    sentences = (
        _("The board has {size}×{size} squares.").format(size=game.size),
        ngettext("One side has {count} killer.", "One side has {count} killers.", killers).format(
            count=killers
        ),
        ngettext(
            "The other has {count} guard, and the king.",
            "The other has {count} guards, and the king.",
            guards,
        ).format(count=guards),
        _("The king starts on the golden square, and the rest as in the picture."),
    )
    return Chapter(
        pgettext("chapter", "Setting up"), (" ".join(sentences),), figures=(_start(game),)
    )


def _turns(game: KillTheKing) -> Iterator[str]:
    yield " ".join((_("The killers go first. On your turn, move one piece."), _TAKING))
    if _leaps(game):
        yield _("A guard may jump over any piece, even the king. No other piece may jump.")
    elif max(map(max, game.reach.values())) > 1:
        yield _("No piece may jump over another.")
    yield _("A side that cannot move misses its turn, and the other side moves again.")


def _leaps(game: KillTheKing) -> bool:
    return game.leap and max(game.reach[GUARD]) > 1


def _moving(game: KillTheKing, piece: int) -> Chapter:
    title, caption = {
        KILLER: (_("How a killer moves"), _("The dots show where this killer can go.")),
        GUARD: (_("How a guard moves"), _("The dots show where this guard can go.")),
        KING: (_("How the king moves"), _("The dots show where the king can go.")),
    }[piece]
    reach, cell = game.reach[piece], _middle(game)
    if not any(reach):
        return Chapter(
            _("The king"), (_("The king never moves, and no guard may enter his square."),)
        )
    text = reach.describe()
    if piece == KING:
        whose = _("The king is the guards’ piece, moves on their turn, and can take a killer.")
        text = f"{whose} {text}"
    elif game.escape and game.size == 5:
        # The king must stand off the edge, and there he would be in the way of the middle square.
        cell -= game.size + 1
    figures = [_figure(game, caption, {cell: piece})]
    if piece == GUARD and _leaps(game):
        step, king = _step(game, reach, 2), _middle(game)
        pieces = {king - step: GUARD, king: KING, king + step: KILLER}
        leap = _("The guard leaps over the king, and takes the killer.")
        figures.append(_figure(game, leap, pieces, king + step))
    return Chapter(title, (text,), figures=tuple(figures))


def _winning(game: KillTheKing) -> Chapter:
    """The booklet sets each figure under the paragraph that has its place."""

    def taking(caption: str, taker: int, taken: int) -> Figure:
        target = _middle(game)
        source = target - _step(game, game.reach[taker])
        return _figure(game, caption, {source: taker, target: taken}, target)

    paragraphs = [*_WINS]
    figures = [
        taking(_GETS_THROUGH, KILLER, KING),
        taking(_("A guard takes the last killer, and the guards win."), GUARD, KILLER),
    ]
    if game.escape:
        paragraphs.append(_ESCAPE.text)
        king = _middle(game) - game.size // 2 + 1
        edge = king - _step(game, game.reach[KING])
        figures.append(_figure(game, _ESCAPE.on.caption, {king: KING}, edge))
    return Chapter(pgettext("chapter", "Winning"), tuple(paragraphs), figures=tuple(figures))


def _middle(game: KillTheKing) -> int:
    return len(game.cells) // 2


def _step(game: KillTheKing, reach: Reach, squares: int = 1) -> int:
    """One square to the right, or up and to the right if the piece cannot go that far straight."""
    return 1 if reach.straight >= squares else game.size + 1


def _figure(
    game: KillTheKing, caption: str, pieces: dict[int, int], target: int | None = None
) -> Figure:
    """The first of `pieces` moves to `target`. Without one, its destinations are marked."""
    (source, mover), size = next(iter(pieces.items())), game.size
    in_the_way = {cell for line in game.lines[mover][source] for cell in line}

    def remoteness(cell: int) -> tuple[bool, int]:
        rows, columns = abs(cell // size - source // size), abs(cell % size - source % size)
        return cell not in in_the_way, max(rows, columns)

    # A position needs a king and a killer, so any that is missing stands aside.
    board = dict(pieces)
    for piece in (KING, KILLER):
        if piece not in board.values():
            barred = game.edge if piece == KING and game.escape else ()
            free = (n for n in range(size * size) if n not in board and n not in barred)
            board[max(free, key=remoteness)] = piece
    tags = {tag: value for tag, value in game.rules_in_force.items() if tag != game.handicap_tag}
    tags["Board"] = write_pieces({game.cells[n]: PIECES[piece] for n, piece in board.items()})
    tags["Turn"] = game.sides[SIDE_OF[mover] or 0]
    if target is None:
        far = max(2, *game.reach[mover])
        return Figure(caption, tags, crop=_around(game, source, far, far), reach=game.cells[source])
    crop = _around(game, sorted(pieces)[len(pieces) // 2], 2, 1)
    return Figure(caption, tags, move=game.write_move((source, target)), crop=crop)


def _around(game: KillTheKing, cell: int, across: int, down: int) -> str:
    """The corners of the squares that reach so far from a cell, moved to lie on the board."""
    size = game.size
    width, height = min(2 * across + 1, size), min(2 * down + 1, size)
    left = max(0, min(cell % size - across, size - width))
    bottom = max(0, min(cell // size - down, size - height))
    first = bottom * size + left
    return f"{game.cells[first]} {game.cells[first + (height - 1) * size + width - 1]}"
