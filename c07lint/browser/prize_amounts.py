"""Lists of prizes as people type them into one field: `1.000; €500; 3 x 100; Book`.

What could be read in two ways raises `UsageError`, with what to type instead.
"""

import re
from collections.abc import Iterable
from fractions import Fraction

from c07lint.model.errors import UsageError
from c07lint.model.prizes import Prize
from c07lint.read.prizes import MONEY_IN_WORDS
from c07lint.read.yaml import spellings
from c07lint.sentences import say
from c07lint.text import figure

_MOST_PRIZES = 1000
_LARGEST = 10**12  # as in the schema
_QUOTES = '"“”„«»'
_SEPARATOR = r";|,(?:\s|$)|(?<![0-9]),(?![-–—=])|,(?![-–—=0-9])|$"
_ENTRY = re.compile(rf"\s*((?:[^;,{_QUOTES}]*[{_QUOTES}].*?[{_QUOTES}])|.*?)\s*(?:{_SEPARATOR})")
_QUOTED = re.compile(rf"[{_QUOTES}](.+)[{_QUOTES}]")
_REPEATED = re.compile(r"([0-9]{1,4}) ?(?:[×*]|[xXхХ](?![^\W\d]{4})) ?(.+)")
_WITH_CENTS = re.compile(r"([^,]+),[0-9]{1,2}")


def entries(text: str) -> list[str]:
    """Parted by semicolons, or by commas that are not inside a number or quotes."""
    line = " ".join(re.sub(r"[,;]?\s*\n\s*", "; ", text.strip()).split()).rstrip(",; ")
    found = [one[1] for one in _ENTRY.finditer(line) if one[0]]
    if not all(found):
        raise UsageError(say("prize_form.gap"))
    return found


def names(text: str) -> list[str]:
    """Of things or clubs, where figures are no amounts."""
    return [_unquoted(one) or one for one in entries(text)]


def as_typed(values: Iterable[Prize | int]) -> str:
    """The text that is read as these again."""
    return "; ".join(map(_as_typed, values))


def _as_typed(value: Prize | int) -> str:
    if not isinstance(value, str):
        return figure(value)
    return value if re.fullmatch(r"[^\W\d]+(?:[ '-][^\W\d]+)*", value) else f'"{value}"'


def _unquoted(text: str) -> str | None:
    found = _QUOTED.fullmatch(text)
    return found[1].strip() if found else None


class Amounts:
    """Reads the amounts of one form. If no currency is given, the first that is met stands."""

    def __init__(self, currency: str | None) -> None:
        self.currency = currency

    def prizes(self, text: str) -> list[Prize]:
        found: list[Prize] = []
        # Where semicolons or lines part the prizes, a comma before cents parts nothing.
        has_cents = bool(re.search(r"[;\n]", text.strip())) and ", " not in text
        for entry in entries(text):
            repeated = _REPEATED.fullmatch(entry)
            times, one = (int(repeated[1]), repeated[2]) if repeated else (1, entry)
            prize = self._prize(one, has_cents)
            if repeated and not isinstance(prize, str) and times > prize and one.isdecimal():
                raise UsageError(say("prize_form.which-way", text=entry, times=times, each=one))
            if not 0 < times <= _MOST_PRIZES - len(found):
                raise UsageError(say("prize_form.how-many", most=_MOST_PRIZES))
            found += [prize] * times
        return found

    def one(self, text: str) -> Fraction:
        money = spellings.money(text, self.currency)
        readings = spellings.numbers(money[0]) if money else []
        if not (money and readings) or re.match("0[0-9]", money[0]):
            raise UsageError(say("prize_form.no-amount", text=text))
        # `1.500` is no prize of one and a half, but `266.667` may be a third of 800.
        if readings[1:] and not readings[0].endswith("0"):
            raise UsageError(say("prize_form.two-amounts", text=text, readings=readings))
        amount = Fraction(readings[0])
        if (amount * 100).denominator > 1 or amount > _LARGEST:
            raise UsageError(say("prize_form.no-amount", text=text))
        self._agree(money[1], text)
        return amount

    def _prize(self, text: str, has_cents: bool) -> Prize:
        if thing := _unquoted(text):
            if spellings.money(thing, self.currency) or MONEY_IN_WORDS.fullmatch(thing):
                raise UsageError(say("prize_form.quoted-amount", text=thing))
            return thing
        if money := spellings.money(text, self.currency):
            cents = _WITH_CENTS.fullmatch(money[0])
            is_cents = cents and (has_cents or not cents[1].isdecimal())
            if parts := _as_two(cents[1] if cents and is_cents else money[0]):
                whole = spellings.numbers(money[0])[:1]
                key = "one-or-two" if whole else "run-together"
                raise UsageError(say(f"prize_form.{key}", text=text, whole=whole, parts=parts))
            return self.one(text)
        has_figures = any(map(str.isnumeric, text))
        if has_figures or spellings.codes(text) or not any(map(str.isalpha, text)):
            raise UsageError(say("prize_form.amount-or-thing", text=text))
        return text

    def _agree(self, unit: str, text: str) -> None:
        if unit and self.currency and not spellings.is_same_currency(unit, self.currency):
            raise UsageError(say("prize_form.other-currency", text=text, currency=self.currency))
        if unit and not self.currency:
            codes = spellings.codes(unit)
            self.currency = codes[0] if len(codes) == 1 else unit


def _as_two(figures: str) -> str | None:
    """`500 300` and `100,50` may be a prize and a smaller one. `1 500` and `12,50` cannot."""
    for mark in re.finditer("[ ,](?=[1-9])", figures):
        first, rest = figures[: mark.start()], figures[mark.end() :]
        sums = [spellings.numbers(one) for one in (first, re.split("[ ,]", rest)[0])]
        if all(sums) and Fraction(sums[0][0]) >= Fraction(sums[1][0]):
            return f"{first}; {re.sub('[ ,](?=[1-9])', '; ', rest)}"
    return None
