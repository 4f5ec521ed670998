"""A grid of text as a table, for a terminal and in Markdown."""

from collections.abc import Iterable, Set

from c07lint.model.explanation import Grid
from c07lint.report.escaping import markdown
from c07lint.text import cells, printable


def text_table(grid: Grid) -> list[str]:
    """The headings, a rule, and a line for each row."""
    table = [[column.heading for column in grid.columns], *grid.rows]
    columns = [
        _aligned(list(map(printable, column)), heading.numeric)
        for heading, column in zip(grid.columns, zip(*table, strict=True), strict=True)
    ]
    head, *body = ("  ".join(row).rstrip() for row in zip(*columns, strict=True))
    return [head, "-" * cells(head), *body]


def _aligned(column: list[str], right: bool) -> list[str]:
    widths = list(map(cells, column))
    widest, pad = max(widths), str.rjust if right else str.ljust
    return [pad(text, len(text) + widest - own) for text, own in zip(column, widths, strict=True)]


def markdown_table(grid: Grid, bold: Set[tuple[int, int]] = frozenset()) -> str:
    """`bold` are cells, by row and column."""
    table = [
        _row(markdown(column.heading) for column in grid.columns),
        _row("---:" if heading.numeric else "---" for heading in grid.columns),
        *(
            _row(
                f"**{markdown(cell)}**" if (line, index) in bold else markdown(cell)
                for index, cell in enumerate(row)
            )
            for line, row in enumerate(grid.rows)
        ),
    ]
    return "\n".join(table)


def _row(cells: Iterable[str]) -> str:
    return f"| {' | '.join(cells)} |"
