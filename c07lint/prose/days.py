"""Calendar days and spans of them, with what one leaves out settled by the rest of the text."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from typing import NamedTuple

from c07lint.prose.passage import Passage

# These read the text's outline, in which a month is M6, a weekday W, a link ~ and any other word w.
_LINKS = r"(?: ~){0,2}"
_TO = r"\.?(?: [wW]\.?)?(?: ?[-/,&]| ~){1,3}(?: [wW]\.?,?)?(?: ~)? ?"
_YEAR = rf"(?:(?:\.?,?{_LINKS} |-(?=20\d\d)| ?['’](?=\d\d))(?P<y>20\d\d|(?<=['’])\d\d))?"
_MORE_DAYS = r"(?:(?:, ?|-)\d\d?){0,9}"
_SPELLINGS = (
    r"(?P<y0>20\d\d)-(?P<m0>\d\d)-(?P<d0>\d\d)" + _TO + r"(?P<y>20\d\d)-(?P<m>\d\d)-(?P<d>\d\d)",
    r"(?P<y>20\d\d)[-/.](?P<m>\d\d)[-/.](?P<d>\d\d)",
    rf"(?:(?P<d0>\d\d?)(?:[./-](?P<m0>\d\d?)(?:[./-](?P<y0>(?:20)?\d\d))?)??{_TO})?"
    r"(?P<d>\d\d?)(?P<mark>[./-])(?P<m>\d\d?)(?P=mark)"
    r"(?P<y>20\d\d|(?:(?<=\d\d[.-]\d\d[.-])|(?<=/))[123]\d)(?!/)",
    rf"(?:(?P<d0>\d\d?){_TO})?(?P<d>\d\d?)\. ?(?P<m>\d\d?)\. (?P<y>20\d\d)",
    # A weekday shows that 6.5. is no clause.
    r"(?:(?<=W )|(?<=W[.,] ))(?P<d>\d\d?)\.(?P<m>\d\d?)(?:\.(?P<y>[123]\d)|(?=\.))",
    # With no year, only the full form: 9.9 is a clause and 1/2 a score.
    rf"(?:(?P<d0>\d\d)(?:[./](?P<m0>\d\d))?{_TO})?"
    r"(?P<d>\d\d)(?P<mark>/|\.(?=\d\d\.))(?P<m>0[1-9]|1[0-2])(?![/-]\d)",
    rf"(?:(?P<d0>\d\d?)(?:\.?{_LINKS} M(?P<m0>\d+)(?:\.?,?{_LINKS} (?P<y0>20\d\d))?)?"
    rf"{_MORE_DAYS}{_TO})?(?P<d>\d\d?)\.?{_LINKS}[ -]M(?P<m>\d+)(?!\d| \d\d?,? 20){_YEAR}",
    rf"M(?P<m0>\d+)\.? (?P<d0>\d\d?)(?:,? (?P<y0>20\d\d))?{_MORE_DAYS}{_TO}"
    rf"(?:M(?P<m>\d+)\.? )?(?P<d>\d\d?){_YEAR}",
    rf"M(?P<m>\d+)\.? (?P<d>\d\d?){_YEAR}",
)
_DATES = [re.compile(rf"(?<![\dM])(?<!\d[.:/]){each}(?!\d|[:.]\d)") for each in _SPELLINGS]
_AGE_GROUPS = re.compile(r"(?<![\dM./])\d\d?(?:-\d\d?){3,}(?![\d./-]|[~ ]*M)")  # 8-10-12-14
_DASHES = str.maketrans("–—‐‑−", "-----", "ºª°")
LONGEST_EVENT = 370  # days; a club championship lasts a season
_SEASON = re.compile(r"(?<![\d./-])(20\d\d)(?: ?[/–-] ?((?:20)?\d\d))?(?!\d|[./-]\d)")
_THOUSANDS = re.compile(r"^2\.0(?=\d\d$)")  # a year written 2.026
_SEASON_OPENS = 7  # July
_TITLE = 80  # words
_SHORT_EVENT = 31  # days
# A year beside one of these is not the event's.
_OTHER_YEARS = ("born", "posted", "edition", "past", "other-event")
_NEIGHBOURS = 2  # full dates on each side that may lend their year

_Reading = tuple[date, date]


class _Written(NamedTuple):
    """A date as it stands. The fields of a span's first day end in 0."""

    where: range
    fields: dict[str, int]
    may_swap: bool  # whether the month may be the figure that comes first
    weekday: int | None  # of the first day; Monday is 1

    @property
    def year(self) -> int | None:
        return self.fields.get("y", self.fields.get("y0"))


