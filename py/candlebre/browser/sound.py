"""Plays the sounds, from oscillators and noise, and buzzes with the heavy ones."""

from collections import Counter
from random import Random
from typing import Any

import js

from candlebre.box import Material
from candlebre.browser.runtime import js_value
from candlebre.ui import sounds
from candlebre.ui.host import Sounds
from candlebre.ui.sounds import Tone

VOLUME = 0.18
_NOISE_SAMPLES = 4000
_CHAIN_STEP = 1.122
"""Each card of a chain sounds a whole tone above the last."""


class Speaker:
    def __init__(self) -> None:
        self._context: Any = None
        self._noise: Any = None

    def wake(self) -> None:
        """Browsers allow sound to start only during a tap or a key press."""
        if self._context is None and hasattr(js, "AudioContext"):
            self._context = js.AudioContext.new()
        if self._context is not None and self._context.state != "running":
            self._context.resume().catch(js.Function.prototype)

    def play(self, notes: Sounds, material: Material) -> None:
        if self._context is None or self._context.state != "running":
            return
        now = self._context.currentTime
        heard: Counter[str] = Counter()
        for delay, name in notes:
            rise = _CHAIN_STEP ** min(heard[name], 6) if name == "convert" else 1
            heard[name] += 1
            for tone in sounds.tones(name, material):
                self._sound(now + delay / 1000 + tone.start, tone, rise)
        if hasattr(js.navigator, "vibrate") and (pattern := sounds.buzz(notes)):
            js.navigator.vibrate(js_value(pattern))

    def _sound(self, start: float, tone: Tone, rise: float) -> None:
        end, level = start + tone.length, self._context.createGain()
        source, tuned = self._source(tone.wave)
        tuned.frequency.setValueAtTime(tone.first_pitch * rise, start)
        tuned.frequency.exponentialRampToValueAtTime(tone.last_pitch * rise, end)
        level.gain.setValueAtTime(0, start)
        level.gain.linearRampToValueAtTime(tone.loudness * VOLUME, start + 0.006)
        level.gain.exponentialRampToValueAtTime(0.0005, end)
        tuned.connect(level).connect(self._context.destination)
        source.start(start)
        source.stop(end)

    def _source(self, wave: str) -> tuple[Any, Any]:
        """The node that makes a sound, and the one that has its pitch."""
        if wave != "noise":
            oscillator = self._context.createOscillator()
            oscillator.type = wave
            return oscillator, oscillator
        if self._noise is None:
            rng = Random(0)
            self._noise = self._context.createBuffer(1, _NOISE_SAMPLES, 22050)
            samples = [round(rng.uniform(-1, 1), 2) for _ in range(_NOISE_SAMPLES)]
            self._noise.copyToChannel(js.Float32Array.new(js_value(samples)), 0)
        source, band = self._context.createBufferSource(), self._context.createBiquadFilter()
        source.buffer, source.loop, band.type = self._noise, True, "bandpass"
        source.connect(band)
        return source, band
