"""Opening a `#play=` link, and finding this device's copy of a game played by link."""

from collections.abc import Iterator
from contextlib import suppress

from candlebre.api import Match
from candlebre.app import address, widgets, words
from candlebre.app.play import PlayScreen
from candlebre.app.session import FRIEND, LINK_TAG, PERSON, Session
from candlebre.app.shell import Dialog, Screen, Shell
from candlebre.core.errors import RecordError
from candlebre.draw.markup import tag

WELCOME = "A friend has sent you a game, and you play {}. New to it? Rules explains it all."
SAME = "You already have this move."
OLDER = "That link is an older one. Here is the latest position."


def invite(shell: Shell, session: Session, staying: str) -> None:
    match = session.match
    notes = match.notes | {LINK_TAG: shell.library.new_link()}
    # Refuse now, and not on the friend's device, a game that a link cannot carry.
    Match.from_code(Match(match.game, match.moves, notes).to_code())
    session.seats[match.opponent(staying)], match.notes = FRIEND, notes


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    match = Match.from_code(f"play={fields['play']}")
    name = match.notes.get(LINK_TAG)
    if not name:
        return PlayScreen(shell, Session(match, address.read_seats(fields, match.game.sides)))
    copies = sorted(_copies(shell, name), key=lambda copy: -len(copy.match.moves))
    if not copies:
        session = Session(match, _seats_of_receiver(match))
        shell.notify(WELCOME.format(session.people[0].title()))
        return _arrive(shell, session)
    for session in copies:
        if _leads_to(match, session.match):
            same = _leads_to(session.match, match)
            return _resume(shell, session, SAME if same else OLDER)
    for session in copies:
        if _leads_to(session.match, match) and not _moves_made_for_us(session, match):
            session.match, session.future = match, []
            return _arrive(shell, session)
    screen = _resume(shell, copies[0], "")
    shell.dialog = _Departure(shell, copies[0], match)
    return screen


def _copies(shell: Shell, name: str) -> Iterator[Session]:
    for entry in shell.library.entries():
        if entry.link == name:
            with suppress(RecordError):  # A damaged copy is kept, and the link replaces it.
                yield shell.library.open(entry.id)


def _moves_made_for_us(session: Session, later: Match) -> list[str]:
    """Our side's moves in a link that we did not make here, even to take them back."""
    known = [*session.match.moves, *reversed(session.future)]
    return [
        move
        for n, move in enumerate(later.moves)
        if later.mover(n + 1) in session.people and known[n : n + 1] != [move]
    ]


def _leads_to(earlier: Match, later: Match) -> bool:
    moves = earlier.moves
    return (
        (earlier.game.id, earlier.game.tags) == (later.game.id, later.game.tags)
        and later.moves[: len(moves)] == moves
        and (not earlier.resigned or (earlier.resigned, moves) == (later.resigned, later.moves))
    )


def _seats_of_receiver(match: Match) -> list[int]:
    ended_by = match.resigned or (match.result and match.mover(len(match.moves)))
    sender = ended_by or match.opponent(match.turn)
    return [FRIEND if side == sender else PERSON for side in match.game.sides]


def _arrive(shell: Shell, session: Session) -> Screen:
    screen = PlayScreen(shell, session)
    replay = session.match.moves and not session.match.resigned
    screen.changed(screen.show_move(session.match) if replay else 0)
    return screen


def _resume(shell: Shell, session: Session, notice: str) -> Screen:
    screen = PlayScreen(shell, session)
    screen.show_address()
    shell.notify(notice)
    return screen


class _Departure(Dialog):
    def __init__(self, shell: Shell, ours: Session, theirs: Match) -> None:
        pairs = zip(ours.match.moves, theirs.moves, strict=False)
        shared = next((n for n, (one, other) in enumerate(pairs) if one != other), None)
        where = "Its set-up or ending is not the same."
        if _leads_to(ours.match, theirs):
            move = _moves_made_for_us(ours, theirs)[0]
            where = f"It has a move for your side, {move}, that was not made here."
        elif shared is not None:
            where = (
                f"They part after {words.count(shared, 'move')}: you have "
                f"{ours.match.moves[shared]}, and the link has {theirs.moves[shared]}. "
                "Someone may have taken a move back."
            )
        super().__init__(
            "This link departs from your game",
            tag("p", f"{where} Both games can be kept."),
            widgets.row(
                widgets.button("Open the link as a separate game", "branch", cls="primary"),
                widgets.button("Stay with my game", "close"),
                cls="stacked",
            ),
        )
        self._shell, self._branch = shell, Session(theirs, ours.seats.values())

    def on_branch(self, _: str) -> None:
        self._shell.start(self._branch)
