"""Finds the files to check, and deals them out in batches.

Parsed results cannot be sent between processes. So `plan` opens only YAML, and each batch is
opened and grouped by the process that checks it. An archive or a mail is a batch of its own, which
that process hands to `unpack`.
"""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from c07lint.event.allowance import charged, start_afresh
from c07lint.event.files import Opened, named_by, open_file
from c07lint.event.members import container, files_in
from c07lint.event.ours import is_left_by_us
from c07lint.model.errors import InputError, Problem, Skipped, unforeseen
from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.read.formats import YAML_SUFFIXES, Contents
from c07lint.read.names import containers_of, is_container, is_hidden
from c07lint.sentences import say

# Maps some work over files, perhaps in other processes; the third argument stands in for a crash.
Spread = Callable[[Callable[[Any], Any], Sequence[Any], Callable[[Any], Any]], Iterable[Any]]

_ROOM = 100_000  # between two positions, for the members of an archive


class Entry(NamedTuple):
    path: Path
    named: bool
    position: int  # in the report
    opened: Opened | None = None  # YAML only
    data: bytes | None = None  # of an upload
    is_part: bool = False  # its batch is not all of the files that it may belong with
    packed: bool = False  # an archive or a mail, not yet opened
    taken: frozenset[str] = frozenset()  # its members that an option or regulations name

    def open(self, encoding: str | None) -> Opened:
        try:
            with charged(self.path):
                opened = self.opened or open_file(self.path, encoding, self.named, data=self.data)
                _ = opened.kind  # working out the kind can fail too
        except InputError as error:
            return _lost(self, *error.problems)
        except Exception as error:
            return _lost(self, unforeseen(str(self.path), error))
        return opened


Batch = Sequence[Entry]  # files that may belong together, and with no others


@frozen
class Plan:
    batches: list[Batch]
    unreadable: list[Problem]
    skipped: list[Skipped] = field(default_factory=list)


def _in_turn(work: Callable[[Any], Any], items: Sequence[Any], crashed: object) -> Iterable[Any]:
    return map(work, items)


def plan(
    paths: Iterable[Path],
    encoding: str | None = None,
    given: Iterable[Path] = (),
    skip_unrelated: bool = False,
    spread: Spread = _in_turn,
) -> Plan:
    """Without the files `given` as options. With `skip_unrelated`, none counts as named."""
    start_afresh()
    planner = _Planner(spread, encoding)
    apart = set(map(_identity, given))
    for path in paths:
        if path.is_dir():
            planner.add_folder(path)
        else:
            planner.add(path, named=not skip_unrelated)
    return Plan(list(planner.batches(apart)), planner.unreadable, planner.skipped)


def unpack(batch: Batch, encoding: str | None) -> Plan:
    """An archive or a mail is planned like a folder. Any other batch stays as it is."""
    if not (entry := batch[0]).packed:
        return Plan([batch], [])
    try:
        whole, name = container(entry.path), entry.path.as_posix()
    except InputError as error:
        return Plan([], list(error.problems))
    except Exception as error:
        return Plan([], [unforeseen(str(entry.path), error)])

    def is_within(file: str) -> bool:
        return file == name or file.startswith(f"{name}!/")

    planner = _Planner(_in_turn, encoding, entry.position)
    members = list(filter(is_within, whole.files))
    problems = [one for one in whole.problems if is_within(one.file) or not whole.files]
    skipped = [one for one in whole.skipped if is_within(one.file)]
    if name in members or not (members or problems or skipped):  # a workbook, or not there
        return Plan([[entry._replace(packed=False)]], [])
    # On Windows, the archive's names must be spelt as those of its events' files are.
    problems = [replace(one, span=replace(one.span, file=str(Path(one.file)))) for one in problems]
    skipped = [replace(one, file=str(Path(one.file))) for one in skipped]
    planner.add_members(map(Path, members))
    return Plan(list(planner.batches(set(entry.taken))), problems, skipped + planner.skipped)


