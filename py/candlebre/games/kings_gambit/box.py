"""The parts of King's Gambit."""

from pathlib import Path

from candlebre.box import Box
from candlebre.games.kings_gambit import kit, prizes, rulebook, story, strategy, teaching
from candlebre.games.kings_gambit.art import KingsGambitArt
from candlebre.games.kings_gambit.controls import (
    PATTERN,
    KingsGambitControls,
    KingsGambitHandicap,
    KingsGambitWording,
)
from candlebre.games.kings_gambit.journey import JOURNEY
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.i18n import _

BOX = Box(
    rules=KingsGambit,
    art=KingsGambitArt,
    wording=KingsGambitWording,
    controls=KingsGambitControls,
    computer=strategy,
    teaching=teaching,
    journey=JOURNEY,
    rewards=prizes,
    origin=story,
    book=rulebook,
    printing=kit,
    card_pattern=PATTERN,
    handicap=KingsGambitHandicap,
    folder=Path(__file__).parent,
    has_puzzles=True,
    blurb=_("Two armies of triangles. Turn your strongest edge to the enemy."),
    credit=_("Designed by FrustratedPoet for the Candle'Bre project."),
    material="glass",
    ratings=(400, 660, 1060, 1470, 1810, 2080, 2330, 2560),
)
