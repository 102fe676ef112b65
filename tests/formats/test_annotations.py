"""Variations and notes go through a record whole, and never change its game."""

from random import Random

import pytest

from candlebre import Match, RecordError
from candlebre.core.variations import Tree
from candlebre.formats import annotations
from candlebre.formats.reading import read_record
from tests.support.games import random_game

HEAD = '[Game "kill-the-king"]\n[Format "1"]\n\n'
NOTES = (
    "a1-b2",
    "(so)",
    "{}",
    '[Board "x"]',
    "[a “",
    '"]',
    "; Thanks",
    "> 1-0",
    "<b>",
    "مريم 🦊",
    "\\",
)


def rewritten(body):
    return annotations.write(read_record(HEAD + body).tree()).removeprefix(HEAD).strip()


def shape(tree):
    nodes = [(step, node.ply.move, node.note) for step, node in tree.walk()]
    return tree.root.note, nodes, tree.main_match().moves, tree.main_match().result


def random_tree(game, seed, **options):
    rng, match = Random(seed), random_game(game, seed, moves=seed % 9, **options)
    if seed % 4 == 1 and not match.result:
        match.resign(match.turn)
    tree = Tree(match)
    for _ in range(14):
        node = rng.choice([tree.root, *(node for _, node in tree.walk())])
        later, deed = tree.match_at(node), rng.randrange(8)
        if deed == 0:
            tree.promote(node)
        elif deed == 1 and node.parent:
            tree.delete(node)
        elif deed < 4:
            node.note = " ".join(rng.sample(NOTES, 2))
        elif not later.result:
            later.play(rng.choice(later.legal_moves()))
            child = tree.add(node, later.plies[-1])
            if tree.end is tree.root:
                tree.promote(child)
    return tree


@pytest.mark.parametrize("game", ["kings-gambit", "untitled-card-game", "kill-the-king"])
def test_any_tree_comes_back_from_its_record_however_that_is_mailed(game):
    for seed in range(40):
        tree = random_tree(game, seed)
        text = annotations.write(tree)
        assert shape(annotations.read(text)) == shape(tree)
        mailed = "Hello!\r\n\r\n> " + text.replace("\n", "\r\n> ") + "\r\nSent from my iPad"
        for form in (text, mailed, text.replace("\n", " ").encode("utf-16")):
            assert shape(read_record(form).tree()) == shape(tree)


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("1. a1-b2 (1. a1a2 d4 to d3 (1... d4-c3)) d4-c3", "a1-b2 (a1-a2 d4-d3 (d4-c3)) d4-c3"),
        (
            "{First} a1-b2 {one} {two\n lines} d4-c3 ; the end",
            "{First} a1-b2 {one two lines} d4-c3 {the end}",
        ),
        ("a1-b2 ({Or} a1-a2 {this}) d4-c3 1-0", "a1-b2 (a1-a2 {Or this}) d4-c3"),
        ("a1-b2 (Dad’s idea) d4-c3", "a1-b2 {Dad’s idea} d4-c3"),
        ("a1-b2 (a1-a2 a2-a9 d4-d3) d4-c3", "a1-b2 (a1-a2 {a2-a9 d4-d3}) d4-c3"),
        ("a1-b2 (a1-b2 d4-c3)", "a1-b2 (a1-b2 d4-c3)"),
    ],
)
def test_what_people_type_is_kept_as_a_variation_or_else_as_a_note(typed, clean):
    assert rewritten(typed) == clean


def test_a_game_without_any_is_written_as_its_plain_record():
    match = random_game("kings-gambit", 1, moves=25)
    assert annotations.write(Tree(match)) == match.to_record()


def test_variations_may_nest_deeper_than_calls():
    assert rewritten("a1-b2 " + "(a1-a2 " * 2000 + ")" * 2000) == "a1-b2 (a1-a2)"


def test_too_many_notes_are_refused_for_an_analysis_but_the_game_still_opens():
    text = HEAD + "a1-b2 " + ("{" + "x" * 1000 + "} ") * 101
    with pytest.raises(RecordError, match="at most 100,000 characters"):
        read_record(text).tree()
    assert Match.from_record(text).moves == ["a1-b2"]
