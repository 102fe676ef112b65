"""Which format a game needs, and what the tags of format 2 mean in a record of format 1.

A game is written in the earliest format that holds it.
"""

from candlebre.core.errors import SetupError
from candlebre.core.game import AnyGame
from candlebre.core.match import Cause, Match
from candlebre.core.notation import plain
from candlebre.formats.scanner import Tag

LATEST = 2
NEWER = "This record was made by a newer version. Update to open it."


def needed_by(match: Match) -> int:
    game = match.game
    for_set_up = 2 if any(tag in game.tags for tag in game.format_2_tags) else 1
    return max(for_set_up, match.stopped.cause.first_format) if match.stopped else for_set_up


def declared_by(tag: Tag | None) -> int | None:
    """The number in a Format tag. A record without one may use every tag."""
    if tag is None:
        return None
    number = plain(tag.value).lstrip("0")
    if not (number.isascii() and number.isdigit()):
        raise SetupError("Format should be a whole number, such as 1.", "Format")
    if len(number) > 9 or int(number) > LATEST:
        raise SetupError(NEWER, "Format")
    return int(number)


def new_tags(rules: type[AnyGame]) -> tuple[str, ...]:
    """The tags that format 2 gives a meaning in this game."""
    return (*rules.format_2_tags, *(cause.tag for cause in Cause if cause.first_format == 2))


def notes_of(match: Match) -> dict[str, str]:
    """A note is renamed where it would be taken for a rule, or for a later note.

    That is a note from format 1 in a game that needs format 2, or `link` once `Link` is added.
    """
    rules = new_tags(type(match.game)) if needed_by(match) > 1 else ()
    last_spellings = {name.lower(): name for name in (*match.notes, *rules)}
    taken, notes = set(last_spellings), {}
    for name, value in match.notes.items():
        free_name = name
        if name in rules or last_spellings[name.lower()] != name:
            while free_name.lower() in taken:
                free_name += "Note"
            taken.add(free_name.lower())
        notes[free_name] = value
    return notes
