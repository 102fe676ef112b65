"""The Settings dialog's switches, the language and the theme."""

from collections.abc import Iterable

from candlebre.box import Box
from candlebre.draw.markup import Child, tag
from candlebre.i18n import LANGUAGE, _
from candlebre.play import names
from candlebre.storage.profile import THEMES
from candlebre.ui import widgets
from candlebre.ui.screen import AppAction
from candlebre.ui.services import Services
from candlebre.ui.widgets import paces

_THEME_LABELS = {"auto": _("Auto"), "light": _("Light"), "dark": _("Dark")}


def settings_panel(services: Services, boxes: Iterable[Box], is_lent: bool) -> Child:
    """Only the switches that mean something in these games are shown."""
    settings = services.display.settings
    switches = {"sound": (_("Sound"), _("Taps and chimes, with a buzz where the device has one"))}
    if services.host.can_speak:
        switches["voice"] = (_("Voice"), _("Reads the short prompts aloud, while the sound is on"))
    switches |= {
        "guide": (_("Helping hand"), _("Shows how to play, until your first win")),
        "talk": (_("Opponents’ talk"), _("A few kind words from the computer")),
        "danger": (_("Show danger"), _("Mark your pieces that could be taken next")),
    }
    for box in boxes:
        if box.wording.alarm_switch:
            switches.setdefault("alarm", box.wording.alarm_switch)
    themes = [
        widgets.chip(_THEME_LABELS[theme], AppAction.SET_THEME, theme, theme == settings.theme)
        for theme in THEMES
    ]
    shown = [
        widgets.switch(label, note, AppAction.TOGGLE_SETTING, name, getattr(settings, name))
        for name, (label, note) in switches.items()
    ]
    theme = widgets.row(widgets.group(_("Theme"), themes), cls="themes")
    return _languages(services, is_lent), paces.choice(services.pace), shown, theme, _model_made()


def _languages(services: Services, is_lent: bool) -> Child:
    """They come first, each under its own name, for someone who cannot read the rest."""
    chips = [
        widgets.chip(widgets.language(code, name), AppAction.SET_LANGUAGE, code, code == LANGUAGE)
        for code, name in services.host.site.languages.items()
    ]
    heading = _("Language")
    if (player := services.achievements.player) and not is_lent:
        heading = _("Language for {name}").format(name=names.in_sentence(player.name))
    return widgets.group(heading, chips)


def _model_made() -> Child:
    # Translators: If people have made or checked this translation, say that instead.
    note = _(
        "The translations are model-made: a computer wrote them. If a word is wrong, tell the "
        "owner of this site, who can correct it in the language’s .po file."
    )
    return tag("p", note, cls="note")
