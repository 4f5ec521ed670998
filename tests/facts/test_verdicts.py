"""What is verified, what is doubted, and what a table shows by itself."""

import pytest

from c07lint.event.matching import is_another_person
from c07lint.read.shorthand import trf_from_shorthand
from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT, audit, said
from tests.running import checked, run, write

GAMES = DATED + ALL_PLAYED
LIST = ("--tiebreaks", "BH,SB")
TABLE = """\
Rank after Round 4
Rank,Name,Points,BH/C1,BH,SB,Wins
1,Ada Example,3.5,7.5,9,7.75,3
2,Bruno Example,3,8,9.5,6,3
3,Carla Example,2.5,8,9,5.25,2
4,Dmitri Example,2.5,7,8.5,4.5,2
5,Elena Example,1.5,7,8,2.25,1
6,Farid Example,1.5,6,7,2.5,1
7,Greta Example,1,6.5,7,1,1
8,Hugo Example,1,6,6.5,0.5,0
"""


def alone(folder, table, *options):
    write(folder, table_csv=table)
    return checked("table.csv", *options)


def beside(folder, results, table):
    write(folder, open_trf=results, table_csv=table)
    return checked("open.trf", "--standings", "table.csv", "--select", "standings,files")


def levels(event):
    return [(one["rule"], one["severity"]) for one in event["findings"]]


def test_an_event_lists_what_was_verified(here):
    event = audit(here, GAMES, RIGHT, *LIST)
    assert event["verdict"] == "passed"
    assert event["checked"][-3:] == ["6 scores", "12 tie-break values", "the order"]


@pytest.mark.parametrize("blank", ["", "-", "NaN"])
def test_a_blank_cell_is_not_checked(here, blank):
    event = audit(here, GAMES, RIGHT.replace("4,1.25", f"4,{blank}"), *LIST)
    assert "11 tie-break values" in event["checked"]
    assert "the column TB2: blank for Player 4" in event["not_checked"]


def test_a_table_alone_passes_only_in_part(here):
    event = alone(here, TABLE)
    assert (event["verdict"], event["participants"], event["rounds"]) == ("passed", 8, 4)
    assert event["tiebreaks"] == ["BH/C1", "BH", "SB", "WIN"]
    assert event["checked"] == ["the order of 8 rows by their own figures"]
    assert run("check", "table.csv").output.endswith("It could be checked only in part.\n")


@pytest.mark.parametrize(
    ("right", "wrong", "finding"),
    [
        ("Ada Example,3.5", "Ada Example,4.5", ("points-differ", "error")),
        ("Bruno Example,3,", "Bruno Example,3.3,", ("points-differ", "error")),
        ("Elena Example,1.5", "Elena Example,3", ("rank-differs", "error")),
        ("3,8,9.5", "3,10,9.5", ("tiebreak-value-differs", "error")),
        ("9.5,6,", "9.5,6.1,", ("tiebreak-value-differs", "error")),
        ("7,1,1", "7,1,2", ("tiebreak-value-differs", "error")),
        ("2.5,7,8.5,4.5", "2.5,8.5,9.5,5.5", ("rank-differs", "warning")),
    ],
)
def test_a_table_that_contradicts_itself(here, right, wrong, finding):
    assert levels(alone(here, TABLE.replace(right, wrong))) == [finding]


def test_only_a_stated_list_makes_the_order_of_a_tie_an_error(here):
    assert levels(alone(here, TABLE, "--tiebreaks", "SB,BH")) == [("rank-differs", "error")]
    event = alone(here, TABLE, "--tiebreaks", "DE,SB,BH")
    assert event["rules"] == []
    assert any("on equal points" in one for one in event["not_checked"])


@pytest.mark.parametrize(
    "rows",
    [
        "Points,SB,BH;3,4,6;3,5,5;2,1,6;2,3,5;1,1,5;1,2,4",  # Buchholz ranks first
        "Points,DE,BH;3,1,4;3,2,5;2,0,6;2,0,5;1,0,5;1,0,4",  # places
        "Points,DE,BH;3,1,4;3,0,5;2,0,6;2,0,5;1,0,5;1,0,4",  # points
        "Points,Xyz,BH;3,9,4;3,8,5;2,7,6;2,7,5;1,7,5;1,7,4",
        "Points,BH,Wins;12,20,4;9,21,3;7,20,2;4,25,1;3,22,1;0,23,0",  # 3-1-0
        "Points,BH;3,4;2,6;2,5;1,5;1,4;0.5,4;0,4;2,3",  # the last withdrew
    ],
)
def test_fair_tables_raise_no_alarm(here, rows):
    head, *body = rows.split(";")
    lines = (f"{rank},Player {rank},{row}\n" for rank, row in enumerate(body, 1))
    event = alone(here, f"Rank after Round 4\nRank,Name,{head}\n{''.join(lines)}")
    assert (event["rules"], event["verdict"]) == ([], "passed")


