"""What one person has earned, as the log has it: wins, stars, a rating, lessons and puzzles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.storage.log import NAMELESS, POINTS, Result, StoredLog
from candlebre.storage.roster import Player

LOWEST = 100
_FIRST_STEP, _LAST_STEP = 360, 64
"""The most that one game moves a rating: far at first, while little is known."""


def elo_history(start: int, games: Iterable[tuple[int, float]]) -> list[int]:
    """The rating at the start and after each game, which is an opponent's rating and points."""
    rating, history = float(start), [start]
    for played, (opponent, points) in enumerate(games):
        expected = 1 / (1 + 10 ** ((opponent - rating) / 400))
        step = max(_FIRST_STEP / (1 + played / 3), _LAST_STEP)
        rating = max(rating + step * (points - expected), LOWEST)
        history.append(round(rating))
    return history


def nearest_level(rating: int, opponents: Sequence[int]) -> int:
    gaps = [abs(opponent - rating) for opponent in opponents]
    return gaps.index(min(gaps)) + 1


MOST_STARS = 2
RESULT = "result"
LESSON, STEP, PUZZLE = "lesson", "step", "puzzle"
TRY, MISTAKES = "try", "mistakes"
BEST, STARS, START = "best", "stars", "start"
"""The kinds of feat. The last three come from before the log, whose results do not tell them."""


def _stars_of(result: Result) -> int:
    if not (result.played_for.stage and result.beat_computer):
        return 0
    return 1 if result.helped or result.played_for.eased else MOST_STARS


def note_mistakes(log: StoredLog, result: Result, owner: str, counts: Mapping[str, int]) -> None:
    """`counts` are one person's marked moves in a game, by `Flaw.family`."""
    known = {feat.name for feat in log.read().feats.values() if feat.owner == owner}
    for family, count in counts.items() if owner else ():
        if (name := f"{MISTAKES}/{result.game}/{family}/{count}/{result.key}") not in known:
            log.add_feat(name, owner)


