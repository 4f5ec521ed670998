"""Sentences, with the items, paragraphs and headings that they stand in."""

import re
from collections.abc import Iterator

from c07lint.model.frozen import frozen
from c07lint.model.span import Aside
from c07lint.prose.lexicon import Lexicon
from c07lint.prose.markers import Marker
from c07lint.prose.words import Word

_FULL_STOP = re.compile(r"[.!?][\"'”’»)*_]*\s")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_WRAPPED = re.compile(r"\s*,\s*|[-‐/]\s*")
_FULL_LINE = 45  # characters; a shorter line was ended on purpose
_LONGEST_SENTENCE = 200  # words; bounds the work on text without punctuation
_LONGEST_BRACKET = 60
_LONGEST_LABEL = 4
_LONGEST_HEADING = 7
_HEADING_REACH = 15  # sentences


@frozen
class Sentence:
    number: int
    words: range
    paragraph: int
    marker: Marker | None  # on the first sentence of an item
    opens_line: bool
    is_finished: bool  # by a full stop
    lead: range  # the sentence that introduces this item
    heading: range
    path: tuple[range, ...] = ()  # the headings, clauses and items above it, outermost first
    is_heading: bool = False
    aside: Aside | None = None  # why these may not be the event's own words


def split_sentences(
    words: list[Word], markers: dict[int, Marker], edges: set[int], lexicon: Lexicon
) -> list[Sentence]:
    """One starts at every marker and at every edge of a block."""
    starts = [*_sentence_starts(words, edges | markers.keys(), lexicon), len(words)]
    sentences: list[Sentence] = []
    paragraph, heading_number = 0, 0
    heading = range(0)
    leads: dict[str, range] = {}
    for number, first in enumerate(starts[:-1]):
        own = range(first, starts[number + 1])
        gap = words[first].gap if first else "\n\n"
        ending = words[own.stop].gap if own.stop < len(words) else "."
        marker, finished = markers.get(first), ending.lstrip(")\"'”’*")[:1] in tuple(".!?")
        paragraph += _BLANK_LINE.search(gap) is not None
        lead = _lead(sentences[-1], marker, gap, leads) if sentences else range(0)
        if label := _heading(words, own, marker, gap, "\n" in ending and not finished):
            heading, heading_number = label, number
        elif number - heading_number > _HEADING_REACH:
            heading = range(0)
        sentences.append(
            Sentence(number, own, paragraph, marker, "\n" in gap, finished, lead, heading)
        )
    return sentences


def _lead(previous: Sentence, marker: Marker | None, gap: str, leads: dict[str, range]) -> range:
    if marker is None:
        if "\n" in gap:
            leads.clear()
        return range(0) if previous.is_finished else previous.words
    if marker.ordinal == 1 or marker.style not in leads:
        is_sibling = previous.marker is not None and previous.marker.style == marker.style
        leads[marker.style] = range(0) if is_sibling and marker.ordinal != 1 else previous.words
    return leads[marker.style]


def _heading(
    words: list[Word], own: range, marker: Marker | None, gap: str, is_bare_line: bool
) -> range | None:
    stands_out = (
        "#" in gap
        or (marker is None and _BLANK_LINE.search(gap) is not None)
        or (marker is not None and marker.is_clause_number)
        or all(words[index].written.isupper() and len(words[index].text) > 4 for index in own)
    )
    if is_bare_line and stands_out and len(own) <= _LONGEST_HEADING:
        return own
    return _label(words, own.start) if marker is None or marker.ordinal is None else None


def _label(words: list[Word], first: int) -> range | None:
    """The few words before a colon or the end of a table cell."""
    for index in range(first + 1, min(first + _LONGEST_LABEL + 1, len(words))):
        on_line = words[index].gap.partition("\n")[0]
        if ":" in on_line or "|" in on_line:
            return range(first, index)
        if "\n" in words[index].gap or words[index].after_pause or "." in on_line:
            break
    return None


def _sentence_starts(words: list[Word], fixed: set[int], lexicon: Lexicon) -> Iterator[int]:
    start = line_start = 0
    bracket: int | None = None
    for index, word in enumerate(words):
        if ")" in word.gap or (bracket is not None and index - bracket > _LONGEST_BRACKET):
            bracket = None
        if (
            index == 0
            or index in fixed
            or index - start >= _LONGEST_SENTENCE
            or (bracket is None and _ends_sentence(words, index, line_start, lexicon))
        ):
            yield index
            start, bracket = index, None
        if "(" in word.gap:
            bracket = index
        if "\n" in word.gap:
            line_start = word.start


def _ends_sentence(words: list[Word], index: int, line_start: int, lexicon: Lexicon) -> bool:
    before, word = words[index - 1], words[index]
    gap = word.gap
    if _FULL_STOP.search(gap):
        is_initial = len(before.text) == 1 and before.gap == "." and not before.is_number
        if gap[0] == "." and (before.text in lexicon.abbreviations or is_initial):
            return False
        if gap == ". " and _is_ordinal(words, index - 1, lexicon):
            return False
        return "\n" in gap or not word.written[0].islower()
    if "\n" not in gap:
        return _opens_field(words, index)
    if "|" in gap or "#" in gap:
        return True
    if _WRAPPED.fullmatch(gap) or (before.text in lexicon.unfinished and ":" not in gap):
        return False
    if _BLANK_LINE.search(gap) or ":" in gap:
        return not (gap.isspace() and word.written[0].islower())
    if word.written[0].islower() or "(" in gap:
        return False
    is_full = before.end - line_start >= _FULL_LINE
    return not (is_full and gap.isspace() and _label(words, index) is None)


def _is_ordinal(words: list[Word], index: int, lexicon: Lexicon) -> bool:
    """As in "7. Juni" and "5. Runde", where the full stop ends nothing."""
    if not (words[index].text.isdecimal() and len(words[index].text) <= 2):
        return False
    noun = words[index + 1]
    has_own_number = any(
        word.is_number and word.gap == " " for word in words[index + 2 : index + 3]
    )
    is_round = "round" in lexicon.provisions.labels(noun) and not has_own_number
    return lexicon.is_month(noun) or (is_round and lexicon.day_first)


def _opens_field(words: list[Word], index: int) -> bool:
    """A flyer flattened to one line has only capitals to show where a field starts."""
    word = words[index]
    if not (word.written.isupper() and len(word.text) > 2 and word.gap.endswith(" ")):
        return False
    label = _label(words, index)
    return (
        label is not None
        and not words[index - 1].written.isupper()
        and all(words[inner].written.isupper() for inner in label)
        and sum(len(words[inner].text) for inner in label) > 3
        and ":" in words[label.stop].gap
    )
