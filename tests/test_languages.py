"""The catalogues are whole, and what is shown or kept depends on them only as it should."""

import gettext
import json
import re
from io import BytesIO
from types import SimpleNamespace

import pytest
from babel.messages import Catalog

from candlebre import i18n
from candlebre.draw import faces
from candlebre.tools import languages
from candlebre.tools.errors import CommandError
from candlebre.ui.sounds import best_voice
from tests.support import polyglot, pseudo
from tests.support.device import Device

EACH_TRANSLATION = pytest.mark.parametrize("language", languages.files())


@pytest.fixture(scope="module")
def template():
    return languages.extract()


def test_four_languages_are_on_offer_beside_english():
    assert {"de": "Deutsch", "es": "Español", "fr": "Français", "pl": "Polski"}.items() <= (
        languages.names().items()
    )
    assert list(map(languages.find, ("de_AT", "Polish", "FRANÇAIS", "xx"))) == [
        "de",
        "pl",
        "fr",
        "",
    ]


def test_the_template_is_up_to_date(template):
    """`make phrases` brings it up to date."""
    kept = languages.read(languages.TEMPLATE)
    assert {(each.context, each.id) for each in kept} == {(e.context, e.id) for e in template}


@EACH_TRANSLATION
def test_no_phrase_is_missing_stale_or_wrong(language, template):
    faults = list(languages.faults(languages.read(languages.files()[language]), template))
    assert not faults, "\n".join(faults)


_ITALIAN = """msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\\n"

msgid "{side} to move"
msgstr "Perché è così? Tocca a {side}, lunedì e più in là"
"""


@pytest.fixture
def compile_file(tmp_path, monkeypatch):
    def compile_file(content, name="it.po"):
        (tmp_path / name).write_bytes(content)
        return gettext.GNUTranslations(BytesIO(languages.compiled("it")))

    monkeypatch.setattr(languages, "FOLDER", tmp_path)
    return compile_file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_catalogue_reads_the_same_however_it_was_saved(compile_file, encoding):
    italian = compile_file(_ITALIAN.replace("\n", "\r\n").encode(encoding))
    assert italian.gettext("{side} to move").startswith("Perché è così?")
    assert (italian.gettext("Play"), italian.info()["language"]) == ("Play", "it")


@pytest.mark.parametrize(
    ("right", "slip", "refusal"),
    [
        ('là"', "là", "Line 5"),
        ("Tocca", '"Tocca"', "Line 5"),
        ("Tocca", "\nTocca", "Line 5"),
        ("a {side}", "a {lato}", "Wrong gap {lato}: {side} to move"),
    ],
)
def test_the_build_refuses_a_slip_and_names_its_place(compile_file, right, slip, refusal):
    with pytest.raises(CommandError, match=re.escape(f"it.po: {refusal}")):
        compile_file(_ITALIAN.replace(right, slip).encode())


@pytest.mark.parametrize("name", ["italiano.po", "pt-BR.po"])
def test_a_file_must_be_named_by_its_language(compile_file, name):
    with pytest.raises(CommandError, match="Name it by"):
        compile_file(b"", name)


def test_an_embed_can_be_given_a_language_and_full_size_keeps_a_chosen_one():
    device = Device("quick=kill-the-king", embedded=True)
    device.site = device.site._replace(chosen_language="pl")
    device.act("AppAction.FULL_SIZE")
    assert "/?lang=pl#" in device.html("dialog-body")
    device.act("AppAction.EMBED", "kill-the-king")
    assert "lang=" not in device.find("src")[0]["src"]
    device.press("Polski")
    assert device.find("src")[0]["src"].endswith("?embed&only=kill-the-king&lang=pl")


