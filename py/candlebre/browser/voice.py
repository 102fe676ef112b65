"""Reading the prompts aloud, in one of the device's own voices."""

import js


class Voice:
    def __init__(self) -> None:
        self._last = ""

    def read(self, text: str) -> None:
        """The same text is not read twice running."""
        is_new, self._last = text != self._last, text
        if not (text and is_new and hasattr(js, "speechSynthesis")):
            return
        speech = js.speechSynthesis
        if speech.pending:  # A quick player has left the voice behind.
            speech.cancel()
        utterance = js.SpeechSynthesisUtterance.new(text)
        utterance.lang = "en"
        # Another voice would send the words to a service, and fall silent offline.
        ours = [v for v in speech.getVoices() if v.localService and v.lang.startswith("en")]
        if ours:
            utterance.voice = next((voice for voice in ours if voice.default), ours[0])
        speech.speak(utterance)
