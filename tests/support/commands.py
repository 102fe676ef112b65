"""Running the command line in a test."""

from candlebre.tools.cli import main


def output(capsys, *words):
    """What a command prints. It must succeed."""
    assert main(words) == 0
    return capsys.readouterr().out
