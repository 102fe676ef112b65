"""Every sentence for people goes through `_` or `ngettext`, where it is used."""

import gettext

_translations = gettext.NullTranslations()
_ = _translations.gettext
ngettext = _translations.ngettext
