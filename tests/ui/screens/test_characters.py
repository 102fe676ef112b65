"""Cards with names, colours and pictures, from the workshop to a friend's board."""

import json
import re
from pathlib import Path
from random import Random

import pytest

from candlebre import Match, catalog
from candlebre.draw import card_pictures, colours, marks
from candlebre.draw.art import Character
from candlebre.draw.characters import COLOURS
from candlebre.formats import code, links, record
from candlebre.formats.reading import read_link
from candlebre.games.untitled_card_game.art import UNOWNED
from candlebre.play import characters
from candlebre.storage.rule_sets import RuleSets
from candlebre.ui.screens.workshop.decorating import DecorateAction, DrawAction
from tests.support.characters import jpeg
from tests.support.device import Device, Elements, MemoryDisk
from tests.support.games import random_deck
from tests.support.relay import Relay

DECK, ARMY = "untitled-card-game", "kings-gambit"
FROZEN = Path(__file__).parents[2] / "frozen/characters-1.json"
RED_PEN, PHOTO = 'stroke="#dc3b30"', "data:image/jpeg"
MISSING = "Some cards have drawings or photos that are not on this device."


def paste(device, text):
    device.press("Paste a list")
    device.submit(text)
    device.press("Yes, use")


def name(device, text):
    for length in range(1, len(text) + 1):
        device.act(DecorateAction.NAME, text[:length])


def draw(device, *strokes):
    device.press("Draw", "Red")
    for stroke in strokes:
        device.act(DrawAction.STROKE, stroke)
    device.press("Done")


def photograph(device, colour="green"):
    device.act(DecorateAction.PHOTO, jpeg(400, 300, colour))
    device.press("Use this photo")
    device.relay.settle()


def designer(relay=None):
    """An army of a Pike with our cat, a Spear with a drawing, and an Axe with a photo."""
    device = Device(f"workshop={ARMY}", relay=relay)
    paste(device, "Pike: 454\nSpear: 454\nAxe: 922")
    device.press("Names and pictures", "Pink", "Cat", "Next")
    draw(device, "0 0 50 50", "10 10")
    device.press("Next")
    photograph(device)
    device.press("Done")
    return device


def keep(device, called):
    device.press("Keep and send", "Name and keep")
    device.submit(called)


def start(device):
    device.press("Play", "Two players", "Start")


def cards(device):
    return [card["aria-label"] for card in device.find("data-card")]


def lettering(markup):
    return [text.strip() for text in re.findall(r'spacingAndGlyphs">([^<]*)', markup)]


def on(device, cell):
    return lettering(device.parts.elements[f"piece-{cell}"])


def pictures(device):
    return [key for key in device.disk.items if key.startswith("candlebre:picture:")]


def shows_everything(device):
    """The hand has the first 454 on top, and the second shows once that is placed."""
    device.type("454@c1", "454@c4", "454@e4")
    page = device.html("app")
    parts = (card_pictures.draw("cat"), COLOURS["pink"][1], RED_PEN, PHOTO)
    return {*lettering(page)} == {"Pike", "Spear", "Axe"} and all(part in page for part in parts)


def test_a_character_follows_its_card_through_the_keypad():
    device = designer()
    device.press("Card 3", "4", "5", "4")  # It has the numbers of another card for a while.
    device.press("6", "4", "3", "Turn", "Copy", "Card 1", "Remove")
    device.reload()
    assert cards(device) == ["Card 1, Spear: 4 5 4.", "Card 2, Axe: 3 6 4.", "Card 3, Axe: 3 6 4."]
    assert device.html().count(PHOTO) == 2


def test_typing_and_drawing_are_kept_at_once_and_undone_whole():
    device = Device(f"workshop={DECK}")
    device.press("Names and pictures")
    name(device, "Old King")
    device.press("Draw", "Red")
    for number in range(70):
        device.act(DrawAction.STROKE, f"{number} 0")
    device.press("Undo")
    device.reload()
    assert (device.html().count(RED_PEN), len(pictures(device))) == (69, 1)
    device.press("Undo")
    assert (RED_PEN in device.html(), cards(device)[0]) == (False, "Card 1, Old King: 7 7 1 1.")
    device.press("Undo")
    assert not device.offers("Undo")


def test_a_full_drawing_is_refused_and_kept():
    device = designer()
    device.press("Names and pictures", "Draw", "Red")
    for _ in range(2):
        device.act(DrawAction.STROKE, " ".join(["1 1"] * 6000))
    assert "This drawing is full" in device.notice
    assert device.html("dialog-body").count('d="M1 1') == 1


