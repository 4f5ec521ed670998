from collections import Counter
from dataclasses import replace

import pytest

from c07lint.model.scoring import Result
from tests.generator import Plan, generate, random_plan
from tests.read.support import read_trf

EVENTFUL = Plan(
    size=301, rounds=9, byes=0.05, forfeits=0.05, withdrawals=0.1, late_entries=0.1, unrated=0.1
)


def read(plan):
    return read_trf("event.trf", generate(plan).encode())


def test_the_seed_decides_the_file():
    assert generate(EVENTFUL) == generate(EVENTFUL) != generate(replace(EVENTFUL, seed=1))


def test_every_kind_of_round_occurs():
    event = read(replace(EVENTFUL, pending=0.1))
    assert {one.result for row in event.participants for one in row.rounds} == set(Result)


@pytest.mark.parametrize("plan", [EVENTFUL, *map(random_plan, range(30))], ids=lambda p: p.seed)
def test_an_event_is_what_was_planned(plan):
    event = read(plan)
    assert (event.system, event.rounds) == (plan.system, plan.paired_rounds)
    assert event.remarks == ()
    for row in event.participants:
        meetings = Counter(one.opponent for one in row.rounds if one.opponent)
        assert max(meetings.values(), default=0) <= (plan.cycles or 1)
        if plan.cycles and not plan.stop_after:
            assert meetings.total() == plan.cycles * (plan.size - 1)
        for index, one in enumerate(row.rounds):
            if one.opponent:
                assert event.by_number[one.opponent].rounds[index].opponent == row.number
