"""Kill The King! in words."""

from collections.abc import Mapping
from typing import ClassVar

from candlebre.core.game import View
from candlebre.wording.game import Wording


class KillTheKingWording(Wording):
    sides: ClassVar[Mapping[str, str]] = {"killers": "Killers", "guards": "Guards"}
    wins: ClassVar[Mapping[str, str]] = {"killers": "Killers win!", "guards": "Guards win!"}
    endings: ClassVar[Mapping[str, str]] = {
        "king-killed": "A killer has reached the king.",
        "annihilation": "No killer is left. Long live the king!",
    }
    alarm = "The king can be taken!"
    alarm_switch = ("King warning", "Say when the king can be taken")

    def prompt(self, view: View) -> str:
        return "Choose a killer." if view.turn == "killers" else "Choose a guard."

    def stuck(self, piece: str) -> str:
        return "The king never moves." if piece == "king" else super().stuck(piece)
