"""Cards that are somebody: named, drawn and photographed, and then played on another profile."""

import io
import json
from base64 import b64decode
from random import Random

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from candlebre import catalog, choose_move
from candlebre.draw import diagram
from candlebre.draw.art import PIECES, Character
from candlebre.draw.geometry import at, toward
from candlebre.draw.markup import tag
from candlebre.formats import own_pictures
from e2e.harness import wait_until_playable
from e2e.paper import card_widths, cell_size, printed, titled
from e2e.player import Pointer, button, saved_match, visit, wait_for_turn
from tests.support.games import random_deck

DECK = random_deck(9, "123456789", Random(4)).split()
NAMES = ("Dragon", "Gran", "Scribble", "Owl", "Fox", "Hare", "Mole", "Wren", "Toad")
_PICTURES = """() => Object.keys(localStorage)
  .filter((key) => key.includes(":picture:")).map((key) => JSON.parse(localStorage[key]))"""
_UPRIGHT_AFTER_A_TURN, _ORIENTATION, _MAKER = 6, 0x0112, 0x010F


def photo_from_a_camera():
    """It is stored on its side. Upright, its top half is green and the rest is yellow."""
    photo, exif, file = Image.new("RGB", (2400, 1800), "yellow"), Image.Exif(), io.BytesIO()
    photo.paste("green", (0, 0, 1200, 1800))
    exif[_ORIENTATION], exif[_MAKER] = _UPRIGHT_AFTER_A_TURN, "Gran's camera"
    photo.save(file, "JPEG", exif=exif)
    return {"name": "gran.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def trace(page, *points):
    """Drag a finger through points of the dialog's pad, from -1 to 1 across it."""
    page.wait_for_function("!document.getElementById('tap-shield')")
    box, touch = page.locator("[data-traced]").bounding_box(), page.context.new_cdp_session(page)
    for number, (x, y) in enumerate(points):
        point = {
            "x": box["x"] + box["width"] * (x + 1) / 2,
            "y": box["y"] + box["height"] * (y + 1) / 2,
        }
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def design_a_deck(page, axe):
    """Nine named cards. Three have pictures: ours, a photo and a drawing."""
    button(page, "Paste a list").tap()
    lines = (f"{name}: {card}" for name, card in zip(NAMES[:-1], DECK, strict=False))
    page.get_by_role("textbox").fill("\n".join((*lines, DECK[-1])))
    button(page, "Use these cards").tap()
    page.locator("[data-confirm]").tap()
    button(page, "Names and pictures").tap()
    button(page, "Previous").tap()
    page.get_by_role("textbox", name="Name").press_sequentially(NAMES[-1])
    page.keyboard.press("Enter")
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Dragon")
    button(page, "Green").tap()
    button(page, "Dragon").tap()
    axe(page)

    button(page, "Next").tap()
    chooser = page.get_by_label("Photo", exact=True)
    chooser.set_input_files({"name": "a.jpg", "mimeType": "image/jpeg", "buffer": b"No photo"})
    expect(page.get_by_role("dialog")).to_contain_text("could not be opened as a photo")
    chooser.set_input_files(photo_from_a_camera())
    button(page, "Closer").tap()
    trace(page, (0, -0.25), (0, 0), (0, 0.25))
    button(page, "Use this photo").tap()

    button(page, "Next").tap()
    button(page, "Draw").tap()
    trace(page, (-0.5, 0), (0, 0.5), (0.5, 0), (1.1, 0))  # The tap after a flick still counts.
    button(page, "Red").tap()
    trace(page, (0, -0.5))
    axe(page)
    button(page, "Done").tap()
    expect(page.get_by_role("textbox", name="Name")).to_have_value("Scribble")
    button(page, "Done").tap()
    button(page, "Rules").tap()
    button(page, "3×3").tap()


def test_a_deck_of_named_and_drawn_cards_is_played_on_another_profile(reuse_page, new_page, axe):
    page = reuse_page("workshop=untitled-card-game", touch=True, viewport=(375, 553))
    design_a_deck(page, axe)
    drawing, photo = sorted(page.evaluate(_PICTURES), key=lambda picture: "photo" in picture)
    line, dot = (stroke.split() for stroke in drawing["drawing"])
    assert (line[0], dot[0]) == ("black", "red")
    points = [*map(int, line[2:] + dot[2:])]
    assert points == pytest.approx([-50, 0, 0, 50, 50, 0, 110, 0, 0, -50], abs=2)
    jpeg = b64decode(photo["photo"])
    kept = Image.open(io.BytesIO(jpeg))
    assert (kept.size, dict(kept.getexif()), b"camera" in jpeg) == ((192, 192), {}, False)
    # It is upright, and the drag has brought the line between its halves a quarter of the way down.
    assert [kept.getpixel((x, y))[0] > 128 for y in (134, 154) for x in (9, 180)] == [0, 0, 1, 1]

    button(page, "Is it fair?").tap()
    button(page, "Test these rules").tap()
    expect(button(page, "Play 100 more")).to_be_visible(timeout=120_000)
    expect(page.locator("#finding")).to_contain_text("A game takes about 18 moves")
    button(page, "Keep and send").tap()
    button(page, "Save or send a file").tap()
    with page.expect_download() as download:
        button(page, "Save the file").tap()
    assert len(json.loads(download.value.path().read_text())["items"]) == 2

    other = new_page(reduced_motion="reduce")
    other.goto(page.url.partition("#")[0] + "#games")
    wait_until_playable(other)
    other.get_by_label("Import").set_input_files(download.value.path())
    expect(other.locator("[data-card]")).to_have_count(9)
    button(other, "Play").click()
    button(other, "Start").click()
    expect(other.locator("#pool .character").first).to_be_visible()
    while wait_for_turn(other, "blue"):
        match = saved_match(other)
        Pointer(other).play(match, choose_move(match, level=4, seed=1))
    match, pieces = saved_match(other), other.locator("#pieces")
    assert (match.game.tags, len(match.moves)) == ({"Size": "3", "Deck": " ".join(DECK)}, 18)
    assert sorted(pieces.locator(".character text").all_text_contents()) == sorted(
        f"{name} " for name in NAMES
    )
    expect(pieces.locator("image")).to_have_attribute(
        "href", f"data:image/jpeg;base64,{photo['photo']}"
    )
    expect(pieces.locator(".character path[stroke='#dc3b30']")).to_have_count(1)
    expect(other.get_by_role("button", name="Scribble, ")).to_have_count(1)

    visit(other, "workshop=untitled-card-game&at=keep")
    other.get_by_role("link", name="Print the game").click()
    other.evaluate("window.print = () => { window.hasPrinted = true }; 0")
    button(other, "Print").click()
    other.wait_for_function("window.hasPrinted")
    sheets = printed(other)
    assert card_widths(sheets[0]) == pytest.approx([43] * 3, abs=0.1)
    assert all(name in sheets[0].text for name in NAMES)
    assert cell_size(titled(sheets, "Board")) == pytest.approx(46, abs=0.05)


def _sides_colour(pixels, letter):
    ours, theirs = (0, 2) if letter == "r" else (2, 0)
    return sum(count for count, rgb in pixels.getcolors(1 << 24) if rgb[ours] > rgb[theirs] + 40)


@pytest.mark.parametrize(
    ("game", "card"), [("untitled-card-game", "9696"), ("kings-gambit", "966")]
)
def test_no_character_touches_a_number_or_hides_a_side(reuse_page, game, card):
    """The worst of characters is scribbled black far past its disc, and has the widest name."""
    scribble = own_pictures.drawing([f"black 24 -300 {y} 300 {y}" for y in range(-300, 300, 20)])
    worst = Character("W" * 24, "", "own", own_pictures.draw(scribble))
    box, page, zoom = catalog.find(game), reuse_page(viewport=(1200, 720)), 4
    styles = [{}, *({PIECES: prize.style} for prize in box.prizes if prize.kind == PIECES)]
    tilts = (90, 180) if box.art.edges == 3 else (0,)
    cards = [(s, letter, tilt) for s in styles for letter in "rb" for tilt in tilts]
    places = [(30 + 60 * (n % 5), 30 + 60 * (n // 5)) for n in range(len(cards))]

    def picture(*characters):
        drawn = []
        for (style, letter, tilt), place in zip(cards, places, strict=True):
            art = box.art(box.rules({}), look={**style, "Characters": {card: characters}})
            piece = art.piece(letter + card, tilt, 180 * (letter == "b"))
            drawn.append(tag("g", piece, transform=at(*place)))
        ground = tag("rect", width=300, height=180, fill="#888")
        svg = diagram.picture((0, 0, 300, 180), ground, drawn, id="sample", width=300 * zoom)
        page.evaluate("(svg) => document.body.insertAdjacentHTML('afterbegin', svg)", svg)
        shot = page.locator("#sample").screenshot()
        page.locator("#sample").evaluate("(sample) => sample.remove()")
        return Image.open(io.BytesIO(shot)).convert("RGB")

    def round_about(pixels, x, y, reach):
        return pixels.crop([round(zoom * n) for n in (x - reach, y - reach, x + reach, y + reach)])

    plain, decorated = picture(), picture(worst)
    changed = ImageChops.difference(plain, decorated).convert("L").point(lambda n: n > 8)
    for (_, letter, tilt), (x, y) in zip(cards, places, strict=True):
        assert round_about(changed, x, y, 30).getbbox()
        for edge in range(box.art.edges):
            right, down = toward(tilt + 360 * edge / box.art.edges, box.art.number_reach)
            number = round_about(changed, x + right, y + down, 0.75 * box.art.number_radius)
            assert number.getbbox() is None
        before, after = (
            _sides_colour(round_about(p, x, y, 30), letter) for p in (plain, decorated)
        )
        assert after > 0.65 * before


@pytest.mark.parametrize("viewport", [(375, 553), (667, 331), (320, 480)])
def test_the_keypad_is_in_sight_for_a_card_far_down_the_deck(reuse_page, viewport):
    page = reuse_page("workshop=untitled-card-game", touch=True, viewport=viewport)
    page.locator("[data-card='8080']").tap()
    for part in ("#big-card", "#keys", "#card-tools"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)
    Pointer(page, touch=True).press("#keys [data-value='7']")
    expect(page.locator("[data-card]").last).to_have_attribute("data-card", "7080")


@pytest.mark.parametrize(("viewport", "least"), [((375, 553), 55), ((820, 1100), 100)])
def test_the_cards_grow_with_the_page_and_stay_under_a_notice(reuse_page, viewport, least):
    page = reuse_page("workshop=untitled-card-game&v=2", viewport=viewport)
    notice = page.locator("#toast p")
    expect(notice).to_contain_text("newer version")
    card = page.locator("[data-card]").nth(22)
    assert card.bounding_box()["width"] > least
    card.evaluate("(card) => card.scrollIntoView({block: 'end'})")
    box = card.bounding_box()
    on_top = "([x, y]) => !!document.elementFromPoint(x, y).closest('#toast')"
    assert page.evaluate(on_top, [box["x"] + box["width"] / 2, viewport[1] - 20])


def test_a_set_that_only_has_names_leaves_the_grid_to_be_chosen(reuse_page):
    page = reuse_page(viewport=(375, 553))
    for called, rules in (("Bobs", "characters=7711:::Bob"), ("Small", "size=3")):
        visit(page, f"workshop=untitled-card-game&at=keep&{rules}")
        button(page, "Name and keep").click()
        page.get_by_role("textbox").fill(called)
        page.keyboard.press("Enter")
        expect(page.locator(".archive")).to_contain_text(called)
    visit(page, "game=untitled-card-game")
    grid = page.get_by_role("radio", name="5×5")
    page.get_by_role("radio", name="Small").check()
    expect(grid).to_be_hidden()
    page.get_by_role("radio", name="Bobs").check()
    expect(grid).to_be_visible()
    lines = """(chip) => {
      const words = new Range();
      words.selectNodeContents(chip);
      return words.getClientRects().length;
    }"""
    assert page.locator("#rule-sets-untitled-card-game .chip").first.evaluate(lines) == 1
