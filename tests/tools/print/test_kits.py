"""The printed kits, measured in their PDFs. Lengths are millimetres from a page's top left."""

import io
import re
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import atan2, dist, hypot, sqrt
from types import SimpleNamespace

import pdfplumber
import pypdfium2
import pytest
import segno
import typst
from PIL import Image, ImageChops, ImageFilter, ImageStat

from candlebre import catalog
from candlebre.core.setup import rotations
from candlebre.draw import diagram
from candlebre.draw.markup import tag
from candlebre.draw.paper import PAPERS
from candlebre.games.kings_gambit.army import FORTS, STANDARD_ARMY
from candlebre.games.untitled_card_game.deck import STANDARD_DECK
from candlebre.tools.checkout import unzipped
from candlebre.tools.cli import main
from candlebre.tools.config import Site
from candlebre.tools.errors import CommandError
from candlebre.tools.print import home
from candlebre.tools.print import press as press_module
from candlebre.tools.print.artwork import Ink
from candlebre.tools.print.home import home_kit, tile
from candlebre.tools.print.press import press_file
from candlebre.tools.print.tin import PRESETS, Tin, pack
from candlebre.tools.typefaces import font_folder
from candlebre.tools.typesetting import photograph

pytestmark = pytest.mark.builds

MM = 72 / 25.4
GAMBIT, CARD_GAME, KILL = GAMES = ("kings-gambit", "untitled-card-game", "kill-the-king")
SHEETS = {"a4": (210, 297), "letter": (215.9, 279.4)}
EDITIONS = [("a4", False), ("letter", True)]
URL = "https://example.org/games/"
# Each game's edges to a card, and how far a number stands from the card's middle.
NUMBERS = {GAMBIT: (3, 6.5), CARD_GAME: (4, 13.4)}
# A 6 or a 9 stands this much nearer the middle, to make room for its bar.
RAISED = {GAMBIT: 0.63, CARD_GAME: 0.76}


class Pdf:
    def __init__(self, content):
        self.pages = pdfplumber.open(io.BytesIO(content)).pages
        self._pdfium = pypdfium2.PdfDocument(content)
        self.texts = [
            " ".join(page.get_textpage().get_text_range().split()) for page in self._pdfium
        ]
        self.titles = {
            mark.get_dest().get_index(): mark.get_title() for mark in self._pdfium.get_toc()
        }

    def titled(self, *starts):
        return [n for n, title in self.titles.items() if title.startswith(starts)]

    def fronts(self, *starts):
        return [n for n in self.titled(*starts) if not self.titles[n].endswith(("backs", "die"))]

    def size(self, n):
        return tuple(side / MM for side in self._pdfium[n].get_size())

    def picture(self, n, per_mm=4):
        drawn = self._pdfium[n].render(scale=per_mm / MM).to_pil().convert("RGB")
        # The renderer stretches a page to a whole number of pixels.
        exact = [side * per_mm for side in self.size(n)]
        shown = [got * int(side) / side for got, side in zip(drawn.size, exact, strict=True)]
        return drawn.resize(tuple(map(int, exact)), Image.BILINEAR, (0, 0, *shown))

    def shapes(self, n):
        page = self.pages[n]
        return [
            SimpleNamespace(
                width=shape["width"] / MM,
                height=shape["height"] / MM,
                middle=(
                    (shape["x0"] + shape["x1"]) / 2 / MM,
                    (shape["top"] + shape["bottom"]) / 2 / MM,
                ),
                points=[(x / MM, y / MM) for x, y in shape["pts"]],
                stroked=shape["stroke"] and not shape["fill"],
                dashed=bool(shape["dash"] and shape["dash"][0]),
            )
            for shape in page.rects + page.lines + page.curves
        ]

    def sized(self, n, width, height):
        """The middles of the shapes of one size, each place once."""
        middles = []
        for shape in self.shapes(n):
            fits = dist((shape.width, shape.height), (width, height)) < 0.05
            if fits and all(dist(shape.middle, other) > 0.5 for other in middles):
                middles.append(shape.middle)
        return middles

    def cards(self, n, game):
        """(middle, digits clockwise) for each ring of numbers whose heads point at one spot."""
        edges, reach = NUMBERS[game]
        rings = []
        for char in self.pages[n].chars:
            a, b, c, d, x, y = char["matrix"]
            # The glyph's advance gives its size, which the page's matrices hide.
            advance = char["adv"] * hypot(a, b) / MM
            if not char["text"].isdigit() or advance < 3:
                continue
            up = (c / hypot(c, d), -d / hypot(c, d))
            up = up if a * d - b * c > 0 else (-up[0], -up[1])
            foot = (
                (x + a * char["adv"] / 2) / MM,
                (float(self.pages[n].height) - y - b * char["adv"] / 2) / MM,
            )
            far = reach + (3.2 if edges == 3 else 3.9)
            if char["text"] in "69":
                far -= RAISED[game]
            spot = (foot[0] + up[0] * far, foot[1] + up[1] * far)
            ring = next((ring for ring in rings if dist(ring[0][0], spot) < 2), None)
            if ring is None:
                rings.append(ring := [])
            ring.append((spot, atan2(up[1], up[0]), char["text"]))
        assert {len(ring) for ring in rings} == {edges}
        return [
            (
                tuple(sum(spot[axis] for spot, _, _ in ring) / edges for axis in (0, 1)),
                "".join(digit for _, _, digit in sorted(ring, key=lambda entry: entry[1])),
            )
            for ring in rings
        ]


