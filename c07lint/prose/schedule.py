"""When an event is played: its timetable, and which of a text's dates are its first and last."""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from c07lint.model.statement import Provision
from c07lint.prose.days import LONGEST_EVENT, title_words
from c07lint.prose.layout import Sentence
from c07lint.prose.passage import Passage

# The places in which a first day is given, best first; data/patterns/provisions.yaml finds them.
_PLACES = ("labelled-day", "first-round-day", "title-day", "told-day", "likely-day")
_ROMAN = ("I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI")
_SHORTEST = 3  # rounds
_DAY_ENTRIES = 6  # lines of a timetable between a day and its first round
_LONGEST_LABEL = 4  # words
_LINE_OPENING = 3  # words that may stand before a date, as in "From Friday the"


class _Days(NamedTuple):
    first: date
    last: date
    where: range


def first_and_last_day(
    passage: Passage, tags: Callable[[str], list[range]]
) -> dict[str, Provision | None]:
    """`start` and `end` from the best place that has a date; None if that cannot be read."""
    places = next(filter(None, map(tags, _PLACES)), None)
    if not places:
        return {}
    best = _read(passage, places)
    if not best or best[0].where != places[0]:
        return {"start": None}
    together = [days for days in best if _stand_together(passage, best[0].where, days.where)]
    start = min(together, key=lambda days: days.first)
    # A date of no known purpose casts no doubt, and needs more than itself to be believed.
    purposeful = [days for place in _PLACES[:-1] for days in _read(passage, tags(place))]
    if purposeful:
        sure = all(days.first >= start.first for days in purposeful)
    else:
        has_time = passage.has("clock", passage.scope("vicinity", start.where))
        sure = (has_time or start.first < start.last) and all(d.first >= start.first for d in best)
    found: dict[str, Provision | None] = {
        "start": Provision(start.first, passage.span(start.where), sure)
    }
    ends = [days for days in together if days.last > start.first]
    ends = ends or _read(passage, tags("last-day"))[:1] or _read(passage, tags("round-day"))[1:]
    if not ends and len(tags("playing-day")) == 1 and _is_whole_event(passage, start.where):
        ends = [start]
    if ends := [days for days in ends if 0 <= (days.last - start.first).days <= LONGEST_EVENT]:
        end = max(ends, key=lambda days: days.last)
        found["end"] = Provision(end.last, passage.span(end.where), sure)
    return found


def _read(passage: Passage, tags: list[range]) -> list[_Days]:
    values = [(passage.values.get(("day", t)) or passage.values.get(("days", t)), t) for t in tags]
    return [
        _Days(date.fromisoformat(value[:10]), date.fromisoformat(value[-10:]), tag)
        for value, tag in values
        if value
    ]


def _stand_together(passage: Passage, one: range, other: range) -> bool:
    """In one sentence, or in a run of lines that each have a date."""
    first, last = passage.sentence_at(one.start), passage.sentence_at(other.start)
    following = (passage.sentences[n] for n in range(first.number + 1, last.number + 1))
    return all(
        passage.has("line-opening", each.words) and passage.has("playing-day", each.words)
        for each in following
    )


def _is_whole_event(passage: Passage, day: range) -> bool:
    sentence = passage.scope("sentence", day)
    return passage.has("takes-place", sentence) and not any(
        passage.has(concept, sentence) for concept in ("opens", "round")
    )


def tag_date_places(passage: Passage) -> None:
    """Tag each `date-label`, and the days that stand at a `line-opening` or on a `title-line`."""
    for concept in ("takes-place", "opens"):
        for tag in passage.tags(concept):
            if _is_label(passage, passage.sentence_at(tag.start), tag):
                passage.tag("date-label", tag)
    title = title_words(passage)
    for tag in (*passage.tags("day"), *passage.tags("days")):
        sentence = passage.sentence_at(tag.start)
        if sentence.aside:
            # Front matter dates the page, but its title and description are the event's.
            lines = [i for i in sentence.words if i <= tag.start and "\n" in passage.words[i].gap]
            before = range(max(lines, default=sentence.words.start), tag.start)
            if sentence.aside != "front matter" or not passage.has("event", before):
                passage.tag("paper-day", tag)
        if _opens_sentence(passage, sentence, tag):
            passage.tag("line-opening", tag)
        if tag.start in title and not sentence.is_finished:
            passage.tag("title-line", tag)
    _tag_day_above_first_round(passage)


