"""The modifiers that C.07 13 and 14 allow. Values are worked out from those articles."""

import pytest

from c07lint.model.tiebreak import kinds
from c07lint.tiebreak.codes import parse
from tests.events import ALL_PLAYED, SWISS, exactly, values

RATED = SWISS + "\n".join(
    f"{row} rating={2000 - 100 * n}" for n, row in enumerate(ALL_PLAYED.splitlines())
)
ARTICLES_6_TO_10 = [
    code
    for code, kind in kinds().items()
    if (kind.article or "").split(".")[:2] in (["C", f"07 {n}"] for n in range(6, 11))
]


def test_a_median_of_progressive_scores_drops_the_first_and_last_rounds():
    # Three rounds, so the score after round 2 is left.
    assert values(RATED, "PS/M1") == exactly(2, 1, 1.5, 1, 0, 0.5)
    assert values(RATED, "PS/M2") == exactly(0, 0, 0, 0, 0, 0)


def test_a_cut_of_the_opponents_performances_drops_the_lowest():
    # The performances are 1800 + 125, 1767 + 0, 1700 + 273, 1800 + 0, 1733 - 125 and 1700 - 273.
    assert values(RATED, "TPR") == exactly(1925, 1767, 1973, 1800, 1608, 1427)
    assert values(RATED, "APRO/C1") == exactly(1887, 1863, 1767, 1846, 1870, 1887)
    assert values(RATED, "APRO/M1") == exactly(1800, 1800, 1608, 1767, 1767, 1800)


@pytest.mark.parametrize("score", ["MP", "GP"])
def test_every_individual_tiebreak_may_name_a_team_score(score):
    assert len(ARTICLES_6_TO_10) == 20
    faults = {code: parse(f"{code}:{score}").fault for code in ARTICLES_6_TO_10}
    unclear = {"BPG", "BWG", "TPR", "PTP", "APRO", "APPO"} if score == "GP" else set()
    found = {code: fault.kind for code, fault in faults.items() if fault}
    assert found == dict.fromkeys(unclear, "open-modifier")


@pytest.mark.parametrize(
    ("written", "kind", "suggestion"),
    [
        ("KS/C1/L+1", "open-modifier", "KS/L+1"),
        ("AOB/M1", "open-modifier", "AOB"),
        ("TPR:MP/C1", "open-modifier", "TPR:MP"),
        ("BWG:GP", "open-modifier", "BWG:MP"),
        ("KS/C9", "modifier", "KS"),
        ("KS/C1/R", "modifier", "KS"),
        ("RTNG/C1", "modifier", "RTNG"),
    ],
)
def test_an_unclear_modifier_is_told_from_an_unlawful_one(written, kind, suggestion):
    fault = parse(written).fault
    assert (fault.kind, fault.suggestion) == (kind, suggestion)
