"""Three board games. The names below are the whole public interface."""

from candlebre.api import Match, choose_move
from candlebre.core.errors import IllegalMove, RecordError

__all__ = ["IllegalMove", "Match", "RecordError", "choose_move"]
