"""The short cuts of the search must give what ranking the whole field gives."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

from c07lint.facts.diagnosis import departures
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.ranking import Criterion, rank_by
from c07lint.tiebreak.trials import Pairs, Shared
from tests.generator import Plan, generate, random_plan
from tests.read.support import read_trf

CODES = "DE BH BH/C1 SB SB/C1 FB AOB PS/C1 KS WIN BPG REP STD ARO/C1 TPR EDE EDEBT BC TBR SSSC"


@pytest.mark.parametrize("seed", range(40))
def test_two_participants_stand_as_in_the_whole_ranking(seed):
    chance = random.Random(seed)
    ledger = Ledger.of(
        read_trf("e.trf", generate(random_plan(seed)).encode()), editions()[-1].switches
    )
    usable = [one for one in map(tiebreak_named, CODES.split()) if not compute.misfit(ledger, one)]
    pairs, listed = Pairs(ledger, {}, {}), chance.sample(usable, 4)
    for _ in range(12):
        switches = chance.choice(editions()).switches
        for departure in chance.sample(departures(), 4):
            switches = replace(switches, **departure.sets)
        chance.shuffle(listed)
        criteria = [Criterion(one, ledger.under(switches)) for one in listed]
        ranks = rank_by(ledger, criteria).ranks
        for upper, lower in pairwise(ranks):
            lead = pairs.lead(upper, lower, listed, switches)
            assert (lead > 0, lead == 0) == (
                ranks[upper] < ranks[lower],
                ranks[upper] == ranks[lower],
            )


def test_work_is_repeated_only_for_a_switch_that_it_reads():
    switches, asked = editions()[-1].switches, []
    ledger = Ledger.of(read_trf("e.trf", generate(Plan()).encode()), switches)
    shared = Shared(ledger, lambda one: asked.append(one.switches.dummy))
    for changes in ({}, {"cut": "lowest"}, {"dummy": "zero"}, {"dummy": "zero", "cut": "lowest"}):
        shared.under(replace(switches, **changes))
    assert asked == ["capped", "zero"]