def test_a_list_renames_cards_and_leaves_them_their_pictures():
    device = designer()
    device.press("Paste a list")
    device.submit("The Very Long Axe Of The North: 229\n454")
    assert "so this one will be cut short" in device.text("dialog-body")
    device.press("Yes, use")
    assert cards(device) == ["Card 1, The Very Long Axe Of Th…: 2 2 9.", "Card 2, Pike: 4 5 4."]
    assert PHOTO in device.html()


@pytest.mark.parametrize(
    "called", ["R2D2", "Agent 4444", "Total", "# 1", 'A "B", C', "<b>{0}", "7"]
)
def test_a_copied_list_pastes_back_with_its_names(called):
    device, other = Device(f"workshop={DECK}"), Device(f"workshop={DECK}")
    device.press("Names and pictures")
    device.submit(called)
    device.press("Done", "Copy the list")
    paste(other, device.copied)
    assert cards(other) == cards(device)
    assert cards(other)[0] == f"Card 1, {called}: 7 7 1 1."
    assert "<b>{0}" not in other.html()


def test_each_copy_keeps_its_own_character_on_the_board_in_the_tray_and_in_a_replay():
    device = designer()
    start(device)
    device.type("454@c1", "454@c4", "454@k4", "454@e1", "922@k1", "922@e4")
    assert [on(device, cell) for cell in ("c1", "e1", "c4", "k4")] == [["Pike"], ["Spear"]] * 2
    device.tap("e1", "e2")
    assert on(device, "e2") == ["Spear"]
    assert "Play Spear, red card" in device.text()
    device.type("e1-e2=454", "e4-e3=922")
    assert (lettering(device.parts.elements["taken-blue-0"]), on(device, "e3")) == (
        ["Spear"],
        ["Axe"],
    )
    assert lettering(device.animation.stand_ins) == ["Spear"]
    device.press("More", "Review")
    assert (on(device, "k4"), PHOTO in device.html()) == (["Spear"], True)


def test_a_move_a_lifted_card_and_a_hint_are_spoken_with_the_name_of_their_copy():
    device = designer()
    start(device)
    device.type("454@c1", "454@c4", "454@k4", "454@e1")
    assert re.findall(r"placed on \w+: (\w+),", str(device.said)) == ["Pike"] * 2 + ["Spear"] * 2
    device.type("922@k1", "922@e4")
    device.tap("e1", "e2")
    assert "Spear, red card" in device.said[-1]
    device.type("e1-e2=454")
    assert "from e1 to e2: Spear, red card" in str(device.said)
    device.press("Hint")
    device.answer()
    name, cell = re.search(r"Hint: (\w+), blue card.*(c4|e4|k4)\b", device.said[-1]).groups()
    assert [name] == on(device, cell)


@pytest.mark.parametrize("onward", [("Analyse",), ("Play", "Two players", "Start")])
def test_the_editor_and_what_starts_from_it_have_the_characters(onward):
    device = designer()
    device.press("Keep and send", "Set up a position", "Pike, red")
    device.tap("e2", "c1")
    device.press("Axe, blue")
    device.tap("k4")
    device.reload()
    cells, names = ("c1", "e2", "k4"), [["Pike"], ["Spear"], ["Axe"]]
    assert [on(device, cell) for cell in cells] == names
    device.press(*onward)
    assert ([on(device, cell) for cell in cells], PHOTO in device.html()) == (names, True)


def test_a_games_rules_show_its_characters():
    device = designer()
    start(device)
    device.press("Rules")
    book = device.html("dialog-body")
    assert (lettering(book), PHOTO in book) == (["Pike", "Spear", "Axe"], True)


@pytest.mark.parametrize("seed", range(5))
def test_no_copy_is_ever_lost_or_doubled(seed):
    rng, match = Random(seed), Match.new(ARMY, army="454 454 454 922 922")
    while not match.result and len(match.moves) < 80:
        match.play(rng.choice(match.legal_moves()))
        copies, board = characters.copies(match, {}), match.board()
        standing = [(p[0], "9" in p, copies[cell]) for cell, p in board.items()]
        taken = [copy for place, copy in copies.items() if "-" in place]
        assert len(set(standing)) == len(standing)
        if len(match.moves) >= 10:
            assert sorted([copy for *_, copy in standing] + taken) == [0] * 4 + [1] * 4 + [2] * 2


