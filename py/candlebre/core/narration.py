"""A game's pieces, moves and endings in sentences, and the contract for a game's own words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import ClassVar

from candlebre.core.game import AnyGame, Event, Gesture, Outcome, View
from candlebre.core.match import DRAWS
from candlebre.i18n import _, ngettext

_ENDINGS = {
    # Translators: {loser} and {winner} are a side, such as Red, or a player's name.
    "resignation": _("{loser} resigned."),
    "agreement": _("Both sides agreed to it."),
    "time": _("{loser} ran out of time."),
    **DRAWS,
}
_FATES = {
    "remove": _("The piece on {cell} is gone."),
    "convert": _("The piece on {cell} changes sides."),
    "barrier": _("The piece on {cell} is now a barrier."),
}
_MOVES_MADE = {
    # Translators: A screen reader says these. {piece} is such as "red card 9 2 2", and {cell} such
    # as "c3".
    "pick": _("{side} picked: {piece}."),
    "place": _("{side} placed on {cell}: {piece}."),
    "move": _("{side} moved from {source} to {cell}: {piece}."),
}


class Wording:
    """A game names its sides, and replaces any sentence that it can put better.

    These sentences speak of pieces. `CardWording` has their like for cards.
    """

    sides: ClassVar[Mapping[str, str]]
    """Each side's name, by its id."""
    wins: ClassVar[Mapping[str, str]]
    """The headline when a side has won, by its id."""
    endings: ClassVar[Mapping[str, str]] = {}
    """A sentence for each reason. It may use {winner}, {loser}, and the scores {high} and {low}."""
    own_goals: ClassVar[Mapping[str, str]] = {}
    """For a reason by which a player's own move can lose, the warning before it is played."""
    auto_finish: ClassVar[Mapping[str, str]] = {}
    """For each phase that the computer offers to finish for a player, the button's label."""
    opening_variants: ClassVar[tuple[str, ...]] = ()
    """The variants that change only how a game starts, so that a puzzle need not name them."""
    goes_again: ClassVar[Mapping[str, str]] = {}
    """By side, what is said when it moves twice running because the other side cannot."""
    alarm_switch: ClassVar[tuple[str, str] | None] = None
    """The label and the note of the setting that turns the alarm on."""

    out_of_reach = _("Nothing of yours can go there.")
    choose_second = _("Now choose the piece to go there.")
    not_yours = _("That is not your piece.")
    not_now = _("That piece cannot be played now. Choose one from your hand.")
    face_down = _("That piece is still face down. Play the one that is face up.")
    nobodys = _("That cannot be moved.")
    which_piece = _("Use the piece that is marked in green. Ask again to see where.")

    def __init__(self, game: AnyGame) -> None:
        self.game = game

    def prompt(self, view: View) -> str:
        """What the side to move should do first."""
        return _("Choose a piece.")

    def alarm(self, piece: str) -> str:
        """Said while `Controls.alarm` names a cell, with this piece on it or none."""
        return ""

    def describe(self, piece: str, cell: str = "") -> str:
        """A piece for someone who cannot see it. On a cell, say which way it faces."""
        return piece

    def ending(self, reason: str, score: int) -> str:
        """The sentence of `endings` for a reason, in the form that suits the winner's score."""
        return {**_ENDINGS, **self.endings}.get(reason, _("The game is over."))

    def stuck(self, piece: str) -> str:
        """Why a player's own piece has no move."""
        return _("That piece has nowhere to go.")

    def score_note(self, side: str) -> str:
        """What follows a side's score, such as "of 14"."""
        return ""

    def score_remark(self, reason: str, called: Mapping[str, str]) -> str:
        """What an ending should add about the score. `called` has each side's name."""
        return ""

    def takings(self, won: int, lost: int) -> str:
        """What a move that is about to be played would win and lose."""
        if won and lost:
            sentence = ngettext(
                "You take {won} piece and lose {lost}.",
                "You take {won} pieces and lose {lost}.",
                won,
            )
        elif won:
            sentence = ngettext("You take {won} piece.", "You take {won} pieces.", won)
        elif lost:
            sentence = ngettext("You lose {lost} piece.", "You lose {lost} pieces.", lost)
        else:
            sentence = _("Nothing is taken.")
        return sentence.format(won=won, lost=lost)


class CardWording(Wording):
    """For a game whose pieces are cards."""

    cards: ClassVar[Mapping[str | None, str]]
    """By its side, what a card with these {numbers} is called."""
    hidden_cards: ClassVar[Mapping[str | None, str]]
    """By its side, what a face-down card is called."""

    choose_second = _("Now choose the card to go there.")
    not_yours = _("That is not your card.")
    not_now = _("That card cannot be played now. Choose one from your hand.")
    face_down = _("That card is still face down. Play the one that is face up.")
    which_piece = _("Use the card that is marked in green. Ask again to see where.")

    def describe(self, piece: str, cell: str = "") -> str:
        card = self.game.read_piece(piece)
        if card.is_hidden:
            return self.hidden_cards[card.side]
        return self.cards[card.side].format(numbers=" ".join(card.face))

    def stuck(self, piece: str) -> str:
        return _("That card has nowhere to go.")

    def takings(self, won: int, lost: int) -> str:
        if won and lost:
            sentence = ngettext(
                "You take {won} card and lose {lost}.", "You take {won} cards and lose {lost}.", won
            )
        elif won:
            sentence = ngettext("You take {won} card.", "You take {won} cards.", won)
        elif lost:
            sentence = ngettext("You lose {lost} card.", "You lose {lost} cards.", lost)
        else:
            sentence = _("Nothing is taken.")
        return sentence.format(won=won, lost=lost)


