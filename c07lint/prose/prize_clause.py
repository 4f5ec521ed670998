"""Finds the lines of a document that belong to its prize clause."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence

from c07lint.model.frozen import frozen
from c07lint.prose.layout import Sentence
from c07lint.prose.passage import Passage
from c07lint.prose.prize_terms import FILTERS, PRIZES, Term, terms_of

_MARKUP = re.compile(r"[*_`\\\ue000-\uf8ff]|^[\s#>•·▪●○\-–\ue000-\uf8ff]+|^\s*[a-z]\)\s")
_CLAUSE_NUMBER = re.compile(r"^\s*\d{1,2}(?:\.\d{1,2})+\.?\s+(?![€£$]|[A-Z]{3}\b|[Ee]uro)")
_FULL_STOP = re.compile(r"(?:(?<=[^\W\d]{3})|(?<=[\d€£$]\d\d)|(?<=[€$£)]))[.!]\s+(?=[^\W\d]|[€£$])")
_FULL_LINE = 60  # characters; a shorter line was ended on purpose
_LONGEST_LINE = 2000
_LONGEST_LABEL = 5  # terms
_SHARING = ("hort", "equally", "undivided")
_OF_THE_CLAUSE = {"name", "place", "main", "section", "best", "total", *FILTERS, *PRIZES}


@frozen
class Line:
    """A sentence, an item or a row."""

    text: str
    cells: list[list[Term]]
    under: Term | None  # the section in whose heading it stands
    opens: bool  # it begins a clause
    is_inside: bool  # of a clause; otherwise it only speaks of prizes
    is_on_sharing: bool
    is_bullet: bool

    @property
    def terms(self) -> list[Term]:
        return [term for cell in self.cells for term in cell]


def has(terms: Sequence[Term], *kinds: str) -> bool:
    return any(term.kind in kinds or not term.labels.isdisjoint(kinds) for term in terms)


def clause_lines(passage: Passage, sections: Sequence[str]) -> Iterator[Line]:
    language = passage.lexicon.language
    opening: Sentence | None = None
    headings: dict[range, list[Term]] = {}
    for text, sentence, is_first in _lines(passage):
        if sentence.aside in ("navigation", "front matter"):
            continue
        row = text[1:].removesuffix("|") if text.startswith("|") else text
        cells = [terms_of(cell.strip(), language, sections) for cell in row.split("|")]
        terms = [term for cell in cells for term in cell]
        is_heading = is_first and sentence.is_heading
        if is_heading:
            headings[sentence.words] = terms
        above = [headings[one] for one in sentence.path if one in headings]
        label = terms if is_heading else _label(text, cells)
        says_prize = passage.has("prize", sentence.words)
        names_prizes = has(label, "prizes", "prize") or (says_prize and has(label, "total"))
        names_prizes |= text.endswith(":") and has(terms, "prizes")
        opens = False
        if opening and _ends(opening, sentence, label, terms, is_heading):
            opening = None
        if opening is None and names_prizes and not has(label, "fee"):
            opening, opens = sentence, True
        is_about_fees = any(has(one, "fee") and not has(one, "prizes") for one in above[-1:])
        speaks = (
            has(terms, "prize", "prizes")
            or says_prize
            or (has(terms, "receives") and has(terms, "place", "best") and has(terms, *PRIZES))
        )
        if terms and (opening or (speaks and not is_about_fees)):
            # The title of the document, which may well say "Open", names no section.
            title = headings.get(passage.sentences[0].words)
            named = [t for one in above if one is not title for t in one if t.kind == "section"]
            shares = any(passage.has(one, sentence.words) for one in _SHARING)
            is_bullet = bool(sentence.marker and sentence.marker.ordinal is None and not is_heading)
            under = named[-1] if named else None
            yield Line(text, cells, under, opens, bool(opening), shares, is_bullet)


def _label(text: str, cells: list[list[Term]]) -> list[Term]:
    """The few words before a colon, or all of a short line."""
    terms = [term for cell in cells for term in cell]
    colon = next((at for at, term in enumerate(cells[0]) if at and ":" in term.gap), None)
    if len(terms) <= 2 * len(cells) and not has(terms, *PRIZES) and has(terms, "prize", "prizes"):
        return terms  # the header of a table
    label = cells[0][:colon]
    return (
        label if len(label) <= _LONGEST_LABEL and (colon or cells[1:] or text[-1:] != ".") else []
    )


def _ends(
    opening: Sentence, sentence: Sentence, label: list[Term], terms: list[Term], is_heading: bool
) -> bool:
    if has(label, "fee"):
        return True
    if opening.is_heading and opening.words in sentence.path:
        return False
    if is_heading and opening.is_heading and has(label, "section"):
        return has(label, "unknown") or len(sentence.path) < len(opening.path)
    # A clause's own number is no place.
    named = [term for term in label if term.kind != "place" or not term.text.isdecimal()]
    is_ours = has(named, "prize", "prizes", *_OF_THE_CLAUSE) or has(terms, *PRIZES)
    return (
        has(label, "unknown")
        and not is_ours
        and (is_heading or len(label) < len(terms) or len(named) < 3)
    )


def _lines(passage: Passage) -> Iterator[tuple[str, Sentence, bool]]:
    """As typed, since the number of an item may be a place. Wrapped lines are joined."""
    starts = [word.start for word in passage.words]
    found: list[tuple[str, Sentence]] = []
    was_full = False
    for match in re.finditer(r"[^\r\n]+", passage.prose.text):
        index = bisect_left(starts, match.start())
        if index == len(starts) or starts[index] >= match.end():
            continue
        sentence = passage.sentence_at(index)
        text = " ".join(_CLAUSE_NUMBER.sub("", _MARKUP.sub("", match[0][:_LONGEST_LINE])).split())
        if was_full and index != sentence.words.start and "|" not in text:
            found[-1] = (f"{found[-1][0]} {text}", found[-1][1])
        else:
            found.append((text, sentence))
        was_full = len(text) >= _FULL_LINE and "|" not in text
    for text, sentence in found:
        for number, part in enumerate([text] if "|" in text else _FULL_STOP.split(text)):
            yield part, sentence, number == 0
