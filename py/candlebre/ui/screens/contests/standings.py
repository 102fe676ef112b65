"""The scoreboard of a match or a tournament."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from enum import auto

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.core.setup import listed
from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play.contest import (
    Contest,
    Fixture,
)
from candlebre.storage.store import CONTEST, LOG
from candlebre.ui import routes, widgets
from candlebre.ui.board.pictures import confetti
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, AppAction, Dialog, Handlers, Screen
from candlebre.ui.screens.contests import changes
from candlebre.ui.screens.contests.set_up import start_from, still_here
from candlebre.ui.services import Services
from candlebre.ui.widgets import scoreboard, set_ups


class StandingsAction(Action):
    TOGGLE_SWAPS = auto()
    TOGGLE_WINNER_GIVES = auto()
    PLAY_AGAIN = auto()
    ASK_WHO_LEAVES = auto()
    ASK_WHO_IS_WRONG = auto()
    ASK_TO_END = auto()
    END = auto()
    REOPEN = auto()


class StandingsScreen(Screen):
    follows_storage = True

    def __init__(self, services: Services, key: str) -> None:
        self._services, self._contests, self._key = services, services.contests, key
        terms = self._contests.open(key)
        self._box = catalog.find(terms.game)
        self._handicap = self._box.handicap_in(terms.tags)
        self._read()

    def handlers(self) -> Handlers:
        services, key, shown = self._services, self._key, self._contest
        return {
            StandingsAction.TOGGLE_SWAPS: lambda __: self._save(
                self._contests.open(key)._replace(swaps=not shown.swaps)
            ),
            StandingsAction.TOGGLE_WINNER_GIVES: lambda __: self._save(
                self._contests.open(key)._replace(winner_gives=not shown.winner_gives)
            ),
            StandingsAction.PLAY_AGAIN: lambda __: self._play_again(),
            StandingsAction.ASK_WHO_LEAVES: lambda __: services.show(
                changes.WithdrawalDialog(services, key, self._take_withdrawal)
            ),
            StandingsAction.ASK_WHO_IS_WRONG: lambda __: services.show(
                changes.ReplacementDialog(services, key, self._read)
            ),
            StandingsAction.ASK_TO_END: lambda __: self._ask_to_end(),
            StandingsAction.END: lambda __: self._set_ended(True),
            StandingsAction.REOPEN: lambda __: self._set_ended(False),
        }

    def resume(self) -> None:
        """Another tab may have changed a result. If it has deleted the contest, a tap says so."""
        with suppress(RecordError):
            self._read()

    def view(self, parts: Parts) -> None:
        contest, to_play = self._contest, self._to_play
        walkovers = contest.walkovers()
        accounted_for = {*contest.finished(), *to_play, *walkovers}
        page = widgets.page(
            scoreboard.kind(contest),
            routes.Menu(),
            self._next_game(to_play[0]) if to_play else self._champions(),
            widgets.unsaved_warning(self._is_unsaved),
            tag("h2", scoreboard.title(contest)),
            scoreboard.score(contest) if contest.is_match else self._table(),
            self._switches() if contest.is_match and to_play else None,
            self._changes(),
            self._list(_("Still to play"), to_play[1:]),
            self._list(_("Not finished"), [n for n in contest.fixtures if n not in accounted_for]),
            self._list(pgettext("heading over games", "Played"), contest.finished()[::-1]),
            # Translators: A heading over the games that someone gave up by withdrawing.
            self._list(_("Given away"), list(walkovers)),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        self._contest = scoreboard.current(self._services, self._key)
        self._to_play = self._contest.games_to_play()
        self._given_in_next = self._given()
        self._is_unsaved = any(map(self._services.store.is_waiting, (CONTEST + self._key, LOG)))
        if self._is_unsaved:
            self._services.notices.withdraw(UNSAVED)  # The page says so itself.

    def _given(self) -> Counter[str]:
        """What each side gives in the next game, as that game has it or will have it."""
        contest, base, library = self._contest, self._handicap, self._services.library
        number = next(iter(self._to_play), 0)
        if not (base and number):
            return Counter()
        sides, fixture = self._box.rules.sides, contest.fixtures.get(number)
        if fixture and library.can_open(fixture.saved):
            tags = library.open(fixture.saved).session.match.game.tags
        else:
            owed = zip(sides, contest.played_for(self._key, number).owed, strict=True)
            tags = base.tags(contest.tags, base.suggest(dict(owed)))
        actual = self._box.handicap_in(tags) or base
        return Counter({side: len(actual.given(side)) - len(base.given(side)) for side in sides})

    def _next_game(self, number: int) -> Markup:
        contest, box = self._contest, self._box
        seats, debts, given = [], [], self._given_in_next
        for side, each in zip(box.rules.sides, contest.pair(number), strict=True):
            entrant, side_name = contest.entrants[each], tag("small", box.wording.sides[side])
            seats.append(
                tag("span", faces.picture(entrant.picture), widgets.person(entrant.name), side_name)
            )
            if self._handicap and given[side] > 0:
                name = scoreboard.called(contest, each)
                debts.append(tag("p", set_ups.owes(self._handicap.kind, name, given[side])))
        label = _("Next game") if contest.fixtures else _("First game")
        verdict = scoreboard.verdict(contest)
        return tag(
            "div",
            tag("h2", self._title_of(number)),
            verdict and tag("p", verdict),
            widgets.row(seats[0], icon("swords"), seats[1], cls="pairing"),
            debts,
            widgets.link(
                _("Carry on") if number in contest.fixtures else label,
                routes.Contest(self._key, number),
                "play",
                "primary start",
            ),
            cls="next-game",
        )

    def _champions(self) -> Markup:
        contest, champions = self._contest, self._contest.champions()
        pictures = [faces.picture(contest.entrants[each].picture) for each in champions]
        return tag(
            "div",
            tag("div", icon("crown"), pictures, cls="crest") if champions else None,
            tag("h2", scoreboard.verdict(contest)),
            widgets.button(
                _("Play again"), StandingsAction.PLAY_AGAIN, icon="play", cls="primary start"
            ),
            confetti() if champions else None,
            cls="next-game cheers",
        )

    def _table(self) -> Child:
        rules = _(
            "A win is one point and a draw a half. Players with equal points are ranked by "
            "their games against each other."
        )
        has_lost_someone = any(entrant.withdrawn for entrant in self._contest.entrants)
        return (
            scoreboard.table(self._contest),
            tag("p", rules, cls="note"),
            tag("p", changes.WITHDRAWAL_RULE, cls="note") if has_lost_someone else None,
        )

    def _changes(self) -> Markup:
        contest, buttons = self._contest, []
        if not (contest.is_match or contest.ended) and (self._to_play or contest.walkovers()):
            buttons.append((_("Withdraw or come back"), StandingsAction.ASK_WHO_LEAVES, "home"))
        buttons.append((_("Replace someone"), StandingsAction.ASK_WHO_IS_WRONG, "people"))
        if contest.ended:
            buttons.append((_("Undo the ending"), StandingsAction.REOPEN, "undo"))
        elif self._to_play:
            label = _("End the match") if contest.is_match else _("End the tournament")
            buttons.append((label, StandingsAction.ASK_TO_END, "flag"))
        return widgets.row(
            [widgets.button(label, action, icon=sign) for label, action, sign in buttons],
            cls="tiles",
        )

    def _switches(self) -> Child:
        contest, toggle = self._contest, StandingsAction.TOGGLE_SWAPS
        switches = [
            widgets.switch(
                _("Swap sides"),
                _("After every game, which is fair to both"),
                toggle,
                "",
                contest.swaps,
            )
        ]
        if self._handicap:
            label, note = (
                set_ups.WINNER_GIVES[self._handicap.kind],
                _("After each win, whichever side they play next"),
            )
            switches.append(
                widgets.switch(
                    label, note, StandingsAction.TOGGLE_WINNER_GIVES, "", contest.winner_gives
                )
            )
        return switches

    def _title_of(self, number: int) -> str:
        """A tournament's games are counted as they are played, whatever their stored numbers."""
        if self._contest.is_match:
            return _("Game {number}").format(number=number)
        order = [*self._contest.finished(), *self._to_play]
        if number not in order:
            return _("It counts if it is finished")
        return _("Game {number} of {total}").format(
            number=order.index(number) + 1, total=len(order)
        )

    def _list(self, heading: str, numbers: Sequence[int]) -> Child:
        if not numbers:
            return None
        walkovers = self._contest.walkovers()
        rows = [self._row(number, walkovers.get(number)) for number in numbers]
        return tag("h2", heading), widgets.row(rows, cls="entries fixtures")

    def _row(self, number: int, given_by: int | None) -> Markup:
        contest, pair = self._contest, self._contest.pair(number)
        first, second = (scoreboard.called(contest, each) for each in pair)
        fixture = contest.fixtures.get(number, Fixture(pair, ""))
        title = {
            None: _("{first} against {second}").format(first=first, second=second),
            # Translators: The gaps are people's names, whose gender is not known.
            1.0: _("{winner} beat {loser}").format(winner=first, loser=second),
            0.5: _("{first} and {second} drew").format(first=first, second=second),
            0.0: _("{winner} beat {loser}").format(winner=second, loser=first),
        }[fixture.points]
        note = self._title_of(number)
        pictures = [faces.picture(contest.entrants[each].picture) for each in pair]
        if given_by is not None:
            note = _("A point for {name}").format(name=second if given_by == pair[0] else first)
            if not fixture.saved:  # There is no game to open.
                text = tag("span", tag("strong", title), tag("small", note))
                return tag("div", tag("span", pictures, cls="thumb"), text, cls="entry")
        call = _("Under way") if fixture.is_under_way else ""
        return widgets.entry(title, note, routes.Contest(self._key, number), pictures, call=call)

    def _ask_to_end(self) -> None:
        self._read()  # The question names the leader, whom another tab may have changed.
        contest = self._contest._replace(ended=True)
        leaders = [scoreboard.called(contest, each) for each in contest.champions()]
        outcome = _("No game has been finished, so nobody would win.")
        if leaders:
            outcome = ngettext(
                "{names} is ahead, and would win.",
                "{names} are level, and would share the title.",
                len(leaders),
            ).format(names=listed(leaders, "and"))
        is_cut_short = any(fixture.is_under_way for fixture in contest.fixtures.values())
        self._services.show(
            Dialog(
                _("End the match?") if contest.is_match else _("End the tournament?"),
                tag("p", outcome),
                tag("p", _("A game that is under way is kept, and counts if you finish it."))
                if is_cut_short
                else None,
                tag("p", _("You can undo the ending later."), cls="note"),
                widgets.row(
                    widgets.button(_("End it"), StandingsAction.END, icon="flag", cls="primary"),
                    widgets.button(_("Play on"), AppAction.CLOSE_DIALOG, icon="play"),
                ),
            )
        )

    def _set_ended(self, ended: bool) -> None:
        self._services.show(None)
        self._save(self._contests.open(self._key)._replace(ended=ended))
        self._tell_verdict()

    def _take_withdrawal(self) -> None:
        self._read()
        self._tell_verdict()

    def _tell_verdict(self) -> None:
        """On a phone, the champion is far above the button that was pressed."""
        self._services.notices.add(scoreboard.verdict(self._contest))

    def _save(self, contest: Contest) -> None:
        self._contests.save(self._key, contest)
        self._read()

    def _play_again(self) -> None:
        services, contest = self._services, self._contest._replace(ended=False)
        if len(still_here(services, contest.entrants)) == len(contest.entrants):
            services.navigator.go(routes.Contest(self._contests.add(contest)))
        else:
            start_from(services, contest)
