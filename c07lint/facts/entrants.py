"""What the files say of each participant that a prize category may ask about."""

from collections.abc import Mapping
from fractions import Fraction

from c07lint.model.event import Event
from c07lint.model.prizes import Entrant
from c07lint.model.table import Row, Table
from c07lint.model.tournament import Participant, Tournament
from c07lint.read.personal import birth_year, sex_of


def entrants_of(event: Event, points: Mapping[int, Fraction]) -> dict[int, Entrant]:
    """For the participants in `points`: by pairing number or, without games, by a row's `key`."""
    tournament, table = event.tournament, event.table
    if tournament:
        return {n: _of_results(tournament, tournament.by_number[n], points[n]) for n in points}
    assert table
    return {
        row.key: _of_row(table, row, points[row.key]) for row in table.rows if row.key in points
    }


def _of_results(tournament: Tournament, one: Participant, points: Fraction) -> Entrant:
    def written(field: str) -> str:
        has_fields = tournament.written and not tournament.teams
        return tournament.written(one, field).text if has_fields and tournament.written else ""

    return Entrant(
        one.name,
        points,
        one.number,
        one.rating or (0 if tournament.ratings_known else None),
        sex_of(written("sex")),
        birth_year(written("born")),
        written("federation") or None,
    )


def _of_row(table: Table, row: Row, points: Fraction) -> Entrant:
    return Entrant(row.name, points, row.number, row.rating)
