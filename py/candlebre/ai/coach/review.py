"""Reviewing a game from its end backwards, so that each move can use what was proved after it.

A move is marked only for a flaw that can be shown, and never in a position that was already lost.
"""

from collections.abc import Sequence
from contextlib import suppress
from math import exp
from random import Random
from typing import Any, NamedTuple

from candlebre.ai.coach.flaws import Flaws
from candlebre.ai.coach.hint import explain, reason_of
from candlebre.ai.coach.proofs import Proofs
from candlebre.ai.findings import HOPEFUL, Flaw, Mark, Proof, Verdict, chance_for, proof_of
from candlebre.ai.player import StrategyMaker, imagine
from candlebre.ai.search.alpha_beta import Rated, Search, deepen, deepen_together
from candlebre.ai.strategy import DECIDED, ODDS, WIN, AnyStrategy
from candlebre.ai.work import ENDLESS, Meter, OutOfWork, Work
from candlebre.core.match import Match

WORK = 70_000
SECOND_LOOK = 150_000
PROOF_WORK = 3_000_000
"""Few proofs take a tenth of this. One that runs out leaves its move unjudged."""

BLUNDER, MISTAKE = 0.25, 0.12
"""The losses, as shares of the mover's chance, that earn each mark."""
AS_GOOD = 15
"""A move within this gap of the best is as good, for all that the search can tell."""
COSTLY = 90
"""The gap of about one piece."""

_BEYOND_DOUBT = 170
_WORK_FOR_DEALS = 2 * WORK
_DEPTH = 12
_LONGEST_LINE = 16
"""The most moves of the game itself that are played out to show a flaw."""
_SHARE_FOR_BEST = 0.65
_HUMAN_SCALE = 1.5
"""People let more advantages slip than the computer does, so log-odds are divided by this."""
_WON = 30 * ODDS
"""What a won game counts as in a gap."""
_A_MOVE_LATER = 10
_DOUBT = 0.01
"""What stays of the weaker side's chance, for as long as nothing is proved."""


class Comparison(NamedTuple):
    best: Rated
    played: Rated
    chance: float
    """The mover's expected result with the best move, from 0 to 1."""
    loss: float
    """How much of that the move threw away."""
    gap: int
    """The loss in log-odds, which still tell moves apart when a side is far behind."""


def chance_of(score: int) -> float:
    chance = 1 / (1 + exp(-max(-30.0, min(score / ODDS / _HUMAN_SCALE, 30.0))))
    return max(_DOUBT, min(chance, 1 - _DOUBT))


def strongest_deals(match: Match, strategy: StrategyMaker) -> Work[list[tuple[Match, AnyStrategy]]]:
    """What the mover could see, with the top level's evaluator."""
    deals = [(match, strategy(match.game))]
    if (state := match.information_state()).has_secrets:
        rules, rng = type(match.game), Random(len(state.moves))
        deals = yield from imagine(state, rules, strategy, _WORK_FOR_DEALS, rng, Meter())
    return [(deal, each.learned(deal.position)) for deal, each in deals]


