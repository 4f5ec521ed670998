"""The prizes along the computed order or a published one, and what is amiss with that order."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePath

from c07lint.api.standings import rank_event
from c07lint.awards import Allocation
from c07lint.facts import Audit
from c07lint.facts.awarding import Awarding, published_order
from c07lint.facts.impossible import value_of
from c07lint.facts.places import moves
from c07lint.facts.table_only import TableOnly, check_table
from c07lint.model.errors import InputError
from c07lint.model.event import Event
from c07lint.model.table import Table
from c07lint.sentences import say
from c07lint.text import capital
from c07lint.tiebreak.groups import split
from c07lint.tiebreak.ranking import Ranking


@dataclass(slots=True)
class Given:
    """The prizes along one order, and what is to be said of that order."""

    allocation: Allocation
    basis: str
    final: bool
    scored: bool = True
    faults: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)


def by_games(event: Event) -> Given:
    ranked = rank_event(event)
    ranking, ledger = ranked.ranking, ranked.ranking.ledger
    given = Given(
        Awarding(event, ranking.points).by_ranking(ranking),
        say("prizegiving.computed", rounds=ledger.rounds, edition=event.governing.edition.name),
        final=ledger.final and not ledger.tournament.has_pending,
        faults=[_sentence(one, event) for one in ranked.faults],
        notices=[_sentence(one, event) for one in ranked.notices],
    )
    if event.ranking_list is None and any(one.cause == "tie" for one in given.allocation.doubts):
        given.warnings.append(say("prizegiving.no-list"))
    _compare_with_published(event, ranking, given)
    return given


def _sentence(text: str, event: Event) -> str:
    """A file that begins it keeps its name."""
    names = (*event.files, *(PurePath(one).name for one in event.files))
    return f"{text if text.startswith(names) else capital(text)}."


def _compare_with_published(event: Event, ranking: Ranking, given: Given) -> None:
    """With the table or, if there is none, with the ranks in the results file."""
    published, tournament = Audit(event).published, ranking.ledger.tournament
    assert published
    file = (event.table or tournament).file
    if not published.comparable or published.ranks_misread:
        given.warnings += [say("prizegiving.not-compared", file=file)] if event.table else []
    elif published.ledger.rounds < ranking.ledger.rounds:
        earlier = say("prizegiving.earlier-table", file=file, round=published.ledger.rounds)
        given.notices += [earlier] if event.table else []
    elif moved := moves(published.ranks, ranking, event.playoff):
        told = [
            say("prizegiving.move", name=tournament.by_number[one.number].name, **one._asdict())
            for one in moved
        ]
        given.warnings.append(say("prizegiving.order-differs", file=file, moves=told))


def by_table(event: Event, table: Table) -> Given:
    regulations = event.regulations
    assert regulations and regulations.prizes
    if by_rows := not any(row.rank for row in table.rows):
        numbered = tuple(row._replace(rank=rank) for rank, row in enumerate(table.rows, 1))
        table = replace(table, rows=numbered)
        event = replace(event, table=table)
    checked, file = check_table(event, replace(table, games_unread=None)), table.file
    order, points = published_order(event, "points" if checked.score is None else checked.score)
    if by_rows and (checked.score is None or checked.scattered):
        raise InputError.at(file, say("prizegiving.no-ranks"), say("prizegiving.no-ranks-help"))
    if checked.score is None and regulations.prizes.split not in (None, "none"):
        raise InputError.at(file, say("prizegiving.no-points"), say("prizegiving.no-points-help"))
    # A play-off parts those who share a rank. It moves nobody past a published one.
    finish = [n for n in (event.playoff.finish if event.playoff else ()) if n in points]
    places = {number: place for place, number in enumerate(finish)}
    order = [
        part
        for group in order
        for part in split(group, lambda n: places.get(n, len(places)), lowest_first=True)
    ]
    awarding = Awarding(event, points)
    given = Given(
        awarding.along(order),
        say("prizegiving.published", file=file),
        final=not table.after_round or table.after_round >= (regulations.rounds or 0),
        scored=checked.score is not None,
        faults=list(_faults_of(checked)),
        notices=[_sentence(one.message, event) for one in table.remarks],
    )
    if [n for group in order for n in group if n in places] != finish:
        names = [awarding.entrants[int(number)].name for number in finish]
        given.warnings.append(say("prizegiving.against-playoff", file=file, names=names))
    if by_rows:
        given.warnings.append(say("prizegiving.by-rows", file=file))
    ranks = sorted(row.rank for row in table.rows if row.rank)
    if skipped := next((place for place, rank in enumerate(ranks, 1) if rank > place), None):
        given.warnings.append(say("prizegiving.skipped", file=file, place=skipped))
    unranked = [row for row in table.rows if not row.rank]
    for key, rows in (("listed-last", checked.listed_last), ("unranked", unranked)):
        if rows:
            names = [row.name for row in rows]
            given.warnings.append(say(f"prizegiving.{key}", file=file, names=names))
    return given


def _faults_of(checked: TableOnly) -> Iterator[str]:
    file, score = checked.table.file, checked.score
    if checked.scattered:
        yield say("prizegiving.scattered", file=file)
    if pairs := [
        say("prizegiving.above", above=one.above.name, below=one.below.name)
        for one in checked.inversions
    ]:
        yield say("prizegiving.inverted", file=file, pairs=pairs)
    if names := [one.row.name for one in checked.impossible]:
        yield say("prizegiving.impossible", file=file, names=names)
    ranked = (row for row in checked.table.rows if row.rank)
    if names := [row.name for row in ranked if score is not None and value_of(row, score) is None]:
        yield say("prizegiving.blank-points", file=file, names=names)
