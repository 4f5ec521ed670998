"""The calculator, with figures worked out from C.07 8.1, 9.1, 14 and 16."""

import json

import pytest

from c07lint.api.calc import calculate
from tests.explain.support import words
from tests.running import run


def values(items, edition="2026-03", **options):
    found = calculate(items, edition=edition, **options).values
    return {one.tiebreak: one.value for one in found if one.edition == edition}


@pytest.mark.parametrize(
    "items", ["3.5:1 4:= 3:1 2.5:0", "3,5:W, 4:½, 3:w, 2½:L", ["3½:1", "4:0,5", "3.0:1", "2.5:0"]]
)
def test_the_basic_sums(items):
    expected = {"BH": 13, "BH/C1": 10.5, "BH/C2": 7.5, "BH/M1": 6.5, "SB": 8.5, "SB/C1": 8.5}
    assert values(items) == expected


def test_each_sum_is_shown_and_the_editions_agree():
    text = words(run("calc", "3.5:1", "4:=", "3:1", "2.5:0").stdout)
    assert "Buchholz 13 3.5 + 4 + 3 + 2.5" in text
    assert "Sonneborn-Berger 8.5 3.5×1 + 4×0.5 + 3×1 + 2.5×0" in text
    assert "editions differ" not in text


@pytest.mark.parametrize(("edition", "sb"), [("2026-03", 4.75), ("2024-08", 5.75)])
def test_a_bye(edition, sb):
    assert values("2:1 bye 2.5:=", edition)["SB"] == sb


def test_a_forfeit():
    assert values("1:+ 2:1 2:1")["BH"] == 1 + 2 + 2
    assert values("1:+ 2:1 2:1", "2024-08")["BH"] == 3 + 2 + 2
    assert values("1:+ 2:1 2:1", "pre-2023")["BH"] == (0 + 0 + 1) + 2 + 2


def test_an_absence_is_cut_first():
    assert values("0.5:1 half 2:1")["BH/C1"] == 0.5 + 2


def test_a_round_robin_has_no_dummy():
    assert values("2:+ Z 1:1", round_robin=True)["SB"] == 2 + 1
    assert values("Z", round_robin=True) == {"BH": 0, "SB": 0}


def test_the_editions_side_by_side():
    text = words(run("calc", "2:1", "U", "2.5:=", "--edition", "2026-03").stdout)
    assert "2026-03 2023-09 to 2024-08 pre-2023 Buchholz 6 7 6" in text
    assert "with no cap" in text
    assert "virtual opponent" in text


@pytest.mark.parametrize("item", ["3.5", "x:1", "3:2", ":1", "3:", "-1:0", "3:bye", "+", "3.5.1:1"])
def test_a_bad_item_is_named(item):
    result = run("calc", "2:1", item)
    assert result.exit_code == 2
    assert f"Round 2, `{item}`" in result.stderr


@pytest.mark.parametrize("arguments", [[], ["1:1"] * 101, ["1:1", "--edition=1999"], ["--nope"]])
def test_other_mistakes(arguments):
    assert run("calc", *arguments).exit_code == 2


def test_an_impossible_score_is_only_a_remark():
    result = run("calc", "7:1", "1:0", "--format", "json")
    assert result.exit_code == 0
    assert "Check round 1" in json.loads(result.stdout)["summary"]
