"""The whole explanation for one participant or for two: the answer, then the working."""

from collections.abc import Iterator, Sequence

from c07lint.explain.criteria import (
    keys,
    passed_over,
    points_section,
    tiebreak_section,
    value_in_words,
)
from c07lint.explain.narrator import Narrator
from c07lint.explain.published import Beside, published_section, published_summary, with_differences
from c07lint.model.event import Event
from c07lint.model.explanation import Column, Explanation, Facts, Grid, Paragraph, Section, Value
from c07lint.text import capital, count, figure, ordinal, series
from c07lint.tiebreak.editions import switch_in_words
from c07lint.tiebreak.playoff import finishers
from c07lint.tiebreak.ranking import Ranking

_PROVISIONS = ("adjusted_score", "dummy", "cut")
_NO_LIST = (
    "To see tie-breaks worked out, name them in order, as in `--tiebreaks DE,BH/C1,SB`, or give "
    "a regulations file that lists them under `tiebreaks`."
)


def account(
    event: Event,
    ranking: Ranking,
    numbers: Sequence[int],
    notices: Sequence[str] = (),
    faults: Sequence[str] = (),
    beside: Beside | None = None,
) -> Explanation:
    """Every value of one participant, or what separates two."""
    narrator = _narrator(event, ranking)
    head = _head(narrator, event, notices, faults)
    title = " and ".join(map(narrator.label, numbers))
    if gone := [number for number in numbers if number not in ranking.points]:
        summary = (
            f"There is no place for {narrator.names(gone)}: the event cancels the results of "
            "anyone who leaves before half-way (C.05 6.6)."
        )
        return Explanation(title, summary, (head,), faults=tuple(faults), files=event.files)
    focus = sorted(numbers, key=ranking.ranks.__getitem__)
    if len(focus) == 1:
        summary = standing(narrator, event, ranking, *focus)
    else:
        summary = separation(narrator, event, ranking, *focus)
    beside = beside or Beside()
    summary = " ".join([summary, *published_summary(narrator, ranking, beside)])
    sections = (
        head,
        _overview(narrator, ranking, focus),
        *published_section(narrator, beside),
        *with_differences(narrator, ranking, list(_workings(narrator, ranking, focus)), beside),
    )
    values = tuple(
        Value(number, key, narrator.edition.name, applied.value(number))
        for number in focus
        for key, applied in zip(keys(ranking), ranking.applied, strict=True)
    )
    return Explanation(title, summary, sections, values, faults=tuple(faults), files=event.files)


def one_value(event: Event, ranking: Ranking, index: int, number: int) -> Section:
    """The working of one tie-break of the list, complete in itself."""
    narrator = _narrator(event, ranking)
    return tiebreak_section(narrator, ranking, index, [number])


def _narrator(event: Event, ranking: Ranking) -> Narrator:
    listed = event.ranking_list.items if event.ranking_list else ()
    own = {
        item.tiebreak.code: item.entry.definition
        for item in listed
        if item.tiebreak.own_name and item.entry.definition
    }
    return Narrator(ranking.ledger, event.governing.edition, own)


def _head(
    narrator: Narrator, event: Event, notices: Sequence[str], faults: Sequence[str]
) -> Section:
    ledger, governing = narrator.ledger, event.governing
    system = ledger.tournament.system
    section = event.regulations.section if event.regulations else None
    reason = f" ({event.system_reason})" if event.system_reason else ""
    size = f"{count(len(ledger.records), narrator.participant)}, {count(ledger.rounds, 'round')}"
    rows = [
        ("Name", ", ".join(filter(None, (event.name, section)))),
        ("Files", ", ".join(event.files)),
        ("System", f"{system.label if system else 'not known'}{reason}, {size}"),
        (
            "Rules",
            f"C.07, FIDE's tie-break regulations, edition {governing.edition.name} "
            f"({governing.reason})",
        ),
        *(("Own rule", _provision(narrator, one)) for one in _PROVISIONS if narrator.replaced(one)),
        *(("Notice", notice) for notice in notices),
        # A printed page travels without standard error.
        *(("Warning", fault) for fault in faults),
    ]
    return Section("The event", (Facts(tuple(row for row in rows if row[1])),))


