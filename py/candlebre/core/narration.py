"""A game's pieces, moves and endings in sentences, and the contract for a game's own words."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from candlebre.core.game import AnyGame, Event, Gesture, Outcome, View
from candlebre.core.match import QUIET_LIMIT
from candlebre.i18n import _, ngettext, plural


class Wording:
    """A game names its sides, and replaces any sentence that it can put better.

    These sentences speak of pieces. `CardWording` has the same ones for cards.
    """

    sides: ClassVar[Mapping[str, str]]
    """Each side's name, by its id."""
    wins: ClassVar[Mapping[str, str]]
    """The headline when a side has won, by its id."""
    endings: ClassVar[Mapping[str, str]] = {}
    """A sentence for each reason. It may use {winner}, {loser}, {score} and the winner's {held}."""
    own_goals: ClassVar[Mapping[str, str]] = {}
    """For a reason by which a player's own move can lose, the warning before it is played."""
    auto_finish: ClassVar[Mapping[str, str]] = {}
    """For each phase that the computer offers to finish for a player, the button's label."""
    opening_variants: ClassVar[tuple[str, ...]] = ()
    """The variants that change only how a game starts, so that a puzzle need not name them."""
    alarm: ClassVar[str] = ""
    """Said while `Controls.alarm` names a cell."""
    alarm_switch: ClassVar[tuple[str, str] | None] = None
    """The label and the note of the setting that turns the alarm on."""

    out_of_reach = _("Nothing of yours can go there.")
    choose_second = _("Now choose the piece to go there.")
    not_yours = _("That is not your piece.")
    not_now = _("That piece cannot be played now. Choose one from your hand.")
    face_down = _("That piece is still face down. Play the one that is face up.")
    nobodys = _("That cannot be moved.")
    which_piece = _("Use the piece that is marked in green. Ask again to see where.")
    counted = ("{} piece", "{} pieces")

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def prompt(self, view: View) -> str:
        """What the side to move should do first."""
        return _("Choose a piece.")

    def describe(self, piece: str, cell: str = "") -> str:
        """A piece for someone who cannot see it. On a cell, say which way it faces."""
        return piece

    def stuck(self, piece: str) -> str:
        """Why a player's own piece has no move."""
        return _("That piece has nowhere to go.")

    def score_note(self, side: str) -> str:
        """What follows a side's score, such as "of 14"."""
        return ""

    def takings(self, won: int, lost: int) -> str:
        """What a move that is about to be played would win and lose."""
        taken, given = plural(won, *self.counted), plural(lost, *self.counted)
        if won and lost:
            return f"You take {taken} and lose {given}."
        if won:
            return f"You take {taken}."
        return f"You lose {given}." if lost else _("Nothing is taken.")


class CardWording(Wording):
    """For a game of cards between Red and Blue."""

    sides: ClassVar[Mapping[str, str]] = {"red": _("Red"), "blue": _("Blue")}
    wins: ClassVar[Mapping[str, str]] = {"red": _("Red wins!"), "blue": _("Blue wins!")}

    choose_second = _("Now choose the card to go there.")
    not_yours = _("That is not your card.")
    not_now = _("That card cannot be played now. Choose one from your hand.")
    face_down = _("That card is still face down. Play the one that is face up.")
    which_piece = _("Use the card that is marked in green. Ask again to see where.")
    counted = ("{} card", "{} cards")

    def describe(self, piece: str, cell: str = "") -> str:
        card = self.game.read_piece(piece)
        name = {"red": _("red card"), "blue": _("blue card"), None: "card"}[card.side]
        return f"{name}, face down" if card.is_hidden else f"{name} {' '.join(card.face)}"

    def stuck(self, piece: str) -> str:
        return _("That card has nowhere to go.")


_ENDINGS = {
    "resignation": _("{loser} resigned."),
    "agreement": _("Both sides agreed to it."),
    "repetition": _("The same position came up three times."),
    "no-captures": f"{QUIET_LIMIT} moves went by without a capture.",
}
_FATES = {
    "remove": _("The piece on {cell} is gone."),
    "convert": _("The piece on {cell} changes sides."),
    "barrier": _("The piece on {cell} is now a barrier."),
}
_MOVES_MADE = {
    "pick": _("{side} picked: {piece}."),
    "place": _("{side} placed on {cell}: {piece}."),
    "move": _("{side} moved from {source} to {cell}: {piece}."),
}


def headline(game: Wording, turn: str, result: Outcome | None) -> str:
    if result is None:
        return _("{side} to move").format(side=game.sides[turn])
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
    sentence = {**_ENDINGS, **game.endings}.get(result.reason, _("The game is over."))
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
        return _("That ends the game in a draw.")
    if outcome.winner == mover:
        return _("That wins the game!")
    return game.own_goals.get(outcome.reason, _("That loses the game."))


def draw_warning(moves_left: int) -> str:
    return ngettext(
        "A draw in {count:,} move, unless something is taken.",
        "A draw in {count:,} moves, unless something is taken.",
        moves_left,
    ).format(count=moves_left)


def fights(events: Iterable[Event]) -> str:
    """A lone fight in brief. It is empty for several, which the board shows better."""
    brief = [_fight(event) for event in events if event.is_fight]
    return f"{brief[0]}." if len(brief) == 1 else ""


def preview(events: Iterable[Event]) -> str:
    """For a listener: all that a move would do."""
    return _consequences(events) or _("No fight.")


def move_made(game: Wording, side: str, events: Sequence[Event]) -> str:
    """For a listener: who moved, where, and all that came of it."""
    move = next(event for event in events if event.kind in _MOVES_MADE)
    piece = game.describe(move.piece, move.cell)
    sentence = (
        _("{side} turned on {cell}: {piece}.")
        if move.source == move.cell != ""
        else _MOVES_MADE[move.kind]
    )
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
