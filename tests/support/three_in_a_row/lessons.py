from candlebre.core.goals import wins
from candlebre.core.teaching import Lesson, Step

_LINE = Step("Finish the line.", {"Board": "a1:sun a2:sun"}, wins, "Three!", "Look up.")
LESSONS = (Lesson("basics", "A line", (_LINE,), {}),)
