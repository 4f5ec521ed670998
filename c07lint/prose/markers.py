"""The numbers, letters and bullets that open list items."""

import re
from dataclasses import field, replace

from c07lint.model.frozen import frozen
from c07lint.prose.lexicon import Lexicon
from c07lint.prose.words import Word

_BULLET = re.compile(r"\n([ \t>]*)(?:([-*+–—])[ \t]|([•·▪●○◦‣■□❖➢➤►✓✔\uf000-\uf0ff]))[^\n]*\Z")
_TIGHT_BULLET = re.compile(r"\n([ \t]*)([-–—])()\Z")
_AFTER_PAUSE = re.compile(r"[,;:(]\s*\Z")
_LINE_START = re.compile(r"\n[ \t|#*_>(\[]*\Z")
_INLINE_START = re.compile(r"[\s,;:][(\[]?\Z")
_CLOSER = re.compile(r"[ºª°]?(?:\.?[)\]]|\.-|\.|:)|[ºª°]|[ \t]*\||[ \t]*[-–]\s")
_DATE = re.compile(r"\d\d?\.\d\d?\.\d{4}|\d\d\.\d\d\.\d\d|\d\d\.0[1-9]")
_ROMAN = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x")
_ALPHABETS = ("abcdefghijkl", "абвгдежзик")
_LONGEST_ITEM = 80  # words
_LONGEST_GAP = 80  # characters
_LONGEST_TYPED_ITEM = 300  # characters


@frozen
class Marker:
    style: str  # the same for all items of one list
    ordinal: int | None = None
    is_clause_number: bool = False  # such as 7.2
    number: str = field(default="", compare=False)  # of a clause


def take_markers(words: list[Word], lexicon: Lexicon) -> tuple[list[Word], dict[int, Marker]]:
    """The words without the markers, and each marker by the index of its item's first word."""
    enumerators = _enumerators(words, lexicon)
    kept: list[Word] = []
    markers: dict[int, Marker] = {}
    nesting = _Nesting()
    for index, word in enumerate(words):
        if index in enumerators:
            is_empty = index + 1 in enumerators
            markers[len(kept)] = nesting.place(enumerators[index], _gap(words, index), is_empty)
        elif index - 1 in enumerators:
            first = index - 1
            while first - 1 in enumerators:
                first -= 1
            kept.append(word._replace(gap=words[first].gap.rstrip("([")))
        else:
            tight = _TIGHT_BULLET if word.capitalised else _BULLET
            gap = _gap(words, index)
            if bullet := _BULLET.search(gap) or tight.search(gap):
                markers[len(kept)] = Marker(bullet[1] + (bullet[2] or bullet[3]))
            kept.append(word)
    return kept, markers


class _Nesting:
    """Tells an indented list from the one around it, and closes the gap of an empty item."""

    def __init__(self) -> None:
        self._indents: dict[str, list[int]] = {}  # of the open lists of each style
        self._empty: dict[str, int] = {}

    def place(self, marker: Marker, gap: str, is_empty: bool) -> Marker:
        if marker.ordinal is None:
            return marker
        indents = self._indents.setdefault(marker.style, [])
        if "\n" in gap:
            line = gap.rpartition("\n")[2].expandtabs(4)
            indent = len(line) - len(line.lstrip())
            while len(indents) > 1 and indent < indents[-1] - 1:
                indents.pop()
            if marker.ordinal == 1 and indents and indent > indents[-1] + 1:
                indents.append(indent)
            else:
                indents[-1:] = [indent]
        style = marker.style + ">" * (len(indents) - 1)
        empty = self._empty.get(style, 0) if marker.ordinal > 1 else 0
        self._empty[style] = empty + is_empty
        return replace(marker, style=style, ordinal=max(marker.ordinal - empty, 1))


def _gap(words: list[Word], index: int) -> str:
    return (words[index].gap if index else "\n" + words[0].gap)[-_LONGEST_GAP:]


