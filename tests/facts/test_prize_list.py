import pytest

import c07lint
from tests.documents import docx, odt, pdf
from tests.events import ALL_PLAYED
from tests.facts.support import DATED, RIGHT
from tests.read.tables.workbooks import xlsx
from tests.running import write

TABLE = """\
Rank,Name,Rating,Points
1,Ada Example,2300,4.5
2,Bruno Example,2200,4
3,Carla Example,2100,4
4,Dmitri Example,2000,4
5,Elena Example,1700,3
6,Farid Example,1600,2
"""
U1800 = "categories: [{name: U1800, places: [50, Book], rating_below: 1800}]"
HORT = f"places: [1250.5, 600, 300], split: hort, {U1800}"
# By Hort, three share 900: half of one's own prize, and 150.
PAID = {"Ada": 1250.5, "Bruno": 450, "Carla": 300, "Dmitri": 150, "Elena": 50, "Farid": "Book"}


def rows(**changes):
    paid = (PAID | changes).items()
    return "Name,Prize\n" + "".join(f"{name} Example,{won}\n" for name, won in paid if won)


def run(here, listed, prizes=HORT, name="paid.csv", table=TABLE, **options):
    (here / "open.yaml").write_text(f"system: swiss\nprizes: {{{prizes}}}\nprize_list: {name}\n")
    (here / "table.csv").write_text(table)
    (here / name).write_bytes(listed if isinstance(listed, bytes) else listed.encode())
    return c07lint.check(here, select="standings", **options)


def findings(report):
    (event,) = report.events
    assert not report.unreadable
    return [(one.rule, one.severity) for one in event.findings]


def told(report):
    return "\n".join(
        part for one in report.events[0].findings for part in (one.message, *one.details)
    )


LISTS = {
    "paid.csv": rows(),
    "german.csv": "Preise 2026\n\nPlatz;Name;Punkte;Preisgeld\n1;Example, Ada;4,5;€ 1.250,50\n"
    "2;Example, Bruno;4;450,-\n3;Example, Carla;4;300 EUR\n4;Example, Dmitri;4;100\n"
    "4;Example, Dmitri;4;50\nU1800\n1;Example, Elena;3;50,00\n2;Example, Farid;2;Book\n"
    ";Summe;;2.200,50\n",
    "bare.csv": '1,Ada Example,2300,4.5,"1,250.50"\n2,Bruno Example,2200,4,450\n'
    "3,Carla Example,2100,4,300\n4,Dmitri Example,2000,4,150\n5,Elena Example,1700,3,50\n"
    "6,Farid Example,1600,2,Book\n",
    "typed.txt": "Spring Open 2026\n1. Ada Example 1.250,50 €\n2. Bruno Example 450 €\n"
    "3. Carla Example 300 €\n4. Dmitri Example 150 €\nUnder 1800\n1. Elena Example 50 €\n"
    "2. Farid Example - Book\nTotal 2200,50 €\n",
    "spaced.txt": "Ada Example 1 250,50\nBruno Example 450\nCarla Example 300\n"
    "Dmitri Example 150\nElena Example: 50\nFarid Example Book\n",
    "columns.txt": "Rank  Name            Pts  Prize\n1     Ada Example     4.5  1250.50\n"
    "2     Bruno Example   4        450\n3     Carla Example   4        300\n"
    "4     Dmitri Example  4        150\n5     Elena Example   3         50\n"
    "6     Farid Example   2       Book\n",
    "paid.md": "# Prizes\n\n| Prize | Winner | Amount |\n|---|---|---|\n"
    + "".join(f"| {n}. | {k} Example | {v} |\n" for n, (k, v) in enumerate(PAID.items(), 1)),
    "paid.html": "<html><table>"
    + "".join(f"<tr><td>{k} Example<td>{v}" for k, v in PAID.items())
    + "</table>",
}


@pytest.mark.parametrize("name", LISTS)
def test_a_list_is_read_however_it_is_typed(here, name):
    report = run(here, LISTS[name], name=name)
    assert findings(report) == []
    assert "6 prizes" in report.events[0].checked
    wrong = run(here, LISTS[name].replace("450", "470"), name=name)
    assert findings(wrong) == [("prize-differs", "error")]
    assert "Bruno Example 470, but 450 is due" in told(wrong)


def test_one_unit_of_rounding_is_allowed(here):
    assert findings(run(here, rows(Ada=1250, Bruno=451))) == []
    assert findings(run(here, rows(Bruno=451.5))) == [("prize-differs", "error")]


def test_each_cause_gives_one_finding(here):
    report = run(here, rows(Ada=1100, Elena="Book", Farid=50))
    assert findings(report) == [("prize-differs", "error")] * 2
    assert "Elena Example gets Book, and should get 50: " in told(report)


def test_a_winner_who_is_left_out_is_an_error(here):
    assert "Dmitri Example nothing, but 150 is due" in told(run(here, rows(Dmitri=0)))


