"""The command line: its help, its errors, and `replay`."""

import subprocess
import sys
from urllib.parse import quote

import pytest

from candlebre import Match
from candlebre.tools.cli import main
from tests.support.games import random_game

COMMANDS = "serve", "build", "replay", "print", "arena"


@pytest.fixture
def replay(tmp_path, capsys):
    def replay(text):
        path = tmp_path / "game.txt"
        path.write_text(text, "utf-8")
        return main(["replay", str(path)]), *capsys.readouterr()

    return replay


@pytest.mark.parametrize("command", COMMANDS)
def test_each_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: candlebre {command}" in capsys.readouterr().out


def test_no_command_lists_them_all(capsys):
    with pytest.raises(SystemExit, match="0"):
        main([])
    assert set(COMMANDS) <= set(capsys.readouterr().out.split())


def test_replay_draws_the_last_position(replay):
    status, out, _ = replay('[Game "kings-gambit"]\n\n922@c1 454@d4')
    rows = {line.split()[0]: line.split()[1:] for line in out.splitlines() if line}
    assert status == 0
    assert (rows["1"][2], rows["4"][3]) == ("r922", "b454")
    assert "Result: not finished, blue to move" in out


def test_replay_gives_the_result_and_its_reason(replay):
    _, out, _ = replay('[Game "kill-the-king"]\n[Resigned "guards"]')
    assert out.endswith("Result: win for killers (resignation)\n")


def test_replay_reads_a_share_link(replay):
    match = random_game("kill-the-king", moves=9)
    assert replay(f"https://example.org/#play={match.to_code()}\n") == replay(match.to_record())


@pytest.mark.parametrize("form", ["{code}", "https://a.test/#play={code}", "#record={record}"])
def test_replay_takes_a_link_as_its_argument(replay, capsys, form):
    match = random_game("kill-the-king", moves=60)
    assert main(["replay", form.format(code=match.to_code(), record=quote(match.to_record()))]) == 0
    assert capsys.readouterr().out == replay(match.to_record())[1]


def test_replay_says_when_a_link_holds_no_game(capsys):
    for link in ("https://a.test/", "https://a.test/#saved=abc"):
        assert main(["replay", link]) == 1
        assert "holds no game" in capsys.readouterr().err


def test_replay_warns_on_standard_error(replay):
    status, out, err = replay('[Game "kings-gambit"]\n[Varients "fortress"]')
    assert (status, "warning" in out) == (0, False)
    assert "warning: " in err
    assert 'write [Variants "fortress"]' in err


def test_a_closed_standard_input_is_named(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["replay", "-"]) == 1
    assert "Standard input is closed" in capsys.readouterr().err


def test_a_closed_standard_output_is_no_error(monkeypatch):
    monkeypatch.setattr(sys, "stdout", None)
    assert main(["replay", Match.new("kill-the-king").to_code()]) == 0


def test_the_arena_gathers_a_repeated_list_and_refuses_any_other_repeat(capsys):
    def arena(game, *settings):
        flags = [word for setting in settings for word in ("--set", setting)]
        status = main(["arena", game, "random", "random", "--games", "2", "--jobs", "1", *flags])
        return status, *capsys.readouterr()

    both = arena("kings-gambit", "variants=fortress", "Variants=assimilation")
    assert both == arena("kings-gambit", "variants=fortress assimilation")
    assert both != arena("kings-gambit", "variants=assimilation")
    status, _, err = arena("untitled-card-game", "size=3", "size=5")
    assert (status, "size twice" in err) == (1, True)


def test_a_bad_record_gets_status_1_and_its_cause(replay):
    status, out, err = replay('[Game "kill-the-king"]\n\na1-a2 a2-a9')
    assert (status, out) == (1, "")
    assert 'game.txt: Line 3, move 2, "a2-a9"' in err


@pytest.mark.parametrize("moves", ["", "\x1b]0;title\x07"])
def test_control_codes_never_reach_the_terminal(replay, moves):
    _, out, err = replay(f'[Game "kill-the-king"]\n[Event "\x1b[2J\x9b\u202e"]\n{moves}')
    assert "\\x1b" in out + err
    assert (out + err).replace("\n", "").isprintable()


@pytest.mark.parametrize("name", ["absent.txt", "."])
def test_a_file_that_cannot_be_read_is_named(name, tmp_path, capsys):
    assert main(["replay", str(tmp_path / name)]) == 1
    assert capsys.readouterr().err.startswith(f"candlebre: {tmp_path / name}: ")


def test_the_module_runs_with_a_pipe_and_a_terminal_that_knows_only_ascii(monkeypatch):
    match = Match.new("kill-the-king")
    match.notes["Event"] = "Café"
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    command = [sys.executable, "-m", "candlebre", "replay", "-"]
    run = subprocess.run(command, input=match.to_record().encode(), capture_output=True, check=True)
    assert b"Event: Caf\\xe9" in run.stdout


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("replay 20251230game", "no such file"),
        ("replay https://a.test/#join=abc", "invitation to a live game"),
        ("arena kings-gambit random random --set cls=1", 'no option "cls"'),
    ],
)
def test_a_refusal_names_its_cause_and_leaves_no_file(words, cause, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main(words.split()) == 1
    assert cause in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
