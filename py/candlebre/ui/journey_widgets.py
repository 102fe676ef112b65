"""What the path and a stage's result card have in common."""

from candlebre.box import Box
from candlebre.draw.icons import icon
from candlebre.draw.markup import Markup, tag
from candlebre.storage.achievements import MOST_STARS, Achievements
from candlebre.wording import journey as words

LOSSES_BEFORE_OFFER = 2
LARGEST_HANDICAP = 4


def stars(earned: int) -> Markup:
    shapes = [tag("i", icon("star"), cls="lit" if n < earned else None) for n in range(MOST_STARS)]
    label = words.STARS.format(stars=earned, most=MOST_STARS)
    return tag("span", shapes, cls="star-row", role="img", aria_label=label)


def handicap_due(box: Box, stage: int, achievements: Achievements) -> int:
    """What the opponent offers to give. It grows with each loss."""
    losses = achievements.losses_running(box.id, stage)
    return min(losses, LARGEST_HANDICAP) if box.handicap and losses >= LOSSES_BEFORE_OFFER else 0
