"""`python -m training mine` and `python -m training prove`."""

import pytest

from candlebre import Match, catalog
from candlebre.ai.coach.puzzles import load
from candlebre.ai.findings import Goal
from candlebre.ai.strategy import WIN
from training import prove
from training.__main__ import main
from training.finding import Found, find_in_game
from training.mine import as_puzzle

CARDS = "untitled-card-game"


def test_mining_repeats_and_adds_to_the_stored_puzzles(capsys, tmp_path):
    words = ("mine", CARDS, "--games", "3", "--jobs", "1", "--seed", "7")
    main(words)
    text = capsys.readouterr().out
    main([*words, "--out", str(tmp_path / "puzzles.json")])
    assert (tmp_path / "puzzles.json").read_text() == text
    assert set(load(tmp_path)) > set(load(catalog.find(CARDS).folder))


def test_a_game_can_be_mined_with_fewer_pieces():
    found = find_in_game("kings-gambit", 2, False, seed=300_001)
    assert found
    assert all(max(Match.from_record(f.record).view(None).score.values()) <= 4 for f in found)


@pytest.mark.parametrize(
    ("game", "options", "goal", "theme"),
    [
        ("kill-the-king", {"board": "e5:king d4:killer a1:guard"}, Goal("win", 1, WIN), "finish"),
        (
            "kill-the-king",
            {"board": "e5:king c3:killer d3:killer f4:guard h8:guard"},
            Goal("win", 3, WIN),
            "sacrifice",
        ),
        (
            "kill-the-king",
            {"board": "e5:king b7:killer f9:killer i1:killer d5:guard", "turn": "guards"},
            Goal("gain", 1, -1, 1),
            "free",
        ),
        (
            "kill-the-king",
            {"board": "e5:king a9:killer e9:killer i1:killer c5:guard", "turn": "guards"},
            Goal("gain", 2, -1, 1),
            "fork",
        ),
        (
            "kings-gambit",
            {"board": "g1:r652 f2:b454 h2:b553"},
            Goal("win", 1, WIN),
            "double",
        ),
        (
            "kings-gambit",
            {"board": "d1:r922 e2:b553 f2:b445", "variants": "assimilation"},
            Goal("win", 1, WIN),
            "chain",
        ),
    ],
)
def test_a_theme_is_named_from_the_solution(game, options, goal, theme):
    record = Match.new(game, **options).to_record()
    assert as_puzzle(Found(record, goal, 0, "", 0, 0)).theme == theme


def test_prove_names_each_puzzle_that_does_not_hold(capsys, monkeypatch):
    good, other, third = load(catalog.find(CARDS).folder)[:3]
    too_much = other._replace(goal=other.goal._replace(target=WIN + 9_000))
    monkeypatch.setattr(prove, "load", lambda _: (good, too_much, third._replace(theme="chain")))
    with pytest.raises(SystemExit, match="1"):
        main(["prove", CARDS, "--jobs", "1"])
    said = capsys.readouterr().out
    assert f"{other.id}: its goal cannot be forced" in said
    assert f"{third.id}: its theme should be" in said
    assert "1 of 3 puzzles proved" in said


def test_a_missing_folder_is_reported_before_any_game(tmp_path):
    with pytest.raises(SystemExit, match="There is no folder"):
        main(["mine", "kings-gambit", "--out", str(tmp_path / "nowhere" / "puzzles.json")])
