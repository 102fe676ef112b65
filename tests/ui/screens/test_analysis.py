"""Trying any move on the analysis board, and keeping and sharing what comes of it."""

import json
from pathlib import Path

import pytest

from candlebre import Match
from candlebre.formats import links
from candlebre.play import job_runner
from candlebre.play.coach_jobs import ReviewJob
from candlebre.ui.screens.review import engine
from candlebre.ui.screens.review.verdicts import BATCHES
from tests.support.device import Device, MemoryDisk
from tests.support.games import KING_LEFT_OPEN, WIN_IN_THREE, random_game

HEAD = '[Game "kill-the-king"]\n[Format "1"]\n\n'
OPENING = HEAD + "a1-b2 d4-c3 b2-c3\n"
FROZEN = Path(__file__).parents[2] / "frozen/storage-analysis-1.json"


@pytest.fixture(autouse=True)
def shallow_lines(monkeypatch):
    monkeypatch.setattr(engine, "STAGES", engine.STAGES[:2])


def analysing(record=OPENING, disk=None, **fields):
    return Device(links.write({"analysis": record, **fields}), disk)


def body(device):
    """The moves of the record that Share gives."""
    device.press("Share", "Copy record")
    device.close()
    return device.copied.partition("\n\n")[2].strip()


def main_line(device):
    return [int(tag["data-move"]) for tag in device.find("data-move")]


def note(device, text):
    device.press("Note")
    device.submit(text)


def test_a_move_for_either_side_is_a_variation_or_at_the_end_goes_on():
    device = analysing()
    device.tap("e4", "d4")
    device.press("Move 1.")
    device.type("d4-d3", "b2-b3")
    note(device, " Safer,\n{I think} ")
    assert body(device) == "a1-b2 d4-c3 (d4-d3 b2-b3 {Safer, ｛I think｝}) b2-c3 e4-d4"
    assert main_line(device) == [1, 2, 3, 4]
    board = device.board()
    device.reload()
    assert (device.board(), device.notice) == (board, "")
    assert "Safer, {I think}" in device.text()
    device.press("Main line")
    assert device.board() == Match.from_record(OPENING).until(1).board()


def test_a_variation_can_be_promoted_or_deleted_and_either_undone():
    device = analysing(HEAD + "a1-b2 d4-c3 (d4-d3 b2-b3 e4-e3) b2-c3\n", at="1", line="d4-d3")
    device.press("Promote")
    assert (body(device), main_line(device)) == (
        "a1-b2 d4-d3 (d4-c3 b2-c3) b2-b3 e4-e3",
        [1, 2, 3, 4],
    )
    device.press("Delete")
    assert body(device) == "a1-b2 d4-c3 b2-c3"
    device.type("f4-g3")
    device.press("Undo")
    assert body(device) == "a1-b2 d4-d3 (d4-c3 b2-c3) (f4-g3) b2-b3 e4-e3"
    device.press("Undo")
    assert main_line(device) == [1, 2, 3]


def test_a_try_after_a_resignation_leaves_the_result_as_it_was():
    match = Match.from_record(OPENING)
    match.resign("guards")
    device = analysing(match.to_record())
    assert device.status() == ("killers", "resignation")
    device.type("e4-d4")
    assert (device.status(), body(device)) == ("killers", "a1-b2 d4-c3 b2-c3 (b2-c3 e4-d4)")
    assert Match.from_record(device.copied).result == match.result


def test_variations_are_found_again_from_the_game_the_list_and_another_device():
    device = Device()
    device.paste(OPENING)
    game = device.fragment
    device.press("More", "Review", "Start")
    device.type("i1-h2")
    wanted = "a1-b2 (i1-h2) d4-c3 b2-c3"
    device.visit(game)
    device.press("More", "Review")
    assert body(device) == wanted
    other = analysing(at="0")
    other.type("i9-h8")
    other.paste(device.export())
    assert "1 analysis added" in other.notice
    other.visit(next(c["href"] for c in other.controls() if "#analysis=" in c.get("href", "")))
    assert body(other) == "a1-b2 (i9-h8) (i1-h2) d4-c3 b2-c3"


def test_a_tab_that_is_behind_catches_up_and_brings_nothing_back():
    one = analysing(HEAD + "a1-b2 {Good} (i1-h2) d4-c3\n", at="1")
    note(one, "Better")
    other = Device(one.fragment, one.disk, seed=1)
    note(one, "Bad")
    one.press("Variation", "Delete")
    other.press("End")
    assert "another tab" in other.notice
    assert body(other) == "a1-b2 {Bad} d4-c3"


def test_a_note_that_is_being_typed_is_joined_to_another_tabs_work():
    one = analysing(at="0")
    other = Device(one.fragment, one.disk, seed=1)
    other.press("Note")
    one.type("i1-h2")
    other.submit("Hello")
    one.reload()
    assert body(one) == "{Hello} a1-b2 (i1-h2) d4-c3 b2-c3"


def test_with_full_storage_the_address_holds_the_variation():
    device = analysing(at="0")
    device.type("i1-h2")
    device.disk.full = True
    device.type("f4-g3")
    device.reload()
    assert body(device) == "a1-b2 (i1-h2 f4-g3) d4-c3 b2-c3"


def test_an_opened_record_is_a_game_whose_review_has_its_variations():
    device = Device()
    device.paste(HEAD + "a1-b2 {Bold} (i1-h2) d4-c3")
    assert "This record has variations or notes." in device.text()
    device.type("b2-c3")
    device.reload()
    device.press("More", "Review")
    assert body(device) == "a1-b2 {Bold} (i1-h2) d4-c3 b2-c3"


