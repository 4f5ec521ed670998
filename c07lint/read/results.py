"""Every event whose standings or games a file's tables hold. Each function gives at least one."""

from collections.abc import Sequence
from dataclasses import replace

from c07lint.model.errors import IncompleteError, InputError
from c07lint.model.results import Results
from c07lint.read.crosstable import read_crosstable
from c07lint.read.decoding import Decoded
from c07lint.read.tables import Grid, assemble
from c07lint.read.tables.blocks import Block, Document, Printed, grids_of
from c07lint.read.tables.choosing import the_standings
from c07lint.read.tables.formats import _read_text
from c07lint.read.tables.recognition import holds_standings
from c07lint.read.tables.spreadsheet import read_spreadsheet
from c07lint.read.tables.webpage import read_page


def results_in_text(decoded: Decoded) -> list[Results]:
    try:
        return _results(_read_text(decoded, False))
    except InputError as error:
        return [Results(problems=error.problems, recognised=False)]


def results_in_html(decoded: Decoded) -> list[Results]:
    try:
        return _results(read_page(decoded))
    except InputError as error:
        return [Results(problems=error.problems, recognised=False)]


def results_in_workbook(name: str, data: bytes) -> list[Results]:
    return _results([read_spreadsheet(name, data)])


def results_in_blocks(name: str, blocks: Sequence[Block | Printed]) -> list[Results]:
    return _results(grids_of(Document(name, [b for b in blocks if not isinstance(b, Printed)])))


def _results(grids: list[Grid]) -> list[Results]:
    found = Results(recognised=any(map(holds_standings, grids)))
    try:
        grid = the_standings(grids)
        table = assemble(grid)
    except InputError as error:
        return [replace(found, problems=error.problems)]
    try:
        return [replace(found, table=table, tournament=read_crosstable(grid, table))]
    except IncompleteError as error:
        return [replace(found, table=replace(table, games_unread=error.problems[0]))]
    except InputError as error:
        return [replace(found, table=table, game_problems=error.problems)]
