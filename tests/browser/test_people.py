"""The search and the list to compare with, with no browser."""

import pytest

from c07lint.browser import Page
from c07lint.read.shorthand import trf_from_shorthand
from tests.generator import Plan, generate

NAMES = {1: "Müller, Zoë", 2: "Mueller-Sørby, Łucja", 3: "O'Example, Joe"}


@pytest.mark.parametrize(
    ("wanted", "numbers"),
    [
        ("zoe MULLER", [1]),
        ("müller", [1, 2]),
        ("Mueller", [1, 2]),
        ("luc sorby", [2]),
        ("o’example", [3]),
        ("2", [2]),
        ("12 player", [12]),
        ("zoe joe", []),
        (" ", list(range(1, 13))),
    ],
)
def test_a_search_ignores_case_accents_and_order(wanted, numbers):
    text = generate(Plan(size=12))
    for number, name in NAMES.items():
        text = text.replace(f"{f'Player {number}':33}", f"{name:33}")
    page = Page()
    page.check({"open.trf": text.encode()})
    assert page.find(wanted)["numbers"] == numbers


def test_those_on_the_same_score_come_first_with_place_and_points():
    games = "1: 4w1 2b1\n2: 3b1 1w0\n3: 2w0 4b1\n4: 1b0 3w0\n"
    page = Page()
    page.check({"open.trf": trf_from_shorthand(games).encode()})
    name = {one.number: one.name for one in page.shown.event.tournament.participants}
    assert page.rivals(3)["groups"] == [
        ("On the same score", [(2, f"joint 2nd: {name[2]}, 1 point")]),
        ("On other scores", [(1, f"1st: {name[1]}, 2 points"), (4, f"4th: {name[4]}, 0 points")]),
    ]
