"""An analysis as a document: its tree, the changes that people make to it, and its saving."""

from collections.abc import Callable
from contextlib import suppress

from candlebre.core.errors import RecordError
from candlebre.core.match import Match
from candlebre.core.variations import Node
from candlebre.formats import annotations
from candlebre.formats.reading import read_link
from candlebre.i18n import _
from candlebre.play.seats import LiveFriend
from candlebre.storage.analyses import StoredAnalysis, key_of
from candlebre.ui import routes
from candlebre.ui.services import Services

NOTE_LIMIT = 2_000


class Notebook:
    def __init__(self, services: Services, route: routes.Review) -> None:
        """What is stored for this game is added to what the address holds."""
        reading = read_link({"review": route.record})
        match = reading.match
        if _is_being_played_live(services, match):
            raise RecordError(
                _("This game is being played live. It can be analysed once it is over.")
            )
        self.tree = reading.tree()
        self._key = route.kept or key_of(match)
        self._stored = StoredAnalysis(services.store, self._key, services.host.now)
        self.is_locked = match.has_secrets and not (match.result or self._stored.exists)
        """Whether the game goes on with hidden cards, which any move or line could give away."""
        self.start = self._node_at(route)
        self._stored.catch_up(self.tree)
        self.route = route._replace(record=annotations.write(self.tree), kept=self._key)
        """The address, which holds the whole analysis even if storage does not."""
        self._before = ""
        """The record before the last Delete or Promote."""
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
            message = _("A note can have at most {limit:,} characters.")
            raise RecordError(message.format(limit=NOTE_LIMIT))
        self._stored.catch_up(self.tree)
        old, node.note = node.note, annotations.tidy(text)
        self._save(undo=lambda: setattr(node, "note", old))

    def rearrange(self, change: Callable[[Node], None], node: Node) -> None:
        """Promote or delete. Until the next change, `taken_back` leads to how things were."""
        self._stored.catch_up(self.tree)
        before = annotations.write(self.tree)
        change(node)
        self._save(undo=lambda: None)
        self._before = before

    @property
    def can_undo(self) -> bool:
        return bool(self._before)

    def taken_back(self) -> routes.Review:
        self.tree = annotations.read(self._before)
        self._save(undo=lambda: None)
        return self.route._replace(at=None, line="")

    def _save(self, undo: Callable[[], None]) -> None:
        try:
            self.route, self._before = self.route._replace(record=self._stored.save(self.tree)), ""
        except RecordError:
            undo()
            raise


def _is_being_played_live(services: Services, match: Match) -> bool:
    library = services.library
    for entry in () if match.result else library.entries():
        game = entry.summary
        if LiveFriend() in game.seats and not game.outcome and 0 < game.moves == len(match.moves):
            with suppress(RecordError):
                if library.open(entry.key).session.match.leads_to(match):
                    return True
    return False
