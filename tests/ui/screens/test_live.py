"""Live play between devices, as their people see it."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.core.match import Match as CoreMatch
from candlebre.formats import links
from candlebre.play.session import Change
from candlebre.ui.screen import AppAction
from candlebre.ui.screens.play.live.view import LiveAction
from tests.support.device import Device, MemoryDisk
from tests.support.games import OWN_CARDS, OWN_GAMES, every_house_rule, every_setup
from tests.support.relay import Relay

KING, CARDS, GAMBIT = "kill-the-king", "untitled-card-game", "kings-gambit"


@pytest.fixture
def relay():
    return Relay()


def arrive(relay, address, **options):
    device = Device(address.partition("#")[2], relay=relay, seed=len(relay.wires), **options)
    relay.settle()
    return device


def invite(relay, match=None, **options):
    """The inviter has the first move."""
    match = match or Match.new(KING)
    fields = {"record": match.to_record(), "live": match.opponent(match.turn)}
    inviter = arrive(relay, f"#{links.write(fields)}", **options)
    (button,) = inviter.find("data-invite")
    return inviter, button["data-invite"]


def pair(relay, match=None):
    inviter, link = invite(relay, match)
    return inviter, arrive(relay, link)


def move(relay, device, choice=0):
    device.type(device.match.legal_moves()[choice])
    relay.settle()


def press(relay, device, *labels):
    device.press(*labels)
    relay.settle()


def resign(relay, device):
    press(relay, device, "More", "Resign", "Resign")


def message(device):
    return device.parts.elements["message"]


def sent_link(relay, device):
    relay.settle()
    device.press("Send link")
    device.close()
    return device.copied


@pytest.mark.parametrize(
    ("game", "options"), [*every_setup(), *every_house_rule(), *OWN_CARDS, *OWN_GAMES]
)
def test_every_set_up_is_played_through_one_link_and_has_a_rematch(relay, game, options):
    match, rng = Match.new(game, seed=1, **options), Random(1)
    first = match.turn
    inviter, guest = pair(relay, match)
    for _ in range(4):
        played = rng.choice(match.legal_moves())
        (inviter if match.turn == first else guest).type(played)
        match.play(played)
        relay.settle()
        assert inviter.board() == guest.board() == match.board()
    resign(relay, guest)
    assert inviter.status() == guest.status() == (first, "resignation")
    press(relay, inviter, "Rematch")
    press(relay, guest, "Rematch")
    assert inviter.match.game.tags == guest.match.game.tags
    assert guest.app.screen.session_in_play().people == [first]
    assert not inviter.match.result


def test_the_invitation_is_shown_until_the_friend_comes(relay):
    inviter = arrive(relay, f"#new={GAMBIT}&opponent=live&placed=1")
    assert "Invite a friend" in inviter.text("dialog-title")
    assert "The link as a QR code" in inviter.html("dialog-body")
    assert not inviter.parts.friend_is_here
    inviter.press("Copy link")
    guest = arrive(relay, inviter.copied)
    assert (inviter.html("dialog-body"), inviter.find("data-invite")) == ("", [])
    assert inviter.parts.friend_is_here
    assert guest.parts.friend_is_here
    assert guest.board() == inviter.board() != {}
    assert guest.fragment.startswith("saved=")


def test_the_link_gives_away_its_key_only_after_the_hash(relay):
    inviter, link = invite(relay)
    assert link.startswith(f"{inviter.address}#join=")
    key = json.loads(next(iter(inviter.saved().values()))["room"])[1][0]
    assert not any(key in topic or inviter.fragment[6:] in topic for topic in relay.retained)


def test_a_move_a_day(relay):
    inviter, link = invite(relay)
    move(relay, inviter)
    inviter.visit("")
    guest = arrive(relay, link)
    relay.wait(2)
    assert "Away, Your friend" in guest.players().values()
    guest.type(guest.match.legal_moves()[0])
    assert "Sending your move" in message(guest)
    relay.settle()
    assert "Your friend does not have your move yet" in message(guest)
    guest.visit("")
    assert "Your turn" not in guest.text("shelf")
    inviter.visit(link)
    relay.settle()
    assert len(inviter.match.moves) == 2
    inviter.visit("")
    assert "Your turn Live, as Killers" in inviter.text("shelf")


def test_delivery_and_presence_follow_the_friend(relay):
    inviter, guest = pair(relay)
    move(relay, inviter)
    relay.wait(7)
    assert "Delivered" in message(inviter)
    assert "Here, Your friend" in inviter.players().values()
    relay.wires[1].is_asleep = True
    relay.wait(21)
    assert not inviter.parts.friend_is_here
    relay.wires[1].is_asleep = False
    relay.wait(10)
    assert inviter.parts.friend_is_here
    guest.visit("")
    relay.settle()
    assert not inviter.parts.friend_is_here


def test_a_quiet_game_is_not_drawn_again(relay):
    inviter, _ = pair(relay)
    relay.wait(10)
    drawn = inviter.parts
    relay.wait(60)
    assert inviter.parts is drawn


def test_a_third_device_watches_without_the_hidden_cards(relay):
    match = Match.new(CARDS, seed=1, hands="hidden")
    inviter, link = invite(relay, match)
    guest, onlooker = arrive(relay, link), arrive(relay, link)
    assert {card[0] for card in inviter.cards()} == {match.turn[0]}
    assert {card[0] for card in guest.cards()} == {match.opponent(match.turn)[0]}
    onlooker.type(match.legal_moves()[0])
    assert "You are watching this game" in message(onlooker)
    move(relay, inviter)
    assert onlooker.board() == inviter.board() != {}
    resign(relay, inviter)
    assert (onlooker.cards(), onlooker.saved()) == (set(), {})
    onlooker.press("More")
    assert not any(map(onlooker.offers, ("Review", "Share or save", "Rematch", "Send link")))
    assert "hidden cards rest on trust" in guest.notice


def test_of_two_who_sit_down_unheard_one_becomes_an_onlooker(relay):
    relay.stop()
    _, link = invite(relay)
    guests = [arrive(relay, link) for _ in range(2)]
    for guest in guests:
        press(relay, guest, "Take the seat")
    relay.is_up = True
    relay.wait(10)
    winner, loser = sorted(guests, key=lambda guest: guest.notice)
    assert (len(loser.saved()), len(winner.saved())) == (1, 1)
    assert "no longer has the seat" in loser.notice
    assert winner.parts.friend_is_here


def test_names_travel_and_stay_text(relay):
    inviter = Device(relay=relay)
    inviter.add_players("Ann")
    inviter.visit(f"new={KING}&opponent=live")
    relay.settle()
    guest = arrive(relay, inviter.find("data-invite")[0]["data-invite"])
    assert guest.players() == {"Killers": "Here, Ann", "Guards": "You"}
    guest.press("More", "Your name")
    guest.submit("<b>{0}\u202e")
    relay.settle()
    assert "<b>{0} Guards Here" in inviter.text()
    assert "Against <b>{0}" in inviter.rows()[0]


def test_a_remark_is_shown_for_a_while(relay):
    inviter, guest = pair(relay)
    press(relay, guest, "Say", "Good luck!")
    assert "Your friend: “Good luck!”" in inviter.said
    assert "Good luck!" in inviter.parts.expand(inviter.parts.elements["plate-guards"])
    assert "Good luck!" not in message(inviter)
    relay.wait(7)
    assert "Good luck!" not in inviter.text()


def test_an_offer_brings_a_player_back_from_an_earlier_position(relay):
    inviter, guest = pair(relay)
    move(relay, inviter)
    guest.press("First position")
    press(relay, inviter, "More", "Offer a draw")
    assert (guest.board(), "offers a draw" in message(guest)) == (guest.match.board(), True)


def test_a_draw_is_offered_refused_and_agreed(relay):
    inviter, guest = pair(relay)
    press(relay, inviter, "More", "Offer a draw")
    assert "Your friend offers a draw" in message(guest)
    press(relay, guest, "No thanks")
    assert "wants to play on" in message(inviter)
    press(relay, inviter, "More", "Offer a draw")
    move(relay, inviter)
    press(relay, guest, "Agree")
    assert inviter.status() == guest.status() == ("none", "agreement")


def test_a_move_is_taken_back_only_with_leave(relay):
    inviter, guest = pair(relay)
    assert not inviter.offers("Take back")
    move(relay, inviter)
    press(relay, inviter, "Take back")
    press(relay, guest, "No thanks")
    assert len(inviter.match.moves) == 1
    move(relay, guest)
    press(relay, inviter, "Take back")
    press(relay, guest, "Allow")
    assert inviter.match.moves == guest.match.moves == []
    move(relay, inviter, 5)
    assert guest.match.moves == inviter.match.moves != []


def test_a_match_keeps_its_score_and_every_game(relay):
    inviter, guest = pair(relay)
    for _ in range(2):
        resign(relay, guest)
        inviter.press("Rematch")
        press(relay, guest, "Rematch")
    press(relay, guest, "More", "Offer a draw")
    press(relay, inviter, "Agree")
    assert "You 2½ Your friend ½" in inviter.text()
    assert "You ½ Your friend 2½" in guest.text()
    outcomes = inviter.app.services.achievements.outcomes(KING)
    assert outcomes == ["win", "win", "draw"]
    for key in inviter.saved():
        inviter.visit(f"saved={key}")
        assert inviter.match.result
    assert len(inviter.rows()) == 3


def test_the_computer_can_place_an_army_for_each(relay):
    inviter, guest = pair(relay, Match.new(GAMBIT))
    label = catalog.find(GAMBIT).wording(inviter.match.game).auto_finish["placing"]
    for _ in range(40):
        for device in (inviter, guest):
            if device.offers(label):
                device.press(label)
            device.answer()
            relay.settle()
    assert inviter.board() == guest.board()
    assert len(inviter.match.moves) == len(inviter.board()) > 10


def test_a_second_tab_shares_the_seat_without_a_copy(relay):
    inviter, guest = pair(relay)
    other_tab = arrive(relay, f"#{inviter.fragment}", disk=inviter.disk)
    move(relay, inviter)
    move(relay, guest)
    relay.stop()
    move(relay, other_tab)
    relay.wait(1)
    assert len(inviter.match.moves) == 3
    assert (len(inviter.saved()), inviter.notice, other_tab.notice) == (1, "", "")


def test_an_invitation_opened_in_two_tabs_at_once_takes_one_seat(relay):
    inviter, link = invite(relay)
    disk = MemoryDisk()
    tabs = [Device(link.partition("#")[2], disk, seed, relay=relay) for seed in (1, 2)]
    relay.settle()
    move(relay, inviter)
    move(relay, tabs[1])
    assert len(inviter.match.moves) == len(tabs[0].match.moves) == 2
    assert len(tabs[0].saved()) == 1


def test_a_relay_that_restarts_empty_loses_nothing(relay):
    inviter, guest = pair(relay)
    relay.stop()
    move(relay, inviter)
    assert "No connection" in message(inviter)
    assert not inviter.parts.friend_is_here
    inviter.reload()
    relay.is_up = True
    relay.wait(3)
    assert len(guest.match.moves) == 1
    assert "Delivered" in message(inviter)


def test_with_the_relay_gone_the_game_goes_on_by_link(relay):
    inviter, guest = pair(relay)
    relay.stop()
    move(relay, inviter)
    first = sent_link(relay, inviter)
    guest.visit(first)
    relay.settle()
    move(relay, guest)
    inviter.copied = f"Your go!\n{sent_link(relay, guest)}."
    press(relay, inviter, "Paste")
    assert len(inviter.match.moves) == 2
    guest.visit(first)
    relay.settle()
    assert guest.match.moves == inviter.match.moves


def test_a_link_wrapped_by_a_mail_program_still_opens(relay):
    inviter, guest = pair(relay)
    relay.stop()
    move(relay, inviter)
    link = sent_link(relay, inviter)
    for width in (40, 60, 72, 76):
        lines = [f"> {link[place : place + width]}" for place in range(0, len(link), width)]
        guest.act(AppAction.OPEN_LINK, "\r\n".join(("> Here:", *lines, "> Love, Ann")))
        relay.settle()
        assert (guest.notice, len(guest.match.moves)) == ("", 1)


def test_a_note_from_another_game_is_refused(relay):
    (inviter, _), (_, other_link) = pair(relay), invite(relay)
    relay.stop()
    move(relay, inviter)
    note = links.read(sent_link(relay, inviter).partition("#")[2])["note"]
    assert "could not be used" in arrive(relay, f"{other_link}&note={note}").notice


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda link: link[:-9], "cut off"),
        (lambda link: link.partition("&")[0], "cut off"),
        (lambda link: link.replace("join=1", "join=10"), "cut off|damaged"),
        (lambda link: f"#join={Match.new(KING).to_code()}&start=1", "not an invitation"),
    ],
)
def test_a_damaged_invitation_names_the_cause(relay, damage, cause):
    _, link = invite(relay)
    text = arrive(relay, damage(link)).text()
    assert any(each in text for each in cause.split("|"))


def test_without_storage_the_address_keeps_the_seat(relay):
    inviter, link = invite(relay)
    disk = MemoryDisk()
    disk.refused = True
    guest = arrive(relay, link, disk=disk)
    move(relay, inviter)
    guest.reload()
    relay.settle()
    move(relay, guest)
    assert len(inviter.match.moves) == 2


def test_an_export_takes_the_seat_to_another_device(relay):
    inviter, guest = pair(relay)
    move(relay, inviter)
    other = Device(relay=relay, seed=9)
    other.paste(guest.export())
    other.visit(f"saved={next(iter(other.saved()))}")
    relay.settle()
    move(relay, other)
    assert len(inviter.match.moves) == 2


def test_a_site_without_a_relay_goes_by_link_and_says_so():
    device = Device(f"new={KING}&opponent=live")
    assert device.notice == "This site has no live play. This game goes by link instead."
    device.type(device.match.legal_moves()[0])
    assert "#play=" in device.link()


def test_a_page_without_web_crypto_says_what_it_needs(relay, monkeypatch):
    _, link = invite(relay)
    monkeypatch.setattr(Device, "can_encrypt", False)
    assert "starts with https" in arrive(relay, link).text()


@pytest.mark.parametrize("version", [1, 2])
def test_a_frozen_live_game_and_its_invitation_open(relay, version):
    frozen = json.loads((Path(__file__).parents[2] / f"frozen/live-{version}.json").read_text())
    device = arrive(relay, f"#{frozen['invitation']}", disk=MemoryDisk(frozen["storage"]))
    assert device.match.moves == frozen["moves"][:-1]
    assert device.players()["Red"] == "Grandma"
    assert device.cards()


@pytest.mark.parametrize(
    ("game", "given", "then"),
    [
        (GAMBIT, {"without": "r922"}, {"red": 0, "blue": 1}),
        (CARDS, {"bonus": "red 2", "hands": "open"}, {"red": 2, "blue": 0}),
        (KING, {"without": "a1 a9 i1 i9 d4"}, {"killers": 5, "guards": 0}),
    ],
)
def test_a_handicap_follows_its_giver_into_the_rematch(relay, game, given, then):
    inviter, guest = pair(relay, Match.new(game, seed=1, **given))
    resign(relay, guest)
    press(relay, inviter, "Rematch")
    press(relay, guest, "Rematch")
    handicap = catalog.find(game).handicap(guest.match.game)
    assert {side: len(handicap.given(side)) for side in then} == then


def test_hidden_cards_are_not_shown_to_someone_who_only_has_the_first_link(relay):
    inviter, link = invite(relay, Match.new(CARDS, seed=1, hands="hidden"))
    for device in (arrive(relay, link), inviter):
        device.visit("")
    relay.stop()
    relay.is_up = True
    onlooker = arrive(relay, link)
    assert (onlooker.offers("Take the seat"), onlooker.cards()) == (False, set())
    assert "Ask them to open the game" in message(onlooker)


def test_with_no_relay_the_inviters_own_note_opens_a_seat_with_hidden_cards(relay):
    relay.stop()
    _, link = invite(relay, Match.new(CARDS, seed=1, hands="hidden"))
    guest = arrive(relay, link)
    press(relay, guest, "Take the seat")
    assert guest.cards()


def test_of_two_moves_from_one_seat_the_one_that_gives_way_is_reported(relay):
    inviter, guest = pair(relay)
    twin = arrive(relay, f"#{inviter.fragment}", disk=MemoryDisk(inviter.disk.items))
    relay.stop()
    for choice, device in enumerate((inviter, twin)):
        move(relay, device, choice)
    relay.is_up = True
    relay.wait(20)
    assert inviter.match.moves == twin.match.moves == guest.match.moves
    assert sorted("different move" in device.notice for device in (inviter, twin)) == [False, True]


def test_an_offer_takes_the_place_of_older_news(relay):
    inviter, guest = pair(relay)
    press(relay, guest, "Say", "Hello!")
    press(relay, inviter, "More", "Offer a draw")
    assert "You have offered a draw" in message(inviter)


@pytest.mark.parametrize("other", ["computer", "friend"])
def test_an_address_that_seats_nobody_here_is_refused(relay, other):
    fields = {"record": Match.new(KING).to_record(), "live": "killers", other: "guards"}
    assert "needs a player on this device" in arrive(relay, f"#{links.write(fields)}").text()


def test_a_game_that_the_address_held_is_not_given_to_whoever_has_the_device(relay):
    inviter = arrive(relay, "")
    inviter.add_players("Ann", "Bob")
    inviter.disk.full = True
    inviter.become("Ann")
    inviter.visit(f"new={KING}&opponent=live")
    relay.settle()
    inviter.reload()
    assert inviter.match.notes["KillersName"] == "Ann"


# The guest's seat.


def hidden_hands():
    return Match.new(CARDS, seed=1, hands="hidden")


def leave(relay, device):
    device.visit("")
    relay.settle()


def come_back(relay, device):
    device.visit(f"saved={min(device.saved(), key=len)}")
    relay.wait(3)


def is_seated(device):
    return device.app.screen.session_in_play() is not None


def give_seat(relay, inviter, asker):
    (number,) = re.findall(r"your number: (\d+)", message(asker))
    press(relay, inviter, "See who asks", f"Give it to {number}")


def forgotten_guest(relay, match):
    """Each has moved, the inviter never heard of the guest, and a third browser has the link."""
    inviter, link = invite(relay, match)
    move(relay, inviter)
    leave(relay, inviter)
    guest = arrive(relay, link)
    move(relay, guest)
    moves = guest.match.moves
    leave(relay, guest)
    relay.restart()
    come_back(relay, inviter)
    third = arrive(relay, link)
    relay.wait(20)
    return inviter, guest, third, moves


@pytest.mark.parametrize("match", [hidden_hands(), Match.new(KING)])
def test_a_relay_that_forgets_the_guest_gives_nobody_their_seat(relay, match):
    inviter, guest, third, moves = forgotten_guest(relay, match)
    assert (is_seated(third), third.cards(), third.saved()) == (False, set(), {})
    assert not third.offers("Take the seat")
    assert "Someone asks for your friend’s seat" in message(inviter)
    come_back(relay, guest)
    assert inviter.match.moves == guest.match.moves == moves
    assert "You are watching" in message(third)
    assert not inviter.offers("See who asks")


def test_a_relay_that_forgets_only_the_guests_message_gives_nobody_their_seat(relay):
    inviter, link = invite(relay, hidden_hands())
    leave(relay, inviter)
    before = set(relay.retained)
    leave(relay, arrive(relay, link))
    relay.retained = {topic: relay.retained[topic] for topic in before}
    assert arrive(relay, link).cards() == set()


def test_of_two_who_open_the_link_at_once_only_one_sees_the_hand(relay):
    inviter, link = invite(relay, hidden_hands())
    leave(relay, inviter)
    both = [Device(link.partition("#")[2], seed=seed, relay=relay) for seed in (1, 2)]
    relay.settle()
    assert sorted(len(each.saved()) for each in both) == [0, 1]


def test_an_inviter_who_says_no_is_not_asked_again(relay):
    inviter, _, third, _ = forgotten_guest(relay, hidden_hands())
    press(relay, inviter, "See who asks", "No thanks")
    relay.wait(30)
    assert (inviter.offers("See who asks"), third.cards()) == (False, set())


@pytest.mark.parametrize("third_moves", [False, True])
def test_the_inviter_settles_between_two_and_no_move_is_lost(relay, third_moves):
    inviter, guest, third, moves = forgotten_guest(relay, hidden_hands())
    give_seat(relay, inviter, third)
    if third_moves:
        move(relay, third, 7)
    come_back(relay, guest)
    assert "Your game is still saved" in guest.notice
    assert guest.cards() == set()
    guest.reload()
    relay.settle()
    press(relay, guest, "Ask for the seat")
    give_seat(relay, inviter, guest)
    assert (third.cards(), len(third.saved())) == (set(), 1)
    assert (inviter.match.moves == moves) != third_moves
    move(relay, inviter)
    move(relay, guest)
    assert len(inviter.match.moves) == 4
    games = []
    for key in guest.saved():
        guest.visit(f"saved={key}")
        games.append(guest.match.moves[:2])
    assert moves in games
    assert len(games) == 1 + third_moves


def test_the_seat_moves_from_a_mail_apps_browser_to_the_real_one(relay):
    inviter, link = invite(relay, hidden_hands())
    mail_app = arrive(relay, link)
    move(relay, inviter)
    move(relay, mail_app)
    press(relay, mail_app, "Say", "Hello!")
    press(relay, mail_app, "Take back")
    hand = mail_app.cards()
    leave(relay, mail_app)
    browser = arrive(relay, link)
    press(relay, browser, "Ask for the seat")
    assert browser.cards() == set()
    give_seat(relay, inviter, browser)
    assert browser.cards() == hand
    move(relay, inviter)
    move(relay, browser)
    assert len(inviter.match.moves) == 4
    inviter.reload()
    come_back(relay, mail_app)
    assert (mail_app.cards(), inviter.offers("See who asks")) == (set(), False)


def test_the_seat_of_a_finished_game_goes_to_nobody_else(relay):
    inviter, link = invite(relay)
    guest, onlooker = arrive(relay, link), arrive(relay, link)
    press(relay, onlooker, "Ask for the seat")
    resign(relay, inviter)
    for device in (inviter, onlooker):
        device.press("More")
        assert not [each for each in device.controls() if re.search("seat|asks", each["label"])]
    inviter.act(LiveAction.GIVE_SEAT)
    relay.settle()
    assert guest.app.screen.session_in_play().people == ["guards"]


def test_a_seat_that_was_free_at_the_end_can_be_taken_with_its_result(relay):
    inviter, guest = pair(relay)
    press(relay, inviter, "More", "Your friend’s seat", "Free the seat")
    inviter.close()
    resign(relay, inviter)
    press(relay, guest, "More", "Take the seat")
    assert guest.app.services.achievements.outcomes(KING) == ["win"]


@pytest.mark.parametrize("moves", [0, 2])
def test_an_import_keeps_the_later_of_two_browsers_that_held_one_seat(relay, moves):
    inviter, link = invite(relay)
    mail_app, browser = arrive(relay, link), arrive(relay, link)
    press(relay, browser, "Ask for the seat")
    give_seat(relay, inviter, browser)
    browser.press("More", "Your name")
    browser.submit(json.dumps({"name": "Gus"}))
    for device in (inviter, browser)[:moves]:
        move(relay, device)
    exports = mail_app.export(), browser.export()
    for device, export in zip((browser, mail_app), exports, strict=True):
        device.paste(export)
        (key,) = device.saved()
        device.visit(f"saved={key}")
        relay.settle()
        assert device.app.screen.session_in_play().people == ["guards"]


def test_a_freed_seat_waits_for_whoever_presses_for_it(relay):
    inviter, link = invite(relay, hidden_hands())
    mail_app, onlooker = arrive(relay, link), arrive(relay, link)
    press(relay, inviter, "More", "Your friend’s seat", "Free the seat")
    leave(relay, inviter)
    browser = arrive(relay, link)
    assert mail_app.cards() == onlooker.cards() == browser.cards() == set()
    press(relay, browser, "Take the seat")
    assert browser.cards()
    assert not onlooker.offers("Take the seat")
    come_back(relay, inviter)
    assert inviter.parts.friend_is_here


def test_an_invitation_stored_by_version_1_asks_its_inviter_who_may_sit(relay):
    """That version may have left the seat open to someone whom the relay has forgotten."""
    inviter, link = invite(relay, hidden_hands())
    move(relay, inviter)
    leave(relay, inviter)
    relay.restart()
    ((key, game),) = inviter.saved().items()
    _, invited, identity, state, seen, _ = json.loads(game["room"])
    room = json.dumps([1, invited, identity, [*state[:-1], "", False], seen])
    inviter.disk.items[f"candlebre:game:{key}"] = json.dumps(game | {"room": room})
    come_back(relay, inviter)
    guest = arrive(relay, link)
    assert guest.cards() == set()
    give_seat(relay, inviter, guest)
    move(relay, guest)
    assert len(inviter.match.moves) == 2


def test_someone_who_sits_down_uninvited_needs_the_inviters_leave(relay):
    inviter, link = invite(relay)
    leave(relay, inviter)
    relay.restart()
    guest = arrive(relay, link)
    press(relay, guest, "Take the seat")
    come_back(relay, inviter)
    assert not inviter.parts.friend_is_here
    give_seat(relay, inviter, guest)
    assert inviter.parts.friend_is_here


def test_an_invitation_sent_with_no_connection_seats_nobody_else_later(relay):
    relay.stop()
    _, link = invite(relay, hidden_hands())
    guest = arrive(relay, link)
    press(relay, guest, "Take the seat")
    leave(relay, guest)
    relay.is_up = True
    relay.wait(10)
    third = arrive(relay, link)
    assert (third.cards(), third.offers("Take the seat")) == (set(), False)


@pytest.mark.parametrize("seed", range(6))
def test_however_people_come_and_go_one_browser_sees_the_hand_and_keeps_its_game(relay, seed):
    rng = Random(seed)
    inviter, link = invite(relay, hidden_hands())
    browsers, shown = [Device(seed=each, relay=relay) for each in (1, 2, 3)], set()
    for _ in range(30):
        # An inviter who has heard of the guest is the easy case.
        if not shown:
            leave(relay, inviter)
        device = rng.choice((inviter, *browsers))
        device.visit(rng.choice((link, link, "")))
        relay.wait(rng.randrange(3))
        if device.offers("Take the seat") or device.offers("Ask for the seat"):
            press(relay, device, "Take the seat" if device.offers("Take the seat") else "Ask for")
        shown |= {each for each in browsers if each.cards()}
        if shown and rng.random() < 0.4:
            for each in (inviter, *browsers):
                leave(relay, each)
            relay.restart()
        assert len(shown) <= 1
        assert all(each.saved() for each in shown)


# A relay that keeps nothing.


@pytest.mark.parametrize("match", [hidden_hands(), Match.new(KING)])
def test_two_who_are_there_play_through_a_relay_that_keeps_nothing(relay, match):
    relay.retains = False
    fields = {"record": match.to_record(), "live": match.opponent(match.turn)}
    inviter = arrive(relay, f"#{links.write(fields)}")
    relay.wait(2)
    inviter.press("Invite")
    assert "Keep this game open until your friend comes" in inviter.text()
    link = inviter.find("data-invite")[0]["data-invite"]
    guest, onlooker = arrive(relay, link), arrive(relay, link)
    move(relay, inviter)
    move(relay, guest)
    assert "Delivered" in message(guest)
    assert (is_seated(onlooker), inviter.offers("See who asks")) == (False, False)
    leave(relay, guest)
    move(relay, inviter)
    for _ in range(20):
        assert "Sent" not in message(inviter)
        relay.wait(1)
    assert "Not delivered" in message(inviter)
    come_back(relay, guest)
    assert len(guest.match.moves) == 3


# Deleting.


def delete(relay, device):
    device.visit("games")
    press(relay, device, "Delete", "Delete")


def test_deleting_an_invitation_clears_the_relay(relay):
    inviter, link = invite(relay)
    move(relay, inviter)
    delete(relay, inviter)
    assert (relay.retained, relay.wires) == ({}, [])
    assert not any("room" in key or "deleted" in key for key in inviter.disk.items)
    assert not is_seated(arrive(relay, link))


@pytest.mark.parametrize("is_offline", [False, True])
def test_a_resignation_outlasts_its_deleted_game_until_the_friend_deletes_too(relay, is_offline):
    inviter, guest = pair(relay)
    leave(relay, guest)
    if is_offline:
        relay.stop()
    resign(relay, inviter)
    delete(relay, inviter)
    relay.is_up = True
    relay.wait(10)
    assert (len(relay.retained), relay.wires) == (1, [])
    come_back(relay, guest)
    assert guest.match.result.reason == "resignation"
    delete(relay, guest)
    assert relay.retained == {}


def test_a_game_deleted_offline_is_cleared_when_a_live_game_next_opens(relay):
    inviter, guest = pair(relay)
    leave(relay, guest)
    topics, relay.is_up = set(relay.retained), False
    delete(relay, inviter)
    for wire in list(relay.wires):  # The page is closed.
        wire.close()
    relay.is_up = True
    inviter.reload()
    assert set(relay.retained) == topics
    assert "deleted" not in inviter.export()
    inviter.visit(f"new={KING}&opponent=live")
    relay.settle()
    assert not topics & set(relay.retained)


def test_deleting_leaves_nothing_of_an_earlier_guest(relay):
    inviter, link = invite(relay)
    guests = [arrive(relay, link) for _ in range(2)]
    press(relay, guests[1], "Ask for the seat")
    give_seat(relay, inviter, guests[1])
    for guest in guests:
        leave(relay, guest)
    delete(relay, inviter)
    assert relay.retained == {}


def test_a_browser_that_lost_the_seat_clears_nothing_of_the_players(relay):
    inviter, link = invite(relay)
    mail_app, browser = arrive(relay, link), arrive(relay, link)
    leave(relay, mail_app)
    press(relay, browser, "Ask for the seat")
    give_seat(relay, inviter, browser)
    kept = dict(relay.retained)
    delete(relay, mail_app)
    assert relay.retained.keys() == kept.keys()


# What the screen gives out.


def test_no_link_from_a_seat_gives_the_seat_or_a_hand(relay):
    inviter, guest = pair(relay, hidden_hands())
    move(relay, inviter)
    given = []
    for device in (inviter, guest):
        relay.wait(1)
        device.press("More", "Link to watch", "Copy link")
        device.close()
        given.append(device.copied)
        device.press("More")
        given.append(sent_link(relay, device))
        leave(relay, device)
    for change in (relay.settle, relay.restart, relay.stop):
        change()
        for link in given:
            stranger = arrive(relay, link)
            assert (stranger.cards(), stranger.offers("Take the seat")) == (set(), False)
            leave(relay, stranger)


def test_a_crash_report_holds_no_hidden_card(relay):
    inviter, _ = pair(relay, hidden_hands())
    inviter.crash("A trace")
    inviter.press("Copy the report")
    assert inviter.copied.strip() == "{A trace}"


def test_a_friends_move_is_saved_while_a_crash_report_is_open(relay):
    inviter, guest = pair(relay)
    move(relay, inviter)
    inviter.crash("A trace")
    move(relay, guest)
    relay.stop()
    inviter.reload()
    assert inviter.board() == guest.board()


def test_open_full_size_shows_the_seats_address_only_when_asked(relay):
    inviter, _ = invite(relay, hidden_hands(), embedded=True)
    inviter.press("Open full size")
    assert "room=" not in inviter.text()
    (new_tab,) = inviter.find("target", "dialog-body")
    assert arrive(relay, new_tab["href"]).cards() == inviter.cards()
    inviter.press("Show my private address")
    assert new_tab["href"] in inviter.text()


@pytest.mark.parametrize("match", [hidden_hands(), Match.new(KING)])
def test_an_address_bar_that_is_sent_to_a_friend_invites_them(relay, match):
    disk = MemoryDisk()
    disk.refused = True
    inviter, _ = invite(relay, match, disk=disk)
    assert "send it to nobody" in inviter.notice
    friend = arrive(relay, f"#{inviter.fragment}")
    assert (friend.cards(), friend.saved()) == (set(), {})
    press(relay, friend, "A friend sent it to me")
    assert inviter.parts.friend_is_here
    assert not friend.cards() & inviter.cards()
    bookmark = arrive(relay, f"#{inviter.fragment}")
    press(relay, bookmark, "It is my own")
    assert bookmark.cards() == inviter.cards()
    assert is_seated(bookmark)


# One game state.


def test_a_friends_move_is_played_once_through_the_sessions_door(relay, monkeypatch):
    inviter, guest = pair(relay)
    move(relay, inviter)
    reply, through_door, played = guest.match.legal_moves()[0], [], []
    guest.type(reply)
    session, play = inviter.app.screen.session_in_play(), CoreMatch.play
    session.listen(through_door.append)
    monkeypatch.setattr(
        CoreMatch, "play", lambda match, text: played.append(text) or play(match, text)
    )
    relay.settle()
    assert (played, through_door) == ([reply], [Change.MOVED])


def results(device):
    """Each entry of the log, as its game's number and our side, and the first side's outcome."""
    return sorted(
        (each.key.partition("/")[2], each.outcome, each.void)
        for each in device.app.services.log.read().results.values()
    )


def test_each_result_is_entered_once_whichever_tab_hears_of_it(relay):
    inviter, guest = pair(relay)
    other_tab = arrive(relay, f"#{inviter.fragment}", disk=inviter.disk)
    resign(relay, guest)
    press(relay, inviter, "Rematch")
    for tab in (inviter, other_tab):
        leave(relay, tab)
    press(relay, guest, "Rematch")
    resign(relay, guest)
    for device in (inviter, other_tab, guest):
        come_back(relay, device)
    assert results(inviter) == [("1/killers", "win", False), ("2/guards", "loss", False)]
    assert results(guest) == [("1/guards", "win", False), ("2/killers", "loss", False)]
    for device in (inviter, guest):
        assert [game["practice"] for game in device.saved().values()] == [False, False]


def test_a_move_that_crosses_a_resignation_leaves_one_result(relay):
    inviter, guest = pair(relay)
    relay.stop()
    move(relay, inviter)
    resign(relay, guest)
    relay.is_up = True
    relay.wait(10)
    assert len(guest.match.moves) == 1
    for device, outcome in ((inviter, "win"), (guest, "loss")):
        assert device.app.services.achievements.outcomes(KING) == [outcome]
        assert not device.app.screen.session_in_play().practice


# Asking for the seat.


def test_an_asker_is_shown_their_number_in_the_headline_and_can_stop_asking(relay):
    inviter, link = invite(relay)
    arrive(relay, link)
    asker = arrive(relay, link)
    press(relay, asker, "Ask for the seat")
    (number,) = re.findall(r"Your number is (\d+)", asker.parts.elements["status"])
    inviter.press("See who asks")
    assert inviter.offers(f"Give it to {number}")
    assert "Your friend has this seat" in inviter.text("dialog-body")
    inviter.close()
    press(relay, asker, "Stop asking")
    relay.wait(20)
    assert (inviter.offers("See who asks"), asker.offers("Ask for the seat")) == (False, True)


def test_someone_who_asked_by_opening_the_link_can_stop_and_ask_again(relay):
    inviter, _, third, _ = forgotten_guest(relay, hidden_hands())
    press(relay, third, "Stop asking")
    relay.wait(20)
    assert not inviter.offers("See who asks")
    press(relay, third, "Take the seat")
    assert inviter.offers("See who asks")
