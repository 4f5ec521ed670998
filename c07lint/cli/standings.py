"""`c07lint standings`."""

import sys
from pathlib import Path
from typing import Any

import click

from c07lint.cli.options import after_round_option, event_options, output_option, section_option
from c07lint.cli.output import warn, write
from c07lint.report.standings import FORMATS


@click.command()
@click.argument("file")
@event_options
@after_round_option
@section_option
@click.option(
    "--format", "format_", type=click.Choice([*FORMATS]), default="text", show_default=True
)
@output_option
def standings(
    file: str,
    section: str | None,
    format_: str,
    output: str | None,
    date: str | None,
    **stated: Any,
) -> None:
    """Compute the standings, and mark what decided each tie.

    FILE is a TRF, crosstable, PGN or list of games, or a regulations file that names one.
    The exit status is 1 if the results contradict themselves.
    """
    from c07lint.api.standings import open_event, rank_event, tabulate
    from c07lint.cli.guard import guard
    from c07lint.event.options import Options, as_date

    guard(output, [file], stated["encoding"])
    options = Options(date=as_date(date), **stated)
    event = open_event(Path(file), options, section)
    table = tabulate(rank_event(event, options.after_round))
    if format_ == "csv":
        warn("note", table.notices)  # the format has no room for them
    warn("warning", table.faults)
    write(FORMATS[format_](table), output, format_)
    sys.exit(1 if table.faults else 0)
