"""A fact that is filled in late reads like any other."""

import pytest

from c07lint.facts.registry import Sketch, whole
from c07lint.lint.sandbox import holds


def sketches(filled):
    def rest(number):
        filled.append(number)
        return {"span": None, "double": lambda: 2 * number}

    for number in range(4):
        fact = Sketch(number=number)
        fact.rest, fact.subject = rest, number
        yield fact


def test_only_the_facts_whose_other_fields_are_read_are_filled_in():
    filled = []
    facts = list(sketches(filled))
    answers = holds("it.number > 1 and it.double == 6", "it", facts, {})
    assert list(answers) == [False, False, False, True]
    assert whole(facts[3]).keys() == {"number", "span", "double"}
    assert filled == [2, 3]


def test_a_field_that_it_never_has_is_missed():
    with pytest.raises(KeyError):
        next(sketches([]))["triple"]
