"""What the menu offers to carry on with: the latest unfinished games, matches and tournaments."""

from collections.abc import Mapping, Sequence

from candlebre import catalog
from candlebre.draw.markup import Markup
from candlebre.play import names
from candlebre.storage.library import Entry
from candlebre.storage.roster import Player
from candlebre.storage.store import CONTEST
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
    boxes = {box.id: box for box in catalog.BOXES}
    for name in services.store.names(CONTEST):
        key = name.removeprefix(CONTEST)
        match services.store.load(name):
            case {
                "over": False,
                "game": str(game),
                "updated": int(updated),
                "entrants": list(entrants),
            } if game in boxes and key not in in_play:
                kind = words.A_MATCH if len(entrants) == 2 else words.A_TOURNAMENT
                called = [_name_of(each, known) for each in entrants if isinstance(each, dict)]
                box, note = boxes[game], f"{kind}\u00a0· {', '.join(called)}"
                timed.append(
                    (updated, widgets.entry(box.title, note, routes.Contest(key), widgets.lid(box)))
                )
    first = [game_row(services.host, each, known, dated=False) for each in waiting]
    return [*first, *(row for _, row in sorted(timed, reverse=True))][:ROWS]


def _name_of(entrant: Mapping[str, object], known: Mapping[str, Player]) -> str:
    """A player may have changed their name since the contest began."""
    player = known.get(str(entrant.get("player")))
    return names.in_sentence(player.name if player else str(entrant.get("name")))
