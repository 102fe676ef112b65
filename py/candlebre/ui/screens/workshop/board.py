"""The tab for a game of one's own: its board, its start, and how each piece moves."""

from collections.abc import Callable, Mapping
from enum import auto

from candlebre.box import Box
from candlebre.core import setup
from candlebre.core.blueprint import Blueprint, Mirror
from candlebre.core.game import AnyGame, Tags
from candlebre.core.reach import FURTHEST, Reach
from candlebre.draw import diagram
from candlebre.draw.geometry import at
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, classes, flag, tag
from candlebre.i18n import _, pgettext
from candlebre.ui import widgets
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Dialog, Handlers
from candlebre.ui.screens.workshop.design import Bench, Design
from candlebre.ui.screens.workshop.rules import house_switch
from candlebre.ui.services import Services

_RUBBER = ""
_RADIUS = 3
"""The squares round a piece that can be tapped. Buttons set a longer reach."""
_MIRRORS = {
    # Translators: How a painted piece is mirrored on the board.
    Mirror.ALL_ROUND: _("All round"),
    Mirror.LEFT_AND_RIGHT: _("Left and right"),
    Mirror.OFF: _("Off"),
}


class DrawAction(Action):
    SHOW_IDEAS = auto()
    START_FROM = auto()
    RESIZE = auto()
    CHOOSE_PIECE = auto()
    CHOOSE_MIRROR = auto()
    STROKE = auto()
    """The value of STROKE and PAINT is cells. STROKE only shows them, while a finger is down."""
    PAINT = auto()
    CLEAR = auto()
    SET_REACH = auto()


def start_picture(box: Box, game: AnyGame, *marked: str) -> Markup:
    art = box.art(game)
    start = diagram.position(art, game.view(game.start, None).board)
    rings = [
        tag("path", d=art.outline(cell), transform=at(*art.spots[cell][:2])) for cell in marked
    ]
    return diagram.picture(art.frame, start, tag("g", rings, cls="changed"), cls="laid-out")


