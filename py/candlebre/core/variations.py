"""A game as a tree of moves: its main line, its variations and their notes."""

from collections.abc import Iterator
from enum import Enum, auto
from itertools import pairwise

from candlebre.core.match import Match, Ply


class Node:
    """A move and the position after it. The root has no move."""

    __slots__ = ("children", "id", "note", "number", "parent", "ply")

    def __init__(self, ply: Ply, parent: "Node | None", node_id: int) -> None:
        self.ply, self.parent, self.id = ply, parent, node_id
        self.number: int = parent.number + 1 if parent else 0
        self.note = ""
        self.children: list[Node] = []
        """The first goes on with this line, and each other starts a variation."""

    def child(self, move: str) -> "Node | None":
        return next((child for child in self.children if child.ply.move == move), None)

    def path(self) -> "list[Node]":
        """The nodes from the root to this one."""
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    def leaf(self) -> "Node":
        """The end of this node's line."""
        node = self
        while node.children:
            node = node.children[0]
        return node


class Step(Enum):
    """What a walk meets, in the order of a record."""

    MOVE = auto()
    OPEN = auto()
    CLOSE = auto()
    AGAIN = auto()
    """The main line's last move once more. Only so can a record go on beyond it in a variation."""


class Tree:
    def __init__(self, match: Match) -> None:
        self.game, self._match = match.game, match.copy()
        self.root = node = Node(match.plies[0], None, 0)
        self.nodes = {0: node}
        """Every node by its id, with those that were deleted."""
        for ply in match.plies[1:]:
            node = self.add(node, ply)
        self.main_line = node.path()
        self._stopped_at = node

    @property
    def end(self) -> Node:
        """The main line's last node. Any move after it is a variation."""
        return self.main_line[-1]

    @property
    def is_annotated(self) -> bool:
        notes = (node.note for node in self.main_line)
        return any(notes) or any(step is Step.OPEN for step, __ in self.walk())

    @property
    def is_timed(self) -> bool:
        return bool(self._match.time_control)

    def is_main(self, node: Node) -> bool:
        return self.main_line[node.number : node.number + 1] == [node]

    def match_at(self, node: Node) -> Match:
        """A separate match that can go on from a node, even where a side has resigned."""
        return self._match.along([each.ply for each in node.path()])

    def main_match(self) -> Match:
        match = self.match_at(self.end)
        match.stopped = self._match.stopped if self.end is self._stopped_at else None
        return match

    def add(self, parent: Node, ply: Ply) -> Node:
        """The node of a move that was played from `parent`, which may be there already."""
        if not (node := parent.child(ply.move)):
            node = Node(ply, parent, len(self.nodes))
            self.nodes[node.id] = node
            parent.children.append(node)
        return node

    def promote(self, node: Node) -> None:
        """Make a node's line the main line."""
        self.main_line = node.leaf().path()
        for parent, child in pairwise(self.main_line):
            parent.children.sort(key=lambda each: each is not child)

    def delete(self, node: Node) -> None:
        """Remove a move and all that follows it. A variation may take the main line's place."""
        assert node.parent
        node.parent.children.remove(node)
        if self.is_main(node):
            self.promote(node.parent)

    def graft(self, other: "Tree") -> None:
        """Add the moves and notes of another tree of this set-up. Nothing here is lost."""
        pairs = [(self.root, other.root)]
        while pairs:
            ours, theirs = pairs.pop()
            if theirs.note not in ours.note:
                is_longer = ours.note in theirs.note
                ours.note = theirs.note if is_longer else f"{ours.note} / {theirs.note}"
            for child in theirs.children:
                pairs.append((self.add(ours, child.ply), child))
        if self.end is self.root:  # A record cannot vary a move that it does not have.
            self.promote(self.root)

    def walk(self) -> Iterator[tuple[Step, Node]]:
        """It keeps a stack of its own, because variations can nest deeper than calls."""
        ahead: list[tuple[Step | None, Node]] = [(None, self.root)]
        while ahead:
            step, node = ahead.pop()
            if step:
                yield step, node
            elif node.children:
                first, *others = node.children
                steps: list[tuple[Step | None, Node]] = [(Step.MOVE, first)]
                for each in others:
                    steps += [(kind, each) for kind in (Step.OPEN, Step.MOVE, None, Step.CLOSE)]
                steps.append((None, first))
                if node is self.end:
                    steps = [(Step.OPEN, node), (Step.AGAIN, node), *steps, (Step.CLOSE, node)]
                ahead += reversed(steps)
