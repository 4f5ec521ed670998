"""Validates a YAML file against one of our schemas, and explains each error in plain words.

A schema can word the help for its `pattern` in `patternErrorMessage`, which editors show too.
"""

import re
from collections.abc import Iterable, Iterator
from datetime import date
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING, Any

from c07lint import resources
from c07lint.model.errors import InputError, Problem
from c07lint.read.yaml.file import Path, YamlFile
from c07lint.read.yaml.syntax import quoted
from c07lint.text import closest, count, did_you_mean, series

if TYPE_CHECKING:
    from jsonschema import ValidationError
    from jsonschema.protocols import Validator

_MOST_PROBLEMS = 100
_KINDS = {
    "string": "text",
    "integer": "a whole number",
    "number": "a number",
    "boolean": "true or false",
    "array": "a list",
    "object": "a set of `key: value` lines",
    "null": "blank",
}
_BOUNDS = {
    "minimum": "at least",
    "maximum": "at most",
    "exclusiveMinimum": "more than",
    "exclusiveMaximum": "less than",
}
_TRUTHS = {
    **dict.fromkeys(("yes", "y", "on", "true", "1"), "true"),
    **dict.fromkeys(("no", "n", "off", "false", "0", "none"), "false"),
}
_ISO_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}")
_DATE_HELP = "Write it as YYYY-MM-DD, such as 2026-03-31."

_Place = tuple[str | None, ...]  # None stands for any entry of a list

# These describe the block that holds them: the `format` of `playoff` is not the event's.
_OF_THEIR_BLOCK = frozenset(
    {"format", "schedule", "colours", "pairing_numbers", "places"}
    | {"max", "last_round", "definition"}
)
# A play-off has these too, and moved out of it they would become the event's.
_OF_ANY_CONTEST = frozenset(
    {"name", "start", "end", "rated", "system", "participants", "rounds", "cycles", "pairing"}
    | {"venue", "chief_arbiter"}
)


def validate(file: YamlFile, schema_name: str) -> None:
    """Raises one `InputError` with the problems in file order, and says if there are more."""
    errors = _narrowed(_validator(schema_name).iter_errors(file.data))
    explained = _Explainer(file, schema_name, list(errors)).problems()
    problems = list(islice(explained, _MOST_PROBLEMS))
    if further := next(explained, None):
        problems.append(Problem(further.span, f"This file has more than {_MOST_PROBLEMS} problems"))
    refuse(problems)


def refuse(problems: Iterable[Problem]) -> None:
    """Raises the problems, if there are any: each once, in file order."""
    ordered = sorted(
        dict.fromkeys(problems), key=lambda one: (one.span.line or 0, one.span.column or 0)
    )
    if ordered:
        raise InputError(*ordered)


@cache
def _validator(schema_name: str) -> "Validator":
    from jsonschema import FormatChecker, validators  # slow, so not before a YAML file is read

    formats = FormatChecker(["regex"])
    formats.checks("date", ValueError)(_is_date)
    schema = resources.schema(schema_name)
    return validators.validator_for(schema)(schema, format_checker=formats)


def _is_date(value: object) -> bool:
    if not isinstance(value, str):
        return True
    return bool(_ISO_DATE.fullmatch(value) and date.fromisoformat(value))


def _narrowed(errors: Iterable["ValidationError"]) -> Iterator["ValidationError"]:
    """Where a value may take several forms, the errors of the form that it comes nearest to."""
    for error in errors:
        forms: dict[Any, list[ValidationError]] = {}
        for inner in error.context or ():
            forms.setdefault(inner.relative_schema_path[0], []).append(inner)
        fitting = [form for form in forms.values() if not any(map(_is_wrong_kind, form))]
        if fitting:
            nearest = min(fitting, key=len)
            yield from _narrowed(nearest)
        else:
            yield error


def _is_wrong_kind(error: "ValidationError") -> bool:
    return error.validator == "type" and not error.relative_path


def _wanted_kinds(error: "ValidationError") -> list[str]:
    wrong: list[Any] = [one for one in error.context or () if _is_wrong_kind(one)] or [error]
    listed = (one.validator_value for one in wrong)
    kinds = (kind for entry in listed for kind in ([entry] if isinstance(entry, str) else entry))
    return list(dict.fromkeys(kinds))


def _subject(path: Path) -> str:
    if not path:
        return "This file"
    if isinstance(path[-1], str):
        return quoted(path[-1])
    owner = _subject(path[:-1])
    return f"Entry {path[-1] + 1} of {owner[0].lower()}{owner[1:]}"


def _as_yaml(value: object) -> str:
    return (
        "null" if value is None else str(value).lower() if isinstance(value, bool) else str(value)
    )


def _suggestion_and_choices(word: str, choices: list[str]) -> str:
    listed = f"It can be {series(map(quoted, choices), 'or')}."
    return " ".join(filter(None, (did_you_mean(word, choices), listed)))


