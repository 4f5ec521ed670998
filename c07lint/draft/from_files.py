"""Drafts regulations from results or a document. What these omit is marked, never filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace
from datetime import date

from c07lint.draft.new_event import (
    EXAMPLE_PARTICULARS,
    LOWEST_RATING,
    can_run_out,
    examples,
    items_of,
    needs_ratings,
    suggested_list,
    usual_provisions,
)
from c07lint.draft.outline import Answers, Entry, Outline, Value
from c07lint.draft.prizes import add_prizes
from c07lint.event.event import DUMMY_TOPICS
from c07lint.model.event import Event
from c07lint.model.regulations import KEYS, PARTICULARS, Byes, Playoff, Regulations
from c07lint.model.scoring import Result, Scoring
from c07lint.model.statement import Understanding
from c07lint.model.stray import applicable
from c07lint.model.system import System
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament
from c07lint.read.time_control import code_in_words, read_words
from c07lint.text import series
from c07lint.tiebreak.lists import list_from_option

_NOT_FOUND = "not found"
_OF_A_FESTIVAL = ("name", "start", "end", "rated", "norms", *PARTICULARS)
_OF_ONE_SYSTEM = ("participants", "rounds", "cycles")
_OF_A_SWISS = ("pairing", "acceleration", "byes", "unplayed_rounds")

_PAIRING_SYSTEMS = ("dutch", "dubov", "burstein", "lim", "team")


def outline_from_files(events: Sequence[Event], answers: Answers, today: date) -> Outline:
    return outline_of_events(dict.fromkeys(events, answers), today)


def outline_of_events(answered: Mapping[Event, Answers], today: date) -> Outline:
    """Each event with answers of its own."""
    events = list(answered)
    parts = [(event, listed) for event in events for listed in _lists(event, answered[event])]
    systems = [_system(event, listed, answered[event]) for event, listed in parts]
    sections = []
    for (event, listed), system in zip(parts, systems, strict=True):
        answers = answered[event]
        is_mixed = len(set(systems)) > 1 and (len(events) == 1 or len(_lists(event, answers)) > 1)
        entries = _stated(event, system, is_mixed) | _answered(answers)
        _add_list(entries, listed, system, answers)
        _mark_missing(entries, listed, system, today)
        sections.append(Outline(entries))
    outline = sections[0] if len(sections) == 1 else _festival(sections, [one for one, _ in parts])
    add_prizes(outline, events)
    for (event, _), section in zip(parts, sections, strict=True):
        # Prizes alone may have made sections of one event.
        for part in [section, *(outline.sections if section is outline else ())]:
            _answer_split(part, answered[event])
    return outline


def _answer_split(outline: Outline, answers: Answers) -> None:
    """An answer outranks the prize clause. With no `split` in it, none is stated."""
    entry = outline.entries.get("prizes")
    if answers.prizes is None or not (entry and entry.stated and isinstance(entry.value, dict)):
        return
    kept = {key: value for key, value in entry.value.items() if key != "split"}
    if value := kept | answers.prizes:
        outline.entries["prizes"] = replace(entry, value=value)
    else:
        outline.entries["prizes"] = replace(entry, stated=False)


def _festival(sections: list[Outline], events: Sequence[Event]) -> Outline:
    shared = {
        key: one
        for key, one in sections[0].entries.items()
        if key == "name"
        or (key in _OF_A_FESTIVAL and all(other.entries.get(key) == one for other in sections))
    }
    for number, (section, event) in enumerate(zip(sections, events, strict=True), 1):
        section.entries = {k: one for k, one in section.entries.items() if k not in shared}
        # A section cannot be empty, so one without a name gets its default name.
        name = event.regulations.section if event.regulations else None
        todo = None if name else "name the section that has this list"
        section.entries["name"] = Entry(name or f"Section {number}", todo)
    return Outline(shared, sections)


def _lists(event: Event, answers: Answers) -> list[ResolvedList | None]:
    if answers.tiebreaks is not None:
        return [list_from_option(answers.tiebreaks)]
    distinct = {(one.tiebreaks, one.written.system): one for one in event.lists if one.items}
    return [*distinct.values()] or [None]


def _system(event: Event, listed: ResolvedList | None, answers: Answers) -> System | None:
    system, tied_to = answers.system or event.system, listed.written.system if listed else None
    if tied_to is None or (system and system.round_robin == tied_to.round_robin):
        return system
    if len(event.lists) == 1:
        return answers.system or tied_to
    teams = tied_to.teams or (system is not None and system.teams)
    return System.of(round_robin=tied_to.round_robin, teams=teams)


def _stated(event: Event, system: System | None, is_mixed: bool) -> dict[str, Entry]:
    entries = _keys_of_results(event.as_filed) if event.as_filed else {}
    entries |= keys_of_regulations(applicable(event.regulations)) if event.regulations else {}
    for path in (path for one in event.understood for path in _unsure(one)):
        is_read = event.regulations and path in event.regulations.understood
        if is_read and (entry := entries.get(path)):
            entries[path] = Entry(entry.value, "confirm; the text may mean another value")
    if dummy := _dummy(event):
        entries.setdefault("unplayed_rounds", Entry({"dummy": dummy}))
    if system:
        is_inferred = event.as_filed is not None and not event.system_declared
        todo = f"confirm; inferred because {event.system_reason}" if is_inferred else None
        entries["system"] = Entry(system.value, todo)
    if is_mixed:
        for key in entries.keys() & _OF_ONE_SYSTEM:
            entries[key] = Entry(entries[key].value, "this may be another section's", False)
    if system and not system.swiss and (is_mixed or event.understood):
        for key in _OF_A_SWISS if is_mixed or event.section else ["unplayed_rounds"]:
            entries.pop(key, None)
    return entries


def _unsure(understood: Understanding) -> list[str]:
    return [path for path, provision in understood.provisions.items() if not provision.sure]


def _dummy(event: Event) -> str | None:
    """The text's own provision for the opponent of an unplayed round (C.07 16.6)."""
    said = {one.topic for one in event.statements if not one.details.get("capped")}
    return next((dummy for dummy, topic in DUMMY_TOPICS.items() if topic in said), None)


