"""`c07lint prizes`."""

import sys
from typing import Any

import click

from c07lint.cli.options import event_options, output_option, section_option
from c07lint.cli.output import warn, write
from c07lint.report.prizes import FORMATS, beside_csv


@click.command()
@click.argument("file")
@click.option("--results", metavar="FILE", help="The event's TRF or crosstable.")
@click.option("--standings", metavar="FILE", help="The event's published table.")
@event_options
@section_option
@click.option(
    "--format", "format_", type=click.Choice([*FORMATS]), default="text", show_default=True
)
@output_option
def prizes(
    file: str,
    results: str | None,
    standings: str | None,
    section: str | None,
    format_: str,
    output: str | None,
    date: str | None,
    **stated: Any,
) -> None:
    """List who gets which prize, and why.

    FILE is a regulations file with `prizes`. With games the order is computed, and with a table
    alone it is the published one. The exit status is 1 if either contradicts itself.
    """
    from c07lint.api.prizes import list_prizes, open_for_prizes
    from c07lint.cli.guard import guard
    from c07lint.event.options import Options, as_date

    guard(output, [file, results, standings], stated["encoding"])
    options = Options(date=as_date(date), **stated)
    event, unread = open_for_prizes(file, results, standings, options, section)
    listed = list_prizes(event, unread)
    if format_ == "csv":
        warn("note", beside_csv(listed))
    if format_ == "csv" or output not in (None, "-"):
        warn("warning", [*listed.faults, *listed.warnings])
    write(FORMATS[format_](listed), output, format_)
    sys.exit(1 if listed.faults else 0)
