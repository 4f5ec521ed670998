"""Which files make an event.

Parsed results cannot be sent between processes. So `plan` opens only YAML, and deals the other
files out in batches, each of which is opened and grouped by the process that checks it.
"""

import os
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from c07lint.event.files import Opened, named_by, open_file, written_path
from c07lint.event.loading import Bundle
from c07lint.event.pairings import is_list_for
from c07lint.event.sections import cover
from c07lint.model.errors import InputError, Problem, UsageError, unforeseen
from c07lint.model.span import Span
from c07lint.read.formats import YAML_SUFFIXES, Contents
from c07lint.sentences import say

# The keys of the regulations that name a file, with the kind of file that each expects.
_KIND_NAMED = {
    "document": "regulations",
    "results": "results",
    "standings": "standings",
    "prize_list": "prize list",
}
_SMALL_FOLDER = 12  # files, which one process may as well check
_SAME_FIELD = 0.7  # the share of the words in players' names that two files must have in common

# Maps some work over files, perhaps in other processes; the third argument stands in for a crash.
Spread = Callable[[Callable[[Any], Any], Sequence[Any], Callable[[Any], Any]], Iterable[Any]]


class Entry(NamedTuple):
    path: Path
    named: bool
    position: int  # in the report
    opened: Opened | None = None  # YAML only
    data: bytes | None = None  # of an upload

    def open(self, encoding: str | None) -> Opened:
        try:
            opened = self.opened or open_file(self.path, encoding, self.named, data=self.data)
            _ = opened.kind  # working out the kind can fail too
        except Exception as error:
            return _lost(self, unforeseen(str(self.path), error))
        return opened


Batch = Sequence[Entry]  # files that may belong together, and with no others


@dataclass(slots=True)
class Grouped:
    """What a batch turns out to be. The numbers are positions in the report."""

    bundles: list[tuple[int, Bundle]] = field(default_factory=list)
    unreadable: list[tuple[int, Problem]] = field(default_factory=list)
    later: list[Batch] = field(default_factory=list)  # the rest of a folder of many events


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


def group(batch: Batch, encoding: str | None) -> Grouped:
    """A large batch is opened only until a kind repeats; from there on it goes by stem."""
    grouped, files, positions = Grouped(), list[Opened](), dict[Path, int]()
    # Regulations that name their files take nothing else but a pairing list.
    closed = batch[0].opened if batch[1:] and _names_files(batch[0]) else None
    if closed:
        positions[closed.path], batch = batch[0].position, batch[1:]
    stems, is_split = by_stem(batch), False
    for index, same in enumerate(stems):
        for entry in same:
            if (file := entry.open(encoding)).kind or (not file.lost and file.may_be_a_list):
                files.append(file)
                positions[file.path] = entry.position
            else:
                grouped.unreadable += [(entry.position, one) for one in file.problems]
        if is_split := len(batch) > _SMALL_FOLDER and _as_one_event(files) is None:
            grouped.later = stems[index + 1 :]
            break
    named = _named_files(closed, encoding) if closed and _has_unsure_list(files) else []
    files = _with_lists(files, named)
    grouped.unreadable += [(positions[f.path], p) for f in files if not f.kind for p in f.problems]
    files = [file for file in files if file.kind]
    bundles = []
    if closed:
        has_games = any(file.kind == "results" for file in files)
        lists = () if has_games else tuple(file for file in files if file.kind == "pairings")
        bundles.append(Bundle(closed, pairings=lists))
        files = [file for file in files if file not in lists]
    whole = _as_one_event(files) if files and not is_split else None
    bundles += [whole] if whole else _as_several_events(files)
    grouped.bundles += [(positions.get(bundle.first, 0), bundle) for bundle in bundles]
    return grouped


def _names_files(entry: Entry) -> bool:
    opened = entry.opened
    names = opened and opened.contents.names is not None and opened.kind == "regulations"
    return bool(names) and not _names_only_prizes(entry)


