"""Whom each round was against, and on what score: C.07 15.2 and 16.2 to 16.4."""

from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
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
) -> Iterator[tuple[int, _Faced, Sequence[Term]]]:
    """The same, with a term only for each dummy."""
    scores, adjusted = ledger.scores(score), adjusted_scores(ledger, score)
    games = ledger.games(forfeits)
    if ledger.fixed_pairings and ledger.switches.round_robin_forfeits == "games":
        games = PAIRINGS
    # The games are the same for every cut and every rule on dummies, so they are gone through once.
    known = scores.faced.setdefault((_adjustment(ledger), games), {})
    dummies_of = _Dummies(ledger, scores, adjusted).of
    dummies = ledger.memory.setdefault((_Dummies, score, games), {})
    for number in ledger.records if ledger.wanted is None else ledger.wanted:
        if number not in dummies:
            if number not in known:
                known[number] = _faced(ledger.records[number], games, adjusted)
            dummies[number] = (unplayed := known[number][1]) and dummies_of(number, unplayed)
        yield number, known[number], dummies[number]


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
def _capped(round_number: int, own: int, voluntary: bool, cap: int) -> Term:
    score = min(own, cap)
    return Term(round_number, score, score, "dummy", voluntary, cap)


class _Dummies:
    """Who stands in for the opponent of an unplayed round."""

    def __init__(self, ledger: Ledger, scores: Scores, adjusted: dict[int, int]) -> None:
        self._ledger, self._scores, self._adjusted = ledger, scores, adjusted

    @cached_property
    def _all_drawn(self) -> int:
        ledger = self._ledger
        so_far = ledger.switches.cap_rounds == "so-far"
        return self._scores.draw * (ledger.rounds if so_far else ledger.total_rounds)

    def of(self, number: int, rounds: Sequence[int]) -> list[Term]:
        ledger, terms = self._ledger, []
        record, own = ledger.records[number], self._scores.total[number]
        rule, fixed = ledger.switches.dummy, ledger.fixed_pairings
        for round_number in rounds:
            unplayed = record[round_number - 1]
            voluntary = (result := unplayed.result) in VOLUNTARY
            if fixed:
                rule = ledger.switches.round_robin_forfeits if result in FORFEITS else "none"
            match rule:
                case "capped":
                    cap = self._all_drawn
                    if result in PAIRINGS:
                        cap = self._adjusted.get(unplayed.opponent, cap)
                    terms.append(_capped(round_number, own, voluntary, cap))
                case "own-score":
                    terms.append(Term(round_number, own, own, "dummy", voluntary))
                case "virtual-opponent":
                    virtual = sum(virtual_opponent(ledger, self._scores, number, round_number))
                    terms.append(
                        Term(round_number, virtual, virtual, "virtual opponent", voluntary)
                    )
                case "zero":
                    terms.append(Term(round_number, 0, 0, "zero", voluntary))
        return terms


def virtual_opponent(
    ledger: Ledger, scores: Scores, number: int, round_number: int
) -> tuple[int, int, int]:
    """The player's score before the round, the opposite result in it, and draws after it."""
    earned = scores.earned[number]
    awarded = earned[round_number - 1]
    opposite = scores.draw if awarded == scores.draw else max(scores.win - awarded, 0)
    return sum(earned[: round_number - 1]), opposite, scores.draw * (ledger.rounds - round_number)
