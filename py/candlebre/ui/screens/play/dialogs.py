"""A game's dialogs, and what its More leads to."""

from collections.abc import Callable
from enum import auto
from functools import partial

from candlebre import catalog
from candlebre.core.match import Match
from candlebre.core.narration import Wording
from candlebre.draw.faces import GUEST
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import code, links
from candlebre.i18n import _
from candlebre.play import by_link, coach_jobs
from candlebre.play.session import Session
from candlebre.storage.library import SavedSession
from candlebre.storage.roster import Player
from candlebre.ui import game_routes, routes, widgets
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.screen import Action, AppAction, BoardAction, Dialog, Handlers, RedrawnDialog
from candlebre.ui.screens.play import contest_seats, rematch
from candlebre.ui.screens.play.table import PlayAction, Table
from candlebre.ui.services import Services
from candlebre.ui.widgets import button, opponents, scoreboard, sharing


def more(
    session: Session, board: Board, has_players: bool, first_tiles: Child = None, asker: str = ""
) -> Child:
    match, played_for = session.match, session.played_for
    # A live game's link and its record would each show the friend's hand.
    can_share = (session.may_show_cards or not session.is_live) and not session.is_covered
    can_look_back = bool(match.moves) and not session.is_covered
    tiles = [
        button(_("Flip the board"), BoardAction.FLIP, icon="flip"),
        button(_("Moves"), PlayAction.LIST_MOVES, icon="more", enabled=can_look_back),
        button(_("Review"), PlayAction.REVIEW, icon="graph", enabled=session.can_review),
        button(_("Share or save"), PlayAction.SHARE, icon="send", enabled=can_share),
    ]
    if session.can_pause:
        tiles.insert(0, button(_("Pause"), PlayAction.PAUSE, icon="pause"))
    if session.two_at_screen:
        is_facing = board.display.settings.face_to_face
        label, icon = (_("Side by side"), "people") if is_facing else (_("Face to face"), "across")
        tiles.insert(1, button(label, PlayAction.CHANGE_SEATING, icon=icon))
    if match.result:
        if not (played_for.contest or session.is_live):
            tiles.append(button(_("Rematch options"), PlayAction.CHOOSE_REMATCH, icon="turn"))
    elif session.two_at_screen and not (played_for.contest or match.time_control):
        tiles.append(button(_("Go on by link"), PlayAction.ASK_WHO_STAYS, icon="send"))
    elif session.by_link:
        tiles.append(
            button(_("Play both sides here"), PlayAction.ASK_TO_PLAY_BOTH_SIDES, icon="people")
        )
    if session.resigners:
        if has_players:
            tiles.append(button(_("Who is playing?"), PlayAction.SEAT_PLAYERS, icon="people"))
        # The computer's move would withdraw the offer.
        can_offer = not session.computers_turn
        tiles.append(
            button(_("Offer a draw"), PlayAction.OFFER_A_DRAW, icon="level", enabled=can_offer)
        )
        tiles.append(button(_("Resign"), PlayAction.ASK_TO_RESIGN, asker, icon="flag"))
    tiles.append(widgets.link(_("New game"), routes.SetUp(board.box), "play"))
    tiles.append(button(_("Settings"), AppAction.SETTINGS, board.box.id, icon="settings"))
    return widgets.row(first_tiles, tiles, cls="tiles")


def resign(session: Session, name_of: Callable[[str], str], asker: str) -> Dialog:
    """`asker` is the side whose own button was pressed, or "" if the sides share one."""
    likeliest, *others = sorted(session.resigners, key=lambda side: side != asker)
    instead = [
        button(
            _("Resign for {side} instead").format(side=name_of(side)),
            PlayAction.RESIGN,
            side,
            icon="flag",
        )
        for side in others
    ]
    return Dialog(
        # Translators: {side} is a side or a person's name, on whose behalf the game is given up.
        _("Resign for {side}?").format(side=name_of(likeliest)),
        tag(
            "p",
            _("The other side wins. It cannot be taken back.")
            if session.by_link or session.is_live
            else _("The other side wins. Undo takes it back."),
        ),
        widgets.row(
            button(_("Resign"), PlayAction.RESIGN, likeliest, icon="flag", cls="primary"),
            instead,
            button(_("Play on"), AppAction.CLOSE_DIALOG, icon="play"),
            cls="stacked",
        ),
    )


def draw(session: Session) -> Dialog:
    return Dialog(
        _("Agree a draw?"),
        tag(
            "p",
            _(
                "Your friend offers a draw. If you agree, send them the link. It "
                "cannot be taken back."
            )
            if session.by_link
            else _("If you both agree, the game ends with no winner. Undo takes it back."),
        ),
        widgets.row(
            button(_("Agree a draw"), PlayAction.AGREE_A_DRAW, icon="level", cls="primary"),
            button(_("Play on"), PlayAction.DECLINE_A_DRAW, icon="play"),
            cls="stacked",
        ),
    )


