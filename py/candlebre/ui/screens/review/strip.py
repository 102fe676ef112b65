"""The game's moves as a row of buttons, with the marked ones standing out."""

from collections.abc import Mapping
from functools import lru_cache

from candlebre.core.match import Match
from candlebre.draw.markup import Markup, tag
from candlebre.ui.board import move_list
from candlebre.ui.parts import Parts
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.telling import Teller
from candlebre.wording import board as board_words
from candlebre.wording import review as words


def strip(parts: Parts, match: Match, teller: Teller, at: int, marks: Mapping[int, str]) -> Markup:
    items = []
    for number, ply in enumerate(match.plies[1:], 1):
        colour = "second" if match.plies[number - 1].position.turn else "first"
        look = colour, move_list.beaten(ply), marks.get(number, "")
        items.append(_item(number, teller.deed(number), *look, number == at, number == max(at, 1)))
    return parts.add("ol", "strip", items, aria_label=board_words.MOVES)


@lru_cache(maxsize=512)
def _item(
    number: int, deed: str, colour: str, beaten: int, mark: str, is_current: bool, takes_tab: bool
) -> Markup:
    """Only one takes the Tab key. The arrow keys go from there."""
    button = tag(
        "button",
        str(number),
        tag("b", words.SIGNS[mark]) if mark else move_list.capture_sign(beaten),
        type="button",
        id=f"move-{number}",
        cls=colour,
        tabindex=0 if takes_tab else -1,
        data_do=str(ReviewAction.OPEN),
        data_value=number,
        data_move=number,
        data_mark=mark or None,
        aria_current="step" if is_current else None,
        aria_label=board_words.sentences(f"{words.move_title(number, mark)}.", deed),
    )
    return tag("li", button)
