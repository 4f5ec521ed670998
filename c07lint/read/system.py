"""Swiss, round robin or neither: as the file declares, or else as its pairings show."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Literal, NamedTuple

from c07lint.model.scoring import Result
from c07lint.model.system import System
from c07lint.model.tournament import Participant, TeamScore, cycle_length
from c07lint.text import count

Format = Literal["swiss", "round robin", "other"]

_LARGEST_LIKELY_ROUND_ROBIN = 20


class Declaration(NamedTuple):
    """What a file says about its system."""

    format: Format | None = None
    reason: str = ""
    teams: bool = False
    code: str | None = None
    cycles: int | None = None
    words: str = ""  # as the file writes it

    @property
    def primary(self) -> TeamScore | None:
        parts = (self.code or "").split("_")
        if "TEAM" not in parts:
            return None
        if scores := [part for part in parts if part in ("MP", "GP")]:
            return "GP" if scores[0] == "GP" else "MP"
        return "MP" if parts[0] == "FIDE" and self.format == "swiss" else None


_Meetings = dict[tuple[int, int], list[int]]  # the rounds in which each pair met


class Verdict(NamedTuple):
    system: System | None
    reason: str
    declared: bool = False
    cycles: int | None = None


def tell_system(
    declaration: Declaration,
    field: Sequence[Participant],
    rounds: int,
    scheduled: int | None,
    teams: bool,
) -> Verdict:
    if declaration.teams and not teams:
        reason = "the file speaks of teams, but its games cannot be grouped into matches"
        return Verdict(System.OTHER, reason)
    form, reason = declaration.format, declaration.reason
    if form is None:
        form, reason = _by_shape(field, rounds, scheduled, "team" if teams else "player")
    declared = declaration.format is not None
    if form is None or form == "other":
        return Verdict(System.OTHER if form else None, reason, declared)
    system = System.of(round_robin=form == "round robin", teams=teams)
    if system.swiss:
        return Verdict(system, reason, declared)
    return Verdict(
        system, reason, declared, declaration.cycles or _cycles(field, rounds, scheduled)
    )


def count_groups(field: Sequence[Participant]) -> int:
    """Of those who are linked by games. One Berger table is one group, however young it is."""
    meetings = _meetings(field)
    if _follows_berger(meetings, len(field)):
        return 1
    group_of = {place: {place} for pair in meetings for place in pair}
    for low, high in meetings:
        smaller, larger = sorted((group_of[low], group_of[high]), key=len)
        if smaller is not larger:
            larger |= smaller
            group_of.update(dict.fromkeys(smaller, larger))
    return len({id(group) for group in group_of.values()})


def _by_shape(
    field: Sequence[Participant], rounds: int, scheduled: int | None, noun: str
) -> tuple[Format | None, str]:
    size, length = len(field), cycle_length(len(field))
    meetings = _meetings(field)
    if size < 3 or not meetings:
        if size == 2 and rounds > 1:
            return "other", f"it is a match between two {noun}s"
        return None, "the file names no system, and has too few games to show one"
    too_short = scheduled is not None and rounds <= scheduled < length
    if not too_short and (rounds > 1 or scheduled) and _follows_berger(meetings, size):
        return "round robin", "the pairings follow the Berger table"
    bye = _swiss_bye(field)
    if not bye and _all_play_all(meetings, rounds):
        return "round robin", f"every {noun} meets every other equally often"
    if other := _other_format(field, meetings, rounds):
        return "other", other
    if bye:
        return "swiss", bye
    if too_short or (size > _LARGEST_LIKELY_ROUND_ROBIN and (scheduled or rounds) < length):
        played = count(scheduled or rounds, "round")
        return "swiss", f"{size} {noun}s cannot all meet in {played}, and follow no Berger table"
    if _top_half_meets_bottom_half(meetings):
        return "swiss", "in round 1 the top half meets the bottom half in order"
    return None, "the file names no system, and its pairings fit a Swiss as well as a round robin"


def _meetings(field: Sequence[Participant]) -> _Meetings:
    """Forfeits count. Participants go by their place in the field, from 1."""
    places = {one.number: place for place, one in enumerate(field, 1)}
    meetings: _Meetings = defaultdict(list)
    for place, one in enumerate(field, 1):
        for number, cell in enumerate(one.rounds, 1):
            if (other := places.get(cell.opponent, 0)) > place:
                meetings[place, other].append(number)
    return meetings


def _follows_berger(meetings: _Meetings, size: int) -> bool:
    length = cycle_length(size)

    def due(low: int, high: int) -> int:
        return (2 * low - 2 if high == length + 1 else low + high - 2) % length + 1

    def fits(swapped: dict[int, int]) -> bool:
        return all(
            (swapped.get(number, number) - 1) % length + 1 == due(*pair)
            for pair, numbers in meetings.items()
            for number in numbers
        )

    # For two cycles FIDE recommends swapping the last two rounds of the first.
    return fits({}) or fits({length - 1: length, length: length - 1})


def _all_play_all(meetings: _Meetings, rounds: int) -> bool:
    size = len({place for pair in meetings for place in pair})
    times = {len(numbers) for numbers in meetings.values()}
    complete = size > 2 and len(meetings) == size * (size - 1) // 2 and len(times) == 1
    return complete and rounds <= max(times) * (size + 1)


def _swiss_bye(field: Sequence[Participant]) -> str | None:
    for one in field:
        for number, cell in enumerate(one.rounds, 1):
            if cell.result in (Result.PAIRING_BYE, Result.HALF_BYE) and not cell.inferred:
                return f"round {number} has a {cell.result}"
    return None


def _other_format(field: Sequence[Participant], meetings: _Meetings, rounds: int) -> str | None:
    if rounds < 2:
        return None
    if all(numbers[0] == rounds or numbers[0] + 1 in numbers for numbers in meetings.values()):
        return "every pair meets in two rounds running, as in a double-round Swiss or a knockout"
    if _losers_leave(field, rounds):
        return "whoever loses plays no more, as in a knockout"
    if _two_camps(meetings, len(field)):
        return "each of one half meets each of the other, as in a Scheveningen"
    return None


def _losers_leave(field: Sequence[Participant], rounds: int) -> bool:
    losses = 0
    for one in field:
        for number, cell in enumerate(one.rounds[: rounds - 1], 1):
            if cell.result is Result.LOSS:
                if any(later.opponent for later in one.rounds[number:]):
                    return False
                losses += 1
    return losses > 1


def _two_camps(meetings: _Meetings, size: int) -> bool:
    half = size // 2
    if size < 6 or len(meetings) != half * half:
        return False
    camp = {high for low, high in meetings if low == 1}
    # A short Swiss of a small field can fall into two camps by chance, but hardly by number.
    convincing = size >= 10 or camp == set(range(half + 1, size + 1))
    return convincing and all((low in camp) != (high in camp) for low, high in meetings)


def _top_half_meets_bottom_half(meetings: _Meetings) -> bool:
    pairs = sorted(pair for pair, numbers in meetings.items() if numbers[0] == 1)
    order = [low for low, _ in pairs] + [high for _, high in pairs]
    return len(pairs) >= 3 and order == sorted(order)


def _cycles(field: Sequence[Participant], rounds: int, scheduled: int | None) -> int:
    length = cycle_length(len(field))
    times = Counter(map(len, _meetings(field).values()))
    # Within the first cycle, a pair that meets twice is a fault and not a second cycle.
    begun = min(max(times, default=1), -(-rounds // length))
    return max(1, max(rounds, scheduled or 0) // length, begun)
