"""Choosing between whole phrases by a number, which is the one rule of grammar that we need."""


def plural(number: int, one: str, other: str) -> str:
    """`plural(3, "{} move", "{} moves")` is "3 moves"."""
    return (one if number == 1 else other).format(f"{number:,}")
