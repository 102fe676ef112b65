"""The game screen, driven without a browser."""

import pytest

from candlebre import Match, choose_move
from candlebre.formats import code, links
from tests.support.device import Device, run_job
from tests.support.games import random_game, wander

CHAIN = "d1:r922 e2:b553 f2:b445 g2:b454 a1:r454 m4:b643"


def at(game, seats=None, **options):
    device = Device()
    device.open(Match.new(game, seed=1, **options), **(seats or {}))
    return device


def under_way(level="2"):
    device = Device(f"new=kill-the-king&opponent=computer&level={level}")
    for move in ("a1-b2", "c1-c2"):
        device.type(move)
        device.answer()
    return device


def test_the_preview_shows_each_rotation_and_the_whole_chain():
    device = at("kings-gambit", variants="assimilation", board=CHAIN)
    device.tap("d1", "d2")
    ways = {way["data-value"] for way in device.controls() if way["class"] == "way"}
    assert ways == {"r922", "r229", "r292"}
    assert "9 beats 3 on e2" in device.text()
    assert "You take 3 cards." in device.text()
    assert "then" not in device.text()
    device.tap("d2")
    assert "You lose 1 card." in device.text()
    assert device.match.moves == []
    device.press("+3")
    assert device.match.moves == ["d1-d2=229"]
    assert device.sounds[-7:] == ["place", *["clash", "convert"] * 3]
    assert "9 beats 3 on e2. The piece on e2 changes sides. 5 beats 4 on f2" in device.said[-1]


def test_a_tap_on_the_held_card_turns_it_clockwise():
    device = at("untitled-card-game", size=3, hands="open", red="7621 7711 4444 6532 8800")
    device.tap("r7621", "b2", "b2")
    assert device.way_shown() == "r1762"


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        ("d4", "not your piece"),
        ("c3", "Nothing of yours can go there"),
        ("a1 a4", "A killer moves one square"),
    ],
)
def test_an_illegal_attempt_says_why(taps, reason):
    device = at("kill-the-king")
    device.tap(*taps.split())
    assert reason in device.text()
    assert device.match.moves == []


def test_warnings():
    device = at("kill-the-king", board="e5:king d4:killer d2:guard c1:killer", turn="guards")
    assert "The king can be taken!" in device.text()
    assert "in danger" not in device.html()
    device.switch("Show danger", "King warning")
    assert "king can be taken" not in device.text()
    endangered = [c["data-cell"] for c in device.find("data-cell") if "danger" in c["aria-label"]]
    assert endangered == ["e5", "d2"]


def test_a_game_near_the_limit_says_so():
    match = wander(80)
    device = Device()
    device.open(match)
    assert "A draw in 20 moves" in device.text()


def test_undo_returns_to_the_persons_last_decision_and_redo_comes_back():
    device = under_way()
    moves = device.match.moves
    device.press("Undo")
    assert (device.match.moves, device.request) == (moves[:2], None)
    device.reload()
    device.press("Redo")
    assert device.match.moves == moves


def test_undo_works_after_the_game_has_ended():
    device = at(
        "kill-the-king", {"computer": "killers"}, board="e5:king d4:killer a9:guard", turn="guards"
    )
    device.type("a9-a8")
    device.answer()
    assert device.match.result.winner == "killers"
    device.press("Undo")
    assert (device.match.moves, device.request) == ([], None)


@pytest.mark.parametrize(
    "presses", [["Undo"], ["Back"], ["More", "New game"], ["More", "Resign", "Resign"]]
)
def test_a_stale_move_never_lands(presses):
    device = at("kill-the-king", {"computer": "guards"})
    device.type("a1-b2")
    late = run_job(device.request)
    device.press(*presses)
    before = device.html(), device.saved()
    device.step(device.app.receive, late)
    assert (device.html(), device.saved()) == before


def test_a_win_offers_the_next_level_and_is_remembered():
    guards = "d5 d6 e4 e6 f4 f5 f6"
    device = at("kill-the-king", {"computer": "guards", "level": "1"}, without=guards)
    while not device.match.result:
        device.type(choose_move(device.match, level=5, seed=1))
        device.answer()
    assert device.told == [
        {"type": "result", "game": "kill-the-king", "winner": "killers", "reason": "king-killed"}
    ]
    device.press("Next: Goatherd")
    assert device.players() == {"Killers": "You", "Guards": "Level 2, Goatherd"}
    device.visit("")
    assert device.text("climbed-kill-the-king") == "1 star"


def test_pick_for_me_picks_one_hand_and_leaves_the_other_to_its_player():
    device = at("untitled-card-game", size=3)
    device.press("Pick for me")
    chosen = set()
    for _ in range(4):
        device.answer()
        assert device.status() == "blue"
        card = min(card for card in device.cards() if card.isdigit())
        chosen.add(f"b{card}")
        device.tap(card)
    device.answer()
    assert {card for card in device.cards() if card[0] == "b"} == chosen
    assert len(device.cards()) == 9


def test_either_of_two_people_can_resign():
    device = at("kill-the-king")
    device.press("More", "Resign", "Resign for Guards instead")
    assert device.status() == ("killers", "resignation")
    device.press("Undo", "More", "Resign", "Resign")
    assert device.status() == ("guards", "resignation")


@pytest.mark.parametrize("address", ["new=kill-the-king", "puzzles=kill-the-king&puzzle=today"])
def test_a_late_hint_leaves_the_piece_in_hand(address):
    device = Device(address)
    device.press("Hint")
    device.tap(next(c["data-cell"] for c in device.find("data-cell") if "liftable" in c["class"]))
    device.answer()
    classes = " ".join(cell["class"] for cell in device.find("data-cell"))
    assert "lifted" in classes
    assert "hinted" in classes


