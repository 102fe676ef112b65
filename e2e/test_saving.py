"""Saved games in a real browser."""

from playwright.sync_api import expect

from candlebre import Match
from e2e.harness import run_python, wait_until_playable
from e2e.player import (
    board,
    button,
    expect_position,
    record_address,
    saved_match,
    status,
    type_move,
    visit,
    wait_for_turn,
)

FILL_STORAGE = """() => {
  localStorage.other ??= "";
  for (let size = 1 << 22; size; ) {
    try { localStorage.other += "x".repeat(size); } catch { size >>= 1; }
  }
}"""


def reload(page):
    page.reload()
    wait_until_playable(page)


def test_reload_back_and_a_killed_tab_lose_nothing(open_page, site_url):
    page = open_page()
    visit(page, record_address(Match.new("kill-the-king"), "&computer=guards&level=7"))
    type_move(page, "a1-b2")
    reload(page)
    assert wait_for_turn(page, "killers")
    match = saved_match(page)
    assert (len(match.moves), match.moves[0]) == (2, "a1-b2")
    page.go_back()
    expect(page.locator("#shelf")).to_contain_text("2 moves")
    page.go_forward()
    expect_position(page, match)
    tab = page.context.new_page()
    page.close()
    tab.goto(site_url)
    tab.locator("#shelf a").click()
    expect_position(tab, match)


def test_storage_that_fills_in_mid_game(open_page):
    match = Match.new("kill-the-king")
    page = open_page(record_address(match))
    for move in ("a1-b2", "d4-d3"):
        type_move(page, move)
        match.play(move)
        page.evaluate(FILL_STORAGE)
    expect(page.locator("#toast")).to_contain_text("not saving")
    reload(page)
    expect_position(page, match)


def test_export_and_import_between_profiles(open_page, tmp_path):
    home = open_page("new=kill-the-king")
    type_move(home, "a1-b2")
    visit(home, "games")
    with home.expect_download() as download:
        button(home, "Export everything").click()
    away = open_page("games")
    huge = tmp_path / "huge.json"
    with huge.open("wb") as file:
        file.truncate(200_000_000)
    away.get_by_label("Import").set_input_files(huge)
    expect(away.locator("#toast")).to_contain_text("limit is 16 MB")
    away.get_by_label("Import").set_input_files(download.value.path())
    away.locator("#app .entry").click()
    assert board(away)["b2"] == "killer"


def test_a_record_is_pasted_or_opened_as_a_word_processor_saved_it(reuse_page):
    lines = ("[Game “Kill The King!”]", "[KillersName “Zoë <b>”]", "1. A1–B2 {bold}")
    text = "Our game\r\n\r\n" + "".join(f"> {line}\r\n" for line in lines)
    page = reuse_page("game=kill-the-king")
    button(page, "Open a record").click()
    page.get_by_label("Paste a record").fill(text + "2. d4-d1")
    button(page, "Open").click()
    expect(page.locator("#dialog-note")).to_contain_text('Line 6, move 2, "d4-d1"')
    assert page.get_by_label("Paste a record").input_value().endswith("d4-d1")
    for encoding, name in (("cp1252", "Zoë"), ("utf-16", "Zoë"), ("cp1251", "Иван")):
        saved = text.replace("Zoë", name).encode(encoding)
        file = {"name": "game.txt", "mimeType": "text/plain", "buffer": saved}
        page.get_by_label("Choose a file").set_input_files(file)
        expect(page.locator(".plate.near")).to_contain_text(f"{name} <b>")
        assert board(page)["b2"] == "killer"
        visit(page, "game=kill-the-king")
        button(page, "Open a record").click()


def test_an_unexpected_error_keeps_the_game(open_page, problems):
    problems.allow("ZeroDivisionError")
    page = open_page("new=kill-the-king")
    type_move(page, "a1-b2")
    run_python(
        page,
        """
        from candlebre.ui.board.board import Board
        Board.flip = lambda *_: 1 / 0
        """,
    )
    button(page, "More").click()
    button(page, "Flip the board").click()
    expect(page.get_by_role("dialog")).to_contain_text("Something went wrong")
    assert Match.from_record(page.locator("textarea").input_value()).moves == ["a1-b2"]
    button(page, "Play on").click()
    type_move(page, "d4-d3")
    expect(status(page)).to_have_attribute("data-turn", "killers")


def test_json_nested_beyond_the_limit_is_refused_and_python_lives(open_page):
    page = open_page("games")
    deep = "[" * 20_000 + "]" * 20_000
    page.evaluate("(deep) => localStorage['candlebre:progress'] = deep", deep)
    export = f'{{"kind": "candlebre-export", "version": 1, "items": {{"a": {deep}}}}}'
    file = {"name": "deep.json", "mimeType": "text/plain", "buffer": export.encode()}
    page.get_by_label("Import").set_input_files(file)
    expect(page.locator("#toast")).to_contain_text("limit is 50 levels")
    visit(page, "")
    expect(page.locator("#toast")).to_contain_text("could not be read")


HOME_SCREEN_APP = """
  navigator.standalone = true;
  navigator.canShare = ({ files }) => files.length === 1;
  navigator.share = async ({ files }) => { window.shared = await files[0].text(); };
"""


def test_a_home_screen_app_asks_for_safaris_games_and_exports_by_the_share_sheet(
    new_page, site_url, axe
):
    page = new_page(viewport=(390, 844))
    page.add_init_script(HOME_SCREEN_APP)
    page.goto(site_url)
    wait_until_playable(page)
    expect(page.get_by_text("Played in Safari before?")).to_be_in_viewport()
    button(page, "Move my games").click()
    button(page, "Save as a file").click()
    page.wait_for_function("window.shared?.includes('candlebre-export')")
    axe(page)


def test_a_move_saved_just_as_the_address_changes_does_not_undo_that(reuse_page):
    page = reuse_page("new=kill-the-king")
    page.evaluate(
        """() => {
          location.hash = "games";
          move.value = "a1-b2";
          move.form.requestSubmit();
        }"""
    )
    expect(page.locator("#app .entry")).to_contain_text("1\u00a0move")
