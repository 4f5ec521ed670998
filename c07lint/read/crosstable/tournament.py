"""A crosstable that has been read, as a tournament."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from operator import neg

from c07lint.model.scoring import FORFEITS, PLAYED, USUAL, Result, Scoring
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.system import System
from c07lint.model.table import Table
from c07lint.model.tournament import Part, Participant, Round, Tournament, cycle_length, last_paired
from c07lint.read.crosstable.cells import Games
from c07lint.read.crosstable.scores import Reading
from c07lint.read.system import Declaration, Verdict, tell_system
from c07lint.read.tables.cells import as_whole
from c07lint.read.tables.header import Role
from c07lint.read.tables.sheet import Sheet
from c07lint.text import count, figure, plain_number


def tournament_of(
    sheet: Sheet, games: Games, reading: Reading, table: Table, swiss_grid: bool
) -> Tournament:
    starting = _starting_numbers(sheet, reading)
    numbers = starting or games.labels
    order = list(range(len(games.cells[0])))
    if not games.rounds_known:
        order.sort(key=lambda index: _lateness([record[index] for record in reading.records]))

    @cache
    def renumbered(one: Round) -> Round:
        if one.opponent > sheet.size:
            label = one.opponent - sheet.size  # it must not turn into somebody's starting number
            return replace(one, opponent=label + max(numbers) if label in numbers else label)
        return replace(one, opponent=numbers[one.opponent - 1]) if one.opponent else one

    field = [
        Participant(
            number, row.name, tuple(renumbered(own[at]) for at in order), row.rating, row.fide_id
        )
        for number, row, own in zip(numbers, table.rows, reading.records, strict=True)
    ]
    rounds, rows = last_paired(field), {number: row for row, number in enumerate(numbers)}

    def locate(participant: Participant, part: Part) -> Span:
        row = rows[participant.number]
        if isinstance(part, int):
            return sheet.locate(row, games.cells[row][order[part - 1]].column)
        return table.locate(table.rows[row], "name" if part == "number" else part)

    heading = sheet.grid.locate(sheet.header, games.columns[0])
    played = (one for record in reading.records for one in record if one.result in PLAYED)
    tournament = Tournament(
        table.file,
        tuple(
            sorted(
                (replace(one, rounds=one.rounds[:rounds]) for one in field),
                key=lambda one: one.number,
            )
        ),
        rounds,
        locate,
        name=table.title,
        start_dates=table.start_dates,
        scheduled_rounds=len(order) if len(order) > rounds else None,
        numbered=starting is not None,
        spans=dict.fromkeys(("system", "rounds", "scoring", "match_scoring"), heading),
        rounds_known=games.rounds_known,
        colours_known=all(one.colour for one in played),
        ratings_known=any(row.rating for row in table.rows),
        table_rows={table.rows[row].place: number for number, row in rows.items()},
        details=lambda one: table.details(table.rows[rows[one.number]]),
        teams=sheet.teams,
    )
    if swiss_grid:
        free = {
            one.number: tuple(at for at, cell in enumerate(one.rounds, 1) if not cell.opponent)
            for one in tournament.participants
        }
        tournament = replace(tournament, gaps={number: own for number, own in free.items() if own})
    if sheet.teams:
        tournament = replace(
            tournament,
            boards=reading.boards,
            match_scoring=reading.scoring,
            bye_game_points=reading.bye_game_points,
            primary=reading.primary,
            game_points_known=reading.boards is not None,
        )
    verdict = _system(tournament, swiss_grid)
    return replace(
        tournament,
        system=verdict.system,
        system_reason=verdict.reason,
        system_declared=verdict.declared,
        cycles=verdict.cycles,
        scoring=USUAL if sheet.teams else reading.scoring,
        remarks=tuple(Remark(*one, heading) for one in _assumptions(tournament, reading)),
    )


def with_sure_ranks(table: Table, reading: Reading) -> Table:
    """With no scores printed, an order against the games may only show what a bye was worth."""
    if any(row.points is not None or any(row.values) for row in table.rows):
        return table
    ranked = sorted(
        zip((row.rank or 0 for row in table.rows), map(neg, reading.totals()), strict=True)
    )
    in_order = all(above <= below for (_, above), (_, below) in pairwise(ranked))
    if in_order or all(one.result in PLAYED for record in reading.records for one in record):
        return table
    message = "The table prints no scores, and its order is not that of the games that it shows"
    remark = Remark(
        "no-ranks", f"{message}, so it was not checked", table.locate(table.rows[0], "rank")
    )
    rows = tuple(row._replace(rank=None) for row in table.rows)
    return replace(table, rows=rows, remarks=(*table.remarks, remark))


def _starting_numbers(sheet: Sheet, reading: Reading) -> list[int] | None:
    """A column headed `No.` that runs with the scores may be no more than the ranks."""
    for column in sheet.columns(Role.NUMBER) + sheet.columns(Role.COUNTER):
        numbers = [as_whole(text) or 0 for text in sheet.texts(column)]
        if not all(numbers) or len(set(numbers)) < sheet.size:
            continue
        score = reading.score_column
        scores = reading.totals() if score is None else sheet.figures(score)
        in_order = [score or 0 for _, score in sorted(zip(numbers, scores, strict=True))]
        rises = any(above < below for above, below in pairwise(in_order))
        # Far higher numbers are a federation's IDs.
        if sheet.roles[column] is Role.NUMBER or (rises and max(numbers) <= 2 * sheet.size):
            return numbers
    return None


def _lateness(cells: Sequence[Round]) -> tuple[bool, int]:
    """A last round with no result would not count, and a leaver is known by closing forfeits."""
    results = [one.result for one in cells if one.opponent]
    return any(one is not Result.PENDING for one in results), sum(
        one in FORFEITS for one in results
    )


def _system(tournament: Tournament, swiss_grid: bool) -> Verdict:
    field, rounds, teams = tournament.participants, tournament.rounds, tournament.teams
    swiss = System.of(round_robin=False, teams=teams)
    if swiss_grid:
        return Verdict(swiss, "few of those in the grid have met")
    if not tournament.rounds_known:
        system, cycles = (
            System.of(round_robin=True, teams=teams),
            rounds // cycle_length(len(field)),
        )
        return Verdict(system, "the table is a grid of all against all", True, cycles)
    columns = tournament.scheduled_rounds or rounds
    # Row numbers fit a Berger table only by chance, so they cannot show rounds still to come.
    scheduled = tournament.scheduled_rounds if tournament.numbered else columns
    verdict = tell_system(Declaration(), field, rounds, scheduled, teams)
    if verdict.system is None and columns < cycle_length(len(field)):
        return Verdict(
            swiss, f"the crosstable has {count(columns, 'round')}, too few for all to meet"
        )
    return verdict


def _assumptions(tournament: Tournament, reading: Reading) -> Iterator[tuple[str, str]]:
    yield "crosstable", "The games are read from the crosstable, as there is no results file"
    if not tournament.rounds_known:
        yield "no-rounds", "A grid gives no rounds or colours, so any round named here is made up"
    scale = _in_words(reading.scoring)
    if tournament.teams:
        boards = f"have {count(reading.boards, 'board')} and to " if reading.boards else ""
        shown = reading.score_column is not None and reading.primary != "GP"
        basis = "as in the table" if shown else "which no score confirms"
        yield "scoring", f"Matches are taken to {boards}score {scale}, {basis}"
    elif scale != _in_words(USUAL):
        yield "scoring", f"Games are taken to score {scale}, as in the table"
    for word, points in reading.by_the_sums:
        written = f"`{word}`" if word else "A round without a game"
        yield "byes", f"{written} is taken to be worth {figure(points)}, as the scores show"
    if tournament.gaps:
        who = count(len(tournament.gaps), "participant")
        yield "gaps", f"A grid shows no byes, so the scores of {who} with fewer games are not sure"


def _in_words(scale: Scoring) -> str:
    return "-".join(str(plain_number(one)) for one in (scale.win, scale.draw, scale.loss))
