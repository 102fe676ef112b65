"""No record opens silently as another game, and a link is found wherever it is pasted."""

import json
import textwrap
from urllib.parse import quote

import pytest

from candlebre import IllegalMove, Match, RecordError
from candlebre.formats.record import read as read_strictly
from tests.support.device import Device, MemoryDisk
from tests.support.games import random_game

pytestmark = pytest.mark.filterwarnings("error")

GAMBIT, CARDS, KING = (
    f'[Game "{game}"]\n' for game in ("kings-gambit", "untitled-card-game", "kill-the-king")
)
LONG_GAME = random_game("kill-the-king", moves=40).to_record()
DOUBTFUL = [
    (GAMBIT + '[Varients "assimilation"]', r'Line 2.*write \[Variants "assimilation"\]'),
    (GAMBIT + '[Assimilation "yes"]', r'write \[Variants "assimilation"\]'),
    (GAMBIT + '[Mode "Surprise Attack"]', r'write \[Variants "surprise-attack"\]'),
    ("Variants: assimilation\n" + GAMBIT, r'Line 1.*write \[Variants "assimilation"\]'),
    ("[Varients fortress]\n" + GAMBIT, r'write \[Variants "fortress"\]'),
    (GAMBIT + "{Fortress}\n922@c1", r'write \[Variants "fortress"\]'),
    (GAMBIT + "[Event 'club]\n[Variants 'assimilation']", "tag Variants was not read"),
    (GAMBIT + '[Bonus "red 2"]', "has no such setting"),
    (GAMBIT + '[Format "1"][Without "r922"]', 'To play by it, write .Format "2"'),
    (GAMBIT + '[Deck "7153 4444"]', "has no such setting"),
    (CARDS + '[Grid "3"]', r'write \[Size "3"\]'),
    (CARDS + '[Style "Dealt"]', r'write \[Hands "open"\]'),
    (KING + '[Style "Off the corners"]', r'write \[Corners "no"\]'),
    (CARDS + '[Deal "hidden"]', r'write \[Hands "hidden"\]'),
    (CARDS + '[Eigths "no"]', "Did you mean the tag Eights"),
    ("Our 5×5 game\n" + CARDS, r'write \[Size "5"\]'),
    (KING + '[Resign "guards"]', "Did you mean the tag Resigned"),
    (KING + '[Position "e5:king a1:killer"]', "Did you mean the tag Board"),
    (KING + '[Moves "a1-a2 d4-d3"]', "moves were not used"),
    ("Without: a1\n" + KING, "Did you mean the tag Without"),
    (KING + "a1-a2 d4-d3 ; a2-b3", '"a2-b3" follows a ; and was read as play'),
    (KING + "a1-a2; d4-d3 I think", "read as a comment, though it starts with a move"),
    (KING + "a1-a2 0-1", r'"0-1": The moves do not end the game.*\[Resigned "killers"\]'),
    (KING + '[Result "1-0"]\na1-a2', "The moves do not end the game"),
    (KING + '[Resigned "guards"]\n0-1', "really ends in a win for Killers"),
    (KING + "a1-a2\n\nThe guards resigned here.", "the game is not over"),
    (KING + "a1-a2\npass", '"pass": The game was taken to end here'),
    (KING + "a1-a2\nOn Monday, Ann wrote:\n> d4-d3", "moves or tags from here on were not read"),
    (KING + "a1-a2 d4-d3 // a2-b3", "follows a // and was read as a comment"),
    (KING + "a1-a2 d4-d3\n# a2-b3", "follows a # and was read as a comment"),
    (KING + "a1-a2\n\nWhy not a1-b2?\nAnn", "Line 4.*The game was taken to end here"),
    (KING + '[Termination "Guards resigned"]', "only a note, so the game is not over"),
    (KING + "a1-a2\n\nKillers win!", "the game is not over"),
    ("; " + KING, "read as a tag, though a ; comes before it"),
    (KING + '[Remove "a1"]', "Did you mean the tag Without"),
    (KING + "a1-a2\n\nNow at https://a.test/#play=1ABC", "and not this link"),
]


@pytest.mark.parametrize(("record", "cause"), DOUBTFUL)
def test_what_may_be_misread_is_warned_of_in_python_and_in_the_page(record, cause):
    with pytest.warns(UserWarning, match=cause) as caught:
        Match.from_record(record)
    pasted, visited = Device(), Device(f"record={quote(record)}")
    pasted.paste(record)
    assert pasted.notice == visited.notice == str(caught[0].message)
    assert pasted.find("data-cell")