def _names_only_prizes(entry: Entry) -> bool:
    """Such regulations still take the results and standings beside them."""
    sections = entry.opened.contents.regulations if entry.opened else ()
    if len(sections) != 1:
        return False
    first = sections[0]
    return bool(first.prize_list) and not (first.results or first.standings or first.document)


def _named_files(yaml: Opened, encoding: str | None) -> list[Opened]:
    paths = _identities(yaml.path, yaml.contents.names or ())
    return [open_file(Path(path), encoding) for path in paths]


def _has_unsure_list(files: Iterable[Opened]) -> bool:
    return any(file.kind != "pairings" and file.may_be_a_list for file in files)


def _with_lists(files: Sequence[Opened], others: Sequence[Opened] = ()) -> list[Opened]:
    """A typed list has no header, and is known by pairing the players of the files beside it."""
    events = [one.tournament for file in (*files, *others) for one in file.contents.results]

    def is_list(file: Opened) -> bool:
        listed = file.pairings if any(events) and _has_unsure_list([file]) else None
        return bool(listed and any(is_list_for(listed, one) for one in events if one))

    return [replace(file, is_list=True) if is_list(file) else file for file in files]


def bundles_of(planned: Plan, encoding: str | None) -> Iterator[Bundle]:
    """In this process, one batch at a time. What cannot be read is added to the plan's list."""
    waiting = planned.batches[::-1]
    while waiting:
        grouped = group(waiting.pop(), encoding)
        waiting += grouped.later[::-1]
        planned.unreadable.extend(problem for _, problem in grouped.unreadable)
        yield from (bundle for _, bundle in sorted(grouped.bundles, key=lambda one: one[0]))


def with_options(
    bundles: Iterator[Bundle],
    results: Path | None,
    standings: Path | None,
    pairings: Path | None,
    encoding: str | None,
    prize_list: Path | None = None,
) -> Bundle:
    """The one event, with the files of --results, --standings, --pairings and --prize-list."""
    one = next(bundles, None) or Bundle()
    if others := sum(1 for _ in bundles):
        raise UsageError(say("event.several-events", events=others + 1))
    given = {path: open_file(path, encoding) for path in {results, standings, prize_list} if path}
    # A page whose table is replaced by --standings may still hold the regulations.
    page = one.standings if standings and one.standings and one.standings.rules else None
    return replace(
        one,
        regulations=one.regulations or page,
        results=given[results] if results else one.results,
        standings=given[standings] if standings else one.standings,
        pairings=(open_file(pairings, encoding),) if pairings else one.pairings,
        prize_list=given[prize_list] if prize_list else None,
    )


def group_uploads(uploads: Mapping[str, bytes]) -> tuple[Bundle | None, list[Problem]]:
    """Files added to the page make one event. Two of one kind raise `UsageError`."""
    entries = (Entry(Path(_file_name(name)), True, 0, data=data) for name, data in uploads.items())
    opened = _with_lists(list({entry.path: entry.open(None) for entry in entries}.values()))
    unreadable = [problem for file in opened if not file.kind for problem in file.problems]
    loose = [file for file in opened if file.kind]
    claimed: list[tuple[str, Path, Opened]] = []
    if len(yamls := [file for file in loose if file.contents.format == "YAML"]) == 1:
        if problems := yamls[0].contents.problems:
            # Without its regulations, a verdict on the other files could be a false alarm.
            return None, [*problems, *unreadable]
        loose.remove(yamls[0])
        claimed = list(_take_named(yamls[0], loose))
        loose = [*yamls, *loose]
    bundle = _as_one_event(loose)
    taken = {key: file for key, _, file in claimed if key in ("results", "standings")}
    if bundle is None or any(getattr(bundle, key) for key in taken):
        kinds = _by_kind([*taken.values(), *loose])[0]
        kind = max(kinds, key=lambda kind: len(kinds[kind]) > 1)
        names = list(dict.fromkeys(file.path.name for file in kinds[kind]))
        raise UsageError(say(f"event.repeated-{kind}", names=names))
    named = {path: file for _, path, file in claimed}
    return replace(bundle, named=named, uploaded=True) if loose else None, unreadable


