"""The regulations' prose as the keys that a YAML file would have, and a notice of what was read."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any
from weakref import finalize

from c07lint.model.regulations import Byes, Playoff, Prizes, Regulations
from c07lint.model.scoring import Scoring
from c07lint.model.span import Prose
from c07lint.model.statement import Provision, Understanding
from c07lint.model.tiebreak import ResolvedList
from c07lint.text import figure, series

_PLAIN_KEYS = (
    *("start", "end", "rounds", "participants", "cycles", "pairing", "acceleration"),
    *("norms", "remaining_ties"),
)
_BYE_FIELDS = {
    "byes.pairing_allocated": "pairing_allocated",
    "byes.half_point": "half_point_offered",
    "byes.half_point.max": "half_point_max",
    "byes.half_point.last_round": "half_point_last_round",
    "byes.full_point": "full_point_offered",
}
_PLAYOFF_FIELDS = ("before_tiebreaks", "format", "colours", "time_control")

_understood: dict[int, Understanding] = {}


def understand_prose(regulations: Regulations | None) -> tuple[Understanding, ...]:
    passages = [one for one in (regulations.prose if regulations else ()) if one.text.strip()]
    return tuple(map(understanding_of, passages))


def understanding_of(prose: Prose) -> Understanding:
    """Kept while the prose is: it tells what a file is, and then serves each of its events."""
    if id(prose) not in _understood:
        from c07lint.prose import understand

        _understood[id(prose)] = understand(prose)
        finalize(prose, _understood.pop, id(prose))
    return _understood[id(prose)]


def completed(
    regulations: Regulations, understood: Sequence[Understanding], dated_elsewhere: bool
) -> Regulations:
    """A key always outranks a sentence, and so does the date of a results file."""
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
    spans = {path: provision.span for path, provision in found.items()}
    fields = _fields({path: provision.value for path, provision in found.items()}, regulations)
    systems = {system: span for one in understood for system, span in reversed(one.systems)}
    if regulations.system is None and len(systems) == 1:
        ((fields["system"], spans["system"]),) = systems.items()
    return replace(
        regulations, **fields, spans={**spans, **regulations.spans}, understood=frozenset(spans)
    )


def _fields(values: Mapping[str, Any], regulations: Regulations) -> dict[str, Any]:
    fields = {key: values[key] for key in (*_PLAIN_KEYS, "rated") if key in values}
    byes: dict[str, Any] = {
        name: values[path] for path, name in _BYE_FIELDS.items() if path in values
    }
    if byes.get("half_point_offered") is False:
        byes["half_point_max"] = 0
    elif byes.get("half_point_max") or byes.get("half_point_last_round"):
        byes["half_point_offered"] = True
    fields["byes"] = replace(regulations.byes, **byes) if byes else regulations.byes
    if "scoring.primary" in values:
        fields["primary"] = values["scoring.primary"]
    if "scoring.win" in values and "scoring.draw" in values:
        win, draw, loss = (values.get(f"scoring.{key}", 0) for key in ("win", "draw", "loss"))
        fields["scoring"] = Scoring(Fraction(win), Fraction(draw), Fraction(loss))
    if values.get("playoff"):
        settled: dict[str, Any] = {key: values.get(f"playoff.{key}") for key in _PLAYOFF_FIELDS}
        fields["playoff"] = Playoff(**settled)
    if values.get("prizes") or "prizes.split" in values:
        fields["prizes"] = Prizes(split=values.get("prizes.split"))
    if not isinstance(values.get("unrated", True), bool):
        fields["unrated"] = values["unrated"]
    return fields


def stated_values(regulations: Regulations) -> dict[str, Any]:
    """The keys that prose can also give, by their paths."""
    byes: Byes = regulations.byes
    values = {key: getattr(regulations, key) for key in _PLAIN_KEYS}
    values |= {path: getattr(byes, name) for path, name in _BYE_FIELDS.items()}
    values["scoring.primary"] = regulations.primary
    values["prizes.split"] = regulations.prizes and regulations.prizes.split
    values["unrated"] = regulations.unrated
    for key in ("win", "draw", "loss"):
        values[f"scoring.{key}"] = regulations.scoring and getattr(regulations.scoring, key)
    return {path: value for path, value in values.items() if path in regulations.spans}


_LABELS = {
    "rounds": "rounds",
    "participants": "participants",
    "cycles": "cycles",
    "start": "first day",
    "end": "last day",
    "rated": "rated",
    "norms": "norms",
    "pairing": "pairing",
    "acceleration": "acceleration",
    "scoring.win": "a win",
    "scoring.draw": "a draw",
    "scoring.primary": "primary score",
    "byes.pairing_allocated": "pairing-allocated bye",
    "byes.half_point": "half-point byes",
    "byes.half_point.max": "at most",
    "byes.half_point.last_round": "until round",
    "byes.full_point": "full-point byes",
    "playoff": "play-off",
    "remaining_ties": "remaining ties",
    "unrated": "rule for unrated players",
    "prizes.split": "sharing of prizes",
}
_EXPECTED = ("rounds", "start", "remaining_ties")


def what_was_understood(
    regulations: Regulations, understood: Sequence[Understanding], lists: Sequence[ResolvedList]
) -> Iterator[str]:
    for one in understood:
        if one.language is None:
            continue
        systems = [system.label for system in dict(one.systems)]
        parts = [f"system: {series(systems)}"] if systems else []
        parts += [
            f"{label}: {shown(one.provisions[path].value)}"
            for path, label in _LABELS.items()
            if path in one.provisions
        ]
        parts += [_list_in_words(listed) for listed in lists if listed.written in one.lists]
        if parts or regulations.is_document:
            yield f"understood from the text ({one.language}): {'; '.join(parts) or 'nothing'}"
        if regulations.is_document:
            missing = [] if systems else ["system"]
            missing += [_LABELS[path] for path in _EXPECTED if path not in one.provisions]
            if missing:
                yield f"not found in the text: {series(missing)}"


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, Fraction) else str(value)


def _list_in_words(listed: ResolvedList) -> str:
    system = listed.written.system
    codes = ", ".join(one.code for one in listed.tiebreaks) or "none"
    return f"tie-breaks{f' for the {system.label}' if system else ''}: {codes}"
