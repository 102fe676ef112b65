"""`candlebre print`, with good input and with bad."""

import pytest

from candlebre import catalog
from candlebre.tools.cli import main
from candlebre.tools.config import Site
from candlebre.tools.print.home import home_kit
from candlebre.tools.typefaces import font_folder

pytestmark = pytest.mark.builds

GAMBIT, KILL = "kings-gambit", "kill-the-king"
URL = "https://example.org/games/"


def test_the_command_writes_a_kit_and_replaces_its_own(tmp_path, capsys):
    file = tmp_path / "My Kit.PDF"
    assert main(["print", "Kill The King!", str(file)]) == 0
    assert main(["print", KILL, str(file), "--paper", "Letter", "--low-ink", "--url", URL]) == 0
    assert file.read_bytes() == home_kit(catalog.find(KILL), "letter", True, Site(url=URL))
    assert main(["print", KILL, str(file), "--tin", "140 × 140 × 20 mm"]) == 0
    assert "fits a tin of 140 × 140 × 20 mm" in capsys.readouterr().out
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("chess old.pdf", 'no game called "chess"'),
        (f"{GAMBIT} old.pdf --paper a3", "invalid choice: 'a3'"),
        (f"{GAMBIT} old.pdf --set army=922", "from 2 to 10 cards"),
        (f"{KILL} old.pdf --set deck=7153", 'has no option "deck"'),
        (f"{GAMBIT} old.pdf --tin big", '"big" is not the size of a tin'),
        (f"{GAMBIT} old.pdf --tin 200x130", "length, width and depth"),
        (f"{GAMBIT} old.pdf --tin 200x0x25", "over 0"),
        (f"{GAMBIT} old.pdf --tin 2000x1300x250", "at most 600 mm"),
        (f"{GAMBIT} old.pdf --tin 95x60x20", "board does not fit"),
        (f"{GAMBIT} old.pdf --tin 400x60x30", "too narrow"),
        (f"{GAMBIT} old.pdf --tin 200x130x5", "too shallow"),
        (f"{GAMBIT} old.pdf --tin 200x130x25 --low-ink", "not allowed with"),
        (f"{GAMBIT} old.pdf --url example.org", "is not a web address"),
        (f"{GAMBIT} old.pdf --url javascript:alert(1)", "is not a web address"),
        (f"{GAMBIT} old.pdf --url http://[", "is not a web address"),
        (f"{GAMBIT} old.pdf --url https://a.org/{'w' * 200}", "room for 200"),
        (f"{GAMBIT} kit.png", "does not end in .pdf"),
        (f"{GAMBIT} .", "is a folder"),
        (f"{GAMBIT} missing/kit.pdf", "no folder missing"),
        (f"{GAMBIT} notes.pdf", "is not a PDF, so it was left alone"),
        (f"{GAMBIT} {'w' * 300}.pdf", "cannot be written"),
    ],
    ids=lambda value: value[:50],
)
def test_bad_input_names_its_cause_and_changes_no_file(words, cause, tmp_path, monkeypatch, capsys):
    before = {"old.pdf": b"%PDF-old", "notes.pdf": b"my notes"}
    for name, content in before.items():
        (tmp_path / name).write_bytes(content)
    monkeypatch.chdir(tmp_path)
    try:
        status = main(["print", *words.split()])
    except SystemExit as refusal:
        status = refusal.code
    assert status
    assert cause in capsys.readouterr().err
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_full_disk_leaves_no_half_written_file(tmp_path, monkeypatch, capsys):
    def write_half(path, content):
        with path.open("wb") as file:
            file.write(content[:1000])
        raise OSError(28, "No space left on device")

    font_folder()
    monkeypatch.setattr(type(tmp_path), "write_bytes", write_half)
    assert main(["print", KILL, str(tmp_path / "kit.pdf")]) == 1
    assert "No space left on device" in capsys.readouterr().err
    assert list(tmp_path.iterdir()) == []
