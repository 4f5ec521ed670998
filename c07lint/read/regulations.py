"""Reads a regulations file: one event, or one for each of its sections."""

import re
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from typing import Any

from c07lint.model.errors import InputError, Problem
from c07lint.model.regulations import Byes, Playoff, Regulations
from c07lint.model.scoring import MATCH_POINTS, Result, Scoring
from c07lint.model.span import Span
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.stray import is_of_kind, stray_keys, without
from c07lint.model.system import System
from c07lint.model.tournament import TeamScore
from c07lint.read.keys import EventKeys
from c07lint.read.prizes import prize_problems, prizes_in
from c07lint.read.yaml.file import Path, YamlFile, load_yaml
from c07lint.read.yaml.meaning import as_meant, validated
from c07lint.read.yaml.schema import refuse
from c07lint.read.yaml.tree import MAX_NODES
from c07lint.text import count, figure

_OUTCOMES = ("win", "draw", "loss")

FORMAT_VERSION = 1
MOST_SECTIONS = 1_000
NAMING_FILES = ("results", "standings", "document", "prize_list")

_PLAYOFF_WORDS = ("format", "pairing_numbers", "colours", "time_control", "schedule")
# A comma between round brackets belongs to the name: "Koya (limit +1, reversed)".
_LISTED_NAME = re.compile(r"(?=\S)(?:\([^()\n]*\)|[^,;\n])+")


def _game_scoring(event: EventKeys) -> Scoring | None:
    given = [event.number("scoring", outcome) for outcome in _OUTCOMES]
    return None if given == [None] * 3 else _with_defaults(Scoring(), given)


def _match_scoring(event: EventKeys) -> Scoring | None:
    stated = event.get("scoring", "match_points")
    if not stated:
        return None
    steps = range(3) if isinstance(stated, list) else _OUTCOMES
    given = [event.number("scoring", "match_points", step) for step in steps]
    scoring = _with_defaults(MATCH_POINTS, given)
    return replace(scoring, special={Result.PAIRING_BYE: scoring.draw})  # C.04.6 1.4


def _with_defaults(usual: Scoring, given: list[Fraction | None]) -> Scoring:
    win, draw, loss = (
        getattr(usual, outcome) if points is None else points
        for outcome, points in zip(_OUTCOMES, given, strict=True)
    )
    return Scoring(win, draw, loss)


def read_regulations(
    name: str, data: bytes, encoding: str | None = None
) -> tuple[Regulations, ...]:
    return regulations_in(load_yaml(name, data, encoding))


def files_named(file: YamlFile) -> tuple[str, ...] | None:
    """Even by a file that is not valid. None for one event that names none."""
    data = as_meant(file, "regulations")[0].data if isinstance(file.data, dict) else {}
    sections = data["sections"] if isinstance(data.get("sections"), list) else []
    parts = [part for part in (data, *sections) if isinstance(part, dict)]
    values = (part.get(key) for part in parts for key in NAMING_FILES)
    names = tuple(value for value in values if isinstance(value, str))
    return names if names or sections else None


def regulations_in(file: YamlFile) -> tuple[Regulations, ...]:
    try:
        file = validated(file, "regulations")
    except InputError:
        _refuse_newer_format(as_meant(file, "regulations")[0])
        raise
    sections: list[Path] = [("sections", n) for n in range(len(file.data.get("sections", ())))]
    events = [EventKeys(file, section) for section in sections or [()]]
    _refuse_expansion(file, events)
    refuse(problem for event in events for problem in _contradictions(event))
    stated = [_regulations(event) for event in events]
    return tuple(
        _without_inherited(event, one, stated) for event, one in zip(events, stated, strict=True)
    )


def _without_inherited(event: EventKeys, own: Regulations, every: list[Regulations]) -> Regulations:
    """A section drops what its festival lays down for sections of another kind."""
    dropped = [
        key
        for key, kind in stray_keys(own, own.system).items()
        if event.section
        and not event.given_in[key.partition(".")[0]]
        and (
            any(is_of_kind(other.system, kind) for other in every)
            # The results may yet show that a "swiss" is one of teams.
            or (event.given_in["system"] and kind != "teams")
        )
    ]
    return without(own, dropped) if dropped else own


def _refuse_newer_format(file: YamlFile) -> None:
    """The schema would only list the keys that the newer format added."""
    version = file.data.get("version") if isinstance(file.data, dict) else None
    if isinstance(version, int | float) and version > FORMAT_VERSION:
        cause = f"This file was written for a newer c07lint: it has format version {version}"
        hint = f"Upgrade c07lint; this one reads version {FORMAT_VERSION}."
        raise InputError.at(file.span(("version",)), cause, hint)


