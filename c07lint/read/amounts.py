"""Sums of money as people type them: `€ 1.250,50`, `1,250.50`, `925 EUR`, `50,-`."""

import re
from fractions import Fraction
from functools import cache

from c07lint.read.tables.vocabulary import any_of
from c07lint.resources import data_file
from c07lint.text import fold

_SIGN = re.compile(r"(?:\b[a-z]{1,2})?\$|[€£¥₽₹₺₴]")
_SUM = re.compile(
    r"(?P<whole>[0-9]{1,15}|[1-9][0-9]{0,2}(?P<group>[.,'’ ])(?:[0-9]{2,3}(?P=group)){0,4}[0-9]{3})"
    r"(?:(?P<mark>[.,])(?P<cents>[0-9]{1,20})|[.,/] ?[-–—=]+|\.)?"
)
_THREE_DIGITS = re.compile(r"[1-9][0-9]{0,2}([.,])[0-9]{3}")


@cache
def _currencies() -> re.Pattern[str]:
    words = any_of(data_file("prize_lists.yaml")["currencies"]).pattern.replace(r"\b", "")
    return re.compile(rf"{_SIGN.pattern}|(?<![^\W\d]){words}(?![^\W\d])\.?")


def has_currency(text: str) -> bool:
    return bool(_currencies().search(fold(text)))


def figures_of(text: str) -> str:
    return " ".join(_currencies().sub(" ", fold(text)).split())


def amount(text: str, most: Fraction | None = None) -> Fraction | None:
    """`1.250` is over a thousand, unless that is more than `most`, as `266.667` would be."""
    text = figures_of(text)
    if _THREE_DIGITS.fullmatch(text):
        large = Fraction(re.sub("[.,]", "", text))
        return large if most is None or large <= most else large / 1000
    found = _SUM.fullmatch(text)
    if not found or (found["mark"] and found["mark"] == found["group"]):
        return None
    return Fraction(f"{re.sub('[^0-9]', '', found['whole'])}.{found['cents'] or 0}")


def is_ambiguous(text: str, others: list[str], most: Fraction) -> bool:
    """It may be thousands, but other sums beside it have their cents after the same mark."""
    found = _THREE_DIGITS.fullmatch(figures_of(text))
    if not found or amount(text, most) != amount(text):
        return False
    cents = re.compile(rf"[0-9]+{re.escape(found[1])}[0-9]{{1,2}}")
    return any(cents.fullmatch(figures_of(other)) for other in others)
