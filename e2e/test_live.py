"""Two profiles play through one link and a real broker."""

import json
import re

import pytest
from playwright.sync_api import expect

from candlebre import Match
from candlebre.play.live.invitation import read_parcel, write_parcel
from candlebre.tools import config
from candlebre.tools.checkout import ROOT
from candlebre.tools.config import Site
from candlebre.tools.site.assemble import assemble, sealed
from e2e.broker import Aedes, new_broker, new_certificate
from e2e.harness import START_MS, wait_until_playable
from e2e.player import (
    Pointer,
    board,
    button,
    expect_position,
    record_address,
    saved_match,
    short_game,
    status,
    visit,
)
from tests.support.games import KING_LEFT_OPEN

RETAINED_PUBLISH = 0x31
"""The first byte of such a packet of MQTT."""
PASTE = """(text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text", text);
  document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
}"""
WATCH_WAKE_LOCK = """
const request = navigator.wakeLock.request.bind(navigator.wakeLock);
window.locks = [];
navigator.wakeLock.request = (kind) =>
  request(kind).then(
    (lock) => (locks.push(lock), lock),
    (error) => (locks.push(null), Promise.reject(error)),
  );
"""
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


@pytest.fixture
def site_with(new_host, problems):
    """A site whose owner has typed the address of a broker of some special kind."""
    brokers = []

    def build(typed_login="", **options):
        brokers.append(broker := Aedes(**options))
        problems.allow("WebSocket connection to 'wss?://127.0.0.1")
        address = broker.url.replace("//", f"//{typed_login}")
        site = config.read(f"relay = '{address}'\nkits = false".encode(), warn=lambda _: None)
        return new_host(sealed(assemble(site)), max_age=600)

    yield build
    for broker in brokers:
        broker.stop()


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
    client, live_site.files["mqtt.js"] = live_site.files["mqtt.js"], b"// An earlier version's."
    host.evaluate("fetch('mqtt.js').then((response) => response.text())")  # Now it is cached.
    live_site.files["mqtt.js"] = client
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
    expect(guest.locator("#message")).to_contain_text("would like a rematch")
    axe(guest)
    button(guest, "Rematch").click()
    expect_board(host, Match.new("kill-the-king"))
    expect_together(host, guest)
    guest.close()
    expect(host.locator("html")).not_to_have_attribute("data-live", "connected")


def expect_called(page, is_called):
    expect(page).to_have_title(re.compile("^● Your turn" if is_called else "^[^●]"))
    icon = "icon-turn.png" if is_called else "icon-192.png"
    expect(page.locator("link[rel=icon]")).to_have_attribute("href", icon)


def expect_locks(page, states):
    seen = "locks.map((lock) => (!lock ? 'refused' : lock.released ? 'released' : 'held'))"
    page.wait_for_function(f"(states) => {seen}.join() === states.join()", arg=states)


def play_any_move(page, match):
    expect_board(page, match)
    Pointer(page).play(match, match.legal_moves()[0])


def seconds_left(page, side):
    return int(page.locator(f"[data-clock={side}]").get_attribute("data-seconds"))


def test_over_wss_a_friend_is_one_tap_away_and_a_game_is_lost_on_time(
    site_with, new_page, tmp_path
):
    site = site_with(certificate=new_certificate(tmp_path))
    host, guest = (new_page(reduced_motion="reduce", ignore_https_errors=True) for _ in range(2))
    for page in (host, guest):
        page.add_init_script(WATCH_WAKE_LOCK)
    # One page is given the lock, and the other is refused it.
    host.context.grant_permissions(["screen-wake-lock"])
    guest.context.grant_permissions([])
    opened(host, site.url).get_by_role("link", name="Play a friend: Kill The King!").click()
    expect(host.get_by_role("dialog")).to_contain_text("Your moves wait for them")
    opened(guest, invitation(host))
    expect_together(host, guest)
    match = saved_match(host)
    expect_called(host, True)
    expect_called(guest, False)
    play_any_move(host, match)
    expect_called(host, False)
    expect_called(guest, True)
    expect_locks(host, ["held"])
    expect_locks(guest, ["refused"])
    assert "icon-turn.png" in site.files

    visit(host, "")
    expect_locks(host, ["released"])
    expect(host.locator("#shelf")).to_contain_text("1\u00a0move")
    expect(host.locator("#shelf")).not_to_contain_text("Your turn")
    play_any_move(guest, match)
    expect(host.locator("#shelf")).to_contain_text("Your turn")
    expect_called(host, True)

    visit(host, "game=kill-the-king")
    form = host.locator("#game-kill-the-king")
    form.get_by_role("radio", name="Live").check()
    form.get_by_role("radio", name="Time handicap").check()
    form.locator("[name=minutes]").fill("0.15")
    form.locator("[name=increment]").fill("0")
    form.get_by_role("button", name="Start").click()
    guest.goto(invitation(host))
    expect_together(host, guest)
    match = saved_match(host)
    loser, winner = match.turn, match.opponent(match.turn)
    assert seconds_left(guest, loser) == 9
    for page in (host, guest):
        play_any_move(page, match)
    expect(host.locator(f"[data-clock={loser}]")).to_have_attribute(
        "data-seconds", re.compile("^[0-5]$")
    )
    host.reload()
    wait_until_playable(host)
    assert seconds_left(host, loser) <= 5
    for page in (host, guest):
        expect(status(page)).to_have_attribute("data-winner", winner)
        expect(status(page)).to_have_attribute("data-reason", "time")
        assert seconds_left(page, loser) == 0


