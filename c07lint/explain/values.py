"""The working of a tie-break that gives each participant a number."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from c07lint.explain.groups import board_rule
from c07lint.explain.narrator import Narrator
from c07lint.explain.rounds import (
    NOTHING,
    Cell,
    arithmetic,
    cut_notes,
    result_meanings,
    rounds_grid,
)
from c07lint.explain.unplayed import unplayed_notes
from c07lint.model.explanation import Block, Column, Equation, Grid, Paragraph
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.text import capital, figure
from c07lint.tiebreak import compute
from c07lint.tiebreak.families.sonneborn_berger import factors
from c07lint.tiebreak.ledger import GAMES, Ledger
from c07lint.tiebreak.working import Working, shown


class _Case(NamedTuple):
    narrator: Narrator
    tiebreak: Tiebreak
    number: int
    working: Working

    def grid(
        self, extra: dict[str, Cell] | None = None, basis: Ledger | None = None
    ) -> Iterator[Block]:
        yield rounds_grid(self.narrator, self.number, self.working, extra, basis)
        yield from result_meanings(self.narrator, self.number)


def value_blocks(narrator: Narrator, tiebreak: Tiebreak, number: int) -> Iterator[Block]:
    working = compute.working(narrator.ledger, tiebreak, number)
    layout = _LAYOUTS[tiebreak.kind.explained_as]
    yield from layout(_Case(narrator, tiebreak, number, working))
    yield from cut_notes(narrator, tiebreak, working)
    if working.value is None:
        yield Paragraph(
            f"No {narrator.game} played over the board is left to go by, so there is no value. "
            "C.07 has no rule for this; c07lint puts it below any value."
        )
    else:
        yield Equation(capital(tiebreak.name), _last_line(tiebreak, working))


def _last_line(tiebreak: Tiebreak, working: Working) -> str:
    steps, value = [figure(step.value) for step in working.steps], figure(working.exact)
    if tiebreak.kind.explained_as == "schedule-strength":
        return f"{steps[0]} / {steps[1]} + {steps[2]} = {value}"
    if tiebreak.kind.explained_as == "performance":
        return f"{steps[0]} + {steps[2]} = {value}".replace("+ -", "- ")
    return arithmetic(working)


def _plain(case: _Case) -> Iterator[Block]:
    """Sound for any working, whatever its family."""
    if case.working.terms or case.working.operation != "other":
        yield from case.grid()
    yield from _steps(case.working)


def _other_rulebook(case: _Case) -> Iterator[Block]:
    """US Chess and the Olympiad, whose steps say where they depart from the plain score."""
    narrator, tiebreak, _, working = case
    layout, ledger = tiebreak.kind.explained_as, narrator.ledger
    score: TeamScore | None = "MP" if ledger.primary else None
    extra: dict[str, Cell] = {}
    if layout == "cumulative":
        extra["Running score"] = _base_cell(working.scale)
    elif layout != "opponents-cumulative" and any(term.source != "own" for term in working.terms):
        ours: TeamScore | None = "GP" if ledger.primary else None
        extra, legend = _opponent_cells(case, ledger, score, ours)
        yield from narrator.once(legend)
    yield from case.grid(extra)
    if any(term.source == "zero" for term in working.terms):
        lacking = "an opponent" if ledger.primary else "a game"
        yield from narrator.once(f"By these rules, a round without {lacking} counts 0.")
    if layout == "modified-median":
        *adjustments, even = working.steps
        yield from _steps(working._replace(steps=adjustments))
        yield Paragraph(f"{capital(even.label)} {figure(even.value)}.")
    else:
        yield from _steps(working)


def _steps(working: Working) -> Iterator[Block]:
    return (Equation(capital(step.label), figure(step.value)) for step in working.steps)


def _opponents(case: _Case) -> Iterator[Block]:
    narrator, tiebreak, number, working = case
    basis = narrator.ledger
    theirs, ours = factors(tiebreak)
    if tiebreak.fore or tiebreak.kind.explained_as == "last-round-drawn":
        basis = basis.last_round_drawn
        yield from _fore_note(narrator, basis)
    extra, legend = _opponent_cells(case, basis, theirs, ours)
    yield from narrator.once(legend)
    yield from case.grid(extra, basis)
    yield from unplayed_notes(narrator, basis, theirs, number, working.terms)


def _opponent_cells(
    case: _Case, basis: Ledger, theirs: TeamScore | None, ours: TeamScore | None
) -> tuple[dict[str, Cell], str]:
    """The columns that lead from an opponent's score to a term, and what they mean."""
    narrator, _, number, working = case
    cells = {"Score": _score_cell(basis, theirs)}
    legend = f'"Score" is the opponent\'s total of {narrator.points(theirs)}'
    if any(term.weight is not None for term in working.terms):
        scores, unit, record = basis.scores(theirs), basis.scores(ours).unit, basis.records[number]
        if any(t.base != scores.total.get(record[t.round - 1].opponent) for t in working.terms):
            cells["Taken as"] = _base_cell(scores.unit)
        cells["Times"] = lambda _, term: f"× {shown(term.weight or 0, unit)}" if term else NOTHING
        legend += f', and "Times" the {narrator.points(ours)} credited for that round'
    return cells, f"{legend}."


def _base_cell(unit: int) -> Cell:
    return lambda _, term: shown(term.base, unit) if term else NOTHING