def unpacked(planned: Plan, encoding: str | None) -> Plan:
    """For work that stays in this process."""
    whole = Plan([], [*planned.unreadable], [*planned.skipped])
    for part in (unpack(batch, encoding) for batch in planned.batches):
        whole.batches.extend(part.batches)
        whole.unreadable.extend(part.unreadable)
        whole.skipped.extend(part.skipped)
    return whole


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
    def __init__(self, spread: Spread, encoding: str | None, within: int | None = None) -> None:
        """`within` is the position of the archive whose members are planned."""
        self._spread, self._encoding, self._within = spread, encoding, within
        self.skipped: list[Skipped] = []
        self.unreadable: list[Problem] = []
        self._files: dict[str, Entry] = {}
        self._walked: set[Path] = set()

    def add(self, path: Path, named: bool) -> None:
        known = self._files.get(identity := _identity(path))
        if named or not known:
            index, within = len(self._files), self._within
            position = index * _ROOM if within is None else within + index + 1
            packed = within is None and is_container(path)
            entry = Entry(path, named, known.position if known else position, packed=packed)
            self._files[identity] = entry

    def add_members(self, members: Iterable[Path]) -> None:
        for path in members:
            self._walked.add(path.parent)
            self._add_found(path)

    def _add_found(self, path: Path) -> None:
        if path.suffix.lower() != ".json":
            self.add(path, named=False)
        elif not is_left_by_us(path):
            self.skipped.append(Skipped(str(path), say("containers.json")))

    def add_folder(self, folder: Path) -> None:
        def report(error: OSError) -> None:
            cause = say("event.cannot-open-folder", reason=error.strerror)
            self.unreadable.append(Problem(Span(str(error.filename)), cause))

        for parent, folders, files in os.walk(folder, onerror=report):
            folders[:] = sorted(name for name in folders if not is_hidden(name))
            links = (path for name in folders if (path := Path(parent, name)).is_symlink())
            self.skipped += (Skipped(str(path), say("containers.link")) for path in links)
            self._walked.add(Path(parent))
            for name in sorted(files):
                if not is_hidden(name):
                    self._add_found(Path(parent, name))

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
        members = [name for name in claimed | apart if containers_of(name)]
        packed: list[Batch] = []
        for identity, entry in files.items():
            if entry.packed and identity not in claimed:
                taken = frozenset(name for name in members if name.startswith(f"{identity}!"))
                packed.append([entry._replace(taken=taken)])
            elif identity not in claimed:
                loose[entry.path.parent].append(entry)
        for parent, folder in loose.items():
            is_many = sum(entry.path.suffix.lower() == ".trf" for entry in folder) > 1
            if len(beside := closed[parent]) == 1 and not is_many:
                batches[beside[0]] = [*batches[beside[0]], *folder]
            else:
                batches += by_stem(folder) if is_many else [folder]
        yield from sorted(batches + packed, key=lambda batch: batch[0].position)

    def _yaml(self, files: dict[str, Entry]) -> Iterator[tuple[str, Entry]]:
        """Those being checked, and those beside the other files, which may name them."""
        # A folder that was walked has shown its YAML files already.
        others = (one for one in files.values() if not _is_yaml(one.path))
        folders = {one.path.parent for one in others if not one.packed}
        beside = (path for one in sorted(folders - self._walked) for path in _yaml_files(one))
        entries = {_identity(path): Entry(path, False, 0) for path in beside}
        entries |= {key: entry for key, entry in files.items() if _is_yaml(entry.path)}
        work = partial(_open_yaml, encoding=self._encoding)
        opened = self._spread(work, list(entries.values()), lambda one: _lost(one, crash(one)))
        for (identity, entry), file in zip(entries.items(), opened, strict=True):
            yield identity, entry._replace(opened=file)


def crash(entry: Entry) -> Problem:
    return Problem(Span(str(entry.path)), say("event.crashed"))


def _lost(entry: Entry, *problems: Problem) -> Opened:
    return Opened(entry.path, Contents(problems=problems), entry.named, lost=True)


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
    return [path for path in files_in(folder) if _is_yaml(path) and not is_hidden(path.name)]


def _names_only_prizes(entry: Entry) -> bool:
    """Such regulations still take the results and standings beside them."""
    sections = entry.opened.contents.regulations if entry.opened else ()
    if len(sections) != 1:
        return False
    first = sections[0]
    return bool(first.prize_list) and not (first.results or first.standings or first.document)
