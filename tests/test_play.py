"""The game screen, driven without a browser."""

import json

import pytest

from candlebre import Match
from candlebre.app import address, new_game
from tests.device import Device, run_job
from tests.support import random_game, wander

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
    ways = {w["data-value"] for w in device.find("data-do") if w["data-do"] == "lay"}
    assert ways == {"r922", "r229", "r292"}
    assert "9 beats 3 on e2" in device.text()
    assert "2 loses to 3. You lose 1 card." in device.text()
    device.do("lay", "r229")
    assert "9 beats 3, then 5 beats 4, then 5 beats 4. You take 3 cards." in device.text()
    assert device.match.moves == []
    device.do("confirm")
    assert device.match.moves == ["d1-d2=229"]
    assert device.sounds[-7:] == ["place", *["clash", "convert"] * 3]
    assert "9 beats 3 on e2. The piece on e2 changes sides. 5 beats 4 on f2" in device.said[-1]


def test_a_tap_on_the_held_card_turns_it_clockwise():
    device = at("untitled-card-game", size=3, hands="open", red="7621 7711 4444 6532 8800")
    device.tap("r7621", "b2", "b2")
    device.do("confirm")
    assert device.match.board() == {"b2": "r1762"}


@pytest.mark.parametrize(
    ("taps", "reason"),
    [
        ("d4", "not your piece"),
        ("b2", "First choose a piece"),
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
    device.do("toggle", "danger")
    device.do("toggle", "alarm")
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
    device.do("undo")
    assert (device.match.moves, device.request) == (moves[:2], None)
    device.reload()
    device.do("redo")
    assert device.match.moves == moves


def test_undo_works_after_the_game_has_ended():
    device = at(
        "kill-the-king", {"computer": "killers"}, board="e5:king d4:killer a9:guard", turn="guards"
    )
    device.type("a9-a8")
    device.answer()
    assert device.match.result.winner == "killers"
    device.do("undo")
    assert (device.match.moves, device.request) == ([], None)


@pytest.mark.parametrize(
    "deed", [("undo", ""), ("route", ""), ("route", "new=kill-the-king"), ("resign", "killers")]
)
def test_a_stale_move_never_lands(deed):
    device = at("kill-the-king", {"computer": "guards"})
    device.type("a1-b2")
    late = run_job(device.request)
    device.do(*deed)
    before = device.html(), device.saved()
    device.do("thought", late)
    assert (device.html(), device.saved()) == before


def test_a_win_offers_the_next_level_and_is_remembered():
    guards = "d5 d6 e4 e6 f4 f5 f6"
    device = at("kill-the-king", {"computer": "guards", "level": "1"}, without=guards)
    while not device.match.result:
        job = {"kind": "move", "level": 5, "id": 0, "seed": 1, **device.match.sight()._asdict()}
        device.type(json.loads(run_job(json.dumps(job)))["result"])
        device.answer()
    assert device.told == [
        {"type": "result", "game": "kill-the-king", "winner": "killers", "reason": "king-killed"}
    ]
    device.do("next_level")
    assert device.screen.session.seats == {"killers": 0, "guards": 2}
    device.visit("game=kill-the-king")
    assert "Level 1" in device.text("best-kill-the-king")


def test_pick_for_me_finishes_the_draft():
    device = at("untitled-card-game", size=3)
    device.tap("7711")
    device.do("chore")
    device.answer()
    assert (len(device.match.moves), device.match.view(None).phase) == (9, "playing")


def test_place_for_me_finishes_one_army():
    device = at("kings-gambit")
    device.do("chore")
    while device.answer() or device.match.view(None).phase == "placing":
        assert device.match.turn == "blue"
        device.type(device.match.legal_moves()[0])
    assert (len(device.match.moves), device.request) == (18, None)


def test_a_hint_marks_a_move_and_gives_a_reason():
    device = at("kill-the-king", board="e5:king d4:killer a9:guard")
    device.do("hint")
    device.answer()
    assert {c["data-cell"] for c in device.find("data-cell") if "hinted" in c["class"]} == {
        "d4",
        "e5",
    }
    assert device.screen.remark in device.text()
    assert device.screen.remark.endswith(".")


HIDDEN_PAIRS = [
    (
        "untitled-card-game",
        {"size": 3, "hands": "hidden", "red": "7711 7171 4444 6532 8800"},
        [{"blue": "5353 7432 6622 5551"}, {"blue": "8080 5443 5434 5533"}],
    ),
    (
        "kings-gambit",
        {"variants": "surprise-attack"},
        [
            {
                "red": "922 454 454 553 553 733 652 832 643",
                "blue": "454 454 553 553 733 922 652 832 643",
            },
            {
                "red": "922 643 832 652 733 553 553 454 454",
                "blue": "643 832 652 922 733 553 553 454 454",
            },
        ],
    ),
]


@pytest.mark.parametrize("seats", [{}, {"computer": "blue"}])
@pytest.mark.parametrize(("game", "options", "secrets"), HIDDEN_PAIRS)
def test_hidden_cards_change_neither_the_page_nor_the_request(game, options, secrets, seats):
    seen = []
    for secret in secrets:
        device = at(game, seats, **options, **secret)
        device.do("toggle", "danger")
        views = [device.html()]
        for action in ("reveal", "hint", "more", "review", "moves"):
            device.do(action)
            views.append((device.html(), device.request, device.fragment[:6]))
        seen.append((views, device.said))
    assert seen[0] == seen[1]


def test_hidden_hands_are_passed_behind_a_curtain():
    game, options, secrets = HIDDEN_PAIRS[0]
    device = at(game, **options, **secrets[0])
    assert "7711" not in device.html()
    device.do("reveal")
    assert "r7711" in device.html()
    device.type("7711@a1")
    assert "Pass the tablet to Blue" in device.text()
    assert not any(card in device.html() for card in ("7171", "5353"))
    device.do("undo")
    assert "7171" not in device.html()


def test_a_rematch_swaps_sides_and_deals_afresh():
    device = Device("new=untitled-card-game&Hands=open&opponent=computer&level=4&side=red")
    first = device.match.game.tags
    device.visit(new_game.again(device.screen.session, swap=True))
    assert device.screen.session.seats == {"red": 4, "blue": 0}
    assert device.match.game.tags["Red"] != first["Red"]


def test_the_winner_gives_up_a_piece():
    device = Device()
    device.open(random_game("kill-the-king", without="a1"))
    winner = device.match.result.winner
    device.do("rematch")
    device.visit(next(a["href"] for a in device.find("href") if "give=" in a["href"]))
    assert f"{winner.title()} won" in device.text()
    device.tap("e5")
    assert "The king cannot be given up" in device.text()
    device.tap("d4", "c1", "c1")
    device.do("start")
    assert device.match.game.tags == {"Without": "a1 d4"}


@pytest.mark.parametrize(
    ("fragment", "cause"),
    [
        ("game=chess", 'no game called "chess"'),
        ("record=nonsense", "Game tag is missing"),
        (address.write({"record": '[Game "kill-the-king"] a1-a9'}), "move 1"),
        (address.write({"record": '[Game "kill-the-king"]', "computer": "red"}), "killers, guards"),
        (
            address.write({"record": '[Game "kill-the-king"]', "computer": "guards", "level": "9"}),
            "1 to 8",
        ),
        ("saved=elsewhere", "not saved on this device"),
        ("puzzles=kings-gambit&puzzle=x", "no puzzle called"),
        ("record=" + "a" * 1_000_001, "too long"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_address_says_why(fragment, cause):
    assert cause in Device(fragment).text()


def test_a_late_screen_that_fails_to_load_can_be_tried_again():
    device = Device()
    device.online = False
    device.visit("edit=kill-the-king")
    assert "could not be loaded" in device.text()
    device.online = True
    device.do("retry")
    assert "Editor" in device.text()


def test_an_unexpected_error_keeps_the_game_and_offers_its_record():
    device = under_way()
    record = device.match.to_record()
    device.app.crashed("Traceback: {oops}")
    assert "Something went wrong" in device.text()
    report = next(b["data-value"] for b in device.find("data-do") if b["data-do"] == "copy")
    assert Match.from_record(report).to_record() == record


def test_a_win_after_trying_again_is_not_remembered():
    match = Match.new("kill-the-king", board="e5:king d4:killer a9:guard")
    match.play("d4-e5")
    device = Device(address.write({"review": match.to_record(), "at": "0"}))
    device.do("try")
    device.reload()
    device.type("d4-e5")
    assert device.match.result.winner == "killers"
    assert device.app.shell.profile.progress.best == {}
