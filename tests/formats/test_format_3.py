"""Clocks make format 3."""

import json
from pathlib import Path
from random import Random

import pytest

from candlebre import Match, RecordError, catalog
from candlebre.core.errors import SetupError
from candlebre.core.match import Cause, Stop
from candlebre.formats import annotations
from tests.support.games import random_game

FROZEN = Path(__file__).parents[1] / "frozen"
KING = '[Game "kill-the-king"]'


def timed_game(game, seed):
    rng = Random(seed)
    control = rng.choice(("180+2", "300+2 60+0", "36000+600"))
    match = random_game(game, seed, moves=rng.randrange(14), timecontrol=control)
    match.set_clocks(rng.choice((None, 0, 1000 * rng.randrange(40_000))) for _ in match.moves)
    if not match.result and rng.randrange(2):
        match.stop(Stop(Cause.TIME, match.turn))
    return match


@pytest.mark.parametrize("game", [box.id for box in catalog.BOXES])
def test_a_record_and_a_code_keep_every_time(game):
    for seed in range(30):
        match = timed_game(game, seed)
        assert (match.to_record().splitlines()[1], match.to_code()[0]) == ('[Format "3"]', "3")
        for copy in (Match.from_record(match.to_record()), Match.from_code(match.to_code())):
            assert (copy.plies, copy.time_control) == (match.plies, match.time_control)
            assert (copy.result, copy.notes) == (match.result, {})


def test_the_tags_and_comments_are_as_in_pgn():
    match = Match.from_record(
        f'{KING}[TimeControl "300+2 60+0"][OutOfTime "killers"]'
        "a1-b2 {[%clk 0:04:58]} e6-e7 {good [%clk 0:00:41.5]}"
    )
    assert match.time_control == ((300, 2), (60, 0))
    assert (match.clocks, match.result) == ([298_000, 41_500], ("guards", "time"))
    assert match.to_record().endswith("a1-b2 {[%clk 0:04:58]} e6-e7 {[%clk 0:00:41]}\n")


@pytest.mark.parametrize("typed", ["180+2", " 180 + 2 ", "180+2 180+2", "180+2,180+2"])
def test_a_time_may_be_typed_in_several_ways(typed):
    assert '[TimeControl "180+2"]' in Match.new("kill-the-king", timecontrol=typed).to_record()


@pytest.mark.parametrize("typed", ["3 2", "0+2", "36001", "60+601", "40/7200", "3min", "1+1 " * 3])
def test_an_unclear_or_impossible_time_is_refused(typed):
    with pytest.raises(SetupError, match="second"):
        Match.new("kill-the-king", timecontrol=typed)
    with pytest.raises(RecordError, match="TimeControl"):
        Match.from_record(f'{KING}[TimeControl "{typed}"]')


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("note", ['[TimeControl "180+2"]', '[OutOfTime "guards"]'])
def test_an_earlier_format_keeps_the_tags_as_notes(version, note):
    with pytest.warns(UserWarning, match="Before format 3"):
        match = Match.from_record(f'{KING}[Format "{version}"]{note}')
    assert (match.time_control, match.result, note in match.to_record()) == ((), None, True)


def test_a_time_that_cannot_be_read_gets_a_warning():
    with pytest.warns(UserWarning, match="This time was not read"):
        match = Match.from_record(f'{KING}[TimeControl "60"] a1-b2 {{[%clk 58s]}}')
    assert match.clocks == [None]


def test_an_analysis_keeps_the_times_apart_from_its_notes():
    text = (
        f'{KING}[TimeControl "60+0"] a1-b2 {{Early [%clk 0:00:58]}} (a1-a2) e6-e7 {{[%clk 0:41]}}'
    )
    written = annotations.write(annotations.read(text))
    assert written.count("%clk") == 2
    assert annotations.write(annotations.read(written)) == written
    assert Match.from_record(written).clocks == [58_000, 41_000]


def test_the_frozen_samples_open():
    for sample in json.loads((FROZEN / "format-3.json").read_text("utf-8")):
        for match in (Match.from_record(sample["record"]), Match.from_code(sample["code"])):
            assert match.to_record() == sample["record"]
            assert (match.clocks, list(match.result)) == (sample["clocks"], sample["result"])
