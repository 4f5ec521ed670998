"""What was checked, what was assumed and what was left, so that silence never means approval."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import TYPE_CHECKING, Annotated, Literal, NamedTuple

from c07lint.facts.certainty import reported
from c07lint.facts.clock import unread_time_control
from c07lint.facts.event import event_span
from c07lint.facts.registry import Fact, source
from c07lint.model.errors import Problem
from c07lint.model.event import Event
from c07lint.model.span import Span
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit
    from c07lint.facts.published import Published
    from c07lint.facts.table_only import TableOnly


GAP = "gap"
_LIST_ELSEWHERE = "list-elsewhere"


class Verified(NamedTuple):
    """What was really checked, whether it proved right or wrong."""

    keys: bool = False
    wording: bool = False
    listed: bool = False  # a results file's own tie-break list
    games: int = 0  # that stand twice, once on each side
    paired_rounds: int = 0
    scores: int = 0
    values: int = 0
    order: Literal["whole", "points"] | None = None
    own_order: int = 0  # rows of a table without games
    prizes: int = 0  # participants whose published prize was compared


class GapFact(Fact):
    """One if the main content went unverified, and one if prose is in no known language."""

    reason: Annotated[
        str,
        "`games-unread`, `no-scores`, `no-ranks`, `order-misread`, `scores-misread`, `no-games`, "
        "`nothing-published`, `language`, `list-elsewhere` or `text`.",
    ]
    cause: Annotated[str | None, "`games-unread`: why, in the reader's words."]
    help: Annotated[str | None, "`games-unread`: what would help."]
    in_section: Annotated[bool, "`games-unread`: the table is in a section of the regulations."]


def verified(audit: Audit) -> Verified:
    event = audit.event
    found = Verified(
        keys=bool(event.regulations and not event.regulations.is_document),
        wording=bool(event.language) and not event.understood_nothing and not _only_refers(event),
        listed=any(one.origin == "results" for one in event.lists),
        own_order=audit.table_only.ranked if audit.table_only else 0,
        prizes=audit.payout.compared if audit.payout else 0,
    )
    return _with_games(audit, found) if event.tournament and event.tournament.rounds else found


def _with_games(audit: Audit, found: Verified) -> Verified:
    tournament, published, review = audit.event.tournament, audit.published, audit.review
    assert tournament and published
    scored = {one.number for one in tournament.participants if one.points is not None}
    # A list of games tells each of them once, so its two sides cannot but agree.
    rows = tournament.players or tournament.participants
    if scored or tournament.table_rows or any(row.points is not None for row in rows):
        sides = len([one for row in rows for one in row.rounds if one.opponent])
        found = found._replace(games=max(sides // 2 - len(audit.contradictions), 0))
    if tournament.rounds_known and (pairings := audit.pairings):
        found = found._replace(paired_rounds=pairings.rounds - len(pairings.doubtful_rounds))
    if audit.points_misread or (tournament.table_rows and published.scores_misread):
        scored = set()
    if review:
        scored |= published.points.keys()
        found = found._replace(
            values=sum(len(one.in_force.fit.compared) for one in review.verdicts)
        )
        if review.ranks_checked:
            whole = published.tiebreaks == review.tiebreaks and not review.ties_misread
            found = found._replace(order="whole" if whole else "points")
    return found._replace(scores=len(scored - audit.doubtful))


def gap(audit: Audit) -> GapFact | None:
    """Why the event's main content could not be checked, if it could not."""
    event, found = audit.event, audit.verified
    table, tournament, published = event.table, event.tournament, audit.published
    if table and (table_only := audit.table_only):
        if table.games_unread:
            unread = _gap("games-unread", table.games_unread.span, table.games_unread)
            rules = event.regulations
            unread["in_section"] = bool(rules and rules.section and rules.file == table.file)
            return unread
        if table_only.ranked or table_only.impossible:
            return None
        if table_only.score is None:
            return _gap("no-scores", Span(table.file))
        return _gap("order-misread" if table_only.scattered else "no-ranks", Span(table.file))
    if tournament and published:
        if table and published.scores_misread:
            return _gap("scores-misread", Span(table.file))
        if audit.points_misread and not found.scores:
            return _gap("scores-misread", Span(tournament.file))
        if any(found) or audit.contradictions:
            return None
        return _gap("nothing-published" if tournament.rounds else "no-games", Span(tournament.file))
    is_unread = event.understood_nothing or bool(event.understood and not event.language)
    if event.regulations and event.regulations.is_document and is_unread:
        return _gap("text" if event.language else "language", Span(event.regulations.file))
    if event.regulations and event.regulations.is_document and _only_refers(event):
        return _gap(_LIST_ELSEWHERE, Span(event.regulations.file))
    return None


