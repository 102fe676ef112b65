"""A side's game in brief."""

from candlebre.ai.findings import Flaw, Reason, Verdict, summarise

GOOD = Verdict(0.5, "a1-a2")
FATAL = GOOD._replace(gap=90, mark="blunder", flaw=Flaw("allows-win"))


def dropped(loss):
    return GOOD._replace(loss=loss, gap=100, mark="mistake", flaw=Flaw("leaves-open"))


def test_the_move_that_lost_the_game_is_a_moment_however_little_chance_was_left():
    verdicts = {1: dropped(0.2), 3: dropped(0.05), 5: dropped(0.1), 7: dropped(0.15), 9: FATAL}
    summary = summarise(verdicts, has_lost=True)
    assert (summary.moments, summary.mistakes, summary.blunders) == ((1, 7, 9), 4, 1)
    assert summarise(verdicts, has_lost=False).moments == (1, 5, 7)


def test_a_loser_without_a_mark_is_given_their_weakest_move():
    verdicts = {1: GOOD._replace(gap=20, loss=0.02), 3: GOOD._replace(gap=40, loss=0.05), 5: GOOD}
    assert summarise(verdicts, has_lost=True).moments == (3,)
    assert summarise(verdicts, has_lost=False).moments == ()


def test_accuracy_and_the_best_move_leave_out_moves_that_were_no_choice():
    capture = GOOD._replace(reason=Reason("takes-safely", taken=1))
    summary = summarise({1: Verdict(0.5), 3: capture, 5: GOOD, 7: dropped(0.1), 9: FATAL}, False)
    assert (summary.accuracy, summary.best) == (62, 3)
    assert summarise({1: Verdict(0.5)}, has_lost=True) == (None, 0, 0, None, ())
