"""The painter's short cuts are taken only where they give what a morph would."""

import pytest

from candlebre.draw.markup import Markup, tag
from candlebre.ui.parts import attribute_changes, new_content

PART, OTHER_PART = Markup("<!--hand-red-->"), Markup("<!--hand-blue-->")


def test_changed_attributes_are_given_as_text():
    label = "<&lt; \"Ann\" & 'Bob'>"
    old = tag("g", PART, id="a", cls="cell", aria_pressed="true")
    new = tag("g", PART, id="a", cls="cell last", aria_label=label, inert=True)
    changes = {"class": "cell last", "aria-pressed": None, "aria-label": label, "inert": ""}
    assert attribute_changes(old, new) == changes


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("", tag("p")),
        (tag("p", "one", cls="a"), tag("p", "two", cls="b")),
        (tag("p", cls="a"), tag("div", cls="a")),
        (PART + tag("p"), OTHER_PART + tag("p")),
        ("Hello " + tag("b", cls="a"), "Hello " + tag("b", cls="b")),
        (tag("input", value="a") + tag("p"), tag("input", value="b") + tag("p")),
    ],
)
def test_any_other_change_is_left_to_the_morph(old, new):
    assert attribute_changes(old, new) is None


def test_content_is_replaced_only_where_nothing_of_it_stays():
    assert new_content(tag("div", PART), tag("div", OTHER_PART)) == OTHER_PART
    assert new_content(tag("div", PART), tag("div")) == ""
    assert new_content(tag("div", PART, cls="a"), tag("div", OTHER_PART, cls="b")) is None
    assert new_content(tag("div", PART), tag("div", PART, OTHER_PART)) is None
