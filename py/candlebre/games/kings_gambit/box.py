"""The parts of King's Gambit."""

from pathlib import Path
from typing import TYPE_CHECKING

from candlebre.box import Box
from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.core.game import AnyGame
from candlebre.draw.art import Art
from candlebre.games.kings_gambit.rules import KingsGambit
from candlebre.wording.game import Wording

if TYPE_CHECKING:
    from candlebre.ai.strategy import AnyStrategy
    from candlebre.core.card_pattern import CardPattern
    from candlebre.core.handicap import Handicap
    from candlebre.core.teaching import Lesson, Rulebook, Stage
    from candlebre.draw.kit import Kit
    from candlebre.wording.coach import CoachWording


class KingsGambitBox(Box):
    rules = KingsGambit
    folder = Path(__file__).parent
    blurb = "Two armies of triangles. Turn your strongest edge to the enemy."
    credit = "Designed by FrustratedPoet for the Candle'Bre project."
    has_puzzles = True
    material = "glass"
    ratings = (400, 660, 1060, 1470, 1810, 2080, 2330, 2560)

    @property
    def art(self) -> type[Art]:
        from candlebre.games.kings_gambit.art import KingsGambitArt

        return KingsGambitArt

    @property
    def wording(self) -> type[Wording]:
        from candlebre.games.kings_gambit.wording import KingsGambitWording

        return KingsGambitWording

    @property
    def controls(self) -> type[Controls]:
        from candlebre.games.kings_gambit.controls import KingsGambitControls

        return KingsGambitControls

    @property
    def editing(self) -> type[Editing]:
        from candlebre.games.kings_gambit.controls import KingsGambitEditing

        return KingsGambitEditing

    @property
    def strategy(self) -> "type[AnyStrategy]":
        from candlebre.games.kings_gambit.strategy.strategy import KingsGambitStrategy

        return KingsGambitStrategy

    @property
    def coach_wording(self) -> "type[CoachWording]":
        from candlebre.games.kings_gambit.coach_wording import KingsGambitCoachWording

        return KingsGambitCoachWording

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        from candlebre.games.kings_gambit.course import COURSE
        from candlebre.games.kings_gambit.lessons import LESSONS

        return LESSONS + COURSE

    @property
    def rulebook(self) -> "Rulebook":
        from candlebre.games.kings_gambit.rulebook import RULEBOOK

        return RULEBOOK

    def rulebook_for(self, game: AnyGame) -> "Rulebook":
        from candlebre.games.kings_gambit.rulebook import make_rulebook

        assert isinstance(game, KingsGambit)
        return make_rulebook(game.army)

    @property
    def card_pattern(self) -> "CardPattern":
        from candlebre.games.kings_gambit.pattern import PATTERN

        return PATTERN

    @property
    def handicap(self) -> "type[Handicap]":
        from candlebre.games.kings_gambit.handicap import KingsGambitHandicap

        return KingsGambitHandicap

    @property
    def journey(self) -> "tuple[Stage, ...]":
        from candlebre.games.kings_gambit.journey import STAGES

        return STAGES

    @property
    def kit(self) -> "Kit":
        from candlebre.games.kings_gambit.kit import KIT

        return KIT

    def kit_for(self, game: AnyGame) -> "Kit":
        from candlebre.games.kings_gambit.kit import make_kit

        assert isinstance(game, KingsGambit)
        return make_kit(game)


BOX = KingsGambitBox()