SITE = Site(url=URL)
typeset_once = cache(home_kit)


@cache
def kit(game, paper="a4", low_ink=False):
    return Pdf(typeset_once(catalog.find(game), paper, low_ink, SITE))


@cache
def press(game=GAMBIT, tin="200x130x25", site=SITE, **tags):
    return Pdf(press_file(catalog.find(game), Tin.read(tin), site=site, tags=tags))


def letters(text):
    return "".join(filter(str.isalnum, text)).lower()


def named(digits):
    return max(rotations(digits))


def patch(picture, middle, width, height, per_mm=4):
    left, top = (middle[0] - width / 2) * per_mm, (middle[1] - height / 2) * per_mm
    box = (left, top, left + width * per_mm, top + height * per_mm)
    return picture.resize((round(width * per_mm), round(height * per_mm)), box=box)


def side_at(picture, middle, across):
    red, _, blue = ImageStat.Stat(patch(picture, middle, across, across)).mean
    return "red" if red > blue else "blue"


def difference(one, other):
    """The largest difference of shade, once the steps of the pixels are blurred away."""
    one, other = (each.convert("L").filter(ImageFilter.GaussianBlur(2)) for each in (one, other))
    return ImageChops.difference(one, other).getextrema()[1]


def side_of_card(picture, middle):
    """Between its numbers, a card has more of its side's colour than of the other."""
    return side_at(picture, middle, 9)


def army_cards(pdf, n):
    picture = pdf.picture(n)
    return Counter(
        (side_of_card(picture, middle), named(digits)) for middle, digits in pdf.cards(n, GAMBIT)
    )


BOTH_ARMIES = Counter(
    (side, named(card)) for side in ("red", "blue") for card in STANDARD_ARMY.cards + FORTS
)


@pytest.mark.parametrize("paper", SHEETS)
def test_both_armies_are_complete_and_read_clockwise(paper):
    pdf = kit(GAMBIT, paper)
    (front,) = pdf.fronts("Cards")
    assert army_cards(pdf, front) == BOTH_ARMIES


@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_each_of_the_44_cards_appears_once(paper, low_ink):
    pdf = kit(CARD_GAME, paper, low_ink)
    cards = [digits for n in pdf.fronts("Cards") for _, digits in pdf.cards(n, CARD_GAME)]
    assert len(cards) == 44
    assert sorted(map(named, cards)) == sorted(STANDARD_DECK.cards)


@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_each_standing_piece_shows_on_both_sides_of_its_fold(paper, low_ink):
    pdf = kit(KILL, paper, low_ink)
    (sheet,) = pdf.titled("Pieces")
    letters = "".join(char["text"] for char in pdf.pages[sheet].chars)
    assert [letters.count(name) for name in ("KILLER", "GUARD", "KING")] == [32, 16, 2]
    folds = [shape for shape in pdf.shapes(sheet) if shape.dashed and shape.width > 19]
    assert sum(fold.width for fold in folds) == pytest.approx(25 * 20, abs=0.1)


