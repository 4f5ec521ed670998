"""Which terms were left out of a sum, and why: C.07 14 and 16.5."""

from collections.abc import Iterator

from c07lint.explain.rounds import kept_terms
from c07lint.explain.telling import Telling, shown
from c07lint.model.explanation import Paragraph
from c07lint.model.tiebreak import Tiebreak
from c07lint.tiebreak.working import Cut, Working

_CUTS = {1: "14.1", 2: "14.2"}
_MEDIANS = {1: "14.3", 2: "14.4"}


def cut_notes(telling: Telling, tiebreak: Tiebreak, working: Working) -> Iterator[Paragraph]:
    if not working.cuts:
        return
    notes = ['"Cut" means left out.'] if telling.is_new("cut") else []
    for index, cut in enumerate(working.cuts):
        again = any(earlier.reason == cut.reason for earlier in working.cuts[:index])
        after_absence = cut.reason == "lowest" and index > 0
        why = _reason(telling, tiebreak, cut, " that remains" * (again or after_absence))
        value = shown(cut.term.value, working.scale)
        notes.append(f"Round {cut.term.round} ({value}) is cut: {why}.")
    notes += _fine_print(telling, tiebreak, working)
    yield Paragraph(" ".join(notes))


def _reason(telling: Telling, tiebreak: Tiebreak, cut: Cut, remaining: str) -> str:
    article = _CUTS.get(tiebreak.cut) or _MEDIANS.get(tiebreak.median)
    cite = telling.cite(article, kind=tiebreak.kind) if article else ""
    match cut.reason:
        case "absence":
            return (
                f"a round that the {telling.participant} chose not to play (a round off or a "
                f"forfeit loss) is cut first{telling.cite('16.5', 'cut')}"
            )
        case "first":
            return f"it is the earliest{remaining}{cite}"
        case "bye":
            return "a pairing bye is cut before any opponent"
    measure = "rating" if tiebreak.kind.family == "rating" else "score"
    opponent = cut.term.source if cut.term.source in ("dummy", "virtual opponent") else "opponent"
    if cut.term.source == "zero":
        return f"it counts the least{remaining}{cite}"
    return f"its {opponent} has the {cut.reason} {measure}{remaining}{cite}"


def _fine_print(telling: Telling, tiebreak: Tiebreak, working: Working) -> Iterator[str]:
    """Why the term that a reader expects to go has stayed."""
    kept = kept_terms(working)
    if low := next((one.term for one in working.cuts if one.reason == "lowest"), None):
        if any(term.value < low.value for term in kept):
            yield "The cut goes by the opponent's score, not by what the round counts."
        if any(term.base == low.base and term.value != low.value for term in kept):
            yield "Among opponents on the same score, the round that counts least is cut."
        if any(term.voluntary for term in kept):
            yield from _absence_kept(telling, tiebreak)


def _absence_kept(telling: Telling, tiebreak: Tiebreak) -> Iterator[str]:
    if telling.ledger.switches.cut != "absences-first":
        cite = telling.cite("16.5", "cut")
        yield f"A round that the {telling.participant} chose not to play gets no priority{cite}."
    elif tiebreak.kind.family == "sonneborn-berger":
        yield (
            f"A round that the {telling.participant} chose not to play is cut in its place only "
            f"if it counts at least as much{telling.cite('16.5', 'cut')}."
        )
