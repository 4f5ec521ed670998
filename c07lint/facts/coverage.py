"""In words: what an audit checked, assumed and left, so that silence never passes for approval."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from c07lint.text import count, series

if TYPE_CHECKING:
    from c07lint.facts.alone import Alone
    from c07lint.facts.audit import Audit
    from c07lint.facts.published import Published
    from c07lint.facts.verified import Verified

_ORDERS = {"whole": "the order", "points": "the order by points"}


def checked(verified: "Verified") -> Iterator[str]:
    phrases = (
        (verified.keys, "the regulations' keys"),
        (verified.wording, "the regulations' wording"),
        (verified.listed, "the results file's tie-break list"),
        (verified.games, f"both sides of {count(verified.games, 'game')}"),
        (verified.paired_rounds, f"the pairings of {count(verified.paired_rounds, 'round')}"),
        (verified.scores, count(verified.scores, "score")),
        (verified.values, count(verified.values, "tie-break value")),
        (verified.order, _ORDERS.get(verified.order or "", "")),
        (verified.own_order, f"the order of {verified.own_order} rows by their own figures"),
    )
    return (phrase for done, phrase in phrases if done)


def notices(audit: "Audit") -> Iterator[str]:
    event, published = audit.event, audit.published
    yield from event.notices
    for part in (event.regulations, event.tournament, event.table):
        yield from (remark.message for remark in (part.remarks if part else ()))
    if published:
        from c07lint.tiebreak.notices import basis_notices

        yield from basis_notices(published.ledger)
        yield from published.notices


def not_checked(audit: "Audit") -> Iterator[str]:
    event, published = audit.event, audit.published
    yield from event.not_checked
    if event.regulations is None and "regulations" not in event.unread:
        yield "the regulations: none were given"
    if published is None:
        if audit.alone:
            yield from _without_games(audit.alone)
        elif "results" not in event.unread:
            yield "the results and the standings: no results file was given"
        return
    from c07lint.facts.pairings.limits import unchecked_pairings
    from c07lint.tiebreak import compute

    yield from published.not_checked
    yield from _misread(audit, published)
    yield from _blanks(published)
    yield from unchecked_pairings(audit)
    if audit.doubtful:
        who = count(len(audit.doubtful), "participant")
        games = "untold rounds" if published.ledger.tournament.gaps else "contradictory games"
        yield f"the ranks, and every value that rests on the {games} of {who}"
    if not published.comparable:
        return
    if event.table is None and "standings" not in event.unread:
        yield "tie-break values: a results file holds none, and no table was given"
    if published.tiebreaks is None and published.ranks:
        yield "the order of those on equal points: no tie-break list was given"
    for tiebreak in published.tiebreaks or ():
        if obstacle := compute.obstacle(published.ledger, tiebreak):
            yield f"{tiebreak.code}, and the ties that reach it: {obstacle.reason}"


def _without_games(alone: "Alone") -> Iterator[str]:
    if alone.table.games_unread:
        return
    yield "the scores and tie-break values: no games go with the table; --results gives them"
    if alone.scattered:
        yield "the order: the ranks do not go by the scores, so they were not understood"
    if alone.listed_last:
        names = series((row.name for row in alone.listed_last), most=3)
        yield f"the places of {names}: listed last with more points, as those who withdraw may be"
    if alone.open_ties:
        ties = count(alone.open_ties, "pair")
        yield f"the order of {ties} on equal points: the table's columns do not account for it"


def _misread(audit: "Audit", published: "Published") -> Iterator[str]:
    own_table = bool(published.ledger.tournament.table_rows)
    if published.scores_misread:
        yield "the published table: most scores differ from the games, so it was not understood"
    if audit.points_misread and not (own_table and published.scores_misread):
        yield "the results file's points: most differ from the games, so they were not understood"
    if published.ranks_misread:
        yield "the order: too many ranks go against the points, so they were not understood"
    for one in audit.review.misread if audit.review else ():
        yield (
            f"the column {one.column.column.header}: no reading of {one.tiebreak.name} gives most "
            "of its values, so it was not understood; --tiebreaks says what it holds"
        )
    if audit.review and audit.review.ties_misread:
        yield (
            "the order of those on equal points: the table's columns do not account for most of "
            "it, so it was not understood; --tiebreaks gives the list"
        )


def _blanks(published: "Published") -> Iterator[str]:
    if not published.matched or not published.comparable:
        return
    rows = published.matched.rows
    columns = [
        (f"the column {one.column.header or one.tiebreak.code}", one.figures.values)
        for one in published.columns
        if one.tiebreak and not one.tiebreak.kind.orders_group
    ]
    ranks = rows if published.ranks_misread else published.ranks
    for what, filled in (("the points", published.points), ("the ranks", ranks), *columns):
        names = [row.name for number, row in rows.items() if number not in filled]
        if len(names) == len(rows):
            yield f"{what}: the table has no figures there"
        elif names:
            yield f"{what}: blank for {series(names, most=3)}"
