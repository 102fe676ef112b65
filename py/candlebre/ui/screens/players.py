"""The people who play on this device: choosing and changing them, and whose progress is whose."""

import json
from collections.abc import Callable, Mapping, Sequence
from enum import auto
from functools import partial

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.errors import Refusal
from candlebre.core.setup import listed
from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _, ngettext, pgettext
from candlebre.play import names
from candlebre.storage.achievements import BEST, LESSON, PUZZLE, RESULT, STARS, STEP, Achievements
from candlebre.storage.roster import MOST_PLAYERS, Player
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import UNSAVED, Action, AppAction, Dialog, Handlers, Screen
from candlebre.ui.services import Services
from candlebre.ui.widgets import confirm, paces, stars


class PlayerAction(Action):
    SAVE = auto()
    """The value is the form's fields, as JSON."""


def check_room(services: Services) -> None:
    if len(services.roster.present()) >= MOST_PLAYERS:
        raise Refusal(
            _("A device holds {most} players. Remove one to make room.").format(most=MOST_PLAYERS)
        )


def is_name_taken(services: Services, name: str, wanted_by: Player | None) -> bool:
    return any(
        other.name.casefold() == name.casefold() and not (wanted_by and wanted_by.id == other.id)
        for other in services.roster.present()
    )


def _picture_put_by(services: Services, player: Player) -> str:
    """The picture that someone had before the prize that they wear, or ""."""
    chosen = Achievements(services.log, player).choices("player").get("picture", "")
    return "" if player.picture in faces.PICTURES else chosen


def spare_picture(services: Services, player: Player | None = None) -> str:
    """The picture that this player has put by, or else one that nobody will want back."""
    free = services.roster.free_pictures()
    if player and (own := _picture_put_by(services, player)) in free:
        return own
    wanted = {_picture_put_by(services, each) for each in services.roster.present()}
    return min(free, key=lambda picture: picture in wanted)


def change_picture(services: Services, player: Player, picture: str) -> None:
    """A picture that gives way to a prize is remembered, so that the prize can be put back."""
    if player.picture in faces.PICTURES and picture not in faces.PICTURES:
        earner = Achievements(services.log, player)
        earner.choose("player", "picture", player.picture, services.host.now())
    services.roster.change(player.id, picture=picture)


class PlayerDialog(Dialog):
    """The browser holds what is typed and chosen until Save, so a refusal loses none of it."""

    def __init__(
        self,
        services: Services,
        then: Callable[[str], None],
        player: Player | None = None,
        more: Child = None,
        picture: str = "",
    ) -> None:
        """`then` is given the player's id. `picture` is the one to offer a new player first."""
        if player is None:
            check_room(services)
        self._services, self._then, self._player = services, then, player
        self._taken = {each.picture for each in services.roster.present()}
        self._picture = player.picture if player else picture or spare_picture(services)
        # The first player gets all that was won without a name.
        earner = Achievements(services.log, player)
        won = [prize.id for box in catalog.BOXES for prize in earner.prizes(box)]
        offered = (*faces.PICTURES, self._picture, *(won if player or not self._taken else ()))
        choices = [self._choice(each) for each in faces.ALL_PICTURES if each in offered]
        pictures = widgets.row(choices, cls="choices pictures")
        name = widgets.name_box(pgettext("of a person", "Name"), player.name if player else "")
        form = tag(
            "form",
            widgets.row(name, self._languages(), cls="pairs"),
            tag("fieldset", tag("legend", _("Picture")), pictures),
            widgets.row(
                tag("button", _("Save"), type="submit", cls="button primary wide-button"), more
            ),
            data_submit=str(PlayerAction.SAVE),
            data_fields=True,
        )
        super().__init__(_("Change a player") if player else _("A new player"), form)

    def handlers(self) -> Handlers:
        return {PlayerAction.SAVE: lambda fields: self._save(**json.loads(fields))}

    def _languages(self) -> Markup:
        """A new player is offered the choice of whoever is playing, or else the device's."""
        someone = self._player or self._services.achievements.player
        chosen = (someone or self._services.profile.settings).language
        options = [
            tag("option", name, value=code, selected=code == chosen, lang=code or None)
            for code, name in {"": _("Auto"), **self._services.host.site.languages}.items()
        ]
        menu = tag("select", options, name="language", translate="no")
        return tag("label", tag("span", _("Language")), menu, cls="field")

    def _choice(self, picture: str) -> Markup:
        is_chosen, label = picture == self._picture, faces.PICTURE_NAMES[picture]
        control = tag(
            "input",
            type="radio",
            name="picture",
            value=picture,
            checked=is_chosen,
            disabled=not is_chosen and picture in self._taken,
            aria_label=label,
        )
        return tag("label", control, faces.picture(picture))

    def _save(self, name: str, picture: str = "", language: str = "") -> None:
        roster, player, picture = self._services.roster, self._player, picture or self._picture
        # A child who cannot type yet is called by their picture.
        typed = names.tidy(name)
        name = typed or faces.PICTURE_NAMES.get(picture) or (player.name if player else "")
        if is_name_taken(self._services, name, player):
            raise Refusal(
                _("There is already a player called {name}. Choose another name.").format(
                    name=names.in_sentence(name)
                )
            )
        if player is None:
            check_room(self._services)
            is_first = not roster.present()
            player = roster.add(name, picture)
            if is_first:
                self._take_over(player)
        else:
            change_picture(self._services, player, picture)
        given_name = player.given_name if typed else name
        roster.change(player.id, name=name, language=language, given_name=given_name)
        self._services.show(None)
        self._services.host.keep_storage()
        self._services.look_who_plays()
        self._then(player.id)

    def _take_over(self, first: Player) -> None:
        """From now on Settings chooses a player's language, so nobody could change the device's."""
        self._services.log.claim(first.id, by_default=True)
        if self._services.profile.settings.language:
            self._services.profile.change(language="")


