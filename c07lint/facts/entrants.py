"""What the files say of each participant that a prize category may ask about."""

from collections.abc import Mapping
from fractions import Fraction

from c07lint.event.matching import match_rows
from c07lint.model.details import NO_DETAILS, Details
from c07lint.model.event import Event
from c07lint.model.prizes import Entrant
from c07lint.model.table import Row, Table
from c07lint.model.tournament import Tournament
from c07lint.read.personal import personal_details


def entrants_of(event: Event, points: Mapping[int, Fraction]) -> dict[int, Entrant]:
    """For the participants in `points`: by pairing number or, without games, by a row's `key`."""
    tournament, table = event.tournament, event.table
    if tournament:
        details = details_of(tournament, table, points)
        return {n: _entrant(tournament.by_number[n].name, points[n], n, details[n]) for n in points}
    assert table
    return {
        row.key: _entrant(row.name, points[row.key], row.number, table.details(row))
        for row in table.rows
        if row.key in points
    }


def details_of(
    tournament: Tournament, table: Table | None, points: Mapping[int, Fraction]
) -> dict[int, Details]:
    """By pairing number. The results come first, and a player's row of the table fills the rest."""
    details = _in_results(tournament)
    if table:
        for number, row in _rows(tournament, table, points).items():
            details[number] = details[number].filled_from(table.details(row))
    if tournament.ratings_known and not tournament.details:
        details |= {n: one._replace(rating=0) for n, one in details.items() if one.rating is None}
    return details


def _in_results(tournament: Tournament) -> dict[int, Details]:
    field, written = tournament.participants, tournament.written
    if tournament.details:
        return {one.number: tournament.details(one) for one in field}
    found = [NO_DETAILS] * len(field)
    if written and not tournament.teams:
        sexes, births, titles, federations = (
            [written(one, name).text for one in field]
            for name in ("sex", "born", "title", "federation")
        )
        people = zip(personal_details(sexes, births, titles), federations, strict=True)
        found = [one._replace(federation=text.upper() or None) for one, text in people]
    # Results without a single rating leave them to the table.
    unrated = 0 if tournament.ratings_known and any(one.rating for one in field) else None
    return {
        one.number: own._replace(rating=one.rating or unrated)
        for one, own in zip(field, found, strict=True)
    }


def _rows(tournament: Tournament, table: Table, points: Mapping[int, Fraction]) -> dict[int, Row]:
    """None of another event's table, nor one that bears another person's name."""
    matched = match_rows(table.rows, tournament, points)
    if len(matched.strangers) > len(matched.rows):
        return {}
    return {number: row for number, row in matched.rows.items() if number not in matched.misnamed}


def _entrant(name: str, points: Fraction, number: int | None, one: Details) -> Entrant:
    return Entrant(
        name, points, number, one.rating, one.known_sex, one.born, one.federation, one.club
    )
