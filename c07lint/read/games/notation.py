"""Results, names and round numbers as a list of games or a PGN writes them."""

import re
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from c07lint.read.tables.cells import as_number
from c07lint.read.tables.vocabulary import any_of, plain
from c07lint.resources import data_file
from c07lint.text import fold

_LONGEST_RESULT = 60
_LONGEST_HEADING = 100
_SIGNS = str.maketrans("‐‑–—−", "-----")
_POINTS = r"(?:[0-9]{1,2} )?1/2|[0-9]{0,2} ?½|(?:0|[1-9][0-9]?)(?:[.,][05]0?)?|[.,]5|[-+=]"
_SCORE = re.compile(rf"\(?({_POINTS}) ?([a-z]?) ?[-:/x] ?({_POINTS})(?![0-9])([^0-9]*)")
_RUN_TOGETHER = {"+-": "+:-", "-+": "-:+", "=": "=:=", "==": "=:=", "½": "=:=", "1/2": "=:="}
_SIGN_POINTS = {"+": Fraction(1), "=": Fraction(1, 2), "-": Fraction(0)}
_ROUND = re.compile(r"([0-9]{1,4})(?:\.[0-9]*)*")
_ROMAN = {"i": 1, "v": 5, "x": 10}


class Score(NamedTuple):
    first: Fraction
    second: Fraction
    forfeit: bool = False

    @property
    def total(self) -> Fraction:
        return self.first + self.second

    @property
    def turned(self) -> "Score":
        return Score(self.second, self.first, self.forfeit)


@cache
def _words(kind: str) -> re.Pattern[str]:
    return any_of(data_file("gamelists.yaml")[kind])


@lru_cache(maxsize=4096)
def means(kind: str, text: str) -> bool:
    return _words(kind).fullmatch(plain(text)) is not None


def mentions(kind: str, text: str) -> bool:
    return _words(kind).search(plain(text)) is not None


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """The same for two spellings that differ in case, accents or punctuation."""
    return "".join(filter(str.isalnum, fold(name)))


def _tidy(text: str) -> str:
    return " ".join(fold(text[:_LONGEST_RESULT]).translate(_SIGNS).split()).removeprefix("'")


@lru_cache(maxsize=4096)
def as_points(text: str) -> Fraction | None:
    """One side's share of a result."""
    text = _tidy(text)
    if not re.fullmatch(_POINTS, text):
        return None
    number = as_number(text)
    return number.value if number else _SIGN_POINTS.get(text)


@lru_cache(maxsize=4096)
def as_score(text: str) -> Score | None:
    text = "=:=" if means("draw", text) else _tidy(text)
    text = "-".join(map(_as_sign, text.split("-")))
    found = _SCORE.fullmatch(_RUN_TOGETHER.get(text.replace(" ", ""), text))
    if not found:
        return None
    first, second, note = as_points(found[1]), as_points(found[3]), f"{found[2]} {found[4]}"
    if first is None or second is None:
        return None
    signs = {found[1], found[3]}
    if signs & _SIGN_POINTS.keys() and not signs <= {*_SIGN_POINTS, "0"}:
        return None  # `12:+` is a crosstable's opponent and result
    if signs == {"-"} and not mentions("forfeit", note):
        return Score(first, second)  # like 0-0, it may also stand for a game still to come
    return Score(first, second, bool(signs & {"+", "-"}) or mentions("forfeit", note))


def _as_sign(word: str) -> str:
    """For a result in words, such as `def-wo`."""
    if any(map(str.isdigit, word)):
        return word
    return "+" if means("walkover", word) else "-" if means("defaulted", word) else word


def is_pending(text: str) -> bool:
    return not _tidy(text).strip("-:*?._ ") or means("pending", text)


def as_round(text: str) -> int | None:
    """`3`, `3.12` with its board, or `Round 3`."""
    found = _ROUND.fullmatch(text.strip())
    return int(found[1]) if found else round_named(text)


@cache
def _round_phrases() -> list[re.Pattern[str]]:
    """In order, so that `1. Runde 19 Mai` and `Division 2 Round 3` are both read right."""
    word = "(?:" + "|".join(map(fold, data_file("gamelists.yaml")["round"])) + ")"
    number = r"([0-9]{1,3}|[ivx]{1,6})"
    ordinal = r"(?:\.|\.?[ºª°]|st|nd|rd|th|e|er|ere|eme|re|de|ste|a|o|-?и)"
    return [
        re.compile(rf"(?<![\w./]){number}{ordinal} ?{word}\b"),
        re.compile(rf"\b{word}(?:[ .:#№-]+|(?=[0-9]))(?:n[or°º]\.? ?)?{number}\b(?![./][0-9])"),
        re.compile(rf"(?<![\w./]){number} {word}\b"),
    ]


@lru_cache(maxsize=4096)
def round_named(text: str) -> int | None:
    if len(text) > _LONGEST_HEADING:
        return None
    text = " ".join(fold(text).split())
    found = next(filter(None, (phrase.search(text) for phrase in _round_phrases())), None)
    if found is None:
        return None
    if found[1].isdigit():
        return int(found[1])
    values = [_ROMAN[letter] for letter in found[1]]
    return sum(-a if a < b else a for a, b in zip(values, [*values[1:], 0], strict=True))
