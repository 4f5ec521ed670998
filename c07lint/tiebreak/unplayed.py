"""Whom each round was against, and on what score: C.07 15.2 and 16.2 to 16.4."""

from collections.abc import Iterator, Sequence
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
        for number, record in ledger.records.items():
            for index in _drawn_rounds(record, *rule):
                adjusted[number] += scores.draw - scores.earned[number][index]
    return scores.adjusted[rule]


def opponent_terms(
    ledger: Ledger, score: TeamScore | None, forfeits: bool
) -> Iterator[tuple[int, list[Term]]]:
    """For each who is wanted, the score of the opponent or dummy of every round that has one."""
    for number, (met, unplayed), stand_ins in opponent_scores(ledger, score, forfeits):
        played = filterfalse(unplayed.__contains__, count(1))
        terms = [*map(_game, played, met), *stand_ins]
        yield number, sorted(terms) if stand_ins else terms


def opponent_scores(
    ledger: Ledger, score: TeamScore | None, forfeits: bool
) -> Iterator[tuple[int, _Faced, list[Term]]]:
    """The same, with a term only for each dummy."""
    scores, adjusted = ledger.scores(score), adjusted_scores(ledger, score)
    games = ledger.games(forfeits)
    if ledger.fixed_pairings and ledger.switches.round_robin_forfeits == "games":
        games = PAIRINGS
    # The games are the same for every cut and every rule on dummies, so they are gone through once.
    known = scores.faced.setdefault((_adjustment(ledger), games), {})
    for number, record in ledger.among(ledger.records):
        if (faced := known.get(number)) is None:
            faced = known[number] = _faced(record, games, adjusted)
        stand_ins = []
        for round_number in faced[1]:
            if stand_in := _stand_in(ledger, scores, adjusted, number, round_number):
                stand_ins.append(stand_in)
        yield number, faced, stand_ins


def _faced(record: Sequence[Round], games: frozenset[Result], adjusted: dict[int, int]) -> _Faced:
    met, unplayed = [], []
    for round_number, one in enumerate(record, 1):
        if one.result in games and (opponent := one.opponent) in adjusted:
            met.append(adjusted[opponent])
        else:
            unplayed.append(round_number)
    return tuple(met), tuple(unplayed)


@cache
def _game(round_number: int, score: int) -> Term:
    """Few rounds and few scores make few distinct terms, so equal ones are one object."""
    return Term(round_number, score, score)


@lru_cache(maxsize=1 << 14)
def _capped(round_number: int, score: int, voluntary: bool, cap: int) -> Term:
    return Term(round_number, score, score, "dummy", voluntary, cap)


def _stand_in(
    ledger: Ledger, scores: Scores, adjusted: dict[int, int], number: int, round_number: int
) -> Term | None:
    unplayed = ledger.records[number][round_number - 1]
    own, voluntary = scores.total[number], unplayed.result in VOLUNTARY
    rule = ledger.switches.dummy
    if ledger.fixed_pairings:
        rule = ledger.switches.round_robin_forfeits if unplayed.result in FORFEITS else "none"
    match rule:
        case "own-score":
            return Term(round_number, own, own, "dummy", voluntary)
        case "capped":
            so_far = ledger.switches.cap_rounds == "so-far"
            cap = scores.draw * (ledger.rounds if so_far else ledger.total_rounds)
            if unplayed.result in PAIRINGS and unplayed.opponent in ledger.records:
                cap = adjusted[unplayed.opponent]
            return _capped(round_number, min(own, cap), voluntary, cap)
        case "virtual-opponent":
            virtual = sum(virtual_opponent(ledger, scores, number, round_number))
            return Term(round_number, virtual, virtual, "virtual opponent", voluntary)
        case "zero":
            return Term(round_number, 0, 0, "zero", voluntary)
    return None


def virtual_opponent(
    ledger: Ledger, scores: Scores, number: int, round_number: int
) -> tuple[int, int, int]:
    """The player's score before the round, the opposite result in it, and draws after it."""
    earned = scores.earned[number]
    awarded = earned[round_number - 1]
    opposite = scores.draw if awarded == scores.draw else max(scores.win - awarded, 0)
    return sum(earned[: round_number - 1]), opposite, scores.draw * (ledger.rounds - round_number)
