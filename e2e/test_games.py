"""Whole games of every kind, by mouse, by touch and by keyboard."""

import pytest
from playwright.sync_api import expect

from candlebre import Match
from e2e.harness import wait_until_playable
from e2e.player import (
    Keyboard,
    Pointer,
    board,
    button,
    expect_position,
    play_out,
    record_address,
    saved_match,
    status,
    type_move,
    visit,
)

PHONE, TABLET = (390, 844), (1024, 768)


def set_up(page, title, *choices):
    page.get_by_role("link", name=f"Open the box: {title}").click()
    for choice in choices:
        page.locator("form:visible label", has_text=choice).click()
    button(page, "Start game").click()
    expect(status(page)).to_be_visible()
    return saved_match(page)


@pytest.mark.parametrize(
    ("title", "choices", "touch", "viewport"),
    [
        ("King's Gambit", ("Surprise Attack", "Fortress"), False, (768, 1024)),
        ("Untitled Card Game", (), True, TABLET),
        ("Untitled Card Game", ("3×3", "Hidden", "Leave them out"), True, PHONE),
        ("Kill The King!", ("Off the corners",), False, (844, 390)),
    ],
    ids=str,
)
def test_a_whole_game_from_the_menu(reuse_page, title, choices, touch, viewport):
    page = reuse_page(touch=touch, viewport=viewport, reduced_motion="reduce")
    match = set_up(page, title, "Two players", *choices)
    assert (match.game.title, bool(match.game.tags)) == (title, bool(choices))
    play_out(Pointer(page, touch), match)
    button(page, "Rematch").click()
    expect(status(page)).to_have_attribute("data-turn", match.game.sides[0])
    expect(page.locator(f"#plate-{match.game.sides[1]} .name")).to_contain_text("Player 1")


@pytest.mark.parametrize(
    ("game", "options", "viewport"),
    [
        ("kings-gambit", {"variants": "assimilation"}, PHONE),
        ("untitled-card-game", {"size": 3}, TABLET),
    ],
    ids=str,
)
def test_a_whole_game_by_keyboard(reuse_page, game, options, viewport):
    match = Match.new(game, **options)
    page = reuse_page(record_address(match), viewport=viewport, reduced_motion="reduce")
    play_out(Keyboard(page), match)


def test_typing_undo_redo_and_resigning(reuse_page):
    match = Match.new("kill-the-king")
    page = reuse_page(record_address(match))
    type_move(page, "a1-a3")
    expect(page.locator("#message")).to_contain_text("A killer moves one square")
    expect(page.get_by_role("textbox", name="Move")).to_have_value("a1-a3")
    type_move(page, "A1 – B2")
    expect(page.get_by_role("textbox", name="Move")).to_have_value("")
    expect(page.locator("#announcer")).to_contain_text("Killers moved from a1 to b2")
    button(page, "Undo").click()
    expect_position(page, match)
    button(page, "Redo").click()
    match.play("a1-b2")
    expect_position(page, match)
    for name in ("More", "Resign", "Resign"):
        button(page, name).click()
    match.resign("guards")
    expect_position(page, match)
    assert status(page).get_attribute("data-turn") is None
    for name in ("More", "Rematch options"):
        button(page, name).click()
    page.get_by_role("switch", name="The winner gives up a piece").click()
    button(page, "Same sides").click()
    page.locator("[data-cell=i9]").click()
    button(page, "Start").click()
    assert saved_match(page).game.tags == {"Without": "i9"}


def test_the_computer_places_and_picks_for_a_player(reuse_page):
    page = reuse_page("new=kings-gambit&opponent=computer&level=1")
    button(page, "Place for me").click()
    expect(page.locator("[data-piece]")).to_have_count(18)
    visit(page, "new=untitled-card-game")
    button(page, "Pick for me").click()
    expect(status(page)).to_have_attribute("data-turn", "blue")
    button(page, "Pick for me").click()
    expect(page.locator(".hand [data-card]")).to_have_count(16)
    expect(page.locator("#pool")).to_have_count(0)
    assert board(page) == {}


def test_the_rules_are_one_tap_away(reuse_page):
    page = reuse_page("new=kings-gambit")
    button(page, "Rules").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("FrustratedPoet")
    expect(dialog.locator("summary").first).to_be_visible()
    page.keyboard.press("Escape")
    expect(dialog).to_be_hidden()
    expect(button(page, "Rules")).to_be_focused()


def test_the_menu_works_before_python_and_a_choice_made_then_is_kept(new_page, site_url):
    page, held = new_page(), []
    page.route("**/*.wasm", lambda route: held.append(route))
    page.goto(site_url, wait_until="domcontentloaded")
    page.get_by_role("link", name="Open the box: King's Gambit").click()
    page.get_by_role("link", name="Rules").click()
    expect(page.get_by_role("heading", name="Fighting")).to_be_visible()
    page.go_back()
    for choice in ("Two players", "Fortress"):
        page.locator("form:visible label", has_text=choice).click()
    button(page, "Start game").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    (download,) = held
    download.continue_()
    wait_until_playable(page)
    assert saved_match(page).game.tags == {"Variants": "fortress"}
