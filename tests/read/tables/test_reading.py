from fractions import Fraction

import pytest

from tests.read.support import looks_like_table, read_table

PLAIN = "Rank;Name;Points;BH/C1\n1;Ada Example;3,5;12\n2;Bo Example;3;11,25\n"


def read(*lines):
    return read_table("final.csv", "\n".join(lines).encode())


def figures(table):
    return [(row.rank, row.name, row.points, *row.values) for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN,
        PLAIN.replace(";", "\t"),
        PLAIN.replace(";", " | "),
        PLAIN.replace(",", ".").replace(";", ","),
        PLAIN.replace("\n", "\r"),
        PLAIN.replace("\n", ";;\r\n\r\n"),
        PLAIN.replace("3,5", "3½").replace("11,25", "11 1/4"),
        PLAIN.replace("3,5", "3,5/5").replace(";3;", ";3/5;"),
        PLAIN.replace("12", '="12"'),
        PLAIN.replace("12", "1,2E+01").replace("3,5", "３．５"),
        PLAIN.replace("BH/C1", '"Buchholz\nCut 1"'),
        PLAIN.replace("\n2", "\nPage 1 of 2\nRANK;NAME;POINTS;BH/C1\n2"),
        PLAIN.replace("Rank;", "#;"),
        PLAIN.replace("Rank;", ";"),
        PLAIN.replace("Rank;Name;Points", "Место;Имя;Очки"),
        PLAIN.replace("Rank;Name;Points", "POŘ.;JMÉNO;BODY"),
        "sep=;\n" + PLAIN,
        '"Riverside" Open, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10 June\n\n' + PLAIN,
        ";" + PLAIN.replace("\n", "\n;"),
        PLAIN + ";Total;6,5;23,25\nArbiter: Cy Example;;2026\n",
        'Rank,Name,Points,BH/C1\n1,"Ada Example","3,5",12\n2,Bo Example,3, "11,25"',
    ],
)
def test_the_same_table_saved_in_other_ways(text):
    table = read(text)
    assert figures(table) == [(1, "Ada Example", 3.5, 12), (2, "Bo Example", 3, 11.25)]
    assert [(column.meanings, column.decimals) for column in table.columns] == [(("BH/C1",), 2)]
    assert table.remarks == ()


@pytest.mark.parametrize(("saved", "given"), [("utf-16", None), ("cp1250", "cp1250")])
def test_encodings(saved, given):
    data = PLAIN.replace("Ada", "Řeka").encode(saved)
    assert read_table("final.csv", data, given).rows[0].name == "Řeka Example"


def test_values_are_exact():
    assert read("Name;Pts;AOB", "Ada;3;12,33").rows[0].values == (Fraction(1233, 100),)


def test_spans_point_at_cells():
    table = read("Open", "Rk,Name,Pts,SB", '1,"Example, Ada", 3.5,"7,25"')
    spans = [table.locate(table.rows[0], field) for field in ("rank", "name", "points", 0)]
    assert [(span.line, span.column) for span in spans] == [(3, 1), (3, 4), (3, 19), (3, 24)]
    assert [s.excerpt[slice(*s.marked)] for s in spans] == ["1", "Example, Ada", "3.5", "7,25"]
    assert str(table.columns[0].span) == "final.csv:2:13"


def test_ranks():
    printed = ["1.", "", "=3", "3T", "5-6", "6th", "7 (+21)", "RIT", "--"]
    table = read("Pos;Name;Pts", *(f"{rank};Ada;3" for rank in printed))
    assert [row.rank for row in table.rows] == [1, 1, 3, 3, 5, 6, 7, None, None]


def test_a_blank_rank_on_another_score_is_no_tie():
    table = read("Pos;Name;Pts", "1;Ada;3", ";Bo;1")
    assert [row.rank for row in table.rows] == [1, None]
    assert [(remark.topic, remark.span.line) for remark in table.remarks] == [("rank-missing", 3)]


