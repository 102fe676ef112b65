"""Lessons, play by link, puzzles and the editor."""

import pytest
from playwright.sync_api import expect

from candlebre import Match, catalog
from candlebre.ai.coach import puzzles
from candlebre.ai.work import finish
from candlebre.ui.screens.lessons import right_moves, start_of
from e2e.player import (
    Pointer,
    board,
    button,
    expect_position,
    named,
    saved_match,
    short_game,
    status,
    visit,
    wait_for_turn,
)


def test_each_games_first_lesson(reuse_page):
    page = reuse_page(touch=True, reduced_motion="reduce")
    finger = Pointer(page, touch=True)
    for box in catalog.BOXES:
        lesson = box.teaching.LESSONS[0]
        visit(page, f"learn={box.id}")
        page.get_by_role("link", name=lesson.title).tap()
        for step in lesson.steps:
            expect(status(page)).to_contain_text(step.task)
            right = list(right_moves(box, step))
            if step is lesson.steps[0]:
                match = start_of(box, step)
                finger.play(match, next(m for m in match.legal_moves() if m not in right))
                expect(status(page)).to_contain_text(step.advice)
                button(page, "Try again").tap()
            finger.play(start_of(box, step), right[0])
            expect(status(page)).to_contain_text(step.praise)
            finger.press("#onward")
        expect(page.locator(".plate.far")).to_contain_text("Level 1")


def test_a_whole_game_by_links_alone(open_page, axe, site_url):
    clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
    mover = open_page("new=untitled-card-game&Size=3&Hands=hidden&opponent=friend", **clipboard)
    waiter = open_page(**clipboard)
    match = saved_match(mover)
    for move in short_game(match):
        Pointer(mover).play(match, move)
        button(mover, "Send link").click()
        button(mover, "Copy link").click()
        expect(mover.locator("#dialog-note")).to_have_text("Copied.")
        link = mover.evaluate("navigator.clipboard.readText()")
        assert link.startswith(f"{site_url}#play=")
        if match.result:
            button(mover, "QR code").click()
            expect(mover.get_by_role("img", name="QR code")).to_be_visible()
            axe(mover)
        button(mover, "Close").click()
        waiter.goto(link + ".")
        expect_position(waiter, match)
        if len(match.moves) == 1:
            button(waiter, "I play Blue").click()
        mover, waiter = waiter, mover
    assert [
        page.evaluate("Object.keys(localStorage).filter((k) => k.includes(':game:')).length")
        for page in (mover, waiter)
    ] == [1, 1]


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_a_puzzle_is_solved_and_remembered(reuse_page, box):
    every = puzzles.load(box.folder)
    puzzle = every[len(every) // 2]
    page = reuse_page(f"puzzles={box.id}&puzzle={puzzle.id}", reduced_motion="reduce")
    match, state = Match.from_record(puzzle.record), "continue"
    strategy = box.computer.STRATEGY(match.game)
    expect(status(page)).to_contain_text(
        box.teaching.COACH(match.game).goal(puzzle.goal, match.turn)
    )
    button(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(1)
    while state == "continue":
        Pointer(page).play(match, finish(puzzles.solution(puzzle, match, strategy)))
        state, line = finish(puzzles.answer(puzzle, match, strategy))
        for reply in line:
            match.play(reply)
        expect(page.locator(".plate.thinking")).to_have_count(0)
        assert board(page) == match.board()
    expect(status(page)).to_contain_text("Solved!")
    page.get_by_role("link", name="Back").click()
    expect(page.get_by_role("link", name=" 1 of ")).to_have_count(2)


def test_play_on_from_an_edited_position(reuse_page):
    page = reuse_page("edit=kings-gambit")
    for card, cell in (("red card 9 2 2", "d1"), ("blue card 5 5 3", "e2")):
        expect(status(page)).to_contain_text("Each side needs a card")
        button(page, card).click()
        Pointer(page).press(named(cell))
    button(page, "Analyse").click()
    expect(page.locator("[data-eval='1']")).to_have_count(1)
    page.get_by_role("link", name="Back").click()
    button(page, "Set-up").click()
    with page.expect_download() as download:
        button(page, "Save a picture").click()
    button(page, "Close").click()
    assert download.value.path().read_text().startswith("<svg")
    button(page, "Play").click()
    button(page, "Start").click()
    assert wait_for_turn(page, "red")
    Pointer(page).play(saved_match(page), "d1-d2=229")
    expect(status(page)).to_have_attribute("data-winner", "red")