class Comparer:
    """Compares moves over `deals`, the matches that the mover's information state allows."""

    def __init__(self, deals: Sequence[tuple[Match, AnyStrategy]]) -> None:
        match, self._strategy = deals[0]
        self._position, self._meter = match.position, Meter(WORK)
        self.searches = [Search(each, deal, self._meter, impartial=True) for deal, each in deals]
        self._depth = self._strategy.moves_left(self._position) or _DEPTH
        if self._strategy.preparing(self._position):
            self._depth = 1

    def rank(self, among: Sequence[Any] = (), work: int = WORK) -> Work[list[Rated]]:
        """Some moves, or else all that are worth searching. Only the first has its true score."""
        self._allow(work, _SHARE_FOR_BEST)
        rated = [Rated(move) for move in among or self._strategy.root_moves(self._position)]
        if len(self.searches) > 1:
            return (yield from deepen_together(self.searches, rated, self._depth))
        return (yield from deepen(self.searches[0], rated, self._depth))

    def look_again(self, best: Any, played: Any, work: int = SECOND_LOOK) -> Work[Comparison]:
        """Compare two moves with a new budget."""
        self._allow(work, 1.0)
        return (yield from self.compare(best, played))

    def _allow(self, work: int, share: float) -> None:
        """Start a new budget. The searches keep what they have learnt."""
        self._meter = Meter(work)
        self._meter.share = share
        for search in self.searches:
            search.meter = self._meter

    def compare(self, best: Any, played: Any) -> Work[Comparison]:
        """Compare two moves at the greatest depth that both reach with the work that is left."""
        scores: dict[Any, list[int]] = {}
        self._meter.share = ENDLESS  # The first round must finish.
        with suppress(OutOfWork):
            for depth in range(1, self._depth + 1):
                deeper: dict[Any, list[int]] = {best: [], played: []}
                for move, found in deeper.items():
                    for search in self.searches:
                        found.append((yield from search.score(move, depth)))
                scores = deeper
                self._meter.share = 1.0
                if best == played and depth >= 3:
                    break
        return _comparison(best, scores[best], played, scores[played])


