"""The words that lists of cards use, in English, German, French, Spanish and Polish.

All of them count on every page, so that a list is read the same in every language.
"""

import re
from collections.abc import Iterable

UNACCENTED = str.maketrans("áàâäąçćéèêęíîłńñóôöśúûüźż", "aaaaacceeeeiilnnooosuuuzz")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _set(*languages: str) -> frozenset[str]:
    """People often type a word without its accents."""
    text = " ".join(languages)
    spellings = text, text.translate(UNACCENTED), text.translate(_WITHOUT_UMLAUTS)
    return frozenset(" ".join(spellings).split())


def any_of(words: Iterable[str]) -> str:
    """A pattern that tries the longer words first."""
    return f"(?:{'|'.join(map(re.escape, sorted(words, key=lambda word: (-len(word), word))))})"


COMPASSES = [
    names.translate(UNACCENTED).split()
    for names in (
        "north east south west",
        "n e s w",
        "top right bottom left",
        "t r b l",
        "up right down left",
        "u r d l",
        "upper right lower left",
        "above right below left",
        "apex right base left",
        "tp rt bot lt",
        "top rgt btm lft",
        "up rt dn lf",
        "top rght bott lft",
        "nth est sth wst",
        "nor eas sou wes",
        "nord est sud ouest",
        "nord ost süd west",
        "nord ost sued west",
        "norden osten sueden westen",
        "norden osten süden westen",
        "północ wschód południe zachód",
        "płn wsch płd zach",
        "norte este sur oeste",
        "haut droite bas gauche",
        "haute droit basse gauche",
        "supérieur droit inférieur gauche",
        "supérieure droite inférieure gauche",
        "dessus droite dessous gauche",
        "oben rechts unten links",
        "obere rechte untere linke",
        "oberer rechter unterer linker",
        "ober rechts unter links",
        "arriba derecha abajo izquierda",
        "sup der inf izq",
        "arr dcha abj izda",
        "superior derecho inferior izquierdo",
        "góra prawo dół lewo",
        "górze prawej dole lewej",
        "górna prawa dolna lewa",
        "górny prawy dolny lewy",
        "n ne s nw",
        "n se s sw",
        "↑ → ↓ ←",
    )
]
"""The usual sets of names for the edges, each clockwise from the top."""
FOREIGN_INITIALS = ("orul", "hdbg", "gpdl", "nosw", "neso")
"""Clockwise from the top. These count only as sets, since U is both "up" and "unten"."""

OF = _set("of", "von vom", "de du des", "del")
LINKS = OF | _set("the a on at per", "der die das pro je", "le la les en par", "el los las por")
SIDE = _set("edge side face", "seite kante rand", "côté bord", "lado borde cara", "bok strona")
BESIDE_A_WAY = _set(
    "value val number num no digit strength power",
    "wert zahl stärke",
    "valeur chiffre force",
    "valor número fuerza",
    "wartość liczba siła krawędź",
)

CARD = _set("card", "karte", "carte", "carta", "karta karty")
CARDS = _set("cards", "karten", "cartes", "cartas", "kart")
WHOLE_CARD = (CARD | CARDS) | _set(
    "numbers digits values value edges sides code stats",
    "zahlen ziffern werte wert seiten kanten kartenwerte",
    "chiffres nombres valeurs valeur côtés",
    "números cifras valores valor lados código",
    "liczby cyfry wartości wartość boki kod",
)
FIGURE = _set(
    "unit piece character creature",
    "einheit figur charakter kreatur",
    "unité pièce personnage créature",
    "unidad pieza personaje criatura",
    "jednostka jednostki postać postaci",
)
NAME = _set(
    "name names title called cardname",
    "namen titel kartenname bezeichnung",
    "nom noms titre",
    "nombre título",
    "nazwa nazwy imię tytuł",
)
ID = _set("no nr num number", "nummer", "numéro", "número", "numer")
ID_OR_COUNT = ID | CARDS | _set("total", "zahl", "liczba")

COPIES = _set(
    "copies qty quantity pcs",
    "anzahl anz menge stück stückzahl stk kopien exemplare kartenanzahl",
    "quantité qté exemplaires",
    "cantidad cant copias ejemplares uds",
    "ilość sztuk sztuki szt kopie kopii egzemplarze egzemplarzy egz",
)
"""A heading with one of these counts copies, whatever else it says."""
TIMES = _set(
    "copy times",
    "mal fach kopie exemplar",
    "fois copie exemplaire ex",
    "vez veces copia ejemplar unidades",
    "raz razy sztuka kopia egzemplarz",
)
COUNT = _set(
    "count cnt amount amt many duplicates per in x",
    "viele oft",
    "nombre nb nbr nbre combien",
    "cuántas cuántos",
    "ile",
)
BESIDE_A_COUNT = (LINKS | CARD | FIGURE | ID_OR_COUNT) | _set(
    "how each this side army deck set player needed to print n pieces units",
    "wie im armee spieler",
    "dans armée joueur pièces unités",
    "ejército mazo jugador piezas",
    "w na armii talii gracza",
)
NUMBERS = {
    word: number
    for number, words in enumerate(
        (
            "one once ein eine einmal un une uno una jeden jedna",
            "two twice zwei zweimal doppelt deux dos dwa dwie dwaj dwóch dwukrotnie",
            "three drei dreimal trois tres trzy trzej trzech trzykrotnie",
            "four vier viermal quatre cuatro cztery czterej czterech",
            "five fünf fünfmal cinq cinco pięć pięciu",
            "six sechs sechsmal seis sześć sześciu",
        ),
        1,
    )
    for word in _set(words)
}
MAY_COUNT = {word for word, number in NUMBERS.items() if number > 1} | _set(
    "seven eight nine double",
    "sieben acht neun zehn",
    "sept huit neuf dix",
    "siete ocho nueve diez doble",
    "siedem osiem dziewięć dziesięć podwójnie",
)

SUM = _set(
    "total totals sum sums",
    "summe gesamt insgesamt gesamtsumme gesamtzahl zusammen",
    "somme totaux",
    "suma totales",
    "razem łącznie ogółem",
)
MEAN = _set(
    "average averages avg mean", "durchschnitt mittelwert", "moyenne", "media promedio", "średnia"
)
MEDIAN = _set("median", "médiane", "mediana")
MOST = _set("max maximum", "máx máximo", "maks maksimum")
LEAST = _set("min minimum", "mín mínimo")
VERSION = _set("version", "versión", "wersja")
STATISTIC = _set(
    "cost price points pts level rank year",
    "kosten preis punkte stufe rang jahr",
    "coût prix niveau année",
    "coste costo precio puntos nivel rango año",
    "koszt cena punkty pkt poziom ranga rok",
)
DETAIL = (SUM | MEAN | VERSION | STATISTIC) | _set(
    "id index ref row line page note notes comment comments description lvl lv tier rarity set",
    "date colour color type picture image",
    "zeile notiz notizen bemerkung kommentar beschreibung seltenheit datum farbe typ art bild",
    "ligne remarque remarques commentaire commentaires rareté série couleur",
    "línea fila nota notas comentario comentarios descripción rareza fecha tipo imagen",
    "lp wiersz uwagi notatki komentarz opis rzadkość zestaw data kolor rodzaj obrazek",
)
"""What a list may say of a card, besides its name, its numbers and its copies."""
