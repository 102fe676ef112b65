"""The typefaces, and print in other languages and scripts."""

import io
import re
import unicodedata

import pdfplumber
import pytest
import typst
from fontTools.fontBuilder import FontBuilder
from fontTools.ttLib import TTFont
from PIL import Image, ImageChops

from candlebre.draw.typefaces import TYPEFACES
from candlebre.tools import checkout, config, languages, typesetting
from candlebre.tools.cli import main
from candlebre.tools.config import Site
from candlebre.tools.site.pictures import preview
from candlebre.tools.typefaces import font_folder, source
from tests.support import pseudo

pytestmark = pytest.mark.builds

MM = 72 / 25.4
GAMBIT = "kings-gambit"
ALPHABET = (
    "ÄäÖöÜüẞß ÀàÂâÆæÇçÉéÈèÊêËëÎîÏïÔôŒœÙùÛûŸÿ ÁáÍíÑñÓóÚú¿¡ºª ĄąĆćĘęŁłŃńŚśŹźŻż „“”‚‘’«»‹›…–\xa0"
)
NAMES = "Ζωή Оля ليلى נועה प्रिया มะลิ 小明 さくら 민준 🎲"


def letters_in_use():
    """A shaper makes the narrow no-break space from the font's own space."""
    messages = (each for path in languages.files().values() for each in languages.read(path))
    texts = "".join("".join(each.string) for each in messages if each.id)
    kinds = {letter: unicodedata.category(letter) for letter in texts}
    return {letter for letter in texts if kinds[letter][0] in "LMP"} | set(ALPHABET)


def in_range(letter, ranges):
    ends = (each.removeprefix("U+").split("-") for each in ranges.split(","))
    return any(int(first, 16) <= ord(letter) <= int(last, 16) for first, last in ends)


def letters_of(path):
    return set(map(chr, TTFont(path).getBestCmap()))


def test_each_face_has_every_letter_of_every_language_on_the_site_and_on_paper():
    wanted = letters_in_use()
    for face in TYPEFACES.values():
        on_the_site = {
            letter
            for subset in face
            for letter in letters_of(source(subset, "woff"))
            if in_range(letter, subset.letters)
        }
        assert wanted - on_the_site == set(), face
    on_paper = [wanted - letters_of(font) for font in font_folder().glob("*.ttf")]
    assert on_paper == [set()] * len(TYPEFACES)


def test_english_needs_only_the_first_subset_of_each_face():
    english = set("".join("".join(each.id) for each in languages.extract()))
    later = [subset.letters for face in TYPEFACES.values() for subset in face[1:]]
    assert [letter for letter in english if in_range(letter, ",".join(later))] == []


@pytest.fixture
def machine(tmp_path, monkeypatch):
    """The folder that stands for the machine's own fonts."""
    folder, fonts = tmp_path / "fonts", typst.Fonts
    folder.mkdir()

    def found(include_system_fonts, font_paths):
        return fonts(False, font_paths=font_paths + [folder] * include_system_fonts)

    monkeypatch.setattr(typst, "Fonts", found)
    monkeypatch.setattr(checkout, "CACHE", tmp_path)
    typesetting._fonts.cache_clear()
    yield folder
    typesetting._fonts.cache_clear()


def install(folder, letters):
    """A font that draws a W for each of these letters."""
    font = TTFont(font_folder() / "atkinson-hyperlegible-400.ttf")
    glyphs = dict.fromkeys(map(ord, letters), font.getBestCmap()[ord("W")])
    FontBuilder(font=font).setupCharacterMap(glyphs)
    for name in font["name"].names:
        name.string = "Machine"
    font.save(folder / "machine.ttf")
    typesetting._fonts.cache_clear()


def warnings_about(title):
    warnings = []
    config.read(f'title = "{title}"'.encode(), warnings.append)
    return warnings


def test_letters_that_no_font_has_are_named(machine):
    assert warnings_about("Zażółć\u202f! Ζωή Оля ليلى נועה") == []
    (warning,) = warnings_about("Gran 小明 小")
    assert 'Line 1: No font on this machine has "小明"' in warning
    install(machine, "小")
    assert 'has "明"' in warnings_about("Gran 小明 小")[0]


def printed(tmp_path, *options, title=""):
    file, settings = tmp_path / "kit.pdf", tmp_path / "site.toml"
    settings.write_text(f'title = "{title}"' if title else "", "utf-8")
    assert main(["print", GAMBIT, str(file), "--config", str(settings), *options]) == 0
    return pdfplumber.open(io.BytesIO(file.read_bytes()))


def test_a_name_in_any_script_takes_the_machines_fonts_as_a_last_resort(machine, tmp_path):
    site = Site(title=NAMES)
    boxes = Image.open(io.BytesIO(preview(site))).convert("RGB")
    install(machine, NAMES + "Ω")
    assert warnings_about(NAMES) == []
    assert ImageChops.difference(
        boxes, Image.open(io.BytesIO(preview(site))).convert("RGB")
    ).getbbox()

    def fonts(title):
        chars = printed(tmp_path, title=title).pages[0].chars
        return {char["fontname"].partition("+")[2] for char in chars}

    assert "Machine" in fonts(NAMES)
    assert "Machine" not in fonts("Ω")


@pytest.fixture
def language(tmp_path):
    with pseudo.on_offer(tmp_path) as code:
        yield code


def text_of(page):
    return page.extract_text(use_text_flow=True)


def escaped(text):
    """The title is in small capitals, and pictures have letters for columns and for fights."""
    return pseudo.escaped_words(re.sub(r"(?i:King’s Gambit)|abc\w*|\bA\b", " ", text))


def test_a_kit_in_a_longer_language_keeps_its_pages_and_margins(language, tmp_path):
    pdf = printed(tmp_path, "--paper", "letter", "--language", language)
    assert pdf.doc.catalog["Lang"] == language.encode()
    texts = [text_of(page) for page in pdf.pages]
    assert len(texts) == 8
    assert pseudo.translate("Join the board").lower() in texts[1].lower()
    assert pseudo.translate("pages 5–6") in texts[1]
    assert pseudo.translate("The next page goes on the back.") in texts[4]
    assert pseudo.translate("See page 2.") in texts[4]
    assert [word for text in texts[:6] for word in escaped(text)] == []
    for page in pdf.pages[:4]:
        *body, _ = page.extract_text_lines()
        assert max(line["bottom"] for line in body) < page.height - 21 * MM
        assert max(line["x1"] for line in body) < page.width - 13.9 * MM


def test_a_tin_is_in_the_language_of_its_site_and_has_one_page_of_specification(language, tmp_path):
    file, settings = tmp_path / "tin.pdf", tmp_path / "site.toml"
    settings.write_text(f'language = "{language}"')
    assert main(["print", GAMBIT, str(file), "--config", str(settings), "--tin", "a6"]) == 0
    with pdfplumber.open(file) as pdf:
        texts = [text_of(page) for page in pdf.pages]
    assert pseudo.translate("Cards: fronts") in texts[1]
    assert [word for text in texts for word in escaped(text)] == []


def test_an_unknown_language_is_answered_with_those_on_offer(language, tmp_path, capsys):
    with pytest.raises(SystemExit):
        main(["print", GAMBIT, str(tmp_path / "kit.pdf"), "--language", "Elvish"])
    assert f'"en" (English) or "{language}"' in capsys.readouterr().err