def test_a_withdrawn_player_has_no_values():
    table = read("Pos.;Nome;Punti;Bucch", "1;Ada;3;9", "RIT;Bo;2;----")
    assert figures(table)[1] == (None, "Bo", 2, None)


def test_a_ranked_player_without_a_score_is_remarked_on():
    table = read("Pos;Name;Pts", "1;Ada;3", "2;Bo;n/a")
    assert [(remark.topic, remark.span.line) for remark in table.remarks] == [("score-missing", 3)]


def test_numbered_columns_come_in_their_own_order():
    assert read("Name;Pts;TB2;TB1", "Ada;3;7;12").rows[0].values == (12, 7)


def test_text_among_the_players_is_remarked_on():
    table = read("Pos;Name;Pts", "1;Ada;3", ";Bo;", "3;Cy;1")
    assert [(remark.topic, remark.span.line) for remark in table.remarks] == [("row-skipped", 3)]


@pytest.mark.parametrize(
    ("header", "cells"),
    [
        ("First name;Last name", "Ada;Example"),
        ("Name;Vorname", "Example;Ada"),
        ("Nome;Cognome", "Ada;Example"),
        ("Team;Name", "Riverside;Example, Ada"),
    ],
)
def test_names(header, cells):
    assert read(f"{header};Pts", f"{cells};3").rows[0].name == "Example, Ada"


def test_only_tiebreaks_become_columns():
    table = read(
        "Rk.;SNo;;Name;FideID;Rtg;Wins;1.Rd;Pts.;TB1;Luck;Rp;n;w;we;w-we;K;rtg+/-;Prize;Coach",
        "1;4;WFM;Ada;1234;[1994];1;2w1;1;0;7;2100;1;1;0,5;0,5;20;10;500;Cy",
    )
    assert [(c.header, c.position, c.meanings) for c in table.columns] == [
        ("TB1", 1, ()),
        ("Luck", None, ()),
    ]
    row = table.rows[0]
    assert (row.number, row.fide_id, row.rating, row.values) == (4, "1234", 1994, (0, 7))


def test_the_score_may_be_the_first_tiebreak():
    table = read(
        "Rk.,Name,TB1,TB2",
        "1,Ada,4,9",
        "Annotation:",
        "Tie Break1: points (game-points)",
        "Tie Break2: Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)",
    )
    assert table.rows[0].points is None
    assert [column.meanings for column in table.columns] == [("PTS",), ("BH/C1",)]
    assert table.columns[1].label == "Buchholz Tie-Break Variable (2026) (Gamepoints, Cut1)"


@pytest.mark.parametrize(
    ("header", "legend"),
    [
        ("Wtg1", "Wtg1: Buchholz Cut 1"),
        ("BH", "BH : Buchholz Cut 1"),
        ("TB1", "TB1;Buchholz Cut 1"),
        ("PH 1", "Pomocné hodnocení 1: Buchholz Cut 1"),
        ("TB1 (BH-C1)", ""),
    ],
)
def test_legends(header, legend):
    assert read(f"Rk;Name;Pts;{header}", "1;Ada;4;9", legend).columns[0].meanings == ("BH/C1",)


def test_teams():
    table = read("Rk.;Team;Games;+;=;-;MP;GP", "1;Riverside 2;3;2;1;0;5;8½")
    assert [column.meanings for column in table.columns] == [("MPTS",), ("GPTS",)]
    assert figures(table) == [(1, "Riverside 2", None, 5, 8.5)]


def test_thousands_in_a_column_of_ratings():
    assert read("Name;Pts;ARO;SB", "Ada;3;2.369;2,250").rows[0].values == (2369, 2.25)


NONE = [None] * 3


