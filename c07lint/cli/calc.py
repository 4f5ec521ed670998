"""`c07lint calc`."""

import sys

import click

from c07lint.cli.options import output_option
from c07lint.cli.output import wants_colour, write


# An item such as `-1:0` is to get the calculator's own error, not "no such option".
@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("items", nargs=-1, metavar="ROUND...")
@click.option("--edition", metavar="E", help="The edition of C.07, if not today's.")
@click.option("--round-robin", is_flag=True, help="Count forfeits as games, and byes as nothing.")
@click.option(
    "--format", "format_", type=click.Choice(("text", "json")), default="text", show_default=True
)
@output_option
def calc(
    items: tuple[str, ...], edition: str | None, round_robin: bool, format_: str, output: str | None
) -> None:
    """Work out Buchholz and Sonneborn-Berger without a file.

    Give every round in order, as in `c07lint calc 2.5:1 3:= 2:1 3.5:0`. Blanks, commas,
    semicolons or new lines part the rounds.

    \b
    3.5:1  3.5:=  3.5:0   the opponent's final score, and a win, draw or loss
    3.5:+  3.5:-          a win or loss by forfeit
    3.5 win, lost to 4    the same in words; also `3.5 lost by forfeit`
    bye or U              the pairing-allocated bye
    full-point bye or F   a round off for a point
    half-point bye or H   a round off for half a point; also `half`, `half bye`
    absent or Z           a round off for no points
    """
    from c07lint.api.calc import calculate
    from c07lint.report.explanation import render

    for item in items:
        if item.startswith("--"):
            raise click.NoSuchOption(item)
    if output is not None:  # the readers are slow to import
        from c07lint.cli.guard import guard

        guard(output)
    explanation = calculate(items, edition=edition, round_robin=round_robin)
    colour = output is None and wants_colour(sys.stdout)
    write(render(explanation, format_, colour), output, format_)
