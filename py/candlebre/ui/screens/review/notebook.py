"""An analysis as a document: its tree, the changes that people make to it, and its saving."""

from collections.abc import Callable
from contextlib import suppress

from candlebre.core.errors import RecordError
from candlebre.core.match import Match
from candlebre.core.variations import Node
from candlebre.formats import annotations
from candlebre.formats.reading import read_link
from candlebre.i18n import _, ngettext
from candlebre.play.seats import LiveFriend
from candlebre.storage.analyses import StoredAnalysis, key_of
from candlebre.ui import routes
from candlebre.ui.services import Services

NOTE_LIMIT = 2_000
_UNDO_STEPS = 20
_LIVE_MS = 3_600_000
"""A live game with no move for this long no longer shuts out the games that start as it does."""


class Notebook:
    def __init__(self, services: Services, route: routes.Review) -> None:
        """An address that this page wrote yields to what is stored. Any other is added to it."""
        reading = read_link({"review": route.record})
        match = reading.match
        if _is_being_played_live(services, match):
            message = _("This game is being played live. It can be analysed once it is over.")
            raise RecordError(message)
        self._key = route.kept or key_of(match)
        self._stored = StoredAnalysis(services.store, self._key, services.host.now)
        self.tree = (route.kept and self._stored.load()) or reading.tree()
        self.is_locked = match.has_secrets and not (match.result or self._stored.exists)
        """Whether the game goes on with hidden cards, which any move or line could give away."""
        self.start = self._node_at(route)
        self._stored.catch_up(self.tree)
        self.route = route
        """The address, which holds the whole analysis even if storage does not."""
        self._hold(annotations.write(self.tree), is_saved=route.kept != "" or not reading.body)
        histories = services.unfinished.setdefault(Notebook, {})
        assert isinstance(histories, dict)
        self._earlier: list[str] = histories.setdefault(self._key, [])
        """The record before each Delete or Promote, for as long as the page is open."""
        if not route.kept:
            services.notices.add(*reading.warnings)

    def _node_at(self, route: routes.Review) -> Node:
        tree = self.tree
        node = tree.end if route.at is None else tree.main_line[min(route.at, tree.end.number)]
        for move in route.line.split():
            node = node.child(move) or node
        return node

    def place_of(self, node: Node) -> routes.Review:
        side_line = [each for each in node.path() if not self.tree.is_main(each)]
        moves = " ".join(each.ply.move for each in side_line)
        return self.route._replace(at=node.number - len(side_line), line=moves)

    def play(self, node: Node, move: str, may_extend: bool) -> Node:
        """With `may_extend`, a new move after the main line's last makes that line longer."""
        tree, match = self.tree, self.tree.match_at(node)
        match.play(move)
        if known := node.child(match.plies[-1].move):
            return known
        extends = node is tree.end and (
            node is tree.root or (may_extend and not tree.main_match().stopped)
        )
        self._stored.catch_up(tree)
        child = tree.add(node, match.plies[-1])
        if extends:
            tree.promote(child)
        self._save(undo=lambda: tree.delete(child))
        return child

    def write_note(self, node: Node, text: str) -> None:
        if len(text) > NOTE_LIMIT:
            message = ngettext(
                "A note can have at most {limit:,} character.",
                "A note can have at most {limit:,} characters.",
                NOTE_LIMIT,
            )
            raise RecordError(message.format(limit=NOTE_LIMIT))
        self._stored.catch_up(self.tree)
        old, node.note = node.note, annotations.tidy(text)
        self._save(undo=lambda: setattr(node, "note", old))

    def rearrange(self, change: Callable[[Node], None], node: Node) -> None:
        """Promote or delete."""
        self._stored.catch_up(self.tree)
        before = annotations.write(self.tree)
        change(node)
        self._save(undo=lambda: None)
        self._earlier[:] = [*self._earlier[-_UNDO_STEPS:], before]

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def taken_back(self) -> routes.Review:
        """Undo the last Delete or Promote, and keep whatever has been added since."""
        self._stored.catch_up(self.tree)
        since, self.tree = self.tree, annotations.read(self._earlier.pop())
        self.tree.graft(since)
        self._save(undo=lambda: None)
        return self.route._replace(at=None, line="")

    def _save(self, undo: Callable[[], None]) -> None:
        try:
            self._hold(self._stored.save(self.tree), is_saved=True)
        except RecordError:
            undo()
            raise

    def _hold(self, record: str, is_saved: bool) -> None:
        """The address names the stored copy only if that has all that the address has."""
        is_stored = is_saved and not self._stored.is_waiting
        self.route = self.route._replace(record=record, kept=self._key if is_stored else "")

    @property
    def is_out_of_date(self) -> bool:
        return self._stored.has_changed


def _is_being_played_live(services: Services, match: Match) -> bool:
    library, now = services.library, services.host.now()
    for entry in () if match.result else library.entries():
        game = entry.summary
        is_current = now - game.updated < _LIVE_MS or 0 < game.moves == len(match.moves)
        if LiveFriend() in game.seats and is_current and not game.outcome:
            with suppress(RecordError):
                live = library.open(entry.key).session.match
                if live.leads_to(match) or match.leads_to(live):
                    return True
    return False
