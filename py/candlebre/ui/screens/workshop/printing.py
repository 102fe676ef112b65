"""The page that prints a whole game at true size: its board, its pieces and its rules."""

import re
from collections.abc import Iterator
from enum import auto
from functools import cached_property

from candlebre.core.figure import Figure
from candlebre.core.teaching import Chapter
from candlebre.draw import diagram, marks
from candlebre.draw.geometry import at, view_box
from candlebre.draw.kit import Cutout, Part, millimetres
from candlebre.draw.markup import Child, Markup, classes, tag
from candlebre.draw.paper import BEHIND, FOOT, HEAD, SIDE_MARGIN, Paper, impose
from candlebre.draw.tiles import JOINING, tiles_on
from candlebre.draw.widths import fitting_size
from candlebre.i18n import _, ngettext
from candlebre.play import names
from candlebre.ui import routes, widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screen import Action, Handlers, Screen
from candlebre.ui.screens.workshop.design import LONGEST_NAME, Bench
from candlebre.ui.services import Services
from candlebre.ui.widgets import rulebook, set_ups

_PAPER = Paper("", 200, 275)
_FRAME = (SIDE_MARGIN, HEAD - 10, _PAPER.width - 2 * SIDE_MARGIN, _PAPER.height - HEAD + 1)
"""The printed part of the paper. It fits A4 and US Letter alike, inside margins of 10 mm."""
_LEFT, _RIGHT = SIDE_MARGIN + 6, _PAPER.width - SIDE_MARGIN - 6
_RULER, _PLAN_WIDTH = 50, 18
_BOARD, _RULES, _BACKS, _LOW_INK = "board", "rules", "backs", "low-ink"


class PrintAction(Action):
    PRINT = auto()
    SWITCH = auto()


