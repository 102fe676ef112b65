"""The errors that bad input can raise, and the warnings that doubtful input gets."""

from collections.abc import Callable

from candlebre.i18n import _

Warn = Callable[[str], None]
"""Takes a sentence for the person whose input it is."""


class IllegalMove(ValueError):
    """A move that the rules refuse. The match is unchanged."""


class Refusal(ValueError):
    """What a person asked for cannot be done. The message is for them."""


class RecordError(Refusal):
    """A record, link or set-up that cannot be read."""


class RecordWarning(UserWarning):
    """A record or link was read, but perhaps not as its writer meant."""


class SetupError(RecordError):
    """A set-up that the rules refuse. `tag` names the tag at fault."""

    def __init__(self, message: str, tag: str = "") -> None:
        super().__init__(message)
        self.tag = tag


def printable(text: str) -> str:
    """Spell out control codes, so that a terminal shows them and does not obey them."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def clipped(text: str, longest: int = 40) -> str:
    """A user's text, made short and harmless for a message."""
    return printable(text[:longest]) + ("..." if len(text) > longest else "")


def quoted(text: str) -> str:
    # Translators: The quotation marks round what somebody typed.
    return _('"{text}"').format(text=clipped(text))


def blame(text: str, cause: str, line: int = 0) -> str:
    """A sentence about a part of someone's input, with its line if it has one."""
    # Translators: {text} is a part of a file, and {cause} is a whole sentence about it.
    message = _("Line {line}, {text}: {cause}") if line else _("{text}: {cause}")
    return message.format(line=line, text=text, cause=cause)
