from fractions import Fraction

import pytest

from c07lint.facts.columns import Figures, fit
from c07lint.tiebreak.codes import tiebreak_named
from tests.events import ALL_PLAYED, ROUND_ROBIN, WITH_BYES, ranking
from tests.facts.support import DATED, RIGHT, audit, table_of
from tests.generator import Plan, generate
from tests.oracle.gacrux import ask_gacrux
from tests.running import checked

EVENT = DATED + ALL_PLAYED
SWAPPED = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")
LIST = ("--tiebreaks", "BH,SB")
# Player 1's Buchholz: 2 + 2.5 and the bye, which is 2 as a virtual opponent and 1.5 when capped.
OLD_BUCHHOLZ = "Rk.,Name,Pts.,TB1\n1,Player 1,2.5,5.5\n2,Player 2,2.5,3.5\n"


def ranked(*ranks):
    rows = (f"{row} rank={rank}" for row, rank in zip(ALL_PLAYED.splitlines(), ranks, strict=True))
    return DATED + "\n".join(rows)


def test_a_right_table_passes(here):
    event = audit(here, EVENT, RIGHT, *LIST)
    assert (event["rules"], event["comparison"]["equal"]) == ([], 12)


@pytest.mark.parametrize("printed", [("3.3", "1.8", "1.3"), ("3.2", "1.7", "1.2")])
def test_values_are_compared_at_the_precision_printed(here, printed):
    table = RIGHT
    for exact, short in zip(("3.25", "1.75", "1.25"), printed, strict=True):
        table = table.replace(exact, short)
    assert audit(here, EVENT, table, *LIST)["rules"] == []


def test_a_half_point_is_not_lost_in_a_column_of_whole_numbers():
    ledger = ranking(ALL_PLAYED, "").ledger
    published = Figures({1: Fraction(6), 4: Fraction(4), 6: Fraction(5)}, decimals=0)
    assert fit(published, ledger, tiebreak_named("BH"), set()).misses == {1: Fraction(11, 2)}


@pytest.mark.parametrize(
    "ranks", [(2, 3, 1, 4, 5, 6), (2, 4, 1, 3, 5, 6), (2, 3, 1, 3, 5, 6), (2, 3, 1, 3, 4, 5)]
)
def test_those_level_on_everything_may_be_published_in_any_way(here, ranks):
    event = audit(here, ranked(*ranks), None, "--tiebreaks", "WIN")
    assert (event["rules"], event["comparison"]["rank_changes"]) == ([], [])


def test_without_a_list_ranks_are_checked_against_points_alone(here):
    assert audit(here, ranked(2, 4, 1, 3, 5, 6))["rules"] == []
    assert audit(here, ranked(3, 2, 1, 4, 5, 6))["rules"] == ["rank-differs"]


def test_direct_encounter_is_not_compared_by_its_printed_value(here):
    table = """\
Rk.,Name,Pts.,TB1,TB2
3,Player 2,1.5,0.5,4.5
4,Player 4,1.5,0.5,4
2,Player 1,2,0,5.5
1,Player 3,2.5,0,3.5
"""
    assert audit(here, EVENT, table, "--tiebreaks", "DE,BH")["rules"] == []


def test_a_table_may_leave_a_tiebreak_out(here):
    assert audit(here, EVENT, RIGHT, "--tiebreaks", "DE,BH,WIN,SB")["rules"] == []


def test_a_table_may_be_cut_short_or_be_of_one_class(here):
    lines = RIGHT.splitlines()
    top = audit(here, EVENT, "\n".join(lines[:4]), *LIST)
    assert top["rules"] == []
    assert any("3 participants not in the table" in line for line in top["not_checked"])
    juniors = f"{lines[0]}\n1,Player 2,1.5,4.5,1.75\n2,Player 6,0.5,5,1.25"
    assert audit(here, EVENT, juniors, *LIST)["rules"] == []


def test_a_list_cut_short_does_not_hide_who_fell_off_it(here):
    lines = SWAPPED.splitlines()
    assert audit(here, EVENT, "\n".join([*lines[:3], lines[4]]), *LIST)["rules"] == ["rank-differs"]


@pytest.mark.parametrize(
    ("playoff", "rules"),
    [
        ("{places: [3], before_tiebreaks: true}", []),
        ("{places: [3, 4], before_tiebreaks: false}", []),
        ("{places: [3], before_tiebreaks: false}", []),
        ("{places: [3], before_tiebreaks: false, finish: [4, 2]}", []),
        ("{places: [3], before_tiebreaks: false, finish: [2, 4]}", ["rank-differs"]),
        ("{places: [3], before_tiebreaks: false}, remaining_ties: play-off", ["rank-differs"]),
        ("{places: [1], before_tiebreaks: true}", ["rank-differs"]),
    ],
)
def test_a_playoff_may_reorder_the_places_that_it_covers(here, playoff, rules):
    regulations = f"{{system: swiss, tiebreaks: [BH, SB], playoff: {playoff}}}"
    assert audit(here, EVENT, SWAPPED, regulations=regulations)["rules"] == rules


@pytest.mark.parametrize(
    ("day", "rules"),
    [
        ("042 2023/08/31\n", []),
        ("042 2023/09/01\n", ["reading-differs"]),
        ("042 2024/03/31\n", ["reading-differs"]),
        ("042 2024/04/01\n", ["tiebreak-value-differs"]),
        ("", ["reading-differs"]),
        ("042 03/10/2024\n", ["reading-differs"]),
    ],
)
def test_the_virtual_opponent_is_no_error_while_a_date_allows_it(here, day, rules):
    assert audit(here, day + WITH_BYES, OLD_BUCHHOLZ, "--tiebreaks", "BH")["rules"] == rules