@pytest.mark.parametrize(
    "record",
    [
        GAMBIT + '[Event "Fortress night"][Site "Home"][Round "3"][Result "*"][Weather "wet"]',
        GAMBIT + '[Variants "none"][Fortress "no"][RedName "Ann"]',
        "Our Fortress game\nRed: Ann\nGame: Sunday\n" + GAMBIT + '[Variants "fortress"]',
        "Size: 4\n" + CARDS + '[Event "Open"][Annotator "Bob"]',
        "From: Ann <ann@a.test>\nSubject: Sunday\n" + KING + "Moves:\n• a1-a2 👍\n• d4-d3",
        "```\n" + KING + "a1-a2\n```\nSent from my Galaxy A5\nFlat B2, A1 Road",
        KING + "a1-a2\n\nA4 printout attached",
        CARDS + '[Size "4x4"]',
        "1-0\n" + KING,
        KING + '[Without "none"][Variants "none"]',
    ],
)
def test_ordinary_notes_and_headings_get_no_warning(record):
    assert Match.from_record(record).game.tags in ({}, {"Variants": "fortress"})


def test_moves_parted_by_a_semicolon_are_still_moves():
    assert Match.from_record(KING + "a1-a2; d4-d3").moves == ["a1-a2", "d4-d3"]


def test_warnings_beyond_the_first_few_are_counted():
    device = Device()
    device.paste(CARDS + "".join(f'[Grid{"x" * n} "3x3"]' for n in range(6)))
    assert device.notice.split("\n")[3:] == ["There are 3 more warnings."]


def test_a_refusal_gives_the_warning_that_may_be_its_cause():
    with pytest.raises(RecordError, match=r'(?s)move 1.*write \[Variants "fortress"\]'):
        Match.from_record(GAMBIT + '[Varients "fortress"]\n111@c1')


def test_a_game_saved_with_such_a_note_opens_as_it_did():
    device = Device("new=kings-gambit")
    ((key, text),) = device.disk.items.items()
    record = GAMBIT + '[Format "1"]\n[Varients "fortress"]\n[Resign "red"]\n\n922@c1\n'
    device.disk.items[key] = json.dumps(json.loads(text) | {"record": record})
    device.reload()
    assert (device.status(), device.board(), device.notice) == ("blue", {"c1": "r922"}, "")
    assert "b111" not in device.cards()


@pytest.mark.parametrize("name", ["Иван", "Мария", "Ольга Петровна"])
def test_cyrillic_from_windows_is_read_and_the_guess_is_named(name):
    with pytest.warns(UserWarning, match="Windows-1251"):
        match = Match.from_record(f'[KillersName "{name}"]\n{LONG_GAME}'.encode("cp1251"))
    assert match.notes == {"KillersName": name}


@pytest.mark.parametrize(
    "tags",
    [
        '[Event "Paweł"]'.encode("cp1250"),
        '[Event "Ян"]'.encode("cp1251"),
        '[Event "Пётр Её"]'.encode("cp1251"),
    ],
)
def test_a_name_that_may_be_garbled_is_warned_of_and_the_game_is_read(tags):
    with pytest.warns(UserWarning, match="save the file as UTF-8"):
        assert Match.from_record(KING.encode() + tags + b"\na1-a2").moves == ["a1-a2"]


@pytest.mark.parametrize(
    ("data", "note"),
    [
        ('[Event "Zoë и Иван '.encode() + b'\x96 final"]', "Zoë и Иван – final"),
        ('[Event "Zoë"]\n{it'.encode() + b"\x92s}", "Zoë"),
        ("[Event “Paweł”]\n{it".encode() + b"\x92s}", "Paweł"),
        ("[Event “JOSÉ”]".encode("cp1252"), "JOSÉ"),
    ],
)
def test_windows_bytes_spoil_no_other_letter(data, note):
    assert Match.from_record(KING.encode() + data).notes == {"Event": note}


@pytest.mark.parametrize("name", ["Müller", "Søren", "Åsa Öö", "Größe, Conceição", "Zoë"])
def test_a_western_name_from_windows_is_read_however_long_the_game(name):
    match = Match.from_record(f"[Event “{name}”]\n{LONG_GAME}".encode("cp1252"))
    assert match.notes == {"Event": name}


@pytest.mark.parametrize("mail", ["> {}", "Our game\n{}", "{}\nThanks", "{} 1."])
def test_a_saved_record_is_read_strictly(mail):
    text = mail.format(KING + "a1-a2")
    assert Match.from_record(text).moves == ["a1-a2"]
    with pytest.raises(RecordError, match=r"^Line"):
        read_strictly(text)


@pytest.mark.parametrize(
    "typed", ["a1xa2", "a1a2", "A1 to A2", "a1 a2", "a1-a2!?", "a1→a2", "а1-а2"]
)
def test_the_move_box_reads_a_move_as_people_type_it(typed):
    device = Device("new=kill-the-king")
    device.type(typed)
    assert device.board()["a2"] == "killer"


