"""Finding a puzzle, solving it, and failing to."""

import re
from datetime import date, timedelta
from itertools import groupby

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach import puzzles
from candlebre.ai.work import finish
from candlebre.draw.icons import icon
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.screens.puzzles import THEMES, has_variant, of_the_day, rating_of
from tests.support.device import Device

each_box = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
KING, CARDS = catalog.find("kill-the-king"), catalog.find("untitled-card-game")
GAMBIT = catalog.find("kings-gambit")


def answer_to(box, puzzle, move):
    match = Match.from_record(puzzle.record)
    match.play(move)
    return finish(puzzles.answer(puzzle, match, box.computer.STRATEGY(match.game)))


def a_move_that_is(state, box, puzzle):
    moves = Match.from_record(puzzle.record).legal_moves()
    return next(move for move in moves if answer_to(box, puzzle, move).state == state)


def on_show(device, box):
    wanted = re.search(r"puzzle=(\w+)", device.fragment)[1]
    return next(puzzle for puzzle in puzzles.load(box.folder) if puzzle.id == wanted)


def solve(device, box):
    puzzle = on_show(device, box)
    match, state = Match.from_record(puzzle.record), "continue"
    strategy = box.computer.STRATEGY(match.game)
    while state == "continue":
        match.play(finish(puzzles.solution(puzzle, match, strategy)))
        device.type(match.moves[-1])
        device.answer()
        state, line = finish(puzzles.answer(puzzle, match, strategy))
        match = Match(match.game, (*match.moves, *line))
    assert "Solved!" in device.text()


@each_box
def test_a_wrong_answer_is_refused_and_not_remembered_and_can_be_tried_again(box):
    puzzle = puzzles.load(box.folder)[0]
    device = Device(f"puzzles={box.id}&puzzle={puzzle.id}")
    device.type(a_move_that_is("wrong", box, puzzle))
    device.answer()
    assert "Not quite" in device.text()
    assert " 1 of" not in Device(f"puzzles={box.id}", device.disk).text()
    device.type(a_move_that_is("solved", box, puzzle))
    assert "Press Try again." in device.text()
    device.press("Try again")
    assert device.board() == Match.from_record(puzzle.record).board()
    solve(device, box)
    device.press("Back")
    assert device.text().count(" 1 of") == 2  # In its grade, and in its theme.
    device.visit(f"puzzles={box.id}&puzzle={puzzle.id}")
    assert "· solved" in device.text()


def test_a_card_puzzle_is_played_to_the_last_card_whether_the_try_is_right_or_wrong():
    puzzle = next(
        each
        for each in puzzles.load(CARDS.folder)
        if each.goal[:2] == ("draw", 2)
        and "Size" not in each.record
        and each.record.count(":") == 12
    )
    device = Device(f"puzzles={CARDS.id}&puzzle={puzzle.id}")
    device.type(a_move_that_is("wrong", CARDS, puzzle))
    device.answer()
    ours, theirs = re.search(
        r"Even with your best moves, it ends (\d+) to (\d+)", device.text()
    ).groups()
    assert (len(device.board()), int(ours) < int(theirs)) == (16, True)
    device.press("Try again")
    solve(device, CARDS)
    assert len(device.board()) == 16
    assert "the score is 8 to 8" in device.text()


def test_a_wrong_defence_is_played_out_until_the_piece_is_lost():
    puzzle = next(each for each in puzzles.load(KING.folder) if each.theme == "defence")
    device = Device(f"puzzles={KING.id}&puzzle={puzzle.id}")
    before = len(device.board())
    device.type(a_move_that_is("wrong", KING, puzzle))
    device.answer()
    assert re.search(r"That lets the \w+ (take|win)|but the \w+ can take", device.text())
    assert len(device.board()) < before


def test_a_hint_gives_the_piece_first_and_then_the_move():
    device = Device("puzzles=kill-the-king&puzzle=today")
    for marked in (1, 2):
        device.press("Hint")
        device.answer()
        assert len(device.marked("hinted")) == marked
        assert not re.search(r"\b[a-i]\d\b", device.text())


@each_box
def test_the_puzzle_of_the_day_mixes_the_grades_and_does_not_soon_repeat(box):
    every = puzzles.load(box.folder)
    days = [of_the_day(every, date(2027, 1, 1) + timedelta(n)) for n in range(140)]
    assert len(set(days)) == len(days)
    assert max(len(list(run)) for _, run in groupby(day.grade for day in days)) == 1
    assert {day.grade for day in days[:7]} == {0, 1, 2, 3}


def rating_shown(device):
    page = Device(f"puzzles={CARDS.id}", device.disk).text()
    return int(re.search(r"Your puzzle rating is (\d+)", page)[1])


