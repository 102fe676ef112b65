"""The best lines from a position, for the analysis board."""

from contextlib import suppress
from typing import Any

from candlebre.ai.coach.lines import after
from candlebre.ai.coach.proofs import Proofs
from candlebre.ai.coach.review import Comparer, chance_of, strongest_deals
from candlebre.ai.findings import Line, Proof, chance_for
from candlebre.ai.player import StrategyMaker
from candlebre.ai.search.alpha_beta import Rated, Search
from candlebre.ai.strategy import DECIDED
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.match import Match

LINES = 3
_LONGEST = 8
_PROOF_SHARE = 6
"""The most work for proofs, as a multiple of that for the best line."""
_WORK_FOR_HORIZON = 200_000


def best_lines(match: Match, strategy: StrategyMaker, work: int) -> Work[list[Line]]:
    """Best first. No two only turn one card differently, and none goes on past a hidden card."""
    deals = yield from strongest_deals(match, strategy)
    comparer, (known, expert), side = Comparer(deals), deals[0], match.position.turn
    game, position = known.game, known.position
    has_secrets = match.information_state().has_secrets
    proofs = None if has_secrets else Proofs(match, expert, Meter(_PROOF_SHARE * work))
    lines: list[Line] = []
    moves = list(expert.root_moves(position))
    while moves and len(lines) < LINES:
        ranking = yield from comparer.rank(moves, work // (2 if lines else 1))
        (move, score, _), proof = ranking[0], None
        if proofs and proofs.is_in_reach:
            length = proofs.horizon if work >= _WORK_FOR_HORIZON else proofs.glance
            with suppress(OutOfWork):
                move, proof = yield from _proved(proofs, ranking, length)
        if proof is None and move != ranking[0].move:
            score = (yield from comparer.rank([move], work // 2))[0].score
        chance = proof.points(0) if proof else chance_for(side, chance_of(score))
        line = [move] if has_secrets else _followed(comparer.searches[0], known, move)
        lines.append(Line(chance, tuple(map(game.write_move, line)), proof))
        step = game.gesture(position, move)[:2]
        moves = [each for each in moves if game.gesture(position, each)[:2] != step]
    return sorted(lines, key=lambda line: -chance_for(side, line.chance))


def _proved(proofs: Proofs, ranking: list[Rated], length: int) -> Work[tuple[Any, Proof | None]]:
    """The best move that a proof leaves standing, since the selective search can miss a win."""
    moves = [rated.move for rated in ranking]
    if won := (
        yield from proofs.win(moves, length if ranking[0].score > DECIDED else proofs.glance)
    ):
        return won[1], won[0]
    escape = yield from proofs.escape(moves, length)
    if isinstance(escape, Proof):
        return moves[0], escape
    return escape, Proof(None) if proofs.is_exact else None


def _followed(search: Search, match: Match, move: Any) -> list[Any]:
    """A move, and those that the search expects after it."""
    line, later = [move], after(match, move)
    while len(line) < _LONGEST and not later.result:
        entry = search.table.get(later.position)
        if entry is None or entry[-1] is None:
            break
        line.append(entry[-1])
        later.play(match.game.write_move(entry[-1]))
    return line
