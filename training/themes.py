"""Naming what a puzzle teaches, from its solution against the best defence."""

from collections.abc import Sequence
from typing import Any

from candlebre.ai.coach import lines
from candlebre.ai.coach.lines import takings
from candlebre.ai.findings import Goal, Theme
from candlebre.ai.search.exact import Prover
from candlebre.ai.strategy import AnyStrategy
from candlebre.ai.work import Meter, finish
from candlebre.core.game import Event
from candlebre.core.match import Match


def main_line(goal: Goal, start: Match, strategy: AnyStrategy) -> list[Any] | None:
    """A solution against the best defence, or None if the goal cannot be forced."""
    prover = Prover(strategy, start.position.turn, Meter())
    if finish(prover.bound(start.position, goal.moves, goal.target)) < goal.target:
        return None
    return finish(lines.proved_line(prover, start, goal.moves, goal.target))


def theme_of(goal: Goal, start: Match, strategy: AnyStrategy, line: list[Any]) -> Theme:
    """The first theme, in this order, that is true of the line."""
    position, played = start.position, lines.after(start, *line)
    own = [
        (played.plies[index].position, move)
        for index, move in enumerate(line)
        if played.mover(index + 1) == start.turn
    ]
    taken = [takings(strategy, before, [move]).taken for before, move in own]
    opening = takings(strategy, position, line[:2])
    if goal.kind == "defend":
        return "defence"
    if any(_is_a_chain(start.game.events(before, move)) for before, move in own):
        return "chain"
    if len(own) > 1 and opening.lost > opening.taken and _gives_up_the_mover(played):
        return "sacrifice"
    if strategy.moves_left(position) is not None:
        most = max(takings(strategy, position, [m]).taken for m in start.game.moves(position))
        if taken[0] < most:
            return "patience"
    elif len(own) > 1:
        forked = _attacked(strategy, strategy.null_move(played.plies[1].position))
        forked -= _attacked(strategy, position)
        if len(forked) > 1 and taken[1]:
            return "fork"
        if not taken[0]:
            return "trap"
    if max(taken) > 1:
        return "double"
    if sum(map(bool, taken)) > 1 or (len(own) > 1 and goal.kind == "gain"):
        return "one-two"
    return "free" if goal.kind == "gain" else "finish"


def _arrival(events: Sequence[Event]) -> str:
    return next(event.cell for event in events if event.kind in ("move", "place"))


def _is_a_chain(events: list[Event]) -> bool:
    """A piece that has changed sides beats another."""
    return any(
        event.source != _arrival(events) and event.numbers[0] > event.numbers[1]
        for event in events
        if event.kind == "fight"
    )


def _gives_up_the_mover(played: Match) -> bool:
    cell = _arrival(played.plies[1].events)
    return any(e.defeats and e.cell == cell for ply in played.plies[1:3] for e in ply.events)


def _attacked(strategy: AnyStrategy, position: Any) -> set[str]:
    """The enemies that the side to move could take, in a move that loses nothing."""
    if position is None:
        return set()
    game = strategy.game
    return {
        event.cell
        for move in game.moves(position)
        if not takings(strategy, position, [move]).lost
        for event in game.events(position, move)
        if event.defeats
    }
