"""Numbers, ranks and ratings as tables print them. What is none of these raises ValueError."""

import re
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from c07lint.read.tables.vocabulary import is_one_of

_DASHES = "-‐‑–—−"
_TO_ASCII = str.maketrans("−⁄０１２３４５６７８９．，", "-/0123456789.,")
_PARTS = {"½": ".5", "1/2": ".5", "¼": ".25", "1/4": ".25", "¾": ".75", "3/4": ".75"}
_DECIMAL = re.compile(r"([+-]?)([0-9]{0,15})(?:[.,]([0-9]{0,20}))?(?:[eE]([+-][0-9]{2}))?")
_WITH_PART = re.compile(r"([0-9]{0,15}) ?([½¼¾])|(?:([0-9]{1,15}) )?(1/2|[13]/4)")
_GROUPED = re.compile(
    r"[0-9]{1,3}(?:[ '’][0-9]{3}(?:[.,][0-9]+)?|,[0-9]{3}\.[0-9]+|\.[0-9]{3},[0-9]+)"
)
_RANK = re.compile(
    rf"""(?:[=&\#]|t-?)?\ ?([0-9]{{1,6}})
    (?:[.,]0+|[.)]|st|nd|rd|th|er|e|\.?[º°ª])?
    (?:\ ?[{_DASHES}/]\ ?([0-9]{{1,6}})(?:\.|st|nd|rd|th)?)?    # 3-5
    \ ?[=t*]?
    (?:\ ?\([^()]{{0,8}}\))?                                    # places gained: 7 (+21)
    """,
    re.VERBOSE | re.IGNORECASE,
)
_WHOLE = re.compile(r"([0-9]{1,15})(?:\.|[.,]0+)?")
_RATING = re.compile(
    r"[\[(]? *([0-9][ .,'’]?[0-9]{3}|[0-9]{1,3})(?:[.,][0-9]{1,2})?"
    r" ?(?:[*?]|[A-Za-z/][0-9]{0,2})?[\])]?"
)


class Number(NamedTuple):
    value: Fraction
    decimals: int


def is_empty(text: str) -> bool:
    """Blank, or a mark for "no value" such as dashes."""
    return not text.strip(_DASHES + ".") or (text[0].isalpha() and is_one_of("no_value", text))


def _tidy(text: str) -> str:
    """A leading apostrophe is a spreadsheet's mark for text."""
    return " ".join(text.split()).removeprefix("'").translate(_TO_ASCII)


@lru_cache(maxsize=4096)
def as_number(text: str) -> Number | None:
    """None for anything but a number."""
    text = _tidy(text)
    if mixed := _WITH_PART.fullmatch(text):
        text = (mixed[1] or mixed[3] or "") + _PARTS[mixed[2] or mixed[4]]
    elif _GROUPED.fullmatch(text):
        text = re.sub(r"\D", "", text, count=1)
    found = _DECIMAL.fullmatch(text)
    if not found or not (found[2] or found[3]):
        return None
    sign, units, decimals, exponent = found.groups("")
    places = len(decimals) - int(exponent or 0)
    return Number(int(sign + units + decimals) / Fraction(10) ** places, max(places, 0))


def number(text: str) -> Number | None:
    found = as_number(text)
    if found is None and not is_empty(text):
        raise ValueError(text)
    return found


def as_rank(text: str) -> int | None:
    """The first of the places, where they are shared. None for anything but a rank."""
    found = _RANK.fullmatch(_tidy(text))
    if not found or (found[2] and int(found[2]) < int(found[1])):
        return None
    return int(found[1])


def is_level(text: str) -> bool:
    """Whether a rank cell says "as the row above"."""
    return text in ("", "=", '"', "〃")


def is_unranked(text: str) -> bool:
    return bool(text) and (not text.strip(_DASHES) or is_one_of("unranked", text))


def rank(text: str) -> int | None:
    found = as_rank(text)
    if found is None and not is_level(text) and not is_unranked(text):
        raise ValueError(text)
    return found or None


def as_whole(text: str) -> int | None:
    found = _WHOLE.fullmatch(_tidy(text))
    return int(found[1]) if found else None


def whole(text: str) -> int | None:
    """A starting number or an ID, where 0 stands for none."""
    found = as_whole(text)
    if found is None and not is_empty(text):
        raise ValueError(text)
    return found or None


def rating(text: str) -> int | None:
    if found := _RATING.fullmatch(_tidy(text)):
        return int(re.sub(r"\D", "", found[1])) or None
    if is_empty(text) or is_one_of("unrated", text):
        return None
    raise ValueError(text)
