"""The next round, given as a pairing list beside the results."""

import pytest

import c07lint
from c07lint.event.grouping import bundles_of
from c07lint.event.loading import load
from c07lint.event.options import Options
from c07lint.event.planning import plan
from c07lint.event.uploads import group_uploads
from c07lint.model.scoring import Result
from tests.documents import pdf_of

NAMES = ["Ash, Ada", "Birch, Bo", "Cedar, Cy", "Dale, Di", "Elm, Ed", "Fir, Flo", "Gorse, Gil"]
NAMES += ["Elm, Eva"]
FIRST_ROUND = ["5 w 1", "6 b 1", "7 w 1", "8 b 1", "1 b 0", "2 w 0", "3 b 0", "4 w 0"]


def trf(names=NAMES):
    lines = ["012 Example Open", "042 2026/06/01", "092 Individual: Swiss-System", "XXR 5"]
    for n, (name, cell) in enumerate(zip(names, FIRST_ROUND, strict=True), 1):
        row = f"001 {n:4}      {name:33} {2100 - 10 * n}"
        lines.append(f"{row:80} {cell[-1]}.0 {n:4}  {cell:>8}")
    return "\n".join(lines) + "\n"


ROWS = [
    "Bo.;No.;;White;Rtg;Pts.;Result;Pts.;;Black;Rtg;No.",
    "1;4;FM;Dale Di;2060;1;;1;GM;Ash Ada;2090;1",
    "2;2;;Birch Bo;2080;1;;1;;Cedar Cy;2070;3",
    "3;5;;Elm Ed;2050;0;;0;;Fir Flo;2040;6",
    "4;7;;Gorse Gil;2030;0;1;;;bye;;",
    "5;8;;Elm Eva;2020;0;0;;;not paired;;",
]
CELLS = "".join(f"<tr><td>{row.replace(';', '</td><td>')}</td></tr>" for row in ROWS)
LAYOUTS = {
    "columns.csv": "Example Open\nRound 2 on 2026/06/02 at 15:00\n" + "\n".join(ROWS),
    "columns.html": f"<html><h2>Example Open</h2><h3>2. Runde</h3><table>{CELLS}</table></html>",
    "empty-column.csv": "\n".join(ROWS)
    .replace(";", ";;")
    .replace("White", "Name")
    .replace("Black", "Name"),
    "tabs.txt": "\n".join(ROWS).replace(";", "\t"),
    "brackets.txt": """Example Open -- Pairings for Round 2
Bd  #  Res  White                     #  Res  Black
 1  4  ___  FM Di Dale (2060 1.0)     1  ___  GM Ada Ash (2090 1.0)
 2  2  ___  Bo Birch (2080 1.0)       3  ___  Cy Cedar (2070 1.0)
 3  5  ___  Ed Elm (2050 0.0)         6  ___  Flo Fir (2040 0.0)
    7   1   Gil Gorse (2030 0.0)              BYE
    8       Eva Elm (2020 0.0)                not paired
""",
    "clubs.txt": """Round 2
1  Dale, Di    ENG  Mill Club  (1)  -  Ash, Ada   WLS  Quay Club  (1)
2  Birch, Bo   ENG  Mill Club  (1)  -  Cedar, Cy  ENG  Mill Club  (1)
3  Elm, Ed     ENG  Quay Club  (0)  -  Fir, Flo   ENG  Quay Club  (0)
Bye: Gorse, Gil
Absent:
Elm, Eva
""",
    "names.txt": "Dale, Di - Ash, Ada\nBirch, Bo - Cedar, Cy\nElm, Ed - Fir, Flo\n"
    "Gorse, Gil - bye\n",
    "surnames.txt": "1. Dale v Ash\n2. birch v cedar\n3. Ed Elm v Fir\nGorse bye\n",
    "black-first.csv": "Black,White\nAda Ash,Di Dale\nCy Cedar,Bo Birch\n"
    "Flo Fir,Ed Elm\nbye,Gil Gorse",
    "engine.txt": "4\n4 1\n2 3\n5 6\n7 0\n",
    "numbers.txt": "4 - 1\n2-3\n5 – 6\n7 bye\n",
    "numbered.txt": "Round 2\n1. 4 - 1\n2. 2 - 3\n3. 5 - 6\nBye: 7\n",
    "numbers.csv": "Board,White,Black,Result\n1,4,1,\n2,2,3,\n3,5,6,\n4,7,bye,\n",
}


def write(folder, text, name="list.txt", names=NAMES):
    (folder / "open.trf").write_text(trf(names), encoding="utf-8")
    (folder / name).write_text(text, encoding="utf-8")
    return [folder / "open.trf", folder / name]


def second_round(bundle):
    loaded = load(bundle, Options())
    assert loaded.unreadable == []
    return [one.rounds[1] for one in loaded.events[0].tournament.participants]