def things_earned(counts: Mapping[str, int]) -> str:
    """A list such as "2 lessons and 1 result", or "". `counts` are by `Achievements.counts`."""
    things = [
        _counted(kind, n)
        for kind in (LESSON, STEP, PUZZLE, RESULT, BEST, STARS)
        if (n := counts.get(kind))
    ]
    return listed(things, "and") if things else ""


def _counted(kind: str, n: int) -> str:
    return {
        LESSON: ngettext("{n:,} lesson", "{n:,} lessons", n),
        STEP: ngettext("{n:,} step of a lesson", "{n:,} steps of lessons", n),
        PUZZLE: ngettext("{n:,} puzzle", "{n:,} puzzles", n),
        RESULT: ngettext("{n:,} result", "{n:,} results", n),
        BEST: ngettext("{n:,} best win", "{n:,} best wins", n),
        STARS: ngettext("{n:,} starred stage", "{n:,} starred stages", n),
    }[kind].format(n=n)


def _record_in(box: Box, achievements: Achievements) -> str:
    """How someone has done in one game, or "" if they have done nothing."""
    outcomes, won = achievements.outcomes(box.id), achievements.stars(box.id)
    wins, draws, losses = map(outcomes.count, ("win", "draw", "loss"))
    tally = _("Won {wins}, drawn {draws}, lost {losses}")
    lessons, puzzles = achievements.lessons_done(box.id), achievements.puzzles_solved(box.id)
    facts = [
        tally.format(wins=wins, draws=draws, losses=losses) if outcomes else "",
        stars.total(won) if any(won) else "",
        _counted(LESSON, len(lessons)) if lessons else "",
        _counted(PUZZLE, len(puzzles)) if puzzles else "",
    ]
    return "\u00a0· ".join(filter(None, facts))


def _records(achievements: Achievements) -> Markup:
    """What someone has done in each game, by which a family can tell whose it is."""
    records = {box.title: _record_in(box, achievements) for box in catalog.BOXES}
    lines = [tag("div", tag("b", title), " ", text) for title, text in records.items() if text]
    return tag("div", lines or _("No games yet"), cls="note")


class WhoseAction(Action):
    ONE_PERSON = auto()
    TWO_PEOPLE = auto()
    CLAIM = auto()
    """The value is a player's id."""
    SOMEONE_ELSE = auto()


def has_unclaimed(services: Services) -> bool:
    """Whether a device that has players also has things that were earned without a name."""
    return bool(services.roster.present() and Achievements(services.log, None).counts())


def ask(
    services: Services, then: Callable[[], None], doubles: Sequence[tuple[str, str]] = ()
) -> None:
    """Open the next question of whose progress is whose. `doubles` may each be one person's ids.

    Nothing is lost by not answering: two players stay two, and Players asks about the rest again.
    """

    def go_on(rest: Sequence[tuple[str, str]]) -> None:
        services.show(None)
        services.look_who_plays()
        then()
        ask(services, then, rest)

    known = services.roster.by_id()
    pairs = [pair for pair in doubles if known.keys() >= set(pair)]
    if pairs:
        newcomer, player = (known[each] for each in pairs[0])
        services.show(_SamePerson(services, newcomer, player, partial(go_on, pairs[1:])))
    elif has_unclaimed(services):
        services.show(_WhoseProgress(services, partial(go_on, ())))


