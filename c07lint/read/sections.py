"""Which of a file's tables belong to one event, and what each event is called."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.results import Results
from c07lint.model.table import Table
from c07lint.read.tables.blocks import Line
from c07lint.read.tables.surroundings import text_of
from c07lint.read.tables.vocabulary import plain, words

_LONGEST_NAME = 80


@frozen
class Listed:
    """One table of a file, as far as it could be read."""

    results: Results
    titles: Sequence[Line] = ()
    sheet: str | None = None
    by_headers: bool = False  # its headers are known ones
    of_games: bool = False  # a list of games, and so no table
    plausible: bool = False  # it lists names with scores, whatever the sport
    agreeing: int = 0  # cells whose other side tells the same game
    adding_up: int = 0  # scores that are the sum of their games

    @property
    def is_sound(self) -> bool:
        results = self.results
        return bool(results.table and not results.table.games_unread and not results.game_problems)


def as_events(found: list[Listed]) -> list[Results]:
    lists = [one.results for one in found if one.of_games]
    tables = [one for one in found if not one.of_games]
    sure = [one for one in tables if one.results.recognised]
    if not sure and any(one.recognised for one in lists):
        return [one for one in lists if one.recognised]
    sure = sure or [one for one in tables if one.plausible]
    if not sure:
        return lists or [
            max(tables, key=lambda one: (bool(one.results.table), one.by_headers)).results
        ]
    scores = cache(_scores)
    merged: dict[int, Listed] = {}  # by the place of the event's first table
    # The fullest first: a list for a category prize only repeats some of its rows.
    for place, one in sorted(enumerate(sure), key=lambda pair: _fullness(pair[1]), reverse=True):
        same = next((at for at, other in merged.items() if _repeats(one, other, scores)), None)
        if same is None:
            merged[place] = one
        elif _fullness(one)[0] == _fullness(merged[same])[0]:
            first = min(place, same)
            merged[first] = replace(_joined(merged.pop(same), one), titles=sure[first].titles)
    events = [merged[place] for place in sorted(merged)]
    events = [replace(one, results=_with_games(one.results, lists)) for one in events]
    if len(events) == 1:
        return [_dated(events[0].results, sure[0].results.table)]
    return [
        replace(one.results, section=name) for one, name in zip(events, _names(events), strict=True)
    ]


def _fullness(one: Listed) -> tuple[int, int, int]:
    table = one.results.table
    if table is None:
        return 0, 0, 0
    tournament = one.results.tournament
    games = 0 if tournament is None else 1 + tournament.rounds_known
    return len(table.rows), games, len(table.columns)


def _key(name: str) -> str:
    """Columns cut names short, each at its own length."""
    parts = plain(name).split()
    return " ".join(sorted(part[:3] for part in parts[:2] if not part.isdigit())) + "".join(
        part for part in parts if part.isdigit() or len(part) == 1
    )


class _Scores(NamedTuple):
    pairs: set[tuple[str, Fraction | None]]
    names: set[str]
    unscored: set[str]


def _scores(table: Table) -> _Scores:
    pairs = {
        (_key(row.name), next(iter(row.values), None) if row.points is None else row.points)
        for row in table.rows
    }
    unscored = {name for name, score in pairs if score is None}
    return _Scores(pairs, {name for name, _ in pairs}, unscored)


def _repeats(part: Listed, whole: Listed, scores: Callable[[Table], _Scores]) -> bool:
    """The same players with other scores are another event, or the same after another round."""
    if part.results.table is None or whole.results.table is None:
        return False
    (some, own, _), (every, names, unscored) = (
        scores(part.results.table),
        scores(whole.results.table),
    )
    if own and own.isdisjoint(names):
        return False
    same = sum(
        (name, score) in every or name in unscored or (score is None and name in names)
        for name, score in some
    )
    if part.results.tournament and len(some) < 0.8 * len(every):
        return False
    return same >= 0.75 * len(some)


def _joined(whole: Listed, part: Listed) -> Listed:
    """The games of the one, with the tie-breaks of the other if it has more."""
    first, second = whole.results, part.results
    games = first.tournament or second.tournament
    if not (games and first.table and second.table):
        return whole
    with_games, other = (
        (first.table, second.table) if first.tournament else (second.table, first.table)
    )
    if len(other.rows) < len(with_games.rows) or len(other.columns) <= len(with_games.columns):
        return replace(whole, results=first if first.tournament else second)
    return replace(whole, results=Results(replace(games, table_rows={}), other))


def _with_games(standings: Results, lists: Sequence[Results]) -> Results:
    """The rounds printed beside the standings, if they are all there and of these players."""
    table = standings.table
    for games in (one.tournament for one in lists if one.tournament and not one.tournament.gaps):
        if standings.tournament or not table or len(table.rows) != len(games.participants):
            continue
        by_name = {_key(one.name): one for one in games.participants}
        pairs = [(row, by_name.get(_key(row.name))) for row in table.rows]
        scoring = games.match_scoring if games.teams else games.scoring
        adding_up = sum(
            one is not None
            and sum(scoring.points(cell.result) for cell in one.rounds) == row.points
            for row, one in pairs
        )
        numbers = {row.place: one.number for row, one in pairs if one}
        if len(set(numbers.values())) == len(pairs) and adding_up >= 0.75 * len(pairs):
            return Results(replace(games, name=None, table_rows=numbers), table)
    return standings


def _dated(results: Results, first: Table | None) -> Results:
    """The page's dates stand above its first table, which need not be the one that is kept."""
    if results.table is None or results.table.start_dates or not (first and first.start_dates):
        return results
    return replace(results, table=replace(results.table, start_dates=first.start_dates))


def _names(events: Sequence[Listed]) -> Iterator[str]:
    """By the sheet or the nearest title that no other has; else by number."""
    candidates = [list(dict.fromkeys(_titles(one))) for one in events]
    times = Counter(title for titles in candidates for title in titles)
    for number, titles in enumerate(candidates, 1):
        yield next((title for title in titles if times[title] == 1), f"Table {number}")


def _titles(one: Listed) -> Iterator[str]:
    lines = sorted(one.titles, key=lambda line: line.heading)[::-1]
    texts = [" ".join(text_of(line).split()).strip("# ") for line in lines]
    texts.sort(key=lambda text: bool(words("headings").match(plain(text))))
    for text in [one.sheet or "", *texts]:
        if any(map(str.isalnum, text)) and len(text) <= _LONGEST_NAME:
            yield text
