"""The services that a screen is given. Each does one job, and this only holds them."""

from random import Random

from candlebre.play.jobs import Jobs
from candlebre.storage import migrations
from candlebre.storage.achievements import Achievements
from candlebre.storage.contests import Contests
from candlebre.storage.library import Library
from candlebre.storage.log import StoredLog
from candlebre.storage.profile import Profile
from candlebre.storage.roster import Roster
from candlebre.storage.store import Store, Trouble
from candlebre.ui.dialog import Dialog
from candlebre.ui.display import Display
from candlebre.ui.host import Host, Viewport
from candlebre.ui.navigator import Navigator
from candlebre.ui.notices import Notices
from candlebre.wording import saving as words


class Services:
    def __init__(self, host: Host, viewport: Viewport, rng: Random) -> None:
        self.host = host
        self.rng = rng
        self.navigator = Navigator(host)
        self.notices = Notices(host.announce)
        self.jobs = Jobs(host, rng)
        self.store = Store(host.disk, self._report_trouble)
        self.profile = Profile(self.store)
        self.roster = Roster(self.store, host.now, rng)
        self.log = StoredLog(self.store, host.now, rng)
        self.library = Library(self.store, self.log, host.now, rng)
        self.contests = Contests(self.store, self.library, self.log, host.now, rng)
        self.display = Display(host, self.profile, viewport)
        self.dialog: Dialog | None = None
        """The dialog that is open. Set it to open one."""
        self.unfinished: dict[type, object] = {}
        """What a screen leaves here under its class, to have it back when it next opens."""
        self.achievements: Achievements
        """Those of whoever is playing in this tab."""
        self.look_who_plays()
        if not host.embedded:  # A frame must not hold up the page that it is in.
            host.warn_before_leaving(self.store.has_unsaved_work)

    def look_who_plays(self) -> None:
        """Another tab does not change who plays in this one, until this is called."""
        migrations.migrate(self.store, self.log)
        self.achievements = Achievements(self.log, self.roster.playing())

    def _report_trouble(self, trouble: Trouble) -> None:
        if trouble is Trouble.UNREADABLE:
            self.notices.add(words.UNREADABLE)
        elif trouble is Trouble.UNSAVED:
            self.notices.add(words.UNSAVED)
        else:
            self.notices.withdraw(words.UNSAVED)
            in_frame = self.host.embedded
            self.notices.add(words.GAME_UNSAVED_IN_FRAME if in_frame else words.GAME_UNSAVED)