def undo_warning(session: Session, cost: str) -> Dialog | None:
    """The question before an Undo that would cost something. `cost` is the scoreboard's."""
    if not (session.cards_shown or cost):
        return None
    title, yes = _("Take back this result?"), _("Take it back")
    if session.cards_shown:
        title, yes = _("The hidden cards have been shown"), _("Go on anyway")
    return Dialog(
        title,
        tag(
            "p",
            _(
                "A review or a record of this game has shown them. If you go on, "
                "they are no longer a secret."
            ),
        )
        if session.cards_shown
        else None,
        tag("p", cost) if cost else None,
        widgets.row(
            button(yes, PlayAction.UNDO_ANYWAY, icon="undo", cls="primary"),
            button(_("Leave it finished"), AppAction.CLOSE_DIALOG),
        ),
    )


def friends_cards() -> Dialog:
    return Dialog(
        _("Is your friend here with you?"),
        tag(
            "p",
            _(
                "Their cards are hidden from you. If you play both sides here, this "
                "device will show them."
            ),
        ),
        widgets.row(
            button(_("No, keep to links"), AppAction.CLOSE_DIALOG, icon="send", cls="primary"),
            button(_("Yes, my friend is here"), PlayAction.PLAY_BOTH_SIDES, icon="people"),
            cls="stacked",
        ),
    )


def who_stays(match: Match, wording: Wording) -> Dialog:
    sides = [button(wording.sides[s], PlayAction.GO_ON_BY_LINK, s) for s in match.game.sides]
    return Dialog(
        _("Go on by link"),
        tag("p", _("Which side stays on this device? Your friend takes the other.")),
        tag("p", _("This device will then show that side’s hidden cards."))
        if match.has_hidden_hand(match.turn)
        else None,
        widgets.row(sides, cls="tiles"),
    )


class SeatingAction(Action):
    SEAT = auto()
    """Its value is a side, a space, and a player's id or nothing for a guest."""


def seat_likely_pair(services: Services, session: Session) -> None:
    """Seat the player who has the device, and the one who had it before."""
    by_last_use = sorted(services.roster.present(), key=lambda player: -player.chosen)
    for side, player in zip(session.people, by_last_use, strict=False):
        session.seat_player(side, player.id, player.name)


class SeatingDialog(Dialog):
    def __init__(
        self, services: Services, session: Session, on_change: Callable[[], None] = lambda: None
    ) -> None:
        super().__init__(_("Who played?") if session.match.result else _("Who is playing?"))
        self._services, self._session, self._on_change = services, session, on_change
        self._players = services.roster.present()
        self._box = catalog.find(session.match.game.id)

    def handlers(self) -> Handlers:
        return {SeatingAction.SEAT: self._seat}

    def body(self) -> Child:
        label, icon = (_("Done"), "yes") if self._session.match.result else (_("Play"), "play")
        close = widgets.button(label, AppAction.CLOSE_DIALOG, icon=icon, cls="primary start")
        return [self._faces_for(side) for side in self._session.people], close

    def _faces_for(self, side: str) -> Markup:
        seated, name = self._session.players.get(side, ""), self._box.wording.sides[side]
        choices = [
            widgets.face_button(
                each.name, each.picture, SeatingAction.SEAT, f"{side} {each.id}", each.id == seated
            )
            for each in (*self._players, Player("", _("Guest"), GUEST))
        ]
        mark = badge(self._box.art(self._session.match.game), side)
        return scoreboard.face_group(name, choices, mark)

    def _seat(self, choice: str) -> None:
        session, (side, __, player) = self._session, choice.partition(" ")
        if session.match.result and not session.level:  # It has just ended, and has been counted.
            return
        other = session.match.opponent(side)
        if player and session.players.get(other) == player:
            session.seat_player(other, session.players.get(side, ""), session.name_of(side))
        name = next((each.name for each in self._players if each.id == player), "")
        session.seat_player(side, player, name)
        if player and not session.two_at_screen:
            self._services.roster.choose(player)
            self._services.look_who_plays()
        self._on_change()


def offer_draw(services: Services, session: Session, say: Callable[[str], None]) -> int:
    """Offer a draw. Return the id of the job that the computer answers with, or 0."""
    services.show(None)
    if session.two_at_screen or session.draw_offer not in ("", *session.people):
        services.show(draw(session))
    elif not session.by_link:
        return _ask_computer(services, session, say)
    elif session.mover.is_remote:
        session.set_draw_offer(session.people[0])
        services.show(sharing.ShareDialog(services, session))
    else:
        say(_("Make your move first. The offer then goes in the link that you send."))
    return 0


def _ask_computer(services: Services, session: Session, say: Callable[[str], None]) -> int:
    def hear(accepts: bool) -> None:
        if accepts:
            session.agree_draw()
        else:
            level = opponents.LEVELS.get(session.level)
            say(
                _("No draw: the {name} wants to play on.").format(name=level.name)
                if level
                else _("No draw: the computer wants to play on.")
            )

    say(_("You offer a draw…"))
    side = session.match.opponent(session.people[0])
    return services.jobs.start(
        coach_jobs.DrawJob(session.match.information_state(side), side), hear
    )


