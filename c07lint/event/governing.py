"""Which editions judge an event, and why."""

from dataclasses import replace
from datetime import date, timedelta

from c07lint.event.options import Options
from c07lint.model.edition import Edition
from c07lint.model.event import Governing
from c07lint.model.regulations import Regulations
from c07lint.model.table import Table
from c07lint.model.tournament import Tournament
from c07lint.text import series
from c07lint.tiebreak.editions import edition, edition_on, editions, lawful_on, pairing_edition_on


def governing_rules(
    regulations: Regulations | None,
    tournament: Tournament | None,
    options: Options,
    table: Table | None = None,
) -> Governing:
    today = options.today or date.today()
    days = first_days(regulations, tournament, table, options)
    if options.edition:
        return _chosen(edition(options.edition), days, today)
    if not days:
        return _by_days((today,), "no date is given, so today's rules apply", editions())
    lawful = tuple(dict.fromkeys(one for day in days for one in lawful_on(day)))
    governing = _by_days(days, _starts(days), lawful)
    has_results = (
        tournament or table or (regulations and (regulations.results or regulations.standings))
    )
    if has_results or options.date or governing.day >= today:
        return governing
    upcoming = _by_days((today,), "today's rules", ())
    if (upcoming.edition, upcoming.pairing_edition) == (
        governing.edition,
        governing.pairing_edition,
    ):
        return governing
    return replace(governing, next_event=upcoming)


def first_days(
    regulations: Regulations | None,
    tournament: Tournament | None,
    table: Table | None,
    options: Options,
) -> tuple[date, ...]:
    """Every reading of the first day, from the first source that gives one."""
    if stated := options.date or (regulations.start if regulations else None):
        return (stated,)
    return next((part.start_dates for part in (tournament, table) if part and part.start_dates), ())


def _by_days(days: tuple[date, ...], reason: str, lawful: tuple[Edition, ...]) -> Governing:
    # The earliest reading, so that no event is faulted by a rule that may be later than it.
    day = min(days)
    in_force = edition_on(day)
    others = tuple(other for other in lawful if other != in_force)
    return Governing(in_force, reason, day, pairing_edition_on(day), others)


def _starts(days: tuple[date, ...]) -> str:
    reason = f"starts on {series(sorted(days), 'or')}"
    if len({edition_on(day) for day in days}) > 1:
        return f"{reason}; the date is ambiguous, and --date settles it"
    return reason


def _chosen(chosen: Edition, days: tuple[date, ...], today: date) -> Governing:
    """Rules are dated, so the edition needs a day: the event's own, or else its latest."""
    later = [other.start for other in editions() if other.start > chosen.start]
    last_day = later[0] - timedelta(days=1) if later else max(today, chosen.start)
    day = min(days) if days and edition_on(min(days)) == chosen else last_day
    return Governing(chosen, "chosen with --edition", day, pairing_edition_on(min(days or [day])))
