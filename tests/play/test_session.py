"""A session with no screen: its seats, its listeners and the computer's jobs."""

from random import Random

import pytest

from candlebre import Match
from candlebre.ai.selfplay import Played
from candlebre.play import seats
from candlebre.play.coach_jobs import HintJob, SelfPlayJob
from candlebre.play.jobs import Jobs, MoveJob
from candlebre.play.seats import Computer, Person, Seat
from candlebre.play.session import Change, Session
from tests.support.device import Device, FakeHost, run_job


@pytest.fixture
def worker():
    return FakeHost("", None, False)


@pytest.fixture
def jobs(worker):
    return Jobs(worker, Random(1))


def test_it_takes_the_computers_turn_and_tells_its_listeners(worker, jobs):
    match = Match.new("kill-the-king", board="e5:king d4:killer a9:guard", turn="guards")
    session, heard = Session(match, [Computer(3), Person()]), []
    session.listen(heard.append)
    session.advance(jobs)
    assert worker.requests == {}
    session.play("a9-a8")
    for _ in range(2):
        session.advance(jobs)
    (request,) = worker.requests.values()
    jobs.receive(run_job(request))
    session.undo()
    assert heard == [Change.MOVED, Change.MOVED, Change.ENDED, Change.UNDONE]
    assert (session.match.moves, session.undone) == ([], ["a9-a8", "d4-e5"])


def test_a_long_job_and_a_hint_do_not_cancel_each_other(worker, jobs):
    state, answers = Match.new("untitled-card-game", size=3).information_state(), []
    game = jobs.start(SelfPlayJob(state, 1, 0), answers.append)
    dropped = jobs.start(MoveJob(state, 1), answers.append)
    hint = jobs.start(HintJob(state), answers.append)
    late = run_job(worker.requests[dropped])
    jobs.cancel(dropped)
    for answer in (late, run_job(worker.requests[hint]), run_job(worker.requests[game])):
        jobs.receive(answer)
    advice, played = answers
    assert advice.move.startswith("+")
    assert (type(played), played.reason, played.moves) == (Played, "score", 18)


def test_a_new_kind_of_seat_is_one_class(monkeypatch):
    monkeypatch.setattr(seats, "KINDS", dict(seats.KINDS))

    class Novice(Seat):
        kind = "novice"

        def job(self, state, seconds):
            return MoveJob(state, 1)

    device = Device("new=kill-the-king&opponent=novice")
    device.type("a1-b2")
    device.reload()
    device.answer()
    assert (len(device.match.moves), device.players()["Guards"]) == (2, "The computer")
    device.press("More", "Offer a draw")
    device.answer()
    assert "the computer wants to play on" in device.text()
    shared = Device(device.link().partition("#")[2])
    shared.press("More", "Resign", "Resign", "More", "Rematch options", "Swap sides")
    assert shared.players() == {"Killers": "The computer", "Guards": "You"}
    assert "Against the computer" in device.rows()[0]


def test_the_computers_move_waits_for_the_board_and_an_undo_cancels_the_wait():
    device = Device("new=kill-the-king&opponent=computer&level=1")
    device.stillness = -500
    for takes_back in (True, False):
        device.type("a1-b2")
        device.step(device.app.receive, run_job(device.requests.popitem()[1]))
        assert (len(device.match.moves), len(device.timers)) == (1, 1)
        assert "Thinking…" in device.text()
        if takes_back:
            device.press("Undo")
            assert device.timers == []
    device.ring()
    assert len(device.match.moves) == 2
