"""What the user says about an event, which outranks what its files say."""

import datetime
from collections.abc import Sequence

from c07lint.model.errors import UsageError
from c07lint.model.frozen import frozen
from c07lint.model.system import System
from c07lint.read.dates import days_meant, in_words
from c07lint.read.decoding import check_encoding
from c07lint.sentences import say
from c07lint.tiebreak.editions import edition
from c07lint.tiebreak.lists import list_from_option


@frozen
class Options:
    tiebreaks: str | Sequence[str] | None = None
    system: str | None = None
    edition: str | None = None
    date: datetime.date | None = None
    encoding: str | None = None
    unrated: int | None = None
    after_round: int | None = None
    today: datetime.date | None = None  # None: by the clock
    # Each by its key's path, in place of what a document was read to say. None: it says nothing.
    provisions: tuple[tuple[str, object], ...] = ()

    def as_typed(self) -> tuple[str, ...]:
        """The options, apart from --tiebreaks, that a suggested command must repeat."""
        names = ("system", "edition", "date", "encoding", "unrated")
        given = ((f"--{name}", getattr(self, name)) for name in names)
        return tuple(str(word) for pair in given if pair[1] is not None for word in pair)

    def __post_init__(self) -> None:
        """A mistake here is the same for every event, so it stops the run before the first."""
        if self.tiebreaks is not None:
            list_from_option(self.tiebreaks)
        if self.edition is not None:
            edition(self.edition)
        if self.encoding is not None:
            check_encoding(self.encoding)
        if self.system is not None and self.system not in list(System):
            raise UsageError(say("event.bad-system", given=self.system, systems=System))
        if self.unrated is not None and self.unrated < 0:
            raise UsageError(say("event.negative-rating"))
        if self.after_round is not None and self.after_round < 1:
            raise UsageError(say("event.bad-round"))


def as_date(given: datetime.date | str | None) -> datetime.date | None:
    if isinstance(given, datetime.datetime):
        return given.date()
    if not isinstance(given, str):
        return given
    try:
        return datetime.date.fromisoformat(given.replace("/", "-"))
    except ValueError:
        days = days_meant(given)
    if len(days) > 1:
        raise UsageError(
            say("event.two-dates", given=given, days=[*map(in_words, days)], day=days[0])
        )
    if not days:
        raise UsageError(say("event.bad-date", given=given))
    return days[0]
