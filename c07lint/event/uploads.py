"""The files added to the page, which come with no folder, made into events."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import chdir, suppress
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from c07lint.event.files import Opened, named_by, open_file, written_path
from c07lint.event.grouping import as_one_event, bundles_of, by_content, with_lists
from c07lint.event.loading import Bundle
from c07lint.event.members import forget, uploaded
from c07lint.event.planning import Entry, Plan, plan, unpack, unpacked
from c07lint.event.skipping import passed_over, paths_of
from c07lint.model.errors import InputError, Problem, Skipped
from c07lint.model.span import Span
from c07lint.read.names import is_container

# The keys of the regulations that name a file, with the kind of file that each expects.
_KIND_NAMED = {
    "document": "regulations",
    "results": "results",
    "standings": "standings",
    "prize_list": "prize list",
}


def events_in_uploads(
    uploads: Mapping[str, bytes],
) -> tuple[list[Bundle], list[Problem], list[Skipped]]:
    """A name with a `/` is a file of a chosen folder, which is read as `check` reads one."""
    filed = {name: data for name, data in uploads.items() if "/" in name}
    chosen = {_file_name(name): data for name, data in uploads.items() if name not in filed}
    packed = {name: data for name, data in chosen.items() if is_container(Path(name))}
    bundles, unreadable = group_uploads({n: data for n, data in chosen.items() if n not in packed})
    skipped: list[Skipped] = []
    home = Path.cwd()

    def take(planned: Plan) -> None:
        found = [_with_named_files(one, home) for one in bundles_of(planned, None)]
        used = (one for bundle in found for one in paths_of(bundle))
        skipped.extend(planned.skipped + passed_over(planned.batches, used, planned.unreadable))
        bundles.extend(found)
        unreadable.extend(planned.unreadable)

    for name, data in packed.items():
        try:
            with uploaded(Path(name), data):
                take(unpack([Entry(Path(name), True, 0, data=data, packed=True)], None))
        except InputError as error:
            unreadable.extend(error.problems)
    if filed:
        with TemporaryDirectory() as root, chdir(root):  # in the browser, this is memory
            take(unpacked(plan(_written(filed)), None))
            forget()
    return bundles, unreadable, skipped


def _written(files: Mapping[str, bytes]) -> list[Path]:
    """Writes them under the current folder, and gives the folders that were chosen."""
    tops = set()
    for name, data in files.items():
        if parts := [part for part in re.split(r"[/\\:]", name) if part.strip(".")]:
            Path(*parts).parent.mkdir(parents=True, exist_ok=True)
            Path(*parts).write_bytes(data)
            tops.add(Path(parts[0]))
    return sorted(tops)


def _with_named_files(bundle: Bundle, home: Path) -> Bundle:
    """They are opened now, while their archive or folder is at hand, and asked for from `home`."""
    named = {}
    if yaml := bundle.regulations:
        for written in yaml.contents.names or ():
            with suppress(InputError):  # reported when the event is read
                file = open_file(named_by(yaml.path, written, Span(str(yaml.path))))
                if not file.lost:
                    named[home / written_path(yaml.path, written)] = file
    return replace(bundle, named=named, uploaded=True)


def group_uploads(uploads: Mapping[str, bytes]) -> tuple[list[Bundle], list[Problem]]:
    """One file of each kind makes one event. More are joined by what is in them."""
    entries = (Entry(Path(name), True, 0, data=data) for name, data in uploads.items())
    opened = with_lists([entry.open(None) for entry in entries])
    unreadable = [problem for file in opened for problem in _refusal(file)]
    loose = [file for file in opened if file.kind and not _refusal(file)]
    if whole := _as_one_event(loose):
        return [whole] if loose else [], unreadable
    bundles = []
    for yaml in [file for file in loose if file.contents.names is not None]:
        loose.remove(yaml)
        named = {path: file for _, path, file in _take_named(yaml, loose, by_name_alone=True)}
        bundles.append(Bundle(yaml, named=named))
    bundles += by_content(loose)
    return [replace(bundle, uploaded=True) for bundle in bundles], unreadable


def _refusal(file: Opened) -> Sequence[Problem]:
    """Why nothing in the file can be used. Such a file takes no place in any event."""
    contents = file.contents
    if not file.kind:
        return file.problems
    if file.kind == "pairings" or contents.regulations or contents.document:
        return ()
    if any(one.tournament or one.table for one in contents.results):
        return ()
    return (*contents.problems, *(problem for one in contents.results for problem in one.problems))


def _as_one_event(files: Sequence[Opened]) -> Bundle | None:
    """None if a kind repeats, or the sections of a festival leave a file over."""
    loose, claimed = list(files), list[tuple[str, Path, Opened]]()
    if len(yamls := [file for file in loose if file.contents.regulations]) == 1:
        loose.remove(yamls[0])
        claimed = list(_take_named(yamls[0], loose))
        if yamls[0].regulations()[1:] and any(one.kind != "pairings" for one in loose):
            return None
        loose = [*yamls, *loose]
    bundle = as_one_event(loose)
    taken = (key for key, _, _ in claimed if key in ("results", "standings"))
    if bundle is None or any(getattr(bundle, key) for key in taken):
        return None
    return replace(bundle, named={path: file for _, path, file in claimed}, uploaded=True)


def _take_named(
    yaml: Opened, loose: list[Opened], by_name_alone: bool = False
) -> Iterator[tuple[str, Path, Opened]]:
    """Takes the uploads that the regulations name out of `loose`: by name, or else by kind.

    Yields the key, the path that it gives, and the upload that stands for that path.
    """
    sections = yaml.regulations()
    named = [(key, path) for one in sections for key in _KIND_NAMED if (path := getattr(one, key))]
    by_name = {file.path.name.casefold(): file for file in loose}
    found = {path: by_name.get(_file_name(path).casefold()) for _, path in named}
    loose[:] = [file for file in loose if file not in found.values()]
    for key, path in named:
        if not (found[path] or by_name_alone) and (len(sections) == 1 or key == "document"):
            found[path] = next((file for file in loose if file.kind == _KIND_NAMED[key]), None)
        if file := found[path]:
            loose[:] = [other for other in loose if other is not file]
            yield key, written_path(yaml.path, path).absolute(), file


def _file_name(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]
