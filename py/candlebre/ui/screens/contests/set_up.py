"""Choosing who plays a match or a tournament, and on what terms."""

from collections.abc import Iterable
from enum import auto

from candlebre import catalog
from candlebre.core.errors import RecordError
from candlebre.core.game import RULES_NAME
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play import names
from candlebre.play.contest import FEWEST_ENTRANTS, LENGTHS, MOST_ENTRANTS, Contest, Entrant
from candlebre.storage.rule_sets import RuleSet
from candlebre.ui import game_routes, people, routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialogs.player import PlayerDialog
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import contests as words
from candlebre.wording import handicap, players, set_ups

USUAL_LENGTH = 3
MOST_GIVEN = 4


class SetUpAction(Action):
    TOGGLE_PLAYER = auto()
    """Its value is a player's id."""
    ADD_PLAYER = auto()
    ADD_GUEST = auto()
    DROP_GUEST = auto()
    """Its value is the guest's name."""
    SET_LENGTH = auto()
    TOGGLE = auto()
    """Its value is the name of a switch."""
    SET_GIVES = auto()
    """Its value is an entrant's place, a space, and what they give."""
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
    """Without the players who have been removed. The rest are as the device knows them now."""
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
            SetUpAction.ADD_PLAYER: lambda _: self._ask_for_player(),
            SetUpAction.ADD_GUEST: lambda _: self._add_guest(),
            SetUpAction.DROP_GUEST: self._drop_guest,
            SetUpAction.SET_LENGTH: self._set_length,
            SetUpAction.TOGGLE: self._toggle,
            SetUpAction.SET_GIVES: lambda choice: self._set_gives(*map(int, choice.split())),
            SetUpAction.CHANGE_GAME: lambda _: self._change_game(),
            SetUpAction.START: lambda _: self._start(),
        }

    def view(self, parts: Parts) -> None:
        start = words.START_MATCH if self._is_match else words.START_TOURNAMENT
        page = widgets.page(
            words.NEW_TITLE.format(title=self._box.title),
            routes.Contests(),
            (widgets.lid(self._box), self._about()),
            tag("p", words.WHO_PLAYS, cls="aim"),
            widgets.row(self._faces(), cls="faces"),
            widgets.row(
                widgets.button(players.ADD, SetUpAction.ADD_PLAYER, icon="add"),
                widgets.button(words.ADD_GUEST, SetUpAction.ADD_GUEST, icon="add"),
                cls="tiles",
            ),
            self._match_terms()
            if self._is_match
            else self._switch(*words.BOTH_WAYS_SWITCH, "both_ways"),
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
            labels.insert(0, words.EVEN_GAME)
        change = widgets.button(words.CHANGE_SET_UP, SetUpAction.CHANGE_GAME, icon="settings")
        return tag("div", tag("p", " · ".join(labels) or words.STANDARD_GAME), change, cls="about")

    def _faces(self) -> Child:
        seated = {entrant.player for entrant in self._draft.entrants}
        named = [
            people.face_button(
                each.name, each.picture, SetUpAction.TOGGLE_PLAYER, each.id, each.id in seated
            )
            for each in self._players
        ]
        guests = [
            people.face_button(each.name, each.picture, SetUpAction.DROP_GUEST, each.name, True)
            for each in self._draft.entrants
            if not each.player
        ]
        return named, guests

    def _match_terms(self) -> Child:
        lengths = [
            widgets.chip(
                words.LENGTHS[length],
                SetUpAction.SET_LENGTH,
                str(length),
                length == self._draft.length,
            )
            for length in LENGTHS
        ]
        terms = [widgets.group(words.LENGTH, lengths), self._switch(*words.SWAP_SWITCH, "swaps")]
        if self._handicap:
            label = handicap.WINNER_GIVES[self._handicap.kind]
            terms.append(self._switch(label, words.WINNER_GIVES_NOTE, "winner_gives"))
        return terms

    def _handicaps(self) -> Child:
        if self._handicap is None:
            return None
        rows = [
            widgets.group(
                words.GIVES[self._handicap.kind].format(name=names.in_sentence(entrant.name)),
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
        switch = self._switch(*words.HANDICAP_SWITCH, "handicap")
        return (switch, rows) if self._draft.switches["handicap"] else switch

    def _switch(self, label: str, note: str, name: str) -> Markup:
        return widgets.switch(label, note, SetUpAction.TOGGLE, name, self._draft.switches[name])

    def _seat(self, entrant: Entrant) -> None:
        if len(self._draft.entrants) == MOST_ENTRANTS:
            raise RecordError(words.TOO_MANY.format(most=MOST_ENTRANTS))
        self._draft.entrants.append(entrant)

    def _toggle_player(self, player_id: str) -> None:
        others = [entrant for entrant in self._draft.entrants if entrant.player != player_id]
        if others == self._draft.entrants:
            player = next(player for player in self._players if player.id == player_id)
            self._seat(Entrant(player.id, names.shortened(player.name), player.picture))
        else:
            self._draft.entrants = others

    def _ask_for_player(self) -> None:
        self._services.dialog = PlayerDialog(self._services, self._take_new_player)

    def _take_new_player(self, player_id: str) -> None:
        """They take the place of a guest, who most likely stood in for them."""
        self._players = self._services.roster.present()
        if guest := next((each for each in self._draft.entrants if not each.player), None):
            self._draft.entrants.remove(guest)
        self._toggle_player(player_id)

    def _add_guest(self) -> None:
        taken = {entrant.name for entrant in self._draft.entrants}
        numbers = range(len(self._draft.entrants) + 1, 2 * MOST_ENTRANTS + 2)
        name = next(each for n in numbers if (each := words.GUEST.format(number=n)) not in taken)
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
            raise RecordError(words.SOMEONE_LEFT)
        if len(self._draft.entrants) < FEWEST_ENTRANTS:
            raise RecordError(words.TOO_FEW)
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
