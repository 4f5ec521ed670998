"""A regulations file to the model: one event, or one for each of its sections."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from c07lint.model.errors import InputError
from c07lint.model.regulations import Byes, Playoff, Prizes, Regulations
from c07lint.model.span import Span
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.system import System
from c07lint.model.tournament import TeamScore
from c07lint.read.contradictions import contradictions
from c07lint.read.eventkeys import EventKeys, game_scoring, match_scoring, written_prizes
from c07lint.read.validation import refuse, validate
from c07lint.read.yamlfile import Path, YamlFile, load_yaml
from c07lint.read.yamltree import MAX_NODES

FORMAT_VERSION = 1

_PLAYOFF_WORDS = ("format", "pairing_numbers", "colours", "time_control", "schedule")
# A comma between round brackets belongs to the name: "Koya (limit +1, reversed)".
_LISTED_NAME = re.compile(r"(?=\S)(?:\([^()\n]*\)|[^,;\n])+")


def read_regulations(
    name: str, data: bytes, encoding: str | None = None
) -> tuple[Regulations, ...]:
    return regulations_in(load_yaml(name, data, encoding))


def files_named(file: YamlFile) -> tuple[str, ...] | None:
    """Even by a file that is not valid. None for one event that names none."""
    data = file.data if isinstance(file.data, dict) else {}
    sections = data["sections"] if isinstance(data.get("sections"), list) else []
    parts = [part for part in (data, *sections) if isinstance(part, dict)]
    values = (part.get(key) for part in parts for key in ("results", "standings", "document"))
    names = tuple(value for value in values if isinstance(value, str))
    return names if names or sections else None


def regulations_in(file: YamlFile) -> tuple[Regulations, ...]:
    _refuse_newer_format(file)
    validate(file, "regulations")
    sections: list[Path] = [("sections", n) for n in range(len(file.data.get("sections", ())))]
    events = [EventKeys(file, section) for section in sections or [()]]
    _refuse_expansion(file, events)
    refuse(problem for event in events for problem in contradictions(event))
    return tuple(map(_regulations, events))


def _refuse_newer_format(file: YamlFile) -> None:
    """Comes before the schema, which would only list the keys that the newer format added."""
    version = file.data.get("version") if isinstance(file.data, dict) else None
    if isinstance(version, int | float) and version > FORMAT_VERSION:
        cause = f"This file was written for a newer c07lint: it has format version {version}"
        hint = f"Upgrade c07lint; this one reads version {FORMAT_VERSION}."
        raise InputError.at(file.span(("version",)), cause, hint)


def _refuse_expansion(file: YamlFile, events: list[EventKeys]) -> None:
    """A section repeats the keys that it shares, just as an alias would."""
    if sum(file.size(event.path(key)) for event in events for key in event.homes) > MAX_NODES:
        cause = (
            f"With the keys that they share, the sections expand to more than {MAX_NODES:,} values"
        )
        raise InputError.at(file.span(("sections",)), cause, "Split the file.")


def _regulations(event: EventKeys) -> Regulations:
    tiebreaks = _tiebreaks(event)
    return Regulations(
        file=event.file.source.name,
        system=System(event.get("system")),
        name=event.words("name"),
        section=_section_name(event),
        start=event.day("start"),
        end=event.day("end"),
        rated=event.get("rated") is not False,
        norms=event.get("norms"),
        participants=event.whole("participants"),
        rounds=event.whole("rounds"),
        cycles=event.whole("cycles"),
        pairing=event.words("pairing"),
        acceleration=event.words("acceleration"),
        scoring=game_scoring(event),
        match_scoring=match_scoring(event),
        boards=event.whole("scoring", "boards"),
        primary=_primary(event.get("scoring", "primary")),
        byes=_byes(event),
        withdrawals=event.get("withdrawals"),
        tiebreaks=tiebreaks,
        remaining_ties=event.get("remaining_ties"),
        playoff=_playoff(event),
        unrated=event.whole("unrated"),
        unplayed_rounds=event.get("unplayed_rounds") or {},
        prizes=_prizes(event),
        text=event.file.prose(event.path("text")) if event.words("text") else None,
        document=event.words("document"),
        results=event.words("results"),
        standings=event.words("standings"),
        extra=event.get("extra") or {},
        spans=_spans(event, tiebreaks),
        source=event.file.source,
        comments=event.file.comments,
    )


def _section_name(event: EventKeys) -> str | None:
    if not event.section:
        return None
    name = event.file.written((*event.section, "name")).strip()
    return name or f"Section {int(event.section[1]) + 1}"


def _primary(written: str | None) -> TeamScore | None:
    if written is None:
        return None
    return "MP" if written.lower().startswith("m") else "GP"


def _byes(event: EventKeys) -> Byes:
    allocated, half = ("byes", "pairing_allocated"), ("byes", "half_point")
    points = event.number(*allocated)
    most = 0 if event.get(*half) is False else event.whole(*half, "max")
    return Byes(
        pairing_allocated=event.number(*allocated, "match_points") if points is None else points,
        pairing_allocated_game_points=event.number(*allocated, "game_points"),
        half_point_max=most,
        half_point_last_round=event.whole(*half, "last_round"),
        half_point_offered=event.get(*half) is not None and most != 0,
        full_point_offered=event.get("byes", "full_point"),
    )


def _tiebreaks(event: EventKeys) -> TiebreakList | None:
    stated = event.get("tiebreaks")
    if not stated:
        return None
    if isinstance(stated, str):
        entries = tuple(_entries_of_line(event))
    else:
        entries = tuple(_entry(event, index) for index in range(len(stated)))
    return TiebreakList(entries, event.file.key_span(event.path("tiebreaks")))


def _entries_of_line(event: EventKeys) -> Iterator[TiebreakEntry]:
    prose = event.file.prose(event.path("tiebreaks"))
    for match in _LISTED_NAME.finditer(prose.text):
        text = match[0].rstrip()
        yield TiebreakEntry(text, text, prose.span(match.start(), match.start() + len(text)))


def _entry(event: EventKeys, index: int) -> TiebreakEntry:
    if isinstance(event.get("tiebreaks", index), str):
        text = event.written("tiebreaks", index)
        return TiebreakEntry(text, text, event.span("tiebreaks", index))
    name = event.written("tiebreaks", index, "name")
    definition = event.words("tiebreaks", index, "definition")
    return TiebreakEntry(name, f"OTHER_{name}", event.span("tiebreaks", index, "name"), definition)


def _playoff(event: EventKeys) -> Playoff | None:
    if event.get("playoff") is None:
        return None
    return Playoff(
        tuple(map(int, event.get("playoff", "places") or ())),
        event.get("playoff", "before_tiebreaks"),
        **{key: event.words("playoff", key) for key in _PLAYOFF_WORDS},
    )


def _prizes(event: EventKeys) -> Prizes | None:
    if event.get("prizes") is None:
        return None
    places = tuple(map(Fraction, written_prizes(event)))
    return Prizes(places, event.words("prizes", "currency"), event.get("prizes", "split"))


def _spans(event: EventKeys, tiebreaks: TiebreakList | None) -> dict[str, Span]:
    spans = {"": replace(event.file.span(event.section), offsets=None)}
    for key in event.homes:
        for steps in _paths((key,), event.get(key)):
            spans[".".join(map(str, steps))] = event.span(*steps)
    if event.section:
        spans["section"] = event.file.span((*event.section, "name"))
    for index, entry in enumerate(tiebreaks.entries if tiebreaks else ()):
        if entry.span:
            spans.setdefault(f"tiebreaks.{index}", entry.span)
    return spans


def _paths(path: Path, value: Any) -> Iterator[Path]:
    yield path
    if isinstance(value, dict | list):
        for step, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _paths((*path, step), inner)
