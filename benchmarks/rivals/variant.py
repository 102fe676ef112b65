"""Any Kill The King! of up to 9 ranks, as a variant for Fairy-Stockfish. White is the killers."""

import re

from candlebre.games.kill_the_king.rules import GUARD, KILLER, KING

LETTERS = "1Xgt"
"""By the number of a piece. An empty square is a run of one."""
LARGEST = 10
"""The most ranks that Fairy-Stockfish can have."""
BUILT_IN = {"": "immobile", "W": "wazir", "F": "fers", "WF": "commoner", "R": "rook", "B": "bishop"}
BUILT_IN |= {"RB": "queen", "RF": "bers", "WB": "dragonHorse"}
"""It has tuned values and quicker code for these pieces, by their Betza notation."""


def betza(game, piece):
    straight, diagonal = (min(steps, game.size - 1) for steps in game.reach[piece])
    if game.leap and piece == GUARD:
        if max(straight, diagonal) > 3:
            raise ValueError("Fairy-Stockfish has no leap of more than three squares.")
        return "WDH"[:straight] + "FAG"[:diagonal]
    return "".join(
        {0: "", 1: step, game.size - 1: slide}.get(steps, f"{step}{steps}")
        for steps, step, slide in ((straight, "W", "R"), (diagonal, "F", "B"))
    )


def fen(game, position):
    text = "".join(LETTERS[piece] for piece in position.cells)
    ranks = "/".join(text[n : n + game.size] for n in range(0, len(text), game.size)[::-1])
    # Extinction holds for both sides, so the killers keep a king in hand, which they cannot drop.
    hand = "[T]" if any(game.reach[KING]) else ""
    board = re.sub("1+", lambda run: str(len(run[0])), ranks)
    return f"{board}{hand} {'wb'[position.turn]} - - 0 1"


def settings(game):
    """The lines of a section of variants.ini."""
    if game.size > LARGEST:
        raise ValueError(f"Fairy-Stockfish has no board of more than {LARGEST} ranks.")
    lines = {"maxRank": game.size, "maxFile": game.size}
    lines |= dict.fromkeys(("pawn", "knight", "bishop", "rook", "queen", "king"), "-")
    unused = dict(BUILT_IN)
    for piece in (KILLER, GUARD, KING):
        moves, letter = betza(game, piece), LETTERS[piece].lower()
        if name := unused.pop(moves, None):
            lines[name] = letter
        else:
            lines[f"customPiece{piece}"] = f"{letter}:{moves}"
    lines |= {"startFen": fen(game, game.start), "castling": "false"}
    if any(game.reach[KING]):
        lines |= {"extinctionValue": "loss", "extinctionPieceTypes": "t"}
        lines |= {"pieceDrops": "true", "dropRegionWhite": "-"}
    else:  # As a flag, the king's square draws its killers on.
        lines["flagRegionWhite"] = game.cells[game.start.cells.index(KING)]
    if game.escape:
        edge = " ".join(game.cells[cell] for cell in sorted(game.edge))
        lines |= {"flagPiece": "t", "flagRegionBlack": edge}
    lines |= {"stalemateValue": "loss", "passOnStalemateBlack": "true"}
    lines |= {"nMoveRule": 50, "nFoldRule": 3}
    return "".join(f"{name} = {value}\n" for name, value in lines.items())
