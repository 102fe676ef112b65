"""The window's size, the settings, and what the player sees move or hears."""

from candlebre.box import Material
from candlebre.storage.profile import Profile, Settings
from candlebre.ui.host import Host, Sounds, Viewport


class Display:
    """It is all that a board is given of the outside."""

    def __init__(self, host: Host, profile: Profile, viewport: Viewport) -> None:
        self._host, self._profile = host, profile
        self.viewport = viewport
        self.embedded = host.embedded
        self.can_speak = host.can_speak
        self.animate = host.animate
        self.announce = host.announce
        self.focus = host.focus
        self.clear_typed = host.clear_typed

    @property
    def settings(self) -> Settings:
        return self._profile.settings

    def sound(self, sounds: Sounds, material: Material) -> None:
        """Nothing plays or buzzes while the sound is off."""
        if self.settings.sound:
            self._host.sound(sounds, material)

    def forget(self) -> None:
        """Remove what was announced or half typed, which is not for whoever looks next."""
        self._host.forget_speech()
        self._host.clear_typed()