def _opens_sentence(passage: Passage, sentence: Sentence, day: range) -> bool:
    """After no more than "From Friday the"; a letter's "Berlin, 3 May" does not."""
    before = range(sentence.words.start, day.start)
    if len(before) > _LINE_OPENING:
        return False
    other = set(before) - passage.covered(["weekday", "date-link", "filler"], before)
    return not any("," in passage.words[index + 1].gap for index in other)


def _is_label(passage: Passage, sentence: Sentence, tag: range) -> bool:
    """A few words before a colon or the next cell, or on a line of their own."""
    own = sentence.words
    stop = next((i for i in own[1:] if set(passage.words[i].gap) & set(":|\t")), own.stop)
    label = range(own.start, stop)
    others = ("deadline", "born", "posted", "prize", "day", "days")
    if tag.start not in label or any(passage.has(concept, label) for concept in others):
        return False
    is_statement = sentence.is_finished and "?" not in passage.gap_after(own)
    return len(label) <= _LONGEST_LABEL and (stop < own.stop or not is_statement)


def tag_round_numbers(passage: Passage) -> None:
    for tag in passage.tags("round"):
        is_count = passage.has("system", range(tag.stop, tag.stop + 2))  # "a 5 round Swiss"
        if not is_count and (number := _number(passage, tag)):
            passage.tag("first-round" if number == 1 else "later-round", tag)


def _tag_day_above_first_round(passage: Passage) -> None:
    """In a timetable that gives each day once, and its rounds on the lines below."""
    for tag in passage.tags("first-round"):
        sentence = passage.sentence_at(tag.start)
        above = passage.sentences[max(sentence.number - _DAY_ENTRIES, 0)].words.start
        day = passage.outermost("day", range(above, sentence.words.stop), last=True)
        is_above = day and day.start < sentence.words.start and passage.has("line-opening", day)
        if day and is_above and passage.has("clock", passage.scope("vicinity", tag)):
            passage.tag("above-first-round", day)


def tag_schedule(passage: Passage) -> None:
    """Tag `schedule-end` on the last round of each timetable, with that round's number."""
    runs: list[list[range]] = []
    broken = False
    for tag in passage.tags("timed-round"):
        number = _number(passage, tag)
        if number == 1 and not (runs and len(runs[-1]) == 1):
            runs.append([tag])
        elif runs and number == len(runs[-1]) + 1:
            runs[-1].append(tag)
        elif runs and number is not None and number > len(runs[-1]):
            broken = True
    for run in runs:
        rest = range(run[-1].start, passage.scope("vicinity", run[-1]).stop)
        if len(run) >= _SHORTEST and not broken and not passage.has("further-round", rest):
            passage.give("schedule-end", run[-1], str(len(run)))


def _number(passage: Passage, tag: range) -> int | None:
    sentence = passage.sentence_at(tag.start)
    after = passage.tags("figure", range(tag.stop, tag.stop + 1))
    if after and passage.words[tag.stop].gap in ("", " ", ". "):
        return int(float(passage.values["figure", after[0]]))
    if before := passage.tags("figure", range(max(tag.start - 2, sentence.words.start), tag.start)):
        return int(float(passage.values["figure", before[-1]]))
    roman = passage.words[tag.start - 1].written if tag.start > sentence.words.start else ""
    if roman in _ROMAN:
        return _ROMAN.index(roman) + 1
    return sentence.marker.ordinal if sentence.marker else None
