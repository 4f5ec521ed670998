from fractions import Fraction

import pytest

from c07lint.facts.consequences import money
from c07lint.model.regulations import Prizes
from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT, audit, said

SWAPPED = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")


@pytest.mark.parametrize(
    ("split", "amounts"),
    [("none", [600, 300, 0, 0]), ("equal", [300, 300, 300, 0]), ("hort", [450, 300, 150, 0])],
)
def test_three_players_level_for_two_prizes(split, amounts):
    prizes = Prizes((Fraction(600), Fraction(300)), split=split)
    paid = money(prizes, [[1], [2], [3], [4]], {1: 5, 2: 5, 3: 5, 4: 4})
    assert list(paid.values()) == amounts


@pytest.mark.parametrize(
    ("split", "words"),
    [
        (
            "none",
            "Player 2 is 3rd (prize EUR 300, not 100), Player 4 is 4th (prize EUR 100, not 300)",
        ),
        ("hort", "Player 2 is 3rd (prize EUR 250, not 150)"),
        ("equal", "no prize changes"),
    ],
)
def test_a_swap_says_whose_money_changes(here, split, words):
    prizes = f"{{currency: EUR, places: [500, 400, 300, 100], split: {split}}}"
    regulations = f"{{system: swiss, tiebreaks: [BH, SB], prizes: {prizes}}}"
    event = audit(here, DATED + ALL_PLAYED, SWAPPED, regulations=regulations)
    assert event["rules"] == ["rank-differs"]
    assert "places 3 and 4 swap" in said(event)
    assert words in said(event)


def test_a_list_of_one_class_says_nothing_about_the_open_prizes(here):
    regulations = "{system: swiss, tiebreaks: [BH], prizes: {places: [500, 400, 300]}}"
    table = "Rank,Name,Points\n1,Player 4,1.5\n2,Player 2,1.5\n3,Player 6,0.5"
    event = audit(here, DATED + ALL_PLAYED, table, regulations=regulations)
    assert (event["rules"], event["prizes_changed"]) == (["rank-differs"], 0)
    assert "prize" not in said(event)
