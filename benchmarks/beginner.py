"""How often a simulated beginner beats the low levels, and how those levels behave meanwhile.

python -m benchmarks.beginner [--levels N ...] [--rows NAME ...] [--games N] [--seed N] [--by-lead]
                              [--plain] [--careful]
"""

import argparse
from collections import Counter
from functools import partial
from random import Random

from benchmarks.rivals.designs import DESIGNS
from candlebre import Match, catalog
from candlebre.ai.balance import interval
from candlebre.ai.levels import find_level
from candlebre.ai.selfplay import level_player
from candlebre.ai.work import finish
from candlebre.core.journey import SHORT
from candlebre.games.kings_gambit.army import STANDARD_ARMY
from candlebre.ui import game_routes, routes


def placed_armies(rng):
    """Each army in random order on columns c to k, with no highest number turned to the rim."""
    board = {}
    for letter, row in (("r", 1), ("b", 4)):
        cards = rng.sample(STANDARD_ARMY.cards, len(STANDARD_ARMY.cards))
        for column, card in zip("cdefghijk", cards, strict=True):
            faces = [card[turn:] + card[:turn] for turn in range(3)]
            if column in "cegik":  # In both home rows, these have their first edge on the rim.
                faces = [face for face in faces if face[0] != max(card)]
            board[f"{column}{row}"] = letter + rng.choice(faces)
    return Match.new("kings-gambit", board=board)


def new_match(game, rng, **options):
    return Match.new(game, seed=rng.getrandbits(32), **options)


def short_game(game, rng):
    route = routes.QuickGame(catalog.find(game), pace=SHORT)
    return game_routes.new_session(game_routes.quick_game(route, level=1), rng).match


SETUPS = {
    "gambit-short": (partial(short_game, "kings-gambit"), ("red",)),
    "cards-short": (partial(short_game, "untitled-card-game"), ("blue",)),
    "king-short": (partial(short_game, "kill-the-king"), ("killers",)),
    "gambit": (placed_armies, ("red", "blue")),
    "cards": (partial(new_match, "untitled-card-game", hands="open"), ("blue", "red")),
    "king": (partial(new_match, "kill-the-king"), ("killers", "guards")),
    "gambit-placing": (partial(new_match, "kings-gambit"), ("red", "blue")),
    "cards-5x5": (partial(new_match, "untitled-card-game", hands="open", size=5), ("blue", "red")),
    "cards-picking": (partial(new_match, "untitled-card-game"), ("blue", "red")),
    "king-even": (
        partial(new_match, "kill-the-king", without="a1 i1 a9 i9"),
        ("killers", "guards"),
    ),
    **{
        name: (partial(new_match, "kill-the-king", **options), ("killers", "guards"))
        for name, options in DESIGNS.items()
    },
}
ROWS = {
    f"{name}:{side}": (set_up, side) for name, (set_up, sides) in SETUPS.items() for side in sides
}


def defeated(match, move):
    """How many of the enemy's pieces a move defeats, and how many of the mover's own."""
    events = match.game.events(match.position, move)
    cells = [event.cell for event in events if event.defeats]
    if not cells:
        return 0, 0
    board = match.board()
    taken = sum(
        cell in board and match.game.read_piece(board[cell]).side != match.turn for cell in cells
    )
    return taken, len(cells) - taken


def captures(match, by_lead=False):
    """The moves that defeat an enemy piece or, `by_lead`, more of the enemy's than the mover's."""
    moves = []
    for move in match.game.moves(match.position):
        taken, lost = defeated(match, move)
        if taken > (lost if by_lead else 0):
            moves.append(move)
    return moves


def beginner_move(match, rng, by_lead=False, careful=False):
    """Two times in three a capture, if there is one. Otherwise any move."""
    grabs = captures(match, by_lead) if rng.randrange(3) < 2 else []
    moves = match.game.moves(match.position)
    if careful and (safe := [move for move in moves if not lets_in_a_win(match, move)]):
        grabs, moves = [move for move in grabs if move in safe], safe
    return match.game.write_move(rng.choice(grabs or moves))


