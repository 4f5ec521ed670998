"""The details that prizes depend on, from tables, crosstables and TRFs."""

from fractions import Fraction

import pytest

from c07lint.event.event import build_event
from c07lint.facts import Audit
from c07lint.facts.entrants import entrants_of
from c07lint.facts.games import players
from c07lint.lint.sandbox import evaluate
from tests.read.support import read_games, read_table, read_trf

NAMES = ("Ada Example", "Bo Sample", "Cy Specimen")
CROSSTABLE = """\
No;Name;Rtg;sex;FED;1.Rd;2.Rd;3.Rd;Pts
1;Ada Example;2100;w;fid;4w1;2b1;3w1;3
2;Bo Sample;0;;NOR;3b1;1w0;4w1;2
3;Cy Specimen;oops;;;2w0;4b1;1b0;1
4;Di Instance;1500;;;1b0;3w0;2b0;0
"""


def table(header, *cells, names=NAMES, naming="Name"):
    rows = (f"{n};{names[n - 1]};{cell};{4 - n}" for n, cell in enumerate(cells, 1))
    return read_table("final.csv", "\n".join([f"Rank;{naming};{header};Points", *rows]).encode())


def trf(*people):
    """Each is a sex, a title, a rating and a day of birth."""
    cells = ("   2 w 1", "   1 b 0", "0000 - Z")
    lines = (
        f"001 {n:>4} {sex:1}{title:>3} {NAMES[n - 1]:33} {rating:>4} {'':15} {born:10}"
        f" {int(n == 1):4.1f} {n:>4}  {cells[n - 1]}"
        for n, (sex, title, rating, born) in enumerate(people, 1)
    )
    return read_trf("open.trf", "\n".join(lines).encode())


def found(detail, table=None, games=None):
    keys = games.by_number if games else [row.key for row in table.rows]
    entrants = entrants_of(build_event(None, games, table), dict.fromkeys(keys, Fraction(1)))
    return [getattr(one, detail) for one in entrants.values()]


@pytest.mark.parametrize(
    ("header", "cells", "sexes"),
    [
        ("Sex", ("F", "m", ""), ["f", "m", None]),
        ("sex", ("w", "", ""), ["f", "m", "m"]),
        ("Sex", ("w", "", "?!"), ["f", "m", None]),
        ("Sex", ("", "", ""), [None] * 3),
        ("Gender", ("Female", "MALE", "x"), ["f", "m", None]),
        ("Пол", ("Ж", "М", "жен."), ["f", "m", "f"]),
        ("Sexo", ("M", "H", "H"), ["f", "m", "m"]),
        ("Sexo", ("M", "V", "V"), ["f", "m", "m"]),
        ("Geslacht", ("M", "V", "V"), ["m", "f", "f"]),
        ("Nem", ("N", "F", "F"), ["f", "m", "m"]),
        ("Cat.", ("SenF", "BenM", "Sen"), ["f", "m", None]),
        ("Cat.", ("SenF", "", "U12"), ["f", None, None]),
        ("Attr.", ("W", "M", "M"), ["f", "m", "m"]),
        ("S", ("3", "2", "1"), [None] * 3),
        ("Title", ("WFM", "GM", "MF"), ["f", None, None]),
        (";Sex", ("WIM;m", ";m", ";"), ["f", "m", None]),
    ],
)
def test_sex(header, cells, sexes):
    assert found("sex", table(header, *cells)) == sexes


def test_a_title_beside_the_name_is_not_a_given_name():
    names = ("WIM Ada Example", "Wim van Sample", "WIM DE SPECIMEN")
    assert found("sex", table("Club", "A", "B", "C", names=names)) == ["f", None, None]


