"""The options that several commands share."""

from collections.abc import Callable
from typing import TypeVar

import click

from c07lint.model.system import System

_Command = TypeVar("_Command", bound=Callable[..., object])

output_option = click.option(
    "--output", "-o", metavar="FILE", help="Write to this file, not to standard output."
)
_EVENT_OPTIONS = (
    click.option(
        "--tiebreaks", metavar="LIST", help="The tie-breaks in order, such as DE,BH/C1,SB."
    ),
    click.option(
        "--system",
        type=click.Choice([system.value for system in System]),
        help="The pairing system, over what the files say.",
    ),
    click.option(
        "--edition",
        metavar="E",
        help="The edition of C.07, such as 2024-08, if not the first day's.",
    ),
    click.option("--date", metavar="YYYY-MM-DD", help="The first day, which picks the edition."),
    click.option(
        "--encoding", metavar="NAME", help="For files that are not UTF-8, such as cp1250."
    ),
    click.option(
        "--unrated", type=int, metavar="N", help="The rating that an unrated player counts as."
    ),
)


def event_options(command: _Command) -> _Command:
    """What the user can say about an event, over its files."""
    for option in reversed(_EVENT_OPTIONS):
        command = option(command)
    return command


after_round_option = click.option(
    "--after-round", type=int, metavar="N", help="Count only the first N rounds."
)
section_option = click.option(
    "--section", metavar="NAME", help="Pick one event from a file that holds several."
)
