"""What one person has earned, as the log has it: stars, prizes, a rating, lessons, puzzles."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from candlebre.ai.levels import LEVELS
from candlebre.box import Box
from candlebre.draw.art import Look, Prize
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


MOST_STARS = 2
RESULT = "result"
LESSON, STEP, PUZZLE = "lesson", "step", "puzzle"
TRY, MISTAKES, CHOSE = "try", "mistakes", "chose"
BEST, STARS, START = "best", "stars", "start"
"""The kinds of feat. The last three come from before the log, whose results do not tell them."""


def _stars_of(result: Result) -> int:
    """Where the game began makes no difference."""
    if result.own_rules or not (result.beat_computer and result.level):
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
        kinds = (name.partition("/")[0] for name in names)
        return Counter([*results, *(kind for kind in kinds if kind != CHOSE)])

    # Games.

    def outcomes(self, game: str) -> list[str]:
        """Their wins, draws and losses, the earliest first."""
        return [self._outcome(result) for result in self._results(game)]

    def stars(self, game: str) -> list[int]:
        """The stars won against each opponent, the weakest first."""
        return self._stars_from(game, self._results(game))

    def stars_in(self, game: str, key: str) -> tuple[int, list[int]]:
        """What the game with that key in the log has earned them, and their `stars` before it."""
        results = self._results(game)
        place = next((n for n, each in enumerate(results) if each.key == key), len(results))
        earned = sum(map(_stars_of, results[place : place + 1]))
        return earned, self._stars_from(game, results[:place])

    def levels_passed(self, game: str) -> int:
        """How far up the journey they have come: the highest level that they have a star for."""
        return max((n for n, stars in enumerate(self.stars(game), 1) if stars), default=0)

    def tries_running(self, game: str, level: int) -> int:
        """The games against an opponent since they last beat it."""
        tries = 0
        for result in self._results(game):
            if result.level == level and not result.own_rules:
                tries = 0 if result.beat_computer else tries + 1
        return tries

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

    def _stars_from(self, game: str, results: Iterable[Result]) -> list[int]:
        """A best win from before the log has full marks, unless its own stars were stored."""
        bests, levels = self._feats(f"{BEST}/{game}"), range(1, len(LEVELS) + 1)
        stars = [
            self._highest(f"{STARS}/{game}/{level}", MOST_STARS)
            or MOST_STARS * (str(level) in bests)
            for level in levels
        ]
        for result in filter(_stars_of, results):
            stars[result.level - 1] = max(stars[result.level - 1], _stars_of(result))
        return stars

    def _best_of(self, game: str, results: list[Result]) -> int:
        wins = [
            r.level for r in results if r.beat_computer and not (r.played_for.eased or r.own_rules)
        ]
        return max([self._highest(f"{BEST}/{game}", len(LEVELS)), *wins])

    # Prizes and other choices. They are in the log so that they go wherever the stars go.

    def prizes(self, box: Box) -> list[Prize]:
        stars = sum(self.stars(box.id))
        return [prize for prize in box.prizes if prize.stars <= stars]

    def in_use(self, box: Box) -> list[Prize]:
        """The boards, pieces and backs that they have chosen: at most one of each kind."""
        chosen = self.choices(box.id)
        won = self.prizes(box) if chosen else []
        return [prize for prize in won if chosen.get(prize.kind) == prize.id]

    def look(self, box: Box) -> Look:
        return {prize.kind: prize.style for prize in self.in_use(box)}

    def choices(self, group: str) -> dict[str, str]:
        """Their latest choice of each thing in a group."""
        return {thing: value for __, thing, value in self._choices(group)}

    def choose(self, group: str, thing: str, value: str, now: int) -> None:
        # A clock that is behind must not put a new choice before an old one.
        when = max([now, *(earlier + 1 for earlier, *__ in self._choices(group))])
        if self.choices(group).get(thing) != value:
            self._note(f"{CHOSE}/{group}", f"{when}/{thing}/{value}")

    def _choices(self, group: str) -> list[tuple[int, str, str]]:
        names = self._feats(f"{CHOSE}/{group}")
        found = filter(None, (re.fullmatch(r"([0-9]{1,20})/(\w+)/(\w*)", name) for name in names))
        return sorted((int(parts[1]), parts[2], parts[3]) for parts in found)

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
