"""The matches and tournaments on this device, and the way to a new one."""

from enum import auto

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.contest import Contest
from candlebre.play.seats import Person
from candlebre.ui import game_routes, routes, scoreboard, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialogs.confirm import confirm
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import contests as words
from candlebre.wording import saving


class ListAction(Action):
    """The value is a contest's key."""

    ASK_TO_DELETE = auto()
    DELETE = auto()


class ContestList(Screen):
    def __init__(self, services: Services) -> None:
        self._services = services
        self._contests = services.contests
        self._read()

    def handlers(self) -> Handlers:
        return {ListAction.ASK_TO_DELETE: self._ask_to_delete, ListAction.DELETE: self._delete}

    def view(self, parts: Parts) -> None:
        page = widgets.page(
            words.TITLE,
            routes.Menu(),
            widgets.lid(None),
            tag("h2", words.START_ONE),
            widgets.row(map(_new_contest, catalog.BOXES), cls="entries"),
            self._lists,
        )
        parts.fill("app", page)

    def _read(self) -> None:
        rows: dict[str, list[Markup]] = {saving.UNFINISHED: [], saving.FINISHED: []}
        for key, contest in self._contests.by_key(self._services.library.entries()).items():
            heading = saving.UNFINISHED if contest.games_to_play() else saving.FINISHED
            rows[heading].append(
                self._row(key, scoreboard.up_to_date(contest, self._services.roster))
            )
        self._lists: Child = [
            (tag("h2", heading), tag("ul", listed, cls="archive"))
            for heading, listed in rows.items()
            if listed
        ]

    def _row(self, key: str, contest: Contest) -> Markup:
        box, host = catalog.find(contest.game), self._services.host
        everyone = ", ".join(scoreboard.called(contest, each) for each in contest.ranking())
        standing = (
            scoreboard.score_in_words(contest)
            if contest.is_match
            else scoreboard.verdict(contest) or everyone
        )
        note = "\u00a0· ".join(
            (scoreboard.kind(contest), standing, saving.when(host.local_time(contest.updated)))
        )
        delete = widgets.button(
            saving.DELETE, ListAction.ASK_TO_DELETE, key, icon="bin", cls="bare"
        )
        return tag(
            "li", widgets.entry(box.title, note, routes.Contest(key), widgets.lid(box)), delete
        )

    def _ask_to_delete(self, key: str) -> None:
        self._services.dialog = confirm(
            words.DELETE_TITLE, words.DELETE_TEXT, ListAction.DELETE, key
        )

    def _delete(self, key: str) -> None:
        self._contests.delete(key)
        self._services.dialog = None
        self._read()


def _new_contest(box: Box) -> Markup:
    """Of the game that Two players starts."""
    game = game_routes.quick_game(routes.QuickGame(box, Person.kind), routes.DEFAULT_LEVEL)
    return widgets.entry(
        box.title, words.START_NOTE, game._replace(opponent=routes.CONTEST), widgets.lid(box)
    )
