from typing import ClassVar

from candlebre.wording.game import Wording


class PlainWording(Wording):
    sides: ClassVar = {"sun": "Sun", "moon": "Moon"}
    wins: ClassVar = {"sun": "Sun wins!", "moon": "Moon wins!"}
