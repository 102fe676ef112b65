"""Each strategy's stages and features, in order, with the weights from which tuning starts."""

from collections.abc import Mapping
from typing import NamedTuple

from candlebre.games.kill_the_king.strategy import KillTheKingStrategy
from candlebre.games.kings_gambit.evaluator import KINDS
from candlebre.games.kings_gambit.strategy import KingsGambitStrategy
from candlebre.games.untitled_card_game.strategy import (
    STAGE_LIMITS,
    ChainStrategy,
    UntitledCardGameStrategy,
)


class Guesses(NamedTuple):
    stages: tuple[str, ...]
    weights: Mapping[str, int]
    """Every stage starts from these."""


_KILL_THE_KING = {
    "bias": -86,
    "killers": 90,
    "killers two squares from the king": 46,
    "killers three squares from the king": 2,
    "killers on the edge": -28,
    "killers on a diagonal": -24,
    "killers beside a killer": 14,
    "killers beside two killers": 0,
    "guards": -150,
    "guards two squares from the king": 5,
    "guards three squares from the king": 16,
    "guards on the edge": 35,
    "guards on a diagonal": 10,
    "guards beside a guard": 3,
    "guards beside two guards": 4,
    "killers for each guard, in quarters": 34,
    "a lone killer attacked": -14,
    "two lone killers attacked": -21,
    "backed killers attacked": -8,
    "a guard attacked": 20,
    "two guards attacked": 31,
    "gates beside a killer": 18,
    "gates beside two killers": 29,
    "unguarded gates beside a killer": 60,
    "backed killers two squares from the king": -22,
    "safe squares for guards": 2,
}
_KINGS_GAMBIT = {  # Down to the lead, each is our count less theirs.
    **dict(zip(KINDS, (55, 55, 80, 110, 70, 95, 70, 10), strict=True)),
    "in the middle rows": 3,
    "files from the centre": -1,
    "with an edge to the rim": 0,
    "sharing an edge with a friend": 2,
    "with a friend a step away": 3,
    "lead, in sixteenths of all cards": 15,
    "to move": 10,
    "we threaten": 10,
    "a card of ours threatened": -10,
    "two cards of ours threatened": -35,
    "highest number threatened": -1,
    "their edges we could soon beat": 3,
    "our edges they could soon beat": -3,
    "our reach, in eights": 1,
    "their reach, in eights": -1,
}
_EXPOSURES = {
    "one open edge, low": 35,
    "one open edge, high": 65,
    "two open edges, one weak": 35,
    "two open edges, both weak": 20,
    "more open edges, one weak": 30,
    "more open edges, more weak": 15,
}
_HANDS = {
    "the highest number": 8,
    "highest numbers": 9,
    "corners": 1,
    "sevens": -4,
    "edges that no card beats": 19,
    "edges that at most one card beats": 10,
    "corners that no card beats": 7,
    "corners that at most one card beats": 28,
}
_CARD_GAME = {
    **{f"ours: {name}": worth for name, worth in _EXPOSURES.items()},
    **{f"theirs: {name}": -worth for name, worth in _EXPOSURES.items()},
    "lead in safe cards": 105,
    "laying the last card": 110,
    "we can claim one": 25,
    "we can claim two": 30,
    "they can claim two": -8,
    "cells where we can claim": 5,
    "cells where they can claim": -5,
    "an odd number of lone cells": 10,
    **{f"lead in hand: {name}": worth for name, worth in _HANDS.items()},
}
_CHAIN = {
    **_CARD_GAME,
    "our longest chain in reach": -30,
    "their longest chain in reach": 60,
    "our cards that a chain can reach": -30,
    "their cards that a chain can reach": 30,
}
_CARD_STAGES = tuple(
    f"up to {limit} empty, {last} last" for limit in STAGE_LIMITS for last in ("they", "we")
)

GUESSES: Mapping[type, Guesses] = {
    KillTheKingStrategy: Guesses(("killers to move", "guards to move"), _KILL_THE_KING),
    KingsGambitStrategy: Guesses(("plain", "assimilation"), _KINGS_GAMBIT),
    UntitledCardGameStrategy: Guesses(_CARD_STAGES, _CARD_GAME),
    ChainStrategy: Guesses(_CARD_STAGES, _CHAIN),
}