class Menus:
    """The actions of More and of the result. Those of the board are the screen's."""

    def __init__(self, services: Services, game: SavedSession, table: Table) -> None:
        self._services, self._game = services, game
        self._session, self._board, self._players = table.session, table.board, table.players
        self._standings = table.standings

    def handlers(self) -> Handlers:
        session, wording, name_of = self._session, self._board.wording, self._players.in_sentence
        services, game = self._services, self._game
        return {
            PlayAction.MORE: self._open_more,
            PlayAction.CHANGE_SEATING: lambda __: self._change_seating(),
            PlayAction.SEAT_PLAYERS: lambda __: self._seat_players(),
            PlayAction.CHOOSE_REMATCH: lambda __: self._services.show(
                rematch.RematchDialog(services, game)
            ),
            PlayAction.REMATCH: lambda __: rematch.start(services, game),
            PlayAction.NEXT_LEVEL: lambda __: self._play_level(session.level + 1),
            PlayAction.EASIER: lambda __: self._play_level(session.level - 1),
            PlayAction.REVIEW: lambda __: self._review(),
            PlayAction.ASK_TO_RESIGN: lambda side: self._services.show(
                resign(session, name_of, side)
            ),
            PlayAction.RESIGN: self._resign,
            PlayAction.SHARE: lambda __: self._share(),
            PlayAction.SEND_LINK: lambda __: self._send_link(),
            PlayAction.ASK_WHO_STAYS: lambda __: self._services.show(
                who_stays(session.match, wording)
            ),
            PlayAction.GO_ON_BY_LINK: self._go_on_by_link,
            PlayAction.AGREE_A_DRAW: lambda __: session.agree_draw(),
            PlayAction.DECLINE_A_DRAW: lambda __: self._decline_a_draw(),
            PlayAction.ASK_TO_PLAY_BOTH_SIDES: lambda __: self._ask_to_play_both_sides(),
            PlayAction.PLAY_BOTH_SIDES: lambda __: by_link.bring_home(session),
        }

    def _open_more(self, side: str) -> None:
        session, seats = self._session, None
        is_counted = session.level and self._services.library.is_counted(self._game)
        if self._standings.can_mend_seats() or (is_counted and self._players.has_players):
            label = _("Who played?") if session.match.result else _("Who is playing?")
            seats = button(label, PlayAction.SEAT_PLAYERS, icon="people")
        can_seat = self._players.has_players and not seats
        draw = partial(more, session, self._board, can_seat, seats, side)
        self._services.show(RedrawnDialog(_("This game"), draw))

    def _seat_players(self) -> None:
        services = self._services
        services.show(
            contest_seats.SeatsDialog(services, self._game, self._board, self._standings.follow)
            if self._standings.can_mend_seats()
            else SeatingDialog(services, self._session, self._hand_over)
        )

    def _hand_over(self) -> None:
        self._services.library.hand_over(self._game)
        self._standings.follow()

    def _change_seating(self) -> None:
        profile = self._services.profile
        profile.change(face_to_face=not profile.settings.face_to_face)
        self._services.show(None)

    def _play_level(self, level: int) -> None:
        route = game_routes.rematch(self._session, back=self._game.back)
        self._services.navigator.go(route._replace(level=level))

    def _review(self) -> None:
        if self._session.can_review:
            self._session.note_review()
            near, __ = self._board.arrangement.near_and_far
            navigator = self._services.navigator
            route = game_routes.review(self._session, self._game.key, near)
            if self._session.is_onlooker:
                fields = links.read(navigator.fragment)
                route = route._replace(
                    back=links.write({n: fields.get(n, "") for n in ("join", "start")})
                )
            navigator.go(route)

    def _resign(self, side: str) -> None:
        self._services.show(None)
        if side in self._session.resigners:  # The computer may have ended the game meanwhile.
            self._session.resign(side)

    def _decline_a_draw(self) -> None:
        self._services.show(None)
        self._session.set_draw_offer("")

    def _ask_to_play_both_sides(self) -> None:
        session, match = self._session, self._session.match
        if any(match.has_hidden_hand(side) for side in session.seats if side not in session.people):
            self._services.show(friends_cards())
        else:
            by_link.bring_home(session)

    def _share(self) -> None:
        self._services.show(sharing.ShareDialog(self._services, self._session))

    def _send_link(self) -> None:
        services, match = self._services, by_link.to_send(self._session)
        link = services.navigator.link_to(routes.GivenGame("play", code.write(match)))
        if not sharing.share_or_copy(services.host, match.game.title, link):
            self._share()

    def _go_on_by_link(self, staying: str) -> None:
        by_link.invite(self._session, staying, self._services.library.new_link_name())
        if self._session.mover.is_remote:
            self._share()
