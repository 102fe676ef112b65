"""Lists of cards as people keep them."""

import re
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from candlebre import RecordError
from candlebre.formats.card_list.reader import read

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
]


@pytest.mark.parametrize("text", SAME_DECK)
def test_every_way_of_keeping_a_list_gives_the_same_deck(text):
    assert read(text, 4, 100)[1:] == (DECK, [], [])


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252"])
def test_so_does_every_encoding(encoding):
    text = "Name;N;E;S;W\r\nCafé;7;1;5;3\r\n;;;;\r\nÉlan;4;4;4;4\r\nFox;0;8;8;0\r\n"
    assert read(text.encode(encoding), 4, 100)[1:3] == (DECK, [])


@pytest.mark.parametrize(
    "text",
    [
        "454 454 922",
        "454 x2\n9-2-2",
        "Fox 454 x2\nAxe 9x2x2",
        "2 × 454, 922",
        "two 454, 922",
        "2 of 454\n922",
        "454 twice\n922",
        "454 - 2 copies\n922",
        "4-5-4 (2)\n922",
        "Card,Copies\n454,2\n922,1\n643,0",
        "Left;Right;Bottom;Qty\n5;4;4;2\n2;2;9;",
    ],
)
def test_an_army_may_count_its_copies(text):
    assert read(text, 3, 10)[1:3] == (["454", "454", "922"], [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7153\n\n880", 'Line 3, "880": A card has four numbers, and this has 3. If it should'),
        ("7153\n71534", "Line 2, .* this has 5"),
        ("7,1,5\n4444", "Line 1, .* this has 3"),
        ("7,,1,5,3", "marks between these numbers differ"),
        ("7.5,1,3", "marks between these numbers differ"),
        ("7,-1,5,3", "marks between these numbers differ"),
        ("10,1,2,3", "10 is not"),
        ("4444\n3,7,1,5,3", "Line 2, .* add a heading"),
        ("7 1 5 3 4 4 4 4", "not clear which"),
        ("7l53", "Line 1"),
        ("My deck 2026\n7153\n4444", "title or a card"),
        ("Christmas 2025\nOx 7153\nFox 4444", "title or a card"),
        ("Updated 3/5/24\n7153", "not clear which"),
        ("Top,Botom,Left,Right\n7,5,3,1", "Line 1, .* each edge once"),
        ("N,E,S,W,Number\n7,1,5,3,2", "Line 1, .* Id or Copies"),
        ("Top,7,4,8,5\nRight,1,4,8,5\nBottom,5,4,0,5\nLeft,3,4,0,1", "one edge of many"),
        ("N,E,S,W\n7,1,,3", "Line 2, .* Each edge needs one number"),
        ("N,E,S,W\n1,7,1,5,3", "more columns than the heading"),
        ("Card,Count\nn/a,1", "Line 2, .* numbers are missing"),
        ("Card,Count\n7153,many", "number of copies"),
        ("7153 4444 x2", "which card has the copies"),
        ("Cards\n\n", "no card in this list"),
        ("7153 " * 101, "101 cards, and the most is 100"),
    ],
)
def test_what_is_in_doubt_gets_its_line_and_its_cause(text, cause):
    found = read(text, 4, 100)
    assert found.text == text
    assert re.search(cause, found.problems[0])


def test_columns_in_another_language_are_read_clockwise_and_that_is_said():
    found = read("Card,Oben,Rechts,Unten,Links,Total\n1,7,1,5,3,16", 4, 100)
    assert (found.cards, found.problems) == (["7153"], [])
    assert "read clockwise" in found.notices[0]


def test_a_line_that_is_passed_over_is_named():
    found = read("Gran's 44 cards\n7153\nfour four four four\nTotal 7153", 4, 100)
    assert (found.cards, found.problems) == (["7153"], [])
    assert [notice.partition(",")[0] for notice in found.notices] == ["Line 1", "Line 3", "Line 4"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"PK\x03\x04", "zip file"),
        ("1" * 1_000_001, "limit is 1 MB"),
        ("1" * 2_001, "Line 1 is too long"),
        ("7153\n" * 501, "limit is 500 lines"),
    ],
    ids=lambda value: value[:12],
)
def test_limits(data, cause):
    with pytest.raises(RecordError, match=cause):
        read(data, 4, 100)


PIECES = [*"0123456789,;\t-.x#\"'|()=: \n\n", "7153", "N,E,S,W\n", "Card;Count\n", "card", "²", "٣"]


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES), max_size=25), st.sampled_from([3, 4]))
def test_any_text_gives_cards_or_a_reason(pieces, edges):
    with suppress(RecordError):
        found = read("".join(pieces), edges, 100)
        assert found.cards or found.problems
        assert all(len(card) == edges and set(card) <= set("0123456789") for card in found.cards)
