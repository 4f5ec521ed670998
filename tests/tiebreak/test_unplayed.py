"""Articles 15.2 and 16, with sums worked out from the text."""

from dataclasses import replace

import pytest

from c07lint.tiebreak.editions import edition
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.unplayed import adjusted_scores, opponent_terms
from tests.events import ROUND_ROBIN, SWISS, WITH_BYES, tournament, values

# Player 1 has 3 points from five rounds, one of them a bye.
ONE_BYE = (
    SWISS
    + """\
1: 2w1 3b1 U   4b0 5w0
2: 1b0 4w= 3b= 5b= 3w=
3: 5w= 1w0 2w= U   2b=
4: U   2b= 5w= 1w1 Z
5: 3b= U   4b= 2w= 1b1
"""
)


def ledger(shorthand, edition_name="2026-03", **switches):
    return Ledger.of(tournament(shorthand), replace(edition(edition_name).switches, **switches))


def faced(shorthand, number, edition_name="2026-03", **switches):
    terms = dict(opponent_terms(ledger(shorthand, edition_name, **switches), None, False))[number]
    return [term.base / 2 for term in terms]


@pytest.mark.parametrize(
    ("edition_name", "dummy"),
    [("2026-03", 2.5), ("2024-08", 3), ("2024-04", 3), ("2023-09", 3), ("pre-2023", 2 + 0 + 1)],
)
def test_the_dummy_of_a_bye(edition_name, dummy):
    assert faced(ONE_BYE, 1, edition_name)[2] == dummy


@pytest.mark.parametrize(
    ("provision", "terms"), [("own-score", [3]), ("zero", [0]), ("none", []), ("capped", [2.5])]
)
def test_the_organisers_own_dummy(provision, terms):
    assert faced(ONE_BYE, 1, dummy=provision)[2:-2] == terms


@pytest.mark.parametrize(
    ("last", "rule", "adjusted"),
    [
        ("Z", "standard", 1 + 0.5 + 0 + 0.5),
        ("U", "standard", 1 + 0 + 0 + 1),
        ("Z", "as-scored", 1),
        ("U", "all-draws", 1 + 0.5 + 0.5 + 0.5),
    ],
)
def test_the_adjusted_score(last, rule, adjusted):
    rows = f"1: 2w1 Z 2w- {last}\n2: 1b0 3w= 1b+ 3b=\n3: Z 2b= Z 2w="
    assert adjusted_scores(ledger(SWISS + rows, adjusted_score=rule), None)[1] / 2 == adjusted


def test_a_forfeit_is_capped_by_the_opponent_alone():
    rows = SWISS + "1: 2w+ 3w1 4w1\n2: 1b- 4w1 3w1\n3: 4w= 1b0 2b0\n4: 3b= 2b0 1b0"
    assert faced(rows, 1)[0] == 2  # above 1.5, the cap of a bye
    assert faced(rows, 1, "2024-08")[0] == 3


def test_a_cut_takes_a_voluntary_absence_before_a_lower_opponent():
    rows = SWISS + "1: H 2w1 3w1\n2: 3w0 1b0 4w0\n3: 2b1 4w1 1b0\n4: U 3b0 2b1"
    # The dummy has 1.5, player 2 has 0 and player 3 has 2.
    assert values(rows, "BH/C1")[1] == 0 + 2
    assert values(rows, "BH/C1", cut="lowest")[1] == 1.5 + 2
    assert values(rows, "BH/M1")[1] == 0


def test_a_bye_adds_to_sonneborn_berger_by_the_edition():
    assert values(WITH_BYES, "SB")[1] == 4.75
    assert values(WITH_BYES, "SB", "2024-08")[1] == 5.75


def test_a_round_robin_forfeit_is_a_game_but_for_ratings_and_type_b():
    rows = (
        ROUND_ROBIN
        + """\
1: 4w+ 2w1 3b= rating=2000
2: 3w= 1b0 4b1 rating=1900
3: 2b= 4w0 1w= rating=1800
4: 1b- 3b1 2w0 rating=1700
"""
    )
    assert values(rows, "SB")[1] == 1 + 1.5 + 0.5
    assert values(rows, "ARO")[1] == 1850
    assert (values(rows, "WIN")[1], values(rows, "WON")[1], values(rows, "REP")[4]) == (2, 1, 2)
