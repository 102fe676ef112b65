"""A hidden card is never shown, said or sent, unless the players are told."""

import json
import re
from random import Random

import pytest

from candlebre import Match
from candlebre.formats import links, record
from tests.support.device import Device
from tests.support.relay import Relay

RED, BLUE, OTHER_BLUE = "7711 7171 4444 6532 8800", "5353 7432 6622 5551", "8080 5443 5434 5533"
OTHER_RED = "7711 7621 7612 7531 7522"
PILES = ("454 454 553 553 733 652 832 643", "643 832 652 733 553 553 454 454")


def cards(red=RED, blue=BLUE):
    return Match.new("untitled-card-game", size=3, hands="hidden", red=red, blue=blue)


def piles(order):
    pile = f"922 {order}"
    return Match.new("kings-gambit", variants="surprise-attack", red=pile, blue=pile)


def at(match, **seats):
    device = Device()
    device.open(match, **seats)
    return device


def hand(letter, names):
    return {letter + name for name in names.split()}


def leaks(device, names):
    without_outlines = re.sub(r' d="[^"]*"', "", device.html())
    shown = without_outlines + " ".join(device.said)
    return [
        name
        for name in names.split()
        if re.search(rf"\b[rb]?{name}\b", shown) or " ".join(name) in shown
    ]


def test_only_a_face_up_card_has_data_card():
    assert at(cards(), computer="blue").cards() == hand("r", RED)
    assert at(piles(PILES[0])).cards() == {"r922"}
    draft = Device("new=untitled-card-game&opponent=computer&side=blue")
    assert len(draft.cards()) == 44
    draft.answer()
    assert sorted(card[0].isdigit() for card in draft.cards()) == [False] + [True] * 43


@pytest.mark.parametrize("seats", [{}, {"computer": "blue"}])
@pytest.mark.parametrize(
    "deals", [(cards(), cards(blue=OTHER_BLUE)), (piles(PILES[0]), piles(PILES[1]))]
)
def test_hidden_cards_change_neither_the_page_nor_a_request_for_a_hint(deals, seats):
    seen = []
    for deal in deals:
        device = at(deal, **seats)
        views = [device.html()]
        if device.offers("I am Red: show my cards"):
            device.press("I am Red")
        for label in ("Hint", "More", "Review", "Moves", "", "More", "Settings", "Show danger"):
            device.press(label) if label else device.close()
            views.append((device.html(), device.request, device.fragment[:6]))
        seen.append((views, device.said))
    assert seen[0] == seen[1]


def test_the_computer_is_sent_its_own_hand_and_not_the_players():
    requests = []
    for red in (RED, OTHER_RED):
        device = at(cards(red=red), computer="blue")
        device.type("7711@a1")
        requests.append(device.request)
    assert requests[0] == requests[1]
    assert set(re.findall(r"\b\d{4}\b", requests[0])) == {"7711", *BLUE.split()}


@pytest.mark.parametrize("asking", ["computer", "Place for me"])
def test_no_request_holds_the_order_of_a_pile(asking):
    requests = []
    for order in PILES:
        device = at(piles(order), **({"computer": "red"} if asking == "computer" else {}))
        if asking != "computer":
            device.press(asking)
        requests.append(json.loads(device.request))
    assert requests[0] == requests[1]


def test_nothing_of_a_hand_stays_on_show_or_in_the_announcer_behind_the_curtain():
    device = at(cards())
    assert device.cards() == set()
    device.press("I am Red", "Hint")
    device.answer()
    device.tap("r6532")
    assert (device.cards(), "6 5 3 2" in device.said[-1]) == (hand("r", RED), True)
    device.type("7711@a1")
    assert "Pass the tablet to Blue" in device.text()
    assert leaks(device, f"{RED} {BLUE}") == ["7711"]
    device.press("Undo")
    assert device.cards() == set()


def test_leaving_the_game_leaves_nothing_in_the_announcer():
    device = at(cards())
    device.press("I am Red")
    device.tap("r6532")
    device.press("Back")
    assert leaks(device, RED) == []


def test_behind_the_curtain_every_refusal_is_the_same():
    device = at(cards())
    device.type("7711@a1")
    pages = set()
    for guess in ("5353@a1", "8080@a1", "8080@b1", "nonsense"):
        device.type(guess)
        pages.add((device.html(), device.said[-1]))
    assert len(pages) == 1