@pytest.mark.parametrize(
    ("english", "translation", "fault"),
    [
        ("{side} wins", "{side:gen} {side:ma|pl=mają}", ""),
        (("One card", "{n:,} cards"), ("Karta", "{n:,} karty", "{n:,} kart"), ""),
        ("Gone", "Nie ma", "Stale"),
        ("{side} wins", "", "Missing"),
        (("One card", "{n:,} cards"), ("Karta", "{n:,} karty", ""), "Missing"),
        (("One card", "{n:,} cards"), ("Karta", "{n:,} karty", "Karty"), "No gap {n}"),
        (("One card", "{n:,} cards"), ("Karta", "{n} karty", "{n:,} kart"), "Wrong gap {n}"),
        ("{side} wins", "{strona} wygrywa", "Wrong gap {strona}"),
        ("{side} wins", "{side.x} wygrywa", "Wrong gap {side.x}"),
        ("{side} wins", "{side:ma|pl=mają}", "No gap {side}"),
        ("{side} wins", "{side:dat}", "Unknown case in {side:dat}"),
        ("{side} wins", "{side wygrywa", "An odd brace"),
        ("1,234.5%", "1234,5%", "Keep the digits, with a mark after the 1, the 4 and the 5"),
        ("1252", "Windows-1250", "Give a number from 1250 to 1258"),
    ],
)
def test_the_check_finds_each_fault(english, translation, fault):
    template, catalogue = Catalog(), Catalog("pl")
    for phrase in {"Red", english} - {"Gone"}:
        template.add(phrase)
    catalogue.add("Red", "Czerwoni|pl|gen=Czerwonych")
    catalogue.add(english, translation)
    found = [each.rpartition(": ")[0] for each in languages.faults(catalogue, template)]
    assert found == ([fault] if fault else [])


def test_a_gap_takes_a_case_and_agrees_with_a_mark_but_a_typed_name_stays_as_it_is():
    read = i18n._read
    sentence = read("{side} {side:ma|pl=mają} kartę {other:gen}.")
    red, lamb = read("Czerwoni|pl|gen=Czerwonych"), read("Owieczka|f|gen=Owieczki")
    assert sentence.format(side=red, other=lamb) == "Czerwoni mają kartę Owieczki."
    assert sentence.format(side="A|pl", other="{0}|gen=x") == "A|pl ma kartę {0}|gen=x."


@pytest.mark.parametrize(
    ("language", "number", "share", "three"),
    [
        ("de", "1.234.567,2", "60 %", "a, b und c"),
        ("es", "1 234 567,2", "60 %", "a, b y c"),
        ("fr", "1 234 567,2", "60 %", "a, b et c"),
        ("pl", "1 234 567,2", "60%", "a, b i c"),
    ],
)
def test_numbers_and_lists_follow_the_language(language, number, share, three):
    written = languages.speaking(language, polyglot.samples)
    assert [re.sub(r"\s", " ", text) for text in written[:3]] == [number, share, three]


def test_polish_counts_have_three_forms():
    stars = languages.speaking("pl", polyglot.samples)[3:]
    assert stars == ["1 gwiazdka", "2 gwiazdki", "5 gwiazdek", "12 gwiazdek", "22 gwiazdki"]


def test_a_walk_in_another_language_shows_no_english_and_keeps_the_same_things(tmp_path):
    with pseudo.on_offer(tmp_path) as language:
        foreign = languages.speaking(language, polyglot.walk, 0, 1200)
    english = polyglot.walk(0, 1200)
    assert polyglot.escapes(foreign.texts) == []
    assert len(polyglot.escapes(english.texts)) > 500
    assert polyglot.first_difference(english, foreign) is None


def test_a_language_is_the_devices_until_there_are_players_and_then_each_ones_own():
    device = Device("games")
    device.act("AppAction.SETTINGS")
    device.press("Polski")
    device.close()
    device.add_players("Ann", "Ben")
    assert set(device.languages_asked) == {"pl"}
    assert device.app.services.profile.settings.language == ""
    device.languages_asked.clear()
    device.act("AppAction.SETTINGS")
    assert "Language for" in device.text("dialog-body")
    device.press("English")
    device.close()
    for name in ("Ann", "Ann", "Ben"):
        device.become(name)
    assert device.languages_asked == ["en", "pl", "pl", "en"]

    other = Device()
    other.paste(device.export())
    assert ("2 players added" in other.notice, other.languages_asked) == (True, [])
    other.visit("")
    assert other.languages_asked == ["en"]


def _with_players(**languages):
    device = Device("players")
    for name, language in languages.items():
        device.press("Add a player")
        device.submit(json.dumps({"name": name, "language": language}))
    return device


def test_a_page_that_starts_at_someones_game_goes_into_their_language():
    device = _with_players(Ann="", Ola="pl")
    device.visit("new=kill-the-king&opponent=computer&side=killers")
    device.type("a1-a2")
    game = device.fragment
    device.become("Ann")
    assert Device(game, disk=device.disk).languages_asked == ["pl"]


