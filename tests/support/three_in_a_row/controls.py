from candlebre.core.controls import Controls
from candlebre.core.editing import Editing


class PlainControls(Controls):
    def spell(self, gesture):
        return gesture.target


class PlainEditing(Editing):
    def palette(self):
        return self.game.sides
