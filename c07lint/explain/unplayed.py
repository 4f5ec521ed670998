"""Why a round counts for something other than the opponent's score: C.07 15.2, 16.3 and 16.4."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from c07lint.explain.narrator import Narrator, rounds_named
from c07lint.model.explanation import Paragraph
from c07lint.model.scoring import FORFEITS
from c07lint.model.tournament import TeamScore
from c07lint.text import capital, count
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.unplayed import adjusted_scores, rounds_counted_as_draws, virtual_opponent
from c07lint.tiebreak.working import Term, shown

_ADJUSTMENTS = {
    "standard": "An opponent's score is adjusted if they stopped playing before the end: each "
    "later round for which they were not paired counts as a draw, so that their leaving does not "
    "harm those who met them{cite}. Their own standing is not changed.",
    "all-draws": "An opponent's score is adjusted by counting every round that they did not play "
    "as a draw, whatever it brought them{cite}. Their own standing is not changed.",
}
_DUMMY = (
    "A round that a {participant} did not play counts as a {game} against a dummy: an imaginary "
    "opponent with the same score as that {participant}{cite}."
)
_STAND_INS = {
    "own-score": _DUMMY,
    "capped": f"{_DUMMY} The dummy's score has an upper limit, its cap.",
    "virtual-opponent": "A round that a {participant} did not play counts as a {game} against a "
    "virtual opponent: an imaginary one who starts the round on the {participant}'s score, gets "
    "the opposite result in it, and draws every later round{cite}.",
    "zero": "A round that a {participant} did not play counts as a {game} against an opponent on "
    "0 points{cite}.",
    "none": "A round that a {participant} did not play adds nothing{cite}.",
}


def unplayed_notes(
    narrator: Narrator, basis: Ledger, score: TeamScore | None, number: int, terms: Sequence[Term]
) -> Iterator[Paragraph]:
    record = basis.records[number]
    if basis.fixed_pairings:
        yield from _fixed_pairings(narrator, basis, number, terms)
        return
    met = [term.round for term in terms if term.source == "opponent"]
    if forfeits := [one for one in met if record[one - 1].result in FORFEITS]:
        yield Paragraph(
            f"{capital(rounds_named(forfeits))}: this tie-break counts a forfeit as a "
            f"{narrator.game} against the opponent who was paired."
        )
    if adjustments := list(_adjustments(narrator, basis, score, number, met)):
        rule = _ADJUSTMENTS[basis.switches.adjusted_score]
        yield from narrator.once(rule.format(cite=narrator.cite("16.3", "adjusted_score")))
        yield from _briefly_if_said(narrator, adjustments, "The adjusted scores are")
    if len(met) < len(record):
        yield from narrator.once(stand_in_rule(narrator))
        notes = stand_in_notes(narrator, basis, score, number, terms)
        yield from _briefly_if_said(narrator, notes, "The unplayed rounds are", number)


def stand_in_rule(narrator: Narrator) -> str:
    return _STAND_INS[narrator.ledger.switches.dummy].format(
        participant=narrator.participant, game=narrator.game, cite=narrator.cite("16.4", "dummy")
    )


def stand_in_notes(
    narrator: Narrator, basis: Ledger, score: TeamScore | None, number: int, terms: Sequence[Term]
) -> list[str]:
    """Rounds with the same working share a sentence."""
    rounds = defaultdict(list)
    for term in terms:
        if term.source == "dummy":
            rounds[_dummy(narrator, basis, score, number, term)].append(term.round)
        elif term.source == "virtual opponent":
            rounds[_virtual(basis, score, number, term)].append(term.round)
    return [f"{capital(rounds_named(which))}: {note}" for note, which in rounds.items()]


def _briefly_if_said(
    narrator: Narrator, notes: Sequence[str], subject: str, whose: int | None = None
) -> Iterator[Paragraph]:
    new = [note for note in notes if narrator.is_new(f"{whose} {note}")]
    yield from map(Paragraph, new)
    if len(new) < len(notes):
        yield Paragraph(f"{subject} {'otherwise ' * bool(new)}worked out above.")


def _fixed_pairings(
    narrator: Narrator, basis: Ledger, number: int, terms: Sequence[Term]
) -> Iterator[Paragraph]:
    record = basis.records[number]
    if any(record[term.round - 1].result in FORFEITS for term in terms):
        yield from narrator.once(
            "The pairings were fixed in advance, so a forfeit counts here as an ordinary "
            f"{narrator.game}{narrator.cite('15.2')}."
        )
    if len(terms) < len(record):
        yield from narrator.once(
            "With pairings fixed in advance, a round without an opponent adds nothing."
        )


def _adjustments(
    narrator: Narrator, basis: Ledger, score: TeamScore | None, number: int, rounds: Sequence[int]
) -> Iterator[str]:
    scores, adjusted = basis.scores(score), adjusted_scores(basis, score)
    for opponent in dict.fromkeys(basis.records[number][one - 1].opponent for one in rounds):
        if adjusted[opponent] != scores.total[opponent]:
            drawn = _taken_as_drawn(basis, opponent)
            yield (
                f"{narrator.name(opponent)} did not play {rounds_named(drawn)}. With "
                f"{'a draw' if len(drawn) == 1 else 'draws'} there, the score of "
                f"{shown(scores.total[opponent], scores.unit)} is adjusted to "
                f"{shown(adjusted[opponent], scores.unit)}."
            )


def _taken_as_drawn(basis: Ledger, number: int) -> list[int]:
    return [index + 1 for index in rounds_counted_as_draws(basis, basis.records[number])]


def _dummy(
    narrator: Narrator, basis: Ledger, score: TeamScore | None, number: int, term: Term
) -> str:
    scores, unplayed = basis.scores(score), basis.records[number][term.round - 1]
    own, dummy = shown(scores.total[number], scores.unit), shown(term.base, scores.unit)
    if term.cap is None:
        return f"the dummy has the {narrator.participant}'s own score, {dummy}, with no cap."
    cap = shown(term.cap, scores.unit)
    if unplayed.result in FORFEITS and unplayed.opponent in basis.records:
        real = scores.total[unplayed.opponent]
        drawn = _taken_as_drawn(basis, unplayed.opponent)
        adjusted = (
            f", adjusted from {shown(real, scores.unit)} by taking their unplayed "
            f"{rounds_named(drawn)} as drawn"
        )
        why = (
            "the score of the opponent who was paired"
            f"{adjusted if real != term.cap else ''}{narrator.cite('16.4.1', 'dummy')}"
        )
    else:
        why = (
            f"a draw in every round: {shown(scores.draw, scores.unit)} × {basis.rounds}"
            f"{narrator.cite('16.4.2', 'dummy')}"
        )
    return (
        f"the dummy has {dummy}, the lesser of the {narrator.participant}'s own {own} and the cap "
        f"of {cap}. The cap is {why}."
    )


def _virtual(basis: Ledger, score: TeamScore | None, number: int, term: Term) -> str:
    scores = basis.scores(score)
    parts = virtual_opponent(basis, scores, number, term.round)
    before, opposite, after = (shown(part, scores.unit) for part in parts)
    return (
        f"the virtual opponent has {before} before the round + {opposite} in it + {after} from "
        f"{count(basis.rounds - term.round, 'later draw')} = {shown(term.base, scores.unit)}."
    )