class Achievements:
    """A player's achievements, or with None the ones that were earned without a name."""

    def __init__(self, log: StoredLog, player: Player | None) -> None:
        self._log, self.player = log, player
        self._ids = player.ids if player else (NAMELESS,)

    def counts(self) -> Counter[str]:
        """How many results they have, and how many feats of each kind."""
        log = self._log.read()
        names = {feat.name for feat in log.feats.values() if feat.owner in self._ids}
        results = [RESULT for result in log.counted if self._outcome(result)]
        return Counter([*results, *(name.partition("/")[0] for name in names)])

    # Games.

    def outcomes(self, game: str) -> list[str]:
        """Their wins, draws and losses, the earliest first."""
        return [self._outcome(result) for result in self._results(game)]

    def best(self, game: str) -> int:
        """The highest level beaten, or 0."""
        return self._best_of(game, self._results(game))

    def stars_at(self, game: str, stage: int) -> int:
        stars = [_stars_of(each) for each in self._results(game) if each.played_for.stage == stage]
        return max([self._highest(f"{STARS}/{game}/{stage}", MOST_STARS), *stars])

    def stars_in(self, game: str, key: str) -> int:
        """What the game with that key in the log has earned them."""
        return sum(_stars_of(result) for result in self._results(game) if result.key == key)

    def levels_passed(self, game: str) -> int:
        """How far up the journey they have come, by its stages or by a win in free play."""
        starred = [result.played_for.stage for result in self._results(game) if _stars_of(result)]
        earlier = self._feats(f"{STARS}/{game}")
        starred += [n for n in range(1, len(LEVELS) + 1) if {f"{n}/1", f"{n}/2"} & earlier]
        return max([self.best(game), *starred])

    def losses_running(self, game: str, stage: int) -> int:
        """The games lost at a stage since it was last won."""
        losses = 0
        for result in self._results(game):
            if result.played_for.stage == stage and result.outcome != "draw":
                losses = 0 if result.beat_computer else losses + 1
        return losses

    def rating(self, box: Box) -> int | None:
        return next(reversed(self.ratings(box)), None)

    def ratings(self, box: Box) -> list[int]:
        """The rating starts at that of the best level beaten before the first rated game."""
        results = self._results(box.id)
        rated = [result for result in results if result.played_for.rated and result.level]
        if not rated:
            return []
        start = self._highest(f"{START}/{box.id}", len(LEVELS))
        start = start or self._best_of(box.id, results[: results.index(rated[0])]) or 1
        games = [(box.ratings[each.level - 1], POINTS[self._outcome(each)]) for each in rated]
        return elo_history(box.ratings[start - 1], games)

    def games(self, game: str) -> list[tuple[Result, int]]:
        """Each of their results, the earliest first, with the index of their side."""
        results = self._results(game)
        return [(each, int(each.owners[0] not in self._ids)) for each in results]

    def mistakes(self, game: str) -> dict[str, dict[str, int]]:
        """By family and then by a game's key in the log, how many moves its review marked."""
        found: dict[str, dict[str, int]] = {}
        for name in sorted(self._feats(f"{MISTAKES}/{game}")):
            if parts := re.fullmatch(r"([a-z-]+)/([0-9]{1,5})/(.+)", name):
                found.setdefault(parts[1], {})[parts[3]] = int(parts[2])
        return found

    def _results(self, game: str) -> list[Result]:
        return [r for r in self._log.read().counted if r.game == game and self._outcome(r)]

    def _outcome(self, result: Result) -> str:
        """The outcome for this person, or "" for someone else's game."""
        return next((result.outcome_for(each) for each in result.owners if each in self._ids), "")

    def _best_of(self, game: str, results: list[Result]) -> int:
        wins = [
            r.level for r in results if r.beat_computer and not (r.played_for.eased or r.own_rules)
        ]
        return max([self._highest(f"{BEST}/{game}", len(LEVELS)), *wins])

    # Lessons and puzzles.

    def lessons_done(self, game: str) -> set[str]:
        return self._feats(f"{LESSON}/{game}")

    def steps_left(self, game: str, lesson: str, total: int) -> list[int]:
        """The numbers of the steps that have not been done. A lesson that is done has none."""
        if lesson in self.lessons_done(game):
            return []
        done = self._feats(f"{STEP}/{game}/{lesson}")
        return [number for number in range(1, total + 1) if str(number) not in done]

    def puzzles_solved(self, game: str) -> set[str]:
        return self._feats(f"{PUZZLE}/{game}")

    def puzzle_tries(self, game: str) -> dict[str, bool]:
        """Whether each puzzle was solved at the first try, by id and the earliest first.

        One that was solved before tries were logged counts as a clean solution.
        """
        names = self._feats(f"{TRY}/{game}")
        found = filter(None, (re.fullmatch(r"([0-9]{1,20})/(\w+)/([01])", name) for name in names))
        tries: dict[str, bool] = {}
        for parts in sorted(found, key=lambda parts: (int(parts[1]), parts[0])):
            tries.setdefault(parts[2], parts[3] == "1")
        return dict.fromkeys(sorted(self.puzzles_solved(game) - tries.keys()), True) | tries

    def note_try(self, game: str, puzzle: str, is_clean: bool, now: int) -> None:
        """Only the first try at a puzzle is noted."""
        if puzzle not in self.puzzle_tries(game):
            self._note(f"{TRY}/{game}", f"{now}/{puzzle}/{int(is_clean)}")

    def note_lesson(self, game: str, lesson: str) -> None:
        self._note(f"{LESSON}/{game}", lesson)

    def note_step(self, game: str, lesson: str, number: int) -> None:
        self._note(f"{STEP}/{game}/{lesson}", str(number))

    def note_puzzle(self, game: str, puzzle: str) -> None:
        self._note(f"{PUZZLE}/{game}", puzzle)

    def _note(self, group: str, name: str) -> None:
        if name not in self._feats(group):
            self._log.add_feat(f"{group}/{name}", self._ids[0])

    def _feats(self, group: str) -> set[str]:
        """What follows the group and a slash in the names of their feats."""
        names = (feat.name for feat in self._log.read().feats.values() if feat.owner in self._ids)
        return {name.removeprefix(f"{group}/") for name in names if name.startswith(f"{group}/")}

    def _highest(self, group: str, most: int) -> int:
        feats = self._feats(group)
        return max((number for number in range(1, most + 1) if str(number) in feats), default=0)
