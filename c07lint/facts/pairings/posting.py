"""Whether the round just paired can be posted, and what that answer covers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from c07lint.facts.naming import called
from c07lint.facts.pairings.boards import has_printed_boards
from c07lint.facts.pairings.byes import left_out
from c07lint.facts.pairings.history import (
    Cell,
    Pairings,
    allocated_byes,
    first_cycle,
    has_topscorer,
    unchecked_pairings,
)
from c07lint.model.finding import Finding
from c07lint.model.report import NewRound, Posting
from c07lint.model.scoring import Result
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.facts import Audit


def new_round(audit: Audit, findings: Sequence[Finding], unheard: Sequence[str]) -> NewRound | None:
    """`unheard` are the rules on a new round that were switched off, or silenced."""
    tournament, pairings = audit.event.tournament, audit.pairings
    if tournament is None or not tournament.rounds or not tournament.rounds_known:
        return None
    judged = pairings if pairings and pairings.new_round else None
    column = judged.new_round[0] if judged else tournament.rounds
    columns = judged.new_round[: judged.games_to_a_round] if judged else [column]
    games = [
        cell
        for row in tournament.participants
        for cell in (row.rounds[number - 1] for number in columns)
        if row.number < cell.opponent
    ]
    waiting = sum(cell.result is Result.PENDING for cell in games)
    if not waiting:
        return None

    found = [one for one in findings if one.in_new_round]
    faults = [one.message for one in found if one.severity != "note"]
    if any(one.round >= column for one in audit.contradictions):
        faults.append(say("posting.contradictory"))
    gaps = list(_gaps(audit, judged) if judged else unchecked_pairings(audit))
    if unheard:
        gaps.append(say("posting.unheard", rules=unheard))
    verdict: Posting = "ready"
    if faults:
        verdict = "blocked"
    elif gaps or not judged:
        verdict = "unchecked"
    elif found:
        verdict = "review"

    replayed = audit.replay.new_boards
    if judged and judged.swiss and not audit.wants_replay:
        dutch = judged.method in ("dutch", None) and not tournament.teams
        can_replay = dutch and audit.event.governing.pairing_edition != "pre-2026"
        gaps.append(say("posting.no-replay" if can_replay else "posting.own-system"))
    number = judged.pairing_of(column) if judged else column
    state = say(
        "posting.unplayed" if waiting == len(games) else "posting.under-way",
        games=len(games),
        waiting=waiting,
    )
    checked = [say("posting.swiss" if judged.swiss else "posting.round-robin")] if judged else []
    if replayed is not None:
        checked.append(say("posting.replayed"))
    return NewRound(
        round=number,
        verdict=verdict,
        headline=say(f"posting.{verdict}", round=number, state=state),
        games=len(games),
        unplayed=waiting,
        reasons=[*faults, *(one.message for one in found if one.severity == "note")],
        checked=checked if verdict in ("ready", "review") else [],
        notices=list(_notices(judged, bool(found))) if judged and judged.swiss else [],
        not_checked=gaps,
        differing_boards=None if replayed is None else list(replayed),
    )


def _gaps(audit: Audit, pairings: Pairings) -> Iterator[str]:
    """What keeps the rules from judging all of the round."""
    tournament = pairings.tournament
    if pairings.doubtful or pairings.doubtful_rounds or tournament.repeated:
        yield say("posting.doubtful")
    if tournament.players_missing or audit.event.unread:
        yield say("posting.unread")
    if audit.wants_replay and audit.replay.new_boards is None:
        yield say("posting.replay-skipped")
    if not pairings.swiss:
        if first_cycle(pairings) is None:
            yield say("posting.no-schedule")
        return
    if pairings.games_to_a_round > 1 and pairings.method != "double-swiss":
        yield say("pairings.two_game_rounds")
    elif pairings.colours_unknown and pairings.method != "double-swiss" and not tournament.teams:
        names = [called(tournament, row) for row in pairings.colours_unknown]
        yield say("posting.no-colours", names=names)
    by_exception = any(
        number in pairings.new_round
        and max(lead, run) > 2
        and (pairings.method == "lim" or has_topscorer(pairings, Cell(row, number)))
        for row, number, lead, run in pairings.uneven_colours
    )
    if by_exception and not tournament.scheduled_rounds and not tournament.teams:
        yield say("posting.last-round")


def _notices(pairings: Pairings, names_boards: bool) -> Iterator[str]:
    """Only the arbiter knows who has withdrawn or asked for a bye, so they are named."""
    accounted = {
        cell.row.number
        for cell in (*left_out(pairings), *allocated_byes(pairings))
        if cell.round in pairings.new_round
    }
    away = [
        called(pairings.tournament, cell.row)
        for cell in pairings.column(pairings.new_round[0])
        if not cell.entry.opponent and cell.row.number not in accounted
    ]
    if away:
        yield say("posting.away", names=away)
    if names_boards and not has_printed_boards(pairings):
        yield say("posting.board-order")
