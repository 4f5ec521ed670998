from fractions import Fraction

import pytest

from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.lists import keys_of, list_from_option
from tests.events import ROUND_ROBIN, SWISS, exactly, order, ranking, values

# Scores 3½, 3, 3, 3, 2½ (even) and ½; adjusted 3, 2½, 2½, 3, 2 and 2.
EVENT = f"""{SWISS}\
1: U   2w1 3b0 4w= 5b1
2: 3w1 1b0 5w1 U   4b0
3: 2b0 4w1 1w1 5b0 U
4: 5w= 3b0 6w1 1b= 2w1
5: 4b= 6w+ 2b0 3w1 1w0
6: H   5b- 4b0 Z   Z
"""
EXPECTED = {
    "USCF_SOLKOFF": (10, 10.5, 10.5, 12, 11, 3),
    "USCF_MM": (10, 10.5, 10.5, 10, 8, 0),
    "USCF_MEDIAN": (7, 7.5, 7.5, 7, 8, 0),
    "USCF_CUM": (10, 9, 7, 7.5, 7.5, 2),
    "USCF_OPP_CUM": (31, 32, 34, 35.5, 33.5, 7.5),
    "USCF_KASHDAN": (11, 10, 10, 13, 8, 1),
}


def nine_rounds():
    """Ten players meet once. The lower number wins, but 5 and 6 draw: 9 8 7 6 4½ 4½ 3 2 1 0."""
    rows = {number: [] for number in range(1, 11)}
    for turn in range(9):
        for seat in range(9):
            rival = (turn - seat) % 9
            white, black = seat + 1, 10 if rival == seat else rival + 1
            if white < black:
                drawn = (white, black) == (5, 6)
                rows[white].append(f"{black}w{'=' if drawn else 1}")
                rows[black].append(f"{white}b{'=' if drawn else 0}")
    return SWISS + "".join(f"{number}: {' '.join(row)}\n" for number, row in rows.items())


def working(event, code, number, after_round=None):
    ledger = ranking(event, code, after_round=after_round).ledger
    return compute.working(ledger, tiebreak_named(code), number)


@pytest.mark.parametrize("code", EXPECTED)
@pytest.mark.parametrize("edition", ["2026-03", "pre-2023"])
def test_values_with_byes_forfeits_and_a_withdrawal(code, edition):
    assert values(EVENT, code, edition) == exactly(*EXPECTED[code])


@pytest.mark.parametrize("code", EXPECTED)
def test_the_switches_of_c07_change_nothing(code):
    found = values(EVENT, code, forfeits="games", dummy="own-score", adjusted_score="as-scored")
    assert found == exactly(*EXPECTED[code])


@pytest.mark.parametrize("code", EXPECTED)
def test_the_terms_that_are_kept_add_up_to_the_value(code):
    for number, expected in exactly(*EXPECTED[code]).items():
        found = working(EVENT, code, number)
        dropped = [cut.term for cut in found.cuts]
        kept = sum(term.value for term in found.terms if term not in dropped)
        assert Fraction(kept, found.scale) == expected


@pytest.mark.parametrize(
    ("number", "reasons"), [(4, ["lowest"]), (5, ["lowest", "highest"]), (6, ["highest"])]
)
def test_modified_median_drops_by_plus_even_or_minus_score(number, reasons):
    assert [cut.reason for cut in working(EVENT, "USCF_MM", number).cuts] == reasons


def test_a_forfeit_win_is_an_opponent_on_zero():
    term = working(EVENT, "USCF_SOLKOFF", 5).terms[1]
    assert (term.round, term.value, term.source) == (2, 0, "zero")


def test_cumulative_shows_the_running_scores_and_the_deduction():
    found = working(EVENT, "USCF_CUM", 1)
    assert [term.base / found.scale for term in found.terms] == [1, 2, 2, 2.5, 3.5]
    assert [(step.label, step.value) for step in found.steps] == [
        ("taken off round 1 for the pairing-allocated bye", 1)
    ]


@pytest.mark.parametrize(
    ("code", "number", "expected"),
    [
        ("USCF_MM", 1, 36 - 0 - 1),
        ("USCF_MM", 5, 40.5 - 0 - 1 - 8 - 9),
        ("USCF_MM", 10, 45 - 8 - 9),
        ("USCF_MEDIAN", 1, 36 - 0 - 1 - 7 - 8),
        ("USCF_SOLKOFF", 1, 36),
    ],
)
def test_nine_rounds_drop_two(code, number, expected):
    assert values(nine_rounds(), code)[number] == expected


def test_eight_rounds_drop_one():
    assert len(working(nine_rounds(), "USCF_MM", 1, after_round=8).cuts) == 1


def test_the_free_round_of_a_round_robin_is_not_an_unplayed_game():
    event = f"{ROUND_ROBIN}1: Z 2w1 3b1\n2: 3w1 1b0 Z\n3: 2b0 Z 1w0\n"
    assert values(event, "USCF_SOLKOFF") == exactly(1, 2, 3)
    assert values(event, "USCF_MM") == exactly(1, 0, 1)


@pytest.mark.parametrize("name", ["USCF", "US Chess", "PTS,uscf"])
def test_the_default_order(name):
    keys = keys_of(list_from_option(name).tiebreaks)
    assert keys == ["USCF_MM", "USCF_SOLKOFF", "USCF_CUM", "USCF_OPP_CUM"]
    assert order(EVENT, name) == [[1], [2], [3], [4], [5], [6]]


@pytest.mark.parametrize(
    ("code", "spellings"),
    [
        ("USCF_MM", ["Modified Median", "USCF_MODIFIED_MEDIAN", "US Chess Modified Median"]),
        ("USCF_SOLKOFF", ["Solkoff", "US Chess Solkoff", "USCF:Solkoff"]),
        ("USCF_CUM", ["Cumulative", "USCF_CUMULATIVE"]),
        ("USCF_OPP_CUM", ["Cumulative of Opposition", "Opponents' Cumulative"]),
        ("USCF_MEDIAN", ["Harkness", "US Chess Median"]),
        ("USCF_KASHDAN", ["Kashdan"]),
        ("BH/M1", ["Median Buchholz"]),
    ],
)
def test_spellings(code, spellings):
    assert {tiebreak_named(spelling).code for spelling in spellings} == {code}


def test_what_is_unconfirmed_is_said():
    ledger = ranking(EVENT, "USCF").ledger
    (caveat,) = compute.caveats(ledger, tiebreak_named("USCF_OPP_CUM"))
    assert "US Chess 34E9" in caveat
    assert "unconfirmed" in caveat
