"""The command line: its help, its errors, and `replay`."""

import subprocess
import sys

import pytest

from candlebre import Match
from candlebre.tools.cli import COMMANDS, main
from tests.support import random_game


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