def _answered(answers: Answers) -> dict[str, Entry]:
    keys = ("name", "start", "end", "rounds", "cycles", "unrated")
    values = {key: getattr(answers, key) for key in keys} | {"participants": answers.players}
    return {key: Entry(value) for key, value in values.items() if value is not None}


def _add_list(
    entries: dict[str, Entry], listed: ResolvedList | None, system: System | None, answers: Answers
) -> None:
    if listed and listed.items:
        todo = None if listed.written.sure else "confirm; the text may mean another list"
        entries["tiebreaks"] = Entry(items_of(listed), todo)
    stated = entries["scoring"].value if "scoring" in entries else {}
    scoring: dict[str, Value] = dict(stated) if isinstance(stated, dict) else {}
    if answers.boards:
        scoring["boards"] = answers.boards
    if listed and listed.primary and not (system and not system.teams):
        scoring["primary"] = listed.primary
    if scoring:
        entries["scoring"] = Entry(scoring)


def _mark_missing(
    entries: dict[str, Entry], listed: ResolvedList | None, system: System | None, today: date
) -> None:
    start = entries["start"].value if "start" in entries else None
    day = start if isinstance(start, date) else today
    wanted = {key: value for key, value in examples(day).items() if key != "participants"}
    wanted |= usual_provisions(system or System.SWISS)
    if listed is None or can_run_out(listed):
        wanted["remaining_ties"] = "shared"
    if listed and needs_ratings(listed):
        wanted["unrated"] = LOWEST_RATING
    for key, example in wanted.items():
        entries.setdefault(key, Entry(example, _NOT_FOUND, False))
    for key, example in EXAMPLE_PARTICULARS.items():
        entries.setdefault(key, Entry(example, stated=False))
    todo = f"{_NOT_FOUND}, and the file cannot be checked without it"
    entries.setdefault("system", Entry(System.SWISS.value, todo, False))
    suggested = items_of(suggested_list(system or System.SWISS, day))
    entries.setdefault("tiebreaks", Entry(suggested, f"{_NOT_FOUND}; this is a suggestion", False))


