"""The parts of Untitled Card Game."""

from pathlib import Path
from typing import TYPE_CHECKING

from candlebre.box import Box, Imbalance, QuickStart
from candlebre.core.controls import Controls
from candlebre.core.editing import Editing
from candlebre.core.game import AnyGame
from candlebre.draw.art import Art
from candlebre.games.untitled_card_game.rules import UntitledCardGame
from candlebre.wording.game import Wording

if TYPE_CHECKING:
    from candlebre.ai.strategy import AnyStrategy
    from candlebre.core.card_pattern import CardPattern
    from candlebre.core.handicap import Handicap
    from candlebre.core.teaching import Lesson, Rulebook, Stage
    from candlebre.draw.kit import Kit
    from candlebre.wording.coach import CoachWording


class CardGameBox(Box):
    rules = UntitledCardGame
    folder = Path(__file__).parent
    blurb = "Lay a card, beat its neighbours, and paint the grid your colour."
    credit = "Published on the blog An Accumulation Of Things."
    quick_start = QuickStart({"Hands": "open"}, side="blue")
    imbalance = Imbalance(
        note="On 4×4, Blue lays the last card and wins far more often.",
        offer="Play the even game, on 5×5",
        even={"Size": "5"},
        when={"Size": "4"},
        reminder="Blue lays a card fewer, so has a bonus point.",
    )
    has_puzzles = True
    material = "paper"
    ratings = (400, 810, 970, 1210, 1370, 1550, 1670, 1750)

    @property
    def art(self) -> type[Art]:
        from candlebre.games.untitled_card_game.art import CardGameArt

        return CardGameArt

    @property
    def wording(self) -> type[Wording]:
        from candlebre.games.untitled_card_game.wording import CardGameWording

        return CardGameWording

    @property
    def controls(self) -> type[Controls]:
        from candlebre.games.untitled_card_game.controls import CardGameControls

        return CardGameControls

    @property
    def editing(self) -> type[Editing]:
        from candlebre.games.untitled_card_game.controls import CardGameEditing

        return CardGameEditing

    @property
    def strategy(self) -> "type[AnyStrategy]":
        from candlebre.games.untitled_card_game.strategy.chains import StrategyForAnyRules

        return StrategyForAnyRules

    @property
    def coach_wording(self) -> "type[CoachWording]":
        from candlebre.games.untitled_card_game.coach_wording import CardGameCoachWording

        return CardGameCoachWording

    @property
    def lessons(self) -> "tuple[Lesson, ...]":
        from candlebre.games.untitled_card_game.course import COURSE
        from candlebre.games.untitled_card_game.lessons import LESSONS

        return LESSONS + COURSE

    @property
    def rulebook(self) -> "Rulebook":
        from candlebre.games.untitled_card_game.rulebook import RULEBOOK

        return RULEBOOK

    def rulebook_for(self, game: AnyGame) -> "Rulebook":
        from candlebre.games.untitled_card_game.rulebook import make_rulebook

        assert isinstance(game, UntitledCardGame)
        return make_rulebook(game)

    @property
    def card_pattern(self) -> "CardPattern":
        from candlebre.games.untitled_card_game.pattern import PATTERN

        return PATTERN

    @property
    def handicap(self) -> "type[Handicap]":
        from candlebre.games.untitled_card_game.handicap import CardGameHandicap

        return CardGameHandicap

    @property
    def journey(self) -> "tuple[Stage, ...]":
        from candlebre.games.untitled_card_game.journey import STAGES

        return STAGES

    @property
    def kit(self) -> "Kit":
        from candlebre.games.untitled_card_game.kit import KIT

        return KIT

    def kit_for(self, game: AnyGame) -> "Kit":
        from candlebre.games.untitled_card_game.kit import make_kit

        assert isinstance(game, UntitledCardGame)
        return make_kit(game)


BOX = CardGameBox()
