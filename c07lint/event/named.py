"""The participants whom the regulations name, found in the results or the table."""

from collections.abc import Sequence
from dataclasses import replace

from c07lint.model.errors import InputError, UsageError
from c07lint.model.regulations import Playoff, Regulations
from c07lint.model.table import Table
from c07lint.model.tournament import Tournament


def playoff_of(
    regulations: Regulations, tournament: Tournament | None, table: Table | None
) -> Playoff | None:
    playoff = regulations.playoff
    if playoff is None:
        return None
    finish = numbers_of(playoff.finish, "playoff.finish", regulations, tournament, table)
    return replace(
        playoff, finish=finish, only_if_still_level=regulations.remaining_ties == "play-off"
    )


def numbers_of(
    written: Sequence[int | str],
    key: str,
    regulations: Regulations,
    tournament: Tournament | None,
    table: Table | None,
) -> tuple[int, ...]:
    """Pairing numbers, or the keys of a table's rows. Empty before there are participants."""
    from c07lint.explain.lookup import find_in_table, find_participant

    found: list[int] = []
    for index, one in enumerate(written):
        span = regulations.spans[f"{key}.{index}"]
        try:
            if tournament:
                found.append(find_participant(tournament, one))
            elif table:
                found.append(find_in_table(table, one))
        except UsageError as error:
            cause, _, hint = str(error).partition(". ")
            raise InputError.at(span, cause.removesuffix("."), hint or None) from None
        if found and found[-1] in found[:-1]:
            raise InputError.at(span, f"`{one}` stands in `{key}` twice", "Name each once.")
    return tuple(found)
