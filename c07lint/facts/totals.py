"""The games and players taken together, as fields of `event`. Each is worked out on first use."""

from collections.abc import Callable
from datetime import date
from typing import Annotated, Any, TypedDict

from c07lint.facts.header import individuals, round_dates, whole_number
from c07lint.facts.registry import Lazy, once
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.tournament import Tournament

UNRATED_CODES = ("W", "D", "L")


class TotalsFields(TypedDict):
    identified_players: Annotated[Lazy[int | None], "How many players have a FIDE ID in digits."]
    rated_games: Annotated[Lazy[int | None], "How many games are `game.rated`."]
    rounds_with_games: Annotated[Lazy[list[int] | None], "Those in which anybody has an opponent."]
    playing_days: Annotated[Lazy[list[str] | None], "Their days, by round, where they are known."]
    open_from_round: Annotated[
        Lazy[int | None],
        "The first round that may still be in progress. That is round 1 if `submitted` is before "
        "the last day, and none if it is after. Otherwise it is the last round that has a result "
        "if more are to come, or else the one after it.",
    ]
    bye_codes: Annotated[Lazy[list[str] | None], "The signs of a TRF's cells without an opponent."]


def totals_fields(
    tournament: Tournament | None, last_day: Callable[[], str | None], submitted: date | None
) -> dict[str, Any]:
    if tournament is None:
        return dict.fromkeys(TotalsFields.__annotations__)
    work: dict[str, Callable[[Tournament], Any]] = {
        "identified_players": _identified,
        "rated_games": _rated_games,
        "rounds_with_games": _with_games,
        "playing_days": _playing_days,
        "open_from_round": lambda one: _open_from(one, last_day(), submitted),
        "bye_codes": _bye_codes,
    }
    return {name: once(function, tournament) for name, function in work.items()}


def _identified(tournament: Tournament) -> int:
    return sum(bool(whole_number(row.fide_id)) for row in individuals(tournament))


def _rated_games(tournament: Tournament) -> int:
    written = tournament.written
    return sum(
        not (written and written(row, number).text.upper().endswith(UNRATED_CODES))
        for row in individuals(tournament)
        for number, cell in enumerate(row.rounds, 1)
        if cell.opponent > row.number and cell.result in PLAYED
    )


def _with_games(tournament: Tournament) -> list[int]:
    rounds = zip(*(row.rounds for row in individuals(tournament)), strict=False)
    return [n for n, cells in enumerate(rounds, 1) if any(cell.opponent for cell in cells)]


def _playing_days(tournament: Tournament) -> list[str]:
    played = set(_with_games(tournament))
    return [day for n, (day, _) in enumerate(round_dates(tournament), 1) if day and n in played]


def _open_from(tournament: Tournament, last_day: str | None, submitted: date | None) -> int | None:
    if submitted and last_day and submitted.isoformat() != last_day:
        return 1 if submitted.isoformat() < last_day else None
    decided = (
        number
        for row in individuals(tournament)
        for number, cell in enumerate(row.rounds, 1)
        if cell.opponent and cell.result is not Result.PENDING
    )
    begun = max(decided, default=0)
    more = begun < max(tournament.scheduled_rounds or 0, tournament.rounds)
    # A round that is followed by one that is paired is over.
    return begun if more and begun == tournament.rounds else begun + 1


def _bye_codes(tournament: Tournament) -> list[str]:
    if (written := tournament.written) is None:
        return []
    codes = {
        written(row, number).text[-1:].upper()
        for row in individuals(tournament)
        for number, cell in enumerate(row.rounds, 1)
        if not cell.opponent
    }
    return sorted(codes - {""})
