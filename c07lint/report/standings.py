"""Computed standings in each format."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import fields
from typing import Any, NamedTuple

from c07lint.model.explanation import Column, Grid
from c07lint.model.standings import Standing, Standings
from c07lint.model.system import System
from c07lint.model.tiebreak import label_of
from c07lint.report.escaping import csv_text, markdown
from c07lint.report.grids import markdown_table, text_table
from c07lint.text import Number, capital, count, figure, printable

_NOT_COMPUTED, _NO_VALUE = "n/a", "-"
_BEFORE_VALUES = 4


class Board(NamedTuple):
    """Standings as a notice board shows them, for the formats that people read."""

    title: str
    subtitle: str
    grid: Grid
    bold: set[tuple[int, int]]  # by row and column, the cells of the tie-breaks that decided
    notes: list[str]
    faults: list[str]


def board_of(standings: Standings) -> Board:
    system = System(standings.system) if standings.system else None
    about = [f"Standings after {count(standings.rounds, 'round')}"]
    about += [system.label] if system else []
    grid, bold = _grid(standings)
    return Board(
        title=standings.name or "Standings",
        subtitle=f"{', '.join(about)}, by C.07 {standings.edition} ({standings.edition_reason})",
        grid=grid,
        bold=bold,
        notes=[_sentence(note) for note in (*_legend(standings), *standings.notices)],
        faults=[_sentence(f"not to be relied on: {fault}") for fault in standings.faults],
    )


def _columns(standings: Standings, headings: Iterable[str]) -> tuple[Column, ...]:
    teams = bool(standings.system and System(standings.system).teams)
    return (
        *(Column("Rank", True), Column("No.", True), Column("Team" if teams else "Name")),
        *(Column(heading, True) for heading in ("Points", *headings)),
        Column("Decided by"),
    )


def _outcomes(standings: Standings) -> list[str]:
    """For each row, what settled its tie."""
    sharing = Counter(row.rank for row in standings.standings)
    return [
        "still level" if sharing[row.rank] > 1 else row.decided_by or ""
        for row in standings.standings
    ]


def _grid(standings: Standings) -> tuple[Grid, set[tuple[int, int]]]:
    rows, keys = standings.standings, standings.tiebreaks
    points = _printed(row.points for row in rows)
    columns = {key: _printed(row.values[key] for row in rows) for key in keys}
    for key in standings.not_computed:
        columns[key][None] = _NOT_COMPUTED
    labels = _labels(standings)
    outcomes = _outcomes(standings)
    lines = zip(
        [str(row.rank) for row in rows],
        [str(row.number or "") for row in rows],
        [row.name for row in rows],
        [points[row.points] for row in rows],
        *([column[row.values[key]] for row in rows] for key, column in columns.items()),
        [labels.get(outcome, outcome) for outcome in outcomes],
        strict=True,
    )
    deciding = {
        (index, _BEFORE_VALUES + keys.index(outcome))
        for index, outcome in enumerate(outcomes)
        if outcome in keys
    }
    headings = (key if labels[key] == key else capital(labels[key]) for key in keys)
    return Grid(_columns(standings, headings), tuple(lines)), deciding


def _labels(standings: Standings) -> dict[str, str]:
    return {key: label_of(key, standings.tiebreak_names[key]) for key in standings.tiebreaks}


def _printed(column: Iterable[Number | None]) -> dict[Number | None, str]:
    """To two decimals at most, unless it takes more to tell two values apart."""
    values = {value for value in column if value is not None}
    for places in range(3):
        if all(value == round(value, places) for value in values):
            return {None: _NO_VALUE} | {value: f"{value:.{places}f}" for value in values}
    for places in range(2, 7):
        rounded = {value: float(figure(value, places)) for value in values}
        if len(set(rounded.values())) == len(values):
            break
    return {None: _NO_VALUE} | {value: f"{rounded[value]:.{places}f}" for value in values}


def _legend(standings: Standings) -> Iterator[str]:
    if codes := [key for key, label in _labels(standings).items() if label == key]:
        yield "; ".join(f"{key}: {standings.tiebreak_names[key]}" for key in codes)
    computed = [key for key in standings.tiebreaks if key not in standings.not_computed]
    if any(row.values[key] is None for row in standings.standings for key in computed):
        yield "a dash stands where a tie-break decided nothing, or had no game to go by"
    for key in standings.places_in_group:
        yield f"{key} shows the place among those who were tied"


def _sentence(text: str) -> str:
    return f"{capital(text)}."


def _text(standings: Standings) -> str:
    board = board_of(standings)
    lines = [board.title, board.subtitle, *board.faults, "", *text_table(board.grid)]
    lines += ["", *board.notes] if board.notes else []
    return "".join(f"{printable(line)}\n" for line in lines)


def _json(standings: Standings) -> str:
    """A row to a line, which is easier to read and far quicker to write than an indented tree."""
    import json

    head = {"version": standings.version} | _plain(standings)
    del head["standings"]
    rows = ",\n".join(f"    {json.dumps(_plain(row))}" for row in standings.standings)
    opening = json.dumps(head, indent=2).removesuffix("\n}")
    return f'{opening},\n  "standings": [\n{rows}\n  ]\n}}\n'


def _plain(record: Standing | Standings) -> dict[str, Any]:
    return {field.name: getattr(record, field.name) for field in fields(record)}


def _csv(standings: Standings) -> str:
    """The table alone. A value that does not exist is an empty cell."""
    rows = (
        [row.rank, row.number, row.name, row.points, *row.values.values(), outcome]
        for row, outcome in zip(standings.standings, _outcomes(standings), strict=True)
    )
    columns = _columns(standings, standings.tiebreaks)
    return csv_text([[column.heading for column in columns], *rows])


def _markdown(standings: Standings) -> str:
    board = board_of(standings)
    blocks = [
        f"# {markdown(board.title)}",
        markdown(board.subtitle),
        *(f"**{markdown(fault)}**" for fault in board.faults),
        markdown_table(board.grid, board.bold),
        *map(markdown, board.notes),
    ]
    return "\n\n".join(blocks) + "\n"


def _html(standings: Standings) -> str:
    from c07lint.report.pages import page

    return page("standings.html", board=board_of(standings))


FORMATS = {"text": _text, "json": _json, "csv": _csv, "markdown": _markdown, "html": _html}
