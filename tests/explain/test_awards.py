"""The sums follow from the definitions of equal sharing, Hort and the US Chess pool."""

from fractions import Fraction

import pytest

from c07lint.awards import allocate
from c07lint.explain.awards import doubt_in_words, money, prize_section, reason, why_unawarded
from c07lint.model.prizes import Category, Entrant, Prizes
from tests.events import ALL_PLAYED
from tests.running import run, write

ADA = Entrant("Ada", Fraction(7), 1, 2200, "f", 1990)
BRUNO = Entrant("Bruno", Fraction(7), 2, 1750, "m", 2012)
CARLA = Entrant("Carla", Fraction(6), 3, 1700, "f")
DMITRI = Entrant("Dmitri", Fraction(6), 4, 1800, "m", 1960)
ORDER = [[ADA], [BRUNO], [CARLA], [DMITRI]]
U1800 = Category("U1800", (Fraction(100),), rating_below=1800)


def given(*places, **terms):
    return allocate(Prizes(tuple(map(Fraction, places)), **terms), ORDER)


def missed(allocation, entrant):
    return dict(prize_section(allocation, [entrant]).blocks[-1].rows)


@pytest.mark.parametrize(
    ("split", "sum_"),
    [
        ("equal", "(1000 + 500) / 2 = 750."),
        ("hort", "1000 / 2 + (1000 + 500) / 2 / 2 = 875."),
        ("uscf", "(1000 for 1st place + 500 for 2nd place) / 2 = 750."),
    ],
)
def test_a_share_shows_its_sum(split, sum_):
    allocation = given(1000, 500, split=split)
    assert reason(allocation, allocation.awards[ADA]).endswith(sum_)


def test_a_prize_that_passed_down_names_who_let_it_go():
    allocation = given(1000, 500, categories=(U1800,))
    assert reason(allocation, allocation.awards[CARLA]) == (
        "The prize for 1st in U1800. It passed down because Bruno, above, takes a larger prize."
    )
    assert "500 is worth at least as much as 100" in missed(allocation, BRUNO)["Not U1800"]
    assert "rating of 1800 is outside" in missed(allocation, DMITRI)["Not U1800"]


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({}, "not shared"),
        ({"split": "equal", "shared_to": 3}, "down to 3rd place"),
        ({"split": "equal", "minimum": Fraction(60)}, "minimum of 60"),
    ],
)
def test_whoever_is_level_with_a_winner_is_told_why_there_is_no_share(terms, why):
    assert why in missed(given(1000, 500, 100, **terms), DMITRI)["Not a place prize"]


def test_a_missing_birth_year_is_named():
    junior = Category("Junior", (Fraction(50), Fraction(20)), born_from=2008)
    allocation = given(1000, categories=(junior,))
    assert "no birth year for Carla" in doubt_in_words(allocation.doubts[0])
    assert why_unawarded(allocation, allocation.unawarded[0]) == "Too few are eligible."


@pytest.mark.parametrize(
    ("amount", "shown"), [("2200/3", "733.33"), ("25/2", "12.50"), ("1/8", "0.13"), ("40", "40")]
)
def test_only_what_is_shown_is_rounded(amount, shown):
    assert money(Fraction(amount)) == shown


def test_explain_leads_with_what_two_players_win(here):
    prizes = "prizes: {currency: EUR, places: [400, 300, 200], split: equal}"
    stated = f"system: swiss\nrounds: 3\ntiebreaks: [BH]\nresults: open.trf\n{prizes}"
    write(here, open_trf=ALL_PLAYED, open_yaml=stated)
    answer = " ".join(run("explain", "open.yaml", 2, 4).output.split("\n\n")[1].split())
    assert answer.endswith("Player 2 wins 100 EUR. Player 4 wins 100 EUR.")
