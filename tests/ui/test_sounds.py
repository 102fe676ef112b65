from candlebre import Match, catalog
from candlebre.ui import sounds
from tests.support.device import Device


def test_each_game_has_sounds_of_its_own():
    heard = set()
    for box in catalog.BOXES:
        device = Device(f"quick={box.id}&opponent=person")
        device.type(device.match.legal_moves()[0])
        heard.add(sounds.tones(device.sounds[0], device.material))
    assert len(heard) == len(catalog.BOXES)


def test_the_kings_fall_is_an_event_and_an_ordinary_capture_is_not():
    device = Device()
    device.open(
        Match.new(
            "kill-the-king", board="e5:king d4:killer a9:guard b8:killer i1:guard", turn="guards"
        )
    )
    device.type("a9-b8")
    ordinary = device.animation
    assert "fall" not in device.sounds
    device.type("d4-e5")
    assert "fall" in device.sounds
    assert device.animation.duration > 2 * ordinary.duration
    assert "board" in {track.element for track in device.animation.effects().tracks}


def test_a_buzz_comes_with_each_heavy_sound_and_no_other():
    assert sounds.buzz([(0, "lift")]) == []
    assert sounds.buzz([(100, "place"), (300, "clash"), (500, "remove")]) == [0, 100, 8, 392, 30]
