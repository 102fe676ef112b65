from candlebre.core.controls import Controls, Editing


class PlainControls(Controls):
    def spell(self, gesture):
        return gesture.target


class PlainEditing(Editing):
    def palette(self):
        return self.game.sides
