"""Dates as people write them. `03/04/2026` can be two days, so every reading is kept."""

import re
from datetime import date

from c07lint.text import fold

Readings = dict[str, date]  # by the order of the parts, such as "dmy"

# How the month's name starts, without accents: English, German, French, Spanish, Portuguese,
# Italian, Dutch, the Nordic languages, Polish, Czech, Hungarian, Romanian, Turkish, Russian and
# Ukrainian. Roman numerals come last.
_MONTHS = (
    r"jan|ene|gen|ian|tammi|sty|led|oca|янв|січ|i$",
    r"feb|fev|helmi|lut|uno|sub|фев|лют|ii$",
    r"mar|maa|maer|mrz|mrt|brez|мар|бер|iii$",
    r"apr|avr|abr|huhti|kwi|dub|nis|апр|кві|iv$",
    r"ma[yijg]|mei|touko|kvet|ма[ия]|тра|v$",
    r"jun|juin|giu|iun|kesa|cze|cerv(?:en$|na)|haz|июн|чер|vi$",
    r"jul|juil|lug|iul|heina|lip|cervenc|cervenec|tem|июл|лип|vii$",
    r"aug|ago|aou|agu|elo|sie|srp|авг|сер|viii$",
    r"sep|set|sze|syys|wrz|zar|eyl|сен|вер|ix$",
    r"o[ckt]t|out|loka|paz|rij|eki|окт|жов|x$",
    r"nov|noi|marras|lis|kas|ноя|лис|xi$",
    r"de[csz]|dic|joulu|gru|pro|ara|дек|гру|xii$",
)
_TIME = re.compile(r"(?:t|\b)[0-9]{1,2}:[0-9]{2}.*")
_NUMBER = re.compile(r"[0-9]+")
_IN_FIGURES = re.compile(r"[0-9]([./ -]) ?[0-9]{1,2}\1 ?[0-9]")
_SHORT_YEAR = re.compile(r"[0-9]\W*[^\W\d]{3,}\W*[0-9]")  # 1-Jun-26
_CLOSING_WORDS = re.compile(r"[^0-9]+$")
_WORD = re.compile(r"[^\W\d_]+")

_PLAUSIBLE_YEARS = range(1850, 2100)  # Vega writes 2126 for "no date"
LONGEST_EVENT = 400  # days; a league takes a season


def readings(text: str) -> Readings:
    text = _TIME.sub("", fold(text[:80]))
    numbers = _NUMBER.findall(text)
    if len(numbers) == 1 and len(digits := numbers[0]) == 8:
        year_first = _valid({"ymd": (digits[:4], digits[4:6], digits[6:])})
        if digits[:2] in ("19", "20", "21") and year_first:
            return year_first
        numbers = [digits[:2], digits[2:4], digits[4:]]
    if any(len(number) > 4 for number in numbers):
        return {}
    if month := _month(text):
        return _with_month_name(numbers, month) or _in_figures(numbers, text)
    return _in_figures(numbers, text)


def days_meant(text: str) -> list[date]:
    """The days that a date can be, where one whole date is asked for: not `1-9 June`."""
    words = _TIME.sub("", fold(text[:80]))
    if _month(head := _CLOSING_WORDS.sub("", words)):  # `martes` after the year is not March
        words = head
    numbers, found = _NUMBER.findall(words), readings(words)
    if "named" in found:
        has_year = any(len(number) == 4 for number in numbers) or _SHORT_YEAR.search(words)
        is_one = len(numbers) == 2 and has_year
    else:
        is_one = len(numbers) == 1 or (len(numbers) == 3 and _IN_FIGURES.search(words))
    found.pop("ydm", None)  # 2026-13-06 is likelier a slip
    return list(dict.fromkeys(plausible(found).values())) if is_one else []


def in_words(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def _month(text: str) -> int | None:
    """The last word that fits, since a weekday such as `mardi` comes first."""
    for word in reversed(_WORD.findall(text)):
        for number in range(12, 0, -1):  # backwards: marraskuu is not March
            if re.match(_MONTHS[number - 1], word):
                return number
    return None


def _with_month_name(numbers: list[str], month: int) -> Readings:
    years = [number for number in numbers if len(number) == 4]
    days = [number for number in numbers if len(number) <= 2]
    if len(years) == 1 and len(days) == 1:
        return _valid({"named": (years[0], str(month), days[0])})
    if len(days) == len(numbers) == 2:
        return _valid({"named": (days[1], str(month), days[0])})
    return {}


def _in_figures(numbers: list[str], text: str) -> Readings:
    if len(numbers) not in (3, 6):  # six: the first and the last day
        return {}
    first, second, third = numbers[:3]
    if len(first) == 4:
        return _valid({"ymd": (first, second, third)}) or _valid({"ydm": (first, third, second)})
    found = _valid({"dmy": (third, second, first)})
    if not (found and "." in text):  # nobody who writes dots puts the month first
        found |= _valid({"mdy": (third, first, second)})
    if len(third) <= 2:
        found |= _valid({"ymd": (first, second, third)})
    return found


def _valid(candidates: dict[str, tuple[str, str, str]]) -> Readings:
    found = {}
    for order, (year, month, day) in candidates.items():
        century = 0 if len(year) > 2 else 2000 if int(year) < 70 else 1900
        try:
            if len(year) in (2, 4):
                found[order] = date(century + int(year), int(month), int(day))
        except ValueError:
            continue
    return found


def plausible(found: Readings) -> Readings:
    return {order: day for order, day in found.items() if day.year in _PLAUSIBLE_YEARS}


def ending_in_time(starts: Readings, ends: Readings) -> Readings:
    """A last day that fits no reading is itself wrong, and settles nothing."""
    alike = starts.keys() & ends.keys()  # one file writes its dates in one order
    fitting = {
        order: start
        for order, start in starts.items()
        for end_order, end in ends.items()
        if (order == end_order or not alike) and 0 <= (end - start).days <= LONGEST_EVENT
    }
    return fitting or starts
