"""The dialogs of a game."""

from collections.abc import Callable

from candlebre.core.match import Match
from candlebre.draw.markup import Child, tag
from candlebre.play.session import Session
from candlebre.ui import routes, widgets
from candlebre.ui.actions import AppAction, BoardAction
from candlebre.ui.board.board import Board
from candlebre.ui.dialog import Dialog
from candlebre.ui.dialogs.settings import settings_panel
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.widgets import button
from candlebre.wording import board as board_words
from candlebre.wording import common
from candlebre.wording import play as words
from candlebre.wording.game import Wording


def more(
    session: Session, board: Board, has_players: bool, first_tiles: Child = None, asker: str = ""
) -> Child:
    match, occasion = session.match, session.occasion
    # A live game's link and its record would each show the friend's hand.
    can_share = session.can_review or not session.is_live
    tiles = [
        button(words.FLIP_THE_BOARD, BoardAction.FLIP, icon="flip"),
        button(board_words.MOVES, PlayAction.LIST_MOVES, icon="more", enabled=bool(match.moves)),
        button(words.REVIEW, PlayAction.REVIEW, icon="graph", enabled=session.can_review),
        button(common.SHARE_OR_SAVE, PlayAction.SHARE, icon="send", enabled=can_share),
    ]
    if match.result:
        if not (occasion.contest or session.is_onlooker):
            tiles.append(button(words.REMATCH, PlayAction.REMATCH, icon="turn"))
    elif session.two_at_screen and not occasion.contest:
        tiles.append(button(words.GO_ON_BY_LINK, PlayAction.ASK_WHO_STAYS, icon="send"))
    elif session.by_link:
        tiles.append(
            button(words.PLAY_BOTH_SIDES, PlayAction.ASK_TO_PLAY_BOTH_SIDES, icon="people")
        )
    if session.resigners:
        if has_players and not occasion.contest:
            tiles.append(button(words.WHO_IS_PLAYING, PlayAction.SEAT_PLAYERS, icon="people"))
        # The computer's move would withdraw the offer.
        can_offer = not session.computers_turn
        tiles.append(
            button(words.OFFER_A_DRAW, PlayAction.OFFER_A_DRAW, icon="level", enabled=can_offer)
        )
        tiles.append(button(words.RESIGN, PlayAction.ASK_TO_RESIGN, asker, icon="flag"))
    tiles.append(widgets.link(words.NEW_GAME, routes.SetUp(board.box), "play"))
    settings = settings_panel(board.display, [board.box], session.two_at_screen)
    return widgets.row(first_tiles, tiles, cls="tiles"), settings


def resign(session: Session, called: Callable[[str], str], asker: str) -> Dialog:
    """`asker` is the side whose own button was pressed, or "" if the sides share one."""
    likeliest, *others = sorted(session.resigners, key=lambda side: side != asker)
    instead = [
        button(
            words.RESIGN_INSTEAD.format(side=called(side)),
            PlayAction.RESIGN,
            side,
            icon="flag",
        )
        for side in others
    ]
    return Dialog(
        words.RESIGN_TITLE.format(side=called(likeliest)),
        tag(
            "p", words.RESIGN_FINAL if session.by_link or session.is_live else words.RESIGN_UNDOABLE
        ),
        widgets.row(
            button(words.RESIGN, PlayAction.RESIGN, likeliest, icon="flag", cls="primary"),
            instead,
            button(common.PLAY_ON, AppAction.CLOSE_DIALOG, icon="play"),
            cls="stacked",
        ),
    )


def draw(session: Session) -> Dialog:
    return Dialog(
        words.DRAW_TITLE,
        tag("p", words.FRIEND_OFFERS if session.by_link else words.BOTH_AGREE),
        widgets.row(
            button(words.AGREE_A_DRAW, PlayAction.AGREE_A_DRAW, icon="level", cls="primary"),
            button(common.PLAY_ON, PlayAction.DECLINE_A_DRAW, icon="play"),
            cls="stacked",
        ),
    )


def undo_warning(session: Session, cost: str) -> Dialog | None:
    """The question before an Undo that would cost something. `cost` is the scoreboard's."""
    if not (session.cards_shown or cost):
        return None
    title, yes = words.SCORE_TITLE, words.TAKE_IT_BACK
    if session.cards_shown:
        title, yes = words.CARDS_SHOWN_TITLE, words.GO_ON_ANYWAY
    return Dialog(
        title,
        tag("p", words.CARDS_SHOWN) if session.cards_shown else None,
        tag("p", cost) if cost else None,
        widgets.row(
            button(yes, PlayAction.UNDO_ANYWAY, icon="undo", cls="primary"),
            button(words.LEAVE_FINISHED, AppAction.CLOSE_DIALOG),
        ),
    )


def friends_cards() -> Dialog:
    return Dialog(
        words.FRIENDS_CARDS_TITLE,
        tag("p", words.FRIENDS_CARDS),
        widgets.row(
            button(words.KEEP_TO_LINKS, AppAction.CLOSE_DIALOG, icon="send", cls="primary"),
            button(words.FRIEND_IS_HERE, PlayAction.PLAY_BOTH_SIDES, icon="people"),
            cls="stacked",
        ),
    )


def who_stays(match: Match, wording: Wording) -> Dialog:
    sides = [button(wording.sides[s], PlayAction.GO_ON_BY_LINK, s) for s in match.game.sides]
    return Dialog(
        words.GO_ON_BY_LINK,
        tag("p", words.WHO_STAYS),
        tag("p", words.STAYER_IS_SHOWN) if match.has_hidden_hand(match.turn) else None,
        widgets.row(sides, cls="tiles"),
    )
