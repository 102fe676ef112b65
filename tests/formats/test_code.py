"""Share codes survive chat and mail programs, and never open as a different game."""

import json
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest

from candlebre import Match, RecordError
from tests.support.games import every_setup, random_game

FROZEN = Path(__file__).parents[1] / "frozen"
FROZEN_CODES = json.loads((FROZEN / "codes-1.json").read_bytes())
SITE = "https://example.org/games/index.html"


@pytest.fixture(scope="module")
def match():
    return random_game("kings-gambit", moves=30, variants="surprise-attack")


@pytest.mark.parametrize(("record", "code"), FROZEN_CODES.items(), ids=FROZEN_CODES)
def test_a_frozen_code_opens_the_game_that_it_always_did(record, code):
    assert Match.from_code(code).to_record() == (FROZEN / record).read_text("utf-8")


@pytest.mark.parametrize(("game", "options"), list(every_setup()), ids=str)
def test_a_link_to_a_hundred_moves_is_short_and_plain(game, options):
    code = random_game(game, moves=100, **options).to_code()
    assert code.isascii()
    assert code.isalnum()
    assert len(f"{SITE}#play={code}") < 400


@pytest.mark.parametrize(
    "sent",
    [
        "{code}",
        "  {code}\r\n",
        "Your move! {site}#play={code}.",
        "({site}#play={code}),",
        "<{site}#play={code}>",
        "“{site}#play={code}”…",
        "{site}#play={code} and good luck",
        "{site}?fbclid=IwAR0x&utm_source=chat#play={code}",
        "{site}#play={code}&utm_source=chat",
        "{site}#play={code}?utm_medium=mail",
        "https://mail.example/redirect?url={escaped}&data=05",
        "{wrapped}",
        '[Game "kings-gambit"] is at {site}#play={code}',
    ],
)
def test_what_programs_add_to_a_link_does_no_harm(match, sent):
    code = match.to_code()
    link = f"{SITE}#play={code}"
    wrapped = textwrap.indent(textwrap.fill(link, 50), "> ")
    text = sent.format(code=code, site=SITE, escaped=quote(link, safe=""), wrapped=wrapped)
    assert Match.from_code(text).to_record() == match.to_record()


def test_a_link_cut_off_anywhere_says_so(match):
    code = match.to_code()
    for length in range(len(code)):
        for ending in ("", "..."):
            with pytest.raises(RecordError, match="cut off"):
                Match.from_code(f"{SITE}#play={code[:length]}{ending}")


def test_a_link_with_any_character_changed_or_lost_is_refused(match):
    code = match.to_code()
    for place, character in enumerate(code):
        for other in {"", "0", "z", character.swapcase()} - {character}:
            with pytest.raises(RecordError):
                Match.from_code(code[:place] + other + code[place + 1 :])


def test_a_later_version_asks_for_an_update(match):
    with pytest.raises(RecordError, match="newer version"):
        Match.from_code("4" + match.to_code()[1:])


def test_a_link_without_a_game_says_so():
    with pytest.raises(RecordError, match="not a game link"):
        Match.from_code(SITE)
