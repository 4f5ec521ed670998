"""Opening the user's files, and telling what each one is."""

import os
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Literal

from c07lint.event.members import as_packed, container, outermost, read_file
from c07lint.event.ours import is_our_report
from c07lint.model.errors import InputError, Problem
from c07lint.model.frozen import frozen
from c07lint.model.pairings import PairingList
from c07lint.model.regulations import Regulations
from c07lint.model.results import Results
from c07lint.model.span import Span
from c07lint.read.documents.document import Document
from c07lint.read.formats import (
    MARKDOWN_SUFFIXES,
    PACKED_SUFFIXES,
    PAGE_SUFFIXES,
    TABLE_SUFFIXES,
    YAML_SUFFIXES,
    Contents,
    open_bytes,
)
from c07lint.read.names import containers_of, is_container
from c07lint.sentences import say

# "results" are games alone. A crosstable is "standings", which may show their games too.
Kind = Literal["regulations", "results", "standings", "pairings"]

_DOCUMENT_SUFFIXES = (*PACKED_SUFFIXES, *PAGE_SUFFIXES, *MARKDOWN_SUFFIXES, ".txt", "")
# Submissions may well be in these, so they are refused aloud even in a folder.
_OTHER_CONTAINERS = {
    "archive": (".rar", ".7z", ".tar", ".tgz", ".gz", ".bz2", ".xz", ".zipx"),
    "mail": (".msg", ".mbox", ".emlx", ".pst", ".tnef", "winmail.dat"),
}


@frozen(eq=False)
class Opened:
    """A file that has been read, and the part that it can play in an event."""

    path: Path
    contents: Contents
    named: bool = True  # by the user, so it is never passed over
    lost: bool = False  # it could not be opened at all, or is our own report
    is_list: bool = False  # of pairings, as an option says or the players beside it show

    @cached_property
    def kind(self) -> Kind | None:
        """None for a file that is no tournament's, or too damaged to tell."""
        contents, suffix = self.contents, self.path.suffix.lower()
        if self.lost:
            return None
        if contents.regulations or contents.format == "YAML":
            return "regulations"
        if self.is_list or self._says_it_is_a_list():
            return "pairings"
        found = [one for one in contents.results if one.recognised]
        if any(one.table for one in found):
            return "standings"
        is_of_games = contents.format in ("TRF", "PGN") and (found or self.named)
        if is_of_games or suffix == ".trf" or any(one.tournament for one in found):
            return "results"
        if found:
            return "standings"
        if not self.named:
            counts = suffix in _DOCUMENT_SUFFIXES and self._is_about_a_tournament()
            return "regulations" if counts else None
        if suffix in TABLE_SUFFIXES or (contents.results and self._is_only_a_table()):
            return "standings"
        is_document = contents.document or suffix in _DOCUMENT_SUFFIXES + YAML_SUFFIXES
        return "regulations" if is_document else None

    @property
    def problems(self) -> tuple[Problem, ...]:
        """Why the file has no kind. One found in a folder is reported only if it may matter."""
        contents, suffix = self.contents, self.path.suffix.lower()
        if self.lost:
            return contents.problems
        if self.named:
            hint = say("event.unrelated-help")
            refusal = Problem(Span(str(self.path)), say("event.unrelated"), hint)
            return contents.problems if contents.format else (refusal,)
        if contents.is_blank:
            return tuple(problem for one in contents.results for problem in one.problems)
        return contents.problems if suffix in TABLE_SUFFIXES + PACKED_SUFFIXES else ()

    @cached_property
    def rules(self) -> Document | None:
        """The text around the file's results, if that text is regulations."""
        document, found = self.contents.document, self.contents.results
        if document is None or not any(one.recognised for one in found):
            return None
        from c07lint.event.classify import rules_around

        return rules_around(document, found)

    def regulations(self) -> Sequence[Regulations]:
        """One for each section. Raises `InputError`, as the next two do."""
        if self.contents.regulations:
            return self.contents.regulations
        name = str(self.path)
        return [self.added_to(Regulations(name, spans={"": Span(name)}, is_document=True))]

    def added_to(self, regulations: Regulations) -> Regulations:
        """The regulations, with this file as their document."""
        document = self.rules or self.contents.document
        if document is None:
            hint = say("event.no-document-help")
            raise self._refusal(say("event.no-document"), hint)
        return replace(
            regulations,
            text=regulations.text or document.prose,
            document_text=document.prose,
            comments=(*regulations.comments, *document.comments),
            remarks=(*regulations.remarks, *document.remarks),
        )

    def results(self) -> Sequence[Results]:
        """The tables that are clearly results, or all of them if none is."""
        if not (found := self.contents.results):
            raise self._refusal(say("event.no-results"), say("event.no-results-help"))
        return [one for one in found if one.recognised] or found

    @cached_property
    def pairings(self) -> PairingList | None:
        """What the file gives if it is read as a pairing list."""
        try:
            return next(
                (read() for one in self.contents.results if (read := one.as_pairings)), None
            )
        except InputError:  # too large
            return None

    @property
    def may_be_a_list(self) -> bool:
        is_results = any(one.recognised for one in self.contents.results)
        return not is_results and bool(self.pairings and self.pairings.alone)

    def _says_it_is_a_list(self) -> bool:
        if not (self.may_be_a_list and (listed := self.pairings)):
            return False
        in_numbers = any(rows[0].mentions[0].number for rows in listed.readings)
        return listed.labelled or (self.named and in_numbers)

    def _refusal(self, cause: str, hint: str) -> InputError:
        return InputError(*self.contents.problems or [Problem(Span(str(self.path)), cause, hint)])

    def _is_about_a_tournament(self) -> bool:
        from c07lint.event.classify import is_about_a_tournament

        return bool(self.contents.document and is_about_a_tournament(self.contents.document.prose))

    def _is_only_a_table(self) -> bool:
        from c07lint.event.classify import is_only_a_table

        if document := self.contents.document:
            return is_only_a_table(document.prose)
        return not self.contents.problems


