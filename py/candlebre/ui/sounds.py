"""What each sound is made of, by a game's material, and which voice reads aloud."""

import re
from collections.abc import Iterable
from typing import NamedTuple, Protocol

from candlebre.box import Material
from candlebre.ui.host import Sounds


class Tone(NamedTuple):
    """Times are in seconds and pitches in hertz. Noise is heard in a band round its pitch."""

    wave: str
    start: float
    length: float
    first_pitch: float
    last_pitch: float
    loudness: float


def _chime(*pitches: float, gap: float = 0.11) -> tuple[Tone, ...]:
    return tuple(
        Tone("triangle", n * gap, 0.5, pitch, pitch, 0.7) for n, pitch in enumerate(pitches)
    )


def _ring(*pitches: float, length: float) -> tuple[Tone, ...]:
    """Something struck, whose overtones die away together."""
    return tuple(
        Tone("sine", 0, length, pitch, pitch, 0.4 / n) for n, pitch in enumerate(pitches, 1)
    )


_KNOCK = Tone("sine", 0, 0.1, 230, 110, 1)
_USUAL: dict[str, tuple[Tone, ...]] = {
    "lift": (Tone("sine", 0, 0.05, 520, 640, 0.35),),
    "pick": (Tone("sine", 0, 0.08, 440, 700, 0.5),),
    "place": (_KNOCK, Tone("triangle", 0, 0.03, 900, 400, 0.3)),
    "clash": (Tone("triangle", 0, 0.14, 1320, 1250, 0.35),),
    "remove": (Tone("triangle", 0, 0.22, 330, 90, 0.9),),
    "convert": (Tone("sine", 0, 0.2, 520, 1040, 0.6),),
    "barrier": (Tone("sine", 0, 0.3, 120, 50, 1), Tone("noise", 0, 0.25, 400, 120, 1.2)),
    "fall": (Tone("sine", 0, 0.8, 110, 40, 1.6), Tone("noise", 0, 0.5, 600, 80, 1.6)),
    "refuse": (
        Tone("triangle", 0, 0.09, 200, 190, 0.5),
        Tone("triangle", 0.1, 0.12, 165, 155, 0.5),
    ),
    "low": tuple(Tone("square", n * 0.16, 0.09, 988, 988, 0.25) for n in range(3)),
    "right": _chime(659, 880),
    "win": _chime(523, 659, 784, 1047, 784, 1047, 1319),
    "draw": _chime(523, 587, 523, gap=0.18),
    "loss": _chime(440, 392, 330, gap=0.2),
}
_BY_MATERIAL: dict[Material, dict[str, tuple[Tone, ...]]] = {
    "wood": {},
    "glass": {
        "lift": _ring(1760, length=0.08),
        "place": (_KNOCK, *_ring(2350, length=0.07)),
        "clash": _ring(1568, 4230, length=0.45),
        "remove": (Tone("noise", 0, 0.3, 6000, 2500, 1), *_ring(2640, 3520, length=0.25)),
        "convert": (Tone("sine", 0, 0.3, 784, 1568, 0.5),),
    },
    "paper": {
        "lift": (Tone("noise", 0, 0.07, 2500, 5000, 0.5),),
        "pick": (Tone("noise", 0, 0.12, 1800, 5000, 0.8),),
        "place": (Tone("noise", 0, 0.07, 1500, 500, 1.6), Tone("sine", 0, 0.06, 170, 110, 0.6)),
        "clash": (Tone("triangle", 0, 0.06, 700, 500, 0.5),),
        "convert": (
            Tone("noise", 0, 0.14, 1200, 5000, 0.9),
            Tone("triangle", 0.1, 0.25, 659, 659, 0.6),
        ),
        "win": _chime(784, 880, 988, 1175, 988, 1175, 1568, gap=0.09),
    },
    "steel": {
        "lift": (Tone("triangle", 0, 0.05, 260, 320, 0.5),),
        "place": (Tone("sine", 0, 0.14, 160, 70, 1.3), Tone("noise", 0, 0.04, 900, 500, 0.7)),
        "clash": _ring(1245, 1870, 3100, length=0.5),
        "remove": (Tone("noise", 0, 0.1, 5000, 2500, 1), *_ring(1245, 1870, 3100, length=0.35)),
        "win": _chime(294, 294, 392, 494, 392, 587, gap=0.16),
    },
}
_BUZZES = {"place": 8, "remove": 30, "convert": 18, "barrier": 40, "fall": 140, "low": 80}
"""How long each heavy sound buzzes, in milliseconds."""


def tones(name: str, material: Material) -> tuple[Tone, ...]:
    return _BY_MATERIAL[material].get(name) or _USUAL[name]


def buzz(notes: Sounds) -> list[int]:
    """The milliseconds to buzz and to rest, in turn, or nothing if no sound is heavy enough."""
    pattern, time = [0], 0
    for delay, name in sorted(notes):
        if name in _BUZZES and delay >= time:
            pattern += [delay - time, _BUZZES[name]]
            time = delay + _BUZZES[name]
    return pattern if time else []


class Voice(Protocol):
    """One of the browser's voices."""

    name: str
    voiceURI: str  # noqa: N815
    lang: str
    localService: bool  # noqa: N815
    default: bool


_NOVELTY = re.compile(
    r"\b(Albert|Bad ?News|Bahh|Bells|Boing|Bubbles|Cellos|Deranged|Fred|Good ?News|Hysterical"
    r"|Jester|Junior|Kathy|Organ|Princess|Ralph|Superstar|Trinoids|Whisper|Wobble|Zarvox"
    r"|eloquence|Eddy|Flo|Grandma|Grandpa|Reed|Rocko|Sandy|Shelley)\b|\w\+\w|\)\+"
)
"""Apple's joke and robot voices, and eSpeak's variants, such as "English+Demonic"."""


def best_voice(voices: Iterable[Voice], language: str, browsers: str) -> Voice | None:
    """A voice that is not on the device would send the words away, and fall silent offline."""

    def spoken_in(voice: Voice) -> str:
        return voice.lang.replace("_", "-")  # Android writes de_DE.

    fit = [
        voice
        for voice in voices
        if spoken_in(voice).partition("-")[0] == language.partition("-")[0]
        and voice.localService
        and not _NOVELTY.search(f"{voice.name} {voice.voiceURI}")
    ]
    # Safari calls every voice the default, so the browser's own region decides among them.
    return max(fit, key=lambda voice: (voice.default, spoken_in(voice) == browsers), default=None)
