"""The journey, its stars and its head start, the opponents' talk, and the three ways in."""

import json
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.core.journey import PACES
from candlebre.formats import links, record
from candlebre.ui import routes
from candlebre.ui.widgets.opponents import LINES
from tests.support.device import Device, MemoryDisk


def enter(device, game, level):
    device.visit(f"journey={game}")
    (link,) = [tag for tag in device.find("data-opponent") if tag["data-opponent"] == str(level)]
    device.visit(link["href"])


def stars(device):
    labels = [tag["aria-label"] for tag in device.find("aria-label")]
    return [int(label.split()[1]) for label in labels if label.startswith("Stars")]


def on_the_path(device, game):
    device.visit(f"journey={game}")
    return [int(tag["data-stars"]) for tag in device.find("data-opponent")]


def opponent(device):
    return next(player for player in device.players().values() if player.startswith("Level"))


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_path_brings_in_both_sides_and_every_lesson_and_can_be_climbed(box):
    assert {stage.side for stage in box.journey.stages} == set(box.rules.sides)
    assert {stage.lesson for stage in box.journey.stages} == {
        each.id for each in box.teaching.LESSONS if not each.is_strategy
    }
    device = Device(f"journey={box.id}")
    for level, stage in enumerate(box.journey.stages, 1):
        device.visit(f"quick={box.id}") if level % 2 else device.press("Next")
        assert opponent(device).startswith(f"Level {level}")
        assert device.players()[box.wording.sides[stage.side]] == "You"
        assert stage.tags.items() <= device.match.game.tags.items()
        device.win()
    device.press("See the summit")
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
    device.visit("journey=kill-the-king")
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
    before = achievements.ratings(box)
    device.win()
    assert (stars(device), achievements.ratings(box)) == ([1], before)
    device.press("Journey")
    assert "Next: The high pasture" in device.text()


def test_play_leads_each_person_along_their_own_path_and_a_loss_moves_nobody_back():
    device = Device()
    device.add_players("Bob", "Ann")
    levels = []
    for finish in (device.win, device.win, device.resign, device.resign, device.win, device.win):
        device.visit("quick=kings-gambit")
        levels.append(int(opponent(device)[6]))
        finish()
    assert levels == [1, 2, 3, 3, 3, 4]
    assert on_the_path(device, "kings-gambit") == [2, 2, 2, 2, 0, 0, 0, 0]
    assert "8 of 16 stars" in device.text() and "ating" not in device.text()
    device.become("Bob")
    device.visit("quick=kings-gambit")
    assert opponent(device) == "Level 1, Lamb"


@pytest.mark.parametrize("seed", range(24))
def test_a_win_earns_the_same_stars_wherever_it_began(seed):
    rng = Random(seed)
    box, level, pace = rng.choice(catalog.BOXES), rng.randint(1, 8), rng.choice(PACES)
    head_start, has_hint = rng.choice((0, 0, 1)), rng.random() < 0.4
    address = routes.write(routes.Journey(box, level, head_start, pace))
    match, side = Device(address).match, box.journey.stage(level, pace).side
    form = routes.NewGame(box, match.game.tags, {}, "computer", side, level)
    given = {"record": record.write(match), "computer": match.opponent(side), "level": str(level)}
    for start in (address, routes.write(form), links.write(given)):
        device = Device(start)
        if has_hint:
            device.answer()
            device.press("Hint")
            device.answer()
        device.win()
        expected = [0] * 8
        expected[level - 1] = 1 if head_start or has_hint else 2
        assert (stars(device), on_the_path(device, box.id)) == ([max(expected)], expected), start


def test_wins_that_were_stored_outside_the_journey_have_their_stars():
    win = {"game": "kill-the-king", "outcome": "win", "owners": ["-", ""], "beat_computer": True}
    more = [{}, {"helped": True}, {"occasion": {"eased": True}}, {"own_rules": True}]
    results = {str(n): win | each | {"key": str(n), "level": n} for n, each in enumerate(more, 1)}
    log = json.dumps({"v": 1, "results": results, "feats": {}})
    device = Device(disk=MemoryDisk({"candlebre:log": log}))
    assert on_the_path(device, "kill-the-king") == [2, 1, 1, 0, 0, 0, 0, 0]


