"""A family at one tablet: a tournament, a handicap match, the journeys, and an older device."""

import json
from pathlib import Path

from playwright.sync_api import expect

from candlebre import catalog, choose_move
from e2e.harness import wait_until_playable
from e2e.player import (
    Pointer,
    add_player,
    button,
    resign,
    saved_match,
    short_game,
    status,
    type_move,
    visit,
    wait_for_turn,
)

FROZEN = Path(__file__).parents[1] / "tests" / "frozen"
CLIMBER = 5
"""The level that plays for the person. It loses few games to the first two opponents."""


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def reload(page):
    page.reload()
    wait_until_playable(page)


def seated(page):
    """Each side's player, from the record."""
    status(page).wait_for(state="attached")
    match = saved_match(page)
    return match, {side: match.notes[f"{side.title()}Name"] for side in match.game.sides}


def test_three_people_hold_a_tournament_across_a_reload(reuse_page):
    page = reuse_page("players", touch=True, reduced_motion="reduce")
    points = {"Ann": 0, "Bob": 0, "李": 0}
    for name in points:
        add_player(page, name)
    visit(page, "game=untitled-card-game")
    for choice in ("A match", "3×3", "Dealt"):
        page.get_by_role("radio", name=choice).check()
    button(page, "Start game").click()
    for name in points:
        button(page, name).click()
    button(page, "Start the tournament").click()
    pairs = set()
    for label in ("First game", "Next game", "Next game"):
        link(page, label).click()
        match, names = seated(page)
        pairs.add(frozenset(names.values()))
        for move in short_game(match):
            type_move(page, move)
            match.play(move)
        for side, name in names.items():
            points[name] += {side: 1, None: 0.5}.get(match.result.winner, 0)
        link(page, "Scoreboard").click()
        if len(pairs) == 1:
            reload(page)
    assert len(pairs) == 3
    for name, earned in points.items():
        shown = page.get_by_role("row", name=name).get_by_role("cell").last.inner_text()
        assert float(shown.replace("½", ".5")) == earned
    best = max(points, key=points.get)
    if list(points.values()).count(points[best]) == 1:
        expect(page.locator(".next-game h2")).to_have_text(f"{best} is the champion!")
    else:
        expect(page.locator(".next-game h2")).to_contain_text("share the title")


def test_a_handicap_follows_the_winner_to_the_other_side_across_a_reload(reuse_page):
    page = reuse_page("matches", touch=True, reduced_motion="reduce")
    page.get_by_role("link", name="King's Gambit").click()
    for name in ("Ann", "Bob"):
        add_player(page, name)
    page.get_by_role("switch", name="The winner gives up a card").click()
    button(page, "Start the match").click()
    link(page, "First game").click()
    assert seated(page)[1] == {"red": "Ann", "blue": "Bob"}
    resign(page)
    link(page, "Next game").click()
    button(page, "Give up red card 9 2 2").click()
    button(page, "Start").click()
    match, names = seated(page)
    Pointer(page, touch=True).play(match, match.legal_moves()[0])
    reload(page)
    assert (names["red"], saved_match(page).game.tags) == ("Bob", {"Without": "r922"})
    assert page.locator("[data-piece]").count() == len(match.board())
    resign(page)
    expect(page.locator("#result")).to_contain_text("Bob wins the match!")


def wins_a_game(page, side):
    while wait_for_turn(page, side):
        match = saved_match(page)
        type_move(page, choose_move(match, level=CLIMBER, seed=0))
    return status(page).get_attribute("data-winner") == side


def test_a_newcomers_first_ten_games_each_lead_on_and_pay_what_they_promise(reuse_page):
    """In the shortest game. The journeys of all three are tested without a browser."""
    page, box = reuse_page("", reduced_motion="reduce"), catalog.find("untitled-card-game")
    link(page, f"Play {box.title}").click()
    expect(page.locator(".primer figure")).to_have_count(2)
    link(page, "For a small child").click()
    expect(page.locator("[data-cell]")).to_have_count(9)
    stars, eased = [], False
    for _ in range(10):
        expect(page.locator(".plate.far")).to_contain_text(f"Level {len(stars) + 1}")
        if not wins_a_game(page, "blue"):
            eased = link(page, "Take a head start").count() > 0
            (link(page, "Take a head start") if eased else button(page, "Rematch")).click()
            continue
        stars.append(1 if eased else 2)
        eased = False
        expect(page.locator(".ascent .lit")).to_have_count(stars[-1])
        expect(page.locator(".ascent .token")).to_be_visible()
        if len(stars) == 1:
            page.get_by_role("button", name="Picnic cloth").click()
        if len(stars) == 8:
            break
        page.get_by_role("button", name="Next:").click()
        expect(page.locator(f"#ground [fill='{box.prizes[0].style.table}']")).to_be_attached()
    assert len(stars) > 2
    visit(page, "")
    link(page, f"Journey in {box.title} {sum(stars)} stars").click()
    for level, earned in enumerate(stars, 1):
        expect(page.locator(f"[data-opponent='{level}']")).to_have_attribute(
            "data-stars", str(earned)
        )
    page.locator("[data-opponent='2']").click()
    expect(page.locator(".plate.far")).to_contain_text("Goatherd")


def test_a_released_devices_progress_becomes_the_first_players_whole(reuse_page):
    page = reuse_page("games")
    items = json.loads((FROZEN / "storage-1.json").read_text())
    del items["candlebre:settings"]  # Its theme would stay on for the tests that share this page.
    page.evaluate("(items) => Object.assign(localStorage, items)", items)
    visit(page, "")
    page.get_by_role("link", name="Players", exact=True).click()
    add_player(page, "Ann")
    record = page.locator("#app .entry")
    for fact in ("2 of 16 stars", "1 lesson", "1 puzzle"):
        expect(record.filter(has_text=fact)).to_have_count(1)
    add_player(page, "Bob")
    expect(record.filter(has_text="No games yet")).to_have_count(3)
    button(page, "Ann").click()
    link(page, "Done").click()
    expect(link(page, "Players Ann")).to_be_visible()
    expect(link(page, "Journey in King's Gambit 2 stars")).to_be_visible()
    visit(page, "games")
    expect(record).to_have_count(3)