@pytest.mark.parametrize(("game", "across", "needed"), [(GAMBIT, 11, 18), (CARD_GAME, 13, 16)])
def test_there_are_tokens_enough_and_each_turns_over_to_the_other_colour(game, across, needed):
    pdf = kit(game)
    n = pdf.fronts("Cards")[-1]
    tokens, behind = pdf.sized(n, across, across), pdf.sized(n + 1, across, across)
    assert len(tokens) == len(behind) >= needed
    front, back = pdf.picture(n), pdf.picture(n + 1)
    for x, y in tokens:
        turned = (pdf.size(n)[0] - x, y)
        assert min(dist(turned, other) for other in behind) < 0.05
        assert side_at(front, (x - 4.4, y + 1), 0.5) != side_at(back, (turned[0] - 4.4, y + 1), 0.5)


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_every_sheet_is_its_paper_with_a_true_ruler_and_safe_margins(game, paper, low_ink):
    pdf = kit(game, paper, low_ink)
    for n in range(len(pdf.pages)):
        width, height = pdf.size(n)
        assert sorted((width, height)) == pytest.approx(SHEETS[paper], abs=0.01)
        inked = ImageChops.invert(pdf.picture(n, 3)).getbbox()
        left, top, right, bottom = (edge / 3 for edge in inked)
        assert min(left, width - right) > 6.5, n
        assert min(top, height - bottom) > 12, n
    for n in pdf.titled("Cards", "Pieces", "Board"):
        assert len(pdf.sized(n, 50, 1.3)) == 1, n
        assert "See page 2" in pdf.texts[n]
    assert "Safari" in pdf.texts[1]


@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_cards_are_a_little_smaller_than_the_cells_and_share_their_cuts(paper, low_ink):
    pdf = kit(GAMBIT, paper, low_ink)
    (front,) = pdf.fronts("Cards")
    lines = [shape for shape in pdf.shapes(front) if len(shape.points) == 2]
    level = sorted(line.middle[1] for line in lines if line.height < 0.01 and line.width > 100)
    rises = [below - above for above, below in pairwise(level[:5])]
    assert rises == pytest.approx([46.4 * sqrt(3) / 2] * 4, abs=0.05)
    cells = [pdf.sized(n, 50, 50 * sqrt(3) / 2) for n in pdf.titled("Board")]
    # The sheets overlap, so a cell is known by its distance from the upper target.
    targets = [min(pdf.sized(n, 4, 4), key=lambda p: p[1]) for n in pdf.titled("Board")]
    places = {
        (round((x - left) / 25), round((y - top) / 10))
        for sheet, (left, top) in zip(cells, targets, strict=True)
        for x, y in sheet
    }
    assert len(places) == 52


@pytest.mark.parametrize(("game", "across", "each"), [(CARD_GAME, 46, 8), (KILL, 25.2, 81)])
def test_squares_are_their_true_size(game, across, each):
    pdf = kit(game)
    assert sum(len(pdf.sized(n, across, across)) for n in pdf.titled("Board")) >= each


def test_the_kit_of_a_design_has_its_board_its_pieces_and_its_words():
    tags = {"Size": "5", "KingMoves": "1 1", "HouseRules": "escape"}
    pdf = Pdf(home_kit(catalog.find(KILL), "a4", tags=tags))
    (board,), (pieces,) = pdf.titled("Board"), pdf.titled("Pieces")
    assert len(pdf.sized(board, 25.2, 25.2)) == 25
    names = "".join(char["text"] for char in pdf.pages[pieces].chars)
    assert [names.count(name) for name in ("KILLER", "GUARD", "KING")] == [16, 16, 2]
    text = " ".join(pdf.texts)
    assert "bring him to the edge" in text
    assert re.findall("Sixteen|9×9|never moves|ruling", text) == []


def backs_behind_cards(pdf, game, n, per_mm=8):
    """What lies behind each card of page `n`, turned so that all should look alike."""
    picture, width = pdf.picture(n + 1, per_mm), pdf.size(n)[0]
    cards = [middle for middle, _ in pdf.cards(n, game)]
    if game == CARD_GAME:
        return [patch(picture, (width - x, y), 42, 42, per_mm) for x, y in cards]
    backs = []
    for x, y in cards:
        # A triangle points down if a neighbour in its row has a lower middle.
        inverted = any(abs(x - ox) < 30 and 5 < oy - y < 20 for ox, oy in cards)
        back = patch(picture, (width - x, y), 44, 26, per_mm).rotate(180 if inverted else 0)
        mask = back.point(lambda _: 0)
        for row in range(mask.height):
            half = int((row + 13 * per_mm) / sqrt(3)) - per_mm
            mask.paste("white", (22 * per_mm - half, row, 22 * per_mm + half, row + 1))
        backs.append(ImageChops.multiply(back, mask))
    return backs


