"""Someone's own bot in the arena."""

import json
import re
from pathlib import Path

import pytest

from candlebre import Match, catalog
from candlebre.tools.cli import main
from tests.support.commands import output

pytestmark = pytest.mark.filterwarnings("error::UserWarning")

CARDS = "untitled-card-game"
SMALL = ("--set", "size=3", "--set", "hands=open", "--games", "2", "--jobs", "1")


@pytest.fixture
def bot(tmp_path):
    """Writes a bot's file, and gives its name for the arena."""

    def write(source):
        (tmp_path / "bot.py").write_text(source, encoding="utf-8")
        return f"{tmp_path / 'bot.py'}:choose"

    return write


def arena(capsys, *words):
    return json.loads(output(capsys, "arena", *words, "--json"))


@pytest.mark.parametrize("box", catalog.BOXES, ids=lambda box: box.id)
def test_the_bot_in_the_docs_beats_a_random_player(capsys, bot, box):
    page = (Path(__file__).parents[2] / "docs/python.md").read_text("utf-8")
    name = bot(re.search(r"```python\n(import .*?)```", page, re.DOTALL)[1])
    found = arena(capsys, box.id, name, "random", "--games", "2", "--jobs", "1")
    assert found["score"] > 0.5
    assert [game["forfeit"] for game in found["results"]] == [None, None]


def test_a_bot_that_uses_chance_repeats_on_one_core_or_two(capsys, bot):
    name = bot("import random\ndef choose(match): return random.choice(match.legal_moves())")
    words = ("kill-the-king", name, "random", "--games", "4")
    assert arena(capsys, *words, "--jobs", "1") == arena(capsys, *words, "--jobs", "2")


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("return 1 // 0", r"raised ZeroDivisionError: .* \(.*bot.py, line 2\)"),
        ("raise SystemExit", r"raised SystemExit \("),
        ("return choose(match)", "raised RecursionError"),
        ("raise ValueError('\\x1b[2J' + 'x' * 9999)", r"raised ValueError: \\x1b\[2Jx"),
        ("return '7711@z9'", 'played "7711@z9": .*z9'),
        ("return None", "returned None, but a move is text"),
        ("return match.legal_moves()", r"returned \[.*\.\.\., but a move is text"),
    ],
)
def test_a_bot_that_fails_loses_that_game_with_the_cause(capsys, bot, tmp_path, body, cause):
    name = bot(f"def choose(match):\n    {body}\n")
    text = output(capsys, "arena", CARDS, name, "1", *SMALL, "--records", str(tmp_path))
    assert "+0 =0 -2" in text
    assert "Endings: forfeit 2" in text
    assert re.search(f"Game 2: .*choose, as blue on move 2, {cause}", text)
    kept = Match.from_record((tmp_path / f"{CARDS}-002.txt").read_bytes())
    assert kept.result == ("red", "resignation")


@pytest.mark.parametrize(
    "source", ["import helper\ndef choose(match):", "def choose(match):\n import helper"]
)
def test_each_bot_has_the_files_beside_it_and_an_error_names_the_right_one(
    capsys, tmp_path, source
):
    helpers = {"old": "return match.legal_moves()[0]", "new": "return 1 // 0"}
    for folder, body in helpers.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "bot.py").write_text(f"{source}\n return helper.move(match)")
        (tmp_path / folder / "helper.py").write_text(f"def move(match): {body}")
    found = arena(capsys, CARDS, *(f"{tmp_path / each}/bot.py:choose" for each in helpers), *SMALL)
    assert found["wins"] == 2
    assert f"({tmp_path / 'new' / 'helper.py'}, line 1)" in found["results"][0]["forfeit"]


def test_a_bot_cannot_change_the_real_game_or_spoil_the_json(capsys, bot):
    name = bot(
        "print('loading')\n"
        "def choose(match):\n"
        "    print(match)\n"
        "    move = match.legal_moves()[0]\n"
        "    match.play(move)\n"
        "    return move\n"
    )
    found = arena(capsys, CARDS, name, "1", *SMALL)
    assert [(game["moves"], game["reason"]) for game in found["results"]] == [(9, "score")] * 2


def test_a_bot_is_not_shown_the_true_hidden_hand(capsys, bot, tmp_path):
    name = bot(
        "def choose(match):\n"
        "    if not match.moves:\n"
        "        open(__file__ + '.seen', 'w').write(match.to_record())\n"
        "    return match.legal_moves()[0]\n"
    )
    words = ("--set", "hands=hidden", "--games", "2", "--jobs", "1", "--records", str(tmp_path))
    real_file = arena(capsys, CARDS, name, "1", *words)["results"][0]["record"]
    real = Match.from_record(Path(real_file).read_bytes()).until(0)
    seen = Match.from_record((tmp_path / "bot.py.seen").read_bytes())
    assert seen.view("red") == real.view("red")
    assert seen.view("blue").hands["blue"] != real.view("blue").hands["blue"]


def test_records_agree_with_the_results_and_never_replace_earlier_ones(capsys, tmp_path):
    words = (CARDS, "3", "random", *SMALL, "--records", str(tmp_path / "new" / "folder"))
    results = arena(capsys, *words)["results"] + arena(capsys, *words, "--seed", "2")["results"]
    assert [Path(game["record"]).stem[-3:] for game in results] == ["001", "002", "003", "004"]
    for game in results:
        match = Match.from_record(Path(game["record"]).read_bytes())
        assert match.notes[game["side"].capitalize() + "Name"] == "3"
        assert (match.result.winner == game["side"]) == (game["points"] == 1)


@pytest.mark.parametrize(
    ("source", "function", "message"),
    [
        ("def choose(:", "choose", r"did not load: SyntaxError: .*line 1"),
        ("import no_such_module", "choose", "did not load: ModuleNotFoundError"),
        ("choose = 3", "choose", "has no function called choose"),
        ("def choose(match): pass", "", "like bot.py:choose"),
    ],
)
def test_a_bot_that_cannot_be_loaded_stops_the_match(capsys, bot, source, function, message):
    name = bot(source).removesuffix(":choose") + (f":{function}" if function else "")
    assert main(["arena", CARDS, name, "1"]) == 1
    assert re.search(message, capsys.readouterr().err)


def test_a_missing_file_is_named(capsys, bot):
    name = bot("def choose(match): pass")
    assert main(["arena", CARDS, "1", name.replace("bot.py", "bot")]) == 1
    assert f"Try {name}" in capsys.readouterr().err
    assert main(["arena", CARDS, "1", "nowhere.py:choose"]) == 1
    assert "There is no file nowhere.py." in capsys.readouterr().err
