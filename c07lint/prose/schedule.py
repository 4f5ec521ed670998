"""A timetable that lists the rounds one by one."""

from c07lint.prose.passage import Passage

_SHORTEST = 3  # rounds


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
    return sentence.marker.ordinal if sentence.marker else None
