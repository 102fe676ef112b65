"""The set-up of a match or a tournament."""

from collections.abc import Iterable, Sequence
from enum import auto
from itertools import count
from math import ceil

from candlebre import catalog
from candlebre.core import time_control
from candlebre.core.errors import Refusal
from candlebre.core.game import CHARACTERS, RULES_NAME
from candlebre.core.time_control import Allowance
from candlebre.draw.faces import GUEST, PICTURES
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.play import names
from candlebre.play.contest import (
    FEWEST_ENTRANTS,
    LENGTHS,
    MOST_ENTRANTS,
    Contest,
    Entrant,
    round_robin,
)
from candlebre.storage.rule_sets import RuleSet
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.players import PlayerDialog
from candlebre.ui.services import Services
from candlebre.ui.widgets import clocks, scoreboard, set_ups

GIVES = {
    "cells": _("Pieces that {name} gives up"),
    "cards": _("Cards that {name} gives up"),
    "points": _("Points that {name} gives away"),
}


USUAL_LENGTH = 3
MOST_GIVEN = 4
TIME_SHARES = 1, 2, 4, 10
"""What a handicap can divide the time by."""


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
    SET_CLOCK = auto()
    SET_TIME = auto()
    """The value is an entrant's place, a space, and their own time."""
    CHANGE_GAME = auto()
    START = auto()


class Draft:
    def __init__(self) -> None:
        self.entrants: list[Entrant] = []
        self.length = USUAL_LENGTH
        self.clock: Allowance | None = None
        """Everyone's time, but for those who have less as a handicap."""
        self.switches = {
            "swaps": True,
            "both_ways": False,
            "winner_gives": False,
            "handicap": False,
        }


def still_here(services: Services, entrants: Iterable[Entrant]) -> list[Entrant]:
    """The entrants who have not left or been removed, with their present names and pictures."""
    known, here = services.roster.by_id(), {}
    for entrant in (each for each in entrants if not each.withdrawn):
        player = known.get(entrant.player)
        if player and not player.removed:
            name = names.shortened(player.name)
            here[player.id] = entrant._replace(player=player.id, name=name, picture=player.picture)
        elif not entrant.player:
            here[entrant.name] = entrant
    return list(here.values())


def new_guest(services: Services, entrants: Sequence[Entrant], place: int) -> Entrant:
    """A guest is called by their place or the next free number, and has a picture of their own."""
    taken = {entrant.name for entrant in entrants}
    choices = map(names.of_guest, count(place + 1))
    here = {entrant.picture for entrant in entrants}
    family = {player.picture for player in services.roster.present()}
    picture = min((GUEST, *reversed(PICTURES)), key=lambda each: (each in here, each in family))
    return Entrant("", next(name for name in choices if name not in taken), picture)


def start_from(services: Services, contest: Contest) -> None:
    """Open the set-up with a contest's game, people and terms."""
    services.unfinished[Draft] = draft = Draft()
    draft.entrants = list(contest.entrants)
    draft.length = contest.length if contest.is_match else USUAL_LENGTH
    times = {time for each in contest.entrants for time in time_control.read(each.clock)}
    draft.clock = max(times, default=None)
    draft.switches |= {
        "swaps" if contest.is_match else "both_ways": contest.swaps,
        "winner_gives": contest.winner_gives,
        "handicap": len(times) > 1 or any(entrant.gives for entrant in contest.entrants),
    }
    notes = {RULES_NAME: contest.rules_name, CHARACTERS: contest.characters}
    names = {tag: value for tag, value in notes.items() if value}
    route = routes.NewGame(catalog.find(contest.game), contest.tags, names, routes.CONTEST)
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
        if route.time_control or route.clock_form:
            self._set_clock(route.time_control)
        self._times = sorted({*self._box.clocks, *filter(None, [self._draft.clock])})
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
            SetUpAction.SET_CLOCK: self._set_clock,
            SetUpAction.SET_TIME: lambda choice: self._set_time(*choice.split()),
            SetUpAction.CHANGE_GAME: lambda __: self._change_game(),
            SetUpAction.START: lambda __: self._start(),
        }

    def view(self, parts: Parts) -> None:
        start = _("Start the match") if self._is_match else _("Start the tournament")
        # Translators: {title} is the title of a game.
        heading = _("{title} match") if self._is_match else _("{title} tournament")
        page = widgets.page(
            heading.format(title=self._box.title),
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
            self._match_terms() if self._is_match else self._tournament_terms(),
            self._clocks(),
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

    def _tournament_terms(self) -> Child:
        people = len(self._draft.entrants)
        games = len(round_robin(people, self._draft.switches["both_ways"]))
        size = ngettext(
            "{games} game in all, {each} for each player.",
            "{games} games in all, {each} for each player.",
            games,
        )
        return (
            self._switch(_("Play everyone twice"), _("Once on each side"), "both_ways"),
            tag("p", size.format(games=games, each=2 * games // people)),
        )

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
        return (
            (switch, rows, self._time_handicaps()) if self._draft.switches["handicap"] else switch
        )

    def _clocks(self) -> Markup:
        chosen, action = self._draft.clock, SetUpAction.SET_CLOCK
        times = [widgets.chip(clocks.label(t), action, str(t), t == chosen) for t in self._times]
        return widgets.group(_("Clock"), widgets.chip(_("No clock"), action, "", not chosen), times)

    def _time_handicaps(self) -> Child:
        if (whole := self._draft.clock) is None:
            return None
        times = dict.fromkeys(whole._replace(seconds=ceil(whole.seconds / n)) for n in TIME_SHARES)
        return [
            widgets.group(
                _("Time for {name}").format(name=names.in_sentence(entrant.name)),
                [
                    widgets.chip(
                        clocks.label(time),
                        SetUpAction.SET_TIME,
                        f"{place} {time}",
                        str(time) == (entrant.clock or str(whole)),
                    )
                    for time in times
                ],
            )
            for place, entrant in enumerate(self._draft.entrants)
        ]

    def _set_clock(self, text: str) -> None:
        draft, clock = self._draft, next(iter(time_control.read(text)), None)
        if clock != draft.clock:
            draft.clock, draft.entrants = clock, [e._replace(clock="") for e in draft.entrants]

    def _set_time(self, place: str, time: str) -> None:
        self._draft.entrants[int(place)] = self._draft.entrants[int(place)]._replace(clock=time)

    def _switch(self, label: str, note: str, name: str) -> Markup:
        return widgets.switch(label, note, SetUpAction.TOGGLE, name, self._draft.switches[name])

    def _seat(self, entrant: Entrant) -> None:
        if len(self._draft.entrants) == MOST_ENTRANTS:
            full = ngettext(
                "A tournament holds {most} person.",
                "A tournament holds {most} people.",
                MOST_ENTRANTS,
            )
            raise Refusal(full.format(most=MOST_ENTRANTS))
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
        self._seat(new_guest(self._services, self._draft.entrants, len(self._draft.entrants)))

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
        if clock := self._draft.clock:
            fields |= clocks.fields_for(box, clock)
        else:
            fields["clock"] = ""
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
            entrants = [entrant._replace(gives=0, clock="") for entrant in entrants]
        if clock := self._draft.clock:
            entrants = [each._replace(clock=each.clock or str(clock)) for each in entrants]
        contest = Contest(
            self._box.id,
            dict(self._tags),
            self._route.placed,
            tuple(entrants),
            rules_name=self._rules_name,
            characters=self._route.names.get(CHARACTERS, ""),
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
