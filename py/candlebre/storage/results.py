"""One person's finished games and stars.

A game is entered under its own key, so joining two devices' results never counts it twice.
"""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.play import rating
from candlebre.storage.store import Data

POINTS = {"win": 1.0, "draw": 0.5, "loss": 0.0}
MOST_STARS = 2


class Result(NamedTuple):
    when: int
    game: str
    outcome: str
    """A key of `POINTS`, or "" once the ending has been taken back."""
    level: int = 0
    """The computer's, or 0 against a person."""
    rated: bool = False
    stage: int = 0


class Results(NamedTuple):
    games: Mapping[str, Result] = {}
    stars: Mapping[str, int] = {}
    """By `<game>/<stage>`."""
    starts: Mapping[str, int] = {}
    """For each game, the level at whose rating the person's own began."""

    def joined(self, other: "Results") -> "Results":
        """Both together. Of two results for one game, the later stands."""
        games = dict(self.games)
        for key, result in other.games.items():
            games[key] = max(result, games.get(key, result))
        return Results(games, highest(self.stars, other.stars), highest(self.starts, other.starts))

    def finished(self, game: str) -> list[Result]:
        """The earliest first."""
        return sorted(each for each in self.games.values() if each.game == game and each.outcome)

    def stars_at(self, game: str, stage: int) -> int:
        return self.stars.get(f"{game}/{stage}", 0)

    def losses_running(self, game: str, stage: int) -> int:
        """The games lost at a stage since it was last won."""
        losses = 0
        for result in self.finished(game):
            if result.stage == stage and result.outcome != "draw":
                losses = losses + 1 if result.outcome == "loss" else 0
        return losses

    def rating(self, box: Box) -> int | None:
        """None until a rated game has been played."""
        games = [
            (box.ratings[result.level - 1], POINTS[result.outcome])
            for result in self.finished(box.id)
            if result.rated and result.level
        ]
        return rating.after(box.ratings[self.starts.get(box.id, 1) - 1], games) if games else None


def highest(one: Mapping[str, int], other: Mapping[str, int]) -> dict[str, int]:
    return {name: max(one.get(name, 0), other.get(name, 0)) for name in {**one, **other}}


def read_counts(stored: object, most: int) -> dict[str, int]:
    """Leaves out whatever is not a whole number from 1 to `most`."""
    counts = stored.items() if isinstance(stored, dict) else ()
    return {name: count for name, count in counts if type(count) is int and 0 < count <= most}


def read_results(data: Data) -> Results:
    """Leaves out whatever is damaged."""
    games, stored = {}, data.get("games")
    for key, entry in stored.items() if isinstance(stored, dict) else ():
        match entry:
            case [int(when), str(game), str(outcome), int(level), bool(rated), int(stage)] if (
                outcome in (*POINTS, "") and 0 <= level <= len(LEVELS)
            ):
                games[key] = Result(when, game, outcome, level, rated, stage)
    stars = read_counts(data.get("stars"), MOST_STARS)
    return Results(games, stars, read_counts(data.get("starts"), len(LEVELS)))


def write_results(results: Results) -> Data:
    games = {key: list(result) for key, result in results.games.items()}
    return {"games": games, "stars": dict(results.stars), "starts": dict(results.starts)}
