"""Each game's board as it is shown until Python has started. See js/waiting.js."""

import re
from random import Random
from types import SimpleNamespace
from typing import cast

from candlebre.box import Box
from candlebre.draw.markup import Markup, tag
from candlebre.play.perspective import seen_by
from candlebre.storage.profile import Profile, Settings
from candlebre.ui import game_routes, routes
from candlebre.ui.board import frame
from candlebre.ui.board.board import Board
from candlebre.ui.display import Display
from candlebre.ui.host import Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.wording import pages as words

_WIDE, _TALL = Viewport(4, 3), Viewport(1, 2)
_NOT_YET = re.compile(
    r'<form id="move-box".*?</form>|<p id="status".*?</p>|<button.*?</button>'
    r'| (?:role="button"|tabindex="[^"]*"|aria-label="[a-z]\d[^"]*")'
    r'|<circle class="dot".*?</circle>| (?:id="cell-|data-name=")\w+"'
)
"""What would be taken as a sign that the game has begun, and what only play needs."""


def templates(box: Box) -> list[Markup]:
    """A long board has a second one, for a tall screen."""
    wide, tall = _template(box, _WIDE), _template(box, _TALL)
    return [wide] if wide == tall else [wide, tall]


def _template(box: Box, viewport: Viewport) -> Markup:
    """It is drawn by the play screen's own code, so that nothing moves when the game begins."""
    quick = game_routes.quick_game(routes.QuickGame(box), level=1)
    session = game_routes.new_session(quick, Random(0))
    perspective = seen_by(session.match, None, may_move=False)
    # Armies are placed and hands dealt at random, so those cannot be shown yet.
    pieces = {} if session.set_up_moves else perspective.view.board
    perspective = perspective._replace(view=perspective.view._replace(board=pieces, hands={}))
    board = Board(
        _display(viewport), box, session.match.game, perspective._replace(last=None), obstacle=str
    )
    board.arrangement.players = session.people
    parts = Parts()
    content = frame.Frame("game waiting", box.title, routes.Menu(), "", None, message=words.WAITING)
    frame.draw(parts, board, content)
    screen = Markup(_NOT_YET.sub("", parts.expand(parts.slots["app"])))
    has_sizes = any(option.tag == "Size" for option in box.rules.options)
    return tag(
        "template",
        screen,
        data_waiting=box.id,
        data_has_sizes=has_sizes,
        data_style=parts.styles["app"],
    )


def _display(viewport: Viewport) -> Display:
    """One with no browser behind it."""
    calls = dict.fromkeys(("animate", "announce", "focus", "clear_typed"), lambda *_: None)
    host = SimpleNamespace(embedded=False, can_speak=False, **calls)
    return Display(cast(Host, host), cast(Profile, SimpleNamespace(settings=Settings())), viewport)
