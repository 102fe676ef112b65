"""The cards' characters as text and as a game's notes, and which copy of a card is where.

    characters = entry ('|' entry)*
    entry      = card ':' colour ':' picture ':' name

The copies of a card take its entries in order. What is no entry is passed over, because a note may
be anything.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from candlebre.core.game import CHARACTER_NOTES, Tags
from candlebre.core.match import Match
from candlebre.core.setup import rotations
from candlebre.draw.art import NOBODY, Character, Characters, character_of
from candlebre.play import names

LONGEST_NAME = 24
MOST = 100
_IN_A_NOTE = 35
"""So many of the longest entries fit the value of a tag."""
_ENTRY = r"(?s)\s*([0-9]{3,4}):([a-z]{0,8}):([a-z0-9-]{0,16}):(.*)"


def tidy_name(typed: str) -> str:
    return names.shortened(names.tidy(typed).replace("|", "/"), LONGEST_NAME)


def read(text: str) -> dict[str, list[Character]]:
    found: dict[str, list[Character]] = {}
    for entry in text.split("|", MOST)[:MOST]:
        if parts := re.fullmatch(_ENTRY, entry):
            card, colour, picture, name = parts.groups()
            character = Character(tidy_name(name), colour, picture)
            found.setdefault(max(rotations(card)), []).append(character)
    return found


def write(cards: Sequence[str], characters: Sequence[Character]) -> str:
    """`characters` has one for each of `cards`. A nobody is written only to keep a copy's place."""
    found: dict[str, list[Character]] = {}
    for card, character in zip(cards, characters, strict=True):
        found.setdefault(max(rotations(card)), []).append(character)
    return "|".join(_entries(found))


def _entries(characters: Characters) -> list[str]:
    return [
        f"{card}:{each.colour}:{each.picture}:{each.name}"
        for card, copies in characters.items()
        for number, each in enumerate(copies)
        if any(later != NOBODY for later in copies[number:])
    ]


def copy_numbers(cards: Iterable[str]) -> list[int]:
    """For each card, how many before it have its numbers."""
    highest = [max(rotations(card)) for card in cards]
    return [highest[:place].count(card) for place, card in enumerate(highest)]


def of_each(cards: Sequence[str], characters: Characters) -> list[Character]:
    copies = zip(cards, copy_numbers(cards), strict=True)
    return [character_of(characters, card, copy) for card, copy in copies]


def as_notes(text: str) -> dict[str, str]:
    entries = _entries(read(text))
    values = ("|".join(entries[n : n + _IN_A_NOTE]) for n in range(0, len(entries), _IN_A_NOTE))
    return dict(zip(CHARACTER_NOTES, values, strict=False))


def in_notes(notes: Tags) -> str:
    return "|".join(notes[tag] for tag in CHARACTER_NOTES if tag in notes)


def copies(
    match: Match, hands: Mapping[str, Sequence[str]], start: Tags | None = None
) -> dict[str, int]:
    """Which copy is on each cell, in each place of a tray, as `red-0`, and next from `hands`.

    The rules do not tell copies apart, so they are numbered as they are placed. That is public. A
    cell keeps the number of the last card that stood there, for the pictures of its defeat.
    `start` takes the place of the first board, for one that the rules may refuse.
    """
    game, found, taker = match.game, {}, {}
    placed: Counter[object] = Counter()
    taken: Counter[str] = Counter()

    def kind(piece: str) -> tuple[str | None, str]:
        card = game.read_piece(piece)
        return card.side, max(rotations(card.face))

    def note_owner(cell: str, piece: str) -> None:
        taker[cell] = match.opponent(game.read_piece(piece).side or game.sides[0])

    def place(cell: str, piece: str) -> None:
        found[cell] = placed[kind(piece)]
        placed[kind(piece)] += 1
        note_owner(cell, piece)

    for cell, piece in (game.view(game.start, None).board if start is None else start).items():
        place(cell, piece)
    for event in (event for ply in match.plies for event in ply.events):
        if event.kind == "place":
            place(event.cell, event.piece)
        elif event.kind == "move":
            found[event.cell] = found[event.source]
            note_owner(event.cell, event.piece)
        elif event.kind == "remove":
            side = taker[event.cell]
            found[f"{side}-{taken[side]}"] = found[event.cell]
            taken[side] += 1
    return found | {card: placed[kind(card)] for hand in hands.values() for card in hand}
