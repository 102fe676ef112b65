"""Lists of cards as people keep them."""

import csv
import io
import re
import zipfile
from random import Random

import pytest

from candlebre import RecordError, catalog
from candlebre.formats.card_list.reader import read

DECK_PATTERN = catalog.find("untitled-card-game").card_pattern
ARMY_PATTERN = catalog.find("kings-gambit").card_pattern
DECK = ["7153", "4444", "0880"]
SAME_DECK = [
    "7153\n4444\n0880",
    "7-1-5-3\n\n4 – 4 – 4 – 4\n0-8-8-0\n",
    "7 1 5 3\r4  4  4  4\r0 8 8 0",
    "7153, 4444; 0880.",
    "7/1/5/3 4/4/4/4 0/8/8/0",
    "7.1.5.3\n4. 4. 4. 4\n0.8.8.0",
    "(7, 1, 5, 3)\n[4, 4, 4, 4]\n0x8x8x0",
    "1. 7153\n2) 4444\nCard 3: 0880",
    "> - 7153\n> * 4444 (all fours)\n> • 0880 = 16",
    "Dragon: 7153\nOld King 4444 # plain\nFox, 0, 8, 8, 0",
    "N7 S5 E1 W3\ntop 4, right 4, bottom 4, left 4\n0880",
    "North,East,South,West\n7,1,5,3\n,,,\n4,4,4,4\n0,8,8,0,,",
    'sep=;\r\n"N";"E";"S";"W"\r\n"7";"1";"5";"3"\r\n4,0;4,0;4,0;4,0\r\n0;8;8;0',
    "Top\tBottom\tLeft\tRight\n7\t5\t3\t1\n4\t4\t4\t4\n0\t8\t0\t8",
    'No,Name,Top edge,Right edge,Bottom edge,Left edge,Sum\n1,"Ox, 2nd",7,1,5,3,16\n'
    "2,,4.0,4.0,4.0,4.0,16\n3,Fox,0,8,8,0,16",
    ",n,e,s,w\n0,7,1,5,3\n1,4,4,4,4\n2,0,8,8,0",
    "Card;Side 1;Side 2;Side 3;Side 4\n1;7;1;5;3\n2;4;4;4;4\n3;0;8;8;0",
    "Top value,Bottom value,Left number,On the right\n7,5,3,1\n4,4,4,4\n0,8,0,8",
    "Name,Card\nDragon 2,7153\nKing,4444\nFox,'0880",
    "| N | E | S | W |\n|---|---|---|---|\n| 7 | 1 | 5 | 3 |\n| 4 | 4 | 4 | 4 |\n| 0 | 8 | 8 | 0 |",
    "Card;Copies\n7.153;1\n4 444;1\n0880;1",
    "N E S W\n7 1 5 3\n4 4 4 4\n0 8 8 0",
    "1,7,1,5,3,16\n2,4,4,4,4,16\n3,0,8,8,0,16",
    "７１５３\n٤٤٤٤\n0\u200b880",
    "7153\n4,4,4,4\n0 8 8 0",
    "Old King 7 1 5 3 16\nOx 4 4 4 4 16\nFox 0 8 8 0 16",
    "Name  Top  Bottom  Left  Right\nOld King  7  5  3  1\nOx  4  4  4  4\nFox  0  8  0  8",
    "Name,1,2,3,4\nOwl,7,1,5,3\nOx,4,4,4,4\nFox,0,8,8,0",
    "↑,↓,←,→\n7,5,3,1\n4,4,4,4\n0,8,0,8",
    "topEdge,bottom_edge,Left (W),Right (1-9)\n7,5,3,1\n4,4,4,4\n0,8,0,8",
    "R,G,B,North,East,South,West\n1,2,3,7,1,5,3\n1,2,3,4,4,4,4\n1,2,3,0,8,8,0",
    "L,N,S,E,W,Left to print\n1,7,5,1,3,2\n1,4,4,4,4,0\n2,0,8,8,0,1",
    "Top tip,Top,Right,Bottom,Left\nRun,7,1,5,3\nHide,4,4,4,4\nWait,0,8,8,0",
    'Name,Set,N,E,S,W\nOwl,Spring,7,1,5,3\nOx,",4,4,4,4\nFox,",0,8,8,0',
    'Name,N,E,S,W\n"Owl,7,1,5,3\nOx,4,4,4,4\n"Fox",0,8,8,0',
    'Id\tName\tCard\tYear\n1001\tOwl\t7,1,5,3\t2019\n1002\tOx\t4-4-4-4\t2019\n1003\tFox\t="0880"\t2020',
    "Nth,Sth,Est,Wst\n7,5,1,3\n4,4,4,4\n0,8,8,0",
    "Oben;Unten;Links;Rechts\n7;5;3;1\n4;4;4;4\n0;8;0;8",
    "Norden;Süden;Osten;Westen\n7;5;1;3\n4;4;4;4\n0;8;8;0",
    "Północ;Południe;Wschód;Zachód\n7;5;1;3\n4;4;4;4\n0;8;8;0",
    "Lewa;Prawa;Góra;Dół\n3;1;7;5\n4;4;4;4\n0;8;0;8",
    "Superior;Inferior;Izquierdo;Derecho\n7;5;3;1\n4;4;4;4\n0;8;0;8",
    "Zachod;Wschod;Polnoc;Poludnie\n3;1;7;5\n4;4;4;4\n0;8;0;8",
    "Linker Rand;Rechter Rand;Oberkante;Südseite\n3;1;7;5\n4;4;4;4\n0;8;0;8",
    "Attack N,Attack S,Attack E,Attack W\n7,5,1,3\n4,4,4,4\n0,8,8,0",
    "Owl,top,7,bottom,5,left,3,right,1\nOx,top 4,bottom 4,left 4,right 4\n0880",
    "1 7153\n2 4444\n3 0880",
    "N,E,S,W\n7,1,5,3\nN,E,S,W\n4,4,4,4\n0,8,8,0",
    "Name,O,R,U,L\nOwl,7,1,5,3\nOx,4,4,4,4\nFox,0,8,8,0",
    "H,B,G,D\n7,5,3,1\n4,4,4,4\n0,8,0,8",
    "G;D;L;P\n7;5;3;1\n4;4;4;4\n0;8;0;8",
    "N S O E\n7 5 3 1\n4 4 4 4\n0 8 0 8",
    "Owl: 7 top, 5 bottom, 3 left, 1 right\n4N 4S 4E 4W\n0880",
    "1 Owl 7153\n2 Old King 4444\n3 Fox 0880",
    "Owl 7153 cost 1500\nOx 4444, Fox 0880",
    "#aa5500 7153\n#123456 4444\n#ffffff 0880",
]


