"""The tree of a document: under which headings, clauses and items each sentence stands."""

import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import NamedTuple

from c07lint.model.span import Aside, Block, Prose
from c07lint.prose.layout import Sentence
from c07lint.prose.markers import Marker
from c07lint.prose.words import Word

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_FRONT_MATTER = re.compile(r"(---|\+\+\+)\r?\n\w+ ?[:=].{0,10000}?\n\1", re.DOTALL)
_TYPED = re.compile(
    r"^ {0,3}(?P<hashes>#{1,6})[ \t].*"
    r"|^(?P<quotation> {0,3}>.*)"
    r"|^(?P<footnote>\[\^[\w-]{1,30}\]:.*(?:\n[ \t]+\S.*)*)"
    r"|(?:\A|(?<=\n\n)|(?<=\n\r\n))\w.{0,120}\n(?P<rule>[=-])(?P=rule){2,}\r?$",
    re.MULTILINE,
)
_LONGEST_HEADING = 12  # words
_LONGEST_PLAIN_HEADING = 7
_DEEPEST = 12
# A node closes every open one of a higher rank. Those up to `_CAPITALS` are headings by style.
_CAPITALS = _CLAUSE = 20
_PLAIN_HEADING, _ITEM = 21, 22


class _Node(NamedTuple):
    rank: float
    style: str  # the same for siblings
    words: range
    is_heading: bool
    ordinal: int | None = None


def blocks_of(prose: Prose) -> list[Block]:
    """Those that its format gave, and those that are typed as in Markdown."""
    text, blocks = prose.text, list(prose.blocks)
    body = front.end() if (front := _FRONT_MATTER.match(text)) else 0
    blocks.append(Block(0, body, "front matter"))
    for match in _TYPED.finditer(text, body):
        if match["quotation"] or match["footnote"]:
            blocks.append(Block(*match.span(), "quotation" if match["quotation"] else "footnote"))
        else:
            level = len(match["hashes"] or "") or (1 if match["rule"] == "=" else 2)
            blocks.append(Block(*match.span(), "heading", level))
    return blocks


def edges(blocks: Sequence[Block], words: list[Word]) -> set[int]:
    """The words at which a heading or the front matter begins or has ended."""
    places = (
        at
        for one in blocks
        if one.kind in ("heading", "front matter")
        for at in (one.start, one.end)
    )
    found = {bisect_left(words, at, key=attrgetter("start")) for at in places}
    return {index for index in found if index < len(words) and "\n" in words[index].gap}


def place_sentences(
    sentences: list[Sentence], words: list[Word], blocks: Sequence[Block]
) -> list[Sentence]:
    """The same sentences, each with its `path`, `is_heading` and `aside`."""
    levels: dict[int, int] = {}
    asides: dict[int, Aside] = {}
    starts = [words[sentence.words.start].start for sentence in sentences]
    around: list[tuple[range, Aside]] = []
    for block in sorted(blocks, key=attrgetter("start")):
        inside = range(bisect_left(starts, block.start), bisect_left(starts, block.end))
        if block.kind != "heading":
            around.append((inside, block.kind))
        elif inside:
            levels[inside.start] = block.level
    # The block that starts last holds a sentence, and nested ones must not each visit it.
    around.reverse()
    begun: list[tuple[range, Aside]] = []
    for number in range(len(sentences)):
        while around and around[-1][0].start <= number:
            begun.append(around.pop())
        while begun and number not in begun[-1][0]:
            begun.pop()
        if begun:
            asides[number] = begun[-1][1]
    return list(_placed(sentences, words, levels, asides))


def _placed(
    sentences: list[Sentence], words: list[Word], levels: dict[int, int], asides: dict[int, Aside]
) -> Iterator[Sentence]:
    above: list[_Node] = []
    for sentence in sentences:
        aside = asides.get(sentence.number)
        node = None if aside else _node(sentence, words, levels.get(sentence.number))
        if node and _heads_text(node, sentences, sentence.number, words):
            node = node._replace(rank=_CLAUSE, style=f"heading {node.style}", is_heading=True)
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
    siblings = [at for at, style in enumerate(styles) if style == node.style]
    if node.ordinal is not None and siblings:
        # A list inside an item may be numbered like the list around it.
        before = [at for at in siblings if above[at].ordinal == node.ordinal - 1]
        is_inner = node.ordinal == 1 and node.rank == _ITEM and len(siblings) == 1
        siblings = [] if is_inner and above[siblings[0]].ordinal != 1 else before[-1:] or siblings
    if siblings:
        del above[siblings[0] :]
    while above and above[-1].rank > node.rank:
        above.pop()


def _node(sentence: Sentence, words: list[Word], level: int | None) -> _Node | None:
    own, marker = sentence.words, sentence.marker
    if level is not None:
        # 3 and 3.1 are often set in the same type.
        depth = min(marker.number.count("."), 9) if marker else 0
        return _Node(level + depth / 10, f"heading {level}.{depth}", own, True)
    gap = words[own.start].gap if own.start else "\n\n"
    ending = words[own.stop].gap if own.stop < len(words) else "."
    is_row = any("|" in word.gap for word in words[own.start : own.stop + 1])
    is_line = "\n" in gap and "\n" in ending and not is_row
    is_short_line = is_line and len(own) <= _LONGEST_HEADING
    in_capitals = is_short_line and _in_capitals(words[own.start : own.stop])
    is_title = is_short_line and not sentence.is_finished and len(own) <= _LONGEST_PLAIN_HEADING
    if marker and marker.is_clause_number:
        return _Node(_CLAUSE, f"clause {marker.style.count('.')}", own, is_title or in_capitals)
    if marker and in_capitals and marker.ordinal is not None:
        return _Node(_CLAUSE, f"capitals {marker.style}", own, True)
    if marker:
        return _Node(_ITEM, marker.style, own, False, marker.ordinal)
    if in_capitals:
        return _Node(_CAPITALS, "capitals", own, True)
    if is_title and _BLANK_LINE.search(gap) and words[own.start].capitalised:
        is_field = any(":" in words[index].gap for index in own[1:])
        return None if is_field else _Node(_PLAIN_HEADING, "plain", own, True)
    return None


def _heads_text(node: _Node, sentences: list[Sentence], number: int, words: list[Word]) -> bool:
    """As "4. Prizes" does, unlike an item, which has a neighbour in its list."""
    own, after = sentences[number], sentences[number + 1 : number + 2]
    if node.ordinal is None or own.is_finished or len(own.words) > _LONGEST_PLAIN_HEADING:
        return False
    if not (after and after[0].opens_line and own.opens_line):
        return False
    neighbours = ((sentences[number - 1].marker, -1), (after[0].marker, 1))
    return _BLANK_LINE.search(words[own.words.start].gap) is not None and not any(
        marker == Marker(node.style, node.ordinal + step) for marker, step in neighbours
    )


def _in_capitals(words: list[Word]) -> bool:
    letters = "".join(word.written for word in words if not word.is_code)
    return letters.isupper() and any(len(word.text) > 4 and not word.is_code for word in words)
