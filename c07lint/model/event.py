"""One event, put together from its files and the user's options."""

from datetime import date

from c07lint.model.edition import Edition, Switches
from c07lint.model.frozen import frozen
from c07lint.model.prizes import PrizeList
from c07lint.model.regulations import Playoff, Regulations
from c07lint.model.statement import Statement, Understanding
from c07lint.model.system import System
from c07lint.model.table import Table
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament


@frozen
class Governing:
    """Which rules judge an event, and why."""

    edition: Edition
    reason: str  # "starts on 2026-06-01"
    day: date  # rules in force on this day apply
    pairing_edition: str  # "2026-02" or "pre-2026"
    also_lawful: tuple[Edition, ...] = ()  # others that the date, or its absence, allows
    next_event: "Governing | None" = None  # today's, for regulations that may be reused


@frozen(eq=False)
class Event:
    name: str | None
    files: tuple[str, ...]
    governing: Governing
    switches: Switches  # the edition's, with the organiser's own provisions
    system: System | None
    system_reason: str
    system_declared: bool
    regulations: Regulations | None = None
    tournament: Tournament | None = None  # with the regulations' scoring and system applied
    as_filed: Tournament | None = None  # as the results file alone gives it
    table: Table | None = None
    lists: tuple[ResolvedList, ...] = ()  # every list that any source gives
    ranking_list: ResolvedList | None = None  # the one that ranks; None if there is no single one
    statements: tuple[Statement, ...] = ()  # from keys and from prose
    understood: tuple[Understanding, ...] = ()  # of each piece of prose
    incomplete: bool = False  # one of its files could not be read, or its table has no games
    unread: frozenset[str] = frozenset()  # such as "regulations", "results" or "standings"
    notices: tuple[str, ...] = ()
    stated: tuple[str, ...] = ()  # the options that set its edition or system, as typed
    not_checked: tuple[str, ...] = ()
    section: str | None = None  # of a festival, or of a file that holds several events
    start: date | None = None  # the first day, if it is known beyond doubt
    playoff: Playoff | None = None  # the regulations', with its finishers found by number
    prize_list: PrizeList | None = None  # as it was published
    same_games_as: str | None = None  # an earlier file of the run; known only after all are checked

    @property
    def understood_nothing(self) -> bool:
        """The regulations have prose, and not one provision was found in it."""
        found = (
            one.systems or one.lists or one.statements or one.provisions for one in self.understood
        )
        return bool(self.understood) and not any(found)

    @property
    def language(self) -> str | None:
        """Of the regulations' prose."""
        return next((one.language for one in self.understood if one.language), None)
