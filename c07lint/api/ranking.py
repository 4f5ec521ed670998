"""Reading results, and ranking them."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from c07lint.api.opening import Ranked, rank_event, with_games
from c07lint.event.event import build_event
from c07lint.event.files import open_file
from c07lint.event.governing import first_days
from c07lint.event.loading import Bundle
from c07lint.event.options import Options
from c07lint.model.errors import UsageError
from c07lint.model.standings import Standing, Standings
from c07lint.model.tournament import Tournament
from c07lint.read.decoding import check_encoding
from c07lint.text import plain_number
from c07lint.tiebreak.editions import checked_switches
from c07lint.tiebreak.lists import keys_of


def read_results(
    path: str | os.PathLike[str], encoding: str | None = None, *, section: str | None = None
) -> Tournament:
    """Read a TRF or a crosstable. The tournament is opaque: it is only for `standings`.

    Raises `InputError`, with the line and the cause, if the file cannot be read, and `UsageError`
    if it holds several events and `section` does not pick one.
    """
    file = open_file(Path(path), encoding and check_encoding(encoding))
    parts = with_games(Bundle(results=file), encoding, section)
    assert parts.tournament
    days = first_days(None, parts.tournament, parts.table, Options())
    return replace(parts.tournament, start_dates=days)


def standings(
    tournament: Tournament,
    tiebreaks: str | Sequence[str] | None = None,
    edition: str | None = None,
    *,
    system: str | None = None,
    unrated: int | None = None,
    after_round: int | None = None,
    unplayed_rounds: Mapping[str, str] | None = None,
    withdrawals: str | None = None,
) -> Standings:
    """Rank a tournament by its points and then by `tiebreaks`, such as `["DE", "BH/C1"]`.

    By default the list, the edition and the system are those that the file gives. The last two
    arguments take the values of the regulations' keys. Raises `UsageError` for an unknown code,
    edition or value.
    """
    if not isinstance(tournament, Tournament):
        raise UsageError("`standings` takes what `read_results` returns.")
    options = Options(tiebreaks, system, edition, unrated=unrated, after_round=after_round)
    event = build_event(tournament=tournament, options=options)
    provisions = {
        **(unplayed_rounds or {}),
        **({"withdrawals": withdrawals} if withdrawals else {}),
    }
    event = replace(event, switches=checked_switches(event.switches, provisions))
    return tabulate(rank_event(event, after_round))


def tabulate(ranked: Ranked) -> Standings:
    event, ranking = ranked.event, ranked.ranking
    tournament = ranking.ledger.tournament
    keys = keys_of([one.tiebreak for one in ranking.applied])
    columns = dict(zip(keys, ranking.applied, strict=True))

    def row(number: int) -> Standing:
        exact = ((key, one.value(number)) for key, one in columns.items())
        deciding = ranking.decided_by(number)
        return Standing(
            rank=ranking.ranks[number],
            number=number if tournament.numbered else None,
            name=tournament.by_number[number].name,
            points=plain_number(ranking.points[number]),
            values={key: None if value is None else plain_number(value) for key, value in exact},
            decided_by=None if deciding is None else keys[deciding],
        )

    return Standings(
        name=", ".join(filter(None, (event.name, event.section))) or None,
        edition=event.governing.edition.name,
        edition_reason=event.governing.reason,
        system=tournament.system.value if tournament.system else None,
        rounds=ranking.ledger.rounds,
        tiebreaks=keys,
        tiebreak_names={key: one.tiebreak.name for key, one in columns.items()},
        places_in_group=[key for key, one in columns.items() if one.tiebreak.kind.orders_group],
        not_computed={key: one.obstacle.reason for key, one in columns.items() if one.obstacle},
        standings=[row(number) for group in ranking.groups for number in group],
        notices=ranked.notices,
        faults=ranked.faults,
    )
