import pytest

from c07lint.model.errors import InputError
from tests.read.support import looks_like_table, read_table


def read(text):
    return read_table("final.txt", text.encode())


def figures(table):
    return [(row.rank, row.name, row.points, *row.values) for row in table.rows]


VEGA = """Riverside Open
Standings at round 3

Pos   N NAME                  g | FRtg NRtg Fed | Pts   BH
----------------------------------------------------------
  1   2 GM Example, Ada       f | 2500    0 ITA | 2.5  4.5
  1   3    Sample, Bo R       m |    0 1700 ITA | 2.5  4.5
  3   1    Specimen Longname, m | 1800 1750     | 1.0  5.0

Tie Break legend:
BH : Buchholz Cut 1
"""


def test_groups_between_bars_and_a_title_before_the_name():
    table = read(VEGA)
    assert figures(table) == [
        (1, "Example, Ada", 2.5, 4.5),
        (1, "Sample, Bo R", 2.5, 4.5),
        (3, "Specimen Longname,", 1, 5),
    ]
    assert [(row.number, row.rating) for row in table.rows] == [(2, 2500), (3, None), (1, 1800)]
    assert (table.title, table.after_round, table.remarks) == ("Riverside Open", 3, ())
    assert table.columns[0].meanings == ("BH/C1",)
    span = table.locate(table.rows[2], 0)
    assert (span.line, span.column, span.excerpt[slice(*span.marked)]) == (8, 56, "5.0")


LAYOUTS = {
    "single blanks": """Rank Name Pts BH SB
1 Ada Example 3 7.5 6
2 Bo van Sample 2.5 8 4.25""",
    "headers of several words": """
Place  Player name     Total points  Buchholz Cut 1  Sonneborn Berger
1      Ada Example     3             7.5             6
2      Bo van Sample   2.5           8               4.25""",
    "clubs, tallies and decimal commas": """
Rang Teilnehmer     Titel TWZ  Verein/Ort   Land S R V Punkte Buchh SoBerg
1.   Ada Example    WFM   2100 SK Nord 1920 GER  3 0 0 3,0    7,5   6,00
2.   Bo van Sample                               2 1 0 2,5    8,0   4,25""",
    "no header over ranks or ratings": """    Name                 Pts  BH   SB
 1. Ada Example    2100  3    7½   6
 2. Bo van Sample  1900  2½   8    4¼""",
    "bars around some columns": """Pos | Name          | Pts | BH   SB
  1 | Ada Example   | 3   | 7.5  6
  2 | Bo van Sample | 2.5 | 8    4.25""",
    "box": """┌───┬───────────────┬─────┬─────┬──────┐
│ # │ Name          │ Pts │ BH  │ SB   │
├───┼───────────────┼─────┼─────┼──────┤
│ 1 │ Ada Example   │ 3   │ 7.5 │ 6    │
│ 2 │ Bo van Sample │ 2.5 │ 8   │ 4.25 │
└───┴───────────────┴─────┴─────┴──────┘""",
    "values a column away from their headers": """
Pos. Titolo Nome Cognome        [EloIni] Punti  Bucch    SB  Perf
  1.     Ada Example   [1994]   3.0   7.50  6.00 2103
  2. NC  Bo van Sample [   0]   2.5   8.00  4.25 1906""",
    "a terminal's colours": """\x1b[1mRank Name Pts BH SB\x1b[0m
1 Ada Example 3 7.5 6
2 Bo van Sample 2.5 8 4.25""",
    "pages": """Rank Name           Pts  BH   SB
   1 Ada Example    3    7.5  6
Page 1
\fRank Name           Pts  BH   SB
   2 Bo van Sample  2.5  8    4.25

12 May 2026, Riverside""",
    "games in two words": """No Name           Rd 1  Rd 2  Rd 3  Total  TB 1  TB 2
1  Ada Example    W  2  W  4  W  3  3.0    7.5   6
2  Bo van Sample  L  1  BYE   D 14  2.5    8     4.25""",
    "a name that pushes its row": """Rank Name        Pts  BH   SB
   1 Ada Example 3    7.5  6
   2 Bo van Sample 2.5  8    4.25""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    table = read(LAYOUTS[layout])
    assert figures(table) == [(1, "Ada Example", 3, 7.5, 6), (2, "Bo van Sample", 2.5, 8, 4.25)]
    assert looks_like_table("final.txt", LAYOUTS[layout].encode())


def test_blank_cells_and_names_that_end_in_numbers():
    table = read("""Rank  Team           MP  EDE    GP
   1  Riverside 2     6          9.5
   2  Hilltop         4    1       8
      1. SC Lakeside  4    2       7
""")
    assert figures(table) == [
        (1, "Riverside 2", None, 6, None, 9.5),
        (2, "Hilltop", None, 4, 1, 8),
        (2, "1. SC Lakeside", None, 4, 2, 7),
    ]


def test_second_line_of_headers():
    table = read("""Rank  Name         Pts  Buchholz  Buchholz
                        Cut 1     Total
   1  Ada Example  3    6         7.5
""")
    assert [column.meanings for column in table.columns] == [("BH/C1",), ("BH",)]


def test_games_stay_text():
    text = b"Pos NAME         | Pts | 1    2\n  1 Ada Example  | 2.0 | +W5  +PAB"
    assert read_table("cross.txt", text).columns == ()


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("   2  Bo Sample    2    l2   4", "`l2` under `BH` is not a number"),
        ("   2  Bo Sample    2    6    4    9", "has 6 cells"),
    ],
)
def test_a_faulty_row_is_not_shifted_to_fit(row, cause):
    with pytest.raises(InputError, match=cause) as raised:
        read(f"Rank  Name         Pts  BH   SB\n   1  Ada Example  3    7    6\n{row}")
    assert raised.value.problems[0].line == 3


def test_a_header_of_two_things_and_a_shared_place():
    table = read("""Place  Name/Team    Rate  Score
    1  Ada Example  1200  2.5
   &1  Bo Sample    nnnn  2.5""")
    assert figures(table) == [(1, "Ada Example", 2.5), (1, "Bo Sample", 2.5)]
