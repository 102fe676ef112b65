"""The `Bonus` tag: points that one side is given before the game."""

from candlebre.core import setup
from candlebre.core.errors import SetupError, quoted
from candlebre.core.game import Tags
from candlebre.core.patterns import pattern

MOST = 9
_BONUS = pattern(r"(?P<side>red|blue)[ :=+]*(?P<points>[1-9])(?: points?)?")


def read(tags: Tags) -> tuple[int, int]:
    """Red's points and Blue's. At least one of them is 0."""
    text = tags.get("Bonus", "")
    if not text or text in setup.NOTHING:
        return 0, 0
    found = _BONUS.fullmatch(text)
    if not found:
        raise SetupError(
            f'Bonus is one side and 1 to {MOST} points, such as "red 2", but not {quoted(text)}.',
            "Bonus",
        )
    points = int(found["points"])
    return (points, 0) if found["side"] == "red" else (0, points)


def write(red: int, blue: int) -> dict[str, str]:
    """Only one side can have a bonus, so the tag holds the difference."""
    if red == blue:
        return {}
    return {"Bonus": f"{'red' if red > blue else 'blue'} {min(abs(red - blue), MOST)}"}