def _enumerators(words: list[Word], lexicon: Lexicon) -> dict[int, Marker]:
    """A marker that opens a line speaks for itself; any other must be part of a sequence."""
    found: dict[int, Marker] = {}
    latest: dict[str, tuple[int, Marker]] = {}
    at_line_end: dict[Marker, int] = {}  # more often the end of a sentence, as in "Cut 2."
    above: tuple[Word, Marker] | None = None  # the latest that opened a line
    for index, word in enumerate(words[:-1]):
        if not (word.is_number or len(word.text) == 1 or word.text in _ROMAN):
            continue
        if index - 1 in found and "\n" not in word.gap:
            continue
        if not (candidate := _candidate(words, index, lexicon, latest)):
            continue
        marker, certain = candidate
        if "\n" in word.gap and marker.ordinal:
            marker = _as_typed_above(marker, word, above, latest)
            above = (word, marker)
        if (
            "\n" in words[index + 1].gap
            and "\n" not in word.gap
            and index
            and not _AFTER_PAUSE.search(word.gap)
        ):
            at_line_end[marker] = index
            continue
        before, previous = latest.get(marker.style, (0, Marker("")))
        if previous.ordinal and marker.ordinal == previous.ordinal + 2:
            between = Marker(marker.style, previous.ordinal + 1)
            if before < at_line_end.get(between, 0) and index - before <= _LONGEST_ITEM:
                found[before], before, previous = previous, at_line_end[between], between
        follows = previous.ordinal is not None and marker.ordinal == previous.ordinal + 1
        if follows and index - before <= _LONGEST_ITEM:
            found[before], certain = previous, True
        if certain:
            found[index] = marker
        if certain or marker.ordinal == 1:
            latest[marker.style] = (index, marker)
    return found


def _as_typed_above(
    marker: Marker,
    word: Word,
    above: tuple[Word, Marker] | None,
    latest: dict[str, tuple[int, Marker]],
) -> Marker:
    """One list may be typed "1-", "2.-", "3)": its numbers hold it together."""
    if above is None or not marker.ordinal:
        return marker
    other, previous = above
    own = latest.get(marker.style, (0, Marker("")))[1]
    follows = (previous.style[0], previous.ordinal) == (marker.style[0], marker.ordinal - 1)
    is_level = other.gap.rpartition("\n")[2] == word.gap.rpartition("\n")[2]
    is_near = word.start - other.start <= _LONGEST_TYPED_ITEM
    if follows and is_level and is_near and own.ordinal != previous.ordinal:
        return replace(marker, style=previous.style)
    return marker


def _candidate(
    words: list[Word], index: int, lexicon: Lexicon, latest: dict[str, tuple[int, Marker]]
) -> tuple[Marker, bool] | None:
    word, following, gap = words[index], words[index + 1], _gap(words, index)
    opens_line = _LINE_START.search(gap) is not None
    before = words[index - 1].text if index else ""
    belongs_to_word = (before in lexicon.numbered and not gap.strip()) or (
        before in lexicon.abbreviations and gap.strip() == "."
    )
    if not opens_line and (belongs_to_word or not _INLINE_START.search(gap)):
        return None
    if not opens_line and (_is_reference(words, index) or following.gap.count("\n") > 1):
        return None
    if _DATE.fullmatch(word.text) or (word.is_number and lexicon.is_month(following)):
        return None
    closer = _CLOSER.match(following.gap)
    if "." in word.text:
        heads_clause = following.capitalised or closer is not None
        parent, _, last = word.text.rpartition(".")
        sibling = latest.get(f"{parent}.n", (0, Marker("")))[1].number
        is_next = len(last) < 3 and sibling == f"{parent}.{int(last) - 1}"
        if opens_line and heads_clause and (is_next or not belongs_to_word):
            return Marker(f"{parent}.n", None, True, word.text), True
        return None
    # "1.Buchholz" is an item, unlike "1.e4", "e.g." and "A.Karpov".
    if following.gap == "." and (
        word.capitalised or len(following.text) < 2 or following.is_number
    ):
        return None
    if closer is None and not (opens_line and following.gap.isspace()):
        return None
    kind, ordinal = _ordinal(word.text, latest)
    if ordinal is None or (kind != "1" and closer is None):
        return None
    punctuation = closer[0].strip() if closer else ""
    certain = opens_line and not belongs_to_word and punctuation not in ("", ":", "-", "–")
    return Marker(kind + punctuation, ordinal), certain


def _is_reference(words: list[Word], index: int) -> bool:
    """As in "from (a) to (c)": one short word is no item."""
    if index + 2 >= len(words):
        return False
    link, other = words[index + 1], words[index + 2]
    return (
        len(link.text) <= 3 and not link.capitalised and "(" in other.gap and len(other.text) == 1
    )


def _ordinal(text: str, latest: dict[str, tuple[int, Marker]]) -> tuple[str, int | None]:
    if text.isdecimal():
        return "1", int(text) if len(text) <= 2 else None
    after_h = any(m.style[0] == "a" and m.ordinal == 8 for _, m in latest.values())
    if text in _ROMAN and not (text == "i" and after_h):
        return "i", _ROMAN.index(text) + 1
    return "a", next((a.index(text) + 1 for a in _ALPHABETS if text and text in a), None)