def outcome(text, pattern=DECK_PATTERN):
    found = read(text, pattern)
    return found.cards, found.problems


@pytest.mark.parametrize("text", SAME_DECK)
def test_every_way_of_keeping_a_list_gives_the_same_deck(text):
    assert (*outcome(text), read(text, DECK_PATTERN).notices) == (DECK, [], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_so_does_every_encoding(encoding):
    text = "Name;N;E;S;W\r\nCafé;7;1;5;3\r\n;;;;\r\nÉlan;4;4;4;4\r\nFox;0;8;8;0\r\n"
    assert outcome(text.encode(encoding)) == (DECK, [])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Name,Top,Bottom,Left,Right,Sum (16)\nOwl,5,6,1,4,16", "5461"),
        ('Name,Notes,North,East,South,West,Level\nOwl,"two\nlines",7,1,5,3,2', "7153"),
        ("Colour,North,East,South,West\n#aa5500,7,1,5,3", "7153"),
        ("Name,N,E,S,W\nB,7,1,5,3\nTotal Eclipse,4,4,4,4", "7153 4444"),
        ("B,7,1,5,3\nTotal Eclipse,4,4,4,4", "7153 4444"),
        ("B 7 1 5 3\nTotal Eclipse 4444", "7153 4444"),
        ("Name,N,E,S,W,Designer's notes\nOwl,7,1,5,3,Good", "7153"),
        ("Spring set 2019\nName,N,E,S,W\nOwl,7,1,5,3", "7153"),
        ("Spring set 2019\nName,Card\nOwl,7153", "7153"),
        ("Spring set 2019\nCard\n7153", "7153"),
        ("Set 1234\nCard\n7153", "7153"),
        ("2019\nN E S W\n7 1 5 3", "7153"),
        ("Spring set,2019\nOwl,7153\nOx,4444", "7153 4444"),
        ("My deck 2026\n7153\n4444\nUpdated 3/5/24", "7153 4444"),
        ("Christmas 2025\nOx 7153\nFox 2077", "7153 2077"),
        ("Owl,7153,2019\nOx,4444,2020", "7153 4444"),
        ("Owl,3,7,1,5,3\nOx,2,4,4,4,4\nFox,2,6,2,6,2", "7153 4444 6262"),
        ("N,E,S,W,Number\n7,1,5,3,2", "7153"),
        ("Top,Botom,Left,Right\n7,5,3,1", "7153"),
        ("Name;N;S;W;O\nEule;7;5;3;1", "7153"),
        ("A,B,C,D\n7,1,5,3", "7153"),
        ("Name,N,E,S,W\nOwl,7,1,5,3\nOx,5,3,3,5\nAverage,6,2,4,4", "7153 5335"),
        ("Name,N,E,S,W\nOwl,7,1,5,3\nOx,5,3,3,5\nMax,6,2,6,2", "7153 5335 6262"),
        ("Name,N,E,S,W\nOwl,7,1,5,3\nOx,5,3,3,5\nMax,7,3,5,5\nMin,5,1,3,3", "7153 5335"),
        ("N,E,S,W\n7,1,5,3\n4,4,4,4\n11,5,9,7", "7153 4444"),
        ("Gran's 44 cards\n7153\nfour four four four\nTotal: 16", "7153"),
    ],
)
def test_the_first_guess_at_a_deck(text, cards):
    assert outcome(text) == (cards.split(), [])