def test_characters_change_no_rule_and_never_reach_the_computer():
    plain, named = (
        Device(links.write({"new": DECK, "opponent": "computer", "side": "blue", **more}))
        for more in ({}, {"characters": "7711:green:dragon:Dragon"})
    )
    assert lettering(named.html()) == ["Dragon"]
    assert named.request == plain.request
    assert (named.match.game.tags, named.match.game.has_own_rules) == ({}, False)


@pytest.mark.parametrize("seats", [{}, {"computer": "blue"}])
@pytest.mark.parametrize(
    ("game", "set_up", "deals", "shown"),
    [
        (
            DECK,
            {"size": 3, "hands": "hidden", "red": "7711 7171 4444 6532 8800"},
            ("5353 7432 6622 5551", "8080 5443 5434 5533"),
            {"7711", "7171", "4444", "6532", "8800"},
        ),
        (
            ARMY,
            {"variants": "surprise-attack", "red": "922 454 454 553 553 733 652 832 643"},
            ("454 454 553 553 733 652 832 643 922", "922 643 832 652 733 553 553 454 454"),
            {"922"},
        ),
    ],
)
def test_no_character_gives_away_a_hidden_card(game, set_up, deals, shown, seats):
    every = catalog.find(game).card_pattern.standard
    who = [
        Character(f"N{c}", [*COLOURS][int(c) % 9], [*card_pictures.TITLES][int(c) % 20])
        for c in every
    ]
    seen = []
    for deal in deals:
        match, device = Match.new(game, blue=deal, **set_up), Device()
        match.notes |= characters.as_notes(characters.write(every, who))
        device.open(match, **seats)
        pages = [device.html()]
        if device.offers("I am Red: show my cards"):
            assert not re.search(r"N\d{3}", pages[0])
            device.press("I am Red")
        seen.append((pages, device.html(), device.said, device.parts.spoken))
        assert set(re.findall(r"N(\d{3,4})\b", str(seen[-1]))) == shown
    assert seen[0] == seen[1]


def test_a_name_can_be_read_on_every_colour_and_no_colour_is_a_sides():
    for _, paint in COLOURS.values():
        assert colours.contrast(marks.INK, paint) > 7
        assert min(colours.contrast(paint, side.colour) for side in (marks.RED, marks.BLUE)) > 2.9
    for side in (marks.RED, marks.BLUE, UNOWNED):
        assert colours.contrast(colours.WHITE, side.dark) > colours.READABLE


def test_a_link_has_names_colours_and_our_pictures_but_no_drawing_or_photo():
    device = designer()
    device.press("Keep and send", "Send a link")
    assert "none of your drawings or photos" in device.text("dialog-body")
    device.press("Copy link")
    device.close()
    workshop = device.copied
    start(device)
    device.type("454@c1")
    for link in (workshop, device.link()):
        friend = Device(link.partition("#")[2])
        assert {*lettering(friend.html())} == {"Pike", "Spear", "Axe"}
        assert card_pictures.draw("cat") in friend.html()
        assert (RED_PEN in friend.html(), PHOTO in friend.html()) == (False, False)
        assert MISSING in friend.notice
        assert (
            MISSING not in Device(link.partition("#")[2], MemoryDisk({**device.disk.items})).notice
        )
        assert len(link) < 400
    device.type("922@c4")
    device.press("More", "Share or save", "The position")
    (picture,) = device.files.values()
    assert (lettering(picture), PHOTO in picture) == (["Pike", "Axe"], False)


@pytest.mark.parametrize("letters", ['abcdefgh "[\\{}&=%#?:;“”', "🦊🐉🐈🏰🦉🐸🌞🤖漢字مر"])
def test_a_hundred_of_the_longest_characters_go_in_a_record_a_link_and_a_live_game(letters):
    rng, relay = Random(1), Relay()
    deck = random_deck(100, "123456789", rng).split()
    who = [
        Character(
            "x" + "".join(rng.choices(letters, k=22)) + "x",
            "purple",
            f"own-{rng.randbytes(6).hex()}",
        )
        for _ in deck
    ]
    who = [each._replace(name=characters.tidy_name(each.name)) for each in who]
    fields = {"workshop": DECK, "deck": " ".join(deck), "characters": characters.write(deck, who)}
    device = Device(links.write(fields), relay=relay)
    device.press("Keep and send", "Send a link", "Copy link")
    friend = Device(device.copied.partition("#")[2], relay=relay)
    assert friend.notice.startswith(MISSING)
    start(friend)
    assert friend.notice == ""
    friend.reload()
    for text in ({"record": record.write(friend.match)}, {"play": code.write(friend.match)}):
        reading = read_link(text)
        assert reading.warnings == []
        assert (
            characters.of_each(deck, characters.read(characters.in_notes(reading.match.notes)))
            == who
        )
    device.visit(links.write({"new": DECK, **fields, "opponent": "live"}))
    relay.settle()
    friend.visit(device.find("data-invite")[0]["data-invite"])
    friend.wait(2, device)
    assert characters.in_notes(friend.match.notes) == fields["characters"]
    assert friend.find("data-card")


