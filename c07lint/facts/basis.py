"""Which games published standings rest on, where the files leave that open."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace

from c07lint.facts.doubt import out_of_line
from c07lint.facts.places import in_rank_order
from c07lint.facts.points import scores_of
from c07lint.model.event import Event
from c07lint.model.scoring import Result
from c07lint.model.table import Row, Table
from c07lint.tiebreak.ledger import Ledger


def best_basis(
    ledger: Ledger, event: Event, earlier_rounds: Iterable[int], faults: Callable[[Ledger], int]
) -> Ledger:
    """Standings may apply C.05 6.6 where nothing forbids it, or be those of an earlier round."""
    found = faults(ledger)
    open_choice = not (event.regulations and event.regulations.withdrawals)
    if found and open_choice and ledger.fixed_pairings:
        cancelled = ledger.under(replace(ledger.switches, withdrawals="cancel-under-half"))
        if cancelled.left_out and faults(cancelled) < found:
            return cancelled
    # One wrong figure is likelier a slip than another round.
    rounds = (after for after in earlier_rounds if after > 0 and found > 1)
    earlier = (Ledger.of(ledger.tournament, ledger.switches, after) for after in rounds)
    return next((one for one in earlier if not faults(one)), ledger)


def goes_by_game_points(ledger: Ledger, table: Table, rows: Mapping[int, Row]) -> bool:
    """For a team event that names no primary score."""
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
        for one in (*row.rounds[ledger.rounds :], *row.later_rounds)
    )
