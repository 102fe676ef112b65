"""Two profiles play through one link and a real broker."""

import json

import pytest
from playwright.sync_api import expect

from candlebre import Match
from candlebre.play.live.invitation import read_parcel, write_parcel
from candlebre.tools.checkout import ROOT
from candlebre.tools.site.assemble import assemble
from candlebre.tools.site.files import sealed
from candlebre.ui.pages.site import Site
from e2e.broker import new_broker
from e2e.harness import wait_until_playable
from e2e.player import (
    Pointer,
    board,
    button,
    expect_position,
    record_address,
    saved_match,
    short_game,
    visit,
)
from tests.support.games import KING_LEFT_OPEN

PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
GAMES = (
    Match.new("kings-gambit", board="d2:r922 e3:r643 i2:b454 j3:b553"),
    Match.new("untitled-card-game", seed=1, size=3, hands="hidden"),
    Match.from_record(KING_LEFT_OPEN).until(8),
)


@pytest.fixture
def broker():
    broker = new_broker()
    yield broker
    broker.stop()


@pytest.fixture
def live_site(broker, new_host, problems):
    problems.allow("WebSocket connection to 'ws://127.0.0.1")
    return new_host(sealed(assemble(Site(relay=broker.url, kits=False))), max_age=600)


def opened(page, address):
    page.goto(address)
    wait_until_playable(page)
    return page


def invitation(page):
    return page.locator("[data-invite]").get_attribute("data-invite")


def expect_together(*pages):
    for page in pages:
        expect(page.locator("html")).to_have_attribute("data-live", "connected")


def expect_board(page, match):
    expect(page.locator("[data-piece]")).to_have_count(len(match.board()))
    expect_position(page, match)


def test_each_game_is_played_across_a_reload_and_a_restart_of_the_broker(
    broker, live_site, new_page, axe
):
    host, guest = (opened(new_page(reduced_motion="reduce"), live_site.url) for _ in range(2))
    assert "mqtt.js" not in live_site.requests
    for number, start in enumerate(GAMES):
        match = start.copy()
        pages = {match.turn: host, match.opponent(match.turn): guest}
        visit(host, record_address(match, f"&live={match.opponent(match.turn)}"))
        guest.goto(invitation(host))
        expect_together(host, guest)
        expect(host.locator("[data-invite]")).to_have_count(0)
        moves = short_game(match)
        assert len(moves) > 2
        for made, move in enumerate(moves):
            if made == 1:
                (guest if number % 2 else host).reload()
                expect_together(host, guest)
            expect_board(pages[match.turn], match)
            if made == 2:
                broker.stop()
                expect(host.locator("html")).not_to_have_attribute("data-live", "connected")
            Pointer(pages[match.turn]).play(match, move)
            if made == 2:
                broker.start()
            if match.has_secrets:
                for side, page in pages.items():
                    others = f"[data-card^='{match.opponent(side)[0]}']"
                    expect(page.locator(others)).to_have_count(0)
        for page in (host, guest):
            expect_board(page, match)
    button(host, "Rematch").click()
    expect(guest.locator(".result")).to_contain_text("would like a rematch")
    axe(guest)
    button(guest, "Rematch").click()
    expect_board(host, Match.new("kill-the-king"))
    expect_together(host, guest)
    guest.close()
    expect(host.locator("html")).not_to_have_attribute("data-live", "connected")


def test_with_no_broker_a_live_game_goes_on_by_link(broker, live_site, new_page, axe):
    broker.stop()
    match = Match.new("kill-the-king")
    host = opened(new_page(), f"{live_site.url}#game=kill-the-king")
    form = host.locator("#game-kill-the-king")
    form.get_by_role("radio", name="Live").check()
    form.get_by_role("button", name="Start").click()
    expect(host.get_by_role("dialog")).to_contain_text("no connection")
    axe(host)
    host.keyboard.press("Escape")
    Pointer(host).play(match, match.legal_moves()[0])
    guest = opened(new_page(permissions=["clipboard-read", "clipboard-write"]), invitation(host))
    button(guest, "Take the seat").click()
    expect_position(guest, match)
    Pointer(guest).play(match, match.legal_moves()[0])
    button(guest, "Send link").click()
    expect(guest.get_by_role("dialog")).to_contain_text("Copied")
    link = guest.evaluate("navigator.clipboard.readText()")

    # A sealed message that has been tampered with, under a good checksum, is not believed.
    front, _, note = link.rpartition("note=")
    sealed_note = read_parcel(note)
    host.evaluate(PASTE, f"{front}note={write_parcel(sealed_note[:-1] + b'??')}")
    expect(host.locator("#toast")).to_contain_text("could not be used")
    assert board(host) != match.board()
    host.evaluate(PASTE, f"Your go: {link}")
    expect_position(host, match)


def test_a_frozen_reply_is_unsealed_even_on_a_site_with_no_relay(reuse_page):
    frozen, page = json.loads((ROOT / "tests/frozen/live-1.json").read_text()), reuse_page()
    page.evaluate("(items) => Object.assign(localStorage, items)", frozen["storage"])
    visit(page, frozen["reply"])
    expect(page.locator("[data-piece]")).to_have_count(len(frozen["moves"]))
    assert saved_match(page).moves == frozen["moves"]


@pytest.mark.parametrize(
    ("game", "quick", "slow"),
    [("untitled-card-game", "open", "draft"), ("kings-gambit", "1", "0")],
)
def test_an_invitation_starts_dealt_or_placed_unless_the_player_chooses(
    reuse_page, game, quick, slow
):
    form = reuse_page(f"game={game}").locator(f"#game-{game}")
    quickly, slowly = (
        form.locator(f"[name=Hands][value='{each}'], [name=placed][value='{each}']")
        for each in (quick, slow)
    )
    for opponent, expected in (("By link", quickly), ("Computer", slowly), ("By link", quickly)):
        form.get_by_role("radio", name=opponent).check()
        expect(expected).to_be_checked()
    slowly.check()
    for opponent in ("Computer", "By link"):
        form.get_by_role("radio", name=opponent).check()
    expect(slowly).to_be_checked()
    form.locator("form").evaluate("(form) => form.reset()")
