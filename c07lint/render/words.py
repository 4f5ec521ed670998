"""One language's phrases, from `data/render/`, with its plurals, numbers and dates."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import Any

from jinja2 import Environment

from c07lint.model.errors import UsageError
from c07lint.resources import data_file, folder
from c07lint.text import figure, series


def languages() -> list[str]:
    return sorted(path.stem for path in (folder("data") / "render").glob("*.yaml"))


class Words:
    def __init__(self, language: str) -> None:
        if language not in languages():
            raise UsageError(f"`{language}` is not a language. Use {series(languages(), 'or')}.")
        self._data = data_file(f"render/{language}.yaml")
        self._plural = Environment().compile_expression(self._data["plural"])

    def entry(self, path: str) -> Any:
        group, _, key = path.partition(".")
        return self._data[group][key] if key else self._data[group]

    def say(self, path: str, n: Fraction | int | None = None, **values: object) -> str:
        """A phrase given as a list has one form for each plural, and `n` chooses."""
        phrase = self.entry(path)
        if isinstance(phrase, list):
            phrase = phrase[self._plural(n=n) or 0]
        return str(phrase).format(n="" if n is None else self.number(n), **values)

    def number(self, value: Fraction | int) -> str:
        return figure(value).replace(".", self._data["decimal"])

    def money(self, value: Fraction) -> str:
        whole, _, cents = self.number(value).partition(self._data["decimal"])
        return f"{whole}{self._data['decimal']}{cents:0<2}" if cents else whole

    def day(self, day: date) -> str:
        number = self._data["first_day"] if day.day == 1 else day.day
        month = self._data["months"][day.month - 1]
        return self.say("date", day=number, month=month, year=day.year)

    def series(self, items: Sequence[object], joined_by: str = "and") -> str:
        return series(items, self._data[joined_by])


def sentence(text: str) -> str:
    """The organiser's words, which may or may not end in a stop."""
    text = text.strip()
    return text if text.endswith((".", "!", "?", "…")) else f"{text}."
