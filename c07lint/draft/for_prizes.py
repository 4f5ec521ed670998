"""A regulations file that gives an open event's prize list again, and names that event's files."""

import posixpath
from collections.abc import Mapping
from dataclasses import asdict
from fractions import Fraction
from pathlib import Path, PurePath
from typing import Any

import yaml

from c07lint.draft.from_files import keys_of_regulations
from c07lint.event.files import open_file, written_path
from c07lint.event.loading import Bundle, load
from c07lint.event.options import Options
from c07lint.model.errors import InputError
from c07lint.model.event import Event
from c07lint.model.prizes import Prizes
from c07lint.model.regulations import Regulations
from c07lint.model.system import System
from c07lint.read.keys import EventKeys
from c07lint.read.regulations import NAMING_FILES
from c07lint.read.yaml.file import parse_yaml
from c07lint.read.yaml.meaning import validated
from c07lint.sentences import say
from c07lint.text import plain_number

NAME = "prizes.yaml"
_PASTED = "pasted.txt"


class _Dumper(yaml.SafeDumper):
    def represent_data(self, data: Any) -> yaml.Node:
        if isinstance(data, Fraction):
            data = plain_number(data)
        if isinstance(data, str):
            style = "|" if "\n" in data else None
            return self.represent_scalar("tag:yaml.org,2002:str", str(data), style)
        return super().represent_data(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def files_of(event: Event) -> dict[str, str]:
    """By the key that names each. Pasted regulations go into the file itself."""
    document = event.regulations and event.regulations.document_text
    games, table = (one and one.file for one in (event.as_filed, event.table))
    files = {
        "document": document and document.file != _PASTED and document.file,
        "results": games != table and games,
        "standings": table,
        "prize_list": event.prize_list and event.prize_list.file,
    }
    return {key: file for key, file in files.items() if file}


def paths_of(event: Event) -> dict[str, str]:
    """As the file gives them: from the innermost folder that holds them all."""
    files = {key: PurePath(file).as_posix() for key, file in files_of(event).items()}
    folders = [posixpath.dirname(file.partition("!/")[0]) for file in files.values()]
    folder = posixpath.commonpath(folders)
    return {key: file.removeprefix(folder).lstrip("/") for key, file in files.items()}


def regulations_text(event: Event, options: Options) -> str:
    """The event's own keys if it has a file, with its prizes, its play-off and the options."""
    stated = event.regulations
    assert stated and stated.prizes
    keys = _own_keys(stated)
    if not (keys or stated.prose) and event.name:  # beside a document, a name picks a section
        keys["name"] = event.name
    remarks = [say("prize_form.file-heading", file=NAME)]
    keys["system"] = (event.system or System.OTHER).value
    if not event.system:
        remarks.append(say("prize_form.file-system"))
    if options.edition:
        remarks.append(say("prize_form.file-edition", edition=options.edition))
    corrected = {path.partition(".")[0] for path, _ in options.provisions}
    keys |= {key: one.value for key, one in keys_of_regulations(stated).items() if key in corrected}
    if options.date:
        keys["start"] = options.date
        if stated.end and stated.end < options.date:
            keys.pop("end", None)
    if isinstance(listed := options.tiebreaks, str):
        keys["tiebreaks"] = [one.strip() for one in listed.split(",") if one.strip()]
    keys |= _given({"unrated": options.unrated, "remaining_ties": stated.remaining_ties})
    if stated.playoff:
        keys["playoff"] = _given(asdict(stated.playoff) | {"only_if_still_level": None})
    keys["prizes"] = keys_of_prizes(stated.prizes)
    if stated.document_text and stated.document_text.file == _PASTED:
        keys.setdefault("text", stated.document_text.text)
    keys |= paths_of(event)
    if event.section:
        keys["sections"] = [{"name": event.section}]
    text = yaml.dump(
        keys, Dumper=_Dumper, sort_keys=False, allow_unicode=True, default_flow_style=None, width=98
    )
    return "".join(f"# {one}\n" for one in remarks) + text


def keys_of_prizes(prizes: Prizes) -> dict[str, Any]:
    keys: dict[str, Any] = {"currency": None} | asdict(prizes)
    return _given(keys | {"categories": [*map(_given, keys["categories"])]})


def read_back(text: str, event: Event, bundle: Bundle) -> Event:
    """The event that the text makes of the bundle's files. Raises `InputError` if it makes none."""
    given = (bundle.regulations, bundle.results, bundle.standings, bundle.prize_list)
    opened = {str(file.path): file for file in (*given, *bundle.named.values()) if file}
    paths = paths_of(event)
    named = {
        written_path(Path(NAME), paths[key]).absolute(): opened[file]
        for key, file in files_of(event).items()
        if file in opened
    }
    own = open_file(Path(NAME), data=text.encode(errors="replace"))
    loaded = load(Bundle(own, named=named, uploaded=True), Options())
    if not (loaded.events and loaded.events[0].regulations):
        raise InputError(*loaded.unreadable)
    return loaded.events[0]


def _own_keys(stated: Regulations) -> dict[str, Any]:
    """Of one section, with those that it inherits."""
    if stated.is_document or stated.source is None:
        return {}
    file = validated(parse_yaml(stated.source), "regulations")
    sections = [("sections", n) for n in range(len(file.data.get("sections", ())))]
    own = [at for at in sections if file.span((*at, "name")) == stated.spans.get("section")]
    event = EventKeys(file, own[0] if own else ())
    return {str(key): event.get(key) for key in event.given_in if key not in NAMING_FILES}


def _given(values: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in values.items()
        if value not in (None, (), [])
    }
