"""A player's sex, birth and title, as files write them."""

import re
from collections.abc import Collection, Sequence
from datetime import date
from functools import cache

from c07lint.model.details import Details, Sex
from c07lint.read.dates import readings
from c07lint.read.tables.cells import is_empty
from c07lint.read.tables.vocabulary import is_one_of, plain, section

_SEXES: dict[str, Sex] = {"m": "m", "w": "f", "f": "f"}
_YEAR = re.compile(r"(?<![0-9])(?:18|19|20)[0-9]{2}(?![0-9])")
_GROUPED_YEAR = re.compile(r"([12])[ .,'’]([0-9]{3})")
# Programs write 1900 for "not known", and a spreadsheet shows a bare year as a day in 1905.
_EARLIEST_BIRTH = 1906


def sex_of(text: str) -> Sex | None:
    """By the letters of a TRF."""
    return _SEXES.get(text.lower())


def birth_year(text: str) -> int | None:
    """Many files give the year alone, or fill the month and day with zeros."""
    if re.fullmatch(r"[0-9]{8}", text):
        text = next((str(day.year) for day in readings(text).values()), text[:4])
    match = _YEAR.search(text)
    return int(match[0]) if match else None


def birth_date(text: str) -> str | None:
    """A year of two digits could be in either century."""
    days = {day for day in readings(text).values() if str(day.year) in text}
    return days.pop().isoformat() if len(days) == 1 and birth_year(text) else None


def sure_birth_year(text: str) -> int | None:
    """A year that a prize can rest on: no stand-in, and of two digits only if one century fits."""
    this_year = date.today().year
    if grouped := _GROUPED_YEAR.fullmatch(text):
        text = grouped[1] + grouped[2]
    if year := birth_year(text):
        return year if _EARLIEST_BIRTH <= year < this_year else None
    if re.fullmatch(r"['’]?[0-9]{2}", text):
        endings = {int(text[-2:])}
    elif re.search(r"[0-9]{3}", text):
        return None
    else:
        endings = {day.year % 100 for day in readings(text).values()}
    return 1900 + min(endings) if len(endings) == 1 and 2000 + min(endings) > this_year else None


def personal_details(
    sexes: Sequence[str], births: Sequence[str], titles: Sequence[str], sex_header: str = ""
) -> list[Details]:
    """Of a whole field at once, since what a letter or a blank means depends on the others."""
    marks = {text: plain(text) for text in set(sexes) if not is_empty(text)}
    meaning = _sex_marks(set(marks.values()), plain(sex_header))
    only_women = {meaning.get(mark) for mark in marks.values()} - {None} == {"f"}
    years = {text: sure_birth_year(text) for text in set(births)}
    days = {text: birth_date(text) for text, year in years.items() if year and len(text) > 4}
    womens = {text for text in set(titles) if is_one_of("womens_titles", text)}
    return [
        Details(
            sex="f" if title in womens else meaning.get(marks.get(sex, "")),
            born=years[birth],
            birth_date=days.get(birth),
            title=title.upper() or None,
            unmarked=only_women and sex not in marks,
        )
        for sex, birth, title in zip(sexes, births, titles, strict=True)
    ]


def _sex_marks(marks: Collection[str], header: str) -> dict[str, Sex]:
    for pair in section("sex_pairs"):
        if pair["m"] in marks and pair["f"] in marks and pair.get("under", header) == header:
            return {**_usual_marks(), pair["m"]: "m", pair["f"]: "f"}
    return _usual_marks()


@cache
def _usual_marks() -> dict[str, Sex]:
    return {plain(word): sex for sex, words in section("sexes").items() for word in words}
