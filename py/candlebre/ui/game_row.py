"""A saved game as a row of a list."""

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw.markup import Markup
from candlebre.storage.game_form import Summary
from candlebre.storage.library import Entry
from candlebre.ui import routes, widgets
from candlebre.ui.host import Host
from candlebre.wording import board, common, seats
from candlebre.wording import saving as words


def game_row(host: Host, entry: Entry, dated: bool = True) -> Markup:
    game, box = entry.summary, catalog.find(entry.summary.game)
    facts = [
        board.winner(box.wording, game.outcome.winner) if game.outcome else "",
        _who_plays(box, game),
        words.PRACTICE if game.practice else "",
        common.moves(game.moves - game.set_up_moves),
        words.when(host.local_time(game.updated)) if dated else "",
    ]
    title = words.ANOTHER_VERSION.format(title=box.title) if entry.is_another_version else box.title
    note = "\u00a0· ".join(filter(None, facts))
    return widgets.entry(title, note, routes.SavedGame(entry.key), widgets.lid(box))


def _who_plays(box: Box, game: Summary) -> str:
    ours = [side for side, seat in zip(box.rules.sides, game.seats, strict=True) if seat.is_here]
    others = [seat for seat in game.seats if not seat.is_here]
    if not others:
        return common.TWO_PLAYERS
    other = max(others, key=lambda seat: seat.level)
    if not ours:
        return seats.of_seat(other.kind, other.level).watching
    return seats.of_seat(other.kind, other.level, box.wording.sides[ours[0]]).against
