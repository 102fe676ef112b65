"""Winning and losing on time in a real browser. Live clocks are in `test_live.py`."""

from playwright.sync_api import expect

from candlebre import Match
from e2e.harness import wait_until_playable
from e2e.player import Pointer, button, record_address, status

TIMED = '[Game "kill-the-king"][TimeControl "{}"] a1-b2 e6-e7 {}'


def seconds(page, side):
    return int(page.locator(f"[data-clock={side}]").get_attribute("data-seconds"))


def reload_and_play_on(page, side):
    """Waits for a second to pass, and checks that a reload gives none of it back."""
    before = seconds(page, side)
    page.wait_for_selector(f"[data-clock={side}]:not([data-seconds='{before}'])")
    page.reload()
    wait_until_playable(page)
    expect(page.locator("[data-piece]").first).to_be_hidden()
    stopped = seconds(page, side)
    page.wait_for_timeout(1200)
    assert seconds(page, side) == stopped < before
    button(page, "Play on").click()


def expect_win_on_time(page, side):
    expect(status(page)).to_have_attribute("data-reason", "time")
    expect(status(page)).to_have_attribute("data-winner", side)


def test_one_wins_and_one_loses_on_time_at_one_screen_across_a_reload(open_page):
    match = Match.from_record(TIMED.format("600+5 8+0", ""))
    page = open_page(record_address(match), touch=True, viewport=(390, 844))
    Pointer(page, touch=True).play(match, "b2-c3")
    reload_and_play_on(page, "guards")
    expect_win_on_time(page, "killers")
    assert (seconds(page, "guards"), seconds(page, "killers") > 570) == (0, True)


def test_a_player_loses_on_time_to_the_computer_across_a_reload(open_page):
    match = Match.from_record(TIMED.format("8+0 600+0", ""))
    page = open_page(record_address(match, "&computer=guards"))
    reload_and_play_on(page, "killers")
    expect_win_on_time(page, "guards")
    page.reload()
    expect_win_on_time(page, "guards")


def test_a_player_wins_on_time_when_the_computer_has_none_left(open_page):
    match = Match.from_record(TIMED.format("600+0 60+0", "{[%clk 0:00:00]}"))
    page = open_page(record_address(match, "&computer=guards&level=8"))
    reload_and_play_on(page, "killers")
    Pointer(page).play(match, "b2-c3")
    expect_win_on_time(page, "killers")
