"""Telling regulations from other text: minutes, a news report, or a table with its legend."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePath

from c07lint.event.prose import understanding_of
from c07lint.event.sections import names_in, words_in
from c07lint.model.errors import InputError
from c07lint.model.results import Results
from c07lint.model.span import Prose
from c07lint.model.statement import Understanding
from c07lint.read.documents.document import Document
from c07lint.read.tables.vocabulary import any_of
from c07lint.read.yaml.detect import looks_like_regulations
from c07lint.resources import data_file
from c07lint.text import fold

_TIEBREAK_SURNAME = re.compile("buc?hh?olt?z|sonn?en?born", re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]+")
_CELL = re.compile(r"[^\s|,;]+")
_FIGURE = re.compile(r"[\d½]")
_WORD = re.compile(r"[^\W\d_]{2,}")
# "Tie Break1: Buchholz", "TB 2 = ...", "Wtg3: ..."
_LEGEND = re.compile(r"\W{0,9}[^\W\d_]{2,12}\.?(?:[ -][^\W\d_]{2,9})? ?\d\W{0,3}[:=]")
_SENTENCE_END = re.compile(r"[^\W_][)*_]{0,3} ?[.:!](?:[\s*_]|$)")
_AFTER_SENTENCE = re.compile(r"(?<=[^\W_]{2}[.!] )")
_LETTERS = re.compile(r"[^\W\d_]+")
_FEWEST_WORDS = 5  # of a sentence
_MANY_SENTENCES = 8  # more than a report has that name no player
_MANY_ROWS = 15
_OPENING = 10_000  # characters
_WHEN = re.compile(r"\d[:h]\d\d|\d[./-]\d\d?[./-]\d")


def is_about_a_tournament(prose: Prose) -> bool:
    """For a document that is found in a folder."""
    if is_only_a_table(prose):
        return False
    if PurePath(prose.file).suffix.lower() in ("", ".txt") and looks_like_regulations(prose.text):
        return True
    # One that is past a limit is judged by its opening, so that it is refused aloud.
    understood = _understood(prose) or _understood(Prose(prose.text[:_OPENING], prose.file))
    if understood is None:
        return False
    if understood.language is None:
        return bool(_TIEBREAK_SURNAME.search(prose.text))
    if _is_a_report(prose.text, understood.language):
        return False
    return bool(understood.lists or understood.statements or _has_particulars(understood))


def _is_a_report(text: str, language: str) -> bool:
    """News names a Swiss and its tie-breaks too, but tells more than it lays down."""
    return _words_of("reports", text, language) > max(_words_of("rules", text, language), 1)


def _words_of(genre: str, text: str, language: str) -> int:
    typical = any_of(data_file("genres.yaml")[genre].get(language, ()))
    return len(typical.findall(" ".join(_LETTERS.findall(fold(text)))))


def is_only_a_table(prose: Prose) -> bool:
    """Rows of figures with hardly a sentence, unless they are a leaflet's prizes or timetable."""
    lines = [line for line in _LINE.findall(prose.text) if _WORD.search(line)]
    rows = sum(map(_is_row, lines))
    sentences = sum(_is_sentence(line) and not _is_legend(line) for line in lines)
    entries = sum(map(_is_entry, lines))
    listed = max(rows, entries if entries >= max(_MANY_ROWS, len(lines) / 3) else 0)
    if listed < 3 or (sentences > 2 and 10 * sentences >= listed):
        return False
    if rows >= max(_MANY_ROWS, len(lines) / 2):
        return True
    rest = _without_results(prose.text, ())
    said = _understood(prose if rest == prose.text else replace(prose, text=rest))  # it is cached
    return not (said and (said.lists or said.statements or _has_particulars(said)))


def rules_around(document: Document, found: Sequence[Results]) -> Document | None:
    """The document without its results, if what is left lays down how ties are broken."""
    prose = replace(document.prose, text=_without_results(document.prose.text, found))
    sentences = sum(map(_is_sentence, _LINE.findall(prose.text)))
    said = _understood(prose) if sentences else None
    if not (said and said.language and (said.lists or said.statements)):
        return None
    if _is_a_report(prose.text, said.language):
        return None
    # A legend is a list too, but no sentence leads to it.
    firsts = [one.entries[0].text for one in said.lists if len(one.entries) > 1]
    is_long = sentences >= (_MANY_SENTENCES if said.systems else 3 * _MANY_SENTENCES)
    # Nor does a sentence about the system of play come with a legend.
    is_described = bool(firsts) and bool(said.systems) and _lays_down_the_system(prose)
    if is_long or is_described or any(_in_a_sentence(one, prose.text) for one in firsts):
        return replace(document, prose=prose, remarks=())  # the table has the same remarks
    return None


