"""The painter's short cuts are taken only where they give what a morph would."""

from random import Random

import pytest

from candlebre.draw.markup import Markup, tag
from candlebre.ui.parts import Change, change_between


def holding(names, **attributes):
    return tag("div", [Markup(f"<!--{name}-->") for name in names], **attributes)


def test_changed_attributes_are_given_as_text():
    label = "<&lt; \"Ann\" & 'Bob'>"
    old = holding("a", id="a", cls="cell", aria_pressed="true")
    new = holding("a", id="a", cls="cell last", aria_label=label, inert=True)
    changes = {"class": "cell last", "aria-pressed": None, "aria-label": label, "inert": ""}
    assert change_between(old, new) == Change(changes)


def test_words_and_pictures_are_simply_replaced():
    old, new = tag("p", "one", cls="a"), tag("p", tag("b", "two"), " <", cls="b")
    assert change_between(old, new) == Change({"class": "b"}, "<b>two</b> &lt;")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (tag("p", cls="a"), tag("div", cls="a")),
        (holding("ab"), holding("ba")),
        (tag("p", tag("button", "Undo")), tag("p", tag("button", "Undo"), "!")),
        (tag("p", tag("input", value="a")), tag("p", tag("input", value="b"))),
        (tag("p", holding("a")), tag("p", holding("a"), "!")),
    ],
)
def test_what_may_hold_the_focus_or_a_finger_is_left_to_the_morph(old, new):
    assert change_between(old, new) is None


def test_parts_come_and_go_and_those_that_stay_are_not_touched():
    rng = Random(0)
    for _ in range(300):
        had, has = (sorted(rng.sample("abcdefg", rng.randrange(7))) for _ in range(2))
        change, children = change_between(holding(had), holding(has)), list(had)
        gone = {children.pop(place) for place in change.gone}
        for place, part in change.come:
            children.insert(place, part.strip("<!->"))
        assert (children, gone, change.content) == (has, set(had) - set(has), None)
