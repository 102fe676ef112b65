"""A game's two built pages: its set-up, and its rules."""

from candlebre.box import Box
from candlebre.core.teaching import Chapter
from candlebre.draw.markup import Child, Markup, tag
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
    return widgets.page(title, routes.SetUp(box), widgets.lid(box), holder, onward)


def _kits(box: Box) -> Markup:
    links = [
        link(label, f"kits/{box.id}-{kit}.pdf", "print", download=True)
        for kit, label in words.KITS.items()
    ]
    return tag("details", tag("summary", words.PRINT_AND_PLAY), widgets.row(links, cls="tiles"))


def _chapter(box: Box, chapter: Chapter, pictures: Pictures) -> Child:
    return (
        tag("h2", chapter.title),
        [tag("p", paragraph) for paragraph in chapter.paragraphs],
        [
            tag("figure", tag("div", pictures.draw(box, shown)), tag("figcaption", shown.caption))
            for shown in chapter.figures
        ],
        [tag("p", tag("b", words.RULING), " ", ruling, cls="ruling") for ruling in chapter.rulings],
    )