def invited(page, site, match):
    """The link, from a page that has the first move."""
    opened(page, site.url)
    visit(page, record_address(match, f"&live={match.opponent(match.turn)}"))
    return invitation(page)


def play_first_move(page, match):
    expect_board(page, match)
    expect(page.locator("[data-card]").first).to_be_visible()
    Pointer(page).play(match, match.legal_moves()[0])


def test_after_an_empty_restart_the_host_settles_the_seat_and_deleting_clears_it(
    broker, live_site, new_page, axe
):
    host, guest, third = (new_page(reduced_motion="reduce") for _ in range(3))
    match = GAMES[1].copy()
    with host.expect_websocket(timeout=START_MS) as socket:
        link = invited(host, live_site, match)
    # Nothing on the page shows that a move has left before anyone has joined.
    with socket.value.expect_event("framesent", lambda frame: frame[0] == RETAINED_PUBLISH):
        play_first_move(host, match)
    visit(host, "games")
    play_first_move(opened(guest, link), match)
    expect(guest.locator("#message")).to_contain_text("Sent.")
    visit(guest, "games")
    broker.stop()
    broker.start()
    host.goto(link)
    opened(third, link)
    expect(third.locator("#message")).to_contain_text("must let you in")
    expect(third.locator("[data-card]")).to_have_count(0)
    guest.goto(link)
    expect_board(host, match)

    button(third, "Ask for the seat").click()
    expect(third.locator("#message")).to_contain_text("your number")
    (number,) = re.findall(r"\d+", third.locator("#message").inner_text())
    button(host, "See who asks").click()
    axe(host)
    button(host, f"Give it to {number}").click()
    expect(guest.locator("#toast")).to_contain_text("still saved")
    expect(guest.locator("[data-card]")).to_have_count(0)
    play_first_move(host, match)
    play_first_move(third, match)
    expect_board(host, match)

    for page in (guest, third, host):
        visit(page, "games")
    button(host, "Delete").click()
    button(host.get_by_role("dialog"), "Delete").click()
    host.wait_for_function("() => !Object.keys(localStorage).some((key) => /deleted/.test(key))")
    stranger = opened(new_page(), link)
    expect(stranger.locator("#message")).to_contain_text("cannot be reached")
    expect(stranger.locator("[data-piece]")).to_have_count(0)


def test_two_play_through_a_broker_that_keeps_nothing_and_nothing_is_called_sent(
    site_with, new_page
):
    host, guest = (new_page(reduced_motion="reduce") for _ in range(2))
    match = GAMES[1].copy()
    opened(guest, link := invited(host, site_with(forgetful=True), match))
    expect_together(host, guest)
    for page in (host, guest):
        play_first_move(page, match)
    expect(guest.locator("#message")).to_contain_text("Delivered")
    visit(guest, "games")
    play_first_move(host, match)
    expect(host.locator("#message")).to_contain_text("Not delivered")
    guest.goto(link)
    expect_board(guest, match)


@pytest.mark.parametrize(
    ("typed", "login"),
    [
        ('ann@a.org:5%#/?@:%41 é"\\[<&@', ("ann@a.org", '5%#/?@:%41 é"\\[<&')),
        ("a%3Ab:p%40ss@", ("a:b", "p@ss")),
    ],
    ids=["as it is", "escaped"],
)
def test_a_brokers_password_can_have_any_character(site_with, new_page, typed, login):
    page = new_page()
    assert "note=" not in invited(page, site_with(typed, login=login), GAMES[2])
    button(page, "Invite").click()
    expect(page.get_by_role("dialog")).to_contain_text("Your moves wait for them")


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


@pytest.mark.parametrize("version", [1, 2])
def test_a_frozen_reply_is_unsealed_even_on_a_site_with_no_relay(reuse_page, version):
    frozen = json.loads((ROOT / f"tests/frozen/live-{version}.json").read_text())
    page = reuse_page()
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
