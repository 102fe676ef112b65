from candlebre.ai.coach.wording import CoachWording
from candlebre.core.teaching import Lesson, Step, wins
from tests.support.three_in_a_row.wording import PlainWording

_LINE = Step("Finish the line.", {"Board": "a1:sun a2:sun"}, wins, "Three!", "Look up.")
LESSONS = (Lesson("basics", "A line", (_LINE,), {}),)


class PlainCoach(CoachWording):
    names = PlainWording.sides


COACH = PlainCoach