def test_python_takes_the_names_that_the_docs_give():
    match = Match.new(game="kings-gambit")
    with pytest.raises(IllegalMove, match="It has red and blue"):
        match.resign("green")
    match.resign("Red")
    assert match.result == ("blue", "resignation")
    with pytest.raises(RecordError, match="Size is given twice"):
        Match.new("untitled-card-game", size=3, Size=5)


SURROUNDINGS = {
    "chat": lambda link: f"[25/12, 10:02] A: {link}\n[25/12, 10:03] B: thanks",
    "sentence": lambda link: f"Here (at last: {link}). Your move & good luck",
    "markdown": lambda link: f"[{link}]({link})",
    "html": lambda link: f'<a href="{link.replace("&", "&amp;")}">game</a>',
    "wrapped": lambda link: textwrap.indent(textwrap.fill(link, 61), "> ") + "\n> Ann",
    "redirected": lambda link: f"https://mail.test/go?url={quote(link, safe='')}&data=5",
}


@pytest.mark.parametrize("surround", SURROUNDINGS.values(), ids=SURROUNDINGS)
@pytest.mark.parametrize("hands", ["open", "hidden"])
def test_every_address_that_holds_a_game_is_found_in_any_text(hands, surround):
    disk = MemoryDisk()
    disk.full = True
    home = Device(disk=disk)
    match = random_game("untitled-card-game", moves=4, hands=hands)
    home.open(match, computer="blue", level="6")
    home.type(match.legal_moves()[0])
    home.answer()
    for link in (home.link(), f"{home.address}#{home.fragment}"):
        away = Device()
        away.paste(surround(link))
        assert (away.board(), away.cards(), away.notice) == (home.board(), home.cards(), "")
        assert "Level 6" in away.text()
        assert Match.from_code(surround(link)).board() == home.board()


@pytest.mark.parametrize("surround", SURROUNDINGS.values(), ids=SURROUNDINGS)
@pytest.mark.parametrize(
    "fragment",
    [
        "review=" + quote(KING + "a1-a2\n"),
        "edit=kill-the-king&Board=e5%3Aking%20a1%3Akiller&Turn=killers",
        "learn=kill-the-king&lesson=basics",
        "puzzles=kill-the-king",
    ],
    ids=lambda fragment: fragment[:4],
)
def test_other_addresses_are_found_too(fragment, surround):
    device = Device()
    device.paste(surround(f"{device.address}#{fragment}"))
    assert device.html() == Device(fragment).html()


def test_a_pasted_link_to_another_site_is_refused_in_the_dialog():
    device = Device()
    device.paste("See https://a.test/news#today")
    assert "does not lead to a game" in device.text("dialog-note")


@pytest.mark.parametrize("start", ["play%3D", "Play=", "PLAY%253d", ""])
def test_an_address_that_was_escaped_or_capitalised_opens(start):
    match = random_game("kill-the-king", moves=5)
    assert Device(start + match.to_code()).board() == match.board()


def test_an_unknown_address_is_not_dropped_without_a_word():
    assert 'No page has the address "#plya=1A"' in Device("plya=1A").notice
    assert Device("?secret=abc").notice == ""


def test_a_record_in_a_link_that_was_cut_short_is_warned_of():
    record = random_game("kill-the-king", moves=5).to_record()
    assert "may be cut off" in Device(f"record={quote(record[:-7])}").notice
    assert Device(f"record={quote(record)}).").notice == ""


def test_of_two_links_the_first_is_opened_and_the_reader_is_told():
    one, other = (random_game("kill-the-king", moves=moves) for moves in (2, 3))
    with pytest.warns(UserWarning, match="more than one game link"):
        match = Match.from_code(f"A: #play={one.to_code()}\nB: #play={other.to_code()}")
    assert match.moves == one.moves


def test_a_record_that_cites_a_link_is_still_the_record():
    device = Device()
    device.paste(f'{KING}[Site "https://a.test/#play={Match.new("kings-gambit").to_code()}"]')
    assert device.status() == "killers"


def test_a_move_number_at_the_end_of_a_line_is_not_a_cards_face():
    assert Match.from_record(KING + "99. a1-a2 100.\nd4-d3").moves == ["a1-a2", "d4-d3"]


def test_a_line_that_starts_with_a_pick_is_play_and_a_telephone_number_is_not():
    match = random_game("untitled-card-game", size=3, moves=10)
    *picks, last_pick, play = match.moves
    text = f'{CARDS}[Size "3"]{" ".join(picks)}\n{last_pick} {play}.\n\nAnn\n+4420 7946 0000'
    # The number starts like a pick, so the reader says where it stopped.
    with pytest.warns(UserWarning, match='"Ann": The game was taken to end here'):
        assert Match.from_record(text).moves == match.moves
