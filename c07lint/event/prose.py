"""The regulations' prose as the keys that a YAML file would have, and a notice of what was read."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any
from weakref import finalize

from c07lint.event.sections import governing_section
from c07lint.model.errors import InputError, Problem
from c07lint.model.regulations import KEYS, Playoff, Prizes, Regulations
from c07lint.model.scoring import Scoring
from c07lint.model.span import Prose, Span
from c07lint.model.statement import NOT_IN_LAST, Provision, Understanding
from c07lint.model.system import System
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament
from c07lint.sentences import say
from c07lint.text import figure, series

_EXPECTED = (
    "system",
    "rounds",
    "start",
    "remaining_ties",
)  # a document is told that these are missing

_understood: dict[int, Understanding | tuple[Problem, ...]] = {}


def understand_prose(
    regulations: Regulations | None, tournament: Tournament | None = None, chosen: str | None = None
) -> tuple[Understanding, ...]:
    """Of a festival's document, only what it says of this event's section."""
    if regulations is None:
        return ()
    played = System(chosen) if chosen else regulations.system
    played = played or (tournament.system if tournament else None)
    found = []
    for prose in (one for one in regulations.prose if one.text.strip()):
        one = understanding_of(prose)
        if prose is regulations.document_text:
            one = governing_section(one, regulations, tournament, played)
        if played and any(other.round_robin == played.round_robin for other in one.fallbacks):
            one = replace(one, fallbacks=frozenset())  # the condition was met
        found.append(one)
    return tuple(found)


def sections_of(regulations: Regulations) -> list[Regulations]:
    """One for each section of a document that stands without a YAML file."""
    prose = regulations.document_text if regulations.is_document else None
    sections = understanding_of(prose).sections if prose and prose.text.strip() else ()
    return [replace(regulations, section=one.name) for one in sections] or [regulations]


def section_holding(regulations: Regulations, place: Span) -> str | None:
    """The section of the document under whose heading that place stands."""
    prose = regulations.document_text
    sections = understanding_of(prose).sections if prose and prose.file == place.file else ()
    found = [one.name for one in sections if any((place.line or 0) in part for part in one.lines)]
    return found[0] if len(found) == 1 else None


def understanding_of(prose: Prose) -> Understanding:
    """Cached: it is needed to classify the file, and again for each event in it."""
    if id(prose) not in _understood:
        from c07lint.prose import understand

        try:
            _understood[id(prose)] = understand(prose)
        except InputError as error:
            _understood[id(prose)] = error.problems
        finalize(prose, _understood.pop, id(prose))
    if isinstance(found := _understood[id(prose)], Understanding):
        return found
    raise InputError(*found)


def completed(
    regulations: Regulations,
    understood: Sequence[Understanding],
    dated_elsewhere: bool,
    corrections: Sequence[tuple[str, object]] = (),
) -> Regulations:
    """A key always outranks a sentence, and so do a correction and the date of a results file."""
    found: dict[str, Provision] = {}
    for one in understood:
        found = {**one.provisions, **found}
    stated = {path.split(".")[0] for path in regulations.spans} - {"byes"}
    stated |= {"start", "end"} if dated_elsewhere else set()
    found = {
        path: provision
        for path, provision in found.items()
        if path.split(".")[0] not in stated
        and ".".join(path.split(".")[:2]) not in regulations.spans
    }
    for corrected, value in corrections:
        found.pop(corrected, None)
        if not value:  # without a play-off or a half-point bye, its terms go too
            found = {path: one for path, one in found.items() if not is_term_of(path, corrected)}
    given = {path: value for path, value in corrections if value is not None}
    spans = {path: provision.span for path, provision in found.items()}
    fields = _fields({path: one.value for path, one in found.items()} | given, regulations)
    systems = {
        system: span
        for one in understood
        for system, span in reversed(one.systems)
        if system not in one.fallbacks
    }
    if regulations.system is None and len(systems) == 1:
        ((fields["system"], spans["system"]),) = systems.items()
    typed = dict.fromkeys(given, Span(regulations.file, location=say("event.as-typed")))
    return replace(
        regulations,
        **fields,
        spans={**spans, **typed, **regulations.spans},
        understood=frozenset(spans),
    )


def is_term_of(path: str, owner: str) -> bool:
    return path.startswith(f"{owner}.")


def _fields(values: Mapping[str, Any], regulations: Regulations) -> dict[str, Any]:
    """Values by the keys' paths, as the fields of `Regulations`."""
    parts: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for path in values.keys() & KEYS.keys():
        owner, _, name = (KEYS[path].attribute or path).rpartition(".")
        parts[owner][name] = values[path]
    fields, byes = parts[""], parts["byes"]
    if NOT_IN_LAST in values and "half_point_last_round" not in byes:
        byes["half_point_not_in_last"] = values[NOT_IN_LAST]
    if byes.get("half_point_offered") is False:
        byes["half_point_max"] = 0
    elif byes.get("half_point_max") or byes.get("half_point_last_round"):
        byes["half_point_offered"] = True
    fields["byes"] = replace(regulations.byes, **byes) if byes else regulations.byes
    if {"win", "draw"} <= parts["scoring"].keys():
        win, draw, loss = (
            Fraction(parts["scoring"].get(key, 0)) for key in ("win", "draw", "loss")
        )
        fields["scoring"] = Scoring(win, draw, loss)
    # For these three, prose may say only whether there is such a provision.
    if fields.pop("playoff", False):
        fields["playoff"] = Playoff(**parts["playoff"])
    if fields.pop("prizes", False) or parts["prizes"]:
        fields["prizes"] = Prizes(**parts["prizes"])
    if isinstance(fields.get("unrated"), bool):
        del fields["unrated"]
    return fields


