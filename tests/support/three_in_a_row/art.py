from candlebre.draw import marks
from candlebre.draw.art import Art, Spot


class PlainArt(Art):
    reach = 10

    def size(self):
        return 64, 64

    def locate(self, column, row):
        return Spot(20 * (column - 1), 20 * (1 - row))

    def surface(self):
        return marks.plate(64, 64, fill=marks.PARCHMENT)

    def piece(self, piece, tilt, facing=0):
        return marks.glass_token(marks.RED if piece == "sun" else marks.BLUE, 8)
