"""The card on which a game ends: who won and why, the score, and what to do next."""

from candlebre.ai.levels import LEVELS
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, tag
from candlebre.play.session import Session
from candlebre.ui import routes, widgets
from candlebre.ui.board.banner import confetti
from candlebre.ui.board.board import Board
from candlebre.ui.board.pictures import badge
from candlebre.ui.screens.play.actions import PlayAction
from candlebre.ui.screens.play.table import Table
from candlebre.ui.widgets import button, classes, tool
from candlebre.wording import board as board_words
from candlebre.wording import play as words
from candlebre.wording import seats


def headline(table: Table) -> str:
    session, result = table.session, table.session.match.result
    assert result
    if session.people == [result.winner] and session.seat_known:
        return words.YOU_WIN
    if result.winner and result.winner == table.opponent.side:
        return seats.wins(session.level)
    if result.winner and not session.level and table.company.name(result.winner):
        return words.NAME_WINS.format(name=table.company.called(result.winner))
    return board_words.winner(table.board.wording, result.winner)


def card(table: Table, is_new: bool, shop: Child) -> Child:
    """`is_new` is set while the game has only just ended."""
    session, board = table.session, table.board
    result, art = session.match.result, board.arrangement.art()
    assert result
    cheers = result.winner in session.people or (result.winner and not session.people)
    crowned = [result.winner] if result.winner else session.match.game.sides
    pictures = [table.face(side) or badge(art, side) for side in crowned]
    crest = icon("crown") if result.winner else None, pictures
    title, standing = headline(table), table.stakes.standing()
    steps = table.stakes.steps() or (next_step(session, element="onward"), _other_step(session))
    undo = tool(words.UNDO, PlayAction.UNDO, "undo", enabled=session.can_undo)
    echo = tag("p", title, cls="echo turned", aria_hidden="true")
    content = tag(
        "section",
        echo if board.arrangement.far_side else None,
        tag("div", crest, cls="crest"),
        tag("h2", title, id="result-title"),
        tag("p", board_words.sentences(table.ending(), _remark(table))),
        _speech(table),
        standing or _score(board, result.winner),
        widgets.row(steps, cls="steps"),
        tag("p", shop, cls="offer") if shop else None,
        widgets.row(
            tool(words.SEE_THE_BOARD, PlayAction.SEE_BOARD, "eye"),
            tool(words.REVIEW, PlayAction.REVIEW, "graph", enabled=session.can_review),
            None if session.is_live else undo,
            tool(words.MORE, PlayAction.MORE, "more"),
            widgets.link(words.MENU, routes.Menu(), "home", "tool"),
            cls="dock",
        ),
        cls=classes("result", cheers=cheers),
        aria_labelledby="result-title",
    )
    return tag("div", content, confetti() if cheers and is_new else None, cls="veil")


def next_step(session: Session, element: str | None = None) -> Markup:
    """The main button, when there is no move to make here."""
    if session.by_link:
        return widgets.main_button(words.SEND_LINK, PlayAction.SEND_LINK, "send", element)
    if 0 < session.level_beaten < len(LEVELS):
        return widgets.main_button(words.NEXT_LEVEL, PlayAction.NEXT_LEVEL, "next", element)
    if session.two_at_screen:
        return widgets.main_button(words.REMATCH, PlayAction.REMATCH, "turn", element)
    return widgets.main_button(words.PLAY_AGAIN, PlayAction.PLAY_AGAIN, "turn", element)


def _other_step(session: Session) -> Child:
    if 0 < session.level_beaten < len(LEVELS):
        return button(words.PLAY_AGAIN, PlayAction.PLAY_AGAIN, icon="turn")
    if len(session.people) == 1 and session.level > 1 and not session.level_beaten:
        return button(words.EASIER, PlayAction.EASIER, icon="back")
    return None


def _speech(table: Table) -> Child:
    """The opponent's face is beside it, unless the crest already shows that."""
    if not (speech := table.speech()):
        return None
    face = table.face(table.opponent.side) if table.session.level_beaten else None
    return tag("p", face, tag("span", speech), cls="speech")


def _remark(table: Table) -> str:
    session = table.session
    if session.level_beaten:
        return seats.beaten(session.level_beaten)
    return words.GOOD_TRY if table.opponent.side and not table.speech() else ""


def _score(board: Board, winner: str | None) -> Markup:
    art, score = board.arrangement.art(), board.perspective.view.score
    sides = [
        tag(
            "span",
            badge(art, side),
            tag("span", board.wording.sides[side]),
            " ",
            tag("b", str(score[side])),
        )
        for side in sorted(board.arrangement.near_and_far, key=lambda side: side != winner)
    ]
    return tag("p", sides, cls="final-score")
