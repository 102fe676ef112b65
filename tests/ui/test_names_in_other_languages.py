"""Names that the app makes up are shown in the player's language, and stored in none."""

from candlebre.tools import languages
from candlebre.ui.widgets import opponents
from tests.support import pseudo
from tests.support.device import Device
from tests.support.pseudo import translate


def _match_of_guests(words):
    """What is shown at each step, and what is stored in the end."""
    device, shown = Device("new=kill-the-king&opponent=match"), []
    for label in ("Start the match", "First game", "More", "Resign"):
        device.press(words[label])
        shown.append(device.text())
    return shown, device.disk.items


def _shared_review(words):
    device = Device("new=kill-the-king&opponent=computer&level=6&side=killers")
    device.type(device.match.legal_moves()[0])
    device.press(*(words[label] for label in ("More", "Review", "Share or save")))
    device.press(words["Download"], words["The position (PNG)"])
    return list(device.files.values())


class _Words(dict):
    def __init__(self, is_foreign):
        self.is_foreign = is_foreign

    def __missing__(self, label):
        return translate(label) if self.is_foreign else label


def _in_both(function, folder):
    with pseudo.on_offer(folder) as language:
        return function(_Words(False)), languages.speaking(language, function, _Words(True))


def test_guests_are_called_in_the_language_and_stored_as_in_english(tmp_path):
    (__, english), (shown, foreign) = _in_both(_match_of_guests, tmp_path)
    assert foreign == english
    assert all(translate("Player 1") in text and "Player" not in text for text in shown)


def test_a_shared_review_names_the_computer_in_english_and_its_picture_in_the_language(tmp_path):
    (english, __), (foreign, picture) = _in_both(_shared_review, tmp_path)
    assert foreign == english
    assert '[GuardsName "Knight"]' in foreign
    assert translate("Knight") in picture


def test_records_have_the_opponents_english_names():
    assert tuple(level.name for level in opponents.LEVELS.values()) == opponents.IN_RECORDS
