"""A record gives the same game however it was kept, and a bad one says where and why."""

import re
import textwrap
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from candlebre import Match, RecordError
from candlebre.tools.cli import main

SAMPLES = sorted((Path(__file__).parents[1] / "frozen").glob("record-1-*.txt"))


def with_moves(change):
    def variant(text):
        tags, _, moves = text.partition("\n\n")
        return f"{tags}\n\n{change(moves.split())}\n"

    return variant


def score_of(match):
    first, second = match.game.sides
    return {first: "1-0", second: "0-1"}.get(match.result.winner, "1/2-1/2")


def quoted_in_mail(text):
    return "On Monday, Ann wrote:\n" + textwrap.indent(text, "> > ", lambda line: True)


VARIANTS = {
    "windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old mac line ends": lambda text: text.replace("\n", "\r"),
    "doubled line ends": lambda text: text.replace("\n", "\r\r\n"),
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "utf-16 big-endian": lambda text: text.encode("utf-16-be"),
    "windows-1252": lambda text: re.sub(r'"(.*)"', r"“\1”", text).encode("cp1252"),
    "upper case": str.upper,
    "lower case": str.lower,
    "curly quotes": lambda text: re.sub(r'"(.*)"', r"“\1”", text),
    "wordpress quotes": lambda text: re.sub(r'"(.*)"', r"“\1″", text),
    "single quotes": lambda text: text.replace('"', "'"),
    "dashes": lambda text: text.replace("-", "–"),
    "spaced dashes": with_moves(lambda moves: " ".join(moves).replace("-", " — ")),
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "numbers": with_moves(lambda moves: " ".join(f"{n}. {m}" for n, m in enumerate(moves, 1))),
    "tight numbers": with_moves(lambda moves: " ".join(f"{n}.{m}" for n, m in enumerate(moves))),
    "bracketed numbers": with_moves(
        lambda moves: "\n".join(f"{n}) {m}" for n, m in enumerate(moves))
    ),
    "remarks first": with_moves("\n(at last) ".join),
    "commas": with_moves(lambda moves: ", ".join(moves) + "."),
    "comments": with_moves(" {a [good]\nmove, a1-a2} ".join),
    "score": lambda text: f"{text} {score_of(Match.from_record(text))}",
    "semicolons": with_moves("; ".join),
    "spaced semicolons": with_moves(" ; ".join),
    "semicolon comments": with_moves(" ; better than a1-a2 (I think\n".join),
    "marks": with_moves(lambda moves: "?! ".join(moves) + "#"),
    "checks and glyphs": with_moves("+ $2 +- ".join),
    "variations": with_moves(" (2... a1-a2 {or )} (b1-b2)) ".join),
    "x": with_moves(lambda moves: " ".join(moves).replace("-", "x")),
    "no dash": with_moves(lambda moves: " ".join(moves).replace("-", "")),
    "words": with_moves(lambda moves: ", ".join(moves).replace("-", " to ").replace("@", " at ")),
    "arrows": with_moves(lambda moves: "\n".join(moves).replace("-", " -> ")),
    "signature": lambda text: f"{text}-- \nAnn (555 0100)\n",
    "phone": lambda text: f"{text.strip()} Sent from my iPhone",
    "greeting": lambda text: f"{text}\nSee you on Sunday :(\nAnn",
    "list": lambda text: f"{text}\n1) Bring the tin\n2) and some cake",
    "chat": lambda text: f"[25/12, 10:02] A: {text}[25/12, 10:03] B: Well played!",
    "reply": lambda text: f"{text}\nOn 3 May, Bob (home) <b@a.test> wrote:\n> Send me the game",
    "title": lambda text: re.sub('Game ".*"', f'Game "{Match.from_record(text).game.title}"', text),
    "heading": lambda text: f"Our game [draft] of 3 May\n=====\n\n{text}",
    "mail": quoted_in_mail,
    "one line": lambda text: " ".join(text.split()),
    "mail on one line": lambda text: " ".join(quoted_in_mail(text).split()),
    "wrapped": lambda text: textwrap.fill(text, 30, break_on_hyphens=False),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_variant_gives_the_same_game(sample, variant, tmp_path, capsys):
    clean = sample.read_text("utf-8")
    kept = VARIANTS[variant](clean)
    assert Match.from_record(kept).plies == Match.from_record(clean).plies

    path = tmp_path / "game.txt"
    path.write_bytes(kept if isinstance(kept, bytes) else kept.encode())
    assert main(["replay", str(sample)]) == 0
    expected = capsys.readouterr().out
    assert main(["replay", str(path)]) == 0
    assert capsys.readouterr().out.lower() == expected.lower()


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_frozen_record_is_read_and_written_as_it_always_was(sample):
    text = sample.read_text("utf-8")
    match = Match.from_record(text)
    assert match.to_record() == text
    assert f"{match.result.winner} {match.result.reason}" == match.notes["Outcome"]


def test_each_game_has_a_frozen_record():
    games = {Match.from_record(sample.read_bytes()).game.id for sample in SAMPLES}
    assert games >= {"kings-gambit", "untitled-card-game", "kill-the-king"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "empty"),
        ("a1-a2", "Game tag is missing"),
        ('[Game "chess"]', 'Line 1.*no game called "chess"'),
        ('[Game "kill-the-king"]\n[Format "4"]', "Line 2.*newer version"),
        ('[Game "kill-the-king"]\n\na1-a2\nz9-a1', 'Line 4, move 2, "z9-a1".*a1 to i9'),
        ('[Game "kill-the-king"]\n\na1-a2 {oops', "Line 3.*} is missing"),
        ('[Game "kill-the-king"]\n[Corners no]', "Line 2.*Corners no.*A tag looks like"),
        ('[Corners "no\n[Game "kill-the-king"]', "Line 1.*A tag looks like"),
        ('[Game "kings-gambit"]\n[Variant "fortress"]', "Line 2.*Did you mean the tag Variants"),
        ('[Game "kill-the-king"]\n[Corners "no"]\n[Corners "yes"]', "Line 3.*given twice"),
        ('[Game "kill-the-king"]\na1-a2\n[Game "kings-gambit"]', "Line 3.*holds one game"),
        ('a1-a2\n[Game "kill-the-king"]', "Line 2.*Tags go before the moves"),
        ('[Game "kill-the-king"]'.encode("utf-16")[:-1], "damaged or is not text"),
        ('[Game "kings-gambit"]\n\n[Game "kings-gambit"]\n922@c1', "Line 3.*A second game"),
        ('[Game "kill-the-king"]\na1-a2\nNext:\n[Game "kill-the-king"]', "holds one game"),
        ('[Game "kill-the-king"]\na1-a2\n\nand then\nd4-d3', 'Line 4, move 2, "and"'),
        ('[Game "kill-the-king"]\na1-a2\n\nd4-', 'Line 4, move 2, "d4-"'),
        ('[Game "kill-the-king"]\na1-a2 (d4-d3', r"Line 2.*\) is missing"),
        ("[Event 'club]\n[Game 'kill-the-king']", "closing quote seems to be missing"),
        (r'{\rtf1\ansi [Game "kill-the-king"]\par a1-a2}', "RTF"),
        (rb'{\rtf1\ansi [Game "kill-the-king"]\par a1-a2}', "RTF"),
        (b"PK\x03\x04\x14\x00\x00\x00", "Word"),
    ],
)
def test_a_bad_record_says_where_and_why(text, message):
    with pytest.raises(RecordError, match=message):
        Match.from_record(text)


@pytest.mark.filterwarnings("ignore:.*closing quote")
@settings(max_examples=300, derandomize=True, deadline=None, database=None)
@given(st.text("\\\"'“”″«[]{}> aé<", max_size=12))
@example("the Smiths'] den")
@example('[Game "kings-gambit"]')
def test_any_note_survives_a_record_and_a_code(note):
    match = Match.new("kill-the-king")
    match.notes["Event"] = note
    assert Match.from_record(match.to_record()).notes == {"Event": note}
    assert Match.from_code(match.to_code()).notes == {"Event": note}
