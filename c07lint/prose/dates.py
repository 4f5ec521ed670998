"""Dates in a text: calendar days and spans of them, and the years that name an edition."""

import re
from bisect import bisect_right
from contextlib import suppress
from datetime import date

from c07lint.prose.passage import Passage
from c07lint.prose.patterns import load_patterns

# 2024, 1.8.2024, and 082024 as in the Handbook's addresses.
_WITH_YEAR = re.compile(r"(?:(\d\d?)\.)?(\d\d?\.|0[1-9])?(199\d|20[0-4]\d)")
_ARTICLE = re.compile(r"[1-9]\d?(?:\.[1-9]\d?){0,3}")
_MONTH_OF_A_BARE_YEAR = 9  # late enough to mean the last edition of that year
_DATE_SEPARATORS = ("-", "/")
# These read the text's outline, in which a month is M6, a linking word ~ and any other word w.
_LINKS = r"(?: ~){0,2}"
_TO = r"\.?(?: w\.?)?(?: ?[-/,&]| ~){1,3}(?: w\.?,?)?(?: ~)? ?"
_YEAR = rf"(?:\.?,?{_LINKS} (?P<y>20\d\d))?"
_SPELLINGS = (
    r"(?P<y0>20\d\d)-(?P<m0>\d\d)-(?P<d0>\d\d)" + _TO + r"(?P<y>20\d\d)-(?P<m>\d\d)-(?P<d>\d\d)",
    r"(?P<y>20\d\d)[-/.](?P<m>\d\d)[-/.](?P<d>\d\d)",
    rf"(?:(?P<d0>\d\d?)(?:[./-](?P<m0>\d\d?)(?:[./-](?P<y0>(?:20)?\d\d))?)??{_TO})?"
    r"(?P<d>\d\d?)(?P<mark>[./-])(?P<m>\d\d?)(?P=mark)(?P<y>20\d\d|(?<=\d\d[./]\d\d[./])[23]\d)",
    rf"(?:(?P<d0>\d\d?)(?:\.?{_LINKS} M(?P<m0>\d+)(?:\.?,?{_LINKS} (?P<y0>20\d\d))?)?"
    rf"(?:, \d\d?){{0,9}}{_TO})?(?P<d>\d\d?)\.?{_LINKS}[ -]M(?P<m>\d+)(?!\d| \d\d?,? 20){_YEAR}",
    rf"M(?P<m0>\d+)\.? (?P<d0>\d\d?)(?:,? (?P<y0>20\d\d))?(?:, \d\d?){{0,9}}{_TO}"
    rf"(?:M(?P<m>\d+)\.? )?(?P<d>\d\d?){_YEAR}",
    rf"M(?P<m>\d+)\.? (?P<d>\d\d?){_YEAR}",
)
_DATES = [re.compile(rf"(?<![\dM])(?<!\d[.:]){each}(?!\d|[:.]\d)") for each in _SPELLINGS]
_DASHES = str.maketrans("–—‐‑−", "-----", "ºª°")
_LONGEST_EVENT = 370  # days; a club championship lasts a season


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


def tag_days(passage: Passage, *, day_first: bool) -> None:
    """Tag each `day` and each range of `days`, with its first and last day if they are certain."""
    outline, starts = _outline(passage)
    year = _only_year(passage)
    found = [match for spelling in _DATES for match in spelling.finditer(outline)]
    taken = 0
    for match in sorted(found, key=lambda each: (each.start(), -each.end())):
        if match.start() < taken:
            continue
        taken = match.end()
        where = range(bisect_right(starts, match.start()) - 1, bisect_right(starts, taken - 1))
        fields = {k: int(v) for k, v in match.groupdict().items() if v and k != "mark"}
        readings = {_reading(fields, year)}
        if "mark" in match.groupdict() and not day_first:
            readings.add(_reading(_month_first(fields), year))
        certain = [reading for reading in readings if reading]
        value = certain[0] if len(certain) == 1 else ""
        passage.give("days" if "d0" in fields else "day", where, value)


def _outline(passage: Passage) -> tuple[str, list[int]]:
    months = {tag.start: passage.values["month", tag] for tag in passage.tags("month")}
    links = passage.covered(["date-link"], passage.everything)
    suffixes = passage.covered(["nth"], passage.everything)
    labels = passage.covered(["round"], passage.everything)
    units = passage.covered(["rounds", "participants"], passage.everything)
    counts = {i - 1 for i in units if passage.words[i].gap == " " and i - 2 not in months}
    pieces, starts, length = [], [], 0
    for index, word in enumerate(passage.words):
        gap = re.sub(r"\s+", " ", word.gap.translate(_DASHES).replace("\n\n", ";"))
        if index and passage.words[index - 1].is_number and _is_suffix(word.gap, index in suffixes):
            gap = shape = ""
        elif word.is_number:
            is_count = index in counts and word.text.isdecimal() and len(word.text) < 3
            shape = "n" if is_count or (index - 1 in labels and gap == " ") else word.text
        else:
            shape = f"M{months[index]}" if index in months else "~" if index in links else "w"
            gap = gap if gap.endswith((" ", "-")) else f"{gap} "
        if shape == "w" and gap.endswith("-"):
            gap += " "
        starts.append(length + len(gap))
        pieces.append(gap + shape)
        length += len(gap + shape)
    return "".join(pieces), starts


def _is_suffix(gap: str, is_ordinal: bool) -> bool:
    return is_ordinal and gap in ("", "-")


def _only_year(passage: Passage) -> int | None:
    """For days given without one. It must be the event's own, not that of a rule book."""
    years = {
        match[0]
        for tag in passage.tags("date")
        if (match := re.search(r"20\d\d", passage.text(tag)))
    }
    named = any(passage.has("event", passage.scope("clause", tag)) for tag in passage.tags("date"))
    return int(years.pop()) if len(years) == 1 and named else None


def _month_first(fields: dict[str, int]) -> dict[str, int]:
    swaps = {"d": "m", "m": "d"} | ({"d0": "m0", "m0": "d0"} if "m0" in fields else {})
    # "1-7/6/2026" is written only by those who put the day first.
    if "d0" in fields and "m0" not in fields:
        return fields
    return {swaps.get(key, key): value for key, value in fields.items()}


def _reading(fields: dict[str, int], year: int | None) -> str | None:
    year = fields.get("y", fields.get("y0", year))
    if year is None:
        return None
    with suppress(ValueError):
        last = date(2000 + year % 100, fields.get("m", fields.get("m0", 0)), fields["d"])
        month = fields.get("m0", last.month)
        first_year = 2000 + fields.get("y0", year - (month > last.month)) % 100
        first = date(first_year, month, fields.get("d0", last.day))
        if 0 <= (last - first).days <= _LONGEST_EVENT:
            return f"{first} {last}"
    return None