@pytest.mark.parametrize("game", [GAMBIT, CARD_GAME])
@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_backs_line_up_with_fronts_and_give_nothing_away(game, paper, low_ink):
    pdf = kit(game, paper, low_ink)
    fronts = pdf.fronts("Cards")
    assert all(n % 2 == 0 and pdf.titles[n + 1].endswith("backs") for n in fronts)
    first, *others = [back for n in fronts for back in backs_behind_cards(pdf, game, n)]
    assert ImageStat.Stat(first.convert("L")).stddev[0] > 5
    assert max(difference(first, other) for other in others) < 60
    assert difference(first, ImageChops.offset(first, 4, 4)) > 60, "half a millimetre would show"


@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_each_wall_is_centred_behind_its_card(paper, low_ink):
    pdf = kit(GAMBIT, paper, low_ink)
    (n,) = pdf.fronts("Cards")
    walls = [
        tuple(sum(point[axis] for point in shape.points[:3]) / 3 for axis in (0, 1))
        for shape in pdf.shapes(n + 1)
        if shape.stroked and 38.5 < shape.width < 39.5 and len(shape.points) == 4
    ]
    assert len(walls) == 24
    for (x, y), _ in pdf.cards(n, GAMBIT):
        assert min(dist((pdf.size(n)[0] - x, y), wall) for wall in walls) < 0.05


def is_target(picture, middle):
    darkest, lightest = patch(picture, middle, 2.5, 2.5).convert("L").getextrema()
    return darkest < 50 and lightest > 250


@pytest.mark.parametrize(
    ("game", "paper"), [(GAMBIT, "a4"), (GAMBIT, "letter"), (CARD_GAME, "a4"), (KILL, "letter")]
)
def test_sheets_joined_at_their_targets_make_the_whole_board(game, paper):
    box = catalog.find(game)
    tags = box.kit().larger
    pdf = Pdf(home_kit(box, paper, tags=tags)) if tags else kit(game, paper)
    printed_board = box.kit(box.rules(tags)).board
    width, height = printed_board.size
    frame = (-width / 2, -height / 2, width, height)
    whole = typst.compile(
        b"#set page(width: auto, height: auto, margin: 0pt); #image(bytes(sys.inputs.svg))",
        sys_inputs={"svg": diagram.document(frame, printed_board.face.picture, defs=box.art.defs)},
        font_paths=[font_folder()],
        ignore_system_fonts=True,
    )
    board, tiles = Pdf(whole).picture(0), tile(printed_board, PAPERS[paper])
    assert sum(one.frame[2] * one.frame[3] for one in tiles) == pytest.approx(width * height)
    for one, n in zip(tiles, pdf.titled("Board"), strict=True):
        left, top, across, down = one.frame
        seams_x = [x for x in (left, left + across) if abs(x) < width / 2 - 1]
        seams_y = [y for y in (top, top + down) if abs(y) < height / 2 - 1]
        on_board = [(x, y * (height / 2 + 2.4)) for x in seams_x for y in (-1, 1)]
        on_board += [(x * (width / 2 + 2.4), y) for y in seams_y for x in (-1, 1)]
        on_board = [
            (x, y) for x, y in on_board if -3 < x - left < across + 3 and -3 < y - top < down + 3
        ]
        picture = pdf.picture(n)
        on_page = [middle for middle in pdf.sized(n, 4, 4) if is_target(picture, middle)]
        assert len(on_page) == len(on_board) == 2
        dx, dy = (
            sum(p[axis] for p in on_page) / 2 - sum(p[axis] for p in on_board) / 2
            for axis in (0, 1)
        )
        x, y = left + across / 2, top + down / 2
        printed = patch(picture, (x + dx, y + dy), across - 2, down - 2)
        wanted = patch(board, (x + width / 2, y + height / 2), across - 2, down - 2)
        assert difference(printed, wanted) < 40, n


@pytest.mark.parametrize("game", GAMES)
def test_a_kit_is_vector_art_with_its_own_fonts(game):
    content = typeset_once(catalog.find(game), "a4", False, Site(url=URL))
    assert b"/Subtype/Image" not in content.replace(b" ", b"")
    fonts = {char["fontname"].partition("+")[2] for char in kit(game).pages[2].chars}
    assert fonts == {"AlegreyaSC-Bold", "AtkinsonHyperlegible-Bold", "AtkinsonHyperlegible-Regular"}
    assert content.count(b"/FontFile2") == 3


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_are_the_rulebook_word_for_word_with_the_credit(game):
    box = catalog.find(game)
    printed = "".join(kit(game).texts[2:4]).replace("’", "'")
    wanted = [box.credit, box.rulebook().aim]
    for chapter in box.rulebook().chapters:
        wanted += [*chapter.paragraphs, *(ruling.text for ruling in chapter.rulings)]
        wanted += [figure.caption for figure in chapter.figures]

    assert [text for text in wanted if letters(text) not in letters(printed)] == []