def _provision(narrator: Narrator, switch: str) -> str:
    words = switch_in_words(switch, getattr(narrator.ledger.switches, switch))
    return f"this event {words.rpartition(' (')[0]}, by its regulations{narrator.cite('16.6')}"


def _overview(narrator: Narrator, ranking: Ranking, focus: Sequence[int]) -> Section:
    deciding, on_points = _deciding(ranking, focus), ranking.apart_on_points(focus)
    rows = [
        ("Place", *(place_in_words(ranking, number) for number in focus), ""),
        (
            capital(narrator.points()),
            *(figure(ranking.points[number]) for number in focus),
            "decides" * on_points,
        ),
    ]
    for index, applied in enumerate(ranking.applied):
        values = (value_in_words(applied, number) for number in focus)
        name = f"{index + 1}. {capital(applied.tiebreak.name)}"
        rows.append((name, *values, "decides" * (index == deciding)))
    columns = (Column(""), *(Column(narrator.name(number), True) for number in focus), Column(""))
    rule = (
        f"{capital(narrator.points())} come first. Each tie-break is then applied, in this order, "
        f"only to those who are still level{narrator.cite('4.2')}."
    )
    if not ranking.points_first:
        del rows[1]
        rule = "The list is the whole order. Each item is applied only to those still level."
    if narrator.ledger.tournament.teams:
        rule += (
            " Match points are for winning or drawing a match, and game points are the sum of the "
            f"players' points. Here {narrator.points()} are the primary score, and "
            f"{narrator.points(narrator.ledger.secondary)} the secondary."
        )
    blocks = (Grid(columns, tuple(rows)), Paragraph(rule if ranking.applied else _NO_LIST))
    return Section("Side by side" if len(focus) > 1 else "The figures", blocks)


def _deciding(ranking: Ranking, focus: Sequence[int]) -> int | None:
    if len(focus) == 1:
        return ranking.decided_by(focus[0]) if list(focus) in ranking.groups else None
    return None if ranking.apart_on_points(focus) else ranking.separated_by(*focus)


def _workings(narrator: Narrator, ranking: Ranking, focus: Sequence[int]) -> Iterator[Section]:
    on_points = ranking.apart_on_points(focus)
    if len(focus) == 1 or on_points or not ranking.applied:
        yield points_section(narrator, ranking, focus)
    if on_points:
        return
    indices = list(range(len(ranking.applied)))
    if len(focus) > 1 and (deciding := _deciding(ranking, focus)) is not None:
        indices = [deciding, *range(deciding)]
    for index in indices:
        yield tiebreak_section(narrator, ranking, index, focus)


_DROPPED = "It is dropped, unless a rating for them was announced."
_LEFT_OPEN = "So the order is left for the arbiter to settle."
_REMAINING = {
    "shared": "The event's regulations have them share the place.",
    "play-off": "The event's regulations call for a play-off.",
    "lots": "The event's regulations call for lots to be drawn.",
}


def place_in_words(ranking: Ranking, number: int) -> str:
    shared = len(_group(ranking, number)) > 1
    return f"{'joint ' * shared}{ordinal(ranking.ranks[number])}"


def standing(narrator: Narrator, event: Event, ranking: Ranking, number: int) -> str:
    points, group = ranking.points[number], _group(ranking, number)
    opening = (
        f"{narrator.name(number)} is {place_in_words(ranking, number)} of {len(ranking.points)} "
        f"with {narrator.amount(points)}."
    )
    rivals = sum(other == points for other in ranking.points.values()) - 1
    if not ranking.points_first:
        opening += f" This event ranks first by {ranking.applied[0].tiebreak.name}"
    elif rivals:
        opening += f" {count(rivals, 'other has', 'others have')} the same score"
    else:
        return f"{opening} Nobody else has that score, so no tie-break is needed."
    if number in finishers(ranking, event.playoff):
        return f"{opening}, and the play-off settles the place."
    decided = ranking.decided_by(number)
    if len(group) == 1 and decided is not None:
        settled = f"{opening}, and {ranking.applied[decided].tiebreak.name} settles the place."
        return settled + _without_values(ranking, [number]) + _playoff(event, ranking, number)
    if ranking.applied:
        level = narrator.names(other for other in group if other != number)
        opening += f", and the tie with {level} is unbroken"
    follows = _what_follows(narrator, event, ranking, [number])
    return f"{opening}.{follows}{_playoff(event, ranking, number)}"


