"""Scraps of English that hints and puzzle goals share."""

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def counted(count: int, noun: str) -> str:
    number = _NUMBERS[count] if count < len(_NUMBERS) else str(count)
    return f"{number} {noun}{'' if count == 1 else 's'}"


def side_name(side: str) -> str:
    """A side as it reads within a sentence: a plural takes an article, and a colour a capital."""
    return f"the {side}" if side.endswith("s") else side.title()
