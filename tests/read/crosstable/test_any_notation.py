"""A crosstable is read by its own redundancy, so no notation or header has to be known."""

import pytest

import c07lint
from c07lint.model.scoring import Scoring
from tests.read.crosstable import notations
from tests.read.support import read_games


@pytest.mark.parametrize("seed", range(150))
def test_a_drawn_notation_reads_back_and_shows_its_one_wrong_value(seed, tmp_path):
    lots, event, notation = notations.drawn(seed)
    players = range(len(event.rounds))
    scores = [event.score(one) for one in players]
    buchholz = [event.buchholz(one) for one in players] if seed % 3 == 1 else None
    victim = lots.choice(
        [one for one in players if all(g[0] is not None for g in event.rounds[one])]
    )
    (buchholz or scores)[victim] += notations.HALF
    form, text = notations.as_file(lots, notations.table(lots, event, notation, scores, buchholz))

    tournament = read_games(f"a.{form}", text.encode())
    numbers = list(tournament.table_rows.values())
    read = [
        [
            (numbers.index(one.opponent) if one.opponent else None, Scoring().points(one.result))
            for one in tournament.by_number[number].rounds
        ]
        for number in numbers
    ]
    assert read == [[(other, points) for other, _, points in games] for games in event.rounds]
    if notation.colours in ("wb", "BN", "□■"):
        colours = [one.colour for one in tournament.by_number[numbers[0]].rounds]
        assert colours == [colour for _, colour, _ in event.rounds[0]]

    path = tmp_path / f"a.{form}"
    path.write_text(text, encoding="utf-8")
    (report,) = c07lint.check(path, date="2026-06-01", select="standings,results,files").events
    (finding,) = [one for one in report.findings if one.severity != "note"]
    assert finding.rule == ("tiebreak-value-differs" if buchholz else "points-differ")
    assert tournament.by_number[numbers[victim]].name in finding.span.excerpt
