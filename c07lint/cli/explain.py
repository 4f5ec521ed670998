"""`c07lint explain`."""

import sys
from typing import Any

import click

from c07lint.cli.options import after_round_option, event_options, output_option, section_option
from c07lint.cli.output import wants_colour, warn, write


@click.command()
@click.argument("file")
@click.argument("player")
@click.argument("other", required=False)
@click.option("--standings", metavar="FILE", help="The published table, to set beside the working.")
@event_options
@after_round_option
@section_option
@click.option(
    "--format", "format_", type=click.Choice(("text", "json")), default="text", show_default=True
)
@output_option
def explain(
    file: str, player: str, other: str | None, format_: str, output: str | None, **options: Any
) -> None:
    """Show a player's tie-breaks, or why one ranks above another.

    FILE is a TRF, crosstable, PGN or list of games, or a regulations file that names one.
    PLAYER and OTHER are pairing numbers or parts of names; in a team event, those of teams.
    The exit status is 1 if the results contradict themselves.
    """
    from c07lint.api.explain import explain as explain_place
    from c07lint.cli.guard import guard
    from c07lint.report.explanation import render

    guard(output, [file, options["standings"]], options["encoding"])
    explanation = explain_place(file, player, other, **options)
    colour = output is None and wants_colour(sys.stdout)
    write(render(explanation, format_, colour), output, format_)
    warn("warning", explanation.faults)
    sys.exit(1 if explanation.faults else 0)
