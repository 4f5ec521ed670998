import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import c07lint
from tests.read.crosstable import pages
from tests.read.crosstable.pages import DOUBLE, GRID, SWISS, TEAM_SWISS
from tests.running import checked, run, write

DATE = ("--date", "2026-06-01")
UNFINISHED = (
    "Rk.;Name;1;2;3;Pts.;SB\n1;Ada;*;1;;1;0,5\n2;Bruno;0;*;½;0,5;0,25\n3;Carla;;½;*;0,5;0,25"
)


@pytest.mark.parametrize(
    ("name", "text", "tiebreaks", "values"),
    [
        ("a.csv", SWISS, "BH", 6),
        ("a.csv", GRID, "SB", 4),
        ("a.csv", f"Final Ranking crosstable after 2 Rounds\n{GRID}", "SB", 4),
        ("a.csv", UNFINISHED, "SB", 3),
        ("a.csv", DOUBLE, "SB", 3),
        ("a.csv", TEAM_SWISS, "MPTS,GPTS", 4),
        ("a.html", pages.VEGA_HTML, "BH", 5),
    ],
)
def test_a_right_crosstable_passes(here, name, text, tiebreaks, values):
    (here / name).write_text(text, encoding="utf-8")
    event = checked(name, *DATE, "--tiebreaks", tiebreaks)
    assert (event["status"], event["files"]) == (0, [name])
    assert event["comparison"]["compared"] == event["comparison"]["equal"] == values


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        (SWISS.replace("2,5;5", "2,5;6"), "tiebreak-value-differs"),
        (SWISS.replace("1b0", "1b1"), "impossible-result"),
        (SWISS.replace("4w1", "44w1"), "games-do-not-match"),
        (GRID.replace("0;0;½;*", "1;0;½;*"), "impossible-result"),
        (TEAM_SWISS.replace("1b½", "1b3½"), "impossible-result"),
    ],
)
def test_a_slip_is_one_finding(here, text, rule):
    write(here, a_csv=text)
    assert checked("a.csv", *DATE)["rules"] == [rule]


@pytest.mark.parametrize(
    ("text", "code", "reason"),
    [
        *[(GRID, code, "order of the rounds") for code in ("PS", "FB", "AOB/F", "USCF_CUM")],
        *[(GRID, code, "no colours") for code in ("BPG", "BWG")],
        (GRID, "ARO", "no ratings"),
        (SWISS, "TPN", "no pairing numbers"),
        (TEAM_SWISS, "BC", "each board"),
        (UNFINISHED, "KS", "unfinished"),
    ],
)
def test_what_a_crosstable_cannot_tell_is_not_computed(here, text, code, reason):
    write(here, a_csv=text)
    result = run("standings", "a.csv", "--tiebreaks", code, "--unrated", 1400, "--format", "json")
    table = json.loads(result.stdout)
    assert {row["values"][code] for row in table["standings"]} == {None}
    missed = checked("a.csv", *DATE, "--tiebreaks", code)["not_checked"]
    assert any(line.startswith(code) and reason in line for line in missed)


@pytest.mark.parametrize("keys", [["results"], ["standings"], ["results", "standings"]])
def test_regulations_may_name_a_crosstable(here, keys):
    named = "".join(f"{key}: a.csv\n" for key in keys)
    write(here, a_csv=SWISS, a_yaml=f"system: swiss\ntiebreaks: [BH]\n{named}")
    event = checked("a.yaml", *DATE)
    assert (event["files"], event["comparison"]["equal"]) == (["a.yaml", "a.csv"], 6)
    rows = json.loads(run("standings", "a.yaml", "--format", "json").stdout)["standings"]
    assert (rows[0]["number"], rows[0]["values"]) == (None, {"BH": 5})


def test_results_option(here):
    write(here, a_csv=SWISS)
    assert checked("a.csv", "--results", "a.csv", *DATE)["comparison"]["equal"] == 6


def test_explain(here):
    write(here, a_csv=SWISS)
    result = run("explain", "a.csv", "Carla Example", "Dario Example", "--tiebreaks", "BH")
    assert result.exit_code == 0
    assert "Buchholz" in result.stdout


def test_commands_that_need_games_or_rounds(here):
    write(here, a_csv="Rk.;Name;Pts.;BH\n1;Ada;1;0\n2;Bruno;0;1\n", grid_csv=GRID)
    assert "This table holds no games" in run("standings", "a.csv").stderr
    assert "a grid has no rounds" in run("standings", "grid.csv", "--after-round", 2).stderr


def test_beside_a_trf_the_cells_are_not_read(here):
    table = "Rk.;SNo;Name;1.Rd;2.Rd;Pts.\n1;1;Ada;2w1;2b1;2\n2;2;Bruno;1b0;1w7;0\n"
    write(here, a_csv=table, a_trf="1: 2w1 2b1\n2: 1b0 1w0")
    assert c07lint.check("a.csv").unreadable
    assert not c07lint.check(["a.csv", "a.trf"]).unreadable


CELLS = st.one_of(
    st.text("0123456789wbWBF+-=½*/., x", max_size=5),
    st.text(max_size=4),
    st.sampled_from(["", "*", "-1", "0", "1", "+", "-", "1w1", "2b", "0w1", "9w+", "+PAB", "3w+"]),
)


@settings(max_examples=300)
@given(
    text=st.sampled_from([SWISS, GRID, DOUBLE, TEAM_SWISS]),
    damage=st.lists(st.tuples(st.integers(0, 6), st.integers(0, 7), CELLS), max_size=4),
    rows=st.integers(2, 12),
    tiebreaks=st.sampled_from([None, "DE,BH/C1,SB,PS", "ARO,KS,BPG", "MPTS,GPTS,EDE,BC"]),
)
def test_damaged_cells_give_no_traceback(tmp_path, text, damage, rows, tiebreaks):
    cells = [line.split(";") for line in text.splitlines()[:rows]]
    for row, column, cell in damage:
        cells[row % len(cells)][column % len(cells[0])] = cell
    path = tmp_path / "a.csv"
    path.write_text("\n".join(map(";".join, cells)), encoding="utf-8")
    report = c07lint.check(path, date="2026-06-01", tiebreaks=tiebreaks)
    assert report.events or report.unreadable
