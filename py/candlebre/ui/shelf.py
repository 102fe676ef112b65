"""What the menu offers to carry on with: the latest unfinished games, matches and tournaments."""

from collections.abc import Sequence

from candlebre import catalog
from candlebre.draw.markup import Markup
from candlebre.play import names
from candlebre.storage.library import Entry
from candlebre.ui import routes, widgets
from candlebre.ui.game_row import game_row
from candlebre.ui.services import Services
from candlebre.wording import saving as words

ROWS = 3


def rows(services: Services, entries: Sequence[Entry]) -> list[Markup]:
    """Games in which a friend waits come first."""
    known = services.roster.by_id()
    under_way = [entry for entry in entries if entry.is_under_way]
    waiting = [entry for entry in under_way if entry.summary.friend_waits][:ROWS]
    games = [entry for entry in under_way if not entry.summary.friend_waits][:ROWS]
    timed = [
        (each.summary.updated, game_row(services.host, each, known, dated=False)) for each in games
    ]
    in_play = {entry.summary.occasion.contest for entry in games}
    for key, contest in services.contests.by_key(entries).items():
        if contest.games_to_play() and key not in in_play:
            kind = words.A_MATCH if contest.is_match else words.A_TOURNAMENT
            everyone = [known.get(each.player, each).name for each in contest.entrants]
            called = ", ".join(names.in_sentence(name, everyone) for name in everyone)
            box, note = catalog.find(contest.game), f"{kind}\u00a0· {called}"
            row = widgets.entry(box.title, note, routes.Contest(key), widgets.lid(box))
            timed.append((contest.updated, row))
    first = [game_row(services.host, each, known, dated=False) for each in waiting]
    return [*first, *(row for _, row in sorted(timed, reverse=True))][:ROWS]
