"""Every sentence for people goes through `_` or `ngettext`, where it is used."""

import gettext


def plural(number: int, one: str, other: str) -> str:
    """`plural(3, "{} move", "{} moves")` is "3 moves"."""
    return (one if number == 1 else other).format(f"{number:,}")


_translations = gettext.NullTranslations()
_ = _translations.gettext
ngettext = _translations.ngettext
