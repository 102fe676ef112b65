"""Giving the other side points."""

from candlebre.core.handicap import Given, Handicap
from candlebre.games.untitled_card_game import bonus

_POINT = "point"


class CardGameHandicap(Handicap):
    kind = "points"

    def givable(self, side: str) -> list[str]:
        return [_POINT] * bonus.MOST

    def given(self, side: str) -> list[str]:
        to_red, to_blue = bonus.read(self.game.tags)
        return [_POINT] * (to_blue if side == "red" else to_red)

    def write(self, given: Given) -> str:
        return bonus.write(red=len(given["blue"]), blue=len(given["red"])).get("Bonus", "")

    def most(self, side: str) -> int:
        return bonus.MOST
