"""Clocks at one screen, against the computer and in a match."""

import json
from pathlib import Path
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.core.time_control import Allowance
from candlebre.play import job_runner
from candlebre.play.stopwatch import thinking_time
from candlebre.ui.screens.play.table import PlayAction
from tests.support.device import Device, MemoryDisk

FROZEN = Path(__file__).parents[2] / "frozen"


def move(device, count=1):
    for _ in range(count):
        device.type(device.match.legal_moves()[0])
        device.wait(0)


def on_the_clock(control="60+2", game="kill-the-king", **options):
    device = Device()
    device.open(Match.new(game, seed=1, timecontrol=control, **options))
    move(device, 2)
    return device


def against_the_computer(control="60+0"):
    device = Device(f"new=kill-the-king&opponent=computer&side=killers&timecontrol={control}")
    move(device)
    device.answer()
    device.wait(0)
    return device


def test_a_game_has_no_clocks_unless_they_are_chosen():
    assert Device("quick=kill-the-king").clocks() == {}
    assert Device("new=kill-the-king&form=1&opponent=person&clock=").clocks() == {}


def test_the_clocks_start_once_both_have_moved_and_add_the_increment():
    device = Device("new=kill-the-king&opponent=person&timecontrol=60%2B2")
    for _ in range(2):
        device.wait(9)
        move(device)
    assert device.clocks() == {"killers": 60, "guards": 60}
    device.wait(7)
    move(device)
    device.wait(3)
    assert device.clocks() == {"killers": 55, "guards": 57}


def test_low_time_is_sounded_and_announced_once_and_running_out_loses():
    device = on_the_clock("30+0")
    device.wait(25)
    assert device.sounds.count("low") == 1
    assert [said for said in device.said if "time is short" in said] == [
        "Killers: time is short. 9 seconds left."
    ]
    device.wait(5)
    device.reload()
    assert (device.status(), device.clocks()["killers"]) == (("guards", "time"), 0)
    assert '[OutOfTime "killers"]' in device.saved().popitem()[1]["record"]


def test_a_move_that_comes_after_the_flag_is_not_played():
    device = on_the_clock("5+0")
    device.wait(4)
    device.relay.now += 1001
    move(device)
    assert (len(device.match.moves), device.status()) == (2, ("guards", "time"))


def reload(device):
    device.reload()


def hide(device):
    device.hide()
    device.wait(600)
    device.hide(False)


def sleep(device):
    device.relay.now += 600_000
    device.ring_alarms()


def go_to_the_menu(device):
    device.visit("")
    assert (device.fragment, device.clocks()) == ("", {})
    device.wait(600)
    device.back()


def pause(device):
    device.press("Pause")


def read_the_rules(device):
    device.press("Rules")
    device.wait(600)
    device.close()


LEAVINGS = reload, hide, sleep, go_to_the_menu, pause, read_the_rules


@pytest.mark.parametrize("leave", LEAVINGS)
def test_leaving_stops_the_clocks_and_covers_the_board(leave):
    device = on_the_clock()
    device.wait(10)
    leave(device)
    device.wait(100)
    move(device)
    device.act(PlayAction.LOOK_BACK, "first")
    device.press("More")
    assert not any(map(device.offers, ("Moves", "Review", "Share or save")))
    device.close()
    assert device.find("class", "app")[0]["class"].split().count("paused") == 1
    assert (len(device.match.moves), device.clocks()["killers"]) == (2, 50)
    device.press("Play on")
    device.wait(5)
    assert device.clocks() == {"killers": 45, "guards": 60}


def test_whatever_happens_a_clock_loses_just_the_time_that_the_board_was_in_view():
    for seed in range(6):
        rng, device, left = Random(seed), on_the_clock("900+1"), {"killers": 900, "guards": 900}
        for _ in range(25):
            side, seconds = device.match.turn, rng.randrange(4)
            device.wait(seconds)
            left[side] -= seconds
            device.clock += rng.randrange(-(10**8), 10**8)  # The system's time is set.
            if rng.randrange(2):
                move(device)
                left[side] += 1
            else:
                rng.choice(LEAVINGS)(device)
                device.press("Play on")
            assert device.clocks() == left


def test_the_curtain_costs_nobody_time():
    device = Device("new=untitled-card-game&opponent=person&hands=hidden&timecontrol=60")
    for _ in range(3):
        device.wait(20)
        device.press("I am")
        device.wait(2)
        move(device)
    assert sorted(device.clocks().values()) == [58, 60]


@pytest.mark.parametrize("leave", LEAVINGS)
def test_a_hidden_hand_is_covered_again_after_a_break(leave):
    device = on_the_clock(game="untitled-card-game", hands="hidden")
    device.press("I am")
    device.wait(1)
    assert device.cards()
    leave(device)
    device.press("Play on")
    assert device.cards() == set()


def test_resigning_and_taking_it_back_gives_no_time():
    device = on_the_clock()
    device.wait(12)
    device.resign()
    device.reload()
    device.wait(30)
    assert device.clocks()["killers"] == 48
    device.press("Undo")
    device.wait(1)
    assert device.clocks()["killers"] == 47


def test_the_clocks_stop_while_two_discuss_a_draw():
    device = on_the_clock()
    device.press("More", "Offer a draw")
    device.wait(100)
    assert device.clocks()["killers"] == 60
    device.act(PlayAction.AGREE_A_DRAW)
    assert device.status() == ("none", "agreement")


