"""What happens in a game, in sentences."""

from collections.abc import Iterable

from candlebre.ai.levels import LEVELS
from candlebre.core.controls import Controls
from candlebre.core.game import Event, Outcome
from candlebre.core.match import QUIET_LIMIT, Match

QUIET_WARNING = 30
_ENDINGS = {
    "resignation": "{loser} resigned.",
    "repetition": "The same position came up three times.",
    "no-captures": f"{QUIET_LIMIT} moves went by without a capture.",
}
_FATES = {
    "remove": "{} is gone.",
    "convert": "{} changes sides.",
    "barrier": "{} is now a barrier.",
}


def count(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'s' * (number != 1)}"


def level_name(level: int) -> str:
    return f"Level {level}, {LEVELS[level - 1].name}"


def headline(match: Match, controls: Controls) -> str:
    if not match.result:
        return f"{match.turn.title()} to move"
    if not match.result.winner:
        return "A draw"
    return f"{match.result.winner.title()} win{'s' * (not controls.plural_sides)}!"


def ending(match: Match, controls: Controls) -> str:
    if not match.result:
        return ""
    winner = match.result.winner or match.turn
    points = match.view(None).score
    score = sorted(points.values(), reverse=True)
    sentence = {**_ENDINGS, **controls.endings}.get(match.result.reason, "The game is over.")
    return sentence.format(
        winner=winner.title(),
        loser=match.opponent(winner).title(),
        held=points.get(winner),
        score="\u00a0to\u00a0".join(map(str, score)),
    )


def foreseen(outcome: Outcome, mover: str, controls: Controls) -> str:
    """How a move that is about to be played would end the game."""
    if not outcome.winner:
        return "That ends the game in a draw."
    if outcome.winner == mover:
        return "That wins the game!"
    return controls.own_goals.get(outcome.reason, "That loses the game.")


def quiet_warning(match: Match) -> str:
    left = QUIET_LIMIT - match.plies[-1].quiet
    if match.result or left > QUIET_WARNING:
        return ""
    return f"A draw in {count(left, 'move')}, unless something is taken."


def fight(event: Event) -> str:
    ours, theirs = event.numbers
    if ours == theirs:
        return f"{ours} ties with {theirs}"
    verb = "beats" if ours > theirs else "loses to" if event.kind == "fight" else "cannot beat"
    return f"{ours} {verb} {theirs}"


def fights(events: Iterable[Event]) -> str:
    return ", then ".join(fight(event) for event in events if event.kind in ("fight", "spared"))


def takings(won: int, lost: int, noun: str) -> str:
    parts = [f"take {count(won, noun)}"] * bool(won) + [f"lose {count(lost, noun)}"] * bool(lost)
    return f"You {' and '.join(parts)}." if parts else "Nothing is taken."


def consequences(events: Iterable[Event]) -> str:
    sentences = []
    for event in events:
        if event.kind in ("fight", "spared"):
            sentences.append(f"{fight(event)} on {event.cell}.")
        elif event.defeats:
            sentences.append(_FATES[event.kind].format(f"The piece on {event.cell}"))
    return " ".join(sentences)


def last_move(match: Match, controls: Controls) -> str:
    """For a listener: who moved, where, and all that came of it."""
    events = match.plies[-1].events
    act = next(event for event in events if event.kind in ("pick", "place", "move"))
    where = {"pick": "picked", "place": f"placed on {act.cell}"}.get(
        act.kind, f"moved from {act.source} to {act.cell}"
    )
    mover, piece = match.mover(len(match.plies) - 1).title(), controls.describe(act.piece, act.cell)
    return f"{mover} {where}: {piece}. {consequences(events)}".strip()