@pytest.mark.parametrize(
    "text",
    [
        "454 454 922",
        "454 x2\n9-2-2",
        "Fox 454 x2\nAxe 9x2x2",
        "2 × 454, 922",
        "two 454, 922",
        "two 4 5 4\none 9 2 2",
        "2 of 454\n922",
        "454 twice\n922",
        "454 - 2 copies\n922",
        "4-5-4 (2)\n922",
        "Pike,4,5,4,x2\nAxe,9,2,2,",
        "Card,Copies\n454,2\n922,1\n643,0",
        "2x Pike 454\n1 x Axe 922",
        "2 Pikemen 454\n1 Axe 922",
        "Pikemen (2): 454\nAxe: 922",
        "Pike 454 cost 150\nPike 454\nAxe 922",
        "Name,Card,Anzahl\nPike,454,2\nAxe,922,1",
        "B;G;D;Quantité\n4;5;4;2\n9;2;2;1",
        "Card,Pcs\n454,2\n922,1",
        "Card Copies\n454 2\n922 1",
        "Card,Count\n454,2\n922,1\nTotal,3",
        "Card,Count\n454,2\n922,1\n,3",
        "Left;Right;Bottom;Qty\n5;4;4;2\n2;2;9;",
        "Name,Bottom,Left,Right,Number of cards\nPike,4,5,4,2\nAxe,9,2,2,1",
        "No.,Top left,Top right,Base,# per side\n1,5,4,4,x2\n2,2,2,9,1",
        "Card,Copies in set (max 3)\n454,2\n922,1",
        "Name,Card,Total\nPike,454,2\nAxe,922,1",
        "Name,Card,Number\nPike,454,1\nPike,454,1\nAxe,922,1",
        "Top,Left,Right,How many?\n4,4,5,2\n9,2,2,1",
        "Army of 2019\nPike,454,120\nPike,454,120\nAxe,922,300",
    ],
)
def test_an_army_may_count_its_copies(text):
    assert outcome(text, ARMY_PATTERN) == (["454", "454", "922"], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7153\n\n880", 'Line 3, "880": A card has 4 numbers, and this has 3. If it should'),
        ("Name,Card\nFox,880", "Line 2, .* this has 3"),
        ("7153\n71534", "Line 2, .* this has 5"),
        ("7,1,5\n4444", "Line 1, .* this has 3"),
        ("7.5,1,3", "marks between these numbers differ"),
        ("7,-1,5,3", "marks between these numbers differ"),
        ("10,1,2,3", "10 is not"),
        ("4444\n3,7,1,5,3", "Line 2, .* add a heading"),
        ("7 1 5 3 4 4 4 4", "More columns have digits"),
        ("7l53", "Line 1"),
        ("Owl: 7 top, 5 botom, 3 left, 1 right", "should name each edge once"),
        ("Top,Left,Right\n7,3,1", "No column holds the bottom edge"),
        ("N,E,S,W,N,E,S,W\n7,1,5,3,4,4,4,4", "More than one column holds the top edge"),
        ("N,E,S,W\n7,1,5,3\nN,S,E,W\n6,2,5,3", "Line 3, .* one heading"),
        ("Name,Top/Bottom/Left/Right\nOwl,7531", "not clockwise"),
        ("Order: NSEW\n7513", "not clockwise"),
        ("N,E,S,W\n7,1,,3", "Line 2, .* Each edge needs one number"),
        ('Notes,N,E,S,W\n"a\n\nb",4,4,4,4\n,7,1,?,3', "Line 5, .* Each edge needs one number"),
        ("N,E,S,W\n1,7,1,5,3", "Column 5: It lies past the heading"),
        ("Card,Count\n7153,1\nn/a,1", "Line 3, .* numbers are missing"),
        ("Card,Count\n7153,1\n#N/A,1", "Line 3"),
        ("N,E,S,W\n#DIV/0!,1,5,3\n4,4,4,4", "Line 2, .* Each edge needs one number"),
        ("Top,Bottom,Left,Right", "no card in this list"),
        ("Card,Count\n7153,many", "number of copies"),
        ("7153 4444 x2", "which card has the copies"),
        ("Cards\n\n", "no card in this list"),
        ("", "no card in this list"),
        ("7153 " * 101, "101 cards, and the most is 100"),
    ],
)
def test_what_cannot_be_read_gets_its_place_and_its_cause(text, cause):
    assert re.search(cause, outcome(text)[1][0])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Number,Card\n2,454\n1,922", 'Column "Number": It may count the copies'),
        ("Pike,454,2\nAxe,922,1", "Column 3: It may count the copies"),
        ("Name,B,L,R\nPike x2,4,5,4", 'Column "Name": It may count the copies'),
        ("N,E,S,W\n7,1,5,3", "a fourth edge"),
    ],
)
def test_an_army_waits_for_a_column_that_is_in_doubt(text, cause):
    assert cause in outcome(text, ARMY_PATTERN)[1][0]


