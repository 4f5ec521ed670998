"""Files chosen together make one event, whatever they are called and wherever they came from."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from c07lint.event.files import Kind, Opened, written_path
from c07lint.event.grouping import Entry, as_one_event, repeated_kind
from c07lint.event.loading import Bundle
from c07lint.model.errors import Problem, UsageError, unforeseen
from c07lint.model.regulations import Regulations
from c07lint.model.span import Span
from c07lint.text import series

_KIND_NAMED: dict[str, Kind] = {
    "document": "regulations",
    "results": "results",
    "standings": "standings",
}
# A leaflet may say "System: Swiss" too, but not in the lower case of the YAML keys.
_YAML_KEY = re.compile(r"^(system|tiebreaks):", re.MULTILINE)


@dataclass(slots=True)
class Choice:
    bundle: Bundle | None = None
    unreadable: list[Problem] = field(default_factory=list)
    awaited: dict[Span, str] = field(default_factory=dict)  # named there, but not chosen

    def reworded(self, problem: Problem) -> Problem:
        """A page cannot look in a folder, so it must not say that a file does not exist."""
        if problem.span not in self.awaited:
            return problem
        cause = f"These regulations name `{self.awaited[problem.span]}`, which has not been added"
        return Problem(problem.span, cause, "Add it to the files above.")


def name_for(pasted: str) -> str:
    return "pasted.yaml" if _YAML_KEY.search(pasted) else "pasted.txt"


def choose(files: Mapping[str, bytes]) -> Choice:
    """Writes the files into the current folder. Two of one kind raise `UsageError`."""
    choice = Choice()
    loose: dict[Path, Opened] = {}
    for name, data in files.items():
        path = Path(_last_part(name))
        try:
            path.write_bytes(data)
        except (OSError, ValueError) as error:
            choice.unreadable.append(unforeseen(name, error))
            continue
        if (file := Entry(path, named=True, position=0).open(None)).kind:
            loose[path] = file
        else:
            choice.unreadable += file.problems
    yamls = [file for file in loose.values() if file.contents.format == "YAML"]
    claimed: list[tuple[str, Opened]] = []
    named: dict[Path, Opened] = {}
    if len(yamls) == 1:
        if problems := yamls[0].contents.problems:
            # Without its regulations, a verdict on the other files could be a false alarm.
            return Choice(unreadable=[*problems, *choice.unreadable])
        del loose[yamls[0].path]
        claimed, named = _claim(yamls[0], yamls[0].regulations(), loose, choice)
    rest = [*(yamls if len(yamls) == 1 else ()), *loose.values()]
    bundle = as_one_event(rest)
    taken = {kind for kind, _ in claimed if bundle and getattr(bundle, kind)}
    if bundle is None or taken:
        together = [*(file for _, file in claimed), *rest]
        raise UsageError(
            f"{repeated_kind(together)}. "
            "The page checks one event at a time, so keep only one of them."
        )
    given: dict[str, Any] = dict(claimed)
    choice.bundle = replace(bundle, named=named, **given) if rest else None
    return choice


def _claim(
    yaml: Opened, sections: Sequence[Regulations], loose: dict[Path, Opened], choice: Choice
) -> tuple[list[tuple[str, Opened]], dict[Path, Opened]]:
    """Takes out of `loose` what the YAML file names: by name, or else by kind.

    Gives the results and standings of a single event, and any other files by their written paths.
    """
    named = [
        (key, written, section.spans[key])
        for section in sections
        for key in _KIND_NAMED
        if (written := getattr(section, key))
    ]
    by_name = {path.name.casefold(): file for path, file in loose.items()}
    found = {written: by_name.get(_last_part(written).casefold()) for _, written, _ in named}
    for file in filter(None, found.values()):
        loose.pop(file.path, None)
    festival = len(sections) > 1
    parts, others = [], {}
    for key, written, place in named:
        if not found[written] and not (festival and key != "document"):
            alike = (file for file in loose.values() if file.kind == _KIND_NAMED[key])
            found[written] = next(alike, None)
        chosen = found[written]
        if chosen is None:
            choice.awaited[place] = written
            continue
        loose.pop(chosen.path, None)
        if festival or key == "document":  # a bundle has no field for these
            others[written_path(yaml.path, written).absolute()] = chosen
        else:
            parts.append((key, chosen))
    if festival and loose:
        raise UsageError(
            f"{yaml.path} has several sections, and none of them names {series(loose, 'or')}. "
            "Give each file the name that its section uses, or remove it."
        )
    return parts, others


def _last_part(path: str) -> str:
    return re.split(r"[/\\]", path)[-1]