def test_ranks_that_ignore_the_scores_leave_a_table_unchecked_whatever_is_ignored(here):
    rows = (f"{n},Player {n},{points}\n" for n, points in enumerate((1, 3, 0, 2, 4, 1, 3), 1))
    event = alone(here, f"Rank,Name,Points\n{''.join(rows)}")
    assert (event["verdict"], event["checked"], event["status"]) == ("unchecked", [], 1)
    assert levels(event) == [("nothing-checked", "warning")]
    quiet = ("table.csv", "--ignore", "nothing-checked")
    assert checked(*quiet)["verdict"] == "unchecked"
    for form in ("text", "github", "markdown", "html", "junit"):
        assert "could not be checked" in run("check", *quiet, "--format", form).output
    for form in ("csv", "sarif"):
        assert "unchecked" in run("check", *quiet, "--format", form).output


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (
            "The bar is open to all of the players, and there is parking at the hall.",
            "nothing-checked",
        ),
        (
            "Turnauksessa pelataan yhdeksän kierrosta ja vertailu ratkaisee.",
            "language-not-understood",
        ),
    ],
)
def test_a_document_that_gave_nothing_is_unchecked_for_one_reason(here, text, rule):
    write(here, rules_txt=text)
    event = checked("rules.txt")
    warnings = [one for one in event["rules"] if one != "no-tiebreak-list"]  # which is a note here
    assert (event["verdict"], warnings) == ("unchecked", [rule])


def with_column(header, values):
    rows = (line.rsplit(",", 2)[0] for line in RIGHT.splitlines())
    return "".join(f"{row},{one}\n" for row, one in zip(rows, (header, *values), strict=True))


def test_mostly_wrong_scores_are_not_understood(here):
    rows = (f"{n},Player {n},{20 - n}\n" for n in range(1, 7))
    event = beside(here, GAMES, f"Rk.,Name,Pts.\n{''.join(rows)}")
    assert (event["verdict"], event["rules"]) == ("unchecked", ["nothing-checked"])


def test_a_mostly_wrong_column_is_an_error_only_if_a_list_vouches_for_it(here):
    table = with_column("BH", (40, 39, 38, 37, 36, 35))
    event = audit(here, GAMES, table)
    assert (event["rules"], event["incomplete"]) == ([], True)
    assert any("BH" in one and "not understood" in one for one in event["not_checked"])
    assert audit(here, GAMES, table, "--tiebreaks", "BH")["rules"] == ["tiebreak-value-differs"]


@pytest.mark.parametrize(
    ("other", "differs"),
    [
        ("Zoltan Stranger", True),
        ("Carla Example", True),
        ("Robert Stranger", True),
        *((name, False) for name in ("EXAMPLE, R.", "Bob Example", "Example", "Роберт Экзампл")),
        *((name, False) for name in ("GM Róbert J. Exampel", "Examplerobert", "R?bert Example")),
    ],
)
def test_whose_name_it_is(other, differs):
    assert is_another_person("Robert Example", other) is differs


@pytest.mark.parametrize(
    ("page", "names"),
    [
        ("cp1250", ("Šťastný Příklad", "Żółć Przykład")),
        ("cp1251", ("Примеров Иван", "Образцов Пётр")),
        ("cp1254", ("Örnek Işık", "Örnek Çağrı")),
    ],
)
@pytest.mark.parametrize("guess", ["cp1252", "cp1250", "cp1251", "cp850"])
def test_names_match_whichever_code_page_was_guessed(here, page, names, guess):
    first, second = (one.encode(page).decode(guess, "replace").replace(" ", "_") for one in names)
    table = f"Rk.,Name,Pts.\n1,{names[0]},1\n2,{names[1]},0\n"
    event = beside(here, f"1: 2w1 name={first}\n2: 1b0 name={second}", table)
    assert event["rules"] == [], said(event)


@pytest.mark.parametrize("points", [(1.5, 0.5), (1.5, 1)])
def test_a_lone_dash_is_the_bye_that_the_points_show(here, points):
    rows = "1: 2w1 3b1\n2: 1b0 4w1\n3: Z 1w0 points={}\n4: Z 2b0 points={}"
    text = trf_from_shorthand(rows.format(points[0] - 1, points[1])).replace("0000 - Z", "     -  ")
    (here / "open.trf").write_text(text)
    event = checked("open.trf", "--select", "standings")
    assert event["rules"] == []
    assert any("`-`" in notice for notice in event["notices"])


def test_divisions_in_one_file_have_no_total_of_rounds(here):
    write(here, league_trf="092 Round Robin\n1: 2w1\n2: 1b0\n3: 4w=\n4: 3b=")
    assert "round 1 of" not in run("check", "league.trf").output
    write(here, league_trf="092 Round Robin\n1: 4w1\n2: 3w=\n3: 2b=\n4: 1b0")
    assert "after round 1 of 3" in run("check", "league.trf").output