@pytest.mark.parametrize(
    ("text", "pattern", "warning"),
    [
        ("Card,Ylä,Oikea,Ala,Vasen,Total\n1,7,1,5,3,16", DECK_PATTERN, "read clockwise"),
        ("Top,Botom,Left,Right\n7,5,3,1", DECK_PATTERN, '"Botom": It was taken for the bottom'),
        ("My deck 2026\n7153", DECK_PATTERN, "Line 1, .* not taken for a card"),
        ("Deck 1234\n7153\n4444", DECK_PATTERN, "Line 1, .* may be a note"),
        ("7153\n# 4444", DECK_PATTERN, "Line 2, .* not taken for a card"),
        ("two pikes 454", ARMY_PATTERN, "Line 1, .* a number in words"),
        ("Name,Card,Antal\nPike,454,2", ARMY_PATTERN, '"Antal": It may count the copies'),
        ("Owl 7153\nTODO: try 5551", DECK_PATTERN, "Line 2, .* may be no card"),
        ("Pike 454 armour 150", ARMY_PATTERN, "Line 1, .* may be no card"),
        ("Pike 454 150", ARMY_PATTERN, "Line 1, .* may be no card"),
        ("3 Pikemen 454", ARMY_PATTERN, "Line 1, .* taken for its copies"),
        ("U,L,R\n4,5,4", ARMY_PATTERN, "initials were read as English"),
        ("Name,N,E,S,W\nOwl,7,1,5,3\nMax,7,1,5,3", DECK_PATTERN, "Line 3, .* a total"),
    ],
)
def test_a_guess_that_may_be_wrong_says_why(text, pattern, warning):
    found = read(text, pattern)
    assert found.problems == []
    assert re.search(warning, found.notices[0])


