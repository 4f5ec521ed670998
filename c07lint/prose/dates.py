"""The dates that may name an edition of the rules, and the numbers that may name an article."""

import re

from c07lint.prose.passage import Passage
from c07lint.prose.patterns import load_patterns

# 2024, 1.8.2024, and 082024 as in the Handbook's addresses.
_WITH_YEAR = re.compile(r"(?:(\d\d?)\.)?(\d\d?\.|0[1-9])?(199\d|20[0-4]\d)")
_ARTICLE = re.compile(r"[1-9]\d?(?:\.[1-9]\d?){0,3}")
_MONTH_OF_A_BARE_YEAR = 9  # late enough to mean the last edition of that year
_DATE_SEPARATORS = ("-", "/")


def tag_dates(passage: Passage) -> dict[range, str]:
    """Tag each `date`, `number` and `dotted-number`; return the edition that each date means."""
    editions = {}
    in_dates: set[int] = set()
    numbers = [index for index, word in enumerate(passage.words) if word.is_number]
    for index in numbers:
        if year := _WITH_YEAR.fullmatch(passage.words[index].text):
            fields = [int(field.rstrip(".")) for field in year.groups()[:2] if field]
            where, month = _whole_date(passage, index, fields)
            passage.tag("date", where)
            in_dates.update(where)
            is_end = passage.has("until", range(max(where.start - 2, 0), where.start))
            editions[where] = _edition(f"{year[3]}-{month:02}", is_end=is_end)
            if editions[where] == f"{year[3]}-{month:02}" and (fields or len(where) > 1):
                passage.tag("edition-month", where)
    for index in numbers:
        text = passage.words[index].text
        if index not in in_dates and _ARTICLE.fullmatch(text):
            passage.tag("dotted-number" if "." in text else "number", range(index, index + 1))
    return editions


def _edition(month: str, *, is_end: bool) -> str:
    """The edition that a date names; "until" that date is the one before."""
    begun = [name for first, name in load_patterns().editions.items() if first <= month]
    return begun[-2] if is_end and len(begun) > 1 else begun[-1]


def _whole_date(passage: Passage, year: int, dotted: list[int]) -> tuple[range, int]:
    words = passage.words
    sentence = passage.sentence_at(year).words

    def is_field(index: int) -> bool:
        return index in sentence and words[index].text.isdecimal() and len(words[index].text) <= 2

    start, stop = year, year + 1
    while year - start < 2 and words[start].gap in _DATE_SEPARATORS and is_field(start - 1):
        start -= 1
    if fields := dotted or [int(word.text) for word in words[start:year]]:
        # The day comes first unless the figures rule that out.
        return range(start, stop), fields[-1] if fields[-1] <= 12 else fields[0]
    while stop - year < 3 and is_field(stop) and words[stop].gap in _DATE_SEPARATORS:
        stop += 1
    if stop > year + 1 and int(words[year + 1].text) <= 12:
        return range(year, stop), int(words[year + 1].text)
    if months := passage.tags("month", range(max(year - 3, sentence.start), year)):
        start = months[-1].start
        start -= is_field(start - 1)
        return range(start, stop), int(passage.values["month", months[-1]])
    return range(year, stop), _MONTH_OF_A_BARE_YEAR
