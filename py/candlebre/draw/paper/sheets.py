"""The sheets of cards, pieces and tokens for a home printer."""

from collections.abc import Sequence
from typing import NamedTuple

from candlebre.draw.kit import Part
from candlebre.draw.markup import Markup, join
from candlebre.draw.paper import guides, lattice
from candlebre.draw.paper.lattice import Lattice, Slot
from candlebre.draw.paper.stationery import FOOT, Paper

FRONT_BLEED, BACK_BLEED = 1.5, 3
"""A printer strays further between its two sides than a hand does from a line."""
_SURROUND = guides.TICK_GAP + guides.TICK + 0.5


class Block(NamedTuple):
    part: Part
    slots: list[Slot]


class Sheet(NamedTuple):
    paper: Paper
    blocks: list[Block]

    @property
    def two_sided(self) -> bool:
        return any(block.part.two_sided for block in self.blocks)

    @property
    def title(self) -> str:
        return " and ".join(block.part.name for block in self.blocks).capitalize()

    def front(self) -> Markup:
        return join(
            [
                (lattice.fronts(slots, FRONT_BLEED), guides.cut_guides(slots))
                for _, slots in self.blocks
            ],
            self._crosses() if self.two_sided else None,
        )

    def back(self) -> Markup:
        """No cut lines: they would show on a card wherever the two sides stray."""
        return join(
            [lattice.backs(slots, BACK_BLEED, self.paper.width) for _, slots in self.blocks],
            self._crosses(),
        )

    def _crosses(self) -> Markup:
        middle, y = self.paper.width / 2, self.paper.height - FOOT + 6
        return join(guides.cross(middle + x, y) for x in (-18, 18))


def impose(parts: Sequence[Part], paper: Paper) -> list[Sheet]:
    """Fill each sheet from the top, and keep a part whole where one sheet can hold it."""
    _, top, width, height = paper.room
    sheets, y = [Sheet(paper, [])], top
    for part in parts:
        grid, rest = Lattice(part.shape), part.cutouts
        columns = grid.columns(width - 2 * _SURROUND, len(rest))
        if not columns or grid.cell[1] + 2 * _SURROUND > height:
            raise ValueError(f"The {part.name} are too large for {paper.name} paper.")
        while rest:
            rows = int((top + height - y - 2 * _SURROUND) // grid.cell[1])
            if rows * columns < len(rest) and sheets[-1].blocks:
                sheets.append(Sheet(paper, []))
                y = top
                continue
            batch, rest = rest[: rows * columns], rest[rows * columns :]
            across, down = grid.size(len(batch), columns)
            slots = grid.slots(batch, columns, (paper.width - across) / 2, y + _SURROUND)
            sheets[-1].blocks.append(Block(part, slots))
            y += down + 2 * _SURROUND + 2
    return sheets
