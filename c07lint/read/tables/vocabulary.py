"""The words of `data/tables.yaml`, and the plain form in which text is compared with them."""

import re
from collections.abc import Iterable
from functools import cache
from typing import Any

from c07lint.resources import data_file
from c07lint.text import fold

_WORD = re.compile(r"[^\W\d_]+|[0-9]+")
_LONGEST_LABEL = 300  # bounds the time that any pattern can take


def plain(text: str) -> str:
    """`Bucch-1` as `bucch 1`. Text without words, such as `#`, stays as it is."""
    text = text[:_LONGEST_LABEL]
    return " ".join(_WORD.findall(fold(text))) or text


def section(name: str) -> Any:
    return data_file("tables.yaml")[name]


def any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    """Matches whole words only, and nothing if there are no patterns."""
    choices = "|".join(f"(?:{fold(pattern)})" for pattern in patterns) or "(?!)"
    return re.compile(rf"\b(?:{choices})\b")


@cache
def words(name: str) -> re.Pattern[str]:
    return any_of(section(name))


def is_one_of(name: str, text: str) -> bool:
    return words(name).fullmatch(plain(text)) is not None


def number_found(match: re.Match[str]) -> str | None:
    """What was captured, by whichever of the patterns of `any_of` matched."""
    return next(filter(None, match.groups()), None)
