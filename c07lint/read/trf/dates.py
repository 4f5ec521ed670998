"""The event's first day, from records 042, 052 and 132."""

from datetime import date

from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.records import Records
from c07lint.read.trf.spelling import Readings, readings

_PLAUSIBLE_YEARS = range(1850, 2100)  # Vega writes 2126 for "no date"
_LONGEST_EVENT = 400  # days; a league takes a season


def start_dates(records: Records) -> tuple[date, ...]:
    """Every reading of the first day that the file's other dates leave open."""
    first, last, schedule = (records.first(code) for code in ("042", "052", "132"))
    ends = readings(last.value) if last else {}
    first_round = _first_round(schedule) if schedule else {}
    if first and first.value.strip("0/.- "):
        starts = ending_in_time(_stated(records, first), ends)
        by_schedule = first_round.get("ymd") or next(iter(first_round.values()), None)
        if by_schedule in starts.values() and (len(first_round) == 1 or "ymd" in first_round):
            starts = {order: day for order, day in starts.items() if day == by_schedule}
    else:
        starts = ending_in_time(first_round, ends)
        if "ymd" in starts:  # the order that the specification gives for record 132
            starts = {"ymd": starts["ymd"]}
        if starts and schedule:
            span = records.spans["start"] = schedule.span(*schedule.words()[0])
            message = "record 042 gives no first day, so the date of round 1 was used"
            records.remark("date-from-rounds", message, span)
    return tuple(sorted(set(starts.values())))


def _stated(records: Records, line: Line) -> Readings:
    written = readings(line.value)
    if usable := plausible(written):
        records.spans["start"] = line.span()
    else:
        why = "has an impossible year" if written else "is not a date; write it as YYYY/MM/DD"
        records.remark("date-unusable", f"the first day {quoted(line.value)} {why}", line.span())
    return usable


def plausible(found: Readings) -> Readings:
    return {order: day for order, day in found.items() if day.year in _PLAUSIBLE_YEARS}


def ending_in_time(starts: Readings, ends: Readings) -> Readings:
    """A last day that fits no reading is itself wrong, and settles nothing."""
    alike = starts.keys() & ends.keys()  # one file writes its dates in one order
    fitting = {
        order: start
        for order, start in starts.items()
        for end_order, end in ends.items()
        if (order == end_order or not alike) and 0 <= (end - start).days <= _LONGEST_EVENT
    }
    return fitting or starts


def _first_round(schedule: Line) -> Readings:
    """Round 1, in each order under which the rounds follow one another."""
    rounds = [plausible(readings(word)) for word in schedule.value.split()[:200]]
    found = {}
    for order, first in rounds[0].items():
        days = [one[order] for one in rounds if order in one]
        complete = len(days) == sum(map(bool, rounds))
        if complete and min(days) == first and (max(days) - first).days <= _LONGEST_EVENT:
            found[order] = first
    return found
