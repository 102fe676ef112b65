"""What a board says and how it is named, and a game's events and endings in sentences."""

from collections.abc import Iterable, Mapping, Sequence

from candlebre.core.game import Event, Gesture, Outcome, View
from candlebre.core.match import QUIET_LIMIT
from candlebre.wording.game import Wording
from candlebre.wording.plural import plural

BOARD = "Board"
POOL = "Cards to pick"
MOVE_BOX = "Move"
MOVES = "Moves"
SCORE = "Score"
MUTE, SOUND_ON = "Mute", "Sound on"
CANCEL = "Cancel"
EMPTY_CELL = "empty"
COPIES = "{card}, {count} of them"
HINTED = "{card}, hint"
CELL_STATES = {
    "target": "can go here",
    "held": "about to be played",
    "wanted": "chosen",
    "able": "can go to the chosen cell",
    "last": "last move",
    "danger": "in danger",
    "alarm": "can be taken",
    "hinted": "hint",
    "starred": "star",
}

LIFTED = "{piece}, lifted. Choose where it goes."
HELD = "{piece}, on {cell}."
CHOOSE_A_WAY = "Choose which way it faces."
WAYS = "Ways to play it"
PLAY_AS = "Play {piece}."
HAND = "Cards held by {side}"
TRAY = "Taken by {side}: {count}"
BEATEN = "{count} beaten"
TO_MOVE = "{side} to move"

_ENDINGS = {
    "resignation": "{loser} resigned.",
    "agreement": "Both sides agreed to it.",
    "repetition": "The same position came up three times.",
    "no-captures": f"{QUIET_LIMIT} moves went by without a capture.",
}
_FATES = {
    "remove": "The piece on {cell} is gone.",
    "convert": "The piece on {cell} changes sides.",
    "barrier": "The piece on {cell} is now a barrier.",
}
_MOVES_MADE = {
    "pick": "{side} picked: {piece}.",
    "place": "{side} placed on {cell}: {piece}.",
    "move": "{side} moved from {source} to {cell}: {piece}.",
}
_TURNED = "{side} turned on {cell}: {piece}."


def headline(game: Wording, turn: str, result: Outcome | None) -> str:
    if result is None:
        return TO_MOVE.format(side=game.sides[turn])
    return winner(game, result.winner)


def winner(game: Wording | type[Wording], side: str | None) -> str:
    return game.wins[side] if side else "A draw"


def ending(
    game: Wording, view: View, result: Outcome | None, called: Mapping[str, str] | None = None
) -> str:
    """`called` replaces the sides' names."""
    if result is None:
        return ""
    called = called or game.sides
    won = result.winner or view.turn
    (lost,) = (side for side in game.sides if side != won)
    low, high = sorted(view.score.values())
    sentence = {**_ENDINGS, **game.endings}.get(result.reason, "The game is over.")
    return sentence.format(
        winner=called[won],
        loser=called[lost],
        held=view.score[won],
        score=f"{high}\u00a0to\u00a0{low}",
    )


def foreseen(game: Wording, outcome: Outcome | None, mover: str) -> str:
    """How a move that is about to be played would end the game, if it would."""
    if outcome is None:
        return ""
    if outcome.winner is None:
        return "That ends the game in a draw."
    if outcome.winner == mover:
        return "That wins the game!"
    return game.own_goals.get(outcome.reason, "That loses the game.")


def draw_warning(moves_left: int) -> str:
    return plural(
        moves_left,
        "A draw in {} move, unless something is taken.",
        "A draw in {} moves, unless something is taken.",
    )


def fights(events: Iterable[Event]) -> str:
    """A lone fight in brief. It is empty for several, which the board shows better."""
    brief = [_fight(event) for event in events if event.is_fight]
    return f"{brief[0]}." if len(brief) == 1 else ""


def preview(events: Iterable[Event]) -> str:
    """For a listener: all that a move would do."""
    return _consequences(events) or "No fight."


def move_made(game: Wording, side: str, events: Sequence[Event]) -> str:
    """For a listener: who moved, where, and all that came of it."""
    move = next(event for event in events if event.kind in _MOVES_MADE)
    piece = game.describe(move.piece, move.cell)
    sentence = _TURNED if move.source == move.cell != "" else _MOVES_MADE[move.kind]
    made = sentence.format(side=game.sides[side], piece=piece, source=move.source, cell=move.cell)
    return sentences(made, _consequences(events))


def suggestion(game: Wording, move: Gesture, stars: Sequence[str] = ()) -> str:
    """For a listener: the move that the board shows in green, and where its stars are."""
    source, target, piece = move
    steps = [game.describe(piece, target)]
    if source == target:
        return sentences(f"Hint: {steps[0]}, turning on {source}.", starred(stars))
    if source in game.game.cells:
        steps.append(f"from {source}")
    if target:
        steps.append(f"to {target}")
    return sentences(f"Hint: {', '.join(steps)}.", starred(stars))


def starred(cells: Sequence[str]) -> str:
    """For a listener."""
    return f"Stars: {', '.join(cells)}." if cells else ""


def sentences(*parts: str) -> str:
    """Whole sentences one after another. Empty ones are left out."""
    return " ".join(part for part in parts if part)


def _fight(event: Event) -> str:
    ours, theirs = event.numbers
    if ours == theirs:
        return f"{ours} ties with {theirs}"
    if ours > theirs:
        return f"{ours} beats {theirs}"
    if event.kind == "spared":
        return f"{ours} cannot beat {theirs}"
    return f"{ours} loses to {theirs}"


def _consequences(events: Iterable[Event]) -> str:
    said = []
    for event in events:
        if event.is_fight:
            said.append(f"{_fight(event)} on {event.cell}.")
        elif event.defeats:
            said.append(_FATES[event.kind].format(cell=event.cell))
    return sentences(*said)