def lets_in_a_win(match, move):
    game, after = match.game, match.game.apply(match.position, move)
    if game.outcome(after) or after.turn == match.position.turn:
        return False
    strategy = catalog.find(game.id).computer.STRATEGY(game)
    return any(strategy.wins_at_once(after, reply) for reply in game.moves(after))


def steps_to_enemy(match, cell):
    return min(
        max(abs(ord(cell[0]) - ord(other[0])), abs(int(cell[1]) - int(other[1])))
        for other, piece in match.board().items()
        if match.game.read_piece(piece).side != match.turn
    )


def conduct(match, text):
    """The names of all that is true of a move that the computer is about to make."""
    game, position = match.game, match.position
    move, on_offer = game.read_move(position, text), captures(match)
    taken, lost = defeated(match, move)
    winning = [
        capture
        for capture in on_offer
        if (outcome := game.outcome(game.apply(position, capture))) and outcome.winner == match.turn
    ]
    facts = {
        "offered": bool(on_offer),
        "took": taken > 0,
        "threw away": lost > 0 and not taken,
        "missed a win": bool(winning) and not wins(match, move),
    }
    if game.can_stall(position) and not taken:
        source, target, _ = game.gesture(position, move)
        gained = steps_to_enemy(match, source) - steps_to_enemy(match, target)
        facts |= {"stepped": True, "nearer": gained > 0, "further": gained < 0}
    return [name for name, holds in facts.items() if holds]


def wins(match, move):
    outcome = match.preview(move).outcome
    return outcome is not None and outcome.winner == match.turn


def opponent_move(match, level, seed, habit):
    player = level_player(find_level(level), habit)
    return finish(player(match, catalog.find(match.game.id).computer.STRATEGY, seed))


def play(row, level, seed, by_lead=False, habit=True, careful=False):
    """Play one game, and count its result and the computer's conduct."""
    rng, counts = Random(seed), Counter()
    set_up, side = ROWS[row]
    match = set_up(rng)
    placings = len(match.moves)
    while not match.result:
        if match.turn == side:
            match.play(beginner_move(match, rng, by_lead, careful))
        else:
            move = opponent_move(match, level, seed, habit)
            counts.update(conduct(match, move))
            match.play(move)
    winner = match.result.winner
    counts["drawn" if winner is None else "won" if winner == side else "lost"] = 1
    counts["moves"] = len(match.moves) - placings
    return counts


def report(games):
    total = sum(games, Counter())
    low, high = interval([game["won"] for game in games])
    parts = [
        f"won {total['won'] / len(games):.1%} ({low:.0%} to {high:.0%})",
        f"drawn {total['drawn'] / len(games):.1%}",
        f"{total['moves'] / len(games):.0f} moves",
        f"takes {total['took'] / max(total['offered'], 1):.0%}",
        f"threw away {total['threw away']}",
        f"missed a win {total['missed a win']}",
    ]
    if total["stepped"]:
        parts += [f"{way} {total[way] / total['stepped']:.0%}" for way in ("nearer", "further")]
    return ", ".join(parts)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--levels", nargs="+", type=int, default=[1, 2, 3])
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS))
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--by-lead", action="store_true", help="an even trade is no capture")
    parser.add_argument("--plain", action="store_true", help="without the habits of the page")
    parser.add_argument("--careful", action="store_true", help="it avoids a loss on the next move")
    args = parser.parse_args()
    seeds = [args.seed * 100_003 + number for number in range(args.games)]
    for level in args.levels:
        for row in args.rows:
            ways = args.by_lead, not args.plain, args.careful
            games = [play(row, level, seed, *ways) for seed in seeds]
            print(f"level {level}  {row:20} {report(games)}", flush=True)


if __name__ == "__main__":
    main()
