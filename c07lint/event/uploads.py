"""The files added to the page, which come with no folder, made into events."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from c07lint.event.files import Opened, named_by, open_file, written_path
from c07lint.event.grouping import as_one_event, bundles_of, by_kind, with_lists
from c07lint.event.loading import Bundle
from c07lint.event.members import uploaded
from c07lint.event.planning import Entry, unpack
from c07lint.event.skipping import passed_over, paths_of
from c07lint.model.errors import InputError, Problem, Skipped, UsageError
from c07lint.model.span import Span
from c07lint.read.names import is_container
from c07lint.sentences import say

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
    """Each archive or mail gives its own events, and the other files make one more."""
    packed = {name: data for name, data in uploads.items() if is_container(Path(name))}
    loose, unreadable = group_uploads({n: data for n, data in uploads.items() if n not in packed})
    bundles, skipped = [loose] if loose else [], list[Skipped]()
    for name, data in packed.items():
        path = Path(_file_name(name))
        try:
            with uploaded(path, data):
                planned = unpack([Entry(path, True, 0, data=data, packed=True)], None)
                found = list(map(_with_named_files, bundles_of(planned, None)))
                used = (one for bundle in found for one in paths_of(bundle))
                skipped += planned.skipped + passed_over(planned.batches, used, planned.unreadable)
        except InputError as error:
            unreadable += error.problems
        else:
            bundles += found
            unreadable += planned.unreadable
    return bundles, unreadable, skipped


def _with_named_files(bundle: Bundle) -> Bundle:
    """They are opened now, while their archive is at hand."""
    named = {}
    if yaml := bundle.regulations:
        for written in yaml.contents.names or ():
            with suppress(InputError):  # reported when the event is read
                file = open_file(named_by(yaml.path, written, Span(str(yaml.path))))
                if not file.lost:
                    named[written_path(yaml.path, written).absolute()] = file
    return replace(bundle, named=named, uploaded=True)


def group_uploads(uploads: Mapping[str, bytes]) -> tuple[Bundle | None, list[Problem]]:
    """Files added to the page make one event. Two of one kind raise `UsageError`."""
    entries = (Entry(Path(_file_name(name)), True, 0, data=data) for name, data in uploads.items())
    opened = with_lists(list({entry.path: entry.open(None) for entry in entries}.values()))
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
    bundle = as_one_event(loose)
    taken = {key: file for key, _, file in claimed if key in ("results", "standings")}
    if bundle is None or any(getattr(bundle, key) for key in taken):
        kinds = by_kind([*taken.values(), *loose])[0]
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
