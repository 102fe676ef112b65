"""What the interface needs from the browser. Tests supply a host of their own."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from candlebre.draw.markup import Markup

Keyframe = Mapping[str, str | float]


class Cue(NamedTuple):
    """Keyframes for the element with this id."""

    element: str
    frames: Sequence[Keyframe]
    duration: int


class Show(NamedTuple):
    """An animation. `cast` is drawn over the board, and is invisible when its cues end."""

    cast: Markup
    cues: Sequence[Cue]
    duration: int


class Viewport(NamedTuple):
    width: int
    height: int
    rem: float = 16


class Disk(Protocol):
    """Text by key. Any method raises OSError when storage is refused or full."""

    def names(self) -> list[str]: ...
    def read(self, key: str) -> str | None: ...
    def write(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...


class Outbox(Protocol):
    can_share: bool

    def copy(self, text: str, otherwise: str = ...) -> None: ...
    def share(self, title: str, link: str) -> None: ...
    def download(self, name: str, text: str) -> None: ...


class Host(Protocol):
    address: str
    """The page's address, without its query and fragment."""
    embedded: bool
    has_extras: bool
    """Whether the late modules can be imported yet."""

    @property
    def disk(self) -> Disk: ...

    @property
    def outbox(self) -> Outbox: ...

    def now(self) -> int:
        """Milliseconds since 1970."""

    def local_time(self, moment: int) -> datetime:
        """The date and time on this device's clock at a moment."""

    def show_address(self, fragment: str, replace: bool) -> None: ...

    def static_part(self, element: str) -> Markup:
        """The content of an element that was built with the page."""

    def load_extras(self) -> None:
        """Answers with the action `extras_loaded` or `extras_failed`."""

    def think(self, request: str, pause: int) -> None:
        """Answers with the action `thought`, `pause` ms after any animation, or at once if 0."""

    def warm_up(self) -> None:
        """The computer will soon be needed."""

    def stop_thinking(self) -> None: ...
    def animate(self, show: Show | None) -> None: ...
    def sound(self, notes: Sequence[tuple[int, str]]) -> None: ...
    def focus(self, element: str) -> None: ...
    def clear_typed(self) -> None: ...
    def forget_speech(self) -> None:
        """Remove what was announced before this action."""

    def announce(self, text: str) -> None: ...
    def set_theme(self, theme: str) -> None: ...
    def keep_storage(self) -> None: ...
    def tell_parent(self, event: Mapping[str, object]) -> None: ...
