"""A seeded sample of the stored puzzles, proved again. `candlebre prove` takes them all."""

from collections import Counter
from random import Random

import pytest

from candlebre import IllegalMove, Match, catalog
from candlebre.ai.coach import puzzles as coach
from candlebre.ai.coach.puzzles import GRADE_COUNT, load
from candlebre.ai.findings import Goal
from candlebre.ai.strategy import DECIDED, POINT, WIN
from candlebre.ai.work import finish
from tests.support.games import strategy_for

each_box = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
PUZZLES = [puzzle for box in catalog.BOXES for puzzle in load(box.folder)]
SAMPLE = [puzzle for box in catalog.BOXES for puzzle in Random(1).sample(load(box.folder), 16)]


def answer(puzzle, match):
    return finish(coach.answer(puzzle, match, strategy_for(match)))


def solution(puzzle, match):
    return finish(coach.solution(puzzle, match, strategy_for(match)))


def reaches(match, puzzle, moves):
    """Whether the goal can be forced from here, by plain minimax over the bare rules."""
    game, target, tally = match.game, puzzle.goal.target, strategy_for(match).tally
    side = game.start.turn
    only_a_win_will_do = target > DECIDED and not match.view(None).hands

    def forced(position, moves):
        outcome, ours = game.outcome(position), position.turn == side
        if outcome and outcome.winner != game.sides[side]:
            return outcome.winner is None and target <= 0
        if outcome and target <= WIN:
            return True
        if not outcome and not moves and only_a_win_will_do:
            return False
        if outcome or (ours and not moves):
            lead = tally(position)[side] - tally(position)[1 - side]
            return WIN + POINT * lead >= target if outcome else lead >= target
        children = (game.apply(position, move) for move in game.moves(position))
        if ours:
            return any(forced(child, moves - 1) for child in children)
        return all(forced(child, moves) for child in children)

    return forced(match.position, moves)


@each_box
def test_a_game_has_puzzles_of_every_grade_and_option(box):
    puzzles = load(box.folder)
    assert len({puzzle.id for puzzle in puzzles}) == len(puzzles) >= 250
    grades = [puzzle.grade for puzzle in puzzles]
    assert grades == sorted(grades)
    assert all(Counter(grades)[grade] >= 40 for grade in range(GRADE_COUNT))
    assert min(Counter(puzzle.theme for puzzle in puzzles).values()) >= 5
    matches = [Match.from_record(puzzle.record) for puzzle in puzzles]
    assert {match.turn for match in matches} == set(box.rules.sides)
    assert not any(match.information_state().has_secrets for match in matches)
    for option in box.rules.options:
        used = {word for match in matches for word in match.game.tags.get(option.tag, "").split()}
        others = option.choices if option.many else option.choices[1:]
        assert {choice.value for choice in others} - used <= {"hidden"}


@pytest.mark.parametrize("puzzle", SAMPLE, ids=lambda puzzle: puzzle.id)
def test_the_solution_holds_against_the_best_defence(puzzle):
    match = Match.from_record(puzzle.record)
    for _ in range(puzzle.goal.moves):
        match.play(solution(puzzle, match))
        state, line = answer(puzzle, match)
        for reply in line:
            match.play(reply)
        if state != "continue":
            break
    assert state == "solved"
    assert reaches(match, puzzle, 0)
    # It is played out to what it promised: the end of the game, or the reply to the last move.
    assert match.result or (puzzle.goal.kind in ("gain", "defend") and match.turn == match.mover(1))


@each_box
def test_exactly_the_moves_that_reach_the_goal_are_accepted(box):
    class Unordered(type(box.computer.STRATEGY(box.sample_game({})))):
        """The evaluation only orders the replies, which is slow and no part of the verdict."""

        def evaluate(self, position):
            return 0

    puzzles = load(box.folder)
    one_move = [puzzle for puzzle in puzzles if puzzle.goal.moves == 1]
    two_wins = [p for p in puzzles if p.goal.moves == 2 and p.goal.target > DECIDED]
    for puzzle in one_move[::30] + two_wins[:2]:
        match, states = Match.from_record(puzzle.record), Counter()
        moves = match.legal_moves()
        for move in {solution(puzzle, match), *moves[:: 1 + len(moves) // 16]}:
            match.play(move)
            state, line = finish(coach.answer(puzzle, match, Unordered(match.game)))
            left = puzzle.goal.moves - 1
            assert (state != "wrong") == reaches(match, puzzle, left)
            if state == "wrong" and line:
                match.play(line[0])
                assert not reaches(match, puzzle, left)
                match.undo()
            states[state == "wrong"] += 1
            match.undo()
        assert states[True] > states[False] > 0


def test_a_puzzle_is_solved_when_every_reply_loses_at_once():
    board = "a1:r111 c3:r373 a3:b111 a4:b535"
    record = Match.new("kings-gambit", variants="fortress", board=board).to_record()
    puzzle = PUZZLES[0]._replace(record=record, goal=Goal("win", 2, WIN))
    match = Match.from_record(record)
    match.play("c3-b3=733")
    state, (reply,) = answer(puzzle, match)
    match.play(reply)
    assert (state, match.result.winner) == ("solved", "red")


def test_there_is_no_solution_once_the_goal_is_out_of_reach():
    puzzle = PUZZLES[0]
    match = Match.from_record(puzzle.record)
    match.play(solution(puzzle, match))
    with pytest.raises(IllegalMove, match="No move reaches"):
        solution(puzzle, match)


def test_a_wrong_move_gets_the_reply_that_shows_why():
    match = Match.new("kill-the-king", board="e5:king d4:killer a9:killer d6:guard", turn="guards")
    puzzle = PUZZLES[0]._replace(record=match.to_record(), goal=Goal("defend", 2, -1))
    match.play("d6-d7")
    assert answer(puzzle, match) == ("wrong", ("d4-e5",))


def test_a_try_that_loses_the_last_guard_fails_although_the_killers_then_move_for_ever():
    match = Match.new("kill-the-king", board="e5:king a1:killer b1:killer a3:guard", turn="guards")
    puzzle = PUZZLES[0]._replace(record=match.to_record(), goal=Goal("gain", 2, -1, 1))
    match.play("a3-a1")
    state, line = answer(puzzle, match)
    assert (state, line[0], line[-1][-2:]) == ("wrong", "b1-a1", "e5")


def test_a_folder_without_puzzles_has_none(tmp_path):
    assert load(tmp_path) == ()
