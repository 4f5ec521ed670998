"""`read_results` and `standings`: opening one event and ranking it."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from c07lint.event.event import build_event, first_days
from c07lint.event.files import open_file, open_named
from c07lint.event.loading import Bundle, Parts, event_of, parts_of
from c07lint.event.options import Options
from c07lint.event.sections import choose_section
from c07lint.facts import Audit
from c07lint.model.errors import InputError, Problem, UsageError
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.model.standings import Standing, Standings
from c07lint.model.tournament import Tournament
from c07lint.read.decoding import check_encoding
from c07lint.text import count, plain_number
from c07lint.tiebreak import compute
from c07lint.tiebreak.editions import checked_switches, switch_in_words
from c07lint.tiebreak.ledger import Ledger, basis_notices
from c07lint.tiebreak.lists import keys_of
from c07lint.tiebreak.playoff import finishers, played_off
from c07lint.tiebreak.ranking import Ranking, rank


@frozen
class Ranked:
    event: Event
    ranking: Ranking
    notices: list[str]  # what a reader of these standings must know
    faults: list[str]  # why they cannot be relied on


def open_event(path: Path, options: Options, section: str | None = None) -> Event:
    """A results file or a crosstable, or regulations that name one."""
    parts = with_games(Bundle.of(open_named(path, options.encoding)), options.encoding, section)
    return replace(event_of(parts, options), table=None)  # it gives only the first day


def with_games(bundle: Bundle, encoding: str | None, section: str | None) -> Parts:
    """The one event that is meant. Raises `InputError` unless its games can be read."""
    found = list(parts_of(bundle, encoding, games_only=True, wanted=section))
    if section is None and not any(one.regulations and one.regulations.section for one in found):
        found = [one for one in found if one.tournament] or found[:1]
    if any(one.section or not one.problems for one in found):
        name = choose_section([one.section for one in found], section)
        found = [one for one in found if one.section == name]
    if found[0].tournament is None:
        hint = "Add `results: FILE`, or give the TRF or the crosstable itself."
        unnamed = Problem(Span(str(bundle.first)), "These regulations name no results file", hint)
        raise InputError(*(found[0].problems or [unnamed]))
    return found[0]


def rank_event(event: Event, after_round: int | None = None) -> Ranked:
    if event.tournament is None:
        raise UsageError("Standings need a results file.")
    if after_round is not None and not event.tournament.rounds_known:
        raise UsageError(f"There are no standings after round {after_round}: a grid has no rounds.")
    ledger = Ledger.of(event.tournament, event.switches, after_round)
    _refuse_faulty_list(event, ledger)
    ranking = rank(ledger, event.ranking_list.tiebreaks if event.ranking_list else ())
    ranking = played_off(ranking, event.playoff)
    notices = [*(remark.message for remark in event.tournament.remarks), *basis_notices(ledger)]
    own = event.governing.edition.switches
    notices += [
        f"by its own provision, this event {switch_in_words(key, value)}"
        for key in ("adjusted_score", "dummy", "cut", "unrated")
        if (value := getattr(event.switches, key)) != getattr(own, key)
    ]
    if event.ranking_list is None:
        notices.append("no tie-break list is given, so those on equal points share a place")
    notices += [
        notice for one in ranking.applied for notice in compute.caveats(ledger, one.tiebreak)
    ]
    return Ranked(event, ranking, notices, _faults(Audit(event)))


def _refuse_faulty_list(event: Event, ledger: Ledger) -> None:
    for item in event.ranking_list.items if event.ranking_list else ():
        misfit = compute.misfit(ledger, item.tiebreak)
        if item.fault:
            cause, hint = item.fault.cause, item.fault.help
        elif misfit:
            cause, hint = f"`{item.entry.text}` cannot be used: {misfit.reason}", None
        else:
            continue
        if item.entry.span:
            raise InputError.at(item.entry.span, cause, hint)
        raise UsageError(f"{cause}. {hint or ''}".strip())


def _faults(audit: Audit) -> list[str]:
    faults = []
    if audit.doubtful and not (audit.event.tournament and audit.event.tournament.gaps):
        who = count(len(audit.doubtful), "participant")
        faults.append(f"the results contradict themselves on the games of {who}")
    if wrong := len(audit.misstated_scores):
        faults.append(f"{count(wrong, 'score differs', 'scores differ')} from what the file states")
    return [f"{fault}; `c07lint check` shows where" for fault in faults]


def read_results(
    path: str | os.PathLike[str], encoding: str | None = None, *, section: str | None = None
) -> Tournament:
    """Read a TRF or a crosstable. The tournament is opaque: it is only for `standings`.

    Raises `InputError`, with the line and the cause, if the file cannot be read, and `UsageError`
    if it holds several events and `section` does not pick one.
    """
    file = open_file(Path(path), encoding and check_encoding(encoding))
    parts = with_games(Bundle(results=file), encoding, section)
    assert parts.tournament
    days = first_days(None, parts.tournament, parts.table, Options())
    return replace(parts.tournament, start_dates=days)


def standings(
    tournament: Tournament,
    tiebreaks: str | Sequence[str] | None = None,
    edition: str | None = None,
    *,
    system: str | None = None,
    unrated: int | None = None,
    after_round: int | None = None,
    unplayed_rounds: Mapping[str, str] | None = None,
    withdrawals: str | None = None,
) -> Standings:
    """Rank a tournament by its points and then by `tiebreaks`, such as `["DE", "BH/C1"]`.

    By default the list, the edition and the system are those that the file gives. The last two
    arguments take the values of the regulations' keys. Raises `UsageError` for an unknown code,
    edition or value.
    """
    if not isinstance(tournament, Tournament):
        raise UsageError("`standings` takes what `read_results` returns.")
    options = Options(tiebreaks, system, edition, unrated=unrated, after_round=after_round)
    event = build_event(tournament=tournament, options=options)
    provisions = {
        **(unplayed_rounds or {}),
        **({"withdrawals": withdrawals} if withdrawals else {}),
    }
    event = replace(event, switches=checked_switches(event.switches, provisions))
    return tabulate(rank_event(event, after_round))


def tabulate(ranked: Ranked) -> Standings:
    event, ranking = ranked.event, ranked.ranking
    tournament = ranking.ledger.tournament
    keys = keys_of([one.tiebreak for one in ranking.applied])
    columns = dict(zip(keys, ranking.applied, strict=True))
    values = [(key, one.plain_values()) for key, one in columns.items()]
    by_playoff = finishers(ranking, event.playoff)

    def row(number: int) -> Standing:
        deciding = ranking.decided_by(number)
        by_tiebreak = None if deciding is None else keys[deciding]
        return Standing(
            rank=ranking.ranks[number],
            number=number if tournament.numbered else None,
            name=tournament.by_number[number].name,
            points=plain_number(ranking.points[number]),
            values={key: column.get(number) for key, column in values},
            decided_by="play-off" if number in by_playoff else by_tiebreak,
        )

    return Standings(
        name=", ".join(filter(None, (event.name, event.section))) or None,
        edition=event.governing.edition.name,
        edition_reason=event.governing.reason,
        system=tournament.system.value if tournament.system else None,
        rounds=ranking.ledger.rounds,
        tiebreaks=keys,
        tiebreak_names={key: one.tiebreak.name for key, one in columns.items()},
        places_in_group=[key for key, one in columns.items() if one.tiebreak.kind.orders_group],
        not_computed={key: one.obstacle.reason for key, one in columns.items() if one.obstacle},
        standings=[row(number) for group in ranking.groups for number in group],
        notices=ranked.notices,
        faults=ranked.faults,
    )