def what_was_understood(
    regulations: Regulations, understood: Sequence[Understanding], lists: Sequence[ResolvedList]
) -> Iterator[str]:
    for one in understood:
        if one.language is None:
            continue
        if one.name and one.name != regulations.section:
            yield say("event.section-governs", name=one.name)
        values = {"system": _systems_in_words(one)} if one.systems else {}
        for path, key in KEYS.items():
            if key.in_notice and path in one.provisions:
                values[path] = shown(one.provisions[path].value)
        parts = [f"{_label(path)}: {value}" for path, value in values.items()]
        parts += [_list_in_words(listed) for listed in lists if listed.written in one.lists]
        if parts:
            yield say("event.understood", language=one.language, values="; ".join(parts))
        elif regulations.is_document:
            yield say("event.understood-nothing", language=one.language)
        unsure = [_label(path) for path in _unsure(one)]
        if unsure:
            yield say("event.unsure", keys=unsure)
        unsettled = [_label(path) for path in _EXPECTED if path in one.unsettled - values.keys()]
        if unsettled and regulations.is_document:
            yield say("event.unsettled", keys=unsettled)
        missing = [_label(path) for path in _EXPECTED if path not in one.unsettled | values.keys()]
        if missing and regulations.is_document:
            yield say("event.not-found", keys=missing)


def _systems_in_words(one: Understanding) -> str:
    played = series(system.label for system, _ in one.systems if system not in one.fallbacks)
    if not one.fallbacks:
        return played
    fallbacks = series(sorted(system.label for system in one.fallbacks))
    return say("event.with-fallback", system=played, fallback=fallbacks)


def _unsure(one: Understanding) -> Iterator[str]:
    for path, key in KEYS.items():
        if key.in_notice and path in one.provisions and not one.provisions[path].sure:
            yield path
    if not all(listed.sure for listed in one.lists):
        yield "tiebreaks"


def _label(path: str) -> str:
    return say(f"event.key.{path}")


def shown(value: object) -> str:
    if isinstance(value, bool):
        return say("event.true") if value else say("event.false")
    return figure(value) if isinstance(value, Fraction) else str(value)


def _list_in_words(listed: ResolvedList) -> str:
    system = listed.written.system
    codes = ", ".join(one.code for one in listed.tiebreaks) or say("event.empty-list")
    if system:
        return say("event.list-for-system", system=system.label, codes=codes)
    return say("event.list", codes=codes)
