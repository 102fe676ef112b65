from pathlib import Path

from candlebre.box import Box
from candlebre.core.journey import Journey, Stage
from tests.support.three_in_a_row import rulebook, strategy, teaching
from tests.support.three_in_a_row.art import PlainArt
from tests.support.three_in_a_row.controls import PlainControls
from tests.support.three_in_a_row.rules import ThreeInARow
from tests.support.three_in_a_row.wording import PlainWording

STAGE = Stage("Three in a row", "sun")
BOX = Box(
    rules=ThreeInARow,
    art=PlainArt,
    wording=PlainWording,
    controls=PlainControls,
    computer=strategy,
    teaching=teaching,
    journey=Journey((STAGE,) * 8, short=STAGE),
    book=rulebook,
    folder=Path(__file__).parent,
    blurb="Make a line.",
    credit="A traditional game.",
)
