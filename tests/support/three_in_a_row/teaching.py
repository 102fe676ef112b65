from candlebre.ai.coach.wording import CoachWording
from candlebre.core.teaching import Lesson, Stage, Step, wins

_LINE = Step("Finish the line.", {"Board": "a1:sun a2:sun"}, wins, "Three!", "Look up.")
LESSONS = (Lesson("basics", "A line", (_LINE,), {}),)
STAGES = (Stage("Three in a row", "sun"),) * 8
COACH = CoachWording
