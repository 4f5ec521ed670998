import csv
import io
import json

import jsonschema
import pytest

import c07lint
from c07lint.resources import schema
from tests.events import ALL_PLAYED, ROUND_ROBIN, SWISS, WITH_BYES
from tests.generator import Plan, generate
from tests.oracle.gacrux import ask_gacrux
from tests.running import checked, run, write
from tests.shared import ROOT

LEAVER = ROUND_ROBIN + "1: 4w0 2w1 3b=\n2: 3w= 1b0 4w+\n3: 2b= 4b+ 1w=\n4: 1b1 3w- 2b-"


def table(*arguments):
    result = run("standings", *arguments, "--format", "json")
    assert result.exit_code == 0, result.stderr
    document = json.loads(result.stdout)
    jsonschema.validate(document, schema("standings"))
    return document


def column(document, key):
    return [row[key] for row in document["standings"]]


def test_json_gives_ranks_values_and_what_decided(here):
    write(here, a_trf=ALL_PLAYED)
    found = table("a.trf", "--tiebreaks", "DE,Buchholz,DE")
    assert found["tiebreaks"] == ["DE", "BH", "DE#2"]
    assert column(found, "number") == [3, 1, 2, 4, 5, 6]
    assert column(found, "decided_by") == [None, None, "BH", "BH", None, None]
    assert found["standings"][2]["values"] == {"DE": None, "BH": 4.5, "DE#2": None}


def test_those_still_level_share_a_rank(here):
    write(here, a_trf=ALL_PLAYED)
    assert column(table("a.trf", "--tiebreaks", "WIN"), "rank") == [1, 2, 3, 3, 5, 6]
    assert run("standings", "a.trf", "--tiebreaks", "WIN").stdout.count("still level") == 2


def test_after_round(here):
    write(here, a_trf=ALL_PLAYED)
    found = table("a.trf", "--after-round", 2)
    assert (found["rounds"], found["standings"][0]["number"]) == (2, 1)
    assert run("standings", "a.trf", "--after-round", 4).exit_code == 2


def test_the_regulations_provisions_govern(here):
    rules = "{system: swiss, start: 2026-06-01, tiebreaks: [SB], results: a.trf, %s}"
    write(here, a_trf=WITH_BYES, b_yaml=rules % "unplayed_rounds: {dummy: own-score}")
    found = table("b.yaml")
    assert found["standings"][0]["values"] == {"SB": 5.75}
    assert any("own provision" in notice for notice in found["notices"])


def test_the_regulations_scoring_governs(here):
    rules = "{system: swiss, scoring: {win: 3, draw: 1, loss: 0}, results: a.trf}"
    write(here, a_trf=ALL_PLAYED, b_yaml=rules)
    assert column(table("b.yaml"), "points") == [7, 6, 4, 4, 3, 1]


@pytest.mark.parametrize(
    ("choice", "order", "words"),
    [("cancel-under-half", [1, 3, 2], "cancelled"), ("results-stand", [3, 1, 2, 4], "stand")],
)
def test_the_report_says_how_a_leaver_was_handled(here, choice, order, words):
    rules = f"{{system: round-robin, withdrawals: {choice}, results: a.trf}}"
    write(here, a_trf=LEAVER, b_yaml=rules)
    found = table("b.yaml")
    assert column(found, "number") == order
    assert any("Player 4" in notice and words in notice for notice in found["notices"])


def test_what_cannot_be_computed_is_never_zero(here):
    write(here, a_trf=ALL_PLAYED.replace("3w0\n", "3w0 rating=2000\n", 1))
    found = table("a.trf", "--tiebreaks", "ARO,OTHER_age")
    assert set(found["not_computed"]) == {"ARO", "OTHER_age"}
    assert {value for row in column(found, "values") for value in row.values()} == {None}
    stand_in = table("a.trf", "--tiebreaks", "ARO", "--unrated", 1400)
    assert stand_in["standings"][0]["values"] == {"ARO": 1600}


