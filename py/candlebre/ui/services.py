"""The services that a screen is given. Each does one job, and this only holds them."""

from collections.abc import Callable
from functools import cached_property, partial
from random import Random

from candlebre.core.game import CHARACTERS, Tags
from candlebre.core.journey import PACES
from candlebre.draw.art import Characters
from candlebre.i18n import _
from candlebre.play import characters
from candlebre.play.jobs import Jobs
from candlebre.storage import gallery, migrations
from candlebre.storage.achievements import Achievements
from candlebre.storage.contests import Contests
from candlebre.storage.library import Library
from candlebre.storage.log import StoredLog
from candlebre.storage.profile import Profile
from candlebre.storage.roster import Roster
from candlebre.storage.store import Store, Trouble
from candlebre.ui import routes
from candlebre.ui.host import Display, Host, Viewport
from candlebre.ui.routes import Route
from candlebre.ui.screen import UNSAVED, Dialog, Screen


class Navigator:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.fragment = ""
        """What follows # now."""
        self._destination: tuple[Route, bool] | Callable[[], Screen] | None = None

    def go(self, route: Route, replace: bool = False) -> None:
        """Open another screen when this action ends. With `replace`, Back skips this one."""
        self._destination = route, replace

    def swap(self, open_screen: Callable[[], Screen]) -> None:
        """When this action ends, open a screen that no route names, at the same address."""
        self._destination = open_screen

    def show(self, route: Route, replace: bool = True) -> None:
        """Change the address, and stay on this screen."""
        self.fragment = routes.write(route)
        self._host.show_address(self.fragment, replace)

    def take_destination(self) -> Route | Callable[[], Screen] | None:
        """The app calls this after each step. It shows any address that `go` asked for."""
        destination, self._destination = self._destination, None
        if not isinstance(destination, tuple):
            return destination
        self.show(*destination)
        return destination[0]

    def link_to(self, route: Route, for_oneself: bool = False) -> str:
        """A whole address, for use outside this page. A friend gets it in their own language."""
        site = self._host.site
        if for_oneself and site.chosen_language:
            site = site._replace(asked={**site.asked, "lang": site.chosen_language})
        return f"{self._host.address}{site.query}#{routes.write(route)}"


class Notices:
    """Messages for the player, which last until their next action."""

    def __init__(self, announce: Callable[[str], None]) -> None:
        self._announce = announce
        self._shown: list[str] = []

    @property
    def text(self) -> str:
        return "\n".join(self._shown)

    def add(self, *messages: str) -> None:
        for message in messages:
            if message and message not in self._shown:
                self._shown.append(message)
                self._announce(message)

    def withdraw(self, message: str) -> None:
        self._shown = [shown for shown in self._shown if shown != message]

    def clear(self) -> None:
        self._shown = []


class Services:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.host = host
        self.rng = rng
        self.navigator = Navigator(host)
        self.notices = Notices(host.announce)
        self.jobs = Jobs(host, rng)
        self.store = Store(host.disk, self._report_trouble, migrations.upgraded_value)
        self.profile = Profile(self.store)
        self.roster = Roster(self.store, host.now, rng)
        self.log = StoredLog(self.store, host.now, rng)
        self.library = Library(self.store, self.log, host.now, rng)
        self.contests = Contests(self.store, self.library, self.log, host.now, rng)
        self.display = Display(
            host, self.profile, viewport, lambda box: self.achievements.look(box)
        )
        self.dialog: Dialog | None = None
        self.unfinished: dict[type, object] = {}
        """What a screen leaves here under its class, to have it back when it next opens."""
        self.relay_cleanups: dict[str, Callable[[], None]] = {}
        """For each deleted live game that is being cleared from the relay, how to stop that."""
        self._told_of: set[str] = set()
        self.achievements: Achievements
        """The achievements of the player who has this tab."""
        self.look_who_plays()
        self._language: str | None = self._stored_language()
        """What storage asked for at the start or when last followed. None overrules the address."""
        if not host.embedded:  # A frame must not hold up the page that it is in.
            host.warn_before_leaving(self.store.has_unsaved_work)

    def show(self, dialog: Dialog | None) -> None:
        """Open a dialog in the place of any other, or close it."""
        self.dialog = dialog

    @cached_property
    def gallery(self) -> "gallery.Gallery":
        return gallery.Gallery(self.store)

    def characters_in(self, notes: Tags) -> Characters:
        """Who a game's cards are, with the drawings and photos that this device has."""
        if CHARACTERS not in notes:
            return {}
        text = characters.in_notes(notes)
        self.tell_of_missing_pictures(text)
        return self.gallery.characters(text)

    def tell_of_missing_pictures(self, text: str) -> None:
        """This is said once for a set until the page is reloaded, and not on every screen."""
        if text not in self._told_of and self.gallery.lacks(text):
            self._told_of.add(text)
            self.notices.add(
                _(
                    "Some cards have drawings or photos that are not on this device. "
                    "To get them, ask their designer for the set as a file."
                )
            )

    @property
    def pace(self) -> str:
        """What Play starts for the player who has this tab."""
        chosen = self.achievements.choices("play").get("pace", "")
        return chosen if chosen in PACES else self.host.site.pace

    def choose_pace(self, pace: str) -> None:
        self.achievements.choose("play", "pace", pace, self.host.now())

    def choose_language(self, language: str, is_kept: bool) -> None:
        """A language that cannot be had is not kept, or it would take the place of one that can."""
        then = self._keep_language if is_kept else self.host.change_language
        self.host.fetch_language(language, partial(then, language))

    def _keep_language(self, language: str) -> None:
        """For the player who has this tab, or else for the device."""
        if player := self.achievements.player:
            self.roster.change(player.id, language=language)
            self.roster.choose(player.id)  # Or the reload would be for another tab's player.
            self.look_who_plays()
        else:
            self.profile.change(language=language)
        self._language = language
        self.host.change_language(language)

    def follow_language(self) -> None:
        """Reload in the language of whoever has taken the device, unless that would lose something.

        Call this only while the address holds all that the screen does.
        """
        wanted = self._stored_language()
        if wanted == self._language:
            return
        is_fixed = self._language is not None and self.host.address_has_language
        is_busy = self.dialog or self.notices.text or self.store.has_unsaved_work()
        if not (is_fixed or is_busy):
            self._language = wanted
            self.host.fetch_language(wanted, partial(self.host.change_language, wanted))

    def overrule_address(self) -> None:
        """The next language that is followed takes the place of one in the address."""
        self._language = None

    def _stored_language(self) -> str:
        player = self.achievements.player
        return (player.language if player else "") or self.profile.settings.language

    def look_who_plays(self) -> None:
        """Another tab does not change who plays in this one, until this is called."""
        migrations.migrate(self.store, self.log)
        self.achievements = Achievements(self.log, self.roster.playing())

    def _report_trouble(self, trouble: Trouble) -> None:
        if trouble is Trouble.UNREADABLE:
            notice = _(
                "Some saved data could not be read. It has been kept, and is part of any export."
            )
        elif trouble is Trouble.UNSAVED:
            notice = UNSAVED
        else:
            self.notices.withdraw(UNSAVED)
            notice = (
                _(
                    "This page is not saving: storage is full or switched off. You can play on, "
                    "but a reload can lose your game. Open full size takes it to a tab of its own."
                )
                if self.host.embedded
                else _(
                    "This device is not saving: its storage is full or switched off. You "
                    "can play on, and the page's address holds your game."
                )
            )
        self.notices.add(notice)
