"""A good move, and a reason for it that is checked against the rules."""

from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

from candlebre.ai.coach import lines
from candlebre.ai.coach.proofs import Proofs
from candlebre.ai.findings import Hint, Proof, Reason
from candlebre.ai.levels import LEVELS
from candlebre.ai.player import StrategyMaker, choose, imagine
from candlebre.ai.search.alpha_beta import Rated
from candlebre.ai.strategy import DECIDED, AnyStrategy
from candlebre.ai.work import Meter, OutOfWork, Work
from candlebre.core.game import AnyGame
from candlebre.core.match import InformationState, Match

ADVISER = LEVELS[-1]._replace(work=350_000)

_PROOF_WORK = 100_000


class Threat(NamedTuple):
    """The most that one move can do for the side to move."""

    wins: bool = False
    gain: int = 0
    """The other side's losses, less its own."""
    cells: tuple[str, ...] = ()


def hint(
    state: InformationState, rules: type[AnyGame], strategy: StrategyMaker, seed: int
) -> Work[Hint]:
    """The adviser's move for the side to move, and why."""
    rng, meter = Random(seed), Meter(ADVISER.work)
    deals = yield from imagine(state, rules, strategy, ADVISER.work, rng, meter)
    choice = yield from choose(deals, ADVISER, rng, meter)
    match, first_strategy = deals[0]
    reason = yield from reason_for(match, first_strategy, choice, state.has_secrets)
    return Hint(match.game.write_move(choice.move), reason)


def reason_for(match: Match, strategy: AnyStrategy, choice: Rated, secrets: bool) -> Work[Reason]:
    """A win or a loss that the search saw, if it can be proved, or else what `explain` says."""
    reason = None
    if choice.score > DECIDED and not secrets:
        reason = yield from _forced_win(match, strategy, choice.move)
    elif choice.score < -DECIDED and not secrets and (yield from _is_too_late(match, strategy)):
        reason = Reason("too-late")
    return reason or (yield from explain(match, strategy, choice.move, secrets))


def explain(match: Match, strategy: AnyStrategy, move: Any, secrets: bool) -> Work[Reason]:
    """The most pressing thing that is true of a move.

    With `secrets`, the other side's cards are a guess, so nothing is said of its moves.
    """
    game, before = match.game, match.position
    side, after = before.turn, game.apply(before, move)
    played = lines.after(match, move)
    if played.result and played.result.winner in (None, game.sides[side]):
        return Reason("wins" if played.result.winner else "draws")
    if strategy.preparing(before):
        return strategy.purpose(before, move)

    taken, lost = lines.takings(strategy, before, [move])
    replies = not (secrets or played.result) and after.turn != side
    feared = yield from _threat(strategy, strategy.null_move(before) if replies else None)
    remaining = yield from _threat(strategy, after if replies else None)
    if feared.wins and not remaining.wins:
        return Reason("stops-win")
    if taken > 0:
        if lost > 0:
            return Reason("trades", taken=taken, lost=lost)
        if replies and not remaining.wins and not remaining.gain:
            return Reason("takes-safely", taken=taken)
        return Reason("takes", taken=taken)
    if played.result:
        return Reason("ends")
    if feared.gain and not remaining.gain and not remaining.wins and not lost and feared.cells:
        return Reason("defends", cells=feared.cells)
    had = yield from _threat(strategy, before)
    has = yield from _threat(strategy, strategy.null_move(after) if after.turn != side else after)
    if has.wins and not had.wins and not secrets:
        return Reason("threatens-win")
    if has.gain > had.gain and has.cells:
        return Reason("threatens", cells=has.cells)
    return strategy.purpose(before, move)


def _forced_win(match: Match, strategy: AnyStrategy, move: Any) -> Work[Reason | None]:
    if strategy.ending(match.game.apply(match.position, move)) is not None:
        return None
    proofs = Proofs(match, strategy, Meter(_PROOF_WORK))
    with suppress(OutOfWork):
        if proofs.is_in_reach and (won := (yield from proofs.win([move], proofs.horizon))):
            return reason_of(won[0])
    return None


def _is_too_late(match: Match, strategy: AnyStrategy) -> Work[bool]:
    """Whether every move lets the other side win on the spot."""
    for move in match.game.moves(match.position):
        ply = match.preview(move)
        is_theirs = not ply.outcome and ply.position.turn != match.position.turn
        if not (is_theirs and (yield from _threat(strategy, ply.position)).wins):
            return False
    return True


def reason_of(win: Proof) -> Reason:
    """Why a move that is proved to win, but not on the spot, is good."""
    return Reason("forces-win", moves=win.moves) if win.moves else Reason("wins-ending")


def _threat(strategy: AnyStrategy, position: Any) -> Work[Threat]:
    """What the side to move threatens. Without a position, nothing."""
    game, worst = strategy.game, Threat()
    if position is None or game.outcome(position):
        return worst
    for count, move in enumerate(game.moves(position)):
        if count % 400 == 0:
            yield
        if strategy.wins_at_once(position, move):
            return Threat(wins=True)
        taken, lost = lines.takings(strategy, position, [move])
        if taken - lost > worst.gain:
            board, victim = game.view(position, None).board, game.sides[1 - position.turn]
            cells = tuple(
                event.cell
                for event in game.events(position, move)
                if event.defeats
                and event.cell in board
                and game.read_piece(board[event.cell]).side == victim
            )
            worst = Threat(False, taken - lost, cells)
    return worst
