"""Two kinds of change to a part that are much quicker to make than a morph."""

from functools import lru_cache

from candlebre.core.patterns import pattern
from candlebre.draw.markup import unescaped

_ATTRIBUTE = pattern(r' ([\w-]+)="([^"]*)"')
_NOTHING_OR_ONE_PART = pattern(r"((?:<!--[\w-]+-->)?)</\w+>")


def attribute_changes(old: str, new: str) -> dict[str, str | None] | None:
    """If only the attributes of the first tag differ, the new values. None removes one."""
    (old_tag, _, old_rest), (new_tag, _, new_rest) = old.partition(">"), new.partition(">")
    name = new_tag.partition(" ")[0]
    if not (old_rest and old_rest == new_rest and old_tag.partition(" ")[0] == name):
        return None
    if not name[1:].isalnum() or not name.startswith("<") or name == "<input":
        return None  # It starts with text or a part, or its attributes are not its state.
    before, after = _attributes(old_tag), _attributes(new_tag)
    return {key: after.get(key) for key in before | after if before.get(key) != after.get(key)}


def new_content(old: str, new: str) -> str | None:
    """If an element that holds at most one part now holds another, or none, what it holds."""
    (old_tag, _, old_rest), (new_tag, _, new_rest) = old.partition(">"), new.partition(">")
    inside = _NOTHING_OR_ONE_PART.fullmatch(new_rest)
    if inside and old_tag == new_tag and _NOTHING_OR_ONE_PART.fullmatch(old_rest):
        return inside[1]
    return None


@lru_cache(maxsize=256)
def _attributes(opening_tag: str) -> dict[str, str]:
    return {name: unescaped(value) for name, value in _ATTRIBUTE.findall(opening_tag)}