def test_the_token_climbs_only_on_new_ground_and_the_result_reads_the_same_later():
    device = Device("quick=kings-gambit")
    device.win()
    first, result = device.fragment, device.parts.elements["result"]
    assert 'class="token"' in result and "Snowfield" in result
    device.press("Rematch")
    device.win()
    assert 'class="token"' not in device.html() and "Snowfield" not in device.html()
    assert "had these two stars already" in device.text()
    device.visit(first)
    assert device.parts.elements["result"] == result


def test_one_tap_on_a_place_tells_who_waits_there_and_what_is_played():
    device = Device("journey=kings-gambit")
    device.press("The inn")
    told = device.text("dialog-body")
    assert all(
        words in told for words in ("Innkeeper", "Careful", "Surprise Attack. You play Blue")
    )
    device.press("Short game")
    assert (opponent(device), len(device.board())) == ("Level 4, Innkeeper", 8)


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_the_primer_lies_on_a_first_game_until_it_is_touched_and_costs_no_tap(box):
    device = Device(f"quick={box.id}")
    device.answer()
    device.reload()
    captions = [tip.figure.caption for tip in box.journey.tips]
    assert len(captions) == 2 and all(caption in device.text() for caption in captions)
    device.tap(min(device.marked("liftable")))
    assert "Choose where it goes" in device.text()
    assert "primer" not in device.html()
    device.win()
    device.press("Rematch")
    assert "primer" not in device.html()


def test_a_stage_shows_what_is_new_in_it_until_it_is_won():
    device = Device("journey=kings-gambit&stage=5")
    assert "changes side" in device.text()
    device.win()
    device.press("Rematch")
    assert "changes side" not in device.text()
    device.press("More", "Resign", "Resign", "Easier")
    assert "shuffled" in device.text() and not device.offers("I know board games")


@pytest.mark.parametrize(
    ("game", "pieces"), [("kings-gambit", 8), ("untitled-card-game", 0), ("kill-the-king", 9)]
)
def test_a_small_child_gets_short_games_all_the_way_up(game, pieces):
    device = Device(f"quick={game}")
    device.press("For a small child")
    for level in (1, 2, 3):
        assert (opponent(device)[6], len(device.board())) == (str(level), pieces)
        assert len(device.match.game.cells) != 16
        device.win()
        device.press("Next") if level == 1 else device.visit(f"quick={game}")
    assert on_the_path(device, game)[:4] == [2, 2, 2, 0]
    assert "You beat the Candlemaker!" in device.rows()[0]
    device.visit(f"quick={game}&pace=short")
    assert opponent(device) == "Level 1, Lamb"


def test_a_short_game_on_a_grown_ups_device_is_against_the_lamb_and_changes_nothing():
    device = Device("journey=kings-gambit&stage=6")
    device.win()
    device.visit("quick=kings-gambit&pace=short")
    assert (opponent(device), len(device.board())) == ("Level 1, Lamb", 8)
    device.visit("quick=kings-gambit")
    assert (opponent(device), len(device.board())) == ("Level 7, Wizard", 24)


def test_someone_who_knows_board_games_says_so_once_and_for_themselves_alone():
    device = Device()
    device.add_players("Bob", "Ann")
    device.visit("quick=kings-gambit")
    device.press("I know board games")
    assert (opponent(device), device.match.view(None).phase) == ("Level 4, Innkeeper", "placing")
    assert device.match.game.tags == {}
    other = Device()
    other.choose_file(device.export().encode())
    for name, level in (("Ann", "4"), ("Bob", "1")):
        other.become(name)
        other.visit("quick=kill-the-king")
        assert opponent(other)[6] == level
    device.visit("quick=kill-the-king")
    device.switch("Usual game")
    device.visit("quick=kill-the-king")
    assert opponent(device) == "Level 1, Lamb"


def test_an_owner_can_make_the_full_game_the_first_and_leave_pages_out():
    device = Device()
    device.site = device.site._replace(pace="full", left_out=frozenset({"workshop", "edit"}))
    device.visit("quick=kings-gambit")
    assert opponent(device) == "Level 4, Innkeeper"
    device.press("The usual game")
    assert opponent(device) == "Level 1, Lamb"
    for page in ("workshop", "edit"):
        device.visit(f"{page}=kings-gambit")
        assert "not part of this site" in device.text()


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
    assert bool(device.app.services.achievements.ratings(box)) == is_rated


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