def test_the_wrong_method_is_named(here):
    report = run(here, rows(Bruno=300, Dmitri=300))
    assert findings(report) == [("prize-differs", "error")]
    assert "share equally, against `split`" in told(report)


@pytest.mark.parametrize(
    ("prizes", "paid", "words"),
    [
        (HORT, {"Bruno": 525, "Carla": 375, "Dmitri": 0}, "up to the last prize"),
        (HORT.replace("split: hort, ", ""), {}, "`split` is not stated"),
        (
            f"places: [1250.5, 450, 300, 150, 20, 10], split: none, {U1800}".replace(", Book", ""),
            {"Farid": 10},
            "lapses",
        ),
    ],
)
def test_a_fair_reading_is_a_note(here, prizes, paid, words):
    report = run(here, rows(**paid), prizes)
    assert findings(report) == [("prize-differs", "note")]
    assert words in told(report)


def test_an_uncertain_award_is_not_judged(here):
    report = run(here, rows(), HORT.replace("rating_below: 1800", "born_from: 2010"))
    assert findings(report) == []
    assert any("prizes of Elena Example" in line for line in report.events[0].not_checked)


def test_a_misspelt_name_is_said_and_faults_nobody(here):
    report = run(here, rows().replace("Carla", "Karla"))
    assert findings(report) == [("unmatched-winner", "warning")]
    assert "5 prizes" in report.events[0].checked


@pytest.mark.parametrize(
    ("paid", "cause"),
    [({"Ada": "1.250", "Elena": "50.00"}, "two ways"), ({"Ada": "1,250.50"}, "two cells")],
)
def test_an_ambiguous_amount_is_refused(here, paid, cause):
    (problem,) = run(here, rows(**paid)).unreadable
    assert cause in problem.cause
    assert problem.span.line == 2


def test_standings_with_a_column_of_prizes_are_both(here):
    cells = ["Prize", *PAID.values()]
    table = "".join(f"{a},{b}\n" for a, b in zip(TABLE.splitlines(), cells, strict=True))
    report = run(here, table, name="table.csv")
    assert findings(report) == []
    assert "6 prizes" in report.events[0].checked


def test_with_games_the_computed_order_counts(here):
    prizes = "{places: [500, 400, 300, 100], split: none}"
    (here / "open.yaml").write_text(f"{{system: swiss, tiebreaks: [BH, SB], prizes: {prizes}}}")
    write(here, results_trf=DATED + ALL_PLAYED, table_csv=RIGHT)
    (here / "paid.csv").write_text(
        "Rank,Name,Points,Prize\n1,Player 3,2.5,500\n2,Player 1,2,400\n"
        "3,Player 4,1.5,300\n4,Player 2,1.5,100\n"
    )
    report = c07lint.check(here, prize_list=here / "paid.csv", select="standings")
    assert findings(report) == [("prize-differs", "error")]
    assert "Player 2 gets 100, and should get 300" in told(report)
    assert any(file.endswith("paid.csv") for file in report.events[0].files)


def test_prizes_paid_by_wrong_standings_are_one_finding_that_says_so(here):
    swapped = RIGHT.replace("3,Player 2", "4,Player 2").replace("4,Player 4", "3,Player 4")
    write(here, results_trf=DATED + ALL_PLAYED)
    listed = "Player 3,500\nPlayer 1,400\nPlayer 4,300\nPlayer 2,100\n"
    prizes = "places: [500, 400, 300, 100], split: none"
    report = run(here, listed, prizes, table=swapped, tiebreaks="BH,SB")
    assert sorted(findings(report)) == [("prize-differs", "error"), ("rank-differs", "error")]
    assert "follow the published standings" in told(report)


def sheets(text):
    header, *lines = [line.split(",") for line in text.splitlines()]
    return xlsx({"Places": [header, *lines[:4]], "Categories": [header, *lines[4:]]})


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("paid.xlsx", sheets(rows())),
        ("paid.docx", docx(LISTS["typed.txt"])),
        ("paid.odt", odt(LISTS["spaced.txt"])),
        ("paid.pdf", pdf(LISTS["columns.txt"])),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_workbooks_and_documents(here, name, saved):
    report = run(here, saved, name=name)
    assert findings(report) == []
    assert "6 prizes" in report.events[0].checked


def test_a_list_that_is_mostly_wrong_but_in_known_sums_is_judged(here):
    listed = rows(Bruno=600, Carla=600, Dmitri=None, Elena=None)
    assert "the prize list is wrong for Bruno Example and Carla Example" in told(run(here, listed))


def test_a_mistake_that_gives_the_whole_list_leaves_no_fair_reading(here):
    # With nothing shared, Dmitri gets nothing, as he would if only the first three shared.
    report = run(here, rows(Bruno=600, Carla=300, Dmitri=None))
    assert findings(report) == [("prize-differs", "error")]
    assert "Dmitri Example gets nothing, and should get 150" in told(report)