def tag_days(passage: Passage, *, day_first: bool) -> None:
    """Tag each `day` and each range of `days`, with its first and last day if they are certain."""
    written = list(_written(passage, day_first=day_first))
    orders = _orders(written)
    readings = {each.where: _readings(each, orders, each.year) for each in written if each.year}
    lenders = [
        (where.start, found[0][0])
        for where, found in readings.items()
        if len(found) == 1 and not _is_other_year(passage, where)
    ]
    season = _season(passage, {index for each in written for index in each.where})
    for each in written:
        found = readings.get(each.where, [])
        if not each.year:
            found = _with_a_year(passage, each, orders, season, lenders)
        value = "{} {}".format(*found[0]) if len(found) == 1 else ""
        passage.give("days" if "d0" in each.fields else "day", each.where, value)


def title_words(passage: Passage) -> range:
    """The head of the document, after any menu or front matter."""
    first = next((each.words.start for each in passage.sentences if not each.aside), 0)
    return range(first + _TITLE)


def _written(passage: Passage, *, day_first: bool) -> Iterator[_Written]:
    outline, starts = _outline(passage)
    outline = _AGE_GROUPS.sub(lambda found: "n" * len(found[0]), outline)
    found = [match for spelling in _DATES for match in spelling.finditer(outline)]
    taken = 0
    for match in sorted(found, key=lambda each: (each.start(), -each.end())):
        if match.start() < taken:
            continue
        taken = match.end()
        where = range(bisect_right(starts, match.start()) - 1, bisect_right(starts, taken - 1))
        fields = {k: int(v) for k, v in match.groupdict().items() if v and k != "mark"}
        # Those who put the month first do not write dots.
        may_swap = not day_first and match.groupdict().get("mark") in ("/", "-")
        yield _Written(where, fields, may_swap, _weekday(passage, where, "d0" in fields))


def _weekday(passage: Passage, where: range, is_span: bool) -> int | None:
    own = passage.scope("sentence", where)
    before = passage.tags("weekday", range(max(where.start - 2, own.start), where.start))
    after = passage.tags("weekday", range(where.stop, min(where.stop + 1, own.stop)))
    named = before or ([] if is_span else after)
    return int(passage.values["weekday", named[-1]]) if named else None


def _orders(written: list[_Written]) -> tuple[bool, ...]:
    """Whether the month comes first: both answers, unless the text's dates allow only one."""
    both = (False, True)
    doubtful = [each for each in written if each.may_swap and each.year]
    read = {swap: [_readings(each, (swap,), each.year) for each in doubtful] for swap in both}
    plain = [each.fields for each in written if not each.may_swap]
    spelt = {(each.get("m0", each.get("m")), each.get("d0", each["d"])) for each in plain}

    def evidence(swap: bool) -> tuple[int, int, int, bool]:
        pairs = [
            (each, found[0]) for each, found in zip(doubtful, read[swap], strict=True) if found
        ]
        days = [day for _, reading in pairs for day in reading]
        return (
            len(pairs),
            sum(each.weekday == first.isoweekday() for each, (first, _) in pairs),
            sum((first.month, first.day) in spelt for _, (first, _) in pairs),
            bool(days) and (max(days) - min(days)).days <= _SHORT_EVENT,
        )

    best = max(map(evidence, both))
    return tuple(swap for swap in both if evidence(swap) == best)


def _readings(written: _Written, orders: tuple[bool, ...], year: int | None) -> list[_Reading]:
    spellings = [
        _month_first(written.fields) if swap and written.may_swap else written.fields
        for swap in orders
    ]
    return sorted({reading for fields in spellings if (reading := _reading(fields, year))})


def _is_other_year(passage: Passage, where: range) -> bool:
    clause = passage.scope("clause", where)
    is_of_rules = any(passage.has(name, clause) for name in ("regulations", "other-document"))
    return any(passage.has(name, clause) for name in _OTHER_YEARS) or (
        is_of_rules and not passage.has("event", clause)
    )


