"""A working as a table of rounds and a line of arithmetic, and why terms were cut."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping

from c07lint.explain.narrator import Narrator
from c07lint.model.explanation import Column, Grid, Paragraph
from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import Round
from c07lint.text import figure
from c07lint.tiebreak.ledger import GAMES, Ledger
from c07lint.tiebreak.working import Cut, Term, Working, kept_terms, shown

NOTHING = "-"
Cell = Callable[[Round, Term | None], str]

_COLOURS = {"w": ", White", "b": ", Black", "": ""}
_RESULTS = {Result.PAIRING_BYE: "pairing bye", Result.ZERO_BYE: "not paired"}
_MEANINGS = {
    Result.FORFEIT_WIN: "A forfeit is a {game} that was paired but not played.",
    Result.FORFEIT_LOSS: "A forfeit is a {game} that was paired but not played.",
    Result.PAIRING_BYE: "The pairing bye goes to the {participant} left over in an odd field.",
    Result.FULL_BYE: "A full-point bye is a round off that is scored as a win.",
    Result.HALF_BYE: "A half-point bye is a round off, on request, that is scored as a draw.",
    Result.ZERO_BYE: '"Not paired" is a round off for no points (a zero-point bye), which '
    "includes any before entering or after leaving.",
}


def rounds_grid(
    narrator: Narrator,
    number: int,
    working: Working,
    extra: Mapping[str, Cell] | None = None,
    basis: Ledger | None = None,
    heading: str = "Counts",
) -> Grid:
    """A row for each round. `basis` holds the results, if they are not the real ones."""
    cells, cut = extra or {}, [one.term for one in working.cuts]
    by_round = defaultdict(list)
    for term in working.terms:
        by_round[term.round].append(term)
    rows = []
    for index, one in enumerate((basis or narrator.ledger).records[number]):
        real = narrator.ledger.records[number][index]
        result = result_in_words(one) if one.result is real.result else "taken as drawn"
        terms: list[Term | None] = [*by_round[index + 1]] or [None]
        for found in terms:
            row = (
                str(index + 1),
                _opponent(narrator, number, index),
                result,
                *(cell(one, found) for cell in cells.values()),
                shown(found.value, working.scale) if found else NOTHING,
            )
            rows.append((*row, "cut" if found in cut else "") if cut else row)
    columns = (
        Column("Rd", True),
        Column("Opponent"),
        Column("Result"),
        *(Column(one, True) for one in (*cells, heading)),
    )
    return Grid((*columns, Column("")) if cut else columns, tuple(rows))


def result_in_words(one: Round) -> str:
    if one.result in GAMES - {Result.PENDING}:
        return f"{one.result}{_COLOURS[one.colour]}"
    return _RESULTS.get(one.result, one.result.value)


def result_meanings(narrator: Narrator, number: int) -> Iterator[Paragraph]:
    """What each kind of unplayed round in this record is."""
    meanings = (
        _MEANINGS[one.result].format(game=narrator.game, participant=narrator.participant)
        for one in narrator.ledger.records[number]
        if one.result in _MEANINGS
    )
    if new := [meaning for meaning in meanings if narrator.is_new(meaning)]:
        yield Paragraph(" ".join(new))


def arithmetic(working: Working) -> str:
    """`3.5 + 4 + 3 = 10.5`."""
    kept, value = kept_terms(working), figure(working.exact)
    if working.value is None:
        return "no value"
    if working.operation == "other" or len(kept) < 2:
        return value
    added = " + ".join(shown(term.value, working.scale) for term in kept).replace("+ -", "- ")
    if working.operation == "sum":
        return f"{added} = {value}"
    rounded = ", rounded to a whole number" if working.operation == "rounded mean" else ""
    return f"({added}) / {len(kept)} = {value}{rounded}"


def _opponent(narrator: Narrator, number: int, index: int) -> str:
    opponent = narrator.ledger.tournament.by_number[number].rounds[index].opponent
    if opponent in narrator.ledger.left_out:
        return f"{narrator.label(opponent)}, cancelled"
    return narrator.label(opponent) if opponent else NOTHING


_CUTS = {1: "14.1", 2: "14.2"}
_MEDIANS = {1: "14.3", 2: "14.4"}


def cut_notes(narrator: Narrator, tiebreak: Tiebreak, working: Working) -> Iterator[Paragraph]:
    if not working.cuts:
        return
    notes = ['"Cut" means left out.'] if narrator.is_new("cut") else []
    for index, cut in enumerate(working.cuts):
        again = any(earlier.reason == cut.reason for earlier in working.cuts[:index])
        after_absence = cut.reason == "lowest" and index > 0
        why = _reason(narrator, tiebreak, cut, " that remains" * (again or after_absence))
        value = shown(cut.term.value, working.scale)
        notes.append(f"Round {cut.term.round} ({value}) is cut: {why}.")
    notes += _fine_print(narrator, tiebreak, working)
    yield Paragraph(" ".join(notes))


def _reason(narrator: Narrator, tiebreak: Tiebreak, cut: Cut, remaining: str) -> str:
    article = _CUTS.get(tiebreak.cut) or _MEDIANS.get(tiebreak.median)
    cite = narrator.cite(article, kind=tiebreak.kind) if article else ""
    match cut.reason:
        case "absence":
            return (
                f"a round that the {narrator.participant} chose not to play (a round off or a "
                f"forfeit loss) is cut first{narrator.cite('16.5', 'cut')}"
            )
        case "first":
            return f"it is the earliest{remaining}{cite}"
        case "last":
            return f"it is the latest{remaining}{cite}"
        case "bye":
            return "a pairing bye is cut before any opponent"
    measure = "rating" if tiebreak.kind.family == "rating" else "score"
    if tiebreak.kind.rests_on == "their-opponents":
        measure = "performance"
    opponent = cut.term.source if cut.term.source in ("dummy", "virtual opponent") else "opponent"
    if cut.term.source == "zero":
        return f"it counts the least{remaining}{cite}"
    return f"its {opponent} has the {cut.reason} {measure}{remaining}{cite}"


def _fine_print(narrator: Narrator, tiebreak: Tiebreak, working: Working) -> Iterator[str]:
    """Why the term that a reader expects to go has stayed."""
    kept = kept_terms(working)
    if low := next((one.term for one in working.cuts if one.reason == "lowest"), None):
        if any(term.value < low.value for term in kept):
            yield "The cut goes by the opponent's score, not by what the round counts."
        if any(term.base == low.base and term.value != low.value for term in kept):
            yield "Among opponents on the same score, the round that counts least is cut."
        if any(term.voluntary for term in kept):
            yield from _absence_kept(narrator, tiebreak)


def _absence_kept(narrator: Narrator, tiebreak: Tiebreak) -> Iterator[str]:
    if narrator.ledger.switches.cut != "absences-first":
        cite = narrator.cite("16.5", "cut")
        yield f"A round that the {narrator.participant} chose not to play gets no priority{cite}."
    elif tiebreak.kind.family == "sonneborn-berger":
        yield (
            f"A round that the {narrator.participant} chose not to play is cut in its place only "
            f"if it counts at least as much{narrator.cite('16.5', 'cut')}."
        )
