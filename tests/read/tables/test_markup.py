"""HTML and Markdown."""

import pytest

from c07lint.model.errors import InputError
from tests.read.support import read_table


def read(text):
    return read_table("final.xls", text.encode())


def figures(table):
    return [(row.rank, row.name, row.points, *row.values) for row in table.rows]


def html_table(*rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row.split(";")) for row in rows)
    return "<table>" + "".join(f"<tr>{row}</tr>\n" for row in cells) + "</table>"


PAGE = """<HTML><script>document.write("<table><tr><td>Name<td>Pts")</script>
<style>td { color: red }</style><![if !IE]><![odd]>
<table><tr><td>Home<td>Login<tr><td colspan=2>
<h2>Riverside Open</h2><h2>Rank after Round 4</h2>
<table Class="CRs1">
<tr><th rowspan=2>Rk.<th rowspan=2 colspan=2>Name<th rowspan=2>Pts.<th colspan=2>Tie-break
<tr><th>1<th>2
<tfoot><tr><td colspan=6>TB2: Koya<br>TB3: Wins</tr></td></tfoot>
<tr><td rowspan=2>1<td><img alt=NOR><td><a href=x>Example,<br/>Ada</a></td></td><td>3&frac12;
<td><span style="display: none">0</span>12,5<td & colsp & class="CRc">2
<tr><td><td><table><tr><td><img alt=GER><td>Sample, B&ouml;</table><td>3,5<td>12,5<td>2
</table><p><b>Annotation:</b><br/>Tie Break1: Buchholz Cut 1</p></table>"""


def test_untidy_page():
    table = read(PAGE)
    assert figures(table) == [(1, "Example, Ada", 3.5, 12.5, 2), (1, "Sample, Bö", 3.5, 12.5, 2)]
    assert [column.meanings for column in table.columns] == [("BH/C1",), ("KS",)]
    assert (table.title, table.after_round, table.remarks) == ("Riverside Open", 4, ())
    span = table.locate(table.rows[0], 0)
    assert (span.line, span.column) == (10, 1)
    assert (span.excerpt, span.marked) == ("1  NOR  Example, Ada  3½  12,5  2", (26, 30))


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [("windows-1250", "utf-8"), ("utf-8", "utf-16")],
)
def test_encodings(declared, encoding):
    page = f'<meta charset="{declared}">' + html_table("Rank;Name;Pts", "1;Příklad, Řehoř;3")
    table = read_table("final.html", page.encode(encoding))
    assert (table.rows[0].name, table.remarks) == ("Příklad, Řehoř", ())


def test_grid_headed_by_letters():
    page = html_table("Rank;Name;Pts;A;B;C;SB", "1;A;2;X;1;1;1", "2;B;1;0;X;1;0", "3;C;0;0;0;X;0")
    assert [column.header for column in read(page).columns] == ["SB"]


STANDINGS = html_table("Rank;Name;Pts;BH", "1;Ada;3;5", "2;Bo;2;6")


@pytest.mark.parametrize(
    "other",
    [
        html_table("No.;Name;Rtg", "1;Ada;1800"),
        html_table("Bo.;Name;Pts;Result;Pts;Name", "1;Ada;2;1-0;2;Bo"),
        html_table("Rank;Name;Pts;BH", "1;Bo;2;6"),
        STANDINGS,
    ],
    ids=["entries", "pairings", "category", "copy"],
)
def test_standings_among_other_tables(other):
    assert figures(read(other + STANDINGS + other)) == [(1, "Ada", 3, 5), (2, "Bo", 2, 6)]


def test_list_that_goes_on_in_another_table():
    table = read(STANDINGS + "<p>Page 2" + html_table("Rank;Name;Pts;BH", "3;Cy;1;7") + "2026")
    assert [row.name for row in table.rows] == ["Ada", "Bo", "Cy"]


def test_preformatted_text():
    table = read("<html>\n<pre>\nRank Name Pts\n<b>1</b> Ada 3\n</pre>")
    assert figures(table) == [(1, "Ada", 3)]
    assert table.locate(table.rows[0], "name").line == 4


@pytest.mark.parametrize(
    ("page", "cause"),
    [
        (STANDINGS[: STANDINGS.rindex("</td>")], "breaks off"),
        (html_table("Rank;Name;Pts;BH", "1;Ada;5"), "has 3 cells"),
        (html_table("Rank;Name;Pts", "1;Ada;5<sup>1</sup>"), "not a number"),
        ("<html><body><div id=app>", "no table"),
        ("<table><td>" * 200, "nested"),
        ("<table>" + "<tr><td colspan=999><td>" * 610, "600,000 cells"),
    ],
    ids=range(6),
)
def test_refusals(page, cause):
    with pytest.raises(InputError, match=cause):
        read(page)


MARKDOWN = r"""# Riverside *Open*

| Prize | EUR |
|---|---|
| First | 500 |

## Standings after round 5

Rank | Name | Pts | TB1
---: | :--- | --- | ---
**1** | [Example, Ada](https://example.org/a_(b)) | **4½** | `12.5`
2 | ![flag](x.png) Bo \| \*Sample\* &amp; co_op_x | 4 | n/a

- **TB1**: Sonneborn-Berger
"""


def test_markdown():
    table = read(MARKDOWN)
    assert figures(table) == [
        (1, "Example, Ada", 4.5, 12.5),
        (2, "Bo | *Sample* & co_op_x", 4, None),
    ]
    assert (table.title, table.after_round) == ("Riverside Open", 5)
    assert table.columns[0].meanings == ("SB",)
    span = table.locate(table.rows[0], "points")
    assert (span.line, span.excerpt[slice(*span.marked)]) == (11, "**4½**")
