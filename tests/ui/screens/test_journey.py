"""The journey, its stars and its head start, the opponents' talk, and the one-tap opponent."""

import pytest

from candlebre import Match, catalog
from candlebre.ui.widgets.opponents import LINES
from tests.support.device import Device


def enter(device, game, level):
    device.visit(f"journey={game}")
    (link,) = [tag for tag in device.find("data-opponent") if tag["data-opponent"] == str(level)]
    device.visit(link["href"])


def stars(device):
    labels = [tag["aria-label"] for tag in device.find("aria-label")]
    return [int(label.split()[1]) for label in labels if label.startswith("Stars")]


def opponent(device):
    return next(player for player in device.players().values() if player.startswith("Level"))


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_path_brings_in_both_sides_and_every_lesson_and_can_be_climbed(box):
    assert {stage.side for stage in box.teaching.STAGES} == set(box.rules.sides)
    assert {stage.lesson for stage in box.teaching.STAGES} == {
        each.id for each in box.teaching.LESSONS if not each.is_strategy
    }
    device = Device(f"journey={box.id}")
    for level, stage in enumerate(box.teaching.STAGES, 1):
        device.press("Play")
        assert opponent(device).startswith(f"Level {level}")
        assert device.players()[box.wording.sides[stage.side]] == "You"
        assert stage.tags.items() <= device.match.game.tags.items()
        device.win()
        device.press("Next" if level < 8 else "The path")
    assert stars(device) == [2] * 8
    assert "reached the summit" in device.text()


@pytest.mark.parametrize("aid", ["hint", "undo", "review"])
def test_help_costs_the_second_star_even_across_a_reload_and_no_star_is_ever_lost(aid):
    device = Device()
    enter(device, "kill-the-king", 3)
    device.type(device.match.legal_moves()[0])
    device.answer()
    address = device.fragment
    device.press(*{"hint": ["Hint"], "undo": ["Undo"], "review": ["More", "Review"]}[aid])
    device.answer() if aid == "hint" else None
    device.visit(address)
    device.win()
    assert stars(device) == [1]
    device.press("Rematch")
    device.win()
    device.press("Undo")
    device.resign()
    device.press("The path")
    assert stars(device) == [0, 0, 2, 0, 0, 0, 0, 0]
    assert device.app.services.achievements.outcomes("kill-the-king") == ["win", "win"]


def test_an_unfinished_stage_is_carried_on_by_its_own_player_only():
    device = Device()
    device.add_players("Bob", "Ann")
    enter(device, "kill-the-king", 1)
    device.type("a1-b2")
    enter(device, "kill-the-king", 1)
    assert device.match.moves == ["a1-b2"]
    device.become("Bob")
    enter(device, "kill-the-king", 1)
    assert device.match.moves == []


@pytest.mark.parametrize(
    ("game", "given"),
    [("kings-gambit", "b454 b454"), ("untitled-card-game", "blue 2"), ("kill-the-king", "d4 f6")],
)
def test_two_losses_bring_an_offer_whose_win_earns_a_star_but_no_rating(game, given):
    device = Device()
    enter(device, game, 1)
    device.resign()
    assert not device.offers("Take a head start")
    device.press("Rematch")
    device.resign()
    device.press("Take a head start")
    assert device.match.game.tags[device.match.game.handicap_tag] == given
    assert device.notice.startswith("The Lamb gives") and " 2 " in device.notice
    achievements, box = device.app.services.achievements, catalog.find(game)
    before = achievements.rating(box)
    device.win()
    assert (stars(device), achievements.best(game)) == ([1], 0)
    assert achievements.rating(box) == before
    device.press("Next")
    assert "Next: The high pasture" in device.text()


def test_the_rating_picks_each_persons_one_tap_opponent():
    device = Device()
    device.add_players("Bob", "Ann")
    levels = []
    for finish in [device.win] * 6 + [device.resign] * 8:
        device.visit("quick=kings-gambit")
        levels.append(int(opponent(device)[6]))
        finish()
    assert levels[:7] == sorted(levels[:7])
    assert levels[0] == 1 and levels[6] >= 3 and levels[-1] < levels[6]
    device.become("Bob")
    device.visit("quick=kings-gambit")
    assert opponent(device) == "Level 1, Lamb"


@pytest.mark.parametrize(
    ("game", "is_rated"),
    [
        ("kill-the-king&side=killers", True),
        ("kill-the-king&side=guards", False),
        ("kill-the-king&side=guards&even=1", True),
        ("untitled-card-game&side=red", False),
        ("untitled-card-game&side=red&Size=5", True),
        ("kings-gambit&side=blue", True),
        ("kings-gambit&Without=r922", False),
    ],
)
def test_a_game_that_its_set_up_would_decide_is_not_rated(game, is_rated):
    device = Device(f"new={game}&opponent=computer")
    box = catalog.find(device.match.game.id)
    device.resign()
    assert (device.app.services.achievements.rating(box) is not None) == is_rated


def test_an_opponent_looks_and_speaks_as_the_game_goes_and_can_be_hushed():
    def face():
        return next(tag["viewbox"] for tag in device.find("viewbox") if tag.get("class") == "face")

    device = Device()
    board = "a1:r454 d1:r922 e2:b553 k4:b454 m4:b454"
    device.open(Match.new("kings-gambit", board=board), computer="blue", level="6")
    assert (LINES[6].hello in device.text(), face()) == (True, "500 0 100 100")
    device.type("d1-d2=229")
    device.answer()
    assert (LINES[6].loses in device.text(), face()) == (True, "500 300 100 100")
    device.type("a1-b1=454")
    assert face() == "500 100 100 100"
    device.resign()
    assert (LINES[6].won in device.text(), face()) == (True, "500 200 100 100")
    device.switch("Opponents’ talk")
    assert "“" not in device.text()


def test_a_guest_is_told_of_no_stars():
    device = Device()
    device.add_players("Ann")
    enter(device, "kill-the-king", 1)
    device.press("More", "Who is playing?", "Guest", "Play")
    device.win()
    assert (stars(device), "star" in device.text()) == ([], False)
