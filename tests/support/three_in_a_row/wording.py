from typing import ClassVar

from candlebre.core.narration import Wording


class PlainWording(Wording):
    sides: ClassVar = {"sun": "Sun", "moon": "Moon"}
    wins: ClassVar = {"sun": "Sun wins!", "moon": "Moon wins!"}
