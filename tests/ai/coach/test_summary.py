"""A side's game in brief."""

from candlebre.ai.findings import Flaw, Proof, Reason, Summary, Verdict, summarise

GOOD = Verdict(0.5, "a1-a2")
FATAL = GOOD._replace(loss=0.01, gap=90, mark="blunder", flaw=Flaw("allows-win"))
LOST = Verdict(0.0, proof=Proof(1, 1))


def dropped(loss):
    return GOOD._replace(loss=loss, gap=100, mark="mistake", flaw=Flaw("leaves-open"))


def test_moments_go_by_their_cost_and_the_move_that_lost_the_game_is_always_one():
    verdicts = {1: dropped(0.15), 3: dropped(0.05), 5: dropped(0.1), 7: dropped(0.2), 9: FATAL}
    summary = summarise(verdicts | {11: LOST, 13: LOST}, 0, has_lost=True)
    assert (summary.moments, summary.mistakes, summary.blunders) == ((7, 1, 9), 4, 1)
    assert (summary.turning, summary.lost_from) == (9, 11)
    assert summarise(verdicts, 0, has_lost=False).moments == (7, 1, 5)


def test_a_loss_that_the_other_side_let_slip_is_not_the_turning_move():
    assert summarise({1: FATAL, 3: GOOD, 5: LOST}, 0, has_lost=True)[-2:] == (None, 5)


def test_a_loser_without_a_mark_is_given_their_weakest_move():
    verdicts = {1: GOOD._replace(gap=20, loss=0.02), 3: GOOD._replace(gap=40, loss=0.05), 5: GOOD}
    assert summarise(verdicts, 0, has_lost=True).moments == (3,)
    assert summarise(verdicts, 0, has_lost=False).moments == ()


def test_accuracy_and_the_best_move_leave_out_moves_that_were_no_choice():
    capture = GOOD._replace(reason=Reason("takes-safely", taken=1))
    verdicts = {1: Verdict(0.5), 3: capture, 5: GOOD, 7: dropped(0.1), 9: FATAL}
    summary = summarise(verdicts, 0, has_lost=False)
    assert (summary.accuracy, summary.best) == (62, 3)
    assert summarise({1: Verdict(0.5)}, 0, has_lost=True) == Summary(None, 0, 0, None, ())


def test_no_move_is_praised_in_a_game_as_good_as_lost():
    verdicts = {2: GOOD._replace(chance=0.95)}
    assert [summarise(verdicts, side, has_lost=False).best for side in (0, 1)] == [2, None]