def open_file(
    path: Path,
    encoding: str | None = None,
    named: bool = True,
    named_at: Span | None = None,
    data: bytes | None = None,
) -> Opened:
    """Raises nothing for a bad file: what is wrong with it is among its contents."""
    if refusal := _as_container(path, data):
        return Opened(path, Contents(problems=(refusal,)), named, lost=True)
    try:
        data = read_file(path, named_at, data)
    except InputError as error:
        is_ours = named or path.suffix.lower() in (".trf", *YAML_SUFFIXES, *TABLE_SUFFIXES)
        is_ours = is_ours or bool(outermost(path))
        return Opened(path, Contents(problems=error.problems if is_ours else ()), named, lost=True)
    if not named and is_our_report(path, data):
        return Opened(path, Contents(), named, lost=True)
    return Opened(path, open_bytes(str(path), data, encoding, named), named)


def _as_container(path: Path, data: bytes | None) -> Problem | None:
    """Why the file cannot be read as one file, if it holds others."""
    place = Span(str(path))
    for kind, endings in _OTHER_CONTAINERS.items():
        if ending := next((one for one in endings if path.name.lower().endswith(one)), None):
            cause = say(f"containers.other-{kind}", kind=ending)
            return Problem(place, cause, say(f"containers.other-{kind}-help"))
    if data is None and is_container(path):
        with suppress(InputError):
            inside = f"{path.as_posix()}!/"
            if names := [f"`{one}`" for one in container(path).files if one.startswith(inside)]:
                hint = say("containers.several-files-help", names=names)
                return Problem(place, say("containers.several-files"), hint)
    return None


def open_named(path: Path, encoding: str | None = None) -> Opened:
    """For a command that takes one file. Raises `InputError` unless it is a tournament's."""
    opened = open_file(path, encoding)
    if opened.kind is None:
        raise InputError(*opened.problems)
    return opened


def written_path(regulations: Path, written: str) -> Path:
    return Path(os.path.normpath(regulations.parent / written.replace("\\", "/")))


def named_by(regulations: Path, written: str, place: Span) -> Path:
    """A path in a submission must not lead to the other files of whoever checks it."""
    path = written_path(regulations, written)
    if outermost(regulations):
        if not path.is_relative_to(os.path.normpath(f"{containers_of(str(regulations))[-1]}!")):
            cause = say("containers.outside", path=written)
            raise InputError.at(place, cause, say("containers.outside-help"))
        return as_packed(path)
    try:
        real = (outermost(path) or path).resolve()
    except (OSError, ValueError, RuntimeError):
        raise InputError.at(place, say("event.bad-path", path=written)) from None
    if not any(real.is_relative_to(root.resolve()) for root in (regulations.parent, Path.cwd())):
        cause = say("event.outside", path=written)
        raise InputError.at(place, cause, say("event.outside-help"))
    return path
