"""The quick test of a sound file lets no contradiction through."""

import random
from dataclasses import replace

import pytest

from c07lint.facts.contradictions import contradictions
from c07lint.model.scoring import Result
from c07lint.model.tournament import with_cell
from tests.generator import Plan, generate
from tests.read.support import read_trf

DAMAGE = {
    "nobody": lambda row, cell: replace(cell, opponent=0, result=Result.ZERO_BYE),
    "oneself": lambda row, cell: replace(cell, opponent=row.number),
    "stranger": lambda row, cell: replace(cell, opponent=99),
    "another": lambda row, cell: replace(cell, opponent=cell.opponent % 12 + 1),
    "bye": lambda row, cell: replace(cell, result=Result.HALF_BYE),
    "pending": lambda row, cell: replace(cell, result=Result.PENDING),
    "colour": lambda row, cell: replace(cell, colour="b" if cell.colour == "w" else "w"),
}


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("seed", range(6))
def test_one_damaged_cell_is_found_on_either_side_of_its_game(damage, seed):
    event = read_trf("open.trf", generate(Plan(seed=seed, size=12, rounds=5)).encode())
    assert contradictions(event) == []
    chance = random.Random(seed)
    first, number = chance.choice(event.participants), chance.randint(1, 5)
    for row in (first, event.by_number[first.rounds[number - 1].opponent]):
        damaged = with_cell(row, number, DAMAGE[damage](row, row.rounds[number - 1]))
        rows = tuple(damaged if one is row else one for one in event.participants)
        assert {one.round for one in contradictions(replace(event, participants=rows))} == {number}
