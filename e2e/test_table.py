"""The table on a small phone and on a desktop: what is where, and what may not be covered."""

import pytest
from playwright.sync_api import expect

from candlebre import Match, catalog, choose_move
from e2e.player import (
    Keyboard,
    Pointer,
    board,
    button,
    expect_position,
    named,
    record_address,
    saved_match,
    status,
    wait_for_turn,
)
from e2e.screens import SIZES
from e2e.test_access import resize
from tests.support.games import random_game

PHONE, DESKTOP = (375, 553), (1440, 900)
_OVER_THE_BOARD = """() => {
  const board = document.getElementById("board").getBoundingClientRect();
  return [...document.querySelectorAll("#chooser, #result, .plate, .speech, #talk, .tray")]
    .filter((element) => {
      const { left, top, right, bottom } = element.getBoundingClientRect();
      const across = Math.min(right - board.left, board.right - left);
      return Math.min(across, bottom - board.top, board.bottom - top) > 3;
    }).map((element) => element.id);
}"""
_WIDTHS = "(cards) => cards.map((card) => card.getBoundingClientRect().width)"


def widths(page, selector):
    return page.locator(selector).evaluate_all(_WIDTHS)


@pytest.mark.parametrize("size", [PHONE, DESKTOP], ids=str)
@pytest.mark.parametrize("game", catalog.GAMES)
def test_nothing_covers_the_board_from_the_first_tap_to_the_rematch(reuse_page, game, size):
    page = reuse_page(f"quick={game}", touch=True, viewport=size, reduced_motion="reduce")
    finger, side = Pointer(page, touch=True), catalog.find(game).usual_side
    while wait_for_turn(page, side):
        match = saved_match(page)
        piece = finger.hold(match, choose_move(match, level=5, seed=0))
        assert page.evaluate(_OVER_THE_BOARD) == []
        finger.press_if_shown(f"#way-{piece}")
    expect_position(page, saved_match(page))
    assert page.evaluate(_OVER_THE_BOARD) == []
    expect(page.locator("#result .steps > *")).to_have_count(2)
    page.wait_for_timeout(700)  # A tap that follows others at once is taken for drumming.
    button(page, "Rematch").tap()
    expect(status(page)).to_have_attribute("data-turn", side)


@pytest.mark.parametrize(
    "address",
    ["quick=untitled-card-game&opponent=person", "new=untitled-card-game", "new=kings-gambit"],
)
def test_every_face_up_card_can_be_read_on_a_small_phone(reuse_page, address):
    page = reuse_page(address, viewport=PHONE)
    assert min(widths(page, "[data-card], [data-cell]")) >= 36


def test_each_plate_is_by_its_army_and_the_ways_are_as_large_as_the_boards_cards(reuse_page):
    match = Match.new("kings-gambit", variants="assimilation", board="f1:r922 g2:b553 m4:b733")
    page = reuse_page(record_address(match, "&computer=blue"), viewport=PHONE)
    places = "#plate-red", named("f1"), named("m4"), "#plate-blue"
    lefts = [page.locator(place).bounding_box()["x"] for place in places]
    assert lefts == sorted(lefts)
    assert min(widths(page, ".score small")) > 20
    Pointer(page).hold(match, "f1-f2=229")
    assert min(widths(page, ".way > svg:first-child")) >= widths(page, named("f2"))[0]


@pytest.mark.parametrize("game", ["kings-gambit&placed=1", "untitled-card-game&Hands=open"])
def test_face_to_face_neither_players_chooser_covers_the_board_at_any_size(open_page, game):
    page = open_page(f"new={game}&form=1&opponent=person&face=1")
    match, finger = saved_match(page), Pointer(page)
    for _ in range(2):
        move = match.legal_moves()[0]
        piece = finger.hold(match, move)
        for size in SIZES:
            resize(page, size)
            assert page.evaluate(_OVER_THE_BOARD) == [], size
        finger.press(f"#way-{piece}")
        match.play(move)


@pytest.mark.parametrize("game", catalog.GAMES)
def test_a_desktop_has_the_moves_in_two_columns_beside_the_board(reuse_page, game):
    match = random_game(game, seed=2, moves=21)
    page = reuse_page(record_address(match), viewport=DESKTOP)
    stage = page.locator("#board").bounding_box()
    lefts = page.locator("[data-move]").evaluate_all(
        "(all) => all.map((e) => e.getBoundingClientRect().x)"
    )
    assert (len(lefts), len(set(lefts))) == (21, 2)
    for left in (
        *lefts,
        *(page.locator(each).first.bounding_box()["x"] for each in (".plate", "#dock")),
    ):
        assert left > stage["x"] + stage["width"]
    page.locator("[data-move='19']").click()
    page.keyboard.press("ArrowLeft")
    assert board(page) == match.until(18).board()
    expect(page.locator("[data-move='18']")).to_be_focused()
    button(page, "Latest move").click()
    expect_position(page, match)


def test_a_second_enter_on_the_last_move_presses_nothing(reuse_page):
    match = Match.new("kill-the-king", board="e5:king d4:killer a9:guard")
    page = reuse_page(record_address(match, "&computer=guards"), reduced_motion="reduce")
    Keyboard(page).play(match, "d4-e5")
    page.keyboard.press("Enter")
    expect_position(page, match)
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Next:")).to_be_focused()


def test_a_pick_leaves_the_focus_on_the_next_card(reuse_page):
    match = Match.new("untitled-card-game")
    page = reuse_page(record_address(match))
    cards = page.locator("#pool [data-card]").evaluate_all(
        "(all) => all.map((e) => e.dataset.card)"
    )
    Keyboard(page).arrow_to(cards[20])
    page.keyboard.press("Enter")
    expect(page.locator(named(cards[21]))).to_be_focused()
