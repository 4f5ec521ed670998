import math
import struct
import subprocess
import sys
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint.model.errors import InputError
from c07lint.read.tables import spreadsheet
from tests.read.support import looks_like_table, read_table
from tests.read.tables.workbooks import ods, unzipped, xls, xlsx, zipped

each_format = pytest.mark.parametrize("write", [xlsx, xls, ods])
ROWS = [
    [],
    [None, "Riverside Open"],
    [None, "Rk.", "Name", "Pts. ", "1.Rd", "TB1", "TB2"],
    [None, 1, "Example, Ada ", 7.0, -1, 43.49999999, "6,25"],
    [None, None, "Sample, Bö", "7", date(2026, 1, 2), 43.5, 6.25],
    [],
    [None, "Tie Break1: Buchholz"],
]


@each_format
def test_values_and_places(write):
    data = write({"Final": ROWS})
    table = read_table("final.dat", data)
    assert [(row.rank, row.name, row.points, *row.values) for row in table.rows] == [
        (1, "Example, Ada", 7, 43.5, 6.25),
        (1, "Sample, Bö", 7, 43.5, 6.25),
    ]
    assert [(column.decimals, column.meanings) for column in table.columns] == [
        (1, ("BH",)),
        (2, ()),
    ]
    span = table.locate(table.rows[0], 0)
    assert (span.line, span.location) == (None, "cell F4")
    assert (span.excerpt, span.marked) == ("1  Example, Ada  7  -1  43.5  6,25", (24, 28))


@each_format
def test_first_sheet_with_standings(write):
    entries = [["No.", "Name", "Pts"], [1, "Example, Ada", 0]]
    data = write({"Empty": [], "Entries": entries, "Open": ROWS, "Minor": ROWS})
    table = read_table("final.xlsx", data)
    assert table.locate(table.rows[1], "name").location == "sheet Open, cell C5"


@each_format
def test_score_turned_into_a_date(write):
    data = write({"Final": [["Rank", "Name", "Pts"], [1, "Ada", date(2026, 5, 3)]]})
    with pytest.raises(InputError, match=r"cell C2: .* turned it into a date"):
        read_table("final.xlsx", data)


def test_merged_headers():
    rows = [
        ["Rank", "Name", "Points", "Buchholz", None, "Tie-breaks", None],
        [None, None, None, "Cut 1", "Total", "SB", "ARO"],
        [1, "Ada", 3, 6, 7, 5, 1800],
    ]
    table = read_table("final.xlsx", xlsx({"Final": rows}))
    assert [column.meanings[0] for column in table.columns] == ["BH/C1", "BH", "SB", "ARO"]


def test_in_a_browser_there_is_no_other_process(monkeypatch):
    data = xlsx({"Browser": ROWS})
    monkeypatch.setattr(sys, "platform", "emscripten")
    monkeypatch.delattr("subprocess.Popen")
    assert read_table("final.xlsx", data).rows[0].points == 7


def edited(data, member, old, new):
    members = unzipped(data)
    assert old in members[member]
    return zipped(members | {member: members[member].replace(old, new)})


def declaring(size, data):
    at = data.rindex(b"PK\x01\x02") + 24
    return data[:at] + struct.pack("<I", size) + data[at + 4 :]


XLSX, XLS, ODS = (write({"Final": ROWS}) for write in (xlsx, xls, ods))
SHEET = "xl/worksheets/sheet1.xml"
REPEATED = b'<table:table-row table:number-rows-repeated="900000">'
REFUSED = {
    "cut xlsx": (XLSX[:2000], "damaged"),
    "cut xls": (XLS[:2000], "damaged"),
    "cut ods": (ODS[:300], "damaged"),
    "bomb": (declaring(201_000_000, XLSX), "200 MB"),
    "understated size": (declaring(10, XLSX), "damaged"),
    "far cell": (edited(XLSX, SHEET, b'r="B7"', b'r="XFD1048576"'), "5,000,000 cells"),
    "repeated rows": (edited(ODS, "content.xml", b"<table:table-row>", REPEATED), "5,000,000"),
    "locked xlsx": (XLS[:512] + "EncryptedPackage".encode("utf-16-le"), "password"),
    "locked ods": (edited(ODS, "META-INF/manifest.xml", b"/>", b"><encryption-data/>"), "password"),
}


@pytest.mark.parametrize("case", REFUSED)
def test_refusals(case):
    data, cause = REFUSED[case]
    with pytest.raises(InputError, match=cause):
        read_table("final.xlsx", data)
    assert not looks_like_table("final.xlsx", data)


@pytest.fixture
def started(monkeypatch):
    """The processes that open workbooks, none of which is ended for its age."""
    processes, start = [], subprocess.Popen

    def noting(*arguments, **options):
        processes.append(start(*arguments, **options))
        return processes[-1]

    monkeypatch.setattr(spreadsheet, "_WORKING_LIFE", math.inf)
    monkeypatch.setattr(subprocess, "Popen", noting)
    spreadsheet._end_the_idle()
    yield processes
    spreadsheet._end_the_idle()


def test_one_process_opens_one_workbook_after_another(started):
    for data in (XLSX, XLS, ODS):
        assert read_table("final.xlsx", data).rows[0].points == 7
    assert len(started) == 1


def test_a_workbook_is_not_blamed_for_the_end_of_an_earlier_process(started):
    read_table("final.xlsx", XLSX)
    started[0].kill()
    started[0].wait()
    assert read_table("final.xlsx", XLS).rows[0].points == 7
    with pytest.raises(InputError):
        read_table("final.xlsx", REFUSED["repeated rows"][0])
    assert read_table("final.xlsx", ODS).rows[0].points == 7
    assert [one.poll() is None for one in started] == [False, False, True]


def test_a_process_that_takes_too_long_is_ended(started, monkeypatch, tmp_path):
    (stuck := tmp_path / "stuck.py").write_text("import time\ntime.sleep(600)\n")
    monkeypatch.setattr(spreadsheet.workbook, "__file__", str(stuck))
    monkeypatch.setattr(spreadsheet, "_SECONDS", 0)
    with pytest.raises(InputError, match="damaged"):
        read_table("final.xlsx", XLSX)
    assert started[0].poll() is not None


def test_dimensions_that_are_only_declared():
    data = edited(XLSX, SHEET, b':G7"', b':XFD1048576"')
    assert len(read_table("final.xlsx", data).rows) == 2


PIECES = st.sampled_from([b"\xff\xff\xff\x7f", b"\0\0\0\0", b"\1", b"9999", b"<", b'"', b"-1"])


@pytest.mark.parametrize(
    ("data", "member"),
    [(XLSX, None), (XLS, None), (XLSX, SHEET), (ODS, "content.xml")],
    ids=["zip", "xls", "xlsx", "ods"],
)
@settings(max_examples=15, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 6000), PIECES), min_size=1, max_size=4))
def test_damage_is_only_ever_an_input_error(data, member, edits):
    damaged = bytearray(unzipped(data)[member] if member else data)
    for at, piece in edits:
        at %= len(damaged)
        damaged[at : at + len(piece)] = piece
    data = zipped(unzipped(data) | {member: bytes(damaged)}) if member else bytes(damaged)
    try:
        read_table("final.xlsx", data)
    except InputError as error:
        assert error.problems[0].file == "final.xlsx"
