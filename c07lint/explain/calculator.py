"""`c07lint calc`: the basic sums for one player, from items such as `3.5:1` and `bye`."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from c07lint.explain.impossible import impossibilities
from c07lint.explain.narrator import Narrator
from c07lint.explain.notation import Item
from c07lint.explain.rounds import NOTHING, arithmetic, cut_notes, result_in_words
from c07lint.explain.unplayed import stand_in_notes, stand_in_rule, unplayed_notes
from c07lint.model.edition import Edition, Switches
from c07lint.model.explanation import (
    Block,
    Column,
    Equation,
    Explanation,
    Grid,
    Paragraph,
    Section,
    Value,
)
from c07lint.model.scoring import PLAYED, Result
from c07lint.model.span import Span
from c07lint.model.system import System
from c07lint.model.tiebreak import Tiebreak, basic_code
from c07lint.model.tournament import Participant, Round, Tournament
from c07lint.resources import data_file
from c07lint.text import capital, count, figure
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import Ledger
from c07lint.tiebreak.working import Working, kept_terms, shown

PLAYER = 1


def as_tournament(items: Sequence[Item], system: System) -> Tournament:
    """Each opponent plays every round, so no edition adjusts the total that they are given."""
    rest = (Round(0, "", Result.LOSS),) * (len(items) - 1)
    own, opponents = [], []
    for number, item in enumerate(items, PLAYER + 1):
        own.append(Round(0 if item.score is None else number, "", item.result))
        if item.score is not None:
            rounds = (Round(0, "", Result.WIN, points=item.score), *rest)
            opponents.append(Participant(number, "", rounds))
    participants = (Participant(PLAYER, "", tuple(own)), *opponents)
    return Tournament("calc", participants, len(items), lambda *_: Span("calc"), system=system)


_ADJUSTED = {
    "standard": "add 0.5 for each round in which they were absent and unpaired after they "
    "stopped playing",
    "all-draws": "count every round that they did not play as a draw",
}


def calculation(items: Sequence[Item], edition: Edition, round_robin: bool) -> Explanation:
    tournament = as_tournament(items, System.of(round_robin=round_robin, teams=False))
    ledger = Ledger.of(tournament, edition.switches, len(items))
    narrator, terms = Narrator(ledger, edition), len(_working(ledger, basic_code("buchholz")).terms)
    offered = map(tiebreak_named, data_file("tiebreaks.yaml")["calculator"])
    tiebreaks = [one for one in offered if one.cut + 2 * one.median < max(terms, 1)]
    values = tuple(
        Value(None, one.code, each.name, _working(ledger.under(each.switches), one.code).exact)
        for each in (edition, *(other for other in reversed(editions()) if other != edition))
        for one in tiebreaks
    )
    sections = [_sums(narrator, tiebreaks), _rounds(narrator, items, tiebreaks)]
    if len({(one.tiebreak, one.value) for one in values}) > len(tiebreaks):
        sections.append(_editions(ledger, tiebreaks))
    score = narrator.amount(_working(ledger, "PTS").exact or Fraction(0))
    summary = (
        f"{score} from {count(len(items), 'round')} of a "
        f"{'round robin' if round_robin else 'Swiss'}, by the {edition.name} edition of C.07, "
        "FIDE's tie-break regulations."
    )
    return Explanation("", " ".join([summary, *_remarks(items, ledger)]), tuple(sections), values)


def _working(ledger: Ledger, code: str) -> Working:
    return compute.working(ledger, tiebreak_named(code), PLAYER)


def _remarks(items: Sequence[Item], ledger: Ledger) -> Iterator[str]:
    yield from impossibilities(items, ledger)
    if ledger.fixed_pairings:
        yield "Since March 2026, Buchholz must not be used in a round robin (C.07 8)."


def _sums(narrator: Narrator, tiebreaks: Sequence[Tiebreak]) -> Section:
    rows, unit = [], narrator.ledger.scores().unit
    for tiebreak in tiebreaks:
        working = _working(narrator.ledger, tiebreak.code)
        added = " + ".join(
            shown(term.base, unit) + ("" if term.weight is None else f"×{shown(term.weight, unit)}")
            for term in kept_terms(working)
        )
        rows.append((tiebreak.name, figure(working.exact), added or "nothing to add"))
    columns = (Column("Tie-break"), Column("Value", True), Column("Sum"))
    meaning = (
        f"Buchholz adds up the opponents' scores{narrator.cite('8.1')}. Sonneborn-Berger first "
        f"multiplies each by the points scored against that opponent{narrator.cite('9.1')}. A cut "
        "leaves out the lowest opponent, or two; a median leaves out the highest as well."
    )
    return Section("The sums", (Grid(columns, tuple(rows)), Paragraph(meaning)))


def _rounds(narrator: Narrator, items: Sequence[Item], tiebreaks: Sequence[Tiebreak]) -> Section:
    ledger = narrator.ledger
    workings = [_working(ledger, basic_code(one)) for one in ("buchholz", "sonneborn-berger")]
    counted = [
        {term.round: shown(term.value, working.scale) for term in working.terms}
        for working in workings
    ]
    rows = tuple(
        (
            str(at),
            item.text,
            result_in_words(one),
            figure(item.score),
            *(c.get(at, NOTHING) for c in counted),
        )
        for at, (item, one) in enumerate(zip(items, ledger.records[PLAYER], strict=True), 1)
    )
    headings = ("Opponent's score", "Buchholz", "Sonneborn-Berger")
    columns = (
        Column("Rd", True),
        Column("Typed"),
        Column("Result"),
        *(Column(one, True) for one in headings),
    )
    blocks: list[Block] = [Grid(columns, rows)]
    blocks += unplayed_notes(narrator, ledger, None, PLAYER, workings[0].terms)
    if any(item.result not in PLAYED for item in items) and not ledger.fixed_pairings:
        for tiebreak in (one for one in tiebreaks if one.cut == 1):
            notes = cut_notes(narrator, tiebreak, _working(ledger, tiebreak.code))
            blocks += [Paragraph(f"{tiebreak.name}. {note.text}") for note in notes]
    if not ledger.fixed_pairings:
        how = _ADJUSTED[ledger.switches.adjusted_score]
        blocks.append(
            Paragraph(
                "The scores are used as given. For an opponent who missed rounds, give the "
                f"adjusted score: {how}{narrator.cite('16.3')}."
            )
        )
    return Section("Round by round", tuple(blocks))


def _editions(ledger: Ledger, tiebreaks: Sequence[Tiebreak]) -> Section:
    alike: dict[Switches, list[Edition]] = {}
    for one in editions():
        alike.setdefault(one.switches, []).append(one)
    narrators = {
        _span(same): Narrator(ledger.under(switches), same[-1])
        for switches, same in reversed(alike.items())
    }
    rows = tuple(
        (one.name, *(figure(_working(each.ledger, one.code).exact) for each in narrators.values()))
        for one in tiebreaks
    )
    columns = (Column("Tie-break"), *(Column(name, True) for name in narrators))
    blocks: list[Block] = [Grid(columns, rows)]
    for name, narrator in narrators.items():
        if narrator.ledger is not ledger:
            blocks += _reasons(name, narrator)
    return Section("Where the editions differ", tuple(blocks))


def _span(same: Sequence[Edition]) -> str:
    return same[0].name if len(same) == 1 else f"{same[0].name} to {same[-1].name}"


def _reasons(name: str, narrator: Narrator) -> Iterator[Block]:
    ledger = narrator.ledger
    working = _working(ledger, basic_code("buchholz"))
    notes = [
        stand_in_rule(narrator),
        *stand_in_notes(narrator, ledger, None, PLAYER, working.terms),
    ]
    if any(term.voluntary for term in working.terms):
        notes.append(
            f"A cut takes a round off or a forfeit loss first{narrator.cite('16.5')}."
            if ledger.switches.cut == "absences-first"
            else "A cut takes the lowest opponent, even where there is an absence to cut."
        )
    yield Paragraph(f"{capital(name)}. {' '.join(notes)}")
    yield Equation("Buchholz", arithmetic(working))
