"""The page that prints a design at true size."""

from enum import auto
from functools import cached_property

from candlebre.draw import diagram, marks
from candlebre.draw.geometry import at
from candlebre.draw.markup import Child, Markup, tag
from candlebre.draw.paper import FOOT, HEAD, SIDE_MARGIN, Paper, impose
from candlebre.i18n import _
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.workshop.design import Bench
from candlebre.ui.services import Services

_PAPER = Paper("", 200, 275)
_FRAME = (SIDE_MARGIN, HEAD - 10, _PAPER.width - 2 * SIDE_MARGIN, _PAPER.height - HEAD + 1)
"""The printed part of the paper. It fits A4 and US Letter alike, inside margins of 10 mm."""
_RULER = 50


class PrintAction(Action):
    PRINT = auto()
    TOGGLE_BACKS = auto()


class PrintScreen(Screen):
    def __init__(self, services: Services, bench: Bench) -> None:
        design, self._back = bench.design, bench.route(routes.KEEPING)
        kit = design.box.kit(design.game, bench.characters)
        assert kit
        self._services, self._design = services, design
        self._sheets = impose(kit.parts[:1], _PAPER)
        self._has_backs = False

    def handlers(self) -> Handlers:
        return {
            PrintAction.PRINT: lambda __: self._services.host.outbox.print(),
            PrintAction.TOGGLE_BACKS: lambda __: self._toggle_backs(),
        }

    def view(self, parts: Parts) -> None:
        head = widgets.link(_("Back"), self._back, "back", "quiet"), tag("h1", _("Print the game"))
        sheets: list[Child] = list(self._fronts)
        if self._has_backs:
            sheets = list(zip(self._fronts, self._backs, strict=True))
        controls = tag(
            "div",
            tag(
                "p",
                _(
                    "Choose Actual size or 100%, on A4 or Letter. The ruler on each "
                    "sheet must then measure {length} mm. Some versions of Safari print too "
                    "large. If the ruler is too long, set Scale to {length} ÷ its length: 94% for "
                    "53 mm. Cut along the grey lines."
                ).format(length=_RULER),
            ),
            widgets.switch(
                _("Backs"),
                _("For printing on both sides, turned on the long edge"),
                PrintAction.TOGGLE_BACKS,
                "",
                self._has_backs,
            ),
            widgets.row(widgets.main_button(_("Print"), PrintAction.PRINT, "print")),
            tag(
                "details",
                tag("summary", _("The whole kit, with a board and these rules")),
                widgets.readout(
                    _("Whoever runs the site can make it with this command"), self._command()
                ),
            ),
            cls="sheet",
        )
        page = tag("div", tag("header", head, cls="page-head"), controls, cls="page workshop")
        parts.fill("app", page, tag("div", sheets, cls="papers"))

    def _command(self) -> str:
        """The values are those that the rules have read, so no shell could misread them."""
        game = self._design.game
        settings = [f'--set "{tag.lower()}={value}"' for tag, value in game.rules_in_force.items()]
        return " ".join(("candlebre print", game.id, "kit.pdf", *settings))

    def _toggle_backs(self) -> None:
        self._has_backs = not self._has_backs

    @cached_property
    def _fronts(self) -> list[Markup]:
        return [
            self._paper(_("{name}: sheet {number} of {total}"), n, s.front())
            for n, s in enumerate(self._sheets, 1)
        ]

    @cached_property
    def _backs(self) -> list[Markup]:
        return [
            self._paper(_("{name}: back of sheet {number}"), n, s.back())
            for n, s in enumerate(self._sheets, 1)
        ]

    def _paper(self, heading: str, number: int, cards: Markup) -> Markup:
        name = self._design.name or self._design.box.title
        title = heading.format(name=name, number=number, total=len(self._sheets))
        width, height = _FRAME[2:]
        return diagram.picture(
            _FRAME,
            marks.lettering(title, _PAPER.width / 2, HEAD - 5, 4, marks.INK),
            cards,
            tag("g", _ruler(), transform=at(SIDE_MARGIN + 6, _PAPER.height - FOOT + 5)),
            label=title,
            width=f"{width}mm",
            height=f"{height}mm",
        )


def _ruler() -> Child:
    return (
        [tag("rect", x=x, width=10, height=1.3, fill=marks.INK) for x in range(0, _RULER, 20)],
        tag(
            "path",
            d=f"M0 0h{_RULER}" + "".join(f"M{x} 0v2.6" for x in range(0, _RULER + 1, 10)),
            stroke=marks.INK,
            stroke_width=0.15,
        ),
        marks.lettering(_("{length} mm").format(length=_RULER), _RULER / 2, 5.4, 3, marks.INK),
    )
