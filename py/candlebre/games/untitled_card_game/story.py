"""Where Untitled Card Game came from."""

from candlebre.draw.markup import Child, tag
from candlebre.i18n import _


def tell() -> Child:
    paragraphs = (
        _(
            "This game began with a little box of 44 blank cards. Its designer made it on 29 July "
            "2024, and coloured the cards by hand during the Olympics. It owes something to "
            "Triple Triad, and it never did find a name."
        ),
        _(
            "Sevens kept turning up in the corners, so two of the cards have eights. They are "
            "there so that the designer’s nieces and nephews could beat those sevens."
        ),
    )
    return [tag("p", paragraph) for paragraph in paragraphs]
