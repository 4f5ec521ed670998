"""A sample of what `scripts/compare_with_gacrux.py` runs in full."""

import pytest

from c07lint.tiebreak import unplayed
from c07lint.tiebreak.families import direct_encounter
from tests.generator import Plan, generate
from tests.oracle.comparison import compare
from tests.oracle.gacrux import ask_gacrux


def test_values_and_ranks_are_those_of_gacrux():
    tally = compare(range(40))
    assert tally.unexplained == []
    kinds = {"swiss", "round-robin", "team-swiss", "team-round-robin", "2024-08", "2026-03"}
    assert set(+tally.events) == {*kinds, "part-way"}


def test_a_wrong_value_is_not_taken_for_a_known_difference(monkeypatch):
    monkeypatch.setattr(unplayed, "_drawn_rounds", lambda *_: [])
    assert compare(range(4)).unexplained


def test_a_wrong_order_is_not_taken_for_a_known_difference(monkeypatch):
    monkeypatch.setattr(direct_encounter, "split", lambda group, _: [group])
    assert compare(range(4)).unexplained


def test_the_oracle_refuses_a_code_that_it_would_score_as_zero():
    with pytest.raises(ValueError, match="BUCH"):
        ask_gacrux(generate(Plan()), ["BUCH"], "swiss")
