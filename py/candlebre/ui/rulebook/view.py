"""A rulebook as markup, for the built pages and for a game with rules of its own."""

from candlebre.box import Box
from candlebre.core.game import AnyGame, Tags
from candlebre.core.match import Match
from candlebre.core.teaching import Chapter, Figure, Rulebook, Ruling
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import record
from candlebre.ui import routes
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.rulebook.figures import Figures
from candlebre.ui.rulebook.in_force import in_force
from candlebre.ui.widgets import link
from candlebre.wording import rulebook as words


def book(box: Box, rulebook: Rulebook, figures: Figures, cards: Child = None) -> Markup:
    """`cards` follow the first chapter."""
    first, *others = (_chapter(box, chapter, figures) for chapter in rulebook.chapters)
    credit = tag("p", box.credit, " ", words.WHAT_A_RULING_IS, cls="note")
    return tag("div", tag("p", rulebook.aim, cls="aim"), first, cards, others, credit, cls="book")


def own_book(box: Box, tags: Tags) -> Child:
    """The rules in force under a set-up. Raises SetupError if it cannot be played."""
    game, figures = box.sample_game(tags), Figures("own-ground")
    return book(box, in_force(box, game), figures, _own_cards(box, game)), figures.grounds()


def _own_cards(box: Box, game: AnyGame) -> Child:
    pattern, art = box.card_pattern, box.art(game)
    if pattern is None or game.cards_tag not in game.tags:
        return None
    cards = game.tags[game.cards_tag]
    pictures = [card_picture(art, pattern.letter + card, art.hand_tilt) for card in cards.split()]
    grid = tag("div", pictures, cls="own-cards", role="img", aria_label=cards)
    return tag("h2", words.OWN_CARDS.format(title=pattern.title)), grid


def _chapter(box: Box, chapter: Chapter, figures: Figures) -> Child:
    return (
        tag("h2", chapter.title),
        [tag("p", paragraph) for paragraph in chapter.paragraphs],
        [_figure(box, shown, figures) for shown in chapter.figures],
        [_ruling(box, ruling) for ruling in chapter.rulings],
    )


def _ruling(box: Box, ruling: Ruling) -> Markup:
    text = tag("p", tag("b", words.RULING), " ", ruling.text, " ", tag("small", ruling.why))
    switch = link(words.CHANGE_IT, routes.Workshop(box, ruling.switch.lower()), "settings", "quiet")
    return tag("div", text, switch if ruling.switch else None, cls="ruling")


def _figure(box: Box, shown: Figure, figures: Figures) -> Markup:
    """Its link opens the position before the figure's move, with both sides played by hand."""
    start = Match(box.rules(shown.tags), shown.moves.split())
    route = routes.GivenGame("record", record.write(start), practice=True)
    caption = tag("figcaption", shown.caption, " ", link(words.TRY_IT, route, "play", "quiet"))
    return tag("figure", tag("div", figures.draw(box, shown)), caption)
