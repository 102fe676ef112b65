"""A player's statistics, and the games and puzzles that they lead to."""

from candlebre import Match
from tests.support.device import Device
from tests.support.games import KING_LEFT_OPEN


def play(device, side, level, wins):
    device.visit(f"new=kill-the-king&opponent=computer&side={side}&level={level}")
    device.win() if wins else device.resign()


def saved_rows(device):
    return [c for c in device.controls() if c.get("href", "").startswith("#saved=")]


def test_results_go_by_side_and_opponent_and_each_leads_to_its_games():
    device = Device("stats")
    assert "Nothing yet." in device.text()
    device.add_players("Bob", "Ann")
    play(device, "killers", 1, wins=True)
    play(device, "killers", 2, wins=False)
    play(device, "guards", 2, wins=True)
    device.visit("players")
    device.press("Statistics")
    for words in (
        "All games Won 2, drawn 0, lost 1",
        "As Killers Won 1, drawn 0, lost 1",
        "Against the Lamb Won 1, drawn 0, lost 0",
        "Your rating went from 400 to",
    ):
        assert words in device.text()
    device.press("Against the Goatherd")
    assert len(saved_rows(device)) == 2
    device.become("Bob")
    device.visit("stats")
    assert "Nothing yet." in device.text()


def test_a_review_counts_its_mistakes_once_and_they_lead_to_games_and_puzzles():
    device, loss = Device(), Match.from_record(KING_LEFT_OPEN)
    play(device, "killers", 1, wins=True)
    device.open(loss.until(14), computer="killers", level="2")
    device.answer()
    game, pages = device.fragment, []
    for _ in range(2):
        device.visit(game)
        device.press("Review")
        device.answer()
        device.visit("stats")
        pages.append(device.text())
        device.disk.items = {k: v for k, v in device.disk.items.items() if ":review:" not in k}
    assert pages[0] == pages[1]
    assert "Your commonest mistakePicking the wrong fight." in pages[0]
    device.press("See those games")
    assert [row["href"] for row in saved_rows(device)] == [f"#{game}"]
    device.back()
    device.press("Practise with puzzles")
    assert "One, two" in device.text()
