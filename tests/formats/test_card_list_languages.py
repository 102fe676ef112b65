"""Lists of cards as German, French, Spanish and Polish designers keep them."""

import unicodedata

import pytest
from babel.messages.pofile import read_po

from candlebre.formats.card_list.reader import read
from candlebre.tools import languages
from candlebre.tools.checkout import ROOT
from tests.formats.test_card_list import ARMY_PATTERN, DECK_PATTERN

ARMY = (["454", "454", "922"], ["Pika", "Pika", "Ork"], [], [])
DECK = (["7153", "4444"], ["Pika", "Ork"], [], [])


def outcome(text, pattern=ARMY_PATTERN):
    found = read(text, pattern)
    return found.cards, found.names, found.problems, found.notices


@pytest.mark.parametrize(
    "heading",
    [
        "Name der Karte;Unten;Links;Rechts;Anzahl der Karten",
        "Einheit;Seite 1;Seite 2;Seite 3;Stk.",
        "Karte;Untere Seite;Linke Seite;Rechte Seite;Wie oft?",
        "Carte;Bas;Gauche;Droite;Nombre",
        "Nom;Côté 1;Côté 2;Côté 3;Nombre",
        "Nom de l'unité;B;G;D;Nb",
        "Nom;Côté du bas;Cote gauche;Côté droit;Nombre de cartes",
        "Nom;1;2;3;Nombre d’exemplaires",
        "Nombre;Abajo;Izquierda;Derecha;Cantidad",
        "Nombre de la carta;Lado 1;Lado 2;Lado 3;Nº de cartas",
        "Personaje;Base;Izda.;Dcha.;Uds.",
        "Nazwa karty;Dół;Lewo;Prawo;Liczba kart",
        "Jednostka;Bok 1;Bok 2;Bok 3;Szt.",
        unicodedata.normalize("NFD", "Imię;Dół;Lewa;Prawa;Ilość"),
    ],
)
@pytest.mark.parametrize("total", ["", "Gesamt;;;;3", "Razem;13;7;6;3"])
def test_headings(heading, total):
    *result, notices = outcome(f"{heading}\nPika;4;5;4;2\nOrk;9;2;2;1\n{total}")
    assert tuple(result) == ARMY[:3]
    assert len(notices) == total.startswith("Razem")


@pytest.mark.parametrize("language", ["de", "fr", "es", "pl"])
def test_the_headings_of_our_own_preview(language):
    with (ROOT / "py/candlebre/locale" / f"{language}.po").open("rb") as file:
        phrases = read_po(file)

    def heading(*titles, context=None):
        return ";".join(phrases.get(title, context).string.split("|")[0] for title in titles)

    edges = heading("Left", "Bottom", "Right", "Top", context="edge")
    deck = f"{heading('Line', 'Name')};{edges}\n2;Pika;3;5;1;7\n3;Ork;4;4;4;4"
    assert outcome(deck, DECK_PATTERN) == DECK
    assert outcome(f"{heading('Copies', 'Whole card', 'Name')}\n2;454;Pika\n1;922;Ork") == ARMY


@pytest.mark.parametrize(
    "heading",
    [
        "Nr.;Farbe;Name der Karte;N;O;S;W",
        "N°;Couleur;Nom de la carte;N;E;S;O",
        "N.º;Color;Nombre;N;E;S;O",
        "L.p.;Kolor;Nazwa karty;G;P;D;L",
        "Numéro de la carte;Clan;Créature;Haut;Droite;Bas;Gauche",
    ],
)
def test_a_number_is_no_edge_and_a_colour_is_no_name(heading):
    assert outcome(f"{heading}\n1;rot;Pika;7;1;5;3\n2;blau;Ork;4;4;4;4", DECK_PATTERN) == DECK


