"""Refuses an `--output` that would cost the user a file. Each command asks before it works."""

import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from c07lint.atomic import check_writable
from c07lint.cli.output import output_file, unwritable
from c07lint.event.files import Opened, open_file, written_path
from c07lint.event.members import files_in, outermost, read_file
from c07lint.event.ours import is_our_report, is_rendered, is_worked_out
from c07lint.model.errors import InputError, UsageError
from c07lint.read.formats import YAML_SUFFIXES, Contents, open_bytes
from c07lint.read.names import is_container, is_hidden

_HOLDS = {
    "regulations": "holds regulations",
    "results": "holds results",
    "standings": "holds a table",
    "pairings": "holds a pairing list",
}
_TEXT_FORMATS = ("text", "HTML")
_SETTINGS_OR_RULE = re.compile(
    rb"""(?:^|[{,] *)["']?(?:select|ignore|severities|rules|for)["']?:\s|"c07lint-baseline\"""",
    re.MULTILINE,
)


def guard(
    output: str | None,
    given: Iterable[str | None] = (),
    encoding: str | None = None,
    rendering: bool = False,
) -> None:
    """`given` are the files and folders that the command reads. Raises `UsageError`."""
    if (target := output_file(output)) is None:
        return
    inputs = [outermost(Path(name)) or Path(name) for name in given if name]
    try:
        if reason := _objection(target, inputs, encoding, rendering):
            raise UsageError(
                f"--output would overwrite `{output}`, which {reason}. Choose another name."
            )
    except OSError as error:
        raise unwritable(target, error) from None


def _objection(
    target: Path, inputs: Sequence[Path], encoding: str | None, rendering: bool
) -> str | None:
    from c07lint.lint.settings import SETTINGS_FILE  # which brings in the whole rule engine

    real = Path(os.path.realpath(target))
    if target.exists() and not (target.is_file() or target.is_dir()):
        return None  # a pipe or a device keeps nothing
    if any(_same(target, one) for one in inputs if not one.is_dir()):
        return "is one of the inputs"
    if SETTINGS_FILE in (target.name.lower(), real.name.lower()):
        return "is for settings"
    check_writable(target)
    if not target.exists():
        return None
    try:
        data = read_file(target)
    except InputError:
        return "cannot be read to see what it holds"
    if is_our_report(target, data):
        return None
    found = [path for one in inputs if one.is_dir() for path in _files_under(one)]
    folders = {one.parent for one in (*inputs, target, real) if not one.is_dir()}
    beside = (path for folder in sorted(folders) for path in files_in(folder))
    for file in dict.fromkeys(filter(_is_yaml, (*inputs, *found, *beside))):
        if _names(file, target, encoding):
            return f"`{file}` names"
    if not data.strip():
        return None
    copies = (path for path in found if _same(target, path))
    if any(open_file(path, encoding, named=False).kind for path in copies):
        return "is one of the inputs"
    if rendering and is_rendered(data):
        return None
    return _holding(target, data, encoding) or _holding(real, data, encoding)


def _holding(path: Path, data: bytes, encoding: str | None) -> str | None:
    """What makes the file worth keeping. Only our output, and text of no tournament, is not."""
    if is_container(path):
        return "is an archive or a mail"
    try:
        opened = Opened(path, open_bytes(str(path), data, encoding, named=False), named=False)
        kind = opened.kind
    except Exception:  # as in a check, a reader's failure must not end in a traceback
        opened, kind = Opened(path, Contents()), None
    is_text = opened.contents.format in _TEXT_FORMATS
    if is_text and is_worked_out(data):
        return None
    if kind or is_rendered(data):
        return _HOLDS[kind or "regulations"]
    if _is_yaml(path) or _SETTINGS_OR_RULE.search(data):
        return "may hold regulations, settings, a rule or a baseline"
    return None if is_text else "is neither plain text nor a report"


def _names(regulations: Path, target: Path, encoding: str | None) -> bool:
    contents = open_file(regulations, encoding).contents
    if any(_same(target, written_path(regulations, name)) for name in contents.names or ()):
        return True
    if not contents.problems:
        return False
    # The key may be misspelt, or the file may not parse at all.
    try:
        text = _folded(read_file(regulations).decode(encoding or "utf-8", "replace"))
    except (InputError, LookupError):
        return False
    spellings = (one.name for one in files_in(regulations.parent) if _same(target, one))
    names = "|".join(re.escape(_folded(name)) for name in {target.name, *spellings})
    is_about_a_file = rf"^[^#\n]*(?:res|st|doc|pri)\w*\W+(?:\S*[/\\])?(?:{names})(?![\w.])"
    return bool(re.search(is_about_a_file, text, re.MULTILINE))


def _same(one: Path, other: Path) -> bool:
    """Letter case does not tell files apart, as on Windows and macOS it would not."""
    try:
        return one.samefile(other)
    except OSError:
        return _folded(os.path.realpath(one)) == _folded(os.path.realpath(other))
    except ValueError:
        return False


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text.casefold())


def _is_yaml(path: Path) -> bool:
    return path.name.lower().endswith(YAML_SUFFIXES)


def _files_under(folder: Path) -> Iterator[Path]:
    for parent, folders, files in os.walk(folder):
        folders[:] = (name for name in folders if not is_hidden(name))
        yield from (Path(parent, name) for name in files if not is_hidden(name))
