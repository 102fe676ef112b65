"""The list of an analysis: the main line, with its variations and notes set in among it."""

from collections.abc import Iterator, Mapping
from functools import lru_cache

from candlebre.core import narration
from candlebre.core.variations import Node, Step, Tree
from candlebre.draw.markup import Child, Markup, tag
from candlebre.i18n import _
from candlebre.ui import widgets
from candlebre.ui.parts import Parts
from candlebre.ui.screens.review.actions import ReviewAction
from candlebre.ui.screens.review.telling import SIGNS, Teller, move_title
from candlebre.ui.widgets import move_list


def draw(parts: Parts, tree: Tree, here: Node, teller: Teller, marks: Mapping[int, str]) -> Markup:
    items = [parts.keep(*item) for item in _items(tree, here, teller, marks)]
    # The list itself changes with its current move, which has the page scroll to that.
    return parts.add("ol", "strip", items, cls="moves", data_at=here.id, aria_label=_("Moves"))


def _items(
    tree: Tree, here: Node, teller: Teller, marks: Mapping[int, str]
) -> Iterator[tuple[str, Markup]]:
    cursor = here if here.parent else next(iter(here.children), None)
    depth, first = 0, tree.root
    variation: list[Child] = []
    yield from _note(tree.root)
    for step, node in tree.walk():
        look = node is here, node is cursor
        if step is Step.OPEN:
            first = first if depth else node
            variation.append(" (" if depth else None)
            depth += 1
        elif step is Step.CLOSE:
            depth -= 1
            variation.append(") " if depth else None)
            if not depth:
                name = f"variation-{first.id}"
                yield name, tag("li", variation, id=name, cls="variation")
                variation = []
        elif depth and step is Step.MOVE:
            variation.append(_button(*_facts(node), None, "", *look))
            variation.append(node.note and tag("i", node.note, dir="auto"))
        elif step is Step.MOVE:
            words = teller.describe(node.number), marks.get(node.number, "")
            yield f"move-{node.id}", _main_move(_facts(node), *words, *look)
            yield from _note(node)


def _note(node: Node) -> Iterator[tuple[str, Markup]]:
    if node.note:
        yield (
            f"note-{node.id}",
            tag("li", node.note, id=f"note-{node.id}", cls="comment", dir="auto"),
        )


def _facts(node: Node) -> tuple[int, int, str, int, str]:
    assert node.parent
    colour = ("first", "second")[node.parent.ply.position.turn]
    return node.id, node.number, node.ply.move, move_list.beaten(node.ply), colour


@lru_cache(maxsize=1024)
def _main_move(
    facts: tuple[int, int, str, int, str], what: str, mark: str, is_current: bool, takes_tab: bool
) -> Markup:
    button = _button(*facts, what, mark, is_current, takes_tab)
    return tag("li", button, id=f"move-{facts[0]}", cls=facts[-1])


@lru_cache(maxsize=1024)
def _button(
    node: int,
    number: int,
    move: str,
    beaten: int,
    colour: str,
    what: str | None,
    mark: str,
    is_current: bool,
    takes_tab: bool,
) -> Markup:
    """`what` is None in a variation. Only one move takes the Tab key, and the arrows go on."""
    sign = tag("b", SIGNS[mark]) if mark else move_list.capture_sign(beaten)
    label = _("Variation: {number} {move}").format(number=number, move=move)
    if what is not None:
        label = narration.sentences(f"{move_title(number, mark)}.", what, move)
    return widgets.control(
        colour,
        (tag("small", str(number)), " ", tag("span", move, cls="written"), sign),
        ReviewAction.OPEN,
        node,
        tabindex=0 if takes_tab else -1,
        data_move=None if what is None else number,
        data_mark=mark or None,
        aria_current="step" if is_current else None,
        aria_label=label,
    )
