"""What a site's owner can choose, in site.toml."""

from typing import NamedTuple

from candlebre import catalog
from candlebre.box import Box
from candlebre.core.notation import letters
from candlebre.core.setup import listed
from candlebre.i18n import _


class Site(NamedTuple):
    """An empty value leaves that choice to us. Each has the name of its key."""

    title: str = ""
    url: str = ""
    """Where the site will be. It ends with a slash."""
    games: tuple[str, ...] = ()
    theme: str = ""
    accent: str = ""
    background: str = ""
    """These two are #rrggbb."""
    home: str = ""
    buy: str = ""
    kits: bool = True
    relay: str = ""
    age: str = ""
    playing_time: str = ""
    warnings: str = ""
    licence: str = ""
    """These four are for the tin."""

    @property
    def boxes(self) -> list[Box]:
        return [catalog.find(game) for game in self.games] or catalog.BOXES

    @property
    def name(self) -> str:
        """The title, which for a site of one game is that game's unless another is given."""
        return self.title or (
            self.boxes[0].title if len(self.boxes) == 1 else _("Candle'Bre Games")
        )

    @property
    def heading(self) -> str:
        """The name as it is lettered."""
        return self.name.replace("'", "’")

    @property
    def is_named_for_its_game(self) -> bool:
        return [letters(box.title) for box in self.boxes] == [letters(self.name)]

    @property
    def description(self) -> str:
        return _(
            "Play {titles} with a friend or against the computer. Free, and works offline."
        ).format(titles=listed((box.title for box in self.boxes), "and"))

    def of_only(self, box: Box) -> "Site":
        return self._replace(title="", games=(box.id,))


STANDARD_SITE = Site()