class _Explainer:
    def __init__(self, file: YamlFile, schema_name: str, errors: list["ValidationError"]) -> None:
        self.file = file
        self.schema_name = schema_name
        self.errors = errors
        self.mistaken: set[str] = set()  # keys that are there, but misspelt or misplaced

    def problems(self) -> Iterator[Problem]:
        """One for each value, and none for a missing key that another problem accounts for."""
        explained: set[Path] = set()
        for error in sorted(self.errors, key=lambda error: error.validator == "required"):
            path = tuple(error.absolute_path)
            if error.validator == "additionalProperties":
                yield from self._unknown_keys(path, error.instance, error.schema)
            elif error.validator == "required":
                yield from self._missing_keys(path, error)
            elif path not in explained:
                explained.add(path)
                yield Problem(self.file.span(path), *self._wrong_value(path, error))

    def _unknown_keys(self, path: Path, mapping: Any, schema: Any) -> Iterator[Problem]:
        known = list(schema.get("properties", ()))
        patterns = schema.get("patternProperties", ())
        previous = ""
        for key in mapping:
            if key not in known and not any(re.search(pattern, key) for pattern in patterns):
                split = self._split_value(path, previous, key) if mapping[key] is None else None
                span = self.file.key_span((*path, key))
                yield split or Problem(span, *self._unknown_key(path, key, known))
            previous = key

    def _split_value(self, path: Path, previous: str, key: str) -> Problem | None:
        """Between braces a comma ends a value: `draw: 0,5` is `draw: 0` and a key `5`."""
        head, span = self.file.written((*path, previous)), self.file.span((*path, previous))
        if head.isdigit() and key.isdigit():
            cause = f"{quoted(f'{head},{key}')} is not read as one number"
            return Problem(span, cause, f"Write {head}.{key}.")
        if head and " " in key and span.line == self.file.key_span((*path, key)).line:
            cause = f"Between braces, the comma after {quoted(head)} ends the value"
            return Problem(span, cause, "Put the whole text in quotes.")
        return None

    def _unknown_key(self, path: Path, key: str, known: list[str]) -> tuple[str, str]:
        if home := _right_place(self.schema_name, key, path):
            self.mistaken.add(key)
            return f"{quoted(key)} is at the wrong level", f"It belongs {home}."
        if "extra" in known and _is_only_for_a_block(self.schema_name, key, path):
            cause = f"There is no key {quoted(key)} for the event"
            return cause, "To keep it, put it under `extra`, which takes free-form keys."
        if ":" in key and key.partition(":")[0] in known:
            self.mistaken.add(key := key.partition(":")[0])
            return f"The colon after `{key}` needs a space after it", f"Write `{key}: ...`."
        inside = f" of {quoted(path[-1])}" if path and isinstance(path[-1], str) else ""
        cause = f"{quoted(key)} is not a known key{inside}"
        if meant := closest(key, known):
            self.mistaken.add(meant)
            return cause, f"Did you mean `{meant}`?"
        return cause, f"The keys here are {series(map(quoted, known))}."

    def _missing_keys(self, path: Path, error: Any) -> Iterator[Problem]:
        for key in error.validator_value:
            if key not in error.instance and key not in self.mistaken:
                choices = self._choices(key, error.schema)
                hint = f"Add it, with one of {series(choices, 'or')}." if choices else None
                yield Problem(self.file.span(path), f"{_subject(path)} has no `{key}`", hint)

    def _choices(self, key: str, schema: Any) -> list[str]:
        owner = (
            schema if key in schema.get("properties", ()) else resources.schema(self.schema_name)
        )
        choices = owner.get("properties", {}).get(key, {}).get("enum", ())
        return [quoted(_as_yaml(choice)) for choice in choices]

    def _wrong_value(self, path: Path, error: Any) -> tuple[str, str | None]:
        keyword, limit, subject = error.validator, error.validator_value, _subject(path)
        schema = error.schema if isinstance(error.schema, dict) else {}
        shown = self._shown(path, error.instance)
        if "propertyNames" in error.relative_schema_path:
            return f"{quoted(error.instance)} cannot be a key here", schema.get(
                "patternErrorMessage"
            )
        if error.instance is None:
            return f"{subject} has no value", "Give it one, or remove it."
        if "enum" in schema or keyword == "const":
            choices = [_as_yaml(choice) for choice in schema.get("enum", [limit])]
            hint = _suggestion_and_choices(self.file.written(path), choices)
            return f"{subject} cannot be {shown}", hint
        if schema.get("format") == "date":
            if _ISO_DATE.fullmatch(self.file.written(path)):
                return f"{shown} is not a date", "The calendar has no such day. " + _DATE_HELP
            return f"{subject} must be a date, not {shown}", _DATE_HELP
        if keyword == "type" or error.context:
            kinds = _wanted_kinds(error)
            if {"string", "number"} <= set(kinds):
                kinds.remove("number")  # allowed only so that a name such as 2026 needs no quotes
            names = [_KINDS[kind] for kind in kinds]
            wanted = ", or ".join(names) if "boolean" in kinds else series(names, "or")
            hint_for_kind = self._how_to_write(path, error.instance, kinds, schema)
            return f"{subject} must be {wanted}, not {shown}", hint_for_kind
        if keyword in _BOUNDS:
            return f"{subject} must be {_BOUNDS[keyword]} {limit:,}, not {shown}", None
        if keyword in ("minLength", "minItems", "minProperties", "pattern") and not (
            error.instance.strip() if isinstance(error.instance, str) else error.instance
        ):
            return f"{subject} is empty", "Give it a value, or remove it."
        if keyword in ("minItems", "maxItems"):
            bound = "at least" if keyword == "minItems" else "at most"
            bound = "exactly" if schema.get("minItems") == schema.get("maxItems") else bound
            entries = count(limit, "entry", "entries")
            return f"{subject} must have {bound} {entries}, not {len(error.instance)}", None
        if keyword == "uniqueItems":
            return f"{subject} lists the same entry twice", None
        advice = schema.get("patternErrorMessage") or schema.get("description")
        return f"{subject} cannot be {shown}", advice

    def _shown(self, path: Path, value: object) -> str:
        if isinstance(value, dict | list):
            return _KINDS["object" if isinstance(value, dict) else "array"]
        return quoted(self.file.written(path)) if value != "" else "empty text"

    def _how_to_write(self, path: Path, value: Any, kinds: list[str], schema: Any) -> str | None:
        text = self.file.written(path).strip()
        if "boolean" in kinds and text.lower() in _TRUTHS:
            truth = _TRUTHS[text.lower()]
            return "Remove the quotes." if text == truth else f"Write {truth}."
        if isinstance(value, str) and ("number" in kinds or "integer" in kinds):
            if re.fullmatch(r"-?[0-9]{1,18}(\.[0-9]{1,18})?", text):
                return "Remove the quotes."
            return "Write it in plain figures, with nothing around or between them."
        if "string" in kinds and not isinstance(value, list):
            return "If this is text, put it in quotes."
        if "array" in kinds and text:
            return f"Put it in square brackets: {quoted(f'[{text}]')}."
        if "object" in kinds and (key := re.match(r"(\w+):\S", text)):
            return f"The colon after {quoted(key[1])} needs a space after it."
        if "object" in kinds and "properties" in schema:
            return f"Its keys are {series(map(quoted, schema['properties']), most=8)}."
        return None


