"""What holds for every format of text."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint.model.errors import InputError
from tests.read.support import looks_like_table, read_table
from tests.read.tables.test_fixed_width import VEGA
from tests.read.tables.test_markup import MARKDOWN, PAGE, html_table


def as_html(rows):
    return "<h1>Riverside Chess Open</h1>" + html_table(*rows)


def as_markdown(rows):
    head, *body = (f"| {row.replace(';', ' | ')} |" for row in rows)
    return "\n".join(["# Riverside Chess Open", "", head, "|---|---|", *body])


def as_text(rows):
    lines = ("".join(cell.ljust(20) for cell in row.split(";")) for row in rows)
    return "\n".join(["Riverside Chess Open", "", *lines])


NOT_STANDINGS = {
    "tie-breaks": ["Tie-break;Name", "1;Buchholz Cut 1", "2;Sonneborn-Berger"],
    "codes": ["No.;Name;Tie-break", "1;Buchholz;BH", "2;Youth;-"],
    "scoring": ["Player;Points", "Win;1", "Draw;½", "Loss;0"],
    "prizes": ["Place;Prize", "1;500", "2;300"],
    "schedule": ["Round;Date;Time", "1;1 June;10:00"],
    "entries": ["No.;Name;Rtg;Pts", "1;Ada Example;1800;0"],
    "pairings": ["Bo.;Name;Pts.;Result;Pts.;Name", "1;Ada Example;2½;1-0;2;Bo Sample"],
    "a player's card": ["Round;Name;Pts;BH", "1;Bo Sample;2½;7", "2;Cy Sample;1;5"],
    "one player's games": ["Rd.;SNo;Name;Rtg;Pts.;Res.", "1;7;Bo Sample;1800;2½;1"],
}


@pytest.mark.parametrize("write", [as_html, as_markdown, as_text])
@pytest.mark.parametrize("kind", NOT_STANDINGS)
def test_other_tables_are_not_standings(write, kind):
    assert not looks_like_table("open", write(NOT_STANDINGS[kind]).encode())


@pytest.mark.parametrize("write", [as_html, as_markdown, as_text])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_standings_are_told_by_content(write, encoding):
    data = write(["Rank;Name;Pts;SB", "1;Bö Example;2½;4"]).encode(encoding)
    assert looks_like_table("open.xls", data)
    assert read_table("open.xls", data).rows[0][:4] == ("Bö Example", 1, 2.5, (4,))


def test_sentences_are_not_headers():
    text = b"Chess rules\nEach player with equal points is ranked by Buchholz\n1. Win scores 1\n"
    assert not looks_like_table("rules.txt", text)


def test_cells_of_markdown_are_not_divided_further():
    text = as_markdown(["Players x rounds;PTS BH SB", "8 x 5;0.5"])
    assert not looks_like_table("timings.md", text.encode())


PIECES = [
    *"<>&|\\*[]()\t\n\r -=#½²\0\ufeff",
    *(
        "",
        "<table>",
        "</table>",
        "<td>",
        "<tr>",
        "<td rowspan=9 colspan=3>",
        "<!--",
        "<![",
        "<pre>",
    ),
    *("&#" + "9" * 5000, "Name", " Team ", "Pts", "\n|\n", "\n|-|\n", "<div class=res>", "\u200b"),
]


@pytest.mark.parametrize("text", [PAGE, MARKDOWN, VEGA], ids=["html", "markdown", "text"])
@settings(max_examples=200, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 700), st.integers(0, 40), st.sampled_from(PIECES))))
def test_damage_is_only_ever_an_input_error(text, edits):
    for start, length, piece in edits[:5]:
        text = text[:start] + piece + text[start + length :]
    looks_like_table("final", text.encode())
    try:
        table = read_table("final", text.encode())
    except InputError as error:
        assert {problem.file for problem in error.problems} == {"final"}
        return
    for row in table.rows:
        for field in ("name", "rank", "points", *range(len(table.columns))):
            assert table.locate(row, field).line
