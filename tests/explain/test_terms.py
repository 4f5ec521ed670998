"""The terms that `explain` prints give the value that `standings` prints."""

import random
from itertools import pairwise

import pytest

from c07lint.api.explain import explain_ranked
from c07lint.model.tiebreak import kinds
from c07lint.report.explanation import render
from c07lint.tiebreak.editions import editions
from tests.events import ROUND_ROBIN, SWISS
from tests.explain.support import check_terms_give_values, ranked
from tests.read.support import read_trf
from tests.shared import shared_files

MODIFIED = ["BH/C1", "BH/M2", "BH/C2/P", "FB/C1", "AOB/F", "SB/C2", "SB/M1/P", "PS/C1", "KS/L-1"]
MODIFIED += ["ARO/M1", "DE/P", "TPN/R"]
FOR_TEAMS = ["BH:GP/C1", "SB:GP", "KS:GP", "PS:GP", "EMGSB/C1", "EGMSB/C2/P", "SSSC/F/K4", "DE:GP"]
OUTCOMES = ["10", "01", "==", "10", "01", "==", "+-", "-+", "--"]


def every_code(teams, rng):
    others = "individuals" if teams else "teams"
    codes = [code for code, kind in kinds().items() if kind.only != others]
    codes = [code for code in codes if code not in ("PTS", "MPTS")] + MODIFIED + FOR_TEAMS * teams
    # One that orders a group comes first, or the others would leave it nothing to do.
    first = rng.choice([code for code in codes if code in kinds() and kinds()[code].orders_group])
    return [first, *rng.sample(codes, len(codes))]


def random_event(rng):
    rows = {number: [] for number in range(1, rng.randint(4, 11))}
    for _ in range(rng.randint(1, 9)):
        waiting = rng.sample(list(rows), len(rows))
        while waiting:
            first = waiting.pop()
            if not waiting or rng.random() < 0.2:
                rows[first].append(rng.choice("UFHZZ"))
                continue
            second, (white, black) = waiting.pop(), rng.choice(OUTCOMES)
            rows[first].append(f"{second}w{white}")
            rows[second].append(f"{first}b{black}")
    head = rng.choice([SWISS, SWISS, ROUND_ROBIN]) + rng.choice(["", "162  W 3.0    D 1.0\n"])
    lines = (f"{n}: {' '.join(row)} rating={rng.randint(1400, 2400)}" for n, row in rows.items())
    return head + "\n".join(lines)


def check(found, numbers):
    for number in numbers:
        check_terms_give_values(found, number)
    order = [number for group in found.ranking.groups for number in group]
    for upper, lower in pairwise(order[:9]):
        assert render(explain_ranked(found, lower, upper))


@pytest.mark.parametrize("seed", range(25))
def test_on_random_events(seed):
    rng = random.Random(seed)
    found = ranked(random_event(rng), every_code(False, rng), rng.choice(editions()).name)
    check(found, found.ranking.points)


@pytest.mark.parametrize("path", shared_files("vectors/*.trf") + shared_files("corpus/trf/*.trf"))
def test_on_published_events(path):
    rng, event = random.Random(path.name), read_trf(path.name, path.read_bytes())
    found = ranked(event, every_code(event.teams, rng), rng.choice(editions()).name, unrated=1400)
    check(found, rng.sample(list(found.ranking.points), 2))
