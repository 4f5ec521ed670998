"""The prize list in each format."""

import json
import textwrap
from dataclasses import asdict
from fractions import Fraction
from typing import NamedTuple

from c07lint.explain.awards import money
from c07lint.model.awarded import PrizeList, Winner
from c07lint.model.explanation import Column, Grid
from c07lint.report.escaping import csv_text, markdown
from c07lint.report.grids import markdown_table, text_table
from c07lint.text import Number, printable, series

_WIDTH, _INDENT = 100, " " * 6


class Sheet(NamedTuple):
    """The list as it is pinned up, for the formats that people read."""

    title: str
    subtitle: str
    alerts: list[str]
    grid: Grid  # the reason is its last column
    total: str
    lists: dict[str, list[str]]  # by heading
    notes: list[str]


def sheet_of(prizes: PrizeList) -> Sheet:
    def cash(amount: Number) -> str:
        return _money(amount, prizes.currency)

    left = [
        f"{one.title} ({one.thing or cash(one.amount)}). {one.reason}" for one in prizes.unawarded
    ]
    lists = {"Uncertain": [one.reason for one in prizes.doubts], "Not awarded": left}
    return Sheet(
        title=f"{prizes.name}: prizes" if prizes.name else "Prizes",
        subtitle=prizes.basis,
        alerts=[*(f"Not to be relied on. {one}" for one in prizes.faults), *prizes.warnings],
        grid=_grid(prizes),
        total=f"Total paid: {cash(prizes.paid)} of {cash(prizes.fund)}.",
        lists={heading: items for heading, items in lists.items() if items},
        notes=prizes.notices,
    )


def _money(amount: Number, currency: str | None = None) -> str:
    # By its digits, since the float nearest to half a cent may lie just below it.
    return money(Fraction(str(amount)), currency)


def _titles(award: Winner) -> str:
    return series(dict.fromkeys(one.title for one in award.prizes))


def _grid(prizes: PrizeList) -> Grid:
    awards = prizes.awards
    amounts = [_money(one.amount) if one.amount else "" for one in awards]
    if any("." in amount for amount in amounts):
        amounts = [f"{one}.00" if one and "." not in one else one for one in amounts]
    columns = {
        Column("Rank", True): [str(one.rank) for one in awards],
        Column("Team" if prizes.teams else "Name"): [one.name for one in awards],
        Column("Points", True): ["" if one.points is None else f"{one.points:g}" for one in awards],
        Column("Prize"): [_titles(one) + " (uncertain)" * one.uncertain for one in awards],
        Column(prizes.currency or "Amount", True): amounts,
        Column("Also" if any(amounts) else "Wins"): [series(one.things) for one in awards],
        Column("Reason"): [one.reason for one in awards],
    }
    filled = {column: texts for column, texts in columns.items() if any(texts)}
    return Grid(tuple(filled), tuple(zip(*filled.values(), strict=True)))


def _wrapped(text: str, first: str = "") -> list[str]:
    return textwrap.wrap(
        printable(text),
        _WIDTH,
        initial_indent=first,
        subsequent_indent=" " * len(first),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _text(prizes: PrizeList) -> str:
    sheet = sheet_of(prizes)
    lines = [sheet.title, sheet.subtitle]
    lines += [line for alert in sheet.alerts for line in _wrapped(alert, "! ")]
    if rows := sheet.grid.rows:
        head, rule, *body = text_table(Grid(sheet.grid.columns[:-1], tuple(r[:-1] for r in rows)))
        lines += ["", head, rule]
        for line, row in zip(body, rows, strict=True):
            lines += [line, *_wrapped(row[-1], _INDENT)]
    lines += ["", sheet.total]
    for heading, items in sheet.lists.items():
        lines += ["", f"{heading}:", *(line for one in items for line in _wrapped(one, "- "))]
    lines += ["", *sheet.notes] if sheet.notes else []
    return "".join(f"{printable(line)}\n" for line in lines)


def _json(prizes: PrizeList) -> str:
    return json.dumps({"version": prizes.version} | asdict(prizes), indent=2) + "\n"


def _csv(prizes: PrizeList) -> str:
    """The awards alone, so that a spreadsheet can add them up."""
    who = "Team" if prizes.teams else "Name"
    head = [
        "Rank",
        "No.",
        who,
        "Points",
        "Prize",
        "Amount",
        "Currency",
        "Also",
        "Uncertain",
        "Reason",
    ]
    rows = (
        [
            *(one.rank, one.number, one.name, one.points, _titles(one), _money(one.amount)),
            *(prizes.currency, series(one.things), "yes" * one.uncertain, one.reason),
        ]
        for one in prizes.awards
    )
    return csv_text([head, *rows])


def beside_csv(prizes: PrizeList) -> list[str]:
    """What a table of awards has no room for, but for the faults and warnings."""
    sheet = sheet_of(prizes)
    listed = (f"{heading}: {one}" for heading, items in sheet.lists.items() for one in items)
    return [f"{sheet.subtitle}.", sheet.total, *listed, *sheet.notes]


def _markdown(prizes: PrizeList) -> str:
    sheet = sheet_of(prizes)
    blocks = [f"# {markdown(sheet.title)}", markdown(sheet.subtitle)]
    blocks += [f"**{markdown(alert)}**" for alert in sheet.alerts]
    blocks += [markdown_table(sheet.grid)] if sheet.grid.rows else []
    blocks.append(markdown(sheet.total))
    for heading, items in sheet.lists.items():
        blocks += [f"## {heading}", "\n".join(f"- {markdown(one)}" for one in items)]
    return "\n\n".join([*blocks, *map(markdown, sheet.notes)]) + "\n"


def _html(prizes: PrizeList) -> str:
    from c07lint.report.pages import page

    return page("prizes.html", sheet=sheet_of(prizes))


FORMATS = {"text": _text, "json": _json, "csv": _csv, "markdown": _markdown, "html": _html}
