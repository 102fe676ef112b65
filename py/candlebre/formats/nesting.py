"""A limit on the nesting of JSON. In the browser, too deep a parse kills Python outright."""

import re

LIMIT = 50

_STRING_OR_BRACKET = r'(?s)"(?:[^"\\]++|\\.)*+"?|[\[\]{}]'


def is_too_deep(text: str, start: int = 0, limit: int = LIMIT) -> bool:
    """Whether the JSON value at `start` has more than `limit` lists and objects in each other."""
    if text.count("[") + text.count("{") <= limit:
        return False
    depth = 0
    for token in re.finditer(_STRING_OR_BRACKET, text[start:]):
        if token[0] in ("[", "{"):
            depth += 1
        elif token[0] in ("]", "}"):
            depth -= 1
        if not 0 < depth <= limit:
            break
    return depth > limit
