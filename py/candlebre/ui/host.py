"""What the interface needs from the browser. The tests supply a host of their own."""

from collections.abc import Callable, Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from candlebre.box import Box, Material
from candlebre.core.journey import USUAL
from candlebre.draw.art import Look
from candlebre.draw.geometry import Frame
from candlebre.draw.markup import Markup
from candlebre.play.jobs import Worker
from candlebre.play.live import wire
from candlebre.storage.profile import Profile, Settings
from candlebre.storage.store import Disk

Keyframe = Mapping[str, str | float]
Sounds = Sequence[tuple[int, str]]
"""Each sound's delay in milliseconds, and its name."""


class Track(NamedTuple):
    """Keyframes for the element with this id."""

    element: str
    frames: Sequence[Keyframe]
    duration: int


class Animation(NamedTuple):
    stand_ins: Markup
    """Drawn over the board, and invisible when their tracks end."""
    tracks: Sequence[Track]
    duration: int
    """How long the computer waits before it replies, in milliseconds."""
    effects: "Callable[[], Animation] | None" = None
    """Makes what is not seen at first. It joins in later, so that a tap need not wait for it."""


class Viewport(NamedTuple):
    width: int
    height: int


class SiteFacts(NamedTuple):
    """What the site's owner, or the page's address, has chosen."""

    title: str
    offers_kits: bool = True
    has_oembed: bool = False
    """Whether a link to the site turns into an embed in WordPress."""
    asked: Mapping[str, str] = {}
    """What the address's query chooses: `only`, `theme`, `accent` and `background`."""
    colours: Mapping[str, str] = {}
    """The `accent` and `background` that the site's owner chose."""
    shop: Markup | None = None
    """The link to the owner's shop."""
    relay: str = ""
    pace: str = USUAL
    """What Play starts for someone who has not chosen."""
    languages: Mapping[str, str] = {}
    """Those on offer, each with its name for itself."""
    chosen_language: str = ""
    """The language on show, unless it is the browser's own."""
    left_out: frozenset[str] = frozenset()
    """The pages that the site does not have, by the fields that name them in an address."""

    @property
    def query(self) -> str:
        """The query with its ?, which keeps a link to the same game and colours."""
        choices = "&".join(f"{name}={value}" for name, value in self.asked.items())
        return choices and f"?{choices}"


class Outbox(Protocol):
    """The ways in which something leaves the page. Browsers allow them only during a tap."""

    can_share: bool

    def copy(self, text: str, if_refused: str) -> None:
        """Put text on the clipboard, and tell the player how that went."""

    def share(self, title: str, link: str, if_refused: str) -> None:
        """Open the device's share sheet."""

    def read_clipboard(self, action: str) -> None:
        """Send this action with the clipboard's text, or with "" if that is refused."""

    def download(self, name: str, text: str) -> None:
        """Give the player a file."""

    def send_file(self, name: str, text: str) -> None:
        """Offer a text file to the share sheet, or else as a download."""

    def send_pictures(self, name: str, pictures: Sequence[str]) -> None:
        """Make one SVG a PNG, or several a GIF, for the share sheet or else as a download."""

    def print(self) -> None:
        """Open the browser's dialog for printing the page."""


