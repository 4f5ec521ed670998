"""`c07lint render`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from c07lint.cli.options import output_option, section_option
from c07lint.cli.output import is_terminal, output_file, warn, write, write_exactly
from c07lint.model.errors import InputError, UsageError

if TYPE_CHECKING:
    from c07lint.model.regulations import Regulations

_MARK = "\n<!-- c07lint render -->\n"  # by which the next run knows that it may replace the file


@click.command()
@click.argument("file")
@click.option("--lang", metavar="L", default="en", help="en (default), ru, es, de, fr, it or pt.")
@click.option(
    "--format",
    "format_",
    type=click.Choice(["markdown", "html", "docx"]),
    help="By default, what the extension of --output says, else markdown.",
)
@output_option
@section_option
def render(
    file: str, lang: str, format_: str | None, output: str | None, section: str | None
) -> None:
    """Write regulations ready to publish.

    FILE is a regulations file in YAML.
    """
    from c07lint.cli.guard import guard
    from c07lint.model.stray import stray_keys
    from c07lint.render import compose, encode, format_of

    format_ = format_ or format_of(output)
    guard(output, [file], rendering=True)
    if format_ == "docx" and output_file(output) is None and is_terminal(sys.stdout):
        raise UsageError("A terminal cannot show DOCX. Add --output regulations.docx.")
    chosen = _chosen(_read(file), section)
    data = encode(compose(chosen, lang.lower()), format_)
    for key in dict.fromkeys(key for one in chosen for key in stray_keys(one, one.system)):
        warn("note", [f"`{key}` is left out, since it does not apply to this system"])
    if format_ == "docx":
        write_exactly(data, output)
    else:
        is_marked = format_ == "markdown" and output_file(output)
        write(data.decode() + (_MARK if is_marked else ""), output, format_)


def _read(file: str) -> "Sequence[Regulations]":
    from c07lint.event.files import open_named

    contents = open_named(Path(file)).contents
    if contents.regulations:
        return contents.regulations
    if contents.problems:
        raise InputError(*contents.problems)
    hint = "Draft one from it with `c07lint init --from`."
    raise InputError.at(file, "This is not a regulations file in YAML", hint)


def _chosen(events: "Sequence[Regulations]", wanted: str | None) -> "Sequence[Regulations]":
    from c07lint.event.sections import choose_section

    if wanted is None:
        return events
    name = choose_section([event.section for event in events], wanted)
    return [event for event in events if event.section == name]
