"""The language that this process speaks. Every sentence for people goes through this module.

The language is fixed before the package is imported, so a sentence can stand in a constant. The
page changes language by a reload, and the build speaks each one in a process of its own.
"""

import gettext
import os
import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path

CATALOGUE = "CANDLEBRE_CATALOGUE"
"""The environment variable that names a compiled catalogue. Without it, all is in English."""
ENGLISH = "en"

_BAR_OUTSIDE_A_GAP = re.compile(r"\|(?![^{]*\})")
_NUMBER_FORMAT = re.compile(r"[+,]*(\.\d)?[fg%]?")


class Phrase(str):
    """A translation, which may bring its cases and its gender: `Czerwoni|pl|gen=Czerwonych`.

    A sentence asks for a case as `{side:gen}`, and agrees with a mark as `{side:ma|pl=mają}`.
    """

    forms: Mapping[str, str] = {}

    def format(self, *__: object, **values: object) -> str:
        gaps = {name: _Gap(value) for name, value in values.items()}
        forms = {name: form.format_map(gaps) for name, form in self.forms.items()}
        return _phrase(self.format_map(gaps), forms)


class _Gap:
    def __init__(self, value: object) -> None:
        self._value = value

    def __format__(self, spec: str) -> str:
        value = self._value
        if isinstance(value, int | float) and _NUMBER_FORMAT.fullmatch(spec):
            return number(value, spec)
        forms = value.forms if isinstance(value, Phrase) else {}
        usual, choices = split_forms(spec)
        if choices:
            return next((choices[mark] for mark in choices if mark in forms), usual)
        return forms.get(spec) or str(value)


def split_forms(text: str) -> tuple[str, dict[str, str]]:
    """The usual form of a translation, and the others by name. A mark is a name with no form."""
    usual, *others = _BAR_OUTSIDE_A_GAP.split(text)
    return usual, {name: form for name, __, form in (other.partition("=") for other in others)}


def _phrase(text: str, forms: Mapping[str, str]) -> Phrase:
    phrase = Phrase(text)
    phrase.forms = forms
    return phrase


@cache
def _read(translation: str) -> Phrase:
    return _phrase(*split_forms(translation))


class _Catalogue(gettext.GNUTranslations):
    def gettext(self, message: str) -> str:
        return _read(super().gettext(message))

    def ngettext(self, msgid1: str, msgid2: str, n: int) -> str:
        return _read(super().ngettext(msgid1, msgid2, n))

    def pgettext(self, context: str, message: str) -> str:
        return _read(super().pgettext(context, message))


def _translations() -> gettext.NullTranslations:
    if not os.environ.get(CATALOGUE):
        return gettext.NullTranslations()
    with Path(os.environ[CATALOGUE]).open("rb") as file:
        return _Catalogue(file)


_spoken = _translations()
_, ngettext, pgettext = _spoken.gettext, _spoken.ngettext, _spoken.pgettext
LANGUAGE = _spoken.info().get("language", ENGLISH).replace("_", "-")
"""As `<html lang>` has it."""

# Translators: Write this number as your language does. All other numbers follow it.
_PUNCTUATION = str.maketrans(dict(zip(",.%", re.findall(r"\D+", _("1,234.5%")), strict=True)))


def number(value: float, spec: str = ",") -> str:
    """A number that stands alone, in one of Python's formats. A sentence writes its own."""
    return format(value, spec).translate(_PUNCTUATION)
