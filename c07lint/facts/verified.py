"""What an audit really verified, and why it verified nothing where that is so."""

from typing import TYPE_CHECKING, Literal, NamedTuple

from c07lint.model.errors import Problem
from c07lint.model.span import Span

if TYPE_CHECKING:
    from c07lint.facts.audit import Audit

Reason = Literal[
    "games-unread",
    "no-scores",
    "no-ranks",
    "order-misread",
    "scores-misread",
    "no-games",
    "nothing-published",
    "language",
    "text",
]


class Verified(NamedTuple):
    keys: bool = False
    wording: bool = False
    listed: bool = False  # a results file's own tie-break list
    games: int = 0  # that stand twice, once on each side
    paired_rounds: int = 0
    scores: int = 0
    values: int = 0
    order: Literal["whole", "points"] | None = None
    own_order: int = 0  # rows of a table without games


class Gap(NamedTuple):
    """Why an event's main content went unverified."""

    reason: Reason
    span: Span
    problem: Problem | None = None


def verified(audit: "Audit") -> Verified:
    event = audit.event
    found = Verified(
        keys=bool(event.regulations and not event.regulations.is_document),
        wording=any(one.language for one in event.understood) and not event.understood_nothing,
        listed=any(one.origin == "results" for one in event.lists),
        own_order=audit.alone.ranked if audit.alone else 0,
    )
    return _with_games(audit, found) if event.tournament and event.tournament.rounds else found


def _with_games(audit: "Audit", found: Verified) -> Verified:
    from c07lint.facts.pairings.survey import survey_of

    tournament, published, review = audit.event.tournament, audit.published, audit.review
    assert tournament and published
    scored = {one.number for one in tournament.participants if one.points is not None}
    # A list of games tells each of them once, so its two sides cannot but agree.
    rows = tournament.players or tournament.participants
    if scored or tournament.table_rows or any(row.points is not None for row in rows):
        sides = sum(1 for row in rows for one in row.rounds if one.opponent)
        found = found._replace(games=max(sides // 2 - len(audit.contradictions), 0))
    if tournament.rounds_known and (survey := survey_of(audit)):
        found = found._replace(paired_rounds=survey.rounds - len(survey.doubtful_rounds))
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


def gap(audit: "Audit") -> Gap | None:
    event, found = audit.event, audit.verified
    table, tournament, published = event.table, event.tournament, audit.published
    if table and (alone := audit.alone):
        if table.games_unread:
            return Gap("games-unread", table.games_unread.span, table.games_unread)
        if alone.ranked or alone.impossible:
            return None
        if alone.score is None:
            return Gap("no-scores", Span(table.file))
        return Gap("order-misread" if alone.scattered else "no-ranks", Span(table.file))
    if tournament and published:
        if table and published.scores_misread:
            return Gap("scores-misread", Span(table.file))
        if audit.points_misread and not found.scores:
            return Gap("scores-misread", Span(tournament.file))
        if any(found) or audit.contradictions:
            return None
        return Gap("nothing-published" if tournament.rounds else "no-games", Span(tournament.file))
    if event.regulations and event.regulations.is_document and event.understood_nothing:
        return Gap("text" if event.language else "language", Span(event.regulations.file))
    return None
