"""The published standings, lined up with the games that they claim to rest on."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction

from c07lint.facts.basis import best_basis, goes_by_game_points, has_a_round_under_way
from c07lint.facts.columns import Identified, identify, score_column
from c07lint.facts.doubt import is_most, is_scattered
from c07lint.facts.matching import Matched, match_rows, own_rows
from c07lint.facts.places import in_rank_order, ranks_in_results
from c07lint.facts.points import scores_of
from c07lint.model.event import Event
from c07lint.model.span import Span
from c07lint.model.table import Field, Table
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Tournament
from c07lint.text import count, series
from c07lint.tiebreak.codes import parse
from c07lint.tiebreak.compute import obstacle
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.ranking import rank

_EVIDENCE = {
    "header": "columns by their headers",
    "legend": "columns by the legend",
    "list": "columns by the order of the list",
    "values": "columns by their values",
}


@dataclass(slots=True)
class Published:
    ledger: Ledger  # after the round that the standings are of
    tiebreaks: tuple[Tiebreak, ...] | None  # the event's list, or else the table's
    ranks: dict[int, int] = field(default_factory=dict)
    points: dict[int, Fraction] = field(default_factory=dict)
    table: Table | None = None
    matched: Matched | None = None
    columns: list[Identified] = field(default_factory=list)
    score_field: Field = "points"
    list_is_certain: bool = True  # False where only the order of named columns suggests it
    comparable: bool = True  # False for a table of another event, or of a later round
    scores_misread: bool = False  # most of the table's scores seem wrong
    ranks_misread: bool = False  # the ranks have too little to do with the scores
    notices: list[str] = field(default_factory=list)
    not_checked: list[str] = field(default_factory=list)

    def where(self, number: int, part: Field) -> Span:
        if self.table and self.matched:
            return self.table.locate(self.matched.rows[number], part)
        tournament = self.ledger.tournament
        return tournament.locate(tournament.by_number[number], "rank")


def line_up(
    event: Event, ledger: Ledger, doubtful: Set[int], points_misread: bool = False
) -> Published:
    listed = event.ranking_list.tiebreaks if event.ranking_list else None
    published = Published(ledger, listed)
    if event.table:
        _from_table(published, event, event.table, doubtful)
    elif "standings" in event.unread or points_misread:
        published.comparable = False  # the rank column is not what was published, or rests on those
    else:
        _from_results(published, event, ledger.tournament)
    if published.comparable and listed is None and not doubtful:
        scores = scores_of(published.ledger) | published.points
        if is_scattered(in_rank_order(published.ranks, scores)):
            published.ranks, published.ranks_misread = {}, True
            published.comparable = event.table is not None
    return published


def _from_results(published: Published, event: Event, tournament: Tournament) -> None:
    published.ranks, flaw = ranks_in_results(tournament)
    if flaw:
        return _no_order(published, flaw)
    ranks = published.ranks

    def out_of_order(ledger: Ledger) -> int:
        computed = rank(ledger, ())
        return sum(
            not 0 <= ranks[number] - computed.ranks[number] < len(group)
            for group in computed.groups
            for number in group
            if number in ranks
        )

    # A file made for pairing may still carry the ranks of the round before.
    earlier = [] if published.ledger.final else [published.ledger.rounds - 1]
    published.ledger = best_basis(published.ledger, event, earlier, out_of_order)
    if has_a_round_under_way(published.ledger) and out_of_order(published.ledger):
        _no_order(published, "counts byes or games of a round that is not over")
    return None


def _no_order(published: Published, flaw: str) -> None:
    published.comparable = False
    published.not_checked.append(
        f"the standings: there is no published order to compare, as the rank column {flaw}"
    )


def _from_table(published: Published, event: Event, table: Table, doubtful: Set[int]) -> None:
    tournament = published.ledger.tournament
    if table.file == tournament.file and tournament.table_rows:
        matched = own_rows(table.rows, tournament)
    else:
        matched = match_rows(table.rows, tournament, scores_of(published.ledger))
    published.table, published.matched = table, matched
    if len(matched.strangers) > len(matched.rows):
        return _give_up(published, "most of its rows match nobody in the results")
    if (table.after_round or 0) > tournament.rounds:
        return _give_up(published, f"the results end before round {table.after_round}")
    if table.after_round:
        published.ledger = Ledger.of(tournament, event.switches, table.after_round)
    open_primary = tournament.teams and not tournament.primary
    if open_primary and goes_by_game_points(published.ledger, table, matched.rows):
        by_games = replace(tournament, primary="GP")
        published.ledger = Ledger.of(by_games, event.switches, table.after_round)
        published.notices.append("game points rank the teams, since the table goes by them")
    index = score_column(table, matched.rows, published.ledger)
    for number, row in matched.rows.items():
        points = row.points if index is None else row.values[index]
        if points is not None:
            published.points[number] = points
        if row.rank is not None:
            published.ranks[number] = row.rank
    published.score_field = "points" if index is None else index

    def wrong_scores(ledger: Ledger) -> int:
        scores = scores_of(ledger)
        return sum(scores.get(number, own) != own for number, own in published.points.items())

    undated = not table.after_round and tournament.rounds_known
    earlier = reversed(range(published.ledger.rounds if undated else 0))
    published.ledger = best_basis(published.ledger, event, earlier, wrong_scores)
    if is_most(wrong_scores(published.ledger) - len(doubtful), len(published.points)):
        published.scores_misread, published.comparable = True, False
        return None
    listed = published.tiebreaks or ()
    published.columns = identify(table, matched.rows, published.ledger, listed, doubtful, index)
    if published.tiebreaks is None:
        _list_from_columns(published)
    published.notices += _how_it_was_read(published, matched)
    return None


def _give_up(published: Published, reason: str) -> None:
    published.comparable = False
    published.not_checked.append(f"the published table: {reason}")


def _list_from_columns(published: Published) -> None:
    kept = [one for one in published.columns if one.tiebreak or _may_rank(one)]
    if any(one.tiebreak for one in kept):
        unknown = (parse(f"OTHER_{one.column.header or 'column'}").tiebreak for one in kept)
        published.tiebreaks = tuple(
            one.tiebreak or stand_in for one, stand_in in zip(kept, unknown, strict=True)
        )
        slots = {one.index: slot for slot, one in enumerate(kept)}
        published.columns = [replace(one, slot=slots.get(one.index)) for one in published.columns]
        published.list_is_certain = all(one.column.position for one in kept)
        published.notices.append("no tie-break list is given, so the table's own columns are used")


def _may_rank(one: Identified) -> bool:
    return len(set(one.figures.values.values())) > 1


def _reads_as(one: Identified) -> str:
    header, code = one.column.header or "(no header)", one.tiebreak.code if one.tiebreak else ""
    return code if header == code else f"{header} = {code}"


def _how_it_was_read(published: Published, matched: Matched) -> Iterator[str]:
    ways = [f"rows are matched by {series(matched.by)}"] if matched.by else []
    for evidence, words in _EVIDENCE.items():
        if named := [_reads_as(one) for one in published.columns if one.evidence == evidence]:
            ways.append(f"{words}: {', '.join(named)}")
    if ways:
        yield "; ".join(ways)
    absent = [n for n in published.ledger.records if n not in matched.rows]
    if len(absent) > len(matched.strangers):
        names = (published.ledger.tournament.by_number[number].name for number in absent)
        who = count(len(absent), "participant")
        published.not_checked.append(f"{who} not in the table: {series(names, most=3)}")
    for one in published.columns:
        header = one.column.header or "with no header"
        if one.tiebreak is None and one.figures.values:
            published.not_checked.append(f"the column {header}: nothing tells what it holds")
        elif (
            one.tiebreak
            and one.slot is None
            and (found := obstacle(published.ledger, one.tiebreak))
        ):
            published.not_checked.append(f"the column {header}: {found.reason}")
