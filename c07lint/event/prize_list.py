"""Joins a published prize list to its event, and finds whom each row pays."""

from dataclasses import replace

from c07lint.event.matching import TooManyStrangersError, loosely, match_names
from c07lint.model.errors import InputError
from c07lint.model.event import Event
from c07lint.model.prizes import Payment, PrizeList
from c07lint.model.table import Row
from c07lint.model.tournament import Participant
from c07lint.read.formats import Contents
from c07lint.read.prize_list import read_prize_list
from c07lint.sentences import say


def with_prize_list(event: Event, file: str, contents: Contents) -> Event:
    """Raises `InputError`. With no prizes or players to hold it against, it is left unread."""
    if contents.pages is None:
        none = InputError.at(file, say("prize_list.none"), say("prize_list.none-help"))
        raise InputError(*contents.problems or none.problems)
    prizes, field = event.regulations and event.regulations.prizes, _field(event)
    listed = PrizeList(file)
    if prizes and prizes.any_offered and field:
        known = {loosely(one.name): one for one in field}
        listed = read_prize_list(
            file, contents.pages(), prizes, lambda name: known.get(loosely(name) or "?")
        )
        try:
            listed = listed._replace(payments=_matched(listed.payments, field))
        except TooManyStrangersError:
            cause, cure = say("prize_list.strangers"), say("prize_list.strangers-help")
            raise InputError.at(file, cause, cure) from None
    return replace(event, prize_list=listed, files=tuple(dict.fromkeys((*event.files, file))))


def _field(event: Event) -> list[Participant]:
    if event.tournament:
        return list(event.tournament.participants)
    rows = event.table.rows if event.table else ()
    return [Participant(row.key, row.name, (), row.rating, points=row.points) for row in rows]


def _matched(payments: tuple[Payment, ...], field: list[Participant]) -> tuple[Payment, ...]:
    rows = [Row(one.name, None, None, (), 0, one.number, rating=one.rating) for one in payments]
    return tuple(
        one._replace(winner=winner, suggestion=suggestion)
        for one, (winner, suggestion) in zip(payments, match_names(rows, field), strict=True)
    )