@pytest.mark.parametrize("game", GAMES)
def test_low_ink_takes_less_than_a_third_of_the_ink(game):
    def ink(pdf):
        pages = range(len(pdf.pages))
        return sum(3 * 255 - sum(ImageStat.Stat(pdf.picture(n, 3)).mean) for n in pages)

    assert ink(kit(game, "letter", True)) < ink(kit(game, "letter")) / 3


def assert_is_the_address(pdf, n, width):
    wanted = list(segno.make(URL, error="m").matrix_iter(border=4))
    (middle,) = pdf.sized(n, width, width)
    code = patch(pdf.picture(n, 8), middle, width, width, 8).convert("L")
    step = code.width / len(wanted)
    read = [
        [
            code.getpixel((int((x + 0.5) * step), int((y + 0.5) * step))) < 128
            for x in range(len(wanted))
        ]
        for y in range(len(wanted))
    ]
    assert read == [[bool(dark) for dark in row] for row in wanted]


def test_the_qr_code_on_the_page_is_the_address():
    assert_is_the_address(kit(KILL), 2, 24)
    assert Pdf(home_kit(catalog.find(KILL), "a4")).sized(2, 24, 24) == []


@pytest.mark.parametrize(
    ("url", "printed"),
    [
        ('https://a.org/#panic("x")]*b*<i>$x$\\', 'https://a.org/#panic("x")]*b*<i>$x$\\'),
        ("https://bücher.example/遊 び", "https://xn--bcher-kva.example/%E9%81%8A%20%E3%81%B3"),
        ("https://a.org/" + "w" * 186, "https://a.org/" + "w" * 186),
    ],
)
def test_an_address_stays_text(url, printed):
    pdf = Pdf(home_kit(catalog.find(GAMBIT), "letter", site=Site(url=url)))
    assert printed in "".join(pdf.texts).replace(" ", "")
    assert {link["uri"] for page in pdf.pages for link in page.hyperlinks} == {printed}
    assert pdf.fronts("Cards")[0] % 2 == 0


@pytest.mark.parametrize(("paper", "low_ink"), EDITIONS)
def test_the_usual_card_game_has_a_board_of_one_sheet(paper, low_ink):
    pdf = kit(CARD_GAME, paper, low_ink)
    assert len(pdf.titled("Board")) == 1
    assert "glue each" not in pdf.texts[1]


def test_the_command_prints_a_designers_own_cards_and_rules(tmp_path):
    file, deck = tmp_path / "kit.pdf", "7153 4444 9421 6532 0001 8800 7333 5551 6622"
    settings = [f"deck={deck}", "size=3", "HouseRules=chain"]
    assert main(["print", CARD_GAME, str(file), *(f"--set={each}" for each in settings)]) == 0
    pdf = Pdf(file.read_bytes())
    cards = [digits for n in pdf.fronts("Cards") for _, digits in pdf.cards(n, CARD_GAME)]
    assert sorted(map(named, cards)) == sorted(map(named, deck.split()))
    rules = "".join("".join(pdf.texts).split())
    assert ("Houserule,Chain" in rules, "44different" in rules) == (True, False)

    assert main(["print", GAMBIT, str(file), "--set", "army=931,742", "--tin", "200x130x25"]) == 0
    assert "Hold4cards" in "".join("".join(Pdf(file.read_bytes()).texts).split())


def test_the_site_gets_small_kits_for_each_game(monkeypatch):
    def typeset(box, paper, low_ink, site, tags=None):
        return repr(tags).encode() if tags else typeset_once(box, paper, low_ink, site)

    monkeypatch.setattr(home, "home_kit", typeset)
    kits = home.site_kits(SITE)
    assert set(kits) == {
        f"kits/{game}-{paper}{ink}.pdf"
        for game in GAMES
        for paper in SHEETS
        for ink in ("", "-low-ink", *["-larger"] * (game == CARD_GAME))
    }
    assert max(map(len, kits.values())) < 400_000
    assert kits[f"kits/{KILL}-a4.pdf"] == home_kit(catalog.find(KILL), "a4", site=SITE)


