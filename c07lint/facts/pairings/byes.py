"""Which byes the pairing gave, which were asked for, and what they were worth."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction

from c07lint.facts.pairings.survey import Cell, Survey
from c07lint.facts.points import WrongScore
from c07lint.model.scoring import Result, Scoring
from c07lint.model.tournament import Tournament


def by_round(survey: Survey, result: Result) -> dict[int, list[Cell]]:
    """The bye of a two-game round is listed once."""
    found: dict[int, dict[int, Cell]] = defaultdict(dict)
    for cell in survey.unearned:
        if cell.entry.result is result:
            found[survey.pairing_of(cell.round)].setdefault(cell.row.number, cell)
    return {number: list(found[number].values()) for number in sorted(found)}


def allocated_byes(survey: Survey) -> list[Cell]:
    """An unclear code counts only where it is the round's one candidate.

    Some programs write `F` for this bye: then no round has two, and there is no `U`.
    """
    if coded := by_round(survey, Result.PAIRING_BYE):
        return [
            cell
            for cells in coded.values()
            for cell in cells
            if len(cells) == 1 or not cell.entry.inferred
        ]
    full = by_round(survey, Result.FULL_BYE).values()
    return [cells[0] for cells in full] if all(len(cells) == 1 for cells in full) else []


def byes_after_free_points(survey: Survey) -> Iterator[tuple[Cell, Cell, Result]]:
    """An allocated bye, the earlier round that most surely bars it, and what that round was."""
    allocated = allocated_byes(survey)
    keys = {(cell.row.number, cell.round) for cell in allocated}
    scoring = _scoring(survey.tournament)

    def kind(cell: Cell) -> Result | None:
        entry = cell.entry
        if (cell.row.number, cell.round) in keys:
            return Result.PAIRING_BYE
        if entry.result is Result.FORFEIT_WIN:
            return entry.result
        points = scoring.points(entry.result) if entry.points is None else entry.points
        return Result.FULL_BYE if points >= scoring.win else None

    for bye in filter(survey.trusts, allocated):
        earlier = (
            Cell(bye.row, number)
            for number, entry in enumerate(bye.row.rounds[: bye.round], 1)
            if survey.pairing_of(number) < survey.pairing_of(bye.round)
            and entry.result not in (Result.WIN, Result.DRAW, Result.LOSS, Result.PENDING)
        )
        bars = [(cell, was) for cell in earlier if (was := kind(cell)) and survey.trusts(cell)]
        if survey.games_to_a_round > 1:  # one forfeited game is not a forfeited round
            bars = [bar for bar in bars if bar[1] is not Result.FORFEIT_WIN]
        if bars:
            yield (
                bye,
                *min(bars, key=lambda bar: (bar[1] is Result.FULL_BYE, bar[0].entry.inferred)),
            )


def in_separate_sections(tournament: Tournament, cells: Sequence[Cell]) -> bool:
    """No chain of opponents leads from one of these participants to another."""
    reached: set[int] = set()
    for cell in cells:
        if cell.row.number in reached:
            return False
        section, waiting = {cell.row.number}, [cell.row]
        while waiting:
            new = {one.opponent for one in waiting.pop().rounds} - section
            new &= tournament.by_number.keys()
            section |= new
            waiting += (tournament.by_number[number] for number in new)
        if len(section) < 3:
            return False
        reached |= section
    return True


def is_before_entry(cell: Cell) -> bool:
    before = cell.row.rounds[: cell.round - 1]
    return not any(one.opponent or one.result is Result.PAIRING_BYE for one in before)


def half_point_byes(survey: Survey) -> Iterator[list[Cell]]:
    """Each participant's, without the rounds before a late entry."""
    taken: dict[int, list[Cell]] = defaultdict(list)
    for cells in by_round(survey, Result.HALF_BYE).values():
        for cell in filter(survey.trusts, cells):
            if not is_before_entry(cell):
                taken[cell.row.number].append(cell)
    yield from taken.values()


def may_be_written_as_half(survey: Survey) -> bool:
    """The allocated bye is worth a draw and the file has none, so an `H` may stand for it."""
    scoring = _scoring(survey.tournament)
    return scoring.points(Result.PAIRING_BYE) == scoring.draw and not allocated_byes(survey)


def implied_values(survey: Survey, misstated: Iterable[WrongScore]) -> list[tuple[Cell, Fraction]]:
    """What each participant's allocated bye must be worth, if byes explain every wrong score."""
    wrong = {one.participant.number: one for one in misstated if one.score != "GP"}
    if not wrong:
        return []
    scoring = _scoring(survey.tournament)
    held: dict[int, list[Cell]] = defaultdict(list)
    for cell in survey.unearned:
        if cell.entry.result is Result.PAIRING_BYE:
            held[cell.row.number].append(cell)
    if not wrong.keys() <= held.keys():
        return []
    values = []
    for number, cells in held.items():
        if cells[0].row.points is None or not all(_settled(survey, cell) for cell in cells):
            continue
        value = scoring.points(Result.PAIRING_BYE)
        if score := wrong.get(number):
            value += (score.published - score.computed) / len(cells)
            if value not in (0, scoring.loss, scoring.draw, scoring.win):
                return []
        values.append((cells[0], value))
    return sorted(values, key=lambda one: one[0].round)


def _settled(survey: Survey, cell: Cell) -> bool:
    column = (row.rounds[cell.round - 1] for row in survey.tournament.participants)
    plain = cell.entry.points is None and not cell.entry.inferred
    return plain and survey.trusts(cell) and all(one.result is not Result.PENDING for one in column)


def _scoring(tournament: Tournament) -> Scoring:
    return tournament.match_scoring if tournament.teams else tournament.scoring
