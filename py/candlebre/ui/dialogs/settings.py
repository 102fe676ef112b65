"""The switches and the theme, for the Settings dialog and a game's More."""

from collections.abc import Iterable

from candlebre.box import Box
from candlebre.draw.markup import Child
from candlebre.storage.profile import THEMES
from candlebre.ui import widgets
from candlebre.ui.actions import AppAction
from candlebre.ui.display import Display
from candlebre.wording import common as words


def settings_panel(display: Display, boxes: Iterable[Box], two_players: bool = True) -> Child:
    """Only the switches that mean something in these games are shown."""
    settings, switches = display.settings, {"sound": words.SOUND_SWITCH}
    if display.can_speak:
        switches["voice"] = words.VOICE_SWITCH
    switches |= {
        "guide": words.GUIDE_SWITCH,
        "talk": words.TALK_SWITCH,
        "danger": words.DANGER_SWITCH,
    }
    for box in boxes:
        if box.wording.alarm_switch:
            switches.setdefault("alarm", box.wording.alarm_switch)
    if two_players:
        switches["face_to_face"] = words.FACE_TO_FACE_SWITCH
    themes = [
        widgets.chip(words.THEMES[theme], AppAction.SET_THEME, theme, theme == settings.theme)
        for theme in THEMES
    ]
    return (
        [
            widgets.switch(label, note, AppAction.TOGGLE_SETTING, name, getattr(settings, name))
            for name, (label, note) in switches.items()
        ],
        widgets.row(widgets.group(words.THEME, themes), cls="themes"),
    )