def test_the_events_own_wording_is_a_lawful_reading(here):
    text = "Unplayed games are scored against a virtual opponent who draws all remaining rounds."
    regulations = f"system: swiss\ntiebreaks: [BH]\ntext: {text}"
    event = audit(here, DATED + WITH_BYES, OLD_BUCHHOLZ, regulations=regulations)
    assert (event["status"], event["rules"]) == (0, ["reading-differs"])


def test_a_declared_provision_governs(here):
    provision = "{adjusted_score: all-draws, dummy: virtual-opponent}"
    regulations = f"{{system: swiss, tiebreaks: [BH], unplayed_rounds: {provision}}}"
    assert audit(here, DATED + WITH_BYES, OLD_BUCHHOLZ, regulations=regulations)["rules"] == []


@pytest.mark.parametrize(
    ("stated", "rules"), [("", []), (", withdrawals: results-stand", ["points-differ"])]
)
def test_a_leaver_may_be_cancelled_unless_the_regulations_say_otherwise(here, stated, rules):
    games = ROUND_ROBIN + "1: 4w0 2w1 3b=\n2: 3w= 1b0 4w+\n3: 2b= 4b+ 1w=\n4: 1b1 3w- 2b-"
    table = "Rank,Name,Points,SB\n1,Player 1,1.5,1\n2,Player 3,1,1\n3,Player 2,0.5,0.5"
    event = audit(here, games, table, regulations=f"{{system: round-robin{stated}}}")
    assert event["rules"][:1] == rules


def test_a_table_of_an_earlier_round_is_checked_as_of_that_round(here):
    rows = (
        "Rank,Name,Points,BH\n1,Player 1,2,2\n2,Player 3,1.5,0.5\n3,Player 2,1,2\n4,Player 4,1,2.5"
    )
    for table in (f"Rank after Round 2\n{rows}", rows):
        event = audit(here, EVENT, table, "--tiebreaks", "WIN")
        assert event["rules"] == []
        assert "the standings are those after round 2 of 3" in event["notices"]


def test_koya_may_count_the_free_round(here):
    games = ROUND_ROBIN + "1: Z 2w1 3b1\n2: 3w1 1b0 Z\n3: 2b0 Z 1w0"
    table = "Rank,Name,Points,Koya\n1,Player 1,2,0\n2,Player 2,1,0\n3,Player 3,0,0"
    assert audit(here, games, table)["rules"] == ["reading-differs"]


@pytest.mark.parametrize(
    "ranks", [("", "", "", "", "", ""), (1, 2, 3, 4, 5, 6), (0, 0, 0, 0, 0, 0)]
)
def test_a_rank_column_that_is_no_ranking_is_not_compared(here, ranks):
    event = audit(here, ranked(*ranks), None, "--tiebreaks", "BH")
    assert (event["rules"], event["comparison"]) == ([], None)
    assert any("no published order to compare" in line for line in event["not_checked"])


def test_a_rank_column_in_rating_order_is_not_compared(here):
    rows = ranked(6, 5, 4, 3, 2, 1).splitlines()
    rated = [
        f"{row} rating={1500 + 50 * n}" if "rank=" in row else row for n, row in enumerate(rows)
    ]
    assert audit(here, "\n".join(rated))["comparison"] is None


def test_a_rank_column_that_contradicts_a_right_table_is_the_fault_of_the_results_file(here):
    event = audit(here, ranked(6, 3, 1, 4, 5, 2), RIGHT, *LIST)
    [finding] = event["findings"]
    assert (finding["rule"], event["places_changed"]) == ("rank-differs", 0)
    assert finding["file"].endswith("results.trf")
    assert "Player 1 has rank 6 in the results file, and 2 in the table" in finding["details"]


def test_ranks_that_count_a_bye_entered_in_advance_are_not_faulted(here):
    games = """\
142 3
1: 2w1 points=1.0 rank=1
2: 1b0 F points=1.0 rank=2
3: 4w= points=0.5 rank=4
4: 3b= points=0.5 rank=3
"""
    assert audit(here, games)["rules"] == []


def test_a_dropped_rating_tiebreak_may_be_printed_as_zeros(here):
    rows = ALL_PLAYED.splitlines()
    games = DATED + "\n".join([*(f"{row} rating=1800" for row in rows[:5]), rows[5]])
    table = "Rank,Name,Points,ARO\n1,Player 3,2.5,0\n2,Player 1,2,0\n3,Player 2,1.5,0"
    assert audit(here, games, table)["rules"] == []


@pytest.mark.parametrize(
    ("plan", "codes"),
    [
        (Plan(seed=1, size=7, cycles=1, boards=4, game_points=True), ["EMGSB", "MPvGP"]),
        (Plan(seed=2, size=12, rounds=5, boards=4, game_points=True), ["WIN", "WON"]),
        *((Plan(seed=seed, size=8, cycles=1, boards=4), ["BC", "SB"]) for seed in range(4)),
    ],
)
def test_a_team_table_by_fides_own_checker_is_no_error(here, plan, codes):
    games = generate(plan)
    answer = ask_gacrux(games, codes, plan.system, primary="GPTS" if plan.game_points else "MPTS")
    (here / "a.trf").write_text(games)
    (here / "a.csv").write_text(table_of(answer))
    event = checked(".", "--tiebreaks", ",".join(codes), "--select", "standings")
    assert (event["status"], len(event["files"])) == (0, 2)
    assert event["comparison"]["compared"] == 2 * plan.size
