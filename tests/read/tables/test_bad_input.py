import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint.model.errors import InputError
from tests.read.support import looks_like_table, read_table


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("\n\n", None, "The file is empty"),
        ("1;Ada;3\n2;Bo;2", 1, "No header row"),
        ("Open\nNo.;Name;Rtg\n1;Ada;1800", 2, "no column of points"),
        ("Rank;Who;Pts\n1;Ada;3", 1, "no column of names"),
        ("Rank;Name;Pts\n\nTie Break1: Buchholz", 1, "no rows"),
        ("Rank;Name;Pts;SB\n1;Ada;3;l2", 2, "`l2` under `SB` is not a number"),
        ("Rank;Name;Pts\n1;Ada;03. Mai", 2, "turned it into a date"),
        ("Rank;Name;Pts\n1;Ada;3\nsecond;Bo;2", 3, "is not a rank"),
        ("Rank;Name;Pts\n1;Ada;3\n2;;2", 3, "has no name"),
        ("Rank;Name;Pts;TB1\n1;Ada;3;2.369", 2, "thousands separator"),
        ("Rank,Name,Pts,SB\n1,Ada,3,5,7", 2, "has 5 cells, but the header has 4"),
        ("Rank,Name,Pts,SB,,\n1,Ada,3,5,7,\n2,Bo,3,6,,", 2, "decimal comma"),
        ("Rank,Name,Pts,Club\n1,Ada,4,\n2,Bo,3,5,", 3, "decimal comma"),
        ("Rank,Name,Pts\n1,Example, Ada,3", 2, "comma in a name"),
        ("Rank;Name;Pts;SB\n1;Ada;3;7\n2;Bo;6", 3, "has 3 cells"),
        ("Rank;Name;Pts\n1;Ada;3\n2,Bo,2", 3, "not separated"),
        ('Rank;Name;Pts\n1;"Ada;3\n2;Bo";2', 2, "quotation mark"),
    ],
)
def test_file_line_and_cause(text, line, cause):
    with pytest.raises(InputError) as raised:
        read_table("final.csv", text.encode())
    problem = raised.value.problems[0]
    assert (problem.file, problem.line) == ("final.csv", line)
    assert cause in problem.message


def test_faults_are_reported_together():
    with pytest.raises(InputError) as raised:
        read_table("final.csv", b"Rank;Name;Pts;SB\n1;Ada;3;x\n2;Bo;y;1")
    assert [str(problem.span) for problem in raised.value.problems] == [
        "final.csv:2:9",
        "final.csv:3:6",
    ]


SAMPLE = """Riverside Open
Rank after Round 4
Rk.;No.;;Name;Rtg;1.Rd;Pts. ;TB1;TB2;Rp
1;2;FM;"Example; Ada";2100;2w1;3½;12,5;0;2200
;1;;Bö Example;0;1b0;3,5;12,5;0;1900
RIT;3;;Cy Example;1700;-1;1;--;--;
Tie Break1: Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)
"""
PIECES = [
    *'";,\t|\n\r#=-/.½²٣\0\ufeff\u0301 ',
    "",
    "9" * 5000,
    "Name",
    "TB1",
    "sep=",
    "Team",
    "1/0",
]
EDITS = st.tuples(st.integers(0, len(SAMPLE)), st.integers(0, 12), st.sampled_from(PIECES))


def read_or_refuse(data):
    assert looks_like_table("final.csv", data) in (True, False)
    try:
        table = read_table("final.csv", data)
    except InputError as error:
        assert {problem.file for problem in error.problems} <= {"final.csv"}
        return
    for row in table.rows:
        assert row.name
        assert len(row.values) == len(table.columns)
        for field in ("name", "rank", "points", *range(len(table.columns))):
            assert table.locate(row, field).line


@settings(max_examples=300)
@given(st.lists(EDITS, max_size=5), st.sampled_from(";,\t"), st.sampled_from(["utf-8", "cp1252"]))
def test_damaged_text(edits, separator, encoding):
    text = SAMPLE.replace(";", separator)
    for start, length, piece in edits:
        text = text[:start] + piece + text[start + length :]
    read_or_refuse(text.encode(encoding, "replace"))


@given(st.integers(0, len(SAMPLE)), st.binary(max_size=40))
def test_cut_short_and_followed_by_any_bytes(length, tail):
    read_or_refuse(SAMPLE.encode()[:length] + tail)
