"""The rulebook of one set-up, with its own cards, house rules and handicap."""

from collections.abc import Iterator, Mapping

from candlebre.box import Box
from candlebre.core.game import AnyGame
from candlebre.core.setup import listed
from candlebre.core.teaching import Chapter, HouseRule, Rulebook
from candlebre.wording import rulebook as words
from candlebre.wording import set_ups


def in_force(box: Box, game: AnyGame) -> Rulebook:
    book = box.rulebook_for(game)
    if not (game.has_own_rules or game.handicap_tag in game.tags):
        return book
    chosen = game.chosen(game.house_option())
    house_rules = {rule.word: rule for rule in book.house_rules if rule.word in chosen}
    chapters = [_overruled(chapter, game, house_rules) for chapter in book.chapters]
    opening = Chapter(words.IN_THIS_GAME, tuple(_differences(box, game, house_rules)))
    return book._replace(chapters=(opening, *chapters))


def _differences(box: Box, game: AnyGame, house_rules: Mapping[str, HouseRule]) -> Iterator[str]:
    if labels := set_ups.labels(box.rules, game.tags):
        yield f"{'. '.join(labels)}."
    yield from (_stated(game, rule) for rule in house_rules.values())
    for side in game.sides:
        if box.handicap and (given := box.handicap(game).given(side)):
            handicap = set_ups.handicap(box.handicap.kind, box.wording.sides, side, len(given))
            if box.handicap.kind == "cards":
                cards = listed((game.read_piece(card).face for card in given), "and")
                yield words.GIVEN_UP.format(handicap=handicap, cards=cards)
            else:
                yield f"{handicap}."
    if game.cards_tag in game.tags:
        yield words.USUAL_CARDS_SHOWN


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
    return words.HOUSE_RULE.format(label=label, text=rule.text)