def test_the_ending_counts_the_cards_that_the_winner_really_holds():
    spare = "454 454 454 553 553 553 733 733 922 652 652 832"
    home = " ".join(f"{'abcdefghijklm'[n]}4:r{card}" for n, card in enumerate(spare.split()))
    board = f"{home} d1:r922 e2:b553 f2:b445 g2:b436 m1:b643"
    device = at("kings-gambit", variants="assimilation", board=board)
    device.type("d1-d2=229")
    assert "Red holds 15 cards." in device.text()


@pytest.mark.parametrize(
    ("address", "steps", "said"),
    [
        ("new=kill-the-king&opponent=watch", ["Pause", "a1"], "paused. Press Play on"),
        ("new=kill-the-king&opponent=watch", ["a1"], "The computer plays both sides"),
        ("new=kings-gambit&Variants=fortress&Board=a1:r922 c2:x m4:b454", ["c2"], "is a barrier"),
        ("new=kings-gambit&Variants=surprise-attack", ["r?"], "still face down"),
    ],
)
def test_a_refusal_says_what_is_true(address, steps, said):
    device = Device(address)
    for step in steps:
        device.press(step) if step.istitle() else device.tap(step)
    assert said in device.text()


@pytest.mark.parametrize(
    ("board", "said"),
    [
        ("a1:r922 a2:x b1:x b2:b111 d2:r454 m4:b454", "That boxes you in, and loses the game."),
        ("a1:b922 a2:x b1:x b2:b111 d2:r454 m4:b454", "That wins the game!"),
        ("b2:b922 d2:r111", "That loses the game."),
    ],
)
def test_a_preview_says_when_the_move_ends_the_game(board, said):
    device = at("kings-gambit", variants="fortress", board=board)
    device.tap("d2", "c2")
    assert said in device.text()
    assert said in device.said[-1]
    assert device.status() == "red"


def test_place_for_me_finishes_one_army():
    device = at("kings-gambit")
    device.press("Place for me")
    while device.answer() or device.match.view(None).phase == "placing":
        assert device.match.turn == "blue"
        device.type(device.match.legal_moves()[0])
    assert (len(device.match.moves), device.request) == (18, None)


def test_a_hint_marks_a_move_and_gives_a_reason():
    device = at("kill-the-king", board="e5:king d4:killer a9:guard")
    device.press("Hint")
    device.answer()
    assert {c["data-cell"] for c in device.find("data-cell") if "hinted" in c["class"]} == {
        "d4",
        "e5",
    }
    assert "This wins the game." in device.text()


def test_a_rematch_swaps_sides_and_deals_afresh():
    device = Device("new=untitled-card-game&Hands=open&opponent=computer&level=4&side=red")
    first = device.match.game.tags
    device.press("More", "Resign", "Resign", "More", "Rematch options", "Swap sides")
    assert device.players() == {"Red": "Level 4, Innkeeper", "Blue": "You"}
    assert device.match.game.tags["Red"] != first["Red"]


def test_a_rematch_keeps_the_players_names_whole():
    device = Device("new=kill-the-king&KillersName=Ann (2)&GuardsName=Bob Jr.&side=killers")
    device.press("More", "Resign", "Resign", "More", "Rematch options", "Swap sides")
    assert device.players() == {"Guards": "Ann (2)", "Killers": "Bob Jr."}


def test_a_handicap_needs_a_piece_and_never_the_king():
    device = Device("new=kill-the-king&give=any")
    device.tap("e5")
    assert "The king cannot be given up" in device.text()
    device.tap("d4", "d4")
    assert not device.offers("Start")
    device.tap("d4", "c1")
    device.press("Start")
    assert (device.offers("Hint"), len(device.board())) == (True, 23)


def test_an_unexpected_error_keeps_the_game_and_offers_its_record():
    device = under_way()
    device.crash("Traceback: {oops}")
    assert "Something went wrong" in device.text()
    device.press("Copy the report")
    assert Match.from_record(device.copied).plies == device.match.plies


def last_move_of_a_win():
    match = random_game("kill-the-king", seed=1)
    assert match.result.winner == "killers"
    winning = match.moves[-1]
    match.undo()
    return match, winning


def stars_won(device):
    assert device.status() == ("killers", "king-killed")
    device.visit("")
    return device.text("climbed-kill-the-king")


@pytest.mark.parametrize("reopened", [False, True])
def test_a_win_after_trying_again_is_not_remembered(reopened):
    match, winning = last_move_of_a_win()
    device = Device(links.write({"review": match.to_record()}))
    device.press("Try again", "Start")
    device.visit(device.link()) if reopened else device.reload()
    device.type(winning)
    assert stars_won(device) == ""


def test_a_win_from_an_edited_position_is_not_remembered_however_it_is_opened():
    edited = Match.new("kill-the-king", board="e5:king d4:killer a9:guard")
    for game in ({"record": edited.to_record()}, {"play": edited.to_code()}):
        device = Device(links.write(game | {"computer": "guards", "level": "8"}))
        device.type("d4-e5")
        assert stars_won(device) == ""


def test_a_game_too_long_for_a_link_still_offers_its_record(monkeypatch):
    device = under_way()
    monkeypatch.setattr(code, "MOVE_LIMIT", 3)
    device.press("More", "Share or save", "Copy record")
    assert "too long for a game link" in device.text("dialog-body")
    assert not (device.offers("Copy link") or device.offers("Embed"))
    assert Match.from_record(device.copied).moves == device.match.moves
