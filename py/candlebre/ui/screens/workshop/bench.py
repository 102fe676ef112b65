"""The design that is being worked on, with its undo. It is stored at every change."""

from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.formats.links import Fields
from candlebre.storage.drafts import History, StoredDraft
from candlebre.ui import routes
from candlebre.ui.screens.workshop import link
from candlebre.ui.screens.workshop.design import Design
from candlebre.ui.services import Services
from candlebre.wording import workshop as words


class Bench:
    def __init__(self, services: Services, box: Box, fields: Fields) -> None:
        """A design in the address goes on top of the draft, so that Undo leads back to that."""
        self._notices, self._box = services.notices, box
        self._is_embedded = services.host.embedded
        self._stored = StoredDraft(services.store, f"workshop-{box.id}")
        self.history = self._stored.load() or History(({},))
        self.design = Design(box, {})
        try:
            self.design = Design(box, self.history.present)
        except RecordError as error:
            self._notices.add(words.DRAFT_UNREADABLE.format(cause=error))
            self.history = self.history.then({})
        try:
            given = link.read(box, fields)
        except RecordError as error:
            self._notices.add(words.LINK_NOT_OPENED.format(cause=error))
            return
        if given and given.tags != self.design.tags:
            self._notices.add(words.UNDO_BRINGS_YOURS if self.design.tags else "")
            self.take(given)

    def route(self, at: str) -> routes.Workshop:
        """It holds the design only where a reload might lose that. Back would undo changes."""
        may_be_lost = self._is_embedded or self._stored.is_waiting
        return routes.Workshop(self._box, at, link.write(self.design) if may_be_lost else {})

    def can_step(self, steps: int) -> bool:
        return self.history.step(steps) != self.history

    def step(self, steps: int) -> None:
        history = self.history.step(steps)
        self.design = Design(self._box, history.present)
        self.history = self._stored.save(history)

    def take(self, design: Design) -> None:
        if design.problem and not design.unhandicapped.problem:
            design = design.unhandicapped
            self._notices.add(words.HANDICAP_DROPPED)
        self.design = design
        self.history = self._stored.save(self.history.then(design.tags))
