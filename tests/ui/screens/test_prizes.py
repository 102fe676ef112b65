"""What stars win: that each prize is paid, can be used, and is plain to read."""

import json
import re
from itertools import product

import pytest

from candlebre import catalog
from candlebre.draw import colours, faces, marks
from candlebre.draw.art import BOARD, PICTURE, PIECES
from tests.support.device import Device

GAMBIT, CARDS, KING = catalog.BOXES
EACH_BOX = pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
SHELTERED_NUMBER = "#fff4e2"
"""The colour that the stylesheet gives to a number without its tab."""


def climb(device, box, wins):
    for _ in range(wins):
        device.visit(f"quick={box.id}")
        device.win()


def owned(device):
    device.visit("prizes")
    return [c["data-value"].split()[1] for c in device.controls() if c["class"] == "prize"]


def table(device, box):
    """A game in which a board, pieces and the backs of cards are all on show."""
    hidden = {GAMBIT: "&Variants=surprise-attack", CARDS: "&Hands=hidden", KING: ""}[box]
    seen = Device(f"new={box.id}&opponent=computer{hidden}", device.disk)
    seen.type(seen.match.legal_moves()[0])
    return re.findall(r"<svg.*?</svg>", seen.html("app"))


def test_the_ids_that_choices_are_stored_by():
    assert [[prize.id for prize in box.prizes] for box in catalog.BOXES] == [
        ["snow", "heavens", "ibex", "stars", "cave", "glass"],
        ["picnic", "seaside", "robin", "kite", "chalk", "felt"],
        ["fjord", "chess", "raven", "garnet", "runes"],
    ]
    pictures = {each.id for box in catalog.BOXES for each in box.prizes if each.kind == PICTURE}
    assert pictures == set(faces.ALL_PICTURES) - set(faces.PICTURES)


@EACH_BOX
def test_each_prize_is_paid_by_the_win_that_the_journey_promised_it_for(box):
    device, paid = Device(), []
    while len(paid) < len(box.prizes):
        device.visit(f"journey={box.id}")
        more, title = re.search(r"(\d+) more stars? wins? ([\w ]+)\.", device.text()).groups()
        climb(device, box, 1)
        assert (f"{title} Won!" in device.text()) == (int(more) <= 2)
        paid += [prize.id for prize in box.prizes if prize.title == title and int(more) <= 2]
        assert owned(device) == paid


@EACH_BOX
def test_each_prize_changes_the_table_until_it_is_put_back(box):
    device = Device()
    climb(device, box, 8)
    tables = [table(device, box)]
    for prize in (each for each in box.prizes if each.kind != PICTURE):
        device.visit("prizes")
        device.press(prize.title)
        tables.append(table(device, box))
        assert tables[-1] not in tables[:-1]
        device.press(prize.title)
        assert table(device, box) == tables[0]


def test_a_prize_is_used_from_the_result_by_its_winner_alone_and_goes_with_an_export():
    device, snow = Device(), GAMBIT.prizes[0].style.sky
    climb(device, GAMBIT, 1)
    device.press("Snowfield")
    assert snow in device.parts.elements["ground"]
    device.add_players("Ann", "Bob")
    other = Device()
    other.choose_file(device.export().encode())
    for name in ("Ann", "Bob"):
        other.become(name)
        other.visit("quick=kings-gambit")
        assert (snow in other.parts.elements["ground"]) == (name == "Ann")
    assert owned(other) == []


def test_a_picture_makes_a_player_of_its_winner_and_is_offered_to_nobody_else():
    device = Device()
    climb(device, KING, 3)
    device.press("Raven")
    device.submit(json.dumps({"name": ""}))
    player = device.app.services.achievements.player
    assert (player.name, player.picture, len(owned(device))) == ("Raven", "raven", 3)
    device.visit("players")
    device.press("Add a player")
    assert [each["value"] for each in device.find("name", "dialog-body")[2:]] == [*faces.PICTURES]
    device.submit(json.dumps({"name": "Bob"}))
    climb(device, KING, 3)
    device.press("Raven")
    assert "no two players share one" in device.notice


def styles(box, kind):
    return [prize.style for prize in box.prizes if prize.kind == kind]


def fills(markup):
    return re.findall(r'fill="(#[0-9a-f]{6})"', markup)


def test_numbers_and_lettering_have_aa_contrast_and_lines_and_pieces_stand_out():
    text, shapes = [], []
    for card in (card for pair in styles(GAMBIT, PIECES) for card in pair):
        grounds = card.fill, *fills(card.pattern)
        text += [(marks.INK, card.tab), *product([SHELTERED_NUMBER], grounds)]
        shapes += product([card.trim], grounds)
    for board in styles(GAMBIT, BOARD):
        text.append((GAMBIT.art.label_colour, board.frame))
        shapes += product((marks.INK, board.line), (board.sky, board.mountain))
    for card in (card for pair in styles(CARDS, PIECES) for card in pair):
        shapes.append(("#fffcf2", fills(card.colouring)[0]))
    for board in styles(CARDS, BOARD):
        shapes.append((board.line, board.sheet))
        if board.checks:
            text += product([CARDS.art.label_colour], (board.table, board.checks))
    for board in styles(KING, BOARD):
        text.append((KING.art.label_colour, board.frame))
        shapes += product(("#9c1f22", marks.BLUE.colour, board.carved), board.squares)
    assert [pair for pair in text if colours.contrast(*pair) < 4.5] == []
    assert [pair for pair in shapes if colours.contrast(*pair) < 3] == []


def test_a_picture_is_put_back_for_the_one_that_was_worn_before_it():
    device = Device()
    device.add_players("Mia")
    climb(device, KING, 3)
    device.press("Raven")
    device.add_players("Grandma")
    device.become("Mia")
    device.visit("prizes")
    device.press("Raven")
    assert [each.picture for each in device.app.services.roster.present()] == [*faces.PICTURES[:2]]
    assert not device.text("dialog-title")
