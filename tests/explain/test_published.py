"""The working beside the published standings, and ties that reach a tie-break without values."""

import pytest

from c07lint.api.explain import explain
from c07lint.browser import Page
from c07lint.model.explanation import Equation
from c07lint.read.shorthand import trf_from_shorthand
from c07lint.report.explanation import render
from tests.explain.support import told, words
from tests.running import run
from tests.shared import ROOT, SHARED, needs_shared

EVENTS = SHARED / "corpus/events"
EXAMPLE = ROOT / "examples/wrong-buchholz"


def shown(files, **corrections):
    page = Page()
    page.check(files, corrections=corrections)
    return page.shown.table


def corpus(name):
    files = (one for one in (EVENTS / name).iterdir() if one.suffix != ".json")
    return shown({one.name: one.read_bytes() for one in files})


def check_marks_are_worked_out(table, row, *others):
    account = table.working([row.number, *others])
    if row.rank.mark:
        assert f"published place of {row.name} is {row.rank.published}" in account.summary
    for at, (heading, pair) in enumerate(zip(table.sheet.headings, row.values, strict=True)):
        if not pair.mark:
            continue
        (section,) = (
            one
            for one in account.sections
            if (one.tiebreak == heading.key if at else one.heading == heading.name)
        )
        assert f"Published for {row.name}: {pair.published}," in words(render(account))
        ends = [
            b.text.split(" = ")[-1].split(",")[0] for b in section.blocks if type(b) is Equation
        ]
        assert pair.computed in (*ends, "-")


@pytest.mark.parametrize("name", sorted(one.name for one in EVENTS.glob("*")))
def test_every_marked_row_of_the_corpus_has_its_working(name):
    table = corpus(name)
    rows = table.sheet.rows
    for row, neighbour in zip(rows, (*rows[1:], rows[0]), strict=True):
        if row.marked:
            check_marks_are_worked_out(table, row)
            check_marks_are_worked_out(table, row, neighbour.number)


@needs_shared
@pytest.mark.parametrize(
    ("name", "reached"),
    [("moscow-open-2018", "TB3"), ("tornello-spring-2026", "Average Rating of Opponents")],
)
def test_an_open_tie_of_the_corpus_names_its_tiebreak(name, reached):
    table = corpus(name)
    summaries = [table.working([row.number]).summary for row in table.sheet.rows]
    unbroken = [one for one in summaries if "unbroken" in one]
    assert unbroken
    assert all(f"The tie reaches {reached}, which cannot be computed" in one for one in unbroken)


# Players 1 and 2 have 1.5, and drew with each other. Player 4 is unrated.
GAMES = """\
042 2026/06/01
092 Individual: Swiss-System
1: 3w1 2b= rating=2000 name=Ada_Example
2: 4b1 1w= rating=1900 name=Bruno_Example
3: 1b0 4w1 rating=1800 name=Carla_Example
4: 2w0 3b0 name=Dmitri_Example
"""
# Ada's Buchholz is 1 + 1.5, and Bruno's 0 + 1.5. Each has one win. Carla has 1 point.
TABLE = """\
Rank,Name,Points,Buchholz,Sonneborn-Berger,Wins
1,Bruno Example,1.5,1.5,0.75,1
2,Ada Example,1.5,2.5,2.75,2
3,Carla Example,0.5,1.5,0,1
4,Dmitri Example,0,2.5,0,0
"""


@pytest.mark.parametrize("players", [(1,), (1, 2)])
@pytest.mark.parametrize("tiebreaks", ["ARO", "DE,ARO,WIN", "ARO,BH"])
def test_a_dropped_tiebreak_is_named_in_the_answer(tiebreaks, players):
    answer = told(GAMES, tiebreaks, *players).partition("The event")[0]
    assert "reaches Average Rating of Opponents, which cannot be computed, because 1 part" in answer
    assert "run out" not in answer


def test_one_that_the_tie_does_not_reach_is_not():
    assert "reaches" not in told(GAMES, "BH,ARO", 1, 2)


@pytest.fixture
def files(tmp_path):
    (tmp_path / "a.trf").write_text(trf_from_shorthand(GAMES))
    (tmp_path / "a.csv").write_text(TABLE)
    return tmp_path / "a.trf", tmp_path / "a.csv"


@pytest.mark.parametrize("tiebreaks", ["BH,SB", "BH,SB,WIN", "ARO,BH,SB", "OTHER_Youth,SB"])
def test_every_kind_of_mark_has_its_working(files, tiebreaks):
    table = shown({one.name: one.read_bytes() for one in files}, tiebreaks=tiebreaks)
    rows = table.sheet.rows
    assert sum(bool(pair.mark) for row in rows for pair in row.values) == 3
    for row in rows:
        for others in ([], *([other.number] for other in rows if other is not row)):
            check_marks_are_worked_out(table, row, *others)


def test_the_command_sets_the_table_beside_the_working(files):
    games, table = map(str, files)
    text = words(
        run("explain", games, "1", "2", "--standings", table, "--tiebreaks", "BH,SB").stdout
    )
    assert "The published place of Ada Example is 2nd, but the results give 1st." in text
    assert "1 + 0.75 = 1.75" in text
    assert "Published for Ada Example: 2.75, where the results give 1.75." in text
    assert "It is not in the list of tie-breaks" in text


def test_a_table_of_another_round_is_not_compared(files):
    account = explain(files[0], 1, standings=files[1], tiebreaks="BH", after_round=1)
    assert "ublished" not in render(account)


def test_a_table_of_other_players_is_said_not_to_be_compared(files):
    account = explain(files[0], 1, standings=ROOT / "examples/open/standings.csv")
    assert "could not be compared" in words(render(account))


def test_the_table_that_the_regulations_name_is_compared():
    assert "Published for" in render(explain(EXAMPLE / "regulations.yaml", "kiri"))
