"""A rulebook as markup, with a set-up's own cards, house rules and handicap."""

from collections.abc import Iterator, Mapping, Sequence

from candlebre.box import Box
from candlebre.core.figure import Figure
from candlebre.core.game import CHARACTERS, AnyGame, Tags
from candlebre.core.match import Match
from candlebre.core.setup import listed
from candlebre.core.teaching import Chapter, HouseRule, Rulebook, Ruling
from candlebre.draw import diagram
from candlebre.draw.art import Characters
from candlebre.draw.markup import Child, Markup, tag
from candlebre.formats import record
from candlebre.i18n import _, ngettext
from candlebre.play import characters
from candlebre.ui import routes
from candlebre.ui.board.pictures import card_picture
from candlebre.ui.widgets import link, set_ups

PIXELS_PER_MILLIMETRE = 1.8


class Figures:
    """Draws a page's figures, which share their empty boards. `prefix` keeps those ids unique."""

    def __init__(self, prefix: str, page: routes.Rules | None = None) -> None:
        """`page` is where the figures stand, if not in their game's standard rules."""
        self._prefix, self.page = prefix, page
        self._grounds: dict[Markup, str] = {}
        """The id of each empty board, by its drawing, since any tag may change that."""

    def draw(self, box: Box, shown: Figure) -> list[Markup]:
        labels = (_("The move"), _("Afterwards")) if shown.move else (shown.caption,)
        ground = tag("use", href=f"#{self._ground_id(box, shown)}")
        panels = diagram.panels(shown, box.rules, box.art, ground)
        return [_picture(panel, label) for panel, label in zip(panels, labels, strict=True)]

    def grounds(self) -> Markup:
        """The empty boards that the figures refer to. Call this after drawing every figure."""
        grounds = [tag("g", ground, id=name) for ground, name in self._grounds.items()]
        return tag("svg", tag("defs", grounds), cls="unseen", aria_hidden="true")

    def _ground_id(self, box: Box, shown: Figure) -> str:
        ground = box.art(box.rules(shown.tags)).ground()
        return self._grounds.setdefault(ground, f"{self._prefix}-{len(self._grounds)}")


def book(box: Box, rulebook: Rulebook, figures: Figures, cards: Child = None) -> Markup:
    """`cards` follow the first chapter."""
    first, *others = (_chapter(box, chapter, figures) for chapter in rulebook.chapters)
    about_rulings = _(
        "A ruling is our decision where the designer’s rules leave a gap, or can be read in two "
        "ways."
    )
    credit = tag(
        "p", box.credit, (" ", about_rulings) if rulebook.has_rulings else None, cls="note"
    )
    return tag("div", tag("p", rulebook.aim, cls="aim"), first, cards, others, credit, cls="book")


def own_book(box: Box, tags: Tags, who: Characters | None = None) -> Child:
    """The rules in force under a set-up. Raises SetupError if it cannot be played."""
    game, figures = box.sample_game(tags), Figures("own-ground", routes.rules_of(box, tags))
    return book(
        box, in_force(box, game), figures, own_cards(box, game, who or {})
    ), figures.grounds()


def in_force(box: Box, game: AnyGame) -> Rulebook:
    """The rulebook with this game's own rules written in."""
    book = box.rulebook(game)
    if not (game.has_own_rules or game.handicap_tag in game.tags):
        return book
    chosen = game.chosen(game.house_option())
    house_rules = {rule.word: rule for rule in book.house_rules if rule.word in chosen}
    chapters = [_overruled(chapter, game, house_rules) for chapter in book.chapters]
    opening = Chapter(_("In this game"), tuple(_differences(box, game, house_rules)))
    return book._replace(chapters=(opening, *chapters))


def _picture(panel: diagram.Panel, label: str) -> Markup:
    _, _, width, _ = panel.frame
    pixels = round(width * PIXELS_PER_MILLIMETRE)
    return diagram.picture(panel.frame, panel.content, label=label, width=pixels)


