"""The reading of a table under which its games hold best, and whether it holds well enough."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from c07lint.model.errors import InputError, Problem
from c07lint.model.frozen import frozen
from c07lint.model.scoring import Result
from c07lint.model.tiebreak import basic_code
from c07lint.model.tournament import Round
from c07lint.read.crosstable.cells import Games
from c07lint.read.crosstable.grid import as_swiss, by_opponent
from c07lint.read.crosstable.matches import between_players, read_matches
from c07lint.read.crosstable.notation import notations
from c07lint.read.crosstable.rounds import by_round, seems_to_hold_games
from c07lint.read.crosstable.scores import Figures, Reading, has_games, printed_scale, read_games
from c07lint.read.tables.assembly import MOST_PROBLEMS
from c07lint.read.tables.header import NAMING, Role
from c07lint.read.tables.labels import meanings
from c07lint.read.tables.sheet import Sheet
from c07lint.read.tables.vocabulary import plain, words
from c07lint.text import count, figure, printable

_FEW_SLIPS = 8  # unanswered cells; one wrong number leaves two
_MOST_MARKS = 5
_LARGEST_ROUND_ROBIN = 20
_SETTLED = (True, 5, True)  # a `_merit` that no reading without known colours can reach
_WHOLE_LIST = "Save the whole list (on Chess-Results, add `&zeilen=99999` to the address)"
_OR_THE_TRF = "give the event's TRF as well."
_SCORES = ("PTS", "MPTS", "GPTS")
_OPPOSITE = {
    Result.WIN: Result.LOSS,
    Result.LOSS: Result.WIN,
    Result.FORFEIT_WIN: Result.FORFEIT_LOSS,
    Result.FORFEIT_LOSS: Result.FORFEIT_WIN,
}


@frozen(eq=False)
class Crosstable:
    sheet: Sheet  # with the rounds and the score among its roles
    games: Games | None = None
    reading: Reading | None = None
    doubt: Problem | None = None  # why the games cannot be relied on
    problems: tuple[Problem, ...] = ()  # single cells that cannot be read
    swiss_grid: bool = False
    agreeing: int = 0  # the cells whose other side tells the same game
    told: int = 0  # the cells with an opponent and a result


def read_crosstable(sheet: Sheet) -> Crosstable | None:
    """None if the table holds no games."""
    try:
        found = [one for games in by_round(sheet) for one in _readings(sheet, games)]
    except InputError as error:
        return Crosstable(sheet, problems=error.problems)
    if not any(one.reading and one.reading.adding_up and one.agreeing for one in found):
        found += [one for games in by_opponent(sheet) for one in _readings(sheet, games)]
    best = max(found, key=_merit, default=None)
    if best and best.games and best.reading and _is_convincing(best, best.games, best.reading):
        return _judged(best, best.games, best.reading)
    if (column := seems_to_hold_games(sheet)) is None:
        return None
    cause = "The games of this table were not understood: its cells do not name each other back"
    cure = f"Rows may have been sorted or removed. {_WHOLE_LIST}, or {_OR_THE_TRF}"
    return Crosstable(sheet, doubt=Problem(sheet.locate(0, column), cause, cure))


def _readings(sheet: Sheet, games: Games) -> Iterator[Crosstable]:
    if sum(len(cell.marks) > _MOST_MARKS for own in games.cells for cell in own) > sheet.size / 2:
        return  # several rounds have run together
    columns = _figures(sheet, games)
    swiss_grid = not games.rounds_known and _is_of_a_swiss(sheet, games)
    if swiss_grid:
        games = as_swiss(games)
    headed = [codes for at in columns if (codes := meanings(sheet.heading(at)))]
    merits: list[tuple[float, ...]] = []
    for notation in notations(games, lambda: max(merits, default=()) > _SETTLED):
        teams = sheet.teams or any(codes[0] == "MPTS" for codes in headed)
        if printed := printed_scale(notation):
            reading = read_games(notation, printed, columns, teams, not swiss_grid)
        else:
            reading = read_matches(notation, columns)
            if not teams and reading.primary == "GP" and _are_players(sheet, reading):
                reading = between_players(reading)
            else:
                teams = True
        reading.known_colours = notation.known_colours
        told = list(_agreeing(reading.records))
        found = Crosstable(replace(sheet, teams=teams), games, reading, swiss_grid=swiss_grid)
        found = replace(found, agreeing=sum(told), told=len(told))
        merits.append(_merit(found))
        yield found


def _are_players(sheet: Sheet, reading: Reading) -> bool:
    """Blitz events play two games a round, or four, and rank by their points."""
    return reading.boards == 2 or (reading.boards == 4 and Role.RATING in sheet.roles)


def _figures(sheet: Sheet, games: Games) -> dict[int, Figures]:
    """The columns that may hold the score: those that say so, or else any."""
    name = sheet.columns(*NAMING)[0]
    unlikely = (Role.RANK, Role.NUMBER, Role.FIDE_ID, Role.RATING)
    columns = {
        at: figures
        for at in range(name + 1, len(sheet.roles))
        if at not in games.columns
        and sheet.roles[at] not in unlikely
        and any(figures := sheet.figures(at))
        and max(filter(None, figures)) < 1000
    }
    order = sorted(columns, key=lambda at: not _is_headed_as_score(sheet, at))
    return {at: columns[at] for at in order[:20] if not _is_another_tiebreak(sheet, at)}


def _is_headed_as_score(sheet: Sheet, column: int) -> bool:
    codes = meanings(sheet.heading(column))
    return sheet.roles[column] is Role.POINTS or (bool(codes) and codes[0] in _SCORES)


def _is_another_tiebreak(sheet: Sheet, column: int) -> bool:
    return bool(meanings(sheet.heading(column))) and not _is_headed_as_score(sheet, column)


def _is_of_a_swiss(sheet: Sheet, games: Games) -> bool:
    """Some programs print a Swiss as a grid too, in which most cells stay empty."""
    most = max(sum(bool(cell.marks) for cell in own) for own in games.cells)
    if most >= sheet.size - 1:
        return False
    titles = (plain(sheet.grid.text(row)) for row in range(sheet.header))
    if any(words("swiss").search(words("swiss_programs").sub("", one)) for one in titles):
        return True
    buchholz = any(
        code.startswith(basic_code("buchholz"))
        for one in sheet.grid.rows[sheet.header]
        for code in meanings(one)
    )
    return 2 * most < sheet.size and (buchholz or sheet.size > _LARGEST_ROUND_ROBIN)


def _agreeing(records: Sequence[Sequence[Round]]) -> Iterator[bool]:
    for row, record in enumerate(records, 1):
        for index, one in enumerate(record):
            if 0 < one.opponent <= len(records) and one.result is not Result.PENDING:
                theirs = records[one.opponent - 1][index]
                fits = theirs.result is _OPPOSITE.get(one.result, one.result)
                both_absent = theirs.result is one.result is Result.FORFEIT_LOSS
                yield theirs.opponent == row and (fits or both_absent)


def _merit(found: Crosstable) -> tuple[float, ...]:
    reading = found.reading
    if reading is None:
        return ()
    share = found.agreeing / (found.told or 1)
    adding_up = reading.adding_up / found.sheet.size
    rough = (adding_up > 0, round(5 * share), reading.known_colours, round(3 * adding_up))
    return *rough, round(5 * reading.known), found.agreeing, adding_up, reading.known


def _is_convincing(found: Crosstable, games: Games, reading: Reading) -> bool:
    """In a small table, a few cells of any column may mirror each other by chance."""
    if games.rounds_known and seems_to_hold_games(found.sheet) is not None:
        return True
    marked = sum(bool(cell.opponent and cell.marks) for own in games.cells for cell in own)
    if not has_games(reading) or 2 * found.agreeing <= marked:
        return False
    enough = found.agreeing >= max(found.sheet.size, 6)
    return (reading.adding_up > 0 and found.agreeing >= found.sheet.size - 1) or (
        enough and reading.known > 0.8
    )


def _judged(found: Crosstable, games: Games, reading: Reading) -> Crosstable:
    sheet, score = found.sheet, reading.score_column
    roles = dict.fromkeys(games.columns, Role.ROUND)
    stated = [at for at in _figures(sheet, games) if _is_headed_as_score(sheet, at)]
    if score is not None and sheet.roles[score] is not Role.TIEBREAK:
        roles |= dict.fromkeys(sheet.columns(Role.POINTS), Role.UNKNOWN) | {score: Role.POINTS}
    sheet = sheet.with_roles(roles)
    if score is None and not stated:
        sheet = replace(sheet, scores=[figure(total) for total in reading.totals()])
    doubt = _cut_short(sheet, games) or _not_holding(found, games, reading, stated)
    if doubt:
        return Crosstable(sheet, doubt=doubt)
    cure = f"Correct the cell, or {_OR_THE_TRF}"
    problems = tuple(
        Problem(sheet.locate(*place), f"`{printable(sheet.text(*place)[:40])}` is not a game", cure)
        for place in reading.unreadable[:MOST_PROBLEMS]
    )
    return replace(found, sheet=sheet, problems=problems)


def _cut_short(sheet: Sheet, games: Games) -> Problem | None:
    """A few slips are findings; missing rows would give hundreds."""
    cure = f"{_WHOLE_LIST}, or {_OR_THE_TRF}"
    if not games.rounds_known:
        beyond = games.columns[-1] + 1
        goes_on = sheet.heading(beyond).rstrip(".") == str(max(games.labels) + 1)
        if (goes_on and any(sheet.figures(beyond))) or (goes_on and "0" in sheet.texts(beyond)):
            cause = f"This grid is cut short: it has columns for more than its {sheet.size} rows"
            return Problem(sheet.grid.locate(sheet.header, beyond), cause, cure)
        return None
    named = {(cell.opponent, at) for own in games.cells for at, cell in enumerate(own)}
    # After a mistyped number, the real opponent still names the player.
    lost = [
        (row, cell)
        for row, own in enumerate(games.cells)
        for index, cell in enumerate(own)
        if cell.opponent > sheet.size and (row + 1, index) not in named
    ]
    if len(lost) < 2:
        return None
    absent, (row, cell) = {cell.opponent for _, cell in lost}, lost[0]
    cause = (
        f"This list is cut short: its cells name {count(len(absent), 'opponent')} "
        f"with no row, such as number {cell.opponent - sheet.size}"
    )
    return Problem(sheet.locate(row, cell.column), cause, cure)


def _not_holding(
    found: Crosstable, games: Games, reading: Reading, stated: Sequence[int]
) -> Problem | None:
    sheet = found.sheet
    paired = [
        (row, at)
        for row, own in enumerate(games.cells)
        for at, one in enumerate(own)
        if one.opponent
    ]
    unanswered = [place for place in paired if not games.answer(*place)]
    first = sheet.locate(0, games.columns[0])
    if len(unanswered) > max(_FEW_SLIPS, len(paired) // 5):
        row, index = unanswered[0]
        cause = (
            f"In {len(unanswered)} of {len(paired)} cells the opponent does not name the game "
            "back, whether the numbers are rows or starting numbers"
        )
        cure = f"Rows may have been sorted or removed. {_WHOLE_LIST}, or {_OR_THE_TRF}"
        return Problem(sheet.locate(row, games.cells[row][index].column), cause, cure)
    told = found.told
    unclear = reading.score_column is None and reading.known < 0.8
    if (
        told - found.agreeing > max(_FEW_SLIPS, told // 5)
        or unclear
        or len(reading.unreadable) > max(4, told // 10)
    ):
        cause = "The results in this table were not understood: the two sides of a game do not fit"
        return Problem(first, cause, f"To check its games, {_OR_THE_TRF}")
    column = next(iter(stated), None) if reading.score_column is None else reading.score_column
    if column is None or not has_games(reading):
        return None
    if found.swiss_grid and reading.score_column is not None:
        return None  # the scores with a round untold are not compared
    rows = zip(sheet.figures(column), reading.totals(), reading.records, strict=True)
    wrong = [record for score, total, record in rows if score not in (None, total)]
    unfinished = all(any(one.result is Result.PENDING for one in record) for record in wrong)
    if not games.rounds_known and len(wrong) > 1 and (unfinished or found.swiss_grid):
        cause = "This grid is cut short: its scores hold games or byes that it does not show"
    elif reading.score_column is None and len(wrong) > 1:
        cause = "This table was not understood: most scores are not the sum of their games"
    else:
        return None
    return Problem(sheet.locate(0, column), cause, f"To check its games, {_OR_THE_TRF}")
