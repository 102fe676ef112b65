"""A game's two built pages: its set-up, and its rules."""

from candlebre.box import Box
from candlebre.core.match import Match
from candlebre.core.teaching import Chapter, Figure
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import record
from candlebre.ui import routes, widgets
from candlebre.ui.pages import set_up_form
from candlebre.ui.pages.pictures import Pictures
from candlebre.ui.widgets import link
from candlebre.wording import common
from candlebre.wording import pages as words


def set_up_page(box: Box) -> Markup:
    about = tag(
        "div",
        tag("p", box.rulebook.aim, cls="aim"),
        tag("p", id=f"best-{box.id}", cls="laurel"),
        link(words.QUICK_GAME, routes.QuickGame(box), "play", "embedded"),
        link(common.JOURNEY, routes.Journey(box), "mountain", "embedded"),
        widgets.row(
            link(words.LEARN, routes.Lessons(box), "learn"),
            link(common.RULES, routes.Rules(box), "rules"),
            link(words.PUZZLES, routes.Puzzles(box), "puzzle") if box.has_puzzles else None,
            link(words.EDITOR, routes.Editor(box), "edit"),
            cls="tiles",
        ),
        _kits(box) if box.kit else None,
        cls="about",
    )
    return widgets.page(box.title, routes.Menu(), (widgets.lid(box), about), set_up_form.form(box))


def rules_page(box: Box, pictures: Pictures) -> Markup:
    book = tag(
        "div",
        tag("p", box.rulebook.aim, cls="aim"),
        [_chapter(box, chapter, pictures) for chapter in box.rulebook.chapters],
        tag("p", box.credit, " ", words.WHAT_A_RULING_IS, cls="note"),
        cls="book",
    )
    onward = widgets.row(
        link(common.PLAY, routes.QuickGame(box), "play", "primary"),
        link(words.LEARN_BY_PLAYING, routes.Lessons(box, box.lessons[0].id), "learn"),
    )
    # The Rules dialog of a game shows this element's content too.
    holder = tag("div", book, id=f"book-{box.id}")
    title = words.RULES_TITLE.format(title=box.title)
    kits = _kits(box, is_open=True) if box.kit else None
    return widgets.page(title, routes.SetUp(box), widgets.lid(box), holder, onward, kits)


def _kits(box: Box, is_open: bool = False) -> Markup:
    links = [
        link(label, f"kits/{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in words.KITS.items()
    ]
    heading = tag("summary", words.PRINT_AND_PLAY)
    return tag("details", heading, widgets.row(links, cls="tiles"), open=is_open)


def _chapter(box: Box, chapter: Chapter, pictures: Pictures) -> Child:
    return (
        tag("h2", chapter.title),
        [tag("p", paragraph) for paragraph in chapter.paragraphs],
        [_figure(box, shown, pictures) for shown in chapter.figures],
        [tag("p", tag("b", words.RULING), " ", ruling, cls="ruling") for ruling in chapter.rulings],
    )


def _figure(box: Box, shown: Figure, pictures: Pictures) -> Markup:
    """Its link opens the position before the figure's move, with both sides played by hand."""
    start = Match(box.rules(shown.tags), shown.moves.split())
    route = routes.GivenGame("record", record.write(start), practice=True)
    caption = tag("figcaption", shown.caption, " ", link(words.TRY_IT, route, "play", "quiet"))
    return tag("figure", tag("div", pictures.draw(box, shown)), caption)