def test_a_game_without_a_kit_is_told_so_and_left_off_the_site(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(catalog, "BOXES", [replace(catalog.find(KILL), printing=None)])
    assert home.site_kits(Site()) == {}
    assert main(["print", KILL, str(tmp_path / "kit.pdf")]) == 1
    assert "has no kit to print" in capsys.readouterr().err


def test_a_manufacturer_gets_every_card_with_3_mm_of_bleed_inside_a_separate_die():
    pdf = press()
    front, back, die = pdf.titled("Cards")
    assert army_cards(pdf, front) == BOTH_ARMIES
    outlines = [shape for shape in pdf.shapes(die) if shape.width > 40]
    assert len(outlines) == 24
    assert pdf.pages[die].curves[-1]["stroking_color"] == 1, "a spot colour at full strength"
    width, pictures = pdf.size(front)[0], [pdf.picture(n, 8) for n in (front, back)]
    for (x, y), _ in pdf.cards(front, GAMBIT):
        outline = min(outlines, key=lambda shape: dist(shape.middle, (x, y)))
        way = 1 if outline.middle[1] < y else -1
        assert max(way * (py - y) for _, py in outline.points) == pytest.approx(13.4, abs=0.05)
        assert outline.middle[0] == pytest.approx(x, abs=0.05)
        side = side_of_card(pictures[0].reduce(2), (x, y))
        for dx, dy in ((0, 1), (sqrt(3) / 2, -0.5), (-sqrt(3) / 2, -0.5)):
            px, py = x + dx * (13.4 + 2.8), y + way * dy * (13.4 + 2.8)
            red, green, blue = pictures[0].getpixel((int(px * 8), int(py * 8)))
            assert green < 80
            assert (red > blue) == (side == "red")
            assert max(pictures[1].getpixel((int((width - px) * 8), int(py * 8)))) < 80
    first, *others = backs_behind_cards(pdf, GAMBIT, front)
    assert max(difference(first, other) for other in others) < 60


def test_board_lid_and_leaflet_bleed_3_mm_past_their_trim_boxes():
    pdf = press()
    for title, size in (("Board", (370, 193.2)), ("Lid", (200, 130)), ("Leaflet", (125, 195))):
        (n,) = pdf.fronts(title)
        left, top, right, bottom = (edge / MM for edge in pdf.pages[n].trimbox)
        assert (left, top) == pytest.approx((3, 3), abs=0.01)
        assert (right - left, bottom - top) == pytest.approx(size, abs=0.05)
        picture = pdf.picture(n, 2)
        for corner in ((0, 0), (picture.width - 2, picture.height - 2)):
            assert max(picture.getpixel(corner)) < 120


@pytest.mark.parametrize(
    ("game", "tin", "creases", "slit"),
    [
        (GAMBIT, "200x130x25", 2, 0),
        (GAMBIT, "102x191x30", 2, 185),
        (GAMBIT, "102x98x40", 4, 277.5),
        (GAMBIT, "400x200x12", 0, 0),
        (CARD_GAME, "165x165x25", 2, 97.5),
        (KILL, "140x140x20", 2, 128),
    ],
)
def test_the_board_folds_to_fit_the_tin_and_so_does_the_leaflet(game, tin, creases, slit):
    pdf, (length, width, _) = press(game, tin), Tin.read(tin)
    (die,) = pdf.titled("Board: die")
    shapes = pdf.shapes(die)
    lines = [shape for shape in shapes if len(shape.points) == 2]
    assert sum(line.dashed for line in lines) == creases
    assert sum(line.width for line in lines if not line.dashed) == pytest.approx(slit, abs=0.05)
    outline = max(shapes, key=lambda shape: shape.width * shape.height)
    across = 1 + len({round(line.middle[0]) for line in lines if line.width < 0.01})
    down = 1 + len({round(line.middle[1]) for line in lines if line.height < 0.01})
    leaflet = range(pdf.titled("Leaflet")[0], len(pdf.pages))
    assert len(leaflet) % 4 == 0
    flat = [(outline.width / across, outline.height / down)]
    flat += [[side - 6 for side in pdf.size(n)] for n in leaflet]
    assert all(max(size) < length - 4.9 and min(size) < width - 4.9 for size in flat)


def test_the_size_that_a_refusal_asks_for_is_the_least_that_fits():
    gambit = catalog.find(GAMBIT).kit()
    with pytest.raises(CommandError, match="a floor of 102 × 98 mm"):
        pack(gambit, Tin(101, 98, 60))
    with pytest.raises(CommandError, match="a depth of 24 mm"):
        pack(gambit, Tin(102, 98, 23))
    assert sum(pack(gambit, Tin(102, 98, 24)).layers) <= 24


OWNER = Site(
    title="Gran’s #games",
    accent="#0a5c8a",
    age="7+",
    warnings="Small parts. " * 30 + "The end.",
    licence="© Gran *1999*",
)


def test_the_sides_and_the_base_carry_the_owners_words_and_leave_room_for_a_barcode():
    pdf = Pdf(press_file(catalog.find(GAMBIT), Tin.read("A6"), site=OWNER))
    (sides,), (base,) = pdf.fronts("Sides"), pdf.fronts("Base")
    assert pdf.size(sides) == pytest.approx((2 * (152 + 109) - 13.7 + 6, 25 + 6), abs=0.1)
    words = "".join(pdf.texts[base].split()).lower()
    for fact in ("2players", "20–30minutes", "7+", "theend.", "©gran*1999*"):
        assert fact in words
    assert max(char["bottom"] for char in pdf.pages[base].chars) / MM < 3 + 109 - 6
    assert "A barcode of up to 31 × 22 mm" in pdf.texts[0]
    corner = [
        (edge - 3 - 7.5 - room) * MM for edge, room in zip(pdf.size(base), (31, 22), strict=True)
    ]
    chars = pdf.pages[base].chars
    assert not [char for char in chars if char["x1"] > corner[0] and char["bottom"] > corner[1]]
    assert "No licence" not in " ".join(pdf.texts)
    assert "No licence" in press().texts[0]
    assert "gran’s#games" in "".join(pdf.texts[-1].split()).lower()
    assert (0x0A, 0x5C, 0x8A) in {colour for _, colour in pdf.picture(0, 3).getcolors(1 << 20)}


@pytest.mark.parametrize("game", GAMES)
def test_the_base_sells_the_game_and_has_no_empty_box(game):
    box, pdf = catalog.find(game), press(game, "a5", Site())
    (base,) = pdf.fronts("Base")
    printed = box.kit()
    wanted = [box.title, box.blurb, box.credit, printed.playing_time, *printed.pitch]
    wanted += [part.label for part in printed.parts]
    assert [text for text in wanted if letters(text) not in letters(pdf.texts[base])] == []
    darkest_nearby = pdf.picture(base, 1).convert("L").filter(ImageFilter.MinFilter(17))
    assert darkest_nearby.getextrema()[1] < 245


def test_the_base_has_a_qr_code_only_of_an_address():
    with_address, without = press(KILL, "a6"), press(KILL, "a6", Site())
    (base,) = without.fronts("Base")
    assert_is_the_address(with_address, base, 16.5)
    assert without.sized(base, 16.5, 16.5) == []


LEAFLETS = [
    *((game, tin, {}) for game in GAMES for tin in PRESETS),
    (GAMBIT, "200x130x25", {}),
    (GAMBIT, "102x98x40", {"HouseRules": "all-fights turn-in-place"}),
    (GAMBIT, "a5", {"HouseRules": "all-fights", "Army": "931 742"}),
    (CARD_GAME, "a6", {"HouseRules": "chain", "Size": "3"}),
    (KILL, "300x69x40", {"HouseRules": "leap"}),
]


def leaflet_of(game, tin, tags):
    """The letters on each page, and the chapters that they should spell."""
    pdf, ink = press(game, tin, **tags), Ink(catalog.find(game), SITE, tags=tags)
    pages = [letters(text) for text in pdf.texts[pdf.titled("Leaflet")[0] :]]
    return pages, (*ink.rulebook.chapters, ink.kit.at_the_table)


@pytest.mark.parametrize(("game", "tin", "tags"), LEAFLETS)
def test_a_figure_shares_its_page_with_a_paragraph_of_its_chapter(game, tin, tags):
    pages, chapters = leaflet_of(game, tin, tags)
    for chapter in chapters:
        texts = [*chapter.paragraphs, *(ruling.text for ruling in chapter.rulings)]
        for figure in chapter.figures:
            (page,) = (page for page in pages if letters(figure.caption) in page)
            assert any(letters(text) in page for text in texts), figure.caption


@pytest.mark.parametrize(("game", "tin", "tags"), LEAFLETS)
def test_the_leaflet_states_every_ruling_as_a_plain_rule(game, tin, tags):
    pages, chapters = leaflet_of(game, tin, tags)
    wanted = [text for chapter in chapters for text in chapter.paragraphs]
    wanted += [ruling.text for chapter in chapters for ruling in chapter.rulings]
    assert [text for text in wanted if letters(text) not in "".join(pages)] == []
    printed = " ".join(press(game, tin, **tags).texts[-len(pages) :])
    assert re.findall(r"(?i)\b(?:rulings?|we|us|ours?|designer)\b", printed) == []


@pytest.mark.parametrize(("game", "tin", "tags"), LEAFLETS)
def test_no_page_of_the_leaflet_is_half_empty(game, tin, tags):
    pdf = press(game, tin, **tags)
    assert (len(pdf.pages) - pdf.titled("Leaflet")[0]) % 4 == 0
    for n in range(pdf.titled("Leaflet")[0] + 1, len(pdf.pages)):
        page = pdf.picture(n, 1).convert("L")
        above_its_number = page.crop((0, 0, page.width, page.height - 16))
        *_, bottom = above_its_number.point(lambda shade: shade < 230).getbbox()
        assert bottom > (0.72 if tin in PRESETS else 0.6) * above_its_number.height, n


def leaning(pdf, n):
    """The share of a page's digits that do not stand the way that most of them do."""
    ways = Counter(
        round(atan2(char["matrix"][1], char["matrix"][0]), 1)
        for char in pdf.pages[n].chars
        if char["text"].isdigit()
    )
    return 1 - max(ways.values()) / ways.total()


@pytest.mark.parametrize("game", [GAMBIT, CARD_GAME])
def test_pictures_show_the_printed_cards_whose_numbers_face_their_edges(game, monkeypatch):
    pdf = press(game, "a5")
    for title in ("Lid", "Base", "Leaflet"):
        assert leaning(pdf, pdf.fronts(title)[0]) > 0.4, title
    assert leaning(pdf, pdf.titled("Leaflet")[0] + 2) > 0.4
    monkeypatch.setattr(press_module, "photograph", Pdf)
    monkeypatch.setattr(press_module, "_pictures", lambda ink, part: {})
    files = press_module.shop_files(catalog.find(game), Tin.read("a5"), "a4", SITE, {})
    assert leaning(files["mock-up.png"], 0) > 0.8


def test_a_turned_picture_is_photographed_with_smooth_edges():
    square = diagram.document((0, 0, 9, 9), tag("rect", x=1, y=1, width=7, height=7, fill="#000"))
    pdf = typst.compile(
        b"#set page(width: 90pt, height: 90pt, margin: 0pt)\n"
        b"#rotate(3deg, image(bytes(sys.inputs.svg), width: 90pt))",
        sys_inputs={"svg": square},
    )
    picture = Image.open(io.BytesIO(photograph(pdf))).convert("L")
    along_the_top = [sum(picture.crop((x, 0, x + 1, 30)).tobytes()) / 255 for x in range(20, 70)]
    assert max(abs(right - left) for left, right in pairwise(along_the_top)) < 0.3


def test_every_game_fits_every_preset():
    for box in catalog.BOXES:
        for name in PRESETS:
            assert sum(pack(box.kit(), Tin.read(name)).layers) <= 25


def test_a_zip_for_a_tin_has_each_card_with_its_bleed_and_a_mock_up(tmp_path, monkeypatch):
    monkeypatch.setattr("candlebre.tools.print.press.DOTS_PER_INCH", 127)
    file = tmp_path / "tin.zip"
    assert main(["print", CARD_GAME, str(file), "--tin", "a5"]) == 0
    files = unzipped(file.read_bytes())
    fronts, backs = (
        {files[f"cards/{n:02}-{side}.png"] for n in range(1, 45)} for side in ("front", "back")
    )
    assert (len(fronts), len(backs)) == (44, 1)
    card = Image.open(io.BytesIO(fronts.pop()))
    assert (card.size, card.getextrema()[3]) == ((49 * 5, 49 * 5), (255, 255))
    assert card.info["dpi"] == pytest.approx((127, 127))
    assert Image.open(io.BytesIO(files["mock-up.png"])).size == (2000, 1500)
    assert "214 × 152 × 25 mm" in Pdf(files["manufacture.pdf"]).texts[0]
