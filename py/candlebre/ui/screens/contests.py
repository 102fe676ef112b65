"""Matches and tournaments: their list, their set-up and their scoreboard."""

from collections import Counter
from collections.abc import Iterable
from enum import auto

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.errors import Refusal
from candlebre.core.game import RULES_NAME, name_tag
from candlebre.draw import faces
from candlebre.draw.faces import GUEST
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.play import names
from candlebre.play.contest import FEWEST_ENTRANTS, LENGTHS, MOST_ENTRANTS, Contest, Entrant
from candlebre.play.seats import Person
from candlebre.storage.rule_sets import RuleSet
from candlebre.storage.store import CONTEST, LOG
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.pictures import confetti
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, Handlers, Screen
from candlebre.ui.screens.handicap import Giving, screen_for
from candlebre.ui.screens.play import opening
from candlebre.ui.screens.players import PlayerDialog
from candlebre.ui.services import Services
from candlebre.ui.widgets import confirm, scoreboard, set_ups

GIVES = {
    "cells": _("Pieces that {name} gives up"),
    "cards": _("Cards that {name} gives up"),
    "points": _("Points that {name} gives away"),
}


USUAL_LENGTH = 3
MOST_GIVEN = 4


class SetUpAction(Action):
    TOGGLE_PLAYER = auto()
    """The value is a player's id."""
    ADD_PLAYER = auto()
    ADD_GUEST = auto()
    DROP_GUEST = auto()
    """The value is the guest's name."""
    SET_LENGTH = auto()
    TOGGLE = auto()
    """The value is the name of a switch."""
    SET_GIVES = auto()
    """The value is an entrant's place, a space, and what they give."""
    CHANGE_GAME = auto()
    START = auto()


class Draft:
    def __init__(self) -> None:
        self.entrants: list[Entrant] = []
        self.length = USUAL_LENGTH
        self.switches = {
            "swaps": True,
            "both_ways": False,
            "winner_gives": False,
            "handicap": False,
        }


def still_here(services: Services, entrants: Iterable[Entrant]) -> list[Entrant]:
    """The entrants who have not been removed, with the names and pictures that they have now."""
    known, here = services.roster.by_id(), {}
    for entrant in entrants:
        player = known.get(entrant.player)
        if player and not player.removed:
            name = names.shortened(player.name)
            here[player.id] = Entrant(player.id, name, player.picture, entrant.gives)
        elif not entrant.player:
            here[entrant.name] = entrant
    return list(here.values())


def start_from(services: Services, contest: Contest) -> None:
    """Open the set-up with a contest's game, people and terms."""
    services.unfinished[Draft] = draft = Draft()
    draft.entrants, draft.length = list(contest.entrants), contest.length
    draft.switches |= {
        "swaps" if contest.is_match else "both_ways": contest.swaps,
        "winner_gives": contest.winner_gives,
        "handicap": any(entrant.gives for entrant in contest.entrants),
    }
    box, name = catalog.find(contest.game), contest.rules_name
    route = routes.NewGame(box, contest.tags, {RULES_NAME: name} if name else {}, routes.CONTEST)
    services.navigator.go(route._replace(placed=contest.placed))


