"""The FIDE codes that a header or a line of the legend can stand for."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from c07lint.model.tiebreak import basic_code
from c07lint.read.tables.vocabulary import any_of, number_found, plain, section
from c07lint.resources import data_file

_OWN_CODE = re.compile(r"OTHER_\w+")
_CODE = re.compile(r"([A-Za-z_]+)((?::[MG]P)?(?:/(?:[CMK][1-9]|L[+-]\d\d?|[RFP]))*)")
_SECOND_LISTING = re.compile(r"(\S+)#\d")
_LIMIT = re.compile(r"[/-]L([+-]\d{1,2})\b|limit (\d{1,3})", re.IGNORECASE)


class _Entry(NamedTuple):
    codes: tuple[str, ...]
    names: re.Pattern[str]
    short: re.Pattern[str]
    settings: tuple[str, ...]
    unless_set: dict[str, list[str]]


@cache
def _entries() -> list[_Entry]:
    return [
        _Entry(
            tuple(entry["codes"]),
            any_of(entry.get("names", ())),
            any_of([plain(entry["codes"][0]), *entry.get("short", ())]),
            tuple(entry.get("settings", ())),
            entry.get("unless_set", {}),
        )
        for entry in section("tiebreaks")
    ]


@cache
def _setting_words(name: str) -> re.Pattern[str]:
    return any_of(section("settings")[name]["words"])


@lru_cache(maxsize=1024)
def meanings(label: str) -> tuple[str, ...]:
    """The likeliest first; none if the label is not known."""
    if _OWN_CODE.fullmatch(label):
        return (label,)
    if again := _SECOND_LISTING.fullmatch(label):
        return meanings(again[1])
    if is_code(label):
        return (label,)
    if (limit := _LIMIT.search(label)) and meanings(label[: limit.start()]) == (
        basic_code("koya"),
    ):
        return _koya(limit)
    text = plain(label)
    return _abbreviated(text) or _named(text, label)


def is_code(label: str) -> bool:
    """A code with modifiers, or one too rare to have an entry, exactly as c07lint writes it."""
    found = _CODE.fullmatch(label)
    if not found or found[1] not in data_file("tiebreaks.yaml")["tiebreaks"]:
        return False
    return bool(found[2]) or found[1] in section("rare_codes")


def _abbreviated(text: str) -> tuple[str, ...]:
    joined = re.sub(r"(?<=[a-z]{2})(?=(?:cut|c|m) \d)", " ", text)  # BHC1
    for spelling in dict.fromkeys((text, joined)):
        for entry in _entries():
            if start := entry.short.match(spelling):
                suffix, rest = _settings(entry, spelling[start.end() :])
                if not rest.strip():
                    by_code = start[0] == plain(entry.codes[0])
                    return _with_suffix(entry, suffix)[: 1 if by_code else None]
    return ()


def _named(text: str, label: str) -> tuple[str, ...]:
    entry = next((entry for entry in _entries() if entry.names.search(text)), None)
    if entry is None:
        return ()
    suffix, _ = _settings(entry, text)
    for word in re.findall(r"\b[A-Z]{2,5}\b", label):
        if word in entry.codes:
            return (word + suffix,)
    codes = _with_suffix(entry, suffix)
    for phrase, others in entry.unless_set.items():
        if not suffix and re.search(phrase, text):
            codes += tuple(others)
    return codes


def _with_suffix(entry: _Entry, suffix: str) -> tuple[str, ...]:
    return tuple(code + suffix for code in entry.codes)


def _settings(entry: _Entry, text: str) -> tuple[str, str]:
    """The modifiers that the text spells out, and what is left of it."""
    suffixes = {}
    for name, setting in section("settings").items():
        if name in entry.settings and (found := _setting_words(name).search(text)):
            text = text[: found.start()] + text[found.end() :]
            if (number := number_found(found) or "1") != "0":
                suffixes[name] = setting["suffix"].replace("1", number)
    if "median" in suffixes:
        suffixes.pop("cut", None)  # a median is itself a cut
    return "".join(suffixes.values()), text


def _koya(limit: re.Match[str]) -> tuple[str, ...]:
    """A limit in per cent has no code, since FIDE's is in half points."""
    if limit[1]:
        return (f"{basic_code('koya')}/L{limit[1]}",)
    return (basic_code("koya"),) if limit[2] == "50" else ()
