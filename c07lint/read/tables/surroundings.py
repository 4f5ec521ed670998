"""The text around a table: the event's name and first day, the list's heading, and the legend."""

import re
from collections.abc import Iterable, Sequence
from datetime import date
from itertools import pairwise
from typing import NamedTuple

from c07lint.model.span import LINE_END, Span
from c07lint.read.dates import Readings, ending_in_time, plausible, readings
from c07lint.read.tables.blocks import Line
from c07lint.read.tables.grid import Grid
from c07lint.read.tables.header import numbered
from c07lint.read.tables.vocabulary import is_one_of, number_found, plain, words

_ENTRY = re.compile(r"[#\s]*+([^:=]{1,40}?) ?(?::|=|\s[-–]\s)[\s,]*+(.+)")
_NEXT_ENTRY = re.compile(r"; (?=\S{1,40}: )")
_FRONT_MATTER = re.compile(r"(?:--- )?[a-z]\w*:(?: |$)")
_TITLE_KEY = re.compile(r"^title: [\"']?(.*?)[\"']?$")
_DATE = re.compile(
    r"""\b(?: \d{4}([-/.])\d\d?\1\d\d? | \d\d?([-/.])\ ?\d\d?\2\ ?\d{4}
    | \d\d?(?:\.|st|nd|rd|th|er)?\ ?(?:de\ )?[^\W\d]{3,12}\.?,?\ (?:de\ )?\d{4}
    | [^\W\d]{3,9}\.?\ \d\d?(?:st|nd|rd|th)?,\ \d{4} )\b""",
    re.VERBOSE,
)
_EARLIER_DAY = re.compile(
    r"\b(?P<day>\d\d?)(?:st|nd|rd|th)?[./]? ?(?P<month>\d\d?|[^\W\d]{3,12})?\.?"
    r" ?(?:[-–/]|to|bis|al|au) ?$"
)
_MOST_HEADINGS = 4
_MOST_ABOVE = 30
_MOST_FOR_A_DATE = 300

Legend = dict[int | str, str]  # labels, by `legend_key`


class Titles(NamedTuple):
    event: str | None
    after_round: int | None
    heading: Span | None


def read_titles(lines: Sequence[Line], page_title: Sequence[Line]) -> Titles:
    """Of several titles, the event's name is the one that also opens the page's own title."""
    after_round = heading = None
    names = []
    for line in lines:
        title = _TITLE_KEY.sub(r"\1", " ".join(text_of(line).lstrip("#").split()))
        text = plain(title)
        if found := words("after_round").search(text):
            after_round, heading = int(number_found(found) or 0), line.locate(0)
        elif any(map(str.isalpha, text)) and not _is_boilerplate(title):
            names.append(title)
    whole = "".join(map(text_of, page_title))
    repeated = sorted(
        (name for name in names if name[:25] in whole), key=lambda n: whole.find(n[:25])
    )
    return Titles(next(iter(repeated or names), None), after_round, heading)


def text_of(line: Line) -> str:
    return " ".join(filter(None, line.cells))


def introduction(prose: Sequence[Line]) -> list[Line]:
    """The nearest headings and what follows the last of them, so not a site's menus."""
    headings = [at for at, line in enumerate(prose) if line.heading and not _is_link(line)]
    if not headings:
        return list(prose[-_MOST_ABOVE:])
    after = prose[headings[-1] + 1 :][-_MOST_ABOVE:]
    return [*(prose[at] for at in headings[-_MOST_HEADINGS:]), *after]


def _is_link(line: Line) -> bool:
    return "://" in text_of(line) or text_of(line).endswith(":")


def first_day(lines: Sequence[Line]) -> tuple[date, ...]:
    """Every reading of it. A labelled date beats a span of days, which beats one in a heading."""
    ranked: dict[int, Readings] = {}
    for line in lines[:_MOST_FOR_A_DATE]:
        cells = [cell[:200] for cell in line.cells if cell]
        texts = [cells[0], *map(": ".join, pairwise(cells))] if cells else []
        for text in texts:
            label = plain(re.split(r"[:\d]", text)[0])
            if words("not_the_start").search(plain(text)) or not (days := _days(text)):
                continue
            starts = ending_in_time(days[0], days[1]) if len(days) > 1 else days[0]
            if is_one_of("start_labels", label) and (len(cells) > 1 or label != text[:4]):
                ranked.setdefault(0, starts)
            elif len(days) > 1 and len(text) < 100:
                ranked.setdefault(1, starts)
            elif line.heading and not words("rounds_in_text").search(plain(text)):
                ranked.setdefault(2, starts)
    return tuple(sorted(set(ranked[min(ranked)].values()))) if ranked else ()


def _days(text: str) -> list[Readings]:
    """The first day of `30.07 - 02.08.2010` or `3-5 May 2026` borrows what it lacks."""
    found = list(_DATE.finditer(text))
    days = [plausible(readings(one[0])) for one in found]
    if len(days) == 1 and (early := _EARLIER_DAY.search(text, 0, found[0].start())):
        rest = found[0][0]
        rest = rest[-4:] if early["month"] else re.sub(r"^\d+\W*", "", rest)
        start = plausible(readings(f"{early['day']}.{early['month'] or ''} {rest}"))
        ends = days[0].values()
        days.insert(0, {k: d for k, d in start.items() if any(d <= end for end in ends)})
    return days if all(days) else []


def _is_boilerplate(line: str) -> bool:
    text = plain(line)
    if _FRONT_MATTER.match(line):
        return True
    return bool(words("not_titles").search(text) or words("headings").match(text) or numbered(line))


def legend_key(header: str) -> int | str:
    """`TB1` in the header is `Tie Break1` in the legend."""
    found = numbered(header)
    return found[0] if found else plain(header)


def read_legend(grid: Grid, rows: Iterable[int]) -> Legend:
    legend: Legend = {}
    for row in rows:
        cells = [cell for cell in grid.rows[row] if cell]
        if sum(bool(numbered(cell)) for cell in cells) > 1:
            lines = cells
        else:
            lines = LINE_END.split(grid.text(row))
        lines = [part for line in lines for part in _NEXT_ENTRY.split(line)]
        entries = [(entry[1], entry[2]) for entry in map(_ENTRY.match, lines) if entry]
        if not entries and len(cells) == 2:
            entries = [(cells[0], cells[1])]
        for key, label in entries:
            legend.setdefault(legend_key(key), " ".join(label.split()))
    return legend
