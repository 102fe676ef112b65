"""Does the review mark every avoidable loss, and no forced or best move?

python -m benchmarks.review [--rows NAME ...] [--games N] [--first N] [--show]

A simulated beginner plays levels 1 to 3. Each of its moves is checked by the review, and by plain
minimax over the bare rules, which shares no code with it. In a sample of the positions,
level 8's move is reviewed too.
"""

import argparse
from collections import Counter
from functools import partial
from random import Random

from benchmarks.beginner import beginner_move, new_match, opponent_move, placed_armies
from candlebre import catalog
from candlebre.ai.coach.review import review_move
from candlebre.ai.findings import summarise
from candlebre.ai.work import finish
from tests.support.review_oracle import avoidable_loss

ROWS = {
    "gambit": placed_armies,
    "cards": partial(new_match, "untitled-card-game", hands="open"),
    "king": partial(new_match, "kill-the-king"),
    "gambit-variants": partial(new_match, "kings-gambit", variants="assimilation fortress"),
    "cards-hidden": partial(new_match, "untitled-card-game", hands="hidden"),
}
LONGEST = 160


def verdict_on(match, move):
    box = catalog.find(match.game.id)
    return finish(
        review_move(
            match.information_state(), box.rules, box.computer.STRATEGY, move, match.game.tags
        )
    )


def play(row, seed, check, show):
    """One game, with the beginner on each side in turn."""
    rng, counts = Random(seed), Counter(games=1)
    match = ROWS[row](rng)
    side, verdicts = match.game.sides[seed % 2], {}
    while not match.result and len(match.moves) < LONGEST:
        if match.turn != side:
            match.play(opponent_move(match, 1 + seed // 2 % 3, seed, habit=True))
            continue
        move = beginner_move(match, rng)
        verdict = verdicts[len(match.plies)] = verdict_on(match, move)
        facts = examine(match, move, verdict, rng.randrange(check) == 0)
        counts.update(facts)
        if show and any("unmarked" in fact or fact.endswith("!") for fact in facts):
            print(facts, match.game.tags, " ".join(match.moves), "|", move, verdict, flush=True)
        match.play(move)
    if match.result and match.result.winner not in (None, side):
        summary = summarise(verdicts, has_lost=True)
        counts.update({"lost": 1, "lost, with nothing to learn!": not summary.moments})
    return counts


def examine(match, move, verdict, ask_level_8):
    """All that is true of a move. What ends in ! counts against the review."""
    facts, loss = ["moves"], avoidable_loss(match, move)
    if verdict.mark:
        facts += ["marked", f"marked: {verdict.flaw.kind}"]
    if loss:
        facts.append(f"avoidable loss of {loss}")
        if not verdict.mark:
            facts.append(f"avoidable loss of {loss}, unmarked" + "!" * (loss == "the game"))
    if len(match.legal_moves()) == 1:
        facts.append("forced, marked!" if verdict.mark else "forced")
    if ask_level_8:
        strongest = opponent_move(match, 8, 0, habit=False)
        is_marked = verdict_on(match, strongest).mark
        facts += ["level 8's moves", *(["level 8's moves, marked!"] if is_marked else [])]
        if avoidable_loss(match, strongest):
            facts.append("level 8's moves that give up a piece")
        elif loss == "a piece":
            facts.append("pieces that level 8 keeps")
            if not verdict.mark:
                facts.append("pieces that level 8 keeps, unmarked!")
    return facts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", nargs="+", choices=ROWS, default=list(ROWS)[:3])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first game's seed")
    parser.add_argument("--check", type=int, default=12, help="ask level 8 once in this many")
    parser.add_argument("--show", action="store_true", help="print each fault")
    args = parser.parse_args()
    for row in args.rows:
        seeds = range(args.first, args.first + args.games)
        total = sum((play(row, seed, args.check, args.show) for seed in seeds), Counter())
        print(row, *(f"  {total[fact]:6} {fact}" for fact in sorted(total)), sep="\n", flush=True)


if __name__ == "__main__":
    main()
