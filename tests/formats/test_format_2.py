"""House rules, handicaps and agreed draws make format 2. Everything else stays format 1."""

import json
from pathlib import Path

import pytest

from candlebre import IllegalMove, Match, RecordError
from tests.support.games import OWN_CARDS, every_house_rule, every_setup, play_randomly, random_game

FROZEN = Path(__file__).parents[1] / "frozen"
GAMBIT, CARDS = '[Game "kings-gambit"]', '[Game "untitled-card-game"]'
HANDICAPS = {
    "kings-gambit": {"without": "b229 r922 r454"},
    "untitled-card-game": {"bonus": "red 2"},
    "kill-the-king": {"without": "d4"},
}


def formats(match):
    return match.to_record().splitlines()[1], match.to_code()[0]


@pytest.mark.parametrize(("game", "options"), list(every_setup())[::3])
def test_a_game_is_written_in_the_earliest_format_that_holds_it(game, options):
    plain = random_game(game, moves=6, **options)
    assert formats(plain) == ('[Format "1"]', "1")
    given = random_game(game, moves=30, **options, **HANDICAPS[game])
    assert formats(given)[1] == ("1" if game == "kill-the-king" else "2")
    plain.agree_draw()
    assert formats(plain) == ('[Format "2"]', "2")
    for match in (plain, given):
        for copy in (Match.from_record(match.to_record()), Match.from_code(match.to_code())):
            assert (copy.game.tags, copy.plies) == (match.game.tags, match.plies)
            assert (copy.result, copy.notes) == (match.result, {})


@pytest.mark.parametrize(("game", "options"), [*every_house_rule(), *OWN_CARDS], ids=str)
def test_other_cards_and_house_rules_need_format_2(game, options):
    first = "3" if "kingmoves" in options else "2"
    assert formats(Match.new(game, **options)) == (f'[Format "{first}"]', first)


@pytest.mark.parametrize("note", ['[Rules "chain"]', '[HouseRule "chain"]', '[Chain "yes"]'])
def test_a_house_rule_under_another_name_is_only_a_note_and_says_so(note):
    with pytest.warns(UserWarning, match="HouseRules"):
        assert Match.from_record(CARDS + note).game.tags == {}


def test_an_agreed_draw_ends_the_game_until_it_is_taken_back():
    match = random_game("kill-the-king", moves=2)
    match.agree_draw()
    assert (match.result, match.legal_moves()) == ((None, "agreement"), [])
    with pytest.raises(IllegalMove, match="over"):
        match.agree_draw()
    match.undo()
    assert (match.result, len(match.moves), formats(match)[1]) == (None, 2, "1")


@pytest.mark.parametrize(
    ("game", "note"),
    [
        (GAMBIT, '[Without "r922"]'),
        (GAMBIT, '[Army "922 454"]'),
        (CARDS, '[Bonus "red 2"]'),
        (CARDS, '[Deck "mine"]'),
        (CARDS, '[HouseRules "chain"]'),
        (CARDS, '[Agreed "draw"]'),
    ],
)
def test_format_1_keeps_a_new_tag_as_a_note_even_once_the_game_needs_format_2(game, note):
    with pytest.warns(UserWarning, match="only a note") as caught:
        match = Match.from_record(f'{game}[Format "1"]{note}[Rules "mine"]')
    assert "Before format 2" in str(caught[0].message)
    assert (match.game.tags, match.result, note in match.to_record()) == ({}, None, True)
    with pytest.warns(UserWarning, match="only a note"):
        assert Match.from_code(match.to_code()).game.tags == {}
    match.agree_draw()
    with pytest.warns(UserWarning, match="only a note"):
        match.notes["Rules"] = "ours"
        copy = Match.from_record(match.to_record())
    assert (copy.game.tags, list(copy.notes.values())) == ({}, list(match.notes.values()))


def test_a_record_without_a_format_may_use_the_new_tags():
    assert Match.from_record(f'{CARDS}[bonus "Red: +2"]').game.tags == {"Bonus": "red 2"}
    assert Match.from_record(f'{GAMBIT}[Without "R229, b111"][Variants "fortress"]').game.tags == {
        "Variants": "fortress",
        "Without": "r922 b111",
    }


@pytest.mark.parametrize(
    ("tags", "cause"),
    [
        (f'{CARDS}[Bonus "red 10"]', "1 to 9 points"),
        (f'{CARDS}[Bonus "red 1 blue 2"]', "one side"),
        (f'{CARDS}[Format "2"][Deck "7711"]', "needs 16 cards"),
        (f'{CARDS}[Agreed "yes"]', 'agreed is "draw"'),
        (f'{CARDS}[Agreed "draw"][Resigned "red"]', "is over"),
        (f'{GAMBIT}[Without "922"]', "Write r or b"),
        (f'{GAMBIT}[Without "r922 r229"]', "Red has 1"),
        (f'{GAMBIT}[Without "r111"]', "needs the Fortress"),
        (f'{GAMBIT}[Without "r922"][Board "a1:r454 m4:b454"]', "not both"),
        (
            f'{GAMBIT}[Variants "fortress"]'
            '[Without "b454 b454 b553 b553 b733 b922 b652 b832 b643"]',
            "Blue must keep at least one numbered card",
        ),
    ],
)
def test_a_bad_tag_says_why(tags, cause):
    with pytest.raises(RecordError, match=cause):
        Match.from_record(tags)


@pytest.mark.parametrize(
    ("without", "order"),
    [
        ("r922", "rbbrrbbrrbbrrbbrb"),
        ("b922 b454 b454", "rbbrrbbrrbbrrrr"),
        ("r454 r454 r553 r553 r733 r922 r652 r832", "rbbbbbbbbb"),
    ],
)
@pytest.mark.parametrize("variants", ["", "surprise-attack"])
def test_a_side_with_no_card_left_is_passed_over_in_placing(without, order, variants):
    match = random_game("kings-gambit", moves=len(order), without=without, variants=variants)
    assert "".join(match.mover(n + 1)[0] for n in range(len(order))) == order
    assert (match.turn, match.view(None).phase) == ("red", "moving")


def test_a_shorter_pile_is_hidden_as_a_whole_one_is():
    match = Match.new("kings-gambit", seed=1, variants="surprise-attack", without="r922 r454")
    assert match.information_state().tags["Red"].split()[1:] == ["?"] * 6
    assert match.information_state().tags["Blue"].split() == ["?"] * 9


def test_a_bonus_counts_beside_the_odd_grids_point():
    options = {"seed": 3, "size": 3, "hands": "open"}
    plain = play_randomly(Match.new("untitled-card-game", **options), 1)
    red, blue = plain.view(None).score.values()
    for bonus, score in (("red 9", (red + 9, blue)), ("blue 9", (red, blue + 9))):
        match = play_randomly(Match.new("untitled-card-game", bonus=bonus, **options), 1)
        assert tuple(match.view(None).score.values()) == score
        assert match.result.winner == bonus.split()[0]


def test_frozen_records_and_codes_of_format_2_open():
    samples = [each for file in FROZEN.glob("format-2*") for each in json.loads(file.read_text())]
    assert len(samples) == 6
    for sample in samples:
        for match in (Match.from_record(sample["record"]), Match.from_code(sample["code"])):
            assert [list(match.result), match.view(None).score] == sample["ends"]