def test_kept_rules_a_rematch_and_a_match_have_the_characters():
    device = designer()
    keep(device, "Ours")
    device.press("Start afresh")
    (key,) = (key.rpartition(":")[2] for key in device.disk.items if ":rules:" in key)
    device.visit(f"new={ARMY}&form=1&set={key}")
    assert shows_everything(device)
    device.resign()
    device.press("Rematch")
    device.reload()
    assert shows_everything(device)
    device.add_players("Ann", "Bob")
    device.visit(f"new={ARMY}&form=1&set={key}&opponent=match")
    device.press("Start")
    device.reload()
    device.press("First game")
    assert shows_everything(device)


@pytest.mark.parametrize("way", ["Open a file", "Import", "an export", "one game"])
def test_a_file_takes_everything_to_another_profile(way):
    device, other = designer(), Device(f"workshop={ARMY}&at=keep")
    if way == "one game":
        start(device)
        device.type("922@k1")
        device.visit("games")
        device.press("Export")
    else:
        device.press("Keep and send", "Save or send a file", "Save the file")
    file = device.export() if way == "an export" else device.files.popitem()[1]
    if way == "Open a file":
        other.act(other.find("data-file")[0]["data-file"], file.encode())
    else:
        other.choose_file(file.encode())
    assert "2 drawings and photos were added" in other.notice
    other.visit(f"workshop={ARMY}")
    other.visit(f"saved={min(other.saved())}") if way == "one game" else start(other)
    assert shows_everything(other)


def test_a_file_with_a_false_picture_or_address_draws_and_opens_nothing_of_it():
    device, other = designer(), Device()
    device.press("Keep and send", "Save or send a file", "Save the file")
    file = json.loads(device.files.popitem()[1])
    for item in file["items"].values():
        item |= {"photo": 'x"/><image href="https://example.test/', "drawing": ["<script>"]}
    other.paste(json.dumps(file | {"opens": "relay"}))
    assert ("damaged" in other.notice, other.disk.items) == (True, {})
    other.paste(json.dumps(file))
    assert "2 items could not be read" in other.notice
    assert not {"image", "script"} & {tag for tag, _ in Elements(other.html()).tags}
    other.press("Card 3", "Decorate")
    assert "picture is not on this device" in other.text()


def test_nothing_is_lost_when_storage_is_full():
    device = designer()
    device.disk.full = True
    device.press("Names and pictures")
    photograph(device, "blue")
    device.press("Mint")
    assert "This is not saved" in device.text("dialog-body")
    assert (len(pictures(device)), device.has_unsaved()) == (2, True)
    device.press("Done")
    assert device.export().count('"photo"') == 2
    device.disk.full = False
    assert not device.has_unsaved()
    device.visit(f"workshop={ARMY}")
    device.reload()
    assert device.html().count(PHOTO) == 2


def test_a_file_that_does_not_fit_says_so_and_can_be_opened_again():
    device, other = designer(), Device()
    device.press("Keep and send", "Save or send a file", "Save the file")
    (file,), other.disk.largest = device.files.values(), 500
    other.paste(file)
    assert "no room for 1 drawing or photo" in other.notice
    other.disk.largest = float("inf")
    other.paste(file)
    assert PHOTO in other.html()


def outlast_undo(device):
    device.visit(f"workshop={ARMY}")
    device.press("Standard cards", "Card 1", *"12" * 31)


@pytest.mark.parametrize("holder", ["Undo", "kept rules", "a game"])
def test_a_picture_stays_for_as_long_as_anything_needs_it(holder):
    device = designer()
    if holder == "Undo":
        device.press("Standard cards")
    else:
        keep(device, "Ours") if holder == "kept rules" else start(device)
        outlast_undo(device)
    device.reload()
    assert len(pictures(device)) == 2
    outlast_undo(device)
    device.disk.items = {k: v for k, v in device.disk.items.items() if ":game:" not in k}
    if holder == "kept rules":
        device.press("Keep and send", "Delete Ours", "Delete")
    else:
        device.reload()
    assert pictures(device) == []