def _only_refers(event: Event) -> bool:
    """The text leaves the ties to another document, and gives nothing else to judge."""
    assert event.regulations
    if event.system or event.regulations.rounds or any(one.items for one in event.lists):
        return False
    named = any(one.systems for one in event.understood)
    return not named and {one.topic for one in event.statements} == {_LIST_ELSEWHERE}


def rests_on_unread_text(event: Event) -> bool:
    """Part of what matters was guessed, or stands in a document that was not given."""
    return bool(reported(event)) or _list_is_elsewhere(event)


def _list_is_elsewhere(event: Event) -> bool:
    refers = any(one.topic == _LIST_ELSEWHERE for one in event.statements)
    return refers and not any(one.items for one in event.lists)


def _gap(reason: str, span: Span, problem: Problem | None = None) -> GapFact:
    cause, hint = (problem.cause, problem.help) if problem else (None, None)
    return {"span": span, "reason": reason, "cause": cause, "help": hint, "in_section": False}


@source(GAP, GapFact)
def gaps(audit: Audit) -> Iterator[GapFact]:
    event = audit.event
    if event.regulations and event.regulations.text and not event.language:
        yield _gap("language", event_span(event))
    if audit.gap and audit.gap["reason"] != "language":
        yield audit.gap


def checked(verified: Verified) -> Iterator[str]:
    for part, done in verified._asdict().items():
        if done:
            yield say(
                f"coverage.order-{done}" if part == "order" else f"coverage.{part}", done=done
            )


def notices(audit: Audit) -> Iterator[str]:
    event, published = audit.event, audit.published
    yield from event.notices
    for part in (event.regulations, event.tournament, event.table):
        yield from (remark.message for remark in (part.remarks if part else ()))
    if published:
        from c07lint.tiebreak.ledger import basis_notices

        yield from basis_notices(published.ledger)
        yield from _how_it_was_read(published)


def _how_it_was_read(published: Published) -> Iterator[str]:
    if published.by_game_points:
        yield say("coverage.by-game-points")
    if published.list_from_columns:
        yield say("coverage.list-from-columns")
    if not published.matched or not published.comparable:
        return
    by = published.matched.by
    ways = [say("coverage.matched-by", ways=by)] if by else []
    for evidence in ("header", "legend", "list", "values"):
        pairs = [
            (
                one.column.header or say("coverage.no-header"),
                one.tiebreak.label if one.tiebreak else "",
            )
            for one in published.columns
            if one.evidence == evidence
        ]
        if named := [code if header == code else f"{header} = {code}" for header, code in pairs]:
            ways.append(say(f"coverage.columns-by-{evidence}", columns=", ".join(named)))
    if ways:
        yield "; ".join(ways)


def not_checked(audit: Audit) -> Iterator[str]:
    event, published = audit.event, audit.published
    yield from event.not_checked
    if event.regulations is None and "regulations" not in event.unread:
        yield say("coverage.no-regulations")
    yield from _left_open(event)
    if audit.payout:
        from c07lint.facts.prize_list import unchecked_prizes

        yield from unchecked_prizes(audit.payout)
    if published is None:
        if audit.table_only:
            yield from _without_games(audit.table_only)
        elif "results" not in event.unread:
            yield say("coverage.no-results")
        return
    from c07lint.facts.pairings.history import unchecked_pairings
    from c07lint.tiebreak import compute

    if published.why_not:
        yield say(f"coverage.{published.why_not}", round=event.table and event.table.after_round)
    yield from _left_out(published)
    yield from _misread(audit, published)
    yield from _blanks(published)
    yield from unchecked_pairings(audit)
    if audit.doubtful:
        cause = "missing-rounds" if published.ledger.tournament.gaps else "contradictory-games"
        yield say(f"coverage.{cause}", number=len(audit.doubtful))
    if not published.comparable:
        return
    if audit.review and (moved := audit.review.left_to_playoff):
        everyone = published.ledger.tournament.by_number
        yield say("coverage.playoff", names=[everyone[move.number].name for move in moved])
    if event.table is None and "standings" not in event.unread:
        yield say("coverage.no-table")
    if published.tiebreaks is None and published.ranks:
        yield say("coverage.no-list")
    for tiebreak in published.tiebreaks or ():
        if obstacle := compute.obstacle(published.ledger, tiebreak):
            yield say("coverage.tiebreak-not-computed", code=tiebreak.label, reason=obstacle.reason)


