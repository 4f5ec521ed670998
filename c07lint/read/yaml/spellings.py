"""What a typed value can mean: nothing, one thing, or several, which is ambiguous."""

import re
from collections.abc import Iterable
from fractions import Fraction

from c07lint.resources import data_file
from c07lint.text import fold

TRUTHS = {  # without accents
    **dict.fromkeys(("true", "yes", "y", "on", "ja", "oui", "si", "sim", "да"), True),
    **dict.fromkeys(("false", "no", "n", "off", "none", "nein", "non", "nao", "нет"), False),
}
_FRACTIONS = {"½": ".5", "1/2": ".5", "¼": ".25", "1/4": ".25", "¾": ".75", "3/4": ".75"}
_WITH_FRACTION = re.compile(r"([0-9]{0,15}?) ?([½¼¾]|(?<![0-9])(?:1/2|1/4|3/4))")
_DECIMAL = re.compile(r"[0-9]{1,18}(?:[.,][0-9]{1,18})?|\.[0-9]{1,18}")
_GROUPED = re.compile(
    r"(?P<whole>[1-9][0-9]{0,2}(?P<group>[.,'’ ])(?:[0-9]{2,3}(?P=group)){0,4}[0-9]{3})"
    r"(?:(?!(?P=group))[.,](?P<part>[0-9]{1,2}))?"
)
_MONEY = re.compile(
    r"(?P<before>[^\d.,-]{0,12}?|[^\W\d]{1,3}\.) ?(?P<figures>[0-9](?:[0-9.,'’ ]{0,30}[0-9])?)"
    r"(?:[.,/][-–—=]{1,2})? ?(?P<after>\D{0,12})"
)


def bare(word: str) -> str:
    """`Round Robin`, `round_robin` and `round-robin` are one word."""
    return re.sub(r"[\s_‐‑–-]", "", fold(word))


def choice(word: str, choices: Iterable[str]) -> str | None:
    typed = bare(word)
    return next((one for one in choices if bare(one) == typed), None)


def numbers(text: str, *, whole: bool = False) -> list[str]:
    """In plain figures. `1,500` has two readings, unless only a whole number will do."""
    text = " ".join(text.split())
    sign = "-" if text.startswith(("-", "−", "–")) else ""
    text = text[1:] if sign else text.removeprefix("+")
    found = []
    if grouped := _GROUPED.fullmatch(text):
        part = f".{grouped['part']}" if grouped["part"] else ""
        found.append(re.sub(r"\D", "", grouped["whole"]) + part)
    if _DECIMAL.fullmatch(text):
        found.append(text.replace(",", "."))
    elif fraction := _WITH_FRACTION.fullmatch(text):
        found.append((fraction[1] or "0") + _FRACTIONS[fraction[2]])
    if len(found) > 1:
        found[1] = found[1].rstrip("0").rstrip(".")
        found = [one for one in found if not whole or Fraction(one).denominator == 1]
    return [sign + one for one in found]


def money(text: str, currency: str | None) -> tuple[str, str] | None:
    """The figures, and the currency beside them if there is one. None for a thing: `2 books`."""
    found = _MONEY.fullmatch(" ".join(text.split()))
    if not found or (found["before"] and found["after"]):
        return None
    unit = found["before"] or found["after"]
    if unit and not (codes(unit) or (currency and fold(unit) == fold(currency))):
        return None
    return found["figures"], unit


def codes(unit: str) -> list[str]:
    """The currencies that a sign or word can stand for: `$` for several."""
    word = fold(unit).strip(" .")
    known = data_file("currencies.yaml").items()
    return [code for code, words in known if word in map(fold, (code, *words))]


def is_same_currency(one: str, other: str) -> bool:
    return fold(one) == fold(other) or not set(codes(one)).isdisjoint(codes(other))
