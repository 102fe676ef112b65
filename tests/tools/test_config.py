"""site.toml as owners type and save it."""

import json
import re
import string
from contextlib import suppress
from random import Random
from urllib.parse import unquote, urlsplit

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from candlebre import RecordError
from candlebre.tools import config
from candlebre.tools.checkout import ROOT
from candlebre.tools.cli import main
from candlebre.tools.config import Site

PLAIN = """# Gran's site
title = "Café ‘King’s’ # 1"  # "A comment"
games = ["kings-gambit", "kill-the-king"]
accent = "#c9a227"
url = "https://example.org/games/"
kits = false
"""
SITE = Site(
    title="Café ‘King’s’ # 1",
    games=("kings-gambit", "kill-the-king"),
    accent="#c9a227",
    url="https://example.org/games/",
    kits=False,
)


def read(content):
    warnings = []
    site = config.read(content.encode() if isinstance(content, str) else content, warnings.append)
    return site, warnings


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.replace("\n", "\r\n").encode("utf-8-sig"),
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode("cp1252"),
        re.sub('"(.*?)"', r"“\1”", PLAIN).encode("cp1252"),
        re.sub('"(.*?)"', r'"\1”', PLAIN),
        re.sub('"(.*?)"', r"„\1“", PLAIN).replace(" = ", "\u00a0=\u00a0").strip(),
        re.sub('"([^é"\n]{7,})"(?!  )', r"‘\1’", PLAIN).replace(", ", ",\n  "),
        PLAIN.replace('"kill-the-king"]', "\n“kill-the-king”,  # “Ours”\n]"),
        PLAIN.replace("#c9a227", " C9A227 ").replace("games/", "games/index.html"),
        PLAIN.replace('"kill-the-king"', '"Kill The King!", "King\'s Gambit"'),
    ],
    ids=lambda _: "",
)
def test_however_it_was_saved_it_is_the_same_site(content):
    assert read(content) == (SITE, [])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('acent = "#fff"', 'no setting called "acent". Did you mean accent?'),
        ("[site]", 'no setting called "site"'),
        ('accent = "gold"', '"gold" is not a colour'),
        ('background = "#fff;color:red"', "is not a colour"),
        ("accent = #c9a227", "with the value in quotes"),
        ("accent = 123456", "goes in quotes"),
        ('buy = "javascript:alert(1)"', "starts with https:// or http://"),
        ('home = "example.org"', "not a web address"),
        ('home = "https://a.org/a b"', "not a web address"),
        ('url = "https://[x"', "not a web address"),
        ('url = "https://a.org/?page=1"', "only the address of the folder"),
        ('relay = "https://a.org/"', "wss://"),
        ('relay = "wss://a.org;script-src/"', "only a to z"),
        ('relay = "wss://*.a.org/"', "only a to z"),
        ('relay = "ws://[::1]:9001"', "only a to z"),
        ('games = ["chess"]', 'no game called "chess"'),
        ("games = []", "at least one game"),
        ('games = ["kings-gambit"', "not closed"),
        ('theme = "blue"', '"dark" or "light"'),
        ('kits = "no"', "true or kits = false"),
        ("kits = False", "in small letters"),
        ('age = "9+"', "earlier line too"),
        (f'title = "{"w" * 61}"', "room for 60"),
        ('title = "a\\u0007"', "control character"),
        ('title = "C:\\Games"', "backslash"),
    ],
    ids=lambda value: value[:25],
)
def test_a_mistake_gets_its_line_and_its_cause(line, cause):
    with pytest.raises(RecordError, match=f"^Line 4.*{re.escape(cause)}"):
        read(f'# accent = "#000"\n\nage = "8+"\n{line}\n')


def test_every_mistake_is_named_and_nothing_is_written(tmp_path, capsys):
    file = tmp_path / "site.toml"
    file.write_text('titel = "Ours"\ntheme = "dark"\nbuy = "ftp://a.org/"')
    for command in (["build", tmp_path / "site"], ["print", "kings-gambit", tmp_path / "a.pdf"]):
        assert main([*map(str, command), "--config", str(file)]) == 1
        assert re.findall(r"Line (\d)", capsys.readouterr().err) == ["1", "3"]
    assert list(tmp_path.iterdir()) == [file]


def test_lines_that_cannot_be_read_do_not_hide_the_mistakes_after_them():
    with pytest.raises(RecordError) as raised:
        read(
            'title = My games\naccent = #c9a227\ntheme = "blue"\nkits = False\nbuy: "x"\nage = “8”'
        )
    assert re.findall(r"Line (\d)", str(raised.value)) == ["1", "2", "3", "4", "5"]
    with pytest.raises(RecordError, match=r"^Line 2[^\n]*$"):
        read('games = [\n  kings-gambit,\n  "kill-the-king"\n]')


def test_what_will_not_be_as_asked_is_said():
    _, warnings = read('theme = "dark"\nbackground = "#fff"\ntitle = "王"')
    assert [warning[:6] for warning in warnings] == ["Line 1", "Line 3"]


def test_each_example_in_the_repositorys_file_can_be_used():
    text = (ROOT / "site.toml").read_text("utf-8")
    # An owner may have used or removed some.
    for example in re.findall(r"^# (\w+ = .*)", text, re.MULTILINE):
        site, warnings = read(example)
        assert (site != Site(), warnings) == (True, [])


PIECES = [*"\"'“”‘’=[],#\\\n\n. \u00a0", "title", "games", "url", " = ", "http://", "true", "1"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=14))
def test_any_text_gives_a_site_or_a_reason(pieces):
    with suppress(RecordError):
        assert read("".join(pieces))[0].name


@pytest.mark.parametrize(
    ("relay", "warning"),
    [
        ("wss://a.org:8884/mqtt", None),
        ("ws://127.0.0.1:9001", None),
        ("ws://a.org/mqtt", "Ask for wss://"),
        ("wss://ann:secret@a.org/", "Every visitor can read"),
    ],
)
def test_a_relay_is_kept_with_any_doubt_about_it(relay, warning):
    site, warnings = read(f'relay = "{relay}"')
    assert site.relay == relay
    assert [warning in each for each in warnings] == ([True] if warning else [])


@pytest.mark.parametrize("seed", range(5))
def test_a_relays_name_and_password_are_taken_as_typed(seed):
    rng, signs = Random(seed), string.punctuation + " a1é€"
    for _ in range(40):
        name, password = ("".join(rng.choices(signs, k=6)) for _ in range(2))
        name = name.replace(":", "")
        address = json.dumps(f"wss://{name}:{password}@a.org:8884/mqtt", ensure_ascii=False)
        parts = urlsplit(read(f"relay = {address}")[0].relay)
        assert (unquote(parts.username), unquote(parts.password)) == (name, password)
        assert (parts.hostname, parts.port, parts.path) == ("a.org", 8884, "/mqtt")
