"""A record may name a choice by its English label, whatever language the labels are in."""

import pytest

from candlebre import catalog
from candlebre.core.errors import SetupError
from candlebre.core.setup import read_options

OPTIONS = [each for box in catalog.BOXES for each in (*box.rules.options, box.rules.house_option())]


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.tag)
def test_english_labels_are_read_and_translated_ones_are_not(option):
    polish = option._replace(choices=tuple(c._replace(label="Wybór") for c in option.choices))
    for choice in option.choices:
        tags = read_options([polish], {option.tag: choice.label.lower()})
        assert option.chosen_in(tags) == [choice.value]
    with pytest.raises(SetupError):
        read_options([polish], {option.tag: "wybór"})
