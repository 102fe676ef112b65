"""The boards that are on show until Python has started."""

import json
import re
from random import Random
from types import SimpleNamespace
from typing import cast
from urllib.parse import urlencode

from candlebre.box import Box
from candlebre.core.game import AnyGame
from candlebre.core.match import Match
from candlebre.draw.markup import Markup, tag
from candlebre.formats import record
from candlebre.i18n import _
from candlebre.play.perspective import seen_by
from candlebre.play.seats import Person
from candlebre.storage.profile import Profile, Settings
from candlebre.tools.config import Site
from candlebre.ui import game_routes, routes
from candlebre.ui.board.board import Board
from candlebre.ui.host import Display, Host, Viewport
from candlebre.ui.parts import Parts
from candlebre.ui.screens.play import primer
from candlebre.ui.widgets import frame

_WIDE, _TALL = Viewport(4, 3), Viewport(1, 2)
_NOT_YET = re.compile(
    r'<form id="move-box".*?</form>|<p id="status".*?</p>|<button.*?</button>'
    r'| (?:role="button"|tabindex="[^"]*"|aria-label="[a-z]\d[^"]*")'
    r'| (?:id="cell-|data-name=")\w+"'
)
"""What would be taken as a sign that the game has begun, and what only play needs."""


def boards(box: Box, site: Site) -> list[Markup]:
    """What js/waiting.js shows until Python starts. A long board has one for a tall screen too."""
    wide, tall = (_board(box, site.pace, each) for each in (_WIDE, _TALL))
    return [wide] if wide == tall else [wide, tall]


def _board(box: Box, pace: str, viewport: Viewport) -> Markup:
    """The play screen's own code draws the board, so that nothing moves when the game begins."""
    quick = game_routes.quick_game(routes.QuickGame(box, pace=pace), level=1)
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
    content = frame.Frame(
        "game waiting", box.title, routes.Menu(), "", None, message=_("Getting the game ready…")
    )
    if not perspective.view.pool:
        content = content._replace(primer=primer.card(box, box.journey.tips, pace, {}))
    frame.draw(parts, board, content)
    screen = Markup(_NOT_YET.sub("", parts.expand(parts.slots["app"])))
    return tag(
        "template",
        screen,
        data_waiting=box.id,
        data_in_record=_line_with(box.id, session.match.game),
        data_other_boards=json.dumps(_other_boards(box, session.match.game)),
        data_styles=json.dumps(parts.styles),
    )


def _other_boards(box: Box, shown: AnyGame) -> list[str]:
    """The pieces of an address or a record that may ask for other cells than those of `shown`."""
    signs = []
    for option in box.rules.options:
        for each in option.choices:
            game = box.sample_game({option.tag: each.value})
            if game.cells != shown.cells:
                signs += [urlencode({option.tag: each.value}), _line_with(option.tag, game)]
    # The even game, which two players get, and the journey's games choose their own options.
    for_two = routes.write(routes.QuickGame(box, opponent=Person.kind))
    signs += ["even=1", for_two, "stage=", "pace="] if signs else []
    # A design's tags have too many values to list, so their names are the signs.
    return [*signs, *box.rules.design_tags]


def _line_with(word: str, game: AnyGame) -> str:
    """The first line of the game's record that holds the word."""
    return next(line for line in record.write(Match(game)).splitlines() if word in line)


def _display(viewport: Viewport) -> Display:
    """A display with no browser behind it."""
    calls = dict.fromkeys(("animate", "announce", "focus", "clear_typed"), lambda *__: None)
    host = SimpleNamespace(embedded=False, **calls)
    profile = SimpleNamespace(settings=Settings())
    return Display(cast(Host, host), cast(Profile, profile), viewport, lambda box: {})
