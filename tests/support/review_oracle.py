"""Avoidable losses, by plain minimax over the bare rules. It shares no code with the review."""

from functools import cache

LAST_CELLS = 4


def avoidable_loss(match, text):
    """ "the game", "a piece" or "": what a move loses by force, which another move would keep."""
    game, position = match.game, match.position
    view = match.view(match.turn)
    if view.phase in ("placing", "picking"):
        return ""
    played, moves = game.read_move(position, text), game.moves(position)
    if view.hands and len(game.cells) - len(view.board) <= LAST_CELLS:
        loses = _is_lost_at_the_end(game, match.turn)
        if loses(game.apply(position, played)) and not all(
            loses(game.apply(position, move)) for move in moves
        ):
            return "the game"
        return ""
    if _loses_at_once(match, played):
        return "" if all(_loses_at_once(match, move) for move in moves) else "the game"
    if _drops_a_piece(game, position, played) and any(
        not _drops_a_piece(game, position, move) and not _loses_at_once(match, move)
        for move in moves
    ):
        return "a piece"
    return ""


def _is_lost_at_the_end(game, side):
    @cache
    def loses(position):
        if outcome := game.outcome(position):
            return outcome.winner not in (None, side)
        results = (loses(game.apply(position, move)) for move in game.moves(position))
        return all(results) if game.sides[position.turn] == side else any(results)

    return loses


def _loses_at_once(match, move):
    game, ply, rival = match.game, match.preview(move), match.opponent(match.turn)
    if ply.outcome:
        return ply.outcome.winner == rival
    outcomes = (game.outcome(game.apply(ply.position, each)) for each in game.moves(ply.position))
    is_theirs = game.sides[ply.position.turn] == rival
    return is_theirs and any(outcome and outcome.winner == rival for outcome in outcomes)


def _net(game, position, move):
    """The other side's pieces that a move defeats, less the mover's own."""
    cells = [event.cell for event in game.events(position, move) if event.defeats]
    if not cells:
        return 0
    board, mover = game.view(position, None).board, game.sides[position.turn]
    taken = sum(cell in board and game.read_piece(board[cell]).side != mover for cell in cells)
    return 2 * taken - len(cells)


def _drops_a_piece(game, position, move):
    """Whether the mover is a piece down after the reply, whatever it takes back."""
    after, net = game.apply(position, move), _net(game, position, move)
    if net < 0:
        return True
    if game.outcome(after) or after.turn == position.turn:
        return False
    for reply in game.moves(after):
        down = _net(game, after, reply) - net
        if down > 0:
            then = game.apply(after, reply)
            answers = [] if game.outcome(then) else game.moves(then)
            if all(_net(game, then, answer) < down for answer in answers):
                return True
    return False


def is_lost(match):
    """Whether the side to move loses the last cells, or else loses at once whatever it does."""
    view = match.view(match.turn)
    if view.hands:
        is_near_end = len(match.game.cells) - len(view.board) <= LAST_CELLS
        return is_near_end and _is_lost_at_the_end(match.game, match.turn)(match.position)
    return all(_loses_at_once(match, move) for move in match.game.moves(match.position))