@pytest.mark.parametrize(
    ("header", "cells", "years"),
    [
        ("Born", ("2012", "1.985", "2005.0"), [2012, 1985, 2005]),
        ("Geburtsdatum", ("03.04.2012", "1985/00/00", "3 May 2005"), [2012, 1985, 2005]),
        ("DOB", ("03/04/12", "03/04/85", "19850403"), [None, 1985, 1985]),
        ("Jg.", ("12", "85", "soon"), [None, 1985, None]),
        ("Born", ("1900-01-01", "0", "1970"), [None, None, 1970]),
        ("Age", ("12", "85", "40"), [None] * 3),
        ("Cat.", ("SenF", "BenM", "VetM"), [None] * 3),
    ],
)
def test_year_of_birth(header, cells, years):
    assert found("born", table(header, *cells)) == years


@pytest.mark.parametrize(
    ("header", "cells", "ratings"),
    [
        ("Rating", ("", "0", "unr"), [0, 0, 0]),
        ("Rating", ("2100", "oops", ""), [2100, None, 0]),
        ("Club", ("A", "B", "C"), [None] * 3),
        ("DWZ", ("1800", "1650-34", ""), [1800, 1650, 0]),
        ("Rapide", ("1674 F", "1199 E", ""), [1674, 1199, 0]),
        ("DWZ;Elo", ("1800;1900", "1700;", ";"), [1900, 0, 0]),
        ("RtgI;RtgN", ("0;1800", "0;1700", "0;0"), [1800, 1700, 0]),
        ("FIDE", ("12345678", "23456789", ""), [None] * 3),
    ],
)
def test_rating(header, cells, ratings):
    assert found("rating", table(header, *cells)) == ratings


@pytest.mark.parametrize("naming", ["Name", "Team"])
def test_federation_and_club(naming):
    listed = table("FED;Verein/Ort", "nor;Rooks", "-;Pawns", ";", naming=naming)
    assert found("federation", listed) == ["NOR", None, None]
    assert found("club", listed) == ["Rooks", "Pawns", None]


def test_a_bad_detail_is_no_fault_of_the_standings():
    listed = table("Sex;Born;DWZ", "7;x;?", "w;2001;1500", ";#REF!;-3")
    assert (listed.remarks, listed.columns) == ((), ())


@pytest.mark.parametrize(
    ("marks", "sexes"),
    [("   ", [None, "f", None]), ("w  ", ["f", "f", "m"]), ("m  ", ["m", "f", None])],
)
def test_blanks_in_a_trf(marks, sexes):
    people = zip(marks, ("", "WGM", "GM"), strict=True)
    assert found("sex", games=trf(*((*one, "", "") for one in people))) == sexes


def test_the_results_come_first_and_the_table_fills_the_rest():
    games = trf(("w", "", "2100", "1990/01/02"), ("", "", "", ""), ("", "", "1500", ""))
    listed = table("Rtg;Sex;Born;Club", "2000;m;1991;Rooks", "1400;f;2012;", "1;;;")
    assert found("rating", listed, games) == [2100, 0, 1500]
    assert found("sex", listed, games) == ["f", "f", "m"]
    assert found("born", listed, games) == [1990, 2012, None]
    assert found("club", listed, games) == ["Rooks", None, None]


def test_results_without_any_rating_take_the_tables():
    games = trf(*[("", "", "", "")] * 3)
    assert found("rating", table("Rtg", "2000", "", "1500"), games) == [2000, 0, 1500]
    assert found("rating", games=games) == [0, 0, 0]


def test_a_row_with_another_name_gives_nothing():
    names = (*NAMES[:2], "Zoltan Other")
    listed = table("SNo;Born", "1;1990", "2;1991", "3;2012", names=names)
    assert found("born", listed, trf(*[("", "", "", "")] * 3)) == [1990, 1991, None]


def test_a_crosstable_has_its_own_columns_for_prizes_and_for_rules():
    games = read_games("cross.csv", CROSSTABLE.encode())
    listed = table("Born", "1990", "2012", "")
    assert found("rating", listed, games) == [2100, 0, None, 1500]
    assert found("sex", listed, games) == ["f", "m", "m", "m"]
    facts = players(Audit(build_event(None, games, listed)))
    asked = "[player.rating, player.sex, player.federation, player.born]"
    assert [evaluate(asked, {"player": fact}) for fact in facts][:2] == [
        [2100, "f", "FID", 1990],
        [None, "m", "NOR", 2012],
    ]