def zip_with(name, content=""):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        archive.writestr(name, content)
    return buffer.getvalue()


OLD_OFFICE = b"\xd0\xcf\x11\xe0" + bytes(1020)
REFUSED = {
    "xlsx": (zip_with("xl/workbook.xml"), "a spreadsheet, .* paste them .* CSV"),
    "ods": (zip_with("mimetype", "application/vnd.oasis.opendocument.spreadsheet"), "a spreadsh"),
    "xls": (OLD_OFFICE + "Workbook\0".encode("utf-16-le"), "a spreadsheet, .* CSV"),
    "numbers": (zip_with("Index/Document.iwa"), "a Numbers .* CSV"),
    "docx": (zip_with("word/document.xml"), "a Word"),
    "doc": (OLD_OFFICE + "WordDocument\0".encode("utf-16-le"), "a Word file"),
    "large": ("1" * 1_000_001, "limit is 1 MB"),
    "long line": ("1" * 2_001, "Line 1 is too long"),
    "many lines": ("7153\n" * 501, "limit is 500 lines"),
    "many words": (("7," * 900 + "\n") * 30, "limit is 20,000 words"),
    "wide": ("N,E,S,W" + ",x" * 50 + "\n7,1,5,3", "limit is 50 columns"),
    "sideways": ("Top,7,4,8\nRight,1,4,8\nBottom,5,4,0\nLeft,3,4,0", "Line 1, .* each card a row"),
}


@pytest.mark.parametrize("kind", REFUSED)
def test_what_is_no_list_is_refused_with_advice(kind):
    data, cause = REFUSED[kind]
    with pytest.raises(RecordError, match=cause):
        read(data, DECK_PATTERN)


EDGE_NAMES = {
    4: (
        "North East South West",
        "N E S W",
        "Top Right Bottom Left",
        "T R B L",
        "Up Right Down Left",
    ),
    3: ("Bottom Left Right", "Base Left Right", "B L R", "South West East"),
}
NAMES = (
    *("Owl", "B", "N", "Top", "North", "Left Hook", "Total Eclipse", "Sum of Fears", "Count"),
    *("Max", "Card 7", "Robot 3000", "R2-D2", "1984", "Ox, the 2nd", "Fox; red", '"Lucky"'),
    *("#1 fan", "Two Towers", "Élan", "Name", ""),
)
OTHER_COLUMNS = {
    "Name": NAMES,
    "Designer's notes": ("", "two\nlines", "was 7153, 4444", "top; left", 'a 5" card', "// no"),
    "Colour": ("#aa5500", "#123456", "red"),
    "Level": "123456789",
    "Cost": ("2", "10", "2.5", "120"),
    "Year": ("2019", "2020"),
    "Left to print": "012",
    "Top tip": ("Attack", "Hold on"),
}
COPIES = ("Count", "Copies", "Qty", "Number of cards", "How many", "No. of copies", "# of cards")
TITLES = (["Spring set 2019"], ["My cards, v2"], ["Updated", "3/5/2024"], ["Deck 1234"], ["Notes"])
FOOTNOTES = (["Printed 12 May 2019"], ["Top, right, bottom, left"], ["Version", "2"], ["# fin"])


