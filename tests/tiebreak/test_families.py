"""What gacrux cannot check in individual events, with sums worked out from the text."""

from fractions import Fraction

import pytest

from tests.events import (
    ALL_PLAYED,
    ROUND_ROBIN,
    SWISS,
    WITH_BYES,
    exactly,
    order,
    ranking,
    values,
)

CANCEL = {"withdrawals": "cancel-under-half"}

# Players 1, 2 and 3 have 2 points. 1 beat both, and those two did not meet.
NOT_ALL_MET = """\
1: 2w1 3b1 4w0
2: 1b0 5w1 6b1
3: 6w1 1w0 5b1
4: 5b= 6w0 1b1
5: 4w= 2b0 3w0
6: 3b0 4b1 2w0
"""
# Players 1 and 2 have 1.5 points; 3 and 4 have 1, and 4 has had no game.
ONE_WITHOUT_A_GAME = """\
1: 2w= 3b1 rating=2000
2: 1b= U   rating=1900
3: U   1w0 rating=1800
4: H   H   rating=1700
"""
ONE_UNRATED = "1: 3w1 2b= rating=2000\n2: 4b1 1w= rating=1900\n3: 1b0 4w=\n4: 2w0 3b= rating=1500"


def test_the_virtual_opponent():
    # With unplayed rounds as draws the scores are 2, 2.5, 1.5, 0.5 and 1. The virtual opponents
    # of 1, 3 and 5 have 1 + 0 + 0.5, 1 + 0 + 0 and 0 + 0 + 1.
    rows = SWISS + WITH_BYES
    assert values(rows, "BH", "pre-2023") == exactly(5.5, 3.5, 3.5, 5, 4)
    assert values(rows, "SB", "pre-2023") == exactly(4.25, 2.5, 1.5, 0.5, 1.25)
    assert values(rows, "BH/C1", "pre-2023") == exactly(4, 3, 3, 4, 3.5)
    assert values(rows, "BH/M1", "pre-2023") == exactly(1.5, 1, 1, 1.5, 1)
    assert values(rows, "SB/C1", "pre-2023") == exactly(2.75, 2, 1, 0, 1)


def test_a_cut_had_no_preference_for_an_absence_before_2023():
    rows = SWISS + "1: Z 2w1 3w1\n2: 3w0 1b0 4w0\n3: 2b1 4w1 1b0\n4: U 3b0 2b1"
    # The virtual opponent has 0 + 1 + 1, player 2 has 0 and player 3 has 2.
    assert values(rows, "BH/C1", "pre-2023")[1] == 2 + 2


def test_direct_encounter_needed_all_to_have_met_before_2023():
    assert order(SWISS + NOT_ALL_MET, "DE")[:2] == [[1], [2, 3]]
    assert order(SWISS + NOT_ALL_MET, "DE", "pre-2023")[0] == [1, 2, 3]


def test_article_6_3_is_for_a_swiss_alone():
    assert order(ROUND_ROBIN + "142 5\n" + NOT_ALL_MET, "DE")[0] == [1, 2, 3]


@pytest.mark.parametrize("code", ["ARO", "TPR", "PTP", "APRO", "APPO", "AOB"])
def test_a_mean_of_nothing_has_no_value_and_comes_last(code):
    assert values(SWISS + ONE_WITHOUT_A_GAME, code)[4] is None
    assert order(SWISS + ONE_WITHOUT_A_GAME, code)[-2:] == [[3], [4]]


def test_a_cut_can_leave_nothing_to_take_the_mean_of():
    assert values(SWISS + ONE_WITHOUT_A_GAME, "ARO/C1") == exactly(1900, None, None, None)


@pytest.mark.parametrize("code", ["ARO", "TPR", "PTP", "APRO", "APPO", "RTNG"])
def test_one_unrated_player_drops_the_rating_tiebreaks(code):
    assert set(values(SWISS + ONE_UNRATED, code).values()) == {None}
    assert order(SWISS + ONE_UNRATED, f"{code},TPN/R") == [[2], [1], [4], [3]]


def test_a_stand_in_rating_keeps_them():
    assert values(SWISS + ONE_UNRATED, "ARO", unrated=1401) == exactly(1651, 1750, 1750, 1651)
    assert values(SWISS + ONE_UNRATED, "RTNG", unrated=1401)[3] == 1401


def test_an_organisers_own_tiebreak_leaves_the_tie_open():
    assert order(SWISS + ALL_PLAYED, "OTHER_youth,TPN")[2] == [2, 4]
    assert order(SWISS + ALL_PLAYED, "BH,OTHER_youth")[2:4] == [[2], [4]]
    assert set(values(SWISS + ALL_PLAYED, "OTHER_youth").values()) == {None}