class BoardTab:
    def __init__(self, services: Services, bench: Bench, state: Callable[[Parts], Markup]) -> None:
        """`state` sums up the design. It changes, so it goes where it cannot move the board."""
        self._state = state
        self._services, self._bench, self._box = services, bench, bench.design.box
        self._pattern = self._blueprint.pattern
        game = self._box.sample_game({})
        art, self._wording = self._box.art(game), self._box.wording(game)
        self._pictures = {piece: card_picture(art, piece, 0) for piece in self._pattern.movers}
        self._brush = self._mover = next(iter(self._pattern.movers))
        self._mirror, self._stroke = Mirror.ALL_ROUND, ""

    def handlers(self) -> Handlers:
        return {
            DrawAction.SHOW_IDEAS: lambda __: self._show_ideas(),
            DrawAction.START_FROM: self._start_from,
            DrawAction.RESIZE: self._resize,
            DrawAction.CHOOSE_PIECE: self._choose_piece,
            DrawAction.CHOOSE_MIRROR: self._choose_mirror,
            DrawAction.STROKE: self._show_stroke,
            DrawAction.PAINT: self._paint,
            DrawAction.CLEAR: lambda __: self._set_out(self._blueprint.cleared()),
            DrawAction.SET_REACH: self._set_reach,
        }

    def draw(self, parts: Parts) -> Child:
        parts.screen = "workshop-board"
        start = tag(
            "section",
            parts.add("div", "brushes", self._sizes(), self._brushes()),
            self._start(parts),
            parts.add("div", "paint-options", self._options(), self._state(parts)),
            cls="painting",
            aria_label=_("The start"),
        )
        moves = parts.add("section", "reach", tag("h2", _("How they move")), self._reach(parts))
        return tag("div", start, moves, cls="drawing-board")

    @property
    def _blueprint(self) -> Blueprint:
        blueprint = self._bench.design.blueprint
        assert blueprint
        return blueprint

    def _take(self, tags: Tags) -> None:
        self._bench.take(Design(self._box, tags))

    # The start.

    def _pieces(self) -> Mapping[str, str]:
        blueprint = self._blueprint
        stroke = [cell for cell in self._stroke.split() if cell in blueprint.cells]
        return blueprint.painted(stroke, self._brush, self._mirror) if stroke else blueprint.pieces

    def _brushes(self) -> Markup:
        pieces = [*self._pieces().values()]
        brushes = [
            self._piece_chip(piece, self._brush, pieces.count(piece))
            for piece in self._pattern.movers
        ]
        rubber = icon("erase"), tag("span", _("Rub out"))
        brushes.append(widgets.chip(rubber, DrawAction.CHOOSE_PIECE, _RUBBER, not self._brush))
        return tag("div", brushes, cls="even-row", role="group", aria_label=_("Paint with"))

    def _piece_chip(self, piece: str, chosen: str, count: int | None = None) -> Markup:
        is_counted = count is not None and piece != self._pattern.king
        label = (
            self._pattern.movers[piece].label,
            (" ", tag("b", str(count))) if is_counted else None,
        )
        return widgets.chip(
            (self._pictures[piece], tag("span", label)),
            DrawAction.CHOOSE_PIECE,
            piece,
            piece == chosen,
        )

    def _start(self, parts: Parts) -> Markup:
        blueprint, pieces, squares = self._blueprint, self._pieces(), []
        for cell in sorted(blueprint.cells, key=lambda cell: -setup.coordinates(cell)[1]):
            piece = pieces.get(cell, "")
            column, row = setup.coordinates(cell)
            is_goal = blueprint.has_escape and {0, blueprint.size - 1} & {column, row}
            sentence = _("{cell}: {piece}.") if piece else _("{cell}: empty.")
            square = widgets.control(
                classes("square", goal=bool(is_goal)),
                self._pictures.get(piece),
                DrawAction.PAINT,
                cell,
                id=f"paint-{cell}",
                data_row=None if column else cell[1:],
                data_column=None if row else cell[0],
                aria_label=sentence.format(
                    cell=cell, piece=piece and self._wording.describe(piece)
                ),
            )
            squares.append(parts.keep(f"paint-{cell}", square))
        parts.style("start-squares", size=blueprint.size)
        return parts.add(
            "div", "start-squares", squares, cls="squares", data_stroke=str(DrawAction.STROKE)
        )

    def _sizes(self) -> Markup:
        sizes = [
            widgets.chip(label, DrawAction.RESIZE, size, int(size) == self._blueprint.size)
            for size, label, __ in sorted(self._pattern.size.choices, key=lambda c: int(c.value))
        ]
        # Translators: Ready-made games to start from. Room is very tight.
        ideas = widgets.button(_("Ideas"), DrawAction.SHOW_IDEAS)
        return tag("div", sizes, ideas, cls="even-row", role="group", aria_label=_("Board"))

    def _options(self) -> Child:
        mirrors = [
            widgets.chip(label, DrawAction.CHOOSE_MIRROR, mirror, mirror is self._mirror)
            for mirror, label in _MIRRORS.items()
        ]
        return (
            tag(
                "p",
                _("Choose a piece, and tap the board, or slide sideways across it."),
                cls="note",
            ),
            widgets.group(_("Mirror what I paint"), mirrors),
            widgets.row(widgets.button(_("Clear the board"), DrawAction.CLEAR, icon="bin")),
        )

    def _choose_piece(self, piece: str) -> None:
        self._brush, self._mover = piece, piece or self._mover

    def _choose_mirror(self, mirror: str) -> None:
        self._mirror = Mirror(mirror)

    def _show_stroke(self, cells: str) -> None:
        self._stroke = cells

    def _paint(self, cells: str) -> None:
        self._stroke = cells
        pieces, self._stroke = self._pieces(), ""
        if pieces != self._blueprint.pieces:
            self._set_out(pieces)
        elif self._brush != self._blueprint.pieces.get(cells) == self._pattern.king:
            self._services.notices.add(_("To move the king, choose King, and tap his new square."))

    def _set_out(self, pieces: Mapping[str, str]) -> None:
        self._take(self._blueprint.with_pieces(pieces))
        design = self._bench.design
        labels = self._box.rules.design_labels(
            {self._pattern.start_tag: setup.write_pieces(pieces)}
        )
        self._services.display.announce(design.problem or " ".join(labels))

    def _resize(self, size: str) -> None:
        was_painted = self._blueprint.is_painted
        self._take(self._blueprint.resized(size))
        if was_painted and not self._blueprint.is_painted:
            self._services.notices.add(_("A new board has a new start. Undo brings yours back."))

    # The moves.

    def _reach(self, parts: Parts) -> Child:
        blueprint, reach = self._blueprint, self._blueprint.reach[self._mover]
        movers = [self._piece_chip(piece, self._mover) for piece in self._pattern.movers]
        span = range(-_RADIUS, _RADIUS + 1)
        squares = [self._reach_square(reach, dx, dy) for dy in span for dx in span]
        longest = blueprint.size - 1
        steppers = [
            self._stepper(label, reach, way, longest)
            for way, label in (("straight", _("Straight")), ("diagonal", _("Diagonal")))
        ]
        return (
            # Translators: Which kind of piece is having its way of moving changed.
            tag("div", movers, cls="even-row", role="group", aria_label=_("Whose move")),
            tag("div", squares, cls="squares"),
            tag("p", reach.describe(), " ", _("Tap a square to change that."), aria_live="polite"),
            steppers,
            house_switch(parts, self._bench.design, self._pattern.escape),
        )

    def _reach_square(self, reach: Reach, dx: int, dy: int) -> Markup:
        distance = max(abs(dx), abs(dy))
        if not distance:
            return tag("span", self._pictures[self._mover], cls="square")
        if dx and dy and abs(dx) != abs(dy):
            return tag("span", cls="square unreachable")
        now = reach.towards(dx, dy)
        wanted = distance - 1 if distance == now else distance
        if dx and dy:
            # Translators: How many squares a piece can move that way.
            new, label = reach._replace(diagonal=wanted), _("Diagonal: {count}")
        else:
            new, label = reach._replace(straight=wanted), _("Straight: {count}")
        return widgets.control(
            classes("square", beyond=distance == _RADIUS < now),
            None,
            DrawAction.SET_REACH,
            new.write(),
            aria_label=label.format(count=distance),
            aria_pressed=flag(distance <= now),
            # The squares of one direction are enough for a keyboard.
            tabindex=None if dx > 0 and dy <= 0 else -1,
        )

    def _stepper(self, label: str, reach: Reach, way: str, longest: int) -> Markup:
        """A reach across the whole board is kept as the furthest, so that it suits any board."""
        now = min(getattr(reach, way), longest)

        def step(name: str, sign: str, count: int) -> Markup:
            new = reach._replace(**{way: FURTHEST if count >= longest else max(count, 0)})
            is_off = not 0 <= count <= longest
            return widgets.control(
                "button",
                sign,
                DrawAction.SET_REACH,
                new.write(),
                aria_label=name,
                aria_disabled="true" if is_off else None,
            )

        return tag(
            "div",
            tag("span", label),
            step(pgettext("a piece’s move", "Shorter"), "−", now - 1),
            tag("b", _("Any distance") if now == longest else str(now)),
            step(pgettext("a piece’s move", "Further"), "+", now + 1),
            cls="reach-steps",
            role="group",
            aria_label=label,
        )

    def _set_reach(self, text: str) -> None:
        self._take(self._blueprint.with_reach(self._mover, Reach.read("", text)))

    # Games to start from.

    def _show_ideas(self) -> None:
        points = []
        for number, (title, note, tags) in enumerate(self._pattern.starting_points):
            content = (
                start_picture(self._box, self._box.sample_game(tags)),
                widgets.noted(title, note),
            )
            is_chosen = tags == self._bench.design.rules_in_force
            points.append(widgets.chip(content, DrawAction.START_FROM, str(number), is_chosen))
        self._services.show(
            Dialog(_("Games to start from"), tag("div", points, cls="starting-points"))
        )

    def _start_from(self, number: str) -> None:
        point = self._pattern.starting_points[int(number)]
        self._services.show(None)
        self._take(point.tags)
        notice = _("This is now “{title}”. Undo brings back what you had.")
        self._services.notices.add(notice.format(title=point.title))
