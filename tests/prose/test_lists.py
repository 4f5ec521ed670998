"""Every item of a list is accounted for, and a doubtful reading says so."""

import pytest

import c07lint
from tests.prose.reading import lists, read

SWISS = "The tournament is a Swiss of seven rounds.\n"


def kinds(text):
    return [[code.partition("_")[0] for code in codes] for codes in lists(text)]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Tie-breaks:\n- Buchholz\n- Club tie-break", ["BH", "OTHER"]),
        ("Tie-breaks:\n1. Buchholz\n2. Fewest forfeits\n3. Koya", ["BH", "OTHER", "KS"]),
        ("Tie-breaks:\n1. Weighted Buchholz\n2. Koya", ["OTHER", "KS"]),
        ("Tie-breaks: Buchholz, Koya, Zermelo.", ["BH", "KS", "OTHER"]),
        ("Tie-breaks: Buchholz, fewest games lost, Koya.", ["BH", "OTHER", "KS"]),
        ("Ties are broken by Buchholz, then by the lowest number of losses.", ["BH", "OTHER"]),
        (
            "Tie-breaks: Koya, Buchholz, fewest wins by forfeit, most games with Black.",
            ["KS", "BH", "OTHER", "BPG"],
        ),
        (
            "Tie-breaks:\n1. Time left on the clock after each game\n2. Buchholz",
            ["OTHER", "BH"],
        ),
        ("Tie-breaks: Buchholz, Koya, as the program calculates them.", ["BH", "KS"]),
        ("Tie-breaks:\n- Games one elected to play. REP\n- Buchholz", ["REP", "BH"]),
        ("The standings go by points, then by the points won away from home.", ["OTHER"]),
        ("Tie-breaks: Olympiad Sonneborn-Berger without a cut, Buchholz.", ["EMGSB", "BH"]),
    ],
)
def test_no_item_is_lost_or_invented(text, expected):
    assert kinds(SWISS + text) == [expected]


def test_an_item_that_spells_out_its_sum_is_defined():
    spelt = read(SWISS + "Tie-breaks: Koya, sum of the Buchholz scores of all opponents.")
    named = read(SWISS + "Tie-breaks: Koya, refined Buchholz.")
    assert spelt.lists[0].entries[1].definition
    assert named.lists[0].entries[1].definition is None


def test_a_clause_about_a_prize_is_not_the_list():
    clause = "In a tie for the junior prize, it goes to the younger player."
    assert lists(SWISS + clause) == []
    assert lists(f"{SWISS}Tie-breaks: Buchholz, Koya.\n\n{clause}") == [["BH", "KS"]]


def test_a_quoted_list_counts_only_where_there_is_no_other(tmp_path):
    quoted = "> Tie-breaks: Koya, Sonneborn-Berger.\n"
    path = tmp_path / "regulations.md"
    path.write_text(f"{SWISS}\nTie-breaks: Buchholz, ARO.\n\nElsewhere:\n\n{quoted}", "utf-8")
    assert c07lint.check(path).events[0].tiebreaks == ["BH", "ARO"]
    path.write_text(f"{SWISS}\n{quoted}", "utf-8")
    assert c07lint.check(path).events[0].tiebreaks == ["KS", "SB"]


def test_the_only_list_may_be_given_for_the_prizes():
    assert lists(SWISS + "Ties for prizes are broken by Buchholz, then Koya.") == [["BH", "KS"]]


def test_lists_under_different_labels_stay_apart():
    text = "Tie-breaks\n\nRapid: Buchholz, Koya.\n\nBlitz: direct encounter, then most wins."
    assert lists(text) == [["BH", "KS"], ["DE", "WIN"]]


def test_a_bullet_that_names_a_system_starts_another_list():
    text = "Tie-breaks\n\n- Round robin\n- Koya\n- SB\n- Swiss\n- Buchholz\n- ARO\n"
    assert lists(text) == [["KS", "SB"], ["BH", "ARO"]]


def test_lists_under_different_bullets_stay_apart():
    text = "Tie-breaks\n\n- Round robin\n  - Koya\n  - SB\n- Swiss\n  - Buchholz\n  - ARO\n"
    assert lists(text) == [["KS", "SB"], ["BH", "ARO"]]


@pytest.mark.parametrize(
    ("text", "sure"),
    [
        ("Tie-breaks: Buchholz, Koya.", True),
        ("Ties are broken by Buchholz.", True),
        ("Tie-breaks:\n1. Buchholz\n2. Stamina: the most moves played", True),
        ("Tie-breaks:\n1. Buchholz\n2. Zermelo", False),
        ("Ties are broken by Buchholz or Koya.", False),
        ("Ties are broken by a coefficient, for example Buchholz.", False),
    ],
)
def test_a_doubtful_reading_says_so(text, sure):
    assert [found.sure for found in read(SWISS + text).lists] == [sure]


def test_a_russian_noun_for_circles_is_no_round_robin():
    text = "Продаются наборы кругов. Турнир проводится по швейцарской системе."
    assert [system for system, _ in read(text).systems] == ["swiss"]


@pytest.mark.parametrize(
    "markers", [("1-", "2.-", "3.-"), ("1)", "2.", "3)"), ("1.", "2.", "3)"), ("1-", "2-", "3-")]
)
def test_the_numbers_hold_a_list_together_however_they_are_typed(markers):
    items = ("Direct encounter, if it applies.", "Buchholz (no bonus).", "Number of wins.")
    text = "\n".join(f"{marker} {item}" for marker, item in zip(markers, items, strict=True))
    assert lists(f"{SWISS}Tie-breaks:\n{text}") == [["DE", "BH", "WIN"]]


@pytest.mark.parametrize(
    ("opening", "expected"),
    [
        ("Tie-breaks: Zermelo, ", ["OTHER"]),
        ("The tie-breaks are:\n\nHarbour Index, ", ["OTHER"]),
        ("Tie-breaks: Points, ", []),
        ("Tie-breaks: In order, ", []),
        ("Tie-breaks: First, ", []),
    ],
)
def test_an_unknown_name_may_open_a_series(opening, expected):
    [found] = kinds(f"{SWISS}{opening}Buchholz, Koya.")
    assert [code for code in found if code != "PTS"] == [*expected, "BH", "KS"]


def test_the_subject_of_a_remark_is_no_entry():
    remark = "Game points are scaled to an event of five rounds."
    assert lists(f"{SWISS}Ties are broken by Buchholz.\n{remark}") == [["BH"]]


def test_an_equal_place_ends_a_list():
    text = "Das Turnier hat 5 Runden. Bei Punktgleichheit:\n1. Buchholz\n2. Koya\n3. Gleicher Rang"
    assert lists(text) == [["BH", "KS"]]
