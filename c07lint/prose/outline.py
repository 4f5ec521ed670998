"""The tree of a document: under which headings, clauses and items each sentence stands."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from c07lint.model.span import Aside, Block
from c07lint.prose.layout import Sentence
from c07lint.prose.words import Word

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LONGEST_HEADING = 12  # words
_LONGEST_PLAIN_HEADING = 7
_DEEPEST = 12
# A node closes every open one of a higher rank. Those up to `_CAPITALS` are headings by style.
_CAPITALS = _CLAUSE = 20
_PLAIN_HEADING, _ITEM = 21, 22


class _Node(NamedTuple):
    rank: int
    style: str  # the same for siblings
    words: range
    is_heading: bool


def place_sentences(
    sentences: list[Sentence], words: list[Word], blocks: Sequence[Block]
) -> list[Sentence]:
    """The same sentences, each with its `path`, `is_heading` and `aside`."""
    levels: dict[int, int] = {}
    asides: dict[int, Aside] = {}
    starts = [words[sentence.words.start].start for sentence in sentences]
    for block in sorted(blocks, key=attrgetter("start")):
        inside = range(bisect_left(starts, block.start), bisect_left(starts, block.end))
        if block.kind != "heading":
            asides.update(dict.fromkeys(inside, block.kind))
        elif inside:
            levels[inside.start] = block.level
    return list(_placed(sentences, words, levels, asides))


def _placed(
    sentences: list[Sentence], words: list[Word], levels: dict[int, int], asides: dict[int, Aside]
) -> Iterator[Sentence]:
    above: list[_Node] = []
    for sentence in sentences:
        aside = asides.get(sentence.number)
        node = None if aside else _node(sentence, words, levels.get(sentence.number))
        if node:
            _close(above, node)
        elif _BLANK_LINE.search(words[sentence.words.start].gap):
            while above and above[-1].rank == _ITEM:
                above.pop()
        path = () if aside in ("footnote", "navigation") else tuple(one.words for one in above)
        yield replace(sentence, path=path, is_heading=bool(node and node.is_heading), aside=aside)
        if node and len(above) < _DEEPEST:
            above.append(node)


def _close(above: list[_Node], node: _Node) -> None:
    """Leave open only what the node stands under."""
    styles = [one.style for one in above]
    if node.style in styles:
        del above[styles.index(node.style) :]
    while above and above[-1].rank > node.rank:
        above.pop()


def _node(sentence: Sentence, words: list[Word], level: int | None) -> _Node | None:
    own, marker = sentence.words, sentence.marker
    if level is not None:
        return _Node(level, f"heading {level}", own, True)
    gap = words[own.start].gap if own.start else "\n\n"
    ending = words[own.stop].gap if own.stop < len(words) else "."
    is_line = "\n" in gap and "\n" in ending and "|" not in gap + ending
    is_short_line = is_line and len(own) <= _LONGEST_HEADING
    in_capitals = is_short_line and _in_capitals(words[own.start : own.stop])
    is_title = is_short_line and not sentence.is_finished and len(own) <= _LONGEST_PLAIN_HEADING
    if marker and marker.is_clause_number:
        return _Node(_CLAUSE, f"clause {marker.style.count('.')}", own, is_title or in_capitals)
    if marker and in_capitals and marker.ordinal is not None:
        return _Node(_CLAUSE, f"capitals {marker.style}", own, True)
    if marker:
        return _Node(_ITEM, marker.style, own, False)
    if in_capitals:
        return _Node(_CAPITALS, "capitals", own, True)
    if is_title and _BLANK_LINE.search(gap) and words[own.start].capitalised:
        is_field = any(":" in words[index].gap for index in own[1:])
        return None if is_field else _Node(_PLAIN_HEADING, "plain", own, True)
    return None


def _in_capitals(words: list[Word]) -> bool:
    letters = "".join(word.written for word in words if not word.is_code)
    return letters.isupper() and any(len(word.text) > 4 and not word.is_code for word in words)