def test_a_friends_reply_goes_to_its_player_and_into_their_language():
    device, friend = _with_players(Ann="", Ola="pl"), Device("new=kill-the-king", seed=1)
    device.visit("new=kill-the-king&opponent=friend")
    for sender, receiver, move in ((device, friend, "a1-a2"), (friend, device, "d4-d3")):
        sender.type(move)
        sender.press("Send link", "Copy link")
        device.become("Ann")
        receiver.visit(sender.copied)
    assert device.app.services.achievements.player.name == "Ola"
    assert device.languages_asked[-2:] == ["", "pl"]

    device.become("Ann")
    device.visit("new=kill-the-king&opponent=computer&side=killers")
    device.type("a1-a2")
    device.visit("")
    assert re.search("Ann.*Your turn, Ola", device.text("shelf"))


def test_a_language_in_the_address_gives_way_only_to_a_tapped_face_with_its_own():
    device = _with_players(Ann="", Ola="pl")
    device.visit("new=kill-the-king&opponent=computer&side=killers")
    game, device.address_has_language, device.languages_asked = device.fragment, True, []
    device.become("Ann")
    device.visit(game)
    assert device.languages_asked == []
    device.become("Ola")
    assert device.languages_asked == ["pl"]


def test_whoever_is_given_the_one_seat_gets_their_language():
    device = _with_players(Ola="pl", Ann="")
    device.visit("new=kill-the-king&opponent=computer&side=killers")
    device.type("a1-a2")
    device.languages_asked.clear()
    device.press("More", "Who is playing?", "Ola")
    assert device.languages_asked == []
    device.close()
    assert device.languages_asked == ["pl"]


def test_a_language_that_a_guest_chooses_lasts_for_their_game_alone():
    device = _with_players(Ola="pl")
    device.visit("new=kill-the-king&opponent=computer&side=killers")
    device.press("More", "Who is playing?", "Guest", "Play", "More", "Settings")
    assert "Language for" not in device.text("dialog-body")
    device.languages_asked.clear()
    device.press("English")
    device.address_has_language = True
    device.reload()
    device.press("More")
    device.close()
    assert device.languages_asked == ["en"]
    device.visit("")
    assert device.languages_asked == ["en", "pl"]


def test_no_reload_takes_away_a_form_or_what_is_not_saved():
    device, ola = Device("new=kill-the-king&opponent=match"), '{"name": "Ola", "language": "pl"}'
    device.press("Add a player")
    device.submit(ola)
    assert device.languages_asked == []

    device = Device("players")
    device.disk.full = True
    device.press("Add a player")
    device.submit(ola)
    device.visit("")
    assert device.languages_asked == []


def test_a_language_that_cannot_be_had_is_not_kept():
    device = Device()
    device.act("AppAction.SET_LANGUAGE", "fr")
    assert (device.app.services.profile.settings.language, device.languages_asked) == ("", [])


@pytest.mark.parametrize("typed", ["a1 nach a2", "A1 vers A2", "a1 à a2", "a1 a a2", "a1 na a2"])
def test_a_move_can_be_typed_in_any_of_the_languages(typed):
    device = Device("new=kill-the-king")
    device.type(typed)
    assert device.match.moves == ["a1-a2"]


def test_a_new_player_can_be_given_a_language():
    device = _with_players(Ann="", Ola="pl")
    assert [each.language for each in device.app.services.roster.present()] == ["", "pl"]
    assert device.languages_asked == ["pl"]


def test_two_children_who_are_called_by_one_picture_are_not_joined_unasked_in_any_language(
    monkeypatch,
):
    with monkeypatch.context() as german:
        german.setitem(faces.PICTURE_NAMES, "fox", "Fuchs")
        home, away = Device(), Device(seed=1)
        for device in (home, away):
            device.add_players("")
    home.paste(away.export())
    assert "Is this the same" in home.text("dialog-title")


def _voice(name, lang, uri="", local=True):
    return SimpleNamespace(name=name, lang=lang, voiceURI=uri, localService=local, default=True)


def test_the_voice_is_on_the_device_in_the_language_and_no_novelty():
    unfit = [
        _voice("Albert", "en-US"),
        _voice("Schlechte Neuigkeiten", "en-US", "com.apple.speech.synthesis.voice.BadNews"),
        _voice("Oma", "de-DE", "com.apple.eloquence.de-DE.Grandma"),
        _voice("German+Demonic", "de"),
        _voice("Google Deutsch", "de-DE", local=False),
    ]
    fit = [_voice("Anna", "de_DE"), _voice("Daniel", "en-GB"), _voice("Samantha", "en-US")]
    assert [best_voice(unfit, language, "en-US") for language in ("en", "de")] == [None, None]
    assert best_voice(unfit + fit, "de", "en-US").name == "Anna"
    assert best_voice(unfit + fit, "en", "en-US").name == "Samantha"
    assert best_voice(unfit + fit, "pl", "pl") is None
