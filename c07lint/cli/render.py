"""`c07lint render`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from c07lint.cli.options import output_option, section_option
from c07lint.model.errors import InputError, UsageError

if TYPE_CHECKING:
    from c07lint.model.regulations import Regulations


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
    from c07lint.cli.output import write
    from c07lint.model.stray import stray_keys
    from c07lint.render import compose, encode, format_of

    format_ = format_ or format_of(output)
    path = None if output in (None, "-") else Path(str(output))
    if format_ == "docx" and path is None and sys.stdout.isatty():
        raise UsageError("A terminal cannot show DOCX. Add --output regulations.docx.")
    events = _read(file)
    chosen = _chosen(events, section)
    data = encode(compose(chosen, lang.lower()), format_)
    for key in dict.fromkeys(key for one in chosen for key in stray_keys(one, one.system)):
        click.echo(f"note: `{key}` is left out, since it does not apply to this system", err=True)
    if path:
        _save(data, path, Path(file), events)
    elif format_ == "docx":
        sys.stdout.buffer.write(data)
    else:
        write(data.decode())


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


def _save(data: bytes, path: Path, source: Path, events: "Sequence[Regulations]") -> None:
    named = (name for one in events for name in (one.document, one.results, one.standings))
    inputs = [source, *(source.parent / name for name in named if name)]
    try:
        if path.exists() and any(one.exists() and path.samefile(one) for one in inputs):
            raise UsageError(f"--output would overwrite `{path}`, which is one of the inputs.")
        path.write_bytes(data)
    except OSError as error:
        raise UsageError(f"`{path}` cannot be written: {error.strerror}.") from None