def some_table(rng):
    """A sheet as a designer might keep it: its rows, the row of its heading, and its cards."""
    pattern = rng.choice((DECK_PATTERN, ARMY_PATTERN))
    edges = len(pattern.edges)
    cards = rng.sample(pattern.standard, rng.randint(1, 5))
    cards[-1] = rng.choice((cards[-1], "".join(rng.choices("3456789", k=edges))))
    form = rng.choice(("{}", "{}", "{} edge", "{} value", "{} (1-9)"))
    names = [form.format(name) for name in rng.choice(EDGE_NAMES[edges]).split()]
    table = {name: [card[n] for card in cards] for n, name in enumerate(names)}
    if rng.random() < 0.2:
        names = [rng.choice(("Card", "Numbers", "Edges"))]
        table = {names[0]: [rng.choice(("", "-", " ")).join(card) for card in cards]}
    counts = [1] * len(cards)
    if pattern.allows_copies and rng.random() < 0.6:
        counts = [rng.randint(1, 2) for _ in cards]
        table[rng.choice(COPIES)] = list(map(str, counts))
    for name in rng.sample(sorted(OTHER_COLUMNS), rng.randint(0, 4)):
        table[name] = rng.choices(OTHER_COLUMNS[name], k=len(cards))
    if rng.random() < 0.4:
        table[rng.choice(("Sum", "Total", "Sum (16)"))] = [str(sum(map(int, c))) for c in cards]
    order = rng.sample(sorted(table), len(table))
    if rng.random() < 0.3:
        order.insert(0, rng.choice(("Id", "No.", "#", "")))
        table[order[0]] = [str(n + 1) for n in range(len(cards))]
    case = rng.choice((str, str.lower, str.upper))
    above = rng.sample(TITLES, rng.randint(0, 2))
    rows = [*above, list(map(case, order)), *map(list, zip(*map(table.get, order), strict=True))]
    if len(cards) > 2 and len(names) > 1 and order[0] not in names and rng.random() < 0.5:
        rows.append(["Total", *(sum(map(int, table[n])) if n in names else "" for n in order[1:])])
    rows += rng.sample(FOOTNOTES, rng.randint(0, 1))
    wanted = [card for card, count in zip(cards, counts, strict=True) for _ in range(count)]
    return pattern, rows, (len(above), [order.index(name) for name in names]), wanted


def saved(rows, rng):
    width = max(map(len, rows)) if rng.random() < 0.5 else 0
    csv.writer(
        text := io.StringIO(),
        delimiter=rng.choice(",;\t"),
        quoting=rng.choice((csv.QUOTE_MINIMAL, csv.QUOTE_MINIMAL, csv.QUOTE_ALL)),
        lineterminator=rng.choice(("\n", "\r\n", "\n\n")),
    ).writerows([*row, *[""] * (width - len(row))] for row in rows)
    return text.getvalue()


def test_a_table_gives_the_cards_that_it_was_made_from():
    for seed in range(1500):
        rng = Random(seed)
        pattern, rows, _, cards = some_table(rng)
        text = saved(rows, rng)
        assert outcome(text, pattern) == (cards, []), text


def test_a_slip_in_any_card_of_a_table_is_never_read_in_silence():
    for seed in range(700):
        rng = Random(seed)
        pattern, rows, (heading, places), _ = some_table(rng)
        row, place = rows[heading + 1], rng.choice(places)
        number = row[place]
        row[place] = rng.choice((number[1:], f"{number[1:]}l", f"{number}1", f"{number}.5"))
        text = saved(rows, rng)
        found = read(text, pattern)
        # A notice about a title or a footnote would not do.
        cells = tuple(map(str.strip, row))
        slipped = [entry for entry in found.entries if entry.row.cells[: len(row)] == cells]
        assert found.problems or any(entry.warning for entry in slipped), text


PIECES = [*"0123456789,;\t-.x#\"'|()=: \n\n", "7153", "N,E,S,W\n", "Card;Count\n", "card", "²", "٣"]


def test_whatever_is_accepted_from_any_text_is_cards_that_are_written_in_it():
    accepted = 0
    for seed in range(3000):
        rng = Random(seed)
        text = "".join(rng.choices(PIECES, k=rng.randrange(25)))
        pattern = rng.choice((DECK_PATTERN, ARMY_PATTERN))
        cards, problems = outcome(text, pattern)
        for card in [] if problems else cards:
            assert len(card) == len(pattern.edges), text
            assert set(card) <= set(text.replace("٣", "3")) & set("0123456789"), text
            accepted += 1
    assert accepted > 20


