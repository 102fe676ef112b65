"""The people who play on this device, and how the one who is playing has done."""

from enum import auto

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.errors import RecordError
from candlebre.draw import faces
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play import names
from candlebre.storage.roster import Player
from candlebre.ui import people, routes, widgets
from candlebre.ui.actions import Action, Handlers
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs import whose
from candlebre.ui.dialogs.confirm import confirm
from candlebre.ui.dialogs.player import PlayerDialog, check_room, is_name_taken
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Screen
from candlebre.ui.services import Services
from candlebre.wording import common, saving, seats
from candlebre.wording import players as words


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
            PlayersAction.ADD: lambda _: self._show(PlayerDialog(self._services, self._choose)),
            PlayersAction.ASK_WHOSE: lambda _: whose.ask(self._services, then=self._changed),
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
            people.face_button(
                each.name, each.picture, PlayersAction.CHOOSE, each.id, each == playing
            )
            for each in present
        ]
        add = widgets.button(
            words.ADD, PlayersAction.ADD, icon="add", cls="" if present else "primary"
        )
        done = widgets.link(words.DONE, routes.Menu(), "yes", "primary")
        page = widgets.page(
            common.PLAYERS,
            routes.Menu(),
            widgets.lid(None),
            widgets.unsaved_warning(not self._roster.is_saved()),
            self._undo(),
            self._unclaimed(),
            tag("p", words.TAP_YOUR_FACE if present else words.INVITATION, cls="aim"),
            widgets.row(choices, cls="faces large-faces") if present else self._first_steps(),
            widgets.row(add, done if present else None, cls="tiles"),
            self._record,
            self._removed(),
        )
        parts.fill("app", page)

    def _read(self) -> None:
        self._services.look_who_plays()
        self._everyone = {player.id: player for player in self._roster.everyone()}
        playing = self._services.achievements.player
        self._record = self._record_of(playing) if playing else None
        self._has_unclaimed = whose.has_unclaimed(self._services)

    def _first_steps(self) -> Child:
        samples = widgets.row(map(faces.picture, faces.PICTURES[:6]), cls="samples")
        has_progress = self._services.achievements.counts()
        return samples, tag("p", words.FIRST_INHERITS) if has_progress else None

    def _record_of(self, player: Player) -> Child:
        label = words.CHANGE.format(name=names.in_sentence(player.name))
        change = widgets.button(label, PlayersAction.CHANGE, player.id, icon="edit", cls="quiet")
        heading = widgets.row(tag("h2", people.name(player.name)), change, cls="row heading")
        return heading, widgets.row(map(self._record_in, catalog.BOXES), cls="stacked")

    def _record_in(self, box: Box) -> Markup:
        achievements = self._services.achievements
        outcomes, best = achievements.outcomes(box.id), achievements.best(box.id)
        wins, draws, losses = map(outcomes.count, ("win", "draw", "loss"))
        rating = achievements.rating(box)
        lessons, puzzles = achievements.lessons_done(box.id), achievements.puzzles_solved(box.id)
        facts = [
            words.RECORD.format(wins=wins, draws=draws, losses=losses) if outcomes else "",
            words.RATING.format(rating=rating) if rating else "",
            seats.best_win(best) if best else "",
            words.lessons(len(lessons)) if lessons else "",
            words.puzzles(len(puzzles)) if puzzles else "",
        ]
        note = "\u00a0· ".join(filter(None, facts)) or words.NOT_PLAYED
        return widgets.entry(box.title, note, routes.Journey(box), widgets.lid(box))

    def _undo(self) -> Child:
        player = self._everyone.get(self._just_removed)
        if not (player and player.removed):
            return None
        text = tag("span", words.WAS_REMOVED.format(name=names.in_sentence(player.name)))
        undo = widgets.button(words.UNDO, PlayersAction.BRING_BACK, player.id, icon="undo")
        return tag("p", text, undo, cls="warning-note")

    def _unclaimed(self) -> Child:
        ask = widgets.button(words.SAY_WHOSE, PlayersAction.ASK_WHOSE, icon="people")
        return (
            tag("p", tag("span", words.UNCLAIMED), ask, cls="warning-note")
            if self._has_unclaimed
            else None
        )

    def _removed(self) -> Child:
        rows = [
            tag(
                "li",
                faces.picture(player.picture),
                people.name(player.name),
                widgets.button(words.BRING_BACK, PlayersAction.BRING_BACK, player.id, icon="undo"),
            )
            for player in self._everyone.values()
            if player.removed
        ]
        return (tag("h2", words.REMOVED), tag("ul", rows, cls="removed")) if rows else None

    def _show(self, dialog: Dialog | None) -> None:
        self._services.dialog = dialog

    def _choose(self, player_id: str) -> None:
        self._roster.choose(player_id)
        self._changed()

    def _changed(self) -> None:
        if not self._roster.is_saved():
            self._services.notices.withdraw(saving.UNSAVED)  # The page says so itself.
        self._read()

    def _change(self, player_id: str) -> None:
        remove = widgets.button(words.REMOVE, PlayersAction.ASK_TO_REMOVE, player_id, icon="bin")
        player = self._everyone[player_id]
        self._show(PlayerDialog(self._services, lambda _: self._changed(), player, remove))

    def _ask_to_remove(self, player_id: str) -> None:
        name = names.in_sentence(self._everyone[player_id].name)
        title, yes = words.REMOVE_TITLE.format(name=name), PlayersAction.REMOVE
        self._show(confirm(title, words.REMOVE_TEXT, yes, player_id, words.REMOVE, words.KEEP))

    def _remove(self, player_id: str) -> None:
        self._roster.change(player_id, removed=True)
        self._just_removed = player_id
        self._show(None)
        self._changed()

    def _bring_back(self, player_id: str) -> None:
        check_room(self._services)
        player = self._everyone[player_id]
        if is_name_taken(self._services, player.name, player):
            raise RecordError(words.NAME_NOW_TAKEN.format(name=names.in_sentence(player.name)))
        picture, free = player.picture, self._roster.free_pictures()
        self._roster.change(
            player_id, removed=False, picture=picture if picture in free else free[0]
        )
        self._changed()