def keys_of_regulations(found: Regulations) -> dict[str, Entry]:
    scoring = _points(found.scoring) | _given(
        {
            "boards": found.boards,
            "match_points": _points(found.match_scoring),
            "primary": found.primary,
        }
    )
    values: dict[str, Value | None] = {
        **{path: found.value(path) for path in KEYS if "." not in path},
        **found.particulars,
        "rated": None if found.rated and not _is_given(found, "rated") else found.rated,
        "scoring": scoring,
        "byes": _byes(found.byes),
        "playoff": _playoff(found.playoff) if found.playoff else None,
        "unplayed_rounds": dict(found.unplayed_rounds),
        "prizes": _given({"split": found.prizes.split}) if found.prizes else None,
    }
    return {key: Entry(value) for key, value in _given(values).items()}


def _is_given(found: Regulations, path: str) -> bool:
    return path in found.spans and path not in found.understood


def _keys_of_results(found: Tournament) -> dict[str, Entry]:
    words = (found.pairing or "").lower().split("_")
    scoring = _points(found.scoring) if "scoring" in found.spans else {}
    if found.teams:
        match_points = _points(found.match_scoring) if "match_scoring" in found.spans else None
        scoring |= _given(
            {"boards": found.boards, "match_points": match_points, "primary": found.primary}
        )
    bye = None if found.teams else found.scoring.special.get(Result.PAIRING_BYE)
    is_round_robin = found.system is not None and found.system.round_robin
    values: dict[str, Value | None] = {
        "name": found.name or None,
        "participants": len(found.participants) if is_round_robin else None,
        "rounds": found.scheduled_rounds,
        "cycles": found.cycles if is_round_robin else None,
        "pairing": next((w for w in words if w in _PAIRING_SYSTEMS and not is_round_robin), None),
        "acceleration": "baku" if "baku" in words else None,
        "scoring": scoring,
        "byes": _given({"pairing_allocated": bye}),
    }
    entries = {key: Entry(value) for key, value in _given(values).items()}
    entries |= _particulars(found)
    if len(days := sorted(found.start_dates)) > 1:
        entries["start"] = Entry(days[0], f"the date can be read as {series(days, 'or')}", False)
    elif days:
        entries["start"] = Entry(days[0])
    if not found.scheduled_rounds and found.rounds and found.rounds_known:
        todo = f"the number announced was not found; the results have {found.rounds}"
        entries["rounds"] = Entry(found.rounds, todo, False)
    return entries


def _particulars(found: Tournament) -> dict[str, Entry]:
    texts = {key: lines[0].text for key, lines in found.header.items() if lines}
    entries = {key: Entry(texts[key]) for key in PARTICULARS if texts.get(key)}
    words = texts.get("time_control", "")
    coded, worded = code_in_words(texts.get("time_control_code", "")), read_words(words)
    meant = read_words(coded) if coded else None
    # Record 222 outranks 122, but the organiser's own words are kept where they say the same.
    if coded and meant and not (worded and worded.minutes == meant.minutes):
        entries["time_control"] = Entry(coded)
    elif words and not (worded and worded.minutes):
        entries["time_control"] = Entry(words, "the minutes could not be read", bool(worded))
    return entries


def _points(scoring: Scoring | None) -> dict[str, Value]:
    return {"win": scoring.win, "draw": scoring.draw, "loss": scoring.loss} if scoring else {}


def _playoff(playoff: Playoff) -> dict[str, Value]:
    return _given(asdict(playoff) | {"only_if_still_level": None})


def _byes(byes: Byes) -> dict[str, Value]:
    allocated: Value | None = byes.pairing_allocated
    if byes.pairing_allocated_game_points is not None:
        allocated = _given(
            {"match_points": allocated, "game_points": byes.pairing_allocated_game_points}
        )
    from_the_end = byes.half_point_not_in_last and -byes.half_point_not_in_last
    last = from_the_end or byes.half_point_last_round
    limits = _given({"max": byes.half_point_max, "last_round": last})
    half = False if byes.half_point_max == 0 else limits or byes.half_point_offered or None
    return _given(
        {"pairing_allocated": allocated, "half_point": half, "full_point": byes.full_point_offered}
    )


def _given(values: Mapping[str, "Value | None"]) -> dict[str, Value]:
    return {
        key: list(value) if isinstance(value, tuple) else value
        for key, value in values.items()
        if value is not None and value not in ({}, ())
    }
