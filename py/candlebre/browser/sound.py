"""Quiet sounds, made from oscillators."""

from collections.abc import Sequence
from typing import Any

import js

VOLUME = 0.16
Tone = tuple[str, float, float, float, float, float]
"""The wave, its start, its length, its first and last pitch, and its loudness."""


def _chime(*pitches: float, gap: float = 0.11) -> tuple[Tone, ...]:
    return tuple(("triangle", n * gap, 0.5, hertz, hertz, 0.7) for n, hertz in enumerate(pitches))


_SOUNDS: dict[str, tuple[Tone, ...]] = {
    "lift": (("sine", 0, 0.05, 520, 640, 0.35),),
    "pick": (("sine", 0, 0.08, 440, 700, 0.5),),
    "place": (("sine", 0, 0.1, 230, 110, 1), ("triangle", 0, 0.03, 900, 400, 0.3)),
    "clash": (("triangle", 0, 0.14, 1320, 1250, 0.35), ("sine", 0, 0.2, 1870, 1850, 0.2)),
    "remove": (("triangle", 0, 0.22, 330, 90, 0.9),),
    "convert": (("sine", 0, 0.2, 520, 1040, 0.6),),
    "barrier": (("sine", 0, 0.3, 120, 50, 1), ("square", 0, 0.06, 90, 60, 0.15)),
    "refuse": (("triangle", 0, 0.09, 200, 190, 0.5), ("triangle", 0.1, 0.12, 165, 155, 0.5)),
    "right": _chime(659, 880),
    "win": _chime(523, 659, 784, 1047, 784, 1047, 1319),
    "draw": _chime(523, 587, 523, gap=0.18),
    "loss": _chime(440, 392, 330, gap=0.2),
}


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None

    def wake(self) -> None:
        """Browsers allow sound to start only during a tap or a key press."""
        if self._context is None and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
        if self._context is not None and self._context.state != "running":
            self._context.resume().catch(js.Function.prototype)

    def play(self, notes: Sequence[tuple[int, str]]) -> None:
        if self._context is not None and self._context.state == "running":
            now = self._context.currentTime
            for delay, name in notes:
                for tone in _SOUNDS[name]:
                    self._sound(now + delay / 1000, tone)

    def _sound(self, time: float, tone: Tone) -> None:
        wave, start, length, first, last, loudness = tone
        start += time
        voice, level = self._context.createOscillator(), self._context.createGain()
        voice.type = wave
        voice.frequency.setValueAtTime(first, start)
        voice.frequency.exponentialRampToValueAtTime(last, start + length)
        level.gain.setValueAtTime(0, start)
        level.gain.linearRampToValueAtTime(loudness * VOLUME, start + 0.006)
        level.gain.exponentialRampToValueAtTime(0.0005, start + length)
        voice.connect(level).connect(self._context.destination)
        voice.start(start)
        voice.stop(start + length)
