"""The random user's walk, written down so that two languages can be compared.

`python -m tests.support.polyglot [SEED ...]` lists what escapes the pseudo-language, and what it
stores differently.
"""

import re
import sys
from html.parser import HTMLParser
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from candlebre.core.setup import listed
from candlebre.i18n import ngettext, number
from candlebre.play import names
from candlebre.tools import languages
from tests.support import pseudo
from tests.support.monkey import TYPED_WORDS, Monkey

_SPOKEN_ATTRIBUTES = ("aria-label", "aria-description", "title", "placeholder", "alt", "label")

_PICTURE = re.compile(r"\.(svg|png|gif)$")


class Walk(NamedTuple):
    texts: set[str]
    """Everything that was shown or said."""
    kept: list[dict[str, str]]
    """For each action, what it changed in storage, in the address, in a link or in a file."""


class Texts(HTMLParser):
    """The texts in some markup, but for those under `translate="no"`, such as a record."""

    def __init__(self, markup):
        super().__init__()
        self.found, self._open = set(), []
        self.feed(markup)

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.found.update(filter(None, map(attrs.get, _SPOKEN_ATTRIBUTES)))
        self._open.append(attrs.get("translate") == "no" or tag in ("textarea", "style"))

        if tag in ("input", "br", "img"):  # A browser writes these with no end.
            self._open.pop()

    def handle_startendtag(self, tag, attrs):
        self.found.update(filter(None, map(dict(attrs).get, _SPOKEN_ATTRIBUTES)))

    def handle_endtag(self, tag):
        self._open.pop()

    def handle_data(self, data):
        if not any(self._open):
            self.found.add(data)


def walk(seed, actions):
    monkey, texts, kept, before, seen = Monkey(seed), set(), [], {}, set()
    device = monkey.device
    # A player with no name is called after their picture, and that word is then their own.
    monkey.names = list(filter(names.tidy, monkey.names))
    for __ in range(actions):
        monkey.run(1, keeps_logs=True)
        for part in {*device.parts.slots.values(), *device.parts.elements.values()} - seen:
            seen.add(part)
            texts |= Texts(part).found
        texts |= {*device.said, device.parts.spoken}
        files = {name: text for name, text in device.files.items() if not _PICTURE.search(name)}
        now = {**device.disk.items, **files, "address": device.fragment, "links": monkey.links}
        kept.append({key: value for key, value in now.items() if before.get(key) != value})
        before = now
    return Walk(texts, kept)


def samples():
    """A number, a share, a list and some counts."""
    stars = [
        ngettext("{count} star", "{count} stars", n).format(count=n) for n in (1, 2, 5, 12, 22)
    ]
    return [number(1234567.25, ",.1f"), number(0.6, ".0%"), listed("abc", "and"), *stars]


def escapes(texts, typed=""):
    """The texts that hold a word which is neither the catalogue's nor the user's own."""
    known = TYPED_WORDS | set(typed.split())
    return sorted(text for text in texts if set(pseudo.escaped_words(text)) - known)


def first_difference(one, other):
    """The first action after which two walks have kept different things, and both versions."""
    for count, (ours, theirs) in enumerate(zip(one.kept, other.kept, strict=True)):
        for key in sorted(ours.keys() | theirs.keys()):
            if ours.get(key) != theirs.get(key):
                return count, key, ours.get(key), theirs.get(key)
    return None


if __name__ == "__main__":
    from tests.support.polyglot import walk

    with TemporaryDirectory() as folder, pseudo.on_offer(Path(folder)) as language:
        for seed in map(int, sys.argv[1:] or "0"):
            foreign = languages.speaking(language, walk, seed, 2000)
            print(*escapes(foreign.texts), sep="\n")
            print("Kept differently:", first_difference(walk(seed, 2000), foreign))
