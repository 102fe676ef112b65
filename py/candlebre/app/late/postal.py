"""Opening a `#play=` link, and finding this device's copy of a game played by link."""

from collections.abc import Iterator
from contextlib import suppress

from candlebre.api import Match, read_link
from candlebre.app import address, widgets, words
from candlebre.app.play import PlayScreen
from candlebre.app.session import FRIEND, LINK_TAG, PERSON, Session
from candlebre.app.shell import Dialog, Screen, Shell
from candlebre.core.errors import RecordError
from candlebre.draw.markup import tag

WELCOME = "This game is played by link. New to it? Rules explains it all."
SAME = "You already have this move."
OLDER = "That link is an older one. Here is the latest position."
ELSEWHERE = "This link has a move for your side, {}, that was made on another device or browser."
RESIGNED = "{} resigned while a move was on its way, and the resignation stands."
ENDED_FIRST = "{} resigned, but the last move had already ended the game. Its result stands."


def invite(shell: Shell, session: Session, staying: str) -> None:
    match = session.match
    notes = match.notes | {LINK_TAG: shell.library.new_link()}
    # Refuse now, and not on the friend's device, a game that a link cannot carry.
    read_link({"play": Match(match.game, match.moves, notes).to_code()})
    session.seats[match.opponent(staying)], match.notes = FRIEND, notes


def open_screen(shell: Shell, fields: address.Fields) -> Screen:
    match, warnings = read_link(fields)
    name = match.notes.get(LINK_TAG)
    if not name:
        shell.notify(*warnings)
        return PlayScreen(shell, address.read_session(match, fields))
    copies = sorted(_copies(shell, name), key=lambda copy: -len(copy.match.moves))
    if not copies:
        session = Session(match, _likely_seats(match))
        session.seat_known = match.result is not None
        shell.notify(WELCOME, *warnings)
        return _arrive(shell, session)
    # A copy that already holds the link comes before one that the link would carry on.
    related = [copy for copy in copies if _leads_to(match, copy.match)]
    related += [copy for copy in copies if _leads_to(copy.match, match)]
    if related:
        return _catch_up(shell, related[0], match)
    screen = _resume(shell, copies[0], "")
    shell.dialog = _Departure(shell, copies[0], match)
    return screen


def _copies(shell: Shell, name: str) -> Iterator[Session]:
    for entry in shell.library.entries():
        if entry.link == name:
            with suppress(RecordError):  # A damaged copy is kept, and the link replaces it.
                yield shell.library.open(entry.id)


def _catch_up(shell: Shell, session: Session, link: Match) -> Screen:
    ours, joined = session.match, _joined(session.match, link)
    resigned = joined.resigned or link.resigned or ours.resigned or ""
    notice = ""
    if resigned and not joined.resigned:
        notice = ENDED_FIRST.format(resigned.title())
    elif resigned and (link.moves != ours.moves or (ours.resigned and not link.resigned)):
        notice = RESIGNED.format(resigned.title())
    if (joined.moves, joined.resigned) == (ours.moves, ours.resigned):
        same = (link.moves, link.resigned) == (ours.moves, ours.resigned)
        return _resume(shell, session, SAME if same else notice if link.resigned else OLDER)
    if not session.seat_known:
        session.seats = dict(zip(joined.game.sides, _likely_seats(joined), strict=True))
        session.seat_known = joined.result is not None
    elif elsewhere := _moves_made_elsewhere(session, joined):
        notice = notice or ELSEWHERE.format(elsewhere[-1])
    session.match, session.future = joined, []
    shell.notify(notice)
    return _arrive(shell, session)


def _joined(one: Match, other: Match) -> Match:
    """Two states of one game as one. Both devices come to the same, whichever is whose."""
    longer = max(one, other, key=lambda match: len(match.moves))
    joined = longer.until(len(longer.moves))
    resigners = {side for side in (one.resigned, other.resigned) if side}
    if resigners and not joined.result:
        joined.resign(joined.turn if joined.turn in resigners else resigners.pop())
    return joined


def _moves_made_elsewhere(session: Session, later: Match) -> list[str]:
    """Our side's moves in a link that were not made here, even to take them back."""
    known = [*session.match.moves, *reversed(session.future)]
    return [
        move
        for n, move in enumerate(later.moves)
        if later.mover(n + 1) in session.people and known[n : n + 1] != [move]
    ]


def _leads_to(earlier: Match, later: Match) -> bool:
    same_setup = (earlier.game.id, earlier.game.tags) == (later.game.id, later.game.tags)
    return same_setup and later.moves[: len(earlier.moves)] == earlier.moves


def _likely_seats(match: Match) -> list[int]:
    """A link is usually opened by the side that it was sent to."""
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
        where = "Its set-up is not the same."
        if shared is not None:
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
        self._branch.seat_known, self._original = ours.seat_known, ours.id

    def on_branch(self, _: str) -> None:
        self._branch.id = self._shell.library.id_beside(self._original)
        self._shell.start(self._branch)