@pytest.mark.parametrize(
    "text",
    [
        "Dragon: 7153\nOld King: 4444\n0880",
        "1. Dragon 7-1-5-3 # fierce\n2. Old King 4 4 4 4 sum 16\n3. 0880",
        "7153 (Dragon)\n4444 – Old King\n0880 = 16",
        "Dragon 7153, Old King 4444, 0880",
        "Dragon N7 S5 E1 W3\nOld King: 4 top, 4 right, 4 bottom, 4 left\n0880",
        "Dragon,7153\nOld King,4444\n,0880",
        "Dragon\t7\t1\t5\t3\nOld King\t4\t4\t4\t4\n\t0\t8\t8\t0",
        "Note;Set name;Card name;N;E;S;W\nhot;A;Dragon;7;1;5;3\nold;A;Old King;4;4;4;4\n;;;0;8;8;0",
        "Colour,Beast,Card\ngreen,Dragon,7153\ngrey,Old King,4444\nred,,0880",
        "Dragon\n7153\n\nOld King:\n4444\n0880",
    ],
)
def test_names_are_kept_as_they_were_typed(text):
    found = read(text, DECK_PATTERN)
    assert (found.cards, found.names, found.problems) == (DECK, ["Dragon", "Old King", ""], [])


@pytest.mark.parametrize(
    "text",
    [
        "2x Fox 454\nAxe 922",
        "Fox 454 x2\nAxe: 922",
        "Fox (2) 454\nAxe 922",
        "Fox 454 twice\n922 Axe",
        "Fox 454 x2, Axe 922",
        "Name,Card,Count\nFox,454,2\nAxe,922,1",
    ],
)
def test_copies_share_a_name_without_their_count(text):
    assert read(text, ARMY_PATTERN).names == ["Fox", "Fox", "Axe"]


@pytest.mark.parametrize(
    "text", ["My deck\n7153\n4444\n0880", "Notes,Card\nhot,7153\nold,4444", "N7 S5 E1 W3\n4x4x4x4"]
)
def test_a_title_a_note_or_a_label_is_no_name(text):
    assert set(read(text, DECK_PATTERN).names) == {""}


def test_the_designer_can_say_which_column_has_the_names():
    found = read("hot,Dragon,7153\nold,King,4444", DECK_PATTERN)
    assert found.with_role(1, "name").names == ["Dragon", "King"]
    assert found.with_role(0, "unused").names == ["", ""]


@pytest.mark.parametrize(
    "called",
    [
        *("Agent 7", "Dragon 2", "R2D2", "Rex 2", "7up", "Agent 007", "Class of 2024", "Zoë 2"),
        *('Tom & "Jerry"', '"Big" Al', '"Tom" & "Jerry"', "Al 'Ace'", "Ben's dog", "Fox [a]"),
    ],
)
@pytest.mark.parametrize(
    "form",
    ["{name}: {card}", "{n}. {name}:{card}", "Card {n}: {name} : {spaced}", "{name}\t{card}"],
)
def test_a_name_keeps_its_digits_and_its_quotes(called, form):
    for pattern, cards in ((DECK_PATTERN, ["6262", "7153"]), (ARMY_PATTERN, ["454", "922"])):
        names = [called, "Owl"]
        lines = [
            form.format(n=n + 1, name=name, card=card, spaced=" ".join(card))
            for n, (name, card) in enumerate(zip(names, cards, strict=True))
        ]
        if "\t" in form:
            names[0], lines[0] = f"A {called}", f"A {lines[0]}"
            lines.insert(0, "Name\tCard")
        found = read("\n".join(lines), pattern)
        assert (found.cards, found.names, found.problems) == (cards, names, [])


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("1: 454", [""]),
        ("Card 3: 454", [""]),
        ("Agent 7: 454 x2", ["Agent 7"] * 2),
        ("2x Agent 7: 454", ["Agent 7"] * 2),
        ("2 Agent 7: 454", ["Agent 7"] * 2),
        ("Agent 7 (2): 454", ["Agent 7"] * 2),
        ("Agent 7: 454, R2D2: 454", ["Agent 7", "R2D2"]),
        ("Fox 454 Axe: 454", ["Fox", "Axe"]),
    ],
)
def test_numbering_counts_and_cards_before_a_colon_are_no_part_of_a_name(text, names):
    found = read(text, ARMY_PATTERN)
    assert (found.cards, found.names, found.problems) == (["454"] * len(names), names, [])


@pytest.mark.parametrize("text", ["Fox x2: 454", "Pike 7:4:5:4", "Agent 7: 45"])
def test_a_colon_hides_no_count_and_no_slip(text):
    assert read(f"922\n{text}", ARMY_PATTERN).problems
