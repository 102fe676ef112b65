"""What a game is part of, as its screen shows it."""

from candlebre.draw.markup import Child
from candlebre.ui import routes


class Stakes:
    """By itself this is a game on its own, which adds nothing."""

    def back(self) -> routes.Route:
        return routes.Menu()

    def follow(self) -> None:
        """The game has been opened, has ended, or has had its ending taken back."""

    def cost_of_undo(self) -> str:
        """What the players should know before they take back its ending, or ""."""
        return ""

    def standing(self) -> Child:
        """For the result card: where the players stand now."""
        return None

    def steps(self) -> Child:
        """The result card's main buttons, in place of the usual ones."""
        return None
