"""Expected amounts are published ones, or are worked out from the method's text."""

import json
from fractions import Fraction
from itertools import groupby

import pytest
from hypothesis import given
from hypothesis import strategies as st

from c07lint.awards import allocate, other_readings
from c07lint.model.prizes import Category, Entrant, Prizes
from tests.shared import SHARED


def money(*amounts):
    return tuple(one if isinstance(one, str) else Fraction(str(one)) for one in amounts)


def field(*rows):
    """Each row is points, or points and details. The players are A, B, C and so on."""
    rows = [row if isinstance(row, tuple) else (row, {}) for row in rows]
    return [Entrant(chr(65 + n), Fraction(row[0]), n + 1, **row[1]) for n, row in enumerate(rows)]


def apart(players):
    return [[one] for one in players]


def paid(allocation):
    return {one.name: award.amount for one, award in allocation.awards.items()}


def unsure(allocation):
    return [one.name for one, award in allocation.awards.items() if award.uncertain]


def vectors():
    path = SHARED / "vectors/prizes.json"
    cases = json.loads(path.read_text(encoding="utf-8")) if path.is_file() else []
    return [pytest.param(case, id=case["id"]) for case in cases]


@pytest.mark.parametrize("case", vectors())
def test_published_prize_lists_are_reproduced(case):
    prizes = Prizes(
        money(*case["places"]),
        split=case["split"],
        minimum=case.get("minimum"),
        one_per_player=case["one_per_player"],
        categories=tuple(
            Category(**{**one, "places": money(*one["places"])}) for one in case["categories"]
        ),
    )
    players = [
        Entrant(**{**one, "points": Fraction(one["points"]), "rating": one["rating"] or 0})
        for one in case["players"]
    ]
    ours = paid(allocate(prizes, apart(players)))
    for name, amount in case["paid"].items():
        assert abs(ours.get(name, 0) - amount) < case["rounding"], name


WOMEN = Category("Women", money(80, 30), sex="f")
F, M = {"sex": "f"}, {"sex": "m"}


def test_only_the_announced_places_share():
    prizes = Prizes(money(90, 30), split="equal", shared_to=3)
    assert paid(allocate(prizes, apart(field(5, 5, 5, 5)))) == {"A": 40, "B": 40, "C": 40}


def test_the_minimum_drops_nobody_who_has_a_prize_of_his_own():
    prizes = Prizes(money(30, 10), split="equal", minimum=Fraction(25))
    assert paid(allocate(prizes, apart(field(5, 5, 5)))) == {"A": 20, "B": 20}


def test_a_place_prize_passes_down_when_its_winner_takes_a_larger_one():
    prizes = Prizes(money(100, 50), categories=(WOMEN,))
    given = allocate(prizes, apart(field((5, F), (4, F), (3, M), (2, F))))
    assert paid(given) == {"A": 100, "B": 80, "C": 50, "D": 30}


def test_between_equal_amounts_the_first_listed_is_taken():
    given = allocate(Prizes(money(80), categories=(WOMEN,)), apart(field((5, F), (4, F))))
    assert [award.prizes[0].category for award in given.awards.values()] == [None, WOMEN]
    assert [(offer.category, offer.place) for offer in given.unawarded] == [(WOMEN, 2)]


@pytest.mark.parametrize("split", ["none", "hort", "uscf"])
def test_several_prizes_add_up_where_that_is_allowed(split):
    prizes = Prizes(money(100), split=split, categories=(WOMEN,), one_per_player=False)
    assert paid(allocate(prizes, apart(field((5, F), (4, F))))) == {"A": 180, "B": 30}


def test_a_category_prize_is_compared_with_the_share_or_with_the_own_place():
    prizes = Prizes(money(100, 20), split="equal", categories=(WOMEN,))
    order = apart(field((5, F), (5, M), (4, M)))
    assert paid(allocate(prizes, order)) == {"A": 80, "B": 100, "C": 20}
    (other,) = other_readings(prizes)
    assert paid(allocate(prizes, order, readings=other)) == {"A": 60, "B": 60}


@pytest.mark.parametrize("split", ["equal", "uscf"])
def test_things_and_trophies_follow_the_order_while_money_is_shared(split):
    prizes = Prizes(money(100, "Book"), split=split, trophies=("Cup",))
    first, second = allocate(prizes, apart(field(5, 5))).awards.values()
    assert (first.amount, first.trophies[0].prize, first.prizes[0].thing) == (50, "Cup", None)
    assert (second.amount, second.trophies, second.prizes[0].thing) == (50, (), "Book")


def test_us_chess_caps_a_share_at_the_largest_prize_within_reach():
    prizes = Prizes(
        money(1000, 800),
        split="uscf",
        categories=(Category("U1700", money(2000, 1000), rating_below=1700),),
    )
    order = apart(field((7, {"rating": 1750}), *[(7, {"rating": 1600})] * 3))
    third = Fraction(3800, 3)
    assert paid(allocate(prizes, order)) == {"A": 1000, "B": third, "C": third, "D": third}
    assert set(paid(allocate(prizes, order, readings={"uncapped"})).values()) == {1200}