def _differences(box: Box, game: AnyGame, house_rules: Mapping[str, HouseRule]) -> Iterator[str]:
    if game.is_designed:
        yield _("These rules were made in the workshop. They are not the original designer’s.")
    elif labels := set_ups.labels(box.rules, game.tags):
        yield f"{'. '.join(labels)}."
    yield from (_stated(game, rule) for rule in house_rules.values())
    for side in game.sides:
        if box.handicap and (given := box.handicap(game).given(side)):
            handicap = set_ups.given_label(box.handicap.kind, box.wording.sides, side, len(given))
            if box.handicap.kind == "cards":
                cards = listed((game.read_piece(card).face for card in given), "and")
                yield _("{handicap} ({cards}).").format(handicap=handicap, cards=cards)
            else:
                yield f"{handicap}."
    if game.cards_tag in game.tags:
        yield _("The examples of play in these rules use the standard cards.")


def _overruled(chapter: Chapter, game: AnyGame, house_rules: Mapping[str, HouseRule]) -> Chapter:
    new = [house_rules[ruling.switch] for ruling in chapter.rulings if ruling.switch in house_rules]
    return Chapter(
        chapter.title,
        (*chapter.paragraphs, *(_stated(game, rule) for rule in new)),
        tuple(ruling for ruling in chapter.rulings if ruling.switch not in house_rules),
        (*chapter.figures, *(rule.on for rule in new)),
    )


def _stated(game: AnyGame, rule: HouseRule) -> str:
    (label,) = (choice.label for choice in game.house_rules if choice.value == rule.word)
    return _("House rule, {label}: {text}").format(label=label, text=rule.text)


def own_cards(box: Box, game: AnyGame, who: Characters) -> Child:
    pattern, art = box.card_pattern, box.art(game, look={CHARACTERS: who})
    if pattern is None or not (who or game.cards_tag in game.tags):
        return None
    cards = game.tags.get(game.cards_tag, "").split() or pattern.standard
    pictures = [
        card_picture(art.for_copy(copy), pattern.letter + card, art.hand_tilt)
        for card, copy in zip(cards, characters.copy_numbers(cards), strict=True)
    ]
    grid = tag("div", pictures, cls="own-cards", role="img", aria_label=" ".join(cards))
    # Translators: {title} is Deck or Army.
    return tag("h2", _("{title} in this game").format(title=pattern.title)), grid


def _chapter(box: Box, chapter: Chapter, figures: Figures) -> Child:
    return (
        tag("h2", chapter.title),
        [tag("p", paragraph) for paragraph in chapter.paragraphs],
        [_figure(box, shown, figures) for shown in chapter.figures],
        _rulings(box, chapter.rulings) if chapter.rulings else None,
    )


def _rulings(box: Box, rulings: Sequence[Ruling]) -> Markup:
    """They are folded away, because most games never need them."""
    label = ngettext("Our ruling", "Our {count} rulings", len(rulings)).format(count=len(rulings))
    return tag("details", tag("summary", label), [_ruling(box, each) for each in rulings])


def _ruling(box: Box, ruling: Ruling) -> Markup:
    text = tag("p", ruling.text, " ", tag("small", ruling.why))
    # Translators: A ruling.
    switch = link(_("Change it"), routes.Workshop(box, ruling.switch.lower()), "settings", "quiet")
    return tag("div", text, switch if ruling.switch else None, cls="ruling")


def _figure(box: Box, shown: Figure, figures: Figures) -> Markup:
    """A figure's link opens the position before its move, with both sides played by hand."""
    start = Match(box.rules(shown.tags), shown.moves.split())
    text, back = record.write(start), figures.page or routes.Rules(box)
    route = routes.GivenGame("record", text, practice=True, back=routes.write(back))
    analyse = link(_("Analyse"), routes.analysis(text, back), "graph", "quiet analyse")
    links = link(_("Try it"), route, "play", "quiet"), None if start.has_secrets else analyse
    caption = tag("figcaption", shown.caption, " ", links)
    return tag("figure", tag("div", figures.draw(box, shown)), caption)
