"""The parts of Kill The King!"""

from pathlib import Path
from typing import TYPE_CHECKING

from candlebre.box import Box, Imbalance
from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.draw.art import Art
from candlebre.games.kill_the_king.rules import KillTheKing
from candlebre.wording.game import Wording

if TYPE_CHECKING:
    from candlebre.ai.strategy import AnyStrategy
    from candlebre.core.handicap import Handicap
    from candlebre.core.teaching import Lesson, Rulebook, Stage
    from candlebre.draw.kit import Kit
    from candlebre.wording.coach import CoachWording


class KillTheKingBox(Box):
    rules = KillTheKing
    folder = Path(__file__).parent
    blurb = "Sixteen killers close in. Eight swift guards stand in their way."
    credit = "Published on the blog An Accumulation Of Things."
    imbalance = Imbalance(
        note="With all sixteen, careful killers nearly always win.",
        offer="Play the even game, without the four corner killers",
        even={"Corners": "yes", "Without": "a1 a9 i1 i9"},
        reminder="Even game: no corner killers.",
    )
    has_puzzles = True
    material = "steel"
    ratings = (400, 570, 930, 1340, 1860, 2180, 2490, 2850)

    @property
    def art(self) -> type[Art]:
        from candlebre.games.kill_the_king.art import KillTheKingArt

        return KillTheKingArt

    @property
    def wording(self) -> type[Wording]:
        from candlebre.games.kill_the_king.wording import KillTheKingWording

        return KillTheKingWording

    @property
    def controls(self) -> type[Controls]:
        from candlebre.games.kill_the_king.controls import KillTheKingControls

        return KillTheKingControls

    @property
    def editing(self) -> type[Editing]:
        from candlebre.games.kill_the_king.controls import KillTheKingEditing

        return KillTheKingEditing

    @property
    def strategy(self) -> "type[AnyStrategy]":
        from candlebre.games.kill_the_king.strategy.strategy import KillTheKingStrategy

        return KillTheKingStrategy

    @property
    def coach_wording(self) -> "type[CoachWording]":
        from candlebre.games.kill_the_king.coach_wording import KillTheKingCoachWording

        return KillTheKingCoachWording

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        from candlebre.games.kill_the_king.course import COURSE
        from candlebre.games.kill_the_king.lessons import LESSONS

        return LESSONS + COURSE

    @property
    def rulebook(self) -> "Rulebook":
        from candlebre.games.kill_the_king.rulebook import RULEBOOK

        return RULEBOOK

    @property
    def handicap(self) -> "type[Handicap]":
        from candlebre.games.kill_the_king.handicap import KillTheKingHandicap

        return KillTheKingHandicap

    @property
    def journey(self) -> "tuple[Stage, ...]":
        from candlebre.games.kill_the_king.journey import STAGES

        return STAGES

    @property
    def kit(self) -> "Kit":
        from candlebre.games.kill_the_king.kit import KIT

        return KIT


BOX = KillTheKingBox()