@pytest.mark.parametrize("is_taken", [False, True])
def test_a_named_file_is_kept_once_with_its_pictures_and_replaces_nothing(is_taken):
    device, other = designer(), Device(f"workshop={ARMY}")
    keep(device, "Ours")
    device.press("Save or send a file", "Save the file")
    (file,) = device.files.values()
    if is_taken:
        keep(other, "Ours")
    other.paste(file)
    assert "1 set of rules was added" in other.notice
    other.paste(file)
    outlast_undo(other)
    other.reload()
    kept = RuleSets(other.app.services.store, ARMY).by_key().values()
    assert {each.name: bool(each.characters) for each in kept} == (
        {"Ours": False, "Ours (2)": True} if is_taken else {"Ours": True}
    )
    assert len(pictures(other)) == 2


def test_a_photo_given_as_a_file_is_sent_to_the_cards():
    device = Device(f"workshop={ARMY}&at=keep")
    device.act(device.find("data-file")[0]["data-file"], jpeg(40, 30, "green"))
    assert ("Names and pictures" in device.notice, "copy" in device.notice) == (True, False)


@pytest.mark.parametrize(
    ("form", "cells", "is_named"), [("Size=4", 16, True), ("Size=5", 25, False)]
)
def test_a_set_that_only_has_names_says_so_and_is_played_on_any_grid(form, cells, is_named):
    device = Device(f"workshop={DECK}&characters=7711:::Bob")
    keep(device, "Bobs")
    assert "The standard game" not in device.text()
    assert device.text().count("Cards with names or pictures") == 2
    (key,) = RuleSets(device.app.services.store, DECK).by_key()
    device.visit(f"new={DECK}&form=1&set={key}&{form}")
    assert (len(device.match.game.cells), "RulesName" in device.match.notes) == (cells, is_named)
    assert lettering(device.html()) == ["Bob"]


def test_undo_brings_back_a_picture_that_another_tab_swept_away():
    device = designer()
    other = Device(f"workshop={ARMY}", device.disk)
    device.press("Standard cards")
    outlast_undo(other)
    other.reload()
    assert pictures(device) == []
    device.press("Undo")
    device.reload()
    assert (RED_PEN in device.html(), PHOTO in device.html()) == (True, True)


def test_the_printed_cards_have_their_characters_and_their_backs_do_not():
    device = designer()
    device.visit(f"workshop={ARMY}&at=print")
    page = device.html("app")
    assert sorted(lettering(page)) == sorted(["Pike", "Spear", "Axe"] * 2)
    assert (page.count(PHOTO), page.count(RED_PEN)) == (2, 4)
    box = catalog.find(DECK)
    cutouts = box.kit(None, characters.read("7711::cat:Tom")).parts[0].cutouts
    assert (lettering(cutouts[0].front.picture), len({c.back for c in cutouts})) == (["Tom"], 1)


@pytest.mark.parametrize(
    ("game", "change"),
    [
        (ARMY, ("Rules", "All fights")),
        (DECK, ("Deck", "Card 1", "Remove")),
        ("kill-the-king", ("Board", "7×7")),
    ],
)
def test_changed_rules_lose_their_kept_name(game, change):
    device = Device(f"workshop={game}")
    keep(device, "Ours")
    device.press(*change, "Keep and send")
    assert "Ours" not in device.parts.elements["design"]
    device.press("Name and keep")
    assert device.find("maxlength")[0]["value"] == "Ours"
    device.close()
    start(device)
    assert device.match.notes == {}
    device.back()
    device.press("Undo")
    start(device)
    assert device.match.notes == {"RulesName": "Ours"}


def test_a_name_outlasts_a_new_picture_but_is_not_lent_to_a_links_other_rules():
    device = designer()
    keep(device, "Ours")
    device.press("Army", "Names and pictures", "Owl", "Done")
    assert "Ours" in device.parts.elements["design"]
    keep(device, "Ours")
    assert "have other names or pictures" in device.text("dialog-body")
    device.visit(f"workshop={ARMY}&houserules=all-fights&rulesname=Ours")
    start(device)
    assert device.match.notes == {}


@pytest.mark.parametrize("sample", ["draft", "rules", "game", "contest", "file"])
def test_the_frozen_samples_open(sample):
    frozen = json.loads(FROZEN.read_text())
    device = Device(disk=MemoryDisk({} if sample == "file" else frozen["storage"]))
    device.paste(frozen["file"]) if sample == "file" else device.visit(frozen[sample])
    if sample in ("draft", "file"):
        start(device)
    assert shows_everything(device)