def _refuse_expansion(file: YamlFile, events: list[EventKeys]) -> None:
    """A section repeats the keys that it shares, just as an alias would."""
    if len(events) > MOST_SECTIONS:
        cause = f"This file has more than {MOST_SECTIONS:,} sections"
        raise InputError.at(file.span(("sections",)), cause, "Split the file.")
    if sum(file.size(event.path(key)) for event in events for key in event.given_in) > MAX_NODES:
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
        scoring=_game_scoring(event),
        match_scoring=_match_scoring(event),
        boards=event.whole("scoring", "boards"),
        primary=_primary(event.get("scoring", "primary")),
        byes=_byes(event),
        withdrawals=event.get("withdrawals"),
        tiebreaks=tiebreaks,
        remaining_ties=event.get("remaining_ties"),
        playoff=_playoff(event),
        unrated=event.whole("unrated"),
        unplayed_rounds=event.get("unplayed_rounds") or {},
        prizes=prizes_in(event),
        text=event.file.prose(event.path("text")) if event.words("text") else None,
        document=event.words("document"),
        results=event.words("results"),
        standings=event.words("standings"),
        prize_list=event.words("prize_list"),
        venue=event.words("venue"),
        federation=event.words("federation"),
        chief_arbiter=event.words("chief_arbiter"),
        time_control=event.words("time_control"),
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
    last = event.whole(*half, "last_round") or 0
    byes = Byes(
        pairing_allocated=event.number(*allocated, "match_points") if points is None else points,
        pairing_allocated_game_points=event.number(*allocated, "game_points"),
        half_point_max=most,
        half_point_last_round=last if last > 0 else None,
        half_point_not_in_last=-last if last < 0 else None,
        half_point_offered=event.get(*half) is not None and most != 0,
        full_point_offered=event.get("byes", "full_point"),
    )
    return replace(byes, half_point_last_round=byes.last_round_of(event.whole("rounds")))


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
    terms: dict[str, Any] = {key: event.words("playoff", key) for key in _PLAYOFF_WORDS}
    return Playoff(
        tuple(map(int, event.get("playoff", "places") or ())),
        event.get("playoff", "before_tiebreaks"),
        finish=tuple(event.get("playoff", "finish") or ()),
        **terms,
    )


def _spans(event: EventKeys, tiebreaks: TiebreakList | None) -> dict[str, Span]:
    spans = {"": replace(event.file.span(event.section), offsets=None)}
    for key in event.given_in:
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


def _contradictions(event: EventKeys) -> Iterator[Problem]:
    """Values that each pass the schema, but cannot be meant together."""
    start, end = event.day("start"), event.day("end")
    if start and end and end < start:
        yield Problem(event.span("end"), f"The event ends on {end}, before it starts on {start}")
    yield from _impossible_scoring(_game_scoring(event), event.span("scoring"))
    yield from _impossible_scoring(_match_scoring(event), event.span("scoring", "match_points"))
    system, allocated = System(event.get("system")), ("byes", "pairing_allocated")
    if system in (System.SWISS, System.ROUND_ROBIN) and isinstance(event.get(*allocated), dict):
        cause = f"Match points and game points are for teams, but this is a {system.label}"
        hint = "Give `pairing_allocated` one number, or correct `system`."
        yield Problem(event.span(*allocated), cause, hint)
    yield from prize_problems(event)
    last_round = ("byes", "half_point", "last_round")
    last, rounds = event.whole(*last_round), event.whole("rounds")
    if last == 0:
        hint = "Give a round, or count from the end: -2 is for none in the last two rounds."
        yield Problem(event.span(*last_round), "`last_round` cannot be 0", hint)
    elif last and rounds and -last >= rounds and not system.round_robin:
        cause = f"Without the last {-last} of {count(rounds, 'round')}, none is left for a bye"
        yield Problem(event.span(*last_round), cause, "Write `half_point: false` to offer none.")


def _impossible_scoring(scoring: Scoring | None, span: Span) -> Iterator[Problem]:
    if scoring and not (scoring.win >= scoring.draw >= scoring.loss and scoring.win):
        win, draw, loss = map(figure, (scoring.win, scoring.draw, scoring.loss))
        cause = f"A win is worth {win}, a draw {draw} and a loss {loss}"
        hint = "A win must score, and be worth at least a draw, and a draw at least a loss."
        yield Problem(span, cause, hint)
