"""A card's name in any script keeps its letters whole, and their shape."""

import re

import pytest

from candlebre.draw import characters
from candlebre.draw.art import Character

FAMILY = "👨\u200d👩\u200d👧"


def lines(name):
    """Each line, and its width in ems."""
    drawn = characters.draw(Character(name, "", ""), (0, 0), 7, (0, 0), 13, "#000")
    size = float(re.search(r'font-size="([\d.]+)"', drawn)[1])
    found = re.findall(r'textLength="([\d.]+)"[^>]*>(.*?) </text>', drawn)
    return [(line, round(float(width) / size, 1)) for width, line in found]


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        (FAMILY, [(FAMILY, 1)]),
        ("👍🏽", [("👍🏽", 1)]),
        ("🇵🇱🇩🇪🇫🇷🇪🇸🇬🇧", [("🇵🇱🇩🇪🇫🇷🇪🇸", 4), ("🇬🇧", 1)]),
        ("さくらのおばあちゃん", [("さくらの", 4), ("おばあち", 4), ("ゃん", 2)]),
        ("ที่" * 3, [("ที่" * 3, 1.7)]),
        ("प्रिया", [("प्रिया", 2.2)]),
    ],
)
def test_a_name_is_measured_and_cut_by_the_letters_that_a_reader_sees(name, wanted):
    assert lines(name) == wanted