@pytest.mark.parametrize(
    ("rows", "ranks", "numbers"),
    [
        ("1;Cy;1500;3 2;Ada;1700;2 3;Bo;1600;1", [1, 2, 3], NONE),
        ("3;Cy;1500;3 1;Ada;1700;2 2;Bo;1600;1", NONE, [3, 1, 2]),
        ("1;Cy;1700;1 2;Ada;1600;3 3;Bo;1500;2", NONE, [1, 2, 3]),
        ("1;Ada;1600;1 2;Bo;1700;3 3;Cy;1500;2", NONE, NONE),
        ("2;Ada;1700;2 3;Bo;1600;1 1;Cy;1500;3", [2, 3, 1], NONE),
        ("803;Cy;1500;3 11;Ada;1700;2 52;Bo;1600;1", NONE, NONE),
    ],
)
def test_a_column_headed_no(rows, ranks, numbers):
    table = read("No.;Name;Rtg;Pts", *rows.split())
    assert [row.rank for row in table.rows] == ranks
    assert [row.number for row in table.rows] == numbers


@pytest.mark.parametrize(
    "heading",
    [
        "Rank after Round 4",
        "Endstand nach 4 Runden",
        "Stand nach der 4. Runde",
        "Clasificación después de la ronda 4",
        "Classement après la ronde 4",
        "Положение после 4 тура",
        "Pořadí po 4. kole",
    ],
)
def test_headings(heading):
    table = read("Riverside Open", heading, PLAIN)
    assert (table.title, table.after_round, table.heading.line) == ("Riverside Open", 4, 2)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (PLAIN, True),
        (PLAIN.replace("12", "twelve"), True),
        ("Rank,Name,Points\n1,Ada,3.5", True),
        ("Rank,Name,Elo,Points\n1,Ada,1800,3", True),
        ("No.,Name,FideID,Rtg\n1,Ada,1234,1800", False),
        ("No.,Name,Rtg,Pts,TB1\n1,Ada,1800,0,0", False),
        ("Pos,Team,Wins,GD,Pts\n1,Riverside,3,7,9", False),
        ("Name,Score\nAda,87.5", False),
        ("\0\1\2", False),
        ("", False),
    ],
)
def test_telling_standings_from_other_files(text, expected):
    assert looks_like_table("list.csv", text.encode()) is expected


def counted(scores, header="#", ratings=None):
    rows = (
        f"{n};Player {n * 7 % 17};{ratings[n - 1] if ratings else ''};{score}"
        for n, score in enumerate(scores, 1)
    )
    return [row.rank for row in read(f"{header};Name;Rtg;Pts", *rows).rows]


@pytest.mark.parametrize("header", ["#", "No.", "N", ""])
@pytest.mark.parametrize(
    "scores", [[0, 4, 3, 2, 1], [1, 7, 7, 6, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3, 2, 8]]
)
def test_a_few_misplaced_rows_leave_a_counter_the_rank(header, scores):
    assert counted(scores, header) == list(range(1, len(scores) + 1))


def test_a_counter_in_starting_order_is_no_rank():
    assert not any(counted([7, 8, 7, 7, 5, 6, 3, 5, 3, 2, 5, 4, 3, 4, 4, 7]))
    assert not any(counted([3, 4, 2, 1, 0], ratings=[2400, 2300, 2200, 2100, 2000]))


@pytest.mark.parametrize(
    ("header", "codes"),
    [
        *((text, ("GPTS",)) for text in ("Game Pts", "Board Pts.", "Bd Pts", "G.Pts", "B.P.")),
        *((text, ("MPTS",)) for text in ("Match Pts", "M.Pts", "Team points", "Match score")),
        ("BuSu", ("OTHER_BUCHHOLZ_SUM",)),
        ("Luck", ()),
    ],
)
def test_a_column_before_the_score_is_kept(header, codes):
    table = read(f"Pos;Team;P;{header};Pts", "1;Riverside;7;17,5;10")
    assert [(column.header, column.meanings) for column in table.columns] == [(header, codes)]


def test_game_points_of_teams_under_name_are_kept():
    assert read("Pos;Name;GP;Game Pts;Pts", "1;Riverside;7;17,5;10").rows[0].values == (17.5,)


def test_unknown_columns_before_the_score_come_last_and_ratings_not_at_all():
    assert read("Pos;Name;ECF;Luck;Pts;SB", "1;Ada;1850;7;3;9").rows[0].values == (9, 7)
