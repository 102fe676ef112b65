"""Stars, and the token that climbs the mountain."""

from collections.abc import Sequence

from candlebre.draw import faces
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.i18n import _, ngettext
from candlebre.storage.achievements import MOST_STARS
from candlebre.storage.roster import Player


def row(earned: int) -> Markup:
    shapes = [tag("i", icon("star"), cls="lit" if n < earned else None) for n in range(MOST_STARS)]
    label = _("Stars: {stars} of {most}").format(stars=earned, most=MOST_STARS)
    return tag("span", shapes, cls="star-row", role="img", aria_label=label)


def total(stars: Sequence[int]) -> str:
    """`stars` has those won against each opponent."""
    most = MOST_STARS * len(stars)
    words = ngettext("{stars} of {most} star", "{stars} of {most} stars", most)
    return words.format(stars=sum(stars), most=most)


def token(player: Player | None) -> Markup:
    return tag("span", faces.picture(player.picture if player else faces.GUEST), cls="token")
