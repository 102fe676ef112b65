"""From a route to the session that it describes, and from a session to its routes."""

from contextlib import suppress
from operator import lt
from random import Random

from candlebre import catalog
from candlebre.box import Box
from candlebre.core import time_control, variations
from candlebre.core.errors import RecordError, quoted
from candlebre.core.game import CHARACTERS, RULES_NAME, AnyGame, Tags, name_tag
from candlebre.core.journey import PACES, SHORT
from candlebre.core.match import Match
from candlebre.core.setup import listed
from candlebre.formats import annotations, code, record
from candlebre.formats.reading import read_link
from candlebre.i18n import _
from candlebre.play import by_link, characters, seats
from candlebre.play.session import PlayedFor, Session
from candlebre.ui import routes
from candlebre.ui.routes import GivenGame, NewGame

OWN_RULES = _("This game has rules or cards of its own. Press Rules to see them.")


def new_session(route: NewGame, rng: Random) -> Session:
    rules = route.box.rules
    match = Match(rules(rules.deal(set_up_of(route), rng)), notes=route.names)
    if CHARACTERS in match.notes:
        match.notes |= characters.as_notes(match.notes.pop(CHARACTERS))
    match.time_control = time_control.read(route.time_control)
    if route.placed:
        controls = route.box.controls(match.game)
        while move := controls.set_up_move(match.position, rng):
            match.play(move)
    first = rules.sides[0]
    near = rng.choice(rules.sides) if route.side == routes.EITHER else route.side or first
    if route.opponent == routes.WATCH:
        ours: seats.Seat = seats.Computer(route.level)
        theirs = ours
    else:
        ours, theirs = seats.Person(), seats.make(route.opponent, route.level)
    session = Session(match, [ours if side == near else theirs for side in rules.sides])
    session.flipped = ours == theirs and near != first
    session.set_up_moves = len(match.moves)
    session.players = dict(route.players)
    return session


def played_for_of(session: Session) -> PlayedFor:
    """A new game against the computer is rated, unless its set-up would decide it."""
    game, box = session.match.game, catalog.find(session.match.game.id)
    if len(session.people) != 1 or not session.level or session.practice or game.has_own_rules:
        return PlayedFor()
    (side,) = session.people
    if session.match.time_control and _hurries_the_computer(box, session.match, side):
        return PlayedFor(eased=True)
    if game.handicap_tag in game.tags and not _is_the_even_game(game) and box.handicap:
        given = sorted(game.tags[game.handicap_tag].split())
        for pace in PACES:  # What the journey itself leaves out is no favour to the player.
            stage = box.journey.stage(session.level, pace)
            if (stage.side, sorted(stage.tags.get(game.handicap_tag, "").split())) == (side, given):
                return PlayedFor(rated=pace != SHORT)
        return PlayedFor(eased=bool(box.handicap(game).given(session.match.opponent(side))))
    return PlayedFor(rated=not _is_uneven(box, game) or side == box.usual_side)


def _hurries_the_computer(box: Box, match: Match, side: str) -> bool:
    """Whether it has less time than the player, or than the quickest clock on offer gives."""
    theirs = match.allowance(match.opponent(side))
    is_less = any(map(lt, theirs, match.allowance(side)))
    return is_less or theirs.seconds < box.clocks[0].seconds


def _is_uneven(box: Box, game: AnyGame) -> bool:
    if box.imbalance is None or _is_the_even_game(game):
        return False
    chosen = {option.tag: game.chosen(option) for option in game.options}
    return all(value in chosen[tag] for tag, value in box.imbalance.when.items())


def set_up_of(route: NewGame) -> Tags:
    if route.even and route.box.imbalance and not route.box.rules.is_a_design(route.tags):
        return {**route.tags, **route.box.imbalance.even}
    return route.tags


def quick_game(route: routes.QuickGame, level: int) -> NewGame:
    """Nobody gets a losing side: one player has the better one, and two have the even game."""
    journey = route.box.journey
    if not seats.KINDS[route.opponent].has_level:
        tags, is_even = journey.stage(1, route.pace).tags, route.pace != SHORT
        return NewGame(route.box, tags, {}, route.opponent, placed=True, even=is_even)
    stage = journey.stage(level, route.pace)
    return NewGame(
        route.box, stage.tags, {}, route.opponent, stage.side, level, placed=stage.placed
    )


