"""Every event whose standings or games a file's tables hold. Each function gives at least one."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from itertools import chain, groupby, islice, tee

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.results import Results
from c07lint.model.span import Source, Span
from c07lint.read.crosstable.reader import Crosstable, read_crosstable
from c07lint.read.crosstable.tournament import tournament_of, with_sure_ranks
from c07lint.read.decoding import Decoded
from c07lint.read.games.lists import read_game_lists
from c07lint.read.games.pairings import has_header, read_pairings
from c07lint.read.html import Listener
from c07lint.read.sections import Listed, as_events
from c07lint.read.tables.assembly import assemble
from c07lint.read.tables.blocks import (
    Block,
    Line,
    Page,
    Printed,
    is_row,
    one_list_each,
    refuse_large,
)
from c07lint.read.tables.delimited import SEPARATORS, read_delimited, refuse_swallowed_rows
from c07lint.read.tables.fixedwidth import cut_by_headers
from c07lint.read.tables.grid import Grid, check_size, too_large
from c07lint.read.tables.header import SCORING, counts_rounds, find_header, known_headers
from c07lint.read.tables.markdown import has_pipe_table, read_markdown
from c07lint.read.tables.printed import CUTTERS, cut_with, printed_lines
from c07lint.read.tables.recognition import holds_standings, lists_scores
from c07lint.read.tables.sheet import Sheet, no_header, sheet_of, with_score
from c07lint.read.tables.surroundings import first_day, introduction, read_titles

_SPACED_FIGURES = re.compile(r"(?: {2,20}\d\S{0,9}){6}")
_MARKDOWN_RULE = re.compile(r"\| ?:?-+:? ?\|")
_MOST_BELOW = 60
_MOST_LISTS = 1_000
_OPENING = 100_000
_OPENING_LINES = 200


def results_in_text(decoded: Decoded) -> list[Results]:
    return _or_refused(decoded, lambda: _text_pages(decoded), results_in_text)


def results_in_html(decoded: Decoded, *others: Listener) -> list[Results]:
    from c07lint.read.tables.webpage import read_page

    return _or_refused(decoded, lambda: read_page(decoded, *others), results_in_html)


def _or_refused(
    decoded: Decoded, pages: Callable[[], Iterable[Page]], read: Callable[[Decoded], list[Results]]
) -> list[Results]:
    """A file that is too large or breaks off may be anything: its opening tells if it is ours."""
    try:
        first, again = tee(pages())
        return _or_pairings(as_events(_best(first)), again)
    except InputError as error:
        name, text = decoded.source.name, decoded.source.text
        opening = text[:_OPENING].rpartition("</tr>" if "</tr>" in text else "\n")[0]
        opening += "</table>" if "</tr>" in text else ""
        is_shorter = 8 < len(opening) < len(text) and ("<t" in opening or len(text) > _OPENING)
        ours = is_shorter and read(decoded._replace(source=Source(name, opening)))[0].recognised
        return [Results(problems=error.problems, recognised=ours)]


def results_in_workbook(name: str, data: bytes) -> list[Results]:
    from c07lint.read.tables.spreadsheet import read_spreadsheet

    pages = read_spreadsheet(name, data) or [Page(name, [])]
    refuse_large(Page(name, [block for page in pages for block in page.blocks]))
    found: list[Listed] = []
    for page in pages:
        found += _best([page])
        if len(found) > _MOST_LISTS:
            raise too_large(name, _MOST_LISTS, "lists")
    return _or_pairings(as_events(found), pages)


def results_in_blocks(name: str, blocks: Sequence[Block | Printed]) -> list[Results]:
    pages = [Page(name, blocks)]
    try:
        return _or_pairings(as_events(_best(pages)), pages)
    except InputError as error:  # its prose can still be read
        opening = [
            one[:_OPENING_LINES] if isinstance(one, list) else one
            for one in blocks[:_OPENING_LINES]
        ]
        ours = True
        with suppress(InputError):
            ours = as_events(_best([Page(name, opening)]))[0].recognised
        return [Results(problems=error.problems, recognised=ours)]


def _or_pairings(found: list[Results], pages: Iterable[Page]) -> list[Results]:
    if found[0].tournament and found[0].table:
        return found
    pages, probe = tee(pages)
    if found[0].recognised and not found[0].tournament and has_header(next(probe)):
        found = [replace(one, recognised=False) for one in found]  # its points are no standings
    return [replace(found[0], as_pairings=cache(partial(read_pairings, pages))), *found[1:]]


def _text_pages(decoded: Decoded) -> Iterator[Page]:
    """Cells may be parted by bars, by a separator or by blanks."""
    source = decoded.source
    check_size(source)
    page = None
    if has_pipe_table(source.lines):
        page = read_markdown(decoded)
    elif any(separator in source.text for separator in SEPARATORS):
        page = read_delimited(decoded)
    if page and _MARKDOWN_RULE.search(source.text):
        yield page
        source = Source(source.name, "\n".join("" if "|" in one else one for one in source.lines))
    elif page and not any(_is_crammed(one) for one in page.blocks if isinstance(one, list)):
        yield page
    yield Page(source.name, printed_lines(source), None, decoded.remarks)


def every_page(decoded: Decoded, has_tags: bool) -> Iterator[Page]:
    """Each way to cut a text into cells, for a list whose header cannot choose between them."""
    source = decoded.source
    if has_tags:
        from c07lint.read.tables.webpage import read_page

        with suppress(InputError):  # it has no table
            yield from read_page(decoded)
    check_size(source)
    yield from (read_delimited(decoded, one) for one in ";\t," if one in source.text)
    yield read_markdown(decoded)
    yield Page(source.name, printed_lines(source))


def _is_crammed(table: list[Line]) -> bool:
    """Bars and tabs may only part groups of columns, and a comma only the parts of a name."""
    header = find_header([line.cells for line in table])
    rows = (line.cells for line in table[(header or 0) + 1 :] if is_row(line.cells))
    if header is None:
        first = list(islice(rows, 3))
        return bool(first) and all(any(map(_SPACED_FIGURES.search, row)) for row in first)
    return any(
        known_headers(title.split()) > 1 and sum(word[0].isdigit() for word in cell.split()) > 1
        for title, cell in zip(table[header].cells, next(rows, ()), strict=False)
    )


def _best(pages: Iterable[Page]) -> list[Listed]:
    """Of the ways to cut a page into cells, the first that leaves nothing in doubt, or the best."""
    best: list[Listed] = []
    try:
        for page, blocks in ((one, cut) for one in pages for cut in _cuts(one)):
            found = _lists(page, blocks)
            best = max(best, found, key=_merit) if best else found
            sure = [one for one in found if one.results.recognised and not one.of_games]
            if sure and all(
                one.is_sound and (one.results.tournament or page.separator) for one in sure
            ):
                break
    except InputError:
        # Too large to be cut another way, which games that were read in full do not need.
        sure = [one for one in best if one.results.recognised]
        if not (sure and all(one.of_games and one.results.tournament for one in sure)):
            raise
    return best


def _cuts(page: Page) -> Iterator[list[Block]]:
    refuse_large(page)
    runs = [list(run) for _, run in groupby(page.blocks, lambda one: isinstance(one, Printed))]
    ways: list[Callable[[Sequence[Printed]], list[Block]]] = [partial(cut_by_headers, page.file)]
    if lines := [one for one in page.blocks if isinstance(one, Printed)]:
        ways += (partial(cut_with, cutter) for cutter in CUTTERS)
        if any(counts_rounds([word.text for word in line.words]) for line in lines[:200]):
            ways.append(ways.pop(0))  # headers help little with games, and are the slowest way
    tried = []
    for way in ways:
        blocks: list[Block] = []
        for run in runs:
            blocks += way([one for one in run if isinstance(one, Printed)])
            blocks += (one for one in run if not isinstance(one, Printed))
        cut = [one.cells if isinstance(one, Line) else [row.cells for row in one] for one in blocks]
        if cut not in tried:
            tried.append(cut)
            yield blocks


def _merit(found: list[Listed]) -> tuple[int, ...]:
    sure = [one for one in found if one.results.recognised]
    return (
        sum(one.agreeing for one in sure),
        sum(one.adding_up for one in sure),
        any(one.results.table and one.results.table.games_unread for one in sure),
        any(one.by_headers for one in sure),
        any(one.results.table for one in sure),
        any(one.results.tournament for one in sure),
        bool(sure),
        any(one.by_headers for one in found),
    )


def _lists(page: Page, blocks: Sequence[Block]) -> list[Listed]:
    """A table that is no list of participants is more of the text around the others."""
    found: list[Listed] = []
    above: list[Line] = []
    parts = one_list_each(blocks)
    for index, block in enumerate(parts):
        if isinstance(block, Line):
            above.append(block)
            continue
        if _may_be_a_list(block):
            if len(found) == _MOST_LISTS:
                raise too_large(page.file, _MOST_LISTS, "lists")
            below = list(islice(_legend(parts, index + 1), _MOST_BELOW))
            found.append(_Table(page, above, block, below).read())
            if found[-1].results.recognised:
                above = []
                continue
        above += block[:30]
    found += (Listed(one, of_games=True) for one in read_game_lists(page.file, blocks))
    lines = list(chain.from_iterable([one] if isinstance(one, Line) else one for one in parts))
    return found or [Listed(Results(problems=no_header(page, lines).problems, recognised=False))]


def _may_be_a_list(table: list[Line]) -> bool:
    rows = (line for line in table if is_row(line.cells))
    return len(list(islice(rows, 2))) > 1 or find_header([line.cells for line in table]) is not None


def _legend(parts: Sequence[Block], start: int) -> Iterator[Line]:
    for block in (parts[at] for at in range(start, len(parts))):
        if isinstance(block, Line):
            yield block
        elif find_header([line.cells for line in block]) is None:
            yield from block
        else:
            return


@frozen
class _Table:
    page: Page
    above: Sequence[Line]
    lines: list[Line]
    below: Sequence[Line]

    def read(self) -> Listed:
        page, recognised = self.page, False
        by_headers = find_header([line.cells for line in self.lines]) is not None
        try:
            sheet = self._sheet(refit=True)
            crosstable = read_crosstable(sheet)
            sheet = crosstable.sheet if crosstable else self._standings(sheet)
            recognised = crosstable is not None or holds_standings(sheet)
            if page.separator and page.separator in SEPARATORS:
                refuse_swallowed_rows(self.lines, page.separator)
            listed = self._listed(sheet, crosstable, recognised)
        except InputError as error:
            listed = Listed(Results(problems=error.problems, recognised=recognised))
        return replace(listed, sheet=page.sheet, by_headers=by_headers)

    def _sheet(self, refit: bool) -> Sheet:
        return sheet_of(self.page, introduction(self.above), self.lines, self.below, refit)

    def _standings(self, sheet: Sheet) -> Sheet:
        """With no games to confirm it, a row may only lack a cell that is plainly no figure."""
        sheet = with_score(sheet)
        scoring = sheet.columns(*SCORING)
        if not scoring:
            raise no_header(self.page, self.lines)
        gaps = (not sheet.grid.cell(row, column) for row in sheet.refitted for column in scoring)
        if any(gaps) or (sheet.refitted and self.page.separator == ","):
            return with_score(self._sheet(refit=False))
        return sheet

    def _listed(self, sheet: Sheet, crosstable: Crosstable | None, recognised: bool) -> Listed:
        grid, own = sheet.grid, range(len(introduction(self.above)), sheet.header)
        inside = [Line([grid.text(row)], partial(_start_of, grid, row)) for row in own]
        titles = [*introduction(self.above), *inside]
        name, after_round, heading = read_titles(titles, self.above[:1])
        table = replace(
            assemble(sheet, has_games=bool(crosstable and crosstable.agreeing)),
            title=name,
            after_round=after_round,
            heading=heading,
            start_dates=first_day([*self.above, *(one._replace(heading=True) for one in inside)]),
        )
        found = Listed(
            Results(table=table, recognised=recognised), titles, plausible=lists_scores(sheet)
        )
        if crosstable is None:
            return found
        games, reading = crosstable.games, crosstable.reading
        if crosstable.doubt or crosstable.problems or not (games and reading):
            table = replace(table, games_unread=crosstable.doubt)
            return replace(found, results=Results(table=table, game_problems=crosstable.problems))
        tournament = tournament_of(sheet, games, reading, table, crosstable.swiss_grid)
        if not games.rounds_known or after_round == tournament.scheduled_rounds:
            # A grid holds just the games that count, and a heading may name the round to come.
            table = replace(table, after_round=None)
        results = Results(tournament, with_sure_ranks(table, reading))
        return replace(
            found, results=results, agreeing=crosstable.agreeing, adding_up=reading.adding_up
        )


def _start_of(grid: Grid, row: int, _column: int) -> Span:
    return grid.start_of(row)
