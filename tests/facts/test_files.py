"""A results file against itself, and an event's files against each other."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

import c07lint
from tests.events import ALL_PLAYED, WITH_BYES
from tests.facts.support import DATED, RIGHT, audit, said, table_of
from tests.generator import Plan, generate
from tests.oracle.gacrux import ask_gacrux
from tests.running import checked, write

EVENT = DATED + ALL_PLAYED
LIST = ("--tiebreaks", "BH,SB")


@pytest.mark.parametrize(
    ("right", "wrong", "rule", "lines"),
    [
        ("1: 4w1", "1: 5w1", "games-do-not-match", {3, 7, 6}),
        ("1: 4w1", "1: 1w1", "games-do-not-match", {3, 6}),
        ("1: 4w1", "1: 9w1", "games-do-not-match", {3, 6}),
        ("1: 4w1", "1: 4b1", "games-do-not-match", {3, 6}),
        ("1: 4w1", "1: 4wU", "games-do-not-match", {3, 6}),
        ("1: 4w1", "1: U", "games-do-not-match", {3, 6}),
        ("1: 4w1", "1: 4w", "games-do-not-match", {3, 6}),
        ("4: 1b0", "4: 1b1", "impossible-result", {3, 6}),
        ("4: 1b0", "4: 1b=", "impossible-result", {3, 6}),
        ("4: 1b0", "4: 1b-", "impossible-result", {3, 6}),
    ],
)
def test_one_broken_game_is_one_finding_with_every_line(here, right, wrong, rule, lines):
    event = audit(here, EVENT.replace(right, wrong), RIGHT, *LIST)
    (finding,) = event["findings"]
    assert finding["rule"] == rule
    assert {place["line"] for place in (finding, *finding["related"])} == lines


def test_all_broken_games_are_reported(here):
    games = EVENT.replace("4: 1b0", "4: 1b1").replace("6: 3b= 4b0 5w0", "6: 3b1 4b0 6w0")
    assert sorted(audit(here, games)["rules"]) == ["games-do-not-match", *["impossible-result"] * 2]


def test_no_verdict_is_passed_on_what_rests_on_a_broken_game(here):
    table = RIGHT.replace("1.5,4.5", "1.5,9").replace("1,4.5", "1,9")
    event = audit(here, EVENT.replace("4: 1b0", "4: 1b1"), table, *LIST)
    # Player 2 met both sides of that game, and player 5 neither.
    assert [one["number"] for one in event["comparison"]["differences"]] == [5]
    assert any("contradictory games" in line for line in event["not_checked"])


def test_rows_with_one_round_too_many_do_not_lengthen_the_event(here):
    games = EVENT.replace("6b1\n", "6b1 -\n").replace("5w0\n", "5w0 -\n")
    event = audit(here, games, RIGHT, *LIST)
    (finding,) = event["findings"]
    assert (event["rounds"], event["comparison"]["equal"]) == (3, 12)
    assert finding["rule"] == "round-without-pairings"
    assert [place["line"] for place in finding["related"]] == [7, 8]


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("MÜLLER, Jürgen", []),
        ("Juergen Mueller", []),
        ("GM Jurgen Muller", []),
        ("Jörg Müller", ["unmatched-row"]),
    ],
)
def test_rows_match_by_normalised_name_and_never_by_a_near_one(here, name, rules):
    games = EVENT.replace("3w0\n", "3w0 name=Müller,_Jürgen\n", 1)
    event = audit(here, games, RIGHT.replace("Player 1", f'"{name}"'), *LIST)
    assert event["rules"] == rules
    assert ("Müller, Jürgen" in said(event)) == bool(rules)


def test_rows_in_another_script_match_by_starting_number(here):
    table = "Rk.,SNo,Name,Pts.,BH\n1,3,Игрок В,2.5,3.5\n2,1,Игрок А,2,5.5\n3,2,Игрок Б,1.5,4.5"
    assert audit(here, EVENT, table)["comparison"]["equal"] == 3


def test_namesakes_are_told_apart_by_their_scores(here):
    games = EVENT.replace("5w0\n", "5w0 name=Player_5\n")
    assert (
        audit(here, games, RIGHT.replace("Player 6", "Player 5"), *LIST)["comparison"]["equal"]
        == 12
    )


def test_a_table_of_another_event_gets_no_verdict(here):
    event = audit(here, EVENT, RIGHT.replace("Player", "Somebody"), *LIST)
    assert (event["rules"], event["comparison"]) == (["unmatched-row"], None)


def test_unnamed_columns_are_identified_by_their_values(here):
    event = audit(here, EVENT, RIGHT)
    assert (event["tiebreaks"], event["rules"]) == (["BH", "SB"], [])
    assert any("by their values" in notice for notice in event["notices"])


def test_a_legend_that_names_another_list_shows_both_places(here):
    table = RIGHT + "\nTie Break1: Buchholz\nTie Break2: Sonneborn-Berger\n"
    event = audit(here, EVENT, table, regulations="system: swiss\ntiebreaks: [SB, BH]")
    (finding,) = event["findings"]
    assert (finding["rule"], finding["line"]) == ("tiebreak-list-differs", 1)
    assert finding["related"][0]["file"].endswith("regulations.yaml")


def test_a_table_of_a_round_that_the_results_lack(here):
    event = audit(here, EVENT, "Final Ranking after 5 Rounds\n" + RIGHT, *LIST)
    assert (event["rules"], event["comparison"]) == (["rounds-differ"], None)


CELLS = st.sampled_from(["U", "H", "Z", "F", "1w1", "2b=", "3w+", "4b-", "5w", "9b0", "2wU", "-"])


@given(
    changes=st.lists(st.tuples(st.integers(0, 4), st.integers(1, 3), CELLS), max_size=4),
    codes=st.lists(
        st.sampled_from(["DE", "BH/C1", "SB", "ARO", "FB", "KS", "OTHER_x"]), max_size=3
    ),
    system=st.sampled_from([None, "round-robin", "team-swiss", "other"]),
)
def test_damaged_games_give_a_report(tmp_path_factory, changes, codes, system):
    rows = [line.split() for line in WITH_BYES.splitlines()]
    for row, round_number, cell in changes:
        rows[row][round_number] = cell
    folder = tmp_path_factory.mktemp("damaged")
    write(folder, a_trf="\n".join(map(" ".join, rows)), a_csv=RIGHT)
    report = c07lint.check(folder, tiebreaks=codes or None, system=system)
    assert len(report.events) == 1
    assert report.exit_status() == 1  # the table has a sixth player


def test_a_file_that_is_cut_short_is_one_finding(here):
    games = "062 6\n" + "\n".join(ALL_PLAYED.splitlines()[:3])
    assert audit(here, games)["rules"] == ["players-missing"]


def test_a_table_without_the_winner_does_not_pass(here):
    rows = (f"{rank},Player {number}" for rank, number in enumerate((1, 2, 4, 5, 6), 1))
    points = (f"{row},{p}" for row, p in zip(rows, (2, 1.5, 1.5, 1, 0.5), strict=True))
    event = audit(here, EVENT, "\n".join(["Rank,Name,Points", *points]), *LIST)
    assert event["rules"] == ["missing-from-table"]
    assert "Player 3 is 1st" in said(event)


def test_the_rank_column_does_not_stand_in_for_an_unreadable_table(here):
    rows = zip(ALL_PLAYED.splitlines(), (1, 3, 2, 4, 5, 6), strict=True)
    games = "\n".join(f"{row} rank={rank}" for row, rank in rows)
    event = audit(here, games, RIGHT.replace("5.5", "5A"), *LIST)
    assert (event["status"], event["rules"]) == (2, [])
    assert event["comparison"] is None


def test_columns_in_another_order_are_named_although_one_is_left_out(here):
    event = audit(here, EVENT, RIGHT, "--tiebreaks", "DE,SB,BH")
    assert "TB1 holds Buchholz, not Sonneborn-Berger" in said(event)


def test_a_team_column_headed_sb_holds_the_variant_that_the_list_names(here):
    games = generate(Plan(seed=1, size=8, cycles=1, boards=4))
    answer = ask_gacrux(games, ["EMGSB"], "team-round-robin", primary="MPTS")
    (here / "a.trf").write_text(games)
    (here / "a.csv").write_text(table_of(answer).replace("TB1", "SB"))
    event = checked(".", "--tiebreaks", "EMGSB", "--select", "standings,files")
    assert (event["rules"], event["comparison"]["equal"]) == ([], 8)
