"""The events in a document's lists of games or matches, such as `Round,Home,Away,Score`."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import lru_cache, partial
from math import ceil

from c07lint.model.errors import Problem
from c07lint.model.results import Results
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.read.dates import Readings, readings
from c07lint.read.games.columns import MOST_COLUMNS, Cells, Columns, Pairing, cell, find_columns
from c07lint.read.games.events import MOST_GAMES, Game, Listing, Side, events_of
from c07lint.read.games.notation import as_round, means, mentions, name_key, round_named
from c07lint.read.games.rounds import could_be_rounds
from c07lint.read.tables.blocks import Block, Line

_DATE = re.compile(
    r"\b[0-9]{1,4}[./-][0-9]{1,2}[./-][0-9]{2,4}\b|\b[0-9]{1,2}\.? \w{3,12} [0-9]{4}"
)
_LONGEST_TITLE = 100
_FEW_MATCHES = 12  # more chess matches than this hardly pass without a half point


@dataclass(slots=True)
class _Row:
    line: Line
    columns: Columns
    pairing: Pairing
    header: Cells
    title: str | None
    round: int | None
    day: str

    @property
    def names(self) -> list[str]:
        return [name_key(name) for name in self.pairing[:2] if isinstance(name, str)]


def read_game_lists(file: str, blocks: Sequence[Block]) -> list[Results]:
    """Empty if the blocks hold no list of games with results."""
    if sum(len(block) for block in blocks if isinstance(block, list)) > MOST_GAMES:
        problem = Problem(Span(file), f"This table has over {MOST_GAMES:,} rows")
        return [Results(problems=(problem,), recognised=False)]
    rows = list(_rows(blocks))
    events = [one for one in _by_event(rows) if _has_results(one)]
    lines = (
        line for block in blocks for line in (block[:5] if isinstance(block, list) else [block])
    )
    chess = bool(events) and any(mentions("chess", " ".join(line.cells)) for line in lines)
    return [one for event in events for one in _read(file, event, len(events) > 1, chess)]


def _has_results(rows: Sequence[_Row]) -> bool:
    """A few cells of a crosstable may look like results too."""
    scored = sum(len(set(row.names)) == 2 for row in rows if row.pairing.score)
    return scored > 2 * sum(row.pairing.unreadable for row in rows)


def _width(table: list[Line]) -> int:
    widths = Counter(len(line.cells) for line in table if sum(map(bool, line.cells)) > 2)
    return max(widths, key=lambda width: (widths[width], width), default=0)


def _layouts(blocks: Sequence[Block]) -> dict[int, tuple[Columns, set[str]]]:
    """By width, with the names that have a result: one round's table is too small to tell alone."""
    alike: dict[int, list[Cells]] = defaultdict(list)
    for block in blocks:
        if isinstance(block, list):
            alike[_width(block)] += (line.cells for line in block)
    layouts = {}
    pool: set[str] = set()
    for width, rows in alike.items():
        if columns := find_columns(rows):
            games = (one for one in map(columns.pairing, rows) if one and one.second and one.score)
            pool.update(name_key(name or "") for one in games for name in (one.first, one.second))
            layouts[width] = columns, pool
    return layouts


def _rows(blocks: Sequence[Block]) -> Iterator[_Row]:
    """Each game, with what the lines above it say."""
    layouts = _layouts(blocks)
    if not layouts:
        return
    title, number, day = None, None, ""
    headed = False  # a heading has named the round, so that a sentence below it cannot
    menu: list[int | None] = []  # the round before a run of lines that name one, and then theirs
    headers: dict[Columns, Cells] = {}
    for block in blocks:
        table = isinstance(block, list)
        layout = layouts.get(_width(block)) if isinstance(block, list) else None
        after_game = False
        for line in block if isinstance(block, list) else [block]:
            pairing = layout[0].pairing(line.cells) if layout else None
            if layout and pairing and _is_game(pairing, layout[1], after_game):
                header = headers.get(layout[0], ())
                yield _Row(line, layout[0], pairing, header, title, number, day)
                after_game, headed, menu = True, False, []
                continue
            after_game = False
            texts = list(dict.fromkeys(filter(None, line.cells)))
            if len(texts) > 2 and not layout:
                continue
            if layout and pairing and pairing.second and len(texts) > 2:
                headers[layout[0]] = line.cells
            text = " ".join((texts[0] if len(texts) > 2 else " ".join(texts)).split())
            if len(text) > _LONGEST_TITLE:
                continue
            named, dated = round_named(text), _DATE.search(text)
            in_prose = named and not table and not line.heading and named not in menu[1:]
            menu = [*(menu or [number]), named] if in_prose else []
            if len(menu) > 2:
                number = menu[0]
            elif named and (table or line.heading or not headed):
                number, day, headed = named, dated[0] if dated else "", line.heading
            elif dated and 2 * len(dated[0]) > len(text):
                day = dated[0]
            elif len(texts) == 1 and not named and (line.heading or layout):
                title = text