def test_of_equal_class_prizes_the_higher_class_is_spent_or_half_of_each():
    classes = tuple(Category(f"U{top}", money(60), rating_below=top) for top in (1600, 1800))
    prizes = Prizes(split="uscf", categories=classes)
    order = apart(field((4, {"rating": 1500}), (3, {"rating": 1700})))
    assert paid(allocate(prizes, order)) == {"A": 60}
    assert paid(allocate(prizes, order, readings={"halves"})) == {"A": 60, "B": 30}


def test_level_players_divide_their_prizes_which_is_uncertain_unless_ties_stand():
    a, b, c, d = field((5, M), (5, M), (4, F), (4, F))
    prizes = Prizes(money(100, 50), categories=(WOMEN,))
    given = allocate(prizes, [[a, b], [c, d]])
    assert (paid(given), unsure(given)) == ({"A": 75, "B": 75, "C": 55, "D": 55}, list("ABCD"))
    assert unsure(allocate(prizes, [[a, b], [c, d]], ties_stand=True)) == []


def test_an_unbroken_tie_that_changes_nothing_leaves_no_doubt():
    a, b = field(5, 5)
    assert allocate(Prizes(money(100, 50), split="equal"), [[a, b]]).doubts == ()


def test_a_play_off_to_come_leaves_its_prizes_uncertain():
    a, b, c = field(5, 5, 4)
    given = allocate(Prizes(money(100, 50, 20)), apart([a, b, c]), playoffs=[[a, b]])
    assert (paid(given), unsure(given)) == ({"A": 100, "B": 50, "C": 20}, ["A", "B"])


def test_only_those_whose_missing_birth_year_matters_are_named():
    prizes = Prizes(money(100), categories=(Category("U18", money(40), born_from=2008),))
    given = allocate(prizes, apart(field(5, 4, (3, {"born": 2010}), 2)))
    assert (paid(given), unsure(given)) == ({"A": 100, "C": 40}, ["C"])
    assert [(one.detail, [p.name for p in one.players]) for one in given.doubts] == [
        ("born", ["B"])
    ]


@pytest.mark.parametrize(
    ("unrated", "winner", "doubts"), [(None, "B", ["unrated"]), (True, "A", []), (False, "B", [])]
)
def test_the_unrated_win_a_rating_prize_only_if_that_is_stated(unrated, winner, doubts):
    under = Category("U1800", money(40), rating_below=1800, unrated=unrated)
    order = apart(field((5, {"rating": 0}), (4, {"rating": 1799})))
    given = allocate(Prizes(categories=(under,)), order)
    assert (paid(given), [one.cause for one in given.doubts]) == ({winner: 40}, doubts)


LISTS = st.lists(st.sampled_from(money(10, 30, 30, 75, 200, "Book")), max_size=4).map(tuple)
FILTERS = {
    "U1800": ({"rating_below": 1800}, lambda one: 0 < one.rating < 1800),
    "U1500": ({"rating_below": 1500}, lambda one: 0 < one.rating < 1500),
    "Women": ({"sex": "f"}, lambda one: one.sex == "f"),
    "Juniors": ({"born_from": 2008}, lambda one: (one.born or 0) >= 2008),
}
DETAILS = st.fixed_dictionaries(
    {
        "rating": st.sampled_from([0, 1400, 1700, 2000]),
        "sex": st.sampled_from(["f", "m", None]),
        "born": st.sampled_from([1970, 2010, None]),
    }
)
SCHEMES = st.builds(
    Prizes,
    places=LISTS,
    split=st.sampled_from(["none", "equal", "hort", "uscf"]),
    shared_to=st.none() | st.integers(1, 6),
    minimum=st.none() | st.just(Fraction(20)),
    one_per_player=st.booleans(),
    categories=st.dictionaries(st.sampled_from(sorted(FILTERS)), LISTS).map(
        lambda some: tuple(Category(name, some[name], **FILTERS[name][0]) for name in some)
    ),
)


@given(SCHEMES, st.lists(st.tuples(st.integers(0, 3), st.integers(0, 2), DETAILS), max_size=12))
def test_the_fund_is_kept_and_prizes_go_once_and_to_the_eligible(prizes, rows):
    rows.sort(key=lambda row: row[:2], reverse=True)
    players = field(*((points, details) for points, _, details in rows))
    order = [list(same) for _, same in groupby(players, lambda one: rows[one.number - 1][:2])]
    for readings in [frozenset(), *other_readings(prizes)]:
        given = allocate(prizes, order, readings=readings)
        assert given.paid + sum(offer.amount for offer in given.unawarded) == prizes.fund
        for player, award in given.awards.items():
            lists = [one.category for one in award.prizes]
            assert len(lists) == (1 if prizes.one_per_player else len(set(lists)))
            assert all(FILTERS[one.name][1](player) for one in lists if one)
            assert all(one.amount >= 0 for one in award.prizes)