def _season(passage: Passage, in_days: set[int]) -> tuple[int, int] | None:
    """The year in the event's name, twice, or the two years of "2025/26"."""
    title = title_words(passage)
    for tag in passage.tags("date"):
        sentence = passage.sentence_at(tag.start)
        is_name = passage.has("event", passage.scope("clause", tag)) or (
            tag.start in title and not sentence.is_finished and not sentence.aside
        )
        if not is_name or in_days.intersection(tag) or _is_other_year(passage, tag):
            continue
        if passage.has("rating-based", range(max(tag.start - 2, sentence.words.start), tag.start)):
            continue
        start = passage.words[tag.start].start
        match = _SEASON.search(passage.prose.text, start, passage.words[tag[-1]].end + 8)
        if match and (tag.start in title or passage.words[tag.start - 1].capitalised):
            year = int(match[1])
            return year, year + (int(match[2] or year) % 100 == (year + 1) % 100)
    return None


def _with_a_year(
    passage: Passage,
    written: _Written,
    orders: tuple[bool, ...],
    season: tuple[int, int] | None,
    lenders: list[tuple[int, date]],
) -> list[_Reading]:
    """By a date in its sentence, the title or the dates nearby, as far as its weekday agrees."""
    at = bisect_left(lenders, (written.where.start, date.min))
    nearby = sorted(
        lenders[max(at - _NEIGHBOURS, 0) : at + _NEIGHBOURS],
        key=lambda lender: abs(lender[0] - written.where.start),
    )
    own = passage.scope("sentence", written.where)
    days = [day for index, day in nearby if index in own]
    month = written.fields.get("m", written.fields.get("m0", 0))
    options = [_nearest(written, orders, day) for day in days]
    if season:
        options.append(_readings(written, orders, season[month < _SEASON_OPENS]))
    options += [_nearest(written, orders, day) for _, day in nearby]
    if written.weekday:
        # A winter event runs into the year after its title's.
        options += [_readings(written, orders, season[1] + 1)] if season else []
        options = [[r for r in found if r[0].isoweekday() == written.weekday] for found in options]
    return next(filter(None, options), [])


def _nearest(written: _Written, orders: tuple[bool, ...], day: date) -> list[_Reading]:
    years = (_readings(written, orders, day.year + step) for step in (0, 1, -1))
    return min(filter(None, years), key=lambda found: abs(found[0][0] - day), default=[])


def _outline(passage: Passage) -> tuple[str, list[int]]:
    months = {tag.start: passage.values["month", tag] for tag in passage.tags("month")}
    links = passage.covered(["date-link"], passage.everything)
    suffixes = passage.covered(["nth"], passage.everything)
    weekdays = passage.covered(["weekday"], passage.everything)
    # The number after "round" is the round's own, unless it has one before it.
    labels = {
        tag.stop - 1
        for tag in passage.tags("round")
        if not (tag.stop + 1 in months and _is_numbered(passage, tag))
    }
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
            shape = _THOUSANDS.sub("20", shape)
        else:
            shape = f"M{months[index]}" if index in months else "~" if index in links else "w"
            shape = "W" if index in weekdays else shape
            gap = gap if gap.endswith((" ", "-")) else f"{gap} "
        if shape in ("w", "W") and gap.endswith("-"):
            gap += " "
        starts.append(length + len(gap))
        pieces.append(gap + shape)
        length += len(gap + shape)
    return "".join(pieces), starts


def _is_numbered(passage: Passage, round_: range) -> bool:
    """As in "1st round" or, with the number taken for an item's, "1. Runde"."""
    sentence = passage.sentence_at(round_.start)
    before = passage.words[max(round_.start - 2, sentence.words.start) : round_.start]
    return any(word.is_number for word in before) or bool(sentence.marker and not before)


def _is_suffix(gap: str, is_ordinal: bool) -> bool:
    return is_ordinal and gap in ("", "-")


def _month_first(fields: dict[str, int]) -> dict[str, int]:
    swaps = {"d": "m", "m": "d"} | ({"d0": "m0", "m0": "d0"} if "m0" in fields else {})
    # "1-7/6/2026" is written only by those who put the day first.
    if "d0" in fields and "m0" not in fields:
        return fields
    return {swaps.get(key, key): value for key, value in fields.items()}


def _reading(fields: dict[str, int], year: int | None) -> _Reading | None:
    year = fields.get("y", fields.get("y0", year))
    if year is None:
        return None
    with suppress(ValueError):
        last = date(2000 + year % 100, fields.get("m", fields.get("m0", 0)), fields["d"])
        month = fields.get("m0", last.month)
        first_year = 2000 + fields.get("y0", year - (month > last.month)) % 100
        first = date(first_year, month, fields.get("d0", last.day))
        if 0 <= (last - first).days <= LONGEST_EVENT:
            return first, last
    return None
