"""What came of a try at a puzzle, in words, once it has been played out."""

from candlebre.ai.coach.goals import Goal
from candlebre.box import Box
from candlebre.core.match import Match
from candlebre.play.perspective import takings_of
from candlebre.wording import board as board_words
from candlebre.wording import puzzles as words


def success(box: Box, goal: Goal, match: Match) -> str:
    if match.result:
        return board_words.ending(box.wording(match.game), match.view(None), match.result)
    taken, lost = _takings(match)
    sentence = words.TOOK_AND_LOST if lost else words.TOOK
    if goal.kind == "defend" and taken <= lost:
        sentence = words.HELD
    return box.coach_wording(match.game).say(sentence, match.mover(1), taken, lost)


def failure(box: Box, goal: Goal, match: Match, chosen: int) -> str:
    """The solver's last move was number `chosen`. The computer made the rest, for both sides."""
    solver, score = match.mover(1), match.view(None).score
    movers = [match.mover(number) for number in range(1, len(match.plies))]
    if box.strategy(match.game).moves_left(match.position) is not None:
        sentence = words.SCORE_AT_BEST if solver in movers[chosen:] else words.SCORE
        return sentence.format(ours=score[solver], theirs=score[match.opponent(solver)])
    taken, lost = _takings(match)
    has_moves_left = movers.count(solver) < goal.moves and not match.result
    if match.result and match.result.winner == match.opponent(solver):
        sentence = words.LOSES
    elif goal.kind == "win":
        sentence = words.GETS_AWAY if has_moves_left else words.DOES_NOT_WIN
    elif lost:
        sentence = words.SWAPS if taken else words.GIVES
    elif has_moves_left:
        sentence = words.KEEPS_SAFE
    else:
        sentence = words.TOO_LITTLE if taken else words.NOTHING
    return box.coach_wording(match.game).say(sentence, solver, taken, lost)


def _takings(match: Match) -> tuple[int, int]:
    """What the solver has taken and lost since the start."""
    taken = lost = 0
    for number in range(1, len(match.plies)):
        theirs, own = takings_of(match, number)
        if match.mover(number) != match.mover(1):
            theirs, own = own, theirs
        taken, lost = taken + theirs, lost + own
    return taken, lost
