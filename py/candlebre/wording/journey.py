"""The journey up the mountain."""

from candlebre.wording.plural import plural

TITLE = "{title} journey"
PLACES = {
    1: "The meadow",
    2: "The high pasture",
    3: "The candle shop",
    4: "The inn",
    5: "The pass",
    6: "The castle gate",
    7: "The tower",
    8: "The summit",
}
NEXT_UP, AT_THE_TOP = "Next: {place}", "You have reached the summit!"
YOU_PLAY = "{stage}. You play {side}."
LESSON = "Lesson: {title}"
STARS = "Stars: {stars} of {most}"
STARS_RULE = (
    "A win earns a star. A win with no hint, undo or handicap earns two. "
    "Play any stage, in any order."
)
ONE_STAR = "Win with no hint, undo or handicap for two stars."
TWO_STARS = "Two stars!"
NEXT_OPPONENT = "Next: the {name}"
THE_PATH = "The path"
HEAD_START = "Take a head start"
THE_OPPONENT = "The {name}"
RATING = "Your rating is {rating}. Your closest match is the {name}."
NO_SUCH_STAGE = "The journey has stages 1 to {most}."


def stars_so_far(stars: int, most: int) -> str:
    return f"{stars} of {plural(most, '{} star', '{} stars')}"
