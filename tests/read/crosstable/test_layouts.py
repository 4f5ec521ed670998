"""The same six players and three rounds, as programs and people lay them out."""

import re
from datetime import date

import pytest

from tests.read.crosstable.pages import GRID, SWISS, games, read
from tests.read.support import events_in, read_table
from tests.running import checked, run, write

DATE = ("--date", "2026-06-01")
HEADER, *ROWS = (line.split(";") for line in SWISS.splitlines())
ADA = ["4w win", "3b win", "2w draw"]
LETTER = {"1": "W", "½": "D", "0": "L"}


def html(rows):
    cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
    return "<table>" + "\n".join(f"<tr>{row}</tr>" for row in cells) + "</table>"


def with_games(write_game):
    return [[*row[:3], *map(write_game, row[3:6]), *row[6:]] for row in ROWS]


def two_lines():
    lines = [" Pair | Player Name |Total|Round|Round|Round|", " Num | ID | Pts | 1 | 2 | 3 |"]
    for rank, name, _, *cells, points, _ in ROWS:
        first = "|".join(f"{LETTER[cell[2]]}  {cell[0]}" for cell in cells)
        colours = "|".join(cell[1].upper() for cell in cells)
        lines += ["-" * 40, f"{rank} | {name} |{points}|{first}|", f"ZZ | 900{rank} | |{colours}|"]
    return "\n".join(lines)


def wall_chart():
    lines = ["No;Name;Rd 1;Rd 2;Rd 3"]
    for rank, name, _, *cells, _, _ in ROWS:
        worth = [{"1": 1, "½": 0.5, "0": 0}[cell[2]] for cell in cells]
        lines.append(";".join([rank, name, *(f"{cell[1].upper()} {cell[0]}" for cell in cells)]))
        lines.append(";".join(["", "club", *(str(sum(worth[:n])) for n in (1, 2, 3))]))
    return "\n".join(lines)


