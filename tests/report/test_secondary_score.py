"""People read of game points or match points (C.07 13.1). Programs keep the code."""

import json

import pytest

from c07lint.browser import Page
from tests.generator import Plan, generate
from tests.running import checked, run


@pytest.fixture(params=["game points", "match points"])
def name(request, here):
    """An event whose table has one wrong value of its secondary score."""
    plan = Plan(seed=1, size=10, boards=4, game_points=request.param == "match points")
    (here / "teams.trf").write_text(generate(plan) + "202 MPvGP,EMGSB\n")
    head, first, *rest = run("standings", "teams.trf", "--format", "csv").stdout.splitlines()
    cells = first.split(",")
    cells[4] = str(float(cells[4]) + 1)
    lines = (head.replace("MPvGP", "TB1").replace("EMGSB", "TB2"), ",".join(cells), *rest)
    (here / "table.csv").write_text("\n".join(line.rpartition(",")[0] for line in lines))
    return request.param


def assert_plain(text, name):
    assert name in text.lower()
    assert "MPvGP" not in text
    assert "Match Points or Game Points" not in text


@pytest.mark.parametrize("format", ["text", "markdown", "html"])
def test_reports_and_standings(name, format):
    report = run("check", "teams.trf", "table.csv", "--format", format).stdout
    assert f"{name} of " in report
    assert_plain(report, name)
    assert_plain(run("standings", "teams.trf", "--format", format).stdout, name)


def test_the_working(name):
    for number in range(1, 11):
        assert_plain(run("explain", "teams.trf", str(number)).stdout, f"tie-break 1: {name}")


def test_the_page_keeps_the_code_only_in_its_field(name, here):
    answer = Page().check({one: (here / one).read_bytes() for one in ("teams.trf", "table.csv")})
    assert_plain(answer["summary"] + answer["details"], f"{name}, emgsb")
    assert answer["understood"]["tiebreaks"] == "MPvGP, EMGSB"


def test_programs_keep_the_code(name):
    assert checked("teams.trf")["tiebreaks"] == ["MPvGP", "EMGSB"]
    table = json.loads(run("standings", "teams.trf", "--format", "json").stdout)
    assert table["tiebreaks"] == ["MPvGP", "EMGSB"]
    assert ",MPvGP,EMGSB," in run("standings", "teams.trf", "--format", "csv").stdout


@pytest.mark.parametrize("format", ["text", "html"])
def test_standings_with_the_plain_heading_can_be_checked(name, here, format):
    (here / f"ours.{format}").write_text(run("standings", "teams.trf", "--format", format).stdout)
    event = checked("teams.trf", "--standings", f"ours.{format}")
    assert (event["comparison"]["compared"], event["comparison"]["equal"]) == (20, 20)
    assert "10 scores" in event["checked"]
    assert not [one for one in event["findings"] if one["severity"] == "error"]