@pytest.mark.parametrize("step", ["Next", "Rematch"])
def test_a_guest_stays_a_guest_in_the_next_game(step):
    device = Device()
    device.add_players("Leo")
    device.visit("quick=untitled-card-game&pace=short")
    device.press("More", "Who is playing?", "Guest", "Play")
    for _ in range(3):
        device.win()
        device.press(step)
        assert "Leo" not in device.players().values()
        assert not device.offers("I know board games")
    assert on_the_path(device, "untitled-card-game") == [0] * 8


def stars_by_player(device, game, *names):
    totals = []
    for name in names:
        device.become(name)
        totals.append(sum(on_the_path(device, game)))
    return totals


def test_a_win_under_the_wrong_name_is_given_to_the_right_one_on_every_device():
    device, away = Device(), Device(seed=1)
    device.add_players("Leo", "Grandma")
    device.visit("quick=kings-gambit")
    device.win()
    address = device.fragment
    away.paste(device.export())
    device.visit(address)
    device.press("More", "Who played?", "Guest", "Done")
    assert stars(device) == []
    device.press("More", "Who played?", "Leo", "Done")
    assert stars(device) == [2]
    device.press("Next")
    assert "Leo" in device.players().values()
    away.paste(device.export())
    device.paste(away.export())
    for each in (device, away):
        assert stars_by_player(each, "kings-gambit", "Leo", "Grandma") == [2, 0]


def test_a_win_that_was_taken_back_goes_with_its_seat():
    device = Device()
    device.add_players("Leo", "Grandma")
    device.visit("quick=kings-gambit")
    device.win()
    device.press("Undo", "More", "Who is playing?", "Leo", "Play")
    device.win()
    assert stars_by_player(device, "kings-gambit", "Leo", "Grandma") == [2, 0]


def test_a_game_that_came_finished_cannot_be_claimed():
    device = Device("quick=kill-the-king")
    device.win()
    other = Device(seed=1)
    other.add_players("Leo")
    other.visit(links.write({"record": record.write(device.match), "computer": "guards"}))
    other.press("More")
    assert not other.offers("Who played?")


def test_play_carries_on_ones_own_unfinished_stage_and_the_menu_offers_it_first():
    device = Device()
    device.add_players("Bob", "Ann")
    addresses = {}
    for name in ("Ann", "Bob"):
        device.become(name)
        device.visit("quick=kill-the-king")
        assert device.match.moves == []
        device.type("a1-b2")
        addresses[name] = device.fragment
    device.become("Ann")
    device.visit("")
    assert device.find("href", "shelf")[0]["href"] == f"#{addresses['Ann']}"
    device.visit("quick=kill-the-king")
    assert device.fragment == addresses["Ann"]
    device.visit("quick=kill-the-king&pace=short")
    assert device.match.moves == []


@pytest.mark.parametrize("size", [(1024, 768), (375, 553)])
def test_the_primer_keeps_to_the_other_end_from_the_computers_first_move(size):
    ends = []
    for column in "bl":
        device = Device("journey=kings-gambit&stage=6", size=size)
        move = next(each for each in device.match.legal_moves() if f"{column}1" in each)
        device.step(device.app.screen.session_in_play().play, move)
        ends += [tag["class"] for tag in device.find("class") if "primer" in tag["class"]]
    assert ends == ["primer at-start", "primer at-end"]


def test_a_draft_keeps_each_hand_to_one_row_so_that_the_pool_has_room():
    device = Device("journey=untitled-card-game&stage=7")
    assert "--rows:1" in str(device.parts.styles["app"]).replace(" ", "")
    device.press("Pick for me")
    device.answer()
    assert "--rows:2" in str(device.parts.styles["app"]).replace(" ", "")


def test_the_map_says_which_half_of_the_mountain_the_player_is_on():
    device = Device("journey=kill-the-king")
    assert "foothills" in device.html()
    enter(device, "kill-the-king", 4)
    device.win()
    device.visit("journey=kill-the-king")
    assert "foothills" not in device.html()
