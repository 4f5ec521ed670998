"""The text of a regulations file, new or drafted from another file."""

import os
from datetime import date
from pathlib import Path

from c07lint.api.check_event import Checker
from c07lint.draft.from_files import outline_from_files
from c07lint.draft.new_event import new_outline
from c07lint.draft.outline import Answers, Entry, as_yaml
from c07lint.event.event import build_event
from c07lint.event.files import named_by, open_named
from c07lint.event.loading import Bundle, load
from c07lint.event.options import Options
from c07lint.lint import Linter
from c07lint.model.errors import InputError, UsageError
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.read.regulations import read_regulations


@frozen
class Draft:
    text: str
    notes: tuple[str, ...] = ()  # what was not read, or had to be assumed


def draft_new(answers: Answers) -> Draft:
    """Answers that would make a file with a warning or an error are refused."""
    _check_dates(answers)
    text = as_yaml(new_outline(answers, date.today()))
    if faults := _faults(text):
        raise UsageError("\n".join([*faults, "Nothing was written."]))
    return Draft(text)


def draft_from(source: Path, answers: Answers, target: Path, encoding: str | None) -> Draft:
    """`target` is where the draft will be, since its paths are relative to it."""
    _check_dates(answers)
    file = open_named(source, encoding)
    if file.contents.format == "YAML":
        raise UsageError(f"`{source}` is a regulations file already. Copy it, and edit the copy.")
    # A page may hold regulations and a table; `check` then reads both, and a draft needs the first.
    bundle = Bundle(regulations=file) if file.rules else Bundle.of(file)
    loaded = load(bundle, Options(system=answers.system, encoding=encoding))
    if loaded.unreadable:
        raise InputError(*loaded.unreadable)
    outline = outline_from_files(loaded.events, answers, date.today())
    if bundle.results:
        outline.entries["results"] = _results(source, target)
    notes = (f"not read: {one}" for event in loaded.events for one in event.not_checked)
    return Draft(as_yaml(outline, source.name), tuple(dict.fromkeys(notes)))


def _check_dates(answers: Answers) -> None:
    if answers.start and answers.end and answers.end < answers.start:
        raise UsageError(f"The last day, {answers.end}, is before the first, {answers.start}.")


def _faults(text: str) -> list[str]:
    try:
        (regulations,) = read_regulations("regulations.yaml", text.encode())
    except InputError as error:
        return [problem.message for problem in error.problems]
    findings = Checker(Linter(), Options()).report(build_event(regulations)).findings
    return [f"{one.message} ({one.rule})" for one in findings if one.severity != "note"]


def _results(source: Path, target: Path) -> Entry:
    try:
        written = Path(os.path.relpath(source, target.parent)).as_posix()
        named_by(target, written, Span(str(target)))
    except (ValueError, InputError):  # on another drive, or where `check` would not follow
        return Entry(source.name, "copy the results into this file's folder", stated=False)
    return Entry(written)