CARD = "<table><tr><td>1<td>B<td>Some One<tr><td>2<td>N<td>Other One</table>"
LAYOUTS = {
    "no header": ("a.csv", "\n".join(map(";".join, ROWS))),
    "foreign header": ("a.csv", "S;Ad;Uk;1.T;2.T;3.T;Pn;X\n" + "\n".join(map(";".join, ROWS))),
    "no points": ("a.csv", "\n".join(";".join(row[:6]) for row in (HEADER, *ROWS))),
    "three cells under one header": (
        "a.csv",
        re.sub(r"(?<=;\d)([wb])", r";\1;", SWISS),
    ),
    "two lines a player": ("a.txt", two_lines()),
    "running totals": ("a.csv", wall_chart()),
    "a missing rating": ("a.csv", SWISS.replace("1800;", "")),
    "an empty cell too many": ("a.csv", SWISS.replace("1800;", "1800;;")),
    "single blanks": ("a.txt", SWISS.replace("1800;", "").replace(";", " ")),
    "cards in the names": ("a.html", html([HEADER, *([r[0], r[1] + CARD, *r[2:]] for r in ROWS)])),
    "colours by style": (
        "a.html",
        html([HEADER, *with_games(lambda g: f"<b>{g[2]}</b><i class=c{g[1]}>{g[0]}</i>")]),
    ),
    "preformatted": ("a.html", f"<html><pre>\n{SWISS.replace(';', '  ')}</pre>"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    name, text = LAYOUTS[layout]
    tournament = read(text, name)
    assert (len(tournament.participants), tournament.rounds) == (6, 3)
    assert (tournament.by_number[1].name, games(tournament, 1)) == ("Ada Example", ADA)
    assert games(tournament, 4) == ["1b loss", "6w win", "3w draw"]


def test_numbers_inside_the_names():
    rows = [[r[0], f"{r[1]} <b>{7 - int(r[0])}</b> CM <b>{r[2]}</b>", *r[3:]] for r in ROWS]
    ada = read(html([HEADER[:2] + HEADER[3:], *rows]), "a.html").by_number[6]
    assert (ada.name, ada.rating, ada.rounds[0].opponent) == ("Ada Example", 2000, 3)


def test_an_empty_next_round(here):
    rows = [[*HEADER[:6], "4.Rd", *HEADER[6:]], *([*r[:6], "", *r[6:]] for r in ROWS)]
    write(here, a_html="<h3>Cross Table at round 4</h3>" + html(rows))
    event = checked("a.html", *DATE)
    assert (event["rules"], event["rounds"], event["comparison"]["equal"]) == ([], 3, 6)


def test_a_dash_for_the_colour_of_a_forfeit():
    text = LAYOUTS["three cells under one header"][1]
    tournament = read(text.replace("4;w;1", "4;-;+").replace("1;b;0", "1;-;-"))
    assert games(tournament, 1)[0] == "4 forfeit win"


def test_an_unknown_word_is_worth_what_the_scores_show():
    tournament = read(f"{SWISS}7;Gus Example;1500;vapaa;poissa;vapaa;1;0\n")
    assert sum(tournament.scoring.points(one.result) for one in tournament.by_number[7].rounds) == 1
    assert "is taken to be worth" in tournament.remarks[-1].message


def test_a_round_robin_that_gives_a_point_for_the_free_round(here):
    write(here, a_csv="Rk.;Name;1;2;3;Pts.\n1;Ada;*;1;1;3\n2;Bo;0;*;1;2\n3;Cy;0;0;*;1\n")
    assert checked("a.csv", *DATE)["verdict"] == "passed"


def test_two_games_a_round_between_players(here):
    text = (
        "Rk.;Name;1;2;Pts.\n1;Ada;4w2;2b1½;3,5\n2;Bo;3b1½;1w½;2\n3;Cy;2w½;4b1;1,5\n4;Di;1b0;3w1;1"
    )
    write(here, a_csv=text)
    event = checked("a.csv", *DATE)
    assert (event["verdict"], event["system"]) == ("passed", "swiss")


def test_both_scores_in_a_grid_of_teams():
    text = (
        "Nr;Team;1;2;3;MP;BP\n1;Ash;x;2½:1½;3:1;4;5,5\n2;Elm;1½:2½;x;2:2;1;3,5\n3;Fir;1:3;2:2;x;1;3"
    )
    tournament = read(text)
    assert (tournament.boards, tournament.system) == (4, "team-round-robin")
    assert {"1 loss", "3 draw"} < set(games(tournament, 2))


def test_match_points_tell_no_game_points(here):
    write(here, a_csv="Rk;Team;Pts;1;2;3\n1;Ash;2;;0;2\n2;Elm;2;2;;0\n3;Fir;2;0;2;\n")
    event = checked("a.csv", *DATE, "--tiebreaks", "MPvGP")
    assert any("no game points" in line for line in event["not_checked"])
    assert "rank-differs" not in event["rules"]


def swiss_grid(size):
    rows = [["Rk.", "Name", *map(str, range(1, size + 1)), "Pts."]]
    for row in ROWS[:size]:
        met = {cell[0]: cell[2] for cell in row[3:6]} | {row[0]: "x"}
        rows.append([*row[:2], *(met.get(str(n), "") for n in range(1, size + 1)), row[6]])
    return "Swiss, 3 rounds\n" + "\n".join(map(";".join, rows))


def test_a_swiss_printed_as_a_grid(here):
    write(here, a_csv=swiss_grid(6))
    event = checked("a.csv", *DATE)
    assert (event["verdict"], event["system"], event["rounds"]) == ("passed", "swiss", 3)


@pytest.mark.parametrize(
    "text",
    [
        swiss_grid(4),
        re.sub(r";[\d,]+(;[\d,]+\n)", r";9\1", SWISS),
        re.sub(r"\d([wb])", r"6\1", SWISS),
    ],
    ids=["leaders only", "no score adds up", "no game mirrors"],
)
def test_a_table_that_mostly_fails_is_not_understood(here, text):
    write(here, a_csv=text)
    event = checked("a.csv", *DATE)
    assert (event["verdict"], event["rules"]) == ("unchecked", ["nothing-checked"])


def test_an_order_with_no_scores_may_rest_on_an_unknown_bye(here):
    write(
        here,
        a_csv="Rk.;Name;1;2\n1;Ada;3w1;2b1\n2;Bo;;1w0\n3;Cy;1b0;4w½\n4;Di;5w0;3b½\n5;Ed;4b1;\n",
    )
    assert "rank-differs" not in checked("a.csv", *DATE)["rules"]


def test_a_bare_buchholz_header_may_stand_over_its_cut(here):
    rows = [
        [*row[:7], cut]
        for row, cut in zip(ROWS, ["3,5", "3,5", "4", "4", "3,5", "3,5"], strict=True)
    ]
    write(here, a_csv="\n".join(map(";".join, [HEADER, *rows])))
    event = checked("a.csv", *DATE)
    assert (event["rules"], event["tiebreaks"]) == ([], ["BH/C1"])


@pytest.mark.parametrize(
    ("above", "days"),
    [
        ("<h5>13/06/2026 - 14/06/2026</h5>", [date(2026, 6, 13)]),
        ("<p>30.07 - 02.08.2026</p>", [date(2026, 7, 30)]),
        ("<h1>Example Open, 3-5 May 2026</h1>", [date(2026, 5, 3)]),
        (html([["Start date", "5/30/2026"], ["End date", "7/10/2026"]]), [date(2026, 5, 30)]),
        ("<p>Date: 03/04/2026</p>", [date(2026, 3, 4), date(2026, 4, 3)]),
        ("<h2>Last update 13.06.2026</h2><h3>Round 3 on 13.06.2026</h3><p>13.06.2026</p>", []),
    ],
)
def test_the_first_day(above, days):
    assert list(read_table("a.html", (above + html([HEADER, *ROWS])).encode()).start_dates) == days


def test_each_event_of_a_file_is_named(here):
    write(here, a_csv=f"Open\n{SWISS}\nJuniors\n{GRID.replace('Example', 'Sample')}")
    assert [one.section for one in events_in("a.csv", (here / "a.csv").read_bytes())] == [
        "Open",
        "Juniors",
    ]
    assert checked("a.csv", "--section", "juniors")["participants"] == 4
    assert "Open or Juniors" in run("standings", "a.csv").stderr


def test_standings_and_crosstable_of_one_event_are_joined():
    standings = html([HEADER[:2] + HEADER[6:], *(row[:2] + row[6:] for row in ROWS)])
    cross = html([row[:7] for row in (HEADER, *ROWS)])
    (results,) = events_in("a.html", (standings + cross).encode())
    assert (results.tournament.rounds, results.table.columns[0].header) == (3, "BH")


def test_standings_under_a_foreign_header():
    text = "S;Ad;Pontszám;Buchholz\n1;Ada;3;5\n2;Bo;2,5;6\n3;Cy;1,5;4\n4;Di;1;7\n"
    assert read_table("a.csv", text.encode()).rows[1][:4] == ("Bo", 2, 2.5, (6,))


def test_the_away_side_before_the_home_side_is_ambiguous(here):
    write(here, a_csv="Round,Away,Home,Score\n1,Ash,Elm,2.5-1.5\n2,Elm,Fir,3-1\n3,Fir,Ash,2-2")
    assert "either score could be the first" in run("check", "a.csv").stderr


def test_many_unexplained_values_under_a_mere_header_are_not_an_error(here):
    rows = [
        [*row[:7], value] for row, value in zip(ROWS, ["5", "4", "7", "8,5", "9", "6"], strict=True)
    ]
    write(here, a_csv="\n".join(map(";".join, [HEADER, *rows])))
    assert "tiebreak-value-differs" not in checked("a.csv", *DATE)["rules"]
