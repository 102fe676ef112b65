"""What only training needs to know about each game. The C files copy their rules, for speed."""

from random import Random

from candlebre.core.game import AnyGame, Position, Tags
from candlebre.games.kill_the_king.rules import KillTheKing
from candlebre.games.kings_gambit.rules import KingsGambit


def random_setup(rules: type[AnyGame], rng: Random) -> Tags:
    """A dealt set-up under random options, in which the first choice of each is the likeliest."""
    tags = {}
    for option in rules.options:
        values = [choice.value for choice in option.choices]
        if option.many:
            tags[option.tag] = " ".join(value for value in values if rng.randrange(5) < 2)
        else:
            tags[option.tag] = rng.choice([values[0], *values])
    return rules.deal(tags, rng)


def sparring_setup(rules: type[AnyGame], rng: Random) -> Tags:
    """The set-up of a tuning game."""
    tags = random_setup(rules, rng)
    if rules is not KillTheKing:
        return tags
    # With all their pieces the killers win too often for the guards to learn anything.
    game = KillTheKing(tags)
    board = game.view(game.start, None).board
    killers = [cell for cell, piece in board.items() if piece == "killer"]
    return {**tags, "Without": " ".join(rng.sample(killers, rng.randint(1, 4)))}


def viewpoint(game: AnyGame, position: Position) -> int:
    """The side for which a strategy's `features` and `weigh` speak."""
    return 0 if isinstance(game, KillTheKing) else position.turn


def capture_swing(game: AnyGame) -> int:
    """How much one capture adds to a side's lead, or 0 if that varies."""
    if isinstance(game, KingsGambit) and game.assimilation:
        return 0 if game.fortress else 2
    return 1