class PrintScreen(Screen):
    def __init__(self, services: Services, bench: Bench) -> None:
        design, self._back = bench.design, bench.route(routes.KEEPING)
        kit = design.box.kit(design.game, bench.characters)
        assert kit
        self._services, self._design, self._kit = services, design, kit
        self._name = design.name or design.box.title
        self._tiles = tiles_on(kit.board, _PAPER)
        self._chosen = {_BOARD, _RULES, *(part.name for part in kit.parts)}

    def handlers(self) -> Handlers:
        return {
            PrintAction.PRINT: lambda __: self._services.host.outbox.print(),
            PrintAction.SWITCH: self._switch,
        }

    def view(self, parts: Parts) -> None:
        head = widgets.link(_("Back"), self._back, "back", "quiet"), tag("h1", _("Print the game"))
        sheets = list(self._sheets())
        if _LOW_INK in self._chosen:
            sheets = [_written_out(sheet, self._kit.art.defs) for sheet in sheets]
        pages = parts.keep_each("paper", sheets)
        if _RULES in self._chosen:
            pages.append(parts.add("article", "paper-rules", self._rules))
        advice = _(
            "Choose Actual size or 100%, on A4 or Letter. The ruler on each sheet must then "
            "measure {length} mm. Some versions of Safari print too large. If the ruler is too "
            "long, set Scale to {length} ÷ its length: 94% for 53 mm."
        )
        controls = tag(
            "div",
            tag("div", self._switches(), cls="to-print"),
            widgets.row(widgets.main_button(_("Print"), PrintAction.PRINT, "print"))
            if pages
            else tag("p", _("Switch on something to print.")),
            tag("p", advice.format(length=_RULER)),
            tag("details", tag("summary", _("How to join the board")), tag("p", JOINING))
            if _BOARD in self._chosen and len(self._tiles) > 1
            else None,
            cls="sheet",
        )
        page = tag("div", tag("header", head, cls="page-head"), controls, cls="page workshop")
        cls = classes("papers", self._design.box.id, _LOW_INK if _LOW_INK in self._chosen else "")
        parts.fill("app", page, parts.add("div", "papers", pages, cls=cls))

    def _switch(self, name: str) -> None:
        self._chosen ^= {name}

    def _switches(self) -> Iterator[Markup]:
        def switch(label: str, note: str, name: str) -> Markup:
            return widgets.switch(label, note, PrintAction.SWITCH, name, name in self._chosen)

        (width, height), count = self._kit.board.size, len(self._tiles)
        size = ngettext(
            "{width:.0f} × {height:.0f} mm, on {count} sheet",
            "{width:.0f} × {height:.0f} mm, on {count} sheets",
            count,
        )
        yield switch(_("Board"), size.format(width=width, height=height, count=count), _BOARD)
        yield from (switch(part.title, part.label, part.name) for part in self._parts)
        yield switch(_("Rules"), _("With pictures"), _RULES)
        if any(part.two_sided for part in self._kit.parts):
            both_sides = _("For printing on both sides, turned on the long edge")
            # Translators: The reverse sides of the cards.
            yield switch(_("Backs"), both_sides, _BACKS)
        yield switch(_("Low ink"), _("Outlines and pale colours"), _LOW_INK)

    @property
    def _parts(self) -> list[Part]:
        return [part if _BACKS in self._chosen else _one_sided(part) for part in self._kit.parts]

    def _sheets(self) -> Iterator[Markup]:
        """With backs, every sheet has one, so that all can be printed on both sides in one go."""
        wanted = [part for part in self._parts if part.name in self._chosen]
        pairs = [
            (
                self._paper(sheet.title, sheet.advice, sheet.front()),
                self._paper(sheet.back_title, BEHIND, sheet.back()) if sheet.two_sided else None,
            )
            for sheet in (impose(wanted, _PAPER) if wanted else ())
        ]
        if _BOARD in self._chosen:
            pairs += [(tile, None) for tile in self._board]
        for front, back in pairs:
            yield front
            if _BACKS in self._chosen:
                yield back or self._paper(_("This side stays empty"), "")

    @cached_property
    def _board(self) -> list[Markup]:
        board, tiles, sheets = self._kit.board, self._tiles, []
        for number, tile in enumerate(tiles):
            frame, plan = tile.plan(board, tiles)
            corner = {"x": _RIGHT - _PLAN_WIDTH, "y": _FRAME[1], "width": _PLAN_WIDTH, "height": 9}
            sheets.append(
                self._paper(
                    tile.title(tiles),
                    " ".join(tile.advice),
                    tile.picture(board.face.picture, f"tile-{number}"),
                    tag("svg", plan, viewBox=view_box(frame), **corner) if len(tiles) > 1 else None,
                )
            )
        return sheets

    def _paper(self, title: str, advice: str, *content: Child) -> Markup:
        width, height = _FRAME[2:]
        foot = _PAPER.height - FOOT
        advice_size = fitting_size(advice, 3, _RIGHT - _LEFT - _PLAN_WIDTH)
        return diagram.picture(
            _FRAME,
            tag(
                "g",
                tag("text", title, x=_LEFT, y=HEAD - 6, font_size=4.2, font_weight=700),
                tag("text", advice, x=_LEFT, y=HEAD - 1.8, font_size=advice_size),
                tag(
                    "text", names.shortened(self._name, LONGEST_NAME), x=_RIGHT, y=foot + 11.8,
                    font_size=3, text_anchor="end",
                ),
                fill=marks.INK,
            ),
            content,
            tag("g", _ruler(), transform=at(_LEFT, foot + 5)),
            label=title,
            width=f"{width}mm",
            height=f"{height}mm",
        )  # fmt: skip

    @property
    def _rules(self) -> Child:
        table = self._kit.at_the_table
        if _BACKS not in self._chosen and any(part.two_sided for part in self._kit.parts):
            swapping = _(
                "This set is printed on one side, so its cards have plain backs. To turn over a "
                "token or a counter, swap it for one of the other colour."
            )
            table = table._replace(paragraphs=(*table.paragraphs, swapping))
        heading, chapters = self._book
        return heading, tag("div", chapters, self._chapter(table))

    @cached_property
    def _book(self) -> tuple[Markup, list[Markup]]:
        box, game = self._design.box, self._design.game
        book = rulebook.in_force(box, game)
        # Under any other set-up, the first chapter says this.
        options = None if book != box.rulebook(game) else set_ups.rules_summary(box, game.tags)
        heading = tag(
            "header",
            tag("h2", self._name, dir="auto"),
            tag("p", book.aim),
            tag("p", options) if options else None,
            tag(
                "p",
                tag("small", None if game.is_designed else f"{box.title} · ", box.credit_for(game)),
            ),
        )
        return heading, [self._chapter(chapter) for chapter in book.chapters]

    def _chapter(self, chapter: Chapter) -> Markup:
        return tag(
            "section",
            tag("h3", chapter.title),
            [tag("p", text) for text in chapter.at_a_table],
            map(self._figure, chapter.figures),
        )

    def _figure(self, shown: Figure) -> Markup:
        panels = diagram.panels(shown, self._design.box.rules, self._kit.art)
        across, down = panels[0].frame[2:]
        width = (40 if shown.crop or shown.move else 66) * across / down
        pictures = [diagram.picture(*panel, width=f"{width:.0f}mm") for panel in panels]
        return tag("figure", tag("div", pictures), tag("figcaption", shown.caption))


def _one_sided(part: Part) -> Part:
    """A token that cannot be turned over is printed twice, once in each colour."""
    faces = [cutout.front for cutout in part.cutouts]
    if part.name != "cards":
        faces += [cutout.back for cutout in part.cutouts if cutout.back]
    return part._replace(cutouts=tuple(map(Cutout, faces)))


def _written_out(sheet: Markup, defs: Markup) -> Markup:
    """Copy in each group that a sheet uses, since the page's styles cannot reach into a `use`."""

    def copy(use: re.Match[str]) -> str:
        start, depth = defs.rindex("<g", 0, defs.index(f' id="{use[1]}"')), 0
        for edge in re.finditer(r"<g[ >]|</g>", defs[start:]):
            depth += -1 if edge[0] == "</g>" else 1
            if not depth:
                break
        group = defs[start : start + edge.end()].replace(" id=", " class=", 1)
        return f"<g{use[2]}>{group}</g>"

    return Markup(re.sub(r'<use href="#([\w-]+)"([^>]*)></use>', copy, sheet))


def _ruler() -> Child:
    return (
        [tag("rect", x=x, width=10, height=1.3, fill=marks.INK) for x in range(0, _RULER, 20)],
        tag(
            "path",
            d=f"M0 0h{_RULER}" + "".join(f"M{x} 0v2.6" for x in range(0, _RULER + 1, 10)),
            stroke=marks.INK,
            stroke_width=0.15,
        ),
        marks.lettering(millimetres(_RULER), _RULER / 2, 5.4, 3, marks.INK),
    )