def headline(wording: Wording, turn: str, result: Outcome | None) -> str:
    if result is None:
        return _("{side} to move").format(side=wording.sides[turn])
    return winner(wording, result.winner)


def winner(wording: Wording | type[Wording], side: str | None) -> str:
    return wording.wins[side] if side else _("A draw")


def ending(
    wording: Wording, view: View, result: Outcome | None, called: Mapping[str, str] | None = None
) -> str:
    """How a game ended, or "" if it has not. `called` replaces the sides' names."""
    if result is None:
        return ""
    called = called or wording.sides
    won = result.winner or view.turn
    (lost,) = (side for side in wording.sides if side != won)
    low, high = sorted(view.score.values())
    sentence = wording.ending(result.reason, view.score[won])
    told = sentence.format(winner=called[won], loser=called[lost], high=high, low=low)
    return sentences(told, wording.score_remark(result.reason, called))


def foreseen(wording: Wording, outcome: Outcome | None, mover: str) -> str:
    """How a move that is about to be played would end the game, if it would."""
    if outcome is None:
        return ""
    if outcome.winner is None:
        return _("That ends the game in a draw.")
    if outcome.winner == mover:
        return _("That wins the game!")
    return wording.own_goals.get(outcome.reason, _("That loses the game."))


def draw_warning(moves_left: int) -> str:
    return ngettext(
        "A draw in {count:,} move, unless something is taken.",
        "A draw in {count:,} moves, unless something is taken.",
        moves_left,
    ).format(count=moves_left)


def fights(events: Iterable[Event]) -> str:
    """A lone fight in brief. Several get "", because the board shows them better."""
    found = [event for event in events if event.is_fight]
    return _fight(found[0], names_cell=False) if len(found) == 1 else ""


def preview(events: Iterable[Event]) -> str:
    """For a listener: all that a move would do."""
    return _consequences(events) or _("No fight.")


def named(name: str, card: str) -> str:
    """A card's description, after its name if it has one."""
    return _("{name}, {card}").format(name=name, card=card) if name else card


def move_made(
    wording: Wording, side: str, events: Sequence[Event], name_of: Callable[[str, str], str]
) -> str:
    """For a listener: who moved, where, and all that came of it. `name_of` takes piece and cell."""
    move = next(event for event in events if event.kind in _MOVES_MADE)
    piece = named(name_of(move.piece, move.cell), wording.describe(move.piece, move.cell))
    sentence = (
        # Translators: The card was turned round where it stands.
        _("{side} turned on {cell}: {piece}.")
        if move.source == move.cell != ""
        else _MOVES_MADE[move.kind]
    )
    name = wording.sides[side]
    made = sentence.format(side=name, piece=piece, source=move.source, cell=move.cell)
    return sentences(made, _consequences(events))


def suggestion(wording: Wording, move: Gesture, stars: Sequence[str] = (), name: str = "") -> str:
    """For a listener: the move that the board shows in green, and where its stars are."""
    source, target, piece = move
    if source == target:
        sentence = _("Hint: {piece}, turning on {source}.")
    elif source in wording.game.cells and target:
        sentence = _("Hint: {piece}, from {source}, to {cell}.")
    elif source in wording.game.cells:
        sentence = _("Hint: {piece}, from {source}.")
    else:
        sentence = _("Hint: {piece}, to {cell}.") if target else _("Hint: {piece}.")
    described = named(name, wording.describe(piece, target))
    hint = sentence.format(piece=described, source=source, cell=target)
    return sentences(hint, starred(stars))


def starred(cells: Sequence[str]) -> str:
    """For a listener: the cells that the board marks with stars."""
    # Translators: The squares that are marked with a star.
    return _("Stars: {cells}.").format(cells=", ".join(cells)) if cells else ""


def sentences(*parts: str) -> str:
    """Whole sentences one after another. Empty ones are left out."""
    return " ".join(part for part in parts if part)


def _fight(event: Event, names_cell: bool) -> str:
    ours, theirs = event.numbers
    if ours == theirs:
        # Translators: {ours} and {theirs} are the two numbers that meet, such as 9 and 3.
        brief, full = _("{ours} ties with {theirs}."), _("{ours} ties with {theirs} on {cell}.")
    elif ours > theirs:
        brief, full = _("{ours} beats {theirs}."), _("{ours} beats {theirs} on {cell}.")
    elif event.kind == "spared":
        brief, full = _("{ours} cannot beat {theirs}."), _("{ours} cannot beat {theirs} on {cell}.")
    else:
        brief, full = _("{ours} loses to {theirs}."), _("{ours} loses to {theirs} on {cell}.")
    return (full if names_cell else brief).format(ours=ours, theirs=theirs, cell=event.cell)


def _consequences(events: Iterable[Event]) -> str:
    said = []
    for event in events:
        if event.is_fight:
            said.append(_fight(event, names_cell=True))
        elif event.defeats:
            said.append(_FATES[event.kind].format(cell=event.cell))
    return sentences(*said)