@pytest.mark.parametrize("code", ["BUCH", "WIN/C1", "EDE", "BH:GP"])
def test_a_code_that_does_not_fit_is_an_error(here, code):
    write(here, a_trf=ALL_PLAYED, b_yaml=f"system: swiss\nresults: a.trf\ntiebreaks: ['{code}']")
    assert run("standings", "a.trf", "--tiebreaks", code).exit_code == 2
    result = run("standings", "b.yaml")
    assert result.exit_code == 2
    assert "b.yaml:3:" in result.stderr


def test_a_tiebreak_for_teams_is_refused_in_words(here):
    write(here, a_trf=ALL_PLAYED)
    said = run("standings", "a.trf", "--tiebreaks", "BC").stderr
    assert "`BC` cannot be used: it is for teams, and this is an individual event." in said


def test_a_file_that_contradicts_itself_gives_a_table_with_a_warning(here):
    write(here, a_trf="1: 2w1\n2: 1b1")
    result = run("standings", "a.trf")
    assert result.exit_code == 1
    assert "Not to be relied on" in result.stdout


def test_a_festival_needs_its_section(here):
    sections = "[{name: Open, results: a.trf}, {name: Minor, results: b.trf}]"
    write(
        here, f_yaml=f"{{system: swiss, sections: {sections}}}", a_trf=ALL_PLAYED, b_trf=WITH_BYES
    )
    assert "Open or Minor" in run("standings", "f.yaml").stderr
    assert len(table("f.yaml", "--section", "minor")["standings"]) == 5


def test_the_csv_passes_the_check(here):
    regulations = ROOT / "examples/wrong-buchholz/regulations.yaml"
    run("standings", regulations, "--format", "csv", "--output", "right.csv")
    event = checked(regulations, "--standings", "right.csv")
    # The example's TRF still has the ranks that the wrong values gave.
    faults = [(one["rule"], one["file"][-4:]) for one in event["findings"]]
    assert (faults, event["comparison"]["equal"]) == ([("rank-differs", ".trf")], 22)


def test_names_stay_text(here):
    write(here, a_trf="012 <i>Open</i>\n1: 2w1 name==1+2\n2: 1b0 name=<b>x|*y*\x1b[2J")
    shown = {
        one: run("standings", "a.trf", "--format", one).stdout
        for one in ("text", "csv", "markdown", "html")
    }
    assert all("\x1b" not in text for text in shown.values())
    assert list(csv.reader(io.StringIO(shown["csv"])))[1][2] == "'=1+2"
    assert r"\<b\>x\|\*y\*" in shown["markdown"]
    assert "&lt;b&gt;x" in shown["html"]
    assert "<i>" not in shown["html"]


def test_the_python_api(here):
    write(here, a_trf=SWISS + "042 2025/06/01\n" + WITH_BYES)
    event = c07lint.read_results("a.trf")
    by_date, chosen = c07lint.standings(event, ["SB"]), c07lint.standings(event, "SB", "2026-03")
    assert (by_date.edition, by_date.standings[0].values) == ("2024-08", {"SB": 5.75})
    assert (chosen.system, chosen.standings[0].values) == ("swiss", {"SB": 4.75})
    without = c07lint.standings(event, "SB", unplayed_rounds={"dummy": "none"})
    assert without.standings[0].values == {"SB": 3.25}
    with pytest.raises(c07lint.UsageError, match="capped"):
        c07lint.standings(event, "SB", unplayed_rounds={"dummy": "caped"})
    with pytest.raises(c07lint.InputError, match="does not exist"):
        c07lint.read_results("b.trf")


def test_record_212_keeps_naming_the_primary_score_under_another_list(here):
    games = generate(Plan(seed=1, size=7, cycles=1, boards=4, game_points=True))
    assert "212 GPTS" in games
    (here / "a.trf").write_text(games)
    points = ask_gacrux(games, [], "team-round-robin", primary="GPTS").points
    assert column(table("a.trf", "--tiebreaks", "EDE"), "points") == sorted(points.values())[::-1]
