"""The words of a line of fixed-width text, and the headers that those of a header line form."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from c07lint.read.tables.grid import MOST_COLUMNS
from c07lint.read.tables.header import (
    Role,
    is_header,
    is_listed,
    known_headers,
    numbered,
    role_of,
)
from c07lint.read.tables.labels import meanings
from c07lint.read.tables.vocabulary import is_one_of

_WORD = re.compile(
    r"""[\[(]\ +[0-9]+[\])]                     # [   0]
    | [0-9]+\.?\ +\(\ *(?:[+-]\ *[0-9]+|=)\)    # 7 (+21)
    | [0-9]+\.-\ ?[0-9]+\.                      # 9.- 10.
    | [0-9]+\.(?=[^\W\d_]{3})(?!(?i:r[ou]u?nd)) # 10.Example
    | [^\s|│┃║]+""",
    re.VERBOSE,
)
_LONGEST_PHRASE = 5


class Word(NamedTuple):
    text: str
    start: int
    end: int


def words_of(line: str) -> Iterator[Word]:
    return (Word(found[0], *found.span()) for found in _WORD.finditer(line))


def headers_in(words: Sequence[Word]) -> list[Word]:
    """Words that form one header, such as `Buchholz Cut 1`, are joined."""
    return [phrase for run in _runs(words) for phrase in _phrases(run)]


def readings_of_header(words: Sequence[Word]) -> list[list[Word]]:
    """The ways to divide the line into headers; none if it is not a header line."""
    if not 2 <= len(words) <= MOST_COLUMNS or sum(word.text[-1] in ",;" for word in words) > 1:
        return []
    runs = _runs(words)
    by_meaning = headers_in(words)
    by_gaps = [_as_one(run) for run in runs]
    readings = [by_meaning] if by_meaning == by_gaps else [by_meaning, by_gaps]
    return [headers for headers in readings if _heads_a_table(headers, spaced=len(runs) > 2)]


def _heads_a_table(headers: list[Word], spaced: bool) -> bool:
    """A sentence can mention players and points too, among many other words."""
    texts = [header.text for header in headers]
    unknown = sum(len(text.split()) for text in texts if role_of(text) is Role.UNKNOWN)
    return is_header(texts) and unknown * (1 if spaced else 3) <= known_headers(texts)


def _runs(words: Sequence[Word]) -> list[list[Word]]:
    """Words with single blanks between them."""
    runs: list[list[Word]] = []
    for word in words:
        if runs and word.start - runs[-1][-1].end <= 1:
            runs[-1].append(word)
        else:
            runs.append([word])
    return runs


def _as_one(words: Sequence[Word]) -> Word:
    return Word(" ".join(word.text for word in words), words[0].start, words[-1].end)


def _phrases(run: list[Word]) -> list[Word]:
    texts = tuple(word.text for word in run)
    phrases, start = [], 0
    while start < len(run):
        ends = range(min(start + _LONGEST_PHRASE, len(run)), start + 1, -1)
        end = next((end for end in ends if _is_one_header(texts[start:end])), start + 1)
        phrases.append(_as_one(run[start:end]))
        start = end
    return phrases


@lru_cache(maxsize=4096)
def _is_one_header(texts: tuple[str, ...]) -> bool:
    phrase, first, last = " ".join(texts), texts[0], texts[-1]
    if not all(any(map(str.isalnum, text)) for text in texts):
        return False
    if is_listed(phrase) or (numbered(phrase) or (0, "more"))[1] == "":
        return True
    if role_of(phrase) is Role.ROUND:
        return not first.isdigit()
    if len(texts) == 2 and last.startswith("(") and role_of(last) is Role.UNKNOWN:
        return True  # Pos. (Tab)
    if len(texts) == 2 and role_of(first) is Role.RATING and is_one_of("other_parts", last):
        return last.lower() != "id"  # Elo Var.
    if not (codes := meanings(phrase)):
        return False
    if len(texts) == 2 and meanings(first) == meanings(last) == codes:
        return first != last  # Sonneborn Berger
    if last.lower() == "total" or last.isdigit():
        return meanings(" ".join(texts[1:])) != codes and _is_whole(texts[:-1])
    return codes not in (meanings(" ".join(texts[1:])), meanings(" ".join(texts[:-1])))


def _is_whole(texts: tuple[str, ...]) -> bool:
    return bool(meanings(texts[0])) if len(texts) == 1 else _is_one_header(texts)