def _is_game(pairing: Pairing, pool: set[str], after_game: bool) -> bool:
    known = sum(name_key(name or "") in pool for name in (pairing.first, pairing.second))
    if pairing.second is None:
        return not pairing.unreadable and (after_game or bool(known and pairing.score))
    return bool(pairing.score) or known == 2 or (known == 1 and after_game)


def _column(row: _Row, kind: str) -> int | None:
    return _headed(tuple(row.header[:MOST_COLUMNS]), kind)


@lru_cache(maxsize=64)
def _headed(header: tuple[str, ...], kind: str) -> int | None:
    return next((at for at, text in enumerate(header) if means(kind, text)), None)


def _by_event(rows: Sequence[_Row]) -> list[list[_Row]]:
    """A new title starts another event, unless the same sides go on to other rounds under it."""
    titled: dict[str | None, list[_Row]] = defaultdict(list)
    section = None
    for row in rows:
        if (at := _column(row, "section")) is not None:
            row.title = section = cell(row.line.cells, at) or section
        titled[row.title].append(row)
    events: list[list[_Row]] = []
    names: set[str] = set()
    rounds: set[int | None] = set()
    for group in titled.values():
        _fill_rounds(group)
        own_names = {name for row in group for name in row.names}
        own_rounds = {row.round for row in group if row.round}
        shared = 2 * len(own_names & names) > len(own_names)
        # A note between the games of a round is no title either.
        runs_on = bool(events) and len(own_rounds & rounds) == 1 == len(rounds)
        runs_on |= bool(events) and shared and own_rounds & rounds <= {events[-1][-1].round} - {1}
        if not runs_on or (events and _column(group[0], "section") is not None and not shared):
            events.append([])
            names, rounds = set(), set()
        events[-1] += group
        names |= own_names
        rounds |= own_rounds
    return events


def _other_columns(rows: Sequence[_Row]) -> Iterator[list[str]]:
    """Without the names and the result. A blank cell repeats the one above."""
    columns = rows[0].columns
    for at in range(min(len(rows[0].line.cells), MOST_COLUMNS)):
        if at not in (columns.first, columns.second, *columns.result):
            yield _filled(rows, at)


def _filled(rows: Sequence[_Row], at: int) -> list[str]:
    above = ""
    return [above := cell(row.line.cells, at) or above for row in rows]


def _fill_rounds(rows: Sequence[_Row]) -> None:
    """From the column so headed; else from the headings; else from a column that acts like one."""
    at = _column(rows[0], "round")
    if at is not None and any(found := [as_round(text) for text in _filled(rows, at)]):
        numbers = found
    elif any(row.round for row in rows):
        return
    else:
        columns = ([as_round(text) for text in column] for column in _other_columns(rows))
        numbers = next((one for one in columns if _acts_as_rounds(rows, one)), [None] * len(rows))
    for row, number in zip(rows, numbers, strict=True):
        row.round = number


def _acts_as_rounds(rows: Sequence[_Row], numbers: list[int | None]) -> bool:
    if not all(numbers):
        return False
    games = Counter(name for row in rows for name in row.names)
    most, sides = max(games.values()), {name: n for n, name in enumerate(games, 1)}
    pairs = [(sides[row.names[0]], sides[row.names[-1]]) for row in rows]
    return most <= len(set(numbers)) <= most + most // 2 and could_be_rounds(pairs, numbers)


_readings = lru_cache(maxsize=4096)(readings)


def _days(rows: Sequence[_Row]) -> list[list[date]]:
    """Every row's day, in each order of day and month that reads them all."""
    for column in (*_other_columns(rows), [row.day for row in rows]):
        if not _readings(column[0]):
            continue
        found: list[Readings] = [_readings(text) for text in column]
        orders = [order for order in found[0] if all(order in one for one in found)]
        days = [[one[order] for one in found] for order in orders]
        if days:
            return [one for one in days if one == sorted(one)] or days
    return []


def _matches_alone(rows: list[_Row]) -> list[_Row]:
    """Where each match is followed by its boards."""
    scored = [(row, row.pairing.score.total) for row in rows if row.pairing.score]
    matches = [row for row, total in scored if total > 1]
    with_boards = scored[0][1] > 1 and len(scored) / 20 < len(matches) <= len(scored) / 3
    return matches if with_boards and len(matches) > 1 else rows