def test_resigning_shows_no_hand_so_undo_needs_no_warning():
    device = at(cards())
    device.press("More", "Resign", "Resign")
    assert leaks(device, f"{RED} {BLUE}") == []
    device.press("Undo")
    assert (device.status(), device.cards(), device.notice) == ("red", set(), "")


@pytest.mark.parametrize("seats", [{}, {"computer": "blue"}])
@pytest.mark.parametrize("from_the_list", [False, True])
def test_after_a_review_the_game_goes_on_only_when_the_players_have_been_told(seats, from_the_list):
    device = at(cards(), **seats)
    device.press("More", "Resign", "Resign")
    game = device.fragment
    if from_the_list:
        device.visit("games")
    device.press("Replay" if from_the_list else "Review")
    device.visit(game)
    device.reload()
    device.press("Undo")
    assert "hidden cards have been shown" in device.text()
    assert device.status() == ("blue", "resignation")
    device.press("Go on anyway")
    assert device.status() == "red"


def test_a_review_in_another_tab_is_remembered_too():
    device = at(cards())
    device.press("More", "Resign", "Resign")
    Device(device.fragment, device.disk, seed=1).press("Review")
    device.press("Undo")
    assert device.text("dialog-title") == "The hidden cards have been shown"
    device.press("Go on anyway")
    assert (device.status(), len(device.saved())) == ("red", 1)


def test_trying_again_from_a_review_says_that_the_cards_were_shown():
    device = at(cards())
    device.press("More", "Resign", "Resign", "Review", "Try again", "Start")
    assert "shown the hidden cards" in device.notice


@pytest.mark.parametrize(("deal", "move"), [(cards(), "7711@a1"), (piles(PILES[0]), "922@a1")])
def test_taking_back_a_card_that_was_seen_says_so(deal, move):
    device = at(deal)
    device.type(move)
    device.press("Undo")
    assert "has been shown" in device.notice


def test_going_on_by_link_does_not_show_the_other_sides_hand():
    device = at(cards())
    device.press("I am Red", "More", "Go on by link")
    assert "will then show that side’s hidden cards" in device.text()
    device.press("Blue")
    device.close()
    assert device.cards() == set()
    device.press("I am Blue")
    assert device.cards() == hand("b", BLUE)


def test_a_link_shows_no_hand_until_its_opener_has_said_who_they_are():
    red = Device(f"new=untitled-card-game&Size=3&Hands=hidden&Red={RED}&opponent=friend")
    red.type("7711@a1")
    elsewhere = Device(red.link().partition("#")[2], seed=1)
    assert elsewhere.cards() == set()
    elsewhere.press("I sent this")
    assert elsewhere.cards() == red.cards()


def test_ones_own_resignation_in_another_browser_shows_no_hand_and_claims_no_seat():
    red = Device(f"new=untitled-card-game&Size=3&Hands=hidden&Red={RED}&opponent=friend")
    red.press("More", "Resign", "Resign")
    elsewhere = Device(red.link().partition("#")[2], seed=1)
    assert (elsewhere.cards(), elsewhere.players()) == (set(), {})
    assert elsewhere.status() == ("blue", "resignation")


def test_a_bug_report_does_not_spell_out_the_deal():
    device = at(cards())
    device.crash("Traceback")
    assert leaks(device, f"{RED} {BLUE}") == []
    device.press("Copy the report")
    assert Match.from_code(device.copied).to_record() == cards().to_record()


@pytest.mark.parametrize("is_full", [False, True])
def test_the_curtain_of_going_on_by_link_outlasts_a_reload(is_full):
    device = at(cards())
    device.disk.full = is_full
    device.press("I am Red", "More", "Go on by link", "Blue")
    device.reload()
    assert device.cards() == set()
    device.press("I am Blue")
    device.reload()
    assert device.cards() == hand("b", BLUE)


def test_a_change_of_player_brings_the_curtain_down_over_no_face_up_hand():
    device = Device()
    device.add_players("Ann", "Bob")
    device.open(cards())
    device.press("I am Red", "More", "Who is playing?", "Ann", "Play")
    assert (device.offers("I am Ann: show my cards"), device.cards()) == (True, set())


def test_playing_both_sides_of_a_game_by_link_asks_before_it_offers_the_friends_hand():
    device = at(cards(), friend="blue")
    device.type("7711@a1")
    device.press("More", "Play both sides here", "No")
    assert not device.offers("I am Blue: show my cards")
    device.press("More", "Play both sides here", "Yes", "I am Blue")
    assert device.cards() == hand("b", BLUE)