class Host(Worker, Protocol):
    address: str
    """The page's address, without its query and fragment."""
    site: SiteFacts
    embedded: bool
    can_encrypt: bool
    """Whether the browser offers Web Crypto, as it does only on a secure page."""

    @property
    def can_speak(self) -> bool:
        """Whether the device has a voice that can read `Parts.spoken` aloud."""

    @property
    def has_data(self) -> bool:
        """Whether the puzzles and the networks have come. They are fetched after the start."""

    @property
    def disk(self) -> Disk:
        """The device's storage."""

    @property
    def outbox(self) -> Outbox:
        """The clipboard, the share sheet and downloads."""

    def use_cores(self) -> int:
        """Get the device's other cores ready, and return how many jobs can now run at once."""

    def network(self) -> "wire.Network":
        """Keys and the relay, for a live game."""

    def interrupt(self, step: Callable[[], None], needs_drawing: Callable[[], bool] = ...) -> None:
        """Run a step that no tap caused. Then draw, unless `needs_drawing` finds nothing new.

        Never call this during another step.
        """

    def now(self) -> int:
        """Milliseconds since 1970."""

    def uptime(self) -> int:
        """Milliseconds on a clock that nobody can set."""

    def set_alarm(self, delay: int, step: Callable[[], None]) -> Callable[[], None]:
        """Like `set_timer`, for the passing of time itself and not for a pause."""

    @property
    def is_hidden(self) -> bool:
        """Whether the page is out of sight. The app is given a step whenever that changes."""

    @property
    def can_think(self) -> bool:
        """Whether the computer has all that it must load."""

    def local_time(self, moment: int) -> datetime:
        """The date and time on this device's clock at a moment."""

    def written_time(self, moment: int) -> str:
        """The local date and time for a player to read, with spaces that do not break."""

    def show_address(self, fragment: str, replace: bool) -> None:
        """Change what follows #, in place or as a new step of the history."""

    def static_part(self, element: str) -> Markup:
        """The content of an element that was built with the page."""

    def cut_out(self, jpeg: bytes, part: Frame, pixels: int, action: str) -> None:
        """Send this action with a square part of a photo, as a JPEG so many pixels across."""

    def fetch_data(self) -> None:
        """Fetch the puzzles and networks, and call `App.data_arrived` or `App.data_failed`."""

    def warm_up(self) -> None:
        """The computer will soon be needed."""

    def animate(self, animation: Animation | None) -> None:
        """Start an animation after the next drawing, in place of any other. None stops it."""

    def sound(self, sounds: Sounds, material: Material) -> None:
        """Play sounds, and buzz with the heavy ones, whatever the settings say."""

    def focus(self, element: str) -> None:
        """Move the focus after the next drawing, if the player is using a keyboard."""

    def clear_typed(self) -> None:
        """Empty the Move box."""

    def announce(self, text: str) -> None:
        """Say something to a screen reader. Empty text says nothing."""

    def forget_speech(self) -> None:
        """Remove what was announced before this action."""

    def set_theme(self, theme: str) -> None:
        """Use one of `profile.THEMES`."""

    @property
    def address_has_language(self) -> bool:
        """Whether `?lang=` names a language that is on offer."""

    def fetch_language(self, language: str, then: Callable[[], None]) -> None:
        """Run a step once the device has the language, or tell the player that it cannot."""

    def change_language(self, language: str) -> None:
        """Start afresh in a language, unless it is on show. "" is the browser's own."""

    def keep_storage(self) -> None:
        """Ask the browser not to clear our storage. It asks only once."""

    def warn_before_leaving(self, has_unsaved: Callable[[], bool]) -> None:
        """Have the browser ask before a reload or a close, if `has_unsaved()` is true just then."""

    def tell_parent(self, event: Mapping[str, object]) -> None:
        """Post an event to the page that embeds this one, if there is one."""


class Display:
    """The part of the host and of the settings that a board may use."""

    def __init__(
        self, host: Host, profile: Profile, viewport: Viewport, look_of: Callable[[Box], Look]
    ) -> None:
        self._host, self._profile = host, profile
        self.look_of = look_of
        """The prizes that whoever is playing uses in a game."""
        self.viewport = viewport
        self.embedded = host.embedded
        self.animate = host.animate
        self.announce = host.announce
        self.focus = host.focus
        self.clear_typed = host.clear_typed

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    def sound(self, sounds: Sounds, material: Material) -> None:
        """Nothing plays or buzzes while the sound is off."""
        if self.settings.sound:
            self._host.sound(sounds, material)

    def forget(self) -> None:
        """Remove what was announced or half typed, which the next player must not find."""
        self._host.forget_speech()
        self._host.clear_typed()