def test_the_first_stored_form_still_opens():
    device = Device("games", MemoryDisk(json.loads(FROZEN.read_text("utf-8"))))
    device.visit(next(c["href"] for c in device.controls() if "#analysis=" in c.get("href", "")))
    assert body(device) == "a1-b2 {Bold} (i1-h2 f4-g3) d4-c3 b2-c3"


def test_a_note_that_is_too_long_is_refused_and_stays_in_its_box():
    device = analysing()
    note(device, "x" * 2001)
    assert "at most 2,000" in device.notice
    assert (device.offers("Save"), device.disk.items) == (True, {})


def test_three_lines_come_best_first_and_can_be_played_or_switched_off():
    device = analysing()
    assert not device.find("data-eval")
    device.answer()
    lines = [tag["data-line"].split() for tag in device.find("data-line")]
    assert len({line[0] for line in lines}) == device.html().count('class="line line-') == 3
    assert 0.5 < float(device.find("data-eval")[0]["data-eval"]) < 1
    ended = Match(Match.from_record(OPENING).game, ["a1-b2", "d4-c3", "b2-c3", *lines[0]])
    device.act("ReviewAction.PLAY", lines[0][0])
    assert device.board() == ended.until(4).board()
    device.press("Computer")
    device.reload()
    assert not (device.requests or device.find("data-line") or device.find("data-eval"))


@pytest.mark.parametrize(("at", "chance"), [(19, "0.99"), (20, "1"), (21, "1"), (23, "1")])
def test_only_a_proof_makes_the_evaluation_whole(at, chance):
    device = analysing(WIN_IN_THREE, at=str(at))
    device.answer()
    assert device.find("data-eval")[0]["data-eval"] == chance


def test_no_line_walks_into_a_short_win_while_another_move_escapes():
    device = analysing(WIN_IN_THREE, at="19")
    device.answer()
    saving = {"d3-d2", "d3-e3", "d3-f3", "d3-e4", "d3-f5", "e6-f5", "e6-g4", "e6-f6"}
    assert {tag["data-line"].split()[0] for tag in device.find("data-line")} <= saving


@pytest.mark.parametrize("page", ["analysis", "review"])
def test_a_game_that_goes_on_shows_no_hidden_card(page):
    match = random_game("untitled-card-game", 3, moves=3, size=3, hands="hidden")
    device = Device(links.write({page: match.to_record()}))
    device.answer()
    for label in ("Start", "Move 2", "End"):
        device.press(label)
        assert not (device.cards() or device.find("data-line") or device.find("data-review"))
    device.type(match.legal_moves()[0])
    assert "Moves can be tried once it is over." in device.text()
    device.press("Share")
    assert not device.offers("Copy record")


def test_a_longer_game_costs_the_page_no_more_answers():
    device, answers = Device(), 0
    match = random_game("kings-gambit", 2, moves=200)
    device.visit(links.write({"review": match.to_record()}))
    while device.requests:
        job_id, request = device.requests.popitem()
        job = job_runner.read_job(request)
        assert isinstance(job, ReviewJob)
        result = [[0.5, "", ["best"], 0, 0, "", None, None]] * job.size
        device.step(device.app.receive, json.dumps({"id": job_id, "result": result}))
        answers += 1
    assert (len(match.moves), bool(device.find("data-review"))) == (200, True)
    assert answers <= BATCHES


def test_the_editor_and_a_puzzle_lead_to_it_and_back():
    device = Device("edit=kill-the-king&Board=e5:king%20c3:killer%20h8:guard")
    for prepare in (lambda: None, lambda: solve_a_puzzle(device)):
        prepare()
        origin, board = device.fragment, device.board()
        device.press("Analyse")
        assert device.fragment.startswith("analysis=")
        device.press("End")
        assert device.board() == board
        device.visit(device.controls()[0]["href"])
        assert links.read(device.fragment)["edit" if "edit" in origin else "puzzle"]


def solve_a_puzzle(device):
    device.visit("puzzles=kings-gambit&puzzle=661f13f6")
    assert not device.offers("Analyse")
    match = Match.new("kings-gambit", board=device.board())
    device.type(next(m for m in match.legal_moves() if Match(match.game, [m]).result))
    device.answer()


def test_pictures_show_the_position_or_each_move_with_the_players_names():
    device = analysing(OPENING.replace("\n\n", '\n[KillersName "<Ann>"]\n\n'), at="1")
    device.press("Share", "The position (PNG)", "The game (GIF)")
    (still,), film = (file.split("\n") for file in device.files.values())
    assert [name[-3:] for name in device.files] == ["png", "gif"]
    assert (len(film), film[1]) == (4, still)
    assert "&lt;Ann&gt; (16) against Guards (8)" in still


def test_somebody_elses_win_opens_as_a_replay_to_watch_or_to_play_on_from():
    match, device = Match.from_record(KING_LEFT_OPEN), Device()
    match.notes["KillersName"] = "Ann"
    device.open(match, computer="guards", level="2")
    assert "Ann wins!" in device.text()
    assert not any(words in device.text() for words in ("You", "Next:"))
    device.press("Watch it")
    for _ in range(4):
        device.ring()
    assert device.board() == match.until(4).board()
    device.press("Play from here", "Start")
    assert (device.match.moves, device.status()) == (match.moves[:4], "killers")
