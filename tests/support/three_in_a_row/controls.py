from candlebre.core.controls import Controls


class PlainControls(Controls):
    def spell(self, gesture):
        return gesture.target

    def palette(self):
        return self.game.sides