class _SamePerson(Dialog):
    def __init__(
        self, services: Services, newcomer: Player, player: Player, then: Callable[[], None]
    ) -> None:
        def about(each: Player) -> Markup:
            text = tag("div", widgets.person(each.name), _records(Achievements(services.log, each)))
            return tag("li", faces.picture(each.picture), text)

        name, other = names.in_sentence(player.name), names.in_sentence(newcomer.name)
        super().__init__(
            _("Is this the same {name}?").format(name=name),
            tag(
                "p",
                _(
                    "This device has a player called {name}, and so did the games that "
                    "you have brought. If they are two people, the newcomer is "
                    "{newcomer} here."
                ).format(name=name, newcomer=other),
            ),
            tag("ul", map(about, (player, newcomer)), cls="removed"),
            widgets.row(
                widgets.button(_("Two different people"), WhoseAction.TWO_PEOPLE, icon="people"),
                widgets.button(_("The same person"), WhoseAction.ONE_PERSON, icon="yes"),
                cls="stacked",
            ),
        )
        self._merge, self._then = partial(services.roster.merge, newcomer, player), then

    def handlers(self) -> Handlers:
        return {
            WhoseAction.ONE_PERSON: lambda __: self._make_one(),
            WhoseAction.TWO_PEOPLE: lambda __: self._then(),
        }

    def _make_one(self) -> None:
        self._merge()
        self._then()


class _WhoseProgress(Dialog):
    def __init__(self, services: Services, then: Callable[[], None]) -> None:
        things = things_earned(Achievements(services.log, None).counts())
        choices = [
            widgets.face_button(each.name, each.picture, WhoseAction.CLAIM, each.id, False)
            for each in services.roster.present()
        ]
        super().__init__(
            _("Whose progress is this?"),
            tag(
                "p",
                _(
                    "These were earned without a name: {things}. Tap the face of whoever "
                    "earned them."
                ).format(things=things),
            ),
            _records(Achievements(services.log, None)),
            widgets.row(choices, cls="faces"),
            widgets.row(
                widgets.button(_("Someone else"), WhoseAction.SOMEONE_ELSE, icon="add"),
                widgets.button(_("Ask me later"), AppAction.CLOSE_DIALOG),
                cls="tiles",
            ),
        )
        self._services, self._then = services, then

    def handlers(self) -> Handlers:
        return {WhoseAction.CLAIM: self._claim, WhoseAction.SOMEONE_ELSE: lambda __: self._add()}

    def _claim(self, player_id: str) -> None:
        self._services.log.claim(player_id)
        self._then()

    def _add(self) -> None:
        self._services.show(PlayerDialog(self._services, self._claim))


class PlayersAction(Action):
    """The value of all but the first two is a player's id."""

    ADD = auto()
    ASK_WHOSE = auto()
    CHOOSE = auto()
    CHANGE = auto()
    ASK_TO_REMOVE = auto()
    REMOVE = auto()
    BRING_BACK = auto()


