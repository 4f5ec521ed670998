import unicodedata
from fractions import Fraction

import pytest

from c07lint.model.scoring import Result
from c07lint.model.tournament import ABSENT, Round
from c07lint.read.trf import looks_like_trf
from tests.read.support import read_trf
from tests.read.trf.build import GAME, marked, problems, read, row, text_of, topics


def test_fields_of_a_player():
    event = read(row("   2 w 1"))
    ada = event.participants[0]
    assert (ada.number, ada.name, ada.rating, ada.fide_id) == (1, "Example, Ada", 2100, "12345678")
    assert (ada.points, ada.rank, ada.line) == (1, 3, 1)
    assert [event.locate(ada, part).column for part in ("name", "points", "rank", 1)] == [
        15,
        82,
        89,
        95,
    ]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ("  12 w 1", Round(12, "w", Result.WIN)),
        ("0012 B d", Round(12, "b", Result.DRAW)),
        ("  12 - +", Round(12, "", Result.FORFEIT_WIN)),
        ("  12 w", Round(12, "w", Result.PENDING)),
        ("  12 w Z", Round(12, "w", Result.PENDING)),
        ("  12 w ?", Round(12, "w", Result.PENDING, points=0.5)),
        ("  12 w H", Round(12, "w", Result.HALF_BYE)),
        ("0000 - +", Round(0, "", Result.PAIRING_BYE, inferred=True)),
        ("0000 - 1", Round(0, "", Result.FULL_BYE, inferred=True)),
        ("0000 - =", Round(0, "", Result.HALF_BYE, inferred=True)),
        ("0000 w +", Round(0, "w", Result.FORFEIT_WIN, inferred=True)),
        ("       U", Round(0, "", Result.PAIRING_BYE)),
        ("0000 - -", ABSENT),
        ("       -", ABSENT),
        ("", ABSENT),
    ],
)
def test_cells(cell, expected):
    assert read(row(cell, points="    "), "2: 3w1").participants[0].rounds == (expected,)


def test_rounds_end_with_the_last_pairing():
    event = read("1: 2w1 2b1 Z H\n2: 1b0")
    assert event.rounds == 2
    assert event.participants[0].later_rounds == (ABSENT, Round(0, "", Result.HALF_BYE))
    assert event.participants[1].rounds[1] == ABSENT


def test_contradictions_are_kept():
    event = read("2: 2w1 9b1\n1: 2w1\n1: H name=Second")
    assert [one.number for one in event.participants] == [1, 2]
    assert [cell.opponent for cell in event.by_number[2].rounds] == [2, 9]
    assert [(one.name, event.locate(one, 1).line) for one in event.repeated] == [("Second", 3)]


def test_record_240_fills_only_empty_rounds():
    event = read(GAME, "3:\n240 H   1    3    1\n240 F   2    2")
    assert event.by_number[3].rounds[0].result is Result.HALF_BYE
    assert event.by_number[2].later_rounds[0].result is Result.FULL_BYE
    assert event.by_number[1].rounds[0].result is Result.WIN
    assert topics(event) == ["record-not-applied"]


@pytest.mark.parametrize("cells", ["   2 w 1     3 b 0", "             3 b 0"])
@pytest.mark.parametrize("name", ["Exémple, Zoë", "Пример, Анна", "Примерова, Анна"])
@pytest.mark.parametrize("padding", ["characters", "bytes", "decomposed"])
def test_names_outside_ascii(name, padding, cells):
    line = row(cells, name).replace("12345678", " " * 8)
    if padding == "bytes":
        line = line.replace(name + " " * (len(name.encode()) - len(name)), name)
    if padding == "decomposed":
        line = unicodedata.normalize("NFD", line)
    event = read(line)
    player = event.participants[0]
    assert (player.name, player.rating, player.points, event.rounds) == (name, 2100, 1, 2)
    assert marked(event.locate(player, 2)) == "3 b 0"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\r", "\r\n"])
def test_encodings_and_line_ends(encoding, end):
    event = read_trf("x", end.join([row("   2 w 1", "Zoë"), "012 Open"]).encode(encoding))
    assert (event.participants[0].name, event.name) == ("Zoë", "Open")
    assert ("encoding-guessed" in topics(event)) == (encoding == "cp1252")


@pytest.mark.parametrize(
    "line",
    [row("   2 w 1", points="101.5"), row("   2 w 1").replace("  1.0", "101.5")],
    ids=["pushing right", "spilling left"],
)
def test_a_hundred_points(line):
    event = read(line)
    player = event.participants[0]
    assert (player.points, player.rank) == (Fraction("101.5"), 3)
    assert marked(event.locate(player, 1)) == "2 w 1"


@pytest.mark.parametrize(
    ("line", "column", "words"),
    [
        (row("   2 w Q"), 99, "`Q` is not a result"),
        (row("   2 x 1"), 97, "not a colour"),
        (row("  2x w 1"), 94, "opponent `2x`"),
        (row("    2 w 1"), 96, "out of its columns"),
        (row(points=" 1.x"), 82, "points `1.x`"),
        (row().replace("2100", "21O0"), 49, "rating `21O0`"),
        (row(name="A" * 35), 52, "shifted"),
        (row(number="1 2"), 6, "starting number"),
        (row().replace(" w ", "\tw "), 9, "tab"),
        ("0O1" + row("   2 w 1")[3:], 1, "not 001"),
        ("4 w 1     5 b =", 1, "no player"),
        ("142 nine", 5, "number of rounds"),
        ("142 101", 5, "round 101"),
        ("142 1.0 0.5", 5, "Vega 6"),
        ("162  Q 1.0", 6, "names no result"),
    ],
)
def test_what_cannot_be_parsed(line, column, words):
    (problem,) = problems(GAME, line)
    assert (problem.line, problem.span.column) == (3, column)
    assert words in problem.cause


def test_every_bad_line_is_reported_up_to_twenty():
    assert [one.line for one in problems("1: 2wQ\n2: 1b0\n3: 4wQ")] == [1, 3]
    assert len(problems(*["1: 2wQ"] * 50)) == 20


def test_a_title_is_not_a_stray_round():
    assert read(GAME, "012 2026 - A").name == "2026 - A"


def test_no_players():
    assert "no players" in problems("012 Open")[0].cause


def test_over_a_hundred_rounds_only_for_a_round_robin():
    assert "round 101" in problems("1: " + "2w1 " * 101)[0].cause
    assert read(*(f"{number}: " + "1w= " * 103 for number in range(1, 105))).rounds == 103


def test_draft_records_are_skipped():
    assert topics(read(GAME, "340 +- 1 2 3\n330 H 1 2\nXRS other")) == ["draft-records-skipped"]


@pytest.mark.parametrize(
    "text", [text_of(GAME), "012 Open", "042 2026/06/01\r092 Swiss", "001 1 x"]
)
def test_looks_like_a_trf(text):
    assert looks_like_trf(text)


@pytest.mark.parametrize("text", ["", "system: swiss", "Rk;Name\n001;Ada", "012345 is a number"])
def test_does_not_look_like_a_trf(text):
    assert not looks_like_trf(text)
