"""A game as pictures to share: each position as an SVG file, with a caption."""

from collections.abc import Mapping

from candlebre.box import Box
from candlebre.core import narration
from candlebre.core.errors import RecordError
from candlebre.core.game import CHARACTERS, RULES_NAME
from candlebre.core.match import Match
from candlebre.draw import diagram, marks
from candlebre.draw.art import Art
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, tag
from candlebre.draw.widths import fitting_size
from candlebre.i18n import _, ngettext
from candlebre.play import characters, names

MOST = 400
_TABLE = "#24160c"


def of(box: Box, match: Match, named: Mapping[str, str], first: int) -> list[str]:
    """The positions from `first` moves on. They show the board alone, and so no hidden card.

    The cards' drawings and photos are left out, because those leave the device only in a file.
    """
    last = len(match.moves)
    if last - first > MOST:
        message = ngettext(
            "A GIF can have at most {limit} move.", "A GIF can have at most {limit} moves.", MOST
        )
        raise RecordError(message.format(limit=MOST))
    game, somebodies = match.game, characters.read(characters.in_notes(match.notes))
    art, wording = box.art(game, look={CHARACTERS: somebodies}), box.wording(game)
    called = [
        names.in_sentence(named.get(s, ""), named.values()) or wording.sides[s] for s in game.sides
    ]
    title, ground = names.with_rules(box.title, match.notes.get(RULES_NAME, "")), art.ground()
    x, y, width, height = art.frame
    line = width / 26
    frame = (x - line / 2, y - line / 2, width + line, height + 4 * line)
    pictures = []
    for number, ply in enumerate(match.plies[first:], first):
        if number < last and ply.events and ply.events[0].kind == "pick":
            continue
        view = game.view(ply.position, None)
        state = narration.headline(wording, view.turn, match.result if number == last else None)
        # Translators: Each player's name or side, with its score.
        players = _("{first} ({ours}) against {second} ({theirs})").format(
            first=called[0],
            ours=view.score[game.sides[0]],
            second=called[1],
            theirs=view.score[game.sides[1]],
        )
        copies = characters.copies(match.until(number), {}) if somebodies else {}
        content = (
            tag("rect", x=frame[0], y=frame[1], width=frame[2], height=frame[3], fill=_TABLE),
            ground,
            _last_move(art, match, number),
            [art.for_copy(copies.get(c, 0)).placed(c, piece) for c, piece in view.board.items()],
            _caption(players, y + height + 1.1 * line, line, width, marks.PARCHMENT),
            _caption(f"{title} · {state}", y + height + 2.5 * line, 0.8 * line, width, marks.BRASS),
        )
        pictures.append(str(diagram.document(frame, content, defs=art.defs)))
    return pictures


def _caption(text: str, y: float, size: float, width: float, fill: str) -> Markup:
    """A long text is set smaller, so that it stays on the picture."""
    return marks.lettering(text, 0, y, fitting_size(text, size, 0.96 * width), fill)


def _last_move(art: Art, match: Match, number: int) -> Child:
    events = (event for event in match.plies[number].events if event.kind in ("move", "place"))
    cells = [cell for event in events for cell in (event.source, event.cell) if cell]
    return [
        tag(
            "path",
            d=art.outline(cell),
            fill="#ffd45e",
            fill_opacity=0.7,
            transform=at(*art.spots[cell][:2]),
        )
        for cell in cells
    ]