def given_out(device):
    """All the text that has left the page, by any control."""
    return " ".join((device.copied or "", device.shared or "", *device.files.values()))


def live_pair():
    relay = Relay()
    host = Device(links.write({"record": cards().to_record(), "live": "blue"}), relay=relay)
    relay.settle()
    guest = Device(
        host.find("data-invite")[0]["data-invite"].partition("#")[2], relay=relay, seed=1
    )
    relay.settle()
    return host, guest


@pytest.mark.parametrize("seat", ["computer", "friend", "live"])
@pytest.mark.parametrize("seed", range(3))
def test_no_control_shows_or_gives_out_the_other_hand_while_the_game_goes_on(seat, seed):
    """The player presses anything but a move, an ending, a change of seats or Export everything."""
    device, rng = live_pair()[0] if seat == "live" else at(cards(), **{seat: "blue"}), Random(seed)
    device.type("7711@a1")
    address, meant = (
        device.fragment,
        ("Resign", "Yes, my", "Export everything", "Move my", "Delete"),
    )
    for _ in range(120):
        controls = [c for c in device.controls() if "data-do" in c and not c.get("aria-disabled")]
        controls = [c for c in controls if not c["label"].startswith(meant)]
        if controls and rng.randrange(8):
            control = rng.choice(controls)
            device.act(control["data-do"], control.get("data-value", ""))
        else:
            device.visit(rng.choice((address, address, "games")))
        assert leaks(device, BLUE) == []
        assert not any(card in given_out(device) for card in BLUE.split())
        assert seat != "live" or "#play=" not in given_out(device) + device.html()


def test_a_record_taken_after_a_resignation_counts_as_showing_the_cards():
    device = at(cards())
    device.press("More", "Resign", "Resign", "More", "Share or save", "Copy record")
    device.close()
    device.press("Undo")
    assert (BLUE.split()[0] in device.copied, device.offers("Go on anyway")) == (True, True)


def test_the_export_of_one_live_game_gives_no_seat_and_takes_none_away():
    relay = Relay()
    host = Device("new=kill-the-king&opponent=live", relay=relay)
    relay.settle()
    host.close()
    host.type("a1-b2")
    (stored,) = host.saved().values()
    host.visit("games")
    host.press("Export")
    export, other = host.files.popitem()[1], Device(seed=1)
    assert json.loads(export)["items"].popitem()[1]["room"] == ""
    other.paste(export)
    other.press("Kill The King!")
    other.type("d4-d3")
    host.paste(other.export())
    assert stored in host.saved().values()


def test_a_live_game_is_reviewed_only_once_it_is_over_and_an_onlooker_then_goes_back():
    relay = Relay()
    host = Device("new=kill-the-king&opponent=live", relay=relay)
    relay.settle()
    link = host.find("data-invite")[0]["data-invite"].partition("#")[2]
    Device(link, relay=relay, seed=1)
    relay.settle()
    host.type("a1-b2")
    onlooker = Device(link, relay=relay, seed=2)
    relay.settle()
    for device in (host, onlooker):
        device.close()
        device.press("More")
        assert not device.offers("Review")
        device.close()
    tab = Device(links.write({"analysis": record.write(host.match.until(0))}), host.disk, seed=3)
    assert "It can be analysed once it is over." in tab.text()
    host.resign()
    relay.settle()
    onlooker.press("More", "Review")
    assert "Level" not in onlooker.text()
    onlooker.reload()
    onlooker.press("Back")
    relay.settle()
    assert (onlooker.fragment, onlooker.saved(), onlooker.board()) == (link, {}, host.board())


@pytest.mark.parametrize("is_live", [False, True])
def test_an_import_does_not_bring_the_other_side_of_a_game_that_is_played_here(is_live):
    red, blue = live_pair() if is_live else (at(cards(), friend="blue"), Device(seed=1))
    red.type("7711@a1")
    if not is_live:
        blue.visit(red.link())
        blue.press("I play Blue")
    blue.paste(red.export())
    assert ("plays its other side" in blue.notice, len(blue.saved())) == (True, 1)


def test_a_browser_that_only_looked_at_a_link_takes_the_seat_that_an_import_brings():
    red = at(cards(), friend="blue")
    red.type("7711@a1")
    elsewhere = Device(red.link().partition("#")[2], seed=1)
    elsewhere.paste(red.export())
    assert any("as Red" in row for row in elsewhere.rows())
