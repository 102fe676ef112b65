"""The page of all matches and tournaments, and of those who have won them."""

from collections import Counter
from collections.abc import Iterable
from enum import auto

from candlebre import catalog
from candlebre.box import Box
from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play.contest import Contest
from candlebre.play.seats import Person
from candlebre.storage.roster import Roster
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.services import Services
from candlebre.ui.widgets import confirm, scoreboard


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
            _("Matches and tournaments"),
            routes.Menu(),
            widgets.lid(None),
            tag("h2", _("Start one")),
            tag("p", _("Two people play a match. Three to eight hold a tournament."), cls="note"),
            widgets.row(map(_new_contest, catalog.BOXES), cls="contest-boxes"),
            self._lists,
        )
        parts.fill("app", page)

    def _read(self) -> None:
        roster = self._services.roster
        known = roster.by_id()
        contests = self._contests.by_key(self._services.library.entries())
        rows: dict[bool, list[Markup]] = {False: [], True: []}
        for key, contest in contests.items():
            rows[contest.is_over].append(self._row(key, scoreboard.up_to_date(contest, known)))
        self._lists: Child = (
            _section(pgettext("heading over matches", "Unfinished"), rows[False]),
            _honours(roster, contests.values()),
            _section(pgettext("heading over matches", "Finished"), rows[True]),
        )

    def _row(self, key: str, contest: Contest) -> Markup:
        box, host = catalog.find(contest.game), self._services.host
        everyone = ", ".join(scoreboard.called(contest, each) for each in contest.ranking())
        standing = scoreboard.score_in_words(contest) if contest.is_match else everyone
        note = "\u00a0· ".join(
            (scoreboard.kind(contest), standing, host.written_time(contest.updated))
        )
        title, picture = scoreboard.title(contest), widgets.lid(box)
        if champions := contest.champions():
            title, note = scoreboard.verdict(contest), f"{title}\u00a0· {note}"
            picture = tag(
                "span",
                [faces.picture(contest.entrants[each].picture) for each in champions[:2]],
                cls="winners",
            )
        delete = widgets.button(_("Delete"), ListAction.ASK_TO_DELETE, key, icon="bin", cls="bare")
        return tag("li", widgets.entry(title, note, routes.Contest(key), picture), delete)

    def _ask_to_delete(self, key: str) -> None:
        self._services.show(
            confirm(
                _("Delete this score?"),
                _("It cannot be brought back. Its games stay in Saved games."),
                ListAction.DELETE,
                key,
            )
        )

    def _delete(self, key: str) -> None:
        self._contests.delete(key)
        self._services.show(None)
        self._read()


def _section(heading: str, rows: list[Markup]) -> Child:
    return (tag("h2", heading), tag("ul", rows, cls="archive")) if rows else None


def _new_contest(box: Box) -> Markup:
    """The way to a contest of the game that Two players starts."""
    game = game_routes.quick_game(routes.QuickGame(box, Person.kind), routes.DEFAULT_LEVEL)
    address = widgets.href(game._replace(opponent=routes.CONTEST))
    return tag("a", widgets.lid(box), tag("strong", box.title), href=address)


def _honours(roster: Roster, contests: Iterable[Contest]) -> Child:
    """The family's faces, each with the titles that they have won or shared, the most first."""
    known = roster.by_id()
    winners = (
        contest.entrants[each].player for contest in contests for each in contest.champions()
    )
    titles = Counter(known[player].id for player in winners if player in known)
    people = [
        tag(
            "li",
            faces.picture(player.picture),
            widgets.person(player.name),
            tag("small", _titles(titles[player.id])),
        )
        for player in sorted(roster.present(), key=lambda player: -titles[player.id])
    ]
    players = widgets.link(_("Players"), routes.Players(), "people")
    return (
        widgets.row(tag("h2", _("Champions")), players, cls="row heading"),
        tag("ul", people, cls="honours")
        if people
        else tag("p", _("Add your family as players, and their titles are counted here.")),
    )


def _titles(count: int) -> Child:
    if not count:
        return _("No title yet")
    # Translators: A title is a match or a tournament that was won.
    return icon("crown"), ngettext("{count:,} title", "{count:,} titles", count).format(count=count)
