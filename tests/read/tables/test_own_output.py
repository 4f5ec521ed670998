"""Whatever `c07lint standings` writes reads back."""

from dataclasses import replace

import pytest

import c07lint
from c07lint.report.standings import FORMATS
from tests.read.support import looks_like_table, read_table
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared
each_format = pytest.mark.parametrize("format", ["text", "csv", "markdown", "html"])


def computed(event, tiebreaks):
    results = c07lint.read_results(SHARED / "corpus/events" / event / "results.trf")
    return c07lint.standings(results, tiebreaks)


def assert_reads_back(standings, format):
    data = FORMATS[format](standings).encode()
    table = read_table("standings", data)
    assert looks_like_table("standings", data)
    assert table.remarks == ()
    in_words = {} if format == "csv" else {"MPvGP": "GPTS"}  # headed "Game points"
    assert [column.meanings[:1] for column in table.columns] == [
        (in_words.get(key, key).partition("#")[0],) for key in standings.tiebreaks
    ]
    for row, own in zip(table.rows, standings.standings, strict=True):
        assert (row.rank, row.name, row.points) == (own.rank, own.name, own.points)
        assert row.number in (own.number, None)
        assert row.values == pytest.approx(tuple(own.values.values()), abs=0.0051)


@each_format
@pytest.mark.parametrize(
    ("event", "tiebreaks"),
    [
        ("frome-open-2026", "DE,BH/C1,BH/M2,BH/P,SB/C1,DE,AOB,AOB/F,FB/C1,PS/C1,ARO/C1,WIN,WON"),
        ("frome-open-2026", "BPG,BWG,REP,TPR,PTP,APRO,APPO,STD,TPN,DE/P,RTNG"),
        ("vega-office-2018", "ARO,BH"),
        ("round-robin-2019", "DE,SB,KS,KS/L+1"),
        ("bundesliga-west-2025", "MPTS,MPvGP,EDE,EMGSB/C1,EMMSB,SSSC,BC,TBR,BBE"),
    ],
)
def test_every_column(event, tiebreaks, format):
    assert_reads_back(computed(event, tiebreaks), format)


@each_format
def test_awkward_names(format):
    standings = computed("round-robin-2019", "DE,SB")
    names = ["=Ada", "'t Voorbeeld, Bo", "Cy *_<b>&amp;", "例子 棋手", "Player 5", 'Di "D"; Jr.']
    rows = [replace(row, name=name) for row, name in zip(standings.standings, names, strict=True)]
    assert_reads_back(replace(standings, standings=rows), format)