def _take_named(yaml: Opened, loose: list[Opened]) -> Iterator[tuple[str, Path, Opened]]:
    """Takes the uploads that the regulations name out of `loose`: by name, or else by kind.

    Yields the key, the path that it gives, and the upload that stands for that path.
    """
    sections = yaml.regulations()
    named = [(key, path) for one in sections for key in _KIND_NAMED if (path := getattr(one, key))]
    by_name = {file.path.name.casefold(): file for file in loose}
    found = {path: by_name.get(_file_name(path).casefold()) for _, path in named}
    loose[:] = [file for file in loose if file not in found.values()]
    for key, path in named:
        if not found[path] and (len(sections) == 1 or key == "document"):
            found[path] = next((file for file in loose if file.kind == _KIND_NAMED[key]), None)
        if file := found[path]:
            loose[:] = [other for other in loose if other is not file]
            yield key, written_path(yaml.path, path).absolute(), file
    if len(sections) > 1 and (names := [one.path for one in loose if one.kind != "pairings"]):
        raise UsageError(say("event.not-in-a-section", file=yaml.path, names=names))


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]


def by_stem(batch: Batch) -> list[Batch]:
    stems = defaultdict(list)
    for entry in batch:
        stems[entry.path.stem.casefold()].append(entry)
    return list(stems.values())


def _as_one_event(files: Sequence[Opened]) -> Bundle | None:
    """None if a kind repeats."""
    kinds, spare = _by_kind(files)
    if any(len(same) > 1 for same in kinds.values()):
        return None
    one = {kind: same[0] for kind, same in kinds.items() if same}
    lists = tuple(file for file in files if file.kind == "pairings")
    return Bundle(
        one.get("regulations"), one.get("results"), one.get("standings"), spare, pairings=lists
    )


def _by_kind(files: Sequence[Opened]) -> tuple[dict[str, list[Opened]], tuple[Path, ...]]:
    spare = [file for file in files if any(_gives_more(other, file) for other in files)]
    kinds: dict[str, list[Opened]] = {"regulations": [], "results": [], "standings": []}
    for file in files:
        if file.kind and file.kind in kinds and file not in spare:
            kinds[file.kind].append(file)
    if len(kinds["standings"]) > 1 and not kinds["regulations"]:
        # Such as an invitation that shows last year's table.
        pages = [file for file in kinds["standings"] if file.rules]
        if len(pages) == 1:
            kinds["standings"].remove(pages[0])
            kinds["regulations"] = pages
    return kinds, tuple(file.path for file in spare)


def _gives_more(fuller: Opened, file: Opened) -> bool:
    """A TRF or a crosstable shows the byes, which a PGN or a list of the same games does not."""
    if file.kind != "results" or file.contents.format == "TRF":
        return False
    if fuller.kind != "standings" and fuller.contents.format != "TRF":
        return False
    others = [one for one in fuller.contents.results if one.tournament]
    return bool(file.contents.results) and all(
        any(cover(one, other) >= _SAME_FIELD for other in others) for one in file.results()
    )


def _as_several_events(files: list[Opened]) -> Iterator[Bundle]:
    """An event for each stem. If a kind repeats in a stem, each such file makes its own."""
    stems = defaultdict(list)
    for file in files:
        stems[file.path.stem.casefold()].append(file)
    for same in stems.values():
        if whole := _as_one_event(same):
            yield whole
            continue
        kinds = _by_kind(same)[0].values()
        if lists := tuple(file for file in same if file.kind == "pairings"):
            yield Bundle(pairings=lists)
        single = [alike[0] for alike in kinds if len(alike) == 1]
        for file in (file for alike in kinds if len(alike) > 1 for file in alike):
            yield from filter(None, [_as_one_event([*single, file])])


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
            named = set(_identities(entry.path, names or ()))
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
            if _names_files(entry):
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


def _identities(regulations: Path, names: Iterable[str]) -> Iterator[str]:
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