class ContestSetUp(Screen):
    def __init__(self, services: Services, route: routes.NewGame) -> None:
        self._services, self._route, self._box = services, route, route.box
        self._tags = game_routes.set_up_of(route)
        # A set-up that the rules refuse is refused now, and not at the first game.
        self._game = self._box.sample_game(self._tags)
        self._handicap = self._box.handicap_in(self._tags)
        self._rules_name = route.names.get(RULES_NAME, "")
        self._players = services.roster.present()
        kept = services.unfinished.pop(Draft, None)
        self._draft = kept if isinstance(kept, Draft) else Draft()
        self._draft.entrants = still_here(services, self._draft.entrants)
        self._draft.switches["handicap"] |= bool(route.handicap_for)
        if self._draft is not kept and len(self._players) <= FEWEST_ENTRANTS:
            for player in self._players:
                self._toggle_player(player.id)
            while len(self._draft.entrants) < FEWEST_ENTRANTS:
                self._add_guest()

    def handlers(self) -> Handlers:
        return {
            SetUpAction.TOGGLE_PLAYER: self._toggle_player,
            SetUpAction.ADD_PLAYER: lambda __: self._ask_for_player(),
            SetUpAction.ADD_GUEST: lambda __: self._add_guest(),
            SetUpAction.DROP_GUEST: self._drop_guest,
            SetUpAction.SET_LENGTH: self._set_length,
            SetUpAction.TOGGLE: self._toggle,
            SetUpAction.SET_GIVES: lambda choice: self._set_gives(*map(int, choice.split())),
            SetUpAction.CHANGE_GAME: lambda __: self._change_game(),
            SetUpAction.START: lambda __: self._start(),
        }

    def view(self, parts: Parts) -> None:
        start = _("Start the match") if self._is_match else _("Start the tournament")
        page = widgets.page(
            _("{title} match").format(title=self._box.title),
            routes.Contests(),
            (widgets.lid(self._box), self._about()),
            tag(
                "p",
                _("Who plays? Tap two faces for a match, or up to eight for a tournament."),
                cls="aim",
            ),
            widgets.row(self._faces(), cls="faces"),
            widgets.row(
                widgets.button(_("Add a player"), SetUpAction.ADD_PLAYER, icon="add"),
                widgets.button(_("Add a guest"), SetUpAction.ADD_GUEST, icon="add"),
                cls="tiles",
            ),
            self._match_terms()
            if self._is_match
            else self._switch(_("Play everyone twice"), _("Once on each side"), "both_ways"),
            self._handicaps(),
            widgets.button(start, SetUpAction.START, icon="play", cls="primary start"),
        )
        parts.fill("app", page)

    @property
    def _is_match(self) -> bool:
        return len(self._draft.entrants) <= FEWEST_ENTRANTS

    def _about(self) -> Markup:
        labels = set_ups.labels(self._box.rules, self._game.tags)
        if self._rules_name:
            labels.insert(0, self._rules_name)
        if self._route.even and self._box.imbalance:
            labels.insert(0, _("The even game"))
        change = widgets.button(_("Change the game"), SetUpAction.CHANGE_GAME, icon="settings")
        return tag(
            "div", tag("p", " · ".join(labels) or _("The standard game")), change, cls="about"
        )

    def _faces(self) -> Child:
        seated = {entrant.player for entrant in self._draft.entrants}
        named = [
            widgets.face_button(
                each.name, each.picture, SetUpAction.TOGGLE_PLAYER, each.id, each.id in seated
            )
            for each in self._players
        ]
        guests = [
            widgets.face_button(each.name, each.picture, SetUpAction.DROP_GUEST, each.name, True)
            for each in self._draft.entrants
            if not each.player
        ]
        return named, guests

    def _match_terms(self) -> Child:
        lengths = [
            widgets.chip(
                scoreboard.LENGTHS[length],
                SetUpAction.SET_LENGTH,
                str(length),
                length == self._draft.length,
            )
            for length in LENGTHS
        ]
        terms = [
            widgets.group(_("How long"), lengths),
            self._switch(_("Swap sides"), _("After every game, which is fair to both"), "swaps"),
        ]
        if self._handicap:
            label = set_ups.WINNER_GIVES[self._handicap.kind]
            terms.append(
                self._switch(
                    label, _("After each win, whichever side they play next"), "winner_gives"
                )
            )
        return terms

    def _handicaps(self) -> Child:
        if self._handicap is None:
            return None
        rows = [
            widgets.group(
                GIVES[self._handicap.kind].format(name=names.in_sentence(entrant.name)),
                [
                    widgets.chip(
                        str(gives),
                        SetUpAction.SET_GIVES,
                        f"{place} {gives}",
                        gives == entrant.gives,
                    )
                    for gives in range(MOST_GIVEN + 1)
                ],
            )
            for place, entrant in enumerate(self._draft.entrants)
        ]
        switch = self._switch(_("Handicap"), _("For a grown-up against a child"), "handicap")
        return (switch, rows) if self._draft.switches["handicap"] else switch

    def _switch(self, label: str, note: str, name: str) -> Markup:
        return widgets.switch(label, note, SetUpAction.TOGGLE, name, self._draft.switches[name])

    def _seat(self, entrant: Entrant) -> None:
        if len(self._draft.entrants) == MOST_ENTRANTS:
            raise Refusal(_("A tournament holds {most} people.").format(most=MOST_ENTRANTS))
        self._draft.entrants.append(entrant)

    def _toggle_player(self, player_id: str) -> None:
        others = [entrant for entrant in self._draft.entrants if entrant.player != player_id]
        if others == self._draft.entrants:
            player = next(player for player in self._players if player.id == player_id)
            self._seat(Entrant(player.id, names.shortened(player.name), player.picture))
        else:
            self._draft.entrants = others

    def _ask_for_player(self) -> None:
        self._services.show(PlayerDialog(self._services, self._take_new_player))

    def _take_new_player(self, player_id: str) -> None:
        """A new player takes the place of a guest, who most likely stood in for them."""
        self._players = self._services.roster.present()
        if guest := next((each for each in self._draft.entrants if not each.player), None):
            self._draft.entrants.remove(guest)
        self._toggle_player(player_id)

    def _add_guest(self) -> None:
        taken = {entrant.name for entrant in self._draft.entrants}
        numbers = range(len(self._draft.entrants) + 1, 2 * MOST_ENTRANTS + 2)
        name = next(
            each for n in numbers if (each := _("Player {number}").format(number=n)) not in taken
        )
        self._seat(Entrant("", name, GUEST))

    def _drop_guest(self, name: str) -> None:
        self._draft.entrants = [
            each for each in self._draft.entrants if each.player or each.name != name
        ]

    def _set_length(self, length: str) -> None:
        self._draft.length = int(length)

    def _toggle(self, name: str) -> None:
        self._draft.switches[name] = not self._draft.switches[name]

    def _set_gives(self, place: int, gives: int) -> None:
        self._draft.entrants[place] = self._draft.entrants[place]._replace(gives=gives)

    def _change_game(self) -> None:
        """The form opens with this match's choices, so that its Start leads back here."""
        profile, box = self._services.profile, self._box
        level = profile.settings.set_ups.get(box.id, {}).get("level", "")
        fields = {**routes.form_fields(self._route), "level": level}
        if self._rules_name:
            fields["set"] = RuleSet(box.id, self._rules_name, self._tags).key
        profile.remember_set_up(box.id, fields)
        self._services.unfinished[Draft] = self._draft
        self._services.navigator.go(routes.SetUp(box))

    def _start(self) -> None:
        chosen = len(self._draft.entrants)
        self._players = self._services.roster.present()
        self._draft.entrants = still_here(self._services, self._draft.entrants)
        if len(self._draft.entrants) < chosen:
            raise Refusal(
                _("A player has been removed in another tab. Check who plays, and start again.")
            )
        if len(self._draft.entrants) < FEWEST_ENTRANTS:
            raise Refusal(_("Choose at least two people."))
        services, switches, entrants = self._services, self._draft.switches, self._draft.entrants
        if not switches["handicap"]:
            entrants = [entrant._replace(gives=0) for entrant in entrants]
        contest = Contest(
            self._box.id,
            dict(self._tags),
            self._route.placed,
            tuple(entrants),
            rules_name=self._rules_name,
        )
        if contest.is_match:
            contest = contest._replace(
                length=self._draft.length,
                swaps=switches["swaps"],
                winner_gives=switches["winner_gives"],
            )
        else:
            contest = contest._replace(swaps=switches["both_ways"])
        key = services.contests.add(contest)
        services.host.keep_storage()
        services.navigator.go(routes.Contest(key), replace=True)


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
            StandingsAction.TOGGLE_SWAPS: lambda __: self._set_terms(not swaps, winner_gives),
            StandingsAction.TOGGLE_WINNER_GIVES: lambda __: self._set_terms(
                swaps, not winner_gives
            ),
            StandingsAction.PLAY_AGAIN: lambda __: self._play_again(),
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
            self._list(_("Still to play"), to_play[1:]),
            self._list(_("Played"), played[::-1]),
            None
            if contest.is_match
            else tag(
                "p",
                _(
                    "A win is one point and a draw a half. Players with equal points are "
                    "ranked by their games against each other."
                ),
                cls="note",
            ),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        self._contest = scoreboard.up_to_date(self._contests.open(self._key), self._services.roster)
        self._given_in_next = self._given()
        self._is_unsaved = any(map(self._services.store.is_waiting, (CONTEST + self._key, LOG)))
        if self._is_unsaved:
            self._services.notices.withdraw(UNSAVED)  # The page says so itself.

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
            tag("h2", _("Game {number}").format(number=number)),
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
        contest = self._contest
        pictures = [faces.picture(contest.entrants[each].picture) for each in contest.champions()]
        return tag(
            "div",
            tag("div", icon("crown"), pictures, cls="crest"),
            tag("h2", scoreboard.verdict(contest)),
            widgets.button(
                _("Play again"), StandingsAction.PLAY_AGAIN, icon="play", cls="primary start"
            ),
            confetti(),
            cls="next-game cheers",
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
            None: _("{first} against {second}").format(first=first, second=second),
            1.0: _("{winner} beat {loser}").format(winner=first, loser=second),
            0.5: _("{first} and {second} drew").format(first=first, second=second),
            0.0: _("{winner} beat {loser}").format(winner=second, loser=first),
        }[points]
        note = _("Game {number}").format(number=number)
        if points is None and number in contest.fixtures:
            note = _("Game {number}, under way").format(number=number)
        pictures = [faces.picture(contest.entrants[each].picture) for each in pair]
        return widgets.entry(title, note, routes.Contest(self._key, number), pictures)

    def _set_terms(self, swaps: bool, winner_gives: bool) -> None:
        contest = self._contests.open(self._key)
        self._contests.save(self._key, contest._replace(swaps=swaps, winner_gives=winner_gives))
        self._read()

    def _play_again(self) -> None:
        services, contest = self._services, self._contest
        if len(still_here(services, contest.entrants)) == len(contest.entrants):
            services.navigator.go(routes.Contest(self._contests.add(contest)))
        else:
            start_from(services, contest)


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
            widgets.row(map(_new_contest, catalog.BOXES), cls="entries"),
            self._lists,
        )
        parts.fill("app", page)

    def _read(self) -> None:
        rows: dict[str, list[Markup]] = {_("Unfinished"): [], _("Finished"): []}
        for key, contest in self._contests.by_key(self._services.library.entries()).items():
            heading = _("Unfinished") if contest.games_to_play() else _("Finished")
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
            (scoreboard.kind(contest), standing, host.written_time(contest.updated))
        )
        delete = widgets.button(_("Delete"), ListAction.ASK_TO_DELETE, key, icon="bin", cls="bare")
        return tag(
            "li", widgets.entry(box.title, note, routes.Contest(key), widgets.lid(box)), delete
        )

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