def _fore_note(narrator: Narrator, basis: Ledger) -> Iterator[Paragraph]:
    if basis is narrator.ledger:
        yield from narrator.once(
            "The last round has not been reached, so Fore Buchholz is the same as Buchholz."
        )
    else:
        yield from narrator.once(
            f"For Fore Buchholz every {narrator.game} paired in round {basis.rounds} is taken as "
            f"drawn, so the scores here can differ from the real ones{narrator.cite('8.3')}."
        )


def _score_cell(basis: Ledger, score: TeamScore | None) -> Cell:
    scores = basis.scores(score)
    return lambda one, _: (
        shown(scores.total[one.opponent], scores.unit) if one.opponent in scores.total else NOTHING
    )


def _schedule_strength(case: _Case) -> Iterator[Block]:
    narrator, tiebreak, _, working = case
    yield from _opponents(case)
    strength, divisor, secondary = working.steps
    added = " + ".join(shown(term.value, working.scale) for term in working.terms) or "0"
    other = narrator.points(narrator.ledger.secondary)
    yield from narrator.once(
        "The divisor is set by the event's list."
        if tiebreak.divisor
        else f"The divisor is the most {narrator.points()} possible in the event over the most "
        f"{other} possible in one match, rounded down{narrator.cite('13.4.2')}."
    )
    yield Equation(strength.label, f"{added} = {figure(strength.value)}")
    yield Equation("Divisor", figure(divisor.value))
    yield Equation(f"Secondary score ({other})", figure(secondary.value))


def _koya(case: _Case) -> Iterator[Block]:
    narrator, tiebreak, _, working = case
    moved = f", moved by the event's limit{narrator.cite('14.5')}" if tiebreak.limit else ""
    yield from narrator.once(
        f"Only rounds against an opponent with at least {figure(working.steps[0].value)} count: "
        f'half the greatest possible score{moved}. "Score" is the opponent\'s total of '
        f"{narrator.points(tiebreak.score)}."
    )
    yield from case.grid({"Score": _score_cell(narrator.ledger, tiebreak.score)})


def _over_opponents(case: _Case) -> Iterator[Block]:
    """One figure from each opponent met over the board."""
    narrator, tiebreak, number, working = case
    kind, ledger = tiebreak.kind, narrator.ledger
    if tiebreak.fore:
        yield from _fore_note(narrator, ledger.last_round_drawn)
    yield from narrator.once(f"Each round counts the opponent's {kind.from_each_opponent}.")
    yield from case.grid()
    record = ledger.records[number]
    if any(one.result not in GAMES for one in record):
        yield from narrator.once(
            f"Only {narrator.games} played over the board count here: no bye and no forfeit."
        )
    if "ratings" in kind.needs:
        yield from _unrated(narrator, [record[term.round - 1].opponent for term in working.terms])
    if kind.method and working.terms:
        yield from narrator.once(kind.method)
    yield from _steps(working)


def _unrated(narrator: Narrator, numbers: list[int]) -> Iterator[Paragraph]:
    participants, rating = narrator.ledger.tournament.by_number, narrator.ledger.switches.unrated
    if unrated := [one for one in dict.fromkeys(numbers) if participants[one].rating is None]:
        yield from narrator.once(f"Unrated, and counted as {rating}: {narrator.names(unrated)}.")


def _rating(case: _Case) -> Iterator[Block]:
    return _unrated(case.narrator, [case.number])


def _progressive(case: _Case) -> Iterator[Block]:
    points = case.narrator.points(case.tiebreak.score)
    yield from case.narrator.once(f"Each round counts the total of {points} reached by its end.")
    yield from case.grid()


def _standard_points(case: _Case) -> Iterator[Block]:
    yield from case.narrator.once(
        "A round counts 1 for outscoring the opponent and 0.5 for equalling them. An unplayed "
        "round counts 1 if it brought more than a draw, and 0.5 if it brought as much."
    )
    yield from case.grid()


def _secondary_score(case: _Case) -> Iterator[Block]:
    points = case.narrator.points(case.narrator.ledger.secondary)
    yield from case.narrator.once(f"Each round counts the {points} that it brought.")
    yield from case.grid()


def _board_count(case: _Case) -> Iterator[Block]:
    scale = case.working.scale
    yield Grid(
        (Column("Board", True), Column("Points", True), Column("Counts", True)),
        tuple(
            (str(term.round), shown(term.base, scale), shown(term.value, scale))
            for term in case.working.terms
        ),
    )
    yield from board_rule(case.narrator)


# By `explained_as` in `data/tiebreaks.yaml`.
_LAYOUTS: dict[str | None, Callable[[_Case], Iterator[Block]]] = {
    None: _plain,
    "opponents-scores": _opponents,
    "last-round-drawn": _opponents,
    "opponents-figures": _over_opponents,
    "performance": _over_opponents,
    "own-rating": _rating,
    "progressive": _progressive,
    "standard-points": _standard_points,
    "secondary-score": _secondary_score,
    "board-count": _board_count,
    "schedule-strength": _schedule_strength,
    "koya": _koya,
    "other-rulebook": _other_rulebook,
    "modified-median": _other_rulebook,
    "cumulative": _other_rulebook,
    "opponents-cumulative": _other_rulebook,
}
