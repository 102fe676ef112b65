"""An embed's address and its iframe, for the Embed dialog and for the oEmbed replies."""

from typing import NamedTuple

from candlebre.draw.markup import tag

HEIGHT = 640
ALL_GAMES = "all-games"
"""The folder of the poster for the whole site. Each game's has the game's id."""


class Embed(NamedTuple):
    only: str = ""
    theme: str = ""
    accent: str = ""
    background: str = ""
    """These two are #rrggbb."""
    fragment: str = ""
    waits: bool = True
    """Whether it shows a poster until it is touched."""

    @property
    def source(self) -> str:
        """Its address, from the site's own."""
        poster = f"{self.only or ALL_GAMES}/" if self.waits else ""
        return poster + self._ending("embed")

    @property
    def link(self) -> str:
        """The same for a tab of its own."""
        has_own_page = self.only and not self.fragment
        return (f"{self.only}/" if has_own_page else "") + self._ending()

    def _ending(self, *flags: str) -> str:
        choices = zip(self._fields[:4], self[:4], strict=True)
        query = [*flags, *(f"{name}={value.lstrip('#')}" for name, value in choices if value)]
        return ("?" + "&".join(query) if query else "") + (self.fragment and f"#{self.fragment}")


def iframe(source: str, title: str) -> str:
    """As plain text, so that a page shows it and does not obey it."""
    frame = tag(
        "iframe",
        src=source,
        title=title,
        width="100%",
        height=HEIGHT,
        loading="lazy",
        allow="clipboard-write; web-share",
        style="border:0;max-width:900px;max-height:100svh",
    )
    return str(frame)