def _new_contest(box: Box) -> Markup:
    """The way to a contest of the game that Two players starts."""
    game = game_routes.quick_game(routes.QuickGame(box, Person.kind), routes.DEFAULT_LEVEL)
    return widgets.entry(
        box.title,
        _("For two to eight people"),
        game._replace(opponent=routes.CONTEST),
        widgets.lid(box),
    )


def open_contest(services: Services, route: routes.Contest) -> Screen:
    key, number = route
    contests = services.contests
    contest = scoreboard.up_to_date(contests.open(key), services.roster)
    if saved := _saved_game(services, contest, number):
        return opening.saved_game(services, saved)
    if number not in contest.games_to_play():
        services.navigator.show(routes.Contest(key))
        return StandingsScreen(services, key)
    played_for = contest.played_for(key, number)

    def begin(game: routes.NewGame) -> str:
        """Return the game's key. Another tab may have begun it meanwhile."""
        if begun := _saved_game(services, contests.open(key), number):
            return begun
        session = game_routes.new_session(game, services.rng)
        session.played_for = played_for
        for entry in services.library.entries():
            earlier = entry.summary.played_for
            is_untouched = not (entry.is_under_way or entry.summary.outcome)
            if (earlier.contest, earlier.number) == (key, number) and is_untouched:
                services.library.delete(entry.key)  # That game was dealt for another score.
        return services.library.add(session).key

    game = _new_game(contest, number)
    owed = dict(zip(game.box.rules.sides, played_for.owed, strict=True))
    if any(owed.values()) and game.box.handicap_in(game.tags):
        giving = Giving(
            game,
            owed,
            back=routes.Contest(key),
            start=lambda chosen: services.navigator.go(
                routes.SavedGame(begin(chosen)), replace=True
            ),
        )
        giving.take_suggestion()
        if giving.handicap.kind != "points":
            return screen_for(services, giving)
        game = giving.route
    return opening.saved_game(services, begin(game))


def _saved_game(services: Services, contest: Contest, number: int) -> str:
    """The key of that game, or "". One that was deleted before its end is played afresh."""
    fixture = contest.fixtures.get(number)
    return fixture.saved if fixture and services.library.can_open(fixture.saved) else ""


def _new_game(contest: Contest, number: int) -> routes.NewGame:
    box = catalog.find(contest.game)
    seated = {
        side: contest.entrants[entrant]
        for side, entrant in zip(box.rules.sides, contest.pair(number), strict=True)
    }
    called = {name_tag(side): names.shortened(entrant.name) for side, entrant in seated.items()}
    if contest.rules_name:
        called[RULES_NAME] = names.shortened(names.tidy(contest.rules_name))
    return routes.NewGame(
        box,
        contest.tags,
        names=called,
        placed=contest.placed,
        players={side: entrant.player for side, entrant in seated.items()},
    )
