"""Fills a device under version 1.0, publishes today's site at the same address, and updates.

python -m benchmarks.update [en] [de]

Each argument is a browser's language. Version 1.0 speaks only English. This needs the
repository's history, and it stops with an error if anything is not whole afterwards.
"""

import os
import subprocess
import sys
import tarfile
from io import BytesIO
from typing import NamedTuple

from playwright.sync_api import expect, sync_playwright

from candlebre import Match, choose_move
from candlebre.tools.checkout import ROOT, read_folder
from candlebre.tools.config import STANDARD_SITE, Site
from candlebre.tools.site.assemble import assemble, kit_files, sealed
from e2e.broker import new_broker
from e2e.harness import START_MS, Host, launch_options, wait_until_playable
from e2e.player import (
    add_player,
    button,
    expect_position,
    record_address,
    saved_match,
    short_game,
    status,
    type_move,
    visit,
    wait_for_turn,
)
from e2e.wording import said

RELEASE = "2111445"
KING, CARDS = "kill-the-king", "untitled-card-game"
PLAYERS = "Ann", "Bob", "李"
RULES = "Gran’s rules"


class Kept(NamedTuple):
    """What the old site showed. A game or a tournament is known by its address."""

    games: dict[str, Match]
    tournament: str
    points: dict[str, float]
    live: str
    linked: str


def released_site(relay):
    folder = ROOT / "build" / "releases" / RELEASE
    if not (folder / "package.json").exists():
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        with tarfile.open(fileobj=BytesIO(archive)) as files:
            files.extractall(folder, filter="data")
    (folder / "site.toml").write_text(f'relay = "{relay}"\nkits = false')
    command = [sys.executable, "-m", "candlebre", "build", "site", "--config", "site.toml"]
    environment = os.environ | {"PYTHONPATH": str(folder / "py")}
    subprocess.run(command, cwd=folder, env=environment, check=True)
    return read_folder(folder / "site")


