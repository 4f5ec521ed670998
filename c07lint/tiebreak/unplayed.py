"""Whom each round was against, and on what score: C.07 15.2 and 16.2 to 16.4."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import count, filterfalse

from c07lint.model.scoring import FORFEITS, REQUESTED_BYES, Result
from c07lint.model.tournament import Round, TeamScore
from c07lint.tiebreak.ledger import PAIRINGS, Ledger
from c07lint.tiebreak.scores import Scores
from c07lint.tiebreak.working import Term

VOLUNTARY = REQUESTED_BYES | {Result.FORFEIT_LOSS}

_Faced = tuple[tuple[int, ...], tuple[int, ...]]  # the opponents' scores, and the other rounds


def rounds_counted_as_draws(ledger: Ledger, record: Sequence[Round]) -> list[int]:
    """The rounds, from 0, that an opponent's tie-break sees as drawn (16.3)."""
    return _drawn_rounds(record, *_adjustment(ledger))


def _adjustment(ledger: Ledger) -> tuple[str, frozenset[Result]]:
    """The rule, and the results that it leaves as they are."""
    rule = "as-scored" if ledger.fixed_pairings else ledger.switches.adjusted_score
    return rule, ledger.games() if rule == "all-draws" else frozenset()


def _drawn_rounds(record: Sequence[Round], rule: str, games: frozenset[Result]) -> list[int]:
    if rule == "all-draws":
        return [index for index, one in enumerate(record) if one.result not in games]
    drawn: list[int] = []
    if rule == "standard" and record and record[-1].result in VOLUNTARY:
        for index in reversed(range(len(record))):
            if record[index].result not in VOLUNTARY:
                break
            if record[index].result in REQUESTED_BYES:
                drawn.insert(0, index)
    return drawn


def absences_to_cut(ledger: Ledger, number: int, cuts: int) -> list[int]:
    """The rounds, from 0, that a cut of PS or ARO takes first, if 16.5 is read as reaching them."""
    switches = ledger.switches
    if switches.absence_cut != "everywhere" or switches.cut != "absences-first":
        return []
    record = ledger.records[number]
    return [index for index, one in enumerate(record) if one.result in VOLUNTARY][:cuts]


def adjusted_scores(ledger: Ledger, score: TeamScore | None) -> dict[int, int]:
    """The totals as opponents see them."""
    scores, rule = ledger.scores(score), _adjustment(ledger)
    if rule not in scores.adjusted:
        adjusted = scores.adjusted[rule] = dict(scores.total)
        name, games = rule
        for number, record in ledger.records.items():
            for index in _drawn_rounds(record, name, games):
                adjusted[number] += scores.draw - scores.earned[number][index]
    return scores.adjusted[rule]


def opponent_terms(
    ledger: Ledger, score: TeamScore | None, forfeits: bool
) -> Iterator[tuple[int, list[Term]]]:
    """For each who is wanted, the score of the opponent or dummy of every round that has one."""
    for number, (met, unplayed), dummies in opponent_scores(ledger, score, forfeits):
        played = filterfalse(unplayed.__contains__, count(1))
        terms = [*map(_game, played, met), *dummies]
        yield number, sorted(terms) if dummies else terms


def opponent_scores(
    ledger: Ledger, score: TeamScore | None, forfeits: bool
) -> list[tuple[int, _Faced, Sequence[Term]]]:
    """The same, with a term only for each dummy."""
    scores, adjusted = ledger.scores(score), adjusted_scores(ledger, score)
    games = ledger.games(forfeits)
    if ledger.fixed_pairings and ledger.switches.round_robin_forfeits == "games":
        games = PAIRINGS
    # The games are the same for every cut and every rule on dummies, so they are gone through once.
    known = scores.faced.setdefault((_adjustment(ledger), games), {})
    wanted = ledger.records if ledger.wanted is None else ledger.wanted
    for number in wanted:
        if number not in known:
            met, unplayed = [], []
            for round_number, one in enumerate(ledger.records[number], 1):
                if one.result in games and one.opponent in adjusted:
                    met.append(adjusted[one.opponent])
                else:
                    unplayed.append(round_number)
            known[number] = tuple(met), tuple(unplayed)
    dummies = ledger.memory.setdefault((_dummies, score, games), {})
    if absent := {n: known[n][1] for n in wanted if known[n][1] and n not in dummies}:
        dummies |= _dummies(ledger, scores, adjusted, absent)
    return [(number, known[number], dummies.get(number, ())) for number in wanted]


@cache
def _game(round_number: int, score: int) -> Term:
    """Few rounds and few scores make few distinct terms, so equal ones are one object."""
    return Term(round_number, score, score)


@lru_cache(maxsize=1 << 14)
def _capped(round_number: int, own: int, voluntary: bool, cap: int) -> Term:
    score = min(own, cap)
    return Term(round_number, score, score, "dummy", voluntary, cap)


def _dummies(
    ledger: Ledger, scores: Scores, adjusted: dict[int, int], absent: Mapping[int, Sequence[int]]
) -> dict[int, list[Term]]:
    """Who stands in for the opponent, in these rounds of these participants."""
    switches, fixed, found = ledger.switches, ledger.fixed_pairings, {}
    rule, so_far = switches.dummy, switches.dummy == "capped" and switches.cap_rounds == "so-far"
    all_drawn = scores.draw * (ledger.rounds if so_far else ledger.total_rounds)
    for number, rounds in absent.items():
        record, own, terms = ledger.records[number], scores.total[number], []
        for round_number in rounds:
            unplayed = record[round_number - 1]
            voluntary = unplayed.result in VOLUNTARY
            if fixed:
                rule = switches.round_robin_forfeits if unplayed.result in FORFEITS else "none"
            match rule:
                case "capped":
                    is_paired = unplayed.result in PAIRINGS and unplayed.opponent in adjusted
                    cap = adjusted[unplayed.opponent] if is_paired else all_drawn
                    terms.append(_capped(round_number, own, voluntary, cap))
                case "own-score":
                    terms.append(Term(round_number, own, own, "dummy", voluntary))
                case "virtual-opponent":
                    score = sum(virtual_opponent(ledger, scores, number, round_number))
                    terms.append(Term(round_number, score, score, "virtual opponent", voluntary))
                case "zero":
                    terms.append(Term(round_number, 0, 0, "zero", voluntary))
        found[number] = terms
    return found


def virtual_opponent(
    ledger: Ledger, scores: Scores, number: int, round_number: int
) -> tuple[int, int, int]:
    """The player's score before the round, the opposite result in it, and draws after it."""
    earned = scores.earned[number]
    awarded = earned[round_number - 1]
    opposite = scores.draw if awarded == scores.draw else max(scores.win - awarded, 0)
    return sum(earned[: round_number - 1]), opposite, scores.draw * (ledger.rounds - round_number)
