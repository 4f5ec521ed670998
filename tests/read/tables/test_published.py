"""Tables that were really published, against the figures recorded beside them."""

import json
from fractions import Fraction
from itertools import accumulate

import openpyxl
import pytest

from tests.read.support import looks_like_table, read_table
from tests.shared import SHARED, needs_shared, shared_files


def event(name):
    path = SHARED / "corpus/events" / name / "standings.csv"
    return read_table(path.name, path.read_bytes())


def names_by_number(results):
    lines = results.read_text(encoding="utf-8").splitlines()
    if teams := [line for line in lines if line.startswith("310")]:
        return {int(line[4:7]): line[8:40] for line in teams}
    return {int(line[4:8]): line[14:47] for line in lines if line.startswith("001")}


def letters(name):
    return "".join(filter(str.isalnum, name))


@pytest.mark.parametrize("path", shared_files("corpus/events/*/standings.*"))
def test_values_and_ranks_are_those_printed(path):
    recorded = json.loads(path.with_name("event.json").read_bytes())
    names = {n: letters(name) for n, name in names_by_number(path.with_name("results.trf")).items()}
    table = read_table(path.name, path.read_bytes())
    published = recorded["published"].items()
    numbers = []
    for row in table.rows:
        fitting = [n for n, name in names.items() if name == letters(row.name)]
        fitting = fitting or [n for n, name in names.items() if name.startswith(letters(row.name))]
        number = row.number or next(n for n in fitting if n not in numbers)
        assert number in fitting
        numbers.append(number)
        assert row.rank == recorded["ranks"].get(str(number))
        for (index, column), (code, values) in zip(
            enumerate(table.columns), published, strict=True
        ):
            printed = values.get(str(number))
            assert row.values[index] == (printed and Fraction(printed.replace(",", ".")))
            assert code in column.meanings or not column.meanings
    assert set(map(int, recorded["ranks"])) <= set(numbers)
    assert table.remarks == ()
    assert looks_like_table("table", path.read_bytes())


@pytest.mark.parametrize("path", shared_files("corpus/tables/*.xlsx"))
def test_workbook_of_chess_results(path):
    head, *printed = openpyxl.load_workbook(path).active.values
    table = read_table(path.name, path.read_bytes())
    name, points, value = map(head.index, ("Name", "Pts. ", "TB1"))
    assert [(row.name, row.points, *row.values) for row in table.rows] == [
        (" ".join(row[name].split()), row[points], row[value]) for row in printed if row[name]
    ]
    ranks = accumulate((row[0] for row in printed if row[name]), lambda above, own: own or above)
    assert [row.rank for row in table.rows] == list(map(int, ranks))


@needs_shared
def test_legend_in_comment_lines():
    table = event("round-robin-2019")
    assert [column.meanings for column in table.columns] == [("SB",), ("DE",)]
    assert [column.decimals for column in table.columns] == [2, 0]
    assert [row.points for row in table.rows] == [5, 3.5, 3, 2.5, 1, 0]
    assert table.title is None


@needs_shared
def test_titles_of_a_chess_results_export():
    table = event("stockholm-seniors-2026")
    assert table.title == "Seniorschack Stockholm KM Klassiskt 2026"
    assert (table.after_round, table.heading.line) == (4, 4)


@pytest.mark.parametrize("path", shared_files("corpus/trf/*"))
def test_results_files_are_not_tables(path):
    assert not looks_like_table(path.name, path.read_bytes())
