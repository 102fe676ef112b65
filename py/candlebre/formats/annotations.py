"""A record's variations and notes, as PGN has them: `a1-a2 {A note.} (a1-b2 d4-d3) d4-c3`.

A variation takes the place of the move before it. What cannot be played in it is kept as a note.
"""

import re
from collections.abc import Iterable
from itertools import takewhile

from candlebre.core.errors import IllegalMove, RecordError
from candlebre.core.match import Match
from candlebre.core.variations import Node, Step, Tree
from candlebre.formats import pasted, record
from candlebre.formats.record import MOVES_PER_LINE, QUOTES, Token
from candlebre.i18n import ngettext

LIMIT = 100_000
"""Characters in a record with its variations and notes. An address must hold it, escaped."""

# A note has the wide form of each sign that would end it, or that could be taken for a tag's start.
_SIGNS = rf"[{{}}]|\[(?=\s*\w+\s*[{QUOTES}])"
_WIDE = dict(zip("{}[", "｛｝［", strict=True))
_NARROW = str.maketrans({wide: sign for sign, wide in _WIDE.items()})


def write(tree: Tree) -> str:
    """Raises RecordError if the record would be too long to be read again."""
    match, depth = tree.main_match(), 0
    words = [_written_note(tree.root)]
    for step, node in tree.walk():
        if step is Step.OPEN:
            words.append(" (")
        elif step is Step.CLOSE:
            words.append(")")
        else:
            starts_line = not depth and node.number % MOVES_PER_LINE == 1 < node.number
            words += ["" if words[-1] == " (" else "\n" if starts_line else " ", node.ply.move]
            clock = record.write_clock(match, node.ply)
            words.append(clock + _written_note(node) if step is Step.MOVE else "")
        depth += (step is Step.OPEN) - (step is Step.CLOSE)
    body = "".join(words).lstrip()
    _check_size(len(body) if tree.is_annotated else 0)
    return record.write_head(match) + (f"{body}\n" if body else "")


def read(text: str) -> Tree:
    """The tree in a record that `write` made."""
    parsed = record.parse(record.tokenize(text))
    return annotated(record.replay(parsed), parsed.body)


def annotated(match: Match, body: Iterable[Token]) -> Tree:
    """A match, with the variations and notes that stand among its moves."""
    tree, size = Tree(match), 0
    lines = [_Line(tree, tree.root)]
    for token in body:
        line = lines[-1]
        if match.time_control and token.kind == "comment":  # The match has the move's time.
            token = token._replace(text=record.CLOCK.sub("", token.text))
        if lines[1:] or token.kind != "words":
            size += len(token.text)
            _check_size(size)
        if token.kind == "open":
            lines.append(_Line(tree, line.last, is_variation=True))
        elif token.kind == "close":
            lines.pop().finish()
        elif token.kind == "comment":
            line.add_note(token.text.strip().removeprefix("{").removesuffix("}"))
        elif lines[1:]:
            line.vary(token.text)
        else:
            line.last = tree.main_line[
                min(line.last.number + len(token.text.split()), tree.end.number)
            ]
    return tree


class _Line:
    """The main line or a variation, as it is being read."""

    def __init__(self, tree: Tree, last: Node, is_variation: bool = False) -> None:
        self._tree, self.last = tree, last
        self._before = last.parent if is_variation else None
        """Where a variation's next move is played. None once its words are no longer moves."""
        self._match: Match | None = None
        self._preface = ""
        """What stands before a variation's first move."""

    def add_note(self, text: str) -> None:
        if self._before and self._before is not self.last:
            self._preface += f" {text}"
        else:
            self.last.note = tidy(f"{self.last.note} {text.translate(_NARROW)}")

    def vary(self, text: str) -> None:
        words = pasted.words_of(text)
        played = sum(1 for __ in takewhile(self._play, words))
        if played < len(words):
            self._before = None
            self.add_note(" ".join(words[played:]) if played else text)

    def finish(self) -> None:
        self._before = None
        self.add_note(self._preface)

    def _play(self, move: str) -> bool:
        if self._before is None:
            return False
        self._match = self._match or self._tree.match_at(self._before)
        try:
            self._match.play(move)
        except IllegalMove:
            return False
        self._before = self.last = self._tree.add(self._before, self._match.plies[-1])
        preface, self._preface = self._preface, ""
        self.add_note(preface)
        return True


def tidy(note: str) -> str:
    """A note is one line."""
    return " ".join(note.split())


def _written_note(node: Node) -> str:
    return node.note and f" {{{re.sub(_SIGNS, lambda sign: _WIDE[sign[0]], node.note)}}}"


def _check_size(size: int) -> None:
    if size > LIMIT:
        message = ngettext(
            "A game with variations or notes can have at most {limit:,} character.",
            "A game with variations or notes can have at most {limit:,} characters.",
            LIMIT,
        )
        raise RecordError(message.format(limit=LIMIT))