def test_standard_points_compare_a_played_game_with_the_opponent():
    rows = SWISS + "1: 2w0 3w= 4w-\n2: 1b0 4w1 H\n3: F 1b0 Z\n4: Z 2b0 1b-"
    # 0-0 is level and ½-0 is a win, but a double forfeit was not played.
    assert values(rows, "STD") == exactly(0.5 + 1 + 0, 0.5 + 1 + 0.5, 1, 0)


def test_a_game_without_a_result_is_played_and_brings_nothing():
    rows = SWISS + "1: 3w1 2b\n2: 4b1 1w\n3: 1b0 4w1\n4: 2w0 3b0"
    assert ranking(rows, "BH").points == exactly(1, 1, 1, 0)
    assert values(rows, "BH") == exactly(2, 1, 1, 2)
    assert values(rows, "REP") == exactly(2, 2, 2, 2)


def test_a_round_without_any_result_is_not_counted():
    rows = SWISS + "1: 3w1 2b\n2: 4b1 1w\n3: 1b0 4w\n4: 2w0 3b"
    assert values(rows, "PS") == exactly(1, 1, 0, 0)


def test_koya_in_an_odd_round_robin_omits_the_free_rounds():
    rows = """192 BERGER_DOUBLEROUNDROBIN
1: Z   2w= 3b1 Z   2b= 3w1
2: 3w= 1b= Z   3b= 1w= Z
3: 2b= Z   1w0 2w= Z   1b0"""
    # The scores are 3, 2 and 1, and half of four games is 2.
    assert values(rows, "KS") == exactly(1, 1, 1)
    # After four rounds they are 1.5, 1.5 and 1, and nobody has had more than three games.
    assert values(rows, "KS", after_round=4) == exactly(0.5, 0.5, 1)


def test_buchholz_in_a_round_robin_has_no_dummy():
    rows = ROUND_ROBIN + "1: Z 2w+ 3b=\n2: 3w1 1b- Z\n3: 2b0 Z 1w="
    assert values(rows, "BH") == exactly(1.5, 2, 2.5)
    assert values(rows, "AOB") == exactly(2.5, 2.5, Fraction(7, 4))


def leavers(rows, **options):
    return ranking(rows, "SB", **CANCEL, **options).ledger.left_out


@pytest.mark.parametrize(("third", "left_out"), [("-+", {4}), ("==", set())])
def test_half_of_a_double_round_robin_is_a_whole_cycle(third, left_out):
    rows = f"""192 BERGER_DOUBLEROUNDROBIN
1: 4w0 2w1 3b= 4b+ 2b= 3w=
2: 3w= 1b0 4w{third[1]} 3b= 1w= 4b+
3: 2b= 4b0 1w= 2w= 4w+ 1b=
4: 1b1 3w1 2b{third[0]} 1w- 3b- 2w-"""
    assert leavers(rows) == left_out


def test_nobody_is_cancelled_who_can_still_play_half():
    rows = ROUND_ROBIN + "1: 4w+ 2w1 3b=\n2: 3w= 1b0 4w+\n3: 2b= 4b+ 1w=\n4: 1b- 3w- 2b-"
    assert leavers(rows, after_round=1) == set()
    assert leavers(rows, after_round=2) == {4}


def test_a_free_round_to_come_is_not_a_game_to_come():
    # Player 5 has forfeited two games of four, and then three.
    rows = """142 5
1: Z   2w= 3b=
2: 5w+ 1b= 4w=
3: 4w= 5b+ 1w=
4: 3b= Z   2b=
5: 2b- 3w- Z"""
    assert leavers(ROUND_ROBIN + rows) == set()
    rows = """142 5
1: Z   2w= 5b+
2: 5w+ 1b= 4w=
3: 4w= 5b+ Z
4: 3b= Z   2b=
5: 2b- 3w- 1w-"""
    assert leavers(ROUND_ROBIN + rows) == {5}


def test_a_cancelled_game_is_in_no_tiebreak():
    rows = ROUND_ROBIN + "1: 4w0 2w1 3b=\n2: 3w= 1b0 4w+\n3: 2b= 4b+ 1w=\n4: 1b1 3w- 2b-"
    # The scores are 1.5, 0.5 and 1, from two games each.
    assert values(rows, "SB", **CANCEL) == exactly(1, 0.5, 1)
    assert values(rows, "KS", **CANCEL) == exactly(0.5, 0.5, 0.5)
    assert values(rows, "WIN", **CANCEL) == exactly(1, 0, 0)


@pytest.mark.parametrize(("round_number", "buchholz"), [("999", 5.5), ("002", 7.5)])
def test_a_bonus_reaches_tiebreaks_only_if_it_belongs_to_a_round(round_number, buchholz):
    rows = SWISS + f"299           2.0  {round_number}    4\n" + ALL_PLAYED
    assert ranking(rows, "BH").points[4] == 3.5
    assert order(rows, "BH")[0] == [4]
    assert values(rows, "BH")[1] == buchholz