def _right_place(schema_name: str, key: str, found_in: Path) -> str | None:
    """Words such as "under `scoring`": the place nearest to `found_in` that takes the key."""
    here = _place_of(found_in)
    places = [
        place
        for place in _places(schema_name).get(key, ())
        if place != here and _means_the_same(key, here, place)
    ]
    if not places:
        return None
    place = min(places, key=lambda place: (-_shared_steps(place, here), len(place)))
    if not place:
        return "at the top level, with no indentation"
    if place[-1] is None:
        return f"directly in an entry of `{next(filter(None, reversed(place)), 'the list')}`"
    if None in place:
        place = place[len(place) - place[::-1].index(None) :]
    return "under " + ", within ".join(f"`{step}`" for step in reversed(place))


def _is_only_for_a_block(schema_name: str, key: str, found_in: Path) -> bool:
    """Whether the key is given for the event, though only a block such as `playoff` takes it."""
    known = key in _OF_THEIR_BLOCK and key in _places(schema_name)
    return known and _block(_place_of(found_in)) is None


def _place_of(path: Path) -> _Place:
    return tuple(step if isinstance(step, str) else None for step in path)


def _block(place: _Place) -> str | None:
    """The key of the event, or of a section, that the place is under."""
    return next(iter(place[2:] if place[:1] == ("sections",) else place), None)


def _means_the_same(key: str, here: _Place, there: _Place) -> bool:
    if key in _OF_THEIR_BLOCK:
        return _block(here) == _block(there)
    return key not in _OF_ANY_CONTEST or _block(here) != "playoff"


def _shared_steps(one: _Place, other: _Place) -> int:
    pairs = zip(one, other, strict=False)
    return next((n for n, (a, b) in enumerate(pairs) if a != b), min(len(one), len(other)))


@cache
def _places(schema_name: str) -> dict[str, list[_Place]]:
    root = resources.schema(schema_name)
    places: dict[str, list[_Place]] = {}
    for key, place in _keys(root, root, (), frozenset()):
        places.setdefault(key, []).append(place)
    return places


def _keys(
    root: Any, schema: Any, place: _Place, followed: frozenset[str]
) -> Iterator[tuple[str, _Place]]:
    if not isinstance(schema, dict):
        return
    reference = schema.get("$ref", "")
    if reference.startswith("#/") and reference not in followed:
        target = root
        for step in reference.split("/")[1:]:
            target = target[int(step) if isinstance(target, list) else step]
        yield from _keys(root, target, place, followed | {reference})
    for keyword in ("allOf", "anyOf", "oneOf"):
        for form in schema.get(keyword, ()):
            yield from _keys(root, form, place, followed)
    yield from _keys(root, schema.get("items"), (*place, None), followed)
    for key, inner in schema.get("properties", {}).items():
        yield key, place
        yield from _keys(root, inner, (*place, key), followed)
