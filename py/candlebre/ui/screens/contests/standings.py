"""A contest's scoreboard: how it stands, who is next, and who has won."""

from collections import Counter
from enum import auto

from candlebre import catalog
from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.storage.store import CONTEST, LOG
from candlebre.ui import people, routes, scoreboard, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.board.banner import confetti
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.screens.contests import set_up
from candlebre.ui.services import Services
from candlebre.wording import contests as words
from candlebre.wording import handicap, saving

GAMES_LISTED = 30


class StandingsAction(Action):
    TOGGLE_SWAPS = auto()
    TOGGLE_WINNER_GIVES = auto()
    PLAY_AGAIN = auto()


class StandingsScreen(Screen):
    def __init__(self, services: Services, key: str) -> None:
        self._services, self._contests, self._key = services, services.contests, key
        terms = self._contests.open(key)
        self._box = catalog.find(terms.game)
        self._handicap = self._box.handicap_in(terms.tags)
        self._read()

    def handlers(self) -> Handlers:
        swaps, winner_gives = self._contest.swaps, self._contest.winner_gives
        return {
            StandingsAction.TOGGLE_SWAPS: lambda _: self._set_terms(not swaps, winner_gives),
            StandingsAction.TOGGLE_WINNER_GIVES: lambda _: self._set_terms(swaps, not winner_gives),
            StandingsAction.PLAY_AGAIN: lambda _: self._play_again(),
        }

    def view(self, parts: Parts) -> None:
        contest, to_play = self._contest, self._contest.games_to_play()
        played = [
            n for n, fixture in sorted(contest.fixtures.items()) if fixture.points is not None
        ]
        page = widgets.page(
            scoreboard.kind(contest),
            routes.Menu(),
            self._next_game(to_play[0]) if to_play else self._champions(),
            widgets.unsaved_warning(self._is_unsaved),
            tag("h2", self._box.title),
            scoreboard.score(contest) if contest.is_match else scoreboard.table(contest),
            self._switches() if contest.is_match and to_play else None,
            self._list(words.TO_PLAY, to_play[1:]),
            self._list(words.PLAYED, played[::-1]),
            None if contest.is_match else tag("p", words.TABLE_RULE, cls="note"),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        self._contest = scoreboard.up_to_date(self._contests.open(self._key), self._services.roster)
        self._given_in_next = self._given()
        self._is_unsaved = any(map(self._services.store.is_waiting, (CONTEST + self._key, LOG)))
        if self._is_unsaved:
            self._services.notices.withdraw(saving.UNSAVED)  # The page says so itself.

    def _given(self) -> Counter[str]:
        """What each side gives in the next game, as that game has it or will have it."""
        contest, base, library = self._contest, self._handicap, self._services.library
        number = next(iter(contest.games_to_play()), 0)
        if not (base and number):
            return Counter()
        sides, fixture = self._box.rules.sides, contest.fixtures.get(number)
        if fixture and library.can_open(fixture.saved):
            tags = library.open(fixture.saved).session.match.game.tags
        else:
            owed = zip(sides, contest.occasion(self._key, number).owed, strict=True)
            tags = base.tags(contest.tags, base.suggest(dict(owed)))
        actual = self._box.handicap_in(tags) or base
        return Counter({side: len(actual.given(side)) - len(base.given(side)) for side in sides})

    def _next_game(self, number: int) -> Markup:
        contest, box = self._contest, self._box
        seats, debts, given = [], [], self._given_in_next
        for side, each in zip(box.rules.sides, contest.pair(number), strict=True):
            entrant, side_name = contest.entrants[each], tag("small", box.wording.sides[side])
            seats.append(
                tag("span", faces.picture(entrant.picture), people.name(entrant.name), side_name)
            )
            if self._handicap and given[side] > 0:
                name = scoreboard.called(contest, each)
                debts.append(tag("p", handicap.owes(self._handicap.kind, name, given[side])))
        label = words.NEXT_GAME if contest.fixtures else words.FIRST_GAME
        verdict = scoreboard.verdict(contest)
        return tag(
            "div",
            tag("h2", words.GAME.format(number=number)),
            verdict and tag("p", verdict),
            widgets.row(seats[0], icon("swords"), seats[1], cls="pairing"),
            debts,
            widgets.link(
                words.CARRY_ON if number in contest.fixtures else label,
                routes.Contest(self._key, number),
                "play",
                "primary start",
            ),
            cls="next-game",
        )

    def _champions(self) -> Markup:
        contest = self._contest
        pictures = [faces.picture(contest.entrants[each].picture) for each in contest.champions()]
        return tag(
            "div",
            tag("div", icon("crown"), pictures, cls="crest"),
            tag("h2", scoreboard.verdict(contest)),
            widgets.button(
                words.PLAY_AGAIN, StandingsAction.PLAY_AGAIN, icon="play", cls="primary start"
            ),
            confetti(),
            cls="next-game cheers",
        )

    def _switches(self) -> Child:
        contest, toggle = self._contest, StandingsAction.TOGGLE_SWAPS
        switches = [widgets.switch(*words.SWAP_SWITCH, toggle, "", contest.swaps)]
        if self._handicap:
            label, note = handicap.WINNER_GIVES[self._handicap.kind], words.WINNER_GIVES_NOTE
            switches.append(
                widgets.switch(
                    label, note, StandingsAction.TOGGLE_WINNER_GIVES, "", contest.winner_gives
                )
            )
        return switches

    def _list(self, heading: str, numbers: list[int]) -> Child:
        if not numbers:
            return None
        return tag("h2", heading), widgets.row(
            map(self._row, numbers[:GAMES_LISTED]), cls="entries fixtures"
        )

    def _row(self, number: int) -> Markup:
        contest, pair = self._contest, self._contest.pair(number)
        first, second = (scoreboard.called(contest, each) for each in pair)
        points = contest.points_in(number, pair[0])
        title = {
            None: words.AGAINST.format(first=first, second=second),
            1.0: words.BEAT.format(winner=first, loser=second),
            0.5: words.DREW.format(first=first, second=second),
            0.0: words.BEAT.format(winner=second, loser=first),
        }[points]
        note = words.GAME.format(number=number)
        if points is None and number in contest.fixtures:
            note = words.UNDER_WAY.format(number=number)
        pictures = [faces.picture(contest.entrants[each].picture) for each in pair]
        return widgets.entry(title, note, routes.Contest(self._key, number), pictures)

    def _set_terms(self, swaps: bool, winner_gives: bool) -> None:
        contest = self._contests.open(self._key)
        self._contests.save(self._key, contest._replace(swaps=swaps, winner_gives=winner_gives))
        self._read()

    def _play_again(self) -> None:
        services, contest = self._services, self._contest
        if len(set_up.still_here(services, contest.entrants)) == len(contest.entrants):
            services.navigator.go(routes.Contest(self._contests.add(contest)))
        else:
            set_up.start_from(services, contest)