def _comparison(best: Any, its: list[int], played: Any, own: list[int]) -> Comparison:
    """Each list has a move's score in every deal."""
    deals = len(its)
    gap = (sum(map(_for_a_gap, its)) - sum(map(_for_a_gap, own))) // deals
    if gap <= 0:
        best, its, gap = played, own, 0
    chance, own_chance = (sum(map(chance_of, scores)) / deals for scores in (its, own))
    loss = max(chance - own_chance, 0.0)
    return Comparison(
        Rated(best, sum(its) // deals), Rated(played, sum(own) // deals), chance, loss, gap
    )


def _for_a_gap(score: int) -> int:
    """Once a game is decided, a wider margin still counts, and so does a quicker win."""
    if abs(score) < DECIDED:
        return score
    beyond = abs(score) - WIN
    won = _WON + (beyond // 2 if beyond > 0 else beyond * _A_MOVE_LATER)
    return won if score > 0 else -won


def review_moves(
    match: Match, strategy: StrategyMaker, counts: range, later: Proof | None
) -> Work[list[Verdict]]:
    """The verdict after each of these numbers of moves, which count down.

    `later` is the proof of the position after the first of them.
    """
    verdicts, moves = [], match.moves
    for made in counts:
        position = match.since_capture(made)
        following = moves[made : made + _LONGEST_LINE]
        verdicts.append((yield from review_move(position, strategy, following, later)))
        later = verdicts[-1].proof
    return verdicts


def review_move(
    match: Match,
    strategy: StrategyMaker,
    following: Sequence[str],
    later: Proof | None = None,
    is_thorough: bool = False,
) -> Work[Verdict]:
    """Judge the first of the moves that followed a position or, with none, the position alone.

    Moves are compared on what the mover could see, and proved with the true cards. Unless it
    `is_thorough`, a proof goes to the horizon only where a search or `later` says that it may pay.
    """
    deals = yield from strongest_deals(match, strategy)
    comparer, game, position = Comparer(deals), match.game, match.position
    ranking = [rated.move for rated in (yield from comparer.rank())]
    played = game.read_move(position, following[0]) if following else ranking[0]
    found = yield from comparer.compare(ranking[0], played)
    reviewer = _Reviewer(match, strategy(game), comparer, found, following)
    verdict = yield from reviewer.verdict(ranking, later, is_thorough)
    has_choice = following and len(game.moves(position)) > 1
    return verdict if has_choice else Verdict(verdict.chance, proof=verdict.proof)


class _Reviewer:
    """Turns a comparison into a verdict, by looking for a flaw that explains it."""

    def __init__(
        self,
        match: Match,
        strategy: AnyStrategy,
        comparer: Comparer,
        found: Comparison,
        following: Sequence[str],
    ) -> None:
        self._match, self._strategy, self._following = match, strategy, following
        self._comparer, self._found = comparer, found
        self._played, self._side = found.played.move, int(match.position.turn)
        self._secrets = match.information_state().has_secrets
        self._flaws = Flaws(match, strategy, self._played)
        self._proofs = Proofs(match, strategy, Meter(PROOF_WORK))

    def verdict(self, ranking: list[Any], later: Proof | None, is_thorough: bool) -> Work[Verdict]:
        position = self._match.position
        if self._strategy.preparing(position):
            return self._unjudged()
        if self._proofs.is_in_reach:
            moves = list(dict.fromkeys((*ranking, *self._strategy.proof_moves(position))))
            try:
                if verdict := (yield from self._proved(moves, later, is_thorough)):
                    return verdict
            except OutOfWork:
                return self._unjudged()
        elif later and later.winner == self._side:
            return (yield from self._judged(None, later, is_best=True))
        if self._found.best.score < -DECIDED:
            return self._unjudged()
        return (yield from self._judged((yield from self._lesser_flaw())))

    def _proved(
        self, moves: list[Any], later: Proof | None, is_thorough: bool
    ) -> Work[Verdict | None]:
        """The verdict, where a proof settles it."""
        found, proofs, side = self._found, self._proofs, self._side
        if outcome := self._match.preview(self._played).outcome:
            later = proof_of(self._match, outcome)
        may_blame_in_vain = found.chance < HOPEFUL and found.gap > AS_GOOD
        is_sharp = is_thorough or may_blame_in_vain or abs(found.played.score) > DECIDED
        later = later or (
            yield from proofs.after(self._played, proofs.horizon if is_sharp else proofs.glance)
        )
        points = later.points(side) if later else 0.5
        others = [move for move in moves if move != self._played]
        if later and points == 1:
            return (yield from self._still_winning(later, others))
        reach = proofs.horizon if found.best.score > DECIDED else 1
        if later and not points:
            return (yield from self._losing(later, others, reach))
        if won := (yield from proofs.win(others, reach)):
            if later and proofs.is_exact:
                return (yield from self._spoiled(later, won[1], won[0]))
            return (yield from self._missed(*won))
        if proofs.is_exact:
            return (yield from self._judged(None, later, is_best=True))
        # The search is selective, so its favourite may walk into a short win.
        sound = yield from proofs.escape(dict.fromkeys((found.best.move, *moves)), proofs.glance)
        if sound != found.best.move:
            self._found = yield from self._comparer.look_again(sound, self._played, WORK)
        return None

    def _losing(self, later: Proof, others: list[Any], reach: int) -> Work[Verdict]:
        """The cheap proofs come first, so that a plain blunder is blamed if the work runs out."""
        proofs, proof = self._proofs, None
        best = yield from proofs.escape(others, proofs.glance)
        with suppress(OutOfWork):
            if not (isinstance(best, Proof) or proofs.is_exact):
                best = yield from proofs.escape(others[others.index(best) :], proofs.horizon)
            if isinstance(best, Proof):
                return self._unjudged(max(best, later))
            won = yield from proofs.win(others[others.index(best) :], reach)
            proof, best = won or (Proof(None) if proofs.is_exact else None, best)
        self._proofs = Proofs(self._match, self._strategy, Meter(PROOF_WORK))
        return (yield from self._spoiled(later, best, proof))

    def _still_winning(self, later: Proof, others: list[Any]) -> Work[Verdict]:
        """A move that keeps a win is as good as any, unless another ended the game there."""
        proof = later if self._proofs.is_exact else later._replace(moves=later.moves + 1)
        if proof.moves > 1 and (won := (yield from self._proofs.win(others, 1))):
            verdict = yield from self._missed(*won)
            return verdict._replace(loss=0.0, mark="mistake")
        return (yield from self._judged(None, proof, is_best=True))

    def _missed(self, proof: Proof, best: Any) -> Work[Verdict]:
        found = self._found
        loss = 1 - chance_of(found.played.score)
        self._found = found._replace(best=Rated(best), loss=loss, gap=max(found.gap, COSTLY))
        flaw = Flaw("misses-win" if proof.moves == 1 else "misses-forced-win", moves=proof.moves)
        return (yield from self._judged(flaw, proof))

    def _spoiled(self, later: Proof, best: Any, proof: Proof | None) -> Work[Verdict]:
        """The move is proved to do worse than `best`, of which `proof` may be known."""
        found, game = self._found, self._match.game
        if self._secrets and found.loss < MISTAKE:  # The mover could not have known.
            return self._unjudged(proof)
        chance = proof.points(self._side) if proof else found.chance
        if proof is None and best != found.best.move:
            chance = (yield from self._comparer.look_again(best, best, WORK)).chance
        if later.moves <= self._proofs.horizon and (yield from self._can_show(later)):
            line = yield from self._proofs.line(self._played, later)
        else:
            line = []
            ahead = self._match.copy()
            for text in self._following:
                line.append(game.read_move(ahead.position, text))
                ahead.play(text)
            del line[0]
        loss = chance - later.points(self._side)
        self._found = Comparison(Rated(best), found.played, chance, loss, max(found.gap, COSTLY))
        return (yield from self._judged(self._flaws.decisive(later, line, best), proof))

    def _can_show(self, later: Proof) -> Work[bool]:
        """A proof that was carried back may rest on a move that a quick prover does not try."""
        return self._proofs.is_exact or bool(
            (yield from self._proofs.loss(self._played, later.moves))
        )

    def _unjudged(self, proof: Proof | None = None) -> Verdict:
        return Verdict(self._chance(proof), proof=proof)

    def _chance(self, proof: Proof | None) -> float:
        return proof.points(0) if proof else chance_for(self._side, self._found.chance)

    def _judged(
        self, flaw: Flaw | None, proof: Proof | None = None, is_best: bool = False
    ) -> Work[Verdict]:
        found, match = self._found, self._match
        if flaw is None and (is_best or found.gap <= AS_GOOD):
            found = found._replace(best=found.played, loss=0.0, gap=0)
        reason = yield from explain(match, self._strategy, found.best.move, self._secrets)
        if proof and proof.winner == self._side and reason.kind != "wins" and not self._secrets:
            reason = reason_of(proof)
        mark: Mark = ""
        if flaw and self._deserves_a_mark(flaw):
            mark = "blunder" if flaw.loses_game or found.loss >= BLUNDER else "mistake"
        best, loss = match.game.write_move(found.best.move), round(found.loss, 3)
        return Verdict(self._chance(proof), best, reason, loss, found.gap, mark, flaw, proof)

    def _lesser_flaw(self) -> Work[Flaw | None]:
        flaws, comparer, first = self._flaws, self._comparer, self._found
        flaw = None
        if first.gap > AS_GOOD:
            flaw = flaws.needless_draw() or flaws.worse_captures(first.best.move)
        if flaw is None and (safer := (yield from flaws.safer_moves())):
            # The best move may give up a piece too, but a plainer one can still be better.
            safest = (yield from comparer.rank(safer))[0].move
            second = yield from comparer.look_again(safest, self._played)
            if second.gap > AS_GOOD and (flaw := flaws.worse_captures(safest)):
                self._found = second._replace(chance=max(first.chance, second.chance))
                return flaw
        if not (flaw or self._is_costly()):
            return None
        if first.gap < _BEYOND_DOUBT or not flaw:
            self._found = yield from comparer.look_again(first.best.move, self._played)
        if self._found.gap <= AS_GOOD:
            return None
        return flaw or (yield from flaws.worse_prospects(first.best.move))

    def _is_costly(self) -> bool:
        return self._found.loss >= MISTAKE or self._found.gap >= COSTLY

    def _deserves_a_mark(self, flaw: Flaw) -> bool:
        if flaw.loses_game or flaw.ending:
            return True
        if flaw.kind in ("misses-win", "loses-fight", "leaves-open", "bad-swap", "poor-swap"):
            return True
        if flaw.kind in ("misses-capture", "allows-attack"):
            return self._is_costly()
        # Nothing on the board shows a newcomer why a move that only weakens is bad.
        return flaw.kind != "weakens" and self._found.loss >= MISTAKE