def given_session(route: GivenGame) -> tuple[Session, list[str]]:
    """The session, and any warnings from reading its game."""
    reading = read_link({route.form: route.text})
    match, warnings = reading.match, reading.warnings
    sides = match.game.sides
    by_side: dict[str, seats.Seat] = dict.fromkeys(sides, seats.Person())
    for kind, named in route.sides_by_kind.items():
        seat = seats.make(kind, route.level)
        allowed = sides if seat.is_remote else (*sides, routes.BOTH)
        for side in named:
            if side not in allowed:
                # Translators: The gaps hold words of an address, which stay English.
                message = _("The seat {kind} can play {allowed}, not {given}.")
                raise RecordError(
                    message.format(kind=kind, allowed=listed(allowed), given=quoted(side))
                )
        chosen = sides if routes.BOTH in named else named
        # Someone must be left to play on this device.
        by_side |= dict.fromkeys(chosen[:1] if seat.is_remote else chosen, seat)
    session = Session(match, by_side.values())
    if session.is_onlooker:
        raise RecordError(
            _("A live game needs a player on this device, but this address gives both sides away.")
        )
    session.practice = session.practice or route.practice
    session.annotated = reading.annotated()
    session.played_for = PlayedFor(eased=played_for_of(session).eased)
    if match.game.has_own_rules and not route.practice:
        warnings.append(OWN_RULES)
    return session, warnings


def with_whole_game(session: Session) -> GivenGame:
    """An address that holds the whole game and its seats, and spells out no hidden card."""
    match = session.match
    if session.room:
        return GivenGame("room", session.room)
    if not session.seat_known:
        return GivenGame("play", code.write(by_link.to_send(session)))
    if match.has_secrets:
        return with_seats(GivenGame("code", code.write(match)), session)
    return with_seats(GivenGame("record", record.write(match)), session)


def with_seats(game: GivenGame, session: Session) -> GivenGame:
    sides_by_kind: dict[str, tuple[str, ...]] = {}
    for side, seat in session.seats.items():
        if not (seat.is_here or session.is_live):  # A live seat in an address would invite anew.
            sides_by_kind[seat.kind] = (routes.BOTH,) if seat.kind in sides_by_kind else (side,)
    # An edited position is known for practice by its Board tag.
    retried = session.practice and "Board" not in session.match.game.tags
    level = session.level or routes.DEFAULT_LEVEL
    return game._replace(sides_by_kind=sides_by_kind, level=level, practice=retried)


def review(session: Session, key: str, near: str = "") -> routes.Review:
    """`near` is the side that is nearest, which matters unless one person plays here."""
    match, people = session.match, session.people
    side = people[0] if len(people) == 1 else near or match.game.sides[0]
    opponent = session.seats[match.opponent(side)].kind if people else routes.WATCH
    if session.is_onlooker:
        opponent = seats.Person.kind
    level = session.level or routes.DEFAULT_LEVEL
    return routes.Review(_with_annotations(session), side, None, opponent, level, key)


def _with_annotations(session: Session) -> str:
    with suppress(RecordError):
        if session.annotated:
            tree = variations.Tree(session.match)
            tree.graft(annotations.read(session.annotated))
            return annotations.write(tree)
    return record.write(session.match)


def rematch(session: Session, swap: bool = False, back: str = "") -> NewGame:
    """Another game like this one, with a fresh deal."""
    match, people, game = session.match, session.people, session.match.game
    dropped = [] if "Board" in game.tags else list(game.hand_tags)
    # A handicap that is part of a named set of rules belongs to the game, and not to a player.
    if swap and not (_is_the_even_game(game) or RULES_NAME in match.notes):
        dropped.append(game.handicap_tag)
    name_tags = (*map(name_tag, game.sides), RULES_NAME)
    renamed = {name_tag(side): name_tag(match.opponent(side)) for side in game.sides if swap}
    names = {renamed.get(tag, tag): match.notes[tag] for tag in name_tags if tag in match.notes}
    if CHARACTERS in match.notes:
        names[CHARACTERS] = characters.in_notes(match.notes)
    near = people[0] if people else game.sides[0]
    if session.flipped and len(people) != 1:
        near = match.opponent(near)
    return NewGame(
        catalog.find(game.id),
        tags={tag: value for tag, value in game.tags.items() if tag not in dropped},
        names=names,
        opponent=session.seats[match.opponent(near)].kind if people else routes.WATCH,
        side=match.opponent(near) if swap else near,
        level=session.level or routes.DEFAULT_LEVEL,
        placed=session.set_up_moves > 0,
        time_control=time_control.write(match.time_control[:: -1 if swap else 1]),
        players={
            match.opponent(side) if swap else side: player
            for side, player in session.players.items()
        },
        back=back,
    )


def _is_the_even_game(game: AnyGame) -> bool:
    """Whether the handicap is the one that evens the game, which stays when players swap sides."""
    imbalance = catalog.find(game.id).imbalance
    return bool(imbalance and imbalance.is_evened(game))
