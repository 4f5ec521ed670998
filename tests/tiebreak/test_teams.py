"""Team tie-breaks where gacrux cannot check them, with sums worked out from the text."""

from dataclasses import replace
from fractions import Fraction

import pytest

from tests.events import exactly, order, ranking, tournament, values

SWISS = "192 CUSTOM_TEAM_SWISS_MP\n"
ROUND_ROBIN = "192 BERGER_TEAM_ROUNDROBIN\n"


def teams(header, *rows):
    """A row is a team's matches as record 801 has them: opponent, colour and each board."""
    lines = [f"801 {number:2} Team  0  0.0  {row}" for number, row in enumerate(rows, 1)]
    return tournament(header + "\n".join(lines))


# Match points 3, 3 and 3; game points 3, 3 and 3. A bye brings 1 and 1.
WITH_BYES = teams(SWISS, "2 w 11  3 b 00  UU", "1 b 00  UU  3 w 11", "UU  1 w 11  2 b 00")
# Teams 1 and 2 have 3 match points and drew their match; their game points are 3 and 2.5.
UNEQUAL_GAME_POINTS = teams(
    SWISS, "3 w 11  2 b 01", "4 b 1=  1 w 10", "1 b 00  4 w 11", "2 w 0=  3 b 00"
)
# The same, but both have 2.5 game points: 1 + 1.5 by board for team 1, and 1.5 + 1 for team 2.
EQUAL_GAME_POINTS = teams(
    SWISS, "3 w 1=  2 b 01", "4 b =1  1 w 10", "1 b 0=  4 w 11", "2 w =0  3 b 00"
)
# Team 1 wins by default, wins, and asks for a bye; team 2 never turns up.
FORFEITED = teams(
    SWISS, "2 w ++  3 b 1=  HH", "1 b --  ZZ  ZZ", "4 w ==  1 w 0=  4 b 11", "3 b ==  UU  3 w 00"
)


def test_the_virtual_opponent_of_a_team():
    # A bye is a draw, so it has the score before it and then draws: 2 + 1, 0 + 1 + 1 and 1 + 2.
    for code in ("BH:MP", "BH:GP"):
        assert values(WITH_BYES, code, "pre-2023") == exactly(9, 8, 9)
    assert values(WITH_BYES, "EMGSB", "pre-2023") == exactly(6 + 3, 6 + 2, 6 + 3)
    assert values(WITH_BYES, "EMGSB/C1", "pre-2023") == exactly(9, 6, 9)


@pytest.mark.parametrize("score", ["MP", "GP"])
def test_a_teams_own_record_counts_matches_on_either_score(score):
    event = replace(FORFEITED, primary=score)
    assert values(event, "WIN") == exactly(2, 0, 1, 0)
    assert values(event, "WON") == values(event, "BWG") == exactly(1, 0, 1, 0)
    assert values(event, "BPG") == exactly(1, 0, 1, 1)
    assert values(event, "REP") == exactly(2, 0, 3, 3)
    assert values(event, "STD") == exactly(2.5, 0, 1.5, 1)


def test_a_forfeited_match_has_a_dummy():
    # Team 1 has 5 match points. Team 2's two absences make its 0 a 2, and team 3 has 3.
    assert values(FORFEITED, "BH")[1] == 2 + 3 + 3
    assert values(FORFEITED, "BH", "2024-08")[1] == 5 + 3 + 5
    assert values(FORFEITED, "BH/P", "2024-08")[1] == 2 + 3 + 5


def test_board_count_needs_equal_game_points():
    assert order(UNEQUAL_GAME_POINTS, "BC")[0] == [1, 2]
    assert order(EQUAL_GAME_POINTS, "BC")[:2] == [[2], [1]]
    assert values(EQUAL_GAME_POINTS, "BC")[1] == 1 * 1 + 2 * 1.5


def test_a_pairing_bye_is_a_win_on_every_board():
    assert values(WITH_BYES, "BC")[1] == 1 * 2 + 2 * 2


@pytest.mark.parametrize("chain", ["EDEBT", "EDEBB", "EDET", "EDEB"])
def test_a_chain_reaches_the_boards_only_for_teams_level_on_both_scores(chain):
    assert order(UNEQUAL_GAME_POINTS, chain)[0] == [1, 2]
    assert order(EQUAL_GAME_POINTS, chain)[:2] == [[2], [1]]


def test_an_sssc_divisor_of_0_gives_no_value():
    event = teams(SWISS, "2 w 1=10", "1 b 0=01")  # 2 match points over 4 game points
    assert values(event, "SSSC") == exactly(None, None)
    assert "/K" in ranking(event, "SSSC").applied[0].obstacle.reason
    assert values(event, "SSSC/K4") == exactly(2.5 + 0, 1.5 + 2 / 4)


def test_the_sssc_divisor_is_that_of_the_whole_event():
    event = replace(EQUAL_GAME_POINTS, scheduled_rounds=5)  # 10 match points over 2 game points
    assert values(event, "SSSC")[1] == Fraction(5, 2) + Fraction(2 + 3, 5)


def test_the_sssc_divisor_omits_a_free_round():
    event = teams(ROUND_ROBIN, "2 w 11  3 b 11  ZZ", "1 b 00  ZZ  3 w 11", "ZZ  1 w 00  2 b 00")
    assert values(event, "SSSC")[1] == 4 + (2 + 0) / 2


def test_the_sssc_divisor_omits_a_cancelled_match():
    event = teams(
        ROUND_ROBIN,
        "4 w 11  2 w 11  3 b 11",
        "3 w 11  1 b 00  4 w ++",
        "2 b 00  4 b ++  1 w 00",
        "1 b 00  3 w --  2 b --",
    )
    assert values(event, "SSSC", withdrawals="cancel-under-half")[1] == 4 + (2 + 0) / 2


def test_match_scores_alone_tell_the_number_of_boards():
    event = tournament(
        SWISS
        + """\
802   1 ROO    3.0    5.0   2 w  3.0   PAB
802   2 PAW    2.0    3.5   1 b  1.0     3 w  2.5
802   3 KNI    1.0    3.5 PAB            2 b  1.5"""
    )
    # A bye is worth half of four boards. Its dummy is capped at 2 rounds of 2 game points.
    assert values(event, "MPvGP") == exactly(5, 3.5, 3.5)
    assert values(event, "BH:GP")[1] == 3.5 + 4
    assert values(event, "BC") == exactly(None, None, None)
