"""Published tie-break values and ranks that the rules in force do not give, cause by cause."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.consequences import consequences
from c07lint.facts.impossible import ImpossibleFields, header, impossible_fields, value_of
from c07lint.facts.registry import Fact, Lazy, Place, source
from c07lint.model.event import Event
from c07lint.model.finding import Related
from c07lint.model.span import Span
from c07lint.model.tiebreak import Tiebreak
from c07lint.sentences import say
from c07lint.shell import argument, file_argument
from c07lint.text import plain_number
from c07lint.tiebreak.playoff import finishers

if TYPE_CHECKING:
    from c07lint.facts import Audit
    from c07lint.facts.causes import Cause, WrongOrder
    from c07lint.facts.diagnosis import Reading, Trial, Verdict
    from c07lint.facts.places import Move
    from c07lint.facts.review import Review
    from c07lint.facts.table_only import TableOnly

_FEW = 3


class ValueFields(TypedDict):
    name: Annotated[str, "The participant."]
    tiebreak: Annotated[str, "The tie-break's name."]
    published: Annotated[float, "The value as published."]
    computed: Annotated[float | None, "The value by the games; none for a mean of nothing."]
    working: Annotated[str, "The sum that gives it."]


class FigureFields(TypedDict):
    name: Annotated[str, "The participant."]
    column: Annotated[str, "The tie-break's code, or `rank`."]
    published: Annotated[float, "The figure as published."]
    computed: Annotated[float | None, "The figure by the games."]
    span: Annotated[Place, "Its cell."]


class ReadingFields(TypedDict):
    edition: Annotated[str | None, "The newest edition that it rests on, if not that in force."]
    habits: Annotated[list[str], "How it differs, each worded to follow `the program`."]
    instead: Annotated[list[str], "Other tie-breaks, or another list, that it takes."]
    equal: Annotated[int, "How many of the published figures it gives."]
    compared: Annotated[int, "Out of how many."]
    grounds: Annotated[
        list[str],
        "Why it is lawful: `date`, `wording`, `open-point`, `rounding`, `system-guessed`, "
        "`unrated-unprovided`, `no-list`.",
    ]
    provisions: Annotated[str | None, "As `unplayed_rounds`, where C.07 16.6 could allow it."]


class FiledRankFields(TypedDict):
    name: Annotated[str, "The participant."]
    filed: Annotated[int, "The rank in the results file."]
    published: Annotated[int, "The rank in the table."]


class InversionFields(TypedDict):
    above: Annotated[str, "Who is placed higher."]
    below: Annotated[str, "Who is placed next, with the better figure."]
    rank: Annotated[int, "The place of the higher."]
    column: Annotated[str | None, "The column's header; none for the points."]
    figures: Annotated[list[float], "Theirs, in the same order."]


class DiscrepancyFact(Fact):
    """One for each cause of a difference in the published tie-break values or ranks."""

    kind: Annotated[Literal["values", "ranks"], "What differs."]
    lawful: Annotated[bool, "The standings follow another lawful reading."]
    tiebreaks: Annotated[list[str], "The names of the tie-breaks concerned."]
    articles: Annotated[list[str], "The articles that define them."]
    wrong: Annotated[int, "How many values or ranks differ."]
    compared: Annotated[int, "How many were compared."]
    reading: Annotated[ReadingFields | None, "The simplest reading that gives them, if any does."]
    values: Annotated[list[ValueFields], "The first few values that no reading gives."]
    figures: Annotated[Lazy[list[FigureFields]], "Every value or rank that the games do not give."]
    unexplained: Annotated[int, "How many values no reading gives."]
    consequences: Annotated[list[str], "The places and prizes that change, the highest first."]
    ranks_checked: Annotated[bool, "The ranks were followed as far as these tie-breaks."]
    list_is_certain: Annotated[bool, "The list is stated, not taken from the order of columns."]
    because: Annotated[str | None, "For ranks: what puts the first two of them in their order."]
    command: Annotated[str, "The command that shows the working; empty without games."]
    list_is_stated: Annotated[bool, "The regulations, the results file or an option give the list."]
    points_first: Annotated[bool, "For ranks: points rank before `tiebreaks`, as is usual."]
    on_points: Annotated[bool, "For ranks: the scores alone show the order to be wrong."]
    impossible: Annotated[list[ImpossibleFields], "Without games: values that none could give."]
    inversions: Annotated[list[InversionFields], "Without games: neighbours the wrong way round."]
    filed: Annotated[list[FiledRankFields], "Ranks in the results file that the table contradicts."]


@source("discrepancy", DiscrepancyFact)
def discrepancies(audit: Audit) -> Iterator[DiscrepancyFact]:
    review = audit.review
    if review:
        yield from (_of_values(audit.event, review, cause) for cause in review.causes)
        if review.wrong_order:
            yield _of_ranks(audit.event, review, review.wrong_order)
        if review.filed_moves:
            yield _of_filed_ranks(audit.event, review)
    elif audit.table_only:
        yield from _without_games(audit.event, audit.table_only)


def _plain_fact(
    event: Event, span: Span, kind: Literal["values", "ranks"], wrong: int, compared: int
) -> DiscrepancyFact:
    """A discrepancy with no cause or consequence filled in yet."""
    return {
        "span": span,
        "kind": kind,
        "lawful": False,
        "tiebreaks": [],
        "articles": [],
        "wrong": wrong,
        "compared": compared,
        "reading": None,
        "values": [],
        "figures": [],
        "unexplained": wrong,
        "consequences": [],
        "ranks_checked": kind == "ranks",
        "list_is_certain": event.ranking_list is not None,
        "because": None,
        "command": "",
        "list_is_stated": event.ranking_list is not None,
        "points_first": True,
        "on_points": False,
        "impossible": [],
        "inversions": [],
        "filed": [],
    }


def _without_games(event: Event, found: TableOnly) -> Iterator[DiscrepancyFact]:
    table = found.table
    if values := [one for one in found.impossible if one.field != found.score]:
        span = table.locate(values[0].row, values[0].field)
        fact = _plain_fact(event, span, "values", len(values), len(table.rows))
        fact["impossible"] = [impossible_fields(table, one) for one in values]
        yield fact
    for on_points in (True, False):
        pairs = [one for one in found.inversions if (one.field == found.score) == on_points]
        pairs.sort(key=lambda one: one.above.rank or 0)
        if pairs:
            span = table.locate(pairs[0].above, "rank")
            fact = _plain_fact(event, span, "ranks", 2 * len(pairs), found.ranked)
            fact["on_points"] = on_points
            fact["inversions"] = [
                {
                    "above": above.name,
                    "below": below.name,
                    "rank": above.rank or 0,
                    "column": None if on_points else header(table, part),
                    "figures": [plain_number(value_of(row, part) or 0) for row in (above, below)],
                }
                for above, below, part in pairs
            ]
            yield fact


def _of_filed_ranks(event: Event, review: Review) -> DiscrepancyFact:
    tournament = review.ledger.tournament
    # One rank that is far out pushes many others a place, so the farthest comes first.
    moves = sorted(review.filed_moves, key=lambda move: -abs(move.published - move.computed))
    first = moves[0].number
    span = tournament.locate(tournament.by_number[first], "rank")
    ranks = {one.number: one.rank for one in tournament.participants if one.rank}
    fact = _plain_fact(event, span, "ranks", len(moves), len(ranks))
    fact["related"] = [Related(say("standings.in-table"), review.published.where(first, "rank"))]
    fact["on_points"] = review.on_points(moves, ranks)
    fact["filed"] = [
        {"name": tournament.by_number[number].name, "filed": filed, "published": published}
        for number, filed, published in moves
    ]
    return fact


def _of_values(event: Event, review: Review, cause: Cause) -> DiscrepancyFact:
    published, verdicts = review.published, cause.verdicts
    judged = [(one, one.in_force if cause.lawful else one.fairest) for one in verdicts]
    cells = [(one, number) for one, trial in judged for number in trial.fit.misses]
    left = [(one, number) for one in verdicts for number in one.best.fit.misses]
    spans = [published.where(number, one.column.index) for one, number in cells]
    heading = verdicts[0].column.column.span
    whom = [move.number for move in cause.moves] or [number for _, number in cells[:1]]
    compared = sum(len(trial.fit.compared) for _, trial in judged)
    return {
        **_plain_fact(event, spans[0] if spans else heading, "values", len(cells), compared),
        "lawful": cause.lawful,
        "tiebreaks": _names([one.tiebreak for one in verdicts]),
        "articles": _articles([one.tiebreak for one in verdicts]),
        "reading": _column_reading(review, cause, cause.reading) if cause.reading else None,
        "values": [_value(review, one, one.best, number) for one, number in left[:_FEW]],
        "figures": partial(_wrong_values, review, judged),
        "unexplained": len(left),
        "consequences": list(consequences(review, cause.moves, not cause.lawful))
        if cause.moves
        else [],
        "ranks_checked": review.ranks_checked
        and all(one.tiebreak in review.tiebreaks for one in verdicts),
        "list_is_certain": published.list_is_certain,
        "command": _explain_command(event, review, _rivals(review, cause.moves) or whom),
    }


def _of_ranks(event: Event, review: Review, order: WrongOrder) -> DiscrepancyFact:
    published, first = review.published, order.moves[0]
    rivals, ranks = _rivals(review, order.moves), len(published.ranks)
    reading = None
    if order.reading:
        labels = [one.after(review.ledger.primary).label for one in order.tiebreaks or ()]
        other = [", ".join(labels)] if labels else []
        reading = _reading(review, order.reading, review.tiebreaks, other, ranks, ranks)
        if order.lawful and order.tiebreaks:
            reading["grounds"].append("no-list")
    label = "standings.by-our-reading" if order.lawful else "standings.rightly"
    return {
        **_plain_fact(
            event, published.where(first.number, "rank"), "ranks", len(order.moves), ranks
        ),
        "on_points": review.on_points(order.moves, published.ranks),
        "related": [
            Related(say(label, place=move.computed), published.where(move.number, "rank"))
            for move in order.moves[1:2]
        ],
        "lawful": order.lawful,
        "tiebreaks": _names(review.tiebreaks),
        "points_first": review.ranking.points_first,
        "articles": _articles(review.tiebreaks),
        "reading": reading,
        "figures": partial(_wrong_ranks, review, order.moves),
        "unexplained": 0 if reading else len(order.moves),
        "consequences": list(consequences(review, order.moves, not order.lawful)),
        "list_is_certain": published.list_is_certain,
        "because": _because(review, rivals) if len(rivals) == 2 else None,
        "command": _explain_command(event, review, rivals or [first.number]),
    }


def _wrong_values(review: Review, judged: Sequence[tuple[Verdict, Trial]]) -> list[FigureFields]:
    return [
        {
            "name": review.ledger.tournament.by_number[number].name,
            "column": verdict.tiebreak.code,
            "published": plain_number(verdict.column.figures.values[number]),
            "computed": None if computed is None else plain_number(computed),
            "span": review.published.where(number, verdict.column.index),
        }
        for verdict, trial in judged
        for number, computed in trial.fit.misses.items()
    ]


def _wrong_ranks(review: Review, moves: Sequence[Move]) -> list[FigureFields]:
    return [
        {
            "name": review.ledger.tournament.by_number[number].name,
            "column": "rank",
            "published": published,
            "computed": computed,
            "span": review.published.where(number, "rank"),
        }
        for number, published, computed in moves
    ]


def _names(tiebreaks: Sequence[Tiebreak]) -> list[str]:
    return list(dict.fromkeys(one.name for one in tiebreaks))


def _articles(tiebreaks: Sequence[Tiebreak]) -> list[str]:
    return list(dict.fromkeys(one.kind.article for one in tiebreaks if one.kind.article))


def _column_reading(review: Review, cause: Cause, reading: Reading) -> ReadingFields:
    verdicts = cause.verdicts
    instead = [
        say(
            "standings.holds-another",
            header=one.column.column.header,
            found=one.best.tiebreak.name,
            expected=one.tiebreak.name,
        )
        for one in verdicts
        if one.best.tiebreak != one.tiebreak
    ]
    equal = sum(one.best.fit.equal for one in verdicts)
    compared = sum(len(one.best.fit.compared) for one in verdicts)
    return _reading(
        review, reading, [one.best.tiebreak for one in verdicts], instead, equal, compared
    )


def _reading(
    review: Review,
    reading: Reading,
    tiebreaks: Sequence[Tiebreak],
    instead: list[str],
    equal: int,
    compared: int,
) -> ReadingFields:
    provisions = None if instead else review.readings.as_provisions(reading)
    keys = [f"{key}: {value}" for key, value in (provisions or {}).items()]
    return {
        "edition": reading.edition.name if reading.edition else None,
        "habits": review.readings.habits(reading, tiebreaks),
        "instead": instead,
        "equal": equal,
        "compared": compared,
        "grounds": list(reading.lawful),
        "provisions": f"{{{', '.join(keys)}}}" if keys else None,
    }


def _value(review: Review, verdict: Verdict, trial: Trial, number: int) -> ValueFields:
    computed = trial.fit.misses[number]
    return {
        "name": review.ledger.tournament.by_number[number].name,
        "tiebreak": trial.tiebreak.name,
        "published": plain_number(verdict.column.figures.values[number]),
        "computed": None if computed is None else plain_number(computed),
        "working": review.working(trial, number),
    }


def _rivals(review: Review, moves: Sequence[Move]) -> list[int]:
    """The highest two whom the table has the wrong way round, the rightly higher first."""
    ranks, right = review.published.ranks, review.ranking.ranks
    for move in moves[:_FEW]:
        for other in sorted(ranks.keys() & right.keys(), key=right.__getitem__):
            first, second = sorted((move.number, other), key=right.__getitem__)
            if right[first] < right[second] and ranks[first] >= ranks[second]:
                return [first, second]
    return []


def _because(review: Review, rivals: list[int]) -> str:
    ranking = review.ranking
    higher, lower = (review.ledger.tournament.by_number[number].name for number in rivals)
    index = ranking.separated_by(*rivals)
    level = len({ranking.points[number] for number in rivals}) == 1
    if level and rivals[0] in finishers(ranking, review.playoff):
        return say("standings.ahead-on-playoff", higher=higher, lower=lower)
    if ranking.apart_on_points(rivals) or index is None:
        own, other = (ranking.points[number] for number in rivals)
        return say("standings.ahead-on-points", higher=higher, lower=lower, own=own, other=other)
    applied = ranking.applied[index]
    ahead, behind = map(applied.value, rivals)
    return say(
        "standings.ahead-on-tiebreak"
        if applied.tiebreak.kind.orders_group
        else "standings.ahead-on-value",
        higher=higher,
        lower=lower,
        tiebreak=applied.tiebreak.name,
        own=ahead,
        other=behind,
    )


def _explain_command(event: Event, review: Review, numbers: Sequence[int]) -> str:
    """The command that shows the working, with every option that it needs, quoted for a shell."""
    ledger, regulations = review.ledger, event.regulations
    file, words = ledger.tournament.file, list(event.stated)
    origins = ["results"]
    if regulations and (regulations.results or regulations.standings):
        file, origins = regulations.file, ["results", "regulations", "prose"]
        words += ["--section", regulations.section] if regulations.section else []
    elif regulations and regulations.start and "--date" not in words:
        words += ["--date", regulations.start.isoformat()]
    listed = review.published.tiebreaks
    if listed and not (event.ranking_list and event.ranking_list.origin in origins):
        words += ["--tiebreaks", ",".join(one.code for one in listed)]
    if ledger.rounds < ledger.tournament.rounds:
        words += ["--after-round", str(ledger.rounds)]
    rest = map(argument, [*map(str, numbers), *words])
    return " ".join(["c07lint", "explain", file_argument(file), *rest])
