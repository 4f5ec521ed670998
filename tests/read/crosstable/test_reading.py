import re
from fractions import Fraction

import pytest

from c07lint.model.errors import InputError
from c07lint.model.scoring import Result, Scoring
from tests.read.crosstable import pages
from tests.read.crosstable.pages import DOUBLE, GRID, SWISS, TEAM_SWISS, games, read

ADA = ["4w win", "3b win", "2w draw"]


def test_a_ranking_crosstable_names_rows():
    tournament = read(SWISS)
    ada = tournament.by_number[1]
    assert games(tournament, 1) == ADA
    assert (tournament.system, tournament.rounds, tournament.numbered) == ("swiss", 3, False)
    assert (ada.rating, ada.points, ada.rank) == (2000, None, None)
    assert (tournament.locate(ada, 2).line, tournament.locate(ada, 2).column) == (2, 24)


@pytest.mark.parametrize("letters", ["ws", "wz", "bn", "bp", "bč", "vs", "бч", "WB"])
def test_colours_in_other_languages(letters):
    text = re.sub(r"(?<=\d)[wb]", lambda found: letters[found[0] == "b"], SWISS)
    assert games(read(text), 1) == ADA


@pytest.mark.parametrize(
    ("cell", "result"),
    [
        *[(cell, Result.PAIRING_BYE) for cell in ("-1", "-1.0", "+PAB", "+BYE", "bye")],
        *[(cell, Result.HALF_BYE) for cell in ("-½", "-0,5", "=HPB", "=BYE")],
        *[(cell, Result.ZERO_BYE) for cell in ("-0", "0", "", "--", "-BYE")],
    ],
)
def test_byes(cell, result):
    score = float(Scoring().points(result))
    tournament = read(f"{SWISS}7;Gus Example;1500;{cell};0;0;{score};0\n")
    assert tournament.by_number[7].rounds[0].result is result


def test_several_points_for_no_game_in_a_round_are_full_point_byes():
    tournament = read(SWISS.replace("6w½", "-1").replace("5b½", "-1"))
    assert games(tournament, 5)[2] == games(tournament, 6)[2] == "full-point bye"


def test_forfeits_and_a_round_still_to_be_played():
    text = SWISS.replace("4w1", "4w+").replace("1b0", "1b-")
    tournament = read(re.sub(r"½?;[^;]+;[^;]+\n", "\n", text))
    assert games(tournament, 1) == ["4w forfeit win", "3b win", "2w no result yet"]


@pytest.mark.parametrize(("first", "second"), [("3w1", "1b0"), ("1w1", "2b0")])
def test_opponents_are_rows_or_starting_numbers_as_the_two_sides_agree(first, second):
    tournament = read(
        f"Rk.;SNo;Name;1.Rd;Pts.\n1;2;Ada;{first};1\n2;3;Bruno;-½;0,5\n3;1;Carla;{second};0"
    )
    assert tournament.numbered
    assert (tournament.by_number[2].name, games(tournament, 2)) == ("Ada", ["1w win"])


def test_a_ranking_sorted_afterwards():
    header, *rows = SWISS.splitlines()
    assert games(read("\n".join([header, *reversed(rows)])), 1) == ADA


def test_rounds_go_by_their_headers():
    assert games(read(SWISS.replace("1.Rd;2.Rd;3.Rd", "3.Rd;2.Rd;1.Rd")), 1) == ADA[::-1]


def test_vega_text():
    tournament = read(pages.VEGA_TEXT, "crosstable.txt")
    assert tournament.numbered
    assert games(tournament, 2) == ["4 forfeit win", "1w win"]
    assert games(tournament, 3) == ["1b loss", "pairing-allocated bye"]
    assert games(tournament, 5) == ["half-point bye", "4w draw"]


def test_vega_html():
    tournament = read(pages.VEGA_HTML, "crosstable.html")
    assert games(tournament, 2) == ["pairing-allocated bye", "5b draw"]
    assert not tournament.ratings_known


def test_a_grid_has_no_rounds_or_colours():
    tournament = read(GRID)
    assert sorted(games(tournament, 1)) == ["2 draw", "3 win", "4 win"]
    assert (tournament.system, tournament.system_declared) == ("round-robin", True)
    assert not tournament.rounds_known
    assert not tournament.colours_known


def two_columns(header):
    rows = DOUBLE.split("\n", 1)[1].replace("**", "*;*").replace(" ½", ";½")
    return f"Rk.;Name;{header};Pts.;SB\n{rows}"


@pytest.mark.parametrize(
    "text",
    [
        *(DOUBLE.replace(" ½", second) for second in (" ½", "½", " / ½", " 1/2", " 0.5")),
        two_columns("1;1;2;2;3;3"),
        two_columns("1;;2;;3;"),
    ],
)
def test_double_round_robin(text):
    tournament = read(text)
    met = sorted(game for game in games(tournament, 2) if game[0].isdigit())
    assert met == ["1 draw", "1 loss", "3 draw", "3 win"]
    assert (tournament.cycles, tournament.rounds) == (2, 6)


def test_three_points_for_a_win_by_the_scores_or_by_the_cells():
    by_scores = "Rk.;Name;1;2;3;Pts.\n1;Ada;*;1;1;6\n2;Bruno;0;*;½;1\n3;Carla;0;½;*;1\n"
    for text in (by_scores, by_scores.replace("*;1;1", "*;3;3").replace("½", "1")):
        tournament = read(text)
        assert (tournament.scoring.win, tournament.scoring.draw) == (3, 1)
        assert {"1 loss", "3 draw"} < set(games(tournament, 2))
        assert "3-1-0" in tournament.remarks[-1].message


def test_team_swiss():
    tournament = read(TEAM_SWISS)
    assert (tournament.system, tournament.boards) == ("team-swiss", 4)
    assert games(tournament, 4) == ["1b loss", "3w draw"]
    assert tournament.by_number[1].rounds[0].game_points == Fraction(7, 2)
    assert tournament.match_scoring.win == 2
    three = TEAM_SWISS.replace(";4;6", ";6;6").replace(";2;4,5", ";3;4,5")
    assert read(three).match_scoring.win == 3


@pytest.mark.parametrize(
    "text",
    [
        "Rk.;Name;Pts.\n1;Ada;1\n2;Bruno;0\n",
        "Rk.;Name;1;2;3;Pts.\n1;Ada;1;1;1;3\n2;Bruno;0;1;½;1,5\n3;Carla;0;0;0;0\n",
    ],
)
def test_a_table_that_names_no_opponents_holds_no_games(text):
    assert read(text) is None


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (SWISS.replace("5w1", "5w?"), 4, "`5w?` is not a game"),
        (SWISS.replace("5w1", "5q1"), 4, "`5q1` is not a game"),
        (SWISS.replace("5w1", "5w7"), 4, "`5w7` is not a game"),
        (SWISS.replace("2.Rd", "4.Rd"), 1, "round 2"),
        (SWISS.rsplit("6;Fiona")[0], 3, "cut short"),
        (re.sub("3;Carla.*\n", "", SWISS), 2, "cut short"),
        (GRID.rsplit("4;Dario")[0], 1, "cut short"),
        (GRID.replace("*;½;1;1;", "*;½;huh;1;"), 2, "`huh` is not a game"),
        (GRID.replace("*;½;1;1", "*;½;11;1"), 2, "`11` is not a game"),
    ],
)
def test_what_cannot_be_read(text, line, cause):
    with pytest.raises(InputError) as raised:
        read(text)
    (problem,) = raised.value.problems
    assert problem.line == line
    assert cause in problem.cause
