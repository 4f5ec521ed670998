"""Finds the files to check, and deals them out in batches.

Parsed results cannot be sent between processes. So `plan` opens only YAML, and each batch is
opened and grouped by the process that checks it.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from c07lint.event.files import Opened, named_by, open_file
from c07lint.model.errors import InputError, Problem, unforeseen
from c07lint.model.span import Span
from c07lint.read.formats import YAML_SUFFIXES, Contents
from c07lint.sentences import say

# Maps some work over files, perhaps in other processes; the third argument stands in for a crash.
Spread = Callable[[Callable[[Any], Any], Sequence[Any], Callable[[Any], Any]], Iterable[Any]]


class Entry(NamedTuple):
    path: Path
    named: bool
    position: int  # in the report
    opened: Opened | None = None  # YAML only
    data: bytes | None = None  # of an upload
    is_part: bool = False  # its batch is not all of the files that it may belong with

    def open(self, encoding: str | None) -> Opened:
        try:
            opened = self.opened or open_file(self.path, encoding, self.named, data=self.data)
            _ = opened.kind  # working out the kind can fail too
        except Exception as error:
            return _lost(self, unforeseen(str(self.path), error))
        return opened


Batch = Sequence[Entry]  # files that may belong together, and with no others


@dataclass(frozen=True, slots=True)
class Plan:
    batches: list[Batch]
    unreadable: list[Problem]


def plan(
    paths: Iterable[Path],
    encoding: str | None = None,
    given: Iterable[Path] = (),
    skip_unrelated: bool = False,
    spread: Spread = lambda work, items, crashed: map(work, items),
) -> Plan:
    """Without the files `given` as options. With `skip_unrelated`, none counts as named."""
    planner = _Planner(spread, encoding)
    apart = set(map(_identity, given))
    for path in paths:
        if path.is_dir():
            planner.add_folder(path)
        else:
            planner.add(path, named=not skip_unrelated)
    return Plan(list(planner.batches(apart)), planner.unreadable)


def names_files(entry: Entry) -> bool:
    opened = entry.opened
    names = opened and opened.contents.names is not None and opened.kind == "regulations"
    return bool(names) and not _names_only_prizes(entry)


def by_stem(batch: Batch) -> list[Batch]:
    """A first guess at a folder's events, which spares opening most files a second time."""
    stems = defaultdict(list)
    may_join = any(entry.path.suffix.lower() != ".trf" for entry in batch)
    for entry in batch:
        stems[entry.path.stem.casefold()].append(entry._replace(is_part=may_join or entry.is_part))
    return list(stems.values())


def _identity(path: Path) -> str:
    return os.path.normcase(os.path.normpath(path.absolute()))


class _Planner:
    def __init__(self, spread: Spread, encoding: str | None) -> None:
        self._spread, self._encoding = spread, encoding
        self.unreadable: list[Problem] = []
        self._files: dict[str, Entry] = {}
        self._walked: set[Path] = set()

    def add(self, path: Path, named: bool) -> None:
        known = self._files.get(identity := _identity(path))
        if named or not known:
            position = known.position if known else len(self._files)
            self._files[identity] = Entry(path, named, position)

    def add_folder(self, folder: Path) -> None:
        def report(error: OSError) -> None:
            cause = say("event.cannot-open-folder", reason=error.strerror)
            self.unreadable.append(Problem(Span(str(error.filename)), cause))

        for parent, folders, files in os.walk(folder, onerror=report):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            self._walked.add(Path(parent))
            for name in sorted(files):
                if not name.startswith((".", "~$")) and not name.lower().endswith(".json"):
                    self.add(Path(parent, name), named=False)

    def batches(self, apart: set[str]) -> Iterator[Batch]:
        files = {key: entry for key, entry in self._files.items() if key not in apart}
        batches: list[Batch] = []
        claimed: set[str] = set()
        for identity, entry in self._yaml(files):
            names = entry.opened.contents.names if entry.opened else None
            named = set(identities(entry.path, names or ()))
            changed = [files[name].position for name in named if name in files]
            if identity in files:
                files[identity] = entry
            elif changed:  # it stands beside a file that it names
                entry = entry._replace(position=min(changed))
            else:
                continue
            if identity in files and _names_only_prizes(entry):
                claimed |= named
            elif names is not None:
                batches.append([entry])
                claimed |= {identity, *named}
        loose, closed = defaultdict(list), defaultdict(list)
        for index, (entry,) in enumerate(batches):
            if names_files(entry):
                closed[entry.path.parent].append(index)
        for identity, entry in files.items():
            if identity not in claimed:
                loose[entry.path.parent].append(entry)
        for parent, folder in loose.items():
            is_many = sum(entry.path.suffix.lower() == ".trf" for entry in folder) > 1
            if len(beside := closed[parent]) == 1 and not is_many:
                batches[beside[0]] = [*batches[beside[0]], *folder]
            else:
                batches += by_stem(folder) if is_many else [folder]
        yield from sorted(batches, key=lambda batch: batch[0].position)

    def _yaml(self, files: dict[str, Entry]) -> Iterator[tuple[str, Entry]]:
        """Those being checked, and those beside the other files, which may name them."""
        # A folder that was walked has shown its YAML files already.
        folders = {one.path.parent for one in files.values() if not _is_yaml(one.path)}
        beside = (path for one in sorted(folders - self._walked) for path in _yaml_files(one))
        entries = {_identity(path): Entry(path, False, 0) for path in beside}
        entries |= {key: entry for key, entry in files.items() if _is_yaml(entry.path)}
        work = partial(_open_yaml, encoding=self._encoding)
        opened = self._spread(work, list(entries.values()), lambda one: _lost(one, crash(one)))
        for (identity, entry), file in zip(entries.items(), opened, strict=True):
            yield identity, entry._replace(opened=file)


def crash(entry: Entry) -> Problem:
    return Problem(Span(str(entry.path)), say("event.crashed"))


def _lost(entry: Entry, problem: Problem) -> Opened:
    return Opened(entry.path, Contents(problems=(problem,)), entry.named, lost=True)


def _open_yaml(entry: Entry, encoding: str | None) -> Opened | None:
    """None if the file holds results despite its name: a worker cannot send those back."""
    opened = entry.open(encoding)
    return None if opened.contents.results else opened


def identities(regulations: Path, names: Iterable[str]) -> Iterator[str]:
    for name in names:
        try:
            yield _identity(named_by(regulations, name, Span(str(regulations))))
        except InputError:
            continue  # reported when the event is read


def _is_yaml(path: Path) -> bool:
    return path.name.lower().endswith(YAML_SUFFIXES)


def _yaml_files(folder: Path) -> list[Path]:
    try:
        beside = sorted(folder.iterdir())
    except (OSError, ValueError):
        return []
    return [p for p in beside if _is_yaml(p) and not p.name.startswith(".")]


def _names_only_prizes(entry: Entry) -> bool:
    """Such regulations still take the results and standings beside them."""
    sections = entry.opened.contents.regulations if entry.opened else ()
    if len(sections) != 1:
        return False
    first = sections[0]
    return bool(first.prize_list) and not (first.results or first.standings or first.document)