def _read(file: str, rows: list[_Row], named: bool, chess: bool) -> list[Results]:
    rows = _matches_alone(rows)
    section = rows[0].title if named else None
    scores = [row.pairing.score for row in rows if row.pairing.score and row.pairing.second]
    totals = Counter(score.total for score in scores if score.total and not score.forfeit)
    # A board that both teams left empty makes a sum short.
    boards = ceil(max(totals, key=lambda total: (totals[total], total), default=1))
    halves = any(score.first.denominator > 1 for score in scores)
    header, columns = rows[0].header, rows[0].columns
    white, black = (
        [mentions(colour, cell(header, at)) for at in (columns.first, columns.second)]
        for colour in ("white", "black")
    )
    steady = 10 * max(totals.values(), default=0) >= 7 * totals.total()
    if not steady and not (halves and boards > 1):
        return [_not_chess(rows, section, "its scores do not add up to one number of boards")]
    if boards == 2 and any(white + black):
        return [_not_chess(rows, section, "each score is that of two games, or of another scale")]
    sides = zip(("away", "home"), (columns.first, columns.second), strict=True)
    away_first = all(mentions(side, cell(header, at)) for side, at in sides)
    # Between the names, each half of a result stands beside its player.
    black_first = black[0] and white[1] and not columns.first < columns.result[0] < columns.second
    if len(columns.result) == 1 and (away_first or black_first):
        first, second = ("The away side", "the home side") if away_first else ("Black", "White")
        cause = f"{first} stands before {second}, so either score could be the first"
        place, cure = (
            rows[0].line.locate(columns.first),
            "Put the columns in the order of the score.",
        )
        return [Results(section=section, problems=(Problem(place, cause, cure),))]
    if not steady:
        boards = ceil(max(totals))
    problems = tuple(_unreadable(rows, boards))
    days = _days(rows)
    games = _games(rows, days[0] if len(days) == 1 else None, boards, turned=black[0] and white[1])
    remarks = []
    if boards == 1 and (dummy := _dummy(rows)):
        against = [index for index, row in enumerate(rows) if name_key(dummy) in row.names]
        for index in against:
            games[index] = games[index]._replace(sure=False)
        message = (
            f"`{dummy}` never changes sides and never scores, so it may stand for a bye. "
            "If it does, write `bye` in its place"
        )
        remarks.append(Remark("gaps", message, games[against[0]].locate()))
    opening = [index for index, row in enumerate(rows) if (row.round or 1) == 1]
    listing = Listing(
        file,
        "list",
        section=section,
        boards=boards if boards > 1 else None,
        colours_known=boards == 1 and ((white[0] and black[1]) or (black[0] and white[1])),
        start_dates=tuple(sorted({min(one[i] for i in opening) for one in days if opening})),
        remarks=tuple(remarks),
    )
    events = events_of(listing, games)
    if boards > 1 and not (halves or chess or len(scores) <= _FEW_MATCHES):
        events = [replace(one, recognised=False) for one in events]
    if problems and any(one.tournament for one in events):
        return [Results(section=section, problems=problems, recognised=events[0].recognised)]
    return events


def _not_chess(rows: Sequence[_Row], section: str | None, why: str) -> Results:
    place = rows[0].line.locate(rows[0].columns.result[0])
    problem = Problem(place, f"This list is not read as chess results: {why}")
    return Results(section=section, problems=(problem,), recognised=False)


def _games(rows: Sequence[_Row], days: list[date] | None, boards: int, turned: bool) -> list[Game]:
    begun = {row.round for row in rows if row.pairing.second and any(row.pairing.score or ())}
    games = []
    for index, row in enumerate(rows):
        first, second, score, _ = row.pairing
        if second and score and not any(score) and (boards > 1 or row.round not in begun):
            score = None  # 0-0 and -:- also hold the place of a result to come
        if second and turned:
            first, second, score = second, first, score and score.turned
        locate = partial(row.line.locate, row.columns.first)
        sides = Side(first), Side(second) if second else None
        games.append(Game(*sides, score, locate, row.round, days[index] if days else None))
    return games


def _dummy(rows: Sequence[_Row]) -> str | None:
    """A word for a bye that is not listed: the one name that keeps its side, and always loses."""
    told: dict[str, list[tuple[int, Pairing]]] = defaultdict(list)
    for row in rows:
        if row.pairing.second and row.pairing.score:
            for side, name in enumerate(row.names):
                told[name].append((side, row.pairing))
    fixed = [own for own in told.values() if len(own) > 2 and len(dict(own)) == 1]
    if len(fixed) != 1 or any(one.score and one.score[side] for side, one in fixed[0]):
        return None
    side, one = fixed[0][0]
    return one.second if side else one.first


def _unreadable(rows: Sequence[_Row], boards: int) -> Iterator[Problem]:
    for row in rows:
        score, text = row.pairing.score, row.columns.result_text(row.line.cells)[:40]
        if row.pairing.unreadable:
            cause = f"`{text}` is not a result"
        elif score and row.pairing.second and score.total > boards:
            cause = f"`{text}` adds up to more than the {boards} of the other results"
        else:
            continue
        example = "`1-0`, `½-½` or `+ - -`" if boards == 1 else "both teams' game points"
        cure = f"Write {example}, or leave the cell empty until there is a result."
        at = min(row.columns.result[0], len(row.line.cells) - 1)
        yield Problem(row.line.locate(at), cause, cure)