def reopen(page, url):
    page.goto("about:blank")
    page.goto(url)
    wait_until_playable(page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def link(page, name):
    return page.get_by_role("link", name=said(page, name), exact=True)


def address(page):
    return page.url.partition("#")[2]


def move_on(page, *watchers):
    match = saved_match(page)
    type_move(page, move := choose_move(match, level=2, seed=1))
    match.play(move)
    for each in (page, *watchers):
        expect(status(each)).to_have_attribute("data-turn", match.turn)
        expect_position(each, match)


def move_by_link(page, friend):
    move_on(page)
    button(page, "Send link").click()
    friend.goto(page.get_by_role("textbox", name=said(page, "Link")).input_value())
    page.keyboard.press("Escape")
    expect_position(friend, saved_match(page))


def a_move_each_way_live(page, friend):
    for each in (page, friend):
        expect(each.locator("html")).to_have_attribute("data-live", "connected")
    expect(page.locator("[data-invite]")).to_have_count(0)
    move_on(page, friend)
    move_on(friend, page)


def finish_a_fixture(page, points):
    status(page).wait_for(state="attached")
    match = saved_match(page)
    for move in short_game(match):
        type_move(page, move)
        match.play(move)
    for side in match.game.sides:
        points[match.notes[f"{side.title()}Name"]] += {side: 1, None: 0.5}.get(
            match.result.winner, 0
        )
    link(page, "Scoreboard").click()
    expect_points(page, points)


def expect_points(page, points):
    for name, earned in points.items():
        shown = page.get_by_role("row", name=name).get_by_role("cell").last.inner_text()
        assert float(shown.replace("½", ".5")) == earned


def fill(page, friend):
    games = {}

    def keep():
        games[address(page)] = saved_match(page)
        return address(page)

    visit(page, "players")
    for name in PLAYERS:
        add_player(page, name)
    for game, options in (("kings-gambit", {}), (CARDS, {"hands": "hidden"}), (KING, {})):
        match = Match.new(game, seed=1, **options)
        side = match.turn
        visit(page, record_address(match, f"&computer={match.opponent(side)}&level=1"))
        while not match.result and (game == KING or len(match.moves) < 6):
            type_move(page, choose_move(match, level=6 if game == KING else 1, seed=1))
            wait_for_turn(page, side)
            match = saved_match(page)
        keep()
    assert match.result.winner == side

    visit(page, f"workshop={CARDS}&at=keep&size=5&houserules=chain")
    button(page, "Name and keep").click()
    page.get_by_role("textbox", name="Name").fill(RULES)
    button(page, "Keep").click()

    visit(page, f"new={CARDS}&Size=3&Hands=open&opponent=match")
    for name in (*PLAYERS, "Start the tournament"):
        button(page, name).click()
    link(page, "First game").click()
    finish_a_fixture(page, points := dict.fromkeys(PLAYERS, 0))
    tournament = address(page)
    link(page, "Next game").click()
    status(page).wait_for(state="attached")
    move_on(page)
    keep()

    visit(page, f"new={KING}&opponent=friend")
    move_by_link(page, friend)
    linked = keep()
    friends_copies = [address(friend)]

    visit(page, record_address(Match.new(KING), "&live=guards"))
    friend.goto(page.locator("[data-invite]").get_attribute("data-invite"))
    a_move_each_way_live(page, friend)
    friends_copies.append(address(friend))
    return Kept(games, tournament, points, keep(), linked), friends_copies


def take_the_update(page, url, language):
    reopen(page, url)
    assert page.evaluate("!window.candlebreLanguage"), "The old site should still run."
    with page.expect_navigation():
        page.locator("[data-boot=update]").click()
    page.language = language
    expect_todays_site(page)


def expect_todays_site(page):
    expect(page.locator("html")).to_have_attribute("lang", page.language)
    wait_until_playable(page)
    assert page.evaluate("Boolean(window.candlebreLanguage)"), "The update was not taken."
    expect(page.locator("#menu .tins a.primary").first).to_have_text(said(page, "Play"))
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")


def expect_whole(page, kept):
    expect(page.locator("#toast")).to_be_empty()
    expect(page.locator("#who")).to_contain_text(PLAYERS[-1])
    for saved, match in kept.games.items():
        visit(page, saved)
        expect_position(page, match)
        assert saved_match(page).to_record() == match.to_record()
    visit(page, "players")
    expect(page.locator(".face-button")).to_have_count(len(PLAYERS))
    for name in PLAYERS:
        expect(page.locator(".face-button", has_text=name)).to_be_visible()
    visit(page, f"journey={KING}")
    assert page.locator("[data-opponent='1']").get_attribute("data-stars") == "2"
    visit(page, kept.tournament)
    expect_points(page, kept.points)
    visit(page, f"game={CARDS}")
    page.locator("form:visible label", has_text=RULES).click()
    page.locator("form:visible [type=submit]").first.click()
    status(page).wait_for(state="attached")
    assert saved_match(page).game.tags == {"Size": "5", "HouseRules": "chain"}


def carry_on(page, friend, kept, friends_copies):
    for each, saved in ((page, kept.linked), (friend, friends_copies[0])):
        visit(each, saved)
    move_by_link(friend, page)
    move_by_link(page, friend)
    assert (address(page), address(friend)) == (kept.linked, friends_copies[0])
    kept.games[kept.linked] = saved_match(page)

    for each, saved in ((page, kept.live), (friend, friends_copies[1])):
        visit(each, saved)
    a_move_each_way_live(page, friend)
    kept.games[kept.live] = saved_match(page)

    visit(page, kept.tournament)
    for __ in range(2):
        page.locator(".next-game a.primary").click()
        status(page).wait_for(state="attached")
        kept.games.pop(address(page), None)
        finish_a_fixture(page, kept.points)
    assert sum(kept.points.values()) == 3


def update(browser, old, new, language):
    host, errors = Host(old, max_age=600), []
    page, friend = (
        browser.new_page(locale=each, reduced_motion="reduce") for each in (language, "en")
    )
    for each in (page, friend):
        each.set_default_timeout(START_MS)
        each.on("pageerror", lambda error: errors.append(error))
        reopen(each, host.url)
    kept, friends_copies = fill(page, friend)
    host.files = new
    take_the_update(page, host.url, language)
    take_the_update(friend, host.url, "en")
    expect_whole(page, kept)
    carry_on(page, friend, kept, friends_copies)
    friend.close()

    host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    reopen(page, host.url)
    expect_todays_site(page)
    expect_whole(page, kept)
    visit(page, next(iter(kept.games)))
    type_move(page, saved_match(page).legal_moves()[0])
    expect(page.locator("#move")).to_have_value("")
    assert wait_for_turn(page, "red")
    assert len(saved_match(page).moves) == 8
    page.close()
    assert errors == []
    print(f"{language}: everything is whole after the update, and again offline.")


def main():
    expect.set_options(timeout=START_MS)
    broker = new_broker()
    old = released_site(broker.url)
    new = sealed(assemble(Site(relay=broker.url)) | kit_files(STANDARD_SITE))
    with sync_playwright() as playwright:
        options = launch_options(playwright)
        options["args"].append("--js-flags=--liftoff-only")  # Many starts, and little thought.
        browser = playwright.chromium.launch(**options)
        for language in sys.argv[1:] or ("en", "de"):
            update(browser, old, new, language)
    broker.stop()


if __name__ == "__main__":
    main()