@pytest.mark.parametrize(
    "line",
    [
        *("Pika: 454 (2 Stück)", "Pika 454 zweimal", "Pika 454 2-mal", "Pika 454 (Anzahl: 2)"),
        *("Pika 454 mal 2", "Karte 1: „Pika“ 454 (2x)", "Pika (2 Stueck): 454"),
        *("Pika : 454 (2 fois)", "Pika 454 (2 exemplaires)", "Pika 454 en deux exemplaires"),
        *("2 fois Pika : 454", "N°1 : « Pika » 454 (2 ex.)", "deux 454 Pika"),
        *("Pika 454 (dos veces)", "2 copias de Pika 454", "Pika: 454, 2 unidades"),
        *("Pika 454 (2 szt.)", "Pika 454 – dwa razy", "Pika (dwie sztuki) 454"),
    ],
)
def test_copies_in_words(line):
    assert outcome(f"{line}\nOrk 922") == ARMY


@pytest.mark.parametrize(
    "line",
    [
        "Pika: Góra 7, Dół 5, Lewo 3, Prawo 1",
        "Pika: H7 B5 G3 D1",
        "Pika: O7 U5 L3 R1",
        "1 : Pika 7153 somme 16",
        "Pika 7153 Kosten 1500",
    ],
)
def test_labels_on_a_line(line):
    assert outcome(f"{line}\nOrk 4444", DECK_PATTERN) == DECK


@pytest.mark.parametrize("label", ["Durchschnitt", "Moyenne", "Promedio", "Średnia"])
def test_an_average_is_no_card(label):
    text = f"Name;N;E;S;W\nA;7;1;5;3\nB;5;3;3;5\n{label};6;2;4;4"
    assert read(text, DECK_PATTERN).cards == ["7153", "5335"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("454 (2 Abzüge)", "number in brackets"),
        ("deux piquiers 454", "number in words"),
        ("sieben 454", "number in words"),
        ("Clan;Bête;Bas;Gauche;Droite\nrouge;Loup;4;5;4", "another column may hold them"),
        ("Nombre;Carta\n1;454\n2;922\n3;643", "taken for the copies"),
        ("Nom;G/B/D\nPika;544", "not clockwise"),
    ],
)
def test_a_doubt_is_named(text, cause):
    *__, problems, notices = outcome(text)
    assert cause in (problems + notices)[0]


def test_numbered_sides_need_no_other_heading():
    assert outcome("Côté 1;Côté 2;Côté 3\n4;5;4\n9;2;2") == (["454", "922"], ["", ""], [], [])


def test_the_names_are_sought_again_when_their_column_gets_another_role():
    found = read("Carte;Bas;Gauche;Droite;Nom\nPika;4;5;4;2\nOrk;9;2;2;1", ARMY_PATTERN)
    assert found.with_role(4, "copies").names == ARMY[1]


def saved(names, encoding):
    rows = "".join(f"{name};454 ×1\r\n" for name in names)
    return read(f"Name;Card\r\n{rows}".encode(encoding), ARMY_PATTERN)


@pytest.mark.parametrize("name", ["Paweł", "Łucja", "Żaneta", "Staś", "Książę", "Wąż", "Śmiałek"])
def test_a_polish_name_from_windows_is_warned_of_and_one_in_utf_8_is_read(name):
    assert "save the file as UTF-8" in saved([name], "cp1250").notices[0]
    assert (saved([name], "utf-8-sig").names, saved([name], "utf-8").notices) == ([name], [])


def test_in_polish_a_list_is_read_as_windows_in_polish_saves_it():
    for names in (["Koń"], ["Gęś", "Łucja", "Książę", "Żółw", "Müller"]):
        found = languages.speaking("pl", saved, names, "cp1250")
        assert found.names == names
        assert "Windows-1250" in found.notices[0]


def test_western_names_from_windows_are_read():
    names = [
        "Müller",
        "Größe",
        "Niño",
        "Ñandú",
        "Cœur",
        "Chèvre",
        "Éléphant",
        "François",
        "João",
        "Søren",
    ]
    assert (saved(names, "cp1252").names, saved(names, "cp1252").notices) == (names, [])
