"""Mistakes that pairing programs have made, each with its sums worked out from C.07."""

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


def test_a_bye_adds_a_dummy_to_sonneborn_berger():
    games = 2 + 2.5 / 2
    assert values(SWISS + WITH_BYES, "SB")[1] == games + 1.5
    assert values(SWISS + WITH_BYES, "SB", "2024-08")[1] == games + 2.5


def test_direct_encounter_reads_both_games_of_a_double_round_robin():
    rows = """192 BERGER_DOUBLEROUNDROBIN
1: 4w1 2w1 3b0 4b1 2b0 3w=
2: 3w1 1b0 4w= 3b1 1w1 4b0
3: 2b0 4b1 1w1 2w0 4w= 1b=
4: 1b0 3w0 2b= 1w0 3b= 2w1"""
    assert order(rows, "DE") == [[1, 2], [3], [4]]
    assert (values(rows, "SB")[1], values(rows, "SB")[2]) == (9, 10.5)
    assert order(rows, "DE,SB") == [[2], [1], [3], [4]]


def test_fore_buchholz_draws_the_final_round_not_the_latest():
    complete, in_progress = SWISS + ALL_PLAYED, SWISS + "XXR 5\n" + ALL_PLAYED
    assert (values(complete, "BH")[1], values(complete, "FB")[1]) == (5.5, 5)
    assert (values(in_progress, "BH")[1], values(in_progress, "FB")[1]) == (5.5, 5.5)


def test_a_score_of_zero_has_a_finite_performance():
    rows = """\
1: 4w1 2b1 3w0 rating=2200
2: 5b1 1w0 4b= rating=2100
3: 6w1 5b1 1b1 rating=2000
4: 1b0 6w1 2w= rating=1900
5: 2w0 3w0 6b1 rating=1710
6: 3b0 4b0 5w0 rating=1600"""
    assert [values(SWISS + rows, code)[6] for code in ("ARO", "TPR", "PTP")] == [1870, 1070, 910]


def test_nothing_is_added_when_the_list_runs_out():
    rows = """\
1: 2w1 6b1 5w0
2: 1b0 4b1 6w=
3: 6w0 5b= 4w1
4: 5b= 2w0 3b0
5: 4w= 3w= 1b1
6: 3b1 1w0 2b="""
    assert values(SWISS + rows, "SB")[1] == values(SWISS + rows, "SB")[5] == 3
    assert order(SWISS + rows, "SB")[0] == [1, 5]


def test_a_pairing_bye_worth_half_a_point():
    rows = SWISS + "162  W 1.0    D 0.5    L 0.0    A 0.0    P 0.5\n" + WITH_BYES
    assert [values(rows, code)[1] for code in ("PTS,PTS", "WIN", "BH", "SB")] == [2, 1, 5.5, 3.5]
    assert values(rows, "REP")[1] == 3  # unlike a half-point bye, it was not asked for


def test_both_spellings_of_an_absence_in_record_162():
    for absence in "AZ":
        rows = SWISS + f"162  W 3.0    D 1.0    L 0.0    {absence} 0.0\n" + ALL_PLAYED
        assert ranking(rows, "BH").points == exactly(6, 4, 7, 4, 3, 1)
        assert (values(rows, "BH")[1], values(rows, "STD")[1]) == (15, 2)


def test_a_round_robin_player_who_leaves_before_half_way():
    rows = ROUND_ROBIN + "1: 4w0 2w1 3b=\n2: 3w= 1b0 4w+\n3: 2b= 4b+ 1w=\n4: 1b1 3w- 2b-"
    cancelled = ranking(rows, "SB", withdrawals="cancel-under-half")
    assert (cancelled.points, cancelled.groups) == (exactly(1.5, 0.5, 1), [[1], [3], [2]])
    assert order(rows, "SB")[0] == [3]
