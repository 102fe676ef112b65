"""The pages that are built with the site, so that they work before Python starts."""

from candlebre import catalog
from candlebre.ai.coach import puzzles
from candlebre.app import widgets
from candlebre.app.pages import set_up_form
from candlebre.app.pages.brand import TITLE, all_defs, icon_svg, preview_svg
from candlebre.box import Box
from candlebre.core.teaching import Chapter, Figure
from candlebre.draw import diagram, figure, marks, scenery
from candlebre.draw.icons import icon
from candlebre.draw.markup import Child, Markup, join, tag

__all__ = ["icon_svg", "page_body", "preview_svg"]

MOTTO = "Board games from a small kingdom in the mountains"
FIGURE_SCALE = 1.8
"""Pixels to a millimetre."""

_MOVED = tag(
    "p",
    tag(
        "span",
        tag("span", "These games have moved to a new address.", cls="when-redirected"),
        tag("span", "These games are no longer at this address.", cls="when-gone"),
        " This is the copy that your device stored. Take your games along before you leave it.",
    ),
    widgets.button("Move my games", "move_games", picture="send", cls="primary later"),
    tag("button", "Leave this copy", type="button", cls="button", data_boot="leave"),
    id="moved",
    cls="notice",
)


class _Pictures:
    """Draws each empty board once, however many figures show it."""

    def __init__(self) -> None:
        self.grounds: dict[Markup, str] = {}

    def draw(self, box: Box, shown: Figure, named: bool = True, **look: str) -> list[Markup]:
        ground = box.art(box.rules(shown.tags)).ground()
        name = self.grounds.setdefault(ground, f"ground-{len(self.grounds)}")
        panels = figure.panels(shown, box.rules, box.art, tag("use", href=f"#{name}"))
        labels = ("The move", "Afterwards") if shown.move else (shown.caption,)
        return [
            diagram.picture(
                panel.frame, panel.content, label=label * named, width=_width(panel), **look
            )
            for panel, label in zip(panels, labels, strict=True)
        ]

    def cover(self, box: Box) -> Markup:
        shown = box.rulebook.cover
        return tag(
            "div", self.draw(box, shown, False, preserveAspectRatio="xMidYMid slice"), cls="cover"
        )

    def defs(self) -> Markup:
        grounds = [tag("g", ground, id=name) for ground, name in self.grounds.items()]
        return tag(
            "svg", tag("defs", all_defs(), marks.paints(), grounds), id="defs", aria_hidden="true"
        )


def _width(panel: figure.Panel) -> int:
    return round(panel.frame[2] * FIGURE_SCALE)


def page_body() -> str:
    pictures = _Pictures()
    pages = [
        _menu(pictures),
        *(page(box, pictures) for box in catalog.BOXES for page in (_game, _rules)),
        tag("div", id="app", hidden=True, tabindex=-1),
    ]
    return join(
        pictures.defs(),
        tag(
            "main",
            pages,
            tag("div", id="toast"),
            tag("div", id="announcer", cls="unseen", aria_live="polite"),
        ),
        _dialog(),
        tag("div", id="ruler"),
    )


def _dialog() -> Markup:
    close = widgets.button("Close", "close", picture="close", cls="bare")
    return tag(
        "dialog",
        tag("header", tag("h2", id="dialog-title"), close),
        tag("p", id="dialog-note", aria_live="polite"),
        tag("div", id="dialog-body", tabindex=0, role="group", aria_labelledby="dialog-title"),
        id="dialog",
        aria_labelledby="dialog-title",
    )