def _left_open(event: Event) -> Iterator[str]:
    """What the regulations, as they were read, do not allow to be judged."""
    doubts = {one.key: one.subject for one in reported(event)}
    if doubts:
        yield say("coverage.uncertain", subjects=list(doubts.values()))
    if _list_is_elsewhere(event):
        yield say("coverage.list-elsewhere")
    unbound = (one for listed in event.lists if not listed.written.system for one in listed.items)
    if not event.system and any(one.tiebreak.kind.family == "buchholz" for one in unbound):
        yield say("coverage.no-system")
    regulations, swiss = event.regulations, event.system and event.system.swiss
    is_prose = regulations and (regulations.is_document or regulations.document_text)
    if regulations and is_prose and swiss and not regulations.rounds and "rounds" not in doubts:
        yield say("coverage.no-rounds")
    if text := unread_time_control(event):
        yield say("coverage.time-control", text=text)


def _without_games(found: TableOnly) -> Iterator[str]:
    if found.table.games_unread:
        return
    yield say("coverage.no-games")
    if found.scattered:
        yield say("coverage.order-misread")
    if found.listed_last:
        yield say("coverage.listed-last", names=[row.name for row in found.listed_last])
    if found.open_ties:
        yield say("coverage.open-ties", number=found.open_ties)


def _left_out(published: Published) -> Iterator[str]:
    """The participants who have no row, and the columns that cannot be computed."""
    from c07lint.tiebreak import compute

    matched, ledger = published.matched, published.ledger
    if not matched or not published.comparable:
        return
    absent = [ledger.tournament.by_number[n].name for n in ledger.records if n not in matched.rows]
    if len(absent) > len(matched.strangers):
        yield say("coverage.absent", number=len(absent), names=absent)
    for one in published.columns:
        header = one.column.header
        key = "coverage.the-column" if header else "coverage.the-column-without-header"
        column = say(key, header=header)
        if one.tiebreak is None and one.figures.values:
            yield say("coverage.column-unknown", column=column)
        elif one.tiebreak and one.slot is None and (why := compute.obstacle(ledger, one.tiebreak)):
            yield say("coverage.column-not-computed", column=column, reason=why.reason)


def _misread(audit: Audit, published: Published) -> Iterator[str]:
    own_table = bool(published.ledger.tournament.table_rows)
    if published.scores_misread:
        yield say("coverage.scores-misread")
    if audit.points_misread and not (own_table and published.scores_misread):
        yield say("coverage.points-misread")
    if published.ranks_misread:
        yield say("coverage.ranks-misread")
    for one in audit.review.misread if audit.review else ():
        header = one.column.column.header
        yield say("coverage.column-misread", header=header, tiebreak=one.tiebreak.name)
    if audit.review and audit.review.ties_misread:
        yield say("coverage.ties-misread")


def _blanks(published: Published) -> Iterator[str]:
    if not published.matched or not published.comparable:
        return
    rows = published.matched.rows
    columns: list[tuple[str, Container[int]]] = [
        (
            say("coverage.the-column", header=one.column.header or one.tiebreak.label),
            one.figures.values,
        )
        for one in published.columns
        if one.tiebreak and not one.tiebreak.kind.orders_group
    ]
    ranks = rows if published.ranks_misread else published.ranks
    columns[:0] = [
        (say("coverage.the-points"), published.points),
        (say("coverage.the-ranks"), ranks),
    ]
    for column, filled in columns:
        names = [row.name for number, row in rows.items() if number not in filled]
        if len(names) == len(rows):
            yield say("coverage.column-empty", column=column)
        elif names:
            yield say("coverage.column-blank", column=column, names=names)
