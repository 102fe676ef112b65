"""Going over a game, and learning from its mistakes."""

import json
import re
from functools import cache

import pytest

from candlebre import Match
from candlebre.formats import links
from tests.support.device import Device, Elements, MemoryDisk
from tests.support.games import KING_LEFT_OPEN, WIN_IN_THREE

LOSS = Match.from_record(KING_LEFT_OPEN)
NOTATION = re.compile(r"[a-m]\d-[a-m]\d|\d@[a-m]\d")


@cache
def judged():
    """What a device has stored once it has reviewed the loss."""
    device = Device(links.write({"review": KING_LEFT_OPEN}))
    assert not device.find("data-review")
    device.answer()
    return device.disk.items


def in_review():
    """The guards' player has just lost to level 2."""
    device = Device(disk=MemoryDisk(judged()))
    device.open(LOSS.until(14), computer="killers", level="2")
    device.answer()
    device.game = device.fragment
    device.press("Review")
    return device


def test_the_summary_gives_each_side_its_accuracy_its_best_move_and_its_moments():
    device = in_review()
    assert [tag["data-review"] for tag in device.find("data-review")] == ["done"]
    moves = {int(tag["data-move"]): tag.get("data-mark") for tag in device.find("data-move")}
    assert (list(moves), moves[14], moves[15]) == (list(range(1, 16)), "blunder", None)
    text = device.text()
    yours, theirs = map(int, re.findall(r"(\d+)% accurate", text))
    assert yours < 80 < theirs
    assert "Move 14: a big mistake This left the king open." in text
    assert "Move 14 let in a sure win. After that, the game was already lost for Guards." in text
    assert not NOTATION.search(text.partition("Share or save")[0])


def test_a_marked_move_is_shown_played_out_and_explained_and_then_the_better_one_is_sought():
    device = in_review()
    device.press("Move 14: a big mistake.")
    assert device.board() == LOSS.until(14).board()
    assert "This left the king open." in device.text()
    assert not device.marked("hinted")
    device.answer()
    assert device.board() == LOSS.board()
    device.press("Find a better move")
    assert (device.board(), device.marked("hinted")) == (LOSS.until(13).board(), set())
    device.tap("f5", "g6")
    device.answer()
    assert "Not quite This left the king open." in device.text()
    assert "king" not in device.board().values()
    device.press("Try another")
    device.tap("e6", "d5")
    device.answer()
    assert "Well done!" in device.text()
    device.press("Next")
    assert "% accurate" in device.text()


def test_learning_from_the_mistakes_visits_the_players_own_moments_and_shows_each_better_move():
    device, seen = in_review(), []
    device.press("Learn from the mistakes")
    while device.offers("Find a better move"):
        seen.append(int(re.search(r"at=(\d+)", device.fragment)[1]))
        device.press("Find a better move", "Show me")
        assert len(device.marked("hinted")) == 2
        assert not NOTATION.search(Elements(device.parts.expand("<!--talk-->")).text)
        device.press("Next")
    assert (len(seen), seen[-1], {number % 2 for number in seen}) == (3, 14, {0})


def test_stepping_onto_a_marked_move_explains_that_move():
    device = in_review()
    device.act("BoardAction.KEY", "ArrowLeft ")
    assert "Move 14: a big mistake This left" in device.text().partition("Share or save")[0]
    device.press("Why?")
    assert device.offers("Find a better move")


@pytest.mark.parametrize("place", [[], ["Move 14: a big mistake."], ["Move 3."]])
def test_trying_again_keeps_the_side_and_the_opponent(place):
    device = in_review()
    device.press(*place)
    if device.offers("Find a better move"):
        device.press("Find a better move", "Show me")
    device.press("Try again", "Start")
    assert device.players() == {"Guards": "You", "Killers": "Level 2, Goatherd"}
    assert len(device.match.moves) == (3 if place == ["Move 3."] else 13)


def test_a_lost_position_is_called_so_and_try_again_starts_before_it():
    device = Device(links.write({"review": WIN_IN_THREE, "side": "guards", "opponent": "computer"}))
    device.answer()
    notes = re.findall(r"mistake (Th.*?\.)", device.text().partition("Share or save")[0])
    assert len(notes) == len(set(notes)) == 3
    device.press("Move 22.")
    assert "The game was already lost." in device.text()
    device.press("Try again", "Start")
    assert len(device.match.moves) == 19


def test_trying_again_lets_the_player_choose():
    device = in_review()
    device.press("Try again", "Killers", "6 Knight", "Start")
    assert device.players() == {"Killers": "You", "Guards": "Level 6, Knight"}


def test_back_and_a_reload_keep_the_place_and_the_analysis_and_the_arrow_returns_to_the_game():
    device = in_review()
    device.press("Move 5.", "Try again", "Start")
    for come_back in (device.back, device.reload):
        come_back()
        assert device.board() == LOSS.until(5).board()
        assert device.find("data-review")
        assert "ReviewJob" not in "".join(device.requests.values())
    device.press("Back")
    assert device.fragment == device.game


def test_without_a_saved_game_the_arrow_opens_the_game_with_its_seats():
    fields = {"review": KING_LEFT_OPEN, "side": "guards", "opponent": "computer", "from": "abc"}
    device = Device(links.write(fields))
    device.press("Back")
    assert (device.match.moves, device.players()["Killers"]) == (LOSS.moves, "Level 3, Candlemaker")


def test_a_resignation_is_mentioned():
    match = LOSS.until(1)
    match.resign("guards")
    device = Device(links.write({"review": match.to_record()}))
    device.answer()
    assert "Guards resigned." in device.text()
    device.press("Start", "End")
    assert "Guards resigned." in device.text()


@pytest.mark.parametrize("damage", [lambda text: text[:-9], lambda text: text.replace("d5", "z9")])
def test_a_damaged_analysis_is_worked_out_again_without_a_word(damage):
    disk = MemoryDisk({key: damage(text) for key, text in judged().items()})
    device = Device(links.write({"review": KING_LEFT_OPEN}), disk)
    assert device.requests
    assert (device.notice, disk.items) == ("", {})


def test_only_the_latest_analyses_are_kept_and_none_is_exported():
    device = Device()
    for count in range(6):
        match = Match.new("kings-gambit")
        match.play(match.legal_moves()[count])
        device.visit(links.write({"review": match.to_record()}))
        device.answer()
    assert len(device.disk.items) == 4
    device.reload()
    assert not device.requests
    device.visit("new=kings-gambit")
    assert not [name for name in json.loads(device.export())["items"] if "review" in name]


def test_an_attack_that_was_already_there_is_told_from_one_that_the_move_walked_into():
    device = in_review()
    device.press("Move 2:")
    assert "This gave up one guard in a swap." in device.text()
    device.press("Move 6:")
    assert "This did not stop an attack, and let the killers take one guard" in device.text()
    device.answer()
    assert 'class="warned"' in device.html()


def test_a_lost_fight_names_its_numbers_and_leaves_the_beaten_card_in_sight():
    match = Match.new("kings-gambit", board="a1:r454 d1:r922 e2:b553 m4:b454")
    match.play("d1-d2=922")
    device = Device(links.write({"review": match.to_record()}))
    device.answer()
    device.press("Move 1:")
    assert "lost one card. 2 loses to 3." in device.text()
    assert 'class="beaten"' in device.html()
    device.press("Find a better move", "Show me")
    assert device.marked("starred") == {"e2"}