def _menu(pictures: _Pictures) -> Markup:
    button, link = widgets.button, widgets.link
    landscape = diagram.picture(
        (-700, -135, 1400, 135),
        scenery.mountains(),
        scenery.candle(),
        preserveAspectRatio="xMidYMax slice",
    )
    tins = [
        tag(
            "article",
            tag("a", pictures.cover(box), tag("h2", box.title), href=f"#game={box.id}"),
            tag("p", box.blurb),
            widgets.row(
                link("Play", f"#game={box.id}", "play", "primary", aria_label=f"Play {box.title}"),
                link("Learn", _first_lesson(box), "learn", aria_label=f"Learn {box.title}"),
            ),
            cls="tin",
        )
        for box in catalog.BOXES
    ]
    return tag(
        "div",
        tag("header", tag("h1", TITLE), tag("p", MOTTO), landscape, cls="hero"),
        _MOVED,
        tag("p", id="fetch-games", cls="notice"),
        tag("div", tins, cls="tins"),
        tag("section", id="shelf"),
        tag(
            "footer",
            widgets.row(
                link("Saved games", "#games", "open", "quiet"),
                button("Open a record", "open", picture="edit", cls="quiet later"),
                button("Settings", "settings", picture="settings", cls="quiet later"),
                button("Embed", "embed", picture="embed", cls="quiet later unembedded"),
                button("Open full size", "full_size", picture="expand", cls="quiet later embedded"),
            ),
            tag("p", icon("yes"), "Ready offline", cls="when-offline"),
            tag(
                "p",
                "Safari may clear your games after a week away. An app added to the Home Screen "
                "is spared that, but it starts empty.",
                button("Move my games", "move_games", picture="send", cls="later"),
                cls="when-safari",
            ),
            tag(
                "p",
                "A new version is ready. ",
                tag(
                    "button", "Update now", type="button", cls="button primary", data_boot="update"
                ),
                cls="when-update",
            ),
        ),
        id="menu",
        tabindex=-1,
    )


def _first_lesson(box: Box) -> str:
    return f"#learn={box.id}&lesson={box.lessons[0].id}"


def _static(name: str, box: Box, page: Markup) -> Markup:
    return tag("div", page, id=f"{name}-{box.id}", cls=name + "-page", hidden=True, tabindex=-1)


def _game(box: Box, pictures: _Pictures) -> Markup:
    link = widgets.link
    kits = [
        link(f"{name}{ink}", f"kits/{box.id}-{paper}{suffix}.pdf", "print", download=True)
        for ink, suffix in (("", ""), (", low ink", "-low-ink"))
        for paper, name in (("a4", "A4"), ("letter", "Letter"))
    ]
    about = tag(
        "div",
        pictures.cover(box),
        tag("p", box.rulebook.aim, cls="aim"),
        tag("p", id=f"best-{box.id}", cls="laurel"),
        widgets.row(
            link("Learn", f"#learn={box.id}", "learn"),
            link("Rules", f"#rules={box.id}", "rules"),
            link("Puzzles", f"#puzzles={box.id}", "puzzle") if puzzles.load(box.package) else None,
            link("Editor", f"#edit={box.id}", "edit"),
            cls="tiles",
        ),
        tag("details", tag("summary", "Print and play"), widgets.row(kits, cls="tiles"))
        if box.kit
        else None,
        cls="about",
    )
    return _static("game", box, widgets.page(box.title, "#", about, set_up_form.form(box)))


def _rules(box: Box, pictures: _Pictures) -> Markup:
    book = box.rulebook
    text = tag(
        "div",
        tag("p", book.aim, cls="aim"),
        [_chapter(box, chapter, pictures) for chapter in book.chapters],
        tag(
            "p",
            box.credit,
            " A ruling is our decision where the designer’s rules are silent.",
            cls="note",
        ),
        cls="book",
    )
    onward = widgets.row(
        widgets.link("Play", f"#game={box.id}", "play", "primary"),
        widgets.link("Learn by playing", _first_lesson(box), "learn"),
    )
    holder = tag("div", text, id=f"book-{box.id}")
    return _static(
        "rules", box, widgets.page(f"{box.title} rules", f"#game={box.id}", holder, onward)
    )


def _chapter(box: Box, chapter: Chapter, pictures: _Pictures) -> Child:
    return (
        tag("h2", chapter.title),
        [tag("p", paragraph) for paragraph in chapter.paragraphs],
        [
            tag("figure", tag("div", pictures.draw(box, shown)), tag("figcaption", shown.caption))
            for shown in chapter.figures
        ],
        [tag("p", tag("b", "Ruling"), " ", ruling, cls="ruling") for ruling in chapter.rulings],
    )
