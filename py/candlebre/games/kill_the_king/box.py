"""The parts of Kill The King!"""

from pathlib import Path

from candlebre.box import Box, Imbalance
from candlebre.core.time_control import Allowance
from candlebre.games.kill_the_king import (
    designing,
    kit,
    prizes,
    rulebook,
    story,
    strategy,
    teaching,
)
from candlebre.games.kill_the_king.art import KillTheKingArt
from candlebre.games.kill_the_king.controls import (
    KillTheKingControls,
    KillTheKingHandicap,
    KillTheKingWording,
)
from candlebre.games.kill_the_king.journey import JOURNEY
from candlebre.games.kill_the_king.rules import KillTheKing
from candlebre.i18n import _

BOX = Box(
    rules=KillTheKing,
    art=KillTheKingArt,
    wording=KillTheKingWording,
    controls=KillTheKingControls,
    computer=strategy,
    teaching=teaching,
    journey=JOURNEY,
    rewards=prizes,
    origin=story,
    book=rulebook,
    printing=kit,
    designing=designing,
    handicap=KillTheKingHandicap,
    folder=Path(__file__).parent,
    has_puzzles=True,
    blurb=_("Sixteen killers close in. Eight swift guards stand in their way."),
    credit=_("Published on the blog An Accumulation Of Things."),
    imbalance=Imbalance(
        note=_("With all sixteen, careful killers nearly always win."),
        offer=_("Play the even game, without the four corner killers"),
        even={"Corners": "yes", "Without": "a1 a9 i1 i9"},
        reminder=_("Even game: no corner killers."),
    ),
    home="hall",
    clocks=(Allowance(120, 2), Allowance(300, 3), Allowance(600, 5)),
    material="steel",
    ratings=(400, 570, 930, 1340, 1860, 2180, 2490, 2850),
)