def test_the_rating_rises_with_clean_solutions_and_falls_with_a_slip_and_picks_the_next():
    device, ratings = Device(f"puzzles={CARDS.id}"), []
    device.press("Next puzzle for you")
    for _ in range(3):
        ratings.append(rating_of(on_show(device, CARDS)))
        solve(device, CARDS)
        device.press("Next puzzle")
    assert ratings == sorted(set(ratings))
    before = rating_shown(device)
    device.press("Hint")
    device.answer()
    solve(device, CARDS)
    device.press("Next puzzle")
    assert rating_shown(device) < before
    assert abs(rating_of(on_show(device, CARDS)) - rating_shown(device)) <= 75


def test_kings_gambit_has_enough_by_the_standard_rules_and_a_filter_that_next_keeps_to():
    standard = [each for each in puzzles.load(GAMBIT.folder) if not has_variant(each)]
    assert len(standard) >= 200
    assert sum(each.goal.moves >= 3 for each in standard) >= 40
    for label, wanted in (("Standard rules", False), ("Variants", True)):
        device = Device(f"puzzles={GAMBIT.id}")
        device.press(label, "Next puzzle for you")
        for _ in range(5):
            assert has_variant(on_show(device, GAMBIT)) == wanted
            device.press("Skip")


def test_the_puzzle_of_the_day_does_not_name_its_trick():
    device = Device(f"puzzles={KING.id}")
    (row,) = [c["label"] for c in device.controls() if c["label"].startswith("Puzzle of the day")]
    device.press("Puzzle of the day")
    assert not any(theme.title in row + device.text() for theme in THEMES.values())


def test_a_goal_counts_down():
    puzzle = next(each for each in puzzles.load(KING.folder) if each.goal[:2] == ("win", 3))
    device = Device(f"puzzles={KING.id}&puzzle={puzzle.id}")
    device.type(a_move_that_is("continue", KING, puzzle))
    device.answer()
    assert "in 2 moves." in device.text()
    device.press("Restart")
    assert "in 3 moves." in device.text()


def test_next_keeps_to_the_theme_and_skipping_goes_round_without_repeating():
    device, seen = Device(f"puzzles={KING.id}"), set()
    device.press("A sacrifice", "Show more", "A sacrifice")
    for _ in range(6):
        seen.add(on_show(device, KING))
        device.press("Skip")
    assert (len(seen), {puzzle.theme for puzzle in seen}) == (6, {"sacrifice"})
    device.press("Back")
    assert "Give something up" in device.text()


def test_a_beginner_starts_with_the_barest_position():
    device = Device("puzzles=kings-gambit")
    device.press("Next puzzle for you")
    assert len(device.board()) <= 6


def goal_shown(device):
    """The picture's pieces, signs and margin in order, and how many hands it has."""
    found = re.search(r'<i class="goal-picture" aria-hidden="true">(.*?)<strong', device.html())
    if not found:
        return None
    aim, hands = found[1].split('class="turns"')
    names = {icon(name): name for name in ("close", "cup", "shield", "level")}
    for box, pieces in ((KING, "killer guard king"), (GAMBIT, "r? b?"), (CARDS, "r? b?")):
        art = box.art(box.sample_game({}))
        names |= {card_picture(art, piece, 0): piece for piece in pieces.split()}
    things = re.findall(r"<svg.*?</svg>|(?<=<b>)\+\d+", aim)
    return " ".join(names.get(thing, thing) for thing in things), hands.count("<svg")


@pytest.mark.parametrize(
    ("box", "kind", "side", "aim"),
    [
        (KING, "win", "killers", "king close cup"),
        (KING, "win", "guards", "killer close cup"),
        (KING, "gain", "killers", "guard close"),
        (KING, "defend", "killers", "killer shield"),
        (GAMBIT, "win", "red", "b? close cup"),
        (GAMBIT, "gain", "blue", "r? close r? close"),
        (CARDS, "win", "blue", "b? cup"),
        (CARDS, "margin", "red", "r? +{amount} cup"),
        (CARDS, "draw", "blue", "b? level r?"),
    ],
)
def test_every_kind_of_goal_has_its_picture(box, kind, side, aim):
    fitting = (each for each in puzzles.load(box.folder) if each.goal.kind == kind)
    by_amount = sorted(fitting, key=lambda each: -each.goal.amount)
    puzzle = next(each for each in by_amount if Match.from_record(each.record).turn == side)
    device = Device(f"puzzles={box.id}&puzzle={puzzle.id}")
    assert goal_shown(device) == (aim.format(amount=puzzle.goal.amount), puzzle.goal.moves)


def test_the_goals_picture_counts_the_moves_that_are_left_and_gives_way_to_a_verdict():
    puzzle = next(each for each in puzzles.load(CARDS.folder) if each.goal.moves == 2)
    device = Device(f"puzzles={CARDS.id}&puzzle={puzzle.id}")
    device.type(a_move_that_is("continue", CARDS, puzzle))
    assert goal_shown(device)[1] == 2
    device.answer()
    assert goal_shown(device)[1] == 1
    device.press("Restart")
    assert goal_shown(device)[1] == 2
    solve(device, CARDS)
    assert goal_shown(device) is None