class PlayersScreen(Screen):
    def __init__(self, services: Services) -> None:
        self._services, self._roster = services, services.roster
        self._just_removed = ""
        self._read()

    def handlers(self) -> Handlers:
        return {
            PlayersAction.ADD: lambda __: self._services.show(
                PlayerDialog(self._services, self._choose)
            ),
            PlayersAction.ASK_WHOSE: lambda __: ask(self._services, then=self._changed),
            PlayersAction.CHOOSE: self._choose,
            PlayersAction.CHANGE: self._change,
            PlayersAction.ASK_TO_REMOVE: self._ask_to_remove,
            PlayersAction.REMOVE: self._remove,
            PlayersAction.BRING_BACK: self._bring_back,
        }

    def view(self, parts: Parts) -> None:
        playing = self._services.achievements.player
        present = [player for player in self._everyone.values() if not player.removed]
        choices = [
            widgets.face_button(
                each.name, each.picture, PlayersAction.CHOOSE, each.id, each == playing
            )
            for each in present
        ]
        add = widgets.button(
            _("Add a player"), PlayersAction.ADD, icon="add", cls="" if present else "primary"
        )
        done = widgets.link(_("Done"), routes.Menu(), "yes", "primary")
        stats = widgets.link(_("Statistics"), routes.Stats(), "graph")
        prizes = widgets.link(_("Prizes"), routes.Prizes(), "gift")
        page = widgets.page(
            _("Players"),
            routes.Menu(),
            widgets.lid(None),
            widgets.unsaved_warning(not self._roster.is_saved()),
            self._undo(),
            self._unclaimed(),
            tag(
                "p",
                _("Who is playing? Tap your face.")
                if present
                else _(
                    "Give everyone a name and a picture, and each has their own journey, "
                    "lessons and wins."
                ),
                cls="aim",
            ),
            widgets.row(choices, cls="faces large-faces") if present else self._first_steps(),
            widgets.row(add, prizes, stats, done if present else None, cls="tiles"),
            self._heading(playing) if playing else None,
            paces.choice(self._services.pace),
            self._record,
            self._removed(),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        self._services.look_who_plays()
        self._everyone = {player.id: player for player in self._roster.everyone()}
        self._record = self._journeys()
        self._has_unclaimed = has_unclaimed(self._services)

    def _first_steps(self) -> Child:
        samples = widgets.row(map(faces.picture, faces.PICTURES[:6]), cls="samples")
        has_progress = self._services.achievements.counts()
        return samples, tag(
            "p", _("All that has been won here so far goes to the first player.")
        ) if has_progress else None

    def _heading(self, player: Player) -> Child:
        label = _("Change {name}").format(name=names.in_sentence(player.name))
        change = widgets.button(label, PlayersAction.CHANGE, player.id, icon="edit", cls="quiet")
        return widgets.row(tag("h2", widgets.person(player.name)), change, cls="row heading")

    def _journeys(self) -> Markup:
        rows = []
        for box in catalog.BOXES:
            record = _record_in(box, self._services.achievements) or _("No games yet")
            rows.append(widgets.entry(box.title, record, routes.Journey(box), widgets.lid(box)))
        return widgets.row(rows, cls="entries large")

    def _undo(self) -> Child:
        player = self._everyone.get(self._just_removed)
        if not (player and player.removed):
            return None
        text = tag("span", _("{name} was removed.").format(name=names.in_sentence(player.name)))
        undo = widgets.button(_("Undo"), PlayersAction.BRING_BACK, player.id, icon="undo")
        return tag("p", text, undo, cls="warning-note")

    def _unclaimed(self) -> Child:
        ask = widgets.button(_("Say whose"), PlayersAction.ASK_WHOSE, icon="people")
        return (
            tag(
                "p",
                tag("span", _("Some things were earned without a name.")),
                ask,
                cls="warning-note",
            )
            if self._has_unclaimed
            else None
        )

    def _removed(self) -> Child:
        rows = [
            tag(
                "li",
                faces.picture(player.picture),
                widgets.person(player.name),
                widgets.button(_("Bring back"), PlayersAction.BRING_BACK, player.id, icon="undo"),
            )
            for player in self._everyone.values()
            if player.removed
        ]
        return (tag("h2", _("Removed")), tag("ul", rows, cls="removed")) if rows else None

    def _choose(self, player_id: str) -> None:
        self._roster.choose(player_id)
        self._changed()
        if (player := self._services.achievements.player) and player.language:
            self._services.overrule_address()
        self._services.follow_language()

    def _changed(self) -> None:
        if not self._roster.is_saved():
            self._services.notices.withdraw(UNSAVED)  # The page says so itself.
        self._read()

    def _change(self, player_id: str) -> None:
        remove = widgets.button(_("Remove"), PlayersAction.ASK_TO_REMOVE, player_id, icon="bin")
        player = self._everyone[player_id]
        self._services.show(PlayerDialog(self._services, self._choose, player, remove))

    def _ask_to_remove(self, player_id: str) -> None:
        name = names.in_sentence(self._everyone[player_id].name)
        title, yes = _("Remove {name}?").format(name=name), PlayersAction.REMOVE
        self._services.show(
            confirm(
                title,
                _("Their games and progress stay on this device, and you can bring them back."),
                yes,
                player_id,
                _("Remove"),
                _("Keep them"),
            )
        )

    def _remove(self, player_id: str) -> None:
        self._roster.change(player_id, removed=True)
        self._just_removed = player_id
        self._services.show(None)
        self._changed()

    def _bring_back(self, player_id: str) -> None:
        check_room(self._services)
        player = self._everyone[player_id]
        if is_name_taken(self._services, player.name, player):
            raise Refusal(
                _("Another player is now called {name}. Change that name first.").format(
                    name=names.in_sentence(player.name)
                )
            )
        is_taken = any(each.picture == player.picture for each in self._roster.present())
        picture = spare_picture(self._services) if is_taken else player.picture
        self._roster.change(player_id, removed=False, picture=picture)
        self._changed()
