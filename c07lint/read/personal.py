"""A player's sex and year of birth, as files write them."""

import re
from typing import Literal

from c07lint.read.dates import readings

Sex = Literal["m", "f"]

_SEXES: dict[str, Sex] = {"m": "m", "w": "f", "f": "f"}
_YEAR = re.compile(r"(?<![0-9])(?:18|19|20)[0-9]{2}(?![0-9])")


def sex_of(text: str) -> Sex | None:
    return _SEXES.get(text.lower())


def birth_year(text: str) -> int | None:
    """Many files give the year alone, or fill the month and day with zeros."""
    if re.fullmatch(r"[0-9]{8}", text):
        text = next((str(day.year) for day in readings(text).values()), text[:4])
    match = _YEAR.search(text)
    return int(match[0]) if match else None