def test_an_animation_costs_nobody_time():
    device = on_the_clock()
    device.stillness = -2000
    move(device)
    device.wait(5)
    assert device.clocks()["guards"] == 57


def test_a_tab_that_was_overtaken_does_not_fork_the_game_by_its_clock():
    first = on_the_clock()
    second = Device(first.fragment, first.disk)
    second.press("Play on")
    move(second)
    first.wait(100)
    (game,) = first.saved().values()
    assert (len(Match.from_record(game["record"]).moves), "OutOfTime" in game["record"]) == (
        3,
        False,
    )


def test_the_computer_is_told_its_time_and_loading_costs_it_none():
    device = against_the_computer()
    device.can_think = False
    move(device)
    assert job_runner.read_job(device.request).seconds == 60 / 25
    device.wait(100)
    assert device.clocks() == {"killers": 60, "guards": 60}
    device.can_think = True
    device.wait(62)
    assert device.status() == ("killers", "time")


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_the_budget_outlasts_any_game_if_each_move_takes_a_second_more(box):
    for allowance in box.clocks:
        left = 1000 * allowance.seconds
        for _ in range(500):
            left -= round(1000 * thinking_time(left, allowance)) + 1000
            assert left > 0
            left += 1000 * allowance.increment


def test_a_win_over_a_computer_with_less_time_is_not_rated():
    even, hurried = (against_the_computer(each) for each in ("300%2B3", "300%2B3 5%2B0"))
    played_for = [each.app.screen.session_in_play().played_for for each in (even, hurried)]
    assert [(each.rated, each.eased) for each in played_for] == [(True, False), (False, True)]


@pytest.mark.parametrize("side", ["killers", "guards"])
def test_a_time_handicap_follows_the_person(side):
    form = "clock=handicap&minutes=1.5&increment=2&other_minutes=10&other_increment=0"
    device = Device(f"new=kill-the-king&form=1&opponent=computer&side={side}&{form}")
    other = device.match.opponent(side)
    assert (device.match.allowance(side), device.clocks()[other]) == (Allowance(90, 2), 600)
    device.resign()
    device.press("More", "Rematch options", "Swap sides")
    assert device.app.screen.session_in_play().people == [other]
    assert device.clocks() == {other: 90, side: 600}


@pytest.mark.parametrize("minutes", ["7.5", "7,5", "%207,50%20"])
def test_minutes_can_have_a_decimal_point_or_comma(minutes):
    device = Device(f"new=kill-the-king&form=1&opponent=person&clock=own&minutes={minutes}")
    assert device.clocks() == {"killers": 450, "guards": 450}


def test_part_of_an_added_second_is_refused_and_not_rounded():
    form = "new=kill-the-king&form=1&opponent=person&clock=own&minutes=5&increment="
    assert "whole seconds" in Device(form + "2,5").notice
    assert Device(form + "2,0").match.allowance("guards") == Allowance(300, 2)


@pytest.mark.parametrize("minutes", ["", "0", "-1", "1e9", "601"])
def test_a_bad_time_on_the_form_is_refused(minutes):
    device = Device(f"new=kill-the-king&form=1&opponent=person&clock=own&minutes={minutes}")
    assert device.saved() == {}
    assert "minutes" in device.notice
    assert device.fragment == "game=kill-the-king"


def test_a_match_keeps_each_persons_time_as_they_change_sides():
    device = Device()
    device.add_players("Ann", "Ben")
    device.visit("new=kill-the-king&opponent=match")
    device.press("5 min + 3 s", "Handicap")
    device.act("SetUpAction.SET_TIME", "0 30+3")
    device.press("Start")
    for game, sides in (("First game", ("Ann", "Ben")), ("Next game", ("Ben", "Ann"))):
        device.press(game)
        clocks = device.clocks()
        by_name = {
            device.match.notes[f"{side.title()}Name"]: clocks[side]
            for side in device.match.game.sides
        }
        assert (by_name, tuple(by_name)) == ({"Ann": 30, "Ben": 300}, sides)
        device.resign()
        device.reload()


def test_another_device_takes_the_game_with_its_clocks():
    device, other = on_the_clock(), Device()
    device.wait(10)
    other.choose_file(device.export())
    device.visit("")
    device.press("Kill The King!", "Play on")
    device.wait(10)
    other.choose_file(later := device.export())
    device.visit("")
    device.press("Kill The King!", "Undo")
    other.choose_file(device.export())
    other.choose_file(later)
    assert len(other.rows()) == 1
    other.press("Kill The King!")
    assert other.clocks() == {"killers": 40, "guards": 60}


def test_analysis_plots_the_time_of_each_move():
    device = on_the_clock()
    for seconds in (8, 2):
        device.wait(seconds)
        move(device)
    device.resign()
    device.press("Review")
    assert "Time per move, up to 0:08" in device.text()


def test_analysis_plots_the_turn_that_ran_out():
    device = on_the_clock()
    device.wait(61)
    device.press("Review")
    assert "Time per move, up to 1:00" in device.text()


def test_a_step_just_as_the_time_runs_out_does_not_put_off_the_flag():
    device = on_the_clock()
    device.wait(59)
    device.relay.now += 1500
    device.act("BoardAction.CANCEL")
    device.ring_alarms()
    assert device.match.result.reason == "time"


def test_a_stored_game_with_clocks_opens():
    device = Device(disk=MemoryDisk(json.loads((FROZEN / "storage-clocks.json").read_text())))
    device.press("Kill The King!", "Play on")
    assert device.clocks() == {"killers": 295, "guards": 49}
