from pathlib import Path

from candlebre.box import Box
from tests.support.three_in_a_row.art import PlainArt
from tests.support.three_in_a_row.controls import PlainControls, PlainEditing
from tests.support.three_in_a_row.lessons import LESSONS
from tests.support.three_in_a_row.rulebook import RULEBOOK
from tests.support.three_in_a_row.rules import ThreeInARow
from tests.support.three_in_a_row.strategy import NoOpinion
from tests.support.three_in_a_row.wording import PlainWording


class ThreeInARowBox(Box):
    """It never goes to a browser, so it can import all its parts at once."""

    rules = ThreeInARow
    folder = Path(__file__).parent
    blurb = "Make a line."
    credit = "A traditional game."
    art = PlainArt
    wording = PlainWording
    controls = PlainControls
    editing = PlainEditing
    strategy = NoOpinion
    lessons = LESSONS
    rulebook = RULEBOOK