def separation(narrator: Narrator, event: Event, ranking: Ranking, upper: int, lower: int) -> str:
    first, second = narrator.name(upper), narrator.name(lower)
    if first == second:
        first, second = narrator.label(upper), narrator.label(lower)
    points, above = ranking.points, f"{first} ranks above {second}"
    if ranking.apart_on_points((upper, lower)):
        margin = f"{figure(points[upper])} to {figure(points[lower])}"
        return f"{above} on {narrator.points()}, {margin}, so no tie-break is needed."
    both, playoff = f"both have {narrator.amount(points[upper])}", _playoff(event, ranking, upper)
    if upper in finishers(ranking, event.playoff):
        return f"{above} by the play-off; {both}."
    if not ranking.points_first:
        both = f"{narrator.points()} do not come first in this event"
    index = ranking.separated_by(upper, lower)
    if index is None:
        follows = _what_follows(narrator, event, ranking, (upper, lower))
        nothing = "Nothing" + " that can be computed" * bool(passed_over(ranking, (upper, lower)))
        return f"{nothing} separates {first} and {second}: {both}.{follows}{playoff}"
    applied = ranking.applied[index]
    tiebreak, margin = applied.tiebreak, ""
    if not tiebreak.kind.orders_group:
        margin = f", {value_in_words(applied, upper)} to {value_in_words(applied, lower)}"
        margin += " (the lower ranks higher)" * tiebreak.lowest_first
    earlier = dict.fromkeys(
        one.tiebreak.name for one in ranking.applied[:index] if not one.obstacle
    )
    level = f", and {series(earlier)} left them level" if earlier else ""
    dropped = _without_values(ranking, (upper, lower))
    return f"{above} on {tiebreak.name}{margin}; {both}{level}.{dropped}{playoff}"


def _group(ranking: Ranking, number: int) -> list[int]:
    return next(group for group in ranking.groups if number in group)


def _without_values(ranking: Ranking, focus: Sequence[int]) -> str:
    return "".join(
        f" The tie reaches {one.tiebreak.name}, which cannot be computed, because "
        f"{one.obstacle.reason}. {_DROPPED if one.obstacle.dropped else _LEFT_OPEN}"
        for one in passed_over(ranking, focus)
        if one.obstacle
    )


def _what_follows(narrator: Narrator, event: Event, ranking: Ranking, focus: Sequence[int]) -> str:
    said, passed = _without_values(ranking, focus), passed_over(ranking, focus)
    if any(one.obstacle and not one.obstacle.dropped for one in passed):
        return said
    stated = event.regulations.remaining_ties if event.regulations else None
    if not ranking.applied:
        return f" {_REMAINING[stated]}" if stated else " No tie-break list is given."
    said += " Then nothing else breaks the tie" if passed else " The list of tie-breaks has run out"
    if narrator.ledger.rounds < narrator.ledger.total_rounds:
        return f"{said}, but there are rounds still to come."
    if stated:
        return f"{said}. {_REMAINING[stated]}"
    if not (cite := narrator.cite("4.2")):
        return f"{said}, and what follows is for the regulations to say."
    return (
        f"{said}, so lots should be drawn, unless the event's regulations leave such ties "
        f"unbroken{cite}."
    )


def _playoff(event: Event, ranking: Ranking, number: int) -> str:
    """A play-off is not in the results file, and may overrule this order."""
    playoff = None if finishers(ranking, event.playoff) else event.playoff
    tied = [other for other, points in ranking.points.items() if points == ranking.points[number]]
    top = min(ranking.ranks[other] for other in tied)
    if playoff and any(top <= place < top + len(tied) for place in playoff.places):
        return " The regulations provide a play-off for this tie, whose result is not counted here."
    return ""