def _understood(prose: Prose) -> Understanding | None:
    try:
        return understanding_of(prose)
    except InputError:  # too long to be regulations
        return None


def _lays_down_the_system(prose: Prose) -> bool:
    sentences = "\n\n".join(filter(_is_sentence, _LINE.findall(prose.text)))
    said = _understood(Prose(sentences, prose.file))
    if not (said and said.systems and said.language):
        return False
    language = said.language
    return _words_of("reports", sentences, language) <= _words_of("rules", sentences, language)


def _has_particulars(understood: Understanding) -> bool:
    """Minutes and letters mention a Swiss and its rounds too."""
    keys = understood.provisions.keys()
    # A British congress takes the Swiss for granted, and may never name it.
    return len(keys) > 2 if understood.systems else len(keys) > 4 and keys >= {"rounds", "start"}


def _in_a_sentence(item: str, text: str) -> bool:
    """On the line of one, or just below one that ends in a colon."""
    lines = [line for line in _LINE.findall(text) if line.strip()]
    return any(
        item in line and (_is_sentence(line) or (_is_sentence(above) and ":" in above.strip()[-3:]))
        for above, line in pairwise(["", *lines])
    )


def _without_results(text: str, found: Sequence[Results]) -> str:
    """Blanks for rows, headers, legends and news of the players, so that no offset moves."""
    by_word = defaultdict(list)
    for name in (words_in([name]) for one in found for name in names_in(one)):
        by_word[max(sorted(name), key=len, default="")].append(name)
    labels = {column.label for one in found if one.table for column in one.table.columns}

    def names_someone(line: str) -> bool:
        words = words_in([line])
        names = (name for word in words for name in by_word.get(word, ()) if name <= words)
        return any(len(name) > 1 or not _is_sentence(line) for name in names)

    pieces = re.split(r"([\r\n]+)", text)
    above = None  # the last line with words that was kept
    for index in range(0, len(pieces), 2):
        line = pieces[index]
        if names_someone(line):
            is_paragraph = _is_sentence(line) and not _is_row(line)
            # A paragraph of rules may end by naming an arbiter who also plays.
            parts = _AFTER_SENTENCE.split(line) if is_paragraph else [line]
            kept = [" " * len(part) if names_someone(part) else part for part in parts]
            figures = sum(bool(_FIGURE.search(cell)) for cell in _CELL.findall(line))
            if above is not None and len(parts) == 1 and figures > 1 and _is_header(pieces[above]):
                pieces[above] = " " * len(pieces[above])
            pieces[index], above = "".join(kept) if kept != parts else " " * len(line), None
        elif _is_legend(line) or (line.strip() in labels and not _is_sentence(line)):
            pieces[index] = " " * len(line)
        elif _WORD.search(line):
            above = index
    return "".join(pieces)


def _is_row(line: str) -> bool:
    cells = _CELL.findall(line)
    figures = sum(bool(_FIGURE.search(cell)) and not _WHEN.search(cell) for cell in cells)
    return (figures >= 3 and 3 * figures >= len(cells)) or (figures >= 2 and line.count("|") > 2)


def _is_entry(line: str) -> bool:
    """A number and a name, as in a list of entrants, who may have no ratings."""
    if not line.lstrip("| \t")[:1].isdigit() or _is_sentence(line):
        return False
    words = _WORD.findall(line)
    return sum(word[0].isupper() for word in words) > max(len(words) / 2, 1)


def _is_header(line: str) -> bool:
    return bool(re.search(r"\||\S(?:\t|  )", line.strip())) or not _SENTENCE_END.search(line)


def _is_legend(line: str) -> bool:
    return bool(_LEGEND.match(line)) and not (line.rstrip().endswith(".") or _WHEN.search(line))


def _is_sentence(line: str) -> bool:
    """Running words with a stop, which may be only the end of a wrapped sentence."""
    longest = max(re.split(r"\||\t|  ", line), key=len)
    words = _WORD.findall(longest)
    is_running = len(words) >= _FEWEST_WORDS and sum(map(str.islower, words)) >= 2
    return is_running and bool(_SENTENCE_END.search(longest))
