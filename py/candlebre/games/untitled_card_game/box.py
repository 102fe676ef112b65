"""The parts of Untitled Card Game."""

from pathlib import Path

from candlebre.box import Box, Imbalance
from candlebre.core.time_control import Allowance
from candlebre.games.untitled_card_game import kit, prizes, rulebook, story, strategy, teaching
from candlebre.games.untitled_card_game.art import CardGameArt
from candlebre.games.untitled_card_game.controls import (
    PATTERN,
    CardGameControls,
    CardGameHandicap,
    CardGameWording,
)
from candlebre.games.untitled_card_game.journey import JOURNEY
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from candlebre.i18n import _

BOX = Box(
    rules=UntitledCardGame,
    art=CardGameArt,
    wording=CardGameWording,
    controls=CardGameControls,
    computer=strategy,
    teaching=teaching,
    journey=JOURNEY,
    rewards=prizes,
    origin=story,
    book=rulebook,
    printing=kit,
    card_pattern=PATTERN,
    handicap=CardGameHandicap,
    folder=Path(__file__).parent,
    has_puzzles=True,
    blurb=_("Lay a card, beat its neighbours, and paint the grid your colour."),
    credit=_("Published on the blog An Accumulation Of Things."),
    imbalance=Imbalance(
        note=_("On 4×4, Blue lays the last card and wins far more often."),
        offer=_("Play the even game, on 5×5"),
        even={"Size": "5"},
        when={"Size": "4"},
        reminder=_("Blue lays a card fewer, so has a bonus point."),
    ),
    home="kitchen",
    clocks=(Allowance(60, 2), Allowance(120, 3), Allowance(300, 5)),
    material="paper",
    ratings=(400, 810, 970, 1210, 1370, 1550, 1670, 1750),
)
