"""Input past a limit is refused by name, and input up to it is read."""

import subprocess
import sys
from random import Random

import pytest

from candlebre import Match, RecordError
from candlebre.core.match import QUIET_LIMIT
from candlebre.formats import code, record
from tests.support.device import Device
from tests.support.games import OWN_CARDS
from tests.support.relay import Relay

GAME = '[Game "kill-the-king"]\n'
MEGABYTE = 1_000_000

CAPPED_COMMAND = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (150_000_000, 150_000_000))
from candlebre.tools.cli import main
sys.exit(main(sys.argv[1:]))
"""
needs_a_memory_cap = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces it")


def long_game(game, length):
    """Random play that never ends the game, and captures only to put off a draw."""
    match, rng = Match.new(game), Random(1)
    while len(match.plies) <= length:
        legal, acceptable = match.legal_moves(), []
        must_capture = match.plies[-1].quiet > QUIET_LIMIT * 0.8
        for move in rng.sample(legal, len(legal)):
            captures = any(event.defeats for event in match.play(move))
            if not match.result:
                acceptable.append(move)
            match.undo()
            if acceptable[-1:] == [move] and captures == must_capture:
                break
        match.play(acceptable[-1])
    return match


def replay_in_150_megabytes(name, **options):
    command = [sys.executable, "-c", CAPPED_COMMAND, "replay", name]
    return subprocess.run(command, capture_output=True, text=True, **options)


@needs_a_memory_cap
def test_200_megabytes_are_refused_without_being_read(tmp_path):
    path = tmp_path / "huge.txt"
    with path.open("wb") as file:
        file.write(GAME.encode())
        file.truncate(200 * MEGABYTE)
    with path.open("rb") as file:
        runs = [replay_in_150_megabytes(path), replay_in_150_megabytes("-", stdin=file)]
    for run in runs:
        assert run.returncode == 1
        assert run.stderr.endswith("too large to be read: the limit is 1 MB.\n")


@needs_a_memory_cap
@pytest.mark.parametrize("filler", ["a1 ", "x\n", "[a '", "{"])
@pytest.mark.parametrize("start", ["", GAME], ids=["heading", "moves"])
def test_rubbish_just_under_the_limit_is_refused_in_little_memory(start, filler):
    run = replay_in_150_megabytes("-", input=(start + filler * MEGABYTE)[:MEGABYTE])
    assert run.returncode == 1
    assert run.stderr.startswith("candlebre: standard input: ")
    assert len(run.stderr) < 300


def test_a_record_is_read_up_to_its_last_permitted_byte():
    full = f"{GAME}a1-a2".ljust(record.LIMIT_MB * MEGABYTE)
    assert Match.from_record(full).moves == ["a1-a2"]
    with pytest.raises(RecordError, match="limit is 1 MB"):
        Match.from_record(full + " ")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GAME + "a1-a2 " * 10_001, "at most 10,000 moves"),
        (GAME + "".join(f'[Note{n} ""]' for n in range(100)), "100 tags"),
        (GAME + f'[Event "{"x" * 2001}"]', "at most 2,000 characters"),
        ("word\n" * 4001 + GAME, "Game tag is missing"),
    ],
    ids=["moves", "tags", "value", "heading"],
)
def test_each_limit_of_a_record_is_enforced(text, message):
    with pytest.raises(RecordError, match=message):
        Match.from_record(text)


def test_a_link_past_the_limit_is_refused():
    with pytest.raises(RecordError, match="limit is 30,000 characters"):
        Match.from_code("1" * (code.LIMIT + 1))


def test_a_link_cannot_hold_a_tag_that_a_record_could_not():
    match = Match.new("kill-the-king")
    match.notes["Event"] = "x" * (record.VALUE_LIMIT + 1)
    with pytest.raises(RecordError, match="at most 2,000 characters"):
        Match.from_code(match.to_code())


def test_a_game_ten_times_the_usual_length_fits_a_record_and_a_link():
    match = long_game("kill-the-king", 1000)
    assert len(match.moves) == 1000
    assert Match.from_record(match.to_record()).plies == match.plies
    assert Match.from_code(match.to_code()).plies == match.plies


def fullest_record(rng):
    """As many notes as may be, some spelled like our own, on a set-up that has many tags."""
    game, options = rng.choice([*OWN_CARDS, ("kill-the-king", {})])
    ours = ["link", "OFFER", "rulesname", "redname", "KILLERSNAME", "linkNote"]
    names = rng.sample(ours, rng.randint(0, len(ours)))
    names += [f"Note{n}" for n in range(record.NOTE_LIMIT - len(names))]
    match = Match.new(game, seed=1, **options)
    match.notes = dict.fromkeys(names, "x") | {"RulesName": "Ours"}
    return match


def kept_notes(device):
    return sum(value == "x" for name, value in device.match.notes.items() if "Note" in name)


@pytest.mark.parametrize("seed", range(6))
def test_the_fullest_record_opens_again_with_names_by_link_and_with_an_offer(seed):
    match = fullest_record(Random(seed))
    numbered = sum(name.startswith("Note") for name in match.notes)
    ours, theirs = Device(), Device(seed=1)
    ours.add_players("Ann")
    theirs.add_players("Ben")
    ours.open(match, friend=match.opponent(match.turn))
    for sender, receiver in ((ours, theirs), (theirs, ours)):
        turn = sender.match.turn
        while sender.match.turn == turn:
            sender.type(sender.match.legal_moves()[0])
        sender.reload()
        sender.press("More")
        if sender.offers("Offer a draw"):
            sender.press("Offer a draw", "Copy link")
        else:
            sender.close()
            sender.link()
        receiver.visit(sender.copied)
        receiver.reload()
        assert receiver.match.moves == sender.match.moves != []
        assert kept_notes(receiver) >= numbered
    assert {"Ann", "Link"} <= {*ours.match.notes.values(), *ours.match.notes}


def test_the_fullest_record_is_played_live_with_both_names():
    match, relay = fullest_record(Random(0)), Relay()
    host, guest = Device(relay=relay), Device(relay=relay, seed=1)
    host.add_players("Ann")
    guest.add_players("Ben")
    host.open(match, live=match.opponent(match.turn))
    relay.settle()
    guest.visit(host.find("data-invite")[0]["data-invite"])
    relay.settle()
    host.type(host.match.legal_moves()[0])
    relay.settle()
    for device in (host, guest):
        device.reload()
        relay.settle()
        assert len(device.match.moves) == 1
        assert {"Ann", "Ben"} <= {*device.match.notes.values()}


def test_the_longest_notes_fit_a_share_code_and_one_note_more_is_refused():
    match = Match.new("kill-the-king")
    match.notes = {f"Note{n}": "語" * record.VALUE_LIMIT for n in range(record.NOTE_LIMIT)}
    assert Match.from_code(Match.from_record(match.to_record()).to_code()).notes == match.notes
    match.notes["Event"] = "x"
    with pytest.raises(RecordError, match="at most 80 tags"):
        Match.from_record(match.to_record())
