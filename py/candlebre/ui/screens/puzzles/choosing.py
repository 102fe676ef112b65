"""Which puzzle comes today, and which comes next."""

from collections.abc import Container, Sequence
from datetime import date

from candlebre.ai.coach.puzzles import GRADE_COUNT, Puzzle

TO_MOVE_UP = 5
"""The puzzles of a grade that someone solves before the next grade is offered."""
STRUGGLE = 3
"""With this many wrong moves and hints, the next puzzle is easier."""
_WEEK = (0, 1, 0, 2, 1, 3, 2)
"""Each weekday's grade, from Monday."""


def in_group(puzzles: Sequence[Puzzle], group: str) -> list[Puzzle]:
    """A group is a theme, a grade counting from 1, or "" for all."""
    return [each for each in puzzles if group in ("", each.theme, str(each.grade + 1))]


def of_the_day(puzzles: Sequence[Puzzle], day: date) -> Puzzle:
    """It depends on the date alone. A grade repeats no puzzle until it has used them all."""
    week, weekday = divmod(day.toordinal() - 1, len(_WEEK))
    grade = _WEEK[weekday]
    turn = week * _WEEK.count(grade) + _WEEK[:weekday].count(grade)
    choice = _shuffled([each for each in puzzles if each.grade == grade] or puzzles)
    return choice[turn % len(choice)]


def usual_grade(puzzles: Sequence[Puzzle], solved: Container[str]) -> int:
    """The one above the highest in which someone has solved enough."""
    grades = [each.grade for each in puzzles if each.id in solved]
    passed = [grade for grade in set(grades) if grades.count(grade) >= TO_MOVE_UP]
    return min(max(passed, default=-1) + 1, GRADE_COUNT - 1)


def grade_after(puzzles: Sequence[Puzzle], solved: Container[str], last: Puzzle, slips: int) -> int:
    """Down after a struggle. After a clean solution, toward the solver's usual grade."""
    if slips >= STRUGGLE:
        return max(last.grade - 1, 0)
    if not slips and usual_grade(puzzles, solved) > last.grade:
        return last.grade + 1
    return last.grade


def next_puzzle(
    puzzles: Sequence[Puzzle], solved: Container[str], grade: int, last: Puzzle | None = None
) -> Puzzle | None:
    """An unsolved one of the nearest grade. Going round by id mixes the themes."""
    unsolved = [each for each in puzzles if each.id not in solved and each != last]

    def place(puzzle: Puzzle) -> tuple[int, str]:
        """A beginner starts with the fewest pieces and variants, which make the shortest record."""
        return 0 if puzzle.grade else len(puzzle.record), puzzle.id

    def distance(puzzle: Puzzle) -> tuple[int, int, bool, tuple[int, str]]:
        is_behind = last is not None and place(puzzle) < place(last)
        return abs(puzzle.grade - grade), puzzle.grade, is_behind, place(puzzle)

    return min(unsolved, key=distance, default=None)


def _shuffled(puzzles: Sequence[Puzzle]) -> list[Puzzle]:
    """Ids are checksums, so their order is as good as chance, and the same on every device."""
    return sorted(puzzles, key=lambda puzzle: puzzle.id)