@pytest.mark.parametrize("way", ["named", "folder", "uploaded", "regulated"])
@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_round(tmp_path, name, way):
    paths = write(tmp_path, LAYOUTS[name], name)
    if way == "regulated":
        (tmp_path / "event.yaml").write_text("system: swiss\nresults: open.trf\n")
    if way == "uploaded":
        (bundle,), _ = group_uploads({path.name: path.read_bytes() for path in paths})
    else:
        [bundle] = bundles_of(plan([tmp_path] if way == "folder" else paths), None)
    cells = second_round(bundle)
    games = [f"{one.opponent}{one.colour}" for one in cells]
    assert games == ["4b", "3w", "2b", "1w", "6w", "5b", "0", "0"]
    assert [one.result for one in cells[5:]] == [
        Result.PENDING,
        Result.PAIRING_BYE,
        Result.ZERO_BYE,
    ]


def test_a_pdf_joins_a_crosstable(tmp_path):
    rows = [
        f"{n};{NAMES[n - 1]};{c.replace(' ', '')};{c[-1]}" for n, c in enumerate(FIRST_ROUND, 1)
    ]
    (tmp_path / "table.csv").write_text("\n".join(["No.;Name;1.Rd;Pts.", *rows]))
    lefts = [20, 45, 70, 95, 190, 225, 255, 300, 330, 355, 450, 490]
    cells = [zip(lefts, row.split(";"), strict=True) for row in ROWS]
    page = [(x, 700 - 14 * n, text) for n, row in enumerate(cells) for x, text in row if text]
    (tmp_path / "next.pdf").write_bytes(pdf_of(page))
    [bundle] = bundles_of(plan([tmp_path]), None)
    assert [one.opponent for one in second_round(bundle)] == [4, 3, 2, 1, 6, 5, 0, 0]


def test_a_rematch_is_found_on_its_line(tmp_path):
    paths = write(tmp_path, "1. 2 - 3\n2. 5 - 1\n3. 4 - 6\n4. 7 - 8\n")
    [finding] = c07lint.check(paths, select="repeat-pairing").events[0].findings
    assert (finding.file, finding.line) == (str(paths[1]), 2)


def test_a_game_keeps_its_printed_board_and_its_line(tmp_path):
    paths = write(tmp_path, "Round 2\n11. Dale - Ash\n12. Birch - Cedar\n")
    [bundle] = bundles_of(plan(paths), None)
    [event] = load(bundle, Options()).events
    cedar = event.tournament.by_number[3]
    span = event.tournament.locate(cedar, 2)
    assert (cedar.rounds[1].board, span.file, span.line) == (12, str(paths[1]), 3)
    assert event.files == tuple(map(str, paths))


@pytest.mark.parametrize("row", ["4;7;;Gorse Gil;2030;0;½;;;not paired;;", "Gorse Gil;½ bye"])
def test_a_half_point_bye_is_not_the_allocated_one(tmp_path, row):
    paths = write(tmp_path, "\n".join([*ROWS[:4], row]), "list.csv")
    [bundle] = bundles_of(plan(paths), None)
    assert second_round(bundle)[6].result is Result.HALF_BYE


def test_namesakes_are_told_apart_by_rating(tmp_path):
    text = "1  Elm, Ed 2020 - Ash, Ada 2090\n2  Birch, Bo 2080 - Elm, Ed 2050\n"
    [bundle] = bundles_of(plan(write(tmp_path, text, names=[*NAMES[:7], "Elm, Ed"])), None)
    assert [one.opponent for one in second_round(bundle)[:2]] == [8, 5]


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("Dale - Ash\nBirch - Cedar\nFir - Gorze, Gil", 3, "Did you mean `Gorse, Gil`?"),
        ("1. Dale - Ash\n2. Birch - Cedar\n3. Yew - Oak", 3, "is called `Yew`"),
        ("Dale - Ash\nBirch - Cedar\nElm - Fir", 3, "could be Elm, Ed (5) or Elm, Eva (8)"),
        ("4 - 1\n2 - 3\n5 - 4", 3, "Dale, Di is in this list twice"),
        ("4 - 1\n2 - 3\n5 - 9", 3, "has the starting number 9"),
        ("4 - 1\n2 - 3\n5", 3, "`5` has no opponent"),
        ("4 - 1\n2 - 3\n5 - 6 - 7 - 8", 3, "This line is not a board"),
        ("Round 1\n4 - 1\n2 - 3", 2, "is for round 1, which"),
        ("1 5\n6 2\n3 7\n8 4", 1, "is for round 1, which"),
        ("Round 3\n4 - 1\n2 - 3", 2, "but the next round"),
        ("4\n4 1\n2 3", None, "announces 4 pairs, but has 2"),
        ("Nothing yet.", None, "No pairings were found"),
    ],
)
def test_a_list_that_cannot_be_used_says_why(tmp_path, text, line, cause):
    results, listed = write(tmp_path, text)
    report = c07lint.check(results, pairings=listed)
    assert (report.unreadable[0].file, report.unreadable[0].line) == (str(listed), line)
    assert cause in report.unreadable[0].message
    assert report.exit_status() == 2


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_list_alone_never_passes(tmp_path, name):
    assert c07lint.check(write(tmp_path, LAYOUTS[name], name)[1]).exit_status() != 0


def test_a_folder_may_keep_the_lists_of_past_rounds(tmp_path):
    write(tmp_path, "White,Black\n1,5\n6,2\n3,7\n8,4\n", "round1.csv")
    write(tmp_path, LAYOUTS["engine.txt"], "round2.txt")
    [bundle] = bundles_of(plan([tmp_path]), None)
    assert second_round(bundle)[0].opponent == 4
