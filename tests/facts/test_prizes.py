import pytest

from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT, audit, said

SWAPPED = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")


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


def test_a_swap_changes_category_prizes_things_and_trophies(here):
    local = "{name: Local, places: [40, Book], players: [2, 4], trophies: [Cup]}"
    regulations = f"{{system: swiss, tiebreaks: [BH, SB], prizes: {{categories: [{local}]}}}}"
    event = audit(here, DATED + ALL_PLAYED, SWAPPED, regulations=regulations)
    assert "Player 2 is 3rd (prize 40 and Cup, not Book)" in said(event)
    assert event["prizes_changed"] == 2
