"""Telling regulations from other text: minutes, a news report, or a table with its legend."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from c07lint.gather.prose import understanding_of
from c07lint.gather.sections import names_in, words_in
from c07lint.model.errors import InputError
from c07lint.model.results import Results
from c07lint.model.span import Prose
from c07lint.read.documents.document import Document
from c07lint.read.yamlsniff import looks_like_regulations

_TIEBREAK_SURNAME = re.compile("buc?hh?olt?z|sonn?en?born", re.IGNORECASE)
_LINE = re.compile(r"[^\r\n]+")
_CELL = re.compile(r"[^\s|,;]+")
_FIGURE = re.compile(r"[\d½]")
_WORD = re.compile(r"[^\W\d_]{2,}")
# "Tie Break1: Buchholz", "TB 2 = ...", "Wtg3: ..."
_LEGEND = re.compile(r"\W{0,9}[^\W\d_]{2,12}\.?(?:[ -][^\W\d_]{2,9})? ?\d\W{0,3}[:=]")
_SENTENCE_END = re.compile(r"[^\W_][)*_]{0,3} ?[.:!](?:[\s*_]|$)")
_FEWEST_WORDS = 5  # of a sentence


def is_about_a_tournament(prose: Prose) -> bool:
    """For a document that is found in a folder."""
    if is_only_a_table(prose):
        return False
    if not prose.file.lower().endswith(".md") and looks_like_regulations(prose.text):
        return True
    try:
        understood = understanding_of(prose)
    except InputError:
        return False
    if understood.language is None:
        return bool(_TIEBREAK_SURNAME.search(prose.text))
    # Minutes and letters mention a Swiss and its rounds too.
    particulars = understood.systems and len(understood.provisions) > 2
    return bool(understood.lists or understood.statements or particulars)


def is_only_a_table(prose: Prose) -> bool:
    """Rows of figures outweigh the rest, and hardly a sentence stands among them."""
    lines = [line for line in _LINE.findall(prose.text) if _WORD.search(line)]
    rows = sum(map(_is_row, lines))
    sentences = sum(_is_sentence(line) and not _is_legend(line) for line in lines)
    return rows >= 3 and rows >= len(lines) / 3 and 10 * sentences < rows


def rules_around(document: Document, found: Sequence[Results]) -> Document | None:
    """The document without its results, if what is left lays down how ties are broken."""
    prose = replace(document.prose, text=_without_results(document.prose.text, found))
    sentences = sum(map(_is_sentence, _LINE.findall(prose.text)))
    try:
        understood = understanding_of(prose) if sentences else None
    except InputError:
        return None
    if understood is None:
        return None
    # A legend is a list too, but neither it nor its heading is a sentence.
    places = [one.span for one in understood.lists if len(one.entries) > 1]
    in_a_sentence = any(span and _is_sentence(span.excerpt or "") for span in places)
    on_ties = understood.lists or understood.statements
    if in_a_sentence or (on_ties and understood.systems and sentences > 1):
        return replace(document, prose=prose, remarks=())  # the table has the same remarks
    return None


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
            if above is not None and _FIGURE.search(line) and _is_header(pieces[above]):
                pieces[above] = " " * len(pieces[above])
            pieces[index], above = " " * len(line), None
        elif _is_legend(line) or (line.strip() in labels and not _is_sentence(line)):
            pieces[index] = " " * len(line)
        elif _WORD.search(line):
            above = index
    return "".join(pieces)


def _is_row(line: str) -> bool:
    cells = _CELL.findall(line)
    figures = sum(bool(_FIGURE.search(cell)) for cell in cells)
    return figures >= 3 and 3 * figures >= len(cells)


def _is_header(line: str) -> bool:
    return bool(re.search(r"\||\S(?:\t|  )", line.strip())) or not _SENTENCE_END.search(line)


def _is_legend(line: str) -> bool:
    return bool(_LEGEND.match(line)) and not line.rstrip().endswith(".")


def _is_sentence(line: str) -> bool:
    """Running words with a stop, which may be only the end of a wrapped sentence."""
    longest = max(re.split(r"\||\t|  ", line), key=len)
    words = _WORD.findall(longest)
    is_running = len(words) >= _FEWEST_WORDS and sum(map(str.islower, words)) >= 2
    return is_running and bool(_SENTENCE_END.search(longest))
