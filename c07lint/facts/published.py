"""Lines the published standings up with the games: their rows, columns and round."""

from collections.abc import Callable, Iterable, Mapping, Set
from dataclasses import dataclass, field, replace
from fractions import Fraction
from typing import Literal

from c07lint.event.matching import Matched, match_rows, own_rows
from c07lint.facts.columns import Identified, identify, score_column
from c07lint.facts.doubt import is_most, is_scattered, out_of_line
from c07lint.facts.places import NoRanking, in_rank_order, misplaced_in, ranks_in_results
from c07lint.facts.points import scores_of
from c07lint.model.event import Event
from c07lint.model.scoring import Result
from c07lint.model.span import Span
from c07lint.model.table import Field, Row, Table
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Tournament
from c07lint.tiebreak.codes import parse
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.ranking import rank

NotComparable = NoRanking | Literal["round-under-way", "other-event", "later-round"]


@dataclass(slots=True)
class Published:
    """The ranks and figures to check, from the table or else from the results file."""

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
    why_not: NotComparable | None = None
    scores_misread: bool = False  # most of the table's scores seem wrong
    ranks_misread: bool = False  # the ranks have too little to do with the scores
    by_game_points: bool = False  # no primary score is stated, and the table goes by game points
    list_from_columns: bool = False  # no list is stated, so the table's columns stand in for it

    def give_up(self, reason: NotComparable) -> None:
        self.comparable, self.why_not = False, reason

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
        # The rank column cannot stand in for an unread table, nor be trusted without the points.
        published.comparable = False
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
        return published.give_up(flaw)
    ranks = published.ranks

    def out_of_order(ledger: Ledger) -> int:
        return len(misplaced_in(ranks, rank(ledger, ()).groups))

    # A file made for pairing may still carry the ranks of the round before.
    earlier = [] if published.ledger.final else [published.ledger.rounds - 1]
    published.ledger = _games_counted(published.ledger, event, earlier, out_of_order)
    if has_a_round_under_way(published.ledger) and out_of_order(published.ledger):
        published.give_up("round-under-way")
    return None


def _from_table(published: Published, event: Event, table: Table, doubtful: Set[int]) -> None:
    tournament = published.ledger.tournament
    if table.file == tournament.file and tournament.table_rows:
        matched = own_rows(table.rows, tournament)
    else:
        matched = match_rows(table.rows, tournament, scores_of(published.ledger))
    published.table, published.matched = table, matched
    if len(matched.strangers) > len(matched.rows):
        return published.give_up("other-event")
    if (table.after_round or 0) > tournament.rounds:
        return published.give_up("later-round")
    if table.after_round:
        published.ledger = Ledger.of(tournament, event.switches, table.after_round)
    open_primary = tournament.teams and not tournament.primary
    if open_primary and _goes_by_game_points(published.ledger, table, matched.rows):
        by_games = replace(tournament, primary="GP")
        published.ledger = Ledger.of(by_games, event.switches, table.after_round)
        published.by_game_points = True
        if published.tiebreaks:
            published.tiebreaks = tuple(one.after("GP") for one in published.tiebreaks)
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
    published.ledger = _games_counted(published.ledger, event, earlier, wrong_scores)
    if is_most(wrong_scores(published.ledger) - len(doubtful), len(published.points)):
        published.scores_misread, published.comparable = True, False
        return None
    listed = published.tiebreaks or ()
    published.columns = identify(table, matched.rows, published.ledger, listed, doubtful, index)
    if published.tiebreaks is None:
        _list_from_columns(published)
    return None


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
        published.list_from_columns = True


def _may_rank(one: Identified) -> bool:
    return len(set(one.figures.values.values())) > 1


def _games_counted(
    ledger: Ledger, event: Event, earlier_rounds: Iterable[int], faults: Callable[[Ledger], int]
) -> Ledger:
    """The games that the standings count, where the files leave that open.

    They may cancel the games of those who left early (C.05 6.6), or be of an earlier round.
    """
    open_choice = ledger.fixed_pairings and not (
        event.regulations and event.regulations.withdrawals
    )
    rounds = [after for after in earlier_rounds if after > 0]
    found = faults(ledger) if open_choice or rounds else 0
    if found and open_choice:
        cancelled = ledger.under(replace(ledger.switches, withdrawals="cancel-under-half"))
        if cancelled.left_out and faults(cancelled) < found:
            return cancelled
    # One wrong figure is likelier a slip than another round.
    earlier = (Ledger.of(ledger.tournament, ledger.switches, n) for n in rounds if found > 1)
    return next((one for one in earlier if not faults(one)), ledger)


def _goes_by_game_points(ledger: Ledger, table: Table, rows: Mapping[int, Row]) -> bool:
    """Whether the table ranks by game points, in a team event that names no primary score."""
    matches, games = scores_of(ledger, "MP"), scores_of(ledger, "GP")
    named = [column.meanings[0] for column in table.columns if column.meanings]
    printed = [code for code in named if code in ("MPTS", "GPTS")]
    has_points = any(row.points is not None for row in rows.values())
    if len(set(printed)) + has_points > 1:
        # With both scores in the table, the ranks show which comes first.
        ranks = {number: row.rank for number, row in rows.items() if row.rank}
        against = [out_of_line(in_rank_order(ranks, scores)) for scores in (matches, games)]
        if against[0] == 0 < against[1] and "MPTS" in printed:
            return False
        if against[1] == 0 < against[0] and "GPTS" in printed:
            return True
    if not has_points:
        return printed[:1] == ["GPTS"]
    by_games = sum(row.points == games.get(number) for number, row in rows.items())
    return by_games > sum(row.points == matches.get(number) for number, row in rows.items())


def has_a_round_under_way(ledger: Ledger) -> bool:
    """Programs differ on whether its byes, or a match in progress, count yet."""
    tournament = ledger.tournament
    return (tournament.teams and tournament.has_pending) or any(
        one.result is not Result.ZERO_BYE
        for row in tournament.participants
        if row.later_rounds or ledger.rounds < tournament.rounds
        for one in (*row.rounds[ledger.rounds :], *row.later_rounds)
    )
