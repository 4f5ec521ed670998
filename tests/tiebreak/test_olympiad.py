from dataclasses import replace
from fractions import Fraction

import pytest

from c07lint.event.event import as_regulated
from c07lint.model.regulations import Regulations
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.lists import keys_of, list_from_option
from c07lint.tiebreak.ranking import standing_scores
from tests.events import WITH_BYES, exactly, order, ranking, tournament, values

# Rooks default once and return; Pawns default in round 3 and are not paired again.
EVENT = """\
192 FIDE_TEAM_MP_GP
801 1 Kings   7 11.5  4 w 1110  2 b ====  3 w 11=0  5 b 1111
801 2 Queens  5  9.5  5 b 11=0  1 w ====  6 b ++++  3 w 1000
801 3 Bishops 5 10.5  6 w ====  4 b ++++  1 b 00=1  2 b 0111
801 4 Rooks   3  6.0  1 b 0001  3 w ----  5 w 1110  UUUU
801 5 Knights 2  5.5  2 w 00=1  6 b 1110  4 b 0001  1 w 0000
801 6 Pawns   1  3.0  3 b ====  5 w 0001  2 w ----  ZZZZ
"""
EXPECTED = {
    "OLYMPIAD_SB": (
        3 * 3 + 2 * 5 + 2.5 * 5,
        2 * 7 + 4 * (3 + 1) + 1 * 5,
        4 * 3 + 1.5 * 7 + 3 * 5,
        1 * 7 + 0 * 5 + 3 * 2,
        1.5 * 5 + 1 * 3 + 0 * 7,
        2 * 5 + 1 * 2 + 0 * 5,
    ),
    "OLYMPIAD_BH": (3 + 5 + 5, 7 + 4 + 5, 3 + 7 + 5, 7 + 5 + 2, 5 + 3 + 7, 5 + 2 + 5),
}
SIX_BOARDS = """\
192 FIDE_TEAM_MP_GP
801 1 Kings   2 4.0  2 w 111100
801 2 Queens  0 2.0  1 b 000011
801 3 Bishops 1 2.0  UUUUUU
"""


def working(code, number):
    return compute.working(ranking(EVENT, code).ledger, tiebreak_named(code), number)


def bye_points(event, tiebreaks, regulations=None):
    regulated = as_regulated(event, regulations, event.system, list_from_option(tiebreaks))
    ledger = ranking(regulated, tiebreaks).ledger
    return tuple(
        standing_scores(ledger, score)[3] / ledger.scores(score).unit for score in ("MP", "GP")
    )


@pytest.mark.parametrize("code", EXPECTED)
@pytest.mark.parametrize("edition", ["2026-03", "pre-2023"])
def test_values_with_a_bye_defaults_and_a_withdrawal(code, edition):
    assert values(EVENT, code, edition) == exactly(*EXPECTED[code])


@pytest.mark.parametrize("code", EXPECTED)
def test_the_terms_that_are_kept_add_up_to_the_value(code):
    for number, expected in exactly(*EXPECTED[code]).items():
        found = working(code, number)
        (cut,) = found.cuts
        kept = sum(term.value for term in found.terms if term != cut.term)
        assert Fraction(kept, found.scale) == expected


def test_the_bye_is_dropped_before_any_opponent():
    (cut,) = working("OLYMPIAD_SB", 4).cuts
    assert (cut.term.round, cut.reason) == (4, "bye")


def test_the_lowest_opponent_is_dropped_not_the_lowest_product():
    (cut,) = working("OLYMPIAD_SB", 5).cuts
    assert (cut.term.round, cut.reason) == (2, "lowest")


def test_among_level_opponents_the_lowest_product_is_dropped():
    event = """\
192 FIDE_TEAM_MP_GP
801 1 Kings   4 6.5  2 w 1111  3 b 11=0
801 2 Queens  1 2.0  1 b 0000  4 w ====
801 3 Bishops 1 3.5  4 w ====  1 w 00=1
801 4 Rooks   2 4.0  3 b ====  2 b ====
"""
    assert values(event, "OLYMPIAD_SB")[1] == 4 * 1


def test_a_defaulter_who_never_returns_counts_for_the_winners_earlier_points():
    (step,) = working("OLYMPIAD_SB", 2).steps
    assert step.label.startswith("round 3 opponent played no more")
    assert step.value == 3 + 1


def test_the_order():
    resolved = list_from_option("OLYMPIAD", assumed="GP")
    assert resolved.primary == "MP"
    assert order(EVENT, "OLYMPIAD") == [[1], [3], [2], [4], [5], [6]]


@pytest.mark.parametrize("written", ["OLYMPIAD", "MPTS,Olympiad"])
def test_the_order_lists_match_points_only_as_the_score(written):
    assert keys_of(list_from_option(written).tiebreaks) == ["OLYMPIAD_SB", "MPvGP", "OLYMPIAD_BH"]


@pytest.mark.parametrize(("tiebreaks", "points"), [("OLYMPIAD", (1, 2)), ("EMGSB/C1", (1, 3))])
def test_the_olympiads_bye_comes_with_its_tiebreaks(tiebreaks, points):
    assert bye_points(tournament(SIX_BOARDS), tiebreaks) == points


def test_a_bye_that_the_file_states_is_kept():
    assert bye_points(tournament(f"{SIX_BOARDS}320  2.0  6.0 003\n"), "OLYMPIAD") == (2, 6)


def test_a_bye_that_the_regulations_state_is_kept():
    blank = Regulations("event.yaml")
    stated = replace(blank, byes=replace(blank.byes, pairing_allocated_game_points=Fraction(4)))
    assert bye_points(tournament(SIX_BOARDS), "OLYMPIAD", stated) == (1, 4)


@pytest.mark.parametrize(("event", "code"), [(WITH_BYES, "OLYMPIAD_SB"), (EVENT, "USCF_MM")])
def test_each_rulebook_keeps_to_its_kind_of_event(event, code):
    assert set(values(event, code).values()) == {None}
