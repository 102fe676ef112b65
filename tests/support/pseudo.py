"""A pseudo-language: English with each vowel doubled and accented, so about a third longer.

A word on the screen that still has a plain vowel did not come from the catalogue.
"""

import re
from contextlib import contextmanager
from functools import cache
from unittest import mock

from babel.messages import Catalog

from candlebre import catalog
from candlebre.tools import languages

PSEUDO = "en-IE"
_VOWELS = str.maketrans(
    {plain: mark * 2 for plain, mark in zip("aeiouy", "áéíóúý", strict=True)}
    | dict(zip("AEIOUY", "ÁÉÍÓÚÝ", strict=True))
)
_SAME_IN_EVERY_LANGUAGE = re.compile(
    "|".join(
        [
            *(re.sub("'", "['’]", re.escape(box.title)) for box in catalog.BOXES),
            r"Candle['’]Bre( Games)?",
            r"(?<![^\W\d])[a-k](?![^\W\d])",  # A cell or a column.
            r"\d\s[A-Z][a-z]{2,3}\s\d{4}",  # The host writes the dates.
            r"(https?|wss)://\S+",
            r"^book-[\w-]+$",  # What the headless device gives for a built page.
        ]
    )
)


def translate(text):
    parts = re.split(r"((?<!\{)\{\w[^}]*\})", text)
    return "".join(part if n % 2 else part.translate(_VOWELS) for n, part in enumerate(parts))


def escaped_words(text):
    """The words of a text that the pseudo-language has not touched."""
    words = re.findall(r"[^\W\d]+", _SAME_IN_EVERY_LANGUAGE.sub(" ", text))
    return [word for word in words if re.search("[aeiouy]", word, re.IGNORECASE)]


@cache
def _catalogue():
    catalogue = Catalog(PSEUDO.replace("-", "_"), fuzzy=False)
    for each in languages.extract():
        if each.id:
            text = tuple(map(translate, each.id)) if each.pluralizable else translate(each.id)
            catalogue.add(each.id, text, context=each.context)
    return catalogue


@contextmanager
def on_offer(folder):
    """Make the pseudo-language the only translation, for `languages.speaking` or for a build."""
    languages.write(folder / f"{PSEUDO.replace('-', '_')}.po", _catalogue())
    with mock.patch.object(languages, "FOLDER", folder):
        yield PSEUDO
